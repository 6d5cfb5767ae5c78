//! Echo: the cards that are related to a card, on its board and on others, and how to merge them.

pub mod duplicates;
pub mod merge;
mod other_boards;
mod search;
pub mod sentences;
mod unread;

use std::sync::Arc;

pub use other_boards::Shelf;
pub use search::answer;
use serde::{Deserialize, Serialize};
pub use unread::{Unread, unread};

use crate::board::{Card, Foreign, Id, is_default};

/// Where a card is, seen from the open board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// `None` on the open board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: Option<Id>,
    pub card: Id,
}

impl Place {
    pub fn here(card: &Id) -> Self {
        Self { board: None, card: card.clone() }
    }
}

/// A card as it was when it was found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub place: Place,
    pub card: Arc<Card>,
    /// Of another board.
    pub board_title: String,
}

impl Source {
    pub fn here(card: &Arc<Card>) -> Self {
        Self { place: Place::here(&card.id), card: card.clone(), board_title: String::new() }
    }
}

/// What the user has said of two related cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    pub id: Id,
    pub ends: [Place; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// 1 for thumbs up, and -1 for thumbs down.
    #[serde(skip_serializing_if = "is_default")]
    pub vote: i8,
    #[serde(flatten)]
    pub unknown: Foreign,
}

impl Pair {
    /// The same record from either end.
    pub fn of(card: &Id, other: &Place) -> Self {
        let mut ends = [Place::here(card), other.clone()];
        ends.sort();
        Self {
            id: serde_json::json!([ends[0].card, ends[1].card, ends[1].board]).to_string().into(),
            ends,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// For a badge: the count, and the nearest few without their text.
    Glance,
    /// For the overlay: hidden and second-degree relations too.
    List,
    /// The one older card on this board that is closest, if any is close.
    Twin,
    Export,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub cards: Vec<Id>,
    pub depth: Depth,
    pub hidden: Vec<[Place; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Related,
    Hidden,
    /// Not related itself, but related to the card with this title, which is.
    Through(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub source: Source,
    /// On the built-in scale, whichever method gave it.
    pub score: f32,
    pub by_meaning: bool,
    /// The rarest first.
    pub shared: Vec<String>,
    pub standing: Standing,
}

impl Hit {
    /// By meaning it is the model's own cosine.
    pub fn percent(&self) -> u32 {
        (100.0 * if self.by_meaning { crate::text::meaning::cosine_of(self.score) } else { self.score.min(1.0) })
            .round() as u32
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub card: Id,
    /// How many are related and not hidden, listed or not.
    pub count: usize,
    /// The most similar first.
    pub hits: Vec<Hit>,
}
