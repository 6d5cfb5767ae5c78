//! Web addresses that stand bare in a text.

use std::ops::Range;

pub(super) fn spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices(['h', 'H', 'w']) {
        let rest = &text[start..];
        let opens = |prefix: &&str| rest.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
        let Some(prefix) = ["https://", "http://", "www."].into_iter().find(opens) else { continue };
        if spans.last().is_some_and(|last| last.end > start) || text[..start].ends_with(is_part_of_a_name) {
            continue;
        }
        let word = rest.split(|c: char| c.is_whitespace() || "<>\"“”«»，。".contains(c)).next().unwrap_or_default();
        let length = without_punctuation(word).len();
        spans.extend((length > prefix.len()).then_some(start..start + length));
    }
    spans
}

fn is_part_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || "@./".contains(c)
}

/// A closing bracket belongs to the address if the address opened it.
fn without_punctuation(word: &str) -> &str {
    let bare = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '’', '…', ')', ']']);
    let unclosed = bare.matches('(').count().saturating_sub(bare.matches(')').count());
    &word[..bare.len() + word[bare.len()..].chars().take(unclosed).take_while(|c| *c == ')').count()]
}
