//! When boards are written, and what happens when a write fails or another tab got there first.

mod document;
mod incoming;
mod ledger;

pub use document::Document;
use icondata_lu as icon;
pub use ledger::{Batch, Outcome};

use super::{Editor, Effect, commands::Command, notices::Notice};
use crate::{
    board::{Id, Kind},
    formats::record::Stored,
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
    /// Why the last write failed, until one succeeds.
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
        self.shell.storage.closed.retain(|doc| !doc.is_saved());
    }

    fn written(&mut self, board: &Id, outcome: Outcome) {
        let Some(doc) = self.document_mut(board) else { return };
        let (news, is_blocked) = doc.settle(&outcome);
        self.take_in(board, news);
        if is_blocked {
            self.notify(Notice { action: Some("export-kairos"), ..Notice::error(phrase!("save-blocked")) });
        }
        if outcome == Outcome::Committed {
            self.ask_to_persist();
        }
        self.shell.storage.failure = if let Outcome::Failed(why) = outcome { Some(why) } else { None };
        self.shell.storage.closed.retain(|doc| !doc.is_saved());
        // Going round by a timer lets the page draw between the batches of a large board.
        self.save_in(if self.shell.storage.failure.is_some() { RETRY_MILLIS } else { 0 });
    }

    pub(super) fn hear(&mut self, board: &Id, records: &[String]) {
        match &mut self.shell.library.loading {
            Some(loading) if loading.id == *board => loading.heard.extend_from_slice(records),
            _ => self.take_in(board, records.iter().filter_map(|json| Stored::decode(json).ok()).collect()),
        }
    }

    fn take_in(&mut self, board: &Id, records: Vec<Stored>) {
        let (mut rng, now) = (self.rng.fork(), self.now);
        if *board != self.doc.id {
            self.picks_heard(board, &records);
            self.other_board_changed();
        }
        self.refresh_library();
        let has_verdicts = records.iter().any(|stored| stored.key.kind == Kind::Pair);
        let Some(received) = self.document_mut(board).map(|doc| doc.receive(records, &mut rng, now)) else { return };
        if *board == self.doc.id {
            let typed = self.under_caret();
            let interrupted = received.conflicts.iter().find(|(original, _)| Some(original) == typed.as_ref());
            self.follow(&received.diff);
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
        self.save_in(0);
    }
}
