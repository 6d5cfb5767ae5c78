//! Lines a dragged box up with its neighbours.

use crate::board::{Point, Rect, point};

/// A line to draw, from one end to the other.
pub type Guide = (Point, Point);

/// The small shift that puts an edge or the middle of `moving` level with that of another box, and the lines that show it.
pub fn snap(moving: Rect, others: &[Rect], reach: f64) -> (Point, Vec<Guide>) {
    let nearest = |axis: fn(Point) -> f64| {
        let lines = |rect: Rect| [rect.centre(), rect.min, rect.max].map(axis);
        let matches = others.iter().flat_map(|other| {
            lines(moving).into_iter().zip(lines(*other)).map(move |(own, line)| (line - own, line, *other))
        });
        // Of boxes that line up equally well, the guide goes to the closest.
        let cost =
            |(shift, _, other): &(f64, f64, Rect)| shift.abs() + (other.centre() - moving.centre()).length() * 1e-6;
        matches.filter(|(shift, ..)| shift.abs() <= reach).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    };
    let across = nearest(|spot| spot.x);
    let down = nearest(|spot| spot.y);
    let shift = point(across.map_or(0.0, |found| found.0), down.map_or(0.0, |found| found.0));
    let span = |other: Rect| moving.shift(shift).union(other);
    let upright = across.map(|(_, x, other)| (point(x, span(other).min.y), point(x, span(other).max.y)));
    let level = down.map(|(_, y, other)| (point(span(other).min.x, y), point(span(other).max.x, y)));
    (shift, upright.into_iter().chain(level).collect())
}
