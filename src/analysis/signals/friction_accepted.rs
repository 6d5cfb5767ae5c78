//! The user has taken in a card that pushes back, which earns a point until the next turn ends.

use super::Finding;
use crate::{
    analysis::{CONFIG, Subject, activity::Event},
    board::Id,
    phrase,
};

pub fn detect(subject: &Subject) -> Option<Finding> {
    let since_turn = subject.activity.latest().take_while(|event| !matches!(event, Event::Turn(_)));
    let accepted =
        since_turn.filter_map(|event| if let Event::FrictionAccepted(cards) = event { Some(cards) } else { None });
    let cards: Vec<Id> = accepted.flatten().filter(|card| subject.corpus.rank(card).is_some()).cloned().collect();
    (!cards.is_empty()).then(|| Finding {
        points: CONFIG.friction_accepted_points,
        cards,
        reason: phrase!("reason-friction-accepted"),
    })
}
