//! A call that waits on the user: to send a prompt that is on show, or to bring its reply from a chat site.

use serde::Deserialize;
use serde_json::json;

use super::{
    Reviewing,
    call::{Call, Phase},
};
use crate::{
    assistant::{Ask, Prepared, Task, log::Outcome, pasted, wire::providers::Provider},
    editor::kernel::{Context, Event, chrome::Dialog, copies::Clip},
};

impl Call {
    /// The prompt is still on the clipboard if the user has not copied the reply.
    pub fn is_own_prompt(&self, reply: &str) -> bool {
        let opening = self.log.prompt.in_one_piece();
        reply.split_whitespace().eq(opening.split_whitespace())
    }

    /// What it takes to go on after a reload. A phone may drop the page while the user is at the chat site.
    pub(super) fn as_resumable(&self) -> serde_json::Value {
        let stands_alone = matches!(self.ask.task, Task::Operate | Task::Chat(_) | Task::Qualify | Task::Map(_))
            && self.step() == (1, 1);
        match &self.review {
            Some(review) => json!((&self.ask, &self.prepared, review)),
            None => json!(stands_alone.then_some((&self.ask, &self.prepared))),
        }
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
            let is_json = call.log.prompt.schema.is_some();
            let reply = if is_json { pasted::json(reply) } else { pasted::prose(reply, call.cards().len()) };
            self.take_whole_reply(call, &reply);
        }
    }

    pub(crate) fn resume_relay(&mut self) {
        let waiting = self.scene().logged_calls().next().filter(|log| log.outcome == Outcome::Pending);
        let Some(log) = waiting.map(|log| (**log).clone()) else { return };
        let (Ok(ask), Ok(prepared)) =
            (Ask::deserialize(&log.resumable[0]), Box::<Prepared>::deserialize(&log.resumable[1]))
        else {
            return;
        };
        let review = Reviewing::deserialize(&log.resumable[2]).ok();
        if self.settings.provider != Provider::Relay && review.as_ref().is_none_or(|it| !it.by_chat_site) {
            return;
        }
        let call = self.new_call(ask, review);
        self.calls.call = Some(Call { prepared: Some(prepared), phase: Phase::Relaying, log, ..call });
        self.chrome.dialog = Some(Dialog::Prompt);
        self.announce(Event::CallResumed);
    }
}
