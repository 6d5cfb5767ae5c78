//! From a question to a brief, in three stages. The prompts ask; [`check`] is what holds a reply to the rules.

pub(super) mod builtin;
pub mod check;
mod gaps;
mod parts;
mod quotes;
mod state;

pub use gaps::Gap;
use serde::{Deserialize, Serialize};
pub use state::*;

use super::Role;
use crate::{
    board::{Foreign, Time},
    i18n::Lang,
    text::words,
};

pub const MAX_REQUEST_CHARS: usize = 20_000;

/// A request with all that has come of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dialogue {
    pub at: Time,
    pub request: String,
    /// One for each of the open questions. An empty one was skipped.
    pub answers: Vec<String>,
    /// What the user added beside the answers.
    pub more: String,
    /// Its id is empty until the request is sent.
    pub state: State,
    /// The hypotheses that a model gave as constraints, without the user's words for them.
    pub guesses: Vec<String>,
    /// The hypotheses that stay off the board.
    pub unticked: Vec<String>,
    /// Begun on a private board: it lives in memory only.
    #[serde(skip)]
    pub is_private: bool,
    #[serde(flatten)]
    pub unknown: Foreign,
}

impl Dialogue {
    /// All that the user wrote.
    pub fn own_words(&self) -> impl Iterator<Item = &str> {
        [&self.request]
            .into_iter()
            .chain(&self.answers)
            .chain([&self.more])
            .map(|text| text.trim())
            .filter(|it| !it.is_empty())
    }

    /// Each question with its answer, which may be empty.
    pub fn exchanges(&self) -> impl Iterator<Item = (&str, &str)> {
        let answer = |place: usize| self.answers.get(place).map_or("", |answer| answer.trim());
        self.state
            .core
            .questions_ouvertes
            .iter()
            .enumerate()
            .map(move |(place, question)| (question.as_str(), answer(place)))
    }

    pub fn lang(&self) -> Option<Lang> {
        match words::frenchness(&words::words(&self.request)) {
            0 => None,
            1.. => Some(Lang::Fr),
            _ => Some(Lang::En),
        }
    }

    /// The brief as the user leaves it: no empty line, and no hypothesis that is not ticked.
    pub fn accepted(&self) -> Brief {
        let mut brief = self.state.brief.clone();
        brief.hypotheses.retain(|hypothesis| !self.unticked.contains(hypothesis));
        for list in
            [&mut brief.objectifs_secondaires, &mut brief.contraintes, &mut brief.hypotheses, &mut brief.priorites]
        {
            list.retain(|line| !line.trim().is_empty());
        }
        brief
    }
}

/// One stage, as it is put to an engine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Briefing {
    pub stage: Stage,
    pub dialogue: Dialogue,
    /// From 0, where only what blocks the work is missing, to 1, where every detail is.
    pub sensitivity: f64,
    /// What the board is for, and the end of its chat.
    pub goal: String,
    pub conversation: Vec<(Role, String)>,
    /// For a repair: the reply, and the rules that it broke.
    pub rejected: Option<(String, Vec<String>)>,
}

impl Briefing {
    pub fn gaps(&self) -> Vec<Gap> {
        gaps::in_request(&self.dialogue.request, self.sensitivity)
    }
}
