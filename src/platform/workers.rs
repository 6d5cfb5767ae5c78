//! The workers, from both sides. One answers [`Request`]s for as long as the page lives; an import gets its own,
//! so that it can be cancelled and its memory goes with it, and so does the meaning model.

use std::cell::RefCell;

use futures::FutureExt;
use gloo::{events::EventListener, utils::document};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, ErrorEvent, File, FileReaderSync, MessageEvent, Worker};

use super::{Post, describe, meaning};
use crate::{
    editor::{insight, transfer},
    formats::{self, Imported},
    i18n::Phrase,
    phrase,
    service::{Request, Service},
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
    static IMPORT: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// A worker's files have fixed names, so the app's hashed one keeps a cached older worker from answering.
pub(super) fn address(script: &str) -> String {
    let loader = document().query_selector("script[data-wasm]").ok().flatten();
    let build = loader.and_then(|loader| loader.get_attribute("data-wasm")).unwrap_or_default();
    format!("{script}?{}", js_sys::encode_uri_component(&build))
}

fn new_worker() -> Result<Worker, JsValue> {
    Worker::new(&address("start-worker.js"))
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

pub fn import(file: &File, post: Post) {
    let name = file.name();
    post(transfer::Msg::Reading(name.clone()).into());
    let running = launch(move |answer: Result<Result<Imported, Phrase>, String>| {
        cancel_import();
        let outcome = answer.unwrap_or_else(|why| Err(phrase!("import-failed", why = why)));
        post(transfer::Msg::Read(name.clone(), outcome).into());
    });
    running.iter().for_each(|running| running.post(file));
    IMPORT.set(running);
}

pub(super) fn cancel_import() {
    IMPORT.take();
}

fn answer(value: &impl Serialize) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    serde_json::to_string(value).into_iter().for_each(|json| _ = scope.post_message(&json.into()));
}

/// The worker's side: a file is imported, a list of texts is read for its meaning, and text is a request.
pub fn serve() {
    let service: &RefCell<Service> = Box::leak(Box::default());
    super::listen(js_sys::global().unchecked_ref(), "message", move |event: &MessageEvent| {
        let message = event.data();
        if let Some(file) = message.dyn_ref::<File>() {
            return answer(&read(file));
        }
        match serde_json::from_str(&message.as_string().unwrap_or_default()) {
            _ if message.is_array() => spawn_local(meaning::read(message.unchecked_into(), answer)),
            Ok(Request::Recall(recall)) => {
                spawn_local(recall.run(service, &meaning::Database).map(|response| answer(&response)))
            }
            Ok(request) => service.borrow_mut().handle(request).iter().for_each(answer),
            Err(_) => {}
        }
    });
}

fn read(file: &File) -> Result<Imported, Phrase> {
    formats::check_size(file.size() as u64)?;
    let unreadable = |error: JsValue| phrase!("import-failed", why = describe(&error));
    let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(file)).map_err(unreadable)?;
    formats::import(&file.name(), &js_sys::Uint8Array::new(&buffer).to_vec())
}
