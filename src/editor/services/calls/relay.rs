//! A call that waits on the user: to send a prompt that is on show, or to bring its reply from a chat site.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Errand, Reviewing,
    call::{Call, Phase},
};
use crate::{
    assistant::{
        Ask, Prepared, Task,
        log::Outcome,
        pasted,
        wire::{Server, providers::Provider},
    },
    editor::kernel::{Context, Event, chrome::Dialog, copies::Clip},
    formats::record::Record,
    i18n::Phrase,
    phrase,
};

/// An older call that never ended is no news.
const RECENT_MILLIS: u64 = 10 * 60_000;

impl Call {
    /// The prompt is still on the clipboard if the user has not copied the reply.
    pub fn is_own_prompt(&self, reply: &str) -> bool {
        let opening = self.log.prompt.in_one_piece();
        reply.split_whitespace().eq(opening.split_whitespace())
    }

    /// What it takes to go on after a reload. A phone may drop the page while the user is at the chat site.
    pub(super) fn as_resumable(&self) -> Value {
        let memory = self.listener.as_ref().map(|listener| listener.memory()).unwrap_or_default();
        json!((&self.ask, &self.prepared, &self.review, &self.answers, &self.pasted, memory, &self.errand))
    }

    /// What its listener remembered before the reload.
    pub(in crate::editor) fn memory<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.log.resumable[5]).ok()
    }
}

impl Context<'_> {
    pub(crate) fn copy_prompt(&mut self) {
        let text = self.calls.call.iter().map(|call| call.log.prompt.in_one_piece()).collect();
        self.put_on_clipboard(Clip { text, ..Clip::default() });
    }

    /// The user has read the prompt, or has brought its reply.
    pub(crate) fn proceed(&mut self, reply: &str) {
        let is_ready = |call: &mut Call| match call.phase {
            Phase::Relaying => !reply.trim().is_empty() && !call.is_own_prompt(reply),
            phase => phase == Phase::Previewing,
        };
        let Some(mut call) = self.calls.call.take_if(is_ready) else { return };
        self.chrome.dialog = call.interrupted;
        if call.phase == Phase::Previewing {
            call.log.at = self.now;
            self.transmit(call);
        } else {
            // What was wrong with an earlier reply is no longer news.
            self.clear_notices();
            call.pasted = reply.into();
            let is_json = call.log.prompt.schema.is_some();
            let reply = if is_json {
                pasted::json(reply)
            } else {
                pasted::prose(reply, call.cards().len(), matches!(call.ask.task, Task::Chat(_)))
            };
            self.take_whole_reply(call, &reply);
        }
    }

    pub(crate) fn keep_pasted(&mut self, reply: String) {
        let Some(call) = self.calls.call.as_mut().filter(|call| call.phase == Phase::Relaying) else { return };
        call.pasted = reply;
        call.log.resumable = call.as_resumable();
        self.doc.keep(Record::Call(call.log.clone().into()));
        self.save_soon();
    }

    /// The reply was no use. It stays in its field, to be mended or replaced.
    pub(super) fn wait_for_another_reply(&mut self, mut call: Call) {
        call.listener = call.listener.map(|listener| listener.afresh());
        let prompt = call.log.prompt.clone();
        self.present(call, prompt);
    }

    /// Another board is being opened. Returns what to tell the user of the call, if there is one.
    pub(crate) fn leave_call(&mut self) -> Option<Phrase> {
        let can_wait = self.calls.call.as_ref()?.phase == Phase::Relaying && !self.doc.is_secret();
        if can_wait {
            self.calls.call = None;
        }
        self.cancel_call();
        Some(if can_wait { phrase!("call-waits") } else { phrase!("call-left") })
    }

    pub(crate) fn resume_relay(&mut self) {
        let waiting = self.scene().logged_calls().next().filter(|log| log.outcome == Outcome::Pending);
        let Some(log) = waiting.map(|log| (**log).clone()) else { return };
        let kept = &log.resumable;
        let (Ok(ask), Ok(prepared)) = (Ask::deserialize(&kept[0]), Box::<Prepared>::deserialize(&kept[1])) else {
            if self.now.saturating_sub(log.at) < RECENT_MILLIS {
                self.inform(phrase!("call-cut-off"));
            }
            return;
        };
        let mut call = self.new_call(ask, Reviewing::deserialize(&kept[2]).ok(), Errand::deserialize(&kept[6]).ok());
        // It was put to a chat site, whatever engine has been chosen since.
        call.server = Server { provider: Provider::Relay, ..Server::default() };
        call.answers = Vec::deserialize(&kept[3]).unwrap_or_default();
        call.pasted = kept[4].as_str().unwrap_or_default().into();
        self.calls.call = Some(Call { prepared: Some(prepared), phase: Phase::Relaying, log, ..call });
        self.chrome.dialog = Some(Dialog::Prompt);
        self.announce(Event::CallResumed);
    }

    /// The dialog that a resumed call goes back to.
    pub(crate) fn return_from_call_to(&mut self, dialog: Dialog) {
        self.chrome.dialog = Some(Dialog::Prompt);
        if let Some(call) = &mut self.calls.call {
            call.interrupted = Some(dialog);
        }
    }
}
