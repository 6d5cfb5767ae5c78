//! Where proposed cards go: in free space, beside what they link to.

use crate::{
    board::{Card, Id, Item, Point, Rect, Side, placement, route::Route},
    editor::kernel::{Context, Scene},
};

/// For a ghost that has no link yet.
pub(super) fn first_spot_for_ghost(scene: Scene, near: Option<&Id>, size: Point) -> Point {
    let near = near.and_then(|id| scene.board().node_rect(id));
    free_spot_for_ghost(
        scene,
        near.map_or(Rect::around(scene.drop_point(), size), |near| placement::beside(near, Side::Right, size)),
    )
}

/// A ghost has its buttons under it.
fn free_spot_for_ghost(scene: Scene, wanted: Rect) -> Point {
    placement::free_spot(wanted, |region| scene.is_taken(region.grow(14.0)))
}

/// The free spot around `source` that is nearest and has the fewest cards in the way of a link.
fn spot_for_link(scene: Scene, source: Rect, size: Point) -> Point {
    let costed = |(side, rank): (Side, u8)| {
        let wanted = placement::beside(source, side, size);
        let found = Rect::new(free_spot_for_ghost(scene, wanted), size);
        let route = Route::new(source, Side::facing(source, found), found, Side::facing(found, source));
        let crossed =
            (1..8).filter(|step| scene.is_taken(Rect::around(route.at(f64::from(*step) / 8.0), Point::default())));
        ((found.min - wanted.min).length() + 100.0 * crossed.count() as f64 + 30.0 * f64::from(rank), found.min)
    };
    let spots = scene.sides_by_room().into_iter().zip(0..).map(costed);
    spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(source.max, |(_, at)| at)
}

/// Moves a ghost next to a card of the board. False if either is something else.
pub(crate) fn place_beside(cx: &mut Context, ghost: &Id, source: &Id) -> bool {
    let (Some(source), Some(Item::Card(card))) = (cx.board().node_rect(source), cx.scene().proposal(ghost).cloned())
    else {
        return false;
    };
    cx.doc.withdraw(ghost);
    cx.doc.propose(Card { at: spot_for_link(cx.scene(), source, card.size), ..Card::clone(&card) }.into());
    true
}
