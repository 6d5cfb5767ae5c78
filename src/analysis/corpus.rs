//! A board with the similarity index of its active, non-empty cards, kept in step change by change.

use std::sync::Arc;

use super::wiring::{Node, Wiring};
use crate::{
    board::{Board, Card, Change, Id, Item, Refusal, Step, sorting::SharedSort},
    text::{
        index::{Index, Scorer, Slot},
        meaning::{Meanings, judge::Judgements},
    },
};

/// A card's place in creation order among the indexed cards. It holds until the next change.
pub type Rank = usize;

struct Indexed {
    order: u64,
    node: Node,
    slot: Slot,
    card: Arc<Card>,
}

#[derive(Default)]
pub struct Corpus {
    board: Board,
    index: Index,
    /// Empty while the meaning model is off.
    pub meanings: Meanings,
    /// Empty while the judge is off.
    pub judgements: Judgements,
    pub(super) wiring: Wiring,
    /// Oldest first.
    cards: Vec<Indexed>,
    /// For each node.
    pub(super) ranks: Vec<Option<Rank>>,
}

fn indexed(item: &Option<Item>) -> Option<&Arc<Card>> {
    match item {
        Some(Item::Card(card)) if !card.archived && !card.text.trim().is_empty() => Some(card),
        _ => None,
    }
}

impl Corpus {
    pub fn of(board: Board) -> Self {
        let steps: Vec<Step> =
            board.unordered_items().map(|item| Step { key: item.key(), before: None, after: Some(item) }).collect();
        let mut corpus = Self { board, ..Self::default() };
        corpus.follow(&steps);
        corpus
    }

    pub fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        let diff = self.board.apply(change)?;
        self.follow(diff.steps());
        Ok(())
    }

    fn follow(&mut self, steps: &[Step]) {
        self.wiring.follow(steps);
        self.ranks.resize(self.wiring.is_archived.len(), None);
        let mut entering = Vec::new();
        for step in steps {
            let rank = indexed(&step.before).and_then(|old| self.rank(&old.id));
            match (rank.map(|rank| &mut self.cards[rank]), indexed(&step.after)) {
                (Some(old), Some(new)) if old.card.text == new.text && old.order == new.order => old.card = new.clone(),
                (old, new) => {
                    if let Some(old) = old {
                        self.index.remove(old.slot);
                        self.ranks[old.node] = None;
                    }
                    entering.extend(new);
                }
            }
        }
        self.cards.retain(|card| self.ranks[card.node].is_some());
        // In order, so that a pass over the cards is a pass over the index's memory.
        entering.sort_shared_by_key(|card| card.order);
        for card in entering {
            let (node, slot) = (self.wiring.node(&card.id), self.index.insert(&card.text));
            self.cards.push(Indexed { order: card.order, node, slot, card: card.clone() });
        }
        self.cards.sort_shared_by(|a, b| a.order.cmp(&b.order).then_with(|| a.card.id.cmp(&b.card.id)));
        self.cards.iter().enumerate().for_each(|(rank, card)| self.ranks[card.node] = Some(rank));
    }

    /// Runs `look` with texts that are not on the board in the index for the while.
    pub fn with_guests<T>(&mut self, texts: &[&str], look: impl FnOnce(&Self, &[Slot]) -> T) -> T {
        let slots: Vec<Slot> = texts.iter().map(|text| self.index.insert(text)).collect();
        let found = look(self, &slots);
        slots.into_iter().for_each(|slot| self.index.remove(slot));
        found
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn scorer(&self) -> Scorer<'_> {
        self.index.scorer_with(&self.meanings)
    }

    pub fn ranks(&self) -> std::ops::Range<Rank> {
        0..self.cards.len()
    }

    pub fn card(&self, rank: Rank) -> &Arc<Card> {
        &self.cards[rank].card
    }

    pub fn slot(&self, rank: Rank) -> Slot {
        self.cards[rank].slot
    }

    pub fn rank(&self, id: &Id) -> Option<Rank> {
        self.ranks[self.wiring.find(id)?]
    }

    pub fn ids(&self, ranks: impl IntoIterator<Item = Rank>) -> Vec<Id> {
        ranks.into_iter().map(|rank| self.card(rank).id.clone()).collect()
    }
}
