// `./dev bench-browser`: what the page costs on large boards. It prints figures, and holds them to no target.
import { open, readFile, rm, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { type App, board, centre, expect, test } from "./support/app.ts";
import { CHAT, chatGpt, FLATTERING } from "./support/data.ts";
import { DECISION } from "./support/decision.ts";
import { metric } from "./support/metrics.ts";

async function openLarge(app: App, cards: number): Promise<void> {
  const texts = Array.from({ length: cards }, (_, at) => `Plot ${at} lies fallow in year ${at % 97}`);
  const arrows = texts.map((_, at): [number, number] => [Math.floor(at / 3), at]).slice(1);
  await app.open(board(texts, arrows, Math.ceil(Math.sqrt(cards))));
}

/** Runs in the page. */
function stampFrames(): number[] {
  const stamps: number[] = [];
  const tick = () => stamps.push(performance.now()) && requestAnimationFrame(tick);
  tick();
  return stamps;
}

/** The longest gap between two frames while `work` runs, and how long it ran. */
async function watchFrames(page: Page, work: () => Promise<void>): Promise<string> {
  const frames = await page.evaluateHandle(stampFrames);
  await work();
  const stamps = await frames.jsonValue();
  const longest = Math.max(...stamps.slice(1).map((stamp, at) => stamp - stamps[at]));
  return `${Math.round(stamps[stamps.length - 1] - stamps[0])} ms, longest frame ${Math.round(longest)} ms`;
}

for (const cards of [100, 100_000]) {
  test(`typing among ${cards} cards`, async ({ app, page, context }) => {
    await openLarge(app, cards);
    await page.keyboard.press("n");
    await page.waitForTimeout(2_000);
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = () => metric(browser, "TaskDuration");
    const [before, text] = [await busy(), "Clover feeds the soil. ".repeat(5)];
    await page.keyboard.type(text, { delay: 60 });
    console.log(
      `${cards} cards: ${((((await busy()) - before) * 1000) / text.length).toFixed(1)} ms of the page's thread a keystroke`,
    );
    await expect(page.locator("textarea")).toHaveValue(text);
  });
}

for (const cards of [2_000, 20_000, 100_000]) {
  test(`auto-layout of ${cards} cards`, async ({ app, page }) => {
    await openLarge(app, cards);
    const figures = await watchFrames(page, async () => {
      await page.keyboard.press("Shift+A");
      await page.locator("[data-testid=undo]:enabled").waitFor();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    });
    console.log(`${cards} cards laid out in ${figures}`);
    await expect(app.alert).toHaveCount(0);
  });
}

test("dragging among 10000 cards while recording", async ({ app, page }) => {
  await openLarge(app, 10_000);
  await app.record();
  await page.keyboard.press("0");
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(2_000);
  const grip = await centre(page.locator(".card.is-selected"));
  const frames = await page.evaluateHandle(stampFrames);
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await frames.evaluate((stamps) => stamps.splice(0));
  const start = performance.now();
  for (let step = 1; step <= 120; step++) {
    void page.mouse.move(grip.x + 2 * step, grip.y + step);
    await new Promise((done) => setTimeout(done, start + (step * 1000) / 60 - performance.now()));
  }
  const stamps = await frames.jsonValue();
  await page.mouse.up();
  console.log(
    `drag while recording: ${((1000 * (stamps.length - 1)) / (stamps[stamps.length - 1] - stamps[0])).toFixed(1)} fps`,
  );
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-steps")).toContainText("Move");
});

test("naming a recording of 1000 events", async ({ app, page }) => {
  await app.record();
  for (let card = 0; card < 40; card++) await app.write(`Plot ${card} lies fallow in May`);
  const start = performance.now();
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-name")).toHaveValue(/Plot/);
  const spent = Math.round(performance.now() - start);
  console.log(`${await page.getByText("recorded events").textContent()} named in ${spent} ms`);
});

test("reading on the device", async ({ app, page }) => {
  const notes = await readFile(new URL("../fixtures/notes/notes-en-work.txt", import.meta.url), "utf8");
  const texts = [...notes.matchAll(/^[-+0] . . (.*)$/gm)].map(([, text]) => text);
  await app.command("read-on-device");
  await app.idle();
  const whole = await watchFrames(page, () => app.open(board([...DECISION, ...texts.slice(0, 25)], [], 8)));
  console.log(`50 cards read in ${whole}`);
  const frames = await page.evaluateHandle(stampFrames);
  const [times, rates]: number[][] = [[], []];
  for (const text of texts.slice(25, 34)) {
    await page.keyboard.press("n");
    await page.keyboard.insertText(text);
    await frames.evaluate((stamps) => stamps.splice(0));
    await page.keyboard.press("Enter");
    const isRead = () => document.querySelector("[data-testid=canvas][data-busy=false]");
    await page.waitForFunction(isRead);
    const stamps = await frames.jsonValue();
    times.push(Math.round(stamps[stamps.length - 1] - stamps[0]));
    rates.push(Math.round((1000 * (stamps.length - 1)) / times[times.length - 1]));
  }
  console.log(`a new card is read in ${times.join(", ")} ms, at ${rates.join(", ")} fps`);
  await app.press("op-review");
  await expect(page.getByTestId("readers")).toContainText("read 59 of 59");
});

/** Of all the browser's processes, in MB. Linux only. */
async function memory(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const reports = await Promise.all(
    processInfo.map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")),
  );
  return reports.reduce((sum, report) => sum + Number(report.match(/VmRSS:\s+(\d+)/)?.[1] ?? 0) / 1024, 0);
}

for (const megabytes of [50, 500]) {
  test(`listing a ChatGPT export of ${megabytes} MB`, async ({ app, page, browser }, info) => {
    const [path, talk] = [info.outputPath("conversations.json"), chatGpt("TITLE", Array(60).fill(CHAT.slice(0, 900)))];
    const [file, json] = [await open(path, "w"), JSON.stringify(talk)];
    const count = Math.ceil((megabytes * 1e6) / json.length);
    for (let at = 0; at < count; at++) await file.write((at ? "," : "[") + json.replace("TITLE", `Talk ${at}`));
    await file.write("]");
    await file.close();
    await page.waitForTimeout(3_000);
    const before = await memory(browser);
    let most = before;
    const sampling = setInterval(async () => {
      most = Math.max(most, await memory(browser));
    }, 250);
    const figures = await watchFrames(page, async () => {
      await page.getByTestId("import-file").setInputFiles(path);
      await page.getByText(`has ${count} conversations`).waitFor({ timeout: 200_000 });
    });
    clearInterval(sampling);
    console.log(
      `${count} conversations in ${megabytes} MB listed in ${figures}, ${Math.round(most - before)} MB added`,
    );
    await page.getByTestId("conversation").nth(3).click();
    const picking = await watchFrames(page, async () => {
      await app.press("import-confirm");
      await page.getByTestId("map-capture").waitFor({ timeout: 200_000 });
    });
    console.log(`one of them imported in ${picking}`);
    await page.getByTestId("import-file").setInputFiles(path);
    await page.locator(".notice progress:not([hidden])").waitFor();
    await app.press("cancel-import");
    await app.idle();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await rm(path);
  });
}

for (const letters of [100_000, 1_000_000]) {
  test(`a chat reply of ${letters} characters`, async ({ app, page, context, model }) => {
    const event = `data: ${JSON.stringify({ choices: [{ delta: { content: "word ".repeat(4) } }] })}\n\n`;
    await app.press("open-chat");
    const call = await app.chat(model, "Go on");
    const browser = await context.newCDPSession(page);
    await browser.send("Performance.enable", { timeDomain: "threadTicks" });
    const before = await metric(browser, "TaskDuration");
    call.response.writeHead(200, { "content-type": "text/event-stream" });
    for (let sent = 0; sent < letters; sent += 2_000) {
      call.response.write(event.repeat(100));
      await new Promise((done) => setTimeout(done, 20));
    }
    call.end();
    await expect(page.getByTestId("op-cancel")).toBeHidden();
    await app.idle();
    const seconds = (await metric(browser, "TaskDuration")) - before;
    console.log(`A reply of ${letters} characters: ${seconds.toFixed(2)} s of the page's thread`);
  });
}

/** Seconds of the page's thread while `work` runs. */
async function threadTime(page: Page, work: () => Promise<unknown>): Promise<string> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await metric(browser, "TaskDuration");
  await work();
  await page.waitForTimeout(2_000);
  return `${((await metric(browser, "TaskDuration")) - before).toFixed(2)} s of the page's thread`;
}

for (const count of [100, 1_000]) {
  test(`scaling: a library of ${count} boards`, async ({ app, page }) => {
    const stored = (at: number) => ({
      summary: { id: `b${at}`, title: "Notes", cards: 1, edited: at + 1 },
      records: [{ version: 1, kind: "card", id: "a", revision: 1, data: { id: "a", text: "Notes", size: [260, 64] } }],
    });
    const boards = Array.from({ length: count }, (_, at) => stored(at));
    await app.importText("backup.json", JSON.stringify({ format: "kairos-backup", version: 1, boards }));
    await page.getByTestId("board").first().waitFor();
    await app.reload();
    console.log(`${count} boards listed in ${await threadTime(page, () => app.command("library"))}`);
  });
}

for (const count of [1_000, 10_000]) {
  test(`scaling: nudging ${count} cards at one place`, async ({ app, page }) => {
    const heap = board(Array.from({ length: count }, (_, at) => `Plot ${at}`));
    await app.open({ nodes: heap.nodes.map((node) => ({ ...node, x: 0, y: 0 })), edges: [] });
    await app.command("select-all");
    console.log(`${count} cards nudged in ${await threadTime(page, () => page.keyboard.press("Shift+ArrowRight"))}`);
  });
}

for (const times of [6, 60]) {
  test(`scaling: the audit of ${36 * times} messages`, async ({ app, page }) => {
    const start = performance.now();
    await app.importText("chat.txt", FLATTERING.repeat(times));
    await page.getByTestId("audit-finding").first().waitFor();
    const first = Math.round(performance.now() - start);
    await page.locator("[data-testid=audit-verdict][aria-busy=false]").waitFor();
    console.log(
      `${36 * times} messages: first findings in ${first} ms, all in ${Math.round(performance.now() - start)} ms`,
    );
  });
}

for (const count of [20, 200]) {
  test(`scaling: the device's audit of ${count} messages`, async ({ app, page }) => {
    const chats = ["calibrate", "report"].map(
      (name) => new URL(`../fixtures/talk/chats-${name}.jsonl`, import.meta.url),
    );
    const lines = (await Promise.all(chats.map((file) => readFile(file, "utf8")))).join("").trim().split("\n");
    // No two are alike, since the judge is never asked the same thing twice.
    const messages = lines.flatMap((line) => JSON.parse(line).messages).slice(0, count);
    await app.command("read-on-device");
    await app.idle();
    const figures = await watchFrames(page, async () => {
      await app.importText("chat.json", JSON.stringify(messages));
      await page.getByTestId("audit").getByText("Read on this device").waitFor({ timeout: 200_000 });
    });
    console.log(`${count} messages read on the device in ${figures}`);
  });
}

/** Drags across the window for two seconds. */
async function panRate(page: Page): Promise<string> {
  const frames = await page.evaluateHandle(stampFrames);
  await page.mouse.move(300, 330);
  await page.mouse.down({ button: "middle" });
  await frames.evaluate((stamps) => stamps.splice(0));
  const start = performance.now();
  for (let step = 1; step <= 120; step++) {
    void page.mouse.move(300 + 5 * step, 330 + step);
    await new Promise((done) => setTimeout(done, start + (step * 1000) / 60 - performance.now()));
  }
  const stamps = await frames.jsonValue();
  await page.mouse.up({ button: "middle" });
  return `${((1000 * (stamps.length - 1)) / (stamps[stamps.length - 1] - stamps[0])).toFixed(0)} fps`;
}

test("scaling: a shared page of 10000 cards", async ({ app, page, context }, info) => {
  await openLarge(app, 10_000);
  await app.command("share-page");
  await writeFile(info.outputPath("page.html"), await app.download(() => page.getByTestId("share-save").click()));
  const [shared, start] = [await context.newPage(), performance.now()];
  await shared.goto(pathToFileURL(info.outputPath("page.html")).href);
  await shared.locator("canvas").waitFor();
  console.log(
    `A page of 10000 cards opens in ${Math.round(performance.now() - start)} ms, and pans at ${await panRate(shared)}`,
  );
});

test("scaling: a board of 300 photographs", async ({ app, page }) => {
  await page.getByTestId("import-file").evaluate(async (input: HTMLInputElement) => {
    const [files, canvas] = [new DataTransfer(), new OffscreenCanvas(1_600, 1_200)];
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    for (let at = 0; at < 300; at++) {
      for (let patch = 0; patch < 200; patch++) {
        pen.fillStyle = `hsl(${(at * 37 + patch * 11) % 360} 50% 50%)`;
        pen.fillRect((patch * 397) % 1_600, (patch * 211) % 1_200, 180, 140);
      }
      files.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], `${at}.jpg`));
    }
    Object.assign(input, { files: files.files }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  await app.expectCounts(300, 0);
  for (const view of ["zoom-reset", "fit-all"]) {
    await app.command(view);
    await page.waitForTimeout(3_000);
    console.log(`300 photographs, ${view}: ${await panRate(page)}`);
  }
});
