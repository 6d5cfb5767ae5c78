import { expect, IDEAS, REWORDINGS, test } from "./support/app.ts";

test("with no setting: write three cards, Develop, accept, reload", async ({ app, page, site }) => {
  const elsewhere: string[] = [];
  page.on("request", (request) => {
    if (!request.url().startsWith(site.url)) elsewhere.push(request.url());
  });
  await page.getByTestId("first-card").click();
  await app.type(IDEAS[0]);
  await page.mouse.dblclick(300, 200);
  await app.type(IDEAS[1]);
  await app.write(IDEAS[2]);
  await app.press("op-develop");
  await expect(app.proposals).toHaveCount(6);
  await app.expectCounts(3, 0);

  await app.reload();
  await expect(app.proposals).toHaveCount(6);
  await app.press("accept-all");
  await app.reload();
  await app.expectCounts(6, 3);
  for (const idea of IDEAS) await expect(page.getByText(idea, { exact: true })).toBeVisible();
  expect(elsewhere).toEqual([]);
});

test("rewording two cards lowers the oxygen, says why, and puts friction in the prompt", async ({
  app,
  page,
  model,
}) => {
  await app.write(...IDEAS);
  await app.expectOxygen(100);
  await app.write(...REWORDINGS);
  await app.expectOxygen(40);
  await expect(page.getByTestId("suggestion")).toContainText("2 recent cards restate older ones");
  await expect(page.getByTestId("friction")).toBeChecked();
  expect((await app.call(model, "op-develop")).prompt).toContain("FRICTION");
});

test("a proposal can be edited, accepted or rejected by itself", async ({ app, page }) => {
  await app.write(IDEAS[0]);
  await app.press("op-develop");
  const ghosts = page.getByRole("group", { name: "Proposed card" });
  await expect(ghosts).toHaveCount(3);
  await ghosts.first().getByRole("button", { name: "Reject" }).click();
  await ghosts.first().getByRole("button", { name: "Edit" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await app.type("My own words");
  await ghosts.first().getByRole("button", { name: "Accept" }).click();
  await expect(app.card("My own words")).toBeVisible();
  await expect(ghosts).toHaveCount(1);
  await app.expectCounts(2, 1);
});

test("a synthesis cites its cards, and a citation goes to the card", async ({ app, page }) => {
  await app.press("open-example");
  await app.press("op-synthesise");
  await app.press("accept-all");
  const citation = page.getByTestId("synthesis").getByTitle("spare dough").first();
  await citation.click();
  await expect(app.card("spare dough")).toHaveClass(/is-selected/);
});
