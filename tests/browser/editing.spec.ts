import { board, box, centre, expect, test } from "./support/app.ts";

test("a board is built, linked, marked and read by keyboard alone", async ({ app, page }) => {
  const keys = async (...chords: string[]) => {
    for (const chord of chords) await page.keyboard.press(chord);
  };
  await app.write("Soil");
  await keys("Tab");
  await app.type("Worms");
  await keys("Tab");
  await app.type("Birds");
  await keys("l", "ArrowLeft", "ArrowLeft", "Enter", "o", "Enter");
  await app.type("they peck it bare");
  await app.expectCounts(3, 3);

  await keys("Escape", "ControlOrMeta+f");
  await page.keyboard.type("worms");
  await keys("Escape");
  await expect(app.canvas).toBeFocused();
  await keys("c", "ArrowRight", "ArrowRight", "Enter");
  await expect(app.card("Worms")).toHaveClass(/is-tinted/);
  await keys("t");
  await app.type("alive");
  await keys("Escape");
  await expect(app.card("Worms")).toContainText("#alive");

  await keys("ControlOrMeta+k");
  await app.type("linked card");
  await app.type("Compost");
  await keys("Shift+O");
  await expect(page.locator(".outline button").first()).toBeFocused();
  await expect(page.locator(".outline")).toContainText("Opposes “Soil”: they peck it bare");
  await keys("Enter", "Delete");
  await expect(page.locator(".outline button:focus")).toContainText("Worms");
  await keys("Escape");
  await expect(app.canvas).toBeFocused();
  await app.reload();
  await app.expectCounts(3, 2);
});

test("Ctrl+S keeps the caret, and a click outside keeps a typed tag", async ({ app, page }) => {
  await page.keyboard.press("n");
  await page.keyboard.type("First");
  await page.keyboard.press("ControlOrMeta+s");
  await app.type(" and second");
  await page.keyboard.press("t");
  await page.keyboard.type("kept");
  await page.mouse.click(200, 300);
  await expect(app.cards).toHaveText(["First and second#kept"]);
});

test("Enter and Escape belong to the input method while it composes", async ({ app, page, context }) => {
  await page.keyboard.press("n");
  const browser = await context.newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  for (const key of ["Enter", "Escape"]) {
    await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });
  }
  await browser.send("Input.insertText", { text: "日本" });
  await app.type("語");
  await expect(app.cards).toHaveText(["日本語"]);
});

test("cards are copied to another board with their links, and a pasted list becomes cards", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(board(["Soil", "Rain"], [[0, 1]]));
  await app.canvas.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Soil\n\nRain");
  await app.choose("menu-boards", "New board");
  await app.reload();
  await page.keyboard.press("ControlOrMeta+v");
  await app.expectCounts(2, 1);

  await page.evaluate(() => navigator.clipboard.writeText("• oats\n• rye\n• spelt"));
  await page.mouse.click(200, 200, { button: "right" });
  await page.getByRole("menuitem", { name: "Paste" }).click();
  await app.expectCounts(5, 1);
});

test("search flies to each hit, and a filter hides the rest", async ({ app, page }) => {
  const texts = Array.from({ length: 900 }, (_, at) => (at % 899 ? `Hay ${at}` : `Café ${at} #sharp`));
  await app.open(board(texts, [], 30));
  await app.press("find");
  await page.keyboard.type("CAFE");
  await expect(app.card("Café 0")).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("find-count")).toHaveText("2 of 2");
  await expect(app.card("Café 899")).toBeInViewport();
  await page.getByTestId("filter-tag").selectOption("#sharp (2)");
  await expect(app.cards).toHaveCount(1);
  await app.expectCounts(900, 0);
  await app.press("close-find");
  await expect(app.card("Hay 898")).toBeVisible();
});

test("dragging on the minimap moves the view, and auto-layout follows the links", async ({ app, page }) => {
  await app.open(board(["Effect", "Cause"], [[1, 0]]));
  const [map, before] = [page.getByTestId("minimap-picture"), await centre(app.card("Cause"))];
  await expect(map.locator("div")).toBeVisible();
  const middle = await centre(map);
  await app.drag(middle, { x: middle.x + 20, y: middle.y });
  await expect.poll(async () => (await centre(app.card("Cause"))).x).toBeCloseTo(before.x - 200, -1);

  await app.press("arrange");
  await app.idle();
  expect((await box(app.card("Cause"))).x).toBeLessThan((await box(app.card("Effect"))).x);
});

test("odd text stays text, inside its card", async ({ app, page }) => {
  const html = '<img src=x onerror="document.title=1"><script>alert(1)</script>';
  const texts = ["word ".repeat(20_000), "a".repeat(5_000), "שלום עולם", "👩‍👩‍👧 🇫🇷", html, "[x](javascript:alert(1))"];
  await app.open(board(texts));
  await expect(app.cards).toHaveCount(6);
  await expect(app.card("<img")).toHaveText(html);
  await expect(app.cards.locator("img, script, a")).toHaveCount(0);
  await expect(app.card("שלום").locator("p")).toHaveCSS("direction", "rtl");
  for (const card of await app.cards.all()) {
    expect(await box(card)).toMatchObject({ width: 240, height: 100 });
    expect((await box(card.locator(".prose"))).width).toBeLessThan(240);
  }
  await app.card("word word").dblclick();
  await page.keyboard.type("!");
  await expect(app.alert).toContainText("100,000 characters");
  await expect(page.locator("textarea")).toHaveValue(texts[0]);
});
