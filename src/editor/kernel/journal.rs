//! What the user does while a recording runs, noted where it happens. The recorder makes events of it after each message.

use super::{Context, pointer, typing};
use crate::{assistant::Ask, board::Diff, editor::Msg, workflow::recording::Cause};

#[derive(Debug)]
pub enum Noted {
    /// With the shortcut that ran it, if one did.
    Command(&'static str, String),
    /// Of the next change.
    Cause(Cause),
    /// With its undo step.
    Changed(Diff, u64),
    Asked(Box<Ask>),
    Searched(String),
}

impl Context<'_> {
    pub(crate) fn note(&mut self, noted: impl FnOnce() -> Noted) {
        if let Some(journal) = &mut *self.journal {
            journal.push(noted());
        }
    }

    /// What has been noted since the last call.
    pub(crate) fn take_notes(&mut self) -> Vec<Noted> {
        self.journal.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn keep_journal(&mut self, is_kept: bool) {
        *self.journal = is_kept.then(|| self.journal.take().unwrap_or_default());
    }

    /// A gesture counts once, when it ends.
    pub(crate) fn note_input(&mut self, msg: &Msg) {
        let name = match msg {
            Msg::Pointer(pointer::Msg::Up(_) | pointer::Msg::DoubleClick(_)) => "pointer",
            Msg::Typing(typing::Msg::Input { .. } | typing::Msg::Rename(_)) => "type",
            _ => return,
        };
        self.note(|| Noted::Command(name, String::new()));
    }
}
