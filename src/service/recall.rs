//! What the worker reads from storage for itself, so that none of it crosses the page's thread: the other boards'
//! cards, and the vectors of all.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::{Response, Service, Ticket};
use crate::{
    board::{Id, Item, Set},
    formats::record::{Record, Stored, Summary},
    text::meaning::{Hash, Reading},
};

/// Of the other boards, the last edited are searched, up to so many cards in all.
const MAX_SHELVED: usize = 50_000;

/// What cannot be read comes back empty: all of it is a help, and none a need.
pub trait Store {
    fn summaries(&self) -> impl Future<Output = Vec<String>>;
    fn cards(&self, board: &Id) -> impl Future<Output = Vec<String>>;
    fn vectors(&self, board: &Id) -> impl Future<Output = Vec<Vec<u8>>>;
    fn drop_vectors(&self, board: &Id, texts: Vec<Hash>) -> impl Future<Output = ()>;
}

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
        let in_use: Set<Hash> =
            corpus.ranks().filter(|_| self.with_vectors).map(|card| corpus.index().hash(corpus.slot(card))).collect();
        async move {
            if self.with_vectors {
                let stored = learn_vectors(service, store, &self.open).await;
                store
                    .drop_vectors(&self.open, stored.into_iter().filter(|text| !in_use.contains(text)).collect())
                    .await;
            }
            let others = searched(&store.summaries().await, &self.open);
            service.borrow_mut().shelf.keep_only(|board| others.iter().any(|other| other.id == *board));
            for Summary { id, title, edited, .. } in others {
                if self.with_vectors {
                    learn_vectors(service, store, &id).await;
                }
                if !service.borrow().shelf.is_current(&id, edited) {
                    let records = store.cards(&id).await;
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

fn searched(summaries: &[String], open: &Id) -> Vec<Summary> {
    let mut boards: Vec<Summary> = summaries.iter().filter_map(|json| serde_json::from_str(json).ok()).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.edited));
    let mut room = MAX_SHELVED;
    boards.retain(|board| board.id != *open && room.checked_sub(board.cards).map(|rest| room = rest).is_some());
    boards
}

/// Returns the texts that were stored; none if the board's have been read before.
async fn learn_vectors(service: &RefCell<Service>, store: &impl Store, board: &Id) -> Vec<Hash> {
    if service.borrow().vectors_recalled.contains(board) {
        return Vec::new();
    }
    let readings: Vec<Reading> =
        store.vectors(board).await.into_iter().filter_map(|bytes| bytes.try_into().ok()).collect();
    let (texts, mut service) = (readings.iter().map(|Reading(text, _)| *text).collect(), service.borrow_mut());
    service.corpus.meanings.learn(readings);
    service.vectors_recalled.insert(board.clone());
    texts
}
