//! Audits the conversation that is open, all those in the list, and the board's own chat, a little between frames.

pub(crate) mod counting;
mod own_chat;
mod reviewing;
mod watched;

pub(crate) use watched::Watched;

use std::sync::Arc;

use counting::Counting;
use icondata_lu as icon;
use own_chat::OwnChat;

use crate::{
    assistant::{
        audit::{Kept, Kind},
        capture::Capture,
        source::is_source,
    },
    board::Id,
    editor::{
        features::chat,
        kernel::{
            Context, Event, Feature, Handle, Scene, captured::find_capture, chrome::Panel, commands::Row, copies::Clip,
        },
    },
    formats::record::Record,
    phrase,
    text::meaning::judge::Judgements,
};

/// The name of the dialog that shows the prompt for a fresh chat.
pub(crate) const HANDOVER: &str = "handover";

type Command = Row<fn(&mut Audits, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("continue-from-here", icon::LuForward, Audits::hand_over)
        .when(|editor| editor.features.audit.read_capture().is_some()),
    Command::new("audit-by-model", icon::LuScanSearch, Audits::start_review)
        .when(|editor| editor.scene().is_idle() && editor.features.audit.read_capture().is_some()),
    Command::new("chat-about-capture", icon::LuMessageSquare, Audits::ask_about)
        .when(|editor| editor.features.audit.open.is_some()),
];

#[derive(Debug, Default)]
pub(crate) struct Audits {
    open: Option<(Arc<Capture>, Watched)>,
    pub counting: Counting,
    pub chat: OwnChat,
    /// The prompt for a fresh chat, as the user has edited it, and the capture that it is of.
    handover: Option<(Id, String)>,
    judgements: Judgements,
    /// The revision of what the board keeps when it was last looked at.
    seen: Option<(Id, u64)>,
    is_scheduled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    Show(Option<Id>),
    Work,
    Dismiss(Kind, usize),
    BringBackDismissed,
    /// The model has read a part of this capture, and is to read the next.
    ReviewOn(Id),
    EditHandover(String),
    CopyHandover,
    HideHandover,
    /// About this reply in the board's own chat.
    AskWhatChanged(Id),
}

impl Handle<Msg> for Audits {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Show(id) if id.as_ref() == self.open.as_ref().map(|(capture, _)| &capture.id) => {}
            Msg::Show(id) => {
                let capture = id.and_then(|id| find_capture(cx.scene(), &id)).filter(|it| !is_source(it));
                self.open = capture.map(|it| (it.clone(), Watched::new(it.messages.clone(), Kept::of(it))));
                self.work(cx);
            }
            Msg::Work => {
                self.is_scheduled = false;
                self.work(cx);
            }
            Msg::Dismiss(kind, place) => self.change_kept(cx, |kept| kept.dismissed.push((kind, place))),
            Msg::BringBackDismissed => self.change_kept(cx, |kept| kept.dismissed.clear()),
            Msg::ReviewOn(capture) => reviewing::ask_about_next_part(cx, &capture, self.auditor_of(&capture)),
            Msg::EditHandover(text) => self.handover.iter_mut().for_each(|(_, own)| own.clone_from(&text)),
            Msg::CopyHandover => {
                cx.put_on_clipboard(Clip { text: self.handover().into(), ..Clip::default() });
                cx.inform(phrase!("audit-handover-copied"));
            }
            Msg::HideHandover => _ = cx.chrome.cover.take_if(|cover| *cover == HANDOVER),
            Msg::AskWhatChanged(reply) => self.chat.ask_what_changed(cx, &reply),
        }
    }
}

fn store(cx: &mut Context, capture: &Capture, kept: &Kept) {
    cx.doc.keep(Record::Capture(kept.put_in(capture).into()));
    cx.save_soon();
}

impl Audits {
    pub fn watched(&self) -> Option<&Watched> {
        self.open.as_ref().map(|(_, watched)| watched)
    }

    pub fn handover(&self) -> &str {
        self.handover.as_ref().map_or("", |(_, text)| text)
    }

    fn read_capture(&self) -> Option<&(Arc<Capture>, Watched)> {
        self.open.as_ref().filter(|(_, watched)| watched.auditor.is_read())
    }

    fn auditor_of(&self, id: &Id) -> Option<&crate::assistant::audit::Auditor> {
        self.read_capture().filter(|(capture, _)| capture.id == *id).map(|(_, watched)| &watched.auditor)
    }

    fn change_kept(&mut self, cx: &mut Context, change: impl FnOnce(&mut Kept)) {
        let Some((capture, watched)) = &self.open else { return };
        let mut kept = watched.kept.clone();
        change(&mut kept);
        store(cx, capture, &kept);
    }

    /// A prompt that the user has edited is not written over.
    fn hand_over(&mut self, cx: &mut Context) {
        let Some((capture, watched)) = &mut self.open else { return };
        let fresh = watched.auditor.handover(&watched.audit, cx.scene().lang());
        let is_edited = self.handover.as_ref().is_some_and(|(id, text)| {
            *id == capture.id && !text.trim().is_empty() && watched.handed_over.as_ref().is_none_or(|it| it != text)
        });
        if !is_edited {
            watched.handed_over = Some(fresh.clone());
            self.handover = Some((capture.id.clone(), fresh));
        }
        cx.clear_notices();
        cx.chrome.cover = Some(HANDOVER);
    }

    /// It goes on from what is unread, or starts again if all has been read.
    fn start_review(&mut self, cx: &mut Context) {
        let Some((capture, watched)) = self.read_capture() else { return };
        if watched.kept.read_by_model >= capture.messages.len() {
            let mut kept = watched.kept.clone();
            kept.read_by_model = 0;
            store(cx, capture, &kept);
        }
        cx.clear_notices();
        reviewing::ask_about_next_part(cx, &capture.id, Some(&watched.auditor));
    }

    fn ask_about(&mut self, cx: &mut Context) {
        chat::attach(cx, self.open.as_ref().map(|(capture, _)| &**capture));
        cx.chrome.panel = Some(Panel::Chat);
    }

    /// Takes in what this tab or another has stored.
    fn catch_up(&mut self, scene: Scene) {
        self.open = self.open.take().and_then(|(known, mut watched)| {
            let capture = find_capture(scene, &known.id)?;
            if !Arc::ptr_eq(capture, &known) {
                watched.take_kept(Kept::of(capture));
            }
            Some((capture.clone(), watched))
        });
        self.counting.is_stale = true;
        self.chat.is_stale = true;
    }

    fn has_work(&self, scene: Scene) -> bool {
        match (scene.chrome().panel, self.watched()) {
            (Some(Panel::Chat), _) => self.chat.is_stale || self.chat.watched.has_work(scene),
            (Some(Panel::Captures), None) => self.counting.has_work(),
            (_, watched) => watched.is_some_and(|watched| watched.has_work(scene)),
        }
    }

    fn work(&mut self, cx: &mut Context) {
        match (cx.chrome.panel, &mut self.open) {
            (Some(Panel::Chat), _) => self.chat.work(cx, &self.judgements),
            (Some(Panel::Captures), None) => self.counting.work(cx.scene()),
            (_, Some((capture, watched))) => {
                if watched.work(cx, &self.judgements) {
                    store(cx, capture, &watched.kept);
                }
            }
            _ => {}
        }
    }
}

impl Feature for Audits {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Self::default(),
            Event::Judged(judgements) => self.judgements.learn(judgements.iter().cloned()),
            Event::CallResumed => reviewing::resume(cx),
            Event::Settled => {
                if self.seen.replace(cx.doc.kept_revision()) != Some(cx.doc.kept_revision()) {
                    self.catch_up(cx.scene());
                }
                if !self.is_scheduled && self.has_work(cx.scene()) {
                    self.is_scheduled = true;
                    cx.after(0, Msg::Work);
                }
            }
            _ => {}
        }
    }
}
