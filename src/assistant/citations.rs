//! `[c1]` in a synthesis or a chat reply, which cites the first of the cards that go with that text.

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

/// The number, from 1, of `card` in `listed`, where it is added if it is new.
pub fn number_in<T: PartialEq>(listed: &mut Vec<T>, card: T) -> usize {
    let place = listed.iter().position(|known| *known == card).unwrap_or(listed.len());
    listed.extend((place == listed.len()).then_some(card));
    place + 1
}
