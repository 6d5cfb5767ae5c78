import { expect, test } from "./support/app.ts";

test("the canvas is drawn in the system's theme, unless the settings name one", async ({ app, page }) => {
  const background = () =>
    page
      .locator(".tiles .front")
      .first()
      .evaluate((tile: HTMLCanvasElement) => tile.getContext("2d")?.getImageData(9, 9, 1, 1).data[0]);
  await expect.poll(background).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(background).toBeLessThan(50);
  await app.press("settings");
  await page.getByTestId("theme").selectOption("light");
  await app.reload();
  await expect.poll(background).toBeGreaterThan(200);
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page, the example and the questions are in French", async ({ app, page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await page.getByRole("button", { name: "Ouvrir l’exemple" }).click();
    await page.getByRole("button", { name: "Développer" }).click();
    await expect(page.getByRole("group", { name: "Carte proposée" }).first()).toContainText("«");
    await app.press("settings");
    await page.getByTestId("language").selectOption("en");
    await expect(page.getByTestId("op-develop")).toHaveText("Develop");
  });
});
