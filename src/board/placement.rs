//! Sizes and places cards that no pointer put down.

use super::{CARD_SIZE, Point, Rect, Side, point};
use crate::board::sorting::SharedSort;

/// The space kept between placed cards: enough for a link to show.
pub const GAP: f64 = 48.0;
/// A card stops growing with its text here, and scrolls or fades instead.
pub const MAX_GROWN_HEIGHT: f64 = 640.0;

/// Round a card's text, on two sides together.
pub(crate) const PADDING: f64 = 28.0;

/// A size that `text` fits in. It errs on the roomy side, since nothing here can measure a font.
pub fn size_for(text: &str) -> Point {
    let width = if text.len() > 280 { CARD_SIZE.x + 100.0 } else { CARD_SIZE.x };
    point(width, height_at(text, width).max(CARD_SIZE.y))
}

pub(crate) fn height_at(text: &str, width: f64) -> f64 {
    const LINE_HEIGHT: f64 = 22.0;
    let height = |line: &str| {
        // How much larger its letters are, how far it is indented, and the margin above it.
        let (scale, indent, margin) = match line.trim_start().split_once(' ').map_or("", |(mark, _)| mark) {
            "#" => (1.55, 0.0, 6.0),
            "##" => (1.33, 0.0, 6.0),
            "###" | "####" => (1.1, 0.0, 6.0),
            "-" | "*" | "+" | ">" => (1.0, 8.0, 0.0),
            _ => (1.0, 0.0, 0.0),
        };
        // A formula stacks its rows and its fractions.
        let stacked = if line.contains('\\') {
            ["\\\\", "\\frac", "\\sum", "\\int"].map(|mark| line.matches(mark).count()).iter().sum()
        } else {
            0
        };
        margin
            + 12.0 * stacked.min(4_usize) as f64
            + lines_of(line, (width - PADDING - indent) / scale) * LINE_HEIGHT * (0.5 + scale / 2.0)
    };
    (PADDING + text.lines().map(height).sum::<f64>()).ceil().min(MAX_GROWN_HEIGHT)
}

fn lines_of(line: &str, room: f64) -> f64 {
    const CHARACTER_WIDTH: f64 = 9.1;
    const SPACE: f64 = 0.55;
    let per_line = (room / CHARACTER_WIDTH).max(1.0);
    let breadth = |c: char| match c {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | 'I' | '.' | ',' | '\'' | '’' => 0.6,
        'm' | 'w' | 'M' | 'W' => 1.45,
        'A'..='Z' => 1.2,
        // Chinese, Japanese and emoji.
        '\u{2e81}'.. => 1.85,
        _ => 1.0,
    };
    // A word that does not fit goes whole to the next line, unless it is longer than any.
    let add_word = |used: f64, word: &str| {
        let (start, length) = (used % per_line, word.chars().map(breadth).sum::<f64>());
        let is_carried = start > 0.0 && start + length > per_line && length <= per_line;
        used + if is_carried { per_line - start } else { 0.0 } + length + SPACE
    };
    ((line.split(' ').fold(0.0, add_word) - SPACE) / per_line).ceil().max(1.0)
}

/// As [`size_for`], with room under the text for tags that are not part of it.
pub fn size_with_tags(text: &str, has_tags: bool) -> Point {
    size_for(text) + point(0.0, if has_tags { 26.0 } else { 0.0 })
}

/// Where a box of `size` would sit next to `source`, with room for a labelled link between them.
pub fn beside(source: Rect, side: Side, size: Point) -> Rect {
    let outward = side.outward();
    let reach = point(outward.x * (size.x / 2.0 + 3.5 * GAP), outward.y * (size.y / 2.0 + 2.0 * GAP));
    Rect::around(source.anchor(side) + reach, size)
}

/// The free spot nearest to `wanted`. `is_taken` says whether something lies in a region.
pub fn free_spot(wanted: Rect, is_taken: impl Fn(Rect) -> bool) -> Point {
    const REACH: i32 = 8;
    let lattice = (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (f64::from(x), f64::from(y))));
    let mut offsets: Vec<Point> = lattice.map(|(x, y)| point(x * 2.0 * GAP, y * GAP * 0.75)).collect();
    // Among spots as near, below and to the right come first, as in reading.
    offsets.reverse();
    offsets.sort_shared_by(|a, b| a.length().total_cmp(&b.length()));
    // In a crowd the lattice widens, so that the search ends soon on any board.
    let widening = (0..40).flat_map(|round| offsets.iter().map(move |offset| *offset * 2_f64.powi(round)));
    let mut spots = widening.map(|offset| wanted.shift(offset));
    spots.find(|spot| !is_taken(spot.grow(GAP / 2.0))).unwrap_or(wanted).min.round()
}

/// Lays boxes out in reading order, about as wide as tall, from the origin.
pub fn grid(sizes: &[Point]) -> Vec<Point> {
    let columns = if sizes.len() <= 4 { 1 } else { (sizes.len() as f64 / 2.0).sqrt().ceil() as usize };
    let pitch = sizes.iter().map(|size| size.x).fold(0.0, f64::max) + GAP;
    let mut top = 0.0;
    let mut places = Vec::with_capacity(sizes.len());
    for row in sizes.chunks(columns) {
        places.extend((0..row.len()).map(|column| point(column as f64 * pitch, top)));
        top += row.iter().map(|size| size.y).fold(0.0, f64::max) + GAP / 2.0;
    }
    places
}
