//! A way of thinking that can be replayed: its recording, the steps made of that, and what each step does to a board.

mod build;
pub mod naming;
mod optimise;
mod parameters;
mod processing;
pub mod recording;
mod replay;
pub mod starters;
mod step;
mod wording;

pub use parameters::Parameter;
pub use processing::{Processed, Processing, Stage};
pub use replay::{Act, Replay, Scene, Trial, test};
use serde::{Deserialize, Serialize};
pub use step::*;

use crate::{
    board::{Foreign, Id, Time, is_default},
    i18n::Phrase,
    phrase,
};

pub const MAX_STEPS: usize = 5_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Entry,
    Navigation,
    Search,
    Edit,
    #[default]
    Other,
}

impl Class {
    pub const NAMES: [(Self, &str); 5] = [
        (Self::Entry, "entry"),
        (Self::Navigation, "navigation"),
        (Self::Search, "search"),
        (Self::Edit, "edit"),
        (Self::Other, "other"),
    ];

    pub fn label(self) -> Phrase {
        Phrase::new(format!("class-{}", Self::NAMES[self as usize].1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It has no step, or one that will not do on every board.
    Draft,
    Ready,
    InUse,
    Archived,
}

impl Standing {
    pub const NAMES: [(Self, &str); 4] =
        [(Self::Draft, "draft"), (Self::Ready, "ready"), (Self::InUse, "in-use"), (Self::Archived, "archived")];

    pub fn label(self) -> Phrase {
        Phrase::new(format!("standing-{}", Self::NAMES[self as usize].1))
    }
}

/// Where a workflow was recorded. Its events and pictures are kept with that board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Birthplace {
    pub board: Id,
    pub title: String,
    pub recording: Id,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Workflow {
    pub id: Id,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub about: String,
    pub class: Class,
    pub created: Time,
    pub uses: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub archived: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Birthplace>,
    pub parameters: Vec<Parameter>,
    pub steps: Vec<Step>,
    /// Recorded on a private board: it lives in memory only.
    #[serde(skip)]
    pub is_private: bool,
    #[serde(flatten)]
    pub unknown: Foreign,
}

impl Workflow {
    pub fn place_of(&self, step: StepId) -> Option<usize> {
        self.steps.iter().position(|it| it.id == step)
    }

    /// No step has them, or still refers to them.
    pub fn unused_step_ids(&self) -> impl Iterator<Item = StepId> + use<> {
        let named: crate::board::Set<StepId> =
            self.steps.iter().flat_map(|it| it.action.needs().chain([it.id])).collect();
        (1..).filter(move |id| !named.contains(id))
    }

    /// Whether its cards are whichever a board happens to have.
    fn is_found_on_board(&self, source: &Source) -> bool {
        match source {
            Source::Selection => false,
            Source::Tag(_) | Source::Text(_) => true,
            Source::Step(id) => self.steps.iter().any(|it| it.id == *id && matches!(it.action, Action::Find { .. })),
        }
    }

    /// The steps that cannot be replayed on any board, by their places, each with the reason.
    pub fn flaws(&self) -> Vec<(usize, Phrase)> {
        let (mut makers, mut flaws) = (crate::board::Set::default(), Vec::new());
        for (place, Step { id, action }) in self.steps.iter().enumerate() {
            let of_target = |target: &Target| match &target.from {
                Source::Step(step) if !makers.contains(step) => Some(phrase!("flaw-no-maker")),
                Source::Text(text) => Some(phrase!("flaw-one-card", text = wording::quoted(text))),
                _ => None,
            };
            let flaw = match action {
                Action::Other { .. } => Some(phrase!("flaw-by-hand")),
                _ if action.has_masked_words() => Some(phrase!("flaw-masked")),
                Action::Edit { cards, .. } | Action::Delete { cards } if cards.is_empty() => {
                    Some(phrase!("flaw-no-target"))
                }
                _ => action.targets().into_iter().find_map(of_target),
            };
            let is_the_users = |it: &Target| it.from == Source::Selection || self.is_found_on_board(&it.from);
            let overwrites = || matches!(action, Action::Edit { cards, edit } if edit.overwrites() && cards.iter().any(is_the_users));
            let flaw = flaw.or_else(|| overwrites().then(|| phrase!("flaw-overwrites", own = OWN_TEXT)));
            flaws.extend(flaw.map(|why| (place, why)));
            makers.extend(action.makes_cards().then_some(*id));
        }
        flaws
    }

    /// The share of its steps that can be replayed on any board, out of 100.
    pub fn quality(&self) -> usize {
        100 * (self.steps.len() - self.flaws().len()) / self.steps.len().max(1)
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self { archived: true, .. } => Standing::Archived,
            Self { uses: 1.., .. } => Standing::InUse,
            _ if self.quality() < 100 => Standing::Draft,
            _ => Standing::Ready,
        }
    }
}
