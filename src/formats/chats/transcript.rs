//! A conversation as people copy it from a page, with lines that say who speaks.

use crate::{
    assistant::capture::{Capture, Said, Speaker},
    text::{markdown, words::fold},
};

/// Text whose first speaker comes later than this is a document that quotes a conversation.
const MAX_PREAMBLE: usize = 1_500;
const MAX_TITLE_CHARS: usize = 120;
const VERBS: [&str; 8] = [" said", " responded", " replied", " asked", " avez dit", " as dit", " a dit", " a repondu"];
const SITES: [&str; 8] = ["chatgpt", "claude", "gemini", "deepseek", "grok", "copilot", "mistral", "le chat"];
const MARKS: [char; 6] = ['#', '*', '_', '>', ' ', '\u{a0}'];

/// Who a line says is speaking, on which site, and what follows on that line.
fn speaker(line: &str) -> Option<(Speaker, &'static str, &str)> {
    let (label, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let name = fold(Some(label.trim().trim_matches(MARKS)).filter(|name| name.len() <= 30)?);
    let bare = VERBS.iter().find_map(|verb| name.strip_suffix(verb));
    // A name alone on its line is a speaker only as a heading, or in bold.
    if label.len() == line.len() && bare.is_none() && !line.trim_start().starts_with(['#', '*']) {
        return None;
    }
    let name = bare.unwrap_or(&name);
    let site = SITES.into_iter().find(|site| *site == name);
    let is_bold_open = label.matches("**").count() == 1;
    let rest = rest.trim_start().strip_prefix("**").filter(|_| is_bold_open).unwrap_or(rest);
    Some((site.map(|_| Speaker::Assistant).or(Speaker::named(name))?, site.unwrap_or_default(), rest.trim_start()))
}

/// `None` unless both sides speak, the first of them within so many bytes.
fn read_within(text: &str, most: usize) -> Option<Capture> {
    let (mut preamble, mut turns, mut platform) = (String::new(), Vec::<(Speaker, String)>::new(), "");
    let mut is_fenced = false;
    for line in text.trim_start_matches('\u{feff}').lines() {
        is_fenced ^= line.trim_start().starts_with("```");
        match (speaker(line).filter(|_| !is_fenced), turns.last_mut()) {
            (Some((role, site, rest)), _) => {
                platform = platform.max(site);
                turns.push((role, rest.to_owned()));
            }
            (None, Some((_, said))) => said.extend(["\n", line]),
            (None, None) if preamble.len() > most => return None,
            (None, None) => preamble.extend([line, "\n"]),
        }
    }
    let speaks = |who: Speaker| turns.iter().any(|(role, said)| *role == who && !said.trim().is_empty());
    if !speaks(Speaker::User) || !speaks(Speaker::Assistant) {
        return None;
    }
    let preamble = preamble.trim();
    let is_a_title =
        !preamble.contains('\n') && preamble.chars().count() <= MAX_TITLE_CHARS && turns[0].0 == Speaker::User;
    let (title, opening) =
        if is_a_title { (markdown::title(preamble, MAX_TITLE_CHARS), "") } else { (String::new(), preamble) };
    let said = turns.iter().map(|(role, said)| Said::new(*role, said.trim_end().strip_suffix("\n---").unwrap_or(said)));
    Some(Capture::new(platform, &title, 0, [Said::new(Speaker::User, opening)].into_iter().chain(said)))
}

/// For text that may be anything.
pub fn recognise(text: &str) -> Option<Capture> {
    read_within(text, MAX_PREAMBLE)
}

/// For text that the user says is a conversation.
pub fn read(text: &str) -> Option<Capture> {
    read_within(text, usize::MAX)
}
