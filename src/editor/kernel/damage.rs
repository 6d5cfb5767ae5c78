//! What must be drawn again, so that the renderer's work follows what changed.

use super::Context;
use crate::board::{Diff, Key, Kind, Step, spatial::Shape};

/// Past this many shapes it is quicker to draw everything in view than to test each.
const MAX_SHAPES: usize = 400;

#[derive(Debug, Default)]
pub struct Damage {
    /// `None` when everything is damaged.
    shapes: Option<Vec<Shape>>,
    /// Counts the changes that moved, added or removed something.
    pub layout_revision: u64,
    /// Counts the changes to what is hidden or stands out.
    pub look_revision: u64,
    /// Counts every change.
    pub revision: u64,
}

impl Damage {
    /// The shapes that look different since the last call; `None` if any may.
    pub fn take(&mut self) -> Option<Vec<Shape>> {
        self.shapes.replace(Vec::new())
    }

    pub(in crate::editor) fn everything(&mut self) {
        self.shapes = None;
    }

    pub(in crate::editor) fn note(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        let Some(known) = &mut self.shapes else { return };
        known.extend(shapes.into_iter().take(MAX_SHAPES + 1));
        self.shapes.take_if(|known| known.len() > MAX_SHAPES);
    }

    /// `typed_in` is drawn without its words, so a keystroke leaves its picture as it is.
    pub(in crate::editor) fn note_change(&mut self, shapes: Option<Vec<Shape>>, diff: &Diff, typed_in: Option<&Key>) {
        let only_rewrites = |step: &Step| {
            let both = step.before.as_ref().zip(step.after.as_ref());
            both.is_some_and(|(before, after)| before.text() != after.text() && before.rect() == after.rect())
        };
        // A mechanism may bend its link, to have room.
        let keeps_picture = |step: &Step| only_rewrites(step) && step.key.kind != Kind::Link;
        match shapes {
            _ if matches!(diff.steps(), [step] if Some(&step.key) == typed_in && keeps_picture(step)) => {}
            Some(shapes) => self.note(shapes),
            None => self.everything(),
        }
        self.layout_revision += u64::from(!diff.steps().iter().all(only_rewrites));
        self.revision += 1;
    }
}

impl Context<'_> {
    /// Marks items, and the links that end on them, as looking different.
    pub(crate) fn redraw<'a>(&mut self, keys: impl IntoIterator<Item = &'a Key>) {
        let board = self.doc.board();
        let with_links = keys.into_iter().flat_map(|key| {
            let links = board.links_of(&key.id).filter(|_| key.kind.is_node());
            std::iter::once(key.clone()).chain(links.map(|link| Kind::Link.key(&link.id)))
        });
        self.damage.note(with_links.filter_map(|key| self.spatial.shape(board.item(&key)?, board)));
    }
}
