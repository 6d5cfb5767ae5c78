// Each preset is pointed at a server of the test's own, which speaks its documented dialect.
import { expect, IDEAS, test } from "./support/app.ts";
import { serve, serveModel } from "./support/servers.ts";

const REPLY = '{"cards":[{"id":"n1","text":"Déjà vu 🙂"}],"links":[]}';
const data = (event: object) => `data: ${JSON.stringify(event)}\r\n\r\n`;

const DIALECTS = {
  openai: {
    header: "authorization",
    pages: [{ data: [{ id: "large" }, { id: "small" }] }],
    frames: (content: string) =>
      `${data({ choices: [{ delta: { content }, finish_reason: "stop" }] })}${data({ choices: [], usage: { prompt_tokens: 120, completion_tokens: 30 } })}data: [DONE]\n\n`,
  },
  anthropic: {
    header: "x-api-key",
    pages: [{ data: [{ id: "large" }], has_more: true, last_id: "large" }, { data: [{ id: "small" }] }],
    frames: (text: string) =>
      [
        { type: "message_start", message: { usage: { input_tokens: 120 } } },
        { type: "content_block_delta", delta: { type: "text_delta", text } },
        { type: "message_delta", delta: { stop_reason: "end_turn" }, usage: { output_tokens: 30 } },
        { type: "message_stop" },
      ]
        .map((event) => `event: ${event.type}\n${data(event)}`)
        .join(""),
  },
  gemini: {
    header: "x-goog-api-key",
    pages: ["large", "small"].map((name, page) => ({
      models: [{ name: `models/${name}`, supportedGenerationMethods: ["generateContent"] }],
      nextPageToken: page ? undefined : "next",
    })),
    frames: (text: string) =>
      data({
        candidates: [{ content: { parts: [{ text }] }, finishReason: "STOP" }],
        usageMetadata: { promptTokenCount: 120, candidatesTokenCount: 30 },
      }),
  },
  ollama: {
    header: "authorization",
    pages: [{ models: [{ name: "large" }, { name: "small" }] }],
    frames: (content: string) =>
      `${JSON.stringify({ message: { content } })}\n${JSON.stringify({ done: true, prompt_eval_count: 120, eval_count: 30 })}\n`,
  },
};

for (const [provider, { header, pages, frames }] of Object.entries(DIALECTS)) {
  test(`${provider}: from the settings to a first proposal`, async ({ app, page }) => {
    const model = await serveModel();
    const next = async (count: number) => {
      await expect.poll(() => model.calls.length).toBeGreaterThan(count);
      return model.calls[count];
    };
    await app.write(IDEAS[0]);
    await app.fillServer(model.url, "sk-test-key", "", provider);
    expect(model.calls).toEqual([]);
    await app.press("test-connection");
    for (const [count, listed] of pages.entries()) (await next(count)).response.end(JSON.stringify(listed, null, 2));
    await page.getByTestId("models").selectOption("small");
    (await next(pages.length)).write(frames("Hi"));
    await expect(page.getByTestId("connection")).toContainText("It works");
    await app.press("settings-done");

    const busy = await app.call(model, "op-develop");
    const again = await app.callBy(model, async () => {
      busy.response.writeHead(429, { "retry-after": "2" }).end();
      await expect(page.getByRole("status")).toContainText("Trying again in 2 s");
    });
    expect(again.request.headers[header]).toContain("sk-test-key");
    expect(again.request.url + again.body).toContain("small");
    again.write(frames(REPLY));
    again.response.end();
    await expect(app.proposals).toHaveText(["Déjà vu 🙂"]);
    await expect(page.getByText("Tokens: 120 in, 30 out")).toBeVisible();
    model.close();
  });

  test(`${provider}: a server that bars this page is told from one that is down`, async ({ app, page }) => {
    const server = await serve((_, response) => response.writeHead(403).end());
    await app.fillServer(server.url, "sk-test-key", "small", provider);
    await app.press("test-connection");
    await expect(app.alert).toContainText(`OLLAMA_ORIGINS=${new URL(page.url()).origin}`);
    server.close();
    await app.press("test-connection");
    await expect(app.alert).toContainText(`Could not reach ${server.url}`);
  });
}

test("a silent model is waited for, and stopping it keeps what arrived", async ({ app, page, model }) => {
  await page.clock.install();
  await app.write(IDEAS[0]);
  (await app.call(model, "op-develop")).say(REPLY.slice(0, -12));
  await expect(app.proposals).toHaveCount(1);
  await page.clock.fastForward("03:01");
  await expect(page.getByText("has said nothing for three minutes")).toBeVisible();
  await app.press("op-cancel");
  await expect(app.proposals).toHaveCount(1);
});

test("a redirection takes neither the key nor the cards elsewhere", async ({ app, model }) => {
  const elsewhere = await serveModel();
  await app.write(IDEAS[0]);
  (await app.call(model, "op-develop")).response.writeHead(307, { location: elsewhere.url }).end();
  await expect(app.alert).toContainText("Enter the final address");
  expect(elsewhere.calls).toEqual([]);
  elsewhere.close();
});

test("a remembered key survives a reload, and is in no log, address, export or stored text", async ({ app, page }) => {
  const [key, model, seen] = ["sk-a-long-and-secret-key", await serveModel(), [] as string[]];
  page.on("request", (request) => seen.push(request.url(), request.postData() ?? ""));
  page.on("console", (message) => seen.push(message.text()));
  await app.write(IDEAS[0]);
  await app.fillServer(model.url, key, "small", "gemini");
  await page.getByTestId("remember-key").check();
  await app.press("settings-done");
  const secrets = () =>
    page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const all = await done(
        (await done(indexedDB.open("kairos"))).transaction("records").objectStore("records").getAll(),
      );
      const text = (part: unknown) => (part instanceof ArrayBuffer ? new TextDecoder().decode(part) : String(part));
      const locks = all.flat().filter((part) => part instanceof CryptoKey);
      return {
        text: all.flat().map(text).join() + JSON.stringify(localStorage),
        extractable: locks.map((lock) => lock.extractable),
      };
    });
  await expect.poll(async () => (await secrets()).extractable).toEqual([false]);
  await app.reload();

  const call = await app.call(model, "op-develop");
  expect(call.request.headers["x-goog-api-key"]).toBe(key);
  call.response.writeHead(400).end(JSON.stringify({ error: { message: `API key not valid: ${key}` } }));
  await expect(app.alert).toContainText("refused the API key");
  await app.press("panel");
  await app.press("prompts");
  await app.press("logged-call");
  await expect(page.getByTestId("logged-call")).toContainText("API key not valid");
  await app.idle();
  seen.push(await page.content(), page.url(), await app.export("export-kairos"), (await secrets()).text);
  expect(seen.join()).not.toContain(key);

  await app.press("settings");
  await page.getByTestId("remember-key").uncheck();
  await expect.poll(async () => (await secrets()).extractable).toEqual([]);
  model.close();
});

test("any chat site: the prompt goes by the clipboard, and the pasted reply is proposed", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await app.write(IDEAS[0]);
  await app.chooseEngine("relay");
  await app.press("settings-done");
  await app.press("op-develop");
  await app.press("copy-prompt");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(IDEAS[0]);
  const sites = await page
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => (link as HTMLAnchorElement).search));
  expect(sites).toEqual(["", "", "", "", ""]);
  await page.getByTestId("relay-reply").fill(`Sure!\n\`\`\`json\n${REPLY}\n\`\`\``);
  await app.press("relay-use");
  await expect(app.proposals).toHaveText(["Déjà vu 🙂"]);
});

test("on this device: nothing is fetched before it is chosen, and a missing pack is named", async ({
  app,
  page,
  context,
}) => {
  const fetched: string[] = [];
  await context.route("**/models/**", (route) => {
    fetched.push(route.request().url());
    return route.fulfill({ status: 404 });
  });
  await app.reload();
  await app.write(IDEAS[0]);
  expect(fetched).toEqual([]);
  await app.chooseEngine("device");
  await expect(app.alert).toContainText("./dev models");
  await app.press("settings-done");
  await app.press("op-develop");
  await expect(page.getByTestId("notice-action")).toHaveText("Settings");
});

test.describe("with no service worker, which would hand out the script as it is", () => {
  test.use({ serviceWorkers: "block" });
  test("on this device: a browser that cannot run a model is told so before any download", async ({ app, context }) => {
    await context.route("**/device.js*", async (route) => {
      const lacking = "WebAssembly.Memory = function () { throw new TypeError(); };";
      const response = await route.fetch();
      return route.fulfill({ response, body: lacking + (await response.text()) });
    });
    await app.chooseEngine("device");
    await expect(app.page.getByText("This browser cannot run a model")).toBeVisible();
  });
});
