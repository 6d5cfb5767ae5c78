//! A board's shape in a few kilobytes, for a thumbnail.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Board, Point, Rect, point};

pub const SIZE: Point = point(240.0, 135.0);
const MAX_SHAPES: usize = 400;
/// A board of one card is not that card, filling the picture.
const MAX_SCALE: f64 = 0.25;

/// Each is the data of an SVG path, within [`SIZE`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sketch {
    pub groups: String,
    pub links: String,
    pub cards: String,
}

fn path(shapes: impl Iterator<Item = [Point; 2]>, write: fn([i32; 4]) -> String) -> String {
    let shapes: BTreeSet<[i32; 4]> = shapes.map(|[a, b]| [a.x, a.y, b.x, b.y].map(|it| it.round() as i32)).collect();
    // An even stride would keep only some rows of a grid.
    let mut shapes = Vec::from_iter(shapes);
    fastrand::Rng::with_seed(0).shuffle(&mut shapes);
    shapes.into_iter().take(MAX_SHAPES).map(write).collect()
}

impl Sketch {
    pub fn of(board: &Board) -> Self {
        let cards = || board.cards().filter(|card| !card.archived).map(|card| card.rect());
        let groups = || board.groups().map(|group| group.rect());
        let Some(bounds) = Rect::enclosing(cards().chain(groups())) else { return Self::default() };
        let scale = (0.88 * (SIZE.x / bounds.size().x).min(SIZE.y / bounds.size().y)).min(MAX_SCALE);
        let place = |at: Point| (at - bounds.centre()) * scale + SIZE * 0.5;
        let corners = |rect: Rect| [place(rect.min), (rect.size() * scale).max(point(2.0, 1.0))];
        let ends = board.links().filter(|link| board.is_link_active(link)).filter_map(|link| board.link_ends(link));
        let rectangle = |[x, y, width, height]: [i32; 4]| format!("M{x} {y}h{width}v{height}h-{width}z");
        Self {
            groups: path(groups().map(corners), rectangle),
            links: path(ends.map(|(from, to)| [from.centre(), to.centre()].map(place)), |[a, b, c, d]| {
                format!("M{a} {b}L{c} {d}")
            }),
            cards: path(cards().map(corners), rectangle),
        }
    }
}
