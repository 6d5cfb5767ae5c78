//! Imports, from both sides. Each has a worker of its own, so that it can be cancelled and its memory goes with it.

use std::{
    cell::{Cell, RefCell},
    io::{self, Read, Seek, SeekFrom},
    rc::Rc,
};

use futures::future::LocalBoxFuture;
use js_sys::{Array, Map, Promise, Reflect, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FileReaderSync, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use super::{
    Post, describe, sealing, sources, stored_files,
    workers::{self, Running},
};
use crate::{
    assistant::templates::Edited,
    editor::{features::transfer::PrivateMsg, safekeeping, transfer::Msg},
    formats::{
        self, Another, Choices, Found, Question, Reading,
        guess::{Guess, Way},
        record::Record,
    },
    i18n::Phrase,
    phrase,
};

const RECORDS_A_MESSAGE: usize = 200;
const OWN_RECORDS_A_MESSAGE: usize = 2_500;

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Progress(f64),
    /// A board comes in parts, since one can be longer than any string: its summary, then its records.
    Board(Another),
    Records(Vec<Record>),
    /// Of the board that is to be opened. The page reads one part while the worker writes the next.
    OwnRecords(Vec<Record>),
    Templates(Edited),
    FilePart(String),
    Guess(Option<Guess>),
    Read(Result<Found, Phrase>),
}

thread_local! {
    static WORKER: RefCell<Option<Running>> = const { RefCell::new(None) };
    /// The last import's name, and its files by their paths, for when a question has been answered.
    static LAST: RefCell<(String, Map)> = RefCell::default();
    /// The documents and pictures that came with other files. They go to the board that those make.
    static SOURCES: RefCell<Vec<File>> = RefCell::default();
    /// Counts imports, so that work for one that has been cancelled comes to nothing.
    static TURN: Cell<u32> = const { Cell::new(0) };
}

pub(super) fn cancel() {
    WORKER.take();
    TURN.set(TURN.get() + 1);
}

fn property(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn path_of(file: &JsValue) -> String {
    let paths = ["fullPath", "webkitRelativePath", "name"].map(|name| property(file, name));
    paths.into_iter().find(|path| !path.is_empty()).unwrap_or_default().trim_start_matches('/').to_owned()
}

/// `given` are files, or the entries of a drop, which may be folders.
pub fn start(given: &Array, is_addition: bool, post: Post) {
    let Some(first) = given.iter().next().map(|first| path_of(&first)) else { return };
    let more = if given.length() > 1 && !first.contains('/') { "…" } else { "" };
    let name = format!("{}{more}", first.split('/').next().unwrap_or_default());
    cancel();
    post(Msg::Reading(name.clone()).into());
    if is_addition {
        post(Msg::Adding.into());
    }
    let (given, turn) = (given.to_vec(), TURN.get());
    spawn_local(async move {
        let gathered = async { set_sources_apart(gather(given).await?).await };
        match gathered.await {
            _ if turn != TURN.get() => {}
            Ok((files, documents)) if files.size() == 0 && !documents.is_empty() => {
                post(Msg::Found(name, Ok(Found::default())).into());
                sources::offer(documents, None, post);
            }
            Ok((files, documents)) => {
                SOURCES.set(documents);
                LAST.set((name, files));
                again(None, &Choices::default(), post);
            }
            Err(error) => post(Msg::Found(name, Err(phrase!("import-failed", why = describe(&error)))).into()),
        }
    });
}

/// Those in a folder stay with it. A shared page is a board.
async fn set_sources_apart(files: Map) -> Result<(Map, Vec<File>), JsValue> {
    let mut sources = Vec::new();
    for path in Array::from(&files.keys()).iter().rev() {
        let (name, file) = (path.as_string().unwrap_or_default(), files.get(&path).unchecked_into::<File>());
        if !name.contains('/') && formats::files::is_source(&name) {
            let start = JsFuture::from(file.slice_with_f64_and_f64(0.0, 1_000.0)?.text()).await?;
            if !formats::page::is_shared(&start.as_string().unwrap_or_default()) {
                files.delete(&path);
                sources.push(file);
            }
        }
    }
    Ok((files, sources))
}

pub(super) fn last_files() -> Map {
    LAST.with_borrow(|(_, files)| files.clone())
}

pub(super) fn start_with_text(text: &str, name: &str, post: Post) {
    File::new_with_str_sequence(&Array::of1(&text.into()), name).iter().for_each(|file| workers::import(file, post));
}

async fn gather(mut waiting: Vec<JsValue>) -> Result<Map, JsValue> {
    let files = Map::new();
    while let Some(next) = waiting.pop() {
        let (path, entry) = (JsValue::from(path_of(&next)), next.unchecked_ref::<FileSystemEntry>());
        if next.is_instance_of::<File>() {
            files.set(&path, &next);
        } else if entry.is_file() {
            let entry: &FileSystemFileEntry = entry.unchecked_ref();
            files.set(
                &path,
                &JsFuture::from(Promise::new(&mut |done, failed| {
                    entry.file_with_callback_and_callback(&done, &failed)
                }))
                .await?,
            );
        } else if !entry.name().starts_with('.') {
            let reader = entry.unchecked_ref::<FileSystemDirectoryEntry>().create_reader();
            let more = || {
                JsFuture::from(Promise::new(&mut |done, failed| {
                    _ = reader.read_entries_with_callback_and_callback(&done, &failed)
                }))
            };
            // A reader gives a hundred entries at a time.
            while let Some(entries) = Some(Array::from(&more().await?)).filter(|entries| entries.length() > 0) {
                waiting.extend(entries);
            }
        }
    }
    Ok(files)
}

pub(super) fn again(way: Option<Way>, choices: &Choices, post: Post) {
    let ((name, files), boards) = (LAST.with_borrow(Clone::clone), Rc::new(RefCell::new(Vec::new())));
    let (templates, file_parts) = (Rc::new(RefCell::new(Edited::default())), Array::new());
    workers::make_room(
        files.values().into_iter().flatten().map(|file| file.unchecked_into::<File>().size() as u64).sum(),
    );
    let own_records = Rc::new(RefCell::new(Vec::new()));
    let running = workers::launch(move |answer: Result<Answer, String>| {
        let outcome = match answer {
            Ok(Answer::Progress(share)) => return post(Msg::Progress(share).into()),
            Ok(Answer::Board(board)) => return boards.borrow_mut().push(board),
            Ok(Answer::Records(more)) => {
                return boards
                    .borrow_mut()
                    .last_mut()
                    .into_iter()
                    .for_each(|board| board.records.extend_from_slice(&more));
            }
            Ok(Answer::OwnRecords(more)) => return own_records.borrow_mut().extend(more),
            Ok(Answer::Templates(found)) => return *templates.borrow_mut() = found,
            Ok(Answer::FilePart(entry)) => return file_parts.set(file_parts.length(), entry.into()),
            Ok(Answer::Guess(guess)) => return post(PrivateMsg::Guessed(guess.map(Into::into)).into()),
            Ok(Answer::Read(outcome)) => {
                outcome.map(|imported| Found { boards: boards.take(), records: own_records.take(), ..imported })
            }
            Err(why) => Err(phrase!("import-failed", why = why)),
        };
        cancel();
        spawn_local(hand_over(name.clone(), outcome, templates.take(), file_parts.clone(), post));
    });
    let job = Map::new()
        .set(&"files".into(), &files)
        .set(&"choices".into(), &serde_json::to_string(&(way, choices)).unwrap_or_default().into());
    running.iter().for_each(|running| running.post(&job));
    WORKER.set(running);
}

/// The files must be at hand before the records that name them are written.
async fn hand_over(name: String, mut outcome: Result<Found, Phrase>, templates: Edited, file_parts: Array, post: Post) {
    if let (Ok(found), 1..) = (&mut outcome, file_parts.length()) {
        match stored_files::receive(&file_parts).await {
            Ok(damaged) => {
                found.problems.extend((damaged > 0).then(|| phrase!("source-files-damaged", count = damaged)))
            }
            Err(error) => outcome = Err(sources::explain(error)),
        }
    }
    post(Msg::Found(name, outcome).into());
    post(safekeeping::PrivateMsg::Templates(templates).into());
    sources::offer(SOURCES.take(), None, post);
}

pub(super) fn unseal(passphrase: String, post: Post) {
    let ((name, files), turn) = (LAST.with_borrow(Clone::clone), TURN.get());
    let Some(file) = files.values().into_iter().flatten().next() else { return };
    spawn_local(async move {
        let opened = sealing::open(file.unchecked_ref(), &passphrase).await;
        match opened.and_then(|plain| File::new_with_u8_array_sequence(&Array::of1(&plain), &name)) {
            _ if turn != TURN.get() => {}
            Ok(plain) => {
                LAST.set((name, Map::new().set(&"backup.json".into(), &plain)));
                again(None, &Choices::default(), post);
            }
            Err(_) => {
                let (question, problems) = (Some(Question::Passphrase), vec![phrase!("backup-wrong-passphrase")]);
                post(Msg::Found(name, Ok(Found { question, problems, ..Found::default() })).into());
            }
        }
    });
}

/// A file of any size, through a window.
struct Slices {
    file: File,
    size: u64,
    place: u64,
    start: u64,
    window: Vec<u8>,
}

impl Read for Slices {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.start + self.window.len() as u64;
        if self.place >= self.size {
            self.window = Vec::new();
            return Ok(0);
        }
        if !(self.start..end).contains(&self.place) {
            // Each slice is a trip to another process, so reading on takes more at a time than looking around.
            let length = if self.place == end && end > 0 { 2 << 20 } else { 128 << 10 };
            let slice = self.file.slice_with_f64_and_f64(self.place as f64, (self.place + length) as f64);
            let bytes = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
            let bytes = bytes.map_err(|error| io::Error::other(describe(&error)))?;
            (self.start, self.window) = (self.place, Uint8Array::new(&bytes).to_vec());
        }
        let count = (&self.window[(self.place - self.start) as usize..]).read(buffer)?;
        self.place += count as u64;
        if self.place == self.size {
            self.window = Vec::new();
        }
        Ok(count)
    }
}

impl Seek for Slices {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.place.checked_add_signed(offset),
        };
        self.place = place.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.place)
    }
}

/// The readers of every format. The build moves whatever is reached only through this into a download of its own.
pub struct Importer(fn(&Map, fn(&Answer)));
pub static IMPORTER: Importer = Importer(read);

pub type FetchImporter = fn() -> LocalBoxFuture<'static, Option<&'static Importer>>;

/// The worker's side.
pub(super) async fn work(job: Map, fetch: FetchImporter, answer: fn(&Answer)) {
    match fetch().await {
        Some(importer) => importer.0(&job, answer),
        None => answer(&Answer::Read(Err(phrase!("import-not-fetched")))),
    }
}

fn read(job: &Map, answer: fn(&Answer)) {
    let mut files = Vec::new();
    job.get(&"files".into()).unchecked_into::<Map>().for_each(&mut |file, path| {
        let file: File = file.unchecked_into();
        let size = file.size() as u64;
        let bytes = Box::new(Slices { file, size, place: 0, start: 0, window: Vec::new() });
        files.push(formats::File { path: path.as_string().unwrap_or_default(), size, bytes });
    });
    workers::make_room(files.iter().map(|file| file.size).sum());
    let (way, choices) =
        serde_json::from_str(&job.get(&"choices".into()).as_string().unwrap_or_default()).unwrap_or_default();
    let told = Cell::new(0.0);
    let progress = |share: f64| {
        if share >= told.get() + 0.01 {
            told.set(share);
            answer(&Answer::Progress(share));
        }
    };
    let outcome =
        formats::read_as(way, files, choices, &progress).map(|Reading { mut found, guess, templates, file_parts }| {
            file_parts.into_iter().for_each(|entry| answer(&Answer::FilePart(entry)));
            for Another { summary, records } in std::mem::take(&mut found.boards) {
                answer(&Answer::Board(Another { summary, records: Vec::new() }));
                records.chunks(RECORDS_A_MESSAGE).for_each(|part| answer(&Answer::Records(part.to_vec())));
            }
            for part in found.records.chunks(OWN_RECORDS_A_MESSAGE) {
                answer(&Answer::OwnRecords(part.to_vec()));
            }
            // Freeing them would only keep the page waiting: the worker is about to go.
            std::mem::forget(std::mem::take(&mut found.records));
            answer(&Answer::Templates(templates));
            answer(&Answer::Guess(guess));
            found
        });
    answer(&Answer::Read(outcome));
}
