//! Streams a model's reply. The only file that knows reqwasm.

use std::{cell::RefCell, pin::pin};

use eventsource_stream::Eventsource;
use futures::{
    StreamExt, TryStreamExt,
    future::{Either, select},
};
use gloo::timers::future::TimeoutFuture;
use reqwasm::http::{Request, Response};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortController, AbortSignal};

use super::Post;
use crate::{
    assistant::{openai::HttpRequest, reply::MAX_REPLY_BYTES},
    editor::assist::{self, Stream},
    service::Ticket,
};

/// A model on a slow processor can read a long prompt for minutes before its first word.
const STALL_MILLIS: u32 = 180_000;
/// Each token comes wrapped in a few hundred bytes of JSON.
const MAX_STREAM_BYTES: usize = 64 * MAX_REPLY_BYTES;

thread_local! {
    static UNDER_WAY: RefCell<Option<AbortController>> = const { RefCell::new(None) };
}

pub fn cancel() {
    UNDER_WAY.take().into_iter().for_each(|call| call.abort());
}

pub fn stream(ticket: Ticket, request: HttpRequest, post: Post) {
    cancel();
    UNDER_WAY.set(AbortController::new().ok());
    let signal = UNDER_WAY.with_borrow(|call| call.as_ref().map(AbortController::signal));
    let report = move |event| post(assist::Msg::Stream(ticket, event).into());
    spawn_local(async move {
        let end = exchange(request, signal.as_ref(), report).await.err().unwrap_or(Stream::Closed);
        if !signal.is_some_and(|signal| signal.aborted()) {
            report(end);
        }
    });
}

async fn in_time<T>(work: impl Future<Output = T>) -> Result<T, Stream> {
    match select(pin!(work), TimeoutFuture::new(STALL_MILLIS)).await {
        Either::Left((done, _)) => Ok(done),
        Either::Right(_) => Err(Stream::Stalled),
    }
}

async fn exchange(request: HttpRequest, signal: Option<&AbortSignal>, report: impl Fn(Stream)) -> Result<(), Stream> {
    // The request's own constructor would throw on an address that cannot be parsed.
    web_sys::Url::new(&request.url).map_err(|_| Stream::Unreachable)?;
    let call = Request::post(&request.url).body(request.body).abort_signal(signal);
    let call = request.headers.iter().fold(call, |call, (name, value)| call.header(name, value));
    let response = in_time(call.send()).await?.map_err(|_| Stream::Unreachable)?;
    if !response.ok() {
        return Err(Stream::Status(response.status(), whole(&response).await?));
    }
    if !response.headers().get("content-type").is_some_and(|kind| kind.contains("event-stream")) {
        report(Stream::Event(whole(&response).await?));
        return Ok(());
    }
    let mut events = pin!(chunks(&response, MAX_STREAM_BYTES).eventsource());
    while let Some(Ok(event)) = in_time(events.next()).await? {
        report(Stream::Event(event.data));
    }
    Ok(())
}

/// The body, until it ends, breaks or has gone past `limit` bytes.
fn chunks(response: &Response, limit: usize) -> impl futures::Stream<Item = Result<Vec<u8>, ()>> + use<> {
    let body = response.body().map(|body| wasm_streams::ReadableStream::from_raw(body.unchecked_into()).into_stream());
    let bytes = futures::stream::iter(body).flatten().map_ok(|chunk| js_sys::Uint8Array::new(&chunk).to_vec());
    bytes.map_err(|_| ()).scan(0, move |read, chunk| {
        let is_within = *read <= limit;
        *read += chunk.as_ref().map_or(0, Vec::len);
        std::future::ready(is_within.then_some(chunk))
    })
}

async fn whole(response: &Response) -> Result<String, Stream> {
    let bytes = in_time(chunks(response, MAX_REPLY_BYTES).try_concat()).await?.map_err(|()| Stream::Closed)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
