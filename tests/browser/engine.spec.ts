import { expect, IDEAS, test } from "./support/app.ts";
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
