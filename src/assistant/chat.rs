//! A board's conversation, and the part of it that a prompt carries.

use serde::{Deserialize, Serialize};

use super::{citations, scope::tokens, wire::Tokens};
use crate::board::{Foreign, Id, Text, Time, is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    User,
    Model,
    /// What the user has typed and not yet sent.
    Draft,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    pub id: Id,
    pub at: Time,
    pub role: Role,
    /// Markdown in which `[c1]` cites the first of `cards`.
    pub text: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<Id>,
    /// A reply that is still coming, or never ended.
    #[serde(skip_serializing_if = "is_default")]
    pub unfinished: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: Tokens,
    #[serde(flatten)]
    pub unknown: Foreign,
}

impl Message {
    /// Its words alone. The short ids of one prompt mean nothing in another, or on a card.
    pub fn words(&self) -> String {
        citations::without(&self.text, self.cards.len())
    }
}

/// A message that is to be answered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub message: String,
    /// Oldest first.
    pub earlier: Vec<(Role, String)>,
    pub with_board: bool,
    /// Set in mirror mode.
    pub intention: String,
}

/// The latest turns that fit. They start with the user and alternate, as some servers demand.
pub fn recent_turns<'a>(
    messages: impl DoubleEndedIterator<Item = &'a Message>,
    mut budget: usize,
) -> Vec<(Role, String)> {
    let mut turns: Vec<(Role, String)> = Vec::new();
    for message in messages.rev() {
        let words = message.words();
        let Some(rest) = budget.checked_sub(tokens(&words)) else { break };
        budget = rest;
        match turns.last_mut() {
            _ if words.trim().is_empty() => {}
            Some((role, later)) if *role == message.role => *later = format!("{words}\n\n{later}"),
            _ => turns.push((message.role, words)),
        }
    }
    turns.pop_if(|(role, _)| *role == Role::Model);
    turns.reverse();
    turns
}
