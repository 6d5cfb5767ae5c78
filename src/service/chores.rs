//! The library's work on storage: thumbnails, searching every board, and earlier versions.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{
    Service, Ticket,
    snapshots::{self, Version},
    store::{SKETCHES, Store, parse_summaries},
};
use crate::{
    board::{Board, Id, Item, Kind, Map, Text, Time, sketch::Sketch, sorting::SharedSort},
    deciding::{self, Decision, Listed},
    formats::record::{Record, Stored},
    text::words::{Query, fold},
};

const MAX_EXCERPTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chore {
    /// Of a board as it was edited at this time.
    Sketch(Id, Time),
    Search(Ticket, String),
    /// Of the worker's copy of the open board, with its header and its syntheses.
    Snapshot(Id, Time, Vec<Item>),
    ListVersions(Id),
    ReadVersion(Id, Time),
    ListDecisions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Sketched(Id, Sketch),
    Found(Ticket, Vec<(Id, Matches)>),
    /// Whether it was stored.
    Snapshot(bool),
    Versions(Id, Result<Vec<Version>, String>),
    Version(Id, Time, Option<Vec<Item>>),
    Decisions(Vec<Listed>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    pub count: usize,
    /// The first few, each with its card if it is one.
    pub excerpts: Vec<(Option<Id>, String)>,
}

/// A text's card if it is one, the text, and the same folded.
type Passage = (Option<Id>, Text, String);

/// The words of the boards that have been searched, as they were edited at some time.
#[derive(Default)]
pub(super) struct Searched(Map<Id, (Time, Vec<Passage>)>);

async fn records(store: &impl Store, board: &Id) -> impl Iterator<Item = Record> {
    store
        .records(board, None)
        .await
        .unwrap_or_default()
        .into_iter()
        .filter_map(|json| Stored::decode(&json).ok()?.record)
}

impl Chore {
    pub fn run(self, service: &RefCell<Service>, store: &impl Store) -> impl Future<Output = Done> {
        // Taken at once: by the time that the store answers, the board has changed.
        let taken = match &self {
            Self::Snapshot(_, at, others) => snapshots::take(service.borrow().corpus.board(), others.clone(), *at),
            _ => Default::default(),
        };
        async move {
            match self {
                Self::Sketch(board, edited) => Done::Sketched(board.clone(), sketch(store, &board, edited).await),
                Self::Search(ticket, typed) => Done::Found(ticket, search(service, store, &Query::new(&typed)).await),
                Self::Snapshot(board, ..) => Done::Snapshot(snapshots::keep(store, &board, taken).await.is_ok()),
                Self::ListVersions(board) => Done::Versions(board.clone(), snapshots::list(store, &board).await),
                Self::ListDecisions => Done::Decisions(decisions(store).await),
                Self::ReadVersion(board, at) => {
                    Done::Version(board.clone(), at, snapshots::read(store, &board, at).await)
                }
            }
        }
    }
}

async fn sketch(store: &impl Store, board: &Id, edited: Time) -> Sketch {
    let stored = store.shelved(&[SKETCHES, board.as_str()]).await.unwrap_or_default().pop();
    match stored.and_then(|json| serde_json::from_slice::<(Time, Sketch)>(&json).ok()) {
        Some((of, sketch)) if of == edited => sketch,
        _ => {
            let items = records(store, board).await.filter_map(|record| record.item().cloned());
            let sketch = Sketch::of(&Board::from_items(items.collect()).0);
            if sketch != Sketch::default() {
                _ = store
                    .shelve(&[SKETCHES], vec![(board.to_string(), serde_json::to_vec(&(edited, &sketch)).ok())])
                    .await;
            }
            sketch
        }
    }
}

/// Those with a date to look again come first, the earliest at their head. Then the newest.
async fn decisions(store: &impl Store) -> Vec<Listed> {
    let mut listed = Vec::new();
    for board in parse_summaries(&store.summaries().await.unwrap_or_default()).iter().filter(|it| it.deleted == 0) {
        let stored = store.records(&board.id, Some(Kind::Synthesis.name())).await.unwrap_or_default();
        let items = stored.iter().filter_map(|json| Stored::decode(json).ok()?.record?.item().cloned());
        let syntheses = Board::from_items(items.collect()).0;
        listed.extend(deciding::stored(&syntheses).and_then(|it| Listed::of(&board.id, Decision::of(it)?)));
    }
    listed
        .sort_by_cached_key(|it| (it.look_again.is_empty(), it.look_again.clone(), std::cmp::Reverse(it.day.clone())));
    listed
}

fn passages(record: Record) -> Vec<Passage> {
    let card = Some(record.key()).filter(|key| key.kind == Kind::Card).map(|key| key.id);
    let texts = match record {
        Record::Item(Item::Header(_)) => Vec::new(),
        Record::Item(Item::Synthesis(it)) => {
            let decision = Decision::of(&it).unwrap_or_default();
            decision.words().into_iter().map(Text::from).chain([it.text.clone()]).collect()
        }
        Record::Item(item) => vec![item.text().clone()],
        Record::Message(message) => vec![message.words().into()],
        Record::Capture(capture) => capture.messages.iter().map(|said| said.content.clone()).collect(),
        _ => Vec::new(),
    };
    texts.into_iter().filter(|text| !text.is_empty()).map(|text| (card.clone(), text.clone(), fold(&text))).collect()
}

async fn search(service: &RefCell<Service>, store: &impl Store, query: &Query) -> Vec<(Id, Matches)> {
    let mut found = Vec::new();
    for board in parse_summaries(&store.summaries().await.unwrap_or_default()) {
        let known = service.borrow_mut().searched.0.remove(&board.id).filter(|(edited, _)| *edited == board.edited);
        let words = match known {
            Some((_, words)) => words,
            None => {
                let mut words: Vec<Passage> = records(store, &board.id).await.flat_map(passages).collect();
                words.sort_shared_by_key(|(card, ..)| card.is_none());
                words
            }
        };
        let matching: Vec<&Passage> = words.iter().filter(|(.., folded)| query.matches(folded)).collect();
        let excerpts =
            matching.iter().take(MAX_EXCERPTS).map(|(card, text, _)| (card.clone(), query.excerpt(text))).collect();
        found.extend((!matching.is_empty()).then(|| (board.id.clone(), Matches { count: matching.len(), excerpts })));
        service.borrow_mut().searched.0.insert(board.id, (board.edited, words));
    }
    found
}
