//! The open board's reading: holding it, showing it, and having it read by stronger readers.

mod advice;
pub(crate) mod device;
mod keeping_up;
pub(crate) mod review;
mod settle;

use std::sync::Arc;

use icondata_lu as icon;
pub(crate) use settle::Action;

use super::{Editor, assist::is_idle, chrome::Panel, commands::Command};
use crate::{
    analysis::reading::{Finding, Lens, Reading, Side},
    board::{Id, Key, Kind, Rect, Set},
    i18n::Phrase,
    service::Ticket,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("op-review", icon::LuScanSearch, Editor::review).keys(&["Alt+4"]).when(is_idle),
    Command::new("review-by-chat-site", icon::LuClipboardPaste, Editor::review_by_chat_site).when(is_idle),
    Command::new("keep-reviewing", icon::LuRefreshCcwDot, Editor::toggle_keeping_up)
        .switches(Editor::keeps_reviewing)
        .when(Editor::can_keep_reviewing),
    Command::new("show-points", icon::LuColumns3, |editor| editor.reading.shows_points = true)
        .when(|editor| !editor.reading.latest.points.is_empty() && !editor.is_mirroring()),
    Command::new("mark-question", icon::LuCircleHelp, Editor::mark_selected_as_question)
        .when(|editor| editor.view.selection.only().is_some_and(|key| key.kind == Kind::Card)),
    Command::new("read-on-device", icon::LuBrain, Editor::read_on_device).when(Editor::can_start_judging),
];

#[derive(Debug, Default)]
pub(crate) struct State {
    pub latest: Arc<Reading>,
    /// Names this reading among all that there have been.
    pub revision: Ticket,
    pub shows_points: bool,
    /// What the dock says of the first open finding.
    headline: Option<Phrase>,
    /// The part of a large board that the user has had reviewed.
    selection: Vec<Id>,
    /// The cards of the finding that was last pointed at.
    lit: Vec<Id>,
    /// The link that was last opened for the reason why both cards of a tension hold.
    reconciling: Option<Key>,
    pub(super) keeping_up: keeping_up::KeepingUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Lights these cards, or none.
    Point(Vec<Id>),
    /// Opens the panel on the first finding.
    ShowFirst,
    Act(Finding, Action),
    TakeSide(Vec<Id>, Option<Side>),
    /// Makes a card of something that is missing.
    Add(String),
    MarkQuestion(Id),
    /// Goes back from a selection to the recent cards.
    ReadRecent,
    HidePoints,
    /// Time to see whether the user has paused.
    KeepUp,
    DeclineDevice,
    StopDevice,
    Judge(device::Report),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Point(cards) => editor.point_out(cards),
        Msg::ShowFirst => {
            editor.shell.chrome.panel = Some(Panel::Insight);
            let first = editor.reading.latest.open().next().map(|finding| finding.cards.clone());
            editor.point_out(first.unwrap_or_default());
        }
        Msg::Act(finding, action) => editor.act_on(&finding, action),
        Msg::TakeSide(cards, side) => editor.take_side(&cards, side),
        Msg::Add(text) => editor.add_missing(&text),
        Msg::MarkQuestion(card) => editor.mark_question(&card),
        Msg::ReadRecent => editor.read_part(Vec::new()),
        Msg::HidePoints => editor.reading.shows_points = false,
        Msg::KeepUp => editor.keep_up(),
        Msg::DeclineDevice => editor.configure(|settings| settings.declines_judge = true),
        Msg::StopDevice => editor.stop_judging(),
        Msg::Judge(report) => editor.judged(report),
    }
}

impl Editor {
    pub(super) fn lens(&self) -> Lens {
        let settings = &self.shell.settings;
        Lens { selection: self.reading.selection.clone(), with_judge: settings.uses_judge && settings.uses_meaning }
    }

    fn read_part(&mut self, selection: Vec<Id>) {
        if self.reading.selection != selection {
            self.reading.selection = selection;
            self.analyse_soon();
        }
    }

    pub(super) fn take_reading(&mut self, ticket: Ticket, reading: Box<Reading>) {
        let before = std::mem::replace(&mut self.reading.latest, reading.into());
        self.reading.revision = ticket;
        self.reading.headline = self.first_finding_told();
        let latest = self.reading.latest.clone();
        if !latest.findings.iter().any(|finding| finding.cards == self.reading.lit) {
            self.point_out(Vec::new());
        }
        if before.refuted != latest.refuted {
            let keys: Vec<_> = before.refuted.iter().chain(&latest.refuted).map(|card| Kind::Card.key(card)).collect();
            self.redraw(&keys);
        }
        self.keep_up_soon();
    }

    /// Whether these cards are lit because the user pointed at their finding.
    pub(crate) fn points_at(&self, cards: &[Id]) -> bool {
        let is_all = |lit: &Set<Id>| lit.len() == cards.len() && cards.iter().all(|card| lit.contains(card));
        self.reading.lit == cards && self.view.spotlight.as_ref().is_some_and(is_all)
    }

    fn point_out(&mut self, cards: Vec<Id>) {
        // The spotlight may have been taken over by a search.
        if !cards.is_empty() || self.points_at(&self.reading.lit) {
            self.light(cards.iter().cloned());
        }
        if let Some(all) = Rect::enclosing(cards.iter().filter_map(|card| self.board().node_rect(card))) {
            self.reveal(all);
        }
        self.reading.lit = cards;
    }

    pub(crate) fn is_refuted(&self, card: &Id) -> bool {
        self.reading.latest.refuted.contains(card)
    }
}
