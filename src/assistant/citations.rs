//! `[c1]` in a synthesis or a chat reply, which cites the first of the cards that go with that text.

use crate::text::markdown;

/// A run of text, or a citation of a card by place.
#[derive(Debug, PartialEq)]
pub enum Cited<'a> {
    Text(&'a str),
    Card(usize),
}

/// The place of the card that an alias such as `c3` names.
pub fn place_of(alias: &str) -> Option<usize> {
    alias.trim().strip_prefix(['c', 'C'])?.parse::<usize>().ok()?.checked_sub(1)
}

/// Splits out `[c1]` and `[c1, c2]`. Brackets around anything else, or around a card not among `cards`, stay text.
pub fn citations(text: &str, cards: usize) -> Vec<Cited<'_>> {
    let (mut parts, mut done) = (Vec::new(), 0);
    for (open, _) in text.match_indices('[') {
        let Some(inside) = text[open + 1..].split(['[', ']']).next() else { continue };
        let end = open + inside.len() + 2;
        let places: Option<Vec<usize>> =
            inside.split([',', ';']).map(|alias| place_of(alias).filter(|n| *n < cards)).collect();
        if let Some(places) = places.filter(|_| text.get(end - 1..end) == Some("]")) {
            parts.push(Cited::Text(&text[done..open]));
            parts.extend(places.into_iter().map(Cited::Card));
            done = end;
        }
    }
    parts.push(Cited::Text(&text[done..]));
    parts
}

/// The text with each citation written as `write` has it. One that is written as nothing takes its space along.
pub fn rewritten(text: &str, cards: usize, mut write: impl FnMut(usize) -> String) -> String {
    let mut written = String::with_capacity(text.len());
    for part in citations(text, cards) {
        match part {
            Cited::Text(words) => written += words,
            Cited::Card(place) => match write(place) {
                mark if mark.is_empty() => written.truncate(written.trim_end_matches(' ').len()),
                mark => written += &mark,
            },
        }
    }
    written
}

pub fn without(text: &str, cards: usize) -> String {
    rewritten(text, cards, |_| String::new())
}

/// For a text that goes with no list of cards: a citation goes, and an alias in a sentence becomes its card's title.
/// One that the cards themselves use, such as a column's name, is a word like any other.
pub(crate) fn named(text: &str, cards: &[&str]) -> String {
    let is_word = |c: char| c.is_alphanumeric() || "_-/=#".contains(c);
    let alias = |word: &str| {
        let place = place_of(word).filter(|place| word.starts_with('c') && *place < cards.len())?;
        cards.iter().all(|card| card.split(|c| !is_word(c)).all(|own| own != word)).then_some(place)
    };
    if !text.split(|c| !is_word(c)).any(|word| alias(word).is_some()) {
        return text.to_owned();
    }
    let text = super::pasted::with_plain_citations(text, cards.len());
    // A citation that opens a sentence is its subject.
    let mut uncited = String::new();
    for part in citations(&text, cards.len()) {
        match part {
            Cited::Text(words) => uncited += words,
            Cited::Card(place) if uncited.trim().is_empty() => uncited += &format!("c{}", place + 1),
            Cited::Card(_) => uncited.truncate(uncited.trim_end_matches(' ').len()),
        }
    }
    let name = |piece: &str| {
        let word = piece.trim_end_matches(|c| !is_word(c));
        match alias(word).filter(|place| !cards[*place].is_empty()) {
            Some(place) => {
                format!("“{}”{}", markdown::title(cards[place], 40).trim_end_matches('.'), &piece[word.len()..])
            }
            None => piece.to_owned(),
        }
    };
    uncited.split_inclusive(|c| !is_word(c)).map(name).collect()
}

/// The number, from 1, of `card` in `listed`, where it is added if it is new.
pub fn number_in<T: PartialEq>(listed: &mut Vec<T>, card: T) -> usize {
    let place = listed.iter().position(|known| *known == card).unwrap_or(listed.len());
    listed.extend((place == listed.len()).then_some(card));
    place + 1
}
