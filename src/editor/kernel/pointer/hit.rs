//! What is under a point of the screen.

use crate::{
    board::{Id, Key, Kind, Point, Rect, Side, point, spatial::Shape},
    editor::kernel::Scene,
};

/// How far from its frame, in board pixels, a group's label reaches at full size.
pub const GROUP_LABEL_HEIGHT: f64 = 34.0;
/// On screen, a box narrower than this has no room for handles.
const MIN_HANDLED_WIDTH: f64 = 56.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hit {
    #[default]
    Background,
    Item(Key),
    /// Where a link is drawn from.
    Handle(Id, Side),
    /// A corner of a box, as a direction: each coordinate is -1 or 1.
    Corner(Id, Point),
    LinkEnd {
        link: Id,
        is_start: bool,
    },
}

impl Hit {
    pub fn node(&self) -> Option<&Id> {
        match self {
            Self::Item(key) if key.kind.is_node() => Some(&key.id),
            Self::Handle(id, _) | Self::Corner(id, _) => Some(id),
            _ => None,
        }
    }
}

impl<'a> Scene<'a> {
    /// The handles on show, each with its place on screen.
    pub(crate) fn handles(self) -> Vec<(Hit, Point)> {
        let camera = *self.camera();
        let mut handles = Vec::new();
        if self.typing().is_some() {
            return handles;
        }
        let selected = self.selection().only();
        if let Some((link, route)) = selected
            .filter(|key| key.kind == Kind::Link)
            .and_then(|key| Some((&key.id, self.spatial().route(&key.id)?)))
        {
            let ends = [(true, route.points[0]), (false, route.points[3])];
            handles.extend(
                ends.map(|(is_start, at)| (Hit::LinkEnd { link: link.clone(), is_start }, camera.to_screen(at))),
            );
        }
        let selected = selected.filter(|key| key.kind.is_node()).map(|key| &key.id);
        let hovered =
            self.pointer().hover.node().filter(|id| {
                Some(*id) != selected && self.board().card(id).is_none_or(|card| self.is_card_shown(card))
            });
        for id in hovered.into_iter().chain(selected) {
            let Some(rect) = self.board().node_rect(id).map(|rect| camera.rect_to_screen(rect)) else { continue };
            if rect.size().x >= MIN_HANDLED_WIDTH && rect.intersects(Rect::new(Point::default(), camera.viewport)) {
                handles.extend(Side::ALL.map(|side| (Hit::Handle(id.clone(), side), rect.anchor(side))));
                let corners = [point(-1.0, -1.0), point(1.0, -1.0), point(1.0, 1.0), point(-1.0, 1.0)].into_iter();
                let place = |way: Point| rect.centre() + point(way.x * rect.size().x, way.y * rect.size().y) / 2.0;
                handles.extend(
                    corners.filter(|_| Some(id) == selected).map(|way| (Hit::Corner(id.clone(), way), place(way))),
                );
            }
        }
        handles
    }

    /// `reach` is how many pixels off the pointer may be.
    pub(crate) fn hit(self, screen: Point, reach: f64) -> Hit {
        // A flat card must stay easy to grab by its middle, however near its handles are.
        let is_in_core = |hit: &Hit| {
            let rect =
                hit.node().and_then(|id| self.board().node_rect(id)).map(|rect| self.camera().rect_to_screen(rect));
            rect.is_some_and(|rect| Rect::around(rect.centre(), rect.size() * 0.6).holds(screen))
        };
        let mut handles = self.handles().into_iter();
        let handle = handles.find(|(hit, at)| (*at - screen).length() <= reach + 3.0 && !is_in_core(hit));
        handle.map(|(hit, _)| hit).or_else(|| self.item_at(screen, reach).map(Hit::Item)).unwrap_or_default()
    }

    /// Cards lie over links, and links over groups. A group is held by its label or its frame, until it is selected.
    pub(super) fn item_at(self, screen: Point, reach: f64) -> Option<Key> {
        let zoom = self.camera().zoom;
        let spot = self.camera().to_world(screen);
        let reach = reach / zoom;
        let label = GROUP_LABEL_HEIGHT.max(16.0 / zoom);
        let region = Rect::between(spot, spot + point(0.0, label)).grow(reach);
        let rank = |shape: &Shape| match shape {
            Shape::Card(card) => card.rect().holds(spot).then_some((3, card.order as f64)),
            Shape::Link(link, route) => {
                let label = Rect::around(route.middle(), route.label_size(&link.mechanism));
                let is_on_label = !link.mechanism.is_empty() && label.holds(spot);
                let distance = if is_on_label { 0.0 } else { route.distance_to(spot) };
                (distance <= reach).then_some((2, -distance))
            }
            Shape::Group(group) => {
                let frame = group.rect();
                let width = (group.label.len() as f64 + 3.0) * label / 3.0;
                let is_on_label =
                    Rect::new(frame.min - point(0.0, label), point(width.min(group.size.x), label)).holds(spot);
                let is_on_frame = frame.grow(reach).holds(spot) && !frame.grow(-reach).holds(spot);
                let is_held = frame.holds(spot) && self.selection().contains(&shape.key());
                (is_on_label || is_on_frame || is_held)
                    .then_some((i32::from(is_on_label || is_on_frame), -frame.area()))
            }
        };
        let ranked = self
            .spatial()
            .within(region)
            .filter(|shape| self.is_shape_shown(shape))
            .filter_map(|shape| Some((rank(shape)?, shape)));
        ranked.max_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, shape)| shape.key())
    }
}
