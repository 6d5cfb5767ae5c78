//! Picks the items out of JSON that is still being written.

use serde_json::Value;

use super::{Draft, DraftCard, DraftLink};
use crate::{
    board::LinkKind,
    text::{markdown, tags, words::fold},
};

/// Objects deeper than this are not looked at, so no byte is parsed more than a few times.
const MAX_DEPTH: usize = 6;

#[derive(Debug, Default)]
pub struct Scanner {
    /// Where each open object starts, and whether it holds another.
    open: Vec<(usize, bool)>,
    in_string: bool,
    escaped: bool,
    pub saw_reply_shape: bool,
    /// Whether a code block ended inside an object, and no whole reply has followed.
    pub was_left_open: bool,
}

impl Scanner {
    pub fn leave_all(&mut self, text: &str) {
        let was_left_open = self.was_left_open || self.is_inside_json(text);
        *self = Self { saw_reply_shape: self.saw_reply_shape, was_left_open, ..Self::default() };
    }

    /// A brace in the prose is not followed by a key.
    pub fn is_inside_json(&self, text: &str) -> bool {
        self.open.iter().take(MAX_DEPTH).any(|(start, _)| text[start + 1..].trim_start().starts_with('"'))
    }

    /// Reads the byte at `place`.
    pub fn step(&mut self, text: &str, place: usize) -> Option<Draft> {
        match text.as_bytes()[place] {
            _ if self.escaped => self.escaped = false,
            b'\\' if self.in_string => self.escaped = true,
            // Quotation marks in the prose around the JSON need not come in pairs.
            b'"' if !self.open.is_empty() => self.in_string = !self.in_string,
            _ if self.in_string => {}
            b'{' => {
                self.open.last_mut().into_iter().for_each(|(_, holds_another)| *holds_another = true);
                self.open.push((place, false));
            }
            b'}' => {
                let (start, holds_another) = self.open.pop().filter(|_| self.open.len() < MAX_DEPTH)?;
                let (source, is_an_item) = (&text[start..=place], !holds_another && !self.open.is_empty());
                let object = parse(source).unwrap_or_else(|| markdown::shorten(source, 120).into());
                let is_reply = object["cards"].is_array() || object["links"].is_array();
                self.saw_reply_shape |= is_reply;
                self.was_left_open &= !is_reply;
                return draft(&object).or((is_an_item && !is_reply).then_some(Draft::Other(object)));
            }
            _ => {}
        }
        None
    }
}

/// Models often break a line inside a string or end on a comma, which JSON forbids.
fn parse(object: &str) -> Option<Value> {
    let mended = || {
        format!("{}}}", object[..object.len() - 1].trim_end().trim_end_matches(',').replace(['\n', '\r', '\t'], " "))
    };
    serde_json::from_str(object).or_else(|_| serde_json::from_str(&mended())).ok()
}

/// By how its one word begins, in English or French.
fn kind_named(name: &str) -> Option<LinkKind> {
    const STEMS: [(LinkKind, &str); 3] = [
        (LinkKind::Implies, "impl support caus lead enabl entail entrain soutien"),
        (LinkKind::Resonance, "reson relat similar"),
        (
            LinkKind::Opposes,
            "oppos contradict contredi conflict conflit refut rebut object against contre counter undermin",
        ),
    ];
    let folded = fold(name);
    let is_filler = |word: &&str| ["", "s", "to", "with", "a"].contains(word);
    match folded.split(|c: char| !c.is_alphabetic()).filter(|word| !is_filler(word)).collect::<Vec<_>>()[..] {
        [] => Some(LinkKind::Implies),
        [word] => {
            STEMS.iter().find(|(_, stems)| stems.split(' ').any(|it| word.starts_with(it))).map(|(kind, _)| *kind)
        }
        _ => None,
    }
}

fn draft(object: &Value) -> Option<Draft> {
    let text = |name: &str| match &object[name] {
        Value::Number(number) => Some(number.to_string()),
        other => other.as_str().map(|text| text.trim().to_owned()),
    };
    if let (Some(from), Some(to)) = (text("from"), text("to")) {
        let (name, mechanism) = (text("type").unwrap_or_default(), text("mechanism").unwrap_or_default());
        // A type that Kairos does not have claims no direction, and its word is kept.
        let (kind, mechanism) = match kind_named(&name) {
            Some(kind) => (kind, mechanism),
            None if mechanism.is_empty() => (LinkKind::Resonance, name),
            None => (LinkKind::Resonance, format!("{name}: {mechanism}")),
        };
        return Some(Draft::Link(DraftLink { from, to, kind, mechanism }));
    }
    let named = object["tags"].as_array().into_iter().flatten().filter_map(Value::as_str);
    Some(Draft::Card(DraftCard {
        alias: text("id").unwrap_or_default(),
        // Small models fill a field that they have nothing for with dots.
        text: text("text").filter(|text| !text.trim_matches(['…', '.']).is_empty())?,
        tags: tags::distinct(named.filter_map(tags::normalise).take(8)),
        friction: object["friction"] == true,
        message: text("message").and_then(|name| name.trim_start_matches(['m', 'M']).parse().ok()),
    }))
}
