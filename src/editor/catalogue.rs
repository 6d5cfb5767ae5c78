//! The library's own page: finding a board among all, and what can be done to one without opening it.

use icondata_lu as icon;

use super::{Editor, Effect, chrome::Dialog, commands::Command, storage::Document};
use crate::{
    board::{Field, Id, Key, Map, Op, Time, sketch::Sketch},
    formats::record::{Record, Summary},
    phrase,
    service::{Chore, Matches, Request, Ticket},
    text::words::{Query, fold},
};

pub const DAY: Time = 86_400_000;
pub const DAYS_IN_BIN: Time = 30;
const SEARCH_DELAY_MILLIS: u32 = 200;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("library", icon::LuLibrary, |editor| editor.show_library(Standing::Active)).keys(&["Shift+B"]),
    Command::new("bin", icon::LuTrash, |editor| editor.show_library(Standing::Binned)),
    Command::new("duplicate-board", icon::LuCopyPlus, Editor::open_duplicate).when(|editor| !editor.board().is_blank()),
    Command::new("delete-board", icon::LuTrash2, |editor| editor.run_errand(editor.doc.id.clone(), Errand::Delete))
        .when(|editor| editor.doc.is_worth_listing() && editor.board().header().deleted == 0),
    Command::new("restore-board", icon::LuUndo2, |editor| editor.run_errand(editor.doc.id.clone(), Errand::Restore))
        .when(|editor| editor.board().header().deleted > 0),
    Command::new("keep-board", icon::LuSave, Editor::keep_board).when(|editor| editor.doc.is_private),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Active,
    Archived,
    Binned,
}

impl Standing {
    pub fn of(board: &Summary) -> Self {
        match board {
            Summary { deleted: 1.., .. } => Self::Binned,
            Summary { archived: true, .. } => Self::Archived,
            _ => Self::Active,
        }
    }
}

#[derive(Debug, Default)]
pub struct Catalogue {
    pub standing: Standing,
    /// Only boards edited within so many days.
    pub days: Option<Time>,
    pub typed: String,
    pub found: Map<Id, Matches>,
    awaited: Option<Ticket>,
    /// Each with the time of the edit that it was asked for.
    pub sketches: Map<Id, (Time, Sketch)>,
}

impl Catalogue {
    pub fn is_searching(&self) -> bool {
        self.awaited.is_some()
    }

    pub(super) fn give_up_searching(&mut self) {
        self.awaited = None;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Rename(String),
    Duplicate,
    Archive(bool),
    Delete,
    Restore,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Filter(Standing, Option<Time>),
    Type(String),
    Search(Ticket),
    Run(Id, Errand),
    Fetched(Id, Errand, Result<Vec<String>, String>),
    /// For good. Only boards in the bin are.
    Erase(Vec<Id>),
    /// By this tab or another.
    Erased(Result<Vec<Id>, String>),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Filter(standing, days) => {
            (editor.shell.catalogue.standing, editor.shell.catalogue.days) = (standing, days)
        }
        Msg::Type(typed) => {
            let ticket = (!typed.trim().is_empty()).then(|| editor.new_ticket());
            (editor.shell.catalogue.typed, editor.shell.catalogue.awaited) = (typed, ticket);
            editor.shell.catalogue.found.retain(|_, _| ticket.is_some());
            ticket.into_iter().for_each(|ticket| editor.after(SEARCH_DELAY_MILLIS, Msg::Search(ticket)));
        }
        Msg::Search(ticket) if editor.shell.catalogue.awaited == Some(ticket) => {
            editor.emit(Effect::Worker(Request::Chore(Chore::Search(ticket, editor.shell.catalogue.typed.clone()))));
        }
        Msg::Search(_) => {}
        Msg::Run(board, errand) => editor.run_errand(board, errand),
        Msg::Fetched(board, errand, Ok(records)) => {
            let is_opening = editor.shell.library.loading.as_ref().is_some_and(|loading| loading.id == board);
            if is_opening || editor.documents().any(|doc| doc.id == board) {
                return editor.run_errand(board, errand);
            }
            editor.run_on(Document::load(board, &records).0, errand);
        }
        Msg::Fetched(.., Err(why)) | Msg::Erased(Err(why)) => editor.alert(phrase!("load-failed", why = why)),
        Msg::Erase(boards) => editor.erase(boards),
        Msg::Erased(Ok(boards)) => editor.erased(&boards),
    }
}

impl Editor {
    pub(super) fn show_library(&mut self, standing: Standing) {
        let sketches = std::mem::take(&mut self.shell.catalogue.sketches);
        self.shell.catalogue = Catalogue { standing, sketches, ..Catalogue::default() };
        self.shell.chrome.dialog = Some(Dialog::Library);
        self.emit(Effect::ListBoards);
        self.emit(Effect::CheckStorage { asks: false });
    }

    /// Those that the filters let through. A search looks among the archived too.
    pub fn catalogued(&self) -> impl Iterator<Item = &Summary> {
        let (Catalogue { standing, days, typed, found, .. }, now) = (&self.shell.catalogue, self.now);
        let query = Query::new(typed);
        self.shell.library.boards.iter().filter(move |board| {
            let own = Standing::of(board);
            (own == *standing || !query.is_empty() && (*standing, own) == (Standing::Active, Standing::Archived))
                && days.is_none_or(|days| board.edited + days * DAY >= now)
                && (query.matches(&fold(&board.title)) || found.contains_key(&board.id))
        })
    }

    pub fn is_private(&self, board: &Id) -> bool {
        self.documents().any(|doc| doc.id == *board && doc.is_private)
    }

    pub(super) fn refresh_library(&mut self) {
        if self.shell.chrome.dialog == Some(Dialog::Library) {
            self.emit(Effect::ListBoards);
        }
    }

    pub(super) fn sketch_boards(&mut self) {
        if self.shell.chrome.dialog != Some(Dialog::Library) {
            return;
        }
        for Summary { id, edited, .. } in self.shell.library.boards.clone() {
            let in_memory = self.documents().find(|doc| doc.id == id && !doc.is_work_saved()).map(Document::board);
            match self.shell.catalogue.sketches.get(&id) {
                Some((of, _)) if *of == edited && !self.is_private(&id) => {}
                _ if in_memory.is_some() => {
                    let sketch = in_memory.map(Sketch::of).unwrap_or_default();
                    self.shell.catalogue.sketches.insert(id, (edited, sketch));
                }
                _ => {
                    self.shell.catalogue.sketches.entry(id.clone()).or_default().0 = edited;
                    self.emit(Effect::Worker(Request::Chore(Chore::Sketch(id, edited))));
                }
            }
        }
    }

    pub(super) fn sketched(&mut self, board: Id, sketch: Sketch) {
        self.shell.catalogue.sketches.entry(board).and_modify(|(_, shown)| *shown = sketch);
    }

    pub(super) fn found_in_boards(&mut self, ticket: Ticket, found: Vec<(Id, Matches)>) {
        if self.shell.catalogue.awaited.take_if(|awaited| *awaited == ticket).is_some() {
            self.shell.catalogue.found = found.into_iter().collect();
        }
    }

    fn keep_board(&mut self) {
        self.doc.is_private = false;
        self.clear_notices();
        self.save_soon();
        self.emit(Effect::ShowAddress(self.doc.id.clone()));
    }

    /// A new board with these records, named after the one that they come from.
    pub(super) fn copy_of_records(&mut self, records: Vec<Record>, title: &str) -> Document {
        let mut copy = Document::unsaved(self.new_id(), records, self.now);
        let title = self.say(&phrase!("board-copy", title = title)).trim().into();
        let fields = [Field::Title(title), Field::Archived(false), Field::Deleted(0)];
        _ = copy.apply(fields.into_iter().map(|field| Op::Set(Key::header(), field)).collect());
        copy
    }

    fn duplicate_of(&mut self, records: Vec<Record>, title: &str, is_private: bool) -> Document {
        let mut copy = self.copy_of_records(records, title);
        copy.is_private = is_private;
        copy
    }

    fn open_duplicate(&mut self) {
        let copy = self.duplicate_of(self.doc.records(), &self.doc.summary().title, self.doc.is_private);
        self.open(copy);
    }

    fn field_for(&self, errand: &Errand) -> Option<Field> {
        Some(match errand {
            Errand::Rename(title) => Field::Title(title.trim().into()),
            Errand::Archive(is_archived) => Field::Archived(*is_archived),
            Errand::Delete => Field::Deleted(self.now),
            Errand::Restore => Field::Deleted(0),
            Errand::Duplicate => return None,
        })
    }

    fn run_errand(&mut self, board: Id, errand: Errand) {
        if let Some(doc) = self.shell.storage.take_unsaved(&board) {
            return self.run_on(doc, errand);
        }
        if board != self.doc.id {
            return self.emit(Effect::FetchBoard(board, errand));
        }
        match self.field_for(&errand) {
            Some(field) => _ = self.apply(Op::Set(Key::header(), field).into()),
            None => {
                let copy = self.duplicate_of(self.doc.records(), &self.doc.summary().title, self.doc.is_private);
                self.shell.storage.keep_until_saved(copy);
            }
        }
        if errand == Errand::Delete {
            let text = match self.doc.is_private {
                true => phrase!("board-deleted-private"),
                false => phrase!("board-deleted", days = DAYS_IN_BIN as usize),
            };
            self.new_board();
            if self.shell.chrome.dialog.is_none() {
                self.offer(text, "bin");
            }
        }
        self.save_soon();
        self.refresh_library();
    }

    fn run_on(&mut self, mut doc: Document, errand: Errand) {
        // Filing a board is no edit of it.
        if let Some(listed) =
            self.shell.library.boards.iter().find(|board| board.id == doc.id).filter(|_| doc.is_saved())
        {
            doc.keep_date(listed.edited);
        }
        match self.field_for(&errand) {
            Some(field) => _ = doc.apply(Op::Set(Key::header(), field).into()),
            None => {
                let copy = self.duplicate_of(doc.records(), &doc.summary().title, doc.is_private);
                self.shell.storage.keep_until_saved(copy);
            }
        }
        self.shell.storage.keep_until_saved(doc);
        self.flush();
        self.refresh_library();
    }

    pub(super) fn erase(&mut self, mut boards: Vec<Id>) {
        boards.retain(|id| self.shell.library.boards.iter().any(|board| board.id == *id && board.deleted > 0));
        let (private, stored): (Vec<Id>, Vec<Id>) = boards.into_iter().partition(|id| self.is_private(id));
        self.erased(&private);
        self.flush();
        self.emit(Effect::EraseBoards(stored));
    }

    /// Words that this tab had yet to save are not the eraser's to take: they stay, on a board of their own.
    fn erased(&mut self, boards: &[Id]) {
        if boards.contains(&self.doc.id) && !self.doc.is_work_saved() && !self.doc.is_private {
            self.open_duplicate();
        } else if boards.contains(&self.doc.id) {
            self.new_board();
        }
        for board in boards {
            self.shell.storage.take_unsaved(board);
            self.shell.catalogue.sketches.remove(board);
            self.forget_ways_back(board);
            if self.shell.settings.reviewed_boards.contains_key(board) {
                self.configure(|settings| _ = settings.reviewed_boards.remove(board));
            }
        }
        self.other_board_changed();
        self.refresh_library();
    }
}
