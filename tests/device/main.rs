//! The real on-device models, from the packs that `./dev models` makes.
#![allow(clippy::unwrap_used)]

mod conversations;
#[path = "../../examples/support/judging.rs"]
mod judging;
mod notes;
mod reference;

use std::sync::LazyLock;

use kairos::text::meaning::{Model, judge::Judge};

static MODELS: LazyLock<(Model, Judge)> = LazyLock::new(|| {
    let pack = std::fs::read(std::env::var_os("KAIROS_PACK").unwrap()).unwrap();
    (Model::unpack(&pack).unwrap(), judging::load().unwrap())
});
