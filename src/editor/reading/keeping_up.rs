//! *Keep reviewing as I write*: after a pause, the new cards go to the model that the user chose this for.

use super::{
    Msg,
    review::{self, Reviewing},
};
use crate::{
    analysis::reading::Part,
    assistant::{
        Ask,
        review::{Reach, Request, cards_to_send},
        wire::{origin, providers::Route},
    },
    board::{Diff, Kind, Time},
    editor::{Editor, assist::is_idle},
};

const PAUSE_MILLIS: Time = 5_000;
const INTERVAL_MILLIS: Time = 60_000;

#[derive(Debug, Default)]
pub(in crate::editor) struct KeepingUp {
    /// When a card was last written in this tab, if that has yet to be sent.
    written_at: Option<Time>,
    sent_at: Time,
    is_scheduled: bool,
    /// The choice for a private board, which the settings must not name.
    private_server: Option<String>,
}

impl KeepingUp {
    pub fn note(&mut self, now: Time, diff: &Diff) {
        let mut cards = diff.steps().iter().filter(|step| step.key.kind == Kind::Card);
        let text = |item: &Option<crate::board::Item>| item.as_ref().map(|item| item.text().clone());
        if cards.any(|step| step.after.is_some() && text(&step.before) != text(&step.after)) {
            self.written_at = Some(now);
        }
    }
}

impl Editor {
    /// A prompt that must be seen or carried by hand cannot go by itself, and the device's model is too slow.
    pub(crate) fn can_keep_reviewing(&self) -> bool {
        let settings = &self.shell.settings;
        !matches!(settings.provider.route(), Route::Builtin | Route::Relay | Route::Device) && !settings.previews
    }

    /// The choice holds for one board and one server, so that a change of engine sends nothing unasked.
    pub(crate) fn keeps_reviewing(&self) -> bool {
        let settings = &self.shell.settings;
        let chosen = self.reading.keeping_up.private_server.as_ref().or(settings.reviewed_boards.get(&self.doc.id));
        chosen.is_some() && self.can_keep_reviewing() && chosen == origin(&settings.base_url).as_ref()
    }

    pub(super) fn toggle_keeping_up(&mut self) {
        let server = origin(&self.shell.settings.base_url).filter(|_| !self.keeps_reviewing());
        self.reading.keeping_up.private_server = server.clone().filter(|_| self.doc.is_private);
        if let Some(board) = self.doc.id_in_storage().cloned() {
            self.configure(|settings| match server {
                Some(server) => _ = settings.reviewed_boards.insert(board, server),
                None => _ = settings.reviewed_boards.remove(&board),
            });
        }
        // What is on the board already goes first.
        self.reading.keeping_up.written_at = Some(self.now.saturating_sub(PAUSE_MILLIS));
        self.keep_up_soon();
    }

    /// The log says when another tab, or this one before a reload, last sent.
    fn next_review_at(&self) -> Option<Time> {
        let KeepingUp { written_at, sent_at, .. } = self.reading.keeping_up;
        let logged = self.logged_calls().find(|call| call.task == review::TASK).map_or(0, |call| call.at.min(self.now));
        let last = Some(sent_at.max(logged)).filter(|at| *at > 0);
        let due = (written_at? + PAUSE_MILLIS).max(last.map_or(0, |at| at + INTERVAL_MILLIS));
        self.keeps_reviewing().then_some(due)
    }

    pub(super) fn keep_up_soon(&mut self) {
        if let Some(due) = self.next_review_at()
            && !std::mem::replace(&mut self.reading.keeping_up.is_scheduled, true)
        {
            self.after(due.saturating_sub(self.now).clamp(500, INTERVAL_MILLIS) as u32, Msg::KeepUp);
        }
    }

    pub(super) fn keep_up(&mut self) {
        self.reading.keeping_up.is_scheduled = false;
        let is_free = is_idle(self) && self.view.typing.is_none() && self.view.run.is_none() && !self.is_mirroring();
        if !is_free || self.next_review_at().is_none_or(|due| self.now < due) {
            return self.keep_up_soon();
        }
        self.reading.keeping_up.written_at = None;
        if !cards_to_send(self.board(), &Part::of(self.board(), &[]), &[], Reach::New).is_empty() {
            self.reading.keeping_up.sent_at = self.now;
            let reviewing = Reviewing { reach: Reach::New, by_chat_site: false, request: Request::default() };
            self.start_reviewing(Ask::default(), reviewing);
        }
    }
}
