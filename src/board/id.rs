use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

/// Names a board or something on it. Random when made here; an imported file keeps its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(Arc<str>);

impl Id {
    /// Sixteen hexadecimal digits, as Obsidian writes them.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        format!("{:016x}", rng.u64(..)).into()
    }

    /// Ids made this way sort by their time.
    pub fn timed(at: super::Time, rng: &mut fastrand::Rng) -> Self {
        format!("{at:012x}{:08x}", rng.u32(..)).into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Every kind of record that a board owns. Links come after what they can end on, and batches rely on that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Header,
    Group,
    Card,
    Link,
    Synthesis,
    Proposal,
    Activity,
    Message,
    Call,
    Pair,
    Capture,
}

impl Kind {
    /// The name in storage keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Group => "group",
            Self::Card => "card",
            Self::Link => "link",
            Self::Synthesis => "synthesis",
            Self::Proposal => "proposal",
            Self::Activity => "activity",
            Self::Message => "message",
            Self::Call => "call",
            Self::Pair => "pair",
            Self::Capture => "capture",
        }
    }

    pub fn key(self, id: &Id) -> Key {
        Key { kind: self, id: id.clone() }
    }

    pub fn is_node(self) -> bool {
        matches!(self, Self::Card | Self::Group)
    }
}

/// An id alone is not enough: a JSON Canvas file may give an edge the id of a node.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    pub kind: Kind,
    pub id: Id,
}

impl Key {
    pub fn header() -> Self {
        Kind::Header.key(&Id::default())
    }
}
