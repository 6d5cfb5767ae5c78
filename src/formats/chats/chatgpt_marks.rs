//! The marks in ChatGPT's text, which its page turns into links, lists and citations. Their words stay.

use serde_json::Value;

use crate::{
    formats::json::{list, words},
    text::markdown,
};

const OPEN: char = '\u{e200}';
const CLOSE: char = '\u{e201}';
const BETWEEN: char = '\u{e202}';
/// In a widget's data, these hold what the page shows.
const SHOWN: [&str; 9] =
    ["title", "section", "text", "details", "label", "question", "options", "content", "description"];

/// `references` are the message's `content_references`.
pub(super) fn as_shown(text: &str, references: &Value) -> String {
    let mut plain = replacing(text, OPEN, CLOSE, |mark| Some(mark_words(mark, references)));
    plain = replacing(&plain, '【', '】', |mark| (mark.contains('†') || mark.starts_with("{\"")).then(String::new));
    plain.retain(|c| !(OPEN..='\u{e206}').contains(&c));
    without_directives(&plain)
}

/// A mark that is never closed, or that `shown` does not know, stays.
fn replacing(text: &str, open: char, close: char, shown: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split(open);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close).and_then(|(mark, rest)| Some((shown(mark)?, rest))) {
            Some((words, rest)) => {
                if words.is_empty() && !rest.starts_with(char::is_alphanumeric) {
                    plain.truncate(plain.trim_end_matches(' ').len());
                }
                plain.extend([&*words, rest]);
            }
            None => plain.extend([open.encode_utf8(&mut [0; 4]), &*piece.replace(BETWEEN, " ")]),
        }
    }
    plain
}

/// Such as `turn0search2`.
fn is_key(argument: &str) -> bool {
    argument.strip_prefix("turn").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn mark_words(mark: &str, references: &Value) -> String {
    let mut arguments = mark.split(BETWEEN);
    let kind = arguments.next().unwrap_or_default();
    let arguments: Vec<&str> = arguments.filter(|argument| !is_key(argument)).collect();
    let data = arguments.first().and_then(|json| serde_json::from_str::<Value>(json).ok()).unwrap_or_default();
    match (kind, &data) {
        ("cite" | "filecite" | "memcite" | "image_group", _) => String::new(),
        (_, Value::Array(entity)) => entity.get(1).map_or("", words).to_owned(),
        (_, Value::Object(_)) if data["selections"].is_array() => {
            list(&data["selections"]).iter().map(|product| format!("- {}\n", words(&product[1]))).collect()
        }
        (_, Value::Object(widgets)) => widgets.iter().map(|(name, data)| widget(name, data)).collect(),
        _ => {
            let (addresses, labels): (Vec<&str>, Vec<&str>) =
                arguments.iter().partition(|it| markdown::is_safe_address(it));
            let whole = format!("{OPEN}{mark}{CLOSE}");
            let reference = list(references).iter().find(|it| it["matched_text"] == *whole).unwrap_or(&Value::Null);
            let given = [&reference["url"], &reference["item"]["url"], &reference["items"][0]["url"]].map(words);
            match (labels.join(" "), addresses.into_iter().chain(given).find(|it| markdown::is_safe_address(it))) {
                (label, None) => label,
                (label, Some(_)) if label.is_empty() && arguments.is_empty() => label,
                (label, Some(address)) if label.is_empty() => address.to_owned(),
                (label, Some(address)) => format!("[{}]({})", markdown::escape(&label), address.replace(' ', "%20")),
            }
        }
    }
}

fn widget(name: &str, data: &Value) -> String {
    if name.starts_with("math_block") {
        return format!("$${}$$", words(&data["content"]));
    }
    let mut lines = Vec::new();
    shown_lines(data, false, &mut lines);
    lines.join("\n")
}

/// A line for each object that has words, with a bullet if it is in a list.
fn shown_lines(data: &Value, is_listed: bool, lines: &mut Vec<String>) {
    let texts = |key: &&str| std::iter::once(&data[*key]).chain(list(&data[*key])).map(words);
    let own: Vec<&str> = SHOWN.iter().flat_map(texts).filter(|text| !text.is_empty()).collect();
    lines.extend((!own.is_empty()).then(|| format!("{}{}", if is_listed { "- " } else { "" }, own.join(" · "))));
    for inner in data.as_object().into_iter().flat_map(|fields| fields.values()) {
        shown_lines(inner, is_listed, lines);
    }
    for entry in list(data) {
        shown_lines(entry, true, lines);
    }
}

/// `:::writing{…}` frames a draft, and `:contentReference[…]{…}` is a citation.
fn without_directives(text: &str) -> String {
    let (mut lines, mut depth, mut is_fenced) = (Vec::new(), 0, false);
    for line in text.split('\n') {
        is_fenced ^= line.trim_start().starts_with("```");
        match line.trim().strip_prefix(":::").filter(|_| !is_fenced) {
            Some("") if depth > 0 => depth -= 1,
            Some(opening) if opening.starts_with(char::is_alphabetic) => {
                depth += 1;
                let value = |name: &&str| opening.split_once(*name)?.1.split(['"', '“', '”']).nth(1);
                lines.extend(["subject=", "title="].iter().filter_map(value).map(|title| format!("**{title}**\n")));
                lines.extend(
                    opening.rsplit_once('}').map(|(_, rest)| rest.trim().to_owned()).filter(|it| !it.is_empty()),
                );
            }
            _ => lines.push(without_references(line)),
        }
    }
    lines.join("\n")
}

fn without_references(line: &str) -> String {
    let mut line = line.to_owned();
    for name in [":contentReference[", ":chatgpt-content-reference{"] {
        let mut pieces = line.split(name);
        let first = pieces.next().unwrap_or_default().to_owned();
        line = pieces.fold(first, |kept, piece| match piece.split_once('}') {
            Some((_, rest)) => kept.trim_end_matches([':', ' ']).to_owned() + rest,
            None => kept + name + piece,
        });
    }
    line
}
