// A real model, in the two dialects that its server speaks and inside the page.
import { createReadStream, statSync } from "node:fs";
import { type App, board, expect, IDEAS, test } from "./support/app.ts";
import { CHAT } from "./support/data.ts";
import { serve } from "./support/servers.ts";

const URL = `${process.env.KAIROS_LIVE_URL?.replace(/(\/v1)?\/*$/, "")}/v1`;
const { KAIROS_LIVE_KEY: KEY = "", KAIROS_LIVE_MODEL: MODEL = "", KAIROS_LIVE_GGUF: GGUF = "" } = process.env;
const SLOW = { timeout: 500_000 };
const WORDS = /\w+\W+\w+\W+\w+/;

async function connect(app: App, provider: string): Promise<void> {
  await app.open(board(IDEAS, [[0, 1]]));
  await app.fillServer(URL, KEY, MODEL, provider);
  await app.press("test-connection");
  await expect(app.page.getByTestId("connection")).toContainText("It works", SLOW);
  await app.press("settings-done");
}

async function finish(app: App): Promise<void> {
  await expect(app.page.getByTestId("op-cancel")).toBeVisible();
  await expect(app.page.getByTestId("op-cancel")).toHaveCount(0, SLOW);
  await app.idle();
}

/** A small model often copies the board, so only what does not restate is expected on it. */
async function develop(app: App): Promise<void> {
  await app.press("op-options");
  await app.page.getByTestId("count").selectOption("2");
  await app.press("op-develop");
  await finish(app);
  await expect(app.alert).toHaveCount(0);
  await expect(app.page.getByRole("group", { name: "Proposed card" })).toHaveCount(2);
  const fresh = 2 - (await app.page.getByTestId("twin").count());
  await app.press("accept-all");
  await app.reload();
  const { cards, prompts } = JSON.parse(await app.export("export-kairos"));
  expect(cards.filter((card: { origin: string }) => card.origin === "model")).toHaveLength(fresh);
  expect(prompts.at(-1).tokens.output).toBeGreaterThan(10);
}

test("a pasted conversation becomes a linked board", async ({ app, page }) => {
  await app.useServer(URL, KEY, MODEL, "llamacpp");
  await app.run("paste a conversation");
  await page.getByTestId("capture-input").fill(CHAT);
  await app.press("capture-add");
  await app.press("map-capture");
  await finish(app);
  await expect(app.alert).toHaveCount(0);
  await app.press("accept-all");
  const { cards, links } = JSON.parse(await app.export("export-kairos"));
  expect(Math.min(cards.length, links.length + 1)).toBeGreaterThan(2);
  expect(cards.every((card: { source?: object }) => card.source)).toBe(true);
});

for (const [request, fewest, most] of [
  ["Je veux une narration courte sur un sujet satirique.", 1, 3],
  ["Write a 300-word satirical story about offices for our staff newsletter, by Friday, with no real names.", 0, 0],
] as const) {
  test(`a brief asks ${fewest} to ${most} questions, and invents no constraint`, async ({ app, page }) => {
    const state = async () => JSON.parse((await page.getByTestId("brief-json").textContent()) ?? "");
    await app.useServer(URL, KEY, MODEL, "llamacpp");
    await app.press("brief-start");
    await page.getByTestId("brief-input").fill(request);
    await app.press("brief-send");
    const [answer, objective] = [page.getByTestId("brief-answer").first(), page.getByTestId("brief-objective")];
    await expect(answer.or(objective).or(app.alert)).toBeVisible(SLOW);
    await expect(app.alert).toHaveCount(0);
    const asked = (await state()).core.questions_ouvertes.length;
    expect([asked >= fewest, asked <= most]).toEqual([true, true]);
    if (asked > 0) await app.press("brief-send");
    await expect(objective.or(app.alert)).toBeVisible(SLOW);
    await expect(app.alert).toHaveCount(0);
    expect((await state()).brief.contraintes.filter((words: string) => !request.includes(words))).toEqual([]);
    await app.press("brief-accept");
    await expect(page.locator(".card.is-priority")).toHaveCount(1);
  });
}

test("proposals are accepted, survive a reload and are exported", async ({ app }) => {
  await connect(app, "llamacpp");
  await develop(app);
});

test("Link is answered in the form that was asked for", async ({ app }) => {
  await connect(app, "custom");
  await app.press("op-link");
  await finish(app);
  await expect(app.alert).toHaveCount(0);
});

for (const provider of ["custom", "anthropic"]) {
  test(`${provider}: a synthesis and a chat reply stream in, and are kept`, async ({ app, page }) => {
    await connect(app, provider);
    await app.press("op-synthesise");
    await expect(app.proposals.locator(".prose")).toContainText(WORDS, SLOW);
    // A small model may repeat itself for thousands of tokens. A user would stop it, and keep what has come.
    const stop = page.getByTestId("op-cancel");
    await stop.waitFor({ state: "detached", timeout: 20_000 }).catch(() => stop.click());
    await app.press("accept-all");
    await expect(page.getByTestId("synthesis")).toBeVisible(SLOW);
    await app.press("chat");
    await page.getByTestId("chat-input").fill("What is the main risk here?");
    await app.press("chat-send");
    await expect(page.getByTestId("message").nth(1).locator(".prose")).toContainText(WORDS, SLOW);
  });
}

test.describe("on this device", () => {
  test.skip(!GGUF, "KAIROS_LIVE_GGUF names no file");

  test("a file from the disk proposes cards, with no request to another origin", async ({
    app,
    page,
    context,
    site,
  }) => {
    const requested: string[] = [];
    context.on("request", (request) => requested.push(request.url()));
    await app.open(board(IDEAS.slice(0, 2)));
    await app.chooseEngine("device");
    await page
      .getByTestId("model-file")
      .setInputFiles({ name: "a.gguf", mimeType: "text/plain", buffer: Buffer.from("text") });
    await expect(app.alert).toContainText("not a GGUF");
    await page.getByTestId("model-file").setInputFiles(GGUF);
    await expect(page.getByTestId("kept-model")).toBeVisible(SLOW);
    await app.press("settings-done");
    await develop(app);
    expect(requested.filter((url) => !url.includes(new globalThis.URL(site.url).origin))).toEqual([]);
  });

  test("a downloaded model shows its progress, and works once its hub is gone", async ({ app, page }) => {
    const hub = await serve((_, response) => {
      response.writeHead(200, { "access-control-allow-origin": "*", "content-length": statSync(GGUF).size });
      createReadStream(GGUF).pipe(response);
    });
    await app.chooseEngine("device");
    await page.getByTestId("model-address").fill(`${hub.url}/small.gguf`);
    await app.press("download-model");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(page.getByTestId("kept-model")).toContainText("small.gguf", SLOW);
    hub.close();
    await app.reload();
    await app.press("open-chat");
    await page.getByTestId("chat-input").fill("Name three fruits.");
    await app.press("chat-send");
    await expect(page.getByTestId("message").nth(1).locator(".prose")).toContainText(/\w+/, SLOW);
    await app.press("settings");
    await page.getByTestId("kept-model").getByRole("button").click();
    await expect(page.getByTestId("kept-model")).toHaveCount(0);
  });
});
