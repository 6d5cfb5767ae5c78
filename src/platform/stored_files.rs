//! Pictures and PDFs, by the hashes of their content. One that has just arrived is in memory, and is stored along with
//! the first record that names it. A private board writes no record, and so no file.

use std::cell::RefCell;

use js_sys::{Array, Map};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::{
    database,
    scripts::{self, SOURCES},
};
use crate::{
    board::{self, sourced::is_file_name},
    formats::files::MARK,
};

thread_local! {
    static IN_MEMORY: RefCell<board::Map<String, Blob>> = RefCell::default();
}

pub(super) fn in_memory(name: &str) -> Option<Blob> {
    IN_MEMORY.with_borrow(|files| files.get(name).cloned())
}

/// `files` maps names to blobs. Returns the names.
pub(super) fn hold(files: &JsValue) -> Vec<String> {
    let mut names = Vec::new();
    files.unchecked_ref::<Map>().for_each(&mut |file, name| {
        names.extend(name.as_string());
        IN_MEMORY.with_borrow_mut(|held| held.extend(name.as_string().zip(file.dyn_into().ok())));
    });
    names
}

pub(super) fn let_go(names: &[String]) {
    IN_MEMORY.with_borrow_mut(|held| held.retain(|name, _| !names.contains(name)));
}

pub async fn get(name: &str) -> Option<Blob> {
    match in_memory(name) {
        Some(file) => Some(file),
        None => database::file(name).await,
    }
}

pub(super) async fn by_name(names: impl Iterator<Item = &str>) -> Map {
    let files = Map::new();
    for name in names {
        if let Some(file) = get(name).await {
            files.set(&name.into(), &file);
        }
    }
    files
}

/// The text with the files in place of their marks.
pub(super) async fn fill_in(text: &str, mime: &str) -> Result<Blob, JsValue> {
    let names = text.split(MARK).skip(1).filter_map(|rest| rest.get(..64)).filter(|name| is_file_name(name));
    scripts::call(SOURCES, "fillIn", &[&text.into(), &*by_name(names).await, &mime.into()]).await?.dyn_into()
}

/// Takes in the entries of a backup or a Kairos file. Returns how many files were damaged.
pub(super) async fn receive(entries: &Array) -> Result<usize, JsValue> {
    let received = scripts::call(SOURCES, "receive", &[entries]).await?;
    hold(&scripts::property(&received, "files"));
    Ok(scripts::property(&received, "damaged").as_f64().unwrap_or_default() as usize)
}
