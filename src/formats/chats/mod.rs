//! Conversations from chat sites. Each file here reads one site's export; this one keeps those that the user wants.

pub(super) mod chatgpt;
mod chatgpt_marks;
pub(super) mod claude;
pub(super) mod deepseek;
pub(super) mod gemini;
pub(super) mod grok;
mod labels;
pub(super) mod open_webui;
pub(super) mod roles;
pub mod transcript;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Builder, Question};
use crate::{
    assistant::capture::{ATTACHED, Capture, Said},
    board::{Map, Set, Time},
    i18n::Phrase,
    phrase,
};

/// Captures stay in memory with their board, and must fit in its file.
pub const MAX_CAPTURED_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    /// If there are several, they are only listed.
    #[default]
    Unknown,
    /// By their places.
    Only(BTreeSet<usize>),
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub place: usize,
    pub title: String,
    pub at: Time,
    pub messages: usize,
    pub bytes: usize,
}

#[derive(Default)]
pub(super) struct Talks {
    wanted: Wanted,
    count: usize,
    listed: Vec<Listed>,
    pub kept: Vec<Capture>,
    kept_bytes: usize,
    /// Messages and prompts that make conversations only once they have all been read.
    messages: Vec<Said>,
    prompts: Vec<gemini::Prompt>,
    waiting_bytes: usize,
}

impl Talks {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, ..Self::default() }
    }

    pub fn has_any(&self) -> bool {
        !self.listed.is_empty() || !self.prompts.is_empty()
    }

    fn hold(&mut self, bytes: usize) -> Result<(), Phrase> {
        self.waiting_bytes += bytes + 100;
        super::check_size(self.waiting_bytes as u64)
    }
}

impl Builder {
    /// `read` is only called for a conversation that may be wanted. It gives `None` if that cannot be read, and counts
    /// the messages that it leaves out.
    pub(super) fn converse(&mut self, read: impl FnOnce(&mut usize) -> Option<Capture>) -> Result<(), Phrase> {
        let place = self.talks.count;
        self.talks.count += 1;
        if matches!(&self.talks.wanted, Wanted::Only(places) if !places.contains(&place)) {
            return Ok(());
        }
        let mut left_out = 0;
        let capture = match read(&mut left_out) {
            Some(capture) if !capture.messages.is_empty() => capture,
            blank => {
                let why =
                    if blank.is_some() { phrase!("import-blank-talks") } else { phrase!("import-unreadable-talks") };
                self.tally(why, 1);
                return Ok(());
            }
        };
        let (talks, bytes) = (&mut self.talks, capture.messages.iter().map(|said| said.content.len() + 40).sum());
        talks.listed.push(Listed {
            place,
            title: capture.title.clone(),
            at: capture.at,
            messages: capture.spoken().count(),
            bytes,
        });
        if talks.wanted == Wanted::Unknown && talks.listed.len() > 1 {
            return Ok(());
        }
        talks.kept_bytes += bytes;
        if talks.kept_bytes > MAX_CAPTURED_BYTES && talks.wanted != Wanted::All {
            return Err(phrase!("limit-captured"));
        }
        let attached = capture.messages.iter().map(|said| said.content.matches(ATTACHED).count()).sum();
        talks.kept.push(capture);
        self.tally(phrase!("import-attachments"), attached);
        self.tally(phrase!("import-unshown-messages"), left_out);
        Ok(())
    }

    pub(super) fn close_talks(&mut self) -> Result<(), Phrase> {
        self.close_roles()?;
        gemini::close(self)?;
        if self.talks.wanted == Wanted::Unknown && self.talks.listed.len() > 1 {
            let listed = std::mem::take(&mut self.talks.listed);
            return self.ask(Question::Conversations(listed));
        }
        Ok(())
    }
}

/// A message among its edits and regenerations.
struct Node<'a> {
    id: String,
    parent: Option<String>,
    at: Time,
    message: &'a Value,
}

/// The messages that the site shows, oldest first: those that lead to `leaf`, or else to the newest leaf.
fn visible<'a>(nodes: Vec<Node<'a>>, leaf: Option<String>, left_out: &mut usize) -> Vec<&'a Value> {
    let by_id: Map<&str, &Node> = nodes.iter().map(|node| (&*node.id, node)).collect();
    let parent = |node: &Node| by_id.get(node.parent.as_deref()?).copied();
    let parents: Set<&str> = nodes.iter().filter_map(parent).map(|node| &*node.id).collect();
    let leaf = leaf.and_then(|leaf| by_id.get(&*leaf).copied());
    if parents.is_empty() {
        return nodes.iter().map(|node| node.message).collect();
    }
    let newest = || nodes.iter().max_by_key(|node| (!parents.contains(&*node.id), node.at));
    let mut seen = Set::default();
    let path =
        std::iter::successors(leaf.or_else(newest), |node| parent(node)).take_while(|node| seen.insert(&node.id));
    let mut messages: Vec<&Value> = path.map(|node| node.message).collect();
    messages.reverse();
    *left_out += nodes.iter().filter(|node| !seen.contains(&node.id) && !node.message.is_null()).count();
    messages
}

/// What stands for a file, whose content is left out.
fn attached(name: &str) -> String {
    format!("{ATTACHED} {name}").trim_end().to_owned()
}

fn paragraphs(parts: impl Iterator<Item = String>) -> String {
    parts.filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join("\n\n")
}
