//! What a file is taken for, how sure that is, and what other readings of it would give.

use serde::{Deserialize, Serialize};

use super::{
    Builder, Found,
    chats::transcript,
    import::{extension, stem, unfenced},
    prose,
    record::Record,
    table::{self, Doubt, Layout},
};
use crate::{
    assistant::source::{self, Source},
    board::{Item, oldest_first},
    i18n::Phrase,
    phrase,
    text::{markdown, outline},
};

const SAMPLE_CHARS: usize = 30_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// As the format that it is in: a board, a chat export, a folder of notes.
    #[default]
    Recognised,
    /// A card for each heading, list item and paragraph.
    Notes,
    Table(Layout),
    Conversation,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// How it was read.
    pub way: Way,
    /// Why that may be wrong.
    pub doubt: Option<Phrase>,
    /// Whether it is plain text, which can be read in any way but `Recognised`.
    pub is_text: bool,
    /// The start of its text, or of the words that were found in it.
    pub sample: String,
    /// Whether there is more than the sample.
    pub is_longer: bool,
}

impl Guess {
    fn new(way: Way, doubt: Option<Phrase>, is_text: bool, text: &str) -> Self {
        let head = markdown::head(text, SAMPLE_CHARS);
        let is_longer = head.len() < text.len();
        let sample = head.rsplit_once('\n').filter(|_| is_longer).map_or(head, |(lines, _)| lines).to_owned();
        Self { way, doubt, is_text, sample, is_longer }
    }

    /// For what came in a format of its own. `None` if it has no words to read otherwise.
    pub(super) fn recognised(found: &Found, way: Way) -> Option<Self> {
        let words = words_of(found, SAMPLE_CHARS * 4);
        (!words.is_empty()).then(|| Self::new(way, None, false, &words))
    }

    /// The cards, or the messages, that the sample gives.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page shows it"))]
    pub(crate) fn preview(&self, way: &Way) -> Vec<String> {
        let text = &self.sample;
        match way {
            Way::Recognised => Vec::new(),
            Way::Notes => outline::ideas(prose::FrontMatter::split(text).1).into_iter().map(|idea| idea.text).collect(),
            Way::Table(layout) => table::Sheet::read(text, layout).cards.iter().map(|it| it.text.to_string()).collect(),
            Way::Conversation => {
                let messages = transcript::read(text).map(|capture| capture.messages).unwrap_or_default();
                messages.iter().map(|said| said.content.to_string()).collect()
            }
        }
    }
}

/// The texts of its cards, then of its messages. It stops once it has so many bytes.
pub(super) fn words_of(found: &Found, most: usize) -> String {
    let cards = found.records.iter().filter_map(Record::item).filter(|item| matches!(item, Item::Card(_)));
    let cards = oldest_first(cards.cloned());
    let said = found.conversations.iter().flat_map(|capture| capture.spoken()).map(|(_, said)| &said.content);
    let mut words = String::new();
    for text in cards.iter().map(Item::text).chain(said).filter(|text| !text.trim().is_empty()) {
        if words.len() > most {
            break;
        }
        words.extend([&**text, "\n\n"]);
    }
    words
}

fn best_way(extension: &str, text: &str) -> (Way, Option<Doubt>, bool) {
    if matches!(extension, "csv" | "tsv") || extension != "md" && table::recognises(text) {
        let (layout, doubt) = table::guess(text);
        return (Way::Table(layout), doubt, true);
    }
    match transcript::guess(text) {
        Some(found) => (Way::Conversation, None, found.is_sure),
        None => (Way::Notes, None, true),
    }
}

/// Text that is in no format of its own.
pub(super) fn read_text(path: &str, text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let bare = unfenced(text);
    let (mut way, mut table_doubt, mut is_sure) = best_way(&extension(path), bare);
    if let (Way::Table(layout), Some(choice)) = (&mut way, builder.column) {
        (layout.columns, layout.has_header, table_doubt) = (vec![choice.column], choice.has_header, None);
    }
    if let Some(chosen) = builder.way.clone().filter(|chosen| *chosen != Way::Recognised) {
        (way, table_doubt, is_sure) = (chosen, None, true);
    }
    let doubt = table_doubt.map(Doubt::phrase).or((!is_sure).then(|| phrase!("doubt-conversation")));
    let text = if way == Way::Notes { text } else { bare };
    builder.guess = Some(Guess::new(way.clone(), doubt, true, text));
    match way {
        Way::Table(layout) if table_doubt == Some(Doubt::Columns) && !builder.takes_guesses => {
            builder.ask(table::question(text, &layout))
        }
        Way::Table(layout) => table::read(text, &layout, builder),
        Way::Conversation => transcript::import(text, builder),
        Way::Notes if builder.way.is_none() && extension(path) == "txt" && source::is_long_prose(text) => {
            let paragraphs: Vec<String> =
                text.split("\n\n").map(|it| markdown::escape(&it.trim().replace('\n', " "))).collect();
            builder.converse(|_| Some(Source::default().into_article(stem(path), &paragraphs.join("\n\n"))))
        }
        Way::Notes | Way::Recognised => prose::read(text, builder),
    }
}
