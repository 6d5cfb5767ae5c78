//! Each board's address: `#/board/<id>`. The hash keeps the site working from any path of any static host.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use super::Post;
use crate::{board::Id, editor::library};

const PREFIX: &str = "#/board/";

pub fn of(board: &Id) -> String {
    format!("{PREFIX}{board}")
}

pub(super) fn board() -> Option<Id> {
    let hash = window().location().hash().ok()?;
    hash.strip_prefix(PREFIX).filter(|id| !id.is_empty()).map(Id::from)
}

pub(super) fn show(id: &Id) {
    let address = of(id);
    // Replacing an address that names no board keeps Back from landing on it.
    _ = match board() {
        Some(shown) if shown == *id => Ok(()),
        Some(_) => history().push_state_with_url(&JsValue::NULL, "", Some(&address)),
        None => history().replace_state_with_url(&JsValue::NULL, "", Some(&address)),
    };
}

/// So that the browser's history holds nothing of a private board, and Back leads to the board before.
pub(super) fn hide() {
    if board().is_some() {
        _ = history().push_state_with_url(&JsValue::NULL, "", Some("#/"));
    }
}

pub(super) fn follow(post: Post) {
    super::listen(&window(), "hashchange", move |_: &web_sys::Event| {
        board().into_iter().for_each(|id| post(library::Msg::Open(id).into()));
    });
}
