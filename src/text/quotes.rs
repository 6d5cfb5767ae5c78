//! Checks that a quotation is in the text that it is said to come from.

use super::words::fold;

/// Fewer letters than this are found in any text.
const MIN_LETTERS: usize = 6;

/// Its letters and digits, folded, and for each of their bytes where the character lies in `text`.
fn letters(text: &str) -> (String, Vec<usize>) {
    let (mut letters, mut places) = (String::with_capacity(text.len()), Vec::with_capacity(text.len()));
    for (place, letter) in text.char_indices().filter(|(_, it)| it.is_alphanumeric()) {
        match letter.is_ascii() {
            true => letters.push(letter.to_ascii_lowercase()),
            false => letters += &fold(letter.encode_utf8(&mut [0; 4])),
        }
        places.resize(letters.len(), place);
    }
    (letters, places)
}

/// The passage of `text` that `quoted` gives, whatever was done to its case, spaces and punctuation.
pub(crate) fn find<'a>(text: &'a str, quoted: &str) -> Option<&'a str> {
    let ((all, places), (wanted, _)) = (letters(text), letters(quoted));
    if wanted.len() < MIN_LETTERS.min(all.len()).max(1) {
        return None;
    }
    let is_in_word = |letter: Option<char>| letter.is_some_and(|it| it.is_ascii_alphanumeric());
    let passage = |at: usize| {
        let (start, last) = (places[at], places[at + wanted.len() - 1]);
        let end = last + text[last..].chars().next()?.len_utf8();
        // "Likely" is no quotation of "unlikely", nor "40" of "400".
        let is_cut = is_in_word(text[..start].chars().next_back()) || is_in_word(text[end..].chars().next());
        let after = text[end..].trim_start_matches(['%', ')', '.', '!', '?', '…']);
        let start = text[..start].trim_end_matches(['$', '€', '£', '(']).len();
        (!is_cut).then(|| &text[start..text.len() - after.len()])
    };
    all.match_indices(&wanted).find_map(|(at, _)| passage(at))
}
