//! What goes into a shared page. The preview lists this, and the page is written from nothing else.

use std::sync::Arc;

use crate::{
    assistant::{
        Role,
        citations::{Cited, citations, number_in, rewritten},
        log::Logged,
        source::is_source,
    },
    board::{
        Board, Card, Group, Header, Item, Kind, Link, Synthesis, oldest_first,
        sourced::{PICTURE, Picture, QUOTE, Quote},
    },
    deciding::{DECISION, memo},
    formats::record::Record,
    i18n::Lang,
    text::{markdown, quotes, sentences},
};

/// What stays out unless it is ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Archived,
    /// Syntheses, the decision and the memo hold copies of cards as they once were.
    Copies,
    Chat,
    Prompts,
    Captures,
    /// Their text and their files.
    Sources,
}

impl Extra {
    pub const ALL: [Self; 6] = [Self::Archived, Self::Copies, Self::Chat, Self::Prompts, Self::Captures, Self::Sources];

    pub fn name(self) -> &'static str {
        ["archived", "copies", "chat", "prompts", "captures", "sources"][self as usize]
    }

    pub fn of(record: &Record) -> Option<Self> {
        match record {
            Record::Item(Item::Card(card)) if card.archived => Some(Self::Archived),
            Record::Item(Item::Synthesis(_)) => Some(Self::Copies),
            Record::Message(message) if message.role != Role::Draft => Some(Self::Chat),
            Record::Call(_) => Some(Self::Prompts),
            Record::Capture(capture) if is_source(capture) => Some(Self::Sources),
            Record::Capture(_) => Some(Self::Captures),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ticks {
    pub omits_memo: bool,
    pub extras: Vec<Extra>,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub board: Board,
    /// As its readers get it.
    pub memo: Option<Synthesis>,
    /// How many of the memo's passages are left out because they cite cards that are.
    pub withheld: usize,
    /// The chat, the prompts and the captures.
    pub beside: Vec<Record>,
}

/// Only what shows. Further keys may hold earlier wordings, a review's notes or another program's data.
fn as_shown(item: &Item) -> Option<Item> {
    let (canvas, unknown) = Default::default();
    Some(match item {
        Item::Card(card) => with_what_shows(card, Card { canvas, unknown, ..Card::clone(card) }).into(),
        Item::Link(link) => Link { canvas, unknown, ..Link::clone(link) }.into(),
        Item::Group(group) => Group { canvas, unknown, ..Group::clone(group) }.into(),
        Item::Header(_) | Item::Synthesis(_) => return None,
    })
}

/// Its picture, in the one size that the page shows, and its source, without the words that were edited away.
fn with_what_shows(card: &Card, mut bare: Card) -> Card {
    if let Some(picture) = card.picture() {
        let file = picture.for_export().to_owned();
        bare = bare.with(PICTURE, &Picture { small: file.clone(), file, ..picture });
    }
    match card.quote() {
        Some(quote) if card.is_edited_quote() => bare.with(QUOTE, &Quote { words: "…".into(), ..quote }),
        Some(quote) => bare.with(QUOTE, &quote),
        None => Card { source: None, ..bare },
    }
}

impl Contents {
    pub fn of(title: &str, whole: &Board, beside: impl Iterator<Item = Record>, ticks: &Ticks, lang: Lang) -> Self {
        let is_ticked = |record: &Record| Extra::of(record).is_some_and(|extra| ticks.extras.contains(&extra));
        let own_memo = memo::stored(whole);
        let items = oldest_first(whole.unordered_items()).into_iter().filter_map(|item| {
            let record = Record::Item(item.clone());
            match &item {
                Item::Synthesis(it) => is_ticked(&record).then_some(item.clone()).filter(|_| own_memo != Some(it)),
                _ => as_shown(&item).filter(|_| Extra::of(&record).is_none() || is_ticked(&record)),
            }
        });
        let header = Item::from(Header { title: title.into(), ..Header::default() });
        // A link to a card that stays out is refused here.
        let board = Board::from_items(items.chain([header]).collect()).0;
        let beside =
            beside.filter(|record| is_ticked(record) && record.key().kind != Kind::Synthesis).map(|it| match it {
                Record::Call(call) => {
                    Record::Call(Logged { resumable: Default::default(), ..Logged::clone(&call) }.into())
                }
                other => other,
            });
        let mut contents = Self { board, beside: beside.collect(), ..Self::default() };
        if let Some(memo) = own_memo.filter(|_| !ticks.omits_memo) {
            contents.add_memo(&memo::for_readers(memo, lang), ticks.extras.contains(&Extra::Copies));
        }
        contents
    }

    /// Its references are the cards as the page has them.
    fn add_memo(&mut self, memo: &Synthesis, with_copies: bool) {
        let said = markdown::plain(&memo.text);
        let source = |copy: &Arc<Card>| match copy.id.as_str() {
            // Its name, and as much of it as the memo says.
            DECISION => {
                let (name, rest) = copy.text.split_once('\n').unwrap_or((&copy.text, ""));
                let kept: Vec<&str> = sentences::worded(rest).filter(|it| quotes::find(&said, it).is_some()).collect();
                Some(Card { text: format!("{name}\n{}", kept.join(" ")).into(), ..Card::clone(copy) }.into())
            }
            _ => self.board.card(&copy.id).or(with_copies.then_some(copy)).cloned(),
        };
        let sources: Vec<Option<Arc<Card>>> = memo.cards.iter().map(source).collect();
        let is_shared = |line: &&str| {
            citations(line, sources.len())
                .iter()
                .all(|part| !matches!(part, Cited::Card(place) if sources[*place].is_none()))
        };
        let lines: Vec<&str> = memo.text.lines().filter(is_shared).collect();
        self.withheld = memo.text.lines().count() - lines.len();
        let mut cited = Vec::new();
        let text = rewritten(&lines.join("\n"), sources.len(), |place| format!("[c{}]", number_in(&mut cited, place)));
        let cards = cited.into_iter().filter_map(|place| sources[place].clone()).collect();
        let Synthesis { id, order, title, created, .. } = memo.clone();
        self.memo = Some(Synthesis { id, order, title, created, text: text.into(), cards, ..Synthesis::default() });
    }

    pub fn records(&self) -> Vec<Record> {
        let memo = self.memo.clone().map(|memo| Item::from(memo::Memo::default().put_in(memo)));
        self.board.items().into_iter().chain(memo).map(Record::Item).chain(self.beside.iter().cloned()).collect()
    }
}
