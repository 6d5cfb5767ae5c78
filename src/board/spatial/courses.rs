//! Keeps the links steered as the board changes. On a large board, only those that someone has looked at.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use super::{Shape, Spatial};
use crate::board::{
    Board, Id, Link, Rect,
    route::Underpasses,
    steering::{self, Surroundings},
};

/// The most links that one change, or the opening of a board, waits for.
pub(super) const MAX_AT_ONCE: usize = 600;
const MAX_CARDS_NEAR: usize = 160;
const MAX_LINKS_NEAR: usize = 400;

/// Oldest first, since a link gives way to those that are older.
type Waiting = BinaryHeap<Reverse<(u64, Id)>>;

impl Spatial {
    /// With every link steered, however many there are.
    pub(crate) fn steered(board: &Board) -> Self {
        let mut spatial = Self::of(board);
        let unsteered = board.links().filter(|link| !spatial.courses.contains_key(&link.id));
        spatial.steer(board, unsteered.map(|link| link.id.clone()).collect());
        spatial
    }

    pub(crate) fn is_all_steered(&self) -> bool {
        self.courses.len() == self.links.len()
    }

    /// Steers a batch of the links in a region. Returns the shapes that went and came, or `None` if no link was left.
    pub(crate) fn steer_within(&mut self, board: &Board, region: Rect) -> Option<Vec<Shape>> {
        let is_waiting = |shape: &&Shape| matches!(shape, Shape::Link(..)) && !self.courses.contains_key(shape.id());
        let links: Vec<Id> =
            self.within(region).filter(is_waiting).take(MAX_AT_ONCE).map(|it| it.id().clone()).collect();
        (!links.is_empty()).then(|| self.steer(board, links))
    }

    pub(crate) fn underpasses(&self, link: &Id) -> Underpasses {
        self.courses.get(link).map(|course| course.underpasses).unwrap_or_default()
    }

    /// What is near a link, which need not be on the board.
    pub(crate) fn surroundings(&self, own: &Link, region: Rect) -> Option<Surroundings<'_>> {
        let mut found = Surroundings::default();
        for shape in self.within(region) {
            match shape {
                Shape::Card(card) if card.id != own.from && card.id != own.to => found.cards.push(card.rect()),
                Shape::Link(link, route) if link.id != own.id => found.links.push((link, **route)),
                _ => {}
            }
            if found.cards.len() > MAX_CARDS_NEAR || found.links.len() > MAX_LINKS_NEAR {
                return None;
            }
        }
        Some(found)
    }

    /// Steers these links, and again those on which the shapes that `stirred` holds may have had a say.
    pub(super) fn steer_after(&mut self, board: &Board, mut links: Vec<Id>, stirred: Rect) -> Vec<Shape> {
        for link in &links {
            self.courses.remove(link);
        }
        let mut redrawn = Vec::new();
        for (link, course) in self.courses.extract_if(|_, course| course.area.intersects(stirred)) {
            // Its dots may be gone.
            redrawn.extend(self.links.get(&link).filter(|_| course.underpasses != Underpasses::default()).cloned());
            links.push(link);
        }
        if links.len() <= MAX_AT_ONCE {
            redrawn.extend(self.steer(board, links));
        }
        redrawn
    }

    pub(super) fn steer(&mut self, board: &Board, links: Vec<Id>) -> Vec<Shape> {
        let turn = |id: Id| Some(Reverse((board.link(&id)?.order, id)));
        let mut waiting: Waiting = links.into_iter().filter_map(turn).collect();
        // Only a link that was steered before this batch can be younger than one of the batch.
        let mut settled: Vec<(Id, Rect)> = Vec::new();
        let mut has_listed_settled = false;
        let mut redrawn = Vec::new();
        while let Some(Reverse((_, id))) = waiting.pop() {
            let Some(Shape::Link(link, old)) = self.links.get(&id).cloned() else { continue };
            let Some(ends) = board.link_ends(&link) else { continue };
            let course = steering::steer(&link, ends, &|region| self.surroundings(&link, region));
            let is_dotted_anew = self.underpasses(&id) != course.underpasses;
            self.courses.insert(id.clone(), course);
            let [gone, come] = [old, Arc::new(course.route)].map(|route| Shape::Link(link.clone(), route));
            if gone != come {
                if !std::mem::replace(&mut has_listed_settled, true) {
                    settled = self.courses.iter().map(|(id, course)| (id.clone(), course.area)).collect();
                }
                let stirred = gone.bounds().union(come.bounds());
                let is_younger = |other: &Id| {
                    board.link(other).is_some_and(|other| steering::seniority(other) > steering::seniority(&link))
                };
                let upset = settled.extract_if(.., |(other, area)| area.intersects(stirred) && is_younger(other));
                waiting.extend(upset.filter_map(|(other, _)| turn(other)));
                self.tree.remove(&gone.clone().into());
                self.tree.insert(come.clone().into());
                self.links.insert(id, come.clone());
                redrawn.extend([gone, come]);
            } else if is_dotted_anew {
                redrawn.push(come);
            }
        }
        redrawn
    }
}
