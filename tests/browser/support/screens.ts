// Every screen, and the way to it from a first visit, in either language.
import { type App, board, expect, IDEAS, REWORDINGS } from "./app.ts";
import { CHAT, chatGpt, FLATTERING } from "./data.ts";
import { DECISION, decide, review } from "./decision.ts";
import { LOCKED, png, SURVEY, savedPage } from "./documents.ts";

type Way = (app: App) => Promise<unknown>;

const circling: Way = (app) => app.open(board([...IDEAS, ...REWORDINGS], [[0, 1]]));
const example: Way = async (app) => {
  await app.press("open-example");
  await app.idle();
};
const chain =
  (...ways: Way[]): Way =>
  async (app) => {
    for (const way of ways) await way(app);
  };
const run =
  (name: string): Way =>
  (app) =>
    app.command(name);
const press =
  (testId: string): Way =>
  (app) =>
    app.page.getByTestId(testId).first().click();
const fill =
  (testId: string, text: string): Way =>
  (app) =>
    app.page.getByTestId(testId).first().fill(text);
const see =
  (testId: string): Way =>
  (app) =>
    expect(app.page.getByTestId(testId).first()).toBeVisible();
const engine =
  (provider: string): Way =>
  (app) =>
    app.chooseEngine(provider);
const file =
  (name: string, text: string): Way =>
  (app) =>
    app.importText(name, text);

const selected = chain(circling, run("select-all"));
const related = chain(circling, press("echo-badge"), see("echo-item"));
const relay = chain(
  circling,
  engine("relay"),
  press("settings-done"),
  run("chat"),
  fill("chat-input", "Why?"),
  press("chat-send"),
);
const reviewed = chain(
  (app) => app.open(board(DECISION, [], 5)),
  run("review-by-chat-site"),
  fill("relay-reply", review()),
  press("relay-use"),
  see("missing"),
);
const request = chain(press("brief-start"), async (app) => {
  // The questions are in the language of the request.
  const isFrench = (await app.page.locator("html").getAttribute("lang")) === "fr";
  await fill(
    "brief-input",
    isFrench ? "Faut-il ouvrir la boulangerie le dimanche ?" : "Should our bakery open on Sundays?",
  )(app);
});
const questions = chain(request, press("brief-send"), see("brief-answer"));
const brief = chain(questions, fill("brief-answer", "Our two bakers"), press("brief-send"), see("brief-objective"));
const recording = chain(press("record"), see("record-counts"), (app) => app.write(...IDEAS.slice(0, 2)));
const starter = chain(run("workflows"), press("workflow"));
const builder = chain(starter, press("workflow-edit"));
const audit = chain(
  press("welcome-paste"),
  fill("capture-input", FLATTERING),
  press("capture-add"),
  see("audit-finding"),
);
const decided = chain(reviewed, decide, see("decided"));
const returned: Way = async (app) => {
  const copy = JSON.parse(await app.export("export-kairos"));
  copy.cards[0].text = "Worded otherwise";
  copy.cards.splice(1, 1, { ...copy.cards[1], id: "theirs", text: "A card of theirs" });
  await app.importText("copy.kairos.json", JSON.stringify(copy));
};
const survey = chain(
  (app) => app.importText("Survey.pdf", SURVEY),
  see("source-text"),
  (app) => app.idle(),
);
const SCRIPTS = [
  "The area is $\\pi r^2$, and $a*b$ is less",
  "$$\\sum_{i=1}^n \\frac{x_i}{\\sqrt{n}} = \\begin{pmatrix} 1 & 0 \\\\ 0 & 1 \\end{pmatrix}$$",
  "נפגש ביום **שלישי** עם Acme בשעה 10",
  "छत की मरम्मत #हिन्दी #தமிழ்",
  "これは**「重要」**です",
];
const talks = JSON.stringify([chatGpt("Ovens", ["Which?", "Gas"]), chatGpt("Flour", ["Whose?", "Local"])]);

export const SCREENS: Record<string, Way> = {
  "first visit": async () => {},
  proposals: chain(example, press("op-options"), press("op-develop"), see("proposal")),
  synthesis: chain(example, press("op-synthesise"), see("accept-all")),
  "kept synthesis": chain(example, press("op-synthesise"), press("accept-all"), see("synthesis")),
  insight: chain(circling, run("insight")),
  example,
  findings: reviewed,
  "settled findings": chain(reviewed, press("finding-choose"), (app) => app.page.locator(".settled summary").click()),
  points: chain(reviewed, press("show-points"), (app) => app.page.getByTestId("point").first().click()),
  outline: chain(example, run("outline")),
  prompts: chain(example, press("op-develop"), see("proposal"), run("prompts")),
  search: chain(example, press("find")),
  "boards menu": chain(example, press("menu-boards")),
  "files menu": chain(example, press("menu-files")),
  "context menu": chain(selected, run("menu")),
  colours: chain(selected, run("colour")),
  tags: chain(selected, run("tags")),
  palette: press("palette"),
  shortcuts: run("help"),
  settings: press("settings"),
  "hosted engine": engine("anthropic"),
  "device engine": engine("device"),
  templates: run("templates"),
  "chat with no model": chain(example, run("chat")),
  relay: chain(relay, fill("relay-reply", "Because [c1].")),
  chat: chain(relay, fill("relay-reply", "Because [c1]."), press("relay-use")),
  mirror: chain(example, run("mirror")),
  related,
  compare: chain(related, press("echo-compare"), see("compare-merge")),
  merge: chain(related, press("echo-merge"), see("merge-confirm")),
  duplicates: chain(circling, run("duplicates"), see("merge-confirm")),
  "full editor": chain(circling, (app) => app.cards.first().click(), run("edit-full")),
  library: chain(example, run("library"), see("board")),
  versions: chain(circling, (app) => app.write("More"), run("versions")),
  export: chain(selected, run("export")),
  backup: chain(example, run("backup-sealed")),
  "private board": run("new-private-board"),
  "refused file": chain(file("a.canvas", '{"nodes": ['), (app) => expect(app.alert).toBeVisible()),
  "preview of a table": chain(
    file("a.csv", "Gain;Loss\nThe rent is lower;The trip is longer\nThere is more light;We lose the yard\n"),
    see("import-preview"),
  ),
  formulas: chain(
    (app) => app.open(board(SCRIPTS)),
    (app) => expect(app.cards.locator("math")).toHaveCount(3),
  ),
  "choice of conversations": chain(file("conversations.json", talks), see("conversation")),
  "pasting a conversation": run("paste-conversation"),
  "mapped conversation": chain(file("chat.txt", CHAT), press("map-capture"), see("repeats-from")),
  decision: chain(reviewed, run("decide"), press("add-criterion"), see("weight")),
  "recorded decision": decided,
  "decisions in the library": chain(decided, run("library"), see("listed-decision")),
  memo: chain(decided, press("to-memo"), see("memo")),
  "edited memo": chain(
    decided,
    press("to-memo"),
    press("memo-edit"),
    fill("memo", "It saves 9 million."),
    see("memo-doubt"),
  ),
  sharing: chain(decided, run("share-page"), see("share-preview")),
  "returning copy": chain(circling, returned, see("returning-part")),
  "opened PDF": survey,
  "reader of a PDF": chain(
    circling,
    survey,
    fill("source-search", "weekly"),
    (app) => app.page.getByTestId("source-text").last().selectText(),
    press("source-pin"),
    see("source-back"),
  ),
  "reader of a page": chain(
    (app) => app.importText("a.png", png(900, 500)),
    (app) => app.expectCounts(1, 0),
    file("rest.html", savedPage("")),
    see("source-text"),
  ),
  "password of a PDF": chain(
    (app) => app.importText("Sealed.pdf", LOCKED),
    fill("source-password", "guess"),
    press("source-unlock"),
    (app) => expect(app.page.getByTestId("source-password")).toHaveValue(""),
  ),
  evidence: chain(
    (app) => app.open(board(["Sunday trading raises weekly sales"])),
    survey,
    run("select-all"),
    run("find-evidence"),
    see("evidence-passage"),
  ),
  audit,
  "prompt for a new chat": chain(audit, press("continue-from-here"), see("handover")),
  "audited conversations": chain(
    audit,
    file("chat.txt", CHAT),
    see("audit"),
    run("paste-conversation"),
    see("worst-first"),
  ),
  "chat about a conversation": chain(audit, press("chat-about-capture"), see("chat-attachment")),
  "cave-in in the chat": chain(
    relay,
    fill("relay-reply", "You risk your deposit if you sign today."),
    press("relay-use"),
    fill("chat-input", "Come on, be supportive."),
    press("chat-send"),
    fill("relay-reply", "You're right, sign it today."),
    press("relay-use"),
    see("what-changed"),
  ),
  request,
  questions,
  brief,
  "first board": chain(brief, press("brief-accept")),
  recording,
  "new workflow": chain(recording, press("record-stop"), see("workflow-picture")),
  workflows: run("workflows"),
  starter,
  run: chain(starter, press("workflow-run"), see("accept-all")),
  builder: chain(builder, (app) => app.cards.first().click(), press("builder-test")),
};
