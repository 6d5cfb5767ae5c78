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

/// Without a greeting or a fence round it, and with plain citations of so many `cards`.
pub(crate) fn prose(reply: &str, cards: usize, may_be_code: bool) -> String {
    with_plain_citations(ungreeted(unfenced(&reply.replace("\r\n", "\n"), may_be_code)), cards)
}

/// With each way of citing written as `[c1]`.
pub(super) fn with_plain_citations(text: &str, cards: usize) -> String {
    let mut written = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(open) = rest.find(['[', '(']) {
        let (before, after) = (&rest[..open], &rest[open + 1..]);
        let end = after.find(['[', '(', ']', ')']).filter(|end| after[*end..].starts_with([']', ')']));
        match end.and_then(|end| Some((end, cited(after[..end].trim_end_matches('\\'), cards)?))) {
            Some((end, places)) => {
                written += before.strip_suffix('\\').unwrap_or(before);
                written.extend(places.into_iter().map(|place| format!("[c{}]", place + 1)));
                rest = &after[end + 1..];
            }
            None => {
                written += &rest[..=open];
                rest = after;
            }
        }
    }
    written + rest
}

/// What is inside a Markdown fence that holds the reply, with no more than a line of greeting on either side.
fn unfenced(reply: &str, may_be_code: bool) -> &str {
    let inside = || {
        let (before, fenced) = reply.split_once("```")?;
        let (language, fenced) = fenced.split_once('\n')?;
        let (inside, after) = fenced.rsplit_once("```")?;
        let is_greeting = |text: &str| text.trim().lines().count() <= 1 && (!may_be_code || text.len() < inside.len());
        let is_prose =
            ["markdown", "md"].contains(&language) || !may_be_code && ["", "text", "plaintext"].contains(&language);
        (is_prose && is_greeting(before) && is_greeting(after)).then_some(inside)
    };
    inside().unwrap_or(reply)
}

/// Without a first line that only announces what follows.
fn ungreeted(reply: &str) -> &str {
    const OPENINGS: [&str; 9] =
        ["Sure", "Certainly", "Of course", "Absolutely", "Here is", "Here's", "Here’s", "Bien sûr", "Voici"];
    let Some((first, rest)) = reply.trim_start().split_once('\n') else { return reply };
    let rest = rest.trim_start().trim_start_matches("---\n").trim_start();
    let is_greeting = OPENINGS.iter().any(|opening| first.starts_with(opening)) && first.len() < 140;
    if is_greeting && rest.starts_with(['#', '*']) && !rest.starts_with("* ") { rest } else { reply }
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
