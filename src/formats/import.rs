//! Recognises a file by its content and hands it to its importer. An importer is a file and a row in [`IMPORTERS`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{json_canvas, kairos, record::Record};
use crate::{
    board::{Board, Field, Item, Key, Op, Refusal},
    i18n::Phrase,
    phrase,
    text::markdown,
};

pub const MAX_FILE_BYTES: u64 = 256 << 20;
pub const MAX_DEPTH: usize = 128;
/// A report longer than this would not be read; the rest are counted.
const MAX_PROBLEMS: usize = 100;

/// The top level of a JSON file. Its parts are parsed one at a time, so that one bad record hides no other.
pub type Root<'a> = BTreeMap<String, &'a RawValue>;

struct Importer {
    recognises: fn(&Root) -> bool,
    read: fn(Root, &mut Builder) -> Result<(), Phrase>,
}

const IMPORTERS: &[Importer] = &[
    Importer { recognises: kairos::recognises, read: kairos::read },
    Importer { recognises: json_canvas::recognises, read: json_canvas::read },
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// They make a valid board, and links come after their ends.
    pub records: Vec<Record>,
    /// What was left out or mended, and why.
    pub problems: Vec<Phrase>,
}

impl Imported {
    pub fn board(&self) -> Board {
        let items = self
            .records
            .iter()
            .filter_map(|record| if let Record::Item(item) = record { Some(item.clone()) } else { None });
        Board::from_items(items.collect()).0
    }
}

/// Gathers what an importer finds, keeping the board valid and the report short.
#[derive(Default)]
pub struct Builder {
    pub board: Board,
    pub beside: Vec<Record>,
    problems: Vec<Phrase>,
    unlisted: usize,
}

impl Builder {
    pub fn report(&mut self, problem: Phrase) {
        if self.problems.len() < MAX_PROBLEMS { self.problems.push(problem) } else { self.unlisted += 1 }
    }

    /// Adds an item or reports why not. Past a limit, the whole file is refused.
    pub fn add(&mut self, item: Item) -> Result<(), Phrase> {
        match self.board.admit(item.clone()) {
            Ok(()) => {}
            Err(limit @ (Refusal::TextTooLong | Refusal::TooManyCards)) => return Err(limit.phrase()),
            Err(refusal) => {
                let name = markdown::shorten(item.key().id.as_str(), 40);
                self.report(match &item {
                    Item::Link(link) => {
                        let missing = if self.board.node_rect(&link.from).is_none() { &link.from } else { &link.to };
                        phrase!("import-dangling", name = name, missing = markdown::shorten(missing.as_str(), 40))
                    }
                    _ => phrase!("import-left-out", name = name, why = refusal.phrase()),
                });
            }
        }
        Ok(())
    }

    /// A name that nothing of this kind has yet, for what came with none or with one that is taken.
    pub fn unused_id(&self, is_taken: impl Fn(&Board, &crate::board::Id) -> bool, place: usize) -> crate::board::Id {
        let mut names = (0..).map(|attempt| format!("kairos-{place}-{attempt}").into());
        names.find(|id| !is_taken(&self.board, id)).unwrap_or_default()
    }
}

/// The entries of a list at the top level; none if it is absent.
pub fn take_list<'a>(root: &mut Root<'a>, name: &'static str) -> Result<Vec<&'a RawValue>, Phrase> {
    let list = root.remove(name).map(|raw| serde_json::from_str::<Option<Vec<&RawValue>>>(raw.get())).transpose();
    Ok(list.map_err(|_| phrase!("import-not-a-list", name = name))?.flatten().unwrap_or_default())
}

pub fn check_size(bytes: u64) -> Result<(), Phrase> {
    if bytes > MAX_FILE_BYTES { Err(phrase!("limit-file")) } else { Ok(()) }
}

pub fn import(file_name: &str, bytes: &[u8]) -> Result<Imported, Phrase> {
    check_size(bytes.len() as u64)?;
    let text = std::str::from_utf8(bytes).map_err(|_| phrase!("import-not-text"))?.trim_start_matches('\u{feff}');
    let root = if text.trim().is_empty() { Root::new() } else { parse(text)? };
    let importer =
        IMPORTERS.iter().find(|importer| (importer.recognises)(&root)).ok_or(phrase!("import-not-a-board"))?;
    let mut builder = Builder::default();
    (importer.read)(root, &mut builder)?;

    let Builder { mut board, beside, mut problems, unlisted } = builder;
    if board.header().title.is_empty() {
        let title = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).trim_end_matches(".kairos");
        board.apply(Op::Set(Key::header(), Field::Title(title.into())).into()).map_err(Refusal::phrase)?;
    }
    problems.extend((unlisted > 0).then(|| phrase!("import-more-problems", count = unlisted)));
    Ok(Imported { records: board.unordered_items().map(Record::Item).chain(beside).collect(), problems })
}

fn parse(text: &str) -> Result<Root<'_>, Phrase> {
    if depth(text) > MAX_DEPTH {
        return Err(phrase!("limit-depth"));
    }
    serde_json::from_str(text).map_err(|error| match error.classify() {
        _ if text.lines().any(|line| line.starts_with("<<<<<<< ")) => phrase!("import-conflict-markers"),
        _ if !text.trim_start().starts_with('{') => phrase!("import-not-a-board"),
        serde_json::error::Category::Eof => phrase!("import-cut-short"),
        _ => phrase!("import-bad-json", line = error.line(), column = error.column()),
    })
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

/// Whether a value can be kept. Storage wraps it in a few more levels, and must still be able to read it back.
pub fn is_storable(json: &str) -> bool {
    depth(json) <= MAX_DEPTH - 16
}
