//! CSV and TSV: a card for each row.

use serde::{Deserialize, Serialize};

use super::{Builder, Question};
use crate::{
    board::Card,
    i18n::Phrase,
    phrase,
    text::{markdown, words::fold},
};

/// So many rows tell the separator and the header.
const SAMPLED: usize = 200;
/// A header comes within so many rows: those before it are a title.
const MAX_ABOVE_HEADER: usize = 10;
/// For a file of one column, in which a comma is only a comma.
const NO_SEPARATOR: u8 = 0x1f;
/// Put after the last row, it is swallowed if a quotation was left open.
const END: &str = "\u{1}";

const TEXTS: &str =
    "text texte idea idee card carte note content contenu body description thought pensee comment commentaire";
const TITLES: &str = "title titre name nom subject sujet question task tache summary resume";
const TAGS: &str = "tag label etiquette keyword category categorie categories theme mots-cles mot-cle motscles";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub column: usize,
    pub has_header: bool,
}

type Row = Vec<String>;

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    let records = reader.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let cells = |row: csv::StringRecord| row.iter().map(|cell| cell.trim().replace("\r\n", "\n")).collect::<Row>();
    records.into_records().flatten().map(cells).filter(|row| filled(row) > 0)
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_among(cell: &str, names: &str) -> bool {
    let name = fold(markdown::head(cell, 30)).replace([' ', '_'], "");
    names.split(' ').any(|known| name == known || name.strip_suffix('s') == Some(known))
}

fn is_header(row: &Row) -> bool {
    row.iter().any(|cell| [TEXTS, TITLES, TAGS].iter().any(|names| is_among(cell, names)))
}

/// Whether this separator gives a known header of several columns, and the share of rows that are of one width.
fn fitness(text: &str, separator: u8) -> (bool, usize) {
    let sample: Vec<Row> = rows(text, separator).take(SAMPLED).collect();
    let has_header = sample.iter().take(MAX_ABOVE_HEADER).any(|row| filled(row) > 1 && is_header(row));
    let body: Vec<usize> = sample.iter().map(Vec::len).skip_while(|width| *width == 1).collect();
    let alike = body.iter().map(|width| body.iter().filter(|other| *other == width && **other > 1).count()).max();
    let is_a_table = body.len() > 1 && sample.len() - body.len() <= body.len().min(MAX_ABOVE_HEADER);
    (has_header, alike.filter(|_| is_a_table).map_or(0, |alike| 100 * alike / body.len()))
}

fn separator(text: &str) -> u8 {
    let best =
        [b'|', b',', b';', b'\t'].map(|it| (fitness(text, it), it)).into_iter().max_by_key(|(fitness, _)| *fitness);
    let is_one_column = rows(text, NO_SEPARATOR).next().is_some_and(|row| is_header(&row));
    match best {
        Some(((true, _), separator)) => separator,
        Some(((_, 90..), separator)) if !is_one_column => separator,
        _ => NO_SEPARATOR,
    }
}

/// For a file whose name does not say.
pub(super) fn recognises(text: &str) -> bool {
    [b',', b';', b'\t'].into_iter().any(|separator| matches!(fitness(text, separator), (true, 90..)))
}

/// Which columns hold what.
#[derive(Default)]
struct Layout {
    header: Option<Row>,
    /// How many rows come before the first card.
    skipped: usize,
    title: Option<usize>,
    text: usize,
    tags: Vec<usize>,
}

fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn layout(sample: &[Row], choice: Option<Choice>) -> Result<Layout, Question> {
    let is_used = |column: &usize| sample.iter().any(|row| !cell(row, *column).is_empty());
    let columns: Vec<usize> = (0..sample.iter().map(Vec::len).max().unwrap_or(0)).filter(is_used).collect();
    let is_full = |row: &Row| filled(row) >= columns.len().min(2);
    let top = &sample[..sample.len().min(MAX_ABOVE_HEADER)];
    let known = top.iter().position(|row| is_full(row) && is_header(row)).filter(|at| columns.len() > 1 || *at < 3);
    let first = known.or(top.iter().position(is_full)).unwrap_or(0);
    let named =
        |names: &str| Vec::from_iter(columns.iter().copied().filter(|it| is_among(cell(&sample[first], *it), names)));
    let is_wordy = |column: &usize| {
        let counts = sample[first + 1..].iter().map(|row| cell(row, *column).split_whitespace().count());
        counts.sum::<usize>() > 2 * (sample.len() - first - 1)
    };
    let wordy: Vec<usize> = columns.iter().copied().filter(is_wordy).collect();
    let (texts, titles) = (named(TEXTS), named(TITLES));
    let (title, text, has_header) = match (choice, &texts[..], &titles[..], &columns[..], &wordy[..]) {
        (Some(choice), ..) => (None, choice.column, choice.has_header),
        (_, [text], [title], ..) => (Some(*title), *text, true),
        (_, [text], ..) | (_, [], [text], _, []) => (None, *text, true),
        (_, [], [title], _, [text]) if title == text => (None, *text, true),
        (.., [text], _) => (None, *text, known.is_some()),
        (_, [], [], _, [text]) => (None, *text, known.is_some() || cell(&sample[first], *text).split(' ').count() <= 2),
        _ => {
            let start =
                |column| sample[first..].iter().take(4).map(|row| markdown::shorten(cell(row, column), 60)).collect();
            return Err(Question::Column((0..columns.last().map_or(0, |last| last + 1).min(50)).map(start).collect()));
        }
    };
    let tags = named(TAGS).into_iter().filter(|column| has_header && *column != text).collect();
    Ok(Layout {
        header: has_header.then(|| sample[first].clone()),
        skipped: first + usize::from(has_header),
        title,
        text,
        tags,
    })
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    // Excel names the separator in a first line of its own.
    let declared =
        text.split_once('\n').filter(|(line, _)| line.trim_matches(['"', '\r']).len() == 5 && line.contains("sep="));
    let text = declared.map_or(text, |(_, rest)| rest);
    let separator = separator(text);
    let sample: Vec<Row> = rows(text, separator).take(SAMPLED).collect();
    if sample.is_empty() {
        return Err(phrase!("import-no-text"));
    }
    let layout = match layout(&sample, builder.column) {
        Ok(layout) => layout,
        Err(question) => return builder.ask(question),
    };
    let mut is_whole = false;
    for row in rows(&format!("{text}\n{END}"), separator).skip(layout.skipped) {
        is_whole = row == [END];
        if !is_whole && Some(&row) != layout.header.as_ref() {
            layout.add(&row, builder)?;
        }
    }
    if !is_whole {
        return Err(phrase!("import-open-quote"));
    } else if builder.loose.is_empty() {
        return Err(phrase!("import-no-text"));
    } else {
        layout.report_unused(&sample, builder)
    }
    Ok(())
}

impl Layout {
    fn add(&self, row: &Row, builder: &mut Builder) -> Result<(), Phrase> {
        let parts = self.title.into_iter().chain([self.text]).map(|column| cell(row, column));
        let text = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
        let tags =
            self.tags.iter().flat_map(|column| cell(row, *column).split([',', ';', '|', '#', '\n'])).map(Into::into);
        if text.is_empty() {
            builder.tally(phrase!("import-rows-without-text"), 1);
            return Ok(());
        }
        // An unquoted separator in the text would cut it short without a word.
        let spills =
            self.header.as_ref().is_some_and(|header| row.iter().skip(header.len()).any(|cell| !cell.is_empty()));
        builder.tally(phrase!("import-long-rows"), usize::from(spills));
        builder.add_loose(Card {
            text: text.into(),
            tags: tags.filter(|tag: &crate::board::Text| !tag.trim().is_empty()).collect(),
            ..Card::default()
        })
    }

    fn report_unused(&self, sample: &[Row], builder: &mut Builder) {
        let names = self.header.as_ref().or(sample.get(self.skipped)).into_iter().flatten().enumerate();
        let is_unused =
            |column: &usize| *column != self.text && Some(*column) != self.title && !self.tags.contains(column);
        let unused: Vec<String> = names
            .filter(|(column, name)| is_unused(column) && !name.is_empty())
            .map(|(_, name)| markdown::shorten(name, 30))
            .collect();
        builder
            .tally(phrase!("import-other-columns", names = markdown::shorten(&unused.join(", "), 300)), unused.len());
    }
}
