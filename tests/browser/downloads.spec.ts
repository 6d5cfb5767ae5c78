// The code that comes after the start, when it is slow or cannot be had.
import type { Route } from "@playwright/test";
import { App, board, expect, IDEAS, test } from "./support/app.ts";

test.use({ serviceWorkers: "block" });

test("what is written while the rest of the code cannot be fetched is saved once it can", async ({ app, page }) => {
  await page.route("**/rest-*.wasm", (route) => route.abort());
  await page.reload();
  await expect(app.alert).toContainText("could not be downloaded");
  await page.keyboard.press("n");
  await app.type("Precious");
  await page.unrouteAll();
  await expect(app.alert).toHaveCount(0);
  await app.reload();
  await app.expectCounts(1, 0);
});

for (const [key, typed, cards] of [
  ["t", "kepx\bt\n", ["Seed#kept"]],
  ["ControlOrMeta+k", "duplicate\n", ["Seed", "Seed"]],
] as const) {
  test(`what is typed after ${key} waits for its field to be downloaded`, async ({ context, site }) => {
    const [app, held] = [new App(await context.newPage()), [] as Route[]];
    await app.page.route("**/rest-*.wasm", (route) => void held.push(route));
    await app.page.goto(site.url);
    await app.press("first-card");
    await app.type("Seed");
    await app.page.keyboard.press(key);
    for (const letter of typed) await app.page.keyboard.press(letter === "\b" ? "Backspace" : letter);
    await expect(app.cards).toHaveText(["Seed"]);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    // Without the badge, by which a copy soon counts the other.
    await expect(app.cards.locator(".card-inside")).toHaveText(cards);
  });
}

test("a card written before the Markdown parser has come is formatted once it has", async ({ context, site }) => {
  const [app, held] = [new App(await context.newPage()), [] as Route[]];
  await app.page.route("**/rest-*.wasm", (route) => void held.push(route));
  await app.page.goto(site.url);
  await app.press("first-card");
  await app.type("A **bold** seed");
  await expect(app.cards).toHaveText(["A **bold** seed"]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(app.cards).toHaveText(["A bold seed"]);
});

test("what is typed for the chat waits for the panel to be downloaded", async ({ app, page }) => {
  await app.chooseEngine("relay");
  await app.press("settings-done");
  const held: Route[] = [];
  await page.route("**/screens-*.wasm", (route) => void held.push(route));
  await app.reload();
  await app.write("Seed");
  await page.keyboard.press("Shift+C");
  await page.keyboard.type("not a card");
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.getByTestId("chat-input")).toHaveValue("not a card");
  await expect(app.cards).toHaveText(["Seed"]);
});

test("a screen that cannot be downloaded says so, gives the keys back, and opens later", async ({ app, page }) => {
  await page.route("**/screens-*.wasm", (route) => route.abort());
  await app.press("settings");
  await expect(app.alert).toContainText("This screen could not be downloaded");
  await app.canvas.focus();
  await app.write("Seed");
  await app.expectCounts(1, 0);
  await page.unrouteAll();
  await app.press("settings");
  await expect(page.getByTestId("provider")).toBeVisible();
});

test("an import whose code cannot be downloaded says so, and works later", async ({ app, context }) => {
  await context.route("**/importer-*.wasm", (route) => route.abort());
  await app.importText("board.canvas", JSON.stringify(board(IDEAS)));
  await expect(app.alert).toContainText("reads files could not be downloaded");
  await context.unrouteAll();
  await app.importText("board.canvas", JSON.stringify(board(IDEAS)));
  await app.expectCounts(3, 0);
});

test("a dialog that is slow to come says so, and Escape calls it off", async ({ app, page }) => {
  const held: Route[] = [];
  await page.route("**/screens-*.wasm", (route) => void held.push(route));
  await app.press("settings");
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await app.idle();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
