//! What the worker reads from storage for itself, so that none of it crosses the page's thread: the other boards'
//! cards, and the vectors of all.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{
    Response, Service, Ticket,
    store::{Store, VECTORS, parse_summaries},
};
use crate::{
    board::{Id, Item, Kind, Set},
    formats::record::{Record, Stored, Summary},
    text::meaning::{
        Hash, MODEL_ID, Reading, hash,
        judge::{JUDGE_ID, Judgement},
    },
};

/// Of the other boards, the last edited are searched, up to so many cards in all.
const MAX_SHELVED: usize = 50_000;

/// What cannot be read counts as empty: all of it is a help, and none a need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recall {
    pub ticket: Ticket,
    pub open: Id,
    pub with_vectors: bool,
}

impl Recall {
    /// Other requests are answered while it waits for the store.
    pub fn run(self, service: &RefCell<Service>, store: &impl Store) -> impl Future<Output = Response> {
        // Taken at once: by the time that the store answers, another board may be open.
        let corpus = &service.borrow().corpus;
        let mut in_use: Set<Hash> =
            corpus.ranks().filter(|_| self.with_vectors).map(|card| corpus.index().hash(corpus.slot(card))).collect();
        // The question may be a brief's, which has no card.
        let objective = corpus.board().header().brief.get("objectif_principal").and_then(|it| it.as_str());
        in_use.extend(objective.map(|objective| hash(objective.trim())));
        async move {
            if self.with_vectors {
                let stored = learn_vectors(service, store, &self.open).await;
                let unused =
                    stored.into_iter().filter(|text| !in_use.contains(text)).map(|text| (vector_name(text), None));
                _ = store.shelve(&[VECTORS, self.open.as_str(), MODEL_ID], unused.collect()).await;
                learn_judgements(service, store, &self.open, &in_use).await;
            }
            let others = searched(&store.summaries().await.unwrap_or_default(), &self.open);
            service.borrow_mut().shelf.keep_only(|board| others.iter().any(|other| other.id == *board));
            for Summary { id, title, edited, .. } in others {
                if self.with_vectors {
                    learn_vectors(service, store, &id).await;
                }
                if !service.borrow().shelf.is_current(&id, edited) {
                    let records = store.records(&id, Some(Kind::Card.name())).await.unwrap_or_default();
                    let cards = records.iter().filter_map(|json| match Stored::decode(json).ok()?.record? {
                        Record::Item(Item::Card(card)) => Some(card),
                        _ => None,
                    });
                    service.borrow_mut().shelf.put(id, title, edited, cards);
                }
            }
            Response::Recalled(self.ticket)
        }
    }
}

/// A vector's name on its shelf.
pub fn vector_name(text: Hash) -> String {
    format!("{text:016x}")
}

fn searched(summaries: &[String], open: &Id) -> Vec<Summary> {
    let (mut boards, mut room) = (parse_summaries(summaries), MAX_SHELVED);
    boards.retain(|board| {
        board.id != *open && board.deleted == 0 && room.checked_sub(board.cards).map(|rest| room = rest).is_some()
    });
    boards
}

/// Returns the texts that were stored; none if the board's have been read before.
async fn learn_vectors(service: &RefCell<Service>, store: &impl Store, board: &Id) -> Vec<Hash> {
    if service.borrow().vectors_recalled.contains(board) {
        return Vec::new();
    }
    let stored = store.shelved(&[VECTORS, board.as_str(), MODEL_ID]).await.unwrap_or_default();
    let readings: Vec<Reading> = stored.into_iter().filter_map(|bytes| bytes.try_into().ok()).collect();
    let (texts, mut service) = (readings.iter().map(|Reading(text, _)| *text).collect(), service.borrow_mut());
    service.corpus.meanings.learn(readings);
    service.vectors_recalled.insert(board.clone());
    texts
}

/// Those about texts that are no longer on the board are deleted.
async fn learn_judgements(service: &RefCell<Service>, store: &impl Store, board: &Id, in_use: &Set<Hash>) {
    let path = [VECTORS, board.as_str(), JUDGE_ID];
    let stored = store.shelved(&path).await.unwrap_or_default();
    let (current, stale): (Vec<Judgement>, Vec<Judgement>) = stored
        .iter()
        .filter_map(|json| serde_json::from_slice(json).ok())
        .partition(|Judgement(about, _)| about.texts().iter().all(|text| in_use.contains(text)));
    service.borrow_mut().corpus.judgements.learn(current);
    if !stale.is_empty() {
        _ = store.shelve(&path, stale.iter().map(|Judgement(about, _)| (about.name(), None)).collect()).await;
    }
}
