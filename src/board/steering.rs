//! Chooses a link's curve among what lies near it: round the cards, beside its twins, and with room for its words.

use super::{
    Link, Point, Rect, Side, point,
    route::{Route, Underpasses},
};

/// A line nearer than this to a card seems to touch it.
const CLEARANCE: f64 = 14.0;
/// No detour, with its label, strays further than this from the boxes that it joins.
const MAX_DETOUR: f64 = 320.0;
/// Between the lines, or the labels, of links that join the same two boxes.
const LANE_GAP: f64 = 8.0;
/// A link with no mechanism still keeps this much of its middle to itself.
const BARE_MIDDLE: Point = point(16.0, 16.0);

/// A label nearer than this to an end would hide which way the link goes.
const ARROWHEAD: f64 = 13.0;

const SHIFTS: [f64; 8] = [28.0, -28.0, 60.0, -60.0, 110.0, -110.0, 180.0, -180.0];
const REACHES: [f64; 6] = [18.0, 32.0, 56.0, 90.0, 150.0, 260.0];

// What each fault weighs, as so many pixels of a longer line.
const CROSSING: f64 = 1_200.0;
const GRAZING: f64 = 300.0;
const LABEL_UNDER_CARD: f64 = 900.0;
/// It hides the other one too.
const LABEL_OVER_LABEL: f64 = 2_700.0;
const THROUGH_LABEL: f64 = 150.0;
const OTHER_SIDE: f64 = 40.0;
const OTHER_THAN_PINNED_SIDE: f64 = 120.0;

/// What lies in a region.
#[derive(Default)]
pub(crate) struct Surroundings<'a> {
    /// But for the link's own ends.
    pub cards: Vec<Rect>,
    /// But for the link itself. It gives way to those that are older.
    pub links: Vec<(&'a Link, Route)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Course {
    pub route: Route,
    /// Nothing outside this had a say in the route.
    pub area: Rect,
    pub underpasses: Underpasses,
}

/// `look` gives nothing for a region that is too crowded to find a way through.
pub(crate) fn steer<'a>(link: &Link, ends: (Rect, Rect), look: &dyn Fn(Rect) -> Option<Surroundings<'a>>) -> Course {
    let direct = Route::of(link, ends);
    let near = ends.0.union(ends.1).union(direct.bounds()).union(label_box(link, &direct)).grow(CLEARANCE);
    let survey = |area| look(area).map(|found| Survey::new(link, ends, direct, found));
    if survey(near).is_some_and(|it| it.lane == 0.0 && it.faults(&direct) == 0.0) {
        return Course { route: direct, area: near, underpasses: Underpasses::default() };
    }
    let area = near.grow(MAX_DETOUR);
    match survey(area) {
        Some(survey) => {
            let route = survey.best();
            Course { route, area, underpasses: route.underpasses(&survey.cards, CLEARANCE) }
        }
        None => {
            let along = direct.segments(16).map(|(from, to)| Some(look(Rect::between(from, to))?.cards));
            let cards = along.collect::<Option<Vec<_>>>().map(|cards| cards.concat());
            let underpasses = cards.map_or(Underpasses::ALL, |cards| direct.underpasses(&cards, CLEARANCE));
            Course { route: direct, area, underpasses }
        }
    }
}

fn label_box(link: &Link, route: &Route) -> Rect {
    Rect::around(route.middle(), route.label_size(&link.mechanism).max(BARE_MIDDLE))
}

pub(crate) fn seniority(link: &Link) -> (u64, &str) {
    (link.order, link.id.as_str())
}

struct Survey<'a> {
    link: &'a Link,
    ends: (Rect, Rect),
    direct: Route,
    cards: Vec<Rect>,
    older_labels: Vec<Rect>,
    /// At a right angle to the link, and the same for one that runs the other way.
    across: Point,
    /// How far across it lies, among the links that join the same two boxes.
    lane: f64,
}

impl<'a> Survey<'a> {
    fn new(link: &'a Link, ends: (Rect, Rect), direct: Route, Surroundings { cards, links }: Surroundings) -> Self {
        let along = (direct.points[3] - direct.points[0]).direction();
        let across = point(-along.y, along.x) * if link.from.as_str() < link.to.as_str() { 1.0 } else { -1.0 };
        let breadth = |link: &Link| label_box(link, &direct).size().dot(point(across.x.abs(), across.y.abs()));
        let mut lane = 0.0;
        let mut older_labels = Vec::new();
        for (other, route) in links {
            let is_older = seniority(other) < seniority(link);
            if [[&other.from, &other.to], [&other.to, &other.from]].contains(&[&link.from, &link.to]) {
                lane += ((breadth(other) + LANE_GAP) / 2.0).ceil() * if is_older { 1.0 } else { -1.0 };
            }
            older_labels.extend(is_older.then(|| label_box(other, &route)));
        }
        Self { link, ends, direct, cards, older_labels, across, lane }
    }

    fn best(&self) -> Route {
        let mut best = self.shifted(self.lane);
        if self.faults(&best) == 0.0 {
            return best;
        }
        let mut least = self.effort(&best) + self.faults(&best);
        for route in SHIFTS.map(|shift| self.shifted(self.lane + shift)).into_iter().chain(self.arches()) {
            let effort = self.effort(&route);
            let cost = if effort < least { effort + self.faults(&route) } else { effort };
            if cost < least {
                (best, least) = (route, cost);
            }
        }
        best
    }

    /// The direct curve with its middle moved across. Its ends slide along their sides as far as they can.
    fn shifted(&self, shift: f64) -> Route {
        let mut route = self.direct;
        for (rect, side, end, control) in [(self.ends.0, route.sides[0], 0, 1), (self.ends.1, route.sides[1], 3, 2)] {
            let edge = point(side.outward().y.abs(), side.outward().x.abs());
            let most = (rect.size().dot(edge) / 2.0 - CLEARANCE).max(0.0);
            let slide = edge * (shift * self.across.dot(edge)).clamp(-most, most);
            route.points[end] = route.points[end] + slide;
            // The middle of a cubic curve follows its control points by three quarters.
            route.points[control] = route.points[control] + slide + (self.across * shift - slide) / 0.75;
        }
        route
    }

    /// Curves from every side to every side, but for those that look away from the other end.
    fn arches(&self) -> Vec<Route> {
        let (from, to) = self.ends;
        let towards = (to.centre() - from.centre()).direction();
        let usable = |way: Point| Side::ALL.into_iter().filter(move |side| side.outward().dot(way) > -0.6);
        let mut arches = Vec::new();
        for leaving in usable(towards).filter(|_| from != to) {
            for arriving in usable(towards * -1.0) {
                let mut route = Route::new(from, leaving, to, arriving);
                arches.push(route);
                for reach in REACHES {
                    route.points[1] = route.points[0] + leaving.outward() * reach;
                    route.points[2] = route.points[3] + arriving.outward() * reach;
                    arches.push(route);
                }
            }
        }
        arches
    }

    fn effort(&self, route: &Route) -> f64 {
        let change = |end: usize, pinned: Option<Side>| match pinned {
            _ if route.sides[end] == self.direct.sides[end] => 0.0,
            Some(_) => OTHER_THAN_PINNED_SIDE,
            None => OTHER_SIDE,
        };
        let length: f64 = route.segments(6).map(|(from, to)| (to - from).length()).sum();
        length + change(0, self.link.from_side) + change(1, self.link.to_side)
    }

    fn faults(&self, route: &Route) -> f64 {
        let (from, to) = self.ends;
        let pieces = (route.bounds().size().length() / CLEARANCE).clamp(8.0, 96.0) as usize;
        let spots: Vec<Point> = route.segments(pieces).map(|(_, spot)| spot).collect();
        let nearest = |rect: Rect| spots.iter().map(|spot| rect.distance_to(*spot)).fold(CLEARANCE, f64::min);
        let reached = route.bounds().grow(CLEARANCE);
        let mut faults = 0.0;
        for distance in self.cards.iter().filter(|card| card.intersects(reached)).map(|card| nearest(*card)) {
            faults += if distance < 2.0 { CROSSING } else { (GRAZING * (1.0 - distance / CLEARANCE)).floor() };
        }
        // A card may be linked to the group that it lies in.
        let own = [from, to].map(|end| Some(end.grow(-2.0)).filter(|_| !from.intersects(to)));
        faults += CROSSING * own.iter().flatten().filter(|end| nearest(**end) == 0.0).count() as f64;

        let label = label_box(self.link, route);
        let arrowheads = own.map(|end| end.map(|end| end.grow(ARROWHEAD)));
        let boxes = self.cards.iter().chain(arrowheads.iter().flatten()).filter(|_| !self.link.mechanism.is_empty());
        let hidden = |other: &Rect| other.intersection(label).map_or(0.0, |part| (part.area() / label.area()).sqrt());
        faults += (LABEL_UNDER_CARD * boxes.map(hidden).sum::<f64>()).floor();
        // Two bare links may cross in their middles.
        let weight = if self.link.mechanism.is_empty() { GRAZING } else { LABEL_OVER_LABEL };
        faults += (weight * self.older_labels.iter().map(hidden).sum::<f64>()).floor();
        let is_struck = |label: &&Rect| label.size().y > BARE_MIDDLE.y && nearest(**label) == 0.0;
        faults + THROUGH_LABEL * self.older_labels.iter().filter(is_struck).count() as f64
    }
}
