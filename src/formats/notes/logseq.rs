//! What Logseq adds to Markdown: properties with two colons, references to blocks, and escapes in a page's name.

use crate::board::Map;

/// They only tell Logseq how to show a block.
const BOOKKEEPING: [&str; 8] = ["id", "collapsed", "heading", "background-color", "logseq.", "query-", "hl-", "ls-"];

pub(in crate::formats) fn property(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().split_once("::")?;
    let is_a_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    (is_a_name && (value.is_empty() || value.starts_with(' '))).then(|| (name, value.trim()))
}

fn is_bookkeeping(name: &str) -> bool {
    BOOKKEEPING.iter().any(|known| name == *known || known.ends_with(['.', '-']) && name.starts_with(known))
}

/// With how many lines went. Each block that has an id is added to `blocks`, by its first line.
pub(in crate::formats) fn without_bookkeeping(text: &str, blocks: &mut Vec<(String, String)>) -> (String, usize) {
    let (mut kept, mut gone, mut block) = (Vec::new(), 0, "");
    let (mut is_fenced, mut is_logged) = (false, false);
    for line in text.lines() {
        let bare = line.trim();
        is_fenced ^= bare.trim_start_matches("- ").starts_with("```");
        block = bare.strip_prefix("- ").unwrap_or(block);
        let own = property(line).filter(|(name, _)| is_bookkeeping(name) && line.starts_with([' ', '\t']));
        is_logged = bare == ":LOGBOOK:" || is_logged && (bare.starts_with("CLOCK:") || bare == ":END:");
        if !is_fenced && (own.is_some() || is_logged) {
            gone += 1;
            blocks.extend(own.filter(|(name, _)| *name == "id").map(|(_, id)| (id.to_owned(), block.to_owned())));
        } else {
            kept.push(line);
        }
    }
    (kept.join("\n"), gone)
}

/// A reference shows the words of its block. `blocks` has those by their ids, each with its note.
pub(super) fn with_blocks(text: &str, blocks: &Map<String, (usize, String)>, cited: &mut Vec<usize>) -> String {
    let mut parts = text.split("((");
    let mut written = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once("))").and_then(|(id, rest)| Some((blocks.get(id)?, rest))) {
            Some(((note, words), rest)) => {
                cited.push(*note);
                written.extend([crate::text::markdown::head(words, 300), rest]);
            }
            None => written.extend(["((", part]),
        }
    }
    written
}

pub(super) fn is_in_graph(path: &str) -> bool {
    matches!(path.rsplit('/').nth(1), Some("pages" | "journals"))
}

pub(in crate::formats) fn is_backup(path: &str) -> bool {
    ["logseq/bak/", "logseq/version-files/"].iter().any(|folder| path.contains(folder))
}

pub(super) fn page_name(stem: &str) -> String {
    percent_encoding::percent_decode_str(&stem.replace("___", "/")).decode_utf8_lossy().into_owned()
}

/// `2027_01_19` is linked to as `Jan 19th, 2027`.
pub(super) fn journal_name(stem: &str) -> Option<String> {
    let date: jiff::civil::Date = stem.replace('_', "-").parse().ok()?;
    let month = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(' ').nth(date.month() as usize - 1)?;
    let ending = match date.day() {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    Some(format!("{month} {}{ending}, {}", date.day(), date.year()))
}
