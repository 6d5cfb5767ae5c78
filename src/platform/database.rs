//! IndexedDB: one store of JSON text, keyed `[board, kind, id]`. The only file that knows rexie.

use std::{cell::RefCell, error::Error};

use futures::future::try_join_all;
use js_sys::{Array, Uint8Array};
use rexie::{KeyRange, ObjectStore, Rexie, Store, Transaction, TransactionMode};
use wasm_bindgen::{JsCast, JsValue};

use crate::{
    board::{Id, Key, Set},
    editor::storage::{Batch, Outcome},
    formats::{
        files,
        record::{Stored, Summary},
    },
    service::{
        self,
        store::{COPIES, FILE_USES, FILES, SHELVES},
    },
};

const DATABASE: &str = "kairos";
const STORE: &str = "records";
/// Summaries lie together under a board name that no board has, so that listing them reads nothing else.
const SUMMARIES: [&str; 2] = ["", service::store::SUMMARIES];

/// So many requests are made at a time. The page draws while they are answered.
pub const RECORDS_A_TURN: usize = 1_000;
/// A record may be a long conversation, so a backup holds fewer.
const RECORDS_A_PAGE: u32 = 250;

type Fallible<T> = Result<T, Box<dyn Error>>;

thread_local! {
    static CONNECTION: RefCell<Option<Rexie>> = const { RefCell::new(None) };
}

async fn begin(mode: TransactionMode) -> Fallible<Transaction> {
    // The browser closes the connection when it clears the site's storage.
    if let Some(Ok(transaction)) = CONNECTION.with_borrow(|open| Some(open.as_ref()?.transaction(&[STORE], mode))) {
        return Ok(transaction);
    }
    // The version stays 1: an upgrade would wait for every other tab to close.
    let open = Rexie::builder(DATABASE).version(1).add_object_store(ObjectStore::new(STORE)).build().await?;
    let transaction = open.transaction(&[STORE], mode)?;
    CONNECTION.set(Some(open));
    Ok(transaction)
}

/// Names the root cause, and lets go of the connection, which may be what broke.
fn failed(error: Box<dyn Error>) -> String {
    CONNECTION.set(None);
    let root = std::iter::successors(Some(&*error), |error| (*error).source()).last();
    root.map(ToString::to_string).unwrap_or_default()
}

fn path(parts: &[&str]) -> Array {
    parts.iter().copied().map(JsValue::from).collect()
}

fn key_of(board: &Id, key: &Key) -> JsValue {
    path(&[board.as_str(), key.kind.name(), key.id.as_str()]).into()
}

async fn read_under(prefix: &[&str]) -> Fallible<Vec<String>> {
    Ok(values_under(prefix).await?.iter().map(|value| value.as_string().unwrap_or_default()).collect())
}

/// An array sorts after every string.
fn end_of(prefix: &[&str]) -> Array {
    let end = path(prefix);
    end.push(&Array::new());
    end
}

fn under(prefix: &[&str]) -> Fallible<KeyRange> {
    Ok(KeyRange::bound(&path(prefix), &end_of(prefix), None, None)?)
}

async fn has_any(store: &Store, range: KeyRange) -> Fallible<bool> {
    Ok(!store.get_all_keys(Some(range), Some(1)).await?.is_empty())
}

pub async fn holds(board: &Id) -> Result<bool, String> {
    let look =
        async { has_any(&begin(TransactionMode::ReadOnly).await?.store(STORE)?, under(&[board.as_str()])?).await };
    look.await.map_err(failed)
}

async fn values_under(prefix: &[&str]) -> Fallible<Vec<JsValue>> {
    let transaction = begin(TransactionMode::ReadOnly).await?;
    Ok(transaction.store(STORE)?.get_all(Some(under(prefix)?), None).await?)
}

/// Sets or deletes values that lie apart from the boards' records, by their names on a shelf.
pub async fn shelve(shelf: &[&str], values: Vec<(String, Option<JsValue>)>) -> Result<(), String> {
    let write = async {
        let transaction = begin(TransactionMode::ReadWrite).await?;
        let store = transaction.store(STORE)?;
        for (name, value) in values {
            let key = JsValue::from(path(&[&[""], shelf, &[&name]].concat()));
            match value {
                Some(value) => _ = store.put(&value, Some(&key)).await?,
                None => store.delete(key).await?,
            }
        }
        commit(transaction).await
    };
    write.await.map_err(failed)
}

/// A number that was never given: `wanted`, unless the count has passed it. The transaction keeps tabs apart.
pub async fn claim(counter: &str, wanted: u32) -> Result<u32, String> {
    let claim = async {
        let transaction = begin(TransactionMode::ReadWrite).await?;
        let (store, key) = (transaction.store(STORE)?, JsValue::from(path(&["", "counter", counter])));
        let last = store.get(key.clone()).await?.and_then(|last| last.as_f64()).unwrap_or_default() as u32;
        let number = wanted.max(last.saturating_add(1));
        store.put(&number.into(), Some(&key)).await?;
        commit(transaction).await.map(|()| number)
    };
    claim.await.map_err(failed)
}

pub async fn shelved(shelf: &[&str]) -> Result<Vec<JsValue>, String> {
    values_under(&[&[""], shelf].concat()).await.map_err(failed)
}

pub async fn clear_shelf(shelf: &[&str]) -> Result<(), String> {
    let clear = async {
        let transaction = begin(TransactionMode::ReadWrite).await?;
        transaction.store(STORE)?.delete(under(&[&[""], shelf].concat())?.into()).await?;
        commit(transaction).await
    };
    clear.await.map_err(failed)
}

/// Returns those that were erased. One that another tab has taken out of the bin is not.
pub async fn erase(boards: Vec<Id>) -> Result<Vec<Id>, String> {
    let erase = async {
        let (transaction, mut erased) = (begin(TransactionMode::ReadWrite).await?, Vec::new());
        let store = transaction.store(STORE)?;
        for board in boards {
            let summary = store.get(summary_key(&board)).await?.and_then(|json| parsed_summary(&json));
            if summary.is_none_or(|summary| summary.deleted > 0) {
                let shelves =
                    SHELVES.into_iter().chain([COPIES, FILE_USES]).map(|shelf| under(&["", shelf, board.as_str()]));
                for range in shelves.into_iter().chain([under(&[board.as_str()])]) {
                    store.delete(range?.into()).await?;
                }
                erased.push(board);
            }
        }
        delete_unused_files(&store).await?;
        commit(transaction).await.map(|()| erased)
    };
    erase.await.map_err(failed)
}

async fn delete_unused_files(store: &Store) -> Fallible<()> {
    let last_part = |key: &JsValue| Array::from(key).pop().as_string().unwrap_or_default();
    let used: Set<String> =
        store.get_all_keys(Some(under(&["", FILE_USES])?), None).await?.iter().map(last_part).collect();
    for key in store.get_all_keys(Some(under(&["", FILES])?), None).await? {
        if !used.contains(&last_part(&key)) {
            store.delete(key).await?;
        }
    }
    Ok(())
}

pub async fn file(name: &str) -> Option<JsValue> {
    shelved(&[FILES, name]).await.ok()?.pop()
}

/// Notes that the board uses these files, and stores those that are only in memory.
async fn put_files(store: &Store, board: &Id, names: &[String]) -> Fallible<()> {
    for name in names {
        let key = path(&["", FILE_USES, board.as_str(), name]);
        store.put(&Uint8Array::from(name.as_bytes()), Some(&key)).await?;
        if let Some(file) = super::stored_files::in_memory(name)
            && !has_any(store, under(&["", FILES, name])?).await?
        {
            store.put(&file, Some(&path(&["", FILES, name]))).await?;
        }
    }
    Ok(())
}

/// All of them or none.
pub async fn keep_files(board: &Id, names: &[String]) -> Result<(), String> {
    let keep = async {
        let transaction = begin(TransactionMode::ReadWrite).await?;
        if let Err(error) = put_files(&transaction.store(STORE)?, board, names).await {
            _ = transaction.abort().await;
            return Err(error);
        }
        commit(transaction).await
    };
    keep.await.map_err(failed)
}

fn summary_key(board: &Id) -> JsValue {
    path(&[SUMMARIES[0], SUMMARIES[1], board.as_str()]).into()
}

fn parsed_summary(stored: &JsValue) -> Option<Summary> {
    serde_json::from_str(&stored.as_string()?).ok()
}

async fn commit(transaction: Transaction) -> Fallible<()> {
    match transaction.done().await?.is_committed() {
        true => Ok(()),
        false => Err("the browser aborted the write, as it does when storage is full".into()),
    }
}

pub struct Database;

impl service::Store for Database {
    /// A damaged summary gives way to one with the board's id alone, or it would hide the board.
    async fn summaries(&self) -> Result<Vec<String>, String> {
        let read = async {
            let store = begin(TransactionMode::ReadOnly).await?.store(STORE)?;
            let (keys, values) = (
                store.get_all_keys(Some(under(&SUMMARIES)?), None).await?,
                store.get_all(Some(under(&SUMMARIES)?), None).await?,
            );
            let summary = |(key, value): (&JsValue, &JsValue)| {
                let id = Array::from(key).get(2).as_string().unwrap_or_default().into();
                serde_json::to_string(&Summary { id, ..parsed_summary(value).unwrap_or_default() })
            };
            Fallible::Ok(keys.iter().zip(&values).map(summary).collect::<Result<_, _>>()?)
        };
        read.await.map_err(failed)
    }

    async fn records(&self, board: &Id, kind: Option<&str>) -> Result<Vec<String>, String> {
        read_under(&Vec::from_iter([board.as_str()].into_iter().chain(kind))).await.map_err(failed)
    }

    async fn each_record(&self, board: &Id, visit: &mut dyn FnMut(&str)) -> Result<(), String> {
        let read = async {
            let (store, own) = (begin(TransactionMode::ReadOnly).await?.store(STORE)?, [board.as_str()]);
            let mut rest = under(&own)?;
            while let Some(last) = store.get_all_keys(Some(rest.clone()), Some(RECORDS_A_PAGE)).await?.pop() {
                for value in store.get_all(Some(rest), Some(RECORDS_A_PAGE)).await? {
                    visit(&value.as_string().unwrap_or_default());
                }
                rest = KeyRange::bound(&last, &end_of(&own), Some(true), None)?;
            }
            Fallible::Ok(())
        };
        read.await.map_err(failed)
    }

    async fn shelved(&self, path: &[&str]) -> Result<Vec<Vec<u8>>, String> {
        Ok(shelved(path).await?.iter().filter_map(JsCast::dyn_ref).map(Uint8Array::to_vec).collect())
    }

    async fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>) -> Result<(), String> {
        let stored = |bytes: Vec<u8>| Uint8Array::from(&bytes[..]).into();
        shelve(path, values.into_iter().map(|(name, value)| (name, value.map(stored))).collect()).await
    }
}

/// `encoded` is the batch's records as they are stored.
pub async fn write(batch: &Batch, encoded: &[JsValue]) -> Result<Outcome, String> {
    try_write(batch, encoded).await.map_err(failed)
}

async fn try_write(batch: &Batch, encoded: &[JsValue]) -> Fallible<Outcome> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let store = transaction.store(STORE)?;
    if batch.is_sequel && !has_any(&store, under(&[batch.board.as_str()])?).await? {
        return Ok(Outcome::Vanished);
    }
    let mut stale = Vec::new();
    let kinds = batch.records.chunk_by(|a, b| a.key.kind == b.key.kind);
    for records in kinds.flat_map(|records| records.chunks(RECORDS_A_TURN)) {
        stale.extend(overtaken(&store, &batch.board, records).await?);
    }
    if !stale.is_empty() {
        return Ok(Outcome::Stale(stale));
    }
    if let Err(error) = put_batch(&store, batch, encoded).await {
        // The puts before the one that failed must not be committed without it.
        _ = transaction.abort().await;
        return Err(error);
    }
    commit(transaction).await.map(|()| Outcome::Committed)
}

async fn put_batch(store: &Store, batch: &Batch, encoded: &[JsValue]) -> Fallible<()> {
    put_files(store, &batch.board, &files::named_in(batch.records.iter().filter_map(|it| it.record.as_ref()))).await?;
    let summary = batch.summary.as_ref().map(serde_json::to_string).transpose()?;
    let summary = summary.map(|json| (json.into(), Some(summary_key(&batch.board))));
    let keys = batch.records.iter().map(|record| Some(key_of(&batch.board, &record.key)));
    let mut entries = encoded.iter().cloned().zip(keys).chain(summary).peekable();
    while entries.peek().is_some() {
        store.put_all(entries.by_ref().take(RECORDS_A_TURN)).await?;
    }
    Ok(())
}

/// What storage holds where it is not the revision that a record follows. `records` are sorted, and of one kind.
async fn overtaken(store: &Store, board: &Id, records: &[Stored]) -> Fallible<Vec<(Key, String)>> {
    // One look clears a whole run of new records. Rust and IndexedDB only agree on the order of ASCII.
    if let [first, .., last] = records
        && records.iter().all(|record| record.key.id.as_str().is_ascii())
        && !has_any(store, KeyRange::bound(&key_of(board, &first.key), &key_of(board, &last.key), None, None)?).await?
    {
        return Ok(Vec::new());
    }
    let current = try_join_all(records.iter().map(|record| store.get(key_of(board, &record.key)))).await?;
    let stale = records.iter().zip(current).filter_map(|(record, current)| {
        let json = current?.as_string().unwrap_or_default();
        (!record.follows(Some(&json))).then(|| (record.key.clone(), json))
    });
    Ok(stale.collect())
}
