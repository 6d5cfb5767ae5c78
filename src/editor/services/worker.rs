//! Keeps the worker's copy of the board in step, and holds the latest analysis of it.

use std::{collections::BTreeMap, sync::Arc};

use super::library::FIRST_PICTURE_MILLIS;
use crate::{
    analysis::{
        Analysis,
        activity::{self, Entry},
        reading::{Checked, Lens, Reading},
    },
    board::{Diff, Field, Id, Item, Kind, Set, Step},
    editor::{
        Effect,
        kernel::{Context, Event, Scene, chrome::Panel},
    },
    phrase,
    service::{Request, Response, Ticket, reading},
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
    pub(crate) reading: Arc<Reading>,
    pub(crate) reading_revision: Ticket,
    /// The cards of a large board that the user has had read, in place of the recent ones.
    pub(in crate::editor) part: Vec<Id>,
    /// The board as it was opened, last item first, as far as it has yet to be sent.
    backlog: Vec<Item>,
    /// Sent by kind, so that a link follows its ends.
    unsent: BTreeMap<Kind, Set<Id>>,
    /// Whether something that matters has changed since the last request.
    is_stale: bool,
    is_scheduled: bool,
    has_failed: bool,
    awaited: Option<Ticket>,
}

impl Insight {
    /// Whether the worker has failed, and no change has started another.
    pub(in crate::editor) fn is_halted(&self) -> bool {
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

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Sync => {
            cx.insight.is_scheduled = false;
            cx.sync();
        }
        Msg::Answer(Response::Analysed(ticket, analysis)) => {
            if cx.insight.awaited.take_if(|awaited| *awaited == ticket).is_some() {
                cx.insight.analysis = Arc::from(analysis);
                cx.insight.revision = ticket;
                cx.insight.has_failed = false;
                cx.sync_in(0);
                cx.expect_unread();
                cx.announce(Event::Analysed);
            }
        }
        Msg::Answer(Response::Read(ticket, reading)) => {
            if cx.insight.awaited == Some(ticket) {
                let before = std::mem::replace(&mut cx.insight.reading, reading.into());
                cx.insight.reading_revision = ticket;
                cx.announce(Event::Read { before });
            }
        }
        Msg::Answer(Response::Prepared(ticket, prepared)) => cx.prepared(ticket, prepared),
        Msg::Answer(Response::Unread(ticket, unread)) => cx.unread_found(ticket, unread),
        Msg::Answer(Response::OutOfStep) => cx.analyse_afresh(),
        Msg::Answer(response) => cx.announce(Event::Answered(response)),
        Msg::WorkerFailed(why) => {
            cx.cancel_call();
            // Nothing is retried until the next change, which starts a new worker with the whole board.
            let Insight { analysis, reading, reading_revision, part, .. } = std::mem::take(&mut *cx.insight);
            *cx.insight = Insight { analysis, reading, reading_revision, part, has_failed: true, ..Insight::default() };
            cx.meaning.forget_question();
            cx.queue_whole_board();
            cx.announce(Event::WorkerFailed);
            cx.alert(phrase!("worker-failed", why = why));
        }
        Msg::Rested => {}
    }
}

impl Context<'_> {
    pub(crate) fn analyse_afresh(&mut self) {
        self.queue_whole_board();
        self.insight.is_stale = !self.board().is_blank();
        self.sync_in(FIRST_PICTURE_MILLIS);
    }

    fn queue_whole_board(&mut self) {
        let mut backlog: Vec<Item> =
            self.board().unordered_items().filter(|item| !matches!(item, Item::Synthesis(_))).collect();
        backlog.reverse();
        self.insight.backlog = backlog;
    }

    /// A move is passed on with the next change, but starts no analysis.
    pub(crate) fn reanalyse(&mut self, diff: &Diff) {
        // The header holds the question, the review and what has been settled. Its title matters to no analysis.
        let is_read = |step: &&Step| match step.key.kind {
            Kind::Header => {
                let has_new_brief = step.changed_fields().iter().any(|(field, _)| matches!(field, Field::Brief(_)));
                has_new_brief || !step.changed_keys().is_empty()
            }
            kind => kind.is_node() || kind == Kind::Link,
        };
        for step in diff.steps().iter().filter(is_read) {
            self.insight.unsent.entry(step.key.kind).or_default().insert(step.key.id.clone());
            self.insight.is_stale = self.insight.is_stale || !step.is_only_geometry();
        }
        self.sync_in(SETTLE_MILLIS);
    }

    pub(crate) fn log(&mut self, event: activity::Event) {
        let entry = self.doc.activity().next_entry(self.now, event);
        self.doc.log(entry.clone());
        self.share_activity(vec![entry]);
        self.save_soon();
    }

    /// Puts each in the place of the entry with its number, if the log still has that.
    pub(crate) fn rewrite_log(&mut self, mut entries: Vec<Entry>) {
        entries.retain(|new| self.doc.activity().entries().any(|old| (old.id(), old.number) == (new.id(), new.number)));
        for entry in &entries {
            self.doc.log(entry.clone());
        }
        self.share_activity(entries);
        self.save_soon();
    }

    pub(crate) fn share_activity(&mut self, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.emit(Effect::Worker(Request::Log(entries)));
            self.analyse_soon();
        }
    }

    pub(crate) fn analyse_soon(&mut self) {
        self.insight.is_stale = true;
        self.sync_in(SETTLE_MILLIS);
    }

    pub(crate) fn analyse_now(&mut self) {
        self.insight.is_stale = true;
        self.sync_in(0);
    }

    fn sync_in(&mut self, millis: u32) {
        let insight = &mut *self.insight;
        if insight.is_stale && !std::mem::replace(&mut insight.is_scheduled, true) {
            self.after(millis, Msg::Sync);
        }
    }

    pub(crate) fn sync(&mut self) {
        if !self.insight.is_stale {
            return;
        }
        if self.send_part() {
            self.sync_in(0);
        } else if self.insight.awaited.is_none() {
            let ticket = self.new_ticket();
            self.insight.awaited = Some(ticket);
            self.insight.is_stale = false;
            let with_gaps = self.chrome.panel == Some(Panel::Insight);
            let lens = self.scene().lens();
            self.emit(Effect::Worker(Request::Reading(reading::Request::Read { ticket, lens, with_gaps })));
            self.emit(Effect::Worker(Request::Analyse { ticket, with_gaps }));
        }
    }

    /// Sends the worker a request about the board as it is now.
    pub(crate) fn ask_worker(&mut self, request: Request) {
        while self.send_part() {}
        self.emit(Effect::Worker(request));
    }

    /// Returns whether there is more to send.
    fn send_part(&mut self) -> bool {
        // The header comes first, so it marks the start of a board.
        if matches!(self.insight.backlog.last(), Some(Item::Header(_))) {
            self.emit(Effect::Worker(Request::Reset));
            self.emit(Effect::Worker(Request::Log(self.doc.activity().entries().cloned().collect())));
        }
        let Insight { backlog, unsent, .. } = &mut *self.insight;
        let mut remove = Vec::new();
        let mut put = Vec::new();
        if backlog.is_empty() {
            let keys = unsent.iter_mut().flat_map(|(kind, ids)| ids.extract_if(|_| true).map(|id| kind.key(&id)));
            for key in keys.take(SYNC_BATCH) {
                match self.doc.board().item(&key) {
                    Some(item) => put.push(item),
                    None => remove.push(key),
                }
            }
        } else {
            put.extend(std::iter::from_fn(|| backlog.pop()).take(SYNC_BATCH));
        }
        unsent.retain(|_, ids| !ids.is_empty());
        let has_more = !backlog.is_empty() || !unsent.is_empty();
        if !remove.is_empty() || !put.is_empty() {
            self.emit(Effect::Worker(Request::Sync { remove, put }));
        }
        has_more
    }

    pub(crate) fn read_part(&mut self, selection: Vec<Id>) {
        if self.insight.part != selection {
            self.insight.part = selection;
            self.analyse_soon();
        }
    }
}

impl<'a> Scene<'a> {
    fn lens(self) -> Lens {
        let settings = self.settings();
        Lens { selection: self.insight().part.clone(), with_judge: settings.uses_judge && settings.uses_meaning }
    }

    pub(crate) fn is_refuted(self, card: &Id) -> bool {
        self.insight().reading.refuted.contains(card)
    }

    /// Whether every card has been read for its meaning, so that a full gauge says something.
    pub(crate) fn is_read_for_meaning(self) -> bool {
        let Checked { cards, by_model, by_device, .. } = self.insight().reading.checked;
        cards > 0 && by_model.max(by_device) == cards
    }
}
