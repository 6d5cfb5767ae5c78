//! When a version of the open board is taken.

use super::ServiceMsg;
use crate::{
    board::{Change, Field, Id, Item, Op},
    editor::kernel::Context,
    formats::record::Stored,
    service::{Chore, Request},
};

/// A version is taken this long after a change that none has.
const EVERY_MILLIS: u32 = 120_000;

/// When the open board's next version is taken.
#[derive(Debug, Default)]
pub(crate) struct Snapshots {
    /// Whether the board as it was opened has been taken.
    has_begun: bool,
    /// Whether the board has changed since the last one, in this tab or another.
    pub(in crate::editor) is_behind: bool,
    is_scheduled: bool,
}

impl Context<'_> {
    /// Takes the board as it is before the first edit of a visit, and before any deletion of several things.
    pub(crate) fn snapshot_before(&mut self, change: &Change) {
        let is_a_move = change.0.iter().all(|op| matches!(op, Op::Set(_, Field::At(_) | Field::Size(_))));
        let removed = change.0.iter().filter(|op| matches!(op, Op::Remove(key) if key.kind.is_node())).count();
        if !is_a_move && !self.storage.snapshots.has_begun || removed > 1 {
            self.take_snapshot();
        }
        self.storage.snapshots.is_behind = true;
        if !std::mem::replace(&mut self.storage.snapshots.is_scheduled, true) {
            self.after(EVERY_MILLIS, ServiceMsg::SnapshotDue(self.doc.id.clone()));
        }
    }

    /// The tab that removed these may not have seen all that this one has.
    pub(crate) fn snapshot_before_news<'a>(&mut self, news: impl Iterator<Item = &'a Stored>) {
        let removed = news.filter(|stored| stored.key.kind.is_node() && stored.record.is_none());
        if removed.filter(|stored| self.board().item(&stored.key).is_some()).count() > 1 {
            self.take_snapshot();
        }
    }

    pub(crate) fn take_snapshot(&mut self) {
        let snapshots = &mut self.storage.snapshots;
        let is_new = std::mem::take(&mut snapshots.is_behind) | !std::mem::replace(&mut snapshots.has_begun, true);
        let Some(id) = self.doc.id_in_storage().filter(|_| is_new && !self.board().is_blank()).cloned() else { return };
        let board = self.board();
        let header = Item::Header(self.board().header().clone());
        let others = crate::board::oldest_first(board.syntheses().cloned().map(Item::Synthesis).chain([header]));
        self.ask_worker(Request::Chore(Chore::Snapshot(id, self.now, others)));
    }

    pub(crate) fn snapshot_due(&mut self, board: &Id) {
        if *board == self.doc.id {
            self.storage.snapshots.is_scheduled = false;
            self.take_snapshot();
        }
    }
}
