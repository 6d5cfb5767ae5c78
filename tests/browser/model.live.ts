import { board, expect, IDEAS, test } from "./support/app.ts";

const URL = `${process.env.KAIROS_LIVE_URL?.replace(/(\/v1)?\/*$/, "")}/v1`;
const SLOW = { timeout: 500_000 };

test.beforeEach(async ({ app }) => {
  await app.useServer(URL, process.env.KAIROS_LIVE_KEY, process.env.KAIROS_LIVE_MODEL);
  await app.open(board(IDEAS, [[0, 1]]));
});

test("a real model's proposals are accepted, survive a reload and are exported", async ({ app, page }) => {
  await app.card(IDEAS[0]).click();
  await app.press("op-develop");
  const ghosts = page.getByRole("group", { name: "Proposed card" });
  await expect(ghosts.or(app.alert).first()).toBeVisible(SLOW);
  await expect(page.getByTestId("op-cancel")).toHaveCount(0, SLOW);
  await expect(app.alert).toHaveCount(0);
  const proposed = await ghosts.count();
  await app.press("accept-all");
  await app.reload();
  const { cards } = JSON.parse(await app.export("export-kairos"));
  expect(cards.filter((card: { origin: string }) => card.origin === "model")).toHaveLength(proposed);
});

test("a real model answers Link in the form that was asked for", async ({ app, page }) => {
  await app.press("op-link");
  await expect(page.getByTestId("op-cancel")).toBeVisible();
  await expect(page.getByTestId("op-cancel")).toHaveCount(0, SLOW);
  await expect(app.alert).toHaveCount(0);
});

test("a real model's synthesis streams in, and is kept", async ({ app, page }) => {
  await app.press("op-synthesise");
  await expect(app.proposals.locator(".prose")).toContainText(/\w+\W+\w+\W+\w+/, SLOW);
  await app.press("accept-all");
  await expect(page.getByTestId("synthesis")).toBeVisible();
});
