//! Every board, workflow and brief, as they are stored. `public/rescue.js` writes the same without any WebAssembly.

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
const VERSION: u64 = 1;

/// A damaged record goes in as a string, so that the file stays JSON and still holds it.
fn as_json(stored: &[String]) -> Vec<String> {
    let is_json = |record: &str| serde_json::from_str::<&RawValue>(record).is_ok();
    stored.iter().map(|it| if is_json(it) { it.clone() } else { json!(it).to_string() }).collect()
}

/// One of the file's boards.
pub fn board(summary: &Summary, stored: &[String]) -> String {
    let records = as_json(stored);
    format!("{{\"summary\":{},\"records\":[\n{}\n]}}", json!(summary), records.join(",\n"))
}

/// The file, in parts to be put end to end.
pub fn parts(boards: Vec<String>) -> Vec<String> {
    parts_with(boards, &[])
}

/// `lists` are what lies beside the boards, by name.
pub fn parts_with(boards: Vec<String>, lists: &[(&str, Vec<String>)]) -> Vec<String> {
    let lists = lists.iter().map(|(name, stored)| format!("\n],\"{name}\":[\n{}", as_json(stored).join(",\n")));
    let separated = boards.into_iter().flat_map(|board| [",\n".to_owned(), board]).skip(1);
    [format!("{OPENING},\"version\":{VERSION},\"boards\":[\n")]
        .into_iter()
        .chain(separated)
        .chain(lists)
        .chain(["\n]}\n".into()])
        .collect()
}

pub fn encoded(records: Vec<Record>) -> Vec<String> {
    records.into_iter().map(|record| Stored { key: record.key(), revision: 1, record: Some(record) }.encode()).collect()
}

pub(super) fn check_version(format: &Value, version: &Value) -> Result<(), Phrase> {
    let is_newer = format == "kairos-backup" && version.as_u64().is_none_or(|version| version > VERSION);
    if is_newer { Err(phrase!("import-newer")) } else { Ok(()) }
}

pub(super) fn recognises(root: &Root) -> bool {
    has_keys(root, &["summary", "records"])
}

pub(super) fn read(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let summary: Summary = serde_json::from_value(member(&root, "summary")).unwrap_or_default();
    let mut records = Vec::new();
    for raw in take_list(&mut root, "records")? {
        match Stored::decode(raw.get()) {
            Ok(stored) => records.extend(stored.record),
            Err(Unreadable::Newer) => builder.tally(phrase!("load-newer"), 1),
            Err(Unreadable::Damaged) => builder.tally(phrase!("load-damaged"), 1),
        }
    }
    builder.boards.push(Another { summary: Some(summary), records });
    Ok(())
}
