//! Where proposed cards go: in free space, beside what they link to.

use crate::{
    board::{Card, Id, Item, Point, Rect, Set, Side, placement, route::Route},
    editor::kernel::{Context, Scene},
    text::{markdown, words},
};

/// The room for the buttons under a ghost.
const BUTTONS: f64 = 14.0;

/// For a ghost that has no link yet.
pub(super) fn first_spot_for_ghost(scene: Scene, near: Option<&Id>, size: Point) -> Point {
    match near.and_then(|id| scene.board().node_rect(id)) {
        Some(source) => spot_for_link(scene, source, size),
        None => placement::free_spot(Rect::around(scene.drop_point(), size), |it| scene.is_taken(it.grow(BUTTONS))),
    }
}

/// The free spot around `source` that is nearest and has the fewest cards in the way of a link.
fn spot_for_link(scene: Scene, source: Rect, size: Point) -> Point {
    let costed = |(side, rank): (Side, u8)| {
        let wanted = placement::beside(source, side, size);
        let at = placement::free_spot(wanted, |region| scene.is_closed_to(source, region.grow(BUTTONS)));
        let found = Rect::new(at, size);
        let route = Route::new(source, Side::facing(source, found), found, Side::facing(found, source));
        let crossed =
            (1..8).filter(|step| scene.is_taken(Rect::around(route.at(f64::from(*step) / 8.0), Point::default())));
        let distance = ((found.min - wanted.min).length() + (route.points[3] - route.points[0]).length()) / 2.0;
        (distance + 100.0 * crossed.count() as f64 + 45.0 * f64::from(rank), found.min)
    };
    let spots = scene.sides_by_room().into_iter().zip(0..).map(costed);
    spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(source.max, |(_, at)| at)
}

/// Of the cards that were sent, the one that shares the most words with this text.
pub(super) fn subject_of<'a>(scene: Scene, text: &str, sent: &'a [Id]) -> Option<&'a Id> {
    let stems = |text: &str| -> Set<String> {
        let words = words::keywords(markdown::head(text, 1_000));
        words.iter().map(|word| markdown::head(&word.folded, 5).to_owned()).collect()
    };
    let own = stems(text);
    let shared = |id: &'a Id| Some((stems(&scene.board().card(id)?.text).intersection(&own).count(), id));
    sent.iter()
        .rev()
        .filter_map(shared)
        .filter(|(count, _)| *count > 0)
        .max_by_key(|(count, _)| *count)
        .map(|(_, id)| id)
}

/// Moves a ghost next to a card or another ghost. False if either is something else.
pub(crate) fn place_beside(cx: &mut Context, ghost: &Id, source: &Id) -> bool {
    let source = cx.board().node_rect(source).or_else(|| cx.scene().proposal(source)?.rect());
    let (Some(source), Some(Item::Card(card))) = (source, cx.scene().proposal(ghost).cloned()) else {
        return false;
    };
    cx.doc.withdraw(ghost);
    cx.doc.propose(Card { at: spot_for_link(cx.scene(), source, card.size), ..Card::clone(&card) }.into());
    true
}
