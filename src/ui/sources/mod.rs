//! Sources on the page: the reader, the evidence for a card, and what a card shows of its source.

pub mod cards;
pub mod evidence;
pub mod password;
pub mod reader;
mod toolbar;

use crate::{
    assistant::{capture::Capture, source::Source},
    phrase,
    ui::store::say,
};

/// One line about a source.
pub fn facts(capture: &Capture, source: &Source) -> String {
    let pages = source.has_pages().then(|| say(&phrase!("source-pages", count = capture.messages.len())));
    let facts = [pages.unwrap_or_else(|| say(&phrase!("source-article"))), source.author.clone(), source.date.clone()];
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
