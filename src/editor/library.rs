//! The boards of this browser: listing them, and going from one to another.

use icondata_lu as icon;

use super::{Editor, Effect, View, camera::Camera, commands::Command, notices::Notice, storage::Document};
use crate::{
    board::{Id, spatial::Spatial},
    formats::record::Summary,
    phrase,
};

pub(super) const COMMANDS: &[Command] = &[Command::new("new-board", icon::LuFilePlus, Editor::new_board)];

#[derive(Debug, Default)]
pub struct Library {
    /// The last edited first.
    pub boards: Vec<Summary>,
    pub loading: Option<Loading>,
}

#[derive(Debug)]
pub struct Loading {
    id: Id,
    is_expected: bool,
    /// What other tabs wrote to it while it was being read.
    pub(super) heard: Vec<String>,
}

impl Loading {
    pub fn id(&self) -> &Id {
        &self.id
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The page has started, on a board's address or not, knowing the last board or not.
    Start {
        address: Option<Id>,
        last: Option<Id>,
    },
    Open(Id),
    Loaded(Id, Result<Vec<String>, String>),
    Listed(Vec<String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Start { address, last } => match address.clone().or(last.clone()) {
            // A board that was never written to is not stored, so the last one may well be missing.
            Some(id) => editor.load(id, address.is_some() && address != last),
            None => editor.new_board(),
        },
        Msg::Open(id) => {
            editor.shell.chrome.menu_served();
            editor.load(id, true);
        }
        Msg::Loaded(id, records) => editor.loaded(&id, records),
        Msg::Listed(summaries) => {
            let stored = summaries.iter().filter_map(|json| serde_json::from_str::<Summary>(json).ok());
            // What is in memory is newer than what is stored, and may not be stored at all.
            let held: Vec<Summary> =
                editor.documents().filter(|doc| doc.is_worth_listing()).map(Document::summary).collect();
            let mut boards: Vec<Summary> = Vec::new();
            for summary in stored {
                let newer = editor.documents().find(|doc| doc.id == summary.id && !doc.is_saved());
                boards.push(newer.map_or(summary, Document::summary));
            }
            let unstored: Vec<Summary> =
                held.into_iter().filter(|it| boards.iter().all(|listed| listed.id != it.id)).collect();
            boards.extend(unstored);
            boards.sort_by_key(|summary| std::cmp::Reverse(summary.edited));
            editor.shell.library.boards = boards;
        }
    }
}

impl Editor {
    fn new_board(&mut self) {
        let doc = Document::new(self.new_id());
        self.open(doc);
    }

    fn load(&mut self, id: Id, is_expected: bool) {
        if id == self.doc.id {
            self.shell.library.loading = None;
        } else if let Some(doc) = self.shell.storage.take_unsaved(&id) {
            self.open(doc);
        } else {
            self.shell.library.loading = Some(Loading { id: id.clone(), is_expected, heard: Vec::new() });
            self.emit(Effect::LoadBoard(id));
        }
    }

    fn loaded(&mut self, id: &Id, records: Result<Vec<String>, String>) {
        let Some(loading) = self.shell.library.loading.take_if(|loading| loading.id == *id) else { return };
        let records = match records {
            Ok(records) => records,
            // The open board has another id, so nothing can be written over the one that could not be read.
            Err(why) => {
                self.emit(Effect::ShowAddress(self.doc.id.clone()));
                return self.alert(phrase!("load-failed", why = why));
            }
        };
        let (doc, problems) = Document::load(loading.id, &records);
        self.open(doc);
        self.hear(id, &loading.heard);
        if !problems.is_empty() {
            self.notify(Notice { details: problems, ..Notice::error(phrase!("load-incomplete")) });
        } else if records.is_empty() && loading.is_expected {
            self.inform(phrase!("load-unknown"));
        }
    }

    pub(super) fn open(&mut self, doc: Document) {
        self.finish_typing();
        self.cancel_call();
        self.clear_notices();
        self.shell.library.loading = None;
        let closed = std::mem::replace(&mut self.doc, doc);
        self.shell.storage.keep_until_saved(closed);
        let camera = Camera { viewport: self.view.camera.viewport, ..Camera::default() };
        self.view = View { spatial: Spatial::of(self.board()), camera, ..View::default() };
        self.fit_all();
        self.analyse_afresh();
        self.save_soon();
        self.emit(Effect::ShowAddress(self.doc.id.clone()));
    }
}
