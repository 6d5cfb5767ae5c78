//! A synthesis for other programs, with its citations as footnotes.

use crate::{
    assistant::citations::{number_in, rewritten},
    board::Synthesis,
    text::{html, markdown},
};

const MAX_NOTE_CHARS: usize = 400;

/// Its title and text with each citation as `mark` writes its number, and the words of the cards cited.
fn with_notes(synthesis: &Synthesis, mark: impl Fn(usize) -> String) -> (String, Vec<String>) {
    let mut cited = Vec::new();
    let text = rewritten(&synthesis.text, synthesis.cards.len(), |place| mark(number_in(&mut cited, place)));
    let note = |place: usize| {
        markdown::escape(&markdown::shorten(&markdown::plain(&synthesis.cards[place].text), MAX_NOTE_CHARS))
    };
    let (title, cut) = (markdown::escape(&synthesis.title), if synthesis.is_unfinished() { " \\[…\\]" } else { "" });
    (format!("# {title}\n\n{}{cut}\n\n", text.trim()), cited.into_iter().map(note).collect())
}

pub fn as_markdown(synthesis: &Synthesis) -> String {
    with_footnotes(synthesis, "")
}

/// `prefix` keeps its footnotes apart from others in the same file.
pub(super) fn with_footnotes(synthesis: &Synthesis, prefix: &str) -> String {
    let (text, notes) = with_notes(synthesis, |number| format!("[^{prefix}{number}]"));
    let notes = String::from_iter((1..).zip(notes).map(|(number, note)| format!("[^{prefix}{number}]: {note}\n")));
    markdown::inert(&(text.replace(" [^", "[^") + &notes))
}

pub fn as_html(synthesis: &Synthesis) -> String {
    let (text, notes) = with_notes(synthesis, |number| format!("\\[{number}\\]"));
    let list = String::from_iter((1..).zip(notes).map(|(number, note)| format!("{number}. {note}\n")));
    html::from_markdown(&text) + &if list.is_empty() { list } else { html::from_markdown(&format!("---\n{list}")) }
}
