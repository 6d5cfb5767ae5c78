//! Workflows, briefs and recordings in the database. Text is stored as UTF-8, and a recording's is encrypted.

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use super::{database, describe, vault};
use crate::{editor::shelf::Write, service::store::RECORDINGS};

fn borrowed(path: &[String]) -> Vec<&str> {
    path.iter().map(String::as_str).collect()
}

pub async fn write(writes: Vec<Write>) -> Result<(), String> {
    for run in writes.chunk_by(|a, b| a.path == b.path && !a.name.is_empty() && !b.name.is_empty()) {
        let (path, mut values) = (borrowed(&run[0].path), Vec::new());
        for write in run {
            let value: Option<JsValue> = match &write.text {
                Some(text) if write.is_secret() => {
                    Some(vault::seal(&write.name, text).await.map_err(|it| describe(&it))?)
                }
                text => text.as_ref().map(|text| Uint8Array::from(text.as_bytes()).into()),
            };
            values.push((write.name.clone(), value));
        }
        if run[0].name.is_empty() {
            database::clear_shelf(&path).await?
        } else {
            database::shelve(&path, values).await?
        }
    }
    Ok(())
}

/// What cannot be read comes back empty.
pub async fn read(path: &[String]) -> Result<Vec<String>, String> {
    let stored = database::shelved(&borrowed(path)).await?;
    let text = |value: JsValue| async move {
        match value.dyn_ref::<Uint8Array>() {
            Some(bytes) if path[0] != RECORDINGS => String::from_utf8(bytes.to_vec()).unwrap_or_default(),
            _ => vault::open(value).await.map(|(_, text)| text).unwrap_or_default(),
        }
    };
    Ok(futures::future::join_all(stored.into_iter().map(text)).await)
}
