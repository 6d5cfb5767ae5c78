//! Which records of a board differ from storage, and at which revision storage has them.

use std::{cmp::Ordering, collections::BTreeMap};

use xxhash_rust::xxh3::xxh3_64;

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

/// The low bits of a revision count its writes, and the high bits name its era. A record that is stored again after
/// storage has lost it starts a new era, so that no tab takes it for a revision that it has seen.
const COUNT_BITS: u32 = 20;
/// Revisions stay below 2^53, which is as far as any reader of JSON counts.
const ERAS: u64 = 1 << 32;

fn era(revision: u64) -> u64 {
    revision >> COUNT_BITS
}

/// The era comes from the revision that was lost, so another tab can tell whether it goes on from its own.
fn first_after_losing(revision: u64) -> u64 {
    (1 + xxh3_64(&revision.to_le_bytes()) % ERAS) << COUNT_BITS | 1
}

/// How a stored revision stands to the one that this tab knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lineage {
    Same,
    Earlier,
    Later,
    /// Storage lost the known revision, and another tab stored the record again from it.
    Rewritten,
    /// The same, from some other revision. Neither can be taken for the newer.
    Unrelated,
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    pub revisions: Map<Key, u64>,
    /// For a record that has changed era, the last revision of the one before.
    former: Map<Key, u64>,
    /// Each changed record with its base: the value that it had at the known revision.
    pub dirty: BTreeMap<Key, Option<Record>>,
    /// The bases of the batch that is being written.
    pub in_flight: Map<Key, Option<Record>>,
    /// Records that storage may have lost. They are written, changed or not, unless it turns out to have them.
    pub doubted: Set<Key>,
    /// Changed records that a newer Kairos has stored. They are never written over, and so stay unsaved.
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

    pub fn next_revision(&self, key: &Key) -> u64 {
        let known = self.revision(key);
        if self.doubted.contains(key) { first_after_losing(known) } else { known.saturating_add(1) }
    }

    pub fn lineage(&self, key: &Key, revision: u64) -> Lineage {
        let known = self.revision(key);
        match revision.cmp(&known) {
            Ordering::Equal => Lineage::Same,
            _ if known == 0 => Lineage::Later,
            _ if era(revision) == era(first_after_losing(known)) => Lineage::Rewritten,
            _ if self.former.get(key).is_some_and(|last| era(*last) == era(revision) && revision <= *last) => {
                Lineage::Earlier
            }
            _ if era(revision) != era(known) => Lineage::Unrelated,
            Ordering::Less => Lineage::Earlier,
            Ordering::Greater => Lineage::Later,
        }
    }

    pub fn learn(&mut self, key: Key, revision: u64) {
        self.doubted.remove(&key);
        if let Some(last) = self.revisions.insert(key.clone(), revision).filter(|last| era(*last) != era(revision)) {
            self.former.insert(key, last);
        }
    }

    /// Whether storage should hold some of the board.
    pub fn is_stored(&self) -> bool {
        self.revisions.len() > self.doubted.len()
    }

    pub fn commit(&mut self) {
        for key in std::mem::take(&mut self.in_flight).into_keys() {
            let revision = self.next_revision(&key);
            self.learn(key, revision);
        }
    }

    pub fn roll_back(&mut self) {
        self.dirty.extend(self.in_flight.drain());
    }
}
