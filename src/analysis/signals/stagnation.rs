//! Develop has been run again and again, and all that has been added since restates.

use super::Finding;
use crate::{
    analysis::{CONFIG, Operation, Rank, Subject},
    phrase,
};

pub fn detect(subject: &Subject) -> Option<Finding> {
    let corpus = subject.corpus;
    let develops =
        subject.activity.turns().rev().map(|(_, turn)| turn).filter(|turn| turn.operation == Some(Operation::Develop));
    let turns: Vec<_> = develops.take(CONFIG.stagnant_turns).collect();
    let first = turns.get(CONFIG.stagnant_turns - 1)?;
    // Only recent cards are judged. If all of those restate, the board is stuck whatever came before.
    let added: Vec<Rank> = corpus
        .ranks()
        .rev()
        .take_while(|card| corpus.card(*card).order > first.last_order)
        .take(CONFIG.recent_cards)
        .collect();
    let restates = |card: &Rank| subject.recent.iter().any(|recent| recent.card == *card && recent.twin.is_some());
    // To turn every proposal down is a judgement, and no sign of being stuck.
    (!added.is_empty() && added.iter().all(restates)).then(|| {
        let mut cards: Vec<Rank> =
            turns.iter().flat_map(|turn| &turn.selected).filter_map(|id| corpus.rank(id)).chain(added).collect();
        cards.sort_unstable();
        cards.dedup();
        Finding {
            points: CONFIG.stagnation_points,
            cards: corpus.ids(cards),
            reason: phrase!("reason-stagnation", count = turns.len()),
        }
    })
}
