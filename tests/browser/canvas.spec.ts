import { board, box, centre, expect, test } from "./support/app.ts";

test("cards are moved, linked, edited and deleted with the mouse, and all of it can be undone", async ({
  app,
  page,
}) => {
  await app.open(board(["Soil", "Rain"]));
  const start = await centre(app.card("Rain"));
  await app.drag(start, { x: start.x + 40, y: start.y + 150 });
  await expect.poll(() => centre(app.card("Rain"))).toEqual({ x: start.x + 40, y: start.y + 150 });

  await app.card("Soil").hover();
  const soil = await box(app.card("Soil"));
  await app.drag({ x: soil.x + soil.width, y: soil.y + soil.height / 2 }, await centre(app.card("Rain")));
  await app.expectCounts(2, 1);

  await app.card("Soil").dblclick();
  await app.type(" is **alive**");
  await expect(app.card("Soil is alive").locator("strong")).toHaveText("alive");
  await page.keyboard.press("Delete");
  await app.expectCounts(1, 0);

  for (let step = 0; step < 4; step++) await page.keyboard.press("ControlOrMeta+z");
  await expect(app.card("Soil")).toHaveText("Soil");
  await expect.poll(() => centre(app.card("Rain"))).toEqual(start);
  await app.expectCounts(2, 0);
});

test("the wheel pans, Ctrl and the wheel zoom at the pointer, and Shift+1 fits", async ({ app, page }) => {
  await app.open(board(["Soil", "Rain"]));
  const start = await centre(app.card("Soil"));
  await page.mouse.move(start.x, start.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await box(app.card("Soil"))).width).toBeGreaterThan(300);
  expect((await centre(app.card("Soil"))).x).toBeCloseTo(start.x, -0.5);
  await page.mouse.wheel(5000, 0);
  await expect(app.cards).toHaveCount(0);
  await page.keyboard.press("Shift+Digit1");
  await expect.poll(() => centre(app.card("Soil"))).toEqual(start);
});

test("only the cards in view are elements", async ({ app, page }) => {
  const texts = Array.from({ length: 2500 }, (_, at) => `Card ${at}`);
  await app.open(board(texts, [], 50));
  await expect(app.cards).toHaveCount(0);
  await page.keyboard.press("0");
  await expect(app.cards.first()).toBeVisible();
  expect(await app.cards.count()).toBeLessThan(60);
});

test("a card grows while it is typed in, and Shift+Enter breaks the line", async ({ app, page }) => {
  await page.keyboard.press("n");
  for (const line of ["- one", "- two", "- three"]) {
    await page.keyboard.type(line);
    await page.keyboard.press("Shift+Enter");
  }
  await page.keyboard.type("- four");
  await page.keyboard.press("Escape");
  await expect(app.cards.getByRole("listitem")).toHaveCount(4);
  expect((await box(app.cards)).height).toBe(28 + 4 * 22);
});

test("at rest, cards lie on whole pixels and are not kept as a stretched picture", async ({ app, page }) => {
  await app.open(board(["Soil"]));
  await page.mouse.move(300, 300);
  await page.mouse.wheel(10.3, 7.7);
  await expect(page.locator(".cards")).toHaveCSS("will-change", "auto");
  const { x, y } = await box(app.cards);
  expect([x % 1, y % 1]).toEqual([0, 0]);
});

test("Space and a drag, or the middle button, pans even from a card", async ({ app, page }) => {
  await app.open(board(["Soil", "Worms"]));
  const left = async () => (await box(app.card("Worms"))).x;
  const [start, grip] = [await left(), await centre(app.card("Soil"))];
  await app.canvas.focus();
  await page.keyboard.down("Space");
  await app.drag(grip, { x: grip.x + 40, y: grip.y });
  await page.keyboard.up("Space");
  await expect.poll(left).toBeCloseTo(start + 40, 0);

  await page.mouse.down({ button: "middle" });
  await page.mouse.move(grip.x + 100, grip.y, { steps: 3 });
  await page.mouse.up({ button: "middle" });
  await expect.poll(left).toBeCloseTo(start + 100, 0);
  await expect(page.getByTestId("undo")).toBeDisabled();
});

test("a card that has just arrived glows, and a selected link's tools show its kind", async ({ app, page }) => {
  await app.open(board(["Soil", "Worms"], [[0, 1]]));
  await app.card("Soil").click();
  await page.keyboard.press("d");
  await expect(page.locator(".card.is-new")).toHaveCount(1);

  await app.card("Worms").click();
  await page.keyboard.press("k");
  await expect(page.getByTestId("link-implies")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("o");
  await expect(page.getByTestId("link-implies")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByTestId("link-opposes")).toHaveAttribute("aria-pressed", "true");
});

test("a card that starts with a long number has room for it", async ({ app }) => {
  await app.open(board(["4649. Soil hides pricing"]));
  const hasRoom = (list: Element) => {
    const { font, paddingLeft } = getComputedStyle(list);
    const pen = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, { font });
    return (pen as CanvasRenderingContext2D).measureText("4649. ").width <= Number.parseFloat(paddingLeft);
  };
  expect(await app.cards.locator("ol").evaluate(hasRoom)).toBe(true);
});
