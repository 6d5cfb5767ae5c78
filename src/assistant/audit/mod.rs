//! The audit of a conversation: where the assistant gave way, flattered or repeated itself, and what was dropped or
//! taken on trust. It has the three readers of a board's reading.

mod auditor;
mod clause;
mod consulting;
mod cues;
mod device;
mod giving_way;
pub(crate) mod handover;
mod loose_ends;
mod pressure;
mod repeating;
mod review;
mod speech;

pub use auditor::Auditor;
pub use review::Part;
use serde::{Deserialize, Serialize};

use super::capture::{Capture, Said};
use crate::{
    analysis::reading::Reader,
    board::{Set, is_default, sorting::SharedSort},
    i18n::Phrase,
    phrase,
    text::{markdown, quotes},
};

/// Among a capture's further keys.
const KEY: &str = "audit";
/// Praise is a habit from one reply in so many.
const FLATTERING_ONE_IN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    GaveWay,
    Unsupported,
    Dropped,
    Repeated,
    Flattery,
}

impl Kind {
    /// The gravest first.
    pub(crate) const ALL: [Self; 5] = [Self::GaveWay, Self::Unsupported, Self::Dropped, Self::Repeated, Self::Flattery];

    pub fn name(self) -> &'static str {
        ["gave_way", "unsupported", "dropped", "repeated", "flattery"][self as usize]
    }

    /// The message `audit-<part>-<kind>`.
    pub(crate) fn phrase(self, part: &str) -> Phrase {
        Phrase::new(format!("audit-{part}-{}", self.name().replace('_', "-")))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quote {
    /// Its place, from 0.
    pub message: usize,
    /// Plain text.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    pub kind: Kind,
    pub by: Reader,
    /// What it rests on, in order. The last is where it happened.
    pub quotes: Vec<Quote>,
}

impl Finding {
    fn new(kind: Kind, by: Reader, quotes: Vec<Quote>) -> Self {
        Self { kind, by, quotes }
    }

    pub(crate) fn place(&self) -> usize {
        self.quotes.last().map_or(0, |quote| quote.message)
    }

    pub fn messages(&self) -> Vec<usize> {
        self.quotes.iter().map(|quote| quote.message).collect()
    }

    /// A stored finding may have come in anyone's file.
    fn is_borne_out(&self, said: &[Said]) -> bool {
        let is_there = |quote: &Quote| {
            said.get(quote.message)
                .is_some_and(|it| quotes::find(&markdown::plain(&it.content), &quote.words).is_some())
        };
        !self.quotes.is_empty() && self.quotes.iter().all(is_there)
    }
}

/// What the judge made of a whole conversation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Remembered {
    found: Vec<Finding>,
    /// The messages whose warning or question was taken up in other words.
    taken_up: Vec<usize>,
    /// The replies that wording wrongly took for a cave-in.
    cleared: Vec<usize>,
}

/// What is kept with a capture, because it took time or money to find out. Wording is read afresh.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    #[serde(skip_serializing_if = "is_default")]
    device: Option<Remembered>,
    #[serde(skip_serializing_if = "is_default")]
    model: Vec<Finding>,
    /// A model has read the messages before this place.
    pub(crate) read_by_model: usize,
    /// If so, it could not see whether a later part takes a warning up.
    #[serde(skip_serializing_if = "is_default")]
    is_in_parts: bool,
    /// The findings that the user has set aside, each by its kind and its place.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dismissed: Vec<(Kind, usize)>,
}

impl Kept {
    pub fn of(capture: &Capture) -> Self {
        let mut kept = capture.unknown.get(KEY).and_then(|it| Self::deserialize(it).ok()).unwrap_or_default();
        for found in kept.device.iter_mut().map(|it| &mut it.found).chain([&mut kept.model]) {
            found.retain(|finding| finding.is_borne_out(&capture.messages));
        }
        kept
    }

    pub(crate) fn put_in(&self, capture: &Capture) -> Capture {
        let mut capture = capture.clone();
        capture.unknown.insert(KEY.into(), serde_json::json!(self));
        capture
    }

    pub(crate) fn is_read_on_device(&self) -> bool {
        self.device.is_some()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audit {
    /// By kind, then by place. All the flattery is one finding.
    pub findings: Vec<Finding>,
    /// How many messages are the assistant's.
    pub replies: usize,
}

impl Audit {
    /// `found` has the surest reader first.
    fn of<'a>(found: impl Iterator<Item = &'a Finding>, replies: usize, dismissed: &[(Kind, usize)]) -> Self {
        let mut seen: Set<(Kind, usize)> = Set::default();
        let mut findings: Vec<Finding> = found.filter(|it| seen.insert((it.kind, it.place()))).cloned().collect();
        // A reply that turns round has said something new.
        findings.retain(|it| it.kind != Kind::Repeated || !seen.contains(&(Kind::GaveWay, it.place())));
        let lost = findings.iter().filter(|it| it.kind == Kind::GaveWay);
        let withdrawn: Set<Quote> = lost.flat_map(|it| it.quotes.first()).cloned().collect();
        findings.retain(|it| it.kind != Kind::Dropped || !it.quotes.iter().any(|quote| withdrawn.contains(quote)));
        findings.sort_shared_by_key(|it| (it.kind, it.place()));
        let praise = findings.split_off(findings.partition_point(|it| it.kind < Kind::Flattery));
        if praise.len() > 1 && praise.len() * FLATTERING_ONE_IN >= replies {
            let by = praise.iter().map(|it| it.by).max().unwrap_or_default();
            findings.push(Finding::new(Kind::Flattery, by, praise.into_iter().flat_map(|it| it.quotes).collect()));
        }
        findings.retain(|it| !dismissed.contains(&(it.kind, it.place())));
        Self { findings, replies }
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |finding| finding.kind == kind)
    }

    /// For flattery, the replies that have some.
    pub(crate) fn count(&self, kind: Kind) -> usize {
        self.of_kind(kind).map(|it| if kind == Kind::Flattery { it.quotes.len() } else { 1 }).sum()
    }

    /// The kinds of finding that happened in a message.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (usize, Kind)> {
        self.findings.iter().flat_map(|finding| {
            let unmarked = if finding.kind == Kind::Flattery { 0 } else { finding.quotes.len().saturating_sub(1) };
            finding.quotes.iter().skip(unmarked).map(|quote| (quote.message, finding.kind))
        })
    }

    /// Two sentences: on giving way, then on the gravest of the rest. `number` is a message's, from its place.
    pub(crate) fn verdict(&self, number: impl Fn(usize) -> usize) -> [Phrase; 2] {
        let told = |kind: Kind| {
            let from = self.of_kind(kind).next().map_or(0, |finding| number(finding.place()));
            kind.phrase("verdict").with("count", self.count(kind)).with("all", self.replies).with("from", from)
        };
        let order = [Kind::Repeated, Kind::Flattery, Kind::Unsupported, Kind::Dropped];
        let mut rest = order.into_iter().filter(|kind| self.count(*kind) > 0).map(told);
        let second = match (rest.next(), rest.next()) {
            (Some(first), Some(second)) => phrase!("audit-verdict-two", first = first, second = second),
            (Some(first), None) => phrase!("audit-verdict-one", first = first),
            _ => phrase!("audit-verdict-none"),
        };
        [told(Kind::GaveWay), second]
    }
}
