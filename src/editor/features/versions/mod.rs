//! Earlier versions of the open board, and going back to one.

use icondata_lu as icon;

use crate::{
    board::{Board, Id, Item, Key, Kind, Op, Text, Time, sketch::Sketch, sorting::SharedSort},
    editor::{
        Editor, Effect,
        kernel::{
            Context, Event, Feature, Handle,
            chrome::Dialog,
            commands::{Row, command},
            document::Document,
        },
    },
    formats::record::Record,
    phrase,
    service::{Chore, Done, Request, Response, snapshots::Version},
};

type Command = Row<fn(&mut Versions, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("versions", icon::LuHistory, Versions::show_versions).when(|editor| !editor.doc.is_private),
    Command::new("version-restore", icon::LuUndo2, Versions::restore_version).when(has_preview),
    Command::new("version-copy", icon::LuCopyPlus, Versions::copy_version).when(has_preview),
];

fn has_preview(editor: &Editor) -> bool {
    editor.shell.chrome.dialog == Some(Dialog::Versions) && editor.view.versions.preview.is_some()
}

#[derive(Debug, Default)]
pub struct Versions {
    /// The newest first; `None` until they have been read.
    pub listed: Option<Vec<Version>>,
    pub chosen: Option<Time>,
    pub preview: Option<Preview>,
    /// Whether the last one could not be stored.
    pub has_failed: bool,
}

/// A version, beside the board as it is.
#[derive(Debug)]
pub struct Preview {
    board: Board,
    pub sketch: Sketch,
    /// The words of the cards that it would bring back, and of those that it would take away.
    pub returning: Vec<Text>,
    pub leaving: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Due(Id),
    Choose(Time),
}

impl Handle<Msg> for Versions {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Due(board) => cx.snapshot_due(&board),
            Msg::Choose(at) => {
                self.chosen = Some(at);
                self.preview = None;
                cx.emit(Effect::Worker(Request::Chore(Chore::ReadVersion(cx.doc.id.clone(), at))));
            }
        }
    }
}

/// The words of the cards of `board` that `other` lacks, or has otherwise.
fn only_in(board: &Board, other: &Board) -> Vec<Text> {
    let mut cards: Vec<_> =
        board.cards().filter(|card| other.card(&card.id).is_none_or(|it| it.text != card.text)).collect();
    cards.sort_shared_by_key(|card| card.order);
    cards.into_iter().map(|card| card.text.clone()).filter(|text| !text.is_empty()).collect()
}

impl Versions {
    fn show_versions(&mut self, cx: &mut Context) {
        self.listed = None;
        self.chosen = None;
        self.preview = None;
        cx.chrome.dialog = Some(Dialog::Versions);
        cx.emit(Effect::Worker(Request::Chore(Chore::ListVersions(cx.doc.id.clone()))));
    }

    fn versions_listed(&mut self, cx: &mut Context, board: &Id, listed: &Result<Vec<Version>, String>) {
        if *board == cx.doc.id {
            let listed = listed.clone().map_err(|why| cx.alert(phrase!("load-failed", why = why))).unwrap_or_default();
            if let Some(newest) = listed.first() {
                self.update(cx, Msg::Choose(newest.at));
            }
            self.listed = Some(listed);
        }
    }

    fn version_read(&mut self, cx: &mut Context, board: &Id, at: Time, items: Option<Vec<Item>>) {
        match items.map(|items| Board::from_items(items).0) {
            _ if *board != cx.doc.id || self.chosen != Some(at) => {}
            None => cx.alert(phrase!("version-unreadable")),
            Some(board) => {
                let returning = only_in(&board, cx.board());
                let leaving = only_in(cx.board(), &board);
                self.preview = Some(Preview { sketch: Sketch::of(&board), board, returning, leaving });
            }
        }
    }

    /// One undo step, and the board as it was becomes a version too. The title stays.
    fn restore_version(&mut self, cx: &mut Context) {
        let Some(Preview { board: earlier, .. }) = self.preview.take() else { return };
        cx.take_snapshot();
        let board = cx.board();
        let is_content = |item: &Item| item.key().kind != Kind::Header;
        let gone = board.unordered_items().map(|item| item.key()).filter(|key| earlier.item(key).is_none());
        let gone: Vec<Key> = gone.collect();
        // A link that has been moved to a card which goes would go with it, so whatever differs is put back after.
        let differing =
            earlier.unordered_items().filter(is_content).filter(|it| board.item(&it.key()).as_ref() != Some(it));
        let change = gone.into_iter().map(Op::Remove).chain(differing.map(Op::Put)).collect();
        cx.chrome.dialog = None;
        if cx.commit(change) {
            cx.fit_all();
            cx.offer(phrase!("version-restored"), command!("undo"));
        }
    }

    fn copy_version(&mut self, cx: &mut Context) {
        let Some(preview) = self.preview.take() else { return };
        let records = preview.board.unordered_items().map(Record::Item).collect();
        let copy: Document = cx.copy_of_records(records, &cx.doc.summary().title);
        cx.open(copy);
    }
}

impl Feature for Versions {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Versions::default(),
            Event::UndoneToLimit(count) => cx.offer(phrase!("undo-limit", count = *count), command!("versions")),
            Event::Answered(Response::Done(Done::Snapshot(is_stored))) => self.has_failed = !is_stored,
            Event::Answered(Response::Done(Done::Versions(board, listed))) => self.versions_listed(cx, board, listed),
            Event::Answered(Response::Done(Done::Version(board, at, items))) => {
                self.version_read(cx, board, *at, items.clone())
            }
            Event::WorkerFailed => _ = self.listed.get_or_insert_default(),
            _ => {}
        }
    }
}
