//! What lies beside the board until the user accepts it.

use super::Scene;
use crate::board::{Id, Item, Link, Rect};

impl<'a> Scene<'a> {
    /// Those that could be accepted now: a link whose end has been deleted is not shown, unless that is undone.
    pub(crate) fn proposals(self) -> impl Iterator<Item = &'a Item> {
        self.doc()
            .proposals()
            .iter()
            .filter(move |item| !matches!(item, Item::Link(link) if self.proposal_ends(link).is_none()))
    }

    pub(crate) fn proposal(self, id: &Id) -> Option<&'a Item> {
        self.doc().proposals().iter().find(|item| item.key().id == *id)
    }

    /// The boxes at the ends of a proposed link, which may be proposals too.
    pub(crate) fn proposal_ends(self, link: &Link) -> Option<(Rect, Rect)> {
        let rect = |id| self.shown_rect(id).or_else(|| self.proposal(id)?.rect());
        rect(&link.from).zip(rect(&link.to))
    }

    pub(crate) fn next_proposal_order(self) -> u64 {
        self.doc().proposals().last().map_or(0, |last| last.order() + 1)
    }
}
