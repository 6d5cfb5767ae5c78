//! *Keep reviewing as I write*: after a pause, the new cards go to the model that the user chose this for.

use super::{Findings, Msg, review::Reviewer};
use crate::{
    analysis::reading::Part,
    assistant::{
        Ask,
        review::{Reach, Request, cards_to_send},
        wire::providers::Route,
    },
    board::{Diff, Kind, Time},
    editor::{
        kernel::{Context, Scene},
        services::calls::{REVIEW_TASK, Reviewing},
    },
};

const PAUSE_MILLIS: Time = 5_000;
const INTERVAL_MILLIS: Time = 60_000;

#[derive(Debug, Default)]
pub(super) struct KeepingUp {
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

/// A prompt that must be seen or carried by hand cannot go by itself, and the device's model is too slow.
pub(crate) fn can_keep_reviewing(scene: Scene) -> bool {
    let settings = scene.settings();
    !matches!(settings.provider.route(), Route::Builtin | Route::Relay | Route::Device) && !settings.previews
}

impl Findings {
    /// The choice holds for one board and one server, so that a change of engine sends nothing unasked.
    pub(crate) fn keeps_reviewing(&self, scene: Scene) -> bool {
        let settings = scene.settings();
        let chosen = self.keeping_up.private_server.as_ref().or(settings.reviewed_boards.get(&scene.doc().id));
        can_keep_reviewing(scene) && chosen == Some(&settings.base_url)
    }

    pub(super) fn toggle_keeping_up(&mut self, cx: &mut Context) {
        let server = (!self.keeps_reviewing(cx.scene())).then(|| cx.settings.base_url.clone());
        self.keeping_up.private_server = server.clone().filter(|_| cx.doc.is_private);
        if let Some(board) = cx.doc.id_in_storage().cloned() {
            cx.configure(|settings| match server {
                Some(server) => _ = settings.reviewed_boards.insert(board, server),
                None => _ = settings.reviewed_boards.remove(&board),
            });
        }
        // What is on the board already goes first.
        self.keeping_up.written_at = Some(cx.now.saturating_sub(PAUSE_MILLIS));
        self.keep_up_soon(cx);
    }

    /// The log says when another tab, or this one before a reload, last sent.
    fn next_review_at(&self, scene: Scene) -> Option<Time> {
        let KeepingUp { written_at, sent_at, .. } = self.keeping_up;
        let logged =
            scene.logged_calls().find(|call| call.task == REVIEW_TASK).map_or(0, |call| call.at.min(scene.now()));
        let last = Some(sent_at.max(logged)).filter(|at| *at > 0);
        let due = (written_at? + PAUSE_MILLIS).max(last.map_or(0, |at| at + INTERVAL_MILLIS));
        self.keeps_reviewing(scene).then_some(due)
    }

    pub(super) fn keep_up_soon(&mut self, cx: &mut Context) {
        if let Some(due) = self.next_review_at(cx.scene())
            && !std::mem::replace(&mut self.keeping_up.is_scheduled, true)
        {
            cx.after(due.saturating_sub(cx.now).clamp(500, INTERVAL_MILLIS) as u32, Msg::KeepUp);
        }
    }

    pub(super) fn keep_up(&mut self, cx: &mut Context) {
        self.keeping_up.is_scheduled = false;
        let is_free = cx.scene().is_idle() && cx.typing.is_none() && !cx.history.is_held && !cx.scene().is_mirroring();
        if !is_free || self.next_review_at(cx.scene()).is_none_or(|due| cx.now < due) {
            return self.keep_up_soon(cx);
        }
        self.keeping_up.written_at = None;
        if !cards_to_send(cx.board(), &Part::of(cx.board(), &[]), &[], Reach::New).is_empty() {
            self.keeping_up.sent_at = cx.now;
            let reviewing = Reviewing { reach: Reach::New, by_chat_site: false, request: Request::default() };
            cx.start_reviewing(Ask::default(), reviewing, Box::new(Reviewer));
        }
    }
}
