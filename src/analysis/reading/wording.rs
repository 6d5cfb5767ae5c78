//! The first reader, which needs no model: repeats in nearly the same words, and denials.

use std::cell::OnceCell;

use super::{
    FindingKind, Reader,
    evidence::{Bond, Evidence},
};
use crate::{
    analysis::{Rank, Subject},
    text::{
        denial::Claims,
        index::{CLOSE, Term},
    },
};

/// One of the question's words names the board's subject once so many cards have it.
const SUBJECT_USES: usize = 3;
/// A first card that neither asks nor proposes may be one fact among others, whose words recur by chance.
const STATED_SUBJECT_USES: usize = 6;

/// Whether `newer`, which is close to `older`, really says the same again, and the user has not settled that.
pub(in crate::analysis) fn is_repeat(subject: &Subject, newer: Rank, older: Rank) -> bool {
    let [new, old] = [newer, older].map(|card| subject.corpus.card(card));
    let [claims, earlier] = [new, old].map(|card| Claims::of(&card.text));
    let is_settled = subject.settlements.cover(FindingKind::Repeat, &[&new.id, &old.id])
        || subject.settlements.refuted().any(|card| [&new.id, &old.id].contains(&card));
    !is_settled
        && !subject.responds(newer, older)
        && !claims.deny(&earlier)
        && !claims.add_a_figure_to(&earlier)
        && is_close_beyond_the_question(subject, newer, older)
}

/// "We should move because…" twice is one point only if what follows is alike too.
fn is_close_beyond_the_question(subject: &Subject, newer: Rank, older: Rank) -> bool {
    let Some(question) = subject.question() else { return true };
    let (index, slot) = (subject.corpus.index(), |card| subject.corpus.slot(card));
    let asked = index.terms(slot(question)).iter().copied();
    let is_asked = subject.part.question.as_ref().is_some_and(|question| question.is_asked);
    let uses = if is_asked { SUBJECT_USES } else { STATED_SUBJECT_USES };
    let common: Vec<Term> = asked.filter(|term| index.term_count(*term) >= uses).collect();
    let says_more = |card: Rank| index.terms(slot(card)).iter().filter(|term| !common.contains(term)).count() >= 2;
    if common.is_empty() || !says_more(newer) && !says_more(older) {
        true
    } else if [newer, older].contains(&question) {
        common.len() < 2
    } else {
        subject.scorer.score_beyond([slot(newer), slot(older)], slot(question), &common) >= CLOSE
    }
}

pub(super) fn read(subject: &Subject, evidence: &mut Evidence) {
    let (corpus, index) = (subject.corpus, subject.corpus.index());
    let earlier: Vec<Rank> = evidence.part.iter().copied().filter(|card| !subject.is_recent(*card)).collect();
    for likeness in subject.likenesses_among(&earlier).iter().chain(&subject.recent) {
        if let Some((twin, _)) = likeness.twin {
            let by_meaning = subject.scorer.cosine(corpus.slot(twin), corpus.slot(likeness.card)).is_some();
            let by = if by_meaning { Reader::Device } else { Reader::Wording };
            evidence.bonds.push(Bond::sure(twin, likeness.card, by));
        }
    }
    let cards = &evidence.part;
    let parsed: Vec<OnceCell<Claims>> = cards.iter().map(|_| OnceCell::new()).collect();
    let claims = |place: usize| parsed[place].get_or_init(|| Claims::of(&corpus.card(cards[place]).text));
    let mut denials = Vec::new();
    for newer in 0..cards.len() {
        // A claim that was made three times is denied once.
        let shares_words =
            |older: &usize| !index.shared_terms(corpus.slot(cards[*older]), corpus.slot(cards[newer])).is_empty();
        let denied = (0..newer).filter(shares_words).find(|older| claims(newer).deny(claims(*older)));
        denials.extend(denied.map(|older| [cards[older], cards[newer]]));
    }
    evidence.suspect(subject, denials, Reader::Wording);
}
