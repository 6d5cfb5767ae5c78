//! Records as IndexedDB holds them: JSON text under the key `[board, kind, id]`.

use std::sync::Arc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json, value::RawValue};

use crate::{
    analysis::activity::Entry,
    assistant::{capture::Capture, chat::Message, log::Logged},
    board::{Id, Item, Key, Kind, Time},
    echo::Pair,
};

pub const VERSION: u32 = 1;

/// Anything that a board owns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    Item(Item),
    /// Beside the board until the user accepts it.
    Proposal(Item),
    Activity(Entry),
    Message(Arc<Message>),
    Call(Arc<Logged>),
    Pair(Arc<Pair>),
    Capture(Arc<Capture>),
}

impl Record {
    pub fn item(&self) -> Option<&Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
    pub fn key(&self) -> Key {
        match self {
            Self::Item(item) => item.key(),
            Self::Proposal(item) => Kind::Proposal.key(&item.key().id),
            Self::Activity(entry) => Kind::Activity.key(&entry.id()),
            Self::Message(message) => Kind::Message.key(&message.id),
            Self::Call(call) => Kind::Call.key(&call.id),
            Self::Pair(pair) => Kind::Pair.key(&pair.id),
            Self::Capture(capture) => Kind::Capture.key(&capture.id),
        }
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Item(item) => item.to_json(),
            Self::Proposal(item) => json!(item),
            Self::Activity(entry) => json!({ "entry": entry }),
            Self::Message(message) => json!(message),
            Self::Call(call) => json!(call),
            Self::Pair(pair) => json!(pair),
            Self::Capture(capture) => json!(capture),
        }
    }

    pub fn from_json(kind: Kind, json: &str) -> Option<Self> {
        fn read<T: DeserializeOwned>(json: &str) -> Option<T> {
            serde_json::from_str(json).ok()
        }
        #[derive(Deserialize)]
        struct Wrapped {
            entry: Entry,
        }
        Some(match kind {
            Kind::Header => Self::Item(Item::Header(read(json)?)),
            Kind::Group => Self::Item(Item::Group(read(json)?)),
            Kind::Card => Self::Item(Item::Card(read(json)?)),
            Kind::Link => Self::Item(Item::Link(read(json)?)),
            Kind::Synthesis => Self::Item(Item::Synthesis(read(json)?)),
            Kind::Proposal => Self::Proposal(read(json)?),
            Kind::Capture => Self::Capture(read(json)?),
            Kind::Activity => Self::Activity(read::<Wrapped>(json)?.entry),
            Kind::Message => Self::Message(read(json)?),
            Kind::Call => Self::Call(read(json)?),
            Kind::Pair => Self::Pair(read(json)?),
        })
    }
}

/// One revision of a record. With no record it is a tombstone, which keeps a stale tab from reviving it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub key: Key,
    pub revision: u64,
    pub record: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later version of Kairos wrote it.
    Newer,
    Damaged,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    kind: &'a RawValue,
    id: Id,
    revision: u64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

impl Stored {
    pub fn encode(&self) -> String {
        let data = self.record.as_ref().map(Record::to_json);
        json!({ "version": VERSION, "kind": self.key.kind, "id": self.key.id, "revision": self.revision, "data": data })
            .to_string()
    }

    pub fn decode(json: &str) -> Result<Self, Unreadable> {
        let envelope: Envelope = serde_json::from_str(json).map_err(|_| Unreadable::Damaged)?;
        let kind = serde_json::from_str::<Kind>(envelope.kind.get()).ok().filter(|_| envelope.version <= VERSION);
        let key = Key { kind: kind.ok_or(Unreadable::Newer)?, id: envelope.id };
        let read = |data: &RawValue| Record::from_json(key.kind, data.get()).filter(|record| record.key() == key);
        let record = envelope.data.map(|data| read(data).ok_or(Unreadable::Damaged)).transpose()?;
        Ok(Self { key, revision: envelope.revision, record })
    }

    /// Whether this may be written over `current`: only if that is the very revision that it follows, or is damaged.
    pub fn follows(&self, current: Option<&str>) -> bool {
        match current.map(Self::decode) {
            Some(Ok(current)) => current.key != self.key || current.revision.checked_add(1) == Some(self.revision),
            Some(Err(Unreadable::Newer)) => false,
            Some(Err(Unreadable::Damaged)) | None => true,
        }
    }
}

/// What the list of boards shows of one. It is derived, and written again with each save.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub version: u32,
    pub id: Id,
    pub title: String,
    pub cards: usize,
    pub links: usize,
    pub edited: Time,
    pub archived: bool,
    /// When it went to the bin; 0 if it is not there.
    pub deleted: Time,
}
