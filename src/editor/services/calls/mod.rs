//! Calls to an engine, one at a time. Each has a ticket, and a listener that makes something of its reply.

mod call;
mod log;
mod relay;
mod transport;

pub use call::{Call, Phase};
pub(crate) use call::{Harvest, Listener};
pub use transport::Stream;

use serde::{Deserialize, Serialize};

use crate::{
    analysis::Mode,
    assistant::{
        Ask,
        review::{Reach, Request},
        wire::{self, Concessions, Server, Tokens, providers::Provider},
    },
    board::Map,
    editor::kernel::Scene,
    i18n::Phrase,
    phrase,
};

pub const MAX_COUNT: usize = 12;

/// They apply only while they show, so that no forgotten instruction shapes a reply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub instruction: String,
    pub count: Option<usize>,
    pub mode: Option<Mode>,
}

#[derive(Debug, Default)]
pub struct Assist {
    pub call: Option<Call>,
    pub options: Options,
    pub shows_options: bool,
    /// What the last call cost.
    pub last_tokens: Tokens,
    pub refuses_friction: bool,
    last: Option<(Ask, Option<Reviewing>, Box<dyn Listener>)>,
    /// What each model needed before it would answer, for as long as the page lives.
    conceded: Map<String, Concessions>,
}

impl Assist {
    pub(super) fn leave_board(&mut self) {
        *self = Self { conceded: std::mem::take(&mut self.conceded), ..Self::default() };
    }

    pub(crate) fn can_retry(&self) -> bool {
        self.call.is_none() && self.last.is_some()
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn is_idle(self) -> bool {
        self.calls().call.is_none()
    }

    /// Whether a call of some kind is under way.
    pub(crate) fn has_call(self, is_of_kind: impl FnOnce(&Call) -> bool) -> bool {
        self.calls().call.as_ref().is_some_and(is_of_kind)
    }

    pub(crate) fn has_model(self) -> bool {
        self.settings().provider != Provider::Builtin
    }

    /// The tokens that an errand's material may take.
    pub(crate) fn errand_budget(self) -> usize {
        if self.has_model() { self.settings().token_budget() } else { Provider::Relay.preset().budget }
    }

    pub(crate) fn has_errand(self, name: &str) -> bool {
        self.has_call(|call| call.errand.as_ref().is_some_and(|errand| errand.name == name))
    }

    pub(crate) fn ask_with_options(self) -> Ask {
        let Assist { options, shows_options, .. } = self.calls();
        let Options { instruction, count, mode } = if *shows_options { options.clone() } else { Options::default() };
        Ask { instruction, count: count.map(|count| count.clamp(1, MAX_COUNT)), mode, ..Ask::default() }
    }
}

/// What stands in the way of any request to this server.
pub(in crate::editor) fn unusable(server: &Server) -> Option<Phrase> {
    match server.provider.preset() {
        preset if !preset.route.is_api() => None,
        _ if wire::origin(&server.base_url).is_none() => Some(phrase!("engine-no-address")),
        // A proxy at another address may hold the key itself.
        preset if server.key.trim().is_empty() && !preset.key_page.is_empty() && server.base_url == preset.base_url => {
            Some(phrase!("engine-no-key"))
        }
        _ => None,
    }
}

/// What makes a call an errand: one whose feature writes the prompt itself. With no model, it goes by a chat site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Errand {
    /// Its name in the prompt log. Its label is the message `task-<name>`.
    pub name: String,
    /// Which of the feature's prompts this is, from 1, and of how many.
    pub step: (usize, usize),
}

impl Errand {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), step: (1, 1) }
    }
}

/// Its name in the prompt log.
pub(crate) const REVIEW_TASK: &str = "review";

/// What makes a call a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reviewing {
    pub reach: Reach,
    /// By copy and paste, this once, whatever the engine.
    pub by_chat_site: bool,
    pub request: Request,
}
