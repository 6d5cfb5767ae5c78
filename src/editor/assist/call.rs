//! One call to an engine, from the prompt to the end of its reply.

use super::drafts::Drafts;
use crate::{
    analysis::{CONFIG, Operation, activity::Event},
    assistant::{
        Ask, Prepared, Prompt, Work, openai,
        reply::{MAX_REPLY_BYTES, Reader},
    },
    editor::{Editor, Effect, chrome::Panel, insight, notices::Notice, settings::Provider},
    i18n::Phrase,
    phrase,
    service::{Request, Ticket},
    text::markdown,
};

/// Enough of a reply to tell whether it echoes.
const MAX_LOGGED_CHARS: usize = 3_000;

/// What the connection to a server reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Stream {
    /// The data of one server-sent event.
    Event(String),
    Closed,
    Status(u16, String),
    Unreachable,
    Stalled,
}

#[derive(Debug)]
pub struct Call {
    ticket: Ticket,
    pub ask: Ask,
    /// `None` while the worker builds the prompt.
    pub prepared: Option<Box<Prepared>>,
    pub(super) reader: Reader,
    pub(super) drafts: Drafts,
    /// The last thing that the server sent, to show if none of it was a reply.
    last_event: String,
}

impl Call {
    pub fn words_so_far(&self) -> usize {
        self.reader.raw().len() / 6
    }
}

impl Editor {
    pub(super) fn start_call(&mut self, ask: Ask) {
        self.clear_notices();
        let settings = &mut self.shell.settings;
        settings.bind_key();
        let built_in = settings.provider == Provider::Builtin;
        let ask = Ask { built_in, allow_friction: !self.view.assist.refuses_friction, ..ask };
        if !built_in && openai::origin(&settings.base_url).is_none() {
            return self.notify(Notice { action: Some("settings"), ..Notice::error(phrase!("engine-no-address")) });
        }
        let ticket = self.new_ticket();
        self.view.assist.last = Some(ask.clone());
        self.ask_worker(Request::Prepare(ticket, ask.clone()));
        let (reader, drafts, last_event) = Default::default();
        self.view.assist.call = Some(Call { ticket, ask, prepared: None, reader, drafts, last_event });
    }

    /// What has arrived stays.
    pub(in crate::editor) fn cancel_call(&mut self) {
        if self.view.assist.call.take().is_some() {
            self.emit(Effect::CancelStream);
        }
    }

    pub(in crate::editor) fn prepared(&mut self, ticket: Ticket, prepared: Result<Box<Prepared>, Phrase>) {
        let Some(mut call) = self.view.assist.call.take_if(|call| call.ticket == ticket) else { return };
        let work = match prepared {
            Ok(prepared) => call.prepared.insert(prepared).work.clone(),
            Err(why) => return self.inform(why),
        };
        if call.ask.operation == Operation::Synthesise {
            self.shell.chrome.panel = Some(Panel::Syntheses);
        }
        match work {
            Work::Send(prompt) => self.send(call, &prompt),
            Work::Answered(reply) => {
                self.take_reply(&mut call, &reply);
                self.finish(call, Ok(()));
            }
        }
    }

    fn send(&mut self, call: Call, prompt: &Prompt) {
        self.emit(Effect::Stream(call.ticket, openai::request(&self.shell.settings.server(), prompt)));
        self.view.assist.call = Some(call);
    }

    pub(super) fn streamed(&mut self, ticket: Ticket, event: Stream) {
        let Some(mut call) = self.view.assist.call.take_if(|call| call.ticket == ticket) else { return };
        let server = openai::origin(&self.shell.settings.base_url).unwrap_or_default();
        let end = match event {
            Stream::Event(data) => {
                let delta = openai::read_event(&data);
                call.last_event = data;
                if call.reader.raw().len() + delta.text.len() > MAX_REPLY_BYTES {
                    Some(Err(phrase!("limit-reply")))
                } else {
                    self.take_reply(&mut call, &delta.text);
                    delta.end
                }
            }
            Stream::Status(status, body) => match call.prepared.as_mut().map(|prepared| &mut prepared.work) {
                // Not every server takes a schema. The prompt describes the reply as well, so it can go without.
                Some(Work::Send(prompt)) if matches!(status, 400 | 422) && prompt.schema.is_some() => {
                    prompt.schema = None;
                    let prompt = prompt.clone();
                    return self.send(call, &prompt);
                }
                _ => Some(Err(openai::explain_status(status, &self.without_key(&body)))),
            },
            Stream::Closed if call.reader.raw().is_empty() => Some(Err(phrase!("engine-not-a-model", server = server))),
            Stream::Closed => Some(Err(phrase!("engine-interrupted"))),
            Stream::Unreachable => Some(Err(phrase!("engine-unreachable", server = server))),
            Stream::Stalled => Some(Err(phrase!("engine-stalled"))),
        };
        match end {
            Some(outcome) => {
                self.emit(Effect::CancelStream);
                self.finish(call, outcome);
            }
            None => self.view.assist.call = Some(call),
        }
    }

    /// Some servers quote the key that they refuse.
    fn without_key(&self, text: &str) -> String {
        let key = self.shell.settings.key.trim();
        if key.len() < 4 { text.to_owned() } else { text.replace(key, "…") }
    }

    fn finish(&mut self, mut call: Call, outcome: Result<(), Phrase>) {
        let dropped = self.close_drafts(&mut call);
        let made = call.drafts.made.len();
        let outcome = outcome.and_then(|()| match made {
            0 if call.reader.answer().trim().is_empty() => Err(phrase!("engine-empty")),
            0 if !call.reader.is_well_formed() && dropped.is_empty() => Err(phrase!("engine-unusable")),
            0 if call.ask.operation == Operation::Develop && !call.ask.built_in => Err(phrase!("engine-unusable")),
            _ => Ok(()),
        });
        self.show_proposals(&call.drafts.made);
        if let Err(why) = outcome {
            let said = if call.reader.raw().is_empty() { &call.last_event } else { call.reader.raw() };
            let quoted = if made == 0 { self.without_key(markdown::head(said, 20_000)) } else { String::new() };
            let text = if made == 0 { why } else { phrase!("engine-partial", why = why) };
            return self.notify(Notice { details: dropped, quoted, action: Some("op-retry"), ..Notice::error(text) });
        }
        let text = match (made, call.ask.operation) {
            (0, Operation::Develop) => Some(phrase!("assist-no-question")),
            (0, _) if call.ask.built_in => Some(phrase!("assist-no-shared-words")),
            (0, _) => Some(phrase!("assist-no-link")),
            _ => (!dropped.is_empty()).then(|| phrase!("assist-dropped", count = dropped.len())),
        };
        text.into_iter().for_each(|text| self.notify(Notice { details: dropped.clone(), ..Notice::new(text) }));
        let Some(mut prepared) = call.prepared else { return };
        if !call.ask.built_in && call.ask.operation == Operation::Develop {
            prepared.turn.reply = markdown::head(&call.drafts.words, MAX_LOGGED_CHARS).to_owned();
        }
        if prepared.left_out > 0 {
            self.inform(phrase!("assist-left-out", count = prepared.left_out));
        }
        if call.ask.operation == Operation::Synthesise {
            self.after(CONFIG.synthesis_rest as u32, insight::Msg::Rested);
        }
        self.log(Event::Turn(prepared.turn));
    }
}
