import { board, expect, IDEAS, test, visit } from "./support/app.ts";
import { CHAT, database } from "./support/data.ts";

test("a board is found by its words, renamed, deleted, and erased from every store", async ({ app, page }) => {
  await app.write(...IDEAS);
  const id = page.url().split("/").at(-1) ?? "";
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await app.press("undo");
  await app.run("new board");
  await app.write("Ferry");
  await app.choose("menu-boards", "All boards");
  await expect(page.getByTestId("storage")).toContainText(
    /agreed to keep your boards.*MB used.*No backup yet.*Kairos [\d.]+ \(\w{8}\)/,
  );
  const row = page.getByTestId("board").last();
  await expect(row.locator(".boxes")).toHaveAttribute("d", /^(M[^M]+){3}$/);
  await row.getByRole("button", { name: "Rename" }).click();
  await app.type("Office");
  await expect(row).toContainText("Office");
  await page.getByTestId("library-search").fill("JUNIOR seniors");
  await page.getByRole("button", { name: IDEAS[2] }).click();
  await expect(app.card(IDEAS[2])).toHaveClass(/is-selected/);

  await app.choose("menu-boards", "Delete this board");
  await app.press("notice-action");
  await expect(page.getByTestId("board")).toContainText([/Office.*Erased in 30 days/s]);
  const shelves = async () => [
    ...new Set((await database(page)).filter(([key]) => key.includes(id)).map(([key]) => key[1])),
  ];
  expect(await shelves()).toEqual(expect.arrayContaining(["card", "summary", "sketch", "snapshot", "versions"]));
  await app.press("empty-bin");
  await app.press("empty-bin");
  await expect(page.getByText("The bin is empty")).toBeVisible();
  expect(await shelves()).toEqual([]);
});

test("a long library shows a page at a time, and its search reaches every board", async ({ app, page }) => {
  await app.write("Ferry");
  const backup = JSON.parse(String(await app.download(() => app.command("backup"))));
  const [{ summary, records }] = backup.boards;
  const copy = (_: unknown, place: number) => ({
    summary: { ...summary, id: `copy-${place}`, edited: summary.edited - place },
    records: JSON.parse(JSON.stringify(records).replaceAll("Ferry", place === 29 ? "Oldest" : "Ferry")),
  });
  await app.importText("backup.json", JSON.stringify({ ...backup, boards: Array.from({ length: 30 }, copy) }));
  await expect(page.getByRole("status")).toContainText("Boards restored: 30");
  await app.idle();
  const rows = page.getByTestId("board");
  await expect(rows).toHaveCount(24);
  await page.getByTestId("library-search").fill("oldest");
  await expect(rows).toHaveCount(1);
  await page.getByTestId("library-search").fill("");
  await app.press("more");
  await expect(rows).toHaveCount(31);
  await expect(page.getByTestId("more")).toBeHidden();
});

test("a cleared board comes back from an earlier version, after a reload", async ({ app, page }) => {
  await app.write(...IDEAS);
  await app.run("clear the board");
  await expect.poll(async () => (await database(page)).some(([key]) => key[1] === "versions")).toBe(true);
  await app.reload();
  await app.choose("menu-boards", "Earlier versions");
  await expect(page.getByTestId("versions-returning").getByRole("listitem")).toHaveText(IDEAS);
  await app.press("version-restore");
  await app.reload();
  await app.expectCounts(3, 0);
});

test("a backup restored in an empty browser gives every board back, and holds no key", async ({
  app,
  page,
  model,
  browser,
  site,
}) => {
  await app.open(board(IDEAS, [[0, 1]]));
  (await app.call(model, "op-develop")).answer('{"cards":[{"text":"A proposed card"}]}');
  await expect(app.proposals).toHaveCount(1);
  await app.press("settings");
  await page.getByTestId("remember-key").check();
  await app.press("settings-done");
  const boards = [[page.url(), await app.export("export-kairos")]];
  await app.run("new board");
  await app.importText("chat.txt", CHAT);
  await expect(page.getByTestId("captured")).toHaveCount(12);
  boards.push([page.url(), await app.export("export-kairos")]);

  const plain = String(await app.download(() => app.choose("menu-files", "Back up all boards")));
  for (const secret of ["sk-test-key", model.url]) expect(plain + boards).not.toContain(secret);
  await app.choose("menu-files", "Back up with a passphrase");
  for (const field of ["passphrase", "passphrase-again"]) await page.getByTestId(field).fill("cheval agrafé");
  const sealed = await app.download(() => app.press("backup-confirm"));
  expect(sealed.includes("Remote work")).toBe(false);

  const empty = await visit(await browser.newContext(), site.url);
  await empty.importText("backup.sealed", sealed);
  await empty.page.getByTestId("passphrase").fill("wrong");
  await empty.press("import-confirm");
  await expect(empty.alert).toContainText("passphrase is wrong");
  await empty.page.getByTestId("passphrase").fill("cheval agrafé".normalize("NFD"));
  await empty.press("import-confirm");
  await expect(empty.page.getByRole("status")).toContainText("Boards restored: 2");
  await empty.idle();
  for (const [url, exported] of boards) {
    const again = await visit(empty.page.context(), url);
    expect(JSON.parse(await again.export("export-kairos"))).toEqual(JSON.parse(exported));
  }
});

test("a private board says so, and leaves nothing in any store", async ({ app, page }) => {
  await app.write("Public");
  const everything = async () => [
    await database(page),
    await page.evaluate(() => [localStorage["kairos.last-board"], { ...sessionStorage }]),
  ];
  await app.choose("menu-boards", "New private board");
  const before = await everything();
  await expect(page.locator(".banner")).toContainText("private");
  await page.getByTestId("board-title").fill("Secret");
  await page.keyboard.press("Enter");
  await app.write("Secret one", "Secret two");
  await app.press("op-develop");
  await app.press("accept-all");
  await app.run("clear the board");
  await app.importText("chat.txt", CHAT);
  await app.press("map-capture");
  await expect(app.proposals.first()).toBeAttached();
  await app.idle();
  expect(await everything()).toEqual(before);
  expect(
    [await page.title(), new URL(page.url()).hash, await page.evaluate(() => JSON.stringify(localStorage))].join(),
  ).not.toMatch(/Secret|#\/board/);
  page.on("dialog", (warning) => warning.accept());
  await app.reload();
  await expect(app.cards).toHaveText(["Public"]);
});
