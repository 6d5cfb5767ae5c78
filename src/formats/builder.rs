//! Gathers what the importers find, keeping the board valid and the report short.

use super::{
    Another, Choices, Found, Question,
    chats::Talks,
    guess::{Guess, Way},
    record::Record,
    table,
};
use crate::{
    assistant::{brief::Dialogue, templates::Edited},
    board::{Board, Card, Field, Id, Item, Key, MAX_CARDS, Op, Origin, Point, Refusal, placement, point},
    i18n::Phrase,
    phrase,
    text::{markdown, tags},
    workflow::Workflow,
};

/// A report longer than this would not be read; the rest are counted.
const MAX_PROBLEMS: usize = 100;

#[derive(Default)]
pub struct Builder {
    pub board: Board,
    pub beside: Vec<Record>,
    pub(super) column: Option<table::Choice>,
    /// How the user wants the file read.
    pub(super) way: Option<Way>,
    pub(super) guess: Option<Guess>,
    /// Whether a doubt comes with the best guess, and not as a question.
    pub(super) takes_guesses: bool,
    pub(super) talks: Talks,
    pub(super) boards: Vec<Another>,
    pub(super) workflows: Vec<Workflow>,
    pub(super) briefs: Vec<Dialogue>,
    pub(super) templates: Edited,
    /// The entries of stored files, as JSON.
    pub(super) file_parts: Vec<String>,
    /// Cards that came with no place.
    pub(super) loose: Vec<Card>,
    /// Whether an importer has read a board, even an empty one.
    pub(super) has_board: bool,
    question: Option<Question>,
    problems: Vec<Phrase>,
    /// Problems that are told once, with how often they came.
    tallies: Vec<(Phrase, usize)>,
    unlisted: usize,
}

impl Builder {
    pub(super) fn new(choices: Choices) -> Self {
        Self { column: choices.column, talks: Talks::new(choices.conversations), ..Self::default() }
    }

    pub fn report(&mut self, problem: Phrase) {
        if self.problems.len() < MAX_PROBLEMS { self.problems.push(problem) } else { self.unlisted += 1 }
    }

    /// For a message that takes a `count`.
    pub(super) fn tally(&mut self, problem: Phrase, count: usize) {
        match self.tallies.iter_mut().find(|(known, _)| *known == problem) {
            Some((_, sum)) => *sum += count,
            None => self.tallies.extend((count > 0).then_some((problem, count))),
        }
    }

    pub(super) fn ask(&mut self, question: Question) -> Result<(), Phrase> {
        self.question = Some(question);
        Ok(())
    }

    /// Adds an item or reports why not. Past a limit, the whole file is refused.
    pub fn add(&mut self, item: Item) -> Result<(), Phrase> {
        match self.board.admit(item.clone()) {
            Ok(()) => {}
            Err(limit @ (Refusal::TextTooLong | Refusal::TooManyCards)) => return Err(limit.phrase()),
            Err(refusal) => {
                let name = markdown::shorten(item.key().id.as_str(), 40);
                self.report(match &item {
                    Item::Link(link) => {
                        let missing = if self.board.node_rect(&link.from).is_none() { &link.from } else { &link.to };
                        phrase!("import-dangling", name = name, missing = markdown::shorten(missing.as_str(), 40))
                    }
                    _ => phrase!("import-left-out", name = name, why = refusal.phrase()),
                });
            }
        }
        Ok(())
    }

    /// Adds a card that has no id or box yet.
    pub(super) fn add_loose(&mut self, card: Card) -> Result<(), Phrase> {
        self.loose.push(sized(card));
        if self.loose.len() > MAX_CARDS { Err(Refusal::TooManyCards.phrase()) } else { Ok(()) }
    }

    /// A name that nothing of this kind has yet, for what came with none or with one that is taken.
    pub fn unused_id(&self, is_taken: impl Fn(&Board, &Id) -> bool, place: usize) -> Id {
        let mut names = (0..).map(|attempt| format!("kairos-{place}-{attempt}").into());
        names.find(|id| !is_taken(&self.board, id)).unwrap_or_default()
    }

    /// Whether anything has been recognised, wanted or not.
    pub(super) fn has_found(&self) -> bool {
        self.has_board
            || self.has_parts()
            || !self.boards.is_empty()
            || !self.templates.is_empty()
            || self.question.is_some()
    }

    pub(super) fn has_parts(&self) -> bool {
        !self.loose.is_empty() || self.talks.has_any() || !self.workflows.is_empty() || !self.briefs.is_empty()
    }

    /// Takes in the board of a file that is one among others.
    pub(super) fn adopt(&mut self, other: Self, title: &str) -> Result<(), Phrase> {
        let Found { records, problems, .. } = other.finish(title)?;
        problems.into_iter().for_each(|why| self.report(phrase!("import-in-file", name = title, why = why)));
        if records.len() > 1 {
            self.boards.push(Another { summary: None, records });
        }
        Ok(())
    }

    /// Takes in the loose cards of a file that is one among others.
    pub(super) fn take_loose(&mut self, other: Self, name: &str) -> Result<(), Phrase> {
        let tallies = other.tallies.into_iter().map(|(problem, count)| problem.with("count", count));
        for why in other.problems.into_iter().chain(tallies) {
            self.report(phrase!("import-in-file", name = markdown::shorten(name, 60), why = why));
        }
        other.loose.into_iter().try_for_each(|card| self.add_loose(card))
    }

    fn place_loose(&mut self) -> Result<(), Phrase> {
        let sizes: Vec<Point> = self.loose.iter().map(|card| card.size).collect();
        let left = self.board.unordered_items().filter_map(|it| it.rect()).map(|it| it.max.x + placement::GAP);
        let (corner, first) = (point(left.fold(0.0, f64::max), 0.0), self.board.last_order() + 1);
        for ((card, at), order) in std::mem::take(&mut self.loose).into_iter().zip(placement::grid(&sizes)).zip(first..)
        {
            self.has_board = true;
            self.add(Card { id: format!("card-{order}").into(), order, at: corner + at, ..card }.into())?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self, title: &str) -> Result<Found, Phrase> {
        self.close_talks()?;
        self.place_loose()?;
        if self.question.is_some() {
            return Ok(Found { question: self.question, ..Found::default() });
        }
        if !self.has_found() {
            return Err(self
                .tallies
                .pop()
                .map_or(phrase!("import-not-a-board"), |(why, count)| why.with("count", count)));
        }
        let Self {
            mut board,
            beside,
            mut problems,
            mut boards,
            talks,
            has_board,
            tallies,
            unlisted,
            workflows,
            briefs,
            ..
        } = self;
        if board.header().title.is_empty() {
            board.apply(Op::Set(Key::header(), Field::Title(title.into())).into()).map_err(Refusal::phrase)?;
        }
        problems.extend((unlisted > 0).then(|| phrase!("import-more-problems", count = unlisted)));
        problems.extend(tallies.into_iter().map(|(problem, count)| problem.with("count", count)));
        let records = match boards.first() {
            _ if has_board => board.unordered_items().map(Record::Item).chain(beside).collect(),
            Some(Another { summary: None, .. }) => boards.remove(0).records,
            _ => Vec::new(),
        };
        Ok(Found { records, problems, conversations: talks.kept, boards, workflows, briefs, question: None })
    }
}

/// An imported card, with the tags of its text and a size that shows it.
pub(super) fn sized(card: Card) -> Card {
    let tags =
        tags::distinct(card.tags.iter().filter_map(|tag| tags::normalise(tag)).chain(tags::typed_in(&card.text)));
    let size = crate::text::fit::size(&card.text, &card.tags);
    Card { tags, size, origin: Origin::Import, ..card }
}
