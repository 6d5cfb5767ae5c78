//! A board's decision and its memo. Each is kept as a synthesis with a further key, and so is undone, versioned,
//! exported and backed up as any is.

pub mod criteria;
pub mod memo;
mod options;
pub mod sheet;

use std::{collections::BTreeMap, sync::Arc};

use criteria::Criterion;
use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};
use sheet::{Risk, Weighed};

use crate::{
    analysis::reading::Side,
    board::{Board, Card, Foreign, Id, Synthesis, Time},
    i18n::Phrase,
    phrase,
};

/// The further key of a synthesis that is a decision, and the id of one that is made here.
pub const DECISION: &str = "decision";

/// One of the options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// That of its card, if it came from one.
    pub id: Id,
    pub name: String,
}

impl Course {
    pub fn is_inaction(&self) -> bool {
        self.id.as_str() == options::INACTION
    }
}

/// Where a point stands in the decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    #[default]
    Unsorted,
    /// It does not bear on the choice.
    Aside,
    On(Id, Side),
}

/// What the decision rested on when it was recorded. The synthesis has copies of these cards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Taken {
    pub day: String,
    pub points: Vec<Weighed>,
    pub risks: Vec<Risk>,
}

/// What had happened when the user looked again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub day: String,
    pub text: String,
}

/// Days are written `2027-03-31`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// The synthesis's title and text.
    #[serde(skip)]
    pub question: String,
    #[serde(skip)]
    pub choice: String,
    pub options: Vec<Course>,
    /// Where the user has put each card. The others go by the board.
    pub placed: BTreeMap<Id, Placement>,
    pub criteria: Vec<Criterion>,
    pub chosen: Option<Id>,
    /// The option that the choice's words were last recorded for.
    pub last_recorded: Option<Id>,
    /// In percent.
    pub confidence: Option<u32>,
    /// What would reverse it.
    pub signs: String,
    pub look_again: String,
    pub taken: Option<Taken>,
    pub looks: Vec<Look>,
    /// What the user is writing of the next look.
    pub next_look: String,
    #[serde(flatten)]
    pub unknown: Foreign,
}

/// The board's oldest synthesis with this key. Others, which came with pasted cards, are plain syntheses.
fn holder<'a>(board: &'a Board, key: &str) -> Option<&'a Arc<Synthesis>> {
    board.syntheses().filter(|it| it.unknown.contains_key(key)).min_by_key(|it| (it.order, &it.id))
}

pub fn stored(board: &Board) -> Option<&Arc<Synthesis>> {
    holder(board, DECISION)
}

/// Whether a synthesis is neither the board's decision nor its memo.
pub fn is_plain(board: &Board, synthesis: &Synthesis) -> bool {
    [stored(board), memo::stored(board)].into_iter().flatten().all(|own| own.id != synthesis.id)
}

/// The copies that a synthesis holds of cards that have since been rewritten or deleted.
pub fn changed_since<'a>(synthesis: &'a Synthesis, board: &'a Board) -> impl Iterator<Item = &'a Arc<Card>> {
    let copies = synthesis.cards.iter().filter(|copy| copy.id.as_str() != DECISION);
    copies.filter(|copy| board.card(&copy.id).is_none_or(|card| card.text != copy.text))
}

impl Decision {
    pub fn of(synthesis: &Synthesis) -> Option<Self> {
        let own = Self::deserialize(synthesis.unknown.get(DECISION)?).ok()?;
        Some(Self { question: synthesis.title.to_string(), choice: synthesis.text.to_string(), ..own })
    }

    pub fn put_in(&self, synthesis: Synthesis) -> Synthesis {
        let mut synthesis =
            Synthesis { title: self.question.as_str().into(), text: self.choice.as_str().into(), ..synthesis };
        synthesis.unknown.insert(DECISION.into(), serde_json::json!(self));
        synthesis
    }

    pub fn option(&self, id: &Id) -> Option<&Course> {
        self.options.iter().find(|option| option.id == *id)
    }

    pub fn chosen_option(&self) -> Option<&Course> {
        self.option(self.chosen.as_ref()?)
    }

    /// What the user has written in it, beside the choice.
    pub fn words(&self) -> Vec<&str> {
        let names = self.options.iter().map(|it| &it.name).chain(self.criteria.iter().map(|it| &it.name));
        let notes =
            [&self.question, &self.signs, &self.next_look].into_iter().chain(self.looks.iter().map(|it| &it.text));
        names.chain(notes).map(|words| words.trim()).filter(|words| !words.is_empty()).collect()
    }

    pub fn is_due(&self, today: &str) -> bool {
        self.taken.is_some() && is_due(&self.look_again, today)
    }
}

pub fn is_due(look_again: &str, today: &str) -> bool {
    look_again.parse::<Date>().is_ok() && look_again <= today
}

/// `utc_offset` is in minutes.
pub fn day_of(at: Time, utc_offset: i32) -> String {
    let local = Timestamp::from_millisecond(at as i64 + 60_000 * i64::from(utc_offset)).unwrap_or_default();
    Offset::UTC.to_datetime(local).date().to_string()
}

pub fn spelt_out(day: &str) -> Phrase {
    let Ok(date) = day.parse::<Date>() else { return Phrase::verbatim(day) };
    phrase!("decide-day", day = date.day() as usize, month = date.month() as usize, year = date.year().to_string())
}

/// A recorded decision, as the library lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listed {
    pub board: Id,
    pub question: String,
    pub chosen: String,
    pub day: String,
    pub look_again: String,
}

impl Listed {
    pub(crate) fn of(board: &Id, decision: Decision) -> Option<Self> {
        let chosen = decision.chosen_option()?.name.clone();
        let Decision { question, look_again, taken, .. } = decision;
        Some(Self { board: board.clone(), question, chosen, day: taken?.day, look_again })
    }
}
