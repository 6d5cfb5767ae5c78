//! What to do next, and why.

use serde::{Deserialize, Serialize};

use super::{Activity, Analysis, CONFIG, Direction};
use crate::{board::Time, i18n::Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    #[default]
    Develop,
    Link,
    Synthesise,
}

impl Operation {
    pub const ALL: [Self; 3] = [Self::Develop, Self::Link, Self::Synthesise];

    pub fn name(self) -> &'static str {
        match self {
            Self::Develop => "develop",
            Self::Link => "link",
            Self::Synthesise => "synthesise",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Deepen,
    Diverge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Urgency {
    Normal,
    Medium,
    High,
    Urgent,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// `None` when the board is exploring well by itself.
    pub operation: Option<Operation>,
    /// Only for Develop.
    pub mode: Option<Mode>,
    pub urgency: Urgency,
    pub reason: Phrase,
}

/// What the user is doing, as opposed to what the board is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    pub selected: usize,
    /// How many pairs of the selected cards are linked.
    pub linked_pairs: usize,
    pub just_synthesised: bool,
}

/// Whether a count of cards or of links has moved enough for old advice to be looked at again.
pub fn has_moved(then: [usize; 2], now: [usize; 2]) -> bool {
    then.into_iter().zip(now).any(|(then, now)| then.abs_diff(now) as f32 > CONFIG.significant_change * then as f32)
}

/// A board rests after a synthesis until both some time has passed and it has changed.
pub fn just_synthesised(activity: &Activity, analysis: &Analysis, now: Time) -> bool {
    let last = activity.turns().rev().find(|(_, turn)| turn.operation == Some(Operation::Synthesise));
    last.is_some_and(|(at, turn)| {
        let counts = [analysis.counts.cards, analysis.counts.links];
        now < at.saturating_add(CONFIG.synthesis_rest) || !has_moved([turn.cards, turn.links], counts)
    })
}

/// The first row that holds wins.
pub fn suggest(analysis: &Analysis, situation: Situation) -> Suggestion {
    use {Mode::*, Operation::*, Urgency::*};
    let Situation { selected, linked_pairs, just_synthesised } = situation;
    let (score, trend) = (analysis.score, analysis.trend);
    let super::Counts { cards, links, isolated, .. } = analysis.counts;
    let develop = |mode, urgency, reason| Suggestion { operation: Some(Develop), mode: Some(mode), urgency, reason };
    let other = |operation, urgency, reason| Suggestion { operation, mode: None, urgency, reason };
    let pairs = selected * selected.saturating_sub(1) / 2;
    let percent = |share: f32| (share * 100.0).round() as usize;

    if (6..=9).contains(&selected) && linked_pairs * 10 < pairs * 3 {
        other(
            Some(Link),
            Normal,
            phrase!("suggest-link-selection", count = selected, linked = linked_pairs, pairs = pairs),
        )
    } else if (1..=9).contains(&selected) {
        develop(Deepen, Normal, phrase!("suggest-develop-selection", count = selected))
    } else if selected >= 10 && !just_synthesised {
        other(Some(Synthesise), Normal, phrase!("suggest-synthesise-selection", count = selected))
    } else if cards < 3 {
        develop(Deepen, High, phrase!("suggest-start", count = cards))
    } else if analysis.is_circling() {
        develop(Deepen, Urgent, phrase!("suggest-circling", score = score))
    } else if trend.direction == Direction::Converging {
        let reason = if trend.restating >= CONFIG.converging_restatements {
            phrase!("suggest-converging-restating", count = trend.restating)
        } else {
            phrase!("suggest-converging", earlier = percent(trend.earlier), later = percent(trend.later))
        };
        develop(Deepen, if score > 1 { High } else { Medium }, reason)
    } else if cards >= 5 && isolated * 10 > cards * 3 {
        other(Some(Link), Medium, phrase!("suggest-isolated", isolated = isolated, count = cards))
    } else if cards >= 12 && links * 10 > cards * 8 && !just_synthesised {
        other(Some(Synthesise), High, phrase!("suggest-dense", count = cards, links = links))
    } else if cards - isolated >= 15 && !just_synthesised {
        other(Some(Synthesise), Medium, phrase!("suggest-many-linked", count = cards - isolated))
    } else if score <= 1 {
        other(None, Normal, phrase!("suggest-nothing", count = cards))
    } else {
        develop(Deepen, Normal, phrase!("suggest-deepen", score = score))
    }
}
