//! What the recorder writes down. A recording is the sum of its entries, which is also how it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Birthplace;
use crate::{
    assistant::Ask,
    board::{Board, Id, Item, Map, Point, Rect, Set, Text, Time},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    pub origin: Birthplace,
    pub at: Time,
    /// The selected cards and groups, oldest first, and where the first of them was.
    pub selection: Vec<Id>,
    pub corner: Option<Point>,
    pub is_masked: bool,
}

/// A card or group from before the recording, as it was then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Known {
    pub item: Item,
    /// Its place among those that said the same.
    pub by_text: usize,
    /// Its rarest tag, its place among the cards that had it, and their count.
    pub by_tag: Option<(Text, usize, usize)>,
}

/// A record before and after. `None` means that it did not exist.
pub type Touch = (Option<Item>, Option<Item>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    #[default]
    Hand,
    /// An undo or a redo of the step.
    Travel,
    Acceptance,
    /// Of these cards and groups, or of the whole board.
    Layout(Vec<Id>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    /// It changed nothing.
    #[default]
    Looked,
    Searched(String),
    Asked(Box<Ask>),
    Changed {
        undo_step: u64,
        cause: Cause,
        touches: Vec<Touch>,
        /// What each new group was drawn around.
        held: Vec<(Id, Vec<Id>)>,
    },
    /// Something that no step can do again.
    Other,
}

/// What an event was aimed at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    /// `card`, `group`, `link` or `control`.
    pub kind: String,
    pub label: String,
    pub frame: Option<Rect>,
    /// The group around it, or else the board; for a control, its section.
    pub parent: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub at: Time,
    /// A command's name, or `type`, `pointer` or `control`.
    pub command: String,
    /// The shortcut, if one was used.
    pub key: String,
    pub typed: String,
    pub target: Context,
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Start(Start),
    Known(Known),
    Event(Event),
    Paused(bool),
    /// A picture was taken: of a target, or of the whole board.
    Pictured(bool),
}

/// A picture, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shot {
    pub number: usize,
    /// The event that it follows; `start` or `end` for the whole board.
    pub command: String,
    /// The part of the board that it shows, and the target in it.
    pub region: Option<Rect>,
    pub target: Option<Rect>,
    /// A PNG, as a `data:` address.
    pub address: String,
}

#[derive(Clone, Debug, Default)]
pub struct Recording {
    pub start: Start,
    pub known: Vec<Known>,
    pub events: Vec<Event>,
    pub is_paused: bool,
    /// Its events, with a burst of keystrokes as one.
    pub actions: usize,
    /// How many cards, labels and fields have been typed in.
    pub texts: usize,
    pub targeted_pictures: usize,
    pub whole_pictures: usize,
    /// Those that are known, and those that it made.
    seen: Set<Id>,
}

impl Recording {
    pub fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Start(start) => self.start = start,
            Entry::Paused(is_paused) => self.is_paused = is_paused,
            Entry::Pictured(true) => self.targeted_pictures += 1,
            Entry::Pictured(false) => self.whole_pictures += 1,
            Entry::Known(known) => {
                self.seen.insert(known.item.key().id);
                self.known.push(known);
            }
            Entry::Event(event) => {
                let goes_on =
                    self.events.last().is_some_and(|last| !last.typed.is_empty() && last.command == event.command);
                self.actions += usize::from(event.typed.is_empty() || !goes_on);
                self.texts += usize::from(!event.typed.is_empty() && !goes_on);
                if let Deed::Changed { touches, .. } = &event.deed {
                    self.seen.extend(touches.iter().filter_map(|touch| touch.1.as_ref()).map(|item| item.key().id));
                }
                self.events.push(event);
            }
        }
    }

    pub fn has_seen(&self, id: &Id) -> bool {
        self.seen.contains(id)
    }

    /// Places `met` on the board as it was at the start. They are cards and groups as they were before this event,
    /// and `made` is what it has added.
    pub fn get_to_know(&self, met: Vec<Item>, made: &Set<Id>, board: &Board) -> Vec<Known> {
        if met.is_empty() {
            return Vec::new();
        }
        let ids: Set<Id> = met.iter().map(|item| item.key().id).collect();
        let nodes = board.cards().cloned().map(Item::Card).chain(board.groups().cloned().map(Item::Group));
        let untouched = nodes.filter(|node| [&self.seen, &ids, made].iter().all(|set| !set.contains(&node.key().id)));
        let mut by_text: Map<Text, Vec<(u64, Id)>> = met.iter().map(|it| (it.text().clone(), Vec::new())).collect();
        let mut by_tag: Map<Text, Vec<(u64, Id)>> =
            met.iter().flat_map(tags_of).map(|it| (it.clone(), Vec::new())).collect();
        for node in untouched.chain(self.known.iter().map(|known| known.item.clone())).chain(met.iter().cloned()) {
            let rank = || (node.order(), node.key().id);
            by_text.get_mut(node.text()).into_iter().for_each(|alike| alike.push(rank()));
            tags_of(&node).iter().for_each(|tag| by_tag.get_mut(tag).into_iter().for_each(|alike| alike.push(rank())));
        }
        by_text.values_mut().chain(by_tag.values_mut()).for_each(|alike| alike.sort());
        let know = |item: Item| {
            let place = |alike: &[(u64, Id)]| alike.partition_point(|other| *other < (item.order(), item.key().id));
            let tagged = tags_of(&item).iter().filter_map(|tag| by_tag.get_key_value(tag));
            let rarest = tagged.min_by_key(|(_, alike)| alike.len());
            Known {
                by_text: by_text.get(item.text()).map_or(0, |alike| place(alike)),
                by_tag: rarest.map(|(tag, alike)| (tag.clone(), place(alike), alike.len())),
                item: item.clone(),
            }
        };
        met.into_iter().map(know).collect()
    }
}

fn tags_of(item: &Item) -> &[Text] {
    if let Item::Card(card) = item { &card.tags } else { &[] }
}

/// Only the lengths of the words are left.
pub fn masked(text: &str) -> String {
    text.chars().map(|c| if c.is_whitespace() { c } else { '•' }).collect()
}

/// With nothing left of what was written on it, or came with it from a file.
pub fn masked_item(item: &Item) -> Item {
    use crate::board::{Card, Group, Header, Link, Synthesis};
    let text: Text = masked(item.text()).into();
    let (canvas, unknown) = Default::default();
    match item {
        Item::Card(card) => Card { text, tags: Vec::new(), source: None, canvas, unknown, ..Card::clone(card) }.into(),
        Item::Group(group) => Group { label: text, canvas, unknown, ..Group::clone(group) }.into(),
        Item::Link(link) => Link { mechanism: text, canvas, unknown, ..Link::clone(link) }.into(),
        Item::Header(_) => Item::Header(Arc::new(Header { title: text, ..Header::default() })),
        Item::Synthesis(it) => Synthesis { id: it.id.clone(), ..Synthesis::default() }.into(),
    }
}
