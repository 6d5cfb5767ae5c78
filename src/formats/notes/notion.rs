//! What Notion adds to its exports: an id after each name, and tags round a callout.

use std::ops::Range;

const ID_LENGTH: usize = 32;

/// Where the ids are, each with the space before it, as a name or an address has that.
fn id_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let spaces = text.match_indices([' ', '%']).map(|(at, _)| (at, if text[at..].starts_with("%20") { 3 } else { 1 }));
    spaces.map(|(at, space)| at..at + space + ID_LENGTH).filter(|span| {
        let is_id =
            text.get(span.end - ID_LENGTH..span.end).is_some_and(|id| id.bytes().all(|it| it.is_ascii_hexdigit()));
        is_id
            && [".md", ".csv", "_all", "/"]
                .iter()
                .any(|next| text[span.end..].starts_with(next) || span.end == text.len())
    })
}

pub(in crate::formats) fn ids(text: &str) -> impl Iterator<Item = &str> {
    id_spans(text).map(|span| &text[span.end - ID_LENGTH..span.end])
}

pub(in crate::formats) fn without_ids(text: &str) -> String {
    let (mut bare, mut done) = (String::new(), 0);
    for span in id_spans(text) {
        bare += &text[done..span.start];
        done = span.end;
    }
    bare + &text[done..]
}

pub(super) fn without_callout_tags(text: &str) -> String {
    text.lines().filter(|line| !matches!(line.trim(), "<aside>" | "</aside>")).collect::<Vec<_>>().join("\n")
}
