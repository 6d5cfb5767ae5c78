//! CSV and TSV: a card for each row.

mod guessing;

#[cfg(target_arch = "wasm32")]
pub(crate) use guessing::guess_with;
pub(crate) use guessing::{Doubt, guess, recognises};
use serde::{Deserialize, Serialize};

use super::{Builder, Question};
use crate::{
    board::{Card, Text},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// So many rows tell the separator, the header and the columns.
const SAMPLED: usize = 200;
const MAX_COLUMNS_SHOWN: usize = 50;
/// For a file of one column, in which a comma is only a comma.
pub(crate) const NO_SEPARATOR: u8 = 0x1f;
/// Put after the last row, it is swallowed if a quotation was left open.
const END: &str = "\u{1}";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub column: usize,
    pub has_header: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub separator: u8,
    pub has_header: bool,
    /// Their cells make a card's paragraphs, in this order.
    pub columns: Vec<usize>,
}

type Row = Vec<String>;

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    // Excel names the separator in a first line of its own.
    let declares = |line: &str| line.trim_matches(['"', '\r']).len() == 5 && line.contains("sep=");
    let text = text.split_once('\n').filter(|(line, _)| declares(line)).map_or(text, |(_, rest)| rest);
    let mut reader = csv::ReaderBuilder::new();
    let records = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let cells = |row: csv::StringRecord| row.iter().map(|cell| cell.trim().replace("\r\n", "\n")).collect::<Row>();
    records.into_records().flatten().map(cells).filter(|row| filled(row) > 0)
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// The first cells of each column.
pub(crate) fn columns(text: &str, separator: u8) -> Vec<Vec<String>> {
    let sample = guessing::Sample::of(text, separator);
    let start =
        |column| sample.rows[sample.top..].iter().take(4).map(|row| markdown::shorten(cell(row, column), 60)).collect();
    (0..sample.width().min(MAX_COLUMNS_SHOWN)).map(start).collect()
}

/// A card for each row, and what is on none of them.
pub(crate) struct Sheet {
    pub cards: Vec<Card>,
    left_out: Vec<(Phrase, usize)>,
    is_whole: bool,
}

impl Sheet {
    pub fn read(text: &str, layout: &Layout) -> Self {
        let sample = guessing::Sample::of(text, layout.separator);
        let header = sample.rows.get(sample.top).filter(|_| layout.has_header);
        let tagging = header.map(guessing::tag_columns).unwrap_or_default();
        let tagging = Vec::from_iter(tagging.into_iter().filter(|column| !layout.columns.contains(column)));
        let skipped = header.map_or(0, |_| sample.top + 1);
        let mut sheet = Self { cards: Vec::new(), left_out: Vec::new(), is_whole: false };
        let (mut textless, mut long, mut unused) = (0, 0, Vec::<Option<String>>::new());
        for row in rows(&format!("{text}\n{END}"), layout.separator).skip(skipped) {
            sheet.is_whole = row == [END];
            if sheet.is_whole || Some(&row) == header {
                continue;
            }
            let width = header.map_or(row.len(), Vec::len);
            unused.resize(unused.len().max(width), None);
            for (column, own) in row.iter().enumerate().take(width).filter(|(_, own)| !own.is_empty()) {
                let name = header.map(|header| &header[column]).filter(|name| !name.is_empty()).unwrap_or(own);
                if !layout.columns.contains(&column) && !tagging.contains(&column) {
                    unused[column].get_or_insert_with(|| markdown::shorten(name, 30));
                }
            }
            let chosen = layout.columns.iter().filter(|column| **column < width);
            let parts = chosen.map(|column| cell(&row, *column)).filter(|part| !part.is_empty());
            // An unquoted separator in the text has pushed its end past the header.
            let spilt = Vec::from_iter(row.iter().skip(width).map(String::as_str).filter(|own| !own.is_empty()));
            long += usize::from(!spilt.is_empty());
            let text = parts.collect::<Vec<_>>().join("\n\n");
            let text = std::iter::once(&*text).chain(spilt).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
            let tags = tagging.iter().flat_map(|column| cell(&row, *column).split([',', ';', '|', '#', '\n']));
            let tags = tags.filter(|tag| !tag.trim().is_empty()).map(Text::from).collect();
            textless += usize::from(text.is_empty());
            sheet.cards.extend((!text.is_empty()).then(|| Card { text: text.into(), tags, ..Card::default() }));
            if sheet.cards.len() > crate::board::MAX_CARDS {
                sheet.is_whole = true;
                break;
            }
        }
        // A lone column's name may as well be its first card.
        let is_plain_name = header.is_some_and(|row| row.iter().any(|name| name.eq_ignore_ascii_case("text")));
        let above = &sample.rows[..skipped.saturating_sub(usize::from(sample.width() > 1 || is_plain_name))];
        let words = |cells: Vec<&str>| markdown::shorten(&cells.join(", "), 300);
        let title = above.iter().flatten().map(String::as_str).filter(|own| !own.is_empty());
        let unused: Vec<&str> = unused.iter().flatten().map(String::as_str).collect();
        sheet.left_out = vec![
            (phrase!("import-title-rows", text = words(title.collect())), above.len()),
            (phrase!("import-rows-without-text"), textless),
            (phrase!("import-long-rows"), long),
            (phrase!("import-other-columns", names = words(unused.clone())), unused.len()),
        ];
        sheet
    }
}

pub(super) fn read(text: &str, layout: &Layout, builder: &mut Builder) -> Result<(), Phrase> {
    let Sheet { cards, left_out, is_whole } = Sheet::read(text, layout);
    if !is_whole && rows(text, layout.separator).next().is_some() {
        return Err(phrase!("import-open-quote"));
    }
    if cards.is_empty() {
        return Err(phrase!("import-no-text"));
    }
    for (what, count) in left_out {
        builder.tally(what, count);
    }
    cards.into_iter().try_for_each(|card| builder.add_loose(card))
}

pub(super) fn question(text: &str, layout: &Layout) -> Question {
    Question::Column(columns(text, layout.separator))
}
