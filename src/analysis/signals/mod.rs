//! The signs that a board is going in circles. A signal is a file here and a row in [`SIGNALS`].

mod agreement;
mod echo;
mod friction_accepted;
mod loops;
mod reformulation;
pub(super) mod saturated_tag;
mod stagnation;

use serde::{Deserialize, Serialize};

use super::Subject;
use crate::{board::Id, i18n::Phrase};

type Detector = fn(&Subject) -> Option<Finding>;

/// Each name has a `signal-<name>` message in the catalogues.
pub const SIGNALS: &[(&str, Detector)] = &[
    ("reformulation", reformulation::detect),
    ("loop", loops::detect),
    ("stagnation", stagnation::detect),
    ("empty-agreement", agreement::detect),
    ("saturated-tag", saturated_tag::detect),
    ("echo", echo::detect),
    ("friction-accepted", friction_accepted::detect),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub points: i32,
    /// The cards behind it.
    pub cards: Vec<Id>,
    /// What was seen, in plain words and with the numbers.
    pub reason: Phrase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    pub name: String,
    pub finding: Finding,
}

pub fn detect(subject: &Subject) -> Vec<Signal> {
    SIGNALS
        .iter()
        .filter_map(|(name, detect)| Some(Signal { name: (*name).into(), finding: detect(subject)? }))
        .collect()
}
