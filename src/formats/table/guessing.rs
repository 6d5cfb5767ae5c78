//! Works out a table's separator, header and text from its first rows, and says when that is only a guess.

use super::{Layout, NO_SEPARATOR, Row, SAMPLED, cell, filled, rows};
use crate::{
    board::Set,
    i18n::Phrase,
    phrase,
    text::{markdown, words::fold},
};

/// A header comes within so many rows: those before it are a title.
const MAX_ABOVE_HEADER: usize = 10;

const TEXTS: &str = "text texte idea idee card carte note content contenu body description thought pensee comment \
    commentaire detail feedback answer reponse message";
const TITLES: &str = "title titre name nom subject sujet question task tache summary resume item";
const TAGS: &str = "tag label etiquette keyword category categorie categories theme mot mots";
const FACTS: &str = "id key no number numero url link lien date day jour time timestamp horodateur created updated due \
    type status statut priority priorite who qui author auteur owner member assignee email count archived";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    Separator,
    Header,
    Columns,
}

impl Doubt {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Separator => phrase!("doubt-separator"),
            Self::Header => phrase!("doubt-header"),
            Self::Columns => phrase!("doubt-columns"),
        }
    }
}

/// Which list of names has this one. "Card ID" is a fact, "Card Name" a title, and so is "Nom de la carte".
fn named(name: &str) -> Option<&'static str> {
    let name = fold(markdown::head(name, 40));
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let list_of = |word: &&str| {
        let has = |list: &&str| list.split(' ').any(|known| *word == known || word.strip_suffix('s') == Some(known));
        [FACTS, TEXTS, TITLES, TAGS].into_iter().find(has)
    };
    match words[..] {
        [_] | [_, _] => words.iter().rev().find_map(list_of),
        [_, "de" | "du" | "des", _] | [_, "de", _, _] => list_of(&words[0]),
        _ => None,
    }
}

pub(super) fn tag_columns(header: &Row) -> Vec<usize> {
    (0..header.len()).filter(|column| named(&header[*column]) == Some(TAGS)).collect()
}

/// A number, a date, an id or an address.
fn is_datum(cell: &str) -> bool {
    let (digits, letters) = (cell.matches(char::is_numeric).count(), cell.matches(char::is_alphabetic).count());
    digits > 0 && digits >= letters || !cell.contains(' ') && cell.contains(['@', '/'])
}

fn word_count(cell: &str) -> usize {
    // Chinese and Japanese put no spaces between their words.
    let ideographs = cell.matches(crate::text::words::is_ideographic).count();
    if is_datum(cell) { 0 } else { cell.split_whitespace().count() + ideographs / 2 }
}

pub(super) struct Sample {
    pub rows: Vec<Row>,
    /// The row that is the header, if any is.
    pub top: usize,
}

impl Sample {
    pub fn of(text: &str, separator: u8) -> Self {
        let rows: Vec<Row> = rows(text, separator).take(SAMPLED).collect();
        let fullest = rows.iter().map(filled).max().unwrap_or(0);
        let mut first = rows.iter().take(MAX_ABOVE_HEADER);
        let top = if fullest > 1 {
            let names_two = |row: &Row| row.iter().filter(|name| named(name).is_some()).count() > 1;
            first.position(|row| filled(row) > 1 && (2 * filled(row) > fullest || names_two(row)))
        } else {
            // Under a title, the name of a lone column stands after an empty line.
            let follows_a_gap = |name: &str| text.contains(&format!("\n\n{name}\n"));
            first.take(3).position(|row| row.iter().any(|name| named(name) == Some(TEXTS) && follows_a_gap(name)))
        };
        Self { rows, top: top.unwrap_or(0) }
    }

    pub fn width(&self) -> usize {
        self.rows.iter().filter_map(|row| row.iter().rposition(|own| !own.is_empty())).max().map_or(0, |last| last + 1)
    }

    fn name(&self, column: usize) -> &str {
        self.rows.get(self.top).map_or("", |row| cell(row, column))
    }

    /// The cells under the top row that are not empty.
    fn body(&self, column: usize) -> Vec<&str> {
        let under = self.rows.iter().skip(self.top + 1).filter(|row| **row != self.rows[self.top]);
        under.map(|row| cell(row, column)).filter(|own| !own.is_empty()).collect()
    }

    fn is_wordy(&self, column: usize) -> bool {
        let body = self.body(column);
        body.iter().copied().map(word_count).sum::<usize>() > 2 * body.len()
    }

    /// The share of its rows, out of 100, that have one same width.
    fn evenness(&self) -> usize {
        let widths: Vec<usize> = self.rows.iter().skip(self.top).map(Vec::len).collect();
        let alike =
            widths.iter().map(|width| widths.iter().filter(|other| *other == width && *width > 1).count()).max();
        alike.filter(|_| widths.len() > 1 && self.top <= widths.len()).map_or(0, |alike| 100 * alike / widths.len())
    }

    /// Whether the top row is a header, and whether that is sure.
    fn header(&self) -> (bool, bool) {
        let columns = || (0..self.width()).filter(|column| !self.name(*column).is_empty());
        let count = |test: &dyn Fn(usize) -> bool| columns().filter(|column| test(*column)).count();
        let known = count(&|column| named(self.name(column)).is_some());
        if columns().count() < 2 {
            let is_a_name =
                columns().any(|column| !self.name(column).contains(' ') && named(self.name(column)).is_some());
            return (is_a_name, self.top == 0);
        }
        let heads_data = count(&|column| {
            let body = self.body(column);
            !body.is_empty() && !is_datum(self.name(column)) && body.iter().all(|own| is_datum(own))
        });
        let is_like_its_cells = |column: usize| {
            let name = self.name(column);
            let is_a_sentence = word_count(name) > 4 && !name.ends_with(['?', ':']);
            is_datum(name) || self.body(column).contains(&name) || is_a_sentence && heads_data == 0
        };
        let is_terse = |column| self.is_wordy(column) && word_count(self.name(column)) <= 2;
        match (known + 2 * heads_data, count(&is_like_its_cells)) {
            (0, 0) => (count(&is_terse) > 0, count(&is_terse) > 0),
            (0, _) => (false, true),
            (_, 0) => (true, true),
            (signs, others) => (signs > 2 * others, signs > 3 * others),
        }
    }

    /// The columns that make a card, and whether that is sure.
    fn text_columns(&self, has_header: bool) -> (Vec<usize>, bool) {
        let name = |column: usize| named(self.name(column)).filter(|_| has_header);
        let words = |column: &usize| {
            let top = if has_header { 0 } else { word_count(self.name(*column)) };
            top + self.body(*column).into_iter().map(word_count).sum::<usize>()
        };
        let used =
            Vec::from_iter((0..self.width()).filter(|it| !self.body(*it).is_empty() || !self.name(*it).is_empty()));
        let among = |list: Option<&str>| Vec::from_iter(used.iter().copied().filter(|it| name(*it) == list));
        let is_varied = |column: &usize| {
            let body = self.body(*column);
            2 * Set::from_iter(&body).len() > body.len()
        };
        let title = among(Some(TITLES)).into_iter().find(is_varied).or(among(Some(TITLES)).first().copied());
        let known: Vec<usize> = title.into_iter().chain(among(Some(TEXTS))).collect();
        let wordy = Vec::from_iter(among(None).into_iter().filter(|column| self.is_wordy(*column)));
        let [by_name, by_words] = [&known, &wordy].map(|columns| columns.iter().map(words).sum::<usize>());
        if !known.is_empty() && by_words <= by_name {
            return (known, true);
        }
        // Beside answers, a name is that of who gave them.
        let heading = title.filter(|title| !["name", "nom"].iter().any(|it| fold(self.name(*title)).contains(it)));
        let rivals = among(Some(TEXTS)).into_iter().filter(|column| 2 * words(column) > by_words);
        let mut texts: Vec<usize> = wordy.into_iter().chain(rivals).collect();
        texts.sort_unstable();
        if texts.is_empty() {
            let worded = Vec::from_iter(used.iter().copied().filter(|column| words(column) > 0));
            return if worded.is_empty() { (used.clone(), used.len() < 2) } else { (worded.clone(), worded.len() < 2) };
        }
        (heading.into_iter().chain(texts.iter().copied()).collect(), texts.len() == 1)
    }

    fn has_known_header(&self) -> bool {
        let names_text = |column| named(self.name(column)).is_some_and(|list| list != FACTS);
        self.rows.get(self.top).is_some_and(|row| filled(row) > 1)
            && self.header() == (true, true)
            && (0..self.width()).any(names_text)
    }
}

/// In a sentence a space follows the comma, and in a table none does.
fn is_punctuation(text: &str, separator: u8) -> bool {
    let mut after = markdown::head(text, 20_000).split(char::from(separator)).skip(1);
    separator != b'\t' && separator != b'|' && after.all(|rest| rest.starts_with(' '))
}

pub(crate) fn guess(text: &str) -> (Layout, Option<Doubt>) {
    let fitness = |separator: u8| {
        let sample = Sample::of(text, separator);
        (sample.has_known_header(), sample.evenness(), separator)
    };
    let best =
        [b'|', b',', b';', b'\t'].map(fitness).into_iter().max_by_key(|(is_known, evenness, _)| (*is_known, *evenness));
    let lone = Sample::of(text, NO_SEPARATOR);
    match best {
        Some((true, _, separator)) => guess_with(text, separator),
        Some((_, evenness, separator)) if !is_punctuation(text, separator) && !lone.header().0 && evenness >= 60 => {
            let (layout, doubt) = guess_with(text, separator);
            (layout, doubt.or((evenness < 90).then_some(Doubt::Separator)))
        }
        best => {
            let (layout, doubt) = guess_with(text, NO_SEPARATOR);
            let may_have_columns = !layout.has_header && best.is_some_and(|(_, evenness, _)| evenness >= 90);
            (layout, doubt.or(may_have_columns.then_some(Doubt::Separator)))
        }
    }
}

pub(crate) fn guess_with(text: &str, separator: u8) -> (Layout, Option<Doubt>) {
    let sample = Sample::of(text, separator);
    let (has_header, is_header_sure) = sample.header();
    let (columns, are_columns_sure) = sample.text_columns(has_header);
    let doubt = (!are_columns_sure).then_some(Doubt::Columns).or((!is_header_sure).then_some(Doubt::Header));
    (Layout { separator, has_header, columns }, doubt)
}

/// For a file whose name does not say.
pub(crate) fn recognises(text: &str) -> bool {
    let is_table = |separator: u8| {
        let sample = Sample::of(text, separator);
        sample.evenness() >= 90 && sample.has_known_header() && !is_punctuation(text, separator)
    };
    [b',', b';', b'\t'].into_iter().any(is_table)
}
