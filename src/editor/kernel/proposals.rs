//! What lies beside the board until the user accepts it.

use super::Scene;
use crate::board::{Id, Item, Link, Map, Rect, route::Route, steering};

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

    /// Each proposed link goes round the proposed cards too, and gives way to the board's links.
    pub(crate) fn proposal_routes(self) -> Map<Id, Route> {
        let mut steered: Vec<(Link, Route)> = Vec::new();
        for (item, order) in self.proposals().zip(self.board().last_order() + 1..) {
            let Item::Link(link) = item else { continue };
            let Some(ends) = self.proposal_ends(link) else { continue };
            let link = Link { order, ..Link::clone(link) };
            let course = steering::steer(&link, ends, &|region| {
                let mut found = self.spatial().surroundings(&link, region)?;
                found.cards.extend(self.proposals().filter_map(Item::rect).filter(|it| ![ends.0, ends.1].contains(it)));
                found.links.extend(steered.iter().map(|(link, route)| (link, *route)));
                Some(found)
            });
            steered.push((link, course.route));
        }
        steered.into_iter().map(|(link, route)| (link.id, route)).collect()
    }

    pub(crate) fn next_proposal_order(self) -> u64 {
        self.doc().proposals().last().map_or(0, |last| last.order() + 1)
    }
}
