// The real meaning model, from the pack that `./dev models` makes.
import type { Page } from "@playwright/test";
import { board, expect, test } from "./support/app.ts";

const SLOW = { timeout: 200_000 };

const storedVectors = (page: Page) =>
  page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("kairos"))).transaction("records").objectStore("records");
    return done(store.count(IDBKeyRange.bound(["", "vectors"], ["", "vectors", []])));
  });

test("an English card finds its French rewording, and rewordings count as circling", async ({ app, page }) => {
  await app.write("We should hire more slowly", "The tractor needs new tyres", "Il faudrait ralentir les recrutements");
  await expect(page.getByTestId("echo-badge")).toHaveCount(0);
  await app.press("settings");
  await app.press("meaning-on");
  await app.press("settings-done");
  await app.card("hire more slowly").getByTestId("echo-badge").click(SLOW);
  await expect(page.getByTestId("echo-item")).toContainText([/ralentir les recrutements.*Close in meaning/s]);
  await page.keyboard.press("Escape");
  await app.write("Le tracteur a besoin de pneus neufs", "The rent is too high", "Le loyer est trop cher");
  await app.expectOxygen(40);
});

test("a reload in mid-index resumes from what is stored, with no second download", async ({ app, page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => request.url().includes("/models/") && fetched.push(request.url()));
  await app.open(
    board(
      Array.from({ length: 600 }, (_, at) => `Plot ${at} lies fallow in year ${at % 97}`),
      [],
      25,
    ),
  );
  await app.press("settings");
  await app.press("meaning-on");
  await app.press("settings-done");
  await expect.poll(() => storedVectors(page), SLOW).toBeGreaterThan(100);
  await page.reload();
  const progress = await page.getByText(/Reading for meaning/).textContent();
  expect(Number(progress?.match(/(\d+) of 600/)?.[1])).toBeGreaterThan(100);
  await expect.poll(() => storedVectors(page), SLOW).toBe(600);
  await app.idle();
  expect(fetched).toHaveLength(1);
});
