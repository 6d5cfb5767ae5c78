// Files and conversations in, and files out.
import { mkdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { type App, board, expect, IDEAS, test } from "./support/app.ts";
import { seriousFindings } from "./support/axe.ts";
import { CHAT, chatGpt, zip } from "./support/data.ts";

const NOTES = {
  "Hedges.md": "They shelter [[Bees]].",
  "Life/Bees.md": "They need the [[Pond]].",
  "Life/Pond.md": "Dug in May",
};
const AWKWARD = [
  'end "quoted" <b>tag</b> & #35; `code` [a](javascript:x)',
  "%% not a comment --> é🙂\nline two | {x}; \u0007",
  "",
];

const exported = (app: App, format: string) =>
  app.download(async () => {
    await app.choose("menu-files", "Export…");
    await app.press(`export-${format}`);
  });

test("a vault opens as a linked board: zipped, picked as a folder, or dropped", async ({
  app,
  page,
  context,
}, info) => {
  const folder = info.outputPath("Farm");
  await mkdir(`${folder}/Life`, { recursive: true });
  for (const [path, text] of Object.entries(NOTES)) await writeFile(`${folder}/${path}`, text);
  const drop = async () => {
    const browser = await context.newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", {
        type,
        x: 600,
        y: 200,
        data: { items: [], files: [folder], dragOperationsMask: 1 },
      });
    }
  };
  const ways = [
    () => app.importText("Farm.zip", zip(NOTES)),
    () => page.getByTestId("import-folder-input").setInputFiles(folder),
    drop,
  ];
  for (const bring of ways) {
    const before = page.url();
    await bring();
    await expect(page).not.toHaveURL(before);
    await expect(page.getByRole("status")).toContainText("Cards: 3. Links: 2. Groups: 1.");
    await expect(page.getByTestId("board-title")).toHaveValue("Farm");
  }
});

test("a table asks for its column, and is added to the open board on request", async ({ app, page }) => {
  await app.write("Mine");
  const chooser = page.waitForEvent("filechooser");
  await app.choose("menu-files", "Add a file to this board");
  await (await chooser).setFiles({
    name: "a.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("\ufeffFor;Against\r\nThe rent is lower;The trip is longer\r\n"),
  });
  await page.getByRole("checkbox", { name: "For The rent" }).uncheck();
  await page.getByTestId("has-header").check();
  await expect(page.getByTestId("import-preview")).toHaveText("The trip is longer");
  expect(await seriousFindings(page)).toEqual([]);
  await app.press("import-confirm");
  await expect(app.card("The trip is longer")).toBeVisible();
  await app.press("undo");
  await expect(app.cards).toHaveText(["Mine"]);
});

test("a clean table arrives in one step, and can be read another way in place of the first", async ({ app, page }) => {
  await app.importText("a.csv", "id,idea\n1,Mend the roof\n2,Paint the gate\n");
  const texts = async () => (await app.cards.allInnerTexts()).sort();
  await expect.poll(texts).toEqual(["Mend the roof", "Paint the gate"]);
  await page.getByTestId("notice-action").click();
  await page.getByTestId("import-form").selectOption("notes");
  await page.getByTestId("import-confirm").dblclick();
  await expect.poll(texts).toEqual(["1,Mend the roof", "2,Paint the gate", "id,idea"]);
  await app.reload();
  await app.expectCounts(3, 0);
});

test("a nested list from a page is linked by its HTML", async ({ app }) => {
  await app.paste("Roof\nSlates\nGate", "<ul><li>Roof<ul><li>Slates</li></ul></li><li>Gate</li></ul>");
  await app.expectCounts(3, 1);
});

test("the typesetter is fetched at the first formula, and the formula is exported as written", async ({
  app,
  page,
}) => {
  const isFetched = () => page.evaluate(() => performance.getEntries().some((it) => /\/tex-\w+\.wasm/.test(it.name)));
  await app.write("It costs $5 or $6");
  expect(await isFetched()).toBe(false);
  await app.write("So $a*b = \\frac{c}{2}$ holds");
  await expect(app.cards.locator("math mfrac")).toHaveCount(1);
  expect(await isFetched()).toBe(true);
  expect(JSON.parse(await app.export("export-canvas")).nodes[1].text).toBe("So $a*b = \\frac{c}{2}$ holds");
});

test("a small ZIP that unpacks past the limit is refused, and changes nothing", async ({ app }) => {
  await app.write("Mine");
  await app.importText("small.zip", zip({ "board.canvas": Buffer.alloc(257 << 20, " ") }));
  await expect(app.alert).toContainText("256 MB");
  await expect(app.cards).toHaveText(["Mine"]);
});

test("conversations are picked from an export, searched and pinned, and pins feed the attractors", async ({
  app,
  page,
}) => {
  await app.open(board(["Rye", "Spelt", "Oats", "Barley", "Millet", "Maize", "Rice"]));
  const talks = [
    chatGpt("Sowing", ["When?", "Sow in <b>May</b>"]),
    chatGpt("Ferry", ["Why?", "Tides"]),
    chatGpt("Frost", ["How?", "Fleece"]),
  ];
  await app.importText("export.zip", zip({ "conversations.json": JSON.stringify(talks) }));
  for (const title of ["Sowing", "Frost"]) await page.getByRole("checkbox", { name: title }).check();
  expect(await seriousFindings(page)).toEqual([]);
  await app.press("import-confirm");
  await expect(page.getByTestId("capture")).toHaveCount(2);
  await app.reload();
  await app.run("captures");
  await page.getByTestId("capture-search").fill("may");
  await app.press("capture");
  for (const _ of [1, 2]) await page.locator(".is-focused").getByTestId("pin").click();
  await expect(app.card("Sow in <b>May</b>")).toHaveCount(1);
  await app.press("insight");
  await expect(page.locator(".panel").getByRole("button", { name: /Sow in/ })).toBeVisible();
  await app.press("show-source");
  await expect(page.locator(".is-focused")).toContainText("Sow in");
});

test("a pasted conversation becomes a linked board, with no request to another origin", async ({
  app,
  page,
  context,
  site,
}) => {
  const requested: string[] = [];
  context.on("request", (request) => requested.push(request.url()));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.reload();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${CHAT}\n![picture](http://pictures.invalid/a.png)`,
  );
  await app.canvas.press("Control+v");
  await app.press("map-capture");
  await expect(page.getByTestId("repeats-from")).toContainText("message 7");
  await app.idle();
  await app.press("accept-all");
  for (const operation of ["op-develop", "op-link", "op-synthesise"]) await app.press(operation);
  await exported(app, "png");
  await app.reload();
  const { cards, links } = JSON.parse(await app.export("export-kairos"));
  expect(cards.length).toBeGreaterThan(8);
  expect(links).toHaveLength(cards.length - 1);
  expect(cards.every((card: { source?: object }) => card.source)).toBe(true);
  expect(requested.filter((url) => !url.replace("blob:", "").startsWith(new URL(site.url).origin))).toEqual([]);
});

test("Mermaid's own parser reads the export, and draws the cards' words as they are", async ({ app, context }) => {
  const file = board(AWKWARD, [
    [0, 1],
    [1, 2],
    [2, 2],
  ]);
  const group = { id: "g", type: "group", label: "subgraph [x]", x: 320, y: -20, width: 280, height: 140 };
  await app.open({
    nodes: [...file.nodes, group],
    edges: [...file.edges, { id: "x", fromNode: "c0", toNode: "g", fromEnd: "arrow", label: 'a|b "c"' }],
  });
  const [chart, viewer] = [String(await exported(app, "mermaid")), await context.newPage()];
  await viewer.addScriptTag({ path: createRequire(import.meta.url).resolve("@mermaid-js/tiny/dist/mermaid.tiny.js") });
  await viewer.evaluate(async (chart) => {
    document.body.innerHTML = (await Reflect.get(window, "mermaid").render("chart", chart)).svg;
  }, chart);
  await expect(viewer.locator(".node")).toHaveCount(3);
  await expect(viewer.locator(".flowchart-link")).toHaveCount(4);
  for (const words of [
    'end "quoted" <b>tag</b> & #35; code a',
    "%% not a comment --> é🙂",
    "line two | {x};",
    "subgraph [x]",
    'a|b "c"',
  ]) {
    await expect(viewer.locator("svg")).toContainText(words);
  }
});

test("the SVG is well formed and keeps words as text; the PNG is drawn, and scaled down if it must be", async ({
  app,
  page,
}) => {
  await app.open(board(AWKWARD, [[0, 1]]));
  const words = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return picture.querySelector("parsererror, b, a") ? "broken" : picture.documentElement.textContent;
    },
    String(await exported(app, "svg")),
  );
  expect(words).toContain('end "quoted" <b>tag</b>');

  const inspect = (png: Buffer) =>
    page.evaluate(async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(300, 300).getContext("2d");
      canvas?.drawImage(picture, 0, 0);
      return {
        width: picture.width,
        hasInk: canvas?.getImageData(0, 0, 300, 300).data.some((value, at) => at % 4 === 0 && value > 0 && value < 200),
      };
    }, png.toString("base64"));
  expect(await inspect(await exported(app, "png"))).toEqual({ width: 2 * (920 + 96), hasInk: true });
  const wide = board(IDEAS);
  wide.nodes[2].x = 60_000;
  await app.open(wide);
  const scaled = await inspect(await exported(app, "png"));
  expect([scaled.width <= 16_384, scaled.hasInk]).toEqual([true, true]);
  await expect(page.getByRole("status")).toContainText("28% of its size");
});
