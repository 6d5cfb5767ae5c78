//! A conversation as people copy it from a page, or as an exporter writes it, with lines that say who speaks.

use super::labels::{Label, Style};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    board::Map,
    formats::{Builder, prose::FrontMatter},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// Text whose first speaker comes later than this is a document that quotes a conversation.
const MAX_PREAMBLE: usize = 1_500;
const MAX_TITLE_CHARS: usize = 120;
/// What exporters write above a conversation.
const FIELDS: [&str; 11] = [
    "created",
    "updated",
    "last updated",
    "exported",
    "exported from",
    "link",
    "url",
    "chat url",
    "date",
    "source",
    "conversationid",
];

pub(in crate::formats) struct Transcript {
    capture: Capture,
    pub is_sure: bool,
    /// The names of the exporter's own lines.
    left_out: Vec<String>,
    /// What was taken for a speaker's name only because it takes turns.
    guessed_name: Option<String>,
}

/// A label, with the place of its line.
type Mark<'a> = (usize, Label<'a>);

fn marks<'a>(lines: &[&'a str], is_terminal: bool) -> Vec<Mark<'a>> {
    let mut is_fenced = false;
    let label = |(place, line): (usize, &&'a str)| {
        is_fenced ^= line.trim_start().starts_with("```");
        Some((place, Label::of(line, is_terminal).filter(|_| !is_fenced)?))
    };
    lines.iter().enumerate().filter_map(label).collect()
}

/// Takes out the lines of an exporter's header, which may name the account as a "User".
fn take_header<'a>(marks: &mut Vec<Mark<'a>>) -> Vec<Mark<'a>> {
    let opening = marks.iter().position(|(_, label)| label.has_colon).unwrap_or(0);
    let block = marks[opening..].chunk_by(|(above, _), (below, _)| above + 1 == *below).next().unwrap_or_default();
    let count = block.iter().take_while(|(_, label)| label.has_colon && !label.rest.is_empty()).count();
    let is_header = block[..count].iter().any(|(_, label)| FIELDS.contains(&&*label.name))
        && marks[..opening].iter().all(|(_, label)| label.role.is_none());
    marks.drain(opening..opening + if is_header { count } else { 0 }).collect()
}

/// A name that is not known is the other side if it takes turns with one that is.
fn name_the_other_side(labels: &mut [Mark]) {
    let known: Vec<&Mark> = labels.iter().filter(|(_, label)| label.role.is_some()).collect();
    let Some((_, first)) = known.first().filter(|(_, first)| known.iter().all(|(_, it)| it.role == first.role)) else {
        return;
    };
    let mut places: Map<&str, Vec<usize>> = Map::default();
    for (place, label) in labels.iter().filter(|(_, label)| label.role.is_none()) {
        places.entry(&label.name).or_default().push(*place);
    }
    let is_user = first.role == Some(Speaker::User);
    let takes_turns = |own: &[usize]| {
        let turns =
            own.iter().zip(&known).flat_map(|(own, (other, _))| if is_user { [*other, *own] } else { [*own, *other] });
        own.len() == known.len() && turns.is_sorted() && (own.len() > 1 || own[0] == 0 && !first.site.is_empty())
    };
    let other = places
        .iter()
        .filter(|(_, own)| takes_turns(own))
        .min_by_key(|(_, own)| own[0])
        .map(|(name, _)| name.to_string());
    for (_, label) in labels.iter_mut().filter(|(_, label)| Some(&label.name) == other.as_ref()) {
        label.role = Some(if is_user { Speaker::Assistant } else { Speaker::User });
    }
}

/// `None` unless both sides speak. Each keeps the name that it began with, though the model may change.
fn speakers<'a>(mut labels: Vec<Mark<'a>>) -> Option<Vec<Mark<'a>>> {
    name_the_other_side(&mut labels);
    let first = |role| labels.iter().find(|(_, label)| label.role == Some(role)).map(|(_, label)| label.name.clone());
    let names = [first(Speaker::User)?, first(Speaker::Assistant)?];
    labels.retain(|(_, it)| names.contains(&it.name) || !it.site.is_empty() || it.role == Some(Speaker::Thinking));
    Some(labels)
}

/// The labels that start turns, and whether they are all of one style.
fn turns<'a>(marks: &[Mark<'a>]) -> Option<(Vec<Mark<'a>>, bool)> {
    let mut styles = Vec::new();
    for (_, label) in marks.iter().filter(|(_, label)| label.role.is_some()) {
        styles.extend((!styles.contains(&label.style)).then_some(label.style));
    }
    let of_style = |style: Style| speakers(marks.iter().filter(|(_, label)| label.style == style).cloned().collect());
    let mixed = || speakers(marks.iter().filter(|(_, label)| label.role.is_some()).cloned().collect());
    let alike = styles.into_iter().filter_map(of_style).min_by_key(|turns| turns[0].0);
    let spoken_before =
        |turns: &Vec<Mark>| marks.iter().any(|(at, it)| *at < turns[0].0 && it.role == Some(Speaker::User));
    match alike {
        Some(turns) if !spoken_before(&turns) => Some((turns, true)),
        _ => mixed().map(|turns| (turns, false)),
    }
}

/// Sections of a document may be called "User" and "Model". Returns `None` if these are, and else whether it is sure.
fn is_surely_talk(turns: &[Mark], marks: &[Mark], messages: &[Said]) -> Option<bool> {
    let (first, style) = (&turns[0].1, turns[0].1.style);
    if turns.len() > 3 || turns.iter().any(|(_, label)| !label.site.is_empty()) || style == Style::Verb {
        return Some(true);
    }
    let is_ambiguous = turns.iter().any(|(_, label)| label.is_ambiguous());
    if !matches!(style, Style::Heading(_)) || first.has_colon {
        return Some(!is_ambiguous);
    }
    let has_siblings = marks.iter().any(|(_, label)| label.style == style && label.role.is_none());
    let is_a_list = |said: &Said| {
        said.content.lines().all(|line| line.trim_start().starts_with(['-', '*', '|']) || line.is_empty())
    };
    let asks_nothing = messages.iter().filter(|said| said.role == Speaker::User).all(is_a_list);
    let signs = [is_ambiguous, has_siblings, asks_nothing].into_iter().filter(|sign| *sign).count();
    (signs < 2).then_some(!is_ambiguous && !asks_nothing)
}

fn is_exporters(line: &str) -> bool {
    let bare = line.trim().trim_start_matches(['_', '*']);
    let credits = ["Powered by [", "Exported on ", "Exported from ", "Exported with ", "Exported by ", "<!--"];
    credits.iter().any(|start| bare.starts_with(start)) && bare.len() < 200
}

fn message(label: &Label, lines: &[&str]) -> Said {
    let is_quoted = lines.iter().all(|line| line.is_empty() || line.starts_with('>')) && label.style != Style::Plain;
    let unframed = |line: &&str| match label.style {
        Style::Prompt => line.strip_prefix("  ").unwrap_or(line).to_owned(),
        _ if is_quoted && label.rest.is_empty() => line.trim_start_matches('>').trim_start().to_owned(),
        _ => (*line).to_owned(),
    };
    let text = std::iter::once(label.rest.to_owned()).chain(lines.iter().map(unframed)).collect::<Vec<_>>().join("\n");
    Said::new(label.role.unwrap_or_default(), text.trim_end().strip_suffix("\n---").unwrap_or(&text))
}

/// `is_told` if the user says that it is a conversation.
fn parse(text: &str, is_told: bool) -> Option<Transcript> {
    let (properties, text) = FrontMatter::split(text.trim_start_matches('\u{feff}'));
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    let footer = lines.pop_if(|last| is_exporters(last));
    let mut marks = marks(&lines, text.contains("\n⏺ ") || text.contains("\n● ") && text.contains("Claude Code"));
    let header = take_header(&mut marks);
    let (turns, is_of_one_style) = turns(&marks)?;
    let is_header = |place: &usize| header.iter().any(|(own, _)| own == place) || is_exporters(lines[*place]);
    let (exporters, above): (Vec<usize>, Vec<usize>) = (0..turns[0].0).partition(is_header);
    let preamble =
        above.iter().map(|place| lines[*place]).filter(|line| line.trim() != "---").collect::<Vec<_>>().join("\n");
    let ends = turns.iter().skip(1).map(|(place, _)| *place).chain([lines.len()]);
    let messages: Vec<Said> =
        turns.iter().zip(ends).map(|((place, label), end)| message(label, &lines[place + 1..end])).collect();
    let speaks = |who: Speaker| messages.iter().any(|said| said.role == who && !said.content.is_empty());
    if !speaks(Speaker::User) || !speaks(Speaker::Assistant) || !is_told && preamble.len() > MAX_PREAMBLE {
        return None;
    }
    let is_sure = is_told || is_surely_talk(&turns, &marks, &messages)? && (is_of_one_style || turns.len() > 3);
    let preamble = preamble.trim();
    let (first, rest) = preamble.split_once('\n').unwrap_or((preamble, ""));
    let has_title = first.chars().count() <= MAX_TITLE_CHARS
        && (first.starts_with("# ") || rest.is_empty() && turns[0].1.role == Some(Speaker::User));
    let (title, opening) =
        if has_title { (markdown::title(first, MAX_TITLE_CHARS), rest) } else { (String::new(), preamble) };
    let site = turns.iter().map(|(_, label)| label.site).max().unwrap_or_default();
    let said = [Said::new(Speaker::User, opening)].into_iter().chain(messages);
    let name = |line: &str| markdown::shorten(markdown::plain(line).split(": ").next().unwrap_or_default(), 50);
    let own_lines = exporters.iter().map(|place| lines[*place]).chain(footer).chain(properties.rest.lines());
    let left_out = own_lines.map(name).collect();
    let is_unknown = |place: usize| Label::of(lines[place], false).is_some_and(|label| label.role.is_none());
    let guessed_name = turns.iter().find(|(place, _)| is_unknown(*place)).map(|(_, label)| label.name.clone());
    Some(Transcript {
        capture: Capture::new(site, &properties.title.unwrap_or(title), 0, said),
        is_sure,
        left_out,
        guessed_name,
    })
}

pub(in crate::formats) fn guess(text: &str) -> Option<Transcript> {
    parse(text, false)
}

pub(in crate::formats) fn import(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let Transcript { capture, left_out, guessed_name, .. } = parse(text, true).ok_or(phrase!("capture-no-speakers"))?;
    builder
        .tally(phrase!("import-exporter-lines", names = markdown::shorten(&left_out.join(", "), 300)), left_out.len());
    if let Some(name) = guessed_name {
        builder.tally(phrase!("import-speaker-name", name = name), 1);
    }
    builder.converse(|_| Some(capture))
}

/// For text that may be anything.
pub fn recognise(text: &str) -> Option<Capture> {
    guess(text).map(|found| found.capture)
}

/// For text that the user says is a conversation.
pub fn read(text: &str) -> Option<Capture> {
    parse(text, true).map(|found| found.capture)
}
