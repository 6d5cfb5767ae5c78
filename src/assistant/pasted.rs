//! A reply as the model wrote it, from what a chat site makes of it when it is copied.

use super::citations::place_of;

/// Sites make the marks of JSON look nice, or escape them as Markdown.
pub(crate) fn json(reply: &str) -> String {
    let reply = reply.replace(['\u{a0}', '\u{202f}'], " ").replace("\\[", "[").replace("\\]", "]");
    // Where the keys have straight marks, the curly ones are the cards' own.
    let has_curly_keys = reply.contains("”:") && !reply.contains("\":");
    if has_curly_keys { straightened(&reply) } else { reply }
}

/// Only the marks that stand beside JSON's punctuation end a string. The others quote something inside one.
fn straightened(reply: &str) -> String {
    let straighten = |(place, mark): (usize, char)| match mark {
        '“' if reply[..place].trim_end().ends_with(['{', '[', ',', ':']) => '"',
        '”' if reply[place + mark.len_utf8()..].trim_start().starts_with(['}', ']', ',', ':']) => '"',
        other => other,
    };
    reply.char_indices().map(straighten).collect()
}

/// Without a fence round it, and with each way of citing one of so many `cards` written as `[c1]`.
pub(crate) fn prose(reply: &str, cards: usize) -> String {
    let reply = unfenced(reply).replace("\\[", "\u{1}").replace("\\]", "\u{2}");
    let mut written = String::with_capacity(reply.len());
    let mut rest = &*reply;
    while let Some(open) = rest.find(['[', '(', '\u{1}']) {
        written += &rest[..=open];
        rest = &rest[open + 1..];
        let Some(end) = rest.find(['[', '(', '\u{1}', ']', ')', '\u{2}']) else { break };
        if let Some(places) = cited(&rest[..end], cards).filter(|_| rest[end..].starts_with([']', ')', '\u{2}'])) {
            written.pop();
            written.extend(places.into_iter().map(|place| format!("[c{}]", place + 1)));
            rest = &rest[end + 1..];
        }
    }
    (written + rest).replace('\u{1}', "\\[").replace('\u{2}', "\\]")
}

/// What is inside a Markdown fence that holds the reply, with no more than a line of greeting on either side.
fn unfenced(reply: &str) -> &str {
    let inside = || {
        let (before, fenced) = ["```markdown\n", "```md\n"].iter().find_map(|fence| reply.split_once(fence))?;
        let (inside, after) = fenced.rsplit_once("```")?;
        let is_greeting = |text: &str| text.trim().lines().count() <= 1 && text.len() < inside.len();
        (is_greeting(before) && is_greeting(after)).then_some(inside)
    };
    inside().unwrap_or(reply)
}

/// The places in `c1, c2`, `c1 and c2` or `c1-c3`.
fn cited(inside: &str, cards: usize) -> Option<Vec<usize>> {
    let place = |alias: &str| place_of(alias).filter(|place| *place < cards);
    let mut places = Vec::new();
    for part in inside.replace(" and ", ",").replace(" et ", ",").split([',', ';']) {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        places.extend(Some(place(first)?..=place(last)?).filter(|range| !range.is_empty())?);
    }
    Some(places)
}
