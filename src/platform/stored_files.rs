//! Pictures and PDFs, by the hashes of their content. One that has just arrived is in memory, and is stored along with
//! the first record that names it. A private board writes no record, and so no file.

use std::cell::RefCell;

use js_sys::{Array, Map};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag};

use super::{
    database,
    scripts::{self, SOURCES},
};
use crate::{
    board::{self, sourced::is_file_name},
    formats::files::MARK,
};

thread_local! {
    /// Each as it is stored: its type and its bytes. Safari's private windows refuse to store a `Blob`.
    static IN_MEMORY: RefCell<board::Map<String, JsValue>> = RefCell::default();
}

pub(super) fn in_memory(name: &str) -> Option<JsValue> {
    IN_MEMORY.with_borrow(|files| files.get(name).cloned())
}

/// `files` maps names to blobs. Returns the names.
pub(super) async fn hold(files: &JsValue) -> Result<Vec<String>, JsValue> {
    let mut names = Vec::new();
    for entry in Array::from(files).iter().map(|entry| Array::from(&entry)) {
        let (name, file) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1).dyn_into::<Blob>()?);
        let stored = Array::of2(&file.type_().into(), &JsFuture::from(file.array_buffer()).await?);
        IN_MEMORY.with_borrow_mut(|held| held.insert(name.clone(), stored.into()));
        names.push(name);
    }
    Ok(names)
}

pub(super) fn let_go(names: &[String]) {
    IN_MEMORY.with_borrow_mut(|held| held.retain(|name, _| !names.contains(name)));
}

pub async fn get(name: &str) -> Option<Blob> {
    let stored = match in_memory(name) {
        Some(file) => file,
        None => database::file(name).await?,
    };
    let (stored, options) = (stored.dyn_into::<Array>().ok()?, BlobPropertyBag::new());
    options.set_type(&stored.get(0).as_string()?);
    Blob::new_with_buffer_source_sequence_and_options(&Array::of1(&stored.get(1)), &options).ok()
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
    hold(&scripts::property(&received, "files")).await?;
    Ok(scripts::property(&received, "damaged").as_f64().unwrap_or_default() as usize)
}
