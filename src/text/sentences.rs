//! Where sentences end.

use unicode_segmentation::UnicodeSegmentation;

const TITLES: [&str; 11] = ["Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mme", "Mlle", "MM", "vs", "cf"];

/// Unicode's sentences, each with the space after it, except that an initial or a title ends none.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    text.split_sentence_bound_indices().filter_map(move |(place, piece)| {
        let end = place + piece.len();
        let last =
            piece.trim_end_matches([' ', '\u{a0}']).strip_suffix('.').and_then(|it| it.rsplit([' ', '.']).next());
        let is_short = |word: &str| word.len() == 1 && word.contains(char::is_alphabetic) || TITLES.contains(&word);
        (end == text.len() || !last.is_some_and(is_short)).then(|| &text[std::mem::replace(&mut start, end)..end])
    })
}

/// Those that hold a word, trimmed.
pub fn worded(text: &str) -> impl Iterator<Item = &str> {
    split(text).map(str::trim).filter(|sentence| sentence.contains(char::is_alphanumeric))
}
