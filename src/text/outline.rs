//! Splits text as people write it (headings, lists, paragraphs, bare lines) into ideas, each under the one it details.

use super::list_marks::{Marks, Style};

#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub text: String,
    /// The place of an earlier idea.
    pub parent: Option<usize>,
}

/// Deeper than any heading.
const BODY: usize = 7;

/// What starts a block of code or a formula, and what ends it.
const FENCES: [(&str, &str); 4] = [("```", "```"), ("~~~", "~~~"), ("$$", "$$"), ("\\[", "\\]")];
/// More levels than one indent can have styles of marks.
const LEVELS_AN_INDENT: usize = 16;

fn heading_level(line: &str) -> Option<usize> {
    let rest = line.trim_start_matches('#');
    Some(line.len() - rest.len()).filter(|level| (1..BODY).contains(level) && rest.starts_with(' '))
}

/// Whether a line was broken only to fit a page, or belongs to the same table or quotation as the one before.
fn continues(previous: &str, line: &str) -> bool {
    let is_unfinished = !previous.ends_with(['.', '!', '?', ':', '…', '。', '»', '”']);
    let is_wrapped = is_unfinished && previous.len() >= 50 && line.starts_with(char::is_lowercase);
    is_wrapped
        || previous.ends_with(',')
        || ['|', '>'].iter().any(|mark| previous.starts_with(*mark) && line.starts_with(*mark))
}

pub fn ideas(text: &str) -> Vec<Idea> {
    first_ideas(text, usize::MAX)
}

/// It stops at `most`, so that a text which is too long is known without reading it all.
pub fn first_ideas(text: &str, most: usize) -> Vec<Idea> {
    let text = text.trim_start_matches('\u{feff}');
    let (mut ideas, mut marks) = (Vec::<Idea>::new(), Marks::of(text));
    // The ideas that the next may come under, each with its depth, and the style of its mark if it has one.
    let mut open: Vec<(usize, usize, Option<Style>)> = Vec::new();
    let (mut previous, mut in_item, mut read) = ("", false, 0);
    // What ends the block that is open, and how far its first line was indented.
    let mut fence: Option<(&str, usize)> = None;
    let last_closings = FENCES.map(|(_, close)| text.rfind(close).unwrap_or(0));
    for raw in text.split_inclusive('\n') {
        read += raw.len();
        let (raw, line) = (raw.trim_end_matches(['\n', '\r']), raw.trim());
        let margin = raw.len() - raw.trim_start_matches([' ', '\t']).len();
        if let (Some((close, indent)), Some(last)) = (fence, ideas.last_mut()) {
            last.text.extend(["\n", &raw[margin.min(indent)..]]);
            fence.take_if(|_| if close.len() == 3 { line.starts_with(close) } else { line.contains(close) });
            previous = "";
            continue;
        }
        if ideas.len() >= most {
            break;
        }
        let indent: usize = raw.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let (item, heading) = (marks.item(line, in_item), heading_level(line));
        let words = item.map_or(line, |(_, words)| words);
        // A formula that is never closed would take all the rest.
        let opens = |((open, close), last): &((&str, &str), usize)| {
            words.strip_prefix(open).is_some_and(|rest| !rest.contains(close)) && (close.len() == 3 || *last >= read)
        };
        let closing = FENCES.into_iter().zip(last_closings).find(opens).map(|((_, close), _)| close);
        fence = closing.map(|close| (close, margin + line.len() - words.len()));
        let is_prose = item.is_none() && heading.is_none() && !line.is_empty();
        let goes_on =
            is_prose && !previous.is_empty() && (in_item && indent > 0 || fence.is_none() && continues(previous, line));
        let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '*' | '_' | '=' | ' '));
        match ideas.last_mut() {
            _ if is_rule || words.is_empty() => {}
            Some(last) if goes_on => last.text.extend(["\n", line]),
            _ => {
                let (floor, style) = (BODY + LEVELS_AN_INDENT * indent, item.map(|(style, _)| style));
                let depth = match (heading, style) {
                    (Some(level), _) => level,
                    (_, Some(style)) => item_depth(&open, floor, style, previous.is_empty()),
                    // A line that ends in a colon introduces the list that follows it.
                    _ => floor + usize::from(!line.ends_with(':')),
                };
                while open.pop_if(|(above, ..)| *above >= depth).is_some() {}
                let is_task = item.is_some() && ["[ ] ", "[x] ", "[X] "].iter().any(|mark| words.starts_with(mark));
                let text = format!("{}{words}", if is_task { "- " } else { "" });
                ideas.push(Idea { text, parent: open.last().map(|(_, place, _)| *place) });
                open.push((depth, ideas.len() - 1, style));
                in_item = item.is_some();
            }
        }
        previous = if heading.is_some() || is_rule { "" } else { line };
    }
    ideas
}

/// At one indent, an item goes back to the level of its style, or else under the item before it.
fn item_depth(open: &[(usize, usize, Option<Style>)], floor: usize, style: Style, follows_a_gap: bool) -> usize {
    let level = || open.iter().rev().filter(|(depth, ..)| (floor + 1..floor + LEVELS_AN_INDENT - 1).contains(depth));
    let is_another_list = style == Style::Number(1) || follows_a_gap && style == Style::Bullet('-');
    let above = level().next().filter(|(.., above)| {
        (!is_another_list || matches!(above, Some(Style::Roman { .. } | Style::Letter { .. })))
            && (above.is_some() || matches!(style, Style::Number(2..)))
    });
    let own = level().find(|(.., other)| *other == Some(style));
    own.map(|(depth, ..)| *depth).or(above.map(|(depth, ..)| depth + 1)).unwrap_or(floor + 1)
}
