//! What can be undone or brought back on a board. It is kept when another is opened, for as long as the page lives.

use super::{Context, history::History};
use crate::{
    board::{Id, Kind},
    formats::record::Record,
};

/// Each may hold much of its board in memory.
const MAX_BOARDS: usize = 12;

#[derive(Debug)]
struct Left {
    board: Id,
    history: History,
    removed: Vec<Record>,
}

#[derive(Debug, Default)]
pub(crate) struct WaysBack {
    /// What has been taken from beside the open board, which takes no undo step.
    removed: Vec<Record>,
    /// The boards that were open before, the last one last.
    left: Vec<Left>,
}

impl WaysBack {
    pub(crate) fn keep(&mut self, records: impl IntoIterator<Item = Record>) {
        self.removed.extend(records);
    }

    pub(crate) fn holds(&self, kind: Kind) -> bool {
        self.removed.iter().any(|record| record.key().kind == kind)
    }

    pub(crate) fn take(&mut self, kind: Kind) -> Vec<Record> {
        self.removed.extract_if(.., |record| record.key().kind == kind).collect()
    }

    pub(crate) fn forget(&mut self, board: &Id) {
        self.left.retain(|left| left.board != *board);
    }
}

impl Context<'_> {
    pub(crate) fn remember_ways_back(&mut self) {
        let removed = std::mem::take(&mut self.ways_back.removed);
        if self.doc.is_scratch() || !self.doc.is_worth_listing() {
            return;
        }
        self.history.release();
        let left = &mut self.ways_back.left;
        left.push(Left { board: self.doc.id.clone(), history: std::mem::take(&mut *self.history), removed });
        left.drain(..left.len().saturating_sub(MAX_BOARDS));
    }

    pub(crate) fn recall_ways_back(&mut self) {
        if let Some(left) = self.ways_back.left.extract_if(.., |left| left.board == self.doc.id).last() {
            *self.history = left.history;
            self.ways_back.removed = left.removed;
        }
    }
}
