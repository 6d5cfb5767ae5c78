// A double click acts once, and what goes wrong without an error is still said.
import { board, expect, IDEAS, REWORDINGS, test } from "./support/app.ts";

test("a double click passes no guard, and does not reach what takes the button's place", async ({ app, page }) => {
  for (const text of ["One", "Two"]) {
    await app.write(text);
    await app.command("delete-board");
  }
  await app.command("bin");
  await page.getByTestId("erase").first().dblclick();
  await expect(page.getByTestId("erase").first()).toHaveText(/For good/);
  await page.getByTestId("erase").first().dblclick();
  await app.idle();
  await expect(page.getByTestId("board")).toHaveCount(1);
  await page.keyboard.press("Escape");

  await app.open(board([...IDEAS, ...REWORDINGS]));
  await app.command("duplicates");
  await page.getByTestId("merge-confirm").dblclick();
  await app.expectCounts(4, 0);
  await page.keyboard.press("Escape");
  await page.getByTestId("undo").dblclick();
  await app.expectCounts(5, 0);
});

test("a double click on the brief's Send skips no question, and on Run starts one run", async ({ app, page }) => {
  await app.press("brief-start");
  await page.getByTestId("brief-input").fill("Should we move?");
  await page.getByTestId("brief-send").dblclick({ delay: 150 });
  await app.idle();
  await expect(page.getByTestId("brief-answer").first()).toBeVisible();
  await page.keyboard.press("Escape");

  const steps = [{ id: 1, action: { write: { text: "Once" } } }];
  await app.importText("a.json", JSON.stringify({ format: "kairos-workflow", version: 1, name: "One", steps }));
  await page.getByTestId("workflow-run").dblclick({ delay: 150 });
  await app.idle();
  await app.expectCounts(1, 0);
});

test("a copy that the browser refuses is not called copied", async ({ app, page }) => {
  await app.write(...IDEAS);
  await app.chooseEngine("relay");
  await app.press("settings-done");
  await app.press("op-develop");
  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await app.press("copy-prompt");
  await expect(app.alert).toContainText("would not let Kairos copy");
  await expect(page.getByTestId("copy-prompt")).not.toContainText("Copied");
});

test("a worker that ends with no error is reported, and the next change starts another", async ({ app, page }) => {
  await app.write(IDEAS[0]);
  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await page.keyboard.press("n");
  await app.type(IDEAS[1]);
  await expect(app.alert).toContainText("The analysis stopped");
  await app.write(...REWORDINGS);
  await app.expectOxygen(40);
});

test("a flood of a reply can be stopped, ends at its limit, and is folded", async ({ app, page, model }) => {
  test.setTimeout(120_000);
  const event = `data: ${JSON.stringify({ choices: [{ delta: { content: "word ".repeat(40) } }] })}\n\n`;
  await app.press("open-chat");
  const stopped = await app.chat(model, "Go on");
  stopped.response.writeHead(200, { "content-type": "text/event-stream" }).write(event.repeat(5_000));
  await page.getByTestId("unfold").waitFor();
  await app.press("op-cancel");
  await expect.poll(() => stopped.isClosed).toBe(true);

  const endless = await app.chat(model, "And on");
  endless.response.writeHead(200, { "content-type": "text/event-stream" }).write(event.repeat(20_500));
  await expect(app.alert).toContainText("limit of 4 MB", { timeout: 90_000 });
  await expect(page.getByTestId("unfold")).toHaveCount(2);
});

test("Ctrl+F goes back to a search that is open, so the next keys are not shortcuts", async ({ app, page }) => {
  await app.open(board(IDEAS));
  for (const words of ["lease", "junior", "remote"]) {
    await page.keyboard.press("Control+f");
    await expect(page.getByTestId("find-text")).toBeFocused();
    await page.keyboard.type(words);
    await app.canvas.click({ position: { x: 20, y: 400 } });
  }
  await app.expectCounts(3, 0);
});
