//! Finds what lies in a region without looking at the rest of the board.

mod courses;

use std::sync::Arc;

use rstar::{AABB, RTree, RTreeObject};

use super::{
    Board, Card, Diff, Group, Id, Item, Key, Kind, Link, Map, Rect, Set,
    route::{LABEL_SIZE, Route},
    steering::Course,
};

/// An item with all that drawing and hit testing need, so that neither goes back to the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Group(Arc<Group>),
    Link(Arc<Link>, Arc<Route>),
    Card(Arc<Card>),
}

impl Shape {
    pub fn of(item: Item, board: &Board) -> Option<Self> {
        match item {
            Item::Group(group) => Some(Self::Group(group)),
            Item::Card(card) => Some(Self::Card(card)),
            Item::Link(link) => {
                let route = Route::of(&link, board.link_ends(&link)?);
                Some(Self::Link(link, Arc::new(route)))
            }
            _ => None,
        }
    }

    pub fn id(&self) -> &Id {
        match self {
            Self::Group(group) => &group.id,
            Self::Link(link, _) => &link.id,
            Self::Card(card) => &card.id,
        }
    }

    /// What was made later is drawn over what was made earlier.
    pub fn order(&self) -> u64 {
        match self {
            Self::Group(group) => group.order,
            Self::Link(link, _) => link.order,
            Self::Card(card) => card.order,
        }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Group(_) => Kind::Group,
            Self::Link(..) => Kind::Link,
            Self::Card(_) => Kind::Card,
        }
        .key(self.id())
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Group(group) => group.rect(),
            Self::Card(card) => card.rect(),
            Self::Link(link, route) if link.mechanism.is_empty() => route.bounds(),
            Self::Link(_, route) => route.bounds().union(Rect::around(route.middle(), LABEL_SIZE)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    /// As the tree asks for it, at every comparison.
    bounds: AABB<[f64; 2]>,
    shape: Shape,
}

impl From<Shape> for Entry {
    fn from(shape: Shape) -> Self {
        Self { bounds: envelope(shape.bounds()), shape }
    }
}

fn envelope(rect: Rect) -> AABB<[f64; 2]> {
    AABB::from_corners(rect.min.into(), rect.max.into())
}

impl RTreeObject for Entry {
    type Envelope = AABB<[f64; 2]>;
    fn envelope(&self) -> Self::Envelope {
        self.bounds
    }
}

/// Past this share of the index, building it again is quicker than mending it.
const REBUILD_SHARE: usize = 8;

#[derive(Debug, Default)]
pub struct Spatial {
    tree: RTree<Entry>,
    /// A link's place depends on its ends, so it cannot be found again from a diff alone.
    links: Map<Id, Shape>,
    /// Of the links that have been steered. The others take the direct route.
    courses: Map<Id, Course>,
}

impl Spatial {
    pub fn of(board: &Board) -> Self {
        let mut spatial = Self::holding(board, |_| true);
        if spatial.links.len() <= courses::MAX_AT_ONCE {
            spatial.steer(board, spatial.links.keys().cloned().collect());
        }
        spatial
    }

    /// Quicker, as it routes no link.
    pub fn of_nodes(board: &Board) -> Self {
        Self::holding(board, |item| !matches!(item, Item::Link(_)))
    }

    fn holding(board: &Board, is_wanted: fn(&Item) -> bool) -> Self {
        let shapes = board.unordered_items().filter(is_wanted).filter_map(|item| Shape::of(item, board));
        let entries: Vec<Entry> = shapes.map(Entry::from).collect();
        let links = entries.iter().filter(|entry| matches!(entry.shape, Shape::Link(..)));
        let links = links.map(|entry| (entry.shape.id().clone(), entry.shape.clone())).collect();
        Self { links, courses: Map::default(), tree: RTree::bulk_load(entries) }
    }

    /// Catches up with a change to `board`. Returns the shapes that went and came, or `None` if most did.
    pub fn follow(&mut self, board: &Board, diff: &Diff) -> Option<Vec<Shape>> {
        if diff.steps().len() > 64 + self.tree.size() / REBUILD_SHARE {
            *self = Self::of(board);
            return None;
        }
        let (mut gone, mut come, mut links) = (Vec::new(), Vec::new(), Set::default());
        let mut moved = Vec::new();
        for step in diff.steps() {
            if step.key.kind == Kind::Link {
                links.insert(step.key.id.clone());
            } else if step.key.kind.is_node() {
                gone.extend(step.before.clone().and_then(|item| Shape::of(item, board)));
                come.extend(step.after.clone().and_then(|item| Shape::of(item, board)));
                let footing = |item: &Item| (item.rect(), matches!(item, Item::Card(card) if card.archived));
                if step.before.as_ref().map(footing) != step.after.as_ref().map(footing) {
                    links.extend(board.links_of(&step.key.id).map(|link| link.id.clone()));
                    moved.extend(step.before.iter().chain(&step.after).filter_map(Item::rect));
                }
            }
        }
        for id in &links {
            let old = self.links.remove(id);
            let new = board.item(&Kind::Link.key(id)).and_then(|item| Shape::of(item, board));
            moved.extend(old.iter().chain(&new).map(Shape::bounds));
            self.links.extend(new.clone().map(|shape| (id.clone(), shape)));
            gone.extend(old);
            come.extend(new);
        }
        for shape in &gone {
            self.tree.remove(&shape.clone().into());
        }
        for shape in &come {
            self.tree.insert(shape.clone().into());
        }
        gone.extend(come);
        if let Some(stirred) = Rect::enclosing(moved) {
            gone.extend(self.steer_after(board, links.into_iter().collect(), stirred));
        }
        Some(gone)
    }

    pub fn within(&self, region: Rect) -> impl Iterator<Item = &Shape> {
        self.tree.locate_in_envelope_intersecting(envelope(region)).map(|entry| &entry.shape)
    }

    pub fn cards_within(&self, region: Rect) -> impl Iterator<Item = &Arc<Card>> {
        self.within(region).filter_map(|shape| if let Shape::Card(card) = shape { Some(card) } else { None })
    }

    /// As it is drawn.
    pub(crate) fn shape(&self, item: Item, board: &Board) -> Option<Shape> {
        if let Item::Link(link) = item { self.links.get(&link.id).cloned() } else { Shape::of(item, board) }
    }

    pub fn route(&self, link: &Id) -> Option<&Route> {
        if let Shape::Link(_, route) = self.links.get(link)? { Some(route) } else { None }
    }

    pub fn bounds(&self) -> Option<Rect> {
        let all = self.tree.root().envelope();
        (self.tree.size() > 0).then(|| Rect::between(all.lower().into(), all.upper().into()))
    }
}
