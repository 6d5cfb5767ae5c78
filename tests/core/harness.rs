//! A browser in miniature: it runs the real editor's effects against a clock, a store and a worker in memory.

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

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

#[derive(Default)]
pub struct Disk {
    pub records: BTreeMap<(Id, Key), String>,
    pub summaries: BTreeMap<Id, String>,
    /// Every committed batch, as the tab channel carries it.
    pub announced: Vec<(Id, Vec<String>)>,
    pub failure: Option<String>,
    pub settings: Settings,
    pub shelves: BTreeMap<Vec<String>, Vec<u8>>,
    last_number: u32,
}

struct Reader<'a>(&'a RefCell<Disk>);

fn is_under(key: &[String], path: &[&str]) -> bool {
    key.len() >= path.len() && key.iter().zip(path).all(|(a, b)| a == b)
}

impl Store for Reader<'_> {
    async fn summaries(&self) -> Result<Vec<String>, String> {
        Ok(self.0.borrow().summaries.values().cloned().collect())
    }

    async fn records(&self, board: &Id, kind: Option<&str>) -> Result<Vec<String>, String> {
        let disk = self.0.borrow();
        let own =
            disk.records.iter().filter(|((own, key), _)| own == board && kind.is_none_or(|it| it == key.kind.name()));
        Ok(own.map(|(_, json)| json.clone()).collect())
    }

    async fn shelved(&self, path: &[&str]) -> Result<Vec<Vec<u8>>, String> {
        Ok(self.0.borrow().shelf(path))
    }

    async fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>) -> Result<(), String> {
        for (name, value) in values {
            let (key, shelves) =
                (path.iter().map(|it| it.to_string()).chain([name]).collect(), &mut self.0.borrow_mut().shelves);
            _ = match value {
                Some(value) => shelves.insert(key, value),
                None => shelves.remove(&key),
            };
        }
        Ok(())
    }
}

fn at_once<T>(work: impl Future<Output = T>) -> T {
    let Poll::Ready(done) = pin!(work).poll(&mut Context::from_waker(Waker::noop())) else { panic!() };
    done
}

impl Disk {
    pub fn shelf(&self, path: &[&str]) -> Vec<Vec<u8>> {
        self.shelves.iter().filter(|(key, _)| is_under(key, path)).map(|(_, value)| value.clone()).collect()
    }

    fn erase(&mut self, board: &Id) {
        self.records.retain(|(own, _), _| own != board);
        self.summaries.remove(board);
        self.shelves.retain(|key, _| !store::SHELVES.iter().any(|shelf| is_under(key, &[shelf, board.as_str()])));
    }
    fn write(&mut self, batch: &Batch) -> Outcome {
        if let Some(why) = &self.failure {
            return Outcome::Failed(why.clone());
        }
        if batch.is_sequel && self.records.keys().all(|(board, _)| *board != batch.board) {
            return Outcome::Vanished;
        }
        let current = |key: &Key| self.records.get(&(batch.board.clone(), key.clone()));
        let stale = batch.records.iter().filter(|it| !it.follows(current(&it.key).map(String::as_str)));
        let stale: Vec<_> = stale.map(|it| (it.key.clone(), current(&it.key).unwrap().clone())).collect();
        if !stale.is_empty() {
            return Outcome::Stale(stale);
        }
        self.records.extend(batch.records.iter().map(|it| ((batch.board.clone(), it.key.clone()), it.encode())));
        self.summaries.extend(batch.summary.iter().map(|it| (batch.board.clone(), serde_json::to_string(it).unwrap())));
        self.announced.push((batch.board.clone(), batch.records.iter().map(|it| it.encode()).collect()));
        Outcome::Committed
    }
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
        Self::start(1, Rc::default(), None)
    }

    fn start(seed: u64, disk: Rc<RefCell<Disk>>, address: Option<Id>) -> Self {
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
            pack: crate::meaning::TOY_PACK.clone(),
            embedded: Vec::new(),
            related: Vec::new(),
            analyses: 0,
            copied: Clip::default(),
        };
        tab.send(library::Msg::Start { address, last: None });
        tab.send(shelf::Msg::Start(60));
        tab.settle();
        tab
    }

    /// The same board in a new page: a reload, or a second tab.
    pub fn reopened(&self) -> Self {
        static SEEDS: AtomicU64 = AtomicU64::new(2);
        Self::start(SEEDS.fetch_add(1, Ordering::Relaxed), self.disk.clone(), Some(self.doc.id.clone()))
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
        self.send(transfer::Msg::Read(name.into(), through_json(&formats::import(name, text.as_bytes()))));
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
                transfer::Msg::Read(name.clone(), formats::import(&name, text.as_bytes())).into()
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
                shelf::Msg::Read(path, Ok(stored.into_iter().map(|it| String::from_utf8(it).unwrap()).collect())).into()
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

    pub fn run(&mut self, command: &'static str) {
        assert!(commands::find(command).is_some(), "no command {command}");
        self.send(commands::Msg::Run(command));
    }

    /// Such as `Mod+Shift+Z`, on a US keyboard.
    pub fn press(&mut self, chord: &str) {
        let key = chord.rsplit('+').next().unwrap();
        let code = if key.parse::<u8>().is_ok() { format!("Digit{key}") } else { format!("Key{key}") };
        let [command, shift, alt] = ["Mod+", "Shift+", "Alt+"].map(|held| chord.contains(held));
        let press = KeyPress { key: key.into(), code, command, shift, alt, ..KeyPress::default() };
        self.command_for(&press)
            .into_iter()
            .for_each(|command| self.send(commands::Msg::Press(command.name, press.chord())));
    }

    pub fn make_private(&mut self) {
        self.editor.doc.is_private = true;
    }

    pub fn take_damage(&mut self) -> Option<Vec<kairos::board::spatial::Shape>> {
        self.editor.view.damage.take()
    }

    pub fn paste(&mut self, text: &str) {
        self.send(clipboard::Msg::Paste(Clip { text: text.into(), ..Clip::default() }));
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(typing::Msg::Input { text: text.into(), height: 50.0 });
    }

    pub fn write(&mut self, text: &str) -> Id {
        self.run("new-card");
        let id = self.view.typing.as_ref().unwrap().key.id.clone();
        self.type_text(text);
        self.send(typing::Msg::Finish);
        self.wait(400);
        id
    }

    pub fn rewrite(&mut self, card: &Id, text: &str) {
        self.pick(&[card]);
        self.run("edit");
        self.type_text(text);
        self.send(typing::Msg::Finish);
    }

    /// Shift-clicks each card.
    pub fn pick(&mut self, cards: &[&Id]) {
        self.run("select-none");
        cards.iter().for_each(|card| self.tap(Contact { shift: true, ..mouse(self.spot(card)) }));
        assert!(cards.iter().all(|card| self.view.selection.contains(&Kind::Card.key(card))));
    }

    pub fn link(&mut self, from: &Id, to: &Id) {
        self.pick(&[from, to]);
        self.run("link");
    }

    /// The middle of a card or group, on screen.
    pub fn spot(&self, node: &Id) -> Point {
        self.view.camera.to_screen(self.board().node_rect(node).unwrap().centre())
    }

    pub fn tap(&mut self, contact: Contact) {
        self.send(pointer::Msg::Down(contact));
        self.send(pointer::Msg::Up(contact));
    }

    /// Presses and moves, without letting go.
    pub fn grab(&mut self, from: Contact, to: Point) {
        self.send(pointer::Msg::Move(from));
        self.send(pointer::Msg::Down(from));
        [0.5, 1.0]
            .into_iter()
            .for_each(|share| self.send(pointer::Msg::Move(Contact { at: from.at.lerp(to, share), ..from })));
    }

    pub fn drag_with(&mut self, from: Contact, to: Point) {
        self.grab(from, to);
        self.send(pointer::Msg::Up(Contact { at: to, ..from }));
    }

    /// With the alignment guides off.
    pub fn drag_to(&mut self, from: Point, to: Point) {
        self.drag_with(Contact { alt: true, ..mouse(from) }, to);
    }

    pub fn card(&self, id: &Id) -> Arc<Card> {
        self.board().card(id).unwrap().clone()
    }

    pub fn texts(&self) -> Vec<String> {
        texts(self.board())
    }

    pub fn notices(&self) -> String {
        let notices = self.shell.notices.shown.iter().flat_map(|it| std::iter::once(&it.text).chain(&it.details));
        notices.map(|phrase| self.say(phrase)).collect::<Vec<_>>().join("\n")
    }

    pub fn banner(&self) -> String {
        self.advice().reasons.iter().map(|reason| self.say(reason)).collect::<Vec<_>>().join(" ")
    }

    pub fn log(&mut self, event: kairos::analysis::activity::Event) {
        self.send(kairos::editor::observations::Msg::Log(event));
        self.settle();
    }

    pub fn analysis(&self) -> &kairos::analysis::Analysis {
        &self.view.insight.analysis
    }

    pub fn oxygen(&self) -> u32 {
        self.view.insight.analysis.oxygen()
    }

    pub fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut changed = self.shell.settings.clone();
        edit(&mut changed);
        self.send(settings::Msg::Change(changed));
    }

    pub fn use_server(&mut self) {
        self.configure(|it| (it.provider, it.base_url) = (Provider::Custom, "http://model.test/v1".into()));
    }

    pub fn use_provider(&mut self, provider: Provider) {
        self.configure(|it| {
            it.switch_to(provider);
            (it.base_url, it.model) = ("http://model.test/v1".into(), "m".into());
        });
        self.send(settings::Msg::Key(KEY.into()));
    }

    /// The body of the last request.
    pub fn sent(&self) -> Value {
        serde_json::from_str(&self.requests.last().unwrap().1.body).unwrap()
    }

    pub fn stored(&self) -> String {
        self.disk.borrow().records.values().cloned().collect()
    }

    pub fn shelved(&self, path: &[&str]) -> String {
        String::from_utf8_lossy(&self.disk.borrow().shelf(path).concat()).into()
    }

    pub fn proposed_links(&self) -> Vec<Arc<kairos::board::Link>> {
        self.proposals()
            .filter_map(|item| if let Item::Link(link) = item { Some(link.clone()) } else { None })
            .collect()
    }

    /// Runs an operation on the server, and returns the user's part of the prompt.
    pub fn ask(&mut self, command: &'static str) -> String {
        self.run(command);
        self.settle();
        let body: Value = serde_json::from_str(&self.requests.last().unwrap().1.body).unwrap();
        body["messages"][1]["content"].as_str().unwrap().to_owned()
    }

    pub fn stream(&mut self, event: assist::Stream) {
        self.send(assist::Msg::Stream(self.requests.last().unwrap().0, event));
    }

    pub fn stream_text(&mut self, text: &str) {
        self.stream(assist::Stream::Event(json!({ "choices": [{ "delta": { "content": text } }] }).to_string()));
    }

    pub fn reply(&mut self, text: &str) {
        self.stream_text(text);
        self.stream(assist::Stream::Event("[DONE]".into()));
        self.settle();
    }

    pub fn proposed_cards(&self) -> Vec<Arc<Card>> {
        self.proposals()
            .filter_map(|item| if let Item::Card(card) = item { Some(card.clone()) } else { None })
            .collect()
    }
}

/// The cards' texts, oldest first.
pub fn texts(board: &Board) -> Vec<String> {
    board.items().iter().filter(|item| matches!(item, Item::Card(_))).map(|card| card.text().to_string()).collect()
}

pub fn mouse(at: Point) -> Contact {
    Contact { id: 1, at, ..Contact::default() }
}

pub fn finger(id: i32, at: Point) -> Contact {
    Contact { id, at, is_touch: true, ..Contact::default() }
}

/// A JSON Canvas of cards `c0`, `c1`… in rows of four, with an arrow for each pair.
pub fn canvas<T: AsRef<str>>(texts: &[T], arrows: &[(usize, usize)]) -> Value {
    let node = |(at, text): (usize, &T)| json!({ "id": format!("c{at}"), "type": "text", "text": text.as_ref(), "x": at % 4 * 300, "y": at / 4 * 160, "width": 200, "height": 80 });
    let edge = |(at, (from, to)): (usize, &(usize, usize))| json!({ "id": format!("e{at}"), "fromNode": format!("c{from}"), "toNode": format!("c{to}") });
    json!({ "nodes": texts.iter().enumerate().map(node).collect::<Vec<_>>(), "edges": arrows.iter().enumerate().map(edge).collect::<Vec<_>>() })
}

pub fn id(name: &str) -> Id {
    name.into()
}

pub const THREE_IDEAS: [&str; 3] = [
    "Remote work makes our team more productive",
    "The office lease costs too much money every month",
    "Junior staff learn by overhearing their seniors",
];
pub const TWO_REWORDINGS: [&str; 2] =
    ["Our team is more productive with remote work", "Every month the office lease is costing too much money"];

pub const KEY: &str = "sk-very-secret-key";

pub fn on_server(mut tab: Tab) -> Tab {
    tab.use_server();
    tab
}

pub fn circling() -> Tab {
    Tab::with_cards(&[&THREE_IDEAS[..], &TWO_REWORDINGS[..]].concat())
}
