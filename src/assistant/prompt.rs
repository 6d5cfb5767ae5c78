//! Builds a prompt layer by layer: re-injected syntheses, the graph, its framing, the instruction, then friction.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Passage, Plan, Role, Task,
    brief::{Briefing, Stage},
    chat::Exchange,
    log::Pressure,
    schema,
    scope::{MAX_CARD_CHARS, MAX_MECHANISM_CHARS, Scope, group_labels, tokens},
    talk::{self, Part, Utterance},
    templates,
};
use crate::{
    analysis::{
        CONFIG, Friction, Mode, Operation, Rank,
        reading::{Finding, Side},
    },
    board::{Set, Status},
    text::markdown,
};

/// How many of the last cards or links strong friction names.
const LAST: usize = 5;
/// About as many cards as a map can have and still be read.
const MAPPED_CARDS: usize = 48;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prompt {
    pub system: String,
    /// The turns of a conversation before `user`.
    pub earlier: Vec<(Role, String)>,
    pub user: String,
    /// The JSON Schema of the reply, when it is not prose.
    pub schema: Option<Value>,
}

impl Prompt {
    pub fn turns(&self) -> impl Iterator<Item = (Role, &str)> {
        self.earlier.iter().map(|(role, text)| (*role, text.as_str())).chain([(Role::User, self.user.as_str())])
    }

    /// An estimate.
    pub fn tokens(&self) -> usize {
        tokens(&self.system) + self.turns().map(|(_, text)| tokens(text)).sum::<usize>()
    }

    /// All of it as one message, for a chat site.
    pub fn in_one_piece(&self) -> String {
        let turns = self.earlier.iter().map(|(role, text)| json!({ "role": role, "text": text }));
        joined([self.system.clone(), block("conversation", turns), self.user.clone()])
    }

    /// The same, about these syntheses, each cut to its share of `budget`.
    pub fn about(self, syntheses: &[Passage], budget: usize) -> Self {
        Self { user: joined([passages("syntheses", syntheses, budget), self.user]), ..self }
    }
}

struct Writer<'a> {
    plan: &'a Plan<'a>,
    variables: Vec<(&'static str, String)>,
}

/// One prompt, or several for a synthesis that goes by parts. The board's brief heads each.
pub fn build(plan: &Plan) -> Vec<Prompt> {
    let (writer, ask) = (Writer { plan, variables: variables(plan) }, plan.ask);
    let omits_it = matches!(&ask.task, Task::Brief(_) | Task::Chat(Exchange { with_board: false, .. }));
    let brief = (!ask.brief.is_empty() && !omits_it).then(|| json!(ask.brief));
    let head = joined([writer.layer_if(brief.is_some(), "brief"), block("brief", brief.into_iter())]);
    let headed = |prompt: Prompt| Prompt { system: joined([head.clone(), prompt.system]), ..prompt };
    for_task(&writer).into_iter().map(headed).collect()
}

fn for_task(writer: &Writer) -> Vec<Prompt> {
    let plan = writer.plan;
    let Plan { ask, scope, .. } = plan;
    vec![match &ask.task {
        Task::Chat(exchange) => writer.chat(exchange),
        Task::Brief(briefing) => writer.brief(briefing),
        Task::Combine(syntheses) => writer.combine().about(syntheses, Scope::budget(ask)),
        Task::Qualify => {
            writer.prompt([graph(plan, &scope.cards), writer.layer("qualify")], Some(schema::qualifications(plan)))
        }
        Task::Compare(cards) | Task::Merge(cards) => Prompt {
            system: writer.layer(ask.name()),
            ..writer.prompt([passages("cards", cards, Scope::budget(ask)), writer.own_instruction()], None)
        },
        Task::Map(talk) => {
            let (parts, _) = talk::parts(talk, Scope::budget(ask));
            return parts.iter().map(|part| writer.map(talk, part, parts.len())).collect();
        }
        Task::Operate if scope.parts.is_empty() => writer.operate(),
        Task::Operate => {
            let part = |cards: &Vec<Rank>| writer.prompt([graph(plan, cards), writer.layer("synthesise-part")], None);
            return scope.parts.iter().map(part).chain([writer.combine()]).collect();
        }
    }]
}

pub fn pressure(plan: &Plan) -> Pressure {
    let signals = plan.analysis.signals.iter().map(|signal| (signal.name.clone(), signal.finding.points)).collect();
    let block =
        plan.friction.filter(|_| !plan.ask.built_in).map(|_| Writer { plan, variables: variables(plan) }.friction());
    Pressure {
        score: plan.analysis.score,
        threshold: CONFIG.moderate_friction_above.into(),
        signals,
        block: block.unwrap_or_default(),
    }
}

impl Writer<'_> {
    fn layer(&self, name: &str) -> String {
        templates::fill(self.plan.ask.templates.text(name, self.plan.lang).trim(), &self.variables)
    }

    fn layer_if(&self, is_needed: bool, name: &str) -> String {
        if is_needed { self.layer(name) } else { String::new() }
    }

    fn prompt(&self, layers: impl IntoIterator<Item = String>, schema: Option<Value>) -> Prompt {
        Prompt { system: self.layer("system"), earlier: Vec::new(), user: joined(layers), schema }
    }

    /// What has been settled, then the board.
    fn context(&self) -> String {
        let Plan { ask, scope, .. } = self.plan;
        joined([
            self.layer_if(!ask.reinjected.is_empty(), "reinjected"),
            passages("syntheses", &ask.reinjected, Scope::room_for_reinjected(ask)),
            graph(self.plan, &scope.cards),
            self.layer_if(!scope.focus.is_empty(), "selection"),
        ])
    }

    fn own_instruction(&self) -> String {
        self.layer_if(!self.plan.ask.instruction.trim().is_empty(), "instruction")
    }

    fn friction(&self) -> String {
        let strength = if self.plan.friction == Some(Friction::Strong) { "strong" } else { "moderate" };
        self.layer_if(self.plan.friction.is_some(), &format!("friction-{}-{strength}", self.plan.ask.operation.name()))
    }

    fn operate(&self) -> Prompt {
        let (plan, operation) = (self.plan, self.plan.ask.operation);
        let request = match (operation, plan.mode) {
            _ if plan.bridge.is_some() => "develop-bridge",
            (Operation::Develop, Mode::Deepen) => "develop-deepen",
            (Operation::Develop, Mode::Diverge) => "develop-diverge",
            _ => operation.name(),
        };
        let is_prose = operation == Operation::Synthesise;
        let unaimed = || joined([self.layer(&format!("framing-{}", operation.name())), self.layer(request)]);
        let layers = [
            self.context(),
            plan.aim.map_or_else(unaimed, |finding| self.aimed_at(finding)),
            self.own_instruction(),
            self.layer_if(!is_prose, "reply-format"),
            self.friction(),
        ];
        self.prompt(layers, (!is_prose).then(|| schema::proposals(plan)))
    }

    /// The finding, what the board has already and what it is known to lack, then what to do about it.
    fn aimed_at(&self, finding: &Finding) -> String {
        let Plan { subject, scope, .. } = self.plan;
        let reading = subject.reading();
        let aliases = |cards: &[crate::board::Id]| -> Vec<String> {
            let ranks = cards.iter().filter_map(|card| subject.corpus.rank(card));
            ranks.filter(|card| scope.contains(*card)).map(|card| scope.alias(card)).collect()
        };
        let absent = finding.argued.map(|(side, _)| side.other()).map_or("", Side::name);
        let question = reading.question.as_ref().map_or("", |it| markdown::head(&it.text, MAX_CARD_CHARS));
        let found = json!({ "question": question, "cards": aliases(&finding.cards), "note": finding.note, "absent_side": absent });
        let repeated = reading.points.iter().filter(|point| point.cards.len() > 1 && !aliases(&point.cards).is_empty());
        let made = repeated.map(|point| json!({ "made_already": point.name, "cards": aliases(&point.cards) }));
        let lacking = reading.missing.iter().map(|text| json!({ "missing": text }));
        joined([
            block(
                "finding",
                std::iter::once(found).chain(made.chain(lacking).filter(|_| finding.kind.calls_for_breadth())),
            ),
            self.layer(&format!("aim-{}", finding.kind.name())),
        ])
    }

    fn combine(&self) -> Prompt {
        self.prompt([self.layer("framing-synthesise"), self.layer("synthesise-several"), self.own_instruction()], None)
    }

    fn map(&self, talk: &[Utterance], part: &Part, parts: usize) -> Prompt {
        let line = |(place, text): &(usize, String)| {
            let role = if talk[*place].is_user { "user" } else { "assistant" };
            json!({ "message": format!("m{}", place + 1), "role": role, "text": text })
        };
        let names: Vec<String> = part.chunk_by(|a, b| a.0 == b.0).map(|run| format!("m{}", run[0].0 + 1)).collect();
        let length: usize = part.iter().map(|(_, text)| tokens(text)).sum();
        let most = (length / 200).max(names.len()).clamp(4, 24).min((MAPPED_CARDS / parts).max(2));
        let user = joined([block("conversation", part.iter().map(line)), self.own_instruction()]);
        Prompt { system: self.layer("map"), earlier: Vec::new(), user, schema: Some(schema::map(names, most)) }
    }

    fn brief(&self, briefing: &Briefing) -> Prompt {
        let (dialogue, state) = (&briefing.dialogue, &briefing.dialogue.state);
        let one = |name: &str, value: Value| block(name, std::iter::once(value));
        let request = one("request", json!({ "text": dialogue.request.trim() }));
        let user = match briefing.stage {
            Stage::Dialogue => joined([
                block("goal", (!briefing.goal.is_empty()).then(|| json!({ "text": briefing.goal })).into_iter()),
                graph(self.plan, &self.plan.scope.cards),
                block(
                    "conversation",
                    briefing.conversation.iter().map(|(role, text)| json!({ "role": role, "text": text })),
                ),
                request,
            ]),
            Stage::Thinker => {
                let answers =
                    dialogue.exchanges().map(|(question, answer)| json!({ "question": question, "answer": answer }));
                let more = (!dialogue.more.trim().is_empty()).then(|| json!({ "answer": dialogue.more.trim() }));
                let summary = json!({ "resume": state.core.resume, "intentions": state.core.intentions, "manques": state.manques });
                joined([request, one("summary", summary), block("answers", answers.chain(more))])
            }
            // A guess that came back in other words would pass for a hypothesis like any other.
            Stage::Brief => {
                let mut thinker = state.thinker.clone();
                thinker.hypotheses.retain(|hypothesis| !dialogue.guesses.contains(hypothesis));
                one("analysis", json!(thinker))
            }
        };
        let (system, schema) = (self.layer(briefing.stage.name()), Some(schema::brief(briefing)));
        let Some((reply, problems)) = &briefing.rejected else {
            return Prompt { system, earlier: Vec::new(), user, schema };
        };
        let repair = joined([self.layer("brief-repair"), block("problems", problems.iter().map(|why| json!(why)))]);
        Prompt { system, earlier: vec![(Role::User, user), (Role::Model, reply.clone())], user: repair, schema }
    }

    fn chat(&self, exchange: &Exchange) -> Prompt {
        let context = if self.plan.scope.cards.is_empty() { String::new() } else { self.context() };
        let system = joined([self.layer(self.plan.ask.name()), context]);
        Prompt { system, earlier: exchange.earlier.clone(), user: exchange.message.clone(), schema: None }
    }
}

pub(crate) fn joined(layers: impl IntoIterator<Item = String>) -> String {
    layers.into_iter().filter(|layer| !layer.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// Lines of data between delimiters; nothing if there are none.
pub(crate) fn block(name: &str, objects: impl Iterator<Item = Value>) -> String {
    let lines: Vec<String> = objects.map(line).collect();
    if lines.is_empty() { String::new() } else { format!("<{name}>\n{}\n</{name}>", lines.join("\n")) }
}

fn passages(name: &str, texts: &[Passage], budget: usize) -> String {
    let is_short = texts.iter().map(|it| tokens(&it.text)).sum::<usize>() <= budget;
    let chars = if is_short { usize::MAX } else { 3 * budget / texts.len() };
    block(name, texts.iter().map(|it| json!({ "title": it.title, "text": markdown::head(&it.text, chars) })))
}

/// Users' words as JSON, with no character left that could close a block.
fn as_data(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

fn line(mut object: Value) -> String {
    let is_empty = |value: &Value| [json!(""), json!([]), json!(false)].contains(value);
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !is_empty(value)));
    as_data(&object)
}

fn graph(plan: &Plan, cards: &[Rank]) -> String {
    let (corpus, scope) = (plan.subject.corpus, &plan.scope);
    let among: Set<&Rank> = cards.iter().collect();
    let cards = cards.iter().map(|&rank| {
        let card = corpus.card(rank);
        json!({
            "card": scope.alias(rank),
            "text": markdown::head(&card.text, MAX_CARD_CHARS),
            "tags": card.tags[..card.tags.len().min(8)],
            "groups": group_labels(corpus.board(), card),
            "colour": colour_name(&card.color),
            "priority": card.status == Status::Priority,
            "refuted": plan.subject.reading().refuted.contains(&card.id),
            "selected": scope.focus.contains(&rank),
        })
    });
    let links =
        scope.edges(plan.subject).filter(|edge| among.contains(&edge.from) && among.contains(&edge.to)).map(|edge| {
            json!({
                "from": scope.alias(edge.from),
                "to": scope.alias(edge.to),
                "type": edge.link.kind.name(),
                "mechanism": markdown::head(&edge.link.mechanism, MAX_MECHANISM_CHARS),
            })
        });
    block("board", cards.chain(links))
}

fn colour_name(colour: &str) -> &str {
    let preset = colour.parse::<usize>().ok().and_then(|n| crate::board::PRESET_COLOURS.get(n.checked_sub(1)?));
    preset.copied().unwrap_or(markdown::head(colour, 9))
}

fn variables(plan: &Plan) -> Vec<(&'static str, String)> {
    let Plan { subject, ask, scope, analysis, .. } = plan;
    let index = subject.corpus.index();
    let (fewest, most) = plan.wanted();
    let last_cards = subject.corpus.ranks().rev().take(LAST).map(|card| subject.corpus.slot(card));
    let recent_keywords = index.top_terms(last_cards, 12).into_iter().map(|(term, _)| index.spell(term)).collect();
    let mechanisms =
        subject.graph.edges.iter().rev().map(|edge| markdown::head(&edge.link.mechanism, MAX_MECHANISM_CHARS));
    let selected = scope.selected().map(|card| scope.alias(card));
    let intention = if let Task::Chat(exchange) = &ask.task { exchange.intention.as_str() } else { "" };
    let reasons = analysis.signals.iter().filter(|signal| signal.finding.points > 0);
    let side = |place: usize| {
        plan.bridge.iter().flat_map(|sides| &sides[place]).map(|card| scope.alias(*card)).collect::<Vec<_>>().join(", ")
    };
    // In the order of their names.
    let values: [String; templates::VARIABLES.len()] = [
        if fewest == most { most.to_string() } else { format!("{fewest}–{most}") },
        ask.instruction.trim().to_owned(),
        as_data(&intention.into()),
        plan.isolated().count().to_string(),
        side(0),
        side(1),
        as_data(&recent_keywords),
        as_data(&mechanisms.take(LAST).filter(|mechanism| !mechanism.is_empty()).collect()),
        selected.collect::<Vec<_>>().join(", "),
        format!("{:.2}", if let Task::Brief(briefing) = &ask.task { briefing.sensitivity } else { 0.5 }),
        reasons.map(|signal| signal.finding.reason.say(plan.lang)).collect::<Vec<_>>().join(" "),
        as_data(&analysis.keywords.iter().map(|(word, _)| word.as_str()).collect()),
    ];
    templates::VARIABLES.into_iter().zip(values).collect()
}
