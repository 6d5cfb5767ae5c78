import { readFile } from "node:fs/promises";
import { board, expect, test } from "./support/app.ts";

const HEDGES = [
  "Plant hedges along the north field",
  "Hedges along the north field would shelter <b>bees</b>",
  "Wild bees would shelter in the orchard",
  "Repaint the tractor",
];
const PACK = "**/models/meaning/*";

test("from a badge to a merge, which survives a reload", async ({ app, page }) => {
  await app.open(board(HEDGES, [[3, 0]]));
  await expect(app.card(HEDGES[3]).getByTestId("echo-badge")).toHaveCount(0);
  await app.card(HEDGES[0]).getByRole("button", { name: "Show the related card" }).click();
  await expect(page.getByTestId("echo-item")).toContainText([/<b>bees<\/b>.*\d+%.*Shared: /s]);
  await app.press("echo-merge");
  await expect(page.getByTestId("merge-preview")).toHaveValue(`${HEDGES[0]}\n\n${HEDGES[1]}`);

  await page.getByTestId("merge-preview").fill(HEDGES[0]);
  await expect(page.getByTestId("merge-missing")).toContainText("would shelter");
  await app.press("merge-confirm");
  await app.reload();
  await app.expectCounts(3, 1);
});

test("the overlay works by the keyboard, and gives the focus back", async ({ app, page }) => {
  await app.open(board(HEDGES));
  const badge = app.card("would shelter <b>").getByTestId("echo-badge");
  await badge.click();
  const titles = page.getByTestId("echo-item").locator(".go");
  await expect(titles.first()).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(titles.last()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(badge).toBeFocused();

  await app.card(HEDGES[0]).click();
  await page.keyboard.press("e");
  await expect(titles.first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.card("would shelter <b>")).toHaveClass(/is-selected/);
});

test("cards are compared with their differences marked, and a failed call shows in the dialog", async ({
  app,
  page,
  model,
}) => {
  await app.open(board(HEDGES));
  await app.card(HEDGES[0]).getByTestId("echo-badge").click();
  await page.getByTestId("echo-item").getByTestId("echo-compare").click();
  await expect(page.getByTestId("compared").first().locator("mark")).toHaveText(["Plant"]);
  (await app.call(model, "explain-comparison")).response.writeHead(401).end();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("refused the API key");
  (await app.call(model, "explain-comparison")).answer("One acts, and one gives a reason.");
  await expect(page.getByTestId("comparison-insight")).toHaveText("One acts, and one gives a reason.");
});

test("the section under the full editor follows the typing, across boards", async ({ app, page }) => {
  await app.open(board(HEDGES));
  await app.choose("menu-boards", "New board");
  await app.write("Something else");
  await page.keyboard.press("Shift+Enter");
  await expect(page.getByTestId("echo-section")).toHaveText("Related cards (0)");
  await page.getByTestId("card-text").fill("Repaint the tractor in red");
  await expect(page.getByTestId("echo-item").getByTitle("On another board")).toHaveText("board");
  await app.press("echo-go");
  await expect(app.card(HEDGES[3])).toHaveClass(/is-selected/);
  await expect(app.card(HEDGES[3]).getByTestId("echo-badge")).toHaveText("1");
});

test("22 near-copies are reviewed and merged in one step", async ({ app, page }) => {
  const months = ["May", "June"];
  const copies = Array.from(
    { length: 22 },
    (_, at) => `The shop opens in ${months[at % 2]} if permits come${"!".repeat(at)}`,
  );
  await app.open(board([...copies, HEDGES[3]], [[22, 5]], 5));
  await page.keyboard.press("Control+k");
  await app.type("duplicates");
  await expect(page.getByTestId("merge-pick").getByRole("checkbox", { checked: true })).toHaveCount(22);
  await app.press("merge-confirm");
  await app.press("review-done");
  await app.expectCounts(2, 1);
  await app.press("undo");
  await app.expectCounts(23, 1);
});

test("related pairs are drawn on request, and exported", async ({ app, page }) => {
  await app.open(board(HEDGES));
  await page.keyboard.press("Shift+E");
  await expect(page.getByTestId("related-pairs").locator("path")).toHaveAttribute("d", /^(M[^M]+){2}$/);
  const download = page.waitForEvent("download");
  await app.choose("menu-files", "Export related pairs");
  expect(JSON.parse(await readFile(await (await download).path(), "utf8")).pairs).toHaveLength(2);
});

test("no pack is fetched unasked, and a bad one is named and leaves the wording at work", async ({
  app,
  page,
  context,
}) => {
  const header = (length: number) =>
    Buffer.concat([Buffer.from("KAIROSM1"), Buffer.from(Uint32Array.of(length).buffer)]);
  const faults = [
    [{ status: 404 }, "./dev models"],
    [{ body: Buffer.concat([header(9_000), Buffer.alloc(100)]) }, "cut off"],
    [{ body: Buffer.concat([header(92), Buffer.alloc(100)]) }, "damaged"],
  ] as const;
  let fetched = 0;
  await context.route(PACK, (route) => route.fulfill(faults[fetched++][0]));
  await app.open(board(HEDGES));
  await app.card(HEDGES[0]).getByTestId("echo-badge").click();
  await expect(page.getByTestId("meaning-on")).toContainText("40 MB");
  expect(fetched).toBe(0);
  for (const [, cause] of faults) {
    await app.press("meaning-on");
    await expect(app.alert).toContainText(cause);
    await expect(page.getByTestId("echo-item")).toHaveCount(1);
  }
  await app.idle();
});
