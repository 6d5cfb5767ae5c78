//! The library's own page: finding a board among all, and what can be done to one without opening it.

use icondata_lu as icon;

use crate::{
    board::{Field, Id, Key, Map, Op, Set, Time, sketch::Sketch},
    editor::{
        Effect,
        kernel::{
            Context, Event, Feature, Handle, Scene,
            chrome::Dialog,
            commands::{Row, command},
            document::Document,
        },
        services::library::DAY,
    },
    formats::record::{Record, Summary},
    phrase,
    service::{Chore, Done, Matches, Request, Response, Ticket},
    text::words::{Query, fold},
};

pub const DAYS_IN_BIN: Time = 30;
/// So many boards are pictured at once. The others are when they come into the list.
pub(crate) const FIRST_PAGE: usize = 24;
const SEARCH_DELAY_MILLIS: u32 = 200;

type Command = Row<fn(&mut Catalogue, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("library", icon::LuLibrary, |catalogue, cx| catalogue.show_library(cx, Standing::Active))
        .on_scratch_too()
        .keys(&["Shift+B"]),
    Command::new("bin", icon::LuTrash, |catalogue, cx| catalogue.show_library(cx, Standing::Binned)),
    Command::new("duplicate-board", icon::LuCopyPlus, |_, cx| open_duplicate(cx))
        .when(|editor| !editor.board().is_blank()),
    Command::new("delete-board", icon::LuTrash2, |_, cx| run_errand(cx, cx.doc.id.clone(), Errand::Delete))
        .when(|editor| editor.doc.is_worth_listing() && editor.board().header().deleted == 0),
    Command::new("restore-board", icon::LuUndo2, |_, cx| run_errand(cx, cx.doc.id.clone(), Errand::Restore))
        .when(|editor| editor.board().header().deleted > 0),
    Command::new("keep-board", icon::LuSave, |_, cx| keep_board(cx)).when(|editor| editor.doc.is_private),
    Command::new("save", icon::LuSave, |_, cx| cx.save_on_request()).on_scratch_too().keys(&["Mod+S"]).while_typing(),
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
    /// The boards that have been scrolled or searched to.
    seen: Set<Id>,
    /// Each with the time of the edit that it was asked for.
    pub sketches: Map<Id, (Time, Sketch)>,
}

impl Catalogue {
    pub fn is_searching(&self) -> bool {
        self.awaited.is_some()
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

impl Handle<Msg> for Catalogue {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Filter(standing, days) => {
                self.standing = standing;
                self.days = days;
            }
            Msg::Type(typed) => {
                let ticket = (!typed.trim().is_empty()).then(|| cx.new_ticket());
                self.typed = typed;
                self.awaited = ticket;
                self.found.retain(|_, _| ticket.is_some());
                if let Some(ticket) = ticket {
                    cx.after(SEARCH_DELAY_MILLIS, Msg::Search(ticket));
                }
            }
            Msg::Search(ticket) if self.awaited == Some(ticket) => {
                cx.emit(Effect::Worker(Request::Chore(Chore::Search(ticket, self.typed.clone()))));
            }
            Msg::Search(_) => {}
            Msg::Run(board, errand) => run_errand(cx, board, errand),
            Msg::Fetched(board, errand, Ok(records)) => {
                let is_opening = cx.library.loading.as_ref().is_some_and(|loading| loading.id == board);
                if is_opening || cx.scene().documents().any(|doc| doc.id == board) {
                    return run_errand(cx, board, errand);
                }
                run_on(cx, Document::load(board, &records).0, errand);
            }
            Msg::Fetched(.., Err(why)) | Msg::Erased(Err(why)) => cx.alert(phrase!("load-failed", why = why)),
            Msg::Erase(boards) => self.erase(cx, boards),
            Msg::Erased(Ok(boards)) => self.erased(cx, &boards),
        }
    }
}

impl Catalogue {
    fn show_library(&mut self, cx: &mut Context, standing: Standing) {
        let sketches = std::mem::take(&mut self.sketches);
        *self = Catalogue { standing, sketches, ..Catalogue::default() };
        cx.chrome.dialog = Some(Dialog::Library);
        cx.emit(Effect::ListBoards);
        cx.emit(Effect::CheckStorage { asks: false });
    }

    /// Those that the filters let through. A search looks among the archived too.
    pub(crate) fn catalogued<'a>(&'a self, scene: Scene<'a>) -> impl Iterator<Item = &'a Summary> {
        let Catalogue { standing, days, typed, found, .. } = self;
        let now = scene.now();
        let query = Query::new(typed);
        scene.library().boards.iter().filter(move |board| {
            let own = Standing::of(board);
            (own == *standing || !query.is_empty() && (*standing, own) == (Standing::Active, Standing::Archived))
                && days.is_none_or(|days| board.edited + days * DAY >= now)
                && (query.is_empty() || query.matches(&fold(&board.title)) || found.contains_key(&board.id))
        })
    }

    fn sketch_boards(&mut self, cx: &mut Context) {
        if cx.chrome.dialog != Some(Dialog::Library) {
            return;
        }
        let shown =
            cx.library.boards.iter().enumerate().filter(|(at, it)| *at < FIRST_PAGE || self.seen.contains(&it.id));
        for Summary { id, edited, .. } in shown.map(|(_, board)| board.clone()).collect::<Vec<_>>() {
            let in_memory =
                cx.scene().documents().find(|doc| doc.id == id && !doc.is_work_saved()).map(Document::board);
            match self.sketches.get(&id) {
                Some((of, _)) if *of == edited && !cx.scene().is_private(&id) => {}
                _ if in_memory.is_some() => {
                    let sketch = in_memory.map(Sketch::of).unwrap_or_default();
                    self.sketches.insert(id, (edited, sketch));
                }
                _ => {
                    self.sketches.entry(id.clone()).or_default().0 = edited;
                    cx.emit(Effect::Worker(Request::Chore(Chore::Sketch(id, edited))));
                }
            }
        }
    }

    fn sketched(&mut self, board: Id, sketch: Sketch) {
        self.sketches.entry(board).and_modify(|(_, shown)| *shown = sketch);
    }

    fn found_in_boards(&mut self, ticket: Ticket, found: Vec<(Id, Matches)>) {
        if self.awaited.take_if(|awaited| *awaited == ticket).is_some() {
            self.found = found.into_iter().collect();
        }
    }

    fn erase(&mut self, cx: &mut Context, mut boards: Vec<Id>) {
        boards.retain(|id| cx.library.boards.iter().any(|board| board.id == *id && board.deleted > 0));
        let (private, stored): (Vec<Id>, Vec<Id>) = boards.into_iter().partition(|id| cx.scene().is_private(id));
        self.erased(cx, &private);
        cx.flush();
        cx.emit(Effect::EraseBoards(stored));
    }

    /// Words that this tab had yet to save are not the eraser's to take: they stay, on a board of their own.
    fn erased(&mut self, cx: &mut Context, boards: &[Id]) {
        if boards.contains(&cx.doc.id) && !cx.doc.is_work_saved() && !cx.doc.is_private {
            open_duplicate(cx);
        } else if boards.contains(&cx.doc.id) {
            cx.new_board();
        }
        for board in boards {
            cx.storage.take_unsaved(board);
            self.sketches.remove(board);
            cx.ways_back.forget(board);
            if cx.settings.reviewed_boards.contains_key(board) {
                cx.configure(|settings| _ = settings.reviewed_boards.remove(board));
            }
        }
        cx.announce(Event::BoardsErased);
        refresh_library(cx);
    }
}

fn refresh_library(cx: &mut Context) {
    if cx.chrome.dialog == Some(Dialog::Library) {
        cx.emit(Effect::ListBoards);
    }
}

fn keep_board(cx: &mut Context) {
    cx.doc.is_private = false;
    cx.clear_notices();
    cx.save_soon();
    cx.emit(Effect::ShowAddress(cx.doc.id.clone()));
}

fn duplicate_of(cx: &mut Context, records: Vec<Record>, title: &str, is_private: bool) -> Document {
    let mut copy = cx.copy_of_records(records, title);
    copy.is_private = is_private;
    copy
}

fn open_duplicate(cx: &mut Context) {
    let copy = duplicate_of(cx, cx.doc.records(), &cx.doc.summary().title, cx.doc.is_private);
    cx.open(copy);
}

fn field_for(scene: Scene, errand: &Errand) -> Option<Field> {
    Some(match errand {
        Errand::Rename(title) => Field::Title(title.trim().into()),
        Errand::Archive(is_archived) => Field::Archived(*is_archived),
        Errand::Delete => Field::Deleted(scene.now()),
        Errand::Restore => Field::Deleted(0),
        Errand::Duplicate => return None,
    })
}

fn run_errand(cx: &mut Context, board: Id, errand: Errand) {
    if let Some(doc) = cx.storage.take_unsaved(&board) {
        return run_on(cx, doc, errand);
    }
    if board != cx.doc.id {
        return cx.emit(Effect::FetchBoard(board, errand));
    }
    match field_for(cx.scene(), &errand) {
        Some(field) => _ = cx.apply(Op::Set(Key::header(), field).into()),
        None => {
            let copy = duplicate_of(cx, cx.doc.records(), &cx.doc.summary().title, cx.doc.is_private);
            cx.storage.keep_until_saved(copy);
        }
    }
    if errand == Errand::Delete {
        let text = match cx.doc.is_private {
            true => phrase!("board-deleted-private"),
            false => phrase!("board-deleted", days = DAYS_IN_BIN as usize),
        };
        cx.new_board();
        if cx.chrome.dialog.is_none() {
            cx.offer(text, command!("bin"));
        }
    }
    cx.save_soon();
    refresh_library(cx);
}

fn run_on(cx: &mut Context, mut doc: Document, errand: Errand) {
    // Filing a board is no edit of it.
    if let Some(listed) = cx.library.boards.iter().find(|board| board.id == doc.id).filter(|_| doc.is_saved()) {
        doc.keep_date(listed.edited);
    }
    match field_for(cx.scene(), &errand) {
        Some(field) => _ = doc.apply(Op::Set(Key::header(), field).into()),
        None => {
            let copy = duplicate_of(cx, doc.records(), &doc.summary().title, doc.is_private);
            cx.storage.keep_until_saved(copy);
        }
    }
    cx.storage.keep_until_saved(doc);
    cx.flush();
    refresh_library(cx);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrivateMsg {
    Show,
    /// These boards are in the list.
    Seen(Vec<Id>),
}

impl Handle<PrivateMsg> for Catalogue {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        match msg {
            PrivateMsg::Show => self.show_library(cx, Standing::Active),
            PrivateMsg::Seen(boards) => {
                self.seen.extend(boards);
                self.sketch_boards(cx);
            }
        }
    }
}

impl Feature for Catalogue {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Stored(..) => refresh_library(cx),
            Event::BoardsListed => self.sketch_boards(cx),
            Event::Answered(Response::Done(Done::Sketched(board, sketch))) => {
                self.sketched(board.clone(), sketch.clone())
            }
            Event::Answered(Response::Done(Done::Found(ticket, found))) => self.found_in_boards(*ticket, found.clone()),
            Event::WorkerFailed => self.awaited = None,
            _ => {}
        }
    }
}
