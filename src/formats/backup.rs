//! Every board, workflow and brief, as they are stored. `public/rescue.js` writes the same without any WebAssembly.

use std::borrow::Cow;

use serde_json::{Value, json, value::RawValue};

use super::{
    Another, Builder, Root,
    json::{has_keys, member},
    record::{Record, Stored, Summary, Unreadable},
    take_list,
};
use crate::{i18n::Phrase, phrase};

/// The first bytes of a backup that has a passphrase.
pub const SEALED: &[u8] = b"KAIROSX1";
pub(super) const OPENING: &str = r#"{"format":"kairos-backup""#;
pub(super) const FORMAT: &str = "kairos-backup";
const VERSION: u64 = 1;
pub(crate) const SEPARATOR: &str = ",\n";
pub(crate) const BOARD_ENDING: &str = "\n]}";
/// The list of prompt templates, and of the workflows and briefs that were ahead of storage.
pub(crate) const OTHERS: &str = "others";

/// A damaged record goes in as a string, so that the file stays JSON and still holds it.
pub(crate) fn as_json(stored: &str) -> Cow<'_, str> {
    if serde_json::from_str::<&RawValue>(stored).is_ok() { stored.into() } else { json!(stored).to_string().into() }
}

fn listed(stored: &[String]) -> String {
    stored.iter().map(|record| as_json(record)).collect::<Vec<_>>().join(SEPARATOR)
}

pub(crate) fn board_opening(summary: &Summary) -> String {
    format!("{{\"summary\":{},\"records\":[\n", json!(summary))
}

/// One of the file's boards.
pub fn board(summary: &Summary, stored: &[String]) -> String {
    board_opening(summary) + &listed(stored) + BOARD_ENDING
}

pub(crate) fn opening() -> String {
    format!("{OPENING},\"version\":{VERSION},\"boards\":[\n")
}

/// All that follows the last board. `lists` are what lies beside the boards, by name.
pub(crate) fn ending(lists: &[(&str, Vec<String>)]) -> String {
    String::from_iter(lists.iter().map(|(name, stored)| format!("\n],\"{name}\":[\n{}", listed(stored)))) + "\n]}\n"
}

/// The file, in parts to be put end to end.
pub fn parts(boards: Vec<String>) -> Vec<String> {
    parts_with(boards, &[])
}

/// `lists` are what lies beside the boards, by name.
pub fn parts_with(boards: Vec<String>, lists: &[(&str, Vec<String>)]) -> Vec<String> {
    let separated = boards.into_iter().flat_map(|board| [SEPARATOR.to_owned(), board]).skip(1);
    [opening()].into_iter().chain(separated).chain([ending(lists)]).collect()
}

pub fn encoded(records: Vec<Record>) -> Vec<String> {
    records.into_iter().map(|record| Stored { key: record.key(), revision: 1, record: Some(record) }.encode()).collect()
}

pub(super) fn check_version(format: &Value, version: &Value) -> Result<(), Phrase> {
    let is_newer = format == FORMAT && version.as_u64().is_none_or(|version| version > VERSION);
    if is_newer { Err(phrase!("import-newer")) } else { Ok(()) }
}

pub(super) fn recognises(root: &Root) -> bool {
    has_keys(root, &["summary", "records"])
}

pub(super) fn read(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let summary = serde_json::from_value(member(&root, "summary")).unwrap_or_default();
    let Ok(stored) = take_list(&mut root, "records") else {
        builder.tally(phrase!("backup-bad-board"), 1);
        return Ok(());
    };
    let records = stored.into_iter().filter_map(|raw| read_record(raw.get(), builder)).collect();
    builder.boards.push(Another { summary: Some(summary), records });
    Ok(())
}

pub(super) fn read_record(stored: &str, builder: &mut Builder) -> Option<Record> {
    match Stored::decode(stored) {
        Ok(stored) => return stored.record,
        Err(Unreadable::Newer) => builder.tally(phrase!("load-newer"), 1),
        Err(Unreadable::Damaged) => builder.tally(phrase!("load-damaged"), 1),
    }
    None
}
