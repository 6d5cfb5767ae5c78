//! The related cards of one card among 100,000, by wording and by meaning.

use std::cell::LazyCell;

use criterion::Criterion;
use kairos::{
    analysis::Corpus,
    board::Set,
    echo::{Depth, Query, Shelf, answer},
    text::meaning::{DIMENSIONS, Reading, Vector, hash},
};

use crate::boards::{board, name, sentence};

const CARDS: usize = 100_000;
const TOPICS: usize = 500;
const SAMPLED: usize = 100;

/// Made-up vectors, each near one of a few hundred topics: reading so many cards would take half an hour.
fn vectors() -> Vec<[f32; DIMENSIONS]> {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut noise = || -> [f32; DIMENSIONS] { std::array::from_fn(|_| rng.f32() + rng.f32() + rng.f32() - 1.5) };
    let topics: Vec<_> = (0..TOPICS).map(|_| noise()).collect();
    let near = |card: usize| {
        let (own, spread) = (noise(), 0.4 + 0.8 * (card % 101) as f32 / 100.0);
        let sum: [f32; DIMENSIONS] = std::array::from_fn(|place| topics[card % TOPICS][place] + spread * own[place]);
        let length = dot(&sum, &sum).sqrt();
        sum.map(|value| value / length)
    };
    (0..CARDS).map(near).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The share of the ten nearest by the unrounded vectors that the search finds.
fn recall(corpus: &Corpus, vectors: &[[f32; DIMENSIONS]]) -> f64 {
    let query = Query { cards: (0..SAMPLED).map(name).collect(), depth: Depth::Export, hidden: Vec::new() };
    let agreeing = answer(corpus, &mut Shelf::default(), &query).into_iter().enumerate().map(|(card, found)| {
        let mut exact: Vec<_> = (0..CARDS)
            .filter(|other| *other != card)
            .map(|other| (dot(&vectors[card], &vectors[other]), other))
            .collect();
        exact.select_nth_unstable_by(10, |a, b| b.0.total_cmp(&a.0));
        let exact: Set<_> = exact[..10].iter().map(|(_, other)| name(*other)).collect();
        found.hits.iter().filter(|hit| exact.contains(&hit.source.place.card)).count()
    });
    agreeing.sum::<usize>() as f64 / (10 * SAMPLED) as f64
}

pub fn measure(criterion: &mut Criterion) {
    for method in ["wording", "meaning"] {
        let corpus = LazyCell::new(|| {
            let mut corpus = Corpus::of(board(CARDS, sentence));
            if method == "meaning" {
                let vectors = vectors();
                let readings: Vec<_> = corpus
                    .ranks()
                    .map(|card| Reading(hash(&corpus.card(card).text), Vector::new(&vectors[card]).map(Box::new)))
                    .collect();
                corpus.meanings.learn(readings);
                println!("of the exact top 10, {:.1}% are found", 100.0 * recall(&corpus, &vectors));
            }
            corpus
        });
        for (label, depth, cards) in
            [("one-card", Depth::Export, 1), ("with-second-degree", Depth::List, 1), ("60-badges", Depth::Glance, 60)]
        {
            criterion.bench_function(&format!("echo/{method}/{label}/{CARDS}"), |timer| {
                let (corpus, query): (&Corpus, _) =
                    (&corpus, Query { cards: (0..cards).map(name).collect(), depth, hidden: Vec::new() });
                timer.iter(|| answer(corpus, &mut Shelf::default(), &query));
            });
        }
    }
}
