// What goes wrong with storage, on real IndexedDB.
import type { BrowserContext } from "@playwright/test";
import { App, board, expect, IDEAS, test, visit } from "./support/app.ts";
import { database, seeded } from "./support/data.ts";

const texts = async (app: App): Promise<string[]> =>
  JSON.parse(await app.export("export-kairos")).cards.map((card: { text?: string }) => card.text ?? "");

test("killed at 20 random moments, the page has all that showed as saved", async ({ app: first, context }) => {
  test.setTimeout(240_000);
  const random = seeded(7);
  await first.write("Root");
  const [url, promised] = [first.page.url(), [] as string[]];
  await first.page.close();
  for (let life = 0; life <= 20; life++) {
    const app = await visit(context, url);
    await expect(app.alert).toHaveCount(0);
    const { cards, links } = JSON.parse(await app.export("export-kairos"));
    const stored = cards.map((card: { text?: string }) => card.text).join(" ");
    expect(promised.filter((word) => !stored.includes(word))).toEqual([]);
    await app.expectCounts(cards.length, links.length);
    expect(links).toHaveLength(cards.length - 1);
    await app.canvas.press("ArrowRight");
    await app.canvas.press("Tab");
    const typed: string[] = [];
    for (let word = random(5); word >= 0; word--) {
      typed.push(`w${life}x${word};`);
      await app.page.keyboard.type(typed[typed.length - 1]);
      await app.page.waitForTimeout(random(220));
      if ((await app.page.locator(".saved").textContent())?.trim() === "Saved") promised.push(...typed);
    }
    const crashed = app.page.waitForEvent("crash");
    (await context.newCDPSession(app.page)).send("Page.crash").catch(() => {});
    await crashed;
    await app.page.close();
  }
  expect(promised.length).toBeGreaterThan(10);
});

test("two tabs make 200 random edits each, end equal and lose no text", async ({ app, page, context }) => {
  test.setTimeout(300_000);
  await app.open(board(["A", "B", "C"]));
  const [other, typed] = [await visit(context, page.url()), [] as string[]];
  const work = async (tab: App, seed: number) => {
    const [random, keys] = [seeded(seed), tab.page.keyboard];
    for (let edit = 0; edit < 200; edit++) {
      const [word, kind] = [`t${seed}e${edit};`, random(8)];
      await keys.press(["ArrowLeft", "ArrowRight", "ArrowUp"][random(3)]);
      if (kind >= 5) await keys.press(["p", "Shift+ArrowDown", "Shift+ArrowRight"][kind - 5]);
      else {
        await keys.press(kind === 0 ? "n" : "Enter");
        await keys.press("Control+End");
        await keys.insertText(` ${word}`);
        await keys.press("Enter");
        typed.push(word);
      }
    }
  };
  await Promise.all([work(app, 1), work(other, 2)]);
  const content = async (tab: App) => {
    await tab.idle();
    const { cards, links } = JSON.parse(await tab.export("export-kairos"));
    return { cards, links };
  };
  await expect(async () => expect(await content(app)).toEqual(await content(other))).toPass();
  const before = await content(app);
  await app.reload();
  expect(await content(app)).toEqual(before);
  const kept = await texts(app);
  expect(typed.filter((word) => !kept.join().includes(word))).toEqual([]);
  expect(kept.filter((text) => text.includes("t1e") && text.includes("t2e")).length).toBeGreaterThan(0);
});

async function staleTab(app: App, context: BrowserContext): Promise<App> {
  await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
  return visit(context, app.page.url());
}

for (const [place, opens, closes] of [
  ["on the canvas", "Enter", "Enter"],
  ["in the full editor", "Shift+Enter", "Escape"],
]) {
  test(`a stale tab that types ${place} keeps newer work, and its own word whole`, async ({ app, context }) => {
    await app.write("Shared");
    const stale = await staleTab(app, context);
    await app.card("Shared").dblclick();
    await app.type(" newer");
    await app.idle();
    const keys = stale.page.keyboard;
    await stale.card("Shared").click();
    await keys.press(opens);
    await expect(stale.page.locator("textarea:focus")).toHaveValue("Shared");
    await keys.press("Home");
    await keys.insertText("Old");
    await expect(stale.page.getByText("Yours is kept on a card").first()).toBeVisible();
    await keys.type("er ");
    await keys.press(closes);
    await stale.idle();
    await app.reload();
    expect(await texts(app)).toEqual(["Shared newer", "Older Shared"]);
  });
}

test("a stale tab that renames the board keeps the newer title, and its own whole", async ({ app, page, context }) => {
  await app.write("Shared");
  const stale = await staleTab(app, context);
  await page.getByTestId("board-title").fill("Newer");
  await app.idle();
  await stale.page.getByTestId("board-title").fill("Old");
  await expect(stale.page.locator("textarea:focus")).toHaveValue("Old");
  await stale.type("er");
  await stale.idle();
  await app.reload();
  await expect(page.getByTestId("board-title")).toHaveValue("Newer");
  expect(await texts(app)).toEqual(["Shared", "Older"]);
});

test("when storage is full, a banner offers export, and saving resumes when there is room", async ({
  app,
  page,
  context,
}) => {
  const [browser, origin] = [await context.newCDPSession(page), new URL(page.url()).origin];
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.keyboard.press("n");
  await app.type("Precious");
  await expect(app.alert).toContainText("cannot be saved");
  await expect(page.locator(".saved")).toHaveText("Not saved");
  expect(String(await app.download(() => app.alert.getByRole("button").click()))).toContain("Precious");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await app.reload();
  await expect(app.cards).toHaveText(["Precious"]);
});

test("when storage is blocked, work goes on in memory, and the board that could not be read is left alone", async ({
  app,
  page,
  context,
}) => {
  await app.write("Stored");
  const blocked = new App(await context.newPage());
  await blocked.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await blocked.page.goto(page.url());
  await expect(blocked.alert).toContainText("could not be read");
  await blocked.page.keyboard.press("n");
  await blocked.type("In memory");
  await expect(blocked.alert.filter({ hasText: "cannot be saved" })).toContainText("Access is denied");
  expect(await texts(blocked)).toEqual(["In memory"]);
  await app.reload();
  await expect(app.cards).toHaveText(["Stored"]);
});

test("when the browser closes and clears the database, the open board is written whole again", async ({
  app,
  page,
  context,
}) => {
  await app.write("Before");
  const origin = new URL(page.url()).origin;
  await (await context.newCDPSession(page)).send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await app.write("After");
  await app.reload();
  expect(await texts(app)).toEqual(["Before", "After"]);
});

test("a corrupt record and a newer one hide no other, and are never written over", async ({ app, page }) => {
  await app.open(board(IDEAS));
  const stored = await database(page);
  const under = (name: string) => stored.filter(([key]) => key.includes(name))[0];
  const spoilt: typeof stored = [
    [under("c0")[0], "{ not JSON"],
    [under("c1")[0], under("c1")[1].replace('"version":1', '"version":99')],
  ];
  await database(page, [...spoilt, [under("summary")[0], "?"]]);
  await app.reload();
  await expect(app.alert).toContainText("cannot be shown");
  await expect(app.cards).toHaveText([IDEAS[2]]);
  await app.run("new board");
  await app.choose("menu-boards", "Untitled board");
  await expect(app.cards).toHaveText([IDEAS[2]]);
  await app.write("More");
  expect(await database(page)).toEqual(expect.arrayContaining(spoilt));
});

test("saving one edit writes the same few records on any size of board", async ({ app, page }) => {
  const puts = await page.evaluateHandle(() => {
    const [put, kinds] = [IDBObjectStore.prototype.put, [] as string[]];
    IDBObjectStore.prototype.put = function (value, key) {
      kinds.push((key as string[])[1]);
      return put.call(this, value, key);
    };
    return kinds;
  });
  for (const cards of [3, 3_000]) {
    await app.open(
      board(
        Array.from({ length: cards }, (_, at) => `Plot ${at}`),
        [],
        50,
      ),
    );
    await app.canvas.press("ArrowRight");
    await page.waitForTimeout(1_000);
    await puts.evaluate((kinds) => kinds.splice(0));
    await app.canvas.press("p");
    await app.idle();
    expect((await puts.jsonValue()).filter((kind) => kind !== "activity")).toEqual(["card", "summary"]);
  }
});

test("after a panic, a plain page gives the stored boards as a backup", async ({ context, browser, site }) => {
  const app = await visit(context, site.url);
  await app.write("Precious");
  await app.page.evaluate(() => {
    document.createElement = () => {
      throw new Error("broken on purpose");
    };
  });
  await app.press("settings");
  await expect(app.page.getByRole("heading")).toHaveText("Kairos has stopped");
  const file = await app.download(() => app.page.getByRole("button", { name: "Download my data" }).click());
  await app.page.getByRole("button", { name: "Reload" }).click();
  await expect(app.cards).toHaveText(["Precious"]);

  const elsewhere = await visit(await browser.newContext(), site.url);
  await elsewhere.importText("rescued.json", file);
  await expect(elsewhere.page.getByTestId("board")).toContainText(["Precious"]);
});
