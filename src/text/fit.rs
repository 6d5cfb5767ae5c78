//! The size that a card needs for what it shows: its Markdown, and the tags under it.

use super::tags;
use crate::board::{CARD_SIZE, Card, Point, Text, placement, point};

const TAG_ROW: f64 = 26.0;
/// As many as a card shows.
pub(crate) const MAX_TAGS: usize = 24;

/// For a new card.
pub(crate) fn size(text: &str, tags: &[Text]) -> Point {
    let width = placement::size_for(text).x;
    point(width, height(text, tags, width).max(CARD_SIZE.y))
}

pub(crate) fn height(text: &str, tags: &[Text], width: f64) -> f64 {
    let room = width - placement::PADDING;
    let (mut rows, mut used) = (0.0, f64::INFINITY);
    for tag in if tags.is_empty() { Vec::new() } else { tags::untyped(tags, text) }.iter().take(MAX_TAGS) {
        let chip = 23.0 + 7.3 * tag.chars().count() as f64;
        if used + chip > room {
            (rows, used) = (rows + (chip / room).ceil(), 0.0);
        }
        used += chip;
    }
    placement::height_at(text, width) + rows * TAG_ROW
}

/// Its height once it shows these. One that the user keeps small grows only by what is added.
pub(crate) fn grown(card: &Card, text: &str, tags: &[Text]) -> f64 {
    let (before, after) = (height(&card.text, &card.tags, card.size.x), height(text, tags, card.size.x));
    card.size.y.max(after.min(card.size.y + after - before))
}
