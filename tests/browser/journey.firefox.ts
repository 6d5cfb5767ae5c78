// The main journey, saving and offline use, in a second browser.
import { App, board, box, centre, expect, IDEAS, REWORDINGS, test, visit } from "./support/app.ts";
import { CHAT } from "./support/data.ts";
import { serveSite } from "./support/servers.ts";

test("cards are written, moved, linked and developed, and are there after a reload", async ({ app, page }) => {
  await app.write(...IDEAS);
  const [before, from] = [await box(app.card(IDEAS[0])), await centre(app.card(IDEAS[0]))];
  await app.drag(from, { x: from.x - 300, y: from.y });
  await expect.poll(async () => (await box(app.card(IDEAS[0]))).x).toBeLessThan(before.x - 250);
  await page.keyboard.press("l");
  await app.card(IDEAS[1]).click();
  await app.expectCounts(3, 1);

  await app.write(...REWORDINGS);
  await app.expectOxygen(40);
  await app.press("op-develop");
  await expect(app.proposals.first()).toBeVisible();
  await app.press("accept-all");
  await app.idle();
  const cards = await app.canvas.getAttribute("data-cards");
  expect(Number(cards)).toBeGreaterThan(5);
  await app.reload();
  await expect(app.canvas).toHaveAttribute("data-cards", cards ?? "");
  expect(await app.export("export-canvas")).toContain(IDEAS[0]);
});

test("a model's reply streams in", async ({ app, model }) => {
  await app.write(IDEAS[0]);
  const call = await app.call(model, "op-develop");
  call.say('{"cards":[{"id":"n1","text":"Sublet the café floor"},');
  await expect(app.proposals).toContainText("Sublet the café floor");
  call.answer("]}");
  await app.press("accept-all");
  await app.expectCounts(2, 0);
});

test("two tabs see each other's work, and half-typed text is saved", async ({ app, page, context }) => {
  await app.write("Shared");
  const other = await visit(context, page.url());
  await other.page.keyboard.press("n");
  await other.page.keyboard.type("Half typed");
  await other.idle();
  await other.page.close();
  await expect(app.cards).toHaveText(["Shared", "Half typed"]);
  await app.reload();
  await app.expectCounts(2, 0);
});

test("a conversation is mapped while recording, and the recording has pictures", async ({ app, page }) => {
  await app.record();
  await app.importText("chat.txt", CHAT);
  await app.press("map-capture");
  await app.press("accept-all");
  await app.reload();
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-picture").first()).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});

test("after one visit it works with its host gone", async ({ page }) => {
  const [host, app] = [await serveSite(), new App(page)];
  await page.goto(host.url);
  await app.idle();
  await app.write("Kept");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  host.close();

  await app.reload();
  await expect(app.cards).toHaveText(["Kept"]);
  await app.open(board([...IDEAS, ...REWORDINGS]));
  await app.expectOxygen(40);
});
