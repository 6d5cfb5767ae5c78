//! How much is on the board, and who put it there.

use serde::{Deserialize, Serialize};

use super::Subject;
use crate::board::{LinkKind, Origin, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    pub cards: usize,
    pub priority: usize,
    pub isolated: usize,
    pub links: usize,
    pub resonances: usize,
    /// The cards and links that the user wrote or edited.
    pub own: usize,
    /// Of the others, those that came in a file, whose author is not known.
    pub imported: usize,
}

impl Counts {
    pub fn of(Subject { corpus, graph, .. }: &Subject) -> Self {
        let isolated = graph.degrees.iter().filter(|degree| **degree == 0).count();
        let mut counts = Self { cards: corpus.ranks().len(), links: graph.edges.len(), isolated, ..Self::default() };
        for card in corpus.ranks().map(|card| corpus.card(card)) {
            counts.priority += usize::from(card.status == Status::Priority);
            counts.credit(card.origin, card.edited > 0);
        }
        for edge in &graph.edges {
            counts.resonances += usize::from(edge.link.kind == LinkKind::Resonance);
            counts.credit(edge.link.origin, edge.link.edited > 0);
        }
        counts
    }

    fn credit(&mut self, origin: Origin, is_edited: bool) {
        self.own += usize::from(is_edited || origin == Origin::User);
        self.imported += usize::from(!is_edited && origin == Origin::Import);
    }

    /// From 0 to 1; `None` on an empty board.
    pub fn ownership(&self) -> Option<f32> {
        (self.cards > 0).then(|| self.own as f32 / (self.cards + self.links) as f32)
    }
}
