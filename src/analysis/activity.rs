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
    /// The cards that the user selected for it.
    pub selected: Vec<Id>,
    /// The cards that it was asked about, selected or not.
    pub about: Vec<Id>,
    /// What a model wrote. The built-in engine, Link and Synthesise quote by design, and leave it empty.
    pub reply: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(Turn),
    /// A message that the user typed in the chat.
    Said(String),
    FrictionAccepted(Vec<Id>),
    /// A card made from a conversation.
    Pinned(Id),
    Selected(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u64,
    pub at: Time,
    pub event: Event,
}

const KEPT: u64 = 200;
/// Selections come by the dozen, and have a log of their own so that they push no turn out.
const LOGS: [&str; 2] = ["talk", "touch"];

impl Event {
    pub fn message(&self) -> Option<&str> {
        if let Self::Said(message) = self { Some(message) } else { None }
    }
    fn log(&self) -> usize {
        usize::from(matches!(self, Self::Selected(_)))
    }
}

impl Entry {
    /// `None` if it holds no words of the chat.
    pub(crate) fn without_chat(&self) -> Option<Self> {
        let event = match &self.event {
            Event::Said(message) if !message.is_empty() => Event::Said(String::new()),
            Event::Turn(turn) if turn.operation.is_none() && !turn.reply.is_empty() => {
                Event::Turn(Turn { reply: String::new(), ..turn.clone() })
            }
            _ => return None,
        };
        Some(Self { event, ..*self })
    }

    /// Entries reuse a fixed set of ids in turn, so that the log is bounded and leaves no tombstones.
    pub fn id(&self) -> Id {
        format!("{}-{}", LOGS[self.event.log()], self.number % KEPT).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Activity {
    /// Each oldest first.
    logs: [Vec<Entry>; 2],
}

impl Activity {
    pub fn next_entry(&self, at: Time, event: Event) -> Entry {
        Entry { number: self.logs[event.log()].last().map_or(0, |last| last.number.saturating_add(1)), at, event }
    }

    /// Adds an entry in place of the one whose id it takes.
    pub fn admit(&mut self, entry: Entry) {
        let log = &mut self.logs[entry.event.log()];
        log.retain(|kept| kept.number % KEPT != entry.number % KEPT);
        log.insert(log.partition_point(|kept| kept.number < entry.number), entry);
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.logs.iter().flatten()
    }

    /// All but selections, newest first.
    pub fn latest(&self) -> impl Iterator<Item = &Event> + Clone {
        self.logs[0].iter().rev().map(|entry| &entry.event)
    }

    /// Oldest first, each with its time.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = (Time, &Turn)> {
        self.logs[0]
            .iter()
            .filter_map(|entry| if let Event::Turn(turn) = &entry.event { Some((entry.at, turn)) } else { None })
    }

    /// Friction wears off if it comes every time.
    pub fn allows_friction(&self) -> bool {
        !self.turns().rev().take(CONFIG.turns_between_friction - 1).any(|(_, turn)| turn.had_friction)
    }
}
