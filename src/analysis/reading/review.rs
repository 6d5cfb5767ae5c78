//! What a language model has made of a board, over one review or many. It is a key of the board's header.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Part, Reader, Side,
    evidence::{Bond, Conflict, Evidence, Leaning},
    settlement::{fingerprint, is_unchanged},
};
use crate::{
    analysis::{Rank, Subject},
    board::{Board, Id, Set},
    text::words::fold,
};

pub(crate) const KEY: &str = "review";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NamedPoint {
    pub name: String,
    pub side: Option<Side>,
    pub cards: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tension {
    pub cards: [Id; 2],
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Assumption {
    pub card: Id,
    pub test: String,
    /// The board's last order when it was first found. A link made since is evidence.
    pub since: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Review {
    /// The fingerprint of the question, on which the sides and what is missing rest.
    pub question: String,
    /// The fingerprint of each card named below, as the model saw it.
    pub texts: BTreeMap<Id, String>,
    pub points: Vec<NamedPoint>,
    pub tensions: Vec<Tension>,
    pub assumptions: Vec<Assumption>,
    pub missing: Vec<String>,
}

/// One reply. Only a list that arrived whole replaces what was known.
#[derive(Debug, Default)]
pub(crate) struct Instalment {
    pub found: Review,
    /// The cards whose words the model was given.
    pub shown: Set<Id>,
    pub has_all_tensions: bool,
    pub has_all_assumptions: bool,
    pub has_all_missing: bool,
}

impl Review {
    /// As much of the board's as still holds.
    pub fn of(board: &Board) -> Self {
        let stored = board.header().unknown.get(KEY).and_then(|value| Self::deserialize(value).ok());
        stored.unwrap_or_default().without_what_has_changed(board)
    }

    pub fn without_what_has_changed(mut self, board: &Board) -> Self {
        self.texts.retain(|card, print| is_unchanged(board, card, print));
        let holds = |card: &Id| self.texts.contains_key(card);
        let mut placed = Set::default();
        for point in &mut self.points {
            point.cards.retain(|card| holds(card) && placed.insert(card.clone()));
        }
        self.points.retain(|point| !point.cards.is_empty());
        self.tensions.retain(|Tension { cards: [a, b], .. }| a != b && holds(a) && holds(b));
        self.assumptions.retain(|assumption| holds(&assumption.card));
        self
    }

    pub fn is_about(&self, part: &Part) -> bool {
        part.question.as_ref().is_some_and(|question| fingerprint(&question.text) == self.question)
    }

    pub fn places(&self, card: &Id) -> bool {
        self.points.iter().any(|point| point.cards.contains(card))
    }

    pub fn take_in(&mut self, instalment: Instalment) {
        let Instalment { found, shown, has_all_tensions, has_all_assumptions, has_all_missing } = instalment;
        if self.question != found.question {
            self.question = found.question;
            self.missing.clear();
            for point in &mut self.points {
                point.side = None;
            }
        }
        self.texts.extend(found.texts);
        self.take_points(found.points, &shown);

        let is_found_again =
            |old: &Tension| found.tensions.iter().any(|new| old.cards.iter().all(|it| new.cards.contains(it)));
        let is_withdrawn = |old: &Tension| has_all_tensions && old.cards.iter().all(|card| shown.contains(card));
        self.tensions.retain(|old| !is_found_again(old) && !is_withdrawn(old));
        self.tensions.extend(found.tensions);

        let earlier = std::mem::take(&mut self.assumptions);
        for new in found.assumptions {
            let since = earlier.iter().find(|old| old.card == new.card).map_or(new.since, |old| old.since);
            self.assumptions.push(Assumption { since, ..new });
        }
        for old in earlier.into_iter().filter(|old| !has_all_assumptions || !shown.contains(&old.card)) {
            if self.assumptions.iter().all(|new| new.card != old.card) {
                self.assumptions.push(old);
            }
        }
        if has_all_missing || self.missing.is_empty() {
            self.missing = found.missing;
        }
    }

    /// A point that has a known point's name, or one of its cards that was not shown, adds to that point.
    fn take_points(&mut self, points: Vec<NamedPoint>, shown: &Set<Id>) {
        let moved: Set<&Id> = points.iter().flat_map(|point| &point.cards).filter(|it| shown.contains(it)).collect();
        for old in &mut self.points {
            old.cards.retain(|card| !moved.contains(card));
        }
        self.points.retain(|point| !point.cards.is_empty());
        let known = self.points.len();
        for mut new in points {
            let is_it = |old: &&mut NamedPoint| {
                new.cards.iter().any(|card| old.cards.contains(card))
                    || !new.name.is_empty() && fold(&new.name) == fold(&old.name)
            };
            let old = self.points[..known].iter_mut().find(is_it);
            new.cards.retain(|card| shown.contains(card));
            match old {
                Some(old) => {
                    old.cards.append(&mut new.cards);
                    old.side = old.side.or(new.side);
                }
                None if new.cards.is_empty() => {}
                None => self.points.push(new),
            }
        }
    }

    pub(super) fn testify(&self, subject: &Subject, evidence: &mut Evidence) {
        let has_sides = self.is_about(&subject.part);
        for point in &self.points {
            let cards: Vec<Rank> = evidence.ranks(subject, &point.cards);
            for (place, &card) in cards.iter().enumerate() {
                evidence.reviewed.insert(card);
                evidence.names.entry(card).or_insert_with(|| point.name.clone());
                evidence.bonds.extend(cards[..place].iter().map(|older| Bond::sure(*older, card, Reader::Model)));
                if has_sides {
                    evidence.lean(card, Leaning::sure(point.side, Reader::Model));
                }
            }
        }
        for Tension { cards, why } in &self.tensions {
            if let [older, newer] = evidence.ranks(subject, cards)[..] {
                evidence.conflicts.push(Conflict { cards: [older, newer], by: Reader::Model, why: why.clone() });
            }
        }
        // The question's own card belongs to no point.
        let is_read =
            |card: &&Rank| evidence.reviewed.contains(card) || has_sides && subject.question() == Some(**card);
        evidence.checked.by_model = evidence.cards.iter().filter(is_read).count();
    }
}
