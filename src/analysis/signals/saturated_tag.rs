//! One tag is on many of the recent cards.

use super::Finding;
use crate::{
    analysis::{CONFIG, Subject},
    board::{Map, Origin, Text, sorting::SharedSort},
    phrase,
};

/// The most used first.
pub fn tags<'a>(subject: &Subject<'a>) -> Vec<&'a Text> {
    let mut counts: Map<&Text, usize> = Map::default();
    // A brief tags its own cards, and its constraints are no fixation of the user's.
    let recent = subject.recent.iter().map(|recent| subject.corpus.card(recent.card));
    let tags = recent.filter(|card| card.origin != Origin::Brief).flat_map(|card| &card.tags);
    tags.for_each(|tag| *counts.entry(tag).or_default() += 1);
    let mut saturated: Vec<_> = counts.into_iter().filter(|(_, count)| *count > CONFIG.tag_saturation).collect();
    saturated.sort_shared_by_key(|(tag, count)| (std::cmp::Reverse(*count), *tag));
    saturated.into_iter().map(|(tag, _)| tag).collect()
}

pub fn detect(subject: &Subject) -> Option<Finding> {
    let tags = tags(subject);
    let recent = subject.recent.iter().map(|recent| recent.card);
    let cards = recent.filter(|card| subject.corpus.card(*card).tags.iter().any(|tag| tags.contains(&tag)));
    let named: Vec<String> =
        tags.iter().take(3).filter_map(|tag| Some(format!("#{}", crate::text::tags::normalise(tag)?))).collect();
    (!tags.is_empty()).then(|| Finding {
        points: (tags.len() as i32).min(CONFIG.max_tag_points),
        cards: subject.corpus.ids(cards),
        reason: phrase!(
            "reason-saturated-tag",
            count = named.len(),
            tags = named.join(", "),
            limit = CONFIG.tag_saturation
        ),
    })
}
