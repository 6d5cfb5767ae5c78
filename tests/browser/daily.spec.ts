// What ordinary use runs into, where it takes a page to see it.
import type { Locator } from "@playwright/test";
import { board, box, expect, IDEAS, REWORDINGS, test } from "./support/app.ts";

type Box = Awaited<ReturnType<typeof box>>;

const overlap = (one: Box, other: Box) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;

test("a filter names its tag after the last card with it has gone", async ({ app, page }) => {
  await app.open(board(["Boxes #todo", "Keys"]));
  await app.press("find");
  await page.getByTestId("filter-tag").selectOption("#todo (1)");
  await app.card("Boxes").click();
  await page.keyboard.press("Delete");
  await expect(page.getByTestId("filter-tag").locator("option:checked")).toHaveText("#todo (0)");
});

test("the chat scrolls to each new reply", async ({ app, page, model }) => {
  await app.open(board(IDEAS));
  await app.press("open-chat");
  for (const turn of [1, 2, 3]) {
    const call = await app.chat(model, `Question ${turn}`);
    call.answer(`${"A paragraph.\n\n".repeat(30)}End of ${turn}`);
    await expect(page.getByText(`End of ${turn}`)).toBeInViewport();
    await expect(page.getByTestId("op-cancel")).toBeHidden();
  }
});

/** By how many pixels a card's words and tags run past its lower edge. */
const overflow = (card: Locator) =>
  card.evaluate(
    (it) => (it.querySelector(".prose")?.getBoundingClientRect().bottom ?? 0) - it.getBoundingClientRect().bottom,
  );

test("a card shows its heading and its tags whole, however it got them", async ({ app, page }) => {
  await app.write("# Should we move the whole workshop to the coast", "The hedge keeps the wind off the beds");
  await page.keyboard.press("t");
  await app.type("garden, windbreak, next-autumn, budget");
  await page.keyboard.press("Escape");
  await app.card("hedge").dblclick();
  await app.type(" and gives the birds somewhere to nest");
  await app.paste("## WHAT WOULD THE MOVE COST US?\n- Wages, which **may** rise\n- `rent * months`");
  await expect(app.cards).toHaveCount(5);
  for (const card of await app.cards.all()) expect(await overflow(card)).toBeLessThan(-4);
});

test("a link that is begun from the toolbar or the outline is finished by the keyboard", async ({ app, page }) => {
  await app.open(board(IDEAS));
  await app.card(IDEAS[0]).click();
  await page.getByTestId("link").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await app.expectCounts(3, 1);
  await expect(page.locator(".unseen[aria-live]")).toContainText(`“${IDEAS[0]}” implies “${IDEAS[1]}”`);
  await page.keyboard.press("Shift+O");
  await page.locator(".outline > li > button").last().press("Enter");
  for (const key of ["l", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await app.expectCounts(3, 2);
});

test("a bare address and a link node can be followed", async ({ app }) => {
  const canvas = board(["See https://example.org/a."]);
  const node = { id: "n", type: "link", url: "https://example.org/b", x: 0, y: 200, width: 240, height: 100 };
  await app.open({ ...canvas, nodes: [...canvas.nodes, node] });
  const links = await app.cards.locator("a").evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  expect(links.sort()).toEqual(["https://example.org/a", "https://example.org/b"]);
});

test("the selection's tools keep off a badge and the search bar", async ({ app, page }) => {
  const tools = page.locator(".selection-tools");
  await app.open(board([IDEAS[0], IDEAS[1], IDEAS[2], REWORDINGS[0]], [], 1));
  await app.card(IDEAS[1]).click();
  expect(overlap(await box(tools), await box(app.card(IDEAS[0]).getByTestId("echo-badge")))).toBe(false);
  await page.keyboard.press("ArrowUp");
  await page.mouse.wheel(0, -60);
  await app.press("find");
  expect(overlap(await box(tools), await box(page.locator(".find")))).toBe(false);
});

test("the example wears no Loop badge, since its cycle is explained", async ({ app, page }) => {
  await app.press("open-example");
  await app.idle();
  await expect(page.locator(".card .badge.hub").first()).toBeVisible();
  await expect(page.locator(".card .badge.loop")).toHaveCount(0);
});

test("a synthesis that has lost a card can still archive the rest", async ({ app, page }) => {
  await app.open(board(IDEAS));
  await app.press("op-synthesise");
  await app.press("accept-synthesis");
  await app.card(IDEAS[0]).click();
  await page.keyboard.press("Delete");
  await expect(page.getByTestId("restore-sources")).toBeVisible();
  await app.press("archive-sources");
  await app.expectCounts(1, 0);
});

test.describe("in French on a phone", () => {
  test.use({ locale: "fr-FR", hasTouch: true, isMobile: true });

  for (const [width, height] of [
    [375, 600],
    [375, 800],
    [667, 375],
  ]) {
    test(`nothing lies over the welcome at ${width} × ${height}`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await app.idle();
      const parts = page.locator(".welcome > *, .rail, .corner, .advice, .top-bar").filter({ visible: true });
      const boxes = await Promise.all((await parts.all()).map(box));
      expect(boxes.filter((one) => boxes.some((other) => other !== one && overlap(one, other)))).toEqual([]);
      await expect(page.getByTestId("welcome-workflows")).toBeInViewport({ ratio: 1 });
    });
  }

  test("every tab of the panel has its name, and no hint speaks of keys", async ({ app, page }) => {
    await page.setViewportSize({ width: 375, height: 700 });
    await app.open(board(IDEAS));
    await app.press("link");
    await expect(page.locator(".notice p > span").filter({ visible: true })).toHaveText("Touchez la carte à relier.");
    await app.press("panel");
    const names = ["Analyse", "Discussion", "Synthèses", "Plan", "Documents", "Routines", "Prompts"];
    for (const name of names) await expect(page.locator(".panel nav").getByText(name)).toBeInViewport({ ratio: 1 });
  });
});
