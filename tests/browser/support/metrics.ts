import type { CDPSession } from "@playwright/test";

/** One of Chromium's counters. The session must have sent `Performance.enable`. */
export async function metric(session: CDPSession, wanted: string): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  return Number(metrics.find(({ name }) => name === wanted)?.value);
}
