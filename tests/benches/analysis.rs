//! The analysis from scratch and after one edit, on varied boards and on boards that say one thing throughout.

use criterion::{BatchSize, Criterion};
use kairos::{
    analysis::{Activity, Analysis, Corpus, Subject},
    board::{Field, Kind, Op},
};
use peak_alloc::PeakAlloc;

use crate::boards::{board, name, sentence};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

fn alike(rng: &mut fastrand::Rng) -> String {
    let twist = sentence(rng);
    format!("Remote work makes our whole team more productive every single week {}", twist.split(' ').next().unwrap())
}

pub fn measure(criterion: &mut Criterion) {
    let activity = Activity::default();
    for (kind, text) in [("varied", sentence as fn(&mut _) -> _), ("alike", alike)] {
        for cards in [1_000, 10_000, 100_000] {
            let board = std::cell::LazyCell::new(|| board(cards, text));
            let whole = |board| Analysis::with_gaps(&Subject::new(&Corpus::of(board), &activity));
            let mut peak = None;
            criterion.bench_function(&format!("analysis/{kind}/whole/{cards}"), |timer| {
                peak.get_or_insert_with(|| {
                    let (copy, before) = (board.clone(), MEMORY.current_usage());
                    MEMORY.reset_peak_usage();
                    whole(copy);
                    MEMORY.peak_usage() - before
                });
                timer.iter_batched(|| board.clone(), whole, BatchSize::PerIteration);
            });
            peak.into_iter()
                .for_each(|bytes| println!("{:24}memory: {:.1} MB beyond the board", "", bytes as f64 / 1e6));

            let (mut indexed, mut rng) = (None, fastrand::Rng::with_seed(2));
            for (step, analyse) in
                [("edit", Analysis::of as fn(&Subject) -> _), ("edit-with-gaps", Analysis::with_gaps)]
            {
                criterion.bench_function(&format!("analysis/{kind}/{step}/{cards}"), |timer| {
                    let corpus = indexed.get_or_insert_with(|| Corpus::of(board.clone()));
                    timer.iter(|| {
                        corpus
                            .apply(Op::Set(Kind::Card.key(&name(cards - 3)), Field::Text(text(&mut rng).into())).into())
                            .unwrap();
                        analyse(&Subject::new(corpus, &activity))
                    });
                });
            }
        }
    }
}
