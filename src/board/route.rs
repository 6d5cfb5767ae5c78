//! The curve that a link follows, from the stored boxes alone.

use super::{Link, Point, Rect, Side, point};

/// The most room that a link's label takes, centred on the curve.
pub const LABEL_SIZE: Point = point(200.0, 64.0);

/// A cubic Bézier curve that leaves and meets its ends at a right angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Route {
    pub points: [Point; 4],
    pub sides: [Side; 2],
}

impl Route {
    pub fn of(link: &Link, (from, to): (Rect, Rect)) -> Self {
        let loop_sides = (link.from == link.to).then_some([Side::Right, Side::Top]);
        let [from_side, to_side] = loop_sides.unwrap_or([Side::facing(from, to), Side::facing(to, from)]);
        Self::new(from, link.from_side.unwrap_or(from_side), to, link.to_side.unwrap_or(to_side))
    }

    pub fn new(from: Rect, from_side: Side, to: Rect, to_side: Side) -> Self {
        let (start, end) = (from.anchor(from_side), to.anchor(to_side));
        let reach = ((end - start).length() * 0.4).clamp(12.0, 150.0);
        let points = [start, start + from_side.outward() * reach, end + to_side.outward() * reach, end];
        Self { points, sides: [from_side, to_side] }
    }

    pub fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.points;
        let rest = 1.0 - share;
        a * (rest * rest * rest)
            + b * (3.0 * rest * rest * share)
            + c * (3.0 * rest * share * share)
            + d * (share * share * share)
    }

    pub fn middle(&self) -> Point {
        self.at(0.5)
    }

    /// The room for a label: narrower between two boxes that stand side by side, so that it is not hidden under them.
    pub fn label_room(&self) -> Point {
        let is_level = self.sides.iter().all(|side| matches!(side, Side::Left | Side::Right));
        let gap = if is_level { (self.points[3].x - self.points[0].x).abs() - 24.0 } else { LABEL_SIZE.x };
        point(gap.clamp(LABEL_SIZE.x / 2.0, LABEL_SIZE.x), LABEL_SIZE.y)
    }

    pub fn bounds(&self) -> Rect {
        let [a, b, c, d] = self.points;
        Rect::between(a, d).union(Rect::between(b, c))
    }

    /// The curve as so many straight pieces.
    pub fn segments(&self, count: usize) -> impl Iterator<Item = (Point, Point)> {
        (1..=count).scan(self.points[0], move |from, step| {
            let to = self.at(step as f64 / count as f64);
            Some((std::mem::replace(from, to), to))
        })
    }

    pub fn distance_to(&self, spot: Point) -> f64 {
        self.segments(32).map(|(from, to)| spot.distance_to_segment(from, to)).fold(f64::INFINITY, f64::min)
    }
}
