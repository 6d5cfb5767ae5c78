//! Which records of a board differ from storage, and at which revision storage has them.

use std::collections::BTreeMap;

use crate::{
    board::{Id, Key, Map, Set},
    formats::record::{Record, Stored, Summary},
};

/// One transaction. It is written whole, and only if each record follows the revision that is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub board: Id,
    /// Sorted by key.
    pub records: Vec<Stored>,
    /// `None` when only the log has changed.
    pub summary: Option<Summary>,
    /// Whether storage should already hold some of this board.
    pub is_sequel: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Committed,
    /// Nothing was written: storage holds these instead of the revisions that were expected.
    Stale(Vec<(Key, String)>),
    /// Nothing was written: storage has lost the board, which must be written whole again.
    Vanished,
    Failed(String),
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    pub revisions: Map<Key, u64>,
    /// Each changed record with its base: the value that it had at the known revision.
    pub dirty: BTreeMap<Key, Option<Record>>,
    /// The bases of the batch that is being written.
    pub in_flight: Map<Key, Option<Record>>,
    /// Records that are stored in a form that this version cannot read. They are never written over.
    pub blocked: Set<Key>,
}

impl Ledger {
    pub fn note(&mut self, key: Key, base: Option<Record>) {
        if !self.blocked.contains(&key) {
            self.dirty.entry(key).or_insert(base);
        }
    }

    pub fn revision(&self, key: &Key) -> u64 {
        self.revisions.get(key).copied().unwrap_or(0)
    }

    pub fn commit(&mut self) {
        self.in_flight.drain().for_each(|(key, _)| *self.revisions.entry(key).or_default() += 1);
    }

    pub fn roll_back(&mut self) {
        self.dirty.extend(self.in_flight.drain());
    }
}
