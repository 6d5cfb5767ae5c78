//! The cards of the other boards. They have an index of their own, so that they sway no figure of the open board.

use std::sync::Arc;

use crate::{
    analysis::quotes_by_design,
    board::{Card, Id, Map, Time},
    text::index::{Index, Slot},
};

pub(super) struct Shelved {
    pub id: Id,
    pub title: String,
    edited: Time,
    pub cards: Vec<(Slot, Arc<Card>)>,
}

#[derive(Default)]
pub struct Shelf {
    pub(super) index: Index,
    pub(super) boards: Vec<Shelved>,
}

impl Shelf {
    pub fn keep_only(&mut self, is_wanted: impl Fn(&Id) -> bool) {
        let dropped = self.boards.extract_if(.., |board| !is_wanted(&board.id));
        dropped.flat_map(|board| board.cards).for_each(|(slot, _)| self.index.remove(slot));
    }

    pub fn is_current(&self, board: &Id, edited: Time) -> bool {
        self.boards.iter().any(|known| known.id == *board && known.edited == edited)
    }

    /// Only the texts that have changed are indexed again.
    pub fn put(&mut self, id: Id, title: String, edited: Time, cards: impl Iterator<Item = Arc<Card>>) {
        let earlier = self.boards.extract_if(.., |board| board.id == id).flat_map(|board| board.cards);
        let mut known: Map<_, Slot> =
            earlier.map(|(slot, card)| ((card.id.clone(), card.text.clone()), slot)).collect();
        let slotted = |card: Arc<Card>| {
            (known.remove(&(card.id.clone(), card.text.clone())).unwrap_or_else(|| self.index.insert(&card.text)), card)
        };
        let cards = cards
            .filter(|card| !card.archived && !card.text.trim().is_empty() && !quotes_by_design(card))
            .map(slotted)
            .collect();
        known.into_values().for_each(|slot| self.index.remove(slot));
        self.boards.push(Shelved { id, title, edited, cards });
    }
}
