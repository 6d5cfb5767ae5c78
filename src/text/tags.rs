//! `#tags` typed in a card.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::markdown;
use crate::board::Text;

fn is_tag_character(c: char) -> bool {
    // Persian and the scripts of India join or part their letters with invisible marks.
    c.is_alphanumeric() || is_emoji(c) || is_combining_mark(c) || matches!(c, '-' | '_' | '/' | '\u{200c}' | '\u{200d}')
}

fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b50}' | '\u{1f1e6}'..='\u{1faff}')
}

/// Where the tags are in plain text, each with its `#`. As in Obsidian, `#12` is not one.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.match_indices('#').filter_map(|(start, _)| {
        let opens_word = text[..start].chars().next_back().is_none_or(|c| c.is_whitespace() || c == '(');
        let name = text[start + 1..].split(|c| !is_tag_character(c)).next()?;
        (opens_word && name.chars().any(|c| c.is_alphabetic() || is_emoji(c))).then(|| start..start + 1 + name.len())
    })
}

/// A tag as it is stored: lower case, with no `#` and no space.
pub fn normalise(tag: &str) -> Option<Text> {
    let words: Vec<&str> = tag.split(|c| !is_tag_character(c)).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| markdown::head(&words.join("-").to_lowercase(), 60).into())
}

pub fn distinct(tags: impl IntoIterator<Item = Text>) -> Vec<Text> {
    let mut seen = crate::board::Set::default();
    tags.into_iter().filter(|tag| seen.insert(tag.clone())).collect()
}

pub fn typed_in(markdown: &str) -> Vec<Text> {
    if !markdown.contains('#') {
        return Vec::new();
    }
    let prose = markdown::prose(markdown);
    distinct(spans(&prose).filter_map(|span| normalise(&prose[span])))
}

/// The tags that a card has without their being in its text, such as those that a model gave it.
pub fn untyped(tags: &[Text], text: &str) -> Vec<Text> {
    let typed = typed_in(text);
    tags.iter().filter(|tag| !typed.contains(tag)).cloned().collect()
}

/// A card's tags once its text goes from `old` to `new`.
pub fn after_edit(tags: &[Text], old: &str, new: &str) -> Vec<Text> {
    distinct(untyped(tags, old).into_iter().chain(typed_in(new)))
}

/// Plain text to quote: tags at its end go, and the others become ordinary words.
pub fn unmarked(plain: &str) -> String {
    let mut text = plain.trim_end().to_owned();
    for span in spans(plain).collect::<Vec<_>>().into_iter().rev() {
        if span.end == text.len() && span.start > 0 {
            text.truncate(text[..span.start].trim_end().len());
        } else {
            text.remove(span.start);
        }
    }
    text
}

/// A card's text with one tag taken out of it.
pub fn without(text: &str, tag: &str) -> String {
    let mut kept = text.to_owned();
    let own = spans(text).filter(|span| normalise(&text[span.clone()]).as_deref() == Some(tag));
    for span in own.collect::<Vec<_>>().into_iter().rev() {
        kept.replace_range(text[..span.start].trim_end_matches(' ').len()..span.end, "");
    }
    kept
}

/// To go after a card's searchable words.
pub(crate) fn searchable(tags: &[Text]) -> String {
    tags.iter().map(|tag| format!(" #{}", super::words::fold(tag))).collect()
}
