//! Whether a board is going in circles: a pure function of the board and its activity log.

pub mod activity;
mod config;
mod corpus;
pub mod graph;
pub mod signals;
mod subject;
pub mod suggestion;
mod trend;

pub use activity::Activity;
pub use config::{CONFIG, Config};
pub use corpus::{Corpus, Rank};
use serde::{Deserialize, Serialize};
pub use subject::{Likeness, Subject, quotes_by_design};
pub use suggestion::{Mode, Operation};
pub use trend::{Direction, Trend};

use crate::board::{Id, LinkKind, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub cards: usize,
    pub priority: usize,
    pub isolated: usize,
    pub links: usize,
    pub resonances: usize,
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
    /// Each recent card that restates, with the card that it restates.
    pub twins: Vec<(Id, Id)>,
}

impl Analysis {
    pub fn of(subject: &Subject) -> Self {
        let Subject { corpus, graph, .. } = subject;
        let signals = signals::detect(subject);
        let index = corpus.index();
        let keywords = index.top_terms_overall(CONFIG.top_keywords);
        Self {
            score: signals.iter().map(|signal| signal.finding.points).sum::<i32>().max(0).unsigned_abs(),
            signals,
            trend: Trend::of(subject),
            counts: Counts {
                cards: corpus.ranks().len(),
                priority: corpus.ranks().filter(|card| corpus.card(*card).status == Status::Priority).count(),
                isolated: graph.degrees.iter().filter(|degree| **degree == 0).count(),
                links: graph.edges.len(),
                resonances: graph.edges.iter().filter(|edge| edge.link.kind == LinkKind::Resonance).count(),
            },
            twins: subject
                .recent
                .iter()
                .filter_map(|it| Some((corpus.card(it.card).id.clone(), corpus.card(it.twin?.0).id.clone())))
                .collect(),
            keywords: keywords.into_iter().map(|(term, count)| (index.spell(term), count)).collect(),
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
