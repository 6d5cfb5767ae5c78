//! Reads and writes what is stored apart from the boards: workflows, briefs and recordings. One request runs at a time.

use std::collections::BTreeMap;

use crate::{
    board::Set,
    editor::{
        Effect,
        kernel::{Context, Event, Scene, commands::command, notices::Notice},
    },
    formats::merge::{self, Joined},
    phrase,
    service::store::{BRIEFS, RECORDINGS, WORKFLOWS},
    text::meaning::hash,
};

const DELAY_MILLIS: u32 = 80;
const RETRY_MILLIS: u32 = 3_000;

pub type Path = Vec<String>;

/// With no text it deletes, and with no name either it deletes all under its path.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub path: Path,
    pub name: String,
    pub text: Option<String>,
}

impl Write {
    pub fn is_secret(&self) -> bool {
        self.path.first().is_some_and(|shelf| shelf == RECORDINGS)
    }

    fn full_path(&self) -> Path {
        self.path.iter().chain([&self.name]).cloned().collect()
    }
}

#[derive(Debug, Default)]
pub struct Shelf {
    queue: Vec<Write>,
    in_flight: Vec<Write>,
    /// What this tab's unsaved edits started from, by their full paths.
    bases: BTreeMap<Path, Option<String>>,
    /// The first of those in flight, each joined with what storage holds by now.
    checked: Vec<Write>,
    /// The texts of other tabs that have been kept as copies, so that a retry makes no second one.
    copied: Set<u64>,
    wanted: Vec<Path>,
    is_busy: bool,
    has_failed: bool,
    /// In minutes.
    utc_offset: i32,
}

impl Shelf {
    pub fn is_saved(&self) -> bool {
        self.queue.is_empty() && self.in_flight.is_empty()
    }

    pub(in crate::editor) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The workflows and briefs that are ahead of storage.
    pub(in crate::editor) fn unsaved_texts(&self) -> impl Iterator<Item = String> {
        let own = self.in_flight.iter().chain(&self.queue).filter(|it| it.path == [WORKFLOWS] || it.path == [BRIEFS]);
        let latest: BTreeMap<Path, Option<String>> = own.map(|write| (write.full_path(), write.text.clone())).collect();
        latest.into_values().flatten()
    }

    fn awaits(&self, path: &Path) -> bool {
        self.in_flight.get(self.checked.len()).is_some_and(|write| write.full_path() == *path)
    }

    fn commit(&mut self) {
        for write in std::mem::take(&mut self.in_flight) {
            let path = write.full_path();
            if self.bases.remove(&path).is_some() && self.queue.iter().any(|later| later.full_path() == path) {
                self.bases.insert(path, write.text);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The page has started, with its clock so many minutes ahead of UTC.
    Start(i32),
    Due,
    Written(Result<(), String>),
    Read(Path, Result<Vec<String>, String>),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    let shelf = &mut *cx.shelf;
    match msg {
        Msg::Start(utc_offset) => {
            shelf.utc_offset = utc_offset;
            return cx.announce(Event::Started { utc_offset });
        }
        Msg::Due => {}
        Msg::Written(Ok(())) => {
            shelf.commit();
            if std::mem::take(&mut shelf.has_failed) {
                cx.withdraw("shelf-failed");
            }
        }
        Msg::Written(Err(why)) => return cx.shelving_failed(why),
        Msg::Read(path, Err(why)) if shelf.awaits(&path) => return cx.shelving_failed(why),
        Msg::Read(path, Ok(mut texts)) if shelf.awaits(&path) => return cx.join_shelved(&path, texts.pop()),
        // It has been overtaken.
        Msg::Read(path, _) if shelf.queue.iter().any(|write| write.path == path) => shelf.wanted.push(path),
        Msg::Read(_, Err(why)) => cx.alert_unreadable(phrase!("shelf-unreadable", why = why)),
        Msg::Read(path, Ok(texts)) => cx.announce(Event::ShelfRead(path, texts)),
    }
    cx.shelf.is_busy = false;
    cx.work_shelf();
}

impl Scene<'_> {
    /// By the user's clock, as `2027-03-31`.
    pub(crate) fn today(self) -> String {
        crate::deciding::day_of(self.now(), self.shelf().utc_offset)
    }
}

impl Context<'_> {
    pub(crate) fn shelve(&mut self, path: Path, name: &str, text: Option<String>) {
        let queue = &mut self.shelf.queue;
        queue.retain(|earlier| earlier.path != path || earlier.name != name);
        queue.push(Write { path, name: name.into(), text });
        if !std::mem::replace(&mut self.shelf.is_busy, true) {
            self.after(DELAY_MILLIS, Msg::Due);
        }
    }

    /// As [`Self::shelve`], for a JSON object that another tab may be editing too. `base` is what this one edited.
    pub(crate) fn shelve_edit(&mut self, shelf: &str, name: &str, base: Option<String>, text: Option<String>) {
        self.shelf.bases.entry(vec![shelf.into(), name.into()]).or_insert(base);
        self.shelve(vec![shelf.into()], name, text);
    }

    pub(crate) fn read_shelf(&mut self, path: Path) {
        let wanted = &mut self.shelf.wanted;
        wanted.extend((!wanted.contains(&path)).then_some(path));
        if !self.shelf.is_busy {
            self.work_shelf();
        }
    }

    fn work_shelf(&mut self) {
        let shelf = &mut *self.shelf;
        shelf.in_flight = std::mem::take(&mut shelf.queue);
        shelf.checked.clear();
        if !shelf.in_flight.is_empty() {
            shelf.is_busy = true;
            self.check_or_write();
        } else if !shelf.wanted.is_empty() {
            shelf.is_busy = true;
            let path = shelf.wanted.remove(0);
            self.emit(Effect::ReadShelf(path));
        }
    }

    /// Reads what lies under the next edit in flight, or writes them all once there is none left.
    fn check_or_write(&mut self) {
        let shelf = &mut *self.shelf;
        while let Some(write) = shelf.in_flight.get(shelf.checked.len()) {
            let path = write.full_path();
            if shelf.bases.contains_key(&path) {
                return self.emit(Effect::ReadShelf(path));
            }
            shelf.checked.push(write.clone());
        }
        let writes = shelf.checked.clone();
        self.emit(Effect::Shelve(writes));
    }

    fn join_shelved(&mut self, path: &Path, theirs: Option<String>) {
        let shelf = &mut *self.shelf;
        let write = shelf.in_flight[shelf.checked.len()].clone();
        let base = shelf.bases.get(path).cloned().flatten();
        let Joined { text, has_clash } = merge::objects(base.as_deref(), write.text.as_deref(), theirs.as_deref());
        shelf.checked.push(Write { text, ..write });
        if let Some(theirs) = theirs.filter(|theirs| has_clash && shelf.copied.insert(hash(theirs))) {
            self.announce(Event::ShelfClash { shelf: path[0].clone(), theirs });
            self.inform(phrase!("shelf-conflict"));
        }
        self.check_or_write();
    }

    fn shelving_failed(&mut self, why: String) {
        let shelf = &mut *self.shelf;
        let mut failed = std::mem::take(&mut shelf.in_flight);
        failed.retain(|write| shelf.queue.iter().all(|later| later.full_path() != write.full_path()));
        shelf.queue.splice(..0, failed);
        if !std::mem::replace(&mut shelf.has_failed, true) {
            self.notify(Notice {
                action: Some(command!("backup").name),
                ..Notice::error(phrase!("shelf-failed", why = why))
            });
        }
        self.after(RETRY_MILLIS, Msg::Due);
    }
}
