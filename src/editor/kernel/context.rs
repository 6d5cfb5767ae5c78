//! What a feature can change besides its own state: the kernel's parts and the services', and no other feature's.

use std::collections::VecDeque;

use super::{
    Event,
    camera::{Camera, Flight},
    chrome::Chrome,
    damage::Damage,
    document::Document,
    filter::Filter,
    history::History,
    journal::Noted,
    notices::Notices,
    pointer::Pointer,
    selection::Selection,
    settings::Settings,
    typing::Typing,
    ways_back::WaysBack,
};
use crate::{
    board::{Board, Id, Set, Time, spatial::Spatial},
    editor::{
        Effect, Msg,
        services::{
            calls::Assist, library::Library, meaning::Meaning, shelf::Shelf, storage::Storage, worker::Insight,
        },
    },
    i18n::{Lang, Phrase},
    service::Ticket,
};

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "only a few are queued, and not for long")]
pub(crate) enum Queued {
    Msg(Msg),
    Event(Event),
}

/// The parts of the kernel that are not in `Shell` or `View`.
#[derive(Debug)]
pub(crate) struct Workings {
    pub rng: fastrand::Rng,
    pub ways_back: WaysBack,
    /// `None` unless a recording runs.
    pub journal: Option<Vec<Noted>>,
    pub last_ticket: Ticket,
    pub effects: Vec<Effect>,
    pub queue: VecDeque<Queued>,
}

impl Workings {
    pub(crate) fn new(rng: fastrand::Rng) -> Self {
        Self {
            rng,
            ways_back: WaysBack::default(),
            journal: None,
            last_ticket: 0,
            effects: Vec::new(),
            queue: VecDeque::new(),
        }
    }
}

pub(crate) struct Context<'a> {
    pub now: Time,
    pub system_lang: Lang,
    pub doc: &'a mut Document,
    pub spatial: &'a mut Spatial,
    pub camera: &'a mut Camera,
    pub flight: &'a mut Option<Flight>,
    pub damage: &'a mut Damage,
    pub selection: &'a mut Selection,
    pub history: &'a mut History,
    pub pointer: &'a mut Pointer,
    pub typing: &'a mut Option<Typing>,
    pub is_renaming: &'a mut bool,
    pub filter: &'a mut Filter,
    pub spotlight: &'a mut Option<Set<Id>>,
    pub chrome: &'a mut Chrome,
    pub notices: &'a mut Notices,
    pub settings: &'a mut Settings,
    pub ways_back: &'a mut WaysBack,

    pub insight: &'a mut Insight,
    pub calls: &'a mut Assist,
    pub meaning: &'a mut Meaning,
    pub library: &'a mut Library,
    pub storage: &'a mut Storage,
    pub shelf: &'a mut Shelf,

    pub rng: &'a mut fastrand::Rng,
    pub journal: &'a mut Option<Vec<Noted>>,
    pub last_ticket: &'a mut Ticket,
    pub effects: &'a mut Vec<Effect>,
    pub queue: &'a mut VecDeque<Queued>,
}

impl Context<'_> {
    pub(crate) fn board(&self) -> &Board {
        self.doc.board()
    }

    pub(crate) fn lang(&self) -> Lang {
        self.scene().lang()
    }

    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        phrase.say(self.lang())
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// It is delivered within the same update, once the handler under way has returned.
    pub(crate) fn send(&mut self, msg: impl Into<Msg>) {
        self.queue.push_back(Queued::Msg(msg.into()));
    }

    pub(crate) fn announce(&mut self, event: Event) {
        self.queue.push_back(Queued::Event(event));
    }

    pub(crate) fn after(&mut self, millis: u32, msg: impl Into<Msg>) {
        self.emit(Effect::After(millis, msg.into()));
    }

    pub(crate) fn new_id(&mut self) -> Id {
        Id::random(self.rng)
    }

    /// A number that no earlier request had, on any board.
    pub(crate) fn new_ticket(&mut self) -> Ticket {
        *self.last_ticket += 1;
        *self.last_ticket
    }
}
