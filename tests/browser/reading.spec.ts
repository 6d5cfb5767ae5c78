// Points, sides and tensions by wording and by Review. `reading.device.ts` has the real on-device models.
import type { Page } from "@playwright/test";
import { type App, board, expect, test } from "./support/app.ts";
import { database } from "./support/data.ts";
import { DECISION, review } from "./support/decision.ts";

const places = (app: App) => app.cards.evaluateAll((cards) => cards.map((card) => card.getAttribute("style")));

async function paste(page: Page, reply: string): Promise<void> {
  await page.getByTestId("review-by-paste").click();
  await page.getByTestId("relay-reply").fill(reply);
  await page.getByTestId("relay-use").click();
}

test("the example shows a repeat, a tension and a missing side, and settling them lasts", async ({ app, page }) => {
  await app.press("open-example");
  await app.expectOxygen(40);
  await app.press("op-review");
  await expect(app.findings()).toHaveText([/this point 3 times/, /cannot both hold/, /for, none against/]);
  await app.findings("repeat").getByRole("button", { name: "this point 3 times" }).click();
  await expect(page.locator("[data-card-id].is-lit")).toHaveCount(3);

  await app.press("finding-gather");
  await app.expectOxygen(100);
  await page.getByTestId("finding-choose").last().click();
  await app.findings("one-sided").getByTestId("finding-write").click();
  await app.type("Nobody would get a whole day off");
  await app.reload();
  await app.expectOxygen(100);
  await app.press("op-review");
  await expect(app.findings()).toHaveText([/Nothing answers this.*whole day off/s]);
  await expect(app.card("900 a week")).toContainText("Refuted");
});

test("one Review reads a decision as its points, and dismissing them restores the gauge", async ({
  app,
  page,
  model,
}) => {
  await app.open(board(DECISION, [], 5));
  await expect(page.getByTestId("suggestion")).not.toContainText(/exploring well|Keep going/);
  const call = await app.call(model, "op-review");
  for (const text of DECISION) expect(call.prompt).toContain(text);
  call.answer(review());
  await expect(app.findings("repeat")).toHaveCount(5);
  await expect(app.findings("tension")).toContainText("four more years");
  await expect(app.findings("one-sided")).toContainText("6 reasons for, none against");
  await expect(app.findings("assumption")).toContainText("Ask two of the doctors");
  await expect(page.getByTestId("missing")).toContainText("the rent at the centre");
  await app.expectOxygen(10);

  const before = await places(app);
  await app.press("show-points");
  await expect(page.locator("[data-side=for]").getByTestId("point")).toHaveCount(6);
  await expect(page.locator("[data-side=against]")).toContainText("No point is on this side");
  await page.keyboard.press("Escape");
  expect(await places(app)).toEqual(before);

  for (let left = 5; left > 0; left--) {
    await app.findings("repeat").first().getByTestId("finding-dismiss").dblclick();
    await app.idle();
    await expect(app.findings("repeat")).toHaveCount(left - 1);
  }
  await app.reload();
  await app.expectOxygen(100);
  expect(model.calls).toHaveLength(1);
});

test("with no model, Review is one copy and paste, and a reply that is cut short keeps what it can", async ({
  app,
  page,
}) => {
  await app.open(board(DECISION, [], 5));
  await app.press("op-review");
  await paste(page, `Here you are:\n\`\`\`json\n${review().split('{"name":"There would')[0]}{"name":"There wo`);
  await expect(app.findings("repeat")).toHaveCount(2);
  await expect(page.getByText("Part of the review could not be used")).toBeVisible();
  await app.expectCounts(DECISION.length, 0);
});

test("keeping up sends only the new card, after a pause", async ({ app, page, model }) => {
  // A timer that was set before the clock was installed could no longer be cleared.
  await page.clock.install();
  await app.reload();
  await app.open(board(DECISION, [], 5));
  (await app.call(model, "op-review")).answer(review());
  await page.getByTestId("keep-reviewing").check();
  await app.canvas.focus();
  await app.write("The steps keep frail people away");
  expect(model.calls).toHaveLength(1);
  const call = await app.callBy(model, () => page.clock.fastForward(61_000));
  expect(call.prompt).toContain("The steps keep frail people away");
  expect(call.prompt).not.toContain(DECISION[24]);
  call.answer(JSON.stringify({ points: [{ name: "Everyone could get in", side: "for", cards: ["c2", "c26"] }] }));
  await expect(app.findings("repeat").first()).toContainText("6 times");
  await expect(page.getByTestId("review-tokens")).toContainText("2 reviews");
});

test("a failed download says so, and leaves the other readers working", async ({ app, page, context }) => {
  await context.route("**/models/meaning/*", (route) => route.fulfill({ status: 404 }));
  await app.press("open-example");
  await app.press("device-offer");
  await expect(app.alert.first()).toBeVisible();
  await app.press("op-review");
  await expect(page.getByTestId("readers")).toContainText("This device has stopped reading");
  await expect(app.findings()).toHaveCount(3);
  await app.idle();
});

test("a private board's reading is never stored", async ({ app, page }) => {
  await app.choose("menu-boards", "New private board");
  await app.write(...DECISION.slice(0, 7));
  const before = await database(page);
  await app.press("op-review");
  await paste(page, review());
  await app.findings("repeat").getByTestId("finding-dismiss").click();
  await app.idle();
  expect(await database(page)).toEqual(before);
});
