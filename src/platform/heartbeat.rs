//! Notices a worker that ends without a word. Each holds a lock under its name for as long as it lives.

use gloo::timers::future::TimeoutFuture;
use js_sys::{JSON, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, Worker};

const PAUSE_MILLIS: u32 = 1_500;
/// So many looks may go by before it has taken its lock.
const LOOKS_TO_START: usize = 8;

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn query() -> Result<Promise, JsValue>;
}

async fn is_held(name: &str) -> Result<bool, JsValue> {
    Ok(JSON::stringify(&JsFuture::from(query()?).await?)?.includes(name, 0))
}

/// Its end becomes an `error` event. By the time that the page ends a worker itself, nothing listens for that.
pub(super) async fn watch(worker: Worker, name: String) {
    let mut patience = LOOKS_TO_START;
    loop {
        TimeoutFuture::new(PAUSE_MILLIS).await;
        match is_held(&name).await {
            Ok(true) => patience = 0,
            Ok(false) if patience > 0 => patience -= 1,
            Ok(false) => break,
            Err(_) => return,
        }
    }
    _ = Event::new("error").and_then(|event| worker.dispatch_event(&event));
}
