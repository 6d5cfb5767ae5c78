//! Whether the last few cards bring less that is new, or more.

use serde::{Deserialize, Serialize};

use super::{CONFIG, Subject, subject::quotes_by_design};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Unknown,
    Converging,
    Stable,
    Exploring,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trend {
    pub direction: Direction,
    /// The mean novelty of the earlier and of the later half of the last cards.
    pub earlier: f32,
    pub later: f32,
    pub restating: usize,
}

impl Trend {
    pub fn of(subject: &Subject) -> Self {
        // The very first card has nothing to be new against; counting it would make every young board converge.
        let counted = subject.recent.iter().filter(|it| it.card > 0 && !quotes_by_design(subject.corpus.card(it.card)));
        let mut last: Vec<_> = counted.rev().take(CONFIG.trend_cards).collect();
        last.reverse();
        let novelties: Vec<f32> = last.iter().map(|likeness| likeness.novelty).collect();
        Self::from_novelties(&novelties, last.iter().filter(|likeness| likeness.twin.is_some()).count())
    }

    /// `novelties` are oldest first.
    pub fn from_novelties(novelties: &[f32], restating: usize) -> Self {
        if novelties.len() < 3 {
            return Self { restating, ..Self::default() };
        }
        let half = novelties.len() / 2;
        let mean = |values: &[f32]| values.iter().sum::<f32>() / half as f32;
        let (earlier, later) = (mean(&novelties[..half]), mean(&novelties[novelties.len() - half..]));
        let direction = match later - earlier {
            slope if slope < -CONFIG.trend_slope || restating >= CONFIG.converging_restatements => {
                Direction::Converging
            }
            slope if slope > CONFIG.trend_slope => Direction::Exploring,
            _ => Direction::Stable,
        };
        Self { direction, earlier, later, restating }
    }
}
