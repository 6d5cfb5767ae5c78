//! Recognises files by their content, and hands them to their importers.

use std::io::{BufRead, BufReader, Cursor, Read, Seek};

use serde::{Deserialize, Serialize};

use super::{
    Builder, archive, backup,
    chats::{self, Listed, Wanted},
    excalidraw, foreign,
    guess::{self, Guess, Way},
    json, notes, opml, page, prose,
    record::{Record, Summary},
    stream, table,
};
use crate::{
    assistant::{brief::Dialogue, capture::Capture, templates::Edited},
    board::Board,
    i18n::Phrase,
    phrase,
    workflow::Workflow,
};

pub const MAX_FILE_BYTES: u64 = 256 << 20;
/// For a file that is read one entry at a time: a chat export or a backup.
pub const MAX_STREAMED_BYTES: u64 = 2 << 30;
/// So much of a file tells what it is.
const HEAD_BYTES: usize = 64 << 10;

pub trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

pub struct File<'a> {
    /// From the folder that was chosen, with `/` between its parts.
    pub path: String,
    pub size: u64,
    pub bytes: Box<dyn Bytes + 'a>,
}

/// The user's answers to a [`Question`], for the next reading of the same files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub conversations: Wanted,
    pub column: Option<table::Choice>,
}

/// What must be known before anything is imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Conversations(Vec<Listed>),
    /// The first cells of each column.
    Column(Vec<Vec<String>>),
    Passphrase,
}

/// A board beside the one that opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Another {
    /// From a backup, which keeps a board's address and date.
    pub summary: Option<Summary>,
    pub records: Vec<Record>,
}

/// One board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    /// They make a valid board, and links come after their ends.
    pub records: Vec<Record>,
    /// What was left out or mended, and why.
    pub problems: Vec<Phrase>,
}

/// All that some files hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// As in [`Imported`], or empty if there is no board to open.
    pub records: Vec<Record>,
    pub problems: Vec<Phrase>,
    pub conversations: Vec<Capture>,
    pub boards: Vec<Another>,
    pub workflows: Vec<Workflow>,
    pub briefs: Vec<Dialogue>,
    /// If there is one, there is nothing else.
    pub question: Option<Question>,
}

fn board_of(records: &[Record]) -> Board {
    Board::from_items(records.iter().filter_map(Record::item).cloned().collect()).0
}

impl Imported {
    pub fn board(&self) -> Board {
        board_of(&self.records)
    }
}

impl Found {
    pub fn board(&self) -> Board {
        board_of(&self.records)
    }
}

impl From<Imported> for Found {
    fn from(Imported { records, problems }: Imported) -> Self {
        Self { records, problems, ..Self::default() }
    }
}

pub fn check_size(bytes: u64) -> Result<(), Phrase> {
    if bytes > MAX_FILE_BYTES { Err(phrase!("limit-file")) } else { Ok(()) }
}

/// The board that a file opens as. A file with none is refused.
pub fn import(file_name: &str, bytes: &[u8]) -> Result<Imported, Phrase> {
    let Found { records, problems, .. } = read_bytes(file_name, bytes)?;
    if records.is_empty() { Err(phrase!("import-no-board")) } else { Ok(Imported { records, problems }) }
}

/// One file that is in memory, with all its conversations.
pub fn read_bytes(file_name: &str, bytes: &[u8]) -> Result<Found, Phrase> {
    let file = File { path: file_name.into(), size: bytes.len() as u64, bytes: Box::new(Cursor::new(bytes)) };
    read(vec![file], Choices { conversations: Wanted::All, column: None }, &|_| {})
}

/// One file, or those of a folder. `progress` hears the share that has been read.
pub fn read(files: Vec<File>, choices: Choices, progress: &dyn Fn(f64)) -> Result<Found, Phrase> {
    read_into(Builder::new(choices), files, progress).map(|reading| reading.found)
}

/// What came of some files, and how they were read.
#[derive(Debug)]
pub struct Reading {
    pub found: Found,
    /// `None` if there is no other way to read them.
    pub guess: Option<Guess>,
    /// Those of a backup.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page restores them"))]
    pub(crate) templates: Edited,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the page stores them"))]
    pub(crate) file_parts: Vec<String>,
}

/// As [`read`], in the way that the user chose. With none it takes its best guess, and says what it doubts.
pub fn read_as(
    way: Option<Way>,
    files: Vec<File>,
    choices: Choices,
    progress: &dyn Fn(f64),
) -> Result<Reading, Phrase> {
    let mut builder = Builder::new(choices);
    (builder.way, builder.takes_guesses) = (way, true);
    read_into(builder, files, progress)
}

fn read_into(mut builder: Builder, mut files: Vec<File>, progress: &dyn Fn(f64)) -> Result<Reading, Phrase> {
    let first = files.first().map(|file| file.path.clone()).unwrap_or_default();
    let title = match first.split_once('/') {
        Some((folder, _)) => folder,
        None if files.len() == 1 => stem(&first).trim_end_matches(".kairos").trim_end_matches(".excalidraw"),
        None => "",
    };
    match files.pop_if(|file| !file.path.contains('/') && file.path == first) {
        Some(file) if files.is_empty() => read_one(file, &mut builder, progress)?,
        last => archive::read_folder(files.into_iter().chain(last).collect(), &mut builder, progress)?,
    }
    let (templates, guess, way) = (builder.templates.clone(), builder.guess.take(), builder.way.take());
    let file_parts = std::mem::take(&mut builder.file_parts);
    let mut found = builder.finish(&notes::notion::without_ids(title))?;
    if guess.is_some() {
        return Ok(Reading { found, guess, templates, file_parts });
    }
    let way = way.unwrap_or_default();
    let guess = Guess::recognised(&found, way.clone());
    if way == Way::Notes && guess.is_some() {
        let mut as_notes = Builder::default();
        prose::read(&guess::words_of(&found, usize::MAX), &mut as_notes)?;
        found = Found { records: as_notes.finish(title)?.records, conversations: Vec::new(), ..found };
    }
    Ok(Reading { found, guess, templates, file_parts })
}

fn read_one(mut file: File, builder: &mut Builder, progress: &dyn Fn(f64)) -> Result<(), Phrase> {
    let mut magic = Vec::new();
    file.bytes.by_ref().take(8).read_to_end(&mut magic).and_then(|_| file.bytes.rewind()).map_err(unreadable)?;
    if magic.starts_with(b"PK\x03\x04") || magic.starts_with(b"PK\x05\x06") {
        return archive::read_zip(file.bytes, builder, progress);
    }
    if magic == backup::SEALED {
        return builder.ask(Question::Passphrase);
    }
    let is_whole = stream::ends_well(&mut *file.bytes).map_err(unreadable)?;
    let entry = Entry::open(&file.path, file.size, &mut file.bytes)?;
    match entry.kind {
        Shape::List if !is_whole && entry.size <= MAX_STREAMED_BYTES => Err(phrase!("import-cut-short")),
        Shape::List => stream::read(entry, builder, &|done| progress(done as f64 / file.size as f64)),
        Shape::Json => json::read_text(unfenced(&entry.text()?), builder),
        Shape::Text => read_words(&file.path, &entry.text()?, builder),
    }
}

/// What a chat site gives, without the code fence around it.
pub(super) fn unfenced(text: &str) -> &str {
    let inside = || text.trim().strip_prefix("```")?.split_once('\n')?.1.strip_suffix("```");
    inside().filter(|inside| !inside.contains("```")).unwrap_or(text)
}

type TextImporter = (fn(&str) -> bool, fn(&str, &mut Builder) -> Result<(), Phrase>);

/// Formats that are text. What none of them recognises is notes, a table or a conversation.
const TEXT_IMPORTERS: &[TextImporter] =
    &[(page::recognises, page::read), (opml::recognises, opml::read), (excalidraw::is_note, excalidraw::read_note)];

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn read_words(path: &str, text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let text = &with_plain_line_ends(text);
    let bare = unfenced(text);
    match TEXT_IMPORTERS.iter().find(|(recognises, _)| recognises(bare)) {
        Some((_, read)) => read(bare, builder),
        None => foreign::markup(&extension(path), text).map_or_else(|| guess::read_text(path, text, builder), Err),
    }
}

/// Whether pasted text is meant as a file or a conversation, and not as cards.
pub fn is_document(text: &str) -> bool {
    const KEYS: [&str; 9] = [
        "nodes",
        "format",
        "state_version",
        "role",
        "mapping",
        "chat_messages",
        "conversations",
        "messages",
        "elements",
    ];
    let names_a_format = || KEYS.iter().any(|key| text.contains(&format!("\"{key}\"")));
    opens_as_json(text.trim_start()) && names_a_format()
        || opml::recognises(text)
        || chats::transcript::recognise(text).is_some()
}

/// A note may well begin with `[[a link]]` or `{{a template}}`.
fn opens_as_json(start: &str) -> bool {
    let mut marks = start.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{')))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// JSON that is read one entry at a time.
    List,
    Json,
    Text,
}

/// A file whose start has been looked at.
pub(super) struct Entry<'a> {
    pub kind: Shape,
    pub size: u64,
    pub bytes: Box<dyn BufRead + 'a>,
}

impl<'a> Entry<'a> {
    pub fn open(path: &str, size: u64, bytes: &'a mut dyn Read) -> Result<Self, Phrase> {
        // No more is read than was declared, whatever an archive really holds.
        let (mut bytes, mut head) = (bytes.take(size), Vec::new());
        bytes.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head).map_err(unreadable)?;
        head.drain(..if head.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 });
        let seen = String::from_utf8_lossy(&head);
        let (start, extension) = (seen.trim_start(), extension(path));
        let is_text = if start.is_empty() {
            matches!(&*extension, "md" | "txt" | "csv" | "tsv")
        } else {
            !opens_as_json(start) && !matches!(&*extension, "json" | "canvas")
        };
        let kind = if let Some(refusal) = foreign::binary(&head) {
            return Err(refusal);
        } else if seen.contains('\0') {
            return Err(phrase!("import-not-text"));
        } else if is_text {
            Shape::Text
        } else if json::depth(start) > json::MAX_DEPTH {
            return Err(phrase!("limit-depth"));
        } else if stream::is_list(start) {
            Shape::List
        } else {
            Shape::Json
        };
        Ok(Self { kind, size, bytes: Box::new(BufReader::new(Cursor::new(head).chain(bytes))) })
    }

    pub fn text(mut self) -> Result<String, Phrase> {
        check_size(self.size)?;
        let mut bytes = Vec::with_capacity(self.size as usize);
        self.bytes.read_to_end(&mut bytes).map_err(unreadable)?;
        String::from_utf8(bytes).map_err(|_| phrase!("import-not-text"))
    }
}

pub(super) fn unreadable(error: impl ToString) -> Phrase {
    phrase!("import-failed", why = error.to_string())
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(super) fn stem(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or(file_name(path), |(stem, _)| stem)
}

pub(super) fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}
