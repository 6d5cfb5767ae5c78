import { expect, test } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    expect(await seriousFindings(page)).toEqual([]);
    await app.press("open-example");
    for (const operation of ["op-develop", "op-synthesise"]) await app.press(operation);
    await expect(page.locator(".synthesis")).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);
    for (const opener of [
      "menu-boards",
      "settings",
      "help",
      "palette",
      "find",
      "outline",
      "insight",
      "chat",
      "prompts",
      "op-options",
    ]) {
      await app.press(opener);
      expect(await seriousFindings(page)).toEqual([]);
      await page.keyboard.press("Escape");
    }
    for (const provider of ["device", "anthropic", "relay"]) {
      await app.chooseEngine(provider);
      expect(await seriousFindings(page)).toEqual([]);
      await app.press("settings-done");
    }
    await app.press("chat");
    await page.getByTestId("chat-input").fill("Why?");
    await app.press("chat-send");
    await page.getByTestId("relay-reply").fill("Because [c1].");
    expect(await seriousFindings(page)).toEqual([]);
    await app.press("relay-use");
    expect(await seriousFindings(page)).toEqual([]);
  });
}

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
