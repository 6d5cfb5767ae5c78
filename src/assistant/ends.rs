//! Finds the card that a model means when it quotes one in place of naming it.

use crate::{
    board::{Id, sorting::SharedSort},
    text::index::{CLOSE, Index, Slot},
};

/// Two cards that are this near in score are as likely as each other.
const TIE: f32 = 0.05;

#[derive(Debug, PartialEq)]
pub enum Miss {
    Unknown,
    Ambiguous,
}

#[derive(Default)]
pub struct Ends {
    index: Index,
    cards: Vec<(Id, Slot, String)>,
}

impl Ends {
    pub fn add(&mut self, card: &Id, text: &str) {
        self.cards.push((card.clone(), self.index.insert(text), text.trim().to_owned()));
    }

    /// By its very text, else by its words, else by being the only one that is close.
    pub fn find(&mut self, quoted: &str) -> Result<Id, Miss> {
        let slot = self.index.insert(quoted);
        let scorer = self.index.scorer();
        let score = |(id, other, text): &(Id, Slot, String)| {
            if text == quoted.trim() {
                (3.0, id.clone())
            } else if self.index.are_equal(slot, *other) {
                (2.0, id.clone())
            } else {
                (scorer.score(slot, *other), id.clone())
            }
        };
        let mut close: Vec<(f32, Id)> = self.cards.iter().map(score).filter(|(score, _)| *score >= CLOSE).collect();
        self.index.remove(slot);
        close.sort_shared_by(|a, b| b.0.total_cmp(&a.0));
        match &close[..] {
            [] => Err(Miss::Unknown),
            [(best, _), (next, _), ..] if best - next < TIE => Err(Miss::Ambiguous),
            [(_, card), ..] => Ok(card.clone()),
        }
    }
}
