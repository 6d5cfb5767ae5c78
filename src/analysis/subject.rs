//! Everything that one pass of analysis looks at, worked out once.

use std::cell::RefCell;

use super::{Activity, CONFIG, Corpus, Rank, graph::Graph};
use crate::{
    board::{Board, Card, Map, Origin, Text},
    text::index::{BATCH, CLOSE, Scorer},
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
    contexts: RefCell<Map<Rank, Context>>,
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
        let (scorer, graph) = (corpus.scorer(), Graph::of(corpus));
        let mut subject = Self { corpus, activity, scorer, graph, recent: Vec::new(), contexts: RefCell::default() };
        let recent: Vec<Rank> = corpus.ranks().skip(corpus.ranks().len().saturating_sub(CONFIG.recent_cards)).collect();
        subject.recent = subject.likenesses(&recent);
        subject
    }

    pub fn is_recent(&self, card: Rank) -> bool {
        card + CONFIG.recent_cards >= self.corpus.ranks().len()
    }

    /// Scores each of `cards` exactly against every older card.
    pub fn likenesses(&self, cards: &[Rank]) -> Vec<Likeness> {
        let mut found: Vec<_> = cards.iter().map(|&card| Likeness { card, novelty: 1.0, twin: None }).collect();
        for batch in found.chunks_mut(BATCH) {
            let slots: Vec<_> = batch.iter().map(|likeness| self.corpus.slot(likeness.card)).collect();
            let (probe, mut floors) = (self.scorer.probe(&slots), [0.0; BATCH]);
            for older in 0..batch.iter().map(|likeness| likeness.card).max().unwrap_or(0) {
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
                        if score >= to_beat && self.restates(likeness.card, older, score) {
                            likeness.twin = Some((older, score.min(1.0)));
                        }
                        *floor = (1.0 - likeness.novelty).min(to_beat - 1e-4);
                    }
                }
            }
        }
        found
    }

    /// Whether `newer` says again what `older` said, given their similarity.
    pub fn restates(&self, newer: Rank, older: Rank, score: f32) -> bool {
        let (corpus, index) = (self.corpus, self.corpus.index());
        index.is_close(corpus.slot(newer), corpus.slot(older), score)
            && index.makes_a_claim(corpus.slot(newer))
            && !index.are_of_a_series(corpus.slot(newer), corpus.slot(older))
            && ![newer, older].iter().any(|card| quotes_by_design(corpus.card(*card)))
            && !self.are_namesakes(newer, older)
    }

    /// Alike cards in different contexts, such as "Cost" under two options, are not repeats.
    pub fn are_namesakes(&self, a: Rank, b: Rank) -> bool {
        let mut contexts = self.contexts.borrow_mut();
        for rank in [a, b] {
            contexts.entry(rank).or_insert_with(|| Context::of(self.corpus.board(), self.corpus.card(rank)));
        }
        contexts[&a].sets_apart(&contexts[&b])
    }
}
