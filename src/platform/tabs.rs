//! Tells other tabs what was stored. A message is the board's id, then its records as stored; or an empty
//! id, then the boards that were erased.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::Post;
use crate::{
    board::Id,
    editor::{catalogue, storage},
};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("kairos-records").ok();
}

pub fn announce(board: &Id, encoded: &[JsValue]) {
    let message: Array = std::iter::once(&JsValue::from(board.as_str())).chain(encoded).collect();
    // A tab that misses this still cannot overwrite it: its own write checks the revision.
    CHANNEL.with(|channel| channel.iter().for_each(|channel| _ = channel.post_message(&message)));
}

pub fn announce_erased(boards: &[Id]) {
    announce(&Id::default(), &boards.iter().map(|board| board.as_str().into()).collect::<Vec<_>>());
}

pub fn listen(post: Post) {
    let hear = move |event: &MessageEvent| {
        let parts = event.data().dyn_into::<Array>().unwrap_or_default();
        let mut parts = parts.iter().filter_map(|part| part.as_string());
        match parts.next() {
            Some(board) if board.is_empty() => post(catalogue::Msg::Erased(Ok(parts.map(Id::from).collect())).into()),
            Some(board) => post(storage::Msg::Heard(board.into(), parts.collect()).into()),
            None => {}
        }
    };
    CHANNEL.with(|channel| channel.iter().for_each(|channel| super::listen(channel, "message", hear)));
}
