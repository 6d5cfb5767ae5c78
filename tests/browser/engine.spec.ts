import { expect, IDEAS, REWORDINGS, test } from "./support/app.ts";
import { serve } from "./support/servers.ts";

const CARD = '{"cards":[{"id":"n1","text":"Déjà vu 🙂","tags":[],"friction":false}';

test("proposals stream in one by one", async ({ app, model }) => {
  await app.write(...IDEAS);
  const call = await app.call(model, "op-develop");
  expect([call.request.url, call.request.headers.authorization]).toEqual([
    "/v1/chat/completions",
    "Bearer sk-test-key",
  ]);
  call.say(CARD);
  await expect(app.proposals).toHaveText(["Déjà vu 🙂"]);
  call.say('],"links":[{"from":"c1","to":"n1","type":"opposes","mechanism":"heard before"}]}');
  call.end();
  await expect(app.proposals).toHaveCount(2);
  await app.press("accept-all");
  await app.expectCounts(4, 1);
});

test("stopping a call closes its connection and keeps what arrived", async ({ app, model }) => {
  await app.write(...IDEAS);
  const call = await app.call(model, "op-develop");
  call.say(CARD);
  await expect(app.proposals).toHaveCount(1);
  await app.press("op-cancel");
  await expect.poll(() => call.isClosed).toBe(true);
  await expect(app.proposals).toHaveCount(1);
  await expect(app.alert).toHaveCount(0);
});

test("a fault names its cause and leaves the board as it was", async ({ app, model }) => {
  await app.write(...IDEAS);
  (await app.call(model, "op-develop")).response.writeHead(401).end('{"error":{"message":"no"}}');
  await expect(app.alert).toContainText("refused the API key");

  const chatty = await app.call(model, "op-develop");
  chatty.say("What a lovely board!");
  chatty.end();
  await expect(app.alert).toContainText("no card or link that can be used");
  await app.alert.getByText("Details").click();
  await expect(app.alert.getByText("What a lovely board!")).toBeVisible();

  (await app.call(model, "op-develop")).response.writeHead(200, { "content-type": "text/html" }).end("<h1>Hi</h1>");
  await expect(app.alert).toContainText("not with a model’s reply");
  await app.expectCounts(3, 0);
  await expect(app.proposals).toHaveCount(0);
});

test("a dead server is named", async ({ app }) => {
  const dead = await serve((request) => request.socket.destroy());
  await app.useServer(`${dead.url}/v1`);
  await app.write(IDEAS[0]);
  await app.press("op-develop");
  await expect(app.alert).toContainText(`Could not reach ${dead.url}`);
  dead.close();
});

test("the server is remembered, and the key is stored nowhere", async ({ app, page, model, context }) => {
  await app.write(IDEAS[0]);
  await app.reload();
  expect(JSON.stringify(await context.storageState({ indexedDB: true }))).not.toContain("sk-test-key");
  await app.press("settings");
  await expect(page.getByTestId("base-url")).toHaveValue(model.url);
});

test("options, a rewritten template and the preview all show in what is sent", async ({ app, page, model }) => {
  await app.write(...IDEAS);
  await app.press("settings");
  await page.getByText("Thinking, token budget and prompts").click();
  await app.press("templates");
  await page.getByTestId("template-text").fill("Give {cuont} ideas.");
  await expect(app.alert).toContainText("no variable {cuont}");
  await page.getByTestId("template-text").fill("Give {count} ideas.");
  await app.press("templates-done");
  await app.press("op-options");
  await page.getByTestId("instruction").fill("only risks");
  await page.getByTestId("count").selectOption("7");
  await app.press("preview-prompts");
  await app.press("op-develop");
  const shown = await page.getByRole("dialog").locator("pre").last().textContent();
  expect(model.calls).toEqual([]);
  const call = await app.call(model, "prompt-send");
  expect(call.prompt).toBe(shown);
  expect(call.prompt).toMatch(/Give 7 ideas\.\s.*only risks/s);
});

test("a proposal that restates shows its twin and is left out of Accept all", async ({ app, page, model }) => {
  await app.write(...IDEAS);
  (await app.call(model, "op-develop")).answer(
    JSON.stringify({ cards: [{ text: REWORDINGS[0] }, { text: "Sublet a floor" }] }),
  );
  await expect(page.getByTestId("twin")).toHaveAttribute("title", IDEAS[0]);
  await app.press("accept-all");
  await app.expectCounts(4, 0);
  await expect(app.proposals).toHaveCount(1);
});

test("a synthesis is edited, archives its cards, is copied as rich text and gives them back", async ({
  app,
  page,
  model,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await app.write(...IDEAS);
  (await app.call(model, "op-synthesise")).answer("A draft.");
  await page.getByRole("button", { name: "Rename or edit" }).click();
  await page.getByTestId("synthesis-text").fill("It is **settled** [c1].");
  await page.getByTestId("archive-on-accept").check();
  await app.press("accept-synthesis");
  await app.expectCounts(1, 0);
  await page.getByRole("button", { name: "Copy as rich text" }).click();
  const html = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType("text/html")).text(),
  );
  expect(html).toMatch(/<strong>settled<\/strong>.*<li>\w+/s);
  await app.reload();
  await app.press("panel");
  await app.press("syntheses");
  await app.press("restore-sources");
  await app.expectCounts(3, 0);
});
