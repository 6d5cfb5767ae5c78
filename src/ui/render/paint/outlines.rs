//! Boxes, curves and line ends.

use super::Pen;
use crate::{
    board::{Link, LinkKind, Point, Rect, point, route::Route, spatial::Shape},
    drawing::{look::Look, raster::GROUP_OPACITY},
};

const CARD_RADIUS: f64 = 10.0;
const ARROW_LENGTH: f64 = 11.0;

impl Pen<'_> {
    pub(super) fn outline(&self, shape: &Shape) {
        match shape {
            Shape::Group(group) => self.frame(group.rect(), self.scene.group(group), GROUP_OPACITY.into()),
            Shape::Card(card) => self.frame(card.rect(), self.scene.card(card), 1.0),
            Shape::Link(link, route) => self.link(link, route),
        }
    }

    pub(super) fn rounded(&self, rect: Rect, radius: f64) {
        self.context.begin_path();
        _ = self.context.round_rect_with_f64(rect.min.x, rect.min.y, rect.size().x, rect.size().y, radius);
    }

    fn stroke_with(&self, look: Look, width: f64) {
        self.context.set_stroke_style_str(&look.line.to_string());
        self.context.set_line_width(width);
        self.context.stroke();
    }

    fn dot_with(&self, look: Look, width: f64) {
        _ = self.context.set_line_dash(&js_sys::Array::of2(&width.into(), &(2.5 * width).into()));
        self.stroke_with(look, 0.8 * width);
        _ = self.context.set_line_dash(&js_sys::Array::new());
    }

    fn frame(&self, rect: Rect, look: Look, opacity: f64) {
        let width = self.zoom.max(1.0) * if look.stands_out { 2.0 } else { 1.0 };
        self.rounded(self.boxed(rect).grow(-width / 2.0), CARD_RADIUS * self.zoom);
        self.fill_with(look.fill);
        self.context.set_global_alpha(opacity);
        self.context.fill();
        self.context.set_global_alpha(1.0);
        self.stroke_with(look, width);
    }

    fn link(&self, link: &Link, route: &Route) {
        let (look, context) = (self.scene.link(link), self.context);
        let width = (1.75 * self.zoom).max(1.0) * if look.stands_out { 1.7 } else { 1.0 };
        let (start, end) = (self.place(route.points[0]), self.place(route.points[3]));
        let length = (ARROW_LENGTH * self.zoom).max(4.5);
        let [leaving, arriving] = [0, 1].map(|end| route.tail(end) * length);
        let is_mutual = link.kind == LinkKind::Resonance;
        // The line stops inside an arrowhead, so that the point stays sharp.
        let mut line = Route { points: route.points.map(|spot| self.place(spot)), ..*route };
        line.points[0] = if is_mutual { start + leaving * 0.8 } else { start };
        line.points[3] = end + arriving * 0.6;
        let spatial = &self.scene.editor.view.spatial;
        // A link that is being dragged is on no course yet.
        let underpasses = (spatial.route(&link.id) == Some(route)).then(|| spatial.underpasses(&link.id));
        for ([from, first, second, to], is_under) in line.stretches(underpasses.unwrap_or_default()) {
            context.begin_path();
            context.move_to(from.x, from.y);
            context.bezier_curve_to(first.x, first.y, second.x, second.y, to.x, to.y);
            if is_under { self.dot_with(look, width) } else { self.stroke_with(look, width) }
        }

        self.fill_with(look.line);
        let across = |back: Point| point(-back.y, back.x);
        let arrow = |tip: Point, back: Point| {
            self.polygon(&[tip, tip + back + across(back) * 0.48, tip + back - across(back) * 0.48])
        };
        if link.kind == LinkKind::Opposes {
            let (near, far, half) = (end + arriving * 0.35, end + arriving * 0.65, across(arriving) * 0.8);
            self.polygon(&[near + half, far + half, far - half, near - half]);
        } else {
            arrow(end, arriving);
        }
        if is_mutual {
            arrow(start, leaving);
        }
    }

    fn polygon(&self, corners: &[Point]) {
        self.context.begin_path();
        corners.iter().for_each(|corner| self.context.line_to(corner.x, corner.y));
        self.context.fill();
    }
}
