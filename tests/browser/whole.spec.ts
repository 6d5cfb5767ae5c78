// A change is stored whole or not at all, and success is said only when it is true. On real IndexedDB.
import { createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { BrowserContext, Page } from "@playwright/test";
import { type App, board, expect, IDEAS, test, visit } from "./support/app.ts";
import { database } from "./support/data.ts";

const CARDS = 2_500;
const large = JSON.stringify(
  board(
    Array.from({ length: CARDS }, (_, at) => `Plot ${at}`),
    Array.from({ length: CARDS - 1 }, (_, at): [number, number] => [at, at + 1]),
    50,
  ),
);

/** Holds the page's thread at its `count`th put from now, and kills it there. */
async function killAtPut(page: Page, count: number, act: () => Promise<unknown>): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Debugger.enable");
  await page.evaluate((count) => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      // biome-ignore lint/suspicious/noDebugger: it is where the page is killed
      if (--count === 0) debugger;
      return put.call(this, value, key);
    };
  }, count);
  browser.on("Debugger.paused", () => browser.send("Page.crash").catch(() => {}));
  await Promise.all([page.waitForEvent("crash"), act().catch(() => {})]);
  await page.close();
}

/** How many cards and links storage holds, on all boards. */
async function stored(context: BrowserContext, url: string): Promise<number[]> {
  const app = await visit(context, url);
  const live = (await database(app.page)).filter(([key, value]) => key[0] && !value.endsWith('"data":null}'));
  await app.page.close();
  return ["card", "link"].map((kind) => live.filter(([key]) => key[1] === kind).length);
}

async function clearStorage(page: Page): Promise<void> {
  const [browser, origin] = [await page.context().newCDPSession(page), new URL(page.url()).origin];
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
}

const backUp = async (app: App): Promise<string> => String(await app.download(() => app.command("backup")));

test("a page killed in the middle of a large import, deletion or restore leaves the board as it was", async ({
  context,
  site,
}) => {
  test.setTimeout(180_000);
  for (const put of [1_500, 4_900]) {
    const app = await visit(context, site.url);
    await killAtPut(app.page, put, () => app.importText("large.canvas", large));
    expect(await stored(context, site.url)).toEqual([0, 0]);
  }
  let app = await visit(context, site.url);
  await app.open(JSON.parse(large));
  const [url, backup] = [app.page.url(), await backUp(app)];
  await killAtPut(app.page, 3_000, () => app.command("clear-board"));
  expect(await stored(context, url)).toEqual([CARDS, CARDS - 1]);

  app = await visit(context, url);
  await app.command("new-board");
  await clearStorage(app.page);
  await killAtPut(app.page, 3_000, () => app.importText("backup.json", backup));
  expect(await stored(context, site.url)).toEqual([0, 0]);
  app = await visit(context, site.url);
  await app.importText("backup.json", backup);
  await expect(app.page.getByRole("status")).toContainText("Boards restored: 1");
  expect(await stored(context, url)).toEqual([CARDS, CARDS - 1]);
});

test("a write that fails halfway stores nothing, and the restore is done only once it is stored", async ({
  app,
  browser,
  site,
}) => {
  await app.open(JSON.parse(large));
  const empty = await visit(await browser.newContext(), site.url);
  const fault = await empty.page.evaluateHandle(() => {
    const [put, fault] = [IDBObjectStore.prototype.put, { isOn: true }];
    IDBObjectStore.prototype.put = function (value, key) {
      if (fault.isOn && (key as string[])[1] === "link") throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    return fault;
  });
  await empty.importText("backup.json", await backUp(app));
  await expect(empty.page.getByText("cannot be saved yet")).toBeVisible();
  expect(await database(empty.page)).toEqual([]);
  await fault.evaluate((fault) => Object.assign(fault, { isOn: false }));
  await expect(empty.page.getByRole("status")).toContainText("Boards restored: 1");
});

test("a damaged card is repaired by an edit, or by a backup", async ({ app, page }) => {
  await app.open(board(IDEAS, [[0, 1]]));
  const backup = await backUp(app);
  const damage = async (card: string) =>
    database(page, [[(await database(page)).filter(([key]) => key[2] === card)[0][0], "{ not JSON"]]);
  await damage("c1");
  await app.reload();
  await app.expectCounts(2, 0);
  await app.importText("backup.json", backup);
  await expect(page.getByRole("status")).toContainText("is repaired");
  await app.reload();
  await app.expectCounts(3, 1);

  await damage("c2");
  await app.card(IDEAS[2]).dblclick();
  await app.type(" again");
  await app.reload();
  await expect(app.card(`${IDEAS[2]} again`)).toBeVisible();
});

test("cleared storage is noticed, and a backup made at once still holds the open board", async ({ app, page }) => {
  await app.write("Precious");
  await clearStorage(page);
  await expect(app.alert).toContainText("has been cleared");
  await app.idle();
  await clearStorage(page);
  expect(await backUp(app)).toContain("Precious");
  await app.reload();
  await expect(app.cards).toHaveText(["Precious"]);
});

test("after storage is cleared, two tabs that cannot hear each other keep both edits of a card", async ({
  app,
  context,
}) => {
  await app.open(board(["Shared"]));
  await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
  const stale = await visit(context, app.page.url());
  await clearStorage(app.page);
  for (const [tab, words] of [
    [app, " first"],
    [stale, " second"],
  ] as const) {
    await tab.card("Shared").dblclick();
    await tab.page.keyboard.insertText(words);
    await tab.page.keyboard.press("Enter");
    await tab.idle();
  }
  await app.reload();
  for (const text of ["Shared first", "Shared second"]) await expect(app.card(text)).toHaveCount(1);
});

test("a backup of nothing is refused", async ({ app }) => {
  await app.command("backup");
  await expect(app.alert).toContainText("No backup was made");
});

test("a board of 300 MB is restored beside a small one, backed up and read again", async ({ app, page }, info) => {
  test.setTimeout(400_000);
  await app.write("Small");
  const [small] = JSON.parse(await backUp(app)).boards;
  function* file() {
    yield `{"format":"kairos-backup","version":1,"boards":[{"summary":{"id":"large","title":"Large"},"records":[`;
    for (let talk = 0; talk < 100; talk++) {
      const data = { id: `t${talk}`, title: "Talk", messages: [{ role: "user", content: "word ".repeat(600_000) }] };
      yield `${talk ? "," : ""}${JSON.stringify({ version: 1, kind: "capture", id: data.id, revision: 1, data })}`;
    }
    yield `]},${JSON.stringify(small)}]}`;
  }
  const [given, patient] = [info.outputPath("large.json"), expect.configure({ timeout: 150_000 })];
  await pipeline(file(), createWriteStream(given));
  await page.getByTestId("import-file").setInputFiles(given);
  await patient(page.getByRole("status")).toContainText("Boards restored: 1. Already here: 1");
  await page.keyboard.press("Escape");
  const download = page.waitForEvent("download");
  await app.command("backup");
  const made = await (await download).path();
  expect((await stat(made)).size).toBeGreaterThan(300e6);
  await page.getByTestId("import-file").setInputFiles(made);
  await patient(page.getByRole("status").filter({ hasText: "Already here: 2" })).toBeVisible();
});

test("a template outlives another tab's change of the settings, and comes back from a backup", async ({
  app,
  page,
  context,
  browser,
  site,
}) => {
  await app.write("Card");
  const other = await visit(context, page.url());
  const template = async (tab: App) => {
    await tab.command("templates");
    return tab.page.getByTestId("template-text").first();
  };
  await (await template(app)).fill("Be blunt");
  await other.command("minimap");
  const backup = await backUp(other);
  // The first release writes all the settings as it has them.
  await other.page.evaluate(() => localStorage.setItem("kairos.settings", '{"templates":{},"last_backup":0}'));
  await app.reload();
  await expect(await template(app)).toHaveValue("Be blunt");

  const empty = await visit(await browser.newContext(), site.url);
  await empty.importText("backup.json", backup);
  await expect(empty.page.getByText("Prompt templates restored: 1")).toBeVisible();
  await empty.reload();
  await expect(await template(empty)).toHaveValue("Be blunt");
});
