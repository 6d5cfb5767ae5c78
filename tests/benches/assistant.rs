//! Building a prompt from an indexed board, its analysis included, and reading a reply token by token.

use std::cell::LazyCell;

use criterion::Criterion;
use kairos::{
    analysis::{Activity, Corpus, Operation, Subject},
    assistant::{Ask, prepare, reply::Reader},
};

use crate::boards::{board, sentence};

pub fn measure(criterion: &mut Criterion) {
    let (corpus, activity) = (LazyCell::new(|| Corpus::of(board(10_000, sentence))), Activity::default());
    for (operation, built_in) in Operation::ALL.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let ask = Ask { operation, built_in, allow_friction: true, budget: Some(16_000), ..Ask::default() };
        criterion.bench_function(
            &format!("assistant/{}/{}/10000", if built_in { "built-in" } else { "prompt" }, ask.name()),
            |timer| {
                let corpus: &Corpus = &corpus;
                timer.iter(|| prepare(&Subject::new(corpus, &activity), &ask).unwrap());
            },
        );
    }
    criterion.bench_function("assistant/read-4-MB", |timer| {
        timer.iter(|| {
            let mut reader = Reader::default();
            (0..400_000).map(|token| reader.push(["{\"text\":\"A", " new idea\"}"][token % 2]).len()).sum::<usize>()
        });
    });
}
