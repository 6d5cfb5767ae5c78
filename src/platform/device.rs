//! The engine on this device: `public/device.js` in one worker that runs the model, and in another that stores files.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;
use web_sys::{File, Worker, WorkerOptions, WorkerType};

use super::{
    Post,
    workers::{Running, address},
};
use crate::{
    editor::{
        assist::{self, Stream},
        device::{Msg, Report, Request, explain},
    },
    service::Ticket,
};

thread_local! {
    /// It stays between calls, with the model in memory.
    static RUNNER: RefCell<Option<Running>> = const { RefCell::new(None) };
    static CALL: Cell<Option<Ticket>> = const { Cell::new(None) };
    static KEEPER: RefCell<Option<Running>> = const { RefCell::new(None) };
}

fn launch(hear: impl Fn(Report) + Clone + 'static) -> Option<Running> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&address("device.js"), &options);
    Running::attach(worker, move |report| hear(report.unwrap_or_else(|why| Report::Failed("failed".into(), why))))
}

pub(super) fn run(ticket: Ticket, body: &str, post: Post) {
    cancel();
    CALL.set(Some(ticket));
    let hear = move |report| {
        let Some(ticket) = CALL.get() else { return };
        let event = match report {
            Report::Event(data) => {
                CALL.set((data != "[DONE]").then_some(ticket));
                Stream::Event(data)
            }
            Report::Failed(code, why) => Stream::Failed(explain(&code, why)),
            _ => Stream::Loaded,
        };
        post(assist::Msg::Stream(ticket, event).into());
    };
    let runner = RUNNER.take().or_else(|| launch(hear));
    runner.iter().for_each(|runner| runner.post(&body.into()));
    RUNNER.set(runner);
}

/// A model cannot be interrupted while it reads a prompt, so its worker is ended.
pub(super) fn cancel() {
    if CALL.take().is_some() {
        RUNNER.take();
    }
}

fn keep(message: &JsValue, post: Post) {
    let keeper = launch(move |report| post(Msg::Heard(report).into()));
    keeper.iter().for_each(|keeper| keeper.post(message));
    KEEPER.set(keeper);
}

pub(super) fn manage(request: &Request, post: Post) {
    keep(&serde_json::to_string(request).unwrap_or_default().into(), post);
}

pub fn add(file: &File, post: Post) {
    post(Msg::Heard(Report::Progress(0, file.size() as u64)).into());
    keep(file, post);
}
