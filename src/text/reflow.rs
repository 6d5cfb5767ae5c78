//! The lines of a printed page, as paragraphs.

use unicode_normalization::UnicodeNormalization;

fn without_ligatures(text: &str) -> String {
    let is_ligature = |c: char| ('\u{fb00}'..='\u{fb06}').contains(&c);
    text.chars().flat_map(|c| if is_ligature(c) { c.nfkc().collect() } else { vec![c] }).collect()
}

/// An empty line parts two paragraphs. A hyphen at a line's end goes if the word runs on in lower case, unless
/// `is_compound` knows the word with its hyphen.
pub(crate) fn paragraphs(lines: &str, is_compound: impl Fn(&str) -> bool) -> String {
    let mut text = String::new();
    for line in without_ligatures(lines).lines().map(str::trim) {
        let before = text
            .strip_suffix(['-', '\u{2010}', '\u{ad}'])
            .map(|stem| (stem.len(), stem.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default()));
        let after = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        match before.filter(|(_, stem)| !stem.is_empty() && !line.is_empty()) {
            Some((end, stem)) if after.starts_with(char::is_lowercase) && !is_compound(&format!("{stem}-{after}")) => {
                text.truncate(end)
            }
            Some(_) => {}
            None if text.is_empty() || text.ends_with('\n') => {}
            None if line.is_empty() => text += "\n\n",
            None if text.ends_with(super::words::is_ideographic) => {}
            None => text.push(' '),
        }
        text += line;
    }
    text.trim_end().replace('\u{ad}', "")
}
