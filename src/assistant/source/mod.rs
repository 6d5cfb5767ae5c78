//! A document to think from. It is kept as a capture whose messages are its pages or sections, and so is listed,
//! searched, backed up and led back to as a conversation is.

pub mod evidence;

use serde::{Deserialize, Serialize};

use super::capture::{Capture, Said, Speaker};
use crate::{
    board::{
        Set, is_default,
        sourced::{Quote, is_file_name},
    },
    text::{markdown, reflow},
};

/// Among a capture's further keys.
const KEY: &str = "source";
/// An article is cut between paragraphs once a section is so long.
const SECTION_BYTES: usize = 4_000;
/// Shorter text is read as notes.
const LONG_TEXT_BYTES: usize = 20_000;
const PROSE_PARAGRAPH_BYTES: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Heading {
    pub title: String,
    pub place: usize,
    pub depth: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    /// A PDF's. An article is all in its sections.
    #[serde(skip_serializing_if = "is_default")]
    pub file: String,
    pub author: String,
    pub date: String,
    pub address: String,
    pub outline: Vec<Heading>,
    /// Whether the text of its pages has yet to be taken out.
    #[serde(skip_serializing_if = "is_default")]
    pub is_unread: bool,
}

pub fn is_source(capture: &Capture) -> bool {
    capture.unknown.contains_key(KEY)
}

/// Whether plain text is a document to read, and not notes to make cards of.
pub fn is_long_prose(text: &str) -> bool {
    let paragraphs = text.split("\n\n").filter(|it| !it.trim().is_empty()).count().max(1);
    let items = text.lines().filter(|line| line.trim_start().starts_with(['-', '*', '•', '#'])).count();
    let sentences = text.matches(['.', '。']).count();
    text.len() >= LONG_TEXT_BYTES
        && text.len() / paragraphs >= PROSE_PARAGRAPH_BYTES
        && 4 * items <= paragraphs
        && paragraphs > 3
        && sentences > 2 * paragraphs
}

impl Source {
    pub fn of(capture: &Capture) -> Option<Self> {
        Self::deserialize(capture.unknown.get(KEY)?).ok()
    }

    pub fn has_pages(&self) -> bool {
        is_file_name(&self.file)
    }

    fn put_in(&self, mut capture: Capture) -> Capture {
        capture.unknown.insert(KEY.into(), serde_json::json!(self));
        capture
    }

    /// Its pages stay empty until [`with_text`].
    pub fn into_pdf(self, title: &str, pages: usize) -> Capture {
        let (id, title) = (markdown::head(&self.file, 16).into(), markdown::shorten(title, 200));
        let capture =
            Capture { id, title, platform: "pdf".into(), messages: vec![Said::default(); pages], ..Capture::default() };
        Self { is_unread: true, ..self }.put_in(capture)
    }

    pub fn into_article(mut self, title: &str, text: &str) -> Capture {
        let (mut sections, mut is_fenced) = (Vec::<String>::new(), false);
        for block in text.split("\n\n").filter(|block| !block.trim().is_empty()) {
            let depth =
                Some(block.len() - block.trim_start_matches('#').len()).filter(|depth| *depth > 0 && !is_fenced);
            let may_cut = !is_fenced && !block.starts_with([' ', '\t']);
            if sections.last().is_none_or(|last| depth.is_some() || may_cut && last.len() > SECTION_BYTES) {
                sections.push(String::new());
            }
            let place = sections.len() - 1;
            self.outline.extend(depth.map(|depth| Heading {
                title: markdown::title(block, 120),
                place,
                depth: depth - 1,
            }));
            sections[place].extend([block, "\n\n"]);
            is_fenced ^= block.matches("```").count() % 2 == 1;
        }
        self.put_in(Capture::new("article", title, 0, sections.iter().map(|it| Said::new(Speaker::User, it))))
    }
}

/// The PDF with its pages' text, which comes line by line as it is printed.
pub fn with_text(capture: &Capture, pages: &[String], outline: Vec<Heading>) -> Capture {
    let words = pages.iter().flat_map(|page| page.split(|c: char| !c.is_alphabetic() && c != '-'));
    let compounds: Set<String> = words.filter(|word| word.contains('-')).map(str::to_lowercase).collect();
    let page = |lines: &String| {
        Said::new(
            Speaker::User,
            markdown::escape(&reflow::paragraphs(lines, |it| compounds.contains(&it.to_lowercase()))),
        )
    };
    let source = Source { outline, is_unread: false, ..Source::of(capture).unwrap_or_default() };
    source.put_in(Capture { messages: pages.iter().map(page).collect(), ..capture.clone() })
}

/// A selection in the reader, as clean text.
pub fn cleaned(capture: &Capture, selected: &str) -> String {
    match Source::of(capture).filter(Source::has_pages) {
        Some(_) => reflow::paragraphs(selected, |word| capture.messages.iter().any(|page| page.content.contains(word))),
        None => selected.trim().to_owned(),
    }
}

/// `words` are Markdown.
pub fn quote(capture: &Capture, place: Option<usize>, words: &str) -> Quote {
    let source = Source::of(capture).unwrap_or_default();
    let page = place.filter(|_| source.has_pages()).map(|place| place + 1);
    Quote { title: capture.title.clone(), page, address: source.address, words: words.into() }
}
