//! The open board's reading: holding it, showing it, and having it read by stronger readers.

mod keeping_up;
mod review;
mod settle;

pub(crate) use review::review;
pub(crate) use settle::Action;

use icondata_lu as icon;
use keeping_up::{KeepingUp, can_keep_reviewing};
use review::{Reviewer, review_by_chat_site};
use settle::{add_missing, mark_question, mark_selected_as_question, take_side};

use crate::{
    analysis::reading::{Finding, Reading, Side},
    board::{Id, Key, Kind, Rect, Set},
    editor::{
        kernel::{Context, Event, Feature, Handle, Scene, chrome::Panel, commands::Row},
        services::judging,
    },
    i18n::Phrase,
    text::markdown,
};

type Command = Row<fn(&mut Findings, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("op-review", icon::LuScanSearch, |_, cx| review(cx))
        .keys(&["Alt+4"])
        .when(|editor| editor.scene().is_idle()),
    Command::new("review-by-chat-site", icon::LuClipboardPaste, |_, cx| review_by_chat_site(cx))
        .when(|editor| editor.scene().is_idle()),
    Command::new("keep-reviewing", icon::LuRefreshCcwDot, Findings::toggle_keeping_up)
        .switches(|editor| editor.features.reading.keeps_reviewing(editor.scene()))
        .when(|editor| can_keep_reviewing(editor.scene())),
    Command::new("show-points", icon::LuColumns3, |_, cx| cx.chrome.cover = Some(POINTS))
        .when(|editor| !editor.view.insight.reading.points.is_empty() && !editor.scene().is_mirroring()),
    Command::new("mark-question", icon::LuCircleHelp, |_, cx| mark_selected_as_question(cx))
        .when(|editor| editor.scene().only_card().is_some()),
    Command::new("read-on-device", icon::LuBrain, |_, cx| cx.read_on_device())
        .when(|editor| editor.scene().can_start_judging()),
];

/// The name of the dialog that shows the points.
pub(crate) const POINTS: &str = "points";

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// What the dock says of the first open finding.
    pub headline: Option<Phrase>,
    /// The cards of the finding that was last pointed at.
    lit: Vec<Id>,
    /// The link that was last opened for the reason why both cards of a tension hold.
    reconciling: Option<Key>,
    keeping_up: KeepingUp,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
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
    Judge(judging::Report),
}

impl Handle<Msg> for Findings {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Point(cards) => self.point_out(cx, cards),
            Msg::ShowFirst => {
                cx.chrome.panel = Some(Panel::Insight);
                let first = cx.insight.reading.open().next().map(|finding| finding.cards.clone());
                self.point_out(cx, first.unwrap_or_default());
            }
            Msg::Act(finding, action) => self.act_on(cx, &finding, action),
            Msg::TakeSide(cards, side) => take_side(cx, &cards, side),
            Msg::Add(text) => add_missing(cx, &text),
            Msg::MarkQuestion(card) => mark_question(cx, &card),
            Msg::ReadRecent => cx.read_part(Vec::new()),
            Msg::HidePoints => _ = cx.chrome.cover.take_if(|cover| *cover == POINTS),
            Msg::KeepUp => self.keep_up(cx),
            Msg::DeclineDevice => cx.configure(|settings| settings.declines_judge = true),
            Msg::StopDevice => cx.stop_judging(),
            Msg::Judge(report) => cx.judged(report),
        }
    }
}

impl Findings {
    fn take_reading(&mut self, cx: &mut Context, before: &Reading) {
        self.headline = first_finding_told(cx.scene());
        let latest = cx.insight.reading.clone();
        if !latest.findings.iter().any(|finding| finding.cards == self.lit) {
            self.point_out(cx, Vec::new());
        }
        if before.refuted != latest.refuted {
            let keys: Vec<_> = before.refuted.iter().chain(&latest.refuted).map(|card| Kind::Card.key(card)).collect();
            cx.redraw(&keys);
        }
        self.keep_up_soon(cx);
    }

    /// Whether these cards are lit because the user pointed at their finding.
    pub(crate) fn points_at(&self, scene: Scene, cards: &[Id]) -> bool {
        let is_all = |lit: &Set<Id>| lit.len() == cards.len() && cards.iter().all(|card| lit.contains(card));
        self.lit == cards && scene.spotlight().as_ref().is_some_and(is_all)
    }

    fn point_out(&mut self, cx: &mut Context, cards: Vec<Id>) {
        // The spotlight may have been taken over by a search.
        if !cards.is_empty() || self.points_at(cx.scene(), &self.lit) {
            cx.spotlight_on(cards.iter().cloned());
        }
        if let Some(all) = Rect::enclosing(cards.iter().filter_map(|card| cx.board().node_rect(card))) {
            cx.reveal(all);
        }
        self.lit = cards;
    }
}

impl Feature for Findings {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Findings::default(),
            Event::Edited(diff) => self.keeping_up.note(cx.now, diff),
            Event::Read { before } => self.take_reading(cx, before),
            Event::CallResumed if cx.scene().has_call(|call| call.review.is_some()) => {
                cx.chrome.panel = Some(Panel::Insight);
                cx.adopt_call(|_| Box::new(Reviewer));
            }
            _ => {}
        }
    }
}

const MAX_QUOTED_CHARS: usize = 48;

fn first_finding_told(scene: Scene) -> Option<Phrase> {
    let title = |card: &Id| scene.board().card(card).map(|card| markdown::title(&card.text, MAX_QUOTED_CHARS));
    Some(scene.insight().reading.open().next()?.told(|card| title(card).unwrap_or_default()))
}
