// 10,000 seeded random commands in the release build. It fails on a panic or an invalid board, and prints the memory.
import type { Page } from "@playwright/test";
import { type App, expect, IDEAS, REWORDINGS, test } from "./support/app.ts";
import { CHAT, seeded } from "./support/data.ts";
import { metric } from "./support/metrics.ts";

const TEXTS = [...IDEAS, ...REWORDINGS, "#soil", "é🙂 <b>", "- a\n- b", "Should we move?"];
const KEYS =
  "n Tab Enter Escape Escape Delete p g l d k Shift+A Shift+R Shift+1 ArrowLeft ArrowDown Control+z Control+y".split(
    " ",
  );
// The settings lead to other servers, and the others to the browser's own windows or to a 40 MB model.
const SPARED = /^(settings|use-|import|workflows-import|meaning-on|protect|update)/;

/** Presses one of the buttons in front, or one of the palette's commands. */
function pressAny(page: Page, dice: number): Promise<void> {
  return page.evaluate(
    ([dice, spared]) => {
      const front = document.querySelector("dialog[open]") ?? document.querySelector(".menu") ?? document.body;
      if (front.matches(".settings")) return front.querySelector("button")?.click();
      const buttons = [...front.querySelectorAll<HTMLElement>("button:enabled, summary, [type=checkbox]")].filter(
        (button) => button.checkVisibility() && !spared.test(button.dataset.command ?? button.dataset.testid ?? ""),
      );
      buttons[dice % buttons.length]?.click();
    },
    [dice, SPARED] as const,
  );
}

async function closeDialog(page: Page): Promise<void> {
  await page.evaluate(() => document.querySelector<HTMLElement>("dialog[open] button")?.click());
}

async function act(app: App, random: (limit: number) => number): Promise<void> {
  const [{ page }, kind] = [app, random(20)];
  const spot = () => ({ x: 260 + random(600), y: 160 + random(400) });

  if (kind < 7) return pressAny(page, random(1e6));
  if (kind < 9 && !(await page.locator("dialog.settings").count()))
    return page.keyboard.insertText(TEXTS[random(TEXTS.length)]);
  await closeDialog(page);
  if (kind < 14) {
    await page.keyboard.press("Control+k");
    return pressAny(page, random(1e6));
  }
  await app.canvas.focus();
  if (kind < 17) return page.keyboard.press(KEYS[random(KEYS.length)]);
  if (kind === 17) return app.drag(spot(), spot());
  if (random(40) === 0) return app.importText("chat.txt", CHAT);
  await page.keyboard.press("n");
  await page.keyboard.insertText(TEXTS[random(TEXTS.length)]);
  await page.keyboard.press("Enter");
}

async function startAfresh(app: App): Promise<void> {
  await closeDialog(app.page);
  await app.page.keyboard.press("Control+k");
  await app.page.locator("[data-command=new-board]").dispatchEvent("click");
  if (await app.page.locator(".panel").count()) await app.page.getByTestId("panel").dispatchEvent("click");
  await app.idle();
}

/** The page holds every workflow, so those that the soak has made would look like a leak. */
async function deleteWorkflows(app: App): Promise<void> {
  const { page } = app;
  const back = () => page.locator(".workflow-head button").first().click();
  await page.keyboard.press("Control+k");
  await page.locator("[data-command=workflows]").dispatchEvent("click");
  await app.idle();
  if (await page.locator(".workflow-head").count()) await back();
  await page.getByTestId("workflows-search").fill("");
  for (const standing of ["archived", ""]) {
    await page.getByTestId("workflows-any-standing").selectOption(standing, { force: true });
    const own = page.getByTestId("workflow").filter({ hasNotText: "Starter" });
    while (await own.count()) {
      await own.first().click();
      await page.getByTestId("workflow-delete").dblclick();
      await page.getByTestId("workflows-search").waitFor();
    }
  }
}

test("soak", async ({ app, page, context, site }) => {
  test.setTimeout(1_800_000);
  await context.route(
    (url) => !url.href.includes(new URL(site.url).origin),
    (route) => route.abort(),
  );
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      if (made.instance.exports.memory) Object.assign(window, { heap: made.instance.exports.memory });
      return made;
    };
  });
  const faults: string[] = [];
  page.setDefaultTimeout(20_000);
  page.on("dialog", (dialog) => dialog.accept());
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => message.text().includes("panicked") && faults.push(message.text()));
  const [random, browser] = [seeded(Number(process.env.SEED ?? 1)), await context.newCDPSession(page)];
  await browser.send("Performance.enable");

  for (let done = 1; done <= 10_000; done++) {
    await act(app, random);
    if (faults.length > 0) throw new Error(`at command ${done}: ${faults.join("\n")}`);
    // The last 6,000 are in one page, so that a leak has time to show.
    if (done % 400 === 0 && done <= 4_000) await app.reload();
    // Boards are kept small and memory is read on an empty one, so that only a leak can raise it.
    const isTooLarge = done % 20 === 0 && Number(await app.canvas.getAttribute("data-cards")) > 60;
    if (isTooLarge || done % 1_000 === 0) await startAfresh(app);
    if (done % 1_000 !== 0) continue;
    await deleteWorkflows(app);
    await startAfresh(app);
    await browser.send("HeapProfiler.collectGarbage");
    const [script, nodes, listeners] = await Promise.all(
      ["JSHeapUsedSize", "Nodes", "JSEventListeners"].map((name) => metric(browser, name)),
    );
    const wasm = await page.evaluate(() => Reflect.get(window, "heap").buffer.byteLength);
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    console.log(
      `${done}: wasm ${megabytes(wasm)} MB, script ${megabytes(script)} MB, ${nodes} nodes, ${listeners} listeners`,
    );
  }

  await app.reload();
  const { boards } = JSON.parse(String(await app.download(() => app.command("backup"))));
  type Stored = { kind: string; id: string; data: { from: string; to: string } | null };
  for (const { records } of boards as { records: Stored[] }[]) {
    const live = records.filter(({ data }) => data);
    const nodes = new Set(live.filter(({ kind }) => kind === "card" || kind === "group").map(({ id }) => id));
    const ends = live.flatMap(({ kind, data }) => (kind === "link" && data ? [data.from, data.to] : []));
    expect(ends.filter((end) => !nodes.has(end))).toEqual([]);
  }
  console.log(`${boards.length} boards, all valid`);
});
