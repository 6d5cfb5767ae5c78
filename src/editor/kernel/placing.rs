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
