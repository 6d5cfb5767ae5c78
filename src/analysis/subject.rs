//! Everything that one pass of analysis looks at, worked out once.

use std::cell::{OnceCell, RefCell};

use super::{
    Activity, CONFIG, Corpus, Rank,
    graph::Graph,
    reading::{self, Lens, Part, Reading, settlement::Settlements},
};
use crate::{
    board::{Board, Card, LinkKind, Map, Origin, Text},
    text::index::{BATCH, CLOSE, Probe, Scorer, Slot},
};

/// How a card compares with the cards before it.
#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    pub card: Rank,
    /// 1 minus its best similarity to an older card.
    pub novelty: f32,
    /// The older card that it restates, and their similarity.
    pub twin: Option<(Rank, f32)>,
}

pub struct Subject<'a> {
    pub corpus: &'a Corpus,
    pub activity: &'a Activity,
    pub scorer: Scorer<'a>,
    pub graph: Graph<'a>,
    /// The recent cards, oldest first.
    pub recent: Vec<Likeness>,
    pub(crate) lens: Lens,
    pub(crate) part: Part,
    pub(crate) settlements: Settlements,
    contexts: RefCell<Map<Rank, Context>>,
    reading: OnceCell<Reading>,
}

/// The labels of the groups around a card, and its colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context(pub Vec<Text>, pub Text);

impl Context {
    pub fn of(board: &Board, card: &Card) -> Self {
        let labels = board.groups_around(card).into_iter().map(|group| group.label.clone());
        Self(labels.filter(|label| !label.is_empty()).collect(), card.color.clone())
    }

    pub fn is_set(&self) -> bool {
        !self.0.is_empty() || !self.1.is_empty()
    }

    /// Whether alike cards in these two are namesakes.
    pub fn sets_apart(&self, other: &Self) -> bool {
        self.is_set() && other.is_set() && self != other
    }
}

/// The built-in engine's questions and a brief's cards quote on purpose, so they repeat nothing until they are rewritten.
pub fn quotes_by_design(card: &Card) -> bool {
    matches!(card.origin, Origin::Builtin | Origin::Brief) && card.edited == 0
}

impl<'a> Subject<'a> {
    pub fn new(corpus: &'a Corpus, activity: &'a Activity) -> Self {
        Self::through(Lens::default(), corpus, activity)
    }

    pub fn through(lens: Lens, corpus: &'a Corpus, activity: &'a Activity) -> Self {
        let cards = corpus.ranks().map(|card| &**corpus.card(card)).collect();
        let part = Part::among(corpus.board(), cards, &lens.selection);
        let mut subject = Self {
            corpus,
            activity,
            scorer: corpus.scorer(),
            graph: Graph::of(corpus),
            recent: Vec::new(),
            lens,
            settlements: Settlements::of(corpus.board(), part.question.as_ref().map_or("", |question| &question.text)),
            part,
            contexts: RefCell::default(),
            reading: OnceCell::new(),
        };
        let recent: Vec<Rank> = corpus.ranks().skip(corpus.ranks().len().saturating_sub(CONFIG.recent_cards)).collect();
        subject.recent = subject.likenesses(&recent);
        subject
    }

    pub fn reading(&self) -> &Reading {
        self.reading.get_or_init(|| Reading::of(self))
    }

    pub(crate) fn question(&self) -> Option<Rank> {
        self.corpus.rank(self.part.question_card()?)
    }

    pub fn is_recent(&self, card: Rank) -> bool {
        card + CONFIG.recent_cards >= self.corpus.ranks().len()
    }

    /// Scores each of `cards` exactly against every older card.
    pub fn likenesses(&self, cards: &[Rank]) -> Vec<Likeness> {
        self.compare(cards, self.corpus.ranks(), |slots| self.scorer.probe(slots))
    }

    /// As [`Self::likenesses`], against the older of `cards` alone, which come oldest first.
    pub(super) fn likenesses_among(&self, cards: &[Rank]) -> Vec<Likeness> {
        let all = || cards.iter().map(|card| self.corpus.slot(*card));
        self.compare(cards, cards.iter().copied(), |slots| self.scorer.probe_among(slots, all()))
    }

    fn compare<'p>(
        &self,
        cards: &[Rank],
        others: impl Iterator<Item = Rank> + Clone,
        probe: impl Fn(&[Slot]) -> Probe<'p>,
    ) -> Vec<Likeness> {
        let mut found: Vec<_> = cards.iter().map(|&card| Likeness { card, novelty: 1.0, twin: None }).collect();
        for batch in found.chunks_mut(BATCH) {
            let slots: Vec<_> = batch.iter().map(|likeness| self.corpus.slot(likeness.card)).collect();
            let (probe, mut floors) = (probe(&slots), [0.0; BATCH]);
            let newest = batch.iter().map(|likeness| likeness.card).max().unwrap_or(0);
            for older in others.clone().take_while(|older| *older < newest) {
                let scores = probe.scores(self.corpus.slot(older));
                // Most cards are less like each of the batch than one that has been seen already.
                if !scores.iter().zip(&floors).fold(false, |matters, (score, floor)| matters | (score > floor)) {
                    continue;
                }
                for ((likeness, score), floor) in batch.iter_mut().zip(scores).zip(&mut floors) {
                    if older < likeness.card {
                        likeness.novelty = likeness.novelty.min(1.0 - score).max(0.0);
                        // Rounding must not let one of many equal cards displace the oldest.
                        let to_beat = likeness.twin.map_or(CLOSE, |(_, best)| best + 1e-4);
                        if score >= to_beat && self.resembles(likeness.card, older, score) {
                            likeness.twin = Some((older, score.min(1.0)));
                        }
                        *floor = (1.0 - likeness.novelty).min(to_beat - 1e-4);
                    }
                }
            }
        }
        // Only the closest card is examined, so that settling a repeat does not bring the next closest forward.
        for likeness in &mut found {
            likeness.twin.take_if(|(twin, _)| !reading::is_repeat(self, likeness.card, *twin));
        }
        found
    }

    /// Whether `newer` says again what `older` said, given their similarity.
    pub fn restates(&self, newer: Rank, older: Rank, score: f32) -> bool {
        self.resembles(newer, older, score) && reading::is_repeat(self, newer, older)
    }

    /// The part of [`Self::restates`] that is quick enough for every card of a board.
    fn resembles(&self, newer: Rank, older: Rank, score: f32) -> bool {
        let (corpus, index) = (self.corpus, self.corpus.index());
        index.is_close(corpus.slot(newer), corpus.slot(older), score)
            && index.makes_a_claim(corpus.slot(newer))
            && !index.are_of_a_series(corpus.slot(newer), corpus.slot(older))
            && !index.differ_in_polarity(corpus.slot(newer), corpus.slot(older))
            && ![newer, older].iter().any(|card| quotes_by_design(corpus.card(*card)))
            && !self.are_namesakes(newer, older)
    }

    /// Whether `newer` has good reason to use the words of `older`: it quotes, answers or objects.
    pub(super) fn responds(&self, newer: Rank, older: Rank) -> bool {
        let (board, [new, old]) = (self.corpus.board(), [newer, older].map(|card| self.corpus.card(card)));
        let is_asked = |card: &Card| card.origin == Origin::Builtin;
        let objects_or_answers = board.links_of(&new.id).any(|link| {
            let other = board.card(link.other_end(&new.id));
            link.kind == LinkKind::Opposes && (link.from == new.id || link.from == old.id)
                || other.is_some_and(|other| is_asked(other) && other.order < new.order)
        });
        new.friction || objects_or_answers || [new, old].iter().any(|it| is_asked(it) || it.origin == Origin::Brief)
    }

    pub(crate) fn has_a_source(&self, cards: [Rank; 2]) -> bool {
        cards.iter().any(|card| self.corpus.card(*card).is_sourced())
    }

    /// Alike cards in different contexts, such as "Cost" under two options, are not repeats. Nor is a source
    /// that agrees.
    pub fn are_namesakes(&self, a: Rank, b: Rank) -> bool {
        if self.has_a_source([a, b]) {
            return true;
        }
        let mut contexts = self.contexts.borrow_mut();
        for rank in [a, b] {
            contexts.entry(rank).or_insert_with(|| Context::of(self.corpus.board(), self.corpus.card(rank)));
        }
        contexts[&a].sets_apart(&contexts[&b])
    }
}
