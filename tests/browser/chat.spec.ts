import { board, expect, IDEAS, test } from "./support/app.ts";

test("the chat feeds the signals of agreement and echo, and is saved with the board", async ({ app, page, model }) => {
  await app.write(...IDEAS);
  await app.press("open-chat");
  (await app.chat(model, "Yes, exactly!")).answer("Remote work makes the team <b>productive</b> [c1].");
  await app.expectOxygen(55);
  await app.reload();
  await app.press("open-chat");
  await expect(page.getByTestId("message").locator(".prose")).toHaveText(["Yes, exactly!", /<b>productive<\/b> 1\./]);
  await app.press("insight");
  await expect(page.getByTestId("signal-empty-agreement")).toContainText("+1");
  await expect(page.getByTestId("signal-echo")).toContainText("+2");
});

test("cards that are sent become attractors, and a model can judge them", async ({ app, page, model }) => {
  await app.open(board([...IDEAS, "Bees", "Cider", "Frost", "Hedges", "Tractors"]));
  await app.card("Cider").click();
  await app.press("open-chat");
  for (const [count, question] of ["Why this?", "And then?"].entries()) {
    (await app.chat(model, question)).answer("Hard to say.");
    await expect(page.getByTestId("message")).toHaveCount(2 * count + 2);
  }
  (await app.call(model, "op-develop")).answer('{"cards":[{"text":"Perry sells better"}]}');
  await app.press("insight");
  await expect(page.getByTestId("attractor")).toContainText("sent or pinned 3");
  const verdict = { card: "c1", verdict: "loop_risk", reason: "It never moves.", action: "Drop it." };
  (await app.call(model, "qualify-attractors")).answer(JSON.stringify({ attractors: [verdict] }));
  await expect(page.getByTestId("attractor")).toContainText("a risk of circling. It never moves. Drop it.");
});

test("a selected passage is pinned, and the chat has three sizes", async ({ app, page, model }) => {
  await app.press("open-chat");
  (await app.chat(model, "What now?")).answer("First **sublet the top floor**, then wait.");
  const reply = page.getByTestId("message").filter({ hasText: "then wait" });
  await reply.locator("strong").selectText();
  await reply.getByTestId("pin").click();
  await expect(app.cards).toHaveText(["sublet the top floor"]);
  for (const width of [620, 1280, 360]) {
    await app.press("chat-size");
    await expect(page.getByRole("complementary")).toHaveCSS("width", `${width}px`);
  }
});

test("the built-in engine offers the others in place of a chat", async ({ app, page }) => {
  await app.press("open-chat");
  await app.press("use-relay");
  await page.getByTestId("chat-input").fill("Hello there");
  await page.keyboard.press("Enter");
  await page.getByTestId("relay-reply").fill("Hello to you");
  await app.press("relay-use");
  await expect(page.getByTestId("message").last()).toContainText("Hello to you");
});

test("mirror mode hides the gauge, and its sound starts on request and ends with it", async ({ app, page }) => {
  await page.addInitScript(() => {
    const Original = AudioContext;
    window.AudioContext = class extends Original {
      constructor() {
        super();
        this.onstatechange = () => document.body.setAttribute("data-sound", this.state);
      }
    };
  });
  await app.reload();
  await app.write(...IDEAS);
  await app.press("open-chat");
  await app.press("mirror");
  await page.getByTestId("intention").fill("See why I hesitate");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("oxygen")).toHaveCount(0);
  await expect(page.getByTestId("suggestion")).toBeHidden();
  await expect(page.locator("body")).not.toHaveAttribute("data-sound");
  await app.press("ambience");
  await expect(page.locator("body")).toHaveAttribute("data-sound", "running");
  await app.press("leave-mirror");
  await expect(page.locator("body")).toHaveAttribute("data-sound", "closed");
  await app.expectOxygen(100);
});
