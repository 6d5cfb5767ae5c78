//! A board beside its copy in a backup, record by record.

use super::Document;
use crate::{
    board::{Diff, Field, Item, Key, Kind, Op, Set, sorting::SharedSort},
    formats::record::Record,
};

#[derive(Debug, Default)]
pub(crate) struct Comparison {
    /// What the backup has that the board never had, or cannot read. What the user deleted is not among it.
    pub missing: Vec<Record>,
    /// Whether the board has a record that the backup lacks, or has otherwise.
    pub differs: bool,
}

/// Restoring a board that is in the bin starts its time there again.
fn comparable(record: &Record) -> Record {
    let mut record = record.clone();
    if let Record::Item(header @ Item::Header(_)) = &mut record
        && header.fields().iter().any(|field| matches!(field, Field::Deleted(1..)))
    {
        header.set(Field::Deleted(1));
    }
    record
}

impl Document {
    /// The log of clicks is no content, and is left out.
    pub(crate) fn compare(&self, backup: &[Record]) -> Comparison {
        let mut found = Comparison::default();
        let mut keys = Set::<Key>::default();
        for record in backup.iter().filter(|record| record.key().kind != Kind::Activity) {
            let key = record.key();
            let loose = || self.loose_links.get(&key.id).filter(|_| key.kind == Kind::Link).cloned().map(Record::Item);
            match self.record(&key).or_else(loose) {
                Some(own) if own == *record || comparable(&own) == comparable(record) => {}
                _ if self.knows(&key) || self.newer > 0 => found.differs = true,
                _ => found.missing.push(record.clone()),
            }
            keys.insert(key);
        }
        let is_content = |key: &Key| key.kind != Kind::Activity && (key.kind != Kind::Header || self.has_own_header());
        found.differs |= self.records().iter().map(Record::key).any(|key| is_content(&key) && !keys.contains(&key));
        found
    }

    fn has_own_header(&self) -> bool {
        **self.board.header() != Default::default()
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.damaged > 0
    }

    /// Puts back records that it lacks.
    pub(crate) fn complete(&mut self, mut missing: Vec<Record>) -> Diff {
        missing.sort_shared_by_key(|record| record.key().kind);
        let mut steps = Vec::new();
        for record in missing {
            match record {
                Record::Item(item) => {
                    steps.extend_from_slice(self.apply(Op::Put(item).into()).unwrap_or_default().steps())
                }
                beside => self.keep(beside),
            }
        }
        steps.extend_from_slice(self.revive_links().steps());
        Diff::condensed(steps)
    }
}
