//! Writes the prompt log: before a call is sent, and again when it ends.

use std::sync::Arc;

use super::call::Call;
use crate::{
    assistant::{
        Prompt,
        log::{KEPT_CALLS, Logged, Outcome},
    },
    board::{Id, Kind},
    editor::kernel::{Context, Scene},
    formats::record::Record,
    text::markdown,
};

/// Fifty replies at their limit would make the board slow to open.
const MAX_LOGGED_CHARS: usize = 100_000;

impl<'a> Scene<'a> {
    /// The latest first.
    pub(crate) fn logged_calls(self) -> impl Iterator<Item = &'a Arc<Logged>> {
        self.doc()
            .kept(Kind::Call)
            .rev()
            .filter_map(|record| if let Record::Call(call) = record { Some(call) } else { None })
    }
}

impl Context<'_> {
    pub(super) fn new_log(&mut self, call: &Call, prompt: Prompt) -> Logged {
        let at = self.now.max(self.scene().logged_calls().next().map_or(0, |last| last.at.saturating_add(1)));
        let prepared = call.prepared.as_deref();
        Logged {
            id: Id::timed(at, &mut *self.rng),
            at,
            task: call.name().into(),
            provider: call.server.provider.id().into(),
            model: if call.server.provider == self.settings.provider { self.settings.model_name() } else { "" }.into(),
            cards: call.cards().len(),
            selected: call.ask.selection.len(),
            left_out: prepared.map_or(0, |it| it.left_out),
            friction: prepared.map(|it| it.friction.clone()).unwrap_or_default(),
            prompt,
            ..Logged::default()
        }
    }

    pub(super) fn write_log(&mut self, logged: &Logged) {
        self.doc.keep(Record::Call(logged.clone().into()));
        let oldest: Vec<_> =
            self.scene().logged_calls().skip(KEPT_CALLS).map(|call| Kind::Call.key(&call.id)).collect();
        for key in oldest {
            self.doc.discard(key);
        }
        self.flush();
    }

    pub(super) fn complete_log(&mut self, call: &mut Call, outcome: Outcome) {
        let kept = |text: &str| markdown::head(text, MAX_LOGGED_CHARS).to_owned();
        let reply = kept(call.reader.raw());
        let reasoning = kept(&call.log.reasoning);
        self.write_log(&Logged {
            reply,
            reasoning,
            outcome,
            resumable: Default::default(),
            millis: self.now.saturating_sub(call.log.at),
            ..call.log.clone()
        });
    }

    pub(crate) fn clear_log(&mut self) {
        let all: Vec<_> = self.scene().logged_calls().map(|call| Kind::Call.key(&call.id)).collect();
        for key in all {
            self.doc.discard(key);
        }
        self.save_soon();
    }
}
