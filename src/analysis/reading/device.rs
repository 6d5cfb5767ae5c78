//! The second reader: what the judge's answers add up to, and what it should be asked next.
//!
//! Its numbers were set on the boards that `examples/tuning/` keeps for calibration.

use super::{
    Reader, Side,
    doubt::{self, Likeness},
    evidence::{Bond, Evidence, Leaning},
};
use crate::{
    analysis::{Rank, Subject},
    board::{Map, Set, Text, sorting::SharedSort},
    text::meaning::{
        Unfolded, Vector, hash,
        judge::{About, Odds, Query},
    },
};

/// About a third of a second's work, so that a new card does not wait long behind a whole board.
const AT_ONCE: usize = 6;
/// A card is compared with so many older ones that are nearest in point, from this likeness on. Asked about unrelated
/// cards, an entailment model takes them for conflicts.
const NEAREST_IN_POINT: (usize, f32) = (3, 0.15);
const NEAREST_IN_SUBJECT: (usize, f32) = (2, 0.2);
/// Cards that are less alike than this on the whole have no common subject, and so make no points about one.
const MIN_COHERENCE: f32 = 0.09;
/// A title or a name gives no reason.
const MIN_KEYWORDS: usize = 2;
const CONFLICT: f32 = 0.5;
/// Below this, a side is shown, but nothing rests on it.
pub(super) const SURE_OF_SIDE: f32 = 0.8;
/// The judge tells a side well where cards speak in the question's terms, and by chance where it takes an inference.
/// So it is trusted from this cosine with the question: the board's mean, or else the card's own.
const MIN_ECHO_FOR_SIDES: f32 = 0.4;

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
    device.unjudged.sort_shared_by_key(|(card, query)| (!matches!(query, Query::Point(_)), std::cmp::Reverse(*card)));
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
        cosines.sort_shared_by(f32::total_cmp);
        cosines.get(cosines.len() / 2).is_some_and(|median| *median >= MIN_COHERENCE)
    }

    fn asked(&self) -> Option<&Legible<'a>> {
        self.cards.iter().find(|card| Some(card.rank) == self.subject.question())
    }

    /// The cosine of a card with the question. A brief's objective may have no card, and so no vector.
    fn echo(&self, card: &Legible) -> f32 {
        self.asked().map_or(doubt::USUAL_ECHO, |question| question.subject.cosine(&card.subject))
    }

    fn mean_echo(&self) -> f32 {
        let others = || self.cards.iter().filter(|card| Some(card.rank) != self.subject.question());
        others().map(|card| self.echo(card)).sum::<f32>() / others().count().max(1) as f32
    }

    /// The older cards that are worth the judge's time beside this one, each with its likeness if it may be the same
    /// point.
    fn nearest(&self, newer: usize, direction: Option<&Unfolded>) -> Map<usize, Option<Likeness>> {
        let Self { subject, cards, .. } = self;
        let (index, new) = (subject.corpus.index(), &cards[newer]);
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
        let in_subject = |old: &Legible| match self.asked() {
            Some(question) if [old.rank, new.rank].contains(&question.rank) => {
                (!is_asked).then(|| old.subject.cosine(&new.subject))
            }
            Some(question) if is_asked => Some(old.subject.cosine_beyond(&new.subject, &question.subject)),
            _ => Some(old.subject.cosine(&new.subject)),
        };
        let best = |likeness: &dyn Fn(&Legible) -> Option<f32>, (most, least): (usize, f32)| {
            let scored = cards[..newer].iter().enumerate().filter_map(|(at, old)| Some((at, likeness(old)?)));
            let mut scored: Vec<(usize, f32)> = scored.filter(|(_, score)| *score >= least).collect();
            scored.sort_shared_by(|a, b| b.1.total_cmp(&a.1));
            scored.into_iter().take(most)
        };
        let mut nearest: Map<usize, Option<Likeness>> =
            best(&in_subject, NEAREST_IN_SUBJECT).map(|(at, _)| (at, None)).collect();
        for (at, in_point) in best(&in_point, NEAREST_IN_POINT) {
            nearest.insert(at, Some(Likeness { in_point, in_subject: in_subject(&cards[at]).unwrap_or_default() }));
        }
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
                    Some(CONFLICT..) if is_open(old) || is_open(new) => _ = evidence.apart.insert([old.rank, new.rank]),
                    Some(at_odds @ CONFLICT..) => denied.push((old.rank, at_odds)),
                    _ => bonds.extend(likeness.filter(|_| is_coherent).map(|it| (old.rank, it.same_point(odds)))),
                }
            }
            let newer = self.cards[newer].rank;
            let likeliest =
                |scored: Vec<(Rank, f32)>| scored.into_iter().max_by(|a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)));
            conflicts.extend(likeliest(denied).map(|(older, _)| [older, newer]));
            let bond = |(older, likelihood)| Bond { older, newer, by: Reader::Device, likelihood };
            evidence.hints.pairs.extend(bonds.iter().copied().map(bond));
            evidence.bonds.extend(likeliest(bonds).map(bond).filter(|it| doubt::is_worth_asking(it, 1)));
        }
        evidence.hints.echo = self.mean_echo();
        evidence.suspect(self.subject, conflicts, Reader::Device);
    }

    fn take_sides(&mut self, question: &Text, evidence: &mut Evidence) {
        let has_sides = self.subject.part.question.as_ref().is_some_and(|question| question.has_sides);
        if !has_sides || self.asked().is_some_and(|question| question.is_french) {
            return;
        }
        let (is_direct, mut unjudged) = (self.mean_echo() >= MIN_ECHO_FOR_SIDES, Vec::new());
        for card in self.cards.iter().filter(|card| !card.is_french) {
            let has_side = Some(card.rank) == self.subject.question() || evidence.leanings.contains_key(&card.rank);
            if has_side || !is_direct && self.echo(card) < MIN_ECHO_FOR_SIDES {
                continue;
            }
            match self
                .odds(Query::Side(card.text.clone(), question.clone()))
                .map(Option::unwrap_or_default)
                .map(leaning)
            {
                Ok(leaning) if is_direct || leaning.likelihood >= SURE_OF_SIDE => evidence.lean(card.rank, leaning),
                Ok(_) => {}
                Err(query) => unjudged.push((card.rank, query)),
            }
        }
        self.unjudged.extend(unjudged);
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
