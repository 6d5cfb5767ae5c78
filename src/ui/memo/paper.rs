//! The memo as a Word file, whose code is a download of its own, and as a printed page.

use std::cell::Cell;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::for_readers;
use crate::{
    board::Synthesis,
    editor::notices,
    formats::{synthesis, word},
    i18n::Lang,
    phrase,
    platform::files,
    ui::{
        dom, markdown,
        store::{self, send},
    },
};

/// The build moves whatever is reached only through this.
pub struct WordWriter(fn(&Synthesis, Lang) -> Option<Vec<u8>>);
pub static WORD_WRITER: WordWriter = WordWriter(word::write);

pub type FetchWordWriter = fn() -> LocalBoxFuture<'static, Option<&'static WordWriter>>;

thread_local! {
    /// It is taken while a file is being made, so that a second click makes no second file.
    static FETCH: Cell<Option<FetchWordWriter>> = const { Cell::new(None) };
}

pub fn provide_word_writer(fetch: FetchWordWriter) {
    FETCH.set(Some(fetch));
}

pub(super) fn save_for_word() {
    let Some(fetch) = FETCH.take() else { return };
    let memo = for_readers();
    let (name, lang) = store::read(|editor| (editor.scene().file_name(&memo.title, "docx"), editor.lang()));
    wasm_bindgen_futures::spawn_local(async move {
        let file = fetch().await.and_then(|writer| writer.0(&memo, lang));
        FETCH.set(Some(fetch));
        if file.and_then(|bytes| files::download_bytes(&name, &bytes).ok()).is_none() {
            send(notices::Msg::Alert(phrase!("memo-no-word")));
        }
    });
}

/// While its element is there, the style sheet prints nothing else.
pub(super) fn print() {
    let (memo, Some(body)) = (for_readers(), document().body()) else { return };
    let (text, notes) = synthesis::with_numbers(&memo);
    let references = if notes.is_empty() { notes } else { format!("## {}\n\n{notes}", store::t("memo-references")()) };
    dom::find(".printed").iter().for_each(|earlier| earlier.remove());
    let sheet = dom::child(&body, "div", "printed");
    for (part, class) in [(text, "prose"), (references, "prose references")] {
        markdown::render(&dom::child(&sheet, "div", class), &part, dom::text);
    }
    gloo::events::EventListener::once(&window(), "afterprint", move |_| sheet.remove()).forget();
    _ = window().print();
}
