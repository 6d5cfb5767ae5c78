//! JSON Canvas 1.0, the format of Obsidian. Whatever Kairos has no use for rides along in each item's `canvas` field.

mod read;
pub(crate) mod vault;
mod write;

pub(super) use read::{read, recognises};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use write::write;

use crate::board::{Foreign, LinkKind, Status, Text, is_default};

/// What JSON Canvas has no word for, kept under a `kairos` key that other programs ignore.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Extension {
    #[serde(skip_serializing_if = "is_default")]
    status: Status,
    #[serde(skip_serializing_if = "is_default")]
    tags: Vec<Text>,
    #[serde(skip_serializing_if = "is_default")]
    friction: bool,
    #[serde(skip_serializing_if = "is_default")]
    opposes: bool,
}

/// How a file or link node reads as a card.
fn reference_text(keys: &Foreign) -> Option<String> {
    let text = |name: &str| keys.get(name).and_then(Value::as_str);
    match text("type")? {
        "file" => {
            let name = text("file")?.rsplit('/').next()?;
            Some(format!("{name}{}", text("subpath").unwrap_or_default()))
        }
        "link" => text("url").map(str::to_owned),
        _ => None,
    }
}

/// What an edge's ends mean, and whether it points from its `toNode` to its `fromNode`.
fn meaning_of_ends(keys: &Foreign) -> (LinkKind, bool) {
    let is =
        |name: &str, end: &str| keys.get(name).and_then(Value::as_str).is_some_and(|it| it.eq_ignore_ascii_case(end));
    match (is("fromEnd", "arrow"), !is("toEnd", "none")) {
        (false, true) => (LinkKind::Implies, false),
        (true, false) => (LinkKind::Implies, true),
        _ => (LinkKind::Resonance, false),
    }
}

/// Kept with an edge that named no side, unlike a link that another importer made.
const NO_SIDES: &str = "kairosNoSides";
