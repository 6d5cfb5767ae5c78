//! Where new things go.

use super::Scene;
use crate::board::{Change, Field, Item, Kind, Point, Rect, Side, placement, spatial::Shape};

impl<'a> Scene<'a> {
    /// Whether a card, a proposed card or the frame of a group lies in a region.
    pub(crate) fn is_taken(self, region: Rect) -> bool {
        let is_in_the_way = |shape: &Shape| match shape {
            Shape::Card(_) => true,
            Shape::Group(group) => !group.rect().contains(region),
            Shape::Link(..) => false,
        };
        let mut ghosts = self.doc().proposals().iter().filter_map(Item::rect);
        self.spatial().within(region).any(is_in_the_way) || ghosts.any(|ghost| ghost.intersects(region))
    }

    /// Where to put a card next to another, best first: a tall screen has more room below than beside.
    pub(crate) fn sides_by_room(self) -> [Side; 4] {
        match self.camera().viewport {
            tall if tall.x < tall.y => [Side::Bottom, Side::Top, Side::Right, Side::Left],
            _ => [Side::Right, Side::Bottom, Side::Left, Side::Top],
        }
    }

    pub(crate) fn free_spot(self, wanted: Rect) -> Point {
        placement::free_spot(wanted, |region| self.is_taken(region))
    }

    /// Whether a region is taken, or lies in a group that `source` is not in.
    pub(crate) fn is_closed_to(self, source: Rect, region: Rect) -> bool {
        let is_foreign = |shape: &Shape| matches!(shape, Shape::Group(group) if !group.rect().contains(source));
        self.is_taken(region) || self.spatial().within(region).any(is_foreign)
    }

    /// For a card that is about `source`, which must not seem to belong to another group.
    pub(crate) fn free_spot_by(self, source: Rect, wanted: Rect) -> Point {
        placement::free_spot(wanted, |region| self.is_closed_to(source, region))
    }

    /// For a card that takes over from those in `held`. Their groups grow to hold it, if that takes in nothing else.
    pub(crate) fn spot_for_heir(self, held: Rect, size: Point, change: &mut Change) -> Point {
        let wanted = Rect::around(held.centre(), size);
        let is_around = |shape: &&Shape| matches!(shape, Shape::Group(group) if group.rect().contains(held));
        let around: Vec<&Shape> = self.spatial().within(held).filter(is_around).collect();
        let Some(frame) = around.iter().map(|group| group.bounds()).min_by(|a, b| a.area().total_cmp(&b.area())) else {
            return self.free_spot_by(held, wanted);
        };
        let is_node = |shape: &&Shape| !matches!(shape, Shape::Link(..)) && !is_around(shape);
        let is_in_the_way = |region: Rect, reach: f64| {
            let takes_in = |node: &Shape| node.bounds().intersects(region) || !frame.intersects(node.bounds());
            !frame.grow(reach).contains(region)
                || self.doc().proposals().iter().filter_map(Item::rect).any(|ghost| ghost.intersects(region))
                || self.spatial().within(frame.union(region)).filter(is_node).any(takes_in)
        };
        for reach in [0.0, size.x.max(size.y) + 2.0 * placement::GAP] {
            let at = placement::free_spot(wanted, |region| is_in_the_way(region, reach));
            let mut needed = Rect::new(at, size).grow(placement::GAP / 2.0 - 1.0);
            if is_in_the_way(needed, reach) {
                continue;
            }
            needed = needed.union(frame);
            for group in &around {
                let grown = group.bounds().union(if group.bounds() == frame { needed } else { needed.grow(8.0) });
                if needed != frame && grown != group.bounds() {
                    change.set(&group.key(), Field::At(grown.min));
                    change.set(&group.key(), Field::Size(grown.size()));
                }
            }
            return at;
        }
        self.free_spot_by(held, wanted)
    }

    /// Where something new should go when no gesture says: at the open menu, else in the middle of the view.
    pub(crate) fn drop_point(self) -> Point {
        let camera = *self.camera();
        camera.to_world(self.chrome().menu_spot().unwrap_or(camera.clear_area().centre()))
    }

    /// A group holds whatever lies in it, so the cards that were not chosen for a new one step aside.
    pub(super) fn moving_strangers_out(self, frame: Rect) -> Change {
        let chosen = self.selected_nodes_with_contents();
        let inside = self.spatial().cards_within(frame).filter(|card| frame.contains(card.rect()));
        let mut taken = vec![frame];
        let mut change = Change::default();
        for card in inside.filter(|card| !chosen.contains(&card.id) && !card.archived) {
            let is_taken = |region: Rect| self.is_taken(region) || taken.iter().any(|other| other.intersects(region));
            let at = placement::free_spot(card.rect(), is_taken);
            taken.push(Rect::new(at, card.size));
            change.set(&Kind::Card.key(&card.id), Field::At(at));
        }
        change
    }
}
