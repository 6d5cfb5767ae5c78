// Whole jobs with no pointer.
import type { Page } from "@playwright/test";
import { type App, expect, IDEAS, REWORDINGS, test } from "./support/app.ts";
import { SCREENS } from "./support/screens.ts";

async function order(app: App, words: string): Promise<void> {
  await app.page.keyboard.press("ControlOrMeta+k");
  await expect(app.page.getByRole("combobox", { name: "command" })).toBeFocused();
  await app.type(words);
}

/** Presses Tab until the control has the focus. */
async function tabTo(page: Page, testId: string): Promise<void> {
  await expect(page.getByTestId(testId).first()).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await page.locator(`[data-testid=${testId}]:focus`).count()) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${testId}`);
}

async function activate(page: Page, testId: string): Promise<void> {
  await tabTo(page, testId);
  await page.keyboard.press("Enter");
}

test("from a question to an export", async ({ app, page }) => {
  await activate(page, "brief-start");
  await expect(page.getByTestId("brief-input")).toBeFocused();
  await app.type("Should we give up the office?");
  await expect(page.getByTestId("brief-answer").first()).toBeFocused();
  await activate(page, "brief-send");
  await activate(page, "brief-accept");
  await expect(app.canvas).toBeFocused();

  await app.write(IDEAS[0], REWORDINGS[0]);
  await order(app, "review duplicates");
  await activate(page, "merge-confirm");
  await expect(page.getByTestId("review-done")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await order(app, "develop");
  await expect(app.proposals.first()).toBeVisible();
  await activate(page, "accept-all");
  await expect(app.proposals).toHaveCount(0);
  await order(app, "synthesise");
  await activate(page, "accept-all");
  await order(app, "export");
  await tabTo(page, "export-markdown");
  expect(String(await app.download(() => page.keyboard.press("Enter")))).toContain("give up the office");
});

test("recording a workflow, editing it and running it", async ({ app, page }) => {
  await page.keyboard.press("Shift+R");
  await expect(page.getByTestId("record-counts")).toBeVisible();
  await app.write("Hedges");
  await page.keyboard.press("Shift+R");
  await page.keyboard.press("Escape");
  await activate(page, "workflow-edit");
  await expect(app.canvas).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("step-words")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("Ponds");
  await order(app, "back to the board");
  await activate(page, "workflow-run");
  await expect(app.cards).toHaveText(["Hedges", "Ponds"]);
});

test("the palette finds a setting by what it sets", async ({ app, page }) => {
  await order(app, "dark");
  await expect(page.getByTestId("theme")).toBeVisible();
});

for (const name of ["proposals", "insight", "settings", "merge", "library", "brief", "starter", "search"]) {
  test(`${name}: wherever Tab stops, the focus shows`, async ({ app, page }) => {
    await SCREENS[name](app);
    await app.idle();
    for (let presses = 0; presses < 50; presses++) {
      await page.keyboard.press("Tab");
      const unmarked = await page.evaluate(() => {
        const focused = document.querySelector("body :focus");
        if (!focused || focused.matches(".find input")) return null;
        const { outlineStyle } = getComputedStyle(focused, focused.matches(".canvas") ? "::after" : null);
        return outlineStyle !== "none" && focused.checkVisibility({ opacityProperty: true }) ? null : focused.outerHTML;
      });
      expect(unmarked).toBeNull();
    }
  });
}
