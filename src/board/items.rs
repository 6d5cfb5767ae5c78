//! What a board holds. These structs are also the stored and exported format: see `docs/formats.md`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Id, Key, Kind, Point, Rect, Side, point};
use crate::board::sorting::SharedSort;

pub type Text = Arc<str>;
/// Milliseconds since 1970.
pub type Time = u64;
/// Keys that this version has no use for, kept so that they can be written back.
pub type Foreign = std::collections::BTreeMap<String, serde_json::Value>;

pub const CARD_SIZE: Point = point(260.0, 64.0);
/// What the colours `1` to `6` stand for in JSON Canvas.
pub const PRESET_COLOURS: [&str; 6] = ["red", "orange", "yellow", "green", "cyan", "purple"];

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Neutral,
    Priority,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    User,
    Model,
    Builtin,
    Capture,
    Import,
    Merge,
    Brief,
}

impl Origin {
    pub const NAMES: [(Self, &str); 7] = [
        (Self::User, "user"),
        (Self::Model, "model"),
        (Self::Builtin, "builtin"),
        (Self::Capture, "capture"),
        (Self::Import, "import"),
        (Self::Merge, "merge"),
        (Self::Brief, "brief"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    #[default]
    Implies,
    /// An implication marked as working against its target.
    Opposes,
    Resonance,
}

impl LinkKind {
    pub fn is_directed(self) -> bool {
        self != Self::Resonance
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Implies => "implies",
            Self::Opposes => "opposes",
            Self::Resonance => "resonance",
        }
    }
}

/// One settable field with its value. Edits are made of these, so that two edits to one record can both hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Text(Text),
    Title(Text),
    At(Point),
    Size(Point),
    Status(Status),
    Tags(Vec<Text>),
    /// A JSON Canvas colour: `1` to `6`, or hexadecimal. Empty for none.
    Color(Text),
    Edited(Time),
    Friction(bool),
    Archived(bool),
    From(Id),
    To(Id),
    FromSide(Option<Side>),
    ToSide(Option<Side>),
    LinkKind(LinkKind),
    Intention(Text),
    Reinjected(bool),
    StandIn(Option<Id>),
    Deleted(Time),
    Brief(Foreign),
}

/// The message that a card came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    /// A capture, and the place of a message in it.
    Capture(Id, usize),
    /// A message of the board's own chat.
    Chat(Id),
}

/// Declares a record: its id, its creation order, then its fields. `= Variant` makes a field settable.
macro_rules! record {
    ($(#[$about:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty $(= $variant:ident)?,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name {
            pub id: Id,
            pub order: u64,
            $($(#[$note])* #[serde(skip_serializing_if = "is_default")] pub $field: $type,)*
            /// Keys that the board itself has no use for: a feature's own, or a later version's.
            #[serde(flatten)]
            pub unknown: Foreign,
        }

        impl $name {
            fn fields(&self) -> Vec<Field> {
                vec![$($(Field::$variant(Clone::clone(&self.$field)),)?)*]
            }

            fn set(&mut self, field: Field) -> bool {
                match field {
                    $($(Field::$variant(value) => self.$field = value,)?)*
                    _ => return false,
                }
                true
            }
        }

        impl From<$name> for Item {
            fn from(record: $name) -> Self {
                Self::$name(Arc::new(record))
            }
        }
    };
}

record!(Header {
    title: Text = Title,
    /// The board is in mirror mode for as long as it has one.
    intention: Text = Intention,
    archived: bool = Archived,
    /// When it went to the bin; 0 if it is not there.
    deleted: Time = Deleted,
    /// The `brief` section of the state that it was started from. It heads every prompt.
    brief: Foreign = Brief,
    /// What a JSON Canvas file had beside `nodes` and `edges`.
    canvas: Foreign,
});

record!(Card {
    /// Markdown.
    text: Text = Text,
    at: Point = At,
    size: Point = Size,
    status: Status = Status,
    tags: Vec<Text> = Tags,
    color: Text = Color,
    created: Time,
    /// When the user last changed the text; 0 if never.
    edited: Time = Edited,
    origin: Origin,
    friction: bool = Friction,
    archived: bool = Archived,
    source: Option<Arc<Provenance>>,
    canvas: Foreign,
});

record!(Link {
    from: Id = From,
    to: Id = To,
    kind: LinkKind = LinkKind,
    /// Why one end bears on the other.
    mechanism: Text = Text,
    color: Text = Color,
    from_side: Option<Side> = FromSide,
    to_side: Option<Side> = ToSide,
    edited: Time = Edited,
    origin: Origin,
    canvas: Foreign,
});

record!(
    /// A labelled frame. It lists no members: it holds whatever lies inside it.
    Group {
        label: Text = Text,
        at: Point = At,
        size: Point = Size,
        color: Text = Color,
        origin: Origin,
        canvas: Foreign,
    }
);

record!(Synthesis {
    title: Text = Title,
    /// Markdown in which `[c1]` cites the first of `cards`.
    text: Text = Text,
    created: Time,
    origin: Origin,
    /// Copies, so that the synthesis still reads when the board has moved on.
    cards: Vec<Arc<Card>>,
    links: Vec<Arc<Link>>,
    /// Whether prompts carry it.
    reinjected: bool = Reinjected,
    /// The card that stands for its cards while they are archived.
    stand_in: Option<Id> = StandIn,
    /// The syntheses that it was made from, if any.
    sources: Vec<Id>,
});

impl Synthesis {
    /// The tags of its cards with how many have each, the most used first.
    pub fn tag_counts(&self) -> Vec<(Text, usize)> {
        let mut tags: Vec<&Text> = self.cards.iter().flat_map(|card| &card.tags).collect();
        tags.sort();
        let mut counts: Vec<_> = tags.chunk_by(|a, b| a == b).map(|run| (run[0].clone(), run.len())).collect();
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        counts
    }
}

impl Card {
    pub fn rect(&self) -> Rect {
        Rect::new(self.at, self.size)
    }
}

impl Group {
    pub fn rect(&self) -> Rect {
        Rect::new(self.at, self.size)
    }
}

impl Link {
    pub fn other_end(&self, end: &Id) -> &Id {
        if self.from == *end { &self.to } else { &self.from }
    }

    /// Whether the two say the same thing about the same pair.
    pub fn duplicates(&self, other: &Self) -> bool {
        let same_way = self.from == other.from && self.to == other.to;
        let other_way = self.from == other.to && self.to == other.from;
        same_way || other_way && !(self.kind.is_directed() && other.kind.is_directed())
    }
}

/// Any record of a board. Cloning is cheap, which lets history and saving keep whole snapshots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Header(Arc<Header>),
    Group(Arc<Group>),
    Card(Arc<Card>),
    Link(Arc<Link>),
    Synthesis(Arc<Synthesis>),
}

macro_rules! whichever {
    ($item:expr, $record:ident => $body:expr) => {
        match $item {
            Item::Header($record) => $body,
            Item::Group($record) => $body,
            Item::Card($record) => $body,
            Item::Link($record) => $body,
            Item::Synthesis($record) => $body,
        }
    };
}

impl Item {
    pub fn key(&self) -> Key {
        match self {
            Self::Header(_) => Key::header(),
            Self::Group(group) => Kind::Group.key(&group.id),
            Self::Card(card) => Kind::Card.key(&card.id),
            Self::Link(link) => Kind::Link.key(&link.id),
            Self::Synthesis(synthesis) => Kind::Synthesis.key(&synthesis.id),
        }
    }

    pub fn order(&self) -> u64 {
        whichever!(self, record => record.order)
    }

    /// The settable fields, always in the same order for one kind of item.
    pub fn fields(&self) -> Vec<Field> {
        whichever!(self, record => record.fields())
    }

    /// False if this kind of item has no such field.
    pub fn set(&mut self, field: Field) -> bool {
        whichever!(self, record => Arc::make_mut(record).set(field))
    }

    pub(crate) fn further_keys(&self) -> &Foreign {
        whichever!(self, record => &record.unknown)
    }

    /// `None` removes the key.
    pub(crate) fn set_further_key(&mut self, name: &str, value: Option<serde_json::Value>) {
        let keys = whichever!(self, record => &mut Arc::make_mut(record).unknown);
        match value {
            Some(value) => keys.insert(name.to_owned(), value),
            None => keys.remove(name),
        };
    }

    /// The same item under another name, as a copy needs.
    pub fn renamed(mut self, id: Id, order: u64) -> Self {
        whichever!(&mut self, record => {
            let record = Arc::make_mut(record);
            (record.id, record.order) = (id, order);
        });
        self
    }

    pub fn to_json(&self) -> serde_json::Value {
        whichever!(self, record => serde_json::to_value(record).unwrap_or_default())
    }

    /// The words that the user can type into it.
    pub fn text(&self) -> &Text {
        match self {
            Self::Header(header) => &header.title,
            Self::Group(group) => &group.label,
            Self::Card(card) => &card.text,
            Self::Link(link) => &link.mechanism,
            Self::Synthesis(synthesis) => &synthesis.text,
        }
    }

    pub fn rect(&self) -> Option<Rect> {
        match self {
            Self::Group(group) => Some(group.rect()),
            Self::Card(card) => Some(card.rect()),
            _ => None,
        }
    }
}

pub fn oldest_first(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut items: Vec<Item> = items.into_iter().collect();
    items.sort_shared_by(|a, b| a.order().cmp(&b.order()).then_with(|| a.key().cmp(&b.key())));
    items
}
