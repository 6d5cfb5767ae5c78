//! OPML, as outliners and mind maps write it: a card for each entry, linked from the one that it lies under.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::{Builder, html, prose};
use crate::{
    board::{MAX_CARDS, Refusal},
    i18n::Phrase,
    phrase,
    text::{markdown, outline::Idea},
};

/// They only say how an entry is drawn.
const LOOKS: &str = "type checkbox collapsed heading color colorlabel liststyle numbered id version created iscomment";

pub(super) fn recognises(text: &str) -> bool {
    let start = markdown::head(text.trim_start(), 1_000).to_lowercase();
    start.starts_with('<') && start.contains("<opml")
}

/// Some outliners put HTML in an attribute, and others Markdown.
fn words(value: &str) -> String {
    let has_tags = ["</b>", "</i>", "</u>", "</a>", "</s>", "</p>", "</span>", "</time>", "</code>", "</mark>", "<br"];
    if has_tags.iter().any(|tag| value.contains(tag)) {
        html::as_markdown(&value.replace('\n', "<br>"))
    } else {
        html::unescaped(value)
    }
}

fn entry(element: &BytesStart) -> String {
    let (mut tick, mut parts, mut further) = ("", [const { String::new() }; 3], Vec::new());
    for attribute in element.html_attributes().flatten() {
        let (name, value) = (attribute.key.as_ref(), html::unescaped(&attribute.value).replace("\r\n", "\n"));
        match (&*name.trim_start_matches('_').to_lowercase(), value.trim()) {
            (_, "") => {}
            ("text", value) => parts[0] = words(value),
            ("title", value) => parts[1] = words(value),
            ("note" | "description", value) => parts[2] += &words(value),
            ("complete", "true") | ("status", "checked") => tick = "- [x] ",
            ("status", "unchecked" | "indeterminate") => tick = "- [ ] ",
            ("complete", _) => {}
            ("url" | "xmlurl" | "htmlurl", value) => further.push(value.to_owned()),
            (look, _) if LOOKS.split(' ').any(|known| known == look) => {}
            (_, value) => further.push(format!("{name}: {value}")),
        }
    }
    let mut parts = Vec::from_iter(parts.into_iter().chain([further.join("\n")]).filter(|part| !part.is_empty()));
    parts.dedup();
    if parts.is_empty() { String::new() } else { format!("{tick}{}", parts.join("\n\n")) }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let broken = |at: u64| {
        let line = text.as_bytes().iter().take(at as usize).filter(|byte| **byte == b'\n').count() + 1;
        phrase!("import-bad-xml", line = line)
    };
    // For each open entry, the nearest card at or above it.
    let (mut ideas, mut open, mut title) = (Vec::new(), Vec::<Option<usize>>::new(), String::new());
    loop {
        match reader.read_event().map_err(|_| broken(reader.error_position()))? {
            Event::Start(element) if element.name().as_ref().eq_ignore_ascii_case("outline") => {
                let (text, parent) = (entry(&element), open.last().copied().flatten());
                open.push(if text.is_empty() { parent } else { Some(ideas.len()) });
                ideas.extend((!text.is_empty()).then_some(Idea { text, parent }));
            }
            Event::Start(element) if element.name().as_ref() == "title" => {
                let span = reader.read_to_end(element.name()).map_err(|_| broken(reader.error_position()))?;
                title = html::unescaped(text.get(span.start as usize..span.end as usize).unwrap_or_default());
            }
            Event::End(element) if element.name().as_ref().eq_ignore_ascii_case("outline") => _ = open.pop(),
            Event::End(element) if element.name().as_ref().eq_ignore_ascii_case("opml") => break,
            Event::Eof => return Err(phrase!("import-cut-short")),
            _ => {}
        }
        if ideas.len() > MAX_CARDS {
            return Err(Refusal::TooManyCards.phrase());
        }
    }
    prose::add(ideas, title.trim(), builder)
}
