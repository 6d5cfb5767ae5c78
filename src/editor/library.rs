//! The boards of this browser: listing them, and going from one to another.

use icondata_lu as icon;

use super::{Editor, Effect, View, camera::Camera, commands::Command, history::History, storage::Document};
use crate::{
    board::{Id, Kind, spatial::Spatial},
    formats::record::Summary,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("new-board", icon::LuFilePlus, Editor::new_board),
    Command::new("new-private-board", icon::LuVenetianMask, Editor::new_private_board),
];

/// A board that has just been opened is left this long to be drawn, before it is written and analysed.
pub(super) const FIRST_PICTURE_MILLIS: u32 = 280;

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
    pub(super) id: Id,
    pub(super) is_expected: bool,
    /// Whether it is to replace a board that nothing had been written on.
    pub(super) replaces_blank: bool,
    /// What other tabs wrote to it while it was being read.
    pub(super) heard: Vec<String>,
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Start { address, last } => match address.clone().or(last.clone()) {
            // A board that was never written to is not stored, so the last one may well be missing.
            Some(id) => editor.load(id, address.is_some() && address != last),
            None => editor.new_board(),
        },
        Msg::OpenAt(board, card) => {
            editor.shell.library.arrival = Some((board.clone(), card));
            editor.load(board, true);
        }
        Msg::Open(id) => {
            editor.shell.chrome.menu = None;
            editor.load(id, true);
        }
    }
}

impl Editor {
    fn new_private_board(&mut self) {
        let mut doc = Document::unsaved(self.new_id(), Vec::new(), self.now);
        doc.is_private = true;
        self.open(doc);
    }

    pub(super) fn show_address(&mut self) {
        // A reload in the builder leads back to the board.
        if self.doc.is_secret() || !self.doc.is_private {
            self.emit(self.doc.id_in_storage().cloned().map_or(Effect::HideAddress, Effect::ShowAddress));
        }
    }

    pub(super) fn new_board(&mut self) {
        let doc = Document::new(self.new_id());
        self.open(doc);
    }

    pub(super) fn load(&mut self, id: Id, is_expected: bool) {
        if id == self.doc.id {
            self.shell.library.loading = None;
            self.shell.library.arrival.take().into_iter().for_each(|(_, card)| self.visit_item(Kind::Card.key(&card)));
        } else if let Some(doc) = self.shell.storage.take_unsaved(&id) {
            self.open(doc);
        } else {
            self.shell.library.loading = Some(Loading {
                id: id.clone(),
                is_expected,
                replaces_blank: self.board().is_blank(),
                heard: Vec::new(),
            });
            self.emit(Effect::LoadBoard(id));
        }
    }

    pub(super) fn open(&mut self, doc: Document) {
        self.finish_typing();
        let was_calling = self.view.assist.call.is_some();
        self.cancel_call();
        self.clear_notices();
        if was_calling {
            self.inform(crate::phrase!("call-left"));
        }
        self.shell.library.loading = None;
        self.remember_ways_back();
        self.shell.briefs.follow_privacy(doc.is_secret());
        let closed = std::mem::replace(&mut self.doc, doc);
        self.doc.free_date();
        self.shell.storage.keep_until_saved(closed);
        let camera = Camera { viewport: self.view.camera.viewport, ..Camera::default() };
        self.view = View { spatial: Spatial::of(self.board()), camera, ..View::default() };
        self.reading = Default::default();
        self.recall_ways_back();
        self.shell.meaning.forget_question();
        self.shell.chrome.dialog.take_if(|dialog| dialog.is_of_board());
        self.fit_all();
        if let Some((_, history, left)) = self.shell.library.interrupted.take().filter(|it| it.0 == self.doc.id) {
            (self.view.history, self.view.camera) = (history, Camera { viewport: camera.viewport, ..left });
        }
        if let Some((_, card)) = self.shell.library.arrival.take().filter(|(board, _)| *board == self.doc.id) {
            self.visit_item(Kind::Card.key(&card));
        }
        self.analyse_afresh();
        self.save_in(FIRST_PICTURE_MILLIS);
        self.show_address();
    }
}
