//! A recent card says again what an older one said.

use super::Finding;
use crate::{
    analysis::{CONFIG, Subject},
    phrase,
};

pub fn detect(subject: &Subject) -> Option<Finding> {
    let pairs: Vec<_> = subject.recent.iter().filter_map(|recent| Some([recent.twin?.0, recent.card])).collect();
    let mut cards = pairs.concat();
    cards.sort_unstable();
    cards.dedup();
    (!pairs.is_empty()).then(|| Finding {
        points: (pairs.len() as i32 * CONFIG.points_per_restatement).min(CONFIG.max_restatement_points),
        cards: subject.corpus.ids(cards),
        reason: phrase!("reason-reformulation", count = pairs.len()),
    })
}
