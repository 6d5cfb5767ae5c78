//! Drags that change the board. Each is worked out from where it started and touches the board only when it ends,
//! so cancelling one is just forgetting it.

use std::sync::Arc;

use super::{
    Gesture,
    guides::{self, Guide},
    hit::Hit,
};
use crate::{
    board::{
        CARD_SIZE, Change, Field, Id, Item, Key, Kind, Point, Rect, Set, Side, point, route::Route, spatial::Shape,
    },
    editor::{
        Editor,
        kernel::{Context, Scene},
    },
};

pub const MIN_SIZE: Point = point(80.0, 44.0);
const SNAP_PIXELS: f64 = 5.0;
/// With more boxes than this in view, they are too small for alignment to matter.
const MAX_GUIDE_BOXES: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Drag {
    Move {
        nodes: Arc<Set<Id>>,
        bounds: Rect,
        offset: Point,
        guides: Vec<Guide>,
        stretched: Vec<Id>,
    },
    Resize {
        node: Id,
        corner: Point,
        rect: Rect,
    },
    Marquee {
        kept: Vec<Key>,
        rect: Rect,
    },
    /// A link being drawn from `fixed`: a new one, or the loose end of `moved`.
    Link {
        fixed: Id,
        moved: Option<(Id, bool)>,
        to: Point,
        target: Option<Id>,
    },
}

impl<'a> Scene<'a> {
    pub(crate) fn drag(self) -> Option<&'a Drag> {
        match &self.pointer().gesture {
            Gesture::Dragging { drag, .. } | Gesture::Aiming(Some(drag)) => Some(drag),
            _ => None,
        }
    }

    /// A box as it is drawn: where the drag under way has it, else where the board does.
    pub(crate) fn shown_rect(self, node: &Id) -> Option<Rect> {
        Some(self.displace(node, self.board().node_rect(node)?))
    }

    pub(crate) fn displace(self, id: &Id, stored: Rect) -> Rect {
        match self.drag() {
            Some(Drag::Move { nodes, offset, .. }) if nodes.contains(id) => stored.shift(*offset),
            Some(Drag::Resize { node, rect, .. }) if node == id => *rect,
            _ => stored,
        }
    }
}

impl Context<'_> {
    pub(super) fn begin_drag(&mut self, hit: Hit, from: Point, extends: bool) -> Option<Drag> {
        let link = |fixed, moved| Drag::Link { fixed, moved, to: from, target: None };
        Some(match hit {
            Hit::Handle(node, _) => link(node, None),
            Hit::LinkEnd { link: id, is_start } => {
                let ends = self.board().link(&id)?;
                link(if is_start { ends.to.clone() } else { ends.from.clone() }, Some((id, is_start)))
            }
            Hit::Corner(node, corner) => Drag::Resize { rect: self.board().node_rect(&node)?, node, corner },
            Hit::Item(key) if key.kind.is_node() => {
                if !self.selection.contains(&key) {
                    if extends { self.toggle_selected(key) } else { self.select([key]) }
                }
                let nodes = self.scene().selected_nodes_with_contents();
                let board = self.board();
                let links = nodes
                    .iter()
                    .flat_map(|node| board.links_of(node).filter(|link| !nodes.contains(link.other_end(node))));
                let stretched = links.map(|link| link.id.clone()).collect();
                let bounds = Rect::enclosing(nodes.iter().filter_map(|node| board.node_rect(node)))?;
                Drag::Move { nodes: Arc::new(nodes), bounds, offset: Point::default(), guides: Vec::new(), stretched }
            }
            Hit::Item(_) | Hit::Background => {
                let kept = self.selection.keys().filter(|_| extends).cloned().collect();
                Drag::Marquee { kept, rect: Rect::between(from, from) }
            }
        })
    }

    /// `from` and `to` are on the board.
    pub(super) fn move_drag(&mut self, drag: &mut Drag, from: Point, to: Point, snaps: bool) {
        let camera = *self.camera;
        match drag {
            Drag::Move { nodes, bounds, offset, guides, .. } => {
                let still = self.spatial.cards_within(camera.visible()).take(MAX_GUIDE_BOXES + 1);
                let still: Vec<Rect> = still
                    .filter(|card| !nodes.contains(&card.id) && self.scene().is_card_shown(card))
                    .map(|card| card.rect())
                    .collect();
                let others = if snaps && still.len() < MAX_GUIDE_BOXES { &still[..] } else { &[] };
                let (shift, lines) = guides::snap(bounds.shift(to - from), others, SNAP_PIXELS / camera.zoom);
                *offset = (to - from + shift).round();
                *guides = lines;
            }
            Drag::Resize { node, corner, rect } => {
                let Some(Rect { min, max }) = self.board().node_rect(node) else { return };
                let pull = (to - from).round();
                let least = MIN_SIZE.min(max - min);
                let pulled_min = (min + pull).min(max - least);
                let pulled_max = (max + pull).max(min + least);
                let (left, right) = if corner.x < 0.0 { (pulled_min.x, max.x) } else { (min.x, pulled_max.x) };
                let (top, bottom) = if corner.y < 0.0 { (pulled_min.y, max.y) } else { (min.y, pulled_max.y) };
                *rect = Rect::between(point(left, top), point(right, bottom));
            }
            Drag::Marquee { kept, rect } => {
                *rect = Rect::between(from, to);
                // A group counts only when wholly inside, so that cards can be picked out within one.
                let is_caught = |shape: &&Shape| {
                    matches!(shape, Shape::Card(_))
                        || matches!(shape, Shape::Group(group) if rect.contains(group.rect()))
                };
                let caught: Vec<Key> = self.spatial.within(*rect).filter(is_caught).map(Shape::key).collect();
                self.select(kept.iter().cloned().chain(caught));
            }
            Drag::Link { to: end, target, .. } => {
                let near = || {
                    self.spatial
                        .cards_within(Rect::between(to, to).grow(12.0 / camera.zoom))
                        .find(|card| self.scene().is_card_shown(card))
                };
                let under =
                    self.scene().item_at(camera.to_screen(to), 6.0).filter(|key| key.kind.is_node()).map(|key| key.id);
                *end = to;
                *target = under.or_else(|| near().map(|card| card.id.clone()));
            }
        }
    }

    pub(super) fn end_drag(&mut self, drag: Drag) {
        match drag {
            Drag::Move { nodes, offset, .. } => _ = self.commit(self.scene().shifted(nodes.iter(), offset)),
            Drag::Resize { node, rect, .. } => {
                let mut change = Change::default();
                if let Some(key) = self.board().node_key(&node) {
                    change.set(&key, Field::At(rect.min));
                    change.set(&key, Field::Size(rect.size()));
                }
                self.commit(change);
            }
            Drag::Marquee { .. } => {}
            Drag::Link { fixed, moved: None, target: Some(target), .. } => self.connect(fixed, target),
            Drag::Link { fixed, moved: None, target: None, to } => {
                // The new card meets the end of the line, on the side that it came from.
                let Some(source) = self.board().node_rect(&fixed) else { return };
                let outward = Side::facing(source, Rect::between(to, to)).outward();
                let centre = to + point(outward.x * CARD_SIZE.x, outward.y * CARD_SIZE.y) / 2.0;
                self.create_card(Rect::around(centre, CARD_SIZE).min, Some(fixed));
            }
            Drag::Link { moved: Some((link, is_start)), target: Some(target), to, .. } => {
                let is_on = |side: &Side| {
                    self.board()
                        .node_rect(&target)
                        .is_some_and(|rect| (rect.anchor(*side) - to).length() * self.camera.zoom < 14.0)
                };
                let side = Side::ALL.into_iter().find(is_on);
                self.reattach(&link, is_start, target, side);
            }
            Drag::Link { .. } => {}
        }
    }

    /// Marks what a drag lifts off the board, when it starts and when it ends.
    pub(super) fn redraw_lifted(&mut self, drag: &Drag) {
        let keys: Vec<Key> = match drag {
            Drag::Move { nodes, .. } => nodes.iter().filter_map(|node| self.board().node_key(node)).collect(),
            Drag::Resize { node, .. } => self.board().node_key(node).into_iter().collect(),
            Drag::Link { moved, .. } => moved.iter().map(|(link, _)| Kind::Link.key(link)).collect(),
            Drag::Marquee { .. } => Vec::new(),
        };
        self.redraw(&keys);
    }
}

impl Drag {
    fn holds(&self, id: &Id) -> bool {
        match self {
            Self::Move { nodes, .. } => nodes.contains(id),
            Self::Resize { node, .. } => node == id,
            _ => false,
        }
    }

    /// Whether the shape is off the board for now, to be drawn with the drag.
    pub fn lifts(&self, shape: &Shape) -> bool {
        match (shape, self) {
            (Shape::Link(link, _), Self::Link { moved, .. }) => moved.as_ref().is_some_and(|(id, _)| *id == link.id),
            (Shape::Link(link, _), _) => self.holds(&link.from) || self.holds(&link.to),
            _ => self.holds(shape.id()),
        }
    }

    /// Whether the shape moves without changing, so that it can be drawn as it is, shifted.
    pub fn carries(&self, shape: &Shape) -> bool {
        match shape {
            _ if !matches!(self, Self::Move { .. }) => false,
            Shape::Link(link, _) => self.holds(&link.from) && self.holds(&link.to),
            _ => self.holds(shape.id()),
        }
    }

    /// The shapes that the drag changes, as they are now.
    pub fn reshaped(&self, editor: &Editor) -> Vec<Shape> {
        let board = editor.board();
        let routed = |link: &Arc<crate::board::Link>| {
            let ends = editor.shown_rect(&link.from).zip(editor.shown_rect(&link.to))?;
            Some(Shape::Link(link.clone(), Arc::new(Route::of(link, ends))))
        };
        match self {
            Self::Move { stretched, .. } => stretched.iter().filter_map(|id| routed(board.link(id)?)).collect(),
            Self::Resize { node, rect, .. } => {
                let resized = board.node_key(node).and_then(|key| board.item(&key)).and_then(|mut item: Item| {
                    item.set(Field::At(rect.min));
                    item.set(Field::Size(rect.size()));
                    Shape::of(item, board)
                });
                board.links_of(node).filter_map(routed).chain(resized).collect()
            }
            Self::Link { fixed, moved, to, target } => {
                let link = moved.as_ref().and_then(|(id, _)| board.link(id).cloned()).unwrap_or_default();
                let loose =
                    target.as_ref().filter(|target| *target != fixed).and_then(|target| board.node_rect(target));
                let (Some(fixed), loose) = (board.node_rect(fixed), loose.unwrap_or(Rect::between(*to, *to))) else {
                    return Vec::new();
                };
                let (from, to) =
                    if moved.as_ref().is_some_and(|(_, is_start)| *is_start) { (loose, fixed) } else { (fixed, loose) };
                vec![Shape::Link(link, Arc::new(Route::new(from, Side::facing(from, to), to, Side::facing(to, from))))]
            }
            Self::Marquee { .. } => Vec::new(),
        }
    }
}
