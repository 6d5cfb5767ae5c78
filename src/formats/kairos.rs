//! Kairos JSON: everything that a board owns, without loss.

use serde_json::{Value, json};

use super::{Builder, Root, files, is_storable, json::too_deep, record::Record, take_list};
use crate::{
    board::{Item, Kind},
    i18n::Phrase,
    phrase,
};

const FORMAT: &str = "kairos-board";
const VERSION: u64 = 1;

/// In the order in which they must be read.
const LISTS: [(&str, Kind); 10] = [
    ("groups", Kind::Group),
    ("cards", Kind::Card),
    ("links", Kind::Link),
    ("syntheses", Kind::Synthesis),
    ("proposals", Kind::Proposal),
    ("activity", Kind::Activity),
    ("chat", Kind::Message),
    ("prompts", Kind::Call),
    ("pairs", Kind::Pair),
    ("captures", Kind::Capture),
];

pub fn write(records: &[Record]) -> String {
    document(&parts(records))
}

/// With marks in place of the files that the records name.
pub(crate) fn write_with_files(records: &[Record]) -> String {
    let named = files::named_in(records);
    let files = (!named.is_empty()).then(|| list(files::LIST, named.iter().map(|file| files::entry_mark(file))));
    document(&Vec::from_iter(parts(records).into_iter().chain(files)))
}

fn parts(records: &[Record]) -> Vec<String> {
    let of_kind = |kind| records.iter().filter(move |record| record.key().kind == kind).map(Record::to_json);
    let header = of_kind(Kind::Header).next().unwrap_or_default();
    let mut parts =
        vec![format!("\"format\":{}", json!(FORMAT)), format!("\"version\":{VERSION}"), format!("\"header\":{header}")];
    parts.extend(LISTS.map(|(name, kind)| list(name, of_kind(kind))));
    parts
}

/// A record a line, which keeps files readable and their diffs small.
pub(super) fn list(name: &str, entries: impl Iterator<Item = Value>) -> String {
    let lines: Vec<String> = entries.map(|entry| format!("\n\t\t{entry}")).collect();
    format!("\"{name}\":[{}{}]", lines.join(","), if lines.is_empty() { "" } else { "\n\t" })
}

pub(super) fn document(parts: &[String]) -> String {
    format!("{{\n\t{}\n}}\n", parts.join(",\n\t"))
}

/// Reads what Kairos itself wrote, such as the example, without bringing every importer into the page.
pub fn read_own(json: &str) -> Result<Vec<Record>, Phrase> {
    let mut builder = Builder::default();
    read(serde_json::from_str(json).map_err(|_| phrase!("import-not-a-board"))?, &mut builder)?;
    Ok(builder.board.unordered_items().map(Record::Item).chain(builder.beside).collect())
}

pub(super) fn recognises(root: &Root) -> bool {
    root.get("format").is_some_and(|format| format.get().trim_matches('"') == FORMAT)
}

pub(super) fn read(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let version = root.get("version").and_then(|version| version.get().parse::<u64>().ok());
    if version.ok_or(phrase!("import-no-version"))? > VERSION {
        return Err(phrase!("import-newer"));
    }
    builder.file_parts.extend(take_list(&mut root, files::LIST)?.iter().map(|entry| entry.get().to_owned()));
    let mut lists = vec![("header", Kind::Header, root.remove("header").into_iter().collect())];
    for (name, kind) in LISTS {
        lists.push((name, kind, take_list(&mut root, name)?));
    }
    for (name, kind, entries) in lists {
        for (place, entry) in entries.into_iter().enumerate() {
            match Record::from_json(kind, entry.get()).filter(|_| is_storable(entry.get())) {
                None if !is_storable(entry.get()) => {
                    let why = too_deep();
                    builder.report(phrase!("import-left-out", name = format!("{name} {}", place + 1), why = why));
                }
                Some(Record::Item(item)) if kind != Kind::Header && builder.board.item(&item.key()).is_some() => {
                    let id = builder.unused_id(|board, id| board.item(&kind.key(id)).is_some(), place);
                    builder.report(phrase!("import-duplicate-id", name = item.key().id.to_string()));
                    let order = item.order();
                    builder.add(item.renamed(id, order))?;
                }
                Some(Record::Item(item)) => builder.add(item)?,
                Some(Record::Proposal(item @ Item::Card(_))) if builder.board.check(&item).is_err() => {
                    builder.report(phrase!("import-unreadable", list = name, place = place + 1));
                }
                Some(record) => builder.beside.push(record),
                None => builder.report(phrase!("import-unreadable", list = name, place = place + 1)),
            }
        }
    }
    Ok(())
}
