//! A board as its points, sides and tensions, from up to three readers and the user's own word.
//!
//! Each reader gives evidence by itself, whatever has been settled. Settlements then only take evidence away, so
//! settling one finding never raises another.

mod device;
mod doubt;
mod evidence;
mod findings;
mod marked;
mod part;
mod points;
pub(crate) mod review;
pub(crate) mod settlement;
mod wording;

use evidence::Evidence;
pub(crate) use findings::Standing;
pub use findings::{Finding, FindingKind};
pub(crate) use part::{Extent, Part, QUESTION_KEY, Question};
pub(crate) use points::Repeats;
use serde::{Deserialize, Serialize};
pub(super) use wording::is_repeat;

use super::Subject;
use crate::{board::Id, text::meaning::judge::Query};

/// Each outranks those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reader {
    Device,
    #[default]
    Wording,
    Model,
    User,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    For,
    Against,
}

impl Side {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::For => "for",
            Self::Against => "against",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::For => Self::Against,
            Self::Against => Self::For,
        }
    }
}

/// How a board is to be read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lens {
    /// The part of a large board to read. Empty for its recent cards.
    pub(crate) selection: Vec<Id>,
    pub(crate) with_judge: bool,
}

impl Lens {
    pub fn new(with_judge: bool) -> Self {
        Self { selection: Vec::new(), with_judge }
    }
}

/// Cards that give the same reason. Most points have one card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Point {
    pub name: String,
    /// Oldest first.
    pub cards: Vec<Id>,
    pub side: Option<Side>,
    /// Who gave it its side.
    pub(crate) sided_by: Option<Reader>,
    /// The least sure of those who put its cards together.
    pub(crate) joined_by: Option<Reader>,
}

/// How many of the cards each reader has been through. Wording reads them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Checked {
    pub cards: usize,
    pub by_model: usize,
    pub by_device: usize,
    /// Those in French, whose points the device reads, but not their sides or tensions.
    pub french: usize,
    /// Those in a language that the device cannot read at all.
    pub foreign: usize,
    pub awaiting_device: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    pub points: Vec<Point>,
    /// The open ones first, the most important at their head.
    pub findings: Vec<Finding>,
    pub missing: Vec<String>,
    /// What the judge should be asked next.
    pub unjudged: Vec<Query>,
    pub(crate) question: Option<Question>,
    pub(crate) extent: Extent,
    pub(crate) checked: Checked,
    pub(crate) repeats: Repeats,
    pub(crate) refuted: Vec<Id>,
}

impl Reading {
    pub(super) fn of(subject: &Subject) -> Self {
        let review = review::Review::of(subject.corpus.board());
        let mut evidence = Evidence::new(subject, &review);
        marked::read(subject, &mut evidence);
        review.testify(subject, &mut evidence);
        wording::read(subject, &mut evidence);
        let unjudged = if subject.lens.with_judge { device::read(subject, &mut evidence) } else { Vec::new() };
        evidence.drop_what_is_settled(subject);
        let (mut groups, repeats) = points::gather(subject, &evidence);
        let findings = findings::list(subject, &evidence, &review, &mut groups, &repeats);
        let is_written = |text: &String| evidence.cards.iter().any(|card| *subject.corpus.card(*card).text == **text);
        let missing = review.missing.iter().filter(|text| review.is_about(&subject.part) && !is_written(text));
        Self {
            points: groups.iter().map(|group| group.point(subject)).collect(),
            findings,
            missing: missing.cloned().collect(),
            unjudged,
            question: subject.part.question.clone(),
            extent: subject.part.extent,
            checked: evidence.checked,
            repeats,
            refuted: subject.settlements.refuted().cloned().collect(),
        }
    }

    pub fn open(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_open())
    }

    pub fn cards_on(&self, side: Side) -> impl Iterator<Item = &Id> {
        let question = self.question.as_ref().and_then(|question| question.card.as_ref());
        let sided = self.points.iter().filter(move |point| point.side == Some(side));
        sided.flat_map(|point| &point.cards).filter(move |card| Some(*card) != question)
    }
}
