// PDFs, pages, Word files and pictures: coming in, being quoted, and being kept.
import type { Page } from "@playwright/test";
import { type App, box, expect, test, visit } from "./support/app.ts";
import { zip } from "./support/data.ts";
import { pdf, png, SURVEY, savedPage, word } from "./support/documents.ts";
import { serve } from "./support/servers.ts";

function storedFiles(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const outcome = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
    const database = await outcome(indexedDB.open("kairos"));
    const count = database
      .transaction("records")
      .objectStore("records")
      .count(IDBKeyRange.bound(["", "files"], ["", "files", []]));
    return outcome(count).finally(() => database.close());
  });
}

async function pinSecondPage(app: App): Promise<void> {
  await app.importText("Survey.pdf", SURVEY);
  await app.page.getByTestId("source-search").fill("weekly sales");
  await expect(app.page.getByTestId("source-matches")).toHaveText("1 of 1");
  await app.page.getByTestId("source-text").filter({ hasText: "weekly sales" }).selectText();
  await app.page.getByTestId("source-pin").click();
  await expect(app.card("The effects on the staff")).toBeVisible();
}

const isDrawn = (page: Page) =>
  expect
    .poll(() =>
      page
        .locator(".card img")
        .first()
        .evaluate((it: HTMLImageElement) => it.naturalWidth),
    )
    .toBeGreaterThan(0);

test("a quote and a picture outlast a backup into an empty browser, and erasing leaves no file", async ({
  app,
  page,
  browser,
  site,
}) => {
  await pinSecondPage(app);
  await app.importText("Front.png", png(900, 400));
  await isDrawn(page);
  await app.idle();
  const backup = await app.download(() => app.command("backup"));
  const other = await visit(await browser.newContext(), site.url);
  await other.importText("backup.json", backup);
  await other.command("library");
  await other.page.getByTestId("board").first().getByRole("button").first().click();
  await isDrawn(other.page);
  await other.reload();
  await other.page.getByTestId("source-back").click();
  await expect(other.page.locator(".source-mark.is-sought").first()).toBeInViewport();
  await other.command("duplicate-board");
  await other.idle();
  for (const left of [3, 0]) {
    await other.command("library");
    await other.page.getByTestId("board").first().getByRole("button").first().click();
    await other.idle();
    await other.command("delete-board");
    await other.command("bin");
    await expect(other.page.getByTestId("board")).toContainText([/Erased in 30 days/]);
    await other.press("empty-bin");
    await other.press("empty-bin");
    await expect(other.page.getByTestId("board")).toHaveCount(0);
    await expect.poll(() => storedFiles(other.page)).toBe(left);
    await other.reload();
  }
  await other.page.context().close();
});

test("a highlight leads to its card, a region becomes a picture, and evidence is found", async ({ app, page }) => {
  await app.write("Sunday trading raises weekly sales");
  await pinSecondPage(app);
  const mark = await box(page.locator(".source-mark").first());
  await page.mouse.click(mark.x + 200, mark.y + 150);
  await page.mouse.click(mark.x + 5, mark.y + 3);
  await expect(app.card("The effects on the staff")).toHaveClass(/is-selected/);
  await page.getByTestId("source-region").click();
  await app.drag({ x: mark.x, y: mark.y - 5 }, { x: mark.x + 200, y: mark.y + 60 });
  await isDrawn(page);
  await app.command("fit-all");
  await app.card("Sunday trading raises").click();
  await app.command("find-evidence");
  await expect(page.locator("[data-bearing=contradicts]")).toContainText("does not raise weekly sales");
});

test("a saved page and a Word file give their articles, run nothing and ask for nothing", async ({ app, page }) => {
  const asked: unknown[] = [];
  const elsewhere = await serve((request, response) => asked.push(request.url) && response.end());
  await app.importText("rest.html", savedPage(elsewhere.url));
  const text = page.getByTestId("source-text").first();
  await expect(text.getByRole("link").first()).toHaveAttribute("href", "https://example.org/tests");
  await expect(page.locator(".capture-head")).toContainText(/Why bakers rest.*The Guild.*example.org\/rest/s);
  await expect(text).not.toContainText("Subscribe");
  await app.importText("Minutes.docx", word("The oven was &lt;b&gt;discussed."));
  await expect(text).toHaveText("The oven was <b>discussed.");
  elsewhere.close();
  expect(asked).toEqual([]);
});

test("rich text is pasted as Markdown", async ({ app }) => {
  await app.paste("See the plan", '<p style="margin: 0">See <a href="https://example.org/plan">the plan</a></p>');
  await expect(app.card("See the plan").getByRole("link")).toHaveAttribute("href", "https://example.org/plan");
  await app.paste("Roof\nSlates\nGrey", "<ul><li><b>Roof</b><ul><li>Slates<ol><li>Grey</li></ol></li></ul></li></ul>");
  await expect(app.card("Roof").locator("strong")).toBeVisible();
  await expect(app.canvas).toHaveAttribute("data-links", "2");
});

test("what is damaged, too large or finds no room is refused by its cause, and nothing is stored", async ({
  app,
  page,
}) => {
  for (const [name, content, cause] of [
    ["cut.pdf", SURVEY.subarray(0, 60), "damaged"],
    ["cut.png", png(9, 9).subarray(0, 20), "damaged"],
    ["vast.png", png(10_001, 10_001), "100 million pixels"],
    ["long.pdf", pdf(Array.from({ length: 5_001 }, () => [])), "5,000 pages"],
  ] as const) {
    await app.importText(name, content);
    await expect(app.alert.filter({ hasText: name })).toContainText(cause);
  }
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (Array.isArray(value)) throw new DOMException("full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await app.importText("a.png", png(9, 9));
  await expect(app.alert.filter({ hasText: "a.png" })).toContainText("could not be stored");
  await app.expectCounts(0, 0);
  expect(await storedFiles(page)).toBe(0);
});

test("a private board stores no file until it is kept, and exports hold its picture", async ({ app, page }) => {
  await app.command("new-private-board");
  await app.importText("a.png", png(40, 40));
  await isDrawn(page);
  expect((await app.download(() => app.command("export-svg"))).toString()).toContain('href="data:image/png;base64,');
  expect(await storedFiles(page)).toBe(0);
  await app.command("keep-board");
  await app.reload();
  await isDrawn(page);
});

test("a zipped vault brings the picture and the PDF that its canvas names, and they leave with it", async ({
  app,
  page,
}) => {
  const node = (file: string, x: number) => ({ id: file, type: "file", file, x, y: 0, width: 300, height: 200 });
  const canvas = JSON.stringify({ nodes: [node("img/a.png", 0), node("Survey.pdf", 400)], edges: [] });
  await app.importText("v.zip", zip({ "v/v.canvas": canvas, "v/img/a.png": png(40, 40), "v/Survey.pdf": SURVEY }));
  await isDrawn(page);
  await page.getByTestId("source-back").click();
  await expect(page.getByTestId("source-text").first()).toHaveText("A survey of the town");
  const exported = await app.download(() => app.command("export-vault"));
  expect([png(40, 40), SURVEY, "img/a.png"].map((part) => exported.includes(part))).toEqual([true, true, true]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one use, every kind of source comes in offline", async ({ app, page, context }) => {
    await app.importText("a.docx", word("First use"));
    const isKept = () => page.evaluate(async () => !!(await caches.match("models/sources/wasm/qcms_bg.wasm")));
    await expect.poll(isKept).toBe(true);
    await context.setOffline(true);
    await app.reload();
    await pinSecondPage(app);
    await app.importText("rest.html", savedPage(""));
    await expect(page.getByTestId("source-text").first()).toContainText("A rested baker");
  });
});
