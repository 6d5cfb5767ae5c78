//! Earlier versions of the open board: when one is taken, and going back to it.

use icondata_lu as icon;

use super::{Editor, Effect, chrome::Dialog, commands::Command, storage::Document};
use crate::{
    board::{Board, Change, Field, Id, Item, Key, Kind, Op, Text, Time, sketch::Sketch},
    formats::record::{Record, Stored},
    phrase,
    service::{Chore, Request, snapshots::Version},
};

/// A version is taken this long after a change that none has.
const EVERY_MILLIS: u32 = 120_000;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("versions", icon::LuHistory, Editor::show_versions).when(|editor| !editor.doc.is_private),
    Command::new("version-restore", icon::LuUndo2, Editor::restore_version).when(has_preview),
    Command::new("version-copy", icon::LuCopyPlus, Editor::copy_version).when(has_preview),
];

fn has_preview(editor: &Editor) -> bool {
    editor.shell.chrome.dialog == Some(Dialog::Versions) && editor.view.versions.preview.is_some()
}

#[derive(Debug, Default)]
pub struct Versions {
    /// The newest first; `None` until they have been read.
    pub listed: Option<Vec<Version>>,
    pub chosen: Option<Time>,
    pub preview: Option<Preview>,
    /// Whether the last one could not be stored.
    pub has_failed: bool,
    /// Whether the board as it was opened has been taken.
    has_begun: bool,
    /// Whether the board has changed since the last one, in this tab or another.
    pub(super) is_behind: bool,
    is_scheduled: bool,
}

/// A version, beside the board as it is.
#[derive(Debug)]
pub struct Preview {
    board: Board,
    pub sketch: Sketch,
    /// The words of the cards that it would bring back, and of those that it would take away.
    pub returning: Vec<Text>,
    pub leaving: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Due(Id),
    Choose(Time),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Due(board) if board == editor.doc.id => {
            editor.view.versions.is_scheduled = false;
            editor.take_snapshot();
        }
        Msg::Due(_) => {}
        Msg::Choose(at) => {
            (editor.view.versions.chosen, editor.view.versions.preview) = (Some(at), None);
            editor.emit(Effect::Worker(Request::Chore(Chore::ReadVersion(editor.doc.id.clone(), at))));
        }
    }
}

/// The words of the cards of `board` that `other` lacks, or has otherwise.
fn only_in(board: &Board, other: &Board) -> Vec<Text> {
    let mut cards: Vec<_> =
        board.cards().filter(|card| other.card(&card.id).is_none_or(|it| it.text != card.text)).collect();
    cards.sort_by_key(|card| card.order);
    cards.into_iter().map(|card| card.text.clone()).filter(|text| !text.is_empty()).collect()
}

impl Editor {
    /// Takes the board as it is before the first edit of a visit, and before any deletion of several things.
    pub(super) fn snapshot_before(&mut self, change: &Change) {
        let is_a_move = change.0.iter().all(|op| matches!(op, Op::Set(_, Field::At(_) | Field::Size(_))));
        let removed = change.0.iter().filter(|op| matches!(op, Op::Remove(key) if key.kind.is_node())).count();
        if !is_a_move && !self.view.versions.has_begun || removed > 1 {
            self.take_snapshot();
        }
        self.view.versions.is_behind = true;
        if !std::mem::replace(&mut self.view.versions.is_scheduled, true) {
            self.after(EVERY_MILLIS, Msg::Due(self.doc.id.clone()));
        }
    }

    /// The tab that removed these may not have seen all that this one has.
    pub(super) fn snapshot_before_news<'a>(&mut self, news: impl Iterator<Item = &'a Stored>) {
        let removed = news.filter(|stored| stored.key.kind.is_node() && stored.record.is_none());
        if removed.filter(|stored| self.board().item(&stored.key).is_some()).count() > 1 {
            self.take_snapshot();
        }
    }

    pub(super) fn take_snapshot(&mut self) {
        let versions = &mut self.view.versions;
        let is_new = std::mem::take(&mut versions.is_behind) | !std::mem::replace(&mut versions.has_begun, true);
        let Some(id) = self.doc.id_in_storage().filter(|_| is_new && !self.board().is_blank()).cloned() else { return };
        let (board, header) = (self.board(), Item::Header(self.board().header().clone()));
        let others = crate::board::oldest_first(board.syntheses().cloned().map(Item::Synthesis).chain([header]));
        self.ask_worker(Request::Chore(Chore::Snapshot(id, self.now, others)));
    }

    pub(super) fn snapshot_taken(&mut self, is_stored: bool) {
        self.view.versions.has_failed = !is_stored;
    }

    fn show_versions(&mut self) {
        let versions = &mut self.view.versions;
        (versions.listed, versions.chosen, versions.preview) = (None, None, None);
        self.shell.chrome.dialog = Some(Dialog::Versions);
        self.emit(Effect::Worker(Request::Chore(Chore::ListVersions(self.doc.id.clone()))));
    }

    pub(super) fn versions_listed(&mut self, board: &Id, listed: Result<Vec<Version>, String>) {
        if *board == self.doc.id {
            let listed = listed.map_err(|why| self.alert(phrase!("load-failed", why = why))).unwrap_or_default();
            listed.first().into_iter().for_each(|newest| update(self, Msg::Choose(newest.at)));
            self.view.versions.listed = Some(listed);
        }
    }

    pub(super) fn version_read(&mut self, board: &Id, at: Time, items: Option<Vec<Item>>) {
        match items.map(|items| Board::from_items(items).0) {
            _ if *board != self.doc.id || self.view.versions.chosen != Some(at) => {}
            None => self.alert(phrase!("version-unreadable")),
            Some(board) => {
                let (returning, leaving) = (only_in(&board, self.board()), only_in(self.board(), &board));
                self.view.versions.preview = Some(Preview { sketch: Sketch::of(&board), board, returning, leaving });
            }
        }
    }

    /// One undo step, and the board as it was becomes a version too. The title stays.
    fn restore_version(&mut self) {
        let Some(Preview { board: earlier, .. }) = self.view.versions.preview.take() else { return };
        self.take_snapshot();
        let (board, is_content) = (self.board(), |item: &Item| item.key().kind != Kind::Header);
        let gone = board.unordered_items().map(|item| item.key()).filter(|key| earlier.item(key).is_none());
        let gone: Vec<Key> = gone.collect();
        // A link that has been moved to a card which goes would go with it, so whatever differs is put back after.
        let differing =
            earlier.unordered_items().filter(is_content).filter(|it| board.item(&it.key()).as_ref() != Some(it));
        let change = gone.into_iter().map(Op::Remove).chain(differing.map(Op::Put)).collect();
        self.shell.chrome.dialog = None;
        if self.commit(change) {
            self.fit_all();
            self.offer(phrase!("version-restored"), "undo");
        }
    }

    fn copy_version(&mut self) {
        let Some(preview) = self.view.versions.preview.take() else { return };
        let records = preview.board.unordered_items().map(Record::Item).collect();
        let copy: Document = self.copy_of_records(records, &self.doc.summary().title);
        self.open(copy);
    }
}
