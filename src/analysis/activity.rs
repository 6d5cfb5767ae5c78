//! What was done on a board, as far as the analysis needs to remember it.

use serde::{Deserialize, Serialize};

use super::{CONFIG, Operation};
use crate::board::{Id, Time};

/// A completed Develop, Link, Synthesise or chat exchange. Failed and cancelled calls are not turns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// `None` for chat.
    pub operation: Option<Operation>,
    pub had_friction: bool,
    /// The board as the turn found it.
    pub oxygen: u32,
    pub cards: usize,
    pub links: usize,
    pub last_order: u64,
    /// Which questions the built-in engine asked, so that it never repeats one.
    pub questions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(Turn),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u64,
    pub at: Time,
    pub event: Event,
}

const KEPT: u64 = 200;

impl Entry {
    /// Entries reuse a fixed set of ids in turn, so that the log is bounded and leaves no tombstones.
    pub fn id(&self) -> Id {
        format!("talk-{}", self.number % KEPT).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Activity {
    /// Oldest first.
    entries: Vec<Entry>,
}

impl Activity {
    pub fn next_entry(&self, at: Time, event: Event) -> Entry {
        Entry { number: self.entries.last().map_or(0, |last| last.number.saturating_add(1)), at, event }
    }

    /// Adds an entry in place of the one whose id it takes.
    pub fn admit(&mut self, entry: Entry) {
        self.entries.retain(|kept| kept.number % KEPT != entry.number % KEPT);
        self.entries.insert(self.entries.partition_point(|kept| kept.number < entry.number), entry);
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter()
    }

    /// Oldest first, each with its time.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (Time, &Turn)> {
        self.entries.iter().map(|Entry { at, event: Event::Turn(turn), .. }| (*at, turn))
    }

    /// Friction wears off if it comes every time.
    pub fn allows_friction(&self) -> bool {
        !self.turns().rev().take(CONFIG.turns_between_friction - 1).any(|(_, turn)| turn.had_friction)
    }
}
