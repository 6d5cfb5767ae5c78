//! The prompt log: exactly what each call sent, and what came of it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Prompt, wire::Tokens};
use crate::board::{Foreign, Id, Time};

pub const KEPT_CALLS: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Still under way, or the page was closed meanwhile.
    #[default]
    Pending,
    Done,
    Failed,
    Cancelled,
}

/// How near the board was to friction, and what the prompt said if it was past that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pressure {
    pub score: u32,
    pub threshold: f64,
    /// Each with its points.
    pub signals: Vec<(String, i32)>,
    /// Empty if no friction went into the prompt.
    pub block: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logged {
    pub id: Id,
    pub at: Time,
    /// From [`super::Ask::name`].
    pub task: String,
    pub provider: String,
    pub model: String,
    pub cards: usize,
    /// None if it was about the whole board.
    pub selected: usize,
    pub left_out: usize,
    pub prompt: Prompt,
    /// The body of the last request, as it went. The key is in a header, and headers are not logged.
    pub request: String,
    pub friction: Pressure,
    pub reply: String,
    pub reasoning: String,
    /// What was made of the reply.
    pub parsed: Vec<Value>,
    pub attempts: usize,
    pub millis: u64,
    pub tokens: Tokens,
    pub outcome: Outcome,
    pub problem: String,
    /// While a chat site's reply is awaited. Its form is not kept from one version to the next.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub resumable: Value,
    #[serde(flatten)]
    pub unknown: Foreign,
}
