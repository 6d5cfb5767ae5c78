import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

export async function seriousFindings(page: Page, onlyRule?: string): Promise<string[]> {
  // The legacy mode skips frames, of which there are none, and saves opening a page for each check.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
}
