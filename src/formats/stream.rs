//! Reads a JSON list one entry at a time, so that memory goes by its largest entry and not by the file.

use std::{
    cell::Cell,
    fmt,
    io::{self, BufReader, Read, SeekFrom},
};

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Value, value::RawValue};

use super::{Builder, Bytes, MAX_FILE_BYTES, MAX_STREAMED_BYTES, backup, backup_stream::Boards, import::Entry, json};
use crate::{i18n::Phrase, phrase};

/// The keys under which an object may hold such a list.
pub(super) const LISTS: [&str; 6] =
    ["conversations", "boards", "workflows", "briefs", backup::OTHERS, super::files::LIST];
/// A list that starts with so many entries of no known kind is of no known kind.
const MAX_STRANGERS: usize = 20;

pub(super) fn is_list(start: &str) -> bool {
    let marks: String = start.chars().filter(|c| !c.is_whitespace()).take(40).collect();
    marks.starts_with('[') || marks.starts_with("{\"conversations\":[") || marks.starts_with(backup::OPENING)
}

/// Whether its last mark closes a list or an object, which tells of most broken downloads without reading them.
pub(super) fn ends_well(bytes: &mut dyn Bytes) -> io::Result<bool> {
    let (size, mut tail) = (bytes.seek(SeekFrom::End(0))?, Vec::new());
    bytes.seek(SeekFrom::Start(size.saturating_sub(256)))?;
    bytes.read_to_end(&mut tail)?;
    bytes.rewind()?;
    Ok(matches!(tail.trim_ascii_end().last(), None | Some(b']' | b'}')))
}

/// Hands each entry of a list to its importer.
pub(super) struct Entries<'a> {
    builder: &'a mut Builder,
    known: usize,
    strangers: usize,
}

impl<'a> Entries<'a> {
    pub fn new(builder: &'a mut Builder) -> Self {
        Self { builder, known: 0, strangers: 0 }
    }

    pub fn read(&mut self, entry: &str) -> Result<(), Phrase> {
        if json::depth(entry) >= json::MAX_DEPTH {
            return Err(phrase!("limit-depth"));
        }
        let is_known = serde_json::from_str(entry).map_or(Ok(false), |root| json::read_object(root, self.builder))?;
        *if is_known { &mut self.known } else { &mut self.strangers } += 1;
        if self.known == 0 && self.strangers > MAX_STRANGERS { Err(phrase!("import-not-a-board")) } else { Ok(()) }
    }

    pub fn finish(self) -> Result<(), Phrase> {
        match (self.known, self.strangers) {
            (0, 0) => return Err(phrase!("import-empty-list")),
            (0, _) => return Err(phrase!("import-not-a-board")),
            (_, strangers) => self.builder.tally(phrase!("import-unknown-entries"), strangers),
        }
        self.builder.close_roles()
    }
}

struct Metered<'a, R> {
    bytes: R,
    read: u64,
    /// Since the last entry ended.
    pending: &'a Cell<u64>,
    progress: &'a dyn Fn(u64),
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The parser keeps the whole of an entry, so one that never ends must be stopped.
        if self.pending.get() > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.bytes.read(buffer)?;
        self.pending.update(|pending| pending + count as u64);
        self.read += count as u64;
        (self.progress)(self.read);
        Ok(count)
    }
}

struct Walk<'a> {
    entries: Entries<'a>,
    pending: &'a Cell<u64>,
    refusal: Option<Phrase>,
}

impl Walk<'_> {
    fn heed<E: de::Error>(&mut self, outcome: Result<(), Phrase>) -> Result<(), E> {
        self.refusal = outcome.err();
        if self.refusal.is_some() { Err(E::custom("refused")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(entry) = list.next_element::<Box<RawValue>>()? {
            self.pending.set(0);
            let outcome = self.entries.read(entry.get());
            self.heed(outcome)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut format = Value::Null;
        while let Some(key) = object.next_key::<String>()? {
            match &*key {
                "format" => format = object.next_value()?,
                "version" => self.heed(backup::check_version(&format, &object.next_value()?))?,
                "boards" if format == backup::FORMAT => {
                    object.next_value_seed(Boards::new(self.entries.builder, self.pending))?;
                    self.entries.known += self.entries.builder.boards.len();
                }
                name if LISTS.contains(&name) => object.next_value_seed(&mut *self)?,
                _ => _ = object.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// `progress` hears how many bytes have been read.
pub(super) fn read(entry: Entry, builder: &mut Builder, progress: &dyn Fn(u64)) -> Result<(), Phrase> {
    if entry.size > MAX_STREAMED_BYTES {
        return Err(phrase!("limit-export"));
    }
    let pending = Cell::new(0);
    let metered = Metered { bytes: entry.bytes, read: 0, pending: &pending, progress };
    let mut parser = serde_json::Deserializer::from_reader(BufReader::with_capacity(256 << 10, metered));
    let mut walk = Walk { entries: Entries::new(builder), pending: &pending, refusal: None };
    match walk.deserialize(&mut parser).and_then(|()| parser.end()) {
        Ok(()) => walk.entries.finish(),
        Err(_) if pending.get() > MAX_FILE_BYTES => Err(phrase!("limit-entry")),
        Err(error) => Err(walk.refusal.unwrap_or_else(|| json::explain(&error))),
    }
}
