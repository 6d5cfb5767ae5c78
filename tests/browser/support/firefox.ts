// Kairos in an ordinary Firefox. Playwright drives only its own build of it, so Puppeteer does the driving.
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { type ElementHandle, launch, type Page } from "puppeteer-core";
import { type Server, serveSite } from "./servers.ts";

const hook = (testId: string) => `[data-testid=${testId}]`;

export class Tab {
  constructor(readonly page: Page) {}

  async visit(url: string): Promise<void> {
    await this.page.goto(url);
    await this.idle();
  }

  async idle(): Promise<void> {
    await this.page.waitForSelector(`${hook("canvas")}[data-cards][data-saved=true][data-busy=false]`);
  }

  async reload(): Promise<void> {
    await this.idle();
    await this.page.reload();
    await this.idle();
  }

  press(testId: string): Promise<void> {
    return this.page.locator(hook(testId)).click();
  }

  fill(testId: string, text: string): Promise<void> {
    return this.page.locator(hook(testId)).fill(text);
  }

  async write(...texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.page.keyboard.press("n");
      await this.page.waitForSelector("textarea:focus");
      await this.page.keyboard.type(`${text}\n`);
    }
    await this.idle();
  }

  async importText(name: string, text: string): Promise<void> {
    const path = test.info().outputPath(name);
    await writeFile(path, text);
    await ((await this.page.$(hook("import-file"))) as ElementHandle<HTMLInputElement>).uploadFile(path);
  }

  expectAttribute(testId: string, name: string) {
    return expect.poll(() => this.page.$eval(hook(testId), (element, name) => element.getAttribute(name), name));
  }

  /** Sorted. */
  expectTexts(selector: string) {
    return expect.poll(() => this.page.$$eval(selector, (all) => all.map((element) => element.textContent).sort()));
  }

  /** The middle of the card that says this. */
  async spot(text: string): Promise<[number, number]> {
    const box = await (await this.page.waitForSelector(`[data-card-id] ::-p-text(${text})`))?.boundingBox();
    if (!box) throw new Error(`no card says ${text}`);
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  }
}

export const test = base.extend<{ host: Server; tab: Tab }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serveSite();
    await use(host);
    host.close();
  },
  tab: async ({ host }, use, info) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: {
        "ui.prefersReducedMotion": 1,
        "intl.accept_languages": "en",
        "browser.download.folderList": 2,
        "browser.download.dir": info.outputPath(),
      },
    });
    try {
      const [tab, faults] = [new Tab(await browser.newPage()), [] as unknown[]];
      tab.page.on("pageerror", (error) => faults.push(error));
      await tab.visit(host.url);
      await use(tab);
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});
