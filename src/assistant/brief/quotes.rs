//! The user's own words: their sentences, and whether a model has quoted them.

use std::ops::Range;

use crate::text::{
    sentences,
    words::{self, Word},
};

/// A quotation that starts just after one of these would say the opposite.
const NEGATIONS: &str = "no not never without avoid t pas sans jamais aucun aucune ni eviter evite non";
/// What may stand between a negation and what it denies.
const FILLERS: &str = "de d du des le la les l un une a an any the be etre trop too";

pub(super) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn sentences(text: &str) -> Vec<&str> {
    sentences::worded(text).collect()
}

/// Where a word of `text` is in it.
pub(super) fn span(text: &str, word: &Word) -> Range<usize> {
    let start = word.written.as_ptr() as usize - text.as_ptr() as usize;
    start..start + word.written.len()
}

/// The passage of `text` that has the words of `quote` in a row, whatever their case, accents and punctuation.
pub fn find<'a>(text: &'a str, quote: &str) -> Option<&'a str> {
    let (own, wanted) = (words::words(text), words::words(quote));
    if words::keywords(quote).is_empty() {
        return None;
    }
    let is_it = |run: &[Word]| run.iter().map(|word| &word.folded).eq(wanted.iter().map(|word| &word.folded));
    let first = own.windows(wanted.len()).position(is_it)?;
    let lead = own[..first].iter().rposition(|word| !is_among(FILLERS, &word.folded));
    let is_denied = |place: &usize| {
        is_among(NEGATIONS, &own[*place].folded)
            && !text[span(text, &own[*place]).end..span(text, &own[first]).start].contains([',', '.', ';', '\n'])
    };
    let opening =
        lead.filter(is_denied).map_or(first, |place| place - usize::from(own[place].folded == "t" && place > 0));
    let (start, end) = (span(text, &own[opening]).start, span(text, &own[first + wanted.len() - 1]).end);
    // A sign belongs to its number.
    let start = text[..start].trim_end_matches(['$', '£', '€']).len();
    let sign = ["%", " %", "€", " €", "\u{a0}€", "\u{a0}%"].into_iter().find(|sign| text[end..].starts_with(sign));
    Some(&text[start..end + sign.map_or(0, str::len)])
}
