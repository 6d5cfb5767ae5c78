// Kairos as a user meets it, and the fixtures that open it.
import { readFile } from "node:fs/promises";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Call, type Model, type Server, serveModel, serveSite } from "./servers.ts";

export const IDEAS = [
  "Remote work makes our team more productive",
  "The office lease costs too much money every month",
  "Junior staff learn by overhearing their seniors",
];
export const REWORDINGS = [
  "Our team is more productive with remote work",
  "Every month the office lease is costing too much money",
];

export interface Point {
  x: number;
  y: number;
}

/** A JSON Canvas of cards `c0`, `c1`… in a grid, with an arrow for each pair. */
export function board(texts: string[], arrows: [number, number][] = [], columns = 3) {
  const place = (at: number) => ({ x: (at % columns) * 340, y: Math.floor(at / columns) * 180 });
  return {
    nodes: texts.map((text, at) => ({ id: `c${at}`, type: "text", text, ...place(at), width: 240, height: 100 })),
    edges: arrows.map(([from, to], at) => ({ id: `e${at}`, fromNode: `c${from}`, toNode: `c${to}` })),
  };
}

export async function box(element: Locator) {
  await expect(element).toBeVisible();
  const found = await element.boundingBox();
  if (!found) throw new Error("the element has no box");
  return found;
}

export async function centre(element: Locator): Promise<Point> {
  const { x, y, width, height } = await box(element);
  return { x: x + width / 2, y: y + height / 2 };
}

export async function visit(context: BrowserContext, url: string): Promise<App> {
  const app = new App(await context.newPage());
  await app.page.goto(url);
  await app.idle();
  return app;
}

export class App {
  readonly canvas: Locator;
  readonly cards: Locator;
  readonly proposals: Locator;
  readonly alert: Locator;

  constructor(readonly page: Page) {
    this.canvas = page.getByTestId("canvas");
    this.cards = page.locator("[data-card-id]");
    this.proposals = page.getByTestId("proposal");
    this.alert = page.getByRole("alert");
  }

  card(text: string): Locator {
    return this.cards.filter({ hasText: text });
  }

  /** The open ones. */
  findings(kind?: string): Locator {
    return this.page.locator(`[data-testid=finding][data-open=true]${kind ? `[data-kind=${kind}]` : ""}`);
  }

  async press(testId: string): Promise<void> {
    await this.page.getByTestId(testId).click();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.press(menu);
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  /** Saved, analysed and drawn. */
  async idle(): Promise<void> {
    await expect(this.page.locator("[data-testid=canvas][data-cards][data-saved=true][data-busy=false]")).toBeVisible();
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  async reload(): Promise<void> {
    await this.idle();
    await this.page.reload();
    await this.idle();
  }

  async expectCounts(cards: number, links: number): Promise<void> {
    await expect(this.canvas).toHaveAttribute("data-cards", String(cards));
    await expect(this.canvas).toHaveAttribute("data-links", String(links));
  }

  async expectOxygen(value: number): Promise<void> {
    await expect(this.page.getByTestId("oxygen")).toHaveAttribute("aria-valuenow", String(value));
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  async write(...texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.page.keyboard.press("n");
      await this.type(text);
    }
    await this.idle();
  }

  async paste(text: string, html = ""): Promise<void> {
    await this.canvas.evaluate(
      (canvas, formats) => {
        const clipboardData = new DataTransfer();
        for (const [format, content] of formats) clipboardData.setData(format, content);
        canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      },
      [
        ["text/plain", text],
        ["text/html", html],
      ],
    );
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Runs a command by the palette. */
  async run(label: string): Promise<void> {
    await this.press("palette");
    await this.type(label);
  }

  /** As `run`, by its name, in either language. */
  async command(name: string): Promise<void> {
    await this.press("palette");
    await this.page.locator(`[data-command=${name}]`).click();
  }

  async record(): Promise<void> {
    await this.press("record");
    await expect(this.page.getByTestId("record-counts")).toBeVisible();
  }

  async download(act: () => Promise<unknown>): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await act();
    return readFile(await (await download).path());
  }

  async importText(name: string, text: string | Uint8Array): Promise<void> {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(text) };
    await this.page.getByTestId("import-file").setInputFiles(file);
  }

  async open(canvas: { nodes: object[]; edges: object[] }): Promise<void> {
    await this.importText("board.canvas", JSON.stringify(canvas));
    await this.page.getByRole("status").getByRole("button").click();
    await this.idle();
  }

  async export(command: "export-canvas" | "export-kairos"): Promise<string> {
    await this.press("menu-files");
    return String(await this.download(() => this.page.locator(`[data-command=${command}]`).click()));
  }

  async useServer(url: string, key = "", model = "test-model", provider = "custom"): Promise<void> {
    await this.fillServer(url, key, model, provider);
    await this.press("settings-done");
  }

  async chooseEngine(provider: string): Promise<void> {
    await this.press("settings");
    await this.page.getByTestId("provider").selectOption(provider);
  }

  /** Leaves the settings open. */
  async fillServer(url: string, key: string, model: string, provider: string): Promise<void> {
    await this.chooseEngine(provider);
    await this.page.getByTestId("base-url").fill(url);
    await this.page.getByTestId("api-key").fill(key);
    await this.page.getByTestId("model").fill(model);
  }

  /** Presses an operation's button, and waits for its request. */
  async call(model: Model, operation: string): Promise<Call> {
    return this.callBy(model, () => this.press(operation));
  }

  async chat(model: Model, message: string): Promise<Call> {
    await this.page.getByTestId("chat-input").fill(message);
    return this.call(model, "chat-send");
  }

  /** The request that `act` leads to. */
  async callBy(model: Model, act: () => unknown): Promise<Call> {
    const before = model.calls.length;
    await act();
    await expect.poll(() => model.calls.length).toBe(before + 1);
    return model.calls[before];
  }
}

export const test = base.extend<{ app: App; model: Model }, { site: Server }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy|panicked/.test(message.text())) faults.push(message.text());
    });
    await page.goto(site.url);
    const app = new App(page);
    await app.idle();
    // Any key fetches the second download, which starts a worker. Tests of the time before it open their own page.
    await page.keyboard.press("Shift");
    await expect.poll(() => page.workers().length, { intervals: [50] }).toBeGreaterThan(0);
    await use(app);
    expect(faults).toEqual([]);
  },
  model: async ({ app }, use) => {
    const model = await serveModel();
    await app.useServer(model.url, "sk-test-key");
    await use(model);
    model.close();
  },
});

export { expect };
