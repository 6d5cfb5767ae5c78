//! What the user has said of findings. Each settlement is a key of the board's header, so it is stored, exported,
//! undone and merged between tabs with no code of its own.

use serde::{Deserialize, Serialize};

use super::{FindingKind, Side};
use crate::{
    board::{Board, Card, Id, is_default},
    text::meaning::hash,
};

/// Followed by an id that sorts by its time.
pub(crate) const KEY_PREFIX: &str = "settled:";

/// Names a text, so that whatever rests on it lapses when it is rewritten.
pub(crate) fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash(text.trim()))
}

pub(crate) fn is_unchanged(board: &Board, card: &Id, print: &str) -> bool {
    board.card(card).is_some_and(|card| !card.archived && fingerprint(&card.text) == print)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    /// The cards are one point, and lie together.
    Gathered,
    Differ,
    /// The first card makes another point than the rest.
    SetApart,
    /// The first card is refuted, and the second holds.
    Refuted,
    /// For the reason that a link between them gives.
    BothHold,
    NoConflict,
    /// That the board argues one side of this question is as the user wants it.
    Dismissed,
    RiskAccepted,
    Conceded,
    For,
    Against,
    Neither,
}

impl Verdict {
    /// `None` for one that gives a side.
    pub fn settles(self) -> Option<FindingKind> {
        match self {
            Self::Gathered | Self::Differ | Self::SetApart => Some(FindingKind::Repeat),
            Self::Refuted | Self::BothHold | Self::NoConflict => Some(FindingKind::Tension),
            Self::Dismissed => Some(FindingKind::OneSided),
            Self::RiskAccepted => Some(FindingKind::Assumption),
            Self::Conceded => Some(FindingKind::Objection),
            Self::For | Self::Against | Self::Neither => None,
        }
    }

    pub fn giving(side: Option<Side>) -> Self {
        match side {
            Some(Side::For) => Self::For,
            Some(Side::Against) => Self::Against,
            None => Self::Neither,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settlement {
    pub verdict: Verdict,
    /// Each with the fingerprint of its text.
    pub cards: Vec<(Id, String)>,
    /// The fingerprint of the question, for what is said of sides.
    #[serde(default, skip_serializing_if = "is_default")]
    pub question: Option<String>,
    /// The group that the cards were gathered in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<Id>,
}

impl Settlement {
    pub fn new<'a>(verdict: Verdict, cards: impl IntoIterator<Item = &'a Card>, question: &str) -> Self {
        let is_of_sides = matches!(verdict.settles(), None | Some(FindingKind::OneSided));
        let cards = cards.into_iter().map(|card| (card.id.clone(), fingerprint(&card.text))).collect();
        Self { verdict, cards, question: is_of_sides.then(|| fingerprint(question)), group: None }
    }

    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.cards.iter().map(|(id, _)| id)
    }

    pub fn names(&self, card: &Id) -> bool {
        self.ids().any(|id| id == card)
    }

    fn covers(&self, cards: &[&Id]) -> bool {
        let leaves_them_open = self.verdict == Verdict::SetApart && self.ids().take(1).all(|it| !cards.contains(&it));
        !leaves_them_open && cards.iter().all(|card| self.names(card))
    }

    fn has_grounds(&self, board: &Board) -> bool {
        match (self.verdict, &self.cards[..]) {
            (Verdict::SetApart, [(card, print), ..]) => is_unchanged(board, card, print),
            (Verdict::BothHold, [(one, _), (other, _)]) => {
                board.links_of(one).any(|link| link.other_end(one) == other && !link.mechanism.trim().is_empty())
            }
            _ => true,
        }
    }

    /// Without the cards that have been rewritten. `None` if too little is left of it.
    fn still_holding(mut self, board: &Board, question: &str) -> Option<Self> {
        if self.question.as_ref().is_some_and(|print| *print != fingerprint(question)) || !self.has_grounds(board) {
            return None;
        }
        if self.verdict == Verdict::Refuted {
            // What is refuted stays so when the card that refuted it has been merged or deleted.
            let [(loser, lost), (winner, won)] = &self.cards[..] else { return None };
            let is_gone = board.card(winner).is_none_or(|card| card.archived);
            return (is_unchanged(board, loser, lost) && (is_gone || is_unchanged(board, winner, won))).then_some(self);
        }
        self.cards.retain(|(card, print)| is_unchanged(board, card, print));
        let fewest = match self.verdict.settles() {
            Some(FindingKind::Repeat | FindingKind::Tension) => 2,
            Some(FindingKind::OneSided) => 0,
            _ => 1,
        };
        (self.cards.len() >= fewest).then_some(self)
    }
}

/// Those that still hold, oldest first, each with its key.
#[derive(Debug, Default)]
pub(crate) struct Settlements(pub Vec<(String, Settlement)>);

impl Settlements {
    pub fn of(board: &Board, question: &str) -> Self {
        let stored = board.header().unknown.iter().filter(|(key, _)| key.starts_with(KEY_PREFIX));
        let read = |value| Settlement::deserialize(value).ok()?.still_holding(board, question);
        Self(stored.filter_map(|(key, value)| Some((key.clone(), read(value)?))).collect())
    }

    pub fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Settlement> {
        self.0.iter().map(|(_, settlement)| settlement).filter(move |settlement| settlement.verdict == verdict)
    }

    /// Whether one settlement of this kind of finding names all these cards.
    pub fn cover(&self, kind: FindingKind, cards: &[&Id]) -> bool {
        self.0.iter().any(|(_, it)| it.verdict.settles() == Some(kind) && it.covers(cards))
    }

    pub fn refuted(&self) -> impl Iterator<Item = &Id> {
        self.with(Verdict::Refuted).filter_map(|settlement| settlement.ids().next())
    }
}
