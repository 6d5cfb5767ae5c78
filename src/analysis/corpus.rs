//! A board with the similarity index of its active, non-empty cards, kept in step change by change.

use std::sync::Arc;

use crate::{
    board::{Board, Card, Change, Id, Item, Map, Refusal},
    text::index::{Index, Slot},
};

/// A card's place in creation order among the indexed cards. It holds until the next change.
pub type Rank = usize;

#[derive(Default)]
pub struct Corpus {
    board: Board,
    index: Index,
    /// Oldest first.
    cards: Vec<(Arc<Card>, Slot)>,
    slots: Map<Id, Slot>,
    ranks: Vec<Rank>,
}

fn is_indexed(card: &Card) -> bool {
    !card.archived && !card.text.trim().is_empty()
}

impl Corpus {
    pub fn of(board: Board) -> Self {
        let mut cards: Vec<_> = board.cards().filter(|card| is_indexed(card)).cloned().collect();
        cards.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
        let mut corpus = Self { board, ..Self::default() };
        cards.into_iter().for_each(|card| corpus.enter(card));
        corpus.rank_cards();
        corpus
    }

    pub fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        let diff = self.board.apply(change)?;
        let as_card = |item: &Option<Item>| match item {
            Some(Item::Card(card)) if is_indexed(card) => Some(card.clone()),
            _ => None,
        };
        let mut entering = Vec::new();
        for step in diff.steps() {
            match (as_card(&step.before), as_card(&step.after)) {
                (Some(old), Some(new)) if old.text == new.text && old.order == new.order => {
                    if let Some(rank) = self.rank(&new.id) {
                        self.cards[rank].0 = new;
                    }
                }
                (old, new) => {
                    old.and_then(|old| self.slots.remove(&old.id)).into_iter().for_each(|slot| {
                        self.index.remove(slot);
                        self.ranks[slot] = Rank::MAX;
                    });
                    entering.extend(new);
                }
            }
        }
        self.cards.retain(|(_, slot)| self.ranks[*slot] != Rank::MAX);
        entering.into_iter().for_each(|card| self.enter(card));
        self.cards.sort_by(|(a, _), (b, _)| (a.order, &a.id).cmp(&(b.order, &b.id)));
        self.rank_cards();
        Ok(())
    }

    fn enter(&mut self, card: Arc<Card>) {
        let slot = self.index.insert(&card.text);
        self.slots.insert(card.id.clone(), slot);
        self.cards.push((card, slot));
    }

    fn rank_cards(&mut self) {
        let slots = self.cards.iter().map(|(_, slot)| slot + 1).max().unwrap_or(0);
        self.ranks.resize(slots, Rank::MAX);
        for (rank, (_, slot)) in self.cards.iter().enumerate() {
            self.ranks[*slot] = rank;
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn ranks(&self) -> std::ops::Range<Rank> {
        0..self.cards.len()
    }

    pub fn card(&self, rank: Rank) -> &Arc<Card> {
        &self.cards[rank].0
    }

    pub fn slot(&self, rank: Rank) -> Slot {
        self.cards[rank].1
    }

    pub fn rank(&self, id: &Id) -> Option<Rank> {
        self.slots.get(id).map(|slot| self.ranks[*slot])
    }

    pub fn ids(&self, ranks: impl IntoIterator<Item = Rank>) -> Vec<Id> {
        ranks.into_iter().map(|rank| self.card(rank).id.clone()).collect()
    }
}
