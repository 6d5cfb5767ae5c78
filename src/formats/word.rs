//! A memo as a Word file, with its citations as footnotes.

use std::io::Cursor;

use docx_rs::{
    AbstractNumbering, BreakType, Docx, Footnote, IndentLevel, Level, LevelJc, LevelText, LineSpacing, NumberFormat,
    Numbering, NumberingId, PageMargin, Paragraph, Run, RunFonts, SpecialIndentType, Start, Style, StyleType,
    VertAlignType,
};

use super::synthesis::reference;
use crate::{
    assistant::citations::{Cited, citations},
    board::{Map, Synthesis},
    i18n::Lang,
    phrase,
    text::markdown::{self, Piece},
};

/// Each with its name in Word and its size in half points.
const HEADINGS: [(&str, &str, usize); 3] =
    [("Title", "Title", 38), ("Heading1", "heading 1", 28), ("Heading2", "heading 2", 23)];
/// The library cannot write the mark that numbers a footnote, so this text stands in, and is replaced in the XML.
const OWN_NUMBER: (&str, &str) = ("\u{f8ea}", "<w:t xml:space=\"preserve\">\u{f8ea}</w:t>");
const LIST_DEPTHS: usize = 6;
/// In twentieths of a point.
const MARGIN: i32 = 1_304;
const INDENT: i32 = 400;

/// An element that is open.
enum Open {
    Tag(&'static str),
    Link(String),
    /// With the id of its numbering.
    List(usize),
}

struct Writer<'a> {
    memo: &'a Synthesis,
    lang: Lang,
    docx: Docx,
    open: Vec<Open>,
    paragraph: Option<Paragraph>,
    /// Whether the next paragraph is the first of a list's item.
    starts_item: bool,
    /// The number of the footnote that first gave each card.
    noted: Map<usize, usize>,
    footnotes: usize,
}

/// XML has no way to write most control characters.
fn run(text: &str) -> Run {
    Run::new().add_text(text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " "))
}

fn styled() -> Docx {
    let margin = PageMargin::new().top(MARGIN).bottom(MARGIN).left(MARGIN).right(MARGIN);
    let mut mark = Style::new("FootnoteReference", StyleType::Character).name("footnote reference");
    mark.run_property = mark.run_property.vert_align(VertAlignType::SuperScript);
    let docx = Docx::new()
        .page_margin(margin)
        .default_size(22)
        .default_fonts(RunFonts::new().ascii("Calibri").hi_ansi("Calibri"))
        .add_style(mark)
        .add_style(Style::new("FootnoteText", StyleType::Paragraph).name("footnote text").size(17));
    HEADINGS.into_iter().enumerate().fold(docx, |docx, (depth, (id, name, size))| {
        let style = Style::new(id, StyleType::Paragraph).name(name).size(size).bold();
        docx.add_style(if depth == 0 { style } else { style.outline_lvl(depth - 1) })
    })
}

pub fn write(memo: &Synthesis, lang: Lang) -> Option<Vec<u8>> {
    let (open, noted) = Default::default();
    let mut writer =
        Writer { memo, lang, docx: styled(), open, paragraph: None, starts_item: false, noted, footnotes: 0 };
    let title = [Piece::Open("h1"), Piece::Text(memo.title.to_string()), Piece::Close];
    for piece in title.into_iter().chain(markdown::pieces(&memo.text)) {
        writer.take(piece);
    }
    writer.end_paragraph();
    let mut file = Cursor::new(Vec::new());
    let mut parts = writer.docx.build();
    parts.footnotes = String::from_utf8_lossy(&parts.footnotes).replace(OWN_NUMBER.1, "<w:footnoteRef />").into_bytes();
    parts.pack(&mut file).ok()?;
    Some(file.into_inner())
}

fn is_block(tag: &str) -> bool {
    matches!(tag, "p" | "li" | "pre" | "tr" | "blockquote") || tag.len() == 2 && tag.starts_with('h')
}

impl Writer<'_> {
    fn is_in(&self, wanted: &[&str]) -> bool {
        self.open.iter().any(|open| matches!(open, Open::Tag(tag) if wanted.contains(tag)))
    }

    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Open("ul") => self.open_list("bullet", 1),
            Piece::OpenNumbered(start) => self.open_list("decimal", start as usize),
            Piece::Open(tag) => {
                if is_block(tag) {
                    self.end_paragraph();
                } else if matches!(tag, "td" | "th") && self.paragraph.is_some() {
                    self.add(Run::new().add_tab());
                }
                self.starts_item |= tag == "li";
                self.open.push(Open::Tag(tag));
            }
            Piece::OpenLink(address) => self.open.push(Open::Link(address)),
            Piece::Close => match self.open.pop() {
                Some(Open::Tag(tag)) if is_block(tag) => self.end_paragraph(),
                Some(Open::Link(address)) if !address.is_empty() => self.add(run(&format!(" ({address})"))),
                _ => {}
            },
            Piece::Text(text) => self.text(&text),
            Piece::Break => self.add(Run::new().add_break(BreakType::TextWrapping)),
            Piece::Rule => self.end_paragraph(),
            Piece::Checkbox(is_done) => self.add(run(if is_done { "☑ " } else { "☐ " })),
        }
    }

    /// Each list has a numbering of its own, or it would count on from the last.
    fn open_list(&mut self, format: &str, start: usize) {
        self.end_paragraph();
        let id = self.docx.numberings.numberings.len() + 2;
        let level = |depth: usize| {
            let sign = if format == "bullet" { "•".to_owned() } else { format!("%{}.", depth + 1) };
            Level::new(depth, Start::new(start), NumberFormat::new(format), LevelText::new(sign), LevelJc::new("left"))
                .indent(Some(INDENT * (depth as i32 + 1)), Some(SpecialIndentType::Hanging(INDENT * 3 / 4)), None, None)
        };
        let levels = (0..LIST_DEPTHS).map(level).fold(AbstractNumbering::new(id), AbstractNumbering::add_level);
        self.docx = std::mem::take(&mut self.docx).add_abstract_numbering(levels).add_numbering(Numbering::new(id, id));
        self.open.push(Open::List(id));
    }

    fn new_paragraph(&mut self) -> Paragraph {
        let heading = [&["h1"][..], &["h2"], &["h3", "h4", "h5", "h6"]].iter().position(|tags| self.is_in(tags));
        let lists: Vec<usize> =
            self.open.iter().filter_map(|it| if let Open::List(id) = it { Some(*id) } else { None }).collect();
        let paragraph =
            Paragraph::new().line_spacing(LineSpacing::new().after(if lists.is_empty() { 120 } else { 70 }));
        match (heading, lists.last()) {
            (Some(depth), _) => paragraph
                .style(HEADINGS[depth].0)
                .keep_next(true)
                .line_spacing(LineSpacing::new().before(240).after(90)),
            (_, Some(id)) if std::mem::take(&mut self.starts_item) => {
                paragraph.numbering(NumberingId::new(*id), IndentLevel::new(lists.len().min(LIST_DEPTHS) - 1))
            }
            _ => paragraph.indent(
                Some(INDENT * (lists.len() as i32 + i32::from(self.is_in(&["blockquote"])))),
                None,
                None,
                None,
            ),
        }
    }

    fn add(&mut self, run: Run) {
        self.paragraph = Some(self.paragraph.take().unwrap_or_else(|| self.new_paragraph()).add_run(run));
    }

    fn end_paragraph(&mut self) {
        if let Some(paragraph) = self.paragraph.take() {
            self.docx = std::mem::take(&mut self.docx).add_paragraph(paragraph);
        }
    }

    fn text(&mut self, text: &str) {
        // An address that is its own label is not given twice.
        if let Some(Open::Link(address)) =
            self.open.last_mut().filter(|it| matches!(it, Open::Link(own) if own.ends_with(text)))
        {
            address.clear();
        }
        let parts = citations(text, self.memo.cards.len());
        for (at, part) in parts.iter().enumerate() {
            let is_before_note = matches!(parts.get(at + 1), Some(Cited::Card(_)));
            match part {
                Cited::Text(words) => self.words(if is_before_note { words.trim_end() } else { words }),
                Cited::Card(place) => self.footnote(*place, at > 0 && follows_a_note(&parts[..at])),
            }
        }
    }

    fn words(&mut self, words: &str) {
        for (place, line) in words.split('\n').enumerate() {
            let mut run = run(line);
            if place > 0 {
                self.add(Run::new().add_break(BreakType::TextWrapping));
            }
            type Style = fn(Run) -> Run;
            let styles: [(&[&str], Style); 3] =
                [(&["strong", "th"], Run::bold), (&["em"], Run::italic), (&["del", "s"], Run::strike)];
            for (_, style) in styles.into_iter().filter(|(tags, _)| self.is_in(tags)) {
                run = style(run);
            }
            self.add(run);
        }
        // Words that lead into a list stay on its page.
        self.paragraph = self.paragraph.take().map(|it| if words.ends_with(':') { it.keep_next(true) } else { it });
    }

    fn footnote(&mut self, place: usize, follows_another: bool) {
        self.footnotes += 1;
        let first = *self.noted.entry(place).or_insert(self.footnotes);
        let note = match first == self.footnotes {
            true => reference(&self.memo.cards[place]),
            false => phrase!("memo-see-note", number = first).say(self.lang),
        };
        if follows_another {
            self.add(run(",").style("FootnoteReference"));
        }
        let mark = run(OWN_NUMBER.0).style("FootnoteReference");
        let content = Paragraph::new().style("FootnoteText").add_run(mark).add_run(run(&format!(" {note}")));
        self.add(Run::new().add_footnote_reference(Footnote::new().add_content(content)));
    }
}

fn follows_a_note(before: &[Cited]) -> bool {
    let last = before.iter().rfind(|part| !matches!(part, Cited::Text(words) if words.trim().is_empty()));
    matches!(last, Some(Cited::Card(_)))
}
