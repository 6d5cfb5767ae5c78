//! Reads and writes what is stored apart from the boards: workflows, briefs and recordings. One request runs at a time.

use super::Editor;
use crate::{
    editor::Effect,
    phrase,
    service::store::{BRIEFS, RECORDER, RECORDINGS, WORKFLOWS},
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
}

#[derive(Debug, Default)]
pub struct Shelf {
    queue: Vec<Write>,
    in_flight: Vec<Write>,
    wanted: Vec<Path>,
    is_busy: bool,
    has_failed: bool,
}

impl Shelf {
    pub fn is_saved(&self) -> bool {
        self.queue.is_empty() && self.in_flight.is_empty()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let shelf = &mut editor.shell.shelf;
    match msg {
        Msg::Start(minutes) => {
            editor.shell.workflows.utc_offset = minutes;
            return [RECORDER, WORKFLOWS, BRIEFS].into_iter().for_each(|name| editor.read_shelf(vec![name.into()]));
        }
        Msg::Due => {}
        Msg::Written(Ok(())) => {
            shelf.in_flight.clear();
            if std::mem::take(&mut shelf.has_failed) {
                editor.shell.notices.shown.retain(|notice| notice.text.key != "shelf-failed");
            }
        }
        Msg::Written(Err(why)) => {
            shelf.queue.splice(..0, std::mem::take(&mut shelf.in_flight));
            if !std::mem::replace(&mut shelf.has_failed, true) {
                editor.alert(phrase!("shelf-failed", why = why));
            }
            return editor.after(RETRY_MILLIS, Msg::Due);
        }
        // It has been overtaken.
        Msg::Read(path, _) if shelf.queue.iter().any(|write| write.path == path) => shelf.wanted.push(path),
        Msg::Read(_, Err(_)) => {}
        Msg::Read(path, Ok(texts)) => match path.first().map(String::as_str) {
            Some(WORKFLOWS) => editor.workflows_read(&texts),
            Some(BRIEFS) => editor.briefs_read(&texts),
            Some(RECORDER) => editor.recorder_read(&texts),
            _ => editor.recording_read(&path, &texts),
        },
    }
    editor.shell.shelf.is_busy = false;
    editor.work_shelf();
}

impl Editor {
    pub(super) fn shelve(&mut self, path: Path, name: &str, text: Option<String>) {
        let queue = &mut self.shell.shelf.queue;
        queue.retain(|earlier| earlier.path != path || earlier.name != name);
        queue.push(Write { path, name: name.into(), text });
        if !std::mem::replace(&mut self.shell.shelf.is_busy, true) {
            self.after(DELAY_MILLIS, Msg::Due);
        }
    }

    pub(super) fn read_shelf(&mut self, path: Path) {
        let wanted = &mut self.shell.shelf.wanted;
        wanted.extend((!wanted.contains(&path)).then_some(path));
        if !self.shell.shelf.is_busy {
            self.work_shelf();
        }
    }

    fn work_shelf(&mut self) {
        let shelf = &mut self.shell.shelf;
        shelf.in_flight = std::mem::take(&mut shelf.queue);
        let effect = match () {
            () if !shelf.in_flight.is_empty() => Effect::Shelve(shelf.in_flight.clone()),
            () if !shelf.wanted.is_empty() => Effect::ReadShelf(shelf.wanted.remove(0)),
            () => return,
        };
        shelf.is_busy = true;
        self.emit(effect);
    }
}
