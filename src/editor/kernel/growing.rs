//! Makes room for a card that grows as it is typed in.

use std::collections::VecDeque;

use super::Scene;
use crate::board::{Card, Change, Field, Id, Key, Kind, Map, Rect, point, spatial::Shape};

const MARGIN: f64 = 16.0;
/// A keystroke must stay cheap, however long the column under it.
const MAX_PUSHED: usize = 40;

impl Scene<'_> {
    /// Pushes down the cards that it would reach, and lengthens the groups around them all.
    pub(super) fn make_room(self, card: &Card, height: f64, change: &mut Change) {
        // Each card that has moved or grown, with its new bottom. A card may be pushed again by one that lay between.
        let mut bottoms: Map<&Id, (Rect, f64)> = Map::default();
        bottoms.insert(&card.id, (card.rect(), card.at.y + height));
        let mut waiting = VecDeque::from([&card.id]);
        while let Some(upper) = waiting.pop_front().filter(|_| bottoms.len() < MAX_PUSHED) {
            let (old, bottom) = bottoms[upper];
            let swept = Rect::between(point(old.min.x + 1.0, old.max.y), point(old.max.x - 1.0, bottom + MARGIN));
            // One that it lay over already was put there on purpose.
            for under in
                self.spatial().cards_within(swept).filter(|under| under.at.y >= old.max.y && under.at.y > old.min.y)
            {
                let top = bottom + (under.at.y - old.max.y).min(MARGIN);
                let so_far = bottoms.get(&under.id).map_or(under.rect().max.y, |(_, bottom)| *bottom);
                if top + under.size.y > so_far {
                    change.set(&Kind::Card.key(&under.id), Field::At(point(under.at.x, top)));
                    bottoms.insert(&under.id, (under.rect(), top + under.size.y));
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
        around.sort_by(|a, b| a.bounds().area().total_cmp(&b.bounds().area()));
        for group in around {
            let old = group.bounds();
            bottom = old.max.y.max(bottom + (old.max.y - card.max.y).min(MARGIN));
            let frame = frames.entry(group.key()).or_insert(old);
            frame.max.y = frame.max.y.max(bottom);
        }
    }
}
