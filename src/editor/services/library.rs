//! The boards of this browser: listing them, and going from one to another.

use icondata_lu as icon;

use super::{snapshots::Snapshots, worker::Insight};
use crate::{
    board::{Field, Id, Key, Kind, Op, Time},
    editor::{
        Effect,
        kernel::{Context, Event, Scene, camera::Camera, commands::Row, document::Document, history::History},
    },
    formats::record::{Record, Summary},
    phrase,
};

pub const DAY: Time = 86_400_000;

impl<'a> Scene<'a> {
    pub(crate) fn is_private(self, board: &Id) -> bool {
        self.documents().any(|doc| doc.id == *board && doc.is_private)
    }
}

impl Context<'_> {
    /// A new board with these records, named after the one that they come from.
    pub(crate) fn copy_of_records(&mut self, records: Vec<Record>, title: &str) -> Document {
        let mut copy = Document::unsaved(self.new_id(), records, self.now);
        let title = self.say(&phrase!("board-copy", title = title)).trim().into();
        let fields = [Field::Title(title), Field::Archived(false), Field::Deleted(0)];
        _ = copy.apply(fields.into_iter().map(|field| Op::Set(Key::header(), field)).collect());
        copy
    }

    fn new_private_board(&mut self) {
        let mut doc = Document::unsaved(self.new_id(), Vec::new(), self.now);
        doc.is_private = true;
        self.open(doc);
    }

    pub(crate) fn show_address(&mut self) {
        // A reload in the builder leads back to the board.
        if self.doc.is_secret() || !self.doc.is_private {
            self.emit(self.doc.id_in_storage().cloned().map_or(Effect::HideAddress, Effect::ShowAddress));
        }
    }

    pub(crate) fn new_board(&mut self) {
        let doc = Document::new(self.new_id());
        self.open(doc);
    }

    pub(crate) fn load(&mut self, id: Id, is_expected: bool) {
        if id == self.doc.id {
            self.library.loading = None;
            if let Some((_, card)) = self.library.arrival.take() {
                self.visit_item(Kind::Card.key(&card));
            }
        } else if let Some(doc) = self.storage.take_unsaved(&id) {
            self.open(doc);
        } else {
            self.library.loading = Some(Loading {
                id: id.clone(),
                is_expected,
                replaces_blank: self.board().is_blank(),
                heard: Vec::new(),
            });
            self.emit(Effect::LoadBoard(id));
        }
    }

    pub(crate) fn open(&mut self, doc: Document) {
        self.finish_typing();
        let left_call = self.leave_call();
        self.clear_notices();
        if let Some(news) = left_call {
            self.inform(news);
        }
        self.library.loading = None;
        self.remember_ways_back();
        let closed = std::mem::replace(&mut *self.doc, doc);
        self.doc.free_date();
        self.storage.keep_until_saved(closed);
        self.storage.snapshots = Snapshots::default();
        *self.insight = Insight::default();
        self.calls.leave_board();
        self.meaning.forget_question();
        self.look_afresh();
        self.recall_ways_back();
        self.announce(Event::Opened);
        self.fit_all();
        if let Some((_, history, left)) = self.library.interrupted.take().filter(|it| it.0 == self.doc.id) {
            *self.history = history;
            *self.camera = Camera { viewport: self.camera.viewport, ..left };
        }
        if let Some((_, card)) = self.library.arrival.take().filter(|(board, _)| *board == self.doc.id) {
            self.visit_item(Kind::Card.key(&card));
        }
        self.analyse_afresh();
        self.save_in(FIRST_PICTURE_MILLIS);
        self.show_address();
    }
}

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("new-board", icon::LuFilePlus, |cx| cx.new_board()).on_scratch_too(),
    Command::new("new-private-board", icon::LuVenetianMask, |cx| cx.new_private_board()),
];

/// A board that has just been opened is left this long to be drawn, before it is written and analysed.
pub(in crate::editor) const FIRST_PICTURE_MILLIS: u32 = 280;

#[derive(Debug, Default)]
pub struct Library {
    /// The last edited first.
    pub boards: Vec<Summary>,
    pub loading: Option<Loading>,
    /// A board that is being opened, and the card to go to on it.
    pub arrival: Option<(Id, Id)>,
    /// How a board was left for the workflow builder, to be taken up again on the way back.
    pub interrupted: Option<(Id, History, Camera)>,
}

#[derive(Debug)]
pub struct Loading {
    pub(in crate::editor) id: Id,
    pub(in crate::editor) is_expected: bool,
    /// Whether it is to replace a board that nothing had been written on.
    pub(in crate::editor) replaces_blank: bool,
    /// What other tabs wrote to it while it was being read.
    pub(in crate::editor) heard: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The page has started, on a board's address or not, knowing the last board or not.
    Start {
        address: Option<Id>,
        last: Option<Id>,
    },
    Open(Id),
    /// A board, at one of its cards.
    OpenAt(Id, Id),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Start { address, last } => match address.clone().or(last.clone()) {
            // A board that was never written to is not stored, so the last one may well be missing.
            Some(id) => cx.load(id, address.is_some() && address != last),
            None => cx.new_board(),
        },
        Msg::OpenAt(board, card) => {
            cx.library.arrival = Some((board.clone(), card));
            cx.load(board, true);
        }
        Msg::Open(id) => {
            cx.chrome.menu = None;
            cx.load(id, true);
        }
    }
}
