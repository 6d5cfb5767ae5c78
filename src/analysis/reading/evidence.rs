//! What the readers have to say, in the one form that they share.

use super::{Checked, Extent, FindingKind, Reader, Side, doubt::Hints, marked, review::Review, settlement::Verdict};
use crate::{
    analysis::{Rank, Subject},
    board::{Id, Map, Set},
};

/// Two cards make the same point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bond {
    pub older: Rank,
    pub newer: Rank,
    pub by: Reader,
    pub likelihood: f32,
}

impl Bond {
    pub fn sure(older: Rank, newer: Rank, by: Reader) -> Self {
        Self { older, newer, by, likelihood: 1.0 }
    }
}

/// Two cards, the older first, cannot both hold.
#[derive(Clone, Debug)]
pub(super) struct Conflict {
    pub cards: [Rank; 2],
    pub by: Reader,
    pub why: String,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Leaning {
    /// `None` for neither.
    pub side: Option<Side>,
    pub by: Reader,
    pub likelihood: f32,
}

impl Leaning {
    pub fn sure(side: Option<Side>, by: Reader) -> Self {
        Self { side, by, likelihood: 1.0 }
    }
}

#[derive(Debug, Default)]
pub(super) struct Evidence {
    /// The cards of the part being read, oldest first, without those that are refuted.
    pub part: Vec<Rank>,
    /// Those, and any others that a review has placed.
    pub cards: Vec<Rank>,
    pub reviewed: Set<Rank>,
    pub bonds: Vec<Bond>,
    pub hints: Hints,
    pub conflicts: Vec<Conflict>,
    /// Pairs that no point may hold, the older first.
    pub apart: Set<[Rank; 2]>,
    /// Cards that tell against an older one, whether or not that has been settled, each with the highest who says so.
    pub counter_evidence: Map<Rank, Reader>,
    pub leanings: Map<Rank, Leaning>,
    /// The name of each card's point.
    pub names: Map<Rank, String>,
    pub checked: Checked,
}

impl Evidence {
    pub fn new(subject: &Subject, review: &Review) -> Self {
        let refuted: Set<&Id> = subject.settlements.refuted().collect();
        let ranks = |ids: &mut dyn Iterator<Item = &Id>| {
            let standing = ids.filter(|card| !refuted.contains(card));
            let mut ranks: Vec<Rank> = standing.filter_map(|card| subject.corpus.rank(card)).collect();
            ranks.sort_unstable();
            ranks.dedup();
            ranks
        };
        // A review's findings stay open when the recent cards of a large board move on.
        let reviewed = review.texts.keys().filter(|_| subject.part.extent == Extent::Recent);
        let cards = ranks(&mut subject.part.cards.iter().chain(reviewed));
        let checked = Checked { cards: cards.len(), ..Checked::default() };
        Self { part: ranks(&mut subject.part.cards.iter()), cards, checked, ..Self::default() }
    }

    /// Those of `ids` that are being read, oldest first.
    pub fn ranks<'a>(&self, subject: &Subject, ids: impl IntoIterator<Item = &'a Id>) -> Vec<Rank> {
        let ranks = ids.into_iter().filter_map(|id| subject.corpus.rank(id));
        let mut ranks: Vec<Rank> = ranks.filter(|card| self.cards.binary_search(card).is_ok()).collect();
        ranks.sort_unstable();
        ranks
    }

    /// Of two readers the higher counts, and of one reader its last word.
    pub fn lean(&mut self, card: Rank, leaning: Leaning) {
        if self.leanings.get(&card).is_none_or(|known| known.by <= leaning.by) {
            self.leanings.insert(card, leaning);
        }
    }

    /// Takes what a reader that knows only the two texts holds against each other. It cannot tell that a card which
    /// denies the question takes a side, nor that two options may each have their own cost.
    pub fn suspect(&mut self, subject: &Subject, pairs: Vec<[Rank; 2]>, by: Reader) {
        let has_question = |pair: &[Rank; 2]| subject.question().is_some_and(|question| pair.contains(&question));
        let is_asked = subject.part.question.as_ref().is_some_and(|question| question.is_asked);
        let is_a_thesis = is_asked || pairs.iter().filter(|pair| has_question(pair)).count() > 1;
        for cards in pairs {
            self.apart.insert(cards);
            if !(is_a_thesis && has_question(&cards) || marked::are_under_two_options(subject, cards)) {
                self.conflicts.push(Conflict { cards, by, why: String::new() });
            }
        }
    }

    pub fn drop_what_is_settled(&mut self, subject: &Subject) {
        let ids = |cards: [Rank; 2]| cards.map(|card| &subject.corpus.card(card).id);
        let is_outranked = |conflict: &Conflict| {
            let is_joined = |bond: &Bond| bond.by >= Reader::Model && [bond.older, bond.newer] == conflict.cards;
            let is_reviewed = conflict.cards.iter().all(|card| self.reviewed.contains(card));
            conflict.by == Reader::Device && (is_reviewed || self.bonds.iter().any(is_joined))
        };
        let (outranked, standing): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.conflicts).into_iter().partition(is_outranked);
        for conflict in outranked {
            self.apart.remove(&conflict.cards);
        }
        let mut seen = Set::default();
        for conflict in standing.into_iter().filter(|conflict| seen.insert(conflict.cards)) {
            self.apart.insert(conflict.cards);
            let by = self.counter_evidence.entry(conflict.cards[1]).or_insert(conflict.by);
            *by = conflict.by.max(*by);
            if !subject.settlements.cover(FindingKind::Tension, &ids(conflict.cards)) {
                self.conflicts.push(conflict);
            }
        }
        for (_, settlement) in &subject.settlements.0 {
            let cards = self.ranks(subject, settlement.ids());
            match settlement.verdict {
                Verdict::Refuted => self.counter_evidence.extend(cards.iter().map(|card| (*card, Reader::User))),
                Verdict::Differ => self.apart.extend(pairs_of(&cards)),
                Verdict::SetApart => {
                    let odd = self.ranks(subject, settlement.ids().take(1));
                    self.apart.extend(pairs_of(&cards).filter(|pair| odd.iter().any(|card| pair.contains(card))));
                }
                _ => {}
            }
        }
    }
}

fn pairs_of(cards: &[Rank]) -> impl Iterator<Item = [Rank; 2]> {
    cards.iter().enumerate().flat_map(|(place, newer)| cards[..place].iter().map(|older| [*older, *newer]))
}
