//! One call to an engine, from the request to what is made of its reply.

use std::{fmt::Debug, sync::Arc};

use serde_json::Value;

use super::{Errand, REVIEW_TASK, Reviewing, transport::Transport, unusable};
use crate::{
    analysis::activity::{self, Turn},
    assistant::{
        Ask, Passage, Prepared, Prompt, Task, Work, citations,
        log::{Logged, Outcome},
        reply::{Draft, MAX_REPLY_BYTES, Reader},
        review,
        wire::{
            Server, Tokens,
            providers::{Provider, Route},
        },
    },
    board::{Id, Origin, Synthesis, sorting::SharedSort},
    editor::{
        Effect,
        kernel::{
            Context, Scene,
            chrome::Dialog,
            commands::{Command, command},
            journal::Noted,
            notices::Notice,
        },
    },
    i18n::Phrase,
    phrase,
    service::{Request, Ticket},
    text::markdown,
};

/// Enough of a reply to tell whether it echoes.
const MAX_ECHOED_CHARS: usize = 3_000;
/// A listener works on the whole reply so far. Past this length it is told only when the reply has grown by a share,
/// so that its work grows with the length and not with its square.
const ALWAYS_TOLD_BYTES: usize = 2_048;
const TOLD_SHARE: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Preparing,
    /// The user is to look at the prompt, and send it.
    Previewing,
    /// The user is to bring the reply from a chat site.
    Relaying,
    Loading,
    Waiting,
    /// For so many seconds, before trying again.
    Pausing(u32),
    Thinking,
    Receiving,
}

/// What a feature does with a reply.
pub(crate) trait Listener: Debug {
    /// More of it is in. Returns whether the rest is still wanted.
    fn hear(&mut self, _cx: &mut Context, _call: &Call, _drafts: Vec<Draft>) -> bool {
        true
    }

    /// It is over: whole, broken or cancelled.
    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest;

    /// The prompt never left. Returns whether what it asked has been taken back, so that there is nothing to try again.
    fn take_back(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// *Try again* has been pressed. Returns whether it sees to that itself, from what is on screen by now.
    fn retries_itself(&self, _cx: &mut Context) -> bool {
        false
    }

    /// What its feature needs to take the reply after a reload, beside the call itself.
    fn memory(&self) -> Value {
        Value::Null
    }

    /// One like it that has heard nothing, for *Try again*.
    fn afresh(&self) -> Box<dyn Listener>;
}

#[derive(Debug, Default)]
pub(crate) struct Harvest {
    /// What was made of the reply and stays, for the log.
    pub parsed: Vec<Value>,
    pub dropped: Vec<Phrase>,
    /// Why a reply that arrived whole was still no use.
    pub problem: Option<Phrase>,
    pub remark: Option<Phrase>,
    /// What the analysis should remember if the call succeeded.
    pub turn: Option<Turn>,
}

#[derive(Debug, Default)]
pub struct Call {
    pub(super) ticket: Ticket,
    pub ask: Ask,
    /// `None` while the worker builds the prompt.
    pub prepared: Option<Box<Prepared>>,
    pub phase: Phase,
    /// The answers so far, when there are several prompts.
    pub(in crate::editor) answers: Vec<Passage>,
    pub(in crate::editor) reader: Reader,
    /// How much of the reply the listener has been told of.
    pub(super) told: usize,
    /// The prompt under way, and all that is known of its fate.
    pub log: Logged,
    pub(super) server: Server,
    pub(super) transport: Transport,
    /// What has been pasted from a chat site, and not used yet.
    pub pasted: String,
    pub(super) listener: Option<Box<dyn Listener>>,
    /// The dialog that it was started from, to go back to once the prompt has been seen.
    pub(super) interrupted: Option<Dialog>,
    /// A review has an `ask` only for its selection and its settings.
    pub(in crate::editor) review: Option<Reviewing>,
    pub(super) errand: Option<Errand>,
}

impl Call {
    pub fn words_so_far(&self) -> usize {
        self.reader.raw().len() / 6
    }

    /// Which prompt this is, from 1, and of how many.
    pub fn step(&self) -> (usize, usize) {
        let (step, later) = (self.answers.len() + 1, self.prepared.as_ref().map_or(0, |it| it.later.len()));
        self.errand.as_ref().map_or((step, step + later), |errand| errand.step)
    }

    /// Whether its `ask` says what it is for.
    pub(in crate::editor) fn is_as_asked(&self) -> bool {
        self.review.is_none() && self.errand.is_none()
    }

    /// Its label is the message `task-<name>`.
    pub(super) fn name(&self) -> &str {
        let own = if self.review.is_some() { REVIEW_TASK } else { self.ask.name() };
        self.errand.as_ref().map_or(own, |errand| &errand.name)
    }

    pub(in crate::editor) fn origin(&self) -> Origin {
        if self.ask.built_in { Origin::Builtin } else { Origin::Model }
    }

    pub(in crate::editor) fn cards(&self) -> &[Id] {
        self.prepared.as_ref().map_or(&[], |prepared| &prepared.cards)
    }

    /// The turn that this call is, with the words of its reply that the echo signal is to judge.
    pub(in crate::editor) fn turn(&self, reply: &str) -> Option<Turn> {
        Some(Turn { reply: markdown::head(reply, MAX_ECHOED_CHARS).to_owned(), ..self.prepared.as_ref()?.turn.clone() })
    }

    /// Whether a list of items stops halfway. A review, an errand and a brief say that in their own way.
    fn is_cut_short(&self) -> bool {
        let lists_items = self.log.prompt.schema.is_some() && self.is_as_asked();
        lists_items && !matches!(self.ask.task, Task::Brief(_)) && self.reader.is_cut_short()
    }

    fn tell<T: Default>(&mut self, tell: impl FnOnce(&mut dyn Listener, &Self) -> T) -> T {
        let Some(mut listener) = self.listener.take() else { return T::default() };
        let answer = tell(&mut *listener, self);
        self.listener = Some(listener);
        answer
    }
}

impl Context<'_> {
    pub(crate) fn start_call(&mut self, ask: Ask, listener: Box<dyn Listener>) {
        self.clear_notices();
        self.note(|| Noted::Asked(ask.clone().into()));
        if let Some(call) = self.ready_call(ask, None, None, listener) {
            self.ask_worker(Request::Prepare(call.ticket, call.ask.clone()));
            self.calls.call = Some(call);
        }
    }

    /// A review's prompt needs nothing that the worker has.
    pub(crate) fn start_reviewing(&mut self, ask: Ask, reviewing: Reviewing, listener: Box<dyn Listener>) {
        let Some(mut call) = self.ready_call(ask, Some(reviewing.clone()), None, listener) else { return };
        let prepared = review::prepare(self.board(), &call.ask, reviewing.reach).map(|(prepared, request)| {
            call.review = Some(Reviewing { request, ..reviewing });
            Box::new(prepared)
        });
        let ticket = call.ticket;
        self.calls.call = Some(call);
        self.prepared(ticket, prepared);
    }

    /// Its listener must retry itself. `cards` are those that `c1`, `c2` and so on stand for.
    pub(crate) fn start_errand(&mut self, errand: Errand, prompt: Prompt, cards: Vec<Id>, listener: Box<dyn Listener>) {
        let Some(mut call) = self.ready_call(Ask::default(), None, Some(errand), listener) else { return };
        call.prepared = Some(Prepared::sending(prompt.clone(), cards).into());
        self.present(call, prompt);
    }

    /// `None`, and a notice, if the engine has not been set up.
    fn ready_call(
        &mut self,
        ask: Ask,
        review: Option<Reviewing>,
        errand: Option<Errand>,
        listener: Box<dyn Listener>,
    ) -> Option<Call> {
        self.settings.bind_key();
        let mut call = self.new_call(self.scene().with_settings(ask), review, errand);
        self.attach(&mut call, listener);
        let lacks_model = call.server.provider.needs_model() && call.server.model.trim().is_empty();
        if let Some(why) = unusable(&call.server).or(lacks_model.then(|| phrase!("engine-no-model"))) {
            self.notify(Notice { action: Some(command!("settings").name), ..Notice::error(why) });
            return None;
        }
        Some(call)
    }

    /// The call is also what *Try again* will repeat.
    fn attach(&mut self, call: &mut Call, listener: Box<dyn Listener>) {
        self.calls.last = Some((call.ask.clone(), call.review.clone(), listener.afresh()));
        call.listener = Some(listener);
    }

    /// Takes the reply of a call that has outlived a reload.
    pub(crate) fn adopt_call(&mut self, listener: impl FnOnce(&Call) -> Box<dyn Listener>) {
        if let Some(mut call) = self.calls.call.take() {
            let listener = listener(&call);
            self.attach(&mut call, listener);
            self.calls.call = Some(call);
        }
    }

    pub(crate) fn retry_call(&mut self) {
        let Some((ask, review, listener)) = &self.calls.last else { return };
        let (ask, review, listener) = (ask.clone(), review.clone(), listener.afresh());
        if listener.retries_itself(self) {
            return;
        }
        match review {
            Some(reviewing) => {
                self.clear_notices();
                self.start_reviewing(ask, reviewing, listener);
            }
            None => self.start_call(ask, listener),
        }
    }

    pub(super) fn new_call(&mut self, mut ask: Ask, review: Option<Reviewing>, errand: Option<Errand>) -> Call {
        let mut server = self.settings.server();
        // The built-in engine can neither review nor run errands, so a chat site stands in for it.
        let needs_model = review.is_some() || errand.is_some();
        if needs_model && ask.built_in || review.as_ref().is_some_and(|review| review.by_chat_site) {
            server = Server { provider: Provider::Relay, ..Server::default() };
            ask.built_in = false;
            ask.budget = Some(Provider::Relay.preset().budget);
        }
        Call { ticket: self.new_ticket(), ask, server, review, errand, ..Call::default() }
    }

    /// What has arrived stays.
    pub(crate) fn cancel_call(&mut self) {
        if let Some(call) = self.calls.call.take() {
            self.abandon(call);
        }
    }

    pub(super) fn abandon(&mut self, mut call: Call) {
        self.withdraw("engine-silent");
        self.emit(Effect::CancelStream);
        if self.chrome.dialog == Some(Dialog::Prompt) {
            self.chrome.dialog = call.interrupted;
        }
        let never_left = call.log.attempts == 0 || call.phase == Phase::Relaying;
        if never_left && call.tell(|listener, _| listener.take_back(self)) {
            self.calls.last = None;
        }
        if call.log.attempts > 0 {
            self.tell_the_rest(&mut call);
            call.log.parsed = call.tell(|listener, call| listener.close(self, call, false)).parsed;
            self.complete_log(&mut call, Outcome::Cancelled);
        }
    }

    pub(crate) fn prepared(&mut self, ticket: Ticket, prepared: Result<Box<Prepared>, Phrase>) {
        let Some(mut call) = self.calls.call.take_if(|call| call.ticket == ticket) else { return };
        match prepared.map(|prepared| call.prepared.insert(prepared).work.clone()) {
            Err(why) => self.inform(why),
            Ok(Work::Send(prompt)) => self.present(call, prompt),
            Ok(Work::Answered(reply)) => self.take_whole_reply(call, &reply),
        }
    }

    pub(super) fn present(&mut self, mut call: Call, prompt: Prompt) {
        call.reader = Reader::default();
        call.told = 0;
        call.transport = Transport::default();
        call.log = self.new_log(&call, prompt);
        call.phase = match call.server.provider.route() {
            Route::Relay => Phase::Relaying,
            _ if self.settings.previews => Phase::Previewing,
            _ => return self.transmit(call),
        };
        if call.phase == Phase::Relaying {
            call.log.attempts = 1;
            call.log.resumable = call.as_resumable();
            self.write_log(&call.log);
        }
        call.interrupted =
            self.chrome.dialog.replace(Dialog::Prompt).filter(|dialog| dialog.is_echo() || *dialog == Dialog::Brief);
        self.calls.call = Some(call);
    }

    pub(super) fn take_whole_reply(&mut self, mut call: Call, reply: &str) {
        if call.ask.built_in {
            call.log = self.new_log(&call, Prompt::default());
        }
        let outcome = self.take_reply(&mut call, reply);
        self.finish(call, outcome.map(drop), command!("op-retry"));
    }

    /// Returns whether the rest is still wanted.
    pub(super) fn take_reply(&mut self, call: &mut Call, text: &str) -> Result<bool, Phrase> {
        if call.reader.raw().len() + call.log.reasoning.len() + text.len() > MAX_REPLY_BYTES {
            return Err(phrase!("limit-reply"));
        }
        let drafts = call.reader.push(text);
        let length = call.reader.raw().len();
        let untold = call.reader.raw().len() - call.told;
        let is_due = length < ALWAYS_TOLD_BYTES || untold * TOLD_SHARE > length;
        if text.is_empty() || drafts.is_empty() && !is_due {
            return Ok(true);
        }
        call.told = length;
        let is_wanted = call.tell(|listener, call| listener.hear(self, call, drafts));
        self.save_soon();
        Ok(is_wanted)
    }

    fn tell_the_rest(&mut self, call: &mut Call) {
        if call.told < call.reader.raw().len() {
            call.tell(|listener, call| listener.hear(self, call, Vec::new()));
        }
    }

    /// `cure` is the command to offer if it failed.
    pub(super) fn finish(&mut self, mut call: Call, outcome: Result<(), Phrase>, cure: &'static Command) {
        let answer = call.reader.answer().trim().to_owned();
        let outcome = outcome.and_then(|()| if answer.is_empty() { Err(phrase!("engine-empty")) } else { Ok(()) });
        if outcome.is_ok() {
            let drafts = call.reader.finish();
            call.tell(|listener, call| listener.hear(self, call, drafts));
            if let Some(later) = call.prepared.as_mut().map(|it| &mut it.later).filter(|later| !later.is_empty()) {
                let next = later.remove(0);
                let is_merge = later.is_empty() && call.ask.task == Task::Operate;
                self.complete_log(&mut call, Outcome::Done);
                call.answers.push(Passage { title: String::new(), text: answer });
                let next = if is_merge { next.about(&call.answers, self.settings.token_budget()) } else { next };
                call.pasted.clear();
                return self.present(call, next);
            }
        } else {
            self.tell_the_rest(&mut call);
        }
        let Harvest { parsed, dropped, problem, remark, turn } =
            call.tell(|listener, call| listener.close(self, call, outcome.is_ok()));
        let problem = outcome.err().or(call.is_cut_short().then(|| phrase!("reply-cut-short"))).or(problem);
        call.log.problem = problem.iter().map(|why| self.say(why)).collect();
        call.log.parsed = parsed;
        self.complete_log(&mut call, if problem.is_some() { Outcome::Failed } else { Outcome::Done });
        self.calls.last_tokens = if call.answers.is_empty() { call.log.tokens } else { Tokens::default() };
        if let Some(why) = problem {
            let is_partial = !call.log.parsed.is_empty();
            let said = [call.reader.raw(), &call.log.reasoning, &call.transport.stray]
                .into_iter()
                .find(|said| !said.is_empty());
            let quoted =
                call.server.without_key(markdown::head(said.filter(|_| !is_partial).unwrap_or_default(), 20_000));
            let text = if is_partial { phrase!("engine-partial", why = why) } else { why };
            let notice = Notice { details: dropped, ..Notice::error(text) };
            if call.phase == Phase::Relaying && !is_partial {
                self.wait_for_another_reply(call);
                return self.notify(notice);
            }
            return self.notify(Notice { quoted, action: Some(cure.name), ..notice });
        }
        if let Some(text) = remark.or((!dropped.is_empty()).then(|| phrase!("assist-dropped", count = dropped.len()))) {
            self.notify(Notice { details: dropped, ..Notice::new(text) });
        }
        if call.log.left_out > 0 {
            self.inform(phrase!("assist-left-out", count = call.log.left_out));
        }
        if let Some(turn) = turn {
            self.log(activity::Event::Turn(turn));
        }
    }
}

impl<'a> Scene<'a> {
    fn with_settings(self, ask: Ask) -> Ask {
        let settings = self.settings();
        let board = self.board();
        let mut reinjected: Vec<_> = board.syntheses().filter(|synthesis| synthesis.reinjected).collect();
        reinjected.sort_shared_by_key(|synthesis| synthesis.order);
        let passage = |it: &Arc<Synthesis>| Passage {
            title: it.title.to_string(),
            text: citations::without(&it.text, it.cards.len()),
        };
        Ask {
            built_in: settings.provider.route() == Route::Builtin,
            allow_friction: !self.calls().refuses_friction && !self.is_mirroring(),
            budget: Some(settings.token_budget()),
            reinjected: reinjected.into_iter().map(passage).collect(),
            brief: board.header().brief.clone(),
            templates: settings.templates.clone(),
            lang: self.lang(),
            ..ask
        }
    }
}
