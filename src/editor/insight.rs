//! Keeps the worker's copy of the board in step, and holds the latest analysis of it.

use std::{collections::BTreeSet, sync::Arc};

use super::{Editor, Effect, chrome::Panel};
use crate::{
    analysis::{
        Analysis,
        activity::{Entry, Event},
    },
    board::{Diff, Field, Item, Key, Kind, Step},
    phrase,
    service::{Done, Request, Response, Ticket, reading},
};

/// A burst of keystrokes is analysed once.
const SETTLE_MILLIS: u32 = 150;
/// A large board goes to the worker in parts, so that the page keeps drawing.
const SYNC_BATCH: usize = 2_000;

#[derive(Debug, Default)]
pub struct Insight {
    pub analysis: Arc<Analysis>,
    /// Names this analysis among all that there have been.
    pub revision: Ticket,
    /// The board as it was opened, last item first, as far as it has yet to be sent.
    backlog: Vec<Item>,
    unsent: BTreeSet<Key>,
    /// Whether something that matters has changed since the last request.
    is_stale: bool,
    is_scheduled: bool,
    has_failed: bool,
    awaited: Option<Ticket>,
}

impl Insight {
    /// Whether the worker has failed, and no change has started another.
    pub(super) fn is_halted(&self) -> bool {
        self.has_failed && !self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.is_stale || self.awaited.is_some()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Sync,
    Answer(Response),
    WorkerFailed(String),
    /// The pause after a synthesis is over, which may change the suggestion.
    Rested,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Sync => {
            editor.view.insight.is_scheduled = false;
            editor.sync();
        }
        Msg::Answer(Response::Analysed(ticket, analysis)) => {
            if editor.view.insight.awaited.take_if(|awaited| *awaited == ticket).is_some() {
                (editor.view.insight.analysis, editor.view.insight.revision) = (Arc::from(analysis), ticket);
                editor.view.insight.has_failed = false;
                editor.sync_in(0);
                if !editor.is_mirroring() {
                    editor.warn_of_twin();
                }
                editor.check_twins_again();
                editor.observe_analysis();
                editor.expect_unread();
                editor.relate_again();
            }
        }
        Msg::Answer(Response::Read(ticket, reading)) => {
            if editor.view.insight.awaited == Some(ticket) {
                editor.take_reading(ticket, reading);
            }
        }
        Msg::Answer(Response::Prepared(ticket, prepared)) => editor.prepared(ticket, prepared),
        Msg::Answer(Response::Twins(ticket, pairs)) => editor.twins_found(ticket, pairs),
        Msg::Answer(Response::Recalled(ticket)) => editor.recalled(ticket),
        Msg::Answer(Response::Related(ticket, found)) => editor.related(ticket, found),
        Msg::Answer(Response::Unread(ticket, unread)) => editor.unread_found(ticket, unread),
        Msg::Answer(Response::Arranged(ticket, boxes)) => editor.arranged(ticket, boxes),
        Msg::Answer(Response::Done(Done::Sketched(board, sketch))) => editor.sketched(board, sketch),
        Msg::Answer(Response::Done(Done::Found(ticket, found))) => editor.found_in_boards(ticket, found),
        Msg::Answer(Response::Done(Done::Snapshot(is_stored))) => editor.snapshot_taken(is_stored),
        Msg::Answer(Response::Done(Done::Versions(board, list))) => editor.versions_listed(&board, list),
        Msg::Answer(Response::Done(Done::Version(board, at, items))) => editor.version_read(&board, at, items),
        Msg::Answer(Response::OutOfStep) => editor.analyse_afresh(),
        Msg::WorkerFailed(why) => {
            editor.cancel_call();
            (editor.view.arranging, editor.view.assist.twins) = Default::default();
            // Nothing is retried until the next change, which starts a new worker with the whole board.
            editor.view.insight =
                Insight { analysis: editor.view.insight.analysis.clone(), has_failed: true, ..Insight::default() };
            editor.view.echo.give_up();
            editor.shell.catalogue.give_up_searching();
            editor.view.versions.listed.get_or_insert_default();
            editor.shell.meaning.forget_question();
            editor.queue_whole_board();
            editor.alert(phrase!("worker-failed", why = why));
        }
        Msg::Rested => {}
    }
}

impl Editor {
    pub(super) fn analyse_afresh(&mut self) {
        self.queue_whole_board();
        self.view.insight.is_stale = !self.board().is_blank();
        self.sync_in(super::library::FIRST_PICTURE_MILLIS);
    }

    fn queue_whole_board(&mut self) {
        let mut backlog: Vec<Item> =
            self.board().unordered_items().filter(|item| !matches!(item, Item::Synthesis(_))).collect();
        backlog.reverse();
        self.view.insight.backlog = backlog;
    }

    /// A move is passed on with the next change, but starts no analysis.
    pub(super) fn reanalyse(&mut self, diff: &Diff) {
        // The header holds the question, the review and what has been settled. Its title matters to no analysis.
        let is_read = |step: &&Step| match step.key.kind {
            Kind::Header => {
                let has_new_brief = step.changed_fields().iter().any(|(field, _)| matches!(field, Field::Brief(_)));
                has_new_brief || !step.changed_keys().is_empty()
            }
            kind => kind.is_node() || kind == Kind::Link,
        };
        for step in diff.steps().iter().filter(is_read) {
            self.view.insight.unsent.insert(step.key.clone());
            self.view.insight.is_stale = self.view.insight.is_stale || !step.is_only_geometry();
        }
        self.sync_in(SETTLE_MILLIS);
    }

    pub(super) fn log(&mut self, event: Event) {
        let entry = self.doc.activity().next_entry(self.now, event);
        self.doc.log(entry.clone());
        self.share_activity(vec![entry]);
        self.save_soon();
    }

    pub(super) fn share_activity(&mut self, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.emit(Effect::Worker(Request::Log(entries)));
            self.analyse_soon();
        }
    }

    pub(super) fn analyse_soon(&mut self) {
        self.view.insight.is_stale = true;
        self.sync_in(SETTLE_MILLIS);
    }

    pub(super) fn analyse_now(&mut self) {
        self.view.insight.is_stale = true;
        self.sync_in(0);
    }

    fn sync_in(&mut self, millis: u32) {
        let insight = &mut self.view.insight;
        if insight.is_stale && !std::mem::replace(&mut insight.is_scheduled, true) {
            self.after(millis, Msg::Sync);
        }
    }

    fn sync(&mut self) {
        if !self.view.insight.is_stale {
            return;
        }
        if self.send_part() {
            self.sync_in(0);
        } else if self.view.insight.awaited.is_none() {
            let ticket = self.new_ticket();
            (self.view.insight.awaited, self.view.insight.is_stale) = (Some(ticket), false);
            let with_gaps = self.shell.chrome.panel == Some(Panel::Insight);
            let lens = self.lens();
            self.emit(Effect::Worker(Request::Reading(reading::Request::Read { ticket, lens, with_gaps })));
            self.emit(Effect::Worker(Request::Analyse { ticket, with_gaps }));
        }
    }

    /// Sends the worker a request about the board as it is now.
    pub(super) fn ask_worker(&mut self, request: Request) {
        while self.send_part() {}
        self.emit(Effect::Worker(request));
    }

    /// Returns whether there is more to send.
    fn send_part(&mut self) -> bool {
        // The header comes first, so it marks the start of a board.
        if matches!(self.view.insight.backlog.last(), Some(Item::Header(_))) {
            self.emit(Effect::Worker(Request::Reset));
            self.emit(Effect::Worker(Request::Log(self.doc.activity().entries().cloned().collect())));
        }
        let Insight { backlog, unsent, .. } = &mut self.view.insight;
        let (mut remove, mut put) = (Vec::new(), Vec::new());
        if backlog.is_empty() {
            for key in std::iter::from_fn(|| unsent.pop_first()).take(SYNC_BATCH) {
                match self.doc.board().item(&key) {
                    Some(item) => put.push(item),
                    None => remove.push(key),
                }
            }
        } else {
            put.extend(std::iter::from_fn(|| backlog.pop()).take(SYNC_BATCH));
        }
        let has_more = !backlog.is_empty() || !unsent.is_empty();
        if !remove.is_empty() || !put.is_empty() {
            self.emit(Effect::Worker(Request::Sync { remove, put }));
        }
        has_more
    }
}
