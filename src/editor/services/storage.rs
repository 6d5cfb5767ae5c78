//! When boards are written, and what happens when a write fails or another tab got there first.

use std::collections::BTreeSet;

use super::snapshots::Snapshots;
use crate::{
    board::{Diff, Id, Item, Kind, Op},
    editor::{
        Effect,
        kernel::{
            Context, Event, Scene,
            commands::{Command, command},
            document::{Batch, Document, News, Outcome},
            notices::Notice,
        },
    },
    formats::record::{Record, Stored},
    phrase,
};

/// Long enough to gather a burst of keystrokes into one write.
const SAVE_DELAY_MILLIS: u32 = 80;
const RETRY_MILLIS: u32 = 3_000;

#[derive(Debug, Default)]
pub struct Storage {
    /// Boards that were left with work not yet written. They stay in memory until it is.
    closed: Vec<Document>,
    is_scheduled: bool,
    /// Why some board cannot be written.
    pub failure: Option<String>,
    pub(in crate::editor) snapshots: Snapshots,
}

impl Storage {
    pub(in crate::editor) fn keep_until_saved(&mut self, doc: Document) {
        self.closed.extend((!doc.is_saved()).then_some(doc));
    }

    pub(in crate::editor) fn take_unsaved(&mut self, id: &Id) -> Option<Document> {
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

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Flush => {
            cx.storage.is_scheduled = false;
            cx.flush();
        }
        Msg::Written(board, outcome) => cx.written(&board, outcome),
        Msg::Heard(board, records) => cx.hear(&board, records),
    }
}

impl<'a> Scene<'a> {
    /// Whether every change, on every board that is to be stored, is in a committed transaction.
    pub(crate) fn is_saved(self) -> bool {
        self.shelf().is_saved() && self.documents().all(|doc| doc.is_private || doc.is_saved())
    }

    pub(crate) fn is_work_saved(self) -> bool {
        self.shelf().is_saved() && self.documents().all(|doc| doc.is_private || doc.is_work_saved())
    }

    /// Whether closing the page would take a private board's words with it.
    pub(crate) fn has_private_work(self) -> bool {
        self.documents().any(|doc| doc.is_private && !doc.is_work_saved() && doc.board().header().deleted == 0)
    }

    pub(crate) fn documents(self) -> impl Iterator<Item = &'a Document> {
        std::iter::once(self.doc()).chain(&self.storage().closed)
    }

    /// The open board, if storage is supposed to hold all of it.
    pub(crate) fn board_to_watch(self) -> Option<Id> {
        let is_stored = self.doc().is_saved() && self.doc().is_stored() && self.board().header().deleted == 0;
        self.doc().id_in_storage().filter(|_| is_stored).cloned()
    }

    /// The command that would put all unsaved work in a file.
    pub(crate) fn rescue_command(self) -> &'static Command {
        let is_elsewhere = self.storage().closed.iter().any(|doc| !doc.is_private) || !self.shelf().is_saved();
        if is_elsewhere { command!("backup") } else { command!("export-kairos") }
    }
}

impl Context<'_> {
    fn document_mut(&mut self, id: &Id) -> Option<&mut Document> {
        std::iter::once(&mut *self.doc).chain(&mut self.storage.closed).find(|doc| doc.id == *id)
    }

    pub(crate) fn save_soon(&mut self) {
        self.save_in(SAVE_DELAY_MILLIS);
    }

    pub(crate) fn save_in(&mut self, millis: u32) {
        if !self.scene().is_saved() && !std::mem::replace(&mut self.storage.is_scheduled, true) {
            self.after(millis, Msg::Flush);
        }
    }

    pub(crate) fn save_on_request(&mut self) {
        self.flush();
        if self.doc.is_secret() {
            self.offer(phrase!("private-hint"), command!("keep-board"));
        } else if self.storage.failure.is_none() {
            self.inform(phrase!("saves-by-itself"));
        }
    }

    pub(crate) fn flush(&mut self) {
        let now = self.now;
        let documents = std::iter::once(&mut *self.doc).chain(&mut self.storage.closed);
        let batches: Vec<Batch> = documents.filter_map(|doc| doc.next_batch(now)).collect();
        for batch in batches {
            self.emit(Effect::Write(batch));
        }
        self.take_stock();
    }

    fn take_stock(&mut self) {
        self.storage.closed.retain(|doc| !doc.is_saved());
        let blocked = || self.scene().documents().any(Document::is_blocked).then(|| self.say(&phrase!("save-newer")));
        let failure = self.scene().documents().find_map(|doc| doc.failure().cloned()).or_else(blocked);
        self.storage.failure = failure;
    }

    pub(crate) fn written(&mut self, board: &Id, outcome: Outcome) {
        if let Outcome::Stale(current) = &outcome {
            self.overhear(board, current.iter().map(|(_, json)| json.clone()).collect());
        }
        let Some(doc) = self.document_mut(board) else { return };
        let was_blocked = doc.is_blocked();
        let is_committed = outcome == Outcome::Committed;
        let has_vanished = outcome == Outcome::Vanished;
        let news = doc.settle(outcome);
        let is_blocked = doc.is_blocked();
        let has_failed = doc.failure().is_some();
        self.take_in(board, news);
        if is_blocked && !was_blocked {
            self.notify(Notice {
                action: Some(command!("export-kairos").name),
                ..Notice::error(phrase!("save-blocked"))
            });
        }
        if has_vanished {
            self.storage_was_cleared();
        }
        self.take_stock();
        self.announce(Event::Written { is_committed });
        self.save_in(if has_failed { RETRY_MILLIS } else { 0 });
    }

    /// If this tab holds the board, it writes again whatever storage has lost of it.
    pub(crate) fn store_again(&mut self, board: &Id) {
        if let Some(doc) = self.document_mut(board) {
            doc.doubt_storage();
        }
        self.flush();
    }

    pub(crate) fn complete_board(&mut self, board: &Id, missing: Vec<Record>) {
        let Some(diff) = self.document_mut(board).map(|doc| doc.complete(missing)) else { return };
        if *board == self.doc.id {
            self.follow(&diff);
        }
    }

    /// For a stored board that is about to be changed without being opened.
    pub(crate) fn hold(&mut self, doc: Document) {
        self.storage.closed.push(doc);
    }

    pub(crate) fn hear(&mut self, board: &Id, records: Vec<String>) {
        if let Some(loading) = self.library.loading.as_mut().filter(|loading| loading.id == *board) {
            return loading.heard.extend(records);
        }
        let is_wanted = self.scene().documents().any(|doc| doc.id == *board);
        let decoded = records.iter().filter(|_| is_wanted).filter_map(|json| Stored::decode(json).ok());
        self.take_in(board, decoded.map(|stored| News { stored, is_current: false }).collect());
        self.overhear(board, records);
        self.save_in(0);
    }

    fn overhear(&mut self, board: &Id, records: Vec<String>) {
        if *board != self.doc.id {
            self.announce(Event::Overheard(board.clone(), records));
        }
    }

    pub(crate) fn storage_was_cleared(&mut self) {
        self.announce(Event::StorageCleared);
        self.notify(Notice { action: Some(command!("import").name), ..Notice::error(phrase!("storage-cleared")) });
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
        let mut rng = self.rng.fork();
        let now = self.now;
        let records = || news.iter().map(|news| &news.stored);
        if *board == self.doc.id {
            self.snapshot_before_news(records());
        }
        let kinds: BTreeSet<Kind> = records().map(|stored| stored.key.kind).collect();
        self.announce(Event::Stored(board.clone(), kinds));
        let being_typed = self.scene().under_caret().and_then(|key| self.board().item(&key));
        let Some(mut received) = self.document_mut(board).map(|doc| doc.receive(news, &mut rng, now)) else { return };
        if *board == self.doc.id {
            let has_copy = |item: &Item| received.conflicts.iter().any(|(original, _)| *original == item.key());
            if let Some(item) = being_typed.filter(|item| !has_copy(item)) {
                self.keep_while_typed_in(item, &mut received.diff);
            }
            let typed = self.scene().under_caret();
            let interrupted = received.conflicts.iter().find(|(original, _)| Some(original) == typed.as_ref());
            self.follow(&received.diff);
            self.storage.snapshots.is_behind |= !received.diff.is_empty();
            if let Some((_, copy)) = interrupted {
                self.type_on_in(copy.clone());
            }
            self.share_activity(received.activity);
        }
        if !received.conflicts.is_empty() {
            self.inform(phrase!("conflict-copy", count = received.conflicts.len()));
        }
    }
}
