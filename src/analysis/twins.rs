//! Checks proposed cards against the board, and against one another.

use super::{Corpus, quotes_by_design};
use crate::{
    board::{Id, Text},
    text::{
        denial::Claims,
        index::{BATCH, Slot},
    },
};

/// Each proposal that restates, with the card or the earlier proposal that it restates.
pub fn find(corpus: &mut Corpus, proposals: &[(Id, Text)]) -> Vec<(Id, Id)> {
    let texts: Vec<&str> = proposals.iter().map(|(_, text)| &**text).collect();
    corpus.with_guests(&texts, |corpus, slots| {
        let (index, scorer) = (corpus.index(), corpus.scorer());
        let restates = |new: Slot, old: Slot, score: f32| {
            index.are_equal(new, old)
                || index.is_close(new, old, score)
                    && index.makes_a_claim(new)
                    && !index.are_of_a_series(new, old)
                    && !index.differ_in_polarity(new, old)
        };
        let mut twins: Vec<Option<(f32, &Id)>> = vec![None; slots.len()];
        for (batch, twins) in slots.chunks(BATCH).zip(twins.chunks_mut(BATCH)) {
            let probe = scorer.probe(batch);
            for card in corpus.ranks().filter(|card| !quotes_by_design(corpus.card(*card))) {
                for ((slot, twin), score) in batch.iter().zip(&mut *twins).zip(probe.scores(corpus.slot(card))) {
                    if twin.is_none_or(|(best, _)| score > best) && restates(*slot, corpus.slot(card), score) {
                        *twin = Some((score, &corpus.card(card).id));
                    }
                }
            }
        }
        let earlier = |place: usize| {
            (0..place).find(|&old| restates(slots[place], slots[old], scorer.score(slots[place], slots[old])))
        };
        let denies = |place: usize, card: &Id| {
            corpus.board().card(card).is_some_and(|card| Claims::of(texts[place]).deny(&Claims::of(&card.text)))
        };
        let twin_of = |place: usize| {
            twins[place]
                .map(|(_, card)| card)
                .filter(|card| !denies(place, card))
                .or_else(|| Some(&proposals[earlier(place)?].0))
        };
        (0..slots.len()).filter_map(|place| Some((proposals[place].0.clone(), twin_of(place)?.clone()))).collect()
    })
}
