// Every screen, for those who use a screen reader, a keyboard, a small screen or French.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { SCREENS } from "./support/screens.ts";

function messages(lang: string): Map<string, string> {
  const folder = new URL(`../../src/i18n/${lang}/`, import.meta.url);
  const text = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  return new Map([...text.join("").matchAll(/^([\w-]+) = ?(.*)$/gm)].map(([, id, words]) => [id, words]));
}

const [ENGLISH, FRENCH] = [messages("en"), new Set(messages("fr").values())];
const NOT_FRENCH = new Set([...ENGLISH].flatMap(([id, words]) => [id.includes("-") ? id : "", words]));

async function untranslated(page: Page): Promise<string[]> {
  const shown = await page.evaluate(() =>
    [...document.querySelectorAll("body *")].flatMap((element) => [
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
      element.childElementCount ? null : element.textContent,
    ]),
  );
  return shown.map((text) => text?.trim() ?? "").filter((text) => text && NOT_FRENCH.has(text) && !FRENCH.has(text));
}

/** Controls that hang over the window's side, where nothing scrolls to them. */
function outOfReach(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll(":is(button, input, select, textarea):not(.canvas *)")]
      .filter((control) => {
        const { left, right, width } = control.getBoundingClientRect();
        return width > 0 && (left < 0 || right > innerWidth);
      })
      .map((control) => control.outerHTML),
  );
}

test.use({ locale: "fr-FR" });

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`${name}: in French, with no serious finding in either theme`, async ({ app, page }) => {
    await reach(app);
    await app.idle();
    expect(await untranslated(page)).toEqual([]);
    expect(await seriousFindings(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await seriousFindings(page, "color-contrast")).toEqual([]);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  const reading = ["example", "insight", "findings", "points"];
  const sources = ["audit", "prompt for a new chat", "opened PDF", "evidence", "preview of a table"];
  const deciding = ["decision", "memo", "sharing", "returning copy"];
  for (const name of [
    ...reading,
    ...sources,
    ...deciding,
    "proposals",
    "run",
    "builder",
    "brief",
    "library",
    "duplicates",
    "hosted engine",
  ]) {
    test(`${name}: every control is within reach`, async ({ app, page }) => {
      await SCREENS[name](app);
      await app.idle();
      expect(await outOfReach(page)).toEqual([]);
      expect(await seriousFindings(page)).toEqual([]);
    });
  }
});

test("the first download has all the words that it shows", async ({ context, site }) => {
  const page = await context.newPage();
  await page.route("**/rest-*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByTestId("first-card").click();
  await page.keyboard.type("Seule\n");
  await expect(page.locator("[data-card-id]")).toHaveText("Seule");
  expect(await untranslated(page)).toEqual([]);
});
