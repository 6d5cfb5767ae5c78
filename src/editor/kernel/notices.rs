//! Short messages to the user. None of them blocks the page.

use super::{Context, Scene};
use crate::{editor::kernel::commands::Command, i18n::Phrase};

const SHOWN_MILLIS: u32 = 6_000;
const MAX_NOTICES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub id: u64,
    pub is_error: bool,
    pub text: Phrase,
    /// A list that opens on demand.
    pub details: Vec<Phrase>,
    /// Outside text to show as it came, such as a reply that could not be used.
    pub quoted: String,
    /// A command to offer beside it.
    pub action: Option<&'static str>,
}

impl Notice {
    pub fn new(text: Phrase) -> Self {
        Self { id: 0, is_error: false, text, details: Vec::new(), quoted: String::new(), action: None }
    }

    pub fn error(text: Phrase) -> Self {
        Self { is_error: true, ..Self::new(text) }
    }
}

#[derive(Debug, Default)]
pub struct Notices {
    pub shown: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Dismiss(u64),
    Alert(Phrase),
    /// Takes back the notice with this message, whose cause has passed.
    Withdraw(&'static str),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Dismiss(id) => cx.notices.shown.retain(|notice| notice.id != id),
        Msg::Withdraw(key) => cx.withdraw(key),
        Msg::Alert(text) => cx.alert(text),
    }
}

impl Context<'_> {
    /// Errors, and notices with more to read, stay until they are dismissed.
    pub(crate) fn notify(&mut self, notice: Notice) {
        self.show_notice(notice.is_error || !notice.details.is_empty(), notice);
    }

    pub(crate) fn offer_until_dismissed(&mut self, text: Phrase, command: &'static Command) {
        self.show_notice(true, Notice { action: Some(command.name), ..Notice::new(text) });
    }

    fn show_notice(&mut self, stays: bool, notice: Notice) {
        let id = self.new_ticket();
        if !stays {
            self.after(SHOWN_MILLIS, Msg::Dismiss(id));
        }
        let shown = &mut self.notices.shown;
        shown.retain(|earlier| earlier.text.key != notice.text.key);
        shown.push(Notice { id, ..notice });
        shown.drain(..shown.len().saturating_sub(MAX_NOTICES));
    }

    pub(crate) fn inform(&mut self, text: Phrase) {
        self.notify(Notice::new(text));
    }

    pub(crate) fn offer(&mut self, text: Phrase, command: &'static Command) {
        self.notify(Notice { action: Some(command.name), ..Notice::new(text) });
    }

    pub(crate) fn alert(&mut self, text: Phrase) {
        self.notify(Notice::error(text));
    }

    pub(crate) fn withdraw(&mut self, key: &str) {
        self.notices.shown.retain(|notice| notice.text.key != key);
    }

    /// A new attempt makes the last one's outcome stale.
    pub(crate) fn clear_notices(&mut self) {
        self.notices.shown.clear();
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn is_showing(self, key: &str) -> bool {
        self.notices().shown.iter().any(|notice| notice.text.key == key)
    }
}
