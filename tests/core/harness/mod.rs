//! A browser in miniature: it runs the real editor's effects against a clock, a store and a worker in memory.

mod disk;
mod fixtures;
mod toy;
mod user;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    ops::Deref,
    pin::pin,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    task::{Context, Poll, Waker},
};

use kairos::{
    assistant::openai::HttpRequest,
    board::{Board, Card, Id, Item, Key, Kind, Point},
    editor::{
        Editor, Effect, Msg, assist, brief, catalogue,
        clipboard::{self, Clip},
        commands, insight,
        keys::KeyPress,
        library, loading,
        meaning::{self, Report},
        pictures,
        pointer::{self, Contact},
        safekeeping,
        settings::{self, Provider, Settings},
        shelf,
        storage::{self, Batch, Outcome},
        transfer, typing,
    },
    formats,
    i18n::Lang,
    service::{Request, Response, Service, Store, store, vector_name},
    text::meaning::{MODEL_ID, Model},
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub use self::{disk::*, fixtures::*, toy::*};

pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let Poll::Ready(done) = pin!(work).poll(&mut Context::from_waker(Waker::noop())) else { panic!() };
    done
}

pub struct Tab {
    editor: Editor,
    pub disk: Rc<RefCell<Disk>>,
    service: RefCell<Service>,
    /// The site's pack of the meaning model.
    pub pack: Vec<u8>,
    /// Every text that the meaning model has read.
    pub embedded: Vec<String>,
    /// Every card that the worker was asked about.
    pub related: Vec<Id>,
    clock: u64,
    timers: Vec<(u64, Msg)>,
    heard: usize,
    pub requests: Vec<(u64, HttpRequest)>,
    /// The connection test's.
    pub probes: Vec<(u64, HttpRequest)>,
    /// Effects that nothing here answers.
    pub unanswered: Vec<Effect>,
    pub downloads: Vec<(String, String)>,
    pub analyses: usize,
    pub copied: Clip,
    /// Off for a test of large boards that looks at no analysis.
    pub is_analysed: bool,
}

impl Deref for Tab {
    type Target = Editor;
    fn deref(&self) -> &Editor {
        &self.editor
    }
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl Tab {
    pub fn new() -> Self {
        Self::start(1, Rc::default(), None, true)
    }

    pub fn start(seed: u64, disk: Rc<RefCell<Disk>>, address: Option<Id>, is_analysed: bool) -> Self {
        let mut editor = Editor::new(seed, disk.borrow().settings.clone(), Lang::En);
        editor.complete();
        let (service, timers, requests, downloads) = Default::default();
        let heard = disk.borrow().announced.len();
        let mut tab = Self {
            editor,
            disk,
            service,
            clock: 1_000_000,
            timers,
            heard,
            requests,
            downloads,
            probes: Vec::new(),
            unanswered: Vec::new(),
            pack: TOY_PACK.clone(),
            embedded: Vec::new(),
            related: Vec::new(),
            analyses: 0,
            copied: Clip::default(),
            is_analysed,
        };
        tab.send(library::Msg::Start { address, last: None });
        tab.send(shelf::Msg::Start(60));
        tab.settle();
        tab
    }

    /// The same board in a new page: a reload, or a second tab.
    pub fn reopened(&self) -> Self {
        static SEEDS: AtomicU64 = AtomicU64::new(2);
        Self::start(
            SEEDS.fetch_add(1, Ordering::Relaxed),
            self.disk.clone(),
            Some(self.doc.id.clone()),
            self.is_analysed,
        )
    }

    pub fn with_cards(texts: &[&str]) -> Self {
        let mut tab = Self::new();
        texts.iter().for_each(|text| _ = tab.write(text));
        tab.settle();
        tab
    }

    pub fn with_canvas(canvas: &Value) -> Self {
        let mut tab = Self::new();
        tab.import("board.canvas", &canvas.to_string());
        tab
    }

    pub fn import(&mut self, name: &str, text: &str) {
        self.send(transfer::Msg::Found(name.into(), through_json(&formats::read_bytes(name, text.as_bytes()))));
        self.settle();
    }

    pub fn send(&mut self, msg: impl Into<Msg>) {
        self.clock += 1;
        for effect in self.editor.update(self.clock, msg) {
            let answer = self.perform(effect);
            self.timers.extend(answer.map(|(delay, msg)| (self.clock + u64::from(delay), msg)));
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<(u32, Msg)> {
        let store = Reader(&self.disk);
        let answer = match effect {
            Effect::Worker(Request::Analyse { .. } | Request::Reading(_) | Request::Relate(..))
                if !self.is_analysed =>
            {
                return None;
            }
            Effect::Worker(Request::Recall(recall)) => {
                insight::Msg::Answer(at_once(recall.run(&self.service, &store))).into()
            }
            Effect::Worker(Request::Chore(chore)) => insight::Msg::Answer(Response::Done(through_json(&at_once(
                through_json(&chore).run(&self.service, &store),
            ))))
            .into(),
            Effect::FetchBoard(id, errand) => {
                catalogue::Msg::Fetched(id.clone(), errand, at_once(store.records(&id, None))).into()
            }
            Effect::BackUp { unsaved, .. } => {
                self.downloads.push(("backup".into(), at_once(store::back_up(&store, unsaved)).unwrap().concat()));
                safekeeping::Msg::BackedUp(Ok(())).into()
            }
            Effect::StoreVectors(board, readings) => {
                let values = readings.into_iter().map(|it| (vector_name(it.0), Some(it.into()))).collect();
                return at_once(store.shelve(&[store::VECTORS, board.as_str(), MODEL_ID], values)).ok().and(None);
            }
            Effect::ImportText { name, text } => {
                transfer::Msg::Found(name.clone(), formats::read_bytes(&name, text.as_bytes())).into()
            }
            other => return self.perform_on_disk(other),
        };
        Some((2, answer))
    }

    fn perform_on_disk(&mut self, effect: Effect) -> Option<(u32, Msg)> {
        let mut disk = self.disk.borrow_mut();
        let answer = match effect {
            Effect::EraseBoards(boards) => {
                boards.iter().for_each(|board| disk.erase(board));
                catalogue::Msg::Erased(Ok(boards)).into()
            }
            Effect::Shelve(writes) => {
                for shelf::Write { path, name, text } in
                    writes.into_iter().filter(|_| disk.failure.is_none()).collect::<Vec<_>>()
                {
                    let key = [path, Vec::from_iter((!name.is_empty()).then_some(name))].concat();
                    disk.shelves.retain(|other, _| !other.starts_with(&key));
                    disk.shelves.extend(text.map(|text| (key, text.into_bytes())));
                }
                shelf::Msg::Written(disk.failure.clone().map_or(Ok(()), Err)).into()
            }
            Effect::ReadShelf(path) => {
                let stored = disk.shelf(&path.iter().map(String::as_str).collect::<Vec<_>>());
                let texts = stored.into_iter().map(|it| String::from_utf8(it).unwrap()).collect();
                shelf::Msg::Read(path, disk.failure.clone().map_or(Ok(texts), Err)).into()
            }
            Effect::ClaimNumber(ticket, wanted) => {
                disk.last_number = wanted.max(disk.last_number + 1);
                brief::Msg::Claimed(ticket, Some(disk.last_number)).into()
            }
            // The picture's source stands for the picture.
            Effect::DrawShot(mut order, picture, scale) => {
                order.shot.address = format!("{scale} {}", picture.svg);
                pictures::Msg::Drawn(order).into()
            }
            Effect::After(millis, msg) => return Some((millis, msg)),
            Effect::NextFrame(msg) => return Some((16, msg)),
            Effect::LoadBoard(id) => {
                let records = disk.records.iter().filter(|((board, _), _)| *board == id).map(|(_, json)| json.clone());
                loading::Msg::Loaded(id.clone(), disk.failure.clone().map_or(Ok(records.collect()), Err)).into()
            }
            Effect::ListBoards => loading::Msg::Listed(disk.summaries.values().cloned().collect()).into(),
            Effect::Write(batch) => storage::Msg::Written(batch.board.clone(), disk.write(&batch)).into(),
            Effect::Worker(request) => {
                self.analyses += usize::from(matches!(request, Request::Analyse { .. }));
                if let Request::Relate(_, query) = &request {
                    self.related.extend(query.cards.clone());
                }
                insight::Msg::Answer(through_json(&self.service.borrow_mut().handle(through_json(&request))?)).into()
            }
            Effect::Stream(ticket, request) => {
                self.requests.push((ticket, request));
                return None;
            }
            Effect::Embed(texts) => {
                self.embedded.extend(texts.iter().map(ToString::to_string));
                let report =
                    Model::unpack(&self.pack).map_or_else(Report::Failed, |model| Report::Read(model.read(&texts)));
                return Some((100, meaning::Msg(through_json(&report)).into()));
            }
            Effect::ForgetMeanings => {
                disk.shelves.retain(|key, _| key[0] != store::VECTORS);
                return None;
            }
            Effect::SaveSettings(settings) => {
                disk.settings = through_json(&settings);
                self.unanswered.push(Effect::SaveSettings(settings));
                return None;
            }
            Effect::Probe(Some(probe)) => {
                self.probes.push(probe);
                return None;
            }
            Effect::Copy(clip) => {
                self.copied = clip;
                return None;
            }
            Effect::ReadClipboard => {
                clipboard::Msg::Paste(Clip { text: self.copied.text.clone(), ..Clip::default() }).into()
            }
            Effect::Download { name, text, .. } => {
                self.downloads.push((name, text));
                return None;
            }
            other => {
                self.unanswered.push(other);
                return None;
            }
        };
        Some((2, answer))
    }

    pub fn wait(&mut self, millis: u64) {
        let end = self.clock + millis;
        while let Some(next) =
            (0..self.timers.len()).filter(|at| self.timers[*at].0 <= end).min_by_key(|at| self.timers[*at].0)
        {
            let (due, msg) = self.timers.remove(next);
            self.clock = self.clock.max(due);
            self.send(msg);
        }
        self.clock = self.clock.max(end);
    }

    /// Long enough for saving, analysis and any flight to end.
    pub fn settle(&mut self) {
        self.wait(1_000);
    }

    /// Takes in what other tabs have announced. A tab that never calls this is a stale one.
    pub fn hear(&mut self) {
        let news = self.disk.borrow().announced[self.heard..].to_vec();
        self.heard += news.len();
        news.into_iter().for_each(|(board, records)| self.send(storage::Msg::Heard(board, records)));
    }
}
