// Kairos in WebKitGTK, the engine of Safari. Only its own WebDriver can drive it.
import { spawn } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { type Server, serve, serveSite } from "./servers.ts";

export const hook = (testId: string) => `[data-testid=${testId}]`;
const ENTER = "\uE007";
const SHIFT = "\uE008";

/** A GET if there is no body. */
async function ask<Answer>(url: string, body?: object, method = body ? "POST" : "GET"): Promise<Answer> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

export class Tab {
  constructor(readonly session: string) {}

  evaluate<Answer>(script: (argument: string) => Answer, argument = ""): Promise<Awaited<Answer>> {
    return ask(`${this.session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] });
  }

  /** Waits for it, and gives its address. */
  async element(selector: string): Promise<string> {
    const found = await ask<object>(`${this.session}/element`, { using: "css selector", value: selector });
    return `${this.session}/element/${Object.values(found)[0]}`;
  }

  async idle(): Promise<void> {
    await this.element(`${hook("canvas")}[data-cards][data-saved=true][data-busy=false]`);
  }

  async visit(url: string): Promise<void> {
    await ask(`${this.session}/url`, { url });
    await this.idle();
  }

  async reload(): Promise<void> {
    await this.idle();
    await ask(`${this.session}/refresh`, {});
    await this.idle();
  }

  async click(selector: string): Promise<void> {
    await expect(async () => ask(`${await this.element(selector)}/click`, {})).toPass({ timeout: 20_000 });
  }

  press(testId: string): Promise<void> {
    return this.click(hook(testId));
  }

  async type(text: string): Promise<void> {
    const stroke = (value: string, ...held: object[]) => [
      { type: "keyDown", value },
      ...held,
      { type: "keyUp", value },
    ];
    const actions = [...text].flatMap((key) => (/[A-Z?]/.test(key) ? stroke(SHIFT, ...stroke(key)) : stroke(key)));
    await ask(`${this.session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async write(...texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.type("n");
      await this.element("textarea:focus");
      await this.type(text + ENTER);
    }
    await this.idle();
  }

  async drag(selector: string, x: number, y: number): Promise<void> {
    const origin = await ask(`${this.session}/element`, { using: "css selector", value: selector });
    const half = { type: "pointerMove", origin: "pointer", x: x / 2, y: y / 2 };
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, down, half, half, up];
    await ask(`${this.session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async importFile(name: string, content: string | Buffer): Promise<void> {
    const path = test.info().outputPath(name);
    await writeFile(path, content);
    await ask(`${await this.element(hook("import-file"))}/value`, { text: path });
  }

  expectAttribute(testId: string, name: string) {
    return expect.poll(async () => ask(`${await this.element(hook(testId))}/attribute/${name}`));
  }

  /** Sorted. */
  expectTexts(selector: string) {
    const texts = (all: string) => Array.from(document.querySelectorAll(all), (it) => it.textContent).sort();
    return expect.poll(() => this.evaluate(texts, selector));
  }
}

export const test = base.extend<{ host: Server; driver: string; tab: Tab }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await serveSite();
    await use(host);
    host.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  driver: async ({}, use) => {
    const free = await serve(() => {});
    free.close();
    const driver = spawn("WebKitWebDriver", [`--port=${new URL(free.url).port}`], { stdio: "ignore" });
    await expect(() => ask(`${free.url}/status`)).toPass();
    await use(free.url);
    driver.kill();
  },
  tab: async ({ host, driver }, use, info) => {
    const capabilities = { alwaysMatch: { timeouts: { implicit: 20_000 } } };
    const { sessionId } = await ask<{ sessionId: string }>(`${driver}/session`, { capabilities });
    const tab = new Tab(`${driver}/session/${sessionId}`);
    try {
      await ask(`${tab.session}/window/rect`, { width: 1280, height: 860 });
      await tab.visit(host.url);
      await use(tab);
      await writeFile(info.outputPath("end.png"), await ask<string>(`${tab.session}/screenshot`), "base64");
      expect(await tab.evaluate(() => document.querySelector("[role=alert]")?.textContent ?? "")).toBe("");
    } finally {
      await ask(tab.session, undefined, "DELETE");
    }
  },
});
