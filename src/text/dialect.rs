//! Where people's Markdown departs from CommonMark: formulas, stars that multiply, and bold in Chinese and Japanese.

use std::{cell::Cell, ops::Range};

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd};

pub(super) const OPTIONS: Options = Options::ENABLE_STRIKETHROUGH
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_WIKILINKS);

type Events<'a> = Box<dyn Iterator<Item = Event<'a>> + 'a>;

thread_local! {
    /// The parser is too large for the first download.
    static READ: Cell<fn(&str) -> Events> = const { Cell::new(if cfg!(feature = "split") { as_typed } else { parsed }) };
}

/// From now on Markdown is parsed.
#[cfg(target_arch = "wasm32")]
pub(crate) fn complete() {
    READ.set(parsed);
}

pub(super) fn events(text: &str) -> Events<'_> {
    READ.get()(text)
}

fn as_typed(text: &str) -> Events<'_> {
    let lines = text.lines().flat_map(|line| [Event::SoftBreak, Event::Text(line.into())]).skip(1);
    Box::new([Event::Start(Tag::Paragraph)].into_iter().chain(lines).chain([Event::End(TagEnd::Paragraph)]))
}

/// A formula comes as it was written, with the marks round it.
fn parsed(text: &str) -> Events<'_> {
    fn parse(source: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        Parser::new_ext(source, OPTIONS | Options::ENABLE_MATH).into_offset_iter()
    }
    match disguised(text) {
        None => Box::new(parse(text).map(|(event, span)| as_meant(text, event, span))),
        Some(disguise) => {
            let unmasked = |(event, span): (Event, Range<usize>)| {
                let own = &text[span.clone()];
                let event = match event {
                    Event::Text(words) if words.len() == own.len() && *words == disguise[span.clone()] => {
                        Event::Text(own.into())
                    }
                    Event::Code(_) if *own != disguise[span.clone()] => Event::Code(own.trim_matches('`').into()),
                    Event::Html(_) | Event::InlineHtml(_) => Event::Html(own.into()),
                    other => other.into_static(),
                };
                as_meant(text, event, span)
            };
            Box::new(parse(&disguise).map(unmasked).collect::<Vec<_>>().into_iter())
        }
    }
}

fn as_meant<'a>(text: &'a str, event: Event<'a>, span: Range<usize>) -> Event<'a> {
    let is_digit = |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
    let multiplies = |star: usize| is_digit(star.checked_sub(1)) && is_digit(Some(star + 1));
    let written = || CowStr::from(&text[span.clone()]);
    match event {
        // As in 40*30*30.
        Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
            if multiplies(span.start) || multiplies(span.end - 1) =>
        {
            Event::Text("*".into())
        }
        // Two prices, as in $5-$10 or 5$/10$.
        Event::InlineMath(_) if is_digit(span.start.checked_sub(1)) || is_digit(Some(span.end)) => {
            Event::Text(written())
        }
        Event::InlineMath(_) | Event::DisplayMath(_) => Event::InlineMath(written()),
        other => other,
    }
}

/// The text as the parser must see it, byte for byte as long, so that each piece can be traced back. `None` if it can
/// be parsed as it is.
fn disguised(text: &str) -> Option<String> {
    let mut swaps: Vec<(usize, &str)> = Vec::new();
    // TeX's own marks. A backslash also escapes a square bracket, so there must be some sign of a formula.
    for ([open, close], marks) in [(["\\(", "\\)"], ["${", "}$"]), (["\\[", "\\]"], ["$$", "$$"])] {
        let starts: Vec<usize> = text.match_indices(open).map(|(at, _)| at).collect();
        for (start, next) in starts.iter().zip(starts.iter().skip(1).chain([&text.len()])) {
            let Some((inside, _)) = text[start + 2..*next].split_once(close) else { continue };
            let is_set_off = inside.starts_with(char::is_whitespace)
                && inside.contains(|c: char| !c.is_alphabetic() && !c.is_whitespace());
            let has_command = inside.split('\\').skip(1).any(|name| name.starts_with(char::is_alphabetic));
            if !text[..*start].ends_with('\\')
                && (open == "\\(" || is_set_off || has_command || inside.contains(['^', '=']))
            {
                swaps.extend([(*start, marks[0]), (start + 2 + inside.len(), marks[1])]);
            }
        }
    }
    // CommonMark wants a space outside a mark that has punctuation inside it, and these scripts use no spaces.
    let is_wide_mark = |c: &char| {
        matches!(c, '\u{3001}'..='\u{301f}' | '\u{ff01}'..='\u{ff65}' | '“' | '”' | '…') && !c.is_alphanumeric()
    };
    let is_wide = |c: Option<char>| c.is_some_and(|c| c.is_alphabetic() && c > '\u{2e80}');
    for (at, _) in if text.is_ascii() { "" } else { text }.match_indices("**") {
        let (before, after) = (text[..at].chars().next_back(), text[at + 2..].chars().next());
        let is_letter = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        let beside_wide = |mark: Option<char>, other| {
            mark.filter(is_wide_mark).is_some_and(|mark| is_wide(other) || mark > '\u{3000}' && is_letter(other))
        };
        swaps.extend(beside_wide(before, after).then(|| (at - 3, "字")));
        swaps.extend(beside_wide(after, before).then_some((at + 2, "字")));
    }
    let mut disguise = (!swaps.is_empty()).then(|| text.as_bytes().to_vec())?;
    for (at, mask) in swaps {
        disguise[at..at + mask.len()].copy_from_slice(mask.as_bytes());
    }
    String::from_utf8(disguise).ok()
}
