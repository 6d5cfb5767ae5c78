//! A synthesis for other programs, with its citations as footnotes.

use crate::{
    assistant::citations::{number_in, rewritten},
    board::{Card, Synthesis},
    deciding::DECISION,
    text::{html, markdown},
};

const MAX_NOTE_CHARS: usize = 400;

/// A card as a footnote, in plain text. However long it is, its source and its addresses stay.
pub(super) fn reference(card: &Card) -> String {
    // The decision's first line names it, and the memo has the rest.
    let words = card.text.lines().next().filter(|_| card.id.as_str() == DECISION).unwrap_or(&card.text);
    let mut note = markdown::shorten(&markdown::plain(words), MAX_NOTE_CHARS);
    let quote = card.quote();
    note.extend(super::credit::brief(card).map(|credit| format!(" — {credit}")));
    for address in markdown::addresses(&card.text).into_iter().chain(quote.map(|quote| quote.address)) {
        if !note.contains(&address) {
            note += &format!(" ({address})");
        }
    }
    note
}

/// Its title and text with each citation as `mark` writes its number, and the words of the cards cited.
fn with_notes(synthesis: &Synthesis, mark: impl Fn(usize) -> String) -> (String, Vec<String>) {
    let mut cited = Vec::new();
    let text = rewritten(&synthesis.text, synthesis.cards.len(), |place| mark(number_in(&mut cited, place)));
    let note = |place: usize| markdown::escape(&reference(&synthesis.cards[place]));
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

/// Its text with numbers in brackets, and the list that they refer to, both as Markdown.
pub(crate) fn with_numbers(synthesis: &Synthesis) -> (String, String) {
    let (text, notes) = with_notes(synthesis, |number| format!("\\[{number}\\]"));
    (text, String::from_iter((1..).zip(notes).map(|(number, note)| format!("{number}. {note}\n"))))
}

pub fn as_html(synthesis: &Synthesis) -> String {
    let (text, list) = with_numbers(synthesis);
    html::from_markdown(&text) + &if list.is_empty() { list } else { html::from_markdown(&format!("---\n{list}")) }
}
