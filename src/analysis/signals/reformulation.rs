//! Points have been made again, and the user has yet to settle that.

use super::Finding;
use crate::{analysis::Subject, phrase};

pub fn detect(subject: &Subject) -> Option<Finding> {
    let repeats = &subject.reading().repeats;
    let count = repeats.restated + repeats.reworded + repeats.doubted;
    let reason = if repeats.doubted > 0 {
        phrase!("reason-repeats-doubted", count = count)
    } else if repeats.reworded > 0 {
        phrase!("reason-repeats", count = count)
    } else {
        phrase!("reason-reformulation", count = count)
    };
    (count > 0).then(|| Finding { points: repeats.points(), cards: repeats.cards.clone(), reason })
}
