//! Takes in what another tab stored, without losing what this one has not written yet.

use super::Document;
use crate::{
    analysis::activity::Entry,
    board::{Card, Diff, Id, Item, Key, Kind, Op, Rect, Refusal, Step, Text, Time, placement},
    formats::{
        merge::{Merged, merge},
        record::{Record, Stored},
    },
    text::tags,
};

#[derive(Default)]
pub(super) struct Received {
    pub diff: Diff,
    pub activity: Vec<Entry>,
    /// Each text that lost its place, and the card that now holds it.
    pub conflicts: Vec<(Key, Key)>,
}

impl Document {
    pub(super) fn receive(&mut self, mut records: Vec<Stored>, rng: &mut fastrand::Rng, now: Time) -> Received {
        // A card must be there before its links come, and stay until they have gone.
        records.sort_by_key(|stored| {
            (stored.key.kind.is_node() && stored.record.is_none(), stored.key.kind, stored.revision)
        });
        let (mut received, mut steps) = (Received::default(), Vec::new());
        for stored in records {
            if self.ledger.in_flight.contains_key(&stored.key) {
                self.postponed.push(stored);
                continue;
            }
            let Stored { key, revision, record: theirs } = stored;
            if revision <= self.ledger.revision(&key) {
                continue;
            }
            let mine = self.record(&key);
            let base = self.ledger.dirty.remove(&key).unwrap_or_else(|| mine.clone());
            let Merged { record, displaced } = merge(key.kind, base.as_ref(), mine.as_ref(), theirs.as_ref());
            let copy = displaced.map(|text| self.conflict_copy(text, &key, Id::random(rng), now));
            self.ledger.revisions.insert(key.clone(), revision);
            if record != theirs {
                self.ledger.note(key.clone(), theirs);
            }
            match record {
                Some(Record::Item(item)) => steps.extend(self.adopt(&key, Op::Put(item))),
                None if self.board.item(&key).is_some() || key.kind == Kind::Link => {
                    steps.extend(self.adopt(&key, Op::Remove(key.clone())));
                }
                beside => {
                    if let Some(Record::Activity(entry)) = &beside {
                        received.activity.push(entry.clone());
                    }
                    self.place_beside(&key, beside);
                }
            }
            if let Some(copy) = copy.map(Item::from)
                && let Ok(diff) = self.apply(Op::Put(copy.clone()).into())
            {
                received.conflicts.push((key, copy.key()));
                steps.extend_from_slice(diff.steps());
            }
        }
        steps.extend_from_slice(self.revive_links().steps());
        Received { diff: Diff::condensed(steps), ..received }
    }

    /// Applies what is already stored, so the ledger is not told.
    fn adopt(&mut self, key: &Key, op: Op) -> Vec<Step> {
        self.first_card.take();
        if key.kind == Kind::Link {
            self.loose_links.remove(&key.id);
        }
        let diff = match (self.board.apply(op.clone().into()), op) {
            (Err(Refusal::LooseLink), Op::Put(link)) => {
                self.loose_links.insert(key.id.clone(), link);
                self.ledger.dirty.remove(key);
                self.board.apply(Op::Remove(key.clone()).into()).unwrap_or_default()
            }
            (applied, _) => applied.unwrap_or_default(),
        };
        for step in diff.steps().iter().filter(|step| step.key != *key && !self.ledger.dirty.contains_key(&step.key)) {
            self.loose_links.extend(step.before.clone().map(|link| (step.key.id.clone(), link)));
        }
        diff.steps().to_vec()
    }

    /// Puts back the loose links whose ends have returned.
    pub fn revive_links(&mut self) -> Diff {
        let board = &self.board;
        let whole: Vec<_> = self.loose_links.extract_if(|_, link| board.check(link).is_ok()).collect();
        let absent = whole.into_iter().filter(|(id, _)| board.link(id).is_none());
        let change = absent.map(|(_, link)| Op::Put(link)).collect();
        self.board.apply(change).unwrap_or_default()
    }

    fn conflict_copy(&self, text: Text, of: &Key, id: Id, now: Time) -> Card {
        let original = match self.board.item(of) {
            Some(Item::Link(link)) => self.board.node_rect(&link.from),
            item => item.and_then(|item| item.rect()),
        };
        let size = placement::size_with_tags(&text, true);
        let wanted = Rect::new(original.unwrap_or_default().min, size);
        let at = placement::free_spot(wanted, |region| self.board.cards().any(|card| card.rect().intersects(region)));
        let tags = tags::distinct(tags::typed_in(&text).into_iter().chain(["conflict".into()]));
        Card {
            id,
            order: self.board.last_order() + 1,
            text,
            at,
            size,
            tags,
            created: now,
            edited: now,
            ..Card::default()
        }
    }
}
