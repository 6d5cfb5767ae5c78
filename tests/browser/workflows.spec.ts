import { readFileSync } from "node:fs";
import { type App, board, centre, expect, IDEAS, test, visit } from "./support/app.ts";
import { database } from "./support/data.ts";

const FILE = readFileSync(new URL("../fixtures/workflow-1.json", import.meta.url), "utf8");

async function acceptProposals(app: App): Promise<void> {
  await expect(app.proposals.first()).toBeVisible();
  await app.press("accept-all");
  await app.idle();
}

test("from a question to a board, to a routine that is replayed on another subject", async ({ app, page }) => {
  await app.press("brief-start");
  await page.getByTestId("brief-input").fill("Should our bakery open on Sundays?");
  await app.press("brief-send");
  await page.getByTestId("brief-answer").nth(1).fill("No new hires");
  await app.press("brief-send");
  await app.press("brief-accept");
  await app.expectCounts(3, 2);
  await expect(page.getByTestId("board-title")).toHaveValue("Should our bakery open on Sundays?");

  await app.record();
  await app.write("Open a second shop");
  await page.keyboard.press("Escape");
  await app.card("Open a second shop").click();
  await page.keyboard.press("p");
  await app.press("op-develop");
  await acceptProposals(app);
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-name")).toHaveValue(/Open_Second_Shop/);
  await expect(page.getByTestId("workflow-quality")).toContainText("3 steps · quality 100%");
  await page.getByTestId("workflow-name").fill("Push a plan");

  await app.press("workflow-edit");
  await app.card("1 · Write a card").click();
  await app.press("make-parameter");
  await expect(page.getByTestId("step-words")).toHaveValue("{Subject}");
  await app.press("builder-test");
  await expect(app.card("Passed")).toHaveCount(3);
  await app.press("builder-done");

  await app.reload();
  await app.command("new-board");
  await app.command("workflows");
  await page.getByTestId("workflow").filter({ hasText: "Push a plan" }).click();
  await page.getByTestId("workflow-value").fill("Sell the delivery van");
  await app.press("workflow-run");
  await acceptProposals(app);
  await expect(page.getByText("“Push a plan” has run")).toBeVisible();
  await expect(app.cards.and(page.locator(".is-priority"))).toContainText("Sell the delivery van");
  await app.expectCounts(4, 3);
  await app.press("undo");
  await app.expectCounts(0, 0);
});

test("a recording survives a reload, and is stored encrypted", async ({ app, page }) => {
  await app.record();
  await app.write("Marmalade");
  await app.reload();
  await expect(page.getByTestId("record-counts")).toContainText("Texts: 1");
  await app.write("Quince");
  await expect(page.getByTestId("record-counts")).toContainText("Texts: 2");

  const stored = async () => (await database(page)).filter(([key]) => key.includes("recording"));
  const parts = async () => new Set((await stored()).map(([key]) => key[4]));
  await expect.poll(parts).toEqual(new Set(["events", "pictures"]));
  expect((await stored()).filter(([, value]) => /Marmalade|data:image/.test(value))).toEqual([]);
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-steps")).toContainText(/Marmalade.*Quince/);
});

test("every picture of a target shows that target", async ({ app, page }) => {
  // Each card has a colour of its own, which its picture must hold.
  const colours = Array.from({ length: 21 }, (_, at) => [20 + 10 * at, 230 - 10 * at, (at * 97) % 256]);
  const canvas = board(
    colours.map((_, at) => `Plot ${at}`),
    [],
    5,
  );
  const hex = (colour: number[]) => `#${Buffer.from(colour).toString("hex")}`;
  await app.open({ ...canvas, nodes: canvas.nodes.map((node, at) => ({ ...node, color: hex(colours[at]) })) });
  await app.record();
  for (const [at] of colours.entries()) {
    const spot = await centre(page.locator(`[data-card-id=c${at}]`));
    await page.mouse.dblclick(spot.x, spot.y);
    await app.type(" sown");
    await page.keyboard.press("Escape");
  }
  await app.press("record-stop");
  await expect(page.getByTestId("workflow-picture")).toHaveCount(colours.length + 2);

  const missed = await page.getByTestId("workflow-picture").evaluateAll(async (images: HTMLImageElement[], colours) => {
    await Promise.all(images.map((image) => image.decode()));
    return colours.filter((colour, at) => {
      const { naturalWidth: width, naturalHeight: height } = images[at + 1];
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen?.drawImage(images[at + 1], 0, 0);
      const pixels = pen?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
      const isIts = (start: number) =>
        start % 4 === 0 && colour.every((own, part) => Math.abs(pixels[start + part] - own) < 4);
      return !pixels.some((_, start) => isIts(start));
    });
  }, colours);
  expect(missed).toEqual([]);
});

test("a malformed file, a missing target and a failed model step each stop with their cause", async ({
  app,
  page,
  model,
}) => {
  await app.importText("w.json", FILE.replace('"write"', '"wrote"'));
  await expect(app.alert).toContainText("Step 1 of the workflow is not valid");

  await app.importText("w.json", FILE.replace('{"step":1}', '"selection"'));
  await app.press("workflow-run");
  await expect(app.alert).toContainText("It needs a selected card");
  await app.expectCounts(0, 0);

  await app.importText("w.json", FILE.replace("5f0c", "0000"));
  await expect(page.getByTestId("workflow-steps")).not.toContainText("the selection");
  expect(model.calls).toEqual([]);
  (await app.call(model, "workflow-run")).response.writeHead(401).end();
  await expect(app.alert).toContainText("stopped at step 3");
  await app.expectCounts(1, 0);
  await app.press("undo");
  await app.expectCounts(0, 0);
});

test("a backup brings the workflows to an empty browser", async ({ app, page, browser, site }) => {
  await app.write(IDEAS[0]);
  await app.importText("w.json", FILE);
  await expect(page.getByTestId("workflow-name")).toHaveValue("What could sink it");
  await app.idle();
  const backup = await app.download(() => app.command("backup"));

  const elsewhere = await visit(await browser.newContext(), site.url);
  await elsewhere.importText("backup.json", backup);
  await expect(elsewhere.page.getByTestId("board")).toHaveCount(1);
  await elsewhere.reload();
  await elsewhere.command("workflows");
  await expect(elsewhere.page.getByTestId("workflow").first()).toContainText("What could sink it");
});
