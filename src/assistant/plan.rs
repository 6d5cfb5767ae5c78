//! An [`Ask`] with every choice made.

use std::cell::OnceCell;

use super::{Ask, Task, scope::Scope};
use crate::{
    analysis::{Analysis, Friction, Mode, Operation, Rank, Subject, activity::Turn, reading::Finding},
    board::Id,
    i18n::Lang,
};

pub struct Plan<'a> {
    pub subject: &'a Subject<'a>,
    pub ask: &'a Ask,
    pub analysis: Analysis,
    pub scope: Scope,
    pub mode: Mode,
    pub friction: Option<Friction>,
    /// The finding that Develop is to work on.
    pub aim: Option<&'a Finding>,
    /// The cards on either side of the gap that is to be bridged.
    pub bridge: Option<[Vec<Rank>; 2]>,
    pub lang: Lang,
    /// Whether most cards are titles.
    pub is_a_list: OnceCell<bool>,
}

impl<'a> Plan<'a> {
    pub fn new(subject: &'a Subject<'a>, ask: &'a Ask) -> Self {
        let (corpus, analysis, scope) = (subject.corpus, Analysis::of(subject), Scope::choose(subject, ask));
        let takes_friction = ask.allow_friction && ask.task == Task::Operate && ask.operation != Operation::Synthesise;
        let friction = analysis.friction(subject.activity).filter(|_| takes_friction);
        let mode = ask.mode.unwrap_or_default();
        let is_directed = ask.mode.is_some() || ask.bridge.is_some() || !ask.instruction.trim().is_empty();
        let may_aim = takes_friction && ask.operation == Operation::Develop && !is_directed;
        // A selection aims it only if it is a finding's very cards, with or without the question.
        let is_meant = |finding: &&Finding| {
            let is_its = |card: &Id| finding.cards.contains(card) || subject.part.question_card() == Some(card);
            let is_selected = finding.cards.iter().all(|card| ask.selection.contains(card));
            ask.selection.is_empty() || is_selected && ask.selection.iter().all(is_its)
        };
        let aim = subject.reading().open().find(is_meant).filter(|_| may_aim);
        let in_scope = |side: &[Id]| {
            side.iter().filter_map(|id| corpus.rank(id)).filter(|card| scope.contains(*card)).collect::<Vec<_>>()
        };
        let sides = ask.bridge.and_then(|first| ask.selection.split_at_checked(first));
        let bridge = sides.map(|(a, b)| [a, b].map(in_scope)).filter(|sides| sides.iter().all(|side| !side.is_empty()));
        Self {
            subject,
            ask,
            analysis,
            scope,
            mode,
            friction,
            aim,
            bridge,
            is_a_list: OnceCell::new(),
            lang: match &ask.task {
                Task::Brief(briefing) => briefing.dialogue.lang(),
                _ => corpus.index().language(),
            }
            .unwrap_or(ask.lang),
        }
    }

    /// The fewest and the most cards or links to ask for.
    pub fn wanted(&self) -> (usize, usize) {
        let cards = self.scope.cards.len() + self.scope.left_out;
        match (self.ask.count, self.ask.operation, self.mode) {
            (Some(count), ..) => (count, count),
            (_, Operation::Link, _) => match self.isolated().count() {
                6.. => (5, 8),
                3..=5 => (3, 5),
                _ if cards > 15 => (2, 4),
                _ => (1, 3),
            },
            (.., Mode::Diverge) => (2, 4),
            _ if self.aim.is_some_and(|finding| finding.kind.calls_for_breadth()) => (3, 5),
            _ if self.aim.is_some() => (2, 3),
            _ if cards < 10 => (3, 5),
            _ if cards < 25 => (2, 3),
            _ => (1, 2),
        }
    }

    pub fn isolated(&self) -> impl Iterator<Item = Rank> {
        self.scope.cards.iter().copied().filter(|card| self.subject.graph.degrees[*card] == 0)
    }

    pub fn turn(&self) -> Turn {
        let Self { subject: Subject { corpus, .. }, ask, analysis, scope, .. } = self;
        let among = |is_meant: &dyn Fn(&Rank) -> bool| corpus.ids(scope.cards.iter().copied().filter(is_meant));
        Turn {
            operation: (!matches!(ask.task, Task::Chat(_))).then_some(ask.operation),
            had_friction: self.friction.is_some(),
            oxygen: analysis.oxygen(),
            cards: analysis.counts.cards,
            links: analysis.counts.links,
            last_order: corpus.board().last_order(),
            selected: among(&|card| ask.bridge.is_none() && scope.focus.contains(card)),
            about: among(&|card| !ask.built_in && (scope.focus.is_empty() || scope.focus.contains(card))),
            ..Turn::default()
        }
    }
}
