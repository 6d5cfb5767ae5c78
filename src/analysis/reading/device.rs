//! The second reader: what the judge's answers add up to, and what it should be asked next.
//!
//! Its numbers were set on the boards that `examples/tuning/` keeps for calibration.

use super::{
    Reader, Side,
    evidence::{Bond, Evidence, Leaning},
};
use crate::{
    analysis::{Rank, Subject},
    board::{Map, Set, Text},
    text::meaning::{
        Unfolded, Vector, hash,
        judge::{About, Odds, Query},
    },
};

/// About a third of a second's work, so that a new card does not wait long behind a whole board.
const AT_ONCE: usize = 6;
/// A card is compared with so many older ones that are nearest in point, and so many that are nearest in subject.
/// Asked about unrelated cards, an entailment model takes them for conflicts.
const NEAREST: usize = 2;
const MIN_POINT_LIKENESS: f32 = 0.3;
const MIN_SUBJECT_LIKENESS: f32 = 0.3;
/// Cards that are less alike than this on the whole have no common subject, and so make no points about one.
const MIN_COHERENCE: f32 = 0.09;
/// A title or a name gives no reason.
const MIN_KEYWORDS: usize = 2;
/// From this likelihood on, the user is asked "Same point?".
const DOUBT: f32 = 0.4;
const CONFLICT: f32 = 0.8;
/// Below this, a side is shown, but nothing rests on it.
pub(super) const SURE_OF_SIDE: f32 = 0.8;

/// Whether the open repeats of a board, most of them doubts, are too many to be chance.
pub(super) fn seems_to_circle(likelihoods: impl Iterator<Item = f32>, cards: usize) -> bool {
    likelihoods.sum::<f32>() > 2.5 + 0.02 * cards as f32
}

/// How likely two cards are to make one point, from their likeness and, in English, from the entailment model.
fn same_point(likeness: f32, odds: Option<Odds>) -> f32 {
    let logit = match odds {
        Some(Odds { at_one, .. }) => 8.0 * (likeness - 0.5) + 0.6 * (at_one / (1.0 - at_one)).ln(),
        None => 12.0 * (likeness - 0.55),
    };
    // Never certain, which sets it apart from a restatement.
    (1.0 + (-logit).exp()).recip().min(0.99)
}

/// A card that the meaning model could read.
struct Legible<'a> {
    rank: Rank,
    text: &'a Text,
    subject: Unfolded,
    /// `None` until the judge has placed it.
    point: Option<Unfolded>,
    is_french: bool,
}

struct Device<'a> {
    subject: &'a Subject<'a>,
    /// Oldest first.
    cards: Vec<Legible<'a>>,
    /// Each with the card that waits for it.
    unjudged: Vec<(Rank, Query)>,
}

pub(super) fn read(subject: &Subject, evidence: &mut Evidence) -> Vec<Query> {
    let mut device = Device { subject, cards: Vec::new(), unjudged: Vec::new() };
    let unread = device.take_cards(evidence);
    let question = subject.part.question.as_ref().map(|question| Text::from(question.text.as_str()));
    let mut waiting: Set<Rank> = Set::default();
    if let Some(question) = question.filter(|_| evidence.part.len() > 1) {
        let direction = device.place(&question, subject.question().unwrap_or_default());
        device.compare(direction.as_ref(), evidence);
        device.take_sides(&question, evidence);
        waiting.extend(device.unjudged.iter().map(|(card, _)| *card));
    }
    let checked = &mut evidence.checked;
    checked.awaiting_device = unread + waiting.len();
    checked.by_device = (evidence.part.len() - checked.foreign).saturating_sub(checked.awaiting_device);
    // Every card must have its place before the nearest can be told. After that, the newest go first.
    device.unjudged.sort_by_key(|(card, query)| (!matches!(query, Query::Point(_)), std::cmp::Reverse(*card)));
    let mut asked = Set::default();
    let queries = device.unjudged.into_iter().map(|(_, query)| query).filter(|query| asked.insert(query.about()));
    queries.take(AT_ONCE).collect()
}

impl<'a> Device<'a> {
    /// Returns how many cards the meaning model has yet to read.
    fn take_cards(&mut self, evidence: &mut Evidence) -> usize {
        let (corpus, mut unread) = (self.subject.corpus, 0);
        let frenchness = |card: &Rank| corpus.index().frenchness(corpus.slot(*card)).signum();
        // A few words may not show their language.
        let is_mostly_french = evidence.part.iter().map(frenchness).sum::<i32>() > 0;
        for &rank in &evidence.part {
            let (text, name) = (&corpus.card(rank).text, corpus.index().hash(corpus.slot(rank)));
            match corpus.meanings.vector(name) {
                Some(vector) => {
                    let is_french = if is_mostly_french { frenchness(&rank) >= 0 } else { frenchness(&rank) > 0 };
                    evidence.checked.french += usize::from(is_french);
                    let point = self.place(text, rank);
                    self.cards.push(Legible { rank, text, subject: vector.unfolded(), point, is_french });
                }
                None if corpus.meanings.has_read(name) => evidence.checked.foreign += usize::from(has_letters(text)),
                None => unread += 1,
            }
        }
        unread
    }

    fn place(&mut self, text: &Text, card: Rank) -> Option<Unfolded> {
        let judgements = &self.subject.corpus.judgements;
        if !judgements.has_judged(About::Point(hash(text))) {
            self.unjudged.push((card, Query::Point(text.clone())));
        }
        judgements.place(hash(text)).map(Vector::unfolded)
    }

    fn is_placed(&self, card: &Legible) -> bool {
        card.point.is_some()
    }

    /// `Err` while the answer is awaited.
    fn odds(&self, query: Query) -> Result<Option<Odds>, Query> {
        let (judgements, about) = (&self.subject.corpus.judgements, query.about());
        if judgements.has_judged(about) { Ok(judgements.odds(about)) } else { Err(query) }
    }

    fn is_coherent(&self) -> bool {
        let pairs = self.cards.iter().enumerate().flat_map(|(at, a)| self.cards[..at].iter().map(move |b| (a, b)));
        let mut cosines: Vec<f32> = pairs.map(|(a, b)| a.subject.cosine(&b.subject)).collect();
        cosines.sort_by(f32::total_cmp);
        cosines.get(cosines.len() / 2).is_some_and(|median| *median >= MIN_COHERENCE)
    }

    /// The older cards that are worth the judge's time beside this one, each with its likeness in point if it may be
    /// the same point.
    fn nearest(&self, newer: usize, direction: Option<&Unfolded>) -> Map<usize, Option<f32>> {
        let Self { subject, cards, .. } = self;
        let (index, new) = (subject.corpus.index(), &cards[newer]);
        let asked = cards.iter().find(|card| Some(card.rank) == subject.question());
        let is_asked = subject.part.question.as_ref().is_some_and(|question| question.is_asked);
        let gives_a_reason = |card: &Legible| {
            let slot = subject.corpus.slot(card.rank);
            index.terms(slot).len() >= MIN_KEYWORDS
                && index.makes_a_claim(slot)
                && Some(card.rank) != subject.question()
        };
        let in_point = |old: &Legible| {
            let (a, b) = (old.point.as_ref()?, new.point.as_ref()?);
            let may_repeat = gives_a_reason(old) && gives_a_reason(new) && !subject.are_namesakes(old.rank, new.rank);
            may_repeat.then(|| direction.map_or(a.cosine(b), |question| a.cosine_beyond(b, question)))
        };
        let in_subject = |old: &Legible| match asked {
            Some(question) if [old.rank, new.rank].contains(&question.rank) => {
                (!is_asked).then(|| old.subject.cosine(&new.subject))
            }
            Some(question) if is_asked => Some(old.subject.cosine_beyond(&new.subject, &question.subject)),
            _ => Some(old.subject.cosine(&new.subject)),
        };
        let best = |likeness: &dyn Fn(&Legible) -> Option<f32>, least: f32| {
            let scored = cards[..newer].iter().enumerate().filter_map(|(at, old)| Some((at, likeness(old)?)));
            let mut scored: Vec<(usize, f32)> = scored.filter(|(_, score)| *score >= least).collect();
            scored.sort_by(|a, b| b.1.total_cmp(&a.1));
            scored.into_iter().take(NEAREST)
        };
        let mut nearest: Map<usize, Option<f32>> =
            best(&in_subject, MIN_SUBJECT_LIKENESS).map(|(at, _)| (at, None)).collect();
        nearest.extend(best(&in_point, MIN_POINT_LIKENESS).map(|(at, likeness)| (at, Some(likeness))));
        nearest
    }

    fn compare(&mut self, direction: Option<&Unfolded>, evidence: &mut Evidence) {
        let (is_coherent, mut conflicts) = (self.is_coherent(), Vec::new());
        for newer in (0..self.cards.len()).take_while(|at| self.is_placed(&self.cards[*at])).collect::<Vec<_>>() {
            let (mut bonds, mut denied) = (Vec::new(), Vec::new());
            for (older, likeness) in self.nearest(newer, direction) {
                let (old, new) = (&self.cards[older], &self.cards[newer]);
                let odds = match self.odds(Query::Relation(old.text.clone(), new.text.clone())) {
                    _ if old.is_french || new.is_french => None,
                    Ok(odds) => odds,
                    Err(query) => {
                        self.unjudged.push((new.rank, query));
                        continue;
                    }
                };
                let is_open = |card: &Legible| card.text.trim_end().ends_with('?');
                match odds.map(|odds| odds.at_odds) {
                    Some(at_odds) if at_odds >= CONFLICT && !is_open(old) && !is_open(new) => {
                        denied.push((old.rank, at_odds))
                    }
                    Some(0.5..) => _ = evidence.apart.insert([old.rank, new.rank]),
                    _ => bonds.extend(likeness.filter(|_| is_coherent).map(|it| (old.rank, same_point(it, odds)))),
                }
            }
            let newer = self.cards[newer].rank;
            let likeliest =
                |scored: Vec<(Rank, f32)>| scored.into_iter().max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)));
            conflicts.extend(likeliest(denied).map(|(older, _)| [older, newer]));
            if let Some((older, likelihood)) = likeliest(bonds).filter(|(_, likelihood)| *likelihood >= DOUBT) {
                evidence.bonds.push(Bond { older, newer, by: Reader::Device, likelihood });
            }
        }
        evidence.suspect(self.subject, conflicts, Reader::Device);
    }

    fn take_sides(&mut self, question: &Text, evidence: &mut Evidence) {
        let has_sides = self.subject.part.question.as_ref().is_some_and(|question| question.has_sides);
        let is_french = self.cards.iter().any(|card| card.is_french && Some(card.rank) == self.subject.question());
        for card in self.cards.iter().filter(|card| has_sides && !is_french && !card.is_french) {
            if Some(card.rank) == self.subject.question() || evidence.leanings.contains_key(&card.rank) {
                continue;
            }
            match self.odds(Query::Side(card.text.clone(), question.clone())) {
                Ok(odds) => evidence.lean(card.rank, leaning(odds.unwrap_or_default())),
                Err(query) => self.unjudged.push((card.rank, query)),
            }
        }
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn leaning(Odds { at_odds, at_one }: Odds) -> Leaning {
    let (side, likelihood) = match at_odds + at_one {
        ..0.5 => (None, 0.0),
        _ if at_one > at_odds => (Some(Side::For), at_one),
        _ => (Some(Side::Against), at_odds),
    };
    Leaning { side, by: Reader::Device, likelihood }
}
