// From a board to a decision, a memo and a page to send, with no key; and a copy that comes back.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { board, expect, test, visit } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { DECISION, decide } from "./support/decision.ts";

test("a decision is recorded, outlasts a reload, is listed as due and is looked at again", async ({ app, page }) => {
  await app.open(board(DECISION, [], 5));
  await decide(app);
  await page.getByTestId("look-again").fill("2020-01-31");
  const reminder = await app.download(() => page.getByTestId("save-date").click());
  expect(reminder.toString()).toContain("DTSTART;VALUE=DATE:20200131");
  await app.reload();
  await app.command("new-board");
  await app.command("library");
  await expect(page.getByTestId("listed-decision")).toContainText("Due since 31 January 2020");
  await page.getByTestId("listed-decision").click();
  await expect(page.getByTestId("decision-due")).toBeVisible();
  await page.getByTestId("next-look").fill("It went well");
  await page.getByTestId("record-look").dblclick();
  await expect(page.getByTestId("looks").getByRole("listitem")).toHaveText([/It went well/]);
  await expect(page.getByTestId("decision-due")).toBeHidden();
});

test("the memo marks what is uncited, and leaves for Word, whose code comes only then, and for paper", async ({
  app,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(board(DECISION, [], 5));
  await decide(app);
  await app.press("to-memo");
  await expect(page.getByTestId("memo")).toContainText("It is the cheaper bet");
  await expect(page.getByTestId("memo-doubt")).toHaveCount(0);
  await app.press("memo-edit");
  await page.getByTestId("memo").press("Control+End");
  await page.keyboard.type("\n\nIt saves 9 million.");
  await expect(page.getByTestId("memo-doubt")).toHaveText([/It saves 9 million/]);
  expect(fetched.filter((url) => url.includes("/word-"))).toEqual([]);
  const word = await app.download(() => page.getByTestId("memo-word").click());
  expect(word.includes("word/footnotes.xml")).toBe(true);
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  await app.press("memo-print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed")).toContainText("It saves 9 million.");
  await expect(page.getByTestId("canvas")).toBeHidden();
});

test("a shared page opens from disk with no request, on a phone and with scripts off", async ({
  app,
  page,
  browser,
}, info) => {
  await app.open(board(DECISION, [[1, 0]], 5));
  await decide(app);
  await app.run("Share as a page");
  writeFileSync(info.outputPath("board.html"), await app.download(() => page.getByTestId("share-save").click()));
  for (const javaScriptEnabled of [true, false]) {
    const context = await browser.newContext({
      javaScriptEnabled,
      offline: true,
      viewport: { width: 375, height: 700 },
    });
    const [shared, noise] = [await context.newPage(), [] as string[]];
    shared.on("request", (request) => request.url().endsWith("board.html") || noise.push(request.url()));
    shared.on("pageerror", (error) => noise.push(error.message));
    await shared.goto(pathToFileURL(info.outputPath("board.html")).href);
    await shared.locator("#memo li .citation").first().click();
    await expect(shared.locator(javaScriptEnabled ? "#chosen" : ":target")).toContainText(DECISION[1]);
    if (javaScriptEnabled) {
      await shared.getByRole("searchbox").fill(DECISION[20].toUpperCase());
      await expect(shared.locator("#chosen")).toContainText(DECISION[20]);
      expect(await shared.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      expect(await seriousFindings(shared)).toEqual([]);
    }
    expect(noise).toEqual([]);
    await context.close();
  }
});

test("a page that a colleague has worked on is merged by card, in one undo step", async ({
  app,
  page,
  browser,
  site,
}) => {
  const share = async (from: typeof app) => {
    await from.command("share-page");
    return from.download(() => from.page.getByTestId("share-save").click());
  };
  await app.write("First", "Second");
  const colleague = await visit(await browser.newContext(), site.url);
  await colleague.importText("board.html", await share(app));
  await colleague.expectCounts(2, 0);
  await colleague.write("Theirs");
  await app.write("Mine");
  await app.reload();
  await app.importText("board.html", await share(colleague));
  await expect(page.getByTestId("returning-part")).toHaveText([/New in the copy · 1\s*Theirs/]);
  await page.getByTestId("returning-merge").dblclick();
  await app.expectCounts(4, 0);
  await app.press("undo");
  await app.expectCounts(3, 0);
  await colleague.page.context().close();
});
