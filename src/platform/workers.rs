//! The workers, from both sides. One answers [`Request`]s for as long as the page lives; an import gets its own,
//! and so do the on-device models.

use std::cell::RefCell;

use futures::FutureExt;
use gloo::events::EventListener;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, ErrorEvent, File, MessageEvent, Worker, WorkerOptions};

use super::{Post, database::Database, describe, heartbeat, importing, meaning};
use crate::{
    editor::insight,
    service::{Request, Response, Service},
};

pub(super) struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Running {
    /// The worker answers in JSON text.
    pub(super) fn attach<T: DeserializeOwned>(
        worker: Result<Worker, JsValue>,
        on_answer: impl Fn(Result<T, String>) + Clone + 'static,
    ) -> Option<Self> {
        let worker = worker.map_err(|error| on_answer(Err(describe(&error)))).ok()?;
        let on_failure = on_answer.clone();
        let answers = EventListener::new(&worker, "message", move |event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            make_room(json.len() as u64);
            on_answer(serde_json::from_str(&json).map_err(|error| error.to_string()));
        });
        let failures = EventListener::new(&worker, "error", move |event| {
            on_failure(Err(event.dyn_ref::<ErrorEvent>().map_or("Worker".into(), ErrorEvent::message)));
        });
        Some(Self { worker, _listeners: [answers, failures] })
    }

    pub(super) fn post(&self, message: &JsValue) {
        _ = self.worker.post_message(message);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

thread_local! {
    static SERVICE: RefCell<Option<Running>> = const { RefCell::new(None) };
    /// Started ahead of need. It is dropped if it fails meanwhile.
    static SPARE: RefCell<Option<(Worker, EventListener)>> = const { RefCell::new(None) };
}

/// For what is about to be read from so many bytes. The browser is slow to grow the memory, and the allocator would ask
/// for 64 kB at a time. What is never touched takes no real memory.
pub(super) fn make_room(bytes: u64) {
    if bytes > 100_000 {
        let mut room = Vec::<u8>::new();
        _ = room.try_reserve((16 * bytes).min(128 << 20) as usize);
        std::hint::black_box(room);
    }
}

/// Some scripts have fixed names, so the build's name keeps a cached worker of another from answering.
pub(super) fn address(script: &str) -> String {
    format!("{script}?{}", super::offline::build())
}

fn new_worker() -> Result<Worker, JsValue> {
    let (name, options) = (format!("kairos-{:x}", super::seed()), WorkerOptions::new());
    options.set_name(&name);
    let worker = Worker::new_with_options(&address("start-worker.js"), &options)?;
    spawn_local(heartbeat::watch(worker.clone(), name));
    Ok(worker)
}

/// Starting a worker takes longer than most of what it is asked.
pub fn warm_up() {
    let watched = |worker: Worker| (worker.clone(), EventListener::new(&worker, "error", |_| _ = SPARE.take()));
    SPARE.set(new_worker().ok().map(watched));
}

pub(super) fn launch<T: DeserializeOwned>(on_answer: impl Fn(Result<T, String>) + Clone + 'static) -> Option<Running> {
    Running::attach(SPARE.take().map_or_else(new_worker, |(spare, _)| Ok(spare)), on_answer)
}

pub(super) fn ask(request: &Request, post: Post) {
    let on_answer = move |answer: Result<_, String>| match answer {
        Ok(response) => post(insight::Msg::Answer(response).into()),
        Err(why) => {
            SERVICE.take();
            post(insight::Msg::WorkerFailed(why).into());
        }
    };
    let Some(running) = SERVICE.take().or_else(|| launch(on_answer)) else { return };
    running.post(&serde_json::to_string(request).unwrap_or_default().into());
    SERVICE.set(Some(running));
}

/// Opens one file as a new board.
pub fn import(file: &File, post: Post) {
    importing::start(&js_sys::Array::of1(file), false, post);
}

fn answer(value: &impl Serialize) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    serde_json::to_string(value).into_iter().for_each(|json| _ = scope.post_message(&json.into()));
}

/// As [`serve_with`], for a worker that is built in one piece.
pub fn serve() {
    serve_with(|| Box::pin(async { Some(&importing::IMPORTER) }));
}

/// The worker's side: a map of files is imported, a list is work for the models, and text is a request.
pub fn serve_with(fetch_importer: importing::FetchImporter) {
    crate::text::complete();
    let service: &RefCell<Service> = Box::leak(Box::default());
    super::listen(js_sys::global().unchecked_ref(), "message", move |event: &MessageEvent| {
        let message = event.data();
        if message.is_instance_of::<js_sys::Map>() {
            return spawn_local(importing::work(message.unchecked_into(), fetch_importer, answer));
        }
        match serde_json::from_str(&message.as_string().unwrap_or_default()) {
            _ if message.is_array() => spawn_local(meaning::work(message.unchecked_into(), answer)),
            Ok(Request::Recall(recall)) => {
                spawn_local(recall.run(service, &Database).map(|response| answer(&response)))
            }
            Ok(Request::Chore(chore)) => {
                spawn_local(chore.run(service, &Database).map(|done| answer(&Response::Done(done))))
            }
            Ok(request) => service.borrow_mut().handle(request).iter().for_each(answer),
            // The page cannot read this as an answer, so it reports a failure and does not wait for ever.
            Err(why) => answer(&why.to_string()),
        }
    });
}
