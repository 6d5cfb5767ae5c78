//! What can be undone on a board is kept when another is opened, for as long as the page lives.

use std::sync::Arc;

use super::{Editor, history::History};
use crate::{
    assistant::{capture::Capture, chat::Message},
    board::{Id, Item},
};

/// Each may hold much of its board in memory.
const MAX_BOARDS: usize = 12;

#[derive(Debug)]
pub(super) struct Left {
    board: Id,
    history: History,
    rejected: Vec<Item>,
    cleared_chat: Vec<Arc<Message>>,
    deleted_capture: Option<Arc<Capture>>,
}

impl Editor {
    pub(super) fn remember_ways_back(&mut self) {
        if self.view.builder.is_some() || !self.doc.is_worth_listing() {
            return;
        }
        let view = &mut self.view;
        view.history.release();
        let left = Left {
            board: self.doc.id.clone(),
            history: std::mem::take(&mut view.history),
            rejected: std::mem::take(&mut view.assist.rejected),
            cleared_chat: std::mem::take(&mut view.chat.cleared),
            deleted_capture: view.captures.deleted.take(),
        };
        let all = &mut self.shell.left;
        all.push(left);
        all.drain(..all.len().saturating_sub(MAX_BOARDS));
    }

    pub(super) fn recall_ways_back(&mut self) {
        let Some(left) = self.shell.left.extract_if(.., |left| left.board == self.doc.id).last() else { return };
        let view = &mut self.view;
        (view.history, view.assist.rejected) = (left.history, left.rejected);
        (view.chat.cleared, view.captures.deleted) = (left.cleared_chat, left.deleted_capture);
    }

    pub(super) fn forget_ways_back(&mut self, board: &Id) {
        self.shell.left.retain(|left| left.board != *board);
    }
}
