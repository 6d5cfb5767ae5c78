//! Gets a prompt to a model and its reply back: sending, trying again, and telling an end from a break.

use super::call::{Call, Phase};
use crate::{
    assistant::wire::{
        self, Concessions, Server,
        faults::{self, Cause, Circumstances},
        providers::Route,
    },
    board::Time,
    editor::{
        Effect,
        kernel::{
            Context,
            commands::{Command, command},
        },
        services::ServiceMsg,
    },
    i18n::Phrase,
    phrase,
    service::Ticket,
};

const MAX_RETRIES: u32 = 2;
const FIRST_PAUSE_MILLIS: u32 = 1_000;
/// Asked to wait longer than this, Kairos says so and leaves it to the user.
const MAX_PAUSE_MILLIS: u32 = 60_000;
/// How long the count of tokens may take to follow the end of a reply.
const LINGER_MILLIS: u32 = 1_500;
/// A model may reason for longer than this without a word, so Kairos only asks whether to go on waiting.
const SILENCE_MILLIS: u32 = 180_000;
/// A shorter key is a placeholder such as "ollama", which a reply may well use as a word.
const MIN_SECRET_CHARS: usize = 12;

/// What the connection to a server reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Stream {
    /// One event of the response.
    Event(String),
    Closed,
    /// What the headers say of trying again, just before a `Status`.
    Advice {
        wait_millis: Option<u32>,
        should_retry: Option<bool>,
    },
    /// Status 0 is a redirection that was not followed.
    Status(u16, String),
    Unreachable,
    /// The browser failed the request.
    Blocked(Circumstances),
    Stalled,
    /// The model on this device is in memory.
    Loaded,
    Failed(Phrase),
}

impl Stream {
    /// Why there is no reply, if this is the last that was heard.
    pub(in crate::editor) fn explain(self, server: &Server) -> Phrase {
        match self {
            Self::Status(status, body) => faults::explain_refusal(server, status, &body),
            Self::Unreachable => faults::explain_silence(server, &Circumstances::default()),
            Self::Blocked(seen) => faults::explain_silence(server, &seen),
            Self::Stalled => phrase!("engine-stalled"),
            Self::Failed(why) => why,
            _ => phrase!("engine-not-a-model", server = wire::origin(&server.base_url).unwrap_or_default()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Transport {
    retries: u32,
    concessions: Concessions,
    heard_at: Time,
    advice: (Option<u32>, Option<bool>),
    /// What the server said of the reply's end, while the stream is still open.
    ending: Option<Result<(), Phrase>>,
    /// Whether any event was in the dialect.
    is_understood: bool,
    /// The last event that was not, to show if there is no reply.
    pub(super) stray: String,
}

/// Calls with the same one meet the same refusals.
fn model_of(server: &Server) -> String {
    format!("{} {} {} {}", server.provider.id(), server.base_url, server.model, server.thinks)
}

/// If `next` ends a key that `before` has begun, takes that end off, and returns how long the beginning is.
fn cut_end_of_key(key: &str, before: &str, next: &mut String) -> Option<usize> {
    let mut halves = key.char_indices().skip(1).map(|(place, _)| key.split_at(place));
    let (start, end) = halves.find(|(start, end)| next.starts_with(end) && before.ends_with(start))?;
    next.replace_range(..end.len(), "…");
    Some(start.len())
}

/// A server that quotes the key may do so across several events.
fn hide_split_key(call: &mut Call, delta: &mut wire::Delta) {
    let key = call.server.clean_key();
    if let Some(begun) = cut_end_of_key(&key, call.reader.raw(), &mut delta.text) {
        call.reader.blot_out_last(begun);
    }
    if let Some(begun) = cut_end_of_key(&key, &call.log.reasoning, &mut delta.reasoning) {
        call.log.reasoning.truncate(call.log.reasoning.len() - begun);
    }
}

impl Context<'_> {
    pub(super) fn transmit(&mut self, mut call: Call) {
        let route = call.server.provider.route();
        if call.log.attempts == 0 {
            call.transport.concessions = self.calls.conceded.get(&model_of(&call.server)).copied().unwrap_or_default();
        }
        let request = call.transport.concessions.request(&call.server, &call.log.prompt);
        call.ticket = self.new_ticket();
        call.transport = Transport {
            retries: call.transport.retries,
            concessions: call.transport.concessions,
            heard_at: self.now,
            ..Transport::default()
        };
        self.after(SILENCE_MILLIS, ServiceMsg::Silence(call.ticket));
        call.log.request.clone_from(&request.body);
        call.log.attempts += 1;
        self.write_log(&call.log);
        call.phase = if route == Route::Device { Phase::Loading } else { Phase::Waiting };
        self.emit(match route {
            Route::Device => Effect::StreamOnDevice(call.ticket, request.body),
            _ => Effect::Stream(call.ticket, request),
        });
        self.calls.call = Some(call);
    }

    pub(crate) fn resend(&mut self, ticket: Ticket) {
        if let Some(call) = self.calls.call.take_if(|call| call.ticket == ticket) {
            self.transmit(call);
        }
    }

    pub(crate) fn streamed(&mut self, ticket: Ticket, event: Stream) {
        let Some(mut call) = self.calls.call.take_if(|call| call.ticket == ticket) else { return };
        let (outcome, cure) = match (event, call.transport.ending.clone()) {
            (Stream::Event(data), _) => return self.take_event(call, data),
            (Stream::Status(status, body), _) => return self.refused(call, status, body),
            (Stream::Advice { wait_millis, should_retry }, _) => {
                call.transport.advice = (wait_millis, should_retry);
                return self.calls.call = Some(call);
            }
            (Stream::Loaded, _) => {
                call.phase = Phase::Waiting;
                return self.calls.call = Some(call);
            }
            (_, Some(ending)) => (ending, command!("op-retry")),
            (Stream::Closed, _) if call.transport.is_understood => {
                (Err(phrase!("engine-interrupted")), command!("op-retry"))
            }
            (failure @ (Stream::Closed | Stream::Failed(_)), _) => {
                (Err(failure.explain(&call.server)), command!("settings"))
            }
            (failure, _) => (Err(failure.explain(&call.server)), command!("op-retry")),
        };
        self.hang_up(call, outcome, cure);
    }

    pub(crate) fn check_silence(&mut self, ticket: Ticket) {
        let Some(call) = self.calls.call.as_ref().filter(|call| call.ticket == ticket) else { return };
        let left = u64::from(SILENCE_MILLIS).saturating_sub(self.now.saturating_sub(call.transport.heard_at)) as u32;
        if left == 0 {
            self.offer_until_dismissed(phrase!("engine-silent"), command!("op-cancel"));
        } else {
            self.after(left, ServiceMsg::Silence(ticket));
        }
    }

    fn hang_up(&mut self, mut call: Call, outcome: Result<(), Phrase>, cure: &'static Command) {
        self.emit(Effect::CancelStream);
        self.withdraw("engine-silent");
        let concessions = call.transport.concessions;
        if outcome.is_ok() && !call.reader.raw().trim().is_empty() {
            self.calls.conceded.insert(model_of(&call.server), concessions.lasting());
        } else if let Some(next) =
            concessions.after_empty_reply(&call.server, &call.log.prompt).filter(|_| outcome.is_ok())
        {
            call.transport.concessions = next;
            return self.transmit(call);
        }
        self.finish(call, outcome, cure);
    }

    fn take_event(&mut self, mut call: Call, data: String) {
        let read = call.server.provider.route().dialect().read_event;
        let mut delta = read(&data);
        call.transport.heard_at = self.now;
        if self.scene().is_showing("engine-silent") {
            self.withdraw("engine-silent");
            self.after(SILENCE_MILLIS, ServiceMsg::Silence(call.ticket));
        }
        if data.contains(&call.server.clean_key())
            && (call.server.key.len() >= MIN_SECRET_CHARS || matches!(delta.end, Some(Err(_))))
        {
            delta = read(&call.server.without_key(&data));
        }
        call.transport.is_understood |= delta != wire::Delta::default() || data.contains("\"choices\"");
        if !call.transport.is_understood {
            call.transport.stray = data;
        }
        if call.server.key.len() >= MIN_SECRET_CHARS {
            hide_split_key(&mut call, &mut delta);
        }
        call.log.tokens.update(delta.tokens);
        call.log.reasoning += &delta.reasoning;
        match self.take_reply(&mut call, &delta.text) {
            Ok(true) => {}
            Ok(false) => return self.abandon(call),
            Err(why) => return self.hang_up(call, Err(why), command!("op-retry")),
        }
        if !call.reader.answer().is_empty() {
            call.phase = Phase::Receiving;
        } else if !call.reader.raw().is_empty() || !call.log.reasoning.is_empty() {
            call.phase = Phase::Thinking;
        }
        // The first word on how it ended is the true one: a closing marker follows even a refusal.
        if let Some(end) = delta.end.filter(|_| call.transport.ending.is_none()) {
            call.transport.ending = Some(end);
            self.after(LINGER_MILLIS, ServiceMsg::Lingered(call.ticket));
        }
        match call.transport.ending.clone().filter(|_| delta.is_last) {
            Some(ending) => self.hang_up(call, ending, command!("op-retry")),
            None => self.calls.call = Some(call),
        }
    }

    fn refused(&mut self, mut call: Call, status: u16, body: String) {
        let cause = Cause::of(status, &body);
        let (asked, should_retry) = call.transport.advice;
        // Servers and models differ in the optional fields that they take. The prompt also describes the reply.
        if let Some(next) = call.transport.concessions.after_refusal(&call.server, &call.log.prompt, status, &body) {
            call.transport.concessions = next;
            return self.transmit(call);
        }
        // OpenRouter answers 402 with a wait while it settles other requests.
        let passes = should_retry.unwrap_or(cause.passes() || status == 402 && asked.is_some());
        let pause = asked.or(faults::wait_in(&body)).unwrap_or(FIRST_PAUSE_MILLIS << call.transport.retries);
        if passes && pause <= MAX_PAUSE_MILLIS && call.transport.retries < MAX_RETRIES {
            call.transport.retries += 1;
            call.phase = Phase::Pausing(pause.div_ceil(1_000));
            self.after(pause, ServiceMsg::Resend(call.ticket));
            return self.calls.call = Some(call);
        }
        let mut why = Stream::Status(status, body).explain(&call.server);
        if passes && pause > MAX_PAUSE_MILLIS {
            why = phrase!("engine-long-wait", status = status.to_string(), minutes = pause.div_ceil(60_000));
        }
        self.hang_up(call, Err(why), if cause.is_in_settings() { command!("settings") } else { command!("op-retry") });
    }
}
