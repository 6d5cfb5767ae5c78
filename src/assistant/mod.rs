//! Turns a request into a prompt, and a reply into drafts. It sends nothing and changes no board.

mod builtin;
pub mod openai;
mod prompt;
pub mod reply;
mod scope;
mod templates;

use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Analysis, Friction, Mode, Operation, Rank, Subject, activity::Turn},
    board::Id,
    i18n::{Lang, Phrase},
    phrase,
};

/// What the user asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ask {
    pub operation: Operation,
    /// `None` lets the analysis choose.
    pub mode: Option<Mode>,
    /// Empty for the whole board.
    pub selection: Vec<Id>,
    /// To bridge a gap: how many cards at the start of `selection` lie on its first side.
    pub bridge: Option<usize>,
    pub allow_friction: bool,
    pub built_in: bool,
    /// Used when the cards do not show their language.
    pub lang: Lang,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub system: String,
    pub user: String,
    /// The JSON Schema of the reply, when it is not prose.
    pub schema: Option<serde_json::Value>,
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
    /// The cards that `c1`, `c2` and so on stand for.
    pub cards: Vec<Id>,
    /// How many cards did not fit the token budget.
    pub left_out: usize,
    /// What to log if the call completes.
    pub turn: Turn,
}

/// An [`Ask`] with every choice made.
struct Plan<'a> {
    subject: &'a Subject<'a>,
    analysis: Analysis,
    scope: scope::Scope,
    operation: Operation,
    mode: Mode,
    friction: Option<Friction>,
    /// The cards on either side of the gap that is to be bridged.
    bridge: Option<[Vec<Rank>; 2]>,
    lang: Lang,
}

impl Plan<'_> {
    /// The fewest and the most cards or links to ask for.
    fn wanted(&self) -> (usize, usize) {
        let cards = self.scope.cards.len() + self.scope.left_out;
        match (self.operation, self.mode) {
            (Operation::Link, _) => match self.isolated().count() {
                6.. => (5, 8),
                3..=5 => (3, 5),
                _ if cards > 15 => (2, 4),
                _ => (1, 3),
            },
            (_, Mode::Diverge) => (2, 4),
            _ if cards < 10 => (3, 5),
            _ if cards < 25 => (2, 3),
            _ => (1, 2),
        }
    }

    fn isolated(&self) -> impl Iterator<Item = usize> {
        self.scope.cards.iter().copied().filter(|card| self.subject.graph.degrees[*card] == 0)
    }
}

pub fn prepare(subject: &Subject, ask: &Ask) -> Result<Prepared, Phrase> {
    let (corpus, analysis) = (subject.corpus, Analysis::of(subject));
    let scope = scope::Scope::choose(subject, ask);
    match (scope.cards.len(), ask.operation) {
        (0, _) => return Err(phrase!("assist-needs-card")),
        (1, Operation::Link) => return Err(phrase!("assist-needs-two-cards")),
        _ => {}
    }
    let takes_friction = ask.allow_friction && ask.operation != Operation::Synthesise;
    let friction = analysis.friction(subject.activity).filter(|_| takes_friction);
    let suggested = crate::analysis::suggestion::suggest(&analysis, Default::default()).mode;
    let mode = ask.mode.or(suggested.filter(|_| ask.selection.is_empty())).unwrap_or_default();
    let mut turn = Turn {
        operation: Some(ask.operation),
        had_friction: friction.is_some(),
        oxygen: analysis.oxygen(),
        cards: analysis.counts.cards,
        links: analysis.counts.links,
        last_order: corpus.board().last_order(),
        selected: corpus
            .ids(scope.cards.iter().copied().filter(|card| ask.bridge.is_none() && scope.focus.contains(card))),
        about: corpus.ids(
            scope
                .cards
                .iter()
                .copied()
                .filter(|card| !ask.built_in && (scope.focus.is_empty() || scope.focus.contains(card))),
        ),
        ..Turn::default()
    };
    let lang = corpus.index().language().unwrap_or(ask.lang);
    let in_scope = |side: &[Id]| {
        side.iter().filter_map(|id| corpus.rank(id)).filter(|card| scope.contains(*card)).collect::<Vec<_>>()
    };
    let sides = ask.bridge.and_then(|first| ask.selection.split_at_checked(first)).map(|(a, b)| [a, b].map(in_scope));
    let bridge = sides.filter(|sides| sides.iter().all(|side| !side.is_empty()));
    let plan = Plan { subject, analysis, scope, operation: ask.operation, mode, friction, bridge, lang };
    let work =
        if ask.built_in { Work::Answered(builtin::answer(&plan, &mut turn)) } else { Work::Send(prompt::build(&plan)) };
    Ok(Prepared { work, cards: corpus.ids(plan.scope.cards), left_out: plan.scope.left_out, turn })
}
