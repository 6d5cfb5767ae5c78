import { readFileSync } from "node:fs";
import { App, board, expect, test } from "./support/app.ts";

const VAULT = readFileSync(new URL("../fixtures/vault.canvas", import.meta.url), "utf8");

test("each board has its own address, and the last one reopens", async ({ app, page, site }) => {
  await app.write("On the first");
  const first = page.url();
  await app.press("menu-boards");
  await page.getByRole("menuitem", { name: "New board" }).click();
  await app.write("On the second");
  expect(page.url()).not.toBe(first);

  await page.goto(site.url);
  await expect(app.cards).toHaveText(["On the second"]);
  await app.press("menu-boards");
  await page.getByRole("menuitem", { name: "On the first" }).click();
  await expect(app.cards).toHaveText(["On the first"]);
  expect(page.url()).toBe(first);
  await page.goBack();
  await expect(app.cards).toHaveText(["On the second"]);
});

test("text that is still being typed survives a reload", async ({ app, page }) => {
  await page.keyboard.press("n");
  await page.keyboard.type("Half a thou");
  await app.reload();
  await expect(app.cards).toHaveText(["Half a thou"]);
});

test("two tabs see each other's changes", async ({ app, page, context }) => {
  await app.write("From the first");
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  await other.idle();
  await other.write("From the second");
  await expect(app.card("From the second")).toBeVisible();
  await app.reload();
  await app.expectCounts(2, 0);
});

test("a write that fails shows a banner, and is retried", async ({ app, page }) => {
  const restore = await page.evaluateHandle(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await page.keyboard.press("n");
  await app.type("Precious");
  await expect(app.alert).toContainText("The disk is full");
  await expect(app.canvas).toHaveAttribute("data-saved", "false");
  await restore.evaluate((run) => void run());
  await expect(app.alert).toHaveCount(0);
  await app.reload();
  await expect(app.cards).toHaveText(["Precious"]);
});

test("JSON Canvas comes back equal after a reload, by way of Kairos JSON", async ({ app }) => {
  await app.importText("vault.canvas", VAULT);
  await app.expectCounts(3, 4);
  await app.reload();
  const [address, own] = [app.page.url(), await app.export("export-kairos")];
  await app.importText("vault.kairos.json", own);
  await expect(app.page).not.toHaveURL(address);
  expect(JSON.parse(await app.export("export-canvas"))).toEqual(JSON.parse(VAULT));
});

test("a file that is not a board is refused, and a dangling edge is reported", async ({ app, page }) => {
  await app.write("Mine");
  await app.importText("package.json", '{"name":"something"}');
  await expect(app.alert).toContainText("It is not a board");
  await expect(app.cards).toHaveText(["Mine"]);

  await app.importText("loose.canvas", JSON.stringify(board(["A"], [[0, 5]])));
  await page.getByText("Details").click();
  await expect(page.getByText("the file has no node “c5”")).toBeVisible();
  await app.importText("blank.canvas", "");
  await app.expectCounts(0, 0);
});
