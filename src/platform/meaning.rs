//! The meaning model's worker, from both sides, and where its pack and its vectors are kept.

use std::{cell::RefCell, rc::Rc};

use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{
    Post,
    database::{self, Database},
    http,
    workers::{self, Running},
};
use crate::{
    board::{Id, Text},
    editor::meaning::{Msg, Report},
    i18n::Phrase,
    phrase,
    service::{Store, store::VECTORS, vector_name},
    text::meaning::{MODEL_ID, Model, Reading, pack},
};

const PACKS: &[&str] = &["pack"];

/// A host that sends more than this is not sending the pack.
const MAX_BYTES: usize = 2_000_000 * pack::MEGABYTES;

thread_local! {
    static WORKER: RefCell<Option<Running>> = const { RefCell::new(None) };
    static MODEL: RefCell<Option<Rc<Model>>> = const { RefCell::new(None) };
}

pub(super) fn embed(texts: &[Text], post: Post) {
    let hear = move |report: Result<_, String>| {
        post(Msg(report.unwrap_or_else(|why| Report::Failed(phrase!("meaning-stopped", why = why)))).into())
    };
    let running = WORKER.take().or_else(|| workers::launch(hear));
    running
        .iter()
        .for_each(|running| running.post(&texts.iter().map(|text| JsValue::from(&**text)).collect::<Array>()));
    WORKER.set(running);
}

pub(super) fn stop() {
    WORKER.take();
}

/// A vector that cannot be stored is only worked out again.
pub(super) fn store(board: Id, readings: Vec<Reading>) {
    let values = readings.into_iter().map(|reading| (vector_name(reading.0), Some(reading.into()))).collect();
    spawn_local(async move { _ = Database.shelve(&[VECTORS, board.as_str(), MODEL_ID], values).await });
}

pub(super) fn forget() {
    spawn_local(async { _ = (database::clear_shelf(PACKS).await, database::clear_shelf(&[VECTORS]).await) });
}

/// The worker's side.
pub(super) async fn read(texts: Array, report: impl Fn(&Report)) {
    let model = match MODEL.take() {
        Some(model) => Ok(model),
        None => load(&report).await.map(Rc::new),
    };
    let texts: Vec<String> = texts.iter().filter_map(|text| text.as_string()).collect();
    MODEL.set(model.clone().ok());
    report(&model.map_or_else(Report::Failed, |model| Report::Read(model.read(&texts))));
}

/// From storage if it is whole there, else from the site.
async fn load(report: &impl Fn(&Report)) -> Result<Model, Phrase> {
    let stored = Database.shelved(&[PACKS[0], MODEL_ID]).await.unwrap_or_default();
    if let Some(model) = stored.into_iter().find_map(|file| Model::unpack(&file).ok()) {
        return Ok(model);
    }
    let mut megabytes = None;
    let progress = |file: &[u8]| {
        if megabytes.replace(file.len() / 1_000_000) != Some(file.len() / 1_000_000) {
            report(&Report::Downloading(file.len(), pack::stated_length(file).unwrap_or(1_000_000 * pack::MEGABYTES)));
        }
    };
    let file = http::download(pack::PATH, MAX_BYTES, progress).await;
    let model = Model::unpack(&file)?;
    // Where storage is full or blocked, it is fetched again at the next visit.
    _ = Database.shelve(PACKS, vec![(MODEL_ID.into(), Some(file))]).await;
    Ok(model)
}
