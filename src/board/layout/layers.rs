//! Lays boxes out in columns, causes to the left of their effects. Nothing here recurses, and no boxes overlap.

use petgraph::{
    graph::{DiGraph, NodeIndex},
    unionfind::UnionFind,
    visit::DfsPostOrder,
};

use crate::board::{Point, Rect, placement::GAP, point};

pub type Arrow = (usize, usize);

const ROW_GAP: f64 = 36.0;
/// About the shape of a screen: its long side over its short one.
const ASPECT: f64 = 1.7;
/// Of what the bars leave of a phone's screen: its width over its height.
const UPRIGHT_ASPECT: f64 = 0.85;
/// A link that skips more columns than this gets no lane of its own.
const MAX_LANE: usize = 5;
const MAX_IN_ORDER: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Screen {
    Wide,
    /// As a phone is held.
    Upright,
}

impl Screen {
    pub fn of(viewport: Point) -> Self {
        if viewport.x < viewport.y { Self::Upright } else { Self::Wide }
    }

    fn aspect(self) -> f64 {
        if self == Self::Wide { ASPECT } else { UPRIGHT_ASPECT }
    }

    /// On an upright screen, causes go above their effects wherever that shows the cards larger.
    fn best(self, sizes: &[Point], arrows: &[Arrow], column_gap: f64) -> Vec<Point> {
        let across = connected(sizes, arrows, column_gap);
        if self == Self::Wide {
            return across;
        }
        let turn = |points: &[Point]| points.iter().map(|it| point(it.y, it.x)).collect::<Vec<_>>();
        let down = turn(&connected(&turn(sizes), arrows, column_gap / 2.0));
        let [one, other] = [&across, &down].map(|corners| extent(corners, sizes).size());
        let needed = |size: Point| size.x.max(size.y * self.aspect());
        if needed(other) < needed(one) { down } else { across }
    }
}

/// The top left corner of each box, from the origin. `column_gap` is the room that a link needs.
pub fn arrange(sizes: &[Point], arrows: &[Arrow], column_gap: f64) -> Vec<Point> {
    arrange_for(Screen::Wide, sizes, arrows, column_gap)
}

pub(crate) fn arrange_for(screen: Screen, sizes: &[Point], arrows: &[Arrow], column_gap: f64) -> Vec<Point> {
    let mut sets = UnionFind::new(sizes.len());
    arrows.iter().for_each(|(from, to)| _ = sets.union(*from, *to));
    let labels = sets.into_labeling();
    let mut parts: Vec<(Vec<usize>, Vec<Arrow>)> = vec![Default::default(); sizes.len()];
    let mut local = Vec::with_capacity(sizes.len());
    for (node, label) in labels.iter().enumerate() {
        local.push(parts[*label].0.len());
        parts[*label].0.push(node);
    }
    for &(from, to) in arrows.iter().filter(|(from, to)| from != to) {
        parts[labels[from]].1.push((local[from], local[to]));
    }
    parts.retain(|(nodes, _)| !nodes.is_empty());
    // A few parts keep the order that they came in. Many pack better by size.
    let by_size = parts.len() > MAX_IN_ORDER;
    parts.sort_by_key(|(nodes, _)| (by_size.then_some(std::cmp::Reverse(nodes.len())), nodes[0]));

    let (mut places, mut blocks) = (vec![Point::default(); sizes.len()], Vec::new());
    for (nodes, arrows) in &parts {
        let own: Vec<Point> = nodes.iter().map(|node| sizes[*node]).collect();
        let corners = if arrows.is_empty() { vec![Point::default()] } else { screen.best(&own, arrows, column_gap) };
        let block = extent(&corners, &own);
        nodes.iter().zip(corners).for_each(|(node, corner)| places[*node] = corner - block.min);
        blocks.push(block.size());
    }
    for ((nodes, _), corner) in parts.iter().zip(shelve(&blocks, screen.aspect())) {
        nodes.iter().for_each(|node| places[*node] = (places[*node] + corner).round());
    }
    places
}

pub fn extent(corners: &[Point], sizes: &[Point]) -> Rect {
    Rect::enclosing(corners.iter().zip(sizes).map(|(corner, size)| Rect::new(*corner, *size))).unwrap_or_default()
}

/// Puts blocks in rows.
fn shelve(blocks: &[Point], aspect: f64) -> Vec<Point> {
    let area: f64 = blocks.iter().map(|size| (size.x + GAP) * (size.y + GAP)).sum();
    let width = blocks.iter().map(|size| size.x).fold((area * aspect).sqrt(), f64::max);
    let (mut next, mut bottom) = (Point::default(), 0.0_f64);
    let place = |size: &Point| {
        let corner = if next.x > 0.0 && next.x + size.x > width { point(0.0, bottom + GAP) } else { next };
        (next, bottom) = (corner + point(size.x + GAP, 0.0), bottom.max(corner.y + size.y));
        corner
    };
    blocks.iter().map(place).collect()
}

/// A box, or a stretch of the lane that is kept clear for a long link.
#[derive(Clone, Default)]
struct Cell {
    size: Point,
    column: usize,
    middle: f64,
    /// Its neighbours to the left, and to the right.
    sides: [Vec<usize>; 2],
}

fn connected(sizes: &[Point], arrows: &[Arrow], column_gap: f64) -> Vec<Point> {
    let mut cells = cells(sizes, arrows);
    let mut columns = vec![Vec::new(); cells.iter().map(|cell| cell.column + 1).max().unwrap_or(0)];
    cells.iter().enumerate().for_each(|(place, cell)| columns[cell.column].push(place));
    let tallest = (3 * cells.len().isqrt()).max(40);
    for sweep in 0..5 {
        if sweep == 2 {
            columns = columns.iter().flat_map(|column| column.chunks(tallest)).map(<[_]>::to_vec).collect();
        }
        // The first and the last sweep go leftward, which centres a cause on its effects.
        let count = columns.len();
        for step in 0..count {
            let (column, side) = if sweep % 2 == 0 { (count - 1 - step, 1) } else { (step, 0) };
            settle(&mut columns[column], &mut cells, side);
        }
    }
    let mut corners = fold(&columns, &cells, column_gap);
    corners.truncate(sizes.len());
    corners
}

/// Every node, effects before their causes. The arrows that go against this order are those that close a loop.
fn effects_first(count: usize, arrows: &[Arrow]) -> Vec<usize> {
    let graph = DiGraph::<(), (), usize>::from_edges(arrows);
    let roots = graph.externals(petgraph::Incoming).chain((0..count).map(NodeIndex::new));
    let (mut walk, mut order) = (DfsPostOrder::empty(&graph), Vec::with_capacity(count));
    for root in roots {
        walk.move_to(root);
        order.extend(std::iter::from_fn(|| walk.next(&graph)).map(NodeIndex::index));
    }
    order
}

fn cells(sizes: &[Point], arrows: &[Arrow]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = sizes.iter().map(|size| Cell { size: *size, ..Cell::default() }).collect();
    let (order, mut rank) = (effects_first(sizes.len(), arrows), vec![0; sizes.len()]);
    order.iter().rev().enumerate().for_each(|(place, node)| rank[*node] = place);
    let mut forward: Vec<Arrow> =
        arrows.iter().map(|&(a, b)| if rank[a] < rank[b] { (a, b) } else { (b, a) }).collect();
    forward.sort_unstable_by_key(|(from, to)| (rank[*from], rank[*to]));
    forward.dedup();
    forward.iter().for_each(|&(from, to)| cells[to].column = cells[to].column.max(cells[from].column + 1));
    let mut has_effects = vec![false; sizes.len()];
    for own in forward.chunk_by(|a, b| a.0 == b.0).rev() {
        let (from, nearest) = (own[0].0, own.iter().map(|(_, to)| cells[*to].column).min().unwrap_or(1));
        has_effects[from] = true;
        // A first cause comes up to its effects, or its links would cross the whole board.
        if cells[from].column == 0 {
            cells[from].column = nearest - 1;
        }
    }
    // Each last effect starts on a row of its own, which is all that a tree needs.
    let mut top = 0.0;
    for node in order {
        cells[node].middle = top + sizes[node].y / 2.0;
        top += if has_effects[node] { 0.0 } else { sizes[node].y + ROW_GAP };
    }
    for (from, to) in forward {
        let (first, last, mut previous) = (cells[from].column + 1, cells[to].column, from);
        let has_lane = last - first <= MAX_LANE && cells.len() < 3 * sizes.len();
        let lane = Cell {
            size: point(0.0, sizes[from].y.min(sizes[to].y).min(160.0)),
            middle: cells[to].middle,
            ..Cell::default()
        };
        let start = cells.len();
        cells.extend((first..last).filter(|_| has_lane).map(|column| Cell { column, ..lane.clone() }));
        for next in (start..cells.len()).chain([to]) {
            cells[previous].sides[1].push(next);
            cells[next].sides[0].push(std::mem::replace(&mut previous, next));
        }
    }
    cells
}

/// Puts each cell of a column as near as it can be to the middle of its neighbours on one side.
fn settle(column: &mut [usize], cells: &mut [Cell], side: usize) {
    for &place in column.iter() {
        let neighbours = &cells[place].sides[side];
        if !neighbours.is_empty() {
            cells[place].middle =
                neighbours.iter().map(|other| cells[*other].middle).sum::<f64>() / neighbours.len() as f64;
        }
    }
    column.sort_by(|a, b| cells[*a].middle.total_cmp(&cells[*b].middle));
    // Cells that would overlap are pooled into a stack, which sits at the mean of where its members would have it.
    let (mut stacks, mut offsets, mut height): (Vec<(f64, usize)>, _, _) = (Vec::new(), Vec::new(), 0.0);
    for cell in column.iter().map(|place| &cells[*place]) {
        offsets.push(height + cell.size.y / 2.0);
        let (mut sum, mut count) = (cell.middle - cell.size.y / 2.0 - height, 1);
        while let Some(above) = stacks.pop_if(|above| above.0 / above.1 as f64 > sum / count as f64) {
            (sum, count) = (sum + above.0, count + above.1);
        }
        stacks.push((sum, count));
        height += cell.size.y + ROW_GAP;
    }
    let shifts = stacks.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    column.iter().zip(offsets).zip(shifts).for_each(|((place, offset), shift)| cells[*place].middle = shift + offset);
}

/// Gives each column its place. A long chain winds back and forth, so that it can be seen whole.
fn fold(columns: &[Vec<usize>], cells: &[Cell], column_gap: f64) -> Vec<Point> {
    let span = |columns: &[Vec<usize>]| {
        let boxes =
            columns.iter().flatten().map(|place| Rect::around(point(0.0, cells[*place].middle), cells[*place].size));
        Rect::enclosing(boxes).unwrap_or_default()
    };
    let cell = span(columns).size() + point(column_gap, 2.0 * GAP);
    let to_fit = ((columns.len() as f64 * ASPECT * cell.y / cell.x).sqrt().ceil() as usize).max(4);
    let per_band = if columns.len() > 2 * to_fit { to_fit } else { columns.len() };
    let slot = |column: usize| {
        if (column / per_band).is_multiple_of(2) { column % per_band } else { per_band - 1 - column % per_band }
    };
    let mut widths = vec![0.0_f64; per_band];
    for column in 0..columns.len() {
        widths[slot(column)] = widths[slot(column)].max(span(&columns[column..=column]).size().x);
    }
    let lefts: Vec<f64> =
        widths.iter().scan(0.0, |left, width| Some(std::mem::replace(left, *left + width + column_gap))).collect();
    let (mut corners, mut top) = (vec![Point::default(); cells.len()], 0.0);
    for (number, band) in columns.chunks(per_band).enumerate() {
        let reach = span(band);
        for (column, places) in (number * per_band..).zip(band) {
            for &place in places {
                let Cell { middle, size, .. } = cells[place];
                corners[place] = point(lefts[slot(column)], top + middle - size.y / 2.0 - reach.min.y);
            }
        }
        top += reach.size().y + 2.0 * GAP;
    }
    corners
}
