//! Splits text into the words that say what it is about.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    markdown,
    stop_words::{Grammar, grammar},
};
use crate::i18n::Lang;

/// Longer runs are hashes or pasted data, and would cost a feature for every letter.
const MAX_WORD_CHARS: usize = 32;

/// Lower case, without accents or ligatures: `Cœur` and `coeur` fold alike.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    // Only the accents of Latin, Greek and Cyrillic go: in other scripts a mark is part of the letter.
    let is_accent = |c: char| is_combining_mark(c) && c < '\u{0370}';
    // Normalising is slow, and most words of most languages in Latin script do not need it.
    for word in text.split_inclusive(' ') {
        if word.is_ascii() {
            folded.extend(word.chars().map(|c| c.to_ascii_lowercase()));
            continue;
        }
        for c in word.nfkd().filter(|c| !is_accent(*c)).nfc().flat_map(char::to_lowercase) {
            match c {
                'œ' => folded.push_str("oe"),
                'æ' => folded.push_str("ae"),
                'ß' => folded.push_str("ss"),
                '’' => folded.push('\''),
                _ => folded.push(c),
            }
        }
    }
    folded
}

/// What someone typed to look for: words, in any order, whatever their case and accents.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(fold(typed).split_whitespace().map(Into::into).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `folded` has been through [`fold`].
    pub fn matches(&self, folded: &str) -> bool {
        self.0.iter().all(|word| folded.contains(word))
    }

    /// A line of Markdown's words, from just before the first that matches.
    pub fn excerpt(&self, text: &str) -> String {
        let plain = markdown::plain(text);
        let words: Vec<&str> = plain.split_whitespace().collect();
        let found = words.iter().position(|word| self.0.iter().any(|wanted| fold(word).contains(wanted)));
        let start = found.unwrap_or(0).saturating_sub(6);
        let shown = words[start..].iter().take(40).copied().collect::<Vec<_>>().join(" ");
        format!("{}{}", if start > 0 { "…" } else { "" }, markdown::shorten(&shown, 120))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word<'a> {
    pub written: &'a str,
    pub folded: String,
}

pub fn is_ideographic(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{2ffff}')
}

/// Chinese and Japanese put no space between words, so each pair of neighbouring characters stands for one.
fn split_chunk<'a>(chunk: &'a str, found: &mut Vec<&'a str>) {
    let mut rest = chunk;
    while let Some(first) = rest.chars().next() {
        let ideographic = is_ideographic(first);
        let (run, after) = rest.split_at(rest.find(|c| is_ideographic(c) != ideographic).unwrap_or(rest.len()));
        if ideographic {
            let bounds: Vec<usize> = run.char_indices().map(|(start, _)| start).chain([run.len()]).collect();
            found.extend(bounds.windows(3).map(|pair| &run[pair[0]..pair[2]]));
            found.extend((bounds.len() == 2).then_some(run));
        } else {
            found.extend(run.unicode_words().flat_map(|word| word.split(['\'', '’', '_'])).filter(|w| !w.is_empty()));
        }
        rest = after;
    }
}

/// Every word of plain text. Web addresses are not words.
pub fn words(plain: &str) -> Vec<Word<'_>> {
    let mut found = Vec::new();
    plain.split_whitespace().filter(|chunk| !chunk.contains("://")).for_each(|chunk| split_chunk(chunk, &mut found));
    let word = |written| Word { written, folded: fold(markdown::head(written, MAX_WORD_CHARS)) };
    found.into_iter().map(word).collect()
}

/// Above zero for French, below for English.
pub fn frenchness(words: &[Word]) -> i32 {
    let sign = |word: &Word| match grammar(&word.folded) {
        Some(Grammar::Always(Lang::En)) => -1,
        Some(Grammar::Always(Lang::Fr)) => 1,
        _ => i32::from(word.written.contains(['é', 'è', 'ê', 'à', 'ç', 'œ']) || matches!(word.written, "l" | "L")),
    };
    words.iter().map(sign).sum()
}

/// The words that are left without the grammar.
pub fn keywords(plain: &str) -> Vec<Word<'_>> {
    keywords_among(words(plain))
}

pub fn keywords_among(mut words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let is_french = frenchness(&words) > 0;
    words.retain(|word| {
        let is_acronym = word.written.len() <= 3 && word.written.chars().all(|c| c.is_ascii_uppercase());
        let is_letter = word.folded.len() == 1 && word.folded.chars().all(char::is_alphabetic);
        match grammar(&word.folded) {
            Some(Grammar::Always(_)) => false,
            Some(Grammar::Only { english, french }) => is_acronym || !if is_french { french } else { english },
            None => !is_letter,
        }
    });
    words
}

/// Whether the text only points somewhere: one web address, or one file name.
pub fn is_reference(plain: &str) -> bool {
    let text = plain.trim();
    let is_address = text.contains("://") && !text.contains(char::is_whitespace);
    let name = text.split('#').next().unwrap_or(text);
    let is_file = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_extension = (1..=6).contains(&extension.len())
            && extension.chars().all(|c| c.is_ascii_alphanumeric())
            && extension.starts_with(|c: char| c.is_ascii_lowercase());
        is_extension && !stem.is_empty() && !stem.contains('\n') && stem.split(' ').count() <= 4
    });
    is_address || is_file
}

/// What a [`Query`] looks through. The target of a wikilink that has a label is not on show.
pub(crate) fn searchable(text: &str) -> String {
    if text.contains("[[") { fold(&super::markdown::plain(text)) } else { fold(text) }
}

/// Whether its first letter is of a script that is written from the right, as a browser decides it.
pub(crate) fn runs_leftward(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    matches!(first, Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'))
}
