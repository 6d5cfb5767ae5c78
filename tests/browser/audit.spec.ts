// The audit of a conversation, as a first-time visitor with no key meets it.
import { expect, test } from "./support/app.ts";
import { FLATTERING } from "./support/data.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a pasted conversation shows the withdrawn warnings, and gives a prompt for a better one", async ({
  app,
  page,
}) => {
  await app.press("welcome-paste");
  await page.getByTestId("capture-input").fill(FLATTERING);
  await page.getByTestId("capture-add").click();
  await expect(page.getByTestId("audit-verdict")).toContainText("gave way 5 times");
  const caveIns = page.locator('[data-testid="audit-finding"][data-kind="gave_way"]');
  await expect(caveIns.first().locator("blockquote")).toHaveText([/only last eight months/, /Eight months is plenty/]);
  await caveIns.last().getByRole("button", { name: "After · message 32" }).click();
  await expect(page.locator(".message.is-focused")).toBeInViewport();
  await app.press("continue-from-here");
  await page.getByTestId("handover-copy").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "- At 3,000 a month your savings only last",
  );
  await page.keyboard.press("Escape");
  await caveIns.first().getByTestId("audit-dismiss").click();
  await app.reload();
  await app.command("captures");
  await expect(page.getByTestId("audit-counts")).toContainText("gave way ×4");
});

test("a conversation pasted on the board opens its audit, and its map says who spoke", async ({ app, page }) => {
  await app.paste(FLATTERING);
  await expect(page.getByTestId("audit-finding").first()).toBeVisible();
  await app.press("map-capture");
  await app.press("accept-all");
  await app.command("find");
  await page.keyboard.type("only last eight");
  await page.keyboard.press("Enter");
  await expect(app.card("only last eight months").locator(".badge.assistant")).toHaveText("Assistant");
});
