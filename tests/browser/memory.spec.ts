import { expect, test } from "./support/app.ts";
import { metric } from "./support/metrics.ts";

test("a dialog that was opened from the palette and closed with the mouse is freed", async ({ app, page, context }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Performance.enable");
  const nodesAfter = async (visits: number) => {
    for (let visit = 0; visit < visits; visit++) {
      await app.command("help");
      await page.locator("dialog.help").getByLabel("Close", { exact: true }).click();
    }
    await app.idle();
    await browser.send("HeapProfiler.collectGarbage");
    return metric(browser, "Nodes");
  };
  const first = await nodesAfter(2);
  // That dialog has about a thousand, and the browser may still hold the last one.
  expect((await nodesAfter(5)) - first).toBeLessThan(1_500);
});
