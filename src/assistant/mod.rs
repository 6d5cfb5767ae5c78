//! Turns a request into a prompt, and a reply into drafts. It sends nothing and changes no board.

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub mod audit;
pub mod brief;
mod builtin;
pub mod capture;
pub mod chat;
pub mod citations;
pub mod ends;
pub mod log;
pub(crate) mod pasted;
mod plan;
pub(crate) mod prompt;
pub mod reply;
pub mod review;
mod schema;
mod scope;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod source;
pub mod talk;
pub mod templates;
pub mod wire;

pub use chat::Role;
use plan::Plan;
pub use prompt::Prompt;
use serde::{Deserialize, Serialize};
pub use wire::openai;

use crate::{
    analysis::{Mode, Operation, Subject, activity::Turn},
    board::{Foreign, Id},
    echo::Source,
    i18n::{Lang, Phrase},
    phrase,
};

/// What is wanted of the cards that an [`Ask`] chooses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The operation itself.
    #[default]
    Operate,
    /// One synthesis out of several.
    Combine(Vec<Passage>),
    Chat(chat::Exchange),
    /// A judgement of each selected card as an attractor.
    Qualify,
    /// What these cards have in common, and where they differ.
    Compare(Vec<Passage>),
    /// One text out of these cards.
    Merge(Vec<Passage>),
    /// Linked cards out of this conversation.
    Map(Vec<talk::Utterance>),
    /// A stage of a brief.
    Brief(Box<brief::Briefing>),
}

impl Task {
    /// Whether it needs cards from the board, or brings all that it is about.
    fn reads_board(&self) -> bool {
        match self {
            Self::Chat(exchange) => exchange.with_board,
            Self::Brief(briefing) => briefing.stage == brief::Stage::Dialogue,
            other => matches!(other, Self::Operate | Self::Qualify),
        }
    }
}

/// A synthesis or a card, as a prompt quotes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub title: String,
    pub text: String,
}

impl From<&Source> for Passage {
    fn from(source: &Source) -> Self {
        Self { title: String::new(), text: source.card.text.to_string() }
    }
}

/// What the user asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ask {
    pub task: Task,
    pub operation: Operation,
    /// `None` lets the analysis choose.
    pub mode: Option<Mode>,
    /// Empty for the whole board.
    pub selection: Vec<Id>,
    /// To bridge a gap: how many cards at the start of `selection` lie on its first side.
    pub bridge: Option<usize>,
    /// The user's own words, such as "only risks".
    pub instruction: String,
    /// How many cards or links. `None` goes by the board.
    pub count: Option<usize>,
    pub allow_friction: bool,
    pub built_in: bool,
    /// The tokens that the board may take. `None` suits a small model.
    pub budget: Option<usize>,
    pub reinjected: Vec<Passage>,
    /// The board's brief, if it has one.
    #[serde(default)]
    pub brief: Foreign,
    pub templates: templates::Edited,
    /// Used when the cards do not show their language.
    pub lang: Lang,
}

impl Ask {
    /// Its label is the message `task-<name>`.
    pub fn name(&self) -> &'static str {
        match &self.task {
            Task::Operate => self.operation.name(),
            Task::Combine(_) => "combine",
            Task::Chat(exchange) if exchange.intention.is_empty() => "chat",
            Task::Chat(_) => "mirror",
            Task::Qualify => "qualify",
            Task::Compare(_) => "compare",
            Task::Merge(_) => "merge",
            Task::Map(_) => "map",
            Task::Brief(briefing) => briefing.stage.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Send(Prompt),
    /// The built-in engine's answer, in the form that a model's would take.
    Answered(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prepared {
    pub work: Work,
    /// For a synthesis that does not fit: a prompt for each further part, then the one that merges the answers. For a map,
    /// the further parts alone.
    pub later: Vec<Prompt>,
    /// The cards that `c1`, `c2` and so on stand for.
    pub cards: Vec<Id>,
    /// How many cards did not fit the token budget.
    pub left_out: usize,
    pub friction: log::Pressure,
    /// What to log if the call completes.
    pub turn: Turn,
    #[serde(default)]
    pub survey: talk::Survey,
}

impl Prepared {
    /// One prompt that needs nothing from the analysis.
    pub(crate) fn sending(prompt: Prompt, cards: Vec<Id>) -> Self {
        let (later, left_out, friction, turn, survey) = Default::default();
        Self { work: Work::Send(prompt), later, cards, left_out, friction, turn, survey }
    }
}

pub fn prepare(subject: &Subject, ask: &Ask) -> Result<Prepared, Phrase> {
    let mut plan = Plan::new(subject, ask);
    let mapped = if let Task::Map(talk) = &ask.task { Some((talk, talk::Reading::of(talk))) } else { None };
    let mut survey = talk::Survey::default();
    if let Some((talk, reading)) = &mapped {
        let (parts, is_cut) = talk::parts(talk, scope::Scope::budget(ask));
        if parts.is_empty() {
            return Err(phrase!("map-nothing"));
        }
        let spans = parts.iter().filter_map(|part| Some(part.first()?.0..part.last()?.0 + 1));
        survey.parts = if ask.built_in { std::iter::once(0..talk.len()).collect() } else { spans.collect() };
        (survey.repeats, survey.is_abridged) =
            (reading.repeats(), if ask.built_in { reading.is_abridged } else { is_cut });
        survey.key_sentences = builtin::key_sentences::pick(talk, reading).to_string();
        plan.lang = reading.index.language().unwrap_or(ask.lang);
    }
    let has_lost_selection = !ask.selection.is_empty() && plan.scope.focus.is_empty();
    match (plan.scope.cards.len(), ask.operation) {
        _ if has_lost_selection && !matches!(ask.task, Task::Brief(_)) => return Err(phrase!("assist-selection-gone")),
        _ if !ask.task.reads_board() || matches!(ask.task, Task::Chat(_) | Task::Brief(_)) => {}
        (0, _) => return Err(phrase!("assist-needs-card")),
        (1, Operation::Link) => return Err(phrase!("assist-needs-two-cards")),
        _ => {}
    }
    let (mut turn, mut later) = (plan.turn(), Vec::new());
    let work = if mapped.is_some() && ask.built_in {
        Work::Answered(survey.key_sentences.clone())
    } else if let (Task::Brief(briefing), true) = (&ask.task, ask.built_in) {
        Work::Answered(brief::builtin::answer(briefing, plan.lang).to_string())
    } else if ask.built_in {
        Work::Answered(builtin::answer(&plan, &mut turn))
    } else {
        later = prompt::build(&plan);
        Work::Send(later.remove(0))
    };
    let (friction, cards) = (prompt::pressure(&plan), subject.corpus.ids(plan.scope.cards));
    Ok(Prepared { work, later, cards, left_out: plan.scope.left_out, friction, turn, survey })
}
