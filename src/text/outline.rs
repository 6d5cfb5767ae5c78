//! Splits text as people write it (headings, lists, paragraphs, bare lines) into ideas, each under the one it details.

#[derive(Clone, Debug, PartialEq)]
pub struct Idea {
    pub text: String,
    /// The place of an earlier idea.
    pub parent: Option<usize>,
}

/// Deeper than any heading.
const BODY: usize = 7;

/// The text after a list marker: Markdown's, or a word processor's.
fn list_item(line: &str) -> Option<&str> {
    let digits = line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let rest = match digits {
        0 => line.strip_prefix(['-', '*', '+', '•', '◦', '▪', '‣', '·', '–']),
        1..=3 => line[digits..].strip_prefix(['.', ')']),
        _ => None,
    }?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then(|| rest.trim_start())
}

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
    let mut ideas: Vec<Idea> = Vec::new();
    // The ideas that the next may come under, each with its depth.
    let mut open: Vec<(usize, usize)> = Vec::new();
    let (mut previous, mut in_item, mut fence) = ("", false, None);
    for raw in text.trim_start_matches('\u{feff}').lines() {
        if ideas.len() >= most {
            break;
        }
        let line = raw.trim();
        let indent: usize = raw.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let (item, heading, was_fenced) = (list_item(line), heading_level(line), fence.is_some());
        let mark = ["```", "~~~"].into_iter().find(|mark| line.starts_with(mark) && !line[3..].contains(mark));
        fence = if was_fenced { fence.filter(|_| fence != mark) } else { mark };
        let is_prose = item.is_none() && heading.is_none() && mark.is_none() && !line.is_empty();
        let goes_on = is_prose && !previous.is_empty() && (in_item && indent > 0 || continues(previous, line));
        let is_rule = line.len() >= 3 && line.chars().all(|c| matches!(c, '-' | '*' | '_' | '=' | ' '));
        match ideas.last_mut() {
            Some(last) if was_fenced => last.text.extend(["\n", raw]),
            _ if is_rule || item.unwrap_or(line).is_empty() => {}
            Some(last) if goes_on => last.text.extend(["\n", line]),
            _ => {
                // A line that ends in a colon introduces the list that follows it.
                let depth = heading.unwrap_or(BODY + 2 * indent + usize::from(item.is_some() || !line.ends_with(':')));
                while open.pop_if(|(above, _)| *above >= depth).is_some() {}
                let is_task =
                    item.is_some_and(|item| ["[ ] ", "[x] ", "[X] "].iter().any(|mark| item.starts_with(mark)));
                let text = format!("{}{}", if is_task { "- " } else { "" }, item.unwrap_or(line));
                ideas.push(Idea { text, parent: open.last().map(|(_, place)| *place) });
                open.push((depth, ideas.len() - 1));
                in_item = item.is_some();
            }
        }
        previous = if heading.is_some() || is_rule { "" } else { line };
    }
    ideas
}
