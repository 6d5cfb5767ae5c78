import { type App, expect, test, visit } from "./support/app.ts";

async function ask(app: App, request: string): Promise<void> {
  await app.press("brief-start");
  await app.page.getByTestId("brief-input").fill(request);
  await app.press("brief-send");
}

const state = async (app: App) => JSON.parse((await app.page.getByTestId("brief-json").textContent()) ?? "");

test("two tabs that ask at once get different ids, and a reload reuses none", async ({ app, context, site }) => {
  const other = await visit(context, site.url);
  await Promise.all([ask(app, "Help with the roof"), ask(other, "Help with the drains")]);
  expect([(await state(app)).state_id, (await state(other)).state_id].sort()).toEqual(["s0001", "s0002"]);

  await app.reload();
  await ask(app, "Help with the fence");
  await expect(app.page.getByTestId("brief-json")).toContainText("s0003");
});

test("a reply with four questions is sent back once, then refused, and the request is kept", async ({
  app,
  page,
  model,
}) => {
  const request = "Je veux une narration courte sur un sujet satirique.";
  const questions_ouvertes = ["Qui ?", "Quoi ?", "Où ?", "Quand ?"];
  const reply = JSON.stringify({ core: { resume: "Une satire.", questions_ouvertes, intentions: [], notes: "" } });
  const first = await app.callBy(model, () => ask(app, request));
  const repair = await app.callBy(model, () => first.answer(reply));
  expect(repair.prompt).toContain("questions_ouvertes");
  repair.answer(reply);

  await expect(app.alert).toContainText("even after one repair");
  await expect(page.getByTestId("brief-input")).toHaveValue(request);
  expect((await state(app)).core.questions_ouvertes).toEqual([]);
  await app.reload();
  await app.press("brief-start");
  await expect(page.getByRole("dialog")).toContainText(request);
});

test("a state is exported, and opens in an empty browser", async ({ app, page, browser, site }) => {
  await ask(app, "Should our bakery open on Sundays?");
  await expect(page.getByTestId("brief-answer").first()).toBeVisible();
  await page.getByText("Technical details").click();
  const file = await app.download(() => app.press("brief-export"));

  const elsewhere = await visit(await browser.newContext(), site.url);
  await elsewhere.importText("s0001.json", file);
  expect(await state(elsewhere)).toEqual(await state(app));
});
