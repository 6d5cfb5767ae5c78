import { defineConfig } from "@playwright/test";

export default defineConfig({
  timeout: 45_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    // Flights would move cards under the pointer while a test aims at them.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: process.env.CHROMIUM ? { executablePath: process.env.CHROMIUM } : {},
  },
  projects: [
    { name: "offline", testMatch: "*.spec.ts" },
    { name: "device", testMatch: "*.device.ts", timeout: 300_000, expect: { timeout: 120_000 } },
    { name: "firefox", testMatch: "*.firefox.ts", timeout: 120_000, workers: 1 },
    { name: "webkit", testMatch: "*.webkit.ts", timeout: 180_000, expect: { timeout: 60_000 }, workers: 1 },
    { name: "bench", testMatch: "*.bench.ts", timeout: 300_000, expect: { timeout: 200_000 }, fullyParallel: false },
    { name: "live", testMatch: "*.live.ts", timeout: 600_000, fullyParallel: false },
  ],
});
