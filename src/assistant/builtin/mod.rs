//! The engine that needs no model: it asks, links and outlines from the analysis alone.

mod conclusion;
mod form;
pub mod key_sentences;
mod links;
mod outline;
mod questions;

use super::{Plan, Task};
use crate::{
    analysis::{Operation, Rank, activity::Turn},
    text::{markdown, tags},
};

pub fn answer(plan: &Plan, turn: &mut Turn) -> String {
    if let Task::Combine(syntheses) = &plan.ask.task {
        return outline::combine(plan, syntheses);
    }
    match plan.ask.operation {
        Operation::Develop => questions::ask(plan, turn).to_string(),
        Operation::Link => links::propose(plan).to_string(),
        Operation::Synthesise => outline::write(plan),
    }
}

/// A card's first words, safe to put inside Markdown.
fn quote(plan: &Plan, card: Rank, chars: usize) -> String {
    let title = markdown::title(&plan.subject.corpus.card(card).text, 4 * chars);
    let title = tags::unmarked(&title);
    // An aside is the first thing to go.
    let main = title.split(" (").next().filter(|_| title.ends_with(')') && title.chars().count() > chars / 2);
    let words = markdown::shorten(main.unwrap_or(&title), chars);
    markdown::escape(words.trim_end_matches(['.', ':', ' ']))
}
