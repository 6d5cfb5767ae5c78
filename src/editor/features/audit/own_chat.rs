//! The same watch on the board's own chat.

use super::Watched;
use crate::{
    assistant::{
        Role,
        audit::{Finding, Kept, Kind},
        capture::{Said, Speaker},
    },
    board::Id,
    editor::{features::chat, kernel::Context},
    phrase,
    text::meaning::judge::Judgements,
};

#[derive(Debug, Default)]
pub(crate) struct OwnChat {
    pub(super) watched: Watched,
    /// The messages that are watched, in order.
    messages: Vec<Id>,
    pub(super) is_stale: bool,
}

impl OwnChat {
    /// What happened in this message, if it gave way or only repeated.
    pub fn finding(&self, message: &Id) -> Option<&Finding> {
        let place = self.messages.binary_search(message).ok()?;
        let is_own = |it: &&Finding| matches!(it.kind, Kind::GaveWay | Kind::Repeated) && it.place() == place;
        self.watched.audit.findings.iter().find(is_own)
    }

    pub(super) fn work(&mut self, cx: &mut Context, judgements: &Judgements) {
        if std::mem::take(&mut self.is_stale) {
            // A mirror hands words back by design.
            let whole = || chat::messages(cx.scene()).filter(|it| !it.unfinished && !cx.scene().is_mirroring());
            if !whole().map(|message| &message.id).eq(&self.messages) {
                let speaker = |role: Role| if role == Role::User { Speaker::User } else { Speaker::Assistant };
                let said = whole().map(|message| Said::new(speaker(message.role), message.words()));
                self.watched = Watched::new(said.collect(), Kept::default());
                self.messages = whole().map(|message| message.id.clone()).collect();
            }
        }
        self.watched.work(cx, judgements);
    }

    pub(super) fn ask_what_changed(&self, cx: &mut Context, reply: &Id) {
        let quotes = self.finding(reply).map(|finding| &finding.quotes[..]);
        if let (Some([before, after]), true) = (quotes, cx.scene().is_idle() && cx.scene().has_model()) {
            let asked = phrase!("audit-what-changed", before = before.words.as_str(), after = after.words.as_str());
            chat::say(cx, cx.say(&asked));
        }
    }
}
