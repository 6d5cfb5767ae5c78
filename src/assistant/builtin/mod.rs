//! The engine that needs no model: it asks, links and outlines from the analysis alone.

mod links;
mod outline;
mod questions;

use super::Plan;
use crate::{
    analysis::{Operation, Rank, activity::Turn},
    text::markdown,
};

pub fn answer(plan: &Plan, turn: &mut Turn) -> String {
    match plan.operation {
        Operation::Develop => questions::ask(plan, turn).to_string(),
        Operation::Link => links::propose(plan).to_string(),
        Operation::Synthesise => outline::write(plan),
    }
}

/// A card's first words, safe to put inside Markdown.
fn quote(plan: &Plan, card: Rank, chars: usize) -> String {
    markdown::escape(markdown::title(&plan.subject.corpus.card(card).text, chars).trim_end_matches(['.', ':', ' ']))
}
