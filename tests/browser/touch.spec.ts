import type { CDPSession } from "@playwright/test";
import { box, centre, expect, type Point, test } from "./support/app.ts";

test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

/** Puts fingers down, slides each to its end, waits for `held`, and lifts them. */
async function touch(screen: CDPSession, strokes: [Point, Point][], held?: () => Promise<void>) {
  const at = (share: number) =>
    strokes.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.5, 1])
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  await held?.();
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a board is built and linked by touch, at phone width", async ({ app, page, context }) => {
  const screen = await context.newCDPSession(page);
  for (const [button, text] of [
    ["first-card", "Soil"],
    ["new-child", "Worms"],
  ]) {
    await page.getByTestId(button).tap();
    await page.locator("textarea").fill(text);
    await page.touchscreen.tap(30, 100);
    await app.card(text).tap();
  }
  await page.getByTestId("new-card").tap();
  await page.locator("textarea").fill("Rain");
  await page.touchscreen.tap(30, 100);
  await page.getByTestId("fit-all").tap();
  await page.getByTestId("link").tap();
  for (const text of ["Rain", "Soil"]) await app.card(text).tap();
  await app.expectCounts(3, 2);

  const before = await box(app.card("Soil"));
  await touch(screen, [
    [
      { x: 20, y: 300 },
      { x: 20, y: 330 },
    ],
  ]);
  await expect.poll(async () => (await box(app.card("Soil"))).y).toBeCloseTo(before.y + 30, -0.5);
  await touch(screen, [
    [
      { x: 20, y: 200 },
      { x: 20, y: 240 },
    ],
    [
      { x: 20, y: 600 },
      { x: 20, y: 560 },
    ],
  ]);
  await expect.poll(async () => (await box(app.card("Soil"))).width).toBeCloseTo(before.width * 0.8, -0.5);

  const worms = await centre(app.card("Worms"));
  await touch(screen, [[worms, worms]], () => expect(page.getByRole("menu")).toBeVisible());
  await page.getByRole("menuitem", { name: "Delete" }).tap();
  await app.reload();
  await app.expectCounts(2, 1);
});
