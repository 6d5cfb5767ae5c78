//! Reads a model's reply as it streams. Each card or link comes out as soon as its closing brace is in,
//! whatever prose or code fence stands around it, so a reply that is cut short keeps its whole items.

use serde_json::Value;

use crate::{
    board::{LinkKind, Text},
    text::tags,
};

pub const MAX_REPLY_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct DraftCard {
    pub alias: String,
    pub text: String,
    pub tags: Vec<Text>,
    pub friction: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DraftLink {
    pub from: String,
    pub to: String,
    pub kind: LinkKind,
    pub mechanism: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    Card(DraftCard),
    Link(DraftLink),
}

#[derive(Debug, Default)]
pub struct Reader {
    text: String,
    /// How far into the answer the scan has come.
    scanned: usize,
    /// Where the innermost object starts, as long as it holds no other.
    leaf_start: Option<usize>,
    depth: usize,
    in_string: bool,
    escaped: bool,
    saw_reply_shape: bool,
}

impl Reader {
    pub fn raw(&self) -> &str {
        &self.text
    }

    /// The reply without the reasoning that some models put before it.
    pub fn answer(&self) -> &str {
        let text = self.text.trim_start();
        for (open, close) in [("<think>", "</think>"), ("<thinking>", "</thinking>"), ("[THINK]", "[/THINK]")] {
            if open.starts_with(text) {
                return "";
            }
            if text.starts_with(open) {
                return text.split_once(close).map_or("", |(_, answer)| answer.trim_start());
            }
        }
        text
    }

    /// Whether the reply was of the form asked for, even if it proposed nothing.
    pub fn is_well_formed(&self) -> bool {
        self.saw_reply_shape
    }

    pub fn push(&mut self, chunk: &str) -> Vec<Draft> {
        self.text.push_str(chunk);
        let start = self.scanned.max(self.text.len() - self.answer().len());
        let mut drafts = Vec::new();
        if self.answer().is_empty() {
            return drafts;
        }
        for (place, byte) in self.text.bytes().enumerate().skip(start) {
            match byte {
                _ if self.escaped => self.escaped = false,
                b'\\' if self.in_string => self.escaped = true,
                // Quotation marks in the prose around the JSON need not come in pairs.
                b'"' if self.depth > 0 => self.in_string = !self.in_string,
                _ if self.in_string => {}
                b'{' => (self.leaf_start, self.depth) = (Some(place), self.depth + 1),
                b'}' => {
                    self.depth = self.depth.saturating_sub(1);
                    let leaf = self.leaf_start.take().and_then(|start| parse_object(&self.text[start..=place]));
                    self.saw_reply_shape |=
                        leaf.as_ref().is_some_and(|it| it["cards"].is_array() || it["links"].is_array());
                    drafts.extend(leaf.as_ref().and_then(draft));
                }
                _ => {}
            }
        }
        self.scanned = self.text.len();
        drafts
    }
}

/// Models often break a line inside a string, which JSON forbids.
fn parse_object(json: &str) -> Option<Value> {
    serde_json::from_str(json).or_else(|_| serde_json::from_str(&json.replace(['\n', '\r', '\t'], " "))).ok()
}

fn draft(object: &Value) -> Option<Draft> {
    let text = |name: &str| object[name].as_str().map(|text| text.trim().to_owned());
    if let (Some(from), Some(to)) = (text("from"), text("to")) {
        let kind = match text("type").unwrap_or_default().to_lowercase().as_str() {
            "resonance" => LinkKind::Resonance,
            "opposes" => LinkKind::Opposes,
            _ => LinkKind::Implies,
        };
        return Some(Draft::Link(DraftLink { from, to, kind, mechanism: text("mechanism").unwrap_or_default() }));
    }
    let named = object["tags"].as_array().into_iter().flatten().filter_map(Value::as_str);
    Some(Draft::Card(DraftCard {
        alias: text("id").unwrap_or_default(),
        // Small models fill a field that they have nothing for with dots.
        text: text("text").filter(|text| !text.trim_matches(['…', '.']).is_empty())?,
        tags: tags::distinct(named.filter_map(tags::normalise).take(8)),
        friction: object["friction"] == true,
    }))
}

/// A run of a synthesis's text, or a citation of one of its cards by place.
#[derive(Debug, PartialEq)]
pub enum Cited<'a> {
    Text(&'a str),
    Card(usize),
}

/// The place of the card that an alias such as `c3` names.
pub fn place_of(alias: &str) -> Option<usize> {
    alias.trim().strip_prefix(['c', 'C'])?.parse::<usize>().ok()?.checked_sub(1)
}

/// Splits out `[c1]` and `[c1, c2]`. Brackets around anything else, or around a card not among `cards`, stay text.
pub fn citations(text: &str, cards: usize) -> Vec<Cited<'_>> {
    let (mut parts, mut done) = (Vec::new(), 0);
    for (open, _) in text.match_indices('[') {
        let Some(inside) = text[open + 1..].split(['[', ']']).next() else { continue };
        let end = open + inside.len() + 2;
        let places: Option<Vec<usize>> =
            inside.split(',').map(|alias| place_of(alias).filter(|n| *n < cards)).collect();
        if let Some(places) = places.filter(|_| text.get(end - 1..end) == Some("]")) {
            parts.push(Cited::Text(&text[done..open]));
            parts.extend(places.into_iter().map(Cited::Card));
            done = end;
        }
    }
    parts.push(Cited::Text(&text[done..]));
    parts
}
