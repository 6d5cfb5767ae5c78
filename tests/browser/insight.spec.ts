import { board, expect, IDEAS, REWORDINGS, test } from "./support/app.ts";

test("a board goes from healthy to circling and back, and the panel points at the cards", async ({ app, page }) => {
  await app.write(...IDEAS);
  await app.press("oxygen");
  const [panel, signal] = [page.getByRole("complementary"), page.getByTestId("signal-reformulation")];
  await expect(panel).toContainText("No sign of circling");
  await expect(signal).toBeDisabled();

  await app.write(...REWORDINGS);
  await app.expectOxygen(40);
  await expect(panel).toContainText("going in circles");
  await expect(panel.locator(".bars .is-restating")).toHaveCount(2);
  await signal.click();
  await expect(page.locator("[data-card-id].is-lit")).toHaveCount(4);
  await expect(page.locator("[data-card-id].is-unlit")).toHaveText([IDEAS[2]]);

  for (const rewording of REWORDINGS) {
    await panel.getByRole("button", { name: rewording }).click();
    await page.keyboard.press("Delete");
    await app.idle();
  }
  await app.expectOxygen(100);
  await expect(page.locator(".is-lit, .is-unlit")).toHaveCount(0);
});

test("a hub wears a badge that can be hidden, and a gap can be bridged", async ({ app, page }) => {
  const texts = ["Ferry", "Fares", "Tides", "Crew", "Fuel", "School", "Teachers", "Puffins"];
  await app.open(
    board(texts, [
      [0, 1],
      [0, 2],
      [0, 3],
      [0, 4],
      [5, 6],
    ]),
  );
  await expect(app.card("Ferry")).toContainText("Hub");
  await app.card("Ferry").click();
  await app.press("panel");
  await expect(page.getByTestId("attractor").first()).toContainText("Links 4 (0 new) · selected 1");
  await app.press("badges");
  await expect(app.card("Ferry")).toHaveText("Ferry");

  await page.getByRole("button", { name: "Bridge this gap" }).click();
  await app.press("accept-all");
  await expect(page.getByTestId("gap")).toHaveCount(0);
  await expect(page.locator(".history")).toHaveAccessibleName("100, 100");
});
