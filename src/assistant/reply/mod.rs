//! Reads a model's reply as it streams. Each card or link comes out as soon as it is whole, whatever prose or code
//! fence stands around it, so a reply that is cut short keeps its whole items.

mod json;
mod lines;
pub(crate) mod lists;
mod reasoning;

use reasoning::Reasoning;
use serde_json::Value;

pub use super::citations::{Cited, citations, place_of};
use crate::board::{LinkKind, Text};

pub const MAX_REPLY_BYTES: usize = 4_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DraftCard {
    pub alias: String,
    pub text: String,
    pub tags: Vec<Text>,
    pub friction: bool,
    /// In a map: the number of the message that it is said to come from.
    pub message: Option<usize>,
}

/// An end is a card's short id, or its text.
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
    /// An item that is neither. One that could not be parsed is a string.
    Other(Value),
    /// All that came before turns out to have been reasoning.
    Restart,
}

#[derive(Debug, Default)]
pub struct Reader {
    text: String,
    reasoning: Reasoning,
    json: json::Scanner,
    /// How far the scan has come, and where its line starts.
    scanned: usize,
    line_start: usize,
}

impl Reader {
    pub fn raw(&self) -> &str {
        &self.text
    }

    /// The reply without the reasoning that some models put before it.
    pub fn answer(&self) -> &str {
        self.reasoning.answer_start().map_or("", |start| self.text[start..].trim_start())
    }

    /// Whether the reply was of the form asked for, even if it proposed nothing.
    pub fn is_well_formed(&self) -> bool {
        self.json.saw_reply_shape
    }

    /// Whether it stops inside its JSON.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.json.was_left_open || self.json.is_inside_json(&self.text)
    }

    /// Dots take the place of so many bytes, so that every place in the text stays as it is.
    pub(crate) fn blot_out_last(&mut self, bytes: usize) {
        self.text.replace_range(self.text.len() - bytes.., &".".repeat(bytes));
    }

    pub fn push(&mut self, chunk: &str) -> Vec<Draft> {
        self.text.push_str(chunk);
        let mut drafts = Vec::new();
        if self.reasoning.follow(&self.text) && self.scanned > 0 {
            (self.json, self.scanned) = Default::default();
            drafts.push(Draft::Restart);
        }
        let Some(start) = self.reasoning.answer_start() else { return drafts };
        if self.scanned <= start {
            (self.scanned, self.line_start) = (start, start);
        }
        for place in self.scanned..self.text.len() {
            drafts.extend(self.json.step(&self.text, place));
            if self.text.as_bytes()[place] == b'\n' {
                let line = &self.text[std::mem::replace(&mut self.line_start, place + 1)..place];
                drafts.extend(lines::read(line));
                // A brace or a quotation mark in the prose must not reach into a code block.
                if line.trim_start().starts_with("```") {
                    self.json.leave_all(&self.text);
                }
            }
        }
        self.scanned = self.text.len();
        drafts
    }

    /// The last line, once the reply is known to have ended there.
    pub fn finish(&mut self) -> Vec<Draft> {
        let line = &self.text[std::mem::replace(&mut self.line_start, self.text.len())..];
        self.reasoning.answer_start().and_then(|_| lines::read(line)).into_iter().collect()
    }
}
