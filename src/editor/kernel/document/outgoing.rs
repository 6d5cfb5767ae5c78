//! Writes a board's changes. All that has changed is one transaction, so a change is stored whole or not at all.

use super::{
    Document,
    incoming::News,
    ledger::{Batch, Outcome},
};
use crate::{
    board::{Key, Kind, Time},
    formats::record::Stored,
};

impl Document {
    pub(crate) fn next_batch(&mut self, now: Time) -> Option<Batch> {
        let board = self.id_in_storage().filter(|_| self.ledger.in_flight.is_empty())?.clone();
        let mut records = Vec::new();
        let mut is_edit = false;
        for (key, base) in std::mem::take(&mut self.ledger.dirty) {
            let record = self.record(&key);
            if record != base || self.ledger.doubted.contains(&key) {
                is_edit |= key.kind != Kind::Activity;
                records.push(Stored { key: key.clone(), revision: self.ledger.next_revision(&key), record });
                self.ledger.in_flight.insert(key, base);
            }
        }
        if records.is_empty() {
            self.failure = None;
            return None;
        }
        if is_edit && !self.is_dated {
            self.edited = now;
        }
        Some(Batch { board, records, summary: is_edit.then(|| self.summary()), is_sequel: self.ledger.is_stored() })
    }

    /// Ends the write in flight, and returns what there is to take in.
    pub(crate) fn settle(&mut self, outcome: Outcome) -> Vec<News> {
        if outcome == Outcome::Committed {
            self.ledger.commit();
        } else {
            // A link that lost an end while it was being written has no stored form to come back from.
            self.loose_links.retain(|id, _| !self.ledger.in_flight.contains_key(&Kind::Link.key(id)));
            self.ledger.roll_back();
        }
        if outcome == Outcome::Vanished {
            self.ledger.dirty.extend(self.ledger.blocked.drain().map(|key| (key, None)));
        }
        if std::mem::take(&mut self.is_in_doubt) || outcome == Outcome::Vanished {
            self.doubt_storage();
        }
        let mut news = Vec::new();
        self.failure = None;
        match outcome {
            Outcome::Committed | Outcome::Vanished => {}
            Outcome::Failed(why) => self.failure = Some(why),
            Outcome::Stale(current) => {
                for (key, json) in current {
                    match Stored::decode(&json).ok().filter(|stored| stored.key == key) {
                        Some(stored) => news.push(News { stored, is_current: true }),
                        None => self.block(key),
                    }
                }
            }
        }
        // What was announced meanwhile may be later than what the write found.
        news.append(&mut self.postponed);
        news
    }

    fn block(&mut self, key: Key) {
        self.ledger.doubted.remove(&key);
        if self.ledger.dirty.remove(&key).is_some_and(|base| base != self.record(&key)) {
            self.ledger.blocked.insert(key);
        }
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.ledger.blocked.iter().any(|key| key.kind != Kind::Activity)
    }

    /// Has every record written again that storage has lost, or holds damaged.
    pub(crate) fn doubt_storage(&mut self) {
        if !self.ledger.in_flight.is_empty() {
            self.is_in_doubt = true;
            return;
        }
        // A loose link is not on the board, and would be written as deleted.
        let is_loose = |key: &Key| key.kind == Kind::Link && self.loose_links.contains_key(&key.id);
        let loose: Vec<Key> = self.ledger.revisions.keys().filter(|key| is_loose(key)).cloned().collect();
        for key in loose {
            self.ledger.revisions.remove(&key);
            self.ledger.doubted.remove(&key);
        }
        for key in self.ledger.revisions.keys().cloned().collect::<Vec<_>>() {
            self.ledger.note(key.clone(), self.record(&key));
            self.ledger.doubted.insert(key);
        }
    }

    /// For a board that comes back under its old id, which another tab may still have open.
    pub(crate) fn start_new_era(&mut self, rng: &mut fastrand::Rng) {
        let revision = rng.u64(1..);
        self.ledger.doubted = self.ledger.dirty.keys().cloned().collect();
        self.ledger.revisions = self.ledger.dirty.keys().map(|key| (key.clone(), revision)).collect();
    }
}
