//! A file that is a copy of a board which is here: it is offered to be merged into that board, card by card.

use serde::{Deserialize, Serialize};

use super::{PrivateMsg, Transfer};
use crate::{
    board::{Id, Item, Map},
    editor::{
        kernel::{Context, Event, commands::command},
        services::library,
    },
    formats::{
        Found,
        copy::{self, Base, Difference},
        record::Record,
    },
    phrase,
    service::store::COPIES,
};

/// The name of its dialog.
pub(crate) const RETURNING: &str = "returning";
/// Of each board, so many of the last copies are remembered.
const REMEMBERED: usize = 4;
/// A larger board is merged without knowing which side changed what, so both wordings are kept.
const MAX_REMEMBERED_ITEMS: usize = 30_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Copies {
    board: Id,
    bases: Vec<Base>,
}

#[derive(Debug, Default)]
pub(crate) struct Returning {
    known: Map<Id, Vec<Base>>,
    /// The file, while its board is being opened or its preview shows.
    held: Option<(Id, Found)>,
    /// Each with whether it is ticked.
    pub differences: Vec<(Difference, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// A copy of the open board has left, or made it.
    Copied(Base),
    Tick(Vec<usize>, bool),
    Merge,
    /// Imports the file as any other.
    KeepApart,
    Hide,
}

pub(crate) fn note_copy(cx: &mut Context, items: &[Item]) {
    cx.send(PrivateMsg::Returning(Msg::Copied(Base::of(items.iter()))));
}

fn items(found: &Found) -> Vec<Item> {
    found.records.iter().filter_map(Record::item).cloned().collect()
}

/// Only Kairos's own formats keep the ids of their cards.
pub(super) fn may_be_a_copy(name: &str, found: &Found) -> bool {
    let name = name.to_lowercase();
    !found.records.is_empty()
        && found.boards.is_empty()
        && [".json", ".html", ".htm"].iter().any(|it| name.ends_with(it))
}

pub(super) fn read_copies(cx: &mut Context) {
    cx.read_shelf(vec![COPIES.into()]);
}

impl Returning {
    fn compare(&mut self, cx: &Context, copy: &[Item]) -> bool {
        let bases = self.known.get(&cx.doc.id).map_or(&[][..], Vec::as_slice);
        let differences = copy::is_copy_of(cx.board(), copy).then(|| copy::differences(cx.board(), copy, bases));
        self.differences = differences.into_iter().flatten().map(|it| (it.clone(), it.way.starts_ticked())).collect();
        !self.differences.is_empty()
    }

    /// The last edited of the library's boards that sent something like this, and not just this.
    fn home_of(&self, cx: &Context, copy: &[Item]) -> Option<Id> {
        let arrived = Base::of(copy.iter());
        let is_home = |bases: &Vec<Base>| bases.iter().any(|base| base.is_akin(&arrived)) && !bases.contains(&arrived);
        let mut boards = cx.library.boards.iter().filter(|board| board.deleted == 0 && board.id != cx.doc.id);
        boards.find(|board| self.known.get(&board.id).is_some_and(is_home)).map(|board| board.id.clone())
    }

    fn remember(&mut self, cx: &mut Context, base: Base) {
        let bases = self.known.entry(cx.doc.id.clone()).or_default();
        if (1..=MAX_REMEMBERED_ITEMS).contains(&base.len()) && !bases.contains(&base) {
            bases.insert(0, base);
            bases.truncate(REMEMBERED);
            if let Some(board) = cx.doc.id_in_storage().cloned() {
                let text = serde_json::to_string(&Copies { board: board.clone(), bases: bases.clone() }).ok();
                cx.shelve(vec![COPIES.into()], board.as_str(), text);
            }
        }
    }
}

impl Transfer {
    pub(super) fn take_copy(&mut self, cx: &mut Context, found: Found) {
        let copy = items(&found);
        let is_own = copy::is_copy_of(cx.board(), &copy);
        // Leaving a private board would end it.
        let home = self.returning.home_of(cx, &copy).filter(|_| !is_own && !self.is_addition && !cx.doc.is_secret());
        if self.returning.compare(cx, &copy) || is_own && self.is_addition {
            self.returning.held = Some((cx.doc.id.clone(), found));
            cx.chrome.dialog = None;
            cx.chrome.cover = Some(RETURNING);
        } else if let Some(home) = home {
            self.returning.held = Some((home.clone(), found));
            cx.send(library::Msg::Open(home));
        } else {
            self.keep_apart(cx, found);
        }
    }

    fn keep_apart(&mut self, cx: &mut Context, found: Found) {
        let (copy, makes_a_board) = (items(&found), !self.is_addition);
        self.take_imported(cx, found);
        if makes_a_board {
            note_copy(cx, &copy);
        }
    }

    pub(super) fn update_returning(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Copied(base) => self.returning.remember(cx, base),
            Msg::Tick(places, is_on) => {
                for place in places {
                    self.returning.differences.get_mut(place).into_iter().for_each(|(_, is_ticked)| *is_ticked = is_on);
                }
            }
            Msg::Hide if cx.chrome.cover.is_some_and(|cover| cover != RETURNING) => {}
            Msg::Hide | Msg::Merge | Msg::KeepApart => {
                let Some((_, found)) = self.returning.held.take_if(|(board, _)| *board == cx.doc.id) else { return };
                cx.chrome.cover = None;
                let differences = std::mem::take(&mut self.returning.differences);
                match msg {
                    Msg::Merge => merge(cx, &differences),
                    Msg::KeepApart => self.keep_apart(cx, found),
                    _ => {}
                }
            }
        }
    }

    pub(super) fn hear_of_copies(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Started { .. } => read_copies(cx),
            Event::ShelfRead(path, texts) if *path == [COPIES] => {
                let read = texts.iter().filter_map(|text| serde_json::from_str::<Copies>(text).ok());
                self.returning.known.extend(read.map(|it| (it.board, it.bases)));
            }
            Event::Opened => match self.returning.held.take().filter(|(board, _)| *board == cx.doc.id) {
                Some((_, found)) if !self.returning.compare(cx, &items(&found)) => self.keep_apart(cx, found),
                held @ Some(_) => (self.returning.held, cx.chrome.cover) = (held, Some(RETURNING)),
                None => self.returning.differences.clear(),
            },
            _ => {}
        }
    }
}

/// What another tab has changed since the preview was made is left as it is.
fn merge(cx: &mut Context, differences: &[(Difference, bool)]) {
    let (board, scene) = (cx.board(), cx.scene());
    let is_as_shown = |it: &&Difference| {
        it.mine.as_ref().or(it.theirs.as_ref()).is_some_and(|item| board.item(&item.key()) == it.mine)
    };
    let ticked = differences.iter().filter(|(_, is_ticked)| *is_ticked).map(|(it, _)| it);
    let (chosen, stale) = (ticked.clone().filter(is_as_shown), ticked.filter(|it| !is_as_shown(it)).count());
    let count = chosen.clone().count();
    let change = copy::merged(board, chosen, |region| scene.is_taken(region), cx.now);
    if cx.commit(change) {
        cx.offer(phrase!("returning-merged", count = count, stale = stale), command!("undo"));
    }
}
