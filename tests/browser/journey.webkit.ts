// The main journey, saving, offline use, the on-device reading and a PDF, in Safari's engine.
import { board, expect, IDEAS, REWORDINGS } from "./support/app.ts";
import { DECISION } from "./support/decision.ts";
import { png, SURVEY } from "./support/documents.ts";
import { hook, test } from "./support/webkit.ts";

const CARDS = "[data-card-id] .prose";

test("cards are written, moved and developed, and survive a reload", async ({ tab }) => {
  await tab.write(IDEAS[0]);
  const left = () => tab.evaluate((card) => document.querySelector(card)?.getBoundingClientRect().x ?? 0, CARDS);
  // The card is drawn again when the second download comes.
  let before = 0;
  while (before === 0) before = await left();
  await tab.drag(CARDS, -200, 0);
  await expect.poll(left).toBeLessThan(before - 150);
  await tab.write(...IDEAS.slice(1), ...REWORDINGS);
  await tab.expectAttribute("oxygen", "aria-valuenow").toBe("40");
  await tab.press("op-develop");
  await tab.press("accept-all");
  await tab.reload();
  await tab.expectAttribute("canvas", "data-cards").not.toBe("5");
  await tab.expectAttribute("canvas", "data-links").not.toBe("0");
  await tab.expectTexts(CARDS).toContain(IDEAS[0]);
});

test("the library warns that an installed app starts empty", async ({ tab }) => {
  await tab.type("B");
  await tab.expectTexts(hook("storage")).toEqual([expect.stringContaining("Back up before you install")]);
});

test("half-typed text is saved", async ({ tab }) => {
  await tab.type("n");
  await tab.element("textarea:focus");
  await tab.type("Half typed");
  await tab.reload();
  await tab.expectTexts(CARDS).toEqual(["Half typed"]);
});

test("after one visit it works with its host gone", async ({ tab, host }) => {
  await tab.write("Kept");
  await expect.poll(() => tab.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.close();
  await tab.reload();
  await tab.expectTexts(CARDS).toEqual(["Kept"]);
  await tab.importFile("board.canvas", JSON.stringify(board([...IDEAS, ...REWORDINGS])));
  await tab.expectAttribute("oxygen", "aria-valuenow").toBe("40");
});

test("the device reads a board", async ({ tab }) => {
  await tab.importFile("board.canvas", JSON.stringify(board(DECISION, [], 5)));
  await tab.press("device-offer");
  await tab.press("op-review");
  await tab.expectTexts(hook("readers")).toEqual([expect.stringContaining("read 25 of 25 cards")]);
  await tab.expectAttribute("oxygen", "aria-valuenow").toBe("40");
});

test("a PDF is read and quoted, and it and a picture outlast a reload", async ({ tab }) => {
  await tab.importFile("Front.png", png(900, 400));
  await tab.element(".card img");
  await tab.importFile("Survey.pdf", SURVEY);
  await tab.element(`${hook("source-text")} span`);
  await tab.evaluate(
    (page) => getSelection()?.selectAllChildren(document.querySelectorAll(page)[0]),
    hook("source-text"),
  );
  await tab.press("source-pin");
  await tab.element(hook("source-back"));
  await tab.reload();
  await tab.press("source-back");
  await tab.element(".source-mark.is-sought");
  await expect
    .poll(() => tab.evaluate(() => document.querySelector<HTMLImageElement>(".card img")?.naturalWidth))
    .toBeGreaterThan(0);
});
