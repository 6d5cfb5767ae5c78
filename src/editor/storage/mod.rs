//! When boards are written, and what happens when a write fails or another tab got there first.

mod comparison;
mod document;
mod incoming;
mod ledger;
mod outgoing;

pub use document::Document;
use icondata_lu as icon;
use incoming::News;
pub use ledger::{Batch, Outcome};

use super::{Editor, Effect, commands::Command, notices::Notice};
use crate::{
    board::{Diff, Id, Item, Kind, Op},
    formats::record::{Record, Stored},
    phrase,
};

/// Long enough to gather a burst of keystrokes into one write.
const SAVE_DELAY_MILLIS: u32 = 80;
const RETRY_MILLIS: u32 = 3_000;

pub(super) const COMMANDS: &[Command] =
    &[Command::new("save", icon::LuSave, Editor::save_on_request).keys(&["Mod+S"]).while_typing()];

#[derive(Debug, Default)]
pub struct Storage {
    /// Boards that were left with work not yet written. They stay in memory until it is.
    closed: Vec<Document>,
    is_scheduled: bool,
    /// Why some board cannot be written.
    pub failure: Option<String>,
}

impl Storage {
    pub(super) fn keep_until_saved(&mut self, doc: Document) {
        self.closed.extend((!doc.is_saved()).then_some(doc));
    }

    pub(super) fn take_unsaved(&mut self, id: &Id) -> Option<Document> {
        self.closed.iter().position(|doc| doc.id == *id).map(|place| self.closed.remove(place))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Time to write, or the page is being hidden.
    Flush,
    Written(Id, Outcome),
    /// Another tab has stored these records.
    Heard(Id, Vec<String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Flush => {
            editor.shell.storage.is_scheduled = false;
            editor.flush();
        }
        Msg::Written(board, outcome) => editor.written(&board, outcome),
        Msg::Heard(board, records) => editor.hear(&board, &records),
    }
}

impl Editor {
    /// Whether every change, on every board that is to be stored, is in a committed transaction.
    pub fn is_saved(&self) -> bool {
        self.shell.shelf.is_saved() && self.documents().all(|doc| doc.is_private || doc.is_saved())
    }

    pub fn is_work_saved(&self) -> bool {
        self.shell.shelf.is_saved() && self.documents().all(|doc| doc.is_private || doc.is_work_saved())
    }

    /// Whether closing the page would take a private board's words with it.
    pub fn has_private_work(&self) -> bool {
        self.documents().any(|doc| doc.is_private && !doc.is_work_saved() && doc.board().header().deleted == 0)
    }

    /// Whether the page can close and lose no words.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page asks it"))]
    pub(crate) fn can_close(&self) -> bool {
        self.is_work_saved() && !self.has_private_work() && !self.view.merging.is_edited
    }

    pub(super) fn documents(&self) -> impl Iterator<Item = &Document> {
        std::iter::once(&self.doc).chain(&self.shell.storage.closed)
    }

    fn document_mut(&mut self, id: &Id) -> Option<&mut Document> {
        std::iter::once(&mut self.doc).chain(&mut self.shell.storage.closed).find(|doc| doc.id == *id)
    }

    pub(super) fn save_soon(&mut self) {
        self.save_in(SAVE_DELAY_MILLIS);
    }

    pub(super) fn save_in(&mut self, millis: u32) {
        if !self.is_saved() && !std::mem::replace(&mut self.shell.storage.is_scheduled, true) {
            self.after(millis, Msg::Flush);
        }
    }

    fn save_on_request(&mut self) {
        self.flush();
        if self.doc.is_secret() {
            self.offer(phrase!("private-hint"), "keep-board");
        } else if self.shell.storage.failure.is_none() {
            self.inform(phrase!("saves-by-itself"));
        }
    }

    pub(super) fn flush(&mut self) {
        let now = self.now;
        let documents = std::iter::once(&mut self.doc).chain(&mut self.shell.storage.closed);
        self.effects.extend(documents.filter_map(|doc| doc.next_batch(now)).map(Effect::Write));
        self.take_stock();
    }

    fn take_stock(&mut self) {
        self.shell.storage.closed.retain(|doc| !doc.is_saved());
        let blocked = || self.documents().any(Document::is_blocked).then(|| self.say(&phrase!("save-newer")));
        let failure = self.documents().find_map(|doc| doc.failure.clone()).or_else(blocked);
        self.shell.storage.failure = failure;
    }

    fn written(&mut self, board: &Id, outcome: Outcome) {
        let Some(doc) = self.document_mut(board) else { return };
        let (was_blocked, is_committed, has_vanished) =
            (doc.is_blocked(), outcome == Outcome::Committed, outcome == Outcome::Vanished);
        let news = doc.settle(outcome);
        let (is_blocked, has_failed) = (doc.is_blocked(), doc.failure.is_some());
        self.take_in(board, news);
        if is_blocked && !was_blocked {
            self.notify(Notice { action: Some("export-kairos"), ..Notice::error(phrase!("save-blocked")) });
        }
        if has_vanished {
            self.storage_was_cleared();
        }
        if is_committed {
            self.ask_to_persist();
        }
        self.take_stock();
        self.report_restored();
        self.save_in(if has_failed { RETRY_MILLIS } else { 0 });
    }

    /// The open board, if storage is supposed to hold all of it.
    pub(crate) fn board_to_watch(&self) -> Option<Id> {
        let is_stored = self.doc.is_saved() && self.doc.ledger.is_stored() && self.board().header().deleted == 0;
        self.doc.id_in_storage().filter(|_| is_stored).cloned()
    }

    /// If this tab holds the board, it writes again whatever storage has lost of it.
    pub(super) fn store_again(&mut self, board: &Id) {
        self.document_mut(board).into_iter().for_each(Document::doubt_storage);
        self.flush();
    }

    pub(super) fn complete_board(&mut self, board: &Id, missing: Vec<Record>) {
        let Some(diff) = self.document_mut(board).map(|doc| doc.complete(missing)) else { return };
        if *board == self.doc.id {
            self.follow(&diff);
        }
    }

    /// For a stored board that is about to be changed without being opened.
    pub(super) fn hold(&mut self, doc: Document) {
        self.shell.storage.closed.push(doc);
    }

    /// The command that would put all unsaved work in a file.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page offers it"))]
    pub(crate) fn rescue_command(&self) -> &'static str {
        let is_elsewhere = self.shell.storage.closed.iter().any(|doc| !doc.is_private) || !self.shell.shelf.is_saved();
        if is_elsewhere { "backup" } else { "export-kairos" }
    }

    pub(super) fn hear(&mut self, board: &Id, records: &[String]) {
        if let Some(loading) = self.shell.library.loading.as_mut().filter(|loading| loading.id == *board) {
            return loading.heard.extend_from_slice(records);
        }
        let is_wanted = self.documents().any(|doc| doc.id == *board) || !self.view.merging.picks.is_empty();
        let decoded = records.iter().filter(|_| is_wanted).filter_map(|json| Stored::decode(json).ok());
        self.take_in(board, decoded.map(|stored| News { stored, is_current: false }).collect());
        self.save_in(0);
    }

    /// If it vanished under the caret, the rest of the words would be taken for shortcuts.
    fn keep_while_typed_in(&mut self, item: Item, news: &mut Diff) {
        if self.board().item(&item.key()).is_none()
            && let Ok(diff) = self.doc.apply(Op::Put(item).into())
        {
            news.then(&diff);
            self.inform(phrase!("conflict-deleted"));
        }
    }

    fn take_in(&mut self, board: &Id, news: Vec<News>) {
        let (mut rng, now) = (self.rng.fork(), self.now);
        let records = || news.iter().map(|news| &news.stored);
        if *board == self.doc.id {
            self.snapshot_before_news(records());
        } else {
            self.picks_heard(board, records());
            self.other_board_changed();
        }
        self.refresh_library();
        let has_verdicts = records().any(|stored| stored.key.kind == Kind::Pair);
        let being_typed = self.under_caret().and_then(|key| self.board().item(&key));
        let Some(mut received) = self.document_mut(board).map(|doc| doc.receive(news, &mut rng, now)) else { return };
        if *board == self.doc.id {
            let has_copy = |item: &Item| received.conflicts.iter().any(|(original, _)| *original == item.key());
            if let Some(item) = being_typed.filter(|item| !has_copy(item)) {
                self.keep_while_typed_in(item, &mut received.diff);
            }
            let typed = self.under_caret();
            let interrupted = received.conflicts.iter().find(|(original, _)| Some(original) == typed.as_ref());
            self.follow(&received.diff);
            self.view.versions.is_behind |= !received.diff.is_empty();
            interrupted.into_iter().for_each(|(_, copy)| self.type_on_in(copy.clone()));
            self.share_activity(received.activity);
            self.check_twins();
            if has_verdicts {
                self.relate_again();
            }
        }
        if !received.conflicts.is_empty() {
            self.inform(phrase!("conflict-copy", count = received.conflicts.len()));
        }
    }
}
