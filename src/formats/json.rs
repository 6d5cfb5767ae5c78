//! Tells JSON objects apart by their keys. An importer of JSON is a file and a row in [`IMPORTERS`].

use std::collections::BTreeMap;

use serde_json::{Value, value::RawValue};

use super::{
    Builder, backup, brief, chats, excalidraw, files, import::Entry, json_canvas, kairos, keep, source_app, stream,
    templates, workflow,
};
use crate::{board::Time, i18n::Phrase, phrase};

pub const MAX_DEPTH: usize = 128;
/// For one card, link or other entry. Storage wraps it in a few more levels, and must still be able to read it back.
const MAX_ENTRY_DEPTH: usize = MAX_DEPTH - 16;

/// The top level of a JSON object. Its parts are parsed one at a time, so that one bad record hides no other.
pub type Root<'a> = BTreeMap<String, &'a RawValue>;

type Importer = (fn(&Root) -> bool, fn(Root, &mut Builder) -> Result<(), Phrase>);

/// Each makes a whole board of a file.
const BOARDS: &[Importer] = &[
    (kairos::recognises, kairos::read),
    (source_app::recognises, source_app::read),
    (json_canvas::recognises, json_canvas::read),
    (excalidraw::recognises, excalidraw::read),
];

/// Each reads an object that may be one of many, in a list or an archive.
const IMPORTERS: &[Importer] = &[
    (backup::recognises, backup::read),
    (workflow::recognises, workflow::read),
    (brief::recognises, brief::read),
    (templates::recognises, templates::read),
    (files::recognises, files::read),
    (keep::recognises, keep::read),
    (chats::deepseek::recognises, chats::deepseek::read),
    (chats::chatgpt::recognises, chats::chatgpt::read),
    (chats::claude::recognises, chats::claude::read),
    (chats::grok::recognises, chats::grok::read),
    (chats::gemini::recognises, chats::gemini::read),
    (chats::open_webui::recognises, chats::open_webui::read),
    (chats::roles::recognises, chats::roles::read),
];

/// A whole file.
pub(super) fn read_text(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    if text.trim_start().starts_with('[') {
        return stream::read(Entry::open("", text.len() as u64, &mut text.as_bytes())?, builder, &|_| {});
    }
    let root = parse(text)?;
    match BOARDS.iter().find(|(recognises, _)| recognises(&root)) {
        Some((_, read)) => {
            builder.has_board = true;
            read(root, builder)
        }
        None => read_parts(root, builder),
    }
}

/// A file among others, which has a board of its own if it has one at all.
pub(super) fn read_among_others(title: &str, text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let (root, mut own) = (parse(text)?, Builder::default());
    let Some((_, read)) = BOARDS.iter().find(|(recognises, _)| recognises(&root)) else {
        return read_parts(root, builder);
    };
    own.has_board = true;
    read(root, &mut own)?;
    builder.adopt(own, title)
}

fn read_parts(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let is_list = |name: &&str| root.get(*name).is_some_and(|list| list.get().starts_with('['));
    let lists: Vec<_> = stream::LISTS.into_iter().filter(is_list).collect();
    if lists.is_empty() {
        return read_object(root, builder)?.then_some(()).ok_or(phrase!("import-not-a-board"));
    }
    backup::check_version(&member(&root, "format"), &member(&root, "version"))?;
    let mut entries = stream::Entries::new(builder);
    for name in lists {
        take_list(&mut root, name)?.into_iter().try_for_each(|entry| entries.read(entry.get()))?;
    }
    entries.finish()
}

/// False if no importer knows it.
pub(super) fn read_object(root: Root, builder: &mut Builder) -> Result<bool, Phrase> {
    let importer = IMPORTERS.iter().find(|(recognises, _)| recognises(&root));
    importer.map_or(Ok(false), |(_, read)| read(root, builder).map(|()| true))
}

fn parse(text: &str) -> Result<Root<'_>, Phrase> {
    if text.trim().is_empty() {
        return Ok(Root::new());
    }
    if depth(text) > MAX_DEPTH {
        return Err(phrase!("limit-depth"));
    }
    serde_json::from_str(text).map_err(|error| {
        if text.lines().any(|line| line.starts_with("<<<<<<< ")) {
            phrase!("import-conflict-markers")
        } else if !text.trim_start().starts_with(['{', '/']) {
            phrase!("import-not-a-board")
        } else {
            explain(&error)
        }
    })
}

pub(super) fn explain(error: &serde_json::Error) -> Phrase {
    match error.classify() {
        serde_json::error::Category::Eof => phrase!("import-cut-short"),
        serde_json::error::Category::Io => super::import::unreadable(error),
        _ => phrase!("import-bad-json", line = error.line(), column = error.column()),
    }
}

pub(super) fn has_keys(root: &Root, names: &[&str]) -> bool {
    names.iter().all(|name| root.contains_key(*name))
}

/// Null if it is absent or cannot be read.
pub(super) fn member(root: &Root, name: &str) -> Value {
    let parse = |json: &str| serde_json::from_str(json).or_else(|_| serde_json::from_str(&without_halves(json))).ok();
    root.get(name).and_then(|raw| parse(raw.get())).unwrap_or_default()
}

/// Chat sites cut text between the halves of an emoji, and JSON parsers refuse the half that is left.
fn without_halves(json: &str) -> String {
    let half = |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok().map(|it| it >> 10);
    let (mut mended, mut place) = (String::new(), 0);
    while let Some(found) = json[place..].find('\\').map(|found| place + found) {
        let (kept, skipped) = match (half(found), half(found + 6)) {
            (Some(0x36), Some(0x37)) => (12, 0),
            (Some(0x36 | 0x37), _) => (0, 6),
            _ => (2, 0),
        };
        mended.push_str(json.get(place..found + kept).unwrap_or_default());
        place = json.ceil_char_boundary(found + kept + skipped);
    }
    mended + &json[place..]
}

pub(super) fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// An id, whether it is written as text or as a number.
pub(super) fn name(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string))
}

/// Seconds, milliseconds or microseconds since 1970, ISO 8601, or MongoDB's wrapping of these. 0 for anything else.
pub(super) fn time(value: &Value) -> Time {
    let from_number = |number: f64| match number {
        ..1e11 => number * 1e3,
        ..1e14 => number,
        _ => number / 1e3,
    } as Time;
    let from_text = |text: &str| {
        let moment = text.parse::<jiff::Timestamp>().or_else(|_| format!("{text}Z").parse());
        moment.map_or_else(|_| text.parse().map_or(0, from_number), |it| it.as_millisecond().max(0) as Time)
    };
    match value {
        Value::String(text) => from_text(text),
        Value::Object(wrapper) => wrapper.values().next().map_or(0, time),
        other => other.as_f64().map_or(0, from_number),
    }
}

/// The entries of a list at the top level; none if it is absent.
pub fn take_list<'a>(root: &mut Root<'a>, name: &'static str) -> Result<Vec<&'a RawValue>, Phrase> {
    let list = root.remove(name).map(|raw| serde_json::from_str::<Option<Vec<&RawValue>>>(raw.get())).transpose();
    Ok(list.map_err(|_| phrase!("import-not-a-list", name = name))?.flatten().unwrap_or_default())
}

/// How deep the brackets of JSON text go.
pub fn depth(json: &str) -> usize {
    let (mut depth, mut deepest, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for byte in json.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// Whether a value can be kept.
pub fn is_storable(json: &str) -> bool {
    depth(json) <= MAX_ENTRY_DEPTH
}

/// For a file whose entries are kept with the keys that Kairos does not know.
pub(super) fn check_depth<'a>(entries: impl IntoIterator<Item = &'a RawValue>) -> Result<(), Phrase> {
    let is_too_deep = entries.into_iter().any(|entry| !is_storable(entry.get()));
    if is_too_deep { Err(too_deep()) } else { Ok(()) }
}

pub(super) fn too_deep() -> Phrase {
    phrase!("limit-entry-depth", most = MAX_ENTRY_DEPTH)
}
