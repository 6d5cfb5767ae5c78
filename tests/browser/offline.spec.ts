// The service worker, on a copy of the site that each test may take down or change.
import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, type Page } from "@playwright/test";
import { board, expect, IDEAS, REWORDINGS, visit } from "./support/app.ts";
import { DIST, type Server, serveSite } from "./support/servers.ts";

const test = base.extend<{ host: Server & { folder: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, info) => {
    const folder = info.outputPath("site");
    await cp(DIST, folder, { recursive: true, filter: (path) => !path.endsWith("models") });
    const server = await serveSite(folder);
    await use({ ...server, folder });
    server.close();
  },
});

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const build = (page: Page) => page.locator("meta[name=build]").getAttribute("content");

async function publish(folder: string, current: string): Promise<void> {
  for (const name of ["index.html", "offline.js"]) {
    await writeFile(`${folder}/${name}`, (await readFile(`${folder}/${name}`, "utf8")).replace(current, "@build"));
  }
  await appendFile(`${folder}/start.js`, "\ndocument.documentElement.dataset.build = 'second';");
  execFileSync(fileURLToPath(new URL("../../.cargo/stamp", import.meta.url)), [folder]);
}

test("after one visit it works offline, with its workers and both languages, and can be installed", async ({
  context,
  host,
}) => {
  const first = await visit(context, host.url);
  await isKept(first.page);
  const { errors, data } = await (await context.newCDPSession(first.page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);
  await first.page.close();
  host.close();

  const app = await visit(context, host.url);
  await app.open(board([...IDEAS, ...REWORDINGS]));
  await app.expectOxygen(40);
  await app.press("settings");
  await app.page.getByTestId("language").selectOption("fr");
  await app.reload();
  await app.page.getByRole("button", { name: "Développer" }).click();
  await expect(app.proposals.first()).toBeVisible();
  await app.canvas.focus();
  await app.write("$x^2$");
  await expect(app.cards.locator("math msup")).toHaveCount(1);
  await expect(app.alert).toHaveCount(0);
});

test("a new build is offered once it is whole, and accepting it saves first", async ({ context, host }) => {
  const app = await visit(context, host.url);
  const { page } = app;
  await isKept(page);
  const [old, other] = [(await build(page)) ?? "", await visit(context, host.url)];
  const check = () =>
    page.evaluate(async () => {
      const worker = ((await (await navigator.serviceWorker.ready).update()) as unknown as ServiceWorkerRegistration)
        .installing;
      if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
    });
  await publish(host.folder, old);
  await rm(`${host.folder}/rescue.js`);
  await check();
  await expect(page.getByTestId("update")).toHaveCount(0);
  await cp(`${DIST}/rescue.js`, `${host.folder}/rescue.js`);

  const mend = await page.evaluateHandle(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await page.keyboard.press("n");
  await app.type("Unsaved");
  await check();
  await app.press("update");
  await expect(page.getByText("was not updated")).toBeVisible();
  await mend.evaluate((run) => void run());
  await app.idle();
  host.close();
  await page.keyboard.press("n");
  await page.keyboard.type("Half typed");
  await app.press("update");
  await expect(page.locator("html")).toHaveAttribute("data-build", "second");
  await app.expectCounts(2, 0);
  expect(await build(page)).not.toBe(old);

  await other.open(board(IDEAS));
  await other.press("update");
  await expect(other.page.locator("html")).toHaveAttribute("data-build", "second");
  await other.expectCounts(3, 0);
});
