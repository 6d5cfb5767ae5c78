//! The preview of a file that may be read in more than one way, and what a second reading replaces.

use std::sync::Arc;

use super::Transfer;
use crate::{
    board::{Id, Item, Key, Kind, Op},
    editor::{
        Effect,
        kernel::{Context, Handle, chrome::Dialog},
    },
    formats::{
        Choices,
        guess::{Guess, Way},
    },
};

#[derive(Debug, Default)]
pub(crate) struct Rereading {
    /// The name of the last file, and how it was read.
    pub last: Option<(String, Arc<Guess>)>,
    /// What the preview is set to, while it is open.
    pub way: Option<Way>,
    /// Which conversations were picked.
    pub(super) choices: Choices,
    pub(super) brought: Option<Brought>,
    /// What the reading under way is to replace.
    replaced: Option<Brought>,
}

/// What an import put on a board.
#[derive(Debug)]
pub(super) struct Brought {
    pub board: Id,
    /// Whether its cards joined those of the board, or made it.
    pub has_cards: bool,
    pub nodes: Vec<Item>,
    pub captures: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrivateMsg {
    /// It comes just before what was found.
    Guessed(Option<Arc<Guess>>),
    Choose(Way),
    Confirm,
    Returning(super::returning::Msg),
}

impl Handle<PrivateMsg> for Transfer {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        match msg {
            PrivateMsg::Guessed(guess) => self.rereading.last = self.reading.clone().zip(guess),
            PrivateMsg::Returning(msg) => self.update_returning(cx, msg),
            PrivateMsg::Choose(way) => self.rereading.way = Some(way),
            PrivateMsg::Confirm => {
                let Some(((name, _), way)) = self.rereading.last.clone().zip(self.rereading.way.take()) else { return };
                self.reading = Some(name);
                self.rereading.replaced = self.rereading.brought.take().or(self.rereading.replaced.take());
                cx.chrome.dialog = None;
                cx.clear_notices();
                cx.emit(Effect::ImportAs(way, self.rereading.choices.clone()));
            }
        }
    }
}

impl Rereading {
    pub(crate) fn has_imported(&self) -> bool {
        self.brought.is_some() || self.replaced.is_some()
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        self.last.as_ref().is_some_and(|(_, guess)| guess.doubt.is_some())
    }

    pub(super) fn open(&mut self, cx: &mut Context) {
        self.way = self.last.as_ref().map(|(_, guess)| guess.way.clone());
        cx.chrome.dialog = Some(Dialog::Import);
    }

    /// Takes back what the first reading brought, if its board is still open. Returns whether cards go on that board.
    pub(super) fn take_back(&mut self, cx: &mut Context) -> bool {
        let Some(Brought { has_cards, nodes, captures, .. }) = self.replaced.take().filter(|it| it.board == cx.doc.id)
        else {
            return false;
        };
        for capture in captures {
            cx.doc.discard(Kind::Capture.key(&capture));
        }
        let is_as_it_came = |node: &&Item| cx.board().item(&node.key()).is_some_and(|now| now.text() == node.text());
        let untouched: Vec<Key> = nodes.iter().filter(is_as_it_came).map(Item::key).collect();
        cx.finish_typing();
        cx.commit(untouched.into_iter().map(Op::Remove).collect());
        has_cards
    }
}
