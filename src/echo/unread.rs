//! Which texts the meaning model should read next.

use serde::{Deserialize, Serialize};

use super::Shelf;
use crate::{
    analysis::{Corpus, Rank},
    board::{Id, Text},
    text::meaning::hash,
};

/// About a tenth of a second's work, so that what comes into view does not wait long.
const AT_ONCE: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unread {
    /// The board that the texts are on; `None` for the open one.
    pub board: Option<Id>,
    pub texts: Vec<Text>,
    /// Cards, on all boards.
    pub left: usize,
    pub all: usize,
}

/// Proposals and the cards in view go first, then the open board from its newest card, then the other boards.
pub fn unread(corpus: &Corpus, shelf: &Shelf, in_view: &[Id], proposals: &[Text]) -> Unread {
    let meanings = &corpus.meanings;
    let is_unread = |card: &Rank| !meanings.has_read(corpus.index().hash(corpus.slot(*card)));
    let own: Vec<Rank> = corpus.ranks().rev().filter(is_unread).collect();
    let first = in_view.iter().filter_map(|card| corpus.rank(card)).filter(is_unread);
    let proposed = proposals.iter().filter(|text| !meanings.has_read(hash(text)));
    let texts = proposed.chain(first.chain(own.iter().copied()).map(|card| &corpus.card(card).text));
    let mut next = Unread { board: None, texts: distinct(texts), left: own.len(), all: corpus.ranks().len() };
    for board in &shelf.boards {
        let unread = || board.cards.iter().filter(|(slot, _)| !meanings.has_read(shelf.index.hash(*slot)));
        (next.left, next.all) = (next.left + unread().count(), next.all + board.cards.len());
        if next.texts.is_empty() {
            (next.board, next.texts) = (Some(board.id.clone()), distinct(unread().map(|(_, card)| &card.text)));
        }
    }
    next
}

fn distinct<'a>(texts: impl Iterator<Item = &'a Text>) -> Vec<Text> {
    let mut seen = crate::board::Set::default();
    texts.filter(|text| seen.insert(*text)).take(AT_ONCE).cloned().collect()
}
