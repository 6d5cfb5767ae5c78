//! What the user does while a recording runs, noted where it happens. The recorder makes events of it after each message.

use super::{Editor, Msg, pointer, typing};
use crate::{assistant::Ask, board::Diff, workflow::recording::Cause};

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

impl Editor {
    pub(super) fn note(&mut self, noted: impl FnOnce() -> Noted) {
        if let Some(journal) = &mut self.shell.journal {
            journal.push(noted());
        }
    }

    /// A gesture counts once, when it ends.
    pub(super) fn note_input(&mut self, msg: &Msg) {
        let name = match msg {
            Msg::Pointer(pointer::Msg::Up(_) | pointer::Msg::DoubleClick(_)) => "pointer",
            Msg::Typing(typing::Msg::Input { .. } | typing::Msg::Rename(_)) => "type",
            _ => return,
        };
        self.note(|| Noted::Command(name, String::new()));
    }
}
