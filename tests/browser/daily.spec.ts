// What ordinary use runs into, where it takes a page to see it.
import { board, expect, IDEAS, test } from "./support/app.ts";

test("a filter names its tag after the last card with it has gone", async ({ app, page }) => {
  await app.open(board(["Boxes #todo", "Keys"]));
  await app.press("find");
  await page.getByTestId("filter-tag").selectOption("#todo (1)");
  await app.card("Boxes").click();
  await page.keyboard.press("Delete");
  await expect(page.getByTestId("filter-tag").locator("option:checked")).toHaveText("#todo (0)");
});

test("the chat scrolls to each new reply", async ({ app, page, model }) => {
  await app.open(board(IDEAS));
  await app.press("open-chat");
  for (const turn of [1, 2, 3]) {
    const call = await app.chat(model, `Question ${turn}`);
    call.answer(`${"A paragraph.\n\n".repeat(30)}End of ${turn}`);
    await expect(page.getByText(`End of ${turn}`)).toBeInViewport();
    await expect(page.getByTestId("op-cancel")).toBeHidden();
  }
});
