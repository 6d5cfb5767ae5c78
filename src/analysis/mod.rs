//! Whether a board is going in circles: a pure function of the board and its activity log.

pub mod activity;
pub mod attractors;
mod config;
mod corpus;
mod counts;
pub mod gaps;
pub mod graph;
pub mod reading;
pub mod recommendations;
pub mod signals;
mod subject;
pub mod suggestion;
mod trend;
pub mod twins;
mod wiring;

pub use activity::Activity;
pub use config::{CONFIG, Config};
pub use corpus::{Corpus, Rank};
pub use counts::Counts;
use serde::{Deserialize, Serialize};
pub use subject::{Context, Likeness, Subject, quotes_by_design};
pub use suggestion::{Mode, Operation};
pub use trend::{Direction, Trend};

use crate::{board::Id, i18n::Phrase, phrase};

/// How many of the cards in loops are named.
const MAX_LOOPED: usize = 300;

/// A recent card beside the cards before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recent {
    pub card: Id,
    pub novelty: f32,
    /// The card that it restates.
    pub twin: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Friction {
    Moderate,
    Strong,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub score: u32,
    pub signals: Vec<signals::Signal>,
    pub trend: Trend,
    pub counts: Counts,
    /// The keywords that most cards use, with how many do.
    pub keywords: Vec<(String, usize)>,
    /// Oldest first.
    pub recent: Vec<Recent>,
    pub attractors: Vec<attractors::Attractor>,
    /// How many separate cycles of implications there are, scored or not.
    pub loops: usize,
    pub looped: Vec<Id>,
    /// They cost more than all the rest, so they are looked for only when someone is to see them.
    pub gaps: Option<Vec<gaps::Gap>>,
}

impl Analysis {
    pub fn of(subject: &Subject) -> Self {
        let Subject { corpus, graph, .. } = subject;
        let signals = signals::detect(subject);
        let (index, id) = (corpus.index(), |card| corpus.card(card).id.clone());
        let recent =
            |it: &Likeness| Recent { card: id(it.card), novelty: it.novelty, twin: it.twin.map(|(twin, _)| id(twin)) };
        let keywords = index.top_terms_overall(CONFIG.top_keywords);
        Self {
            score: signals.iter().map(|signal| signal.finding.points).sum::<i32>().max(0).unsigned_abs(),
            signals,
            trend: Trend::of(subject),
            counts: Counts::of(subject),
            recent: subject.recent.iter().map(recent).collect(),
            attractors: attractors::detect(subject),
            loops: graph.cycle_count(),
            looped: corpus.ids(corpus.ranks().rev().filter(|card| graph.is_in_cycle(*card)).take(MAX_LOOPED)),
            gaps: None,
            keywords: keywords.into_iter().map(|(term, count)| (index.spell(term), count)).collect(),
        }
    }

    pub fn with_gaps(subject: &Subject) -> Self {
        Self { gaps: Some(gaps::find(subject)), ..Self::of(subject) }
    }

    pub fn signal(&self, name: &str) -> Option<&signals::Finding> {
        self.signals.iter().find(|signal| signal.name == name).map(|signal| &signal.finding)
    }

    /// A cycle whose links are all explained is feedback, and no fault.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the page asks it"))]
    pub(crate) fn holds_loop_against(&self, card: &Id) -> bool {
        self.signal("loop").is_some_and(|finding| finding.cards.contains(card))
    }

    /// How many attractors were found, or why none was looked for.
    pub fn attractor_report(&self) -> Phrase {
        match CONFIG.attractors.min_cards {
            needed if self.counts.cards < needed => phrase!("attractors-too-few", count = needed),
            _ => phrase!("attractors-found", count = self.attractors.len()),
        }
    }

    pub fn oxygen(&self) -> u32 {
        100_u32.saturating_sub(CONFIG.oxygen_per_point * self.score)
    }

    pub fn is_circling(&self) -> bool {
        self.score as f32 > CONFIG.moderate_friction_above
    }

    /// What the next Develop or Link would carry.
    pub fn friction(&self, activity: &Activity) -> Option<Friction> {
        let is_strong = self.score as f32 > CONFIG.strong_friction_above;
        (self.is_circling() && activity.allows_friction()).then_some(if is_strong {
            Friction::Strong
        } else {
            Friction::Moderate
        })
    }
}
