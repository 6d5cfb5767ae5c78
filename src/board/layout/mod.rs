//! Auto-layout. Each group is arranged by itself and then moves as one box, so that cards stay in their groups.

pub mod layers;

use layers::{Arrow, Screen};

use super::{
    Board, Change, Field, Id, Item, Kind, Map, Point, Rect, Side, nesting, placement, point,
    spatial::{Shape, Spatial},
};

pub const COLUMN_GAP: f64 = 110.0;
const LABELLED_COLUMN_GAP: f64 = 200.0;
const PADDING: Point = point(30.0, 30.0);
/// Room above a group, for its label.
const HEADROOM: Point = point(0.0, 40.0);

struct Node {
    id: Id,
    rect: Rect,
    order: u64,
    is_group: bool,
    /// Always later in the list. The board itself holds the rest, and is one past the end.
    holder: usize,
    is_moving: bool,
}

struct Layout<'a> {
    board: &'a Board,
    spatial: Spatial,
    nodes: Vec<Node>,
    places: Map<Id, usize>,
}

/// The new box of each of these cards and groups and of what they hold; of all, if none is named.
///
/// Cards that no longer fit among the others in their group bring that whole group along.
pub fn arrange(board: &Board, selection: &[Id]) -> Vec<(Id, Rect)> {
    arrange_for(Screen::Wide, board, selection)
}

pub(crate) fn arrange_for(screen: Screen, board: &Board, selection: &[Id]) -> Vec<(Id, Rect)> {
    let mut layout = Layout::of(board);
    layout.nodes.iter_mut().for_each(|node| node.is_moving = selection.is_empty());
    let mut joining: Vec<usize> = selection.iter().filter_map(|id| layout.places.get(id).copied()).collect();
    loop {
        joining.into_iter().for_each(|node| layout.nodes[node].is_moving = true);
        for node in (0..layout.nodes.len()).rev() {
            layout.nodes[node].is_moving |= layout.is_moving(layout.nodes[node].holder);
        }
        match layout.attempt(screen) {
            Ok(boxes) => return boxes,
            Err(crowded) => joining = crowded,
        }
    }
}

impl<'a> Layout<'a> {
    fn of(board: &'a Board) -> Self {
        let spatial = Spatial::of_nodes(board);
        let mut items = super::oldest_first(board.cards().cloned().map(Item::Card));
        items.extend(nesting::smallest_first(board).into_iter().cloned().map(Item::Group));
        let places: Map<Id, usize> = items.iter().map(|item| item.key().id).zip(0..).collect();
        let holders = nesting::holders(board, &spatial);
        let node = |item: &Item| Node {
            id: item.key().id,
            rect: item.rect().unwrap_or_default(),
            order: item.order(),
            is_group: matches!(item, Item::Group(_)),
            holder: holders.get(&item.key().id).map_or(items.len(), |holder| places[holder]),
            is_moving: false,
        };
        Self { board, spatial, nodes: items.iter().map(node).collect(), places }
    }

    fn is_moving(&self, node: usize) -> bool {
        self.nodes.get(node).is_some_and(|node| node.is_moving)
    }

    /// For each holder, the links between the moving things that it holds, and whether any has a label.
    fn arrows(&self) -> Map<usize, (Vec<Arrow>, bool)> {
        let mut links: Vec<_> = self.board.links().collect();
        links.sort_by_cached_key(|link| link.order);
        let mut arrows: Map<usize, (Vec<Arrow>, bool)> = Map::default();
        for link in links {
            let mut ends = [&link.from, &link.to].map(|end| self.places[end]);
            while let [from, to] = ends.map(|end| self.nodes[end].holder)
                && from != to
            {
                ends[usize::from(to < from)] = from.min(to);
            }
            if ends.iter().all(|end| self.is_moving(*end)) {
                let (inside, has_labels) = arrows.entry(self.nodes[ends[0]].holder).or_default();
                inside.push(ends.into());
                *has_labels |= !link.mechanism.is_empty();
            }
        }
        arrows
    }

    /// Fails with the groups that have no room for their new arrangement.
    fn attempt(&self, screen: Screen) -> Result<Vec<(Id, Rect)>, Vec<usize>> {
        let moving = || (0..self.nodes.len()).filter(|node| self.is_moving(*node));
        let mut members: Vec<usize> = moving().collect();
        let turn = |node: usize| (self.nodes[node].holder, self.nodes[node].order, node);
        members.sort_by_key(|node| turn(*node));
        // Inside a moving group, a box is relative to that group until the last pass.
        let mut boxes: Vec<Rect> = self.nodes.iter().map(|node| node.rect).collect();
        let (mut arrows, mut crowded) = (self.arrows(), Vec::new());
        for members in members.chunk_by(|a, b| self.nodes[*a].holder == self.nodes[*b].holder) {
            let holder = self.nodes[members[0]].holder;
            let headroom = |node: usize| if self.nodes[node].is_group { HEADROOM } else { Point::default() };
            let sizes: Vec<Point> = members.iter().map(|node| boxes[*node].size() + headroom(*node)).collect();
            let (inside, has_labels) = arrows.remove(&holder).unwrap_or_default();
            let local = |node: usize| members.partition_point(|member| turn(*member) < turn(node));
            let inside: Vec<Arrow> = inside.into_iter().map(|(from, to)| (local(from), local(to))).collect();
            let corners =
                layers::arrange_for(screen, &sizes, &inside, if has_labels { LABELLED_COLUMN_GAP } else { COLUMN_GAP });
            let block = layers::extent(&corners, &sizes).max;
            let origin = if self.is_moving(holder) {
                boxes[holder] = Rect::new(Point::default(), block + PADDING * 2.0);
                PADDING
            } else {
                self.room_for(block, members, holder).unwrap_or_else(|| {
                    crowded.push(holder);
                    Point::default()
                })
            };
            for (&node, corner) in members.iter().zip(corners) {
                boxes[node] = Rect::new(origin + corner + headroom(node), boxes[node].size());
            }
        }
        for node in moving().rev().filter(|node| self.is_moving(self.nodes[*node].holder)) {
            boxes[node] = boxes[node].shift(boxes[self.nodes[node].holder].min);
        }
        if crowded.is_empty() {
            Ok(moving().map(|node| (self.nodes[node].id.clone(), boxes[node])).collect())
        } else {
            Err(crowded)
        }
    }

    /// The free spot nearest to where `members` were, without leaving their holder.
    fn room_for(&self, size: Point, members: &[usize], holder: usize) -> Option<Point> {
        let frame = self.nodes.get(holder).map(|group| group.rect);
        let is_in_the_way = |shape: &Shape| match shape {
            Shape::Link(..) => false,
            Shape::Group(group) if frame.is_some_and(|frame| group.rect().contains(frame)) => false,
            node => !self.is_moving(self.places[node.id()]),
        };
        let is_taken = |region: Rect| {
            frame.is_some_and(|frame| !frame.contains(region)) || self.spatial.within(region).any(is_in_the_way)
        };
        let was = Rect::enclosing(members.iter().map(|node| self.nodes[*node].rect))?;
        let spot = placement::free_spot(Rect::new(was.min, size), is_taken);
        (frame.is_none() || !is_taken(Rect::new(spot, size))).then_some(spot)
    }
}

/// What puts cards and groups in their new boxes.
pub fn change(board: &Board, boxes: &Map<Id, Rect>) -> Change {
    let mut change = Change::default();
    // In the board's own order, which spares a cache miss at every record to all that then walks the change.
    let groups = board.groups().map(|group| (Kind::Group, &group.id));
    let nodes = groups.chain(board.cards().map(|card| (Kind::Card, &card.id)));
    for (key, rect) in nodes.filter_map(|(kind, id)| Some((kind.key(id), boxes.get(id)?))) {
        change.set(&key, Field::At(rect.min));
        if key.kind == Kind::Group {
            change.set(&key, Field::Size(rect.size()));
        }
    }
    // A link that was pinned to a side would now wind round its cards.
    for link in board.links().filter(|link| link.from_side.or(link.to_side).is_some() && link.from != link.to) {
        let ends = [&link.from, &link.to];
        if let [Some(from), Some(to)] = ends.map(|end| boxes.get(end).copied().or(board.node_rect(end)))
            && ends.iter().any(|end| boxes.contains_key(end))
        {
            change.set(&Kind::Link.key(&link.id), Field::FromSide(Some(Side::facing(from, to))));
            change.set(&Kind::Link.key(&link.id), Field::ToSide(Some(Side::facing(to, from))));
        }
    }
    change
}
