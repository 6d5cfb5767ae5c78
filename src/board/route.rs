//! The curve that a link follows. [`Route::of`] gives the direct one, from the two boxes alone.

use super::{Link, Point, Rect, Side, point};

/// The most room that a link's label takes, centred on the curve.
pub const LABEL_SIZE: Point = point(200.0, 92.0);

/// Which of so many equal parts of a curve pass under a card, or too near one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Underpasses(u64);

const PARTS: u32 = u64::BITS;

impl Underpasses {
    /// All but its ends.
    pub const ALL: Self = Self(u64::MAX << 6 >> 3);

    fn holds(self, part: u32) -> bool {
        self.0 >> part & 1 == 1
    }
}

/// A cubic Bézier curve between the sides of two boxes.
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
        let is_level = matches!(self.sides, [Side::Left, Side::Right] | [Side::Right, Side::Left]);
        let gap = if is_level { (self.points[3].x - self.points[0].x).abs() - 24.0 } else { LABEL_SIZE.x };
        point(gap.clamp(LABEL_SIZE.x / 2.0, LABEL_SIZE.x), LABEL_SIZE.y)
    }

    /// About what a mechanism takes of that room. Nothing here can measure a font.
    pub(crate) fn label_size(&self, mechanism: &str) -> Point {
        const PADDING: Point = point(12.0, 6.0);
        let (room, length) = (self.label_room() - PADDING, mechanism.chars().take(300).count() as f64 * 7.2);
        // A word that does not fit leaves the end of its line empty.
        let lines = if length <= room.x { 1.0 } else { (length * 1.15 / room.x).ceil() };
        if mechanism.is_empty() { Point::default() } else { point(length, lines * 17.0).min(room) + PADDING }
    }

    /// The way from the start (0) or the end (1) back along the curve, for an arrowhead.
    pub(crate) fn tail(&self, end: usize) -> Point {
        let [tip, control] = [[0, 1], [3, 2]][end].map(|place| self.points[place]);
        // On a flat arch the curve has turned before the arrowhead ends.
        let ahead = (0..8).map(|step| f64::from(step) / 32.0).map(|share| self.at([share, 1.0 - share][end]));
        (ahead.into_iter().find(|spot| (*spot - tip).length() >= 9.0).unwrap_or(control) - tip).direction()
    }

    pub(crate) fn underpasses(&self, cards: &[Rect], margin: f64) -> Underpasses {
        let spot = |part: u32| self.at((f64::from(part) + 0.5) / f64::from(PARTS));
        let mut parts = 0;
        for card in cards.iter().filter(|card| card.intersects(self.bounds())) {
            if (0..PARTS).any(|part| card.holds(spot(part))) {
                parts |=
                    (0..PARTS).map(|part| u64::from(card.grow(2.0 * margin).holds(spot(part))) << part).sum::<u64>();
            }
        }
        Underpasses(parts)
    }

    /// The curve in pieces, each with whether it is an underpass.
    pub(crate) fn stretches(&self, underpasses: Underpasses) -> impl Iterator<Item = ([Point; 4], bool)> {
        let [a, b, c, d] = self.points;
        // The blossom of a curve gives the control points of any part of it.
        let blossom = move |r: f64, s: f64, t: f64| {
            let [ab, bc, cd] = [a.lerp(b, r), b.lerp(c, r), c.lerp(d, r)];
            ab.lerp(bc, s).lerp(bc.lerp(cd, s), t)
        };
        let ends =
            (1..=PARTS).filter(move |end| *end == PARTS || underpasses.holds(*end) != underpasses.holds(end - 1));
        ends.scan(0, move |start, end| {
            let [s, t] = [std::mem::replace(start, end), end].map(|part| f64::from(part) / f64::from(PARTS));
            Some(([blossom(s, s, s), blossom(s, s, t), blossom(s, t, t), blossom(t, t, t)], underpasses.holds(end - 1)))
        })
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
