//! A card grows with its words and its tags, and its neighbours make room.

use std::collections::VecDeque;

use super::Scene;
use crate::{
    board::{
        Card, Change, Field, Id, Key, Kind, Map, Op, Point, Rect, Text, point, sorting::SharedSort, spatial::Shape,
    },
    text::fit,
};

const MARGIN: f64 = 16.0;
/// A keystroke must stay cheap, however long the column under it.
const MAX_PUSHED: usize = 40;

/// What a change sets on one card.
#[derive(Default)]
struct Edit<'a> {
    text: Option<&'a Text>,
    tags: Option<&'a [Text]>,
    size: Option<Point>,
    is_moved_or_removed: bool,
}

impl Edit<'_> {
    /// A size that comes with the words has been measured, and stands.
    fn height(&self, card: &Card) -> Option<f64> {
        let (text, tags) = (self.text.unwrap_or(&card.text), self.tags.unwrap_or(&card.tags));
        let is_in_place = !self.is_moved_or_removed && self.size.is_none_or(|size| size.x == card.size.x);
        let shows_more = is_in_place && (*text != card.text || tags != card.tags);
        shows_more.then(|| self.size.map_or_else(|| fit::grown(card, text, tags), |size| size.y))
    }
}

fn edits(change: &Change) -> Map<&Id, Edit<'_>> {
    let mut edits: Map<&Id, Edit> = Map::default();
    let rewrites = |op: &Op| matches!(op, Op::Set(_, Field::Text(_) | Field::Tags(_)));
    for op in if change.0.iter().any(rewrites) { &change.0[..] } else { &[] } {
        let (Op::Set(key, _) | Op::Remove(key)) = op else { continue };
        let Some(edit) = (key.kind == Kind::Card).then(|| edits.entry(&key.id).or_default()) else { continue };
        match op {
            Op::Set(_, Field::Text(text)) => edit.text = Some(text),
            Op::Set(_, Field::Tags(tags)) => edit.tags = Some(tags),
            Op::Set(_, Field::Size(size)) => edit.size = Some(*size),
            Op::Set(_, Field::At(_)) | Op::Remove(_) => edit.is_moved_or_removed = true,
            _ => {}
        }
    }
    edits
}

impl<'a> Scene<'a> {
    /// The change, with all that it takes for the cards that it rewrites or tags to show whole.
    pub(super) fn fitted(self, mut change: Change) -> Change {
        let grows = |(id, edit): (&Id, Edit)| {
            let card = self.board().card(id)?;
            Some((&**card, edit.height(card).filter(|height| *height > card.size.y)?))
        };
        let grown: Vec<(&Card, f64)> = edits(&change).into_iter().filter_map(grows).collect();
        for (card, height) in &grown {
            change.set(&Kind::Card.key(&card.id), Field::Size(point(card.size.x, *height)));
        }
        self.make_room(&grown, &mut change);
        change
    }

    /// Pushes down the cards that they would reach, and lengthens the groups around them all.
    fn make_room(self, grown: &[(&'a Card, f64)], change: &mut Change) {
        // Each card that has moved or grown, with its new bottom. A card may be pushed again by one that lay between.
        let mut bottoms: Map<&Id, (Rect, f64)> =
            grown.iter().map(|(card, height)| (&card.id, (card.rect(), card.at.y + height))).collect();
        let heights = bottoms.clone();
        let mut waiting: VecDeque<&Id> = grown.iter().map(|(card, _)| &card.id).collect();
        for _ in 0..MAX_PUSHED * grown.len().min(MAX_PUSHED) {
            let Some(upper) = waiting.pop_front() else { break };
            let (old, bottom) = bottoms[upper];
            let swept = Rect::between(point(old.min.x + 1.0, old.max.y), point(old.max.x - 1.0, bottom + MARGIN));
            // One that it lay over already was put there on purpose.
            let is_under = |under: &&std::sync::Arc<Card>| under.at.y >= old.max.y && under.at.y > old.min.y;
            for under in self.spatial().cards_within(swept).filter(is_under).take(MAX_PUSHED) {
                let top = bottom + (under.at.y - old.max.y).min(MARGIN);
                let height = heights.get(&under.id).map_or(under.size.y, |(_, bottom)| bottom - under.at.y);
                let so_far = bottoms.get(&under.id).map_or(under.rect().max.y, |(_, bottom)| *bottom);
                if top + height > so_far {
                    change.set(&Kind::Card.key(&under.id), Field::At(point(under.at.x, top)));
                    bottoms.insert(&under.id, (under.rect(), top + height));
                    waiting.push_back(&under.id);
                }
            }
        }
        let mut frames = Map::default();
        for (old, bottom) in bottoms.into_values() {
            self.lengthen_groups(old, bottom, &mut frames);
        }
        for (group, frame) in frames {
            change.set(&group, Field::Size(frame.size()));
        }
    }

    fn lengthen_groups(self, card: Rect, mut bottom: f64, frames: &mut Map<Key, Rect>) {
        let is_around = |shape: &&Shape| matches!(shape, Shape::Group(_)) && shape.bounds().contains(card);
        let mut around: Vec<&Shape> = self.spatial().within(card).filter(is_around).collect();
        around.sort_shared_by(|a, b| a.bounds().area().total_cmp(&b.bounds().area()));
        for group in around {
            let old = group.bounds();
            bottom = old.max.y.max(bottom + (old.max.y - card.max.y).min(MARGIN));
            let frame = frames.entry(group.key()).or_insert(old);
            frame.max.y = frame.max.y.max(bottom);
        }
    }
}
