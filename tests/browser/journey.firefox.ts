// The main journey, saving and offline use, in a second browser.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { board, expect, IDEAS, REWORDINGS } from "./support/app.ts";
import { CHAT } from "./support/data.ts";
import { Tab, test } from "./support/firefox.ts";
import { serveModel } from "./support/servers.ts";

const CARDS = "[data-card-id] .prose";

test("cards are written, moved, linked and developed, survive a reload and are exported", async ({ tab }, info) => {
  const { mouse, keyboard } = tab.page;
  await tab.write(...IDEAS);
  const [x, y] = await tab.spot(IDEAS[0]);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x - 300, y, { steps: 5 });
  await mouse.up();
  await expect.poll(async () => (await tab.spot(IDEAS[0]))[0]).toBeLessThan(x - 250);
  await keyboard.press("l");
  await mouse.click(...(await tab.spot(IDEAS[1])));
  await tab.expectAttribute("canvas", "data-links").toBe("1");

  await tab.write(...REWORDINGS);
  await tab.expectAttribute("oxygen", "aria-valuenow").toBe("40");
  await tab.press("op-develop");
  await tab.press("accept-all");
  await tab.expectAttribute("canvas", "data-cards").not.toBe("5");
  await tab.fill("board-title", "Office");
  await tab.reload();
  await tab.press("menu-files");
  await tab.page.locator("[data-command=export-canvas]").click();
  const exported = async () => JSON.parse(await readFile(info.outputPath("Office.canvas"), "utf8"));
  await expect(async () => expect((await exported()).nodes.length).toBeGreaterThan(5)).toPass({ timeout: 15_000 });
});

test("a model's reply streams in", async ({ tab }) => {
  const model = await serveModel();
  await tab.write(IDEAS[0]);
  await tab.press("settings");
  await tab.fill("provider", "custom");
  await tab.fill("base-url", model.url);
  await tab.press("settings-done");
  await tab.press("op-develop");
  await expect.poll(() => model.calls.length).toBe(1);
  model.calls[0].say('{"cards":[{"id":"n1","text":"Sublet the café floor"}');
  await tab.expectTexts("[data-testid=proposal] .prose").toEqual(["Sublet the café floor"]);
  model.calls[0].answer("]}");
  await tab.press("accept-all");
  await tab.expectAttribute("canvas", "data-cards").toBe("2");
  model.close();
});

test("two tabs see each other's work, and half-typed text is saved", async ({ tab }) => {
  await tab.write("Shared");
  const other = new Tab(await tab.page.browser().newPage());
  await other.visit(await tab.page.evaluate(() => location.href));
  await other.page.keyboard.type("nHalf typed", { delay: 30 });
  await other.idle();
  await other.page.close();
  await tab.page.bringToFront();
  await tab.expectTexts(CARDS).toEqual(["Half typed", "Shared"]);
  await tab.reload();
  await tab.expectTexts(CARDS).toEqual(["Half typed", "Shared"]);
});

test("a conversation is mapped while recording, and the recording keeps its pictures", async ({ tab }) => {
  await tab.press("record");
  await tab.importText("chat.txt", CHAT);
  await tab.press("map-capture");
  await tab.press("accept-all");
  await tab.expectAttribute("canvas", "data-links").not.toBe("0");
  await tab.reload();
  await tab.press("record-stop");
  await tab.expectTexts("[data-testid=workflow-picture] + small").toContain("End");
  await tab.expectTexts("[role=alert]").toEqual([]);
});

test("after one visit it works with its host gone", async ({ tab, host }) => {
  await tab.write("Kept");
  await expect.poll(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.close();

  await tab.reload();
  await tab.expectTexts(CARDS).toEqual(["Kept"]);
  await tab.importText("board.canvas", JSON.stringify(board([...IDEAS, ...REWORDINGS])));
  await tab.expectAttribute("oxygen", "aria-valuenow").toBe("40");
});

test("a shared page opens from disk, and its cards can be searched", async ({ tab, host }, info) => {
  await tab.write("Should we stay?", ...IDEAS);
  await tab.fill("board-title", "Office");
  await tab.press("menu-files");
  await tab.page.locator("[data-command=share-page]").click();
  await tab.press("share-save");
  const file = info.outputPath("Office.html");
  await expect(async () => expect(await readFile(file, "utf8")).toContain("</html>")).toPass({ timeout: 15_000 });
  host.close();
  await tab.page.goto(pathToFileURL(file).href);
  await tab.page.type("input[type=search]", IDEAS[0]);
  await tab.expectTexts("#chosen").toEqual([expect.stringContaining(IDEAS[0])]);
});
