//! Requests to a model's server, and for the meaning model. The only file that knows reqwasm.

use std::{cell::RefCell, pin::pin};

use futures::{
    StreamExt,
    future::{Either, select},
};
use gloo::{
    timers::future::TimeoutFuture,
    utils::{document, window},
};
use reqwasm::http::{Request, Response};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AbortController, AbortSignal, ReadableStream, RequestCache, RequestInit, RequestMode, RequestRedirect,
    WorkerGlobalScope,
};

use crate::{
    assistant::{
        reply::MAX_REPLY_BYTES,
        wire::{Frames, HttpRequest, faults::Circumstances},
    },
    editor::assist::Stream,
    phrase,
};

/// A model on a slow processor can read a long prompt for minutes before its first word.
const STALL_MILLIS: u32 = 180_000;
const MAX_BUSY_MILLIS: u64 = 25;
const KNOCK_MILLIS: u32 = 4_000;
/// Each token comes wrapped in a few hundred bytes of JSON.
const MAX_STREAM_BYTES: usize = 64 * MAX_REPLY_BYTES;
/// Room for a reply at its limit in one event, or for the longest list of models.
const MAX_EVENT_BYTES: usize = 4 * MAX_REPLY_BYTES;

/// Each carries one request at a time.
#[derive(Clone, Copy)]
pub enum Lane {
    Call,
    Test,
}

thread_local! {
    static UNDER_WAY: RefCell<[Option<AbortController>; 2]> = const { RefCell::new([None, None]) };
}

pub fn cancel(lane: Lane) {
    UNDER_WAY.with_borrow_mut(|lanes| lanes[lane as usize].take()).into_iter().for_each(|call| call.abort());
}

pub fn stream(lane: Lane, request: HttpRequest, report: impl Fn(Stream) + 'static) {
    cancel(lane);
    let controller = AbortController::new().ok();
    let signal = controller.as_ref().map(AbortController::signal);
    UNDER_WAY.with_borrow_mut(|lanes| lanes[lane as usize] = controller);
    spawn_local(async move {
        let end = exchange(lane, request, signal.as_ref(), &report).await.err().unwrap_or(Stream::Closed);
        report(end);
    });
}

async fn within<T>(millis: u32, work: impl Future<Output = T>) -> Result<T, Stream> {
    match select(pin!(work), TimeoutFuture::new(millis)).await {
        Either::Left((done, _)) => Ok(done),
        Either::Right(_) => Err(Stream::Stalled),
    }
}

async fn exchange(
    lane: Lane,
    request: HttpRequest,
    signal: Option<&AbortSignal>,
    report: &impl Fn(Stream),
) -> Result<(), Stream> {
    let HttpRequest { url, headers, body } = request;
    // The editor asks the user about a call that is silent.
    let patience = if matches!(lane, Lane::Call) { i32::MAX as u32 } else { STALL_MILLIS };
    // The request's own constructor would throw on an address that cannot be parsed.
    web_sys::Url::new(&url).map_err(|_| Stream::Unreachable)?;
    let call = if body.is_empty() { Request::get(&url) } else { Request::post(&url).body(body) };
    // A redirection would take the key, or the cards, to an origin that the user did not choose.
    let call = call.redirect(RequestRedirect::Manual).abort_signal(signal);
    let call = headers.iter().fold(call, |call, (name, value)| call.header(name, value));
    let Ok(response) = within(patience, call.send()).await? else {
        return Err(Stream::Blocked(investigate(&url, signal).await));
    };
    let (mut frames, mut refusal) = (Frames::default(), Vec::new());
    let (mut read, mut since_event, mut last_break) = (0, 0, super::now());
    let mut chunks = pin!(chunks(response.body()));
    while let Some(bytes) = within(patience, chunks.next()).await? {
        (read, since_event) = (read + bytes.len(), since_event + bytes.len());
        if read > MAX_STREAM_BYTES || since_event > MAX_EVENT_BYTES {
            return Err(Stream::Failed(phrase!("limit-reply")));
        }
        if !response.ok() {
            refusal.extend(bytes);
            continue;
        }
        for event in frames.push(&bytes) {
            since_event = 0;
            report(Stream::Event(event));
            // Bytes that have arrived are read without a break, in which the page could draw or hear *Stop*.
            if super::now().abs_diff(last_break) > MAX_BUSY_MILLIS && !document().hidden() {
                TimeoutFuture::new(0).await;
                last_break = super::now();
            }
            if signal.is_some_and(AbortSignal::aborted) {
                return Ok(());
            }
        }
    }
    if !response.ok() {
        report(advice(&response));
        return Err(Stream::Status(response.status(), String::from_utf8_lossy(&refusal).into_owned()));
    }
    frames.finish().into_iter().for_each(|rest| report(Stream::Event(rest)));
    Ok(())
}

/// The body, until it ends or breaks.
fn chunks(body: Option<ReadableStream>) -> impl futures::Stream<Item = Vec<u8>> {
    let body = body.map(|body| wasm_streams::ReadableStream::from_raw(body.unchecked_into()).into_stream());
    futures::stream::iter(body)
        .flatten()
        .scan((), |(), chunk| std::future::ready(chunk.ok().map(|chunk| js_sys::Uint8Array::new(&chunk).to_vec())))
}

/// As much of a file of this site as can be had. The caller keeps it, so the browser need not.
///
/// For a worker, where reqwasm cannot run.
pub async fn download(path: &str, limit: usize, mut progress: impl FnMut(&[u8])) -> Vec<u8> {
    let (mut file, options) = (Vec::new(), RequestInit::new());
    options.set_cache(RequestCache::NoStore);
    let fetch = js_sys::global().unchecked_into::<WorkerGlobalScope>().fetch_with_str_and_init(path, &options);
    let Ok(Ok(response)) = within(STALL_MILLIS, JsFuture::from(fetch)).await else { return file };
    let response: web_sys::Response = response.unchecked_into();
    let mut chunks = pin!(chunks(response.body()));
    while response.ok()
        && file.len() <= limit
        && let Ok(Some(bytes)) = within(STALL_MILLIS, chunks.next()).await
    {
        file.extend(bytes);
        progress(&file);
    }
    file
}

fn advice(response: &Response) -> Stream {
    let header = |name| response.headers().get(name);
    let in_millis = |wait: String| {
        wait.parse().map_or_else(|_| js_sys::Date::parse(&wait) - js_sys::Date::now(), |seconds: f64| 1_000.0 * seconds)
    };
    let wait = header("retry-after-ms").and_then(|wait| wait.parse().ok()).or(header("retry-after").map(in_millis));
    let should_retry = header("x-should-retry").and_then(|word| word.parse().ok());
    Stream::Advice { wait_millis: wait.filter(|wait| wait.is_finite()).map(|wait| wait as u32), should_retry }
}

/// A browser fails a request in the same way whatever the cause. One whose reply stays unread needs no permission,
/// so it tells a server that bars this page from one that is not there. It carries no key.
async fn investigate(url: &str, signal: Option<&AbortSignal>) -> Circumstances {
    let (knock, navigator) = (Request::get(url).mode(RequestMode::NoCors).abort_signal(signal), window().navigator());
    Circumstances {
        page_origin: window().origin(),
        is_offline: !navigator.on_line(),
        is_safari: super::is_safari(),
        is_server_up: matches!(within(KNOCK_MILLIS, knock.send()).await, Ok(Ok(_))),
    }
}
