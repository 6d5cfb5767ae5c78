//! The user's own words: their sentences, and whether a model has quoted them.

use std::ops::Range;

use crate::text::{
    sentences,
    words::{self, Word},
};

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn sentences(text: &str) -> Vec<&str> {
    sentences::worded(text).collect()
}

/// Where a word of `text` is in it.
pub(super) fn span(text: &str, word: &Word) -> Range<usize> {
    place_in(text, word.written)
}

pub(super) fn place_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// The whole sentences of `text` that have the words of `quote` in a row, whatever their case, accents and punctuation.
/// A part of a sentence may say the opposite of the whole.
pub fn find<'a>(text: &'a str, quote: &str) -> Option<&'a str> {
    let (own, wanted) = (words::words(text), words::words(quote));
    if words::keywords(quote).is_empty() {
        return None;
    }
    let is_it = |run: &&[Word]| run.iter().map(|word| &word.folded).eq(wanted.iter().map(|word| &word.folded));
    let run = own.windows(wanted.len()).find(is_it)?;
    let quoted = span(text, run.first()?).start..span(text, run.last()?).end;
    let places = sentences::worded(text).map(|sentence| place_in(text, sentence));
    let mut around = places.filter(|place| place.start < quoted.end && quoted.start < place.end);
    let first = around.next()?;
    Some(&text[first.start..around.last().map_or(first.end, |last| last.end)])
}
