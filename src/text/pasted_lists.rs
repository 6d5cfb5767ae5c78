//! A list that is copied from a page or a word processor has its levels only in the HTML beside its text.

use super::list_marks::Marks;

/// So many letters of an item tell its line.
const KEY_CHARS: usize = 24;

fn key(text: &str) -> String {
    // An entity may stand for a letter, so only ASCII is compared.
    text.chars().filter(char::is_ascii_alphanumeric).take(KEY_CHARS).collect()
}

fn number_after(tag: &str, name: &str) -> Option<usize> {
    let digits = tag.split_once(name)?.1.trim_start_matches(['"', '\'']);
    digits[..digits.find(|c: char| !c.is_ascii_digit()).unwrap_or(digits.len())].parse().ok()
}

/// The level of each item, from 1, with its first letters.
fn items(html: &str) -> Vec<(usize, String)> {
    let (mut items, mut depth, mut is_open) = (Vec::<(usize, String)>::new(), 0_usize, false);
    for (tag, text) in html.split('<').filter_map(|piece| piece.split_once('>')) {
        let name = tag.split(char::is_whitespace).next().unwrap_or_default().to_ascii_lowercase();
        let level = match &*name {
            "li" => Some(number_after(tag, "aria-level=").unwrap_or(depth.max(1))),
            "p" => tag.split_once("mso-list:").and_then(|(_, style)| number_after(style, "level")),
            _ => None,
        };
        match &*name {
            "ul" | "ol" => depth += 1,
            "/ul" | "/ol" => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_open = level.is_some() || is_open && !matches!(&*name, "/li" | "/p" | "br" | "ul" | "ol");
        items.extend(level.map(|level| (level, String::new())));
        let Some((_, words)) = items.last_mut().filter(|_| is_open) else { continue };
        // Word's own mark has come before this.
        if name == "![endif]" {
            words.clear();
        }
        let outside_entities =
            text.split('&').enumerate().map(|(at, it)| it.split_once(';').filter(|_| at > 0).map_or(it, |it| it.1));
        *words = key(&(words.clone() + &outside_entities.collect::<String>()));
    }
    items
}

/// The text, with each line that is an item indented to its level. No word of it changes.
pub(crate) fn indented(text: &str, html: &str) -> String {
    let items = items(html);
    if items.iter().all(|(level, _)| *level < 2) {
        return text.to_owned();
    }
    let (mut marks, mut next) = (Marks::of(text), 0);
    let line = |line: &str| {
        let item = marks.item(line.trim(), true).map(|(_, words)| words);
        let keys = [item.unwrap_or(line), line].map(key);
        // An item may have no line, as when it is only a picture.
        let found = items.iter().skip(next).take(3).position(|(_, words)| keys.contains(words));
        let Some(place) = found.filter(|_| !line.trim().is_empty()).map(|ahead| next + ahead) else {
            return line.to_owned();
        };
        next = place + 1;
        let words = item.filter(|_| keys[0] == items[place].1).unwrap_or(line.trim());
        format!("{}- {words}", "  ".repeat(items[place].0.clamp(1, 20) - 1))
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
