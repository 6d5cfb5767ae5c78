//! The line that says who speaks, in the ways that chat sites and exporters write it.

use crate::{assistant::capture::Speaker, text::words::fold};

const VERBS: [&str; 8] = [" said", " responded", " replied", " asked", " avez dit", " as dit", " a dit", " a repondu"];
const SITES: [&str; 15] = [
    "chatgpt",
    "claude",
    "gemini",
    "deepseek",
    "grok",
    "copilot",
    "github copilot",
    "mistral",
    "le chat",
    "cursor",
    "perplexity",
    "gpt",
    "qwen",
    "llama",
    "kimi",
];
/// They name a speaker, but as often a part of a design.
const AMBIGUOUS: [&str; 4] = ["model", "modele", "agent", "bot"];

/// One conversation marks all its speakers alike, so a label in another style is a part of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Heading(usize),
    /// "You said".
    Verb,
    Bold,
    Quoted,
    Plain,
    /// The signs of a terminal.
    Prompt,
}

#[derive(Clone, Debug)]
pub(super) struct Label<'a> {
    pub style: Style,
    /// Folded, and without its date.
    pub name: String,
    /// `None` for a name that is not known.
    pub role: Option<Speaker>,
    pub site: &'static str,
    pub has_colon: bool,
    /// What follows on its line.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn of(line: &'a str, is_terminal: bool) -> Option<Self> {
        if is_terminal {
            let (sign, rest) = line.split_once([' ', '\u{a0}'])?;
            let role = if matches!(sign, ">" | "❯") {
                Speaker::User
            } else {
                matches!(sign, "⏺" | "●").then_some(Speaker::Assistant)?
            };
            return Some(Self {
                style: Style::Prompt,
                name: sign.into(),
                role: Some(role),
                site: "",
                has_colon: false,
                rest,
            });
        }
        let line = without_time(line);
        let quoted = line.trim_start().trim_start_matches(['>', ' ']);
        let unframed =
            quoted.strip_prefix("[!").and_then(|it| it.split_once(']')).map_or(quoted, |(_, rest)| rest.trim_start());
        let start = unframed.trim_start_matches(|c: char| !c.is_alphanumeric());
        let marks = &unframed[..unframed.len() - start.len()];
        let (name, after) = start.split_at(start.find([':', '：', '*', '(', '[', '·']).unwrap_or(start.len()));
        let name = fold(
            Some(name.trim_end_matches(|c: char| !c.is_alphanumeric())).filter(|it| (1..=30).contains(&it.len()))?,
        );
        let (has_colon, rest) = after_name(after)?;
        let bare = VERBS.iter().find_map(|verb| name.strip_suffix(verb));
        let style = match marks.bytes().take_while(|byte| *byte == b'#').count() {
            _ if marks.starts_with(['-', '|', '+']) || marks.starts_with("* ") => return None,
            level @ 1.. => Style::Heading(level),
            _ if bare.is_some() => Style::Verb,
            _ if marks.contains("**") || marks.contains("__") => Style::Bold,
            // A name alone on its line is a speaker only if something sets it off.
            _ if !has_colon && marks.is_ascii() => return None,
            _ if quoted.len() < line.trim_start().len() => Style::Quoted,
            _ => Style::Plain,
        };
        let name = bare.unwrap_or(&name).to_owned();
        let is_of = |site: &&str| {
            let version = name.strip_prefix(*site).map(|rest| rest.trim_start_matches([' ', '-']));
            version.is_some_and(|it| it.is_empty() || it.starts_with(|c: char| c.is_ascii_digit()) || it == "code")
        };
        let site = SITES.into_iter().find(is_of);
        let role = site.or((name == "agent").then_some("")).map(|_| Speaker::Assistant).or(Speaker::named(&name));
        Some(Self { style, name, role, site: site.unwrap_or_default(), has_colon, rest })
    }

    pub fn is_ambiguous(&self) -> bool {
        AMBIGUOUS.contains(&&*self.name)
    }
}

/// Whether a colon ends the label, and the words after it. `None` if words follow with no colon.
fn after_name(after: &str) -> Option<(bool, &str)> {
    let closers = ['*', '_', ' ', '\u{a0}'];
    let mut rest = after.trim_start_matches(closers);
    // A date, or a model's name.
    if let Some((_, outside)) = rest.strip_prefix(['(', '[']).and_then(|inside| inside.split_once([')', ']'])) {
        rest = outside.trim_start_matches(closers);
    }
    let is_a_date = rest.starts_with(['-', '·']) && rest.len() < 40 && rest.contains(|c: char| c.is_ascii_digit());
    match rest.strip_prefix([':', '：']) {
        Some(words) if after.starts_with(['*', '_']) => Some((true, words.trim_start())),
        Some(words) => Some((
            true,
            words.strip_prefix("**").or(words.strip_prefix("__")).unwrap_or(words).trim_start_matches(['_', ' ']),
        )),
        None => (rest.is_empty() || is_a_date).then_some((false, "")),
    }
}

/// Without a time before it, as in `[10:02] Me:` or `31/12/2026, 10:02 - Me:`.
fn without_time(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit() || " [](),./:-–".contains(c));
    let stamp = &line[..line.len() - rest.len()];
    let has_time =
        stamp.as_bytes().windows(3).any(|it| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit());
    let after_half_day = ["AM]", "PM]", "AM -", "PM -"].iter().find_map(|half| rest.strip_prefix(half));
    if has_time { after_half_day.unwrap_or(rest).trim_start() } else { line }
}
