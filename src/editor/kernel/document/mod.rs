//! A board with all that is saved with it. Its fields are private, so no change can miss the ledger.

mod comparison;
mod incoming;
mod ledger;
mod outgoing;

pub(crate) use incoming::News;
pub use ledger::{Batch, Outcome};

use std::{cell::OnceCell, collections::BTreeMap};

use ledger::Ledger;

use crate::{
    analysis::{Activity, activity::Entry},
    board::{Board, Change, Diff, Id, Item, Key, Kind, Map, Refusal, Time},
    formats::record::{Record, Stored, Summary, Unreadable, VERSION},
    i18n::Phrase,
    phrase,
    text::markdown,
};

#[derive(Debug, Default)]
pub struct Document {
    pub id: Id,
    /// A private board lives in memory only.
    pub is_private: bool,
    is_scratch: bool,
    board: Board,
    /// Oldest first.
    proposals: Vec<Item>,
    activity: Activity,
    /// All else that lies beside the board, such as the chat.
    kept: BTreeMap<Key, Record>,
    kept_revision: u64,
    ledger: Ledger,
    /// What other tabs stored for records that were in flight here.
    postponed: Vec<News>,
    /// Stored links that miss an end, because one tab deleted what another was linking. They return if it does.
    loose_links: Map<Id, Item>,
    /// The oldest card with any text. It is remembered so that saving a keystroke does not search the board.
    first_card: OnceCell<Option<Id>>,
    edited: Time,
    /// Whether writing it leaves `edited` as it is.
    is_dated: bool,
    failure: Option<String>,
    /// Whether to doubt storage once the write in flight has ended.
    is_in_doubt: bool,
    /// How many stored records could not be read.
    damaged: usize,
    newer: usize,
}

impl Document {
    pub fn new(id: Id) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn scratch(id: Id) -> Self {
        Self { is_private: true, is_scratch: true, ..Self::new(id) }
    }

    /// Whether it only shows something that a feature keeps elsewhere. There is then nothing in it to save, and what
    /// the user does to it is announced and not applied.
    pub(crate) fn is_scratch(&self) -> bool {
        self.is_scratch
    }

    pub(crate) fn is_stored(&self) -> bool {
        self.ledger.is_stored()
    }

    /// Why its last write failed.
    pub(crate) fn failure(&self) -> Option<&String> {
        self.failure.as_ref()
    }

    /// Whether it holds work that is never to be stored.
    pub fn is_secret(&self) -> bool {
        self.is_private && !self.is_scratch
    }

    /// Reads each record by itself, and says how many it could not.
    pub fn load(id: Id, stored: &[String]) -> (Self, Vec<Phrase>) {
        let mut doc = Self::new(id);
        let mut records = Vec::new();
        let mut newer = 0_usize;
        let mut damaged = 0_usize;
        for json in stored {
            match Stored::decode(json) {
                Ok(Stored { key, revision, record }) => {
                    doc.ledger.revisions.insert(key, revision);
                    records.extend(record);
                }
                Err(Unreadable::Newer) => newer += 1,
                Err(Unreadable::Damaged) => damaged += 1,
            }
        }
        for (item, refusal) in doc.fill(records) {
            match refusal {
                Refusal::LooseLink => _ = doc.loose_links.insert(item.key().id, item),
                _ => damaged += 1,
            }
        }
        doc.damaged = damaged;
        doc.newer = newer;
        let counts = [(newer, phrase!("load-newer")), (damaged, phrase!("load-damaged"))];
        (
            doc,
            counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, text)| text.with("count", count)).collect(),
        )
    }

    /// A board that has yet to be written.
    pub fn unsaved(id: Id, records: Vec<Record>, now: Time) -> Self {
        let mut doc = Self { edited: now, ..Self::new(id) };
        doc.ledger.dirty.clear();
        doc.ledger.dirty.extend(records.iter().map(|record| (record.key(), None)));
        doc.fill(records);
        doc
    }

    fn fill(&mut self, records: Vec<Record>) -> Vec<(Item, Refusal)> {
        let mut items = Vec::with_capacity(records.len());
        for record in records {
            match record {
                Record::Item(item) => items.push(item),
                beside => self.place_beside(&beside.key(), Some(beside)),
            }
        }
        let (board, refused) = Board::from_items(items);
        self.board = board;
        refused
    }

    /// For a board that is written without being edited. It lasts until the board is opened.
    pub fn keep_date(&mut self, edited: Time) {
        self.edited = edited;
        self.is_dated = true;
    }

    pub fn free_date(&mut self) {
        self.is_dated = false;
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn proposals(&self) -> &[Item] {
        &self.proposals
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn records(&self) -> Vec<Record> {
        let items = self.board.items().into_iter().map(Record::Item);
        let proposals = self.proposals.iter().cloned().map(Record::Proposal);
        let activity = self.activity.entries().cloned().map(Record::Activity);
        items.chain(proposals).chain(activity).chain(self.kept.values().cloned()).collect()
    }

    /// In the order of their ids.
    pub fn kept(&self, kind: Kind) -> impl DoubleEndedIterator<Item = &Record> {
        self.kept.range(kind.key(&Id::default())..kind.key(&char::MAX.to_string().into())).map(|(_, record)| record)
    }

    pub fn kept_at(&self, key: &Key) -> Option<&Record> {
        self.kept.get(key)
    }

    /// Changes whenever [`Self::kept`] does, or another board is opened.
    pub fn kept_revision(&self) -> (Id, u64) {
        (self.id.clone(), self.kept_revision)
    }

    fn record(&self, key: &Key) -> Option<Record> {
        match key.kind {
            Kind::Proposal => self.proposals.iter().find(|item| item.key().id == key.id).cloned().map(Record::Proposal),
            Kind::Activity => self.activity.entries().find(|entry| entry.id() == key.id).cloned().map(Record::Activity),
            _ => self.board.item(key).map(Record::Item).or_else(|| self.kept.get(key).cloned()),
        }
    }

    pub fn apply(&mut self, change: Change) -> Result<Diff, Refusal> {
        let diff = self.board.apply(change)?;
        for step in diff.steps().iter().filter(|_| !self.is_scratch) {
            self.ledger.note(step.key.clone(), step.before.clone().map(Record::Item));
            let has_text = |item: &Option<Item>| item.as_ref().is_some_and(|item| !item.text().is_empty());
            if has_text(&step.before) != has_text(&step.after) {
                self.first_card.take();
            }
        }
        Ok(diff)
    }

    /// Adds a proposal, or replaces the one with its id.
    pub fn propose(&mut self, item: Item) {
        self.keep(Record::Proposal(item));
    }

    /// Adds a record that lies beside the board, or replaces the one with its key.
    pub fn keep(&mut self, record: Record) {
        self.change_beside(record.key(), Some(record));
    }

    pub fn discard(&mut self, key: Key) {
        self.change_beside(key, None);
    }

    pub fn withdraw(&mut self, proposal: &Id) {
        self.discard(Kind::Proposal.key(proposal));
    }

    pub fn log(&mut self, entry: Entry) {
        self.keep(Record::Activity(entry));
    }

    fn change_beside(&mut self, key: Key, record: Option<Record>) {
        self.ledger.note(key.clone(), self.record(&key));
        self.place_beside(&key, record);
    }

    fn place_beside(&mut self, key: &Key, record: Option<Record>) {
        if key.kind == Kind::Proposal {
            self.proposals.retain(|item| item.key().id != key.id);
        }
        match record {
            Some(Record::Proposal(item)) => {
                self.proposals.insert(self.proposals.partition_point(|other| other.order() <= item.order()), item);
            }
            Some(Record::Activity(entry)) => self.activity.admit(entry),
            Some(Record::Item(_)) => {}
            Some(other) => {
                self.kept.insert(key.clone(), other);
                self.kept_revision += 1;
            }
            None => self.kept_revision += u64::from(self.kept.remove(key).is_some()),
        }
    }

    pub fn is_saved(&self) -> bool {
        self.ledger.dirty.is_empty() && self.ledger.in_flight.is_empty() && self.is_work_saved()
    }

    /// Whether all that is left to write is the log, which a mere click adds to.
    pub fn is_work_saved(&self) -> bool {
        let Ledger { dirty, in_flight, blocked, .. } = &self.ledger;
        dirty.keys().chain(in_flight.keys()).chain(blocked).all(|key| key.kind == Kind::Activity)
    }

    /// A board that nobody has written on is not worth a place in the list.
    pub fn is_worth_listing(&self) -> bool {
        !self.is_saved() || !self.ledger.revisions.is_empty()
    }

    /// The board's title, or else that of the conversation that it began with, or else the first words written on it.
    pub fn summary(&self) -> Summary {
        let board = &self.board;
        let first_words = || {
            let oldest = || {
                board
                    .cards()
                    .filter(|card| !card.text.is_empty())
                    .min_by_key(|card| card.order)
                    .map(|card| card.id.clone())
            };
            let first = self.first_card.get_or_init(oldest).as_ref().and_then(|id| board.card(id));
            let captured = || {
                let captures = self
                    .kept(Kind::Capture)
                    .filter_map(|it| if let Record::Capture(it) = it { Some(it) } else { None });
                captures
                    .filter(|it| first.is_none_or(|card| card.created > it.imported || card.source.is_some()))
                    .min_by_key(|it| it.imported)
                    .map(|it| it.title.clone())
            };
            captured().or(first.map(|card| markdown::title(&card.text, 48))).unwrap_or_default()
        };
        let title =
            Some(board.header().title.trim().to_owned()).filter(|title| !title.is_empty()).unwrap_or_else(first_words);
        let cards = board.active_card_count();
        let links = board.active_link_count();
        let archived = board.header().archived;
        let deleted = board.header().deleted;
        Summary { version: VERSION, id: self.id.clone(), title, cards, links, edited: self.edited, archived, deleted }
    }

    /// The gate: whatever a board owns is stored under what this gives, or not at all.
    pub fn id_in_storage(&self) -> Option<&Id> {
        (!self.is_private).then_some(&self.id)
    }
}
