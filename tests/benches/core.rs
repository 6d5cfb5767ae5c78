//! `./dev bench`: the core's speed, natively. `docs/performance.md` has the figures.
#![allow(clippy::unwrap_used)]

mod analysis;
mod assistant;
mod boards;
mod canvas;
mod echo;
mod importing;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let quick = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
    let mut criterion = quick.measurement_time(Duration::from_secs(1)).configure_from_args();
    canvas::measure(&mut criterion);
    analysis::measure(&mut criterion);
    assistant::measure(&mut criterion);
    echo::measure(&mut criterion);
    importing::measure(&mut criterion);
}
