//! Takes in what another tab stored, without losing what this one has not written yet.

use std::sync::Arc;

use super::{Document, ledger::Lineage};
use crate::{
    analysis::activity::Entry,
    board::{
        Card, Diff, Id, Item, Key, Kind, Link, Op, Rect, Refusal, Step, Text, Time, placement, sorting::SharedSort,
    },
    formats::{
        merge::{Merged, merge},
        record::{Record, Stored},
    },
    text::tags,
};

/// More than this is the first release deleting in several writes, cards first. A version holds those links.
const MAX_SEVERED: usize = 20;

#[derive(Debug)]
pub(crate) struct News {
    pub stored: Stored,
    /// Whether it was read from storage just now. What a tab announces may have been overtaken since.
    pub is_current: bool,
}

#[derive(Default)]
pub(crate) struct Received {
    pub diff: Diff,
    pub activity: Vec<Entry>,
    /// Each text that lost its place, and the card that now holds it.
    pub conflicts: Vec<(Key, Key)>,
}

fn words(record: &Option<Record>) -> Option<&Text> {
    Some(record.as_ref()?.item()?.text())
}

impl Document {
    pub(crate) fn receive(&mut self, mut news: Vec<News>, rng: &mut fastrand::Rng, now: Time) -> Received {
        // A card must be there before its links come, and stay until they have gone. Of one record, the order stays.
        let is_removal = |stored: &Stored| stored.key.kind.is_node() && stored.record.is_none();
        news.sort_shared_by_key(|it| (is_removal(&it.stored), it.stored.key.kind));
        let mut received = Received::default();
        let mut steps = Vec::new();
        let mut severed = Vec::new();
        let mut has_lost_some = false;
        for News { stored, is_current } in news {
            if self.ledger.in_flight.contains_key(&stored.key) {
                self.postponed.push(News { stored, is_current: false });
                continue;
            }
            let Stored { key, revision, record: theirs } = stored;
            let mine = self.record(&key);
            let base = self.ledger.dirty.get(&key).unwrap_or(&mine).clone();
            let has_other_words = words(&base).zip(words(&theirs)).is_some_and(|(base, theirs)| base != theirs);
            let lineage = match self.ledger.lineage(&key, revision) {
                // The first release starts its revisions again when storage is cleared.
                Lineage::Same if has_other_words => Lineage::Unrelated,
                Lineage::Same | Lineage::Earlier if !is_current => continue,
                Lineage::Earlier => Lineage::Unrelated,
                lineage => lineage,
            };
            has_lost_some |= matches!(lineage, Lineage::Rewritten | Lineage::Unrelated);
            let base = base.filter(|base| lineage != Lineage::Unrelated || Some(base) == theirs.as_ref());
            let Merged { record, displaced } = merge(key.kind, base.as_ref(), mine.as_ref(), theirs.as_ref());
            let copy = displaced.map(|text| self.conflict_copy(text, &key, Id::random(rng), now));
            self.ledger.dirty.remove(&key);
            self.ledger.learn(key.clone(), revision);
            if record != theirs {
                self.ledger.note(key.clone(), theirs);
            }
            match record {
                Some(Record::Item(item)) => steps.extend(self.adopt(&key, Op::Put(item), &mut severed)),
                None if self.board.item(&key).is_some() || key.kind == Kind::Link => {
                    steps.extend(self.adopt(&key, Op::Remove(key.clone()), &mut severed));
                }
                beside => {
                    if let Some(Record::Activity(entry)) = &beside {
                        received.activity.push(entry.clone());
                    }
                    self.place_beside(&key, beside);
                }
            }
            if let Some(copy) = copy {
                self.keep_conflict(key, copy, &mut received, &mut steps);
            }
        }
        steps.extend_from_slice(self.revive_links().steps());
        if severed.len() > MAX_SEVERED {
            severed.clear();
        }
        for link in severed {
            // Both tabs see the link go, and the id keeps them to one card.
            let key = Kind::Link.key(&link.id);
            let id = Id::from(format!("{}-words", link.id));
            let is_kept = self.board.link(&link.id).is_some() || self.ledger.revision(&Kind::Card.key(&id)) > 0;
            if !is_kept && !link.mechanism.trim().is_empty() {
                let end = [&link.from, &link.to].into_iter().find_map(|end| self.board.node_key(end));
                let copy = self.conflict_copy(link.mechanism.clone(), end.as_ref().unwrap_or(&key), id, now);
                self.keep_conflict(key, copy, &mut received, &mut steps);
            }
        }
        if has_lost_some {
            self.doubt_storage();
        }
        Received { diff: Diff::condensed(steps), ..received }
    }

    fn keep_conflict(&mut self, of: Key, copy: Card, received: &mut Received, steps: &mut Vec<Step>) {
        let key = Kind::Card.key(&copy.id);
        if let Ok(diff) = self.apply(Op::Put(copy.into()).into()) {
            received.conflicts.push((of, key));
            steps.extend_from_slice(diff.steps());
        }
    }

    /// Applies what is already stored, so the ledger is not told. `severed` gets the links that one tab made or kept
    /// while another deleted one of their ends.
    fn adopt(&mut self, key: &Key, op: Op, severed: &mut Vec<Arc<Link>>) -> Vec<Step> {
        let as_link = |item: &Item| if let Item::Link(link) = item { Some(link.clone()) } else { None };
        self.first_card.take();
        if key.kind == Kind::Link {
            self.loose_links.remove(&key.id);
        }
        let diff = match (self.board.apply(op.clone().into()), op) {
            (Err(Refusal::LooseLink), Op::Put(link)) => {
                severed
                    .extend(as_link(&link).filter(|link| self.has_deleted(&link.from) || self.has_deleted(&link.to)));
                self.loose_links.insert(key.id.clone(), link);
                self.ledger.dirty.remove(key);
                self.board.apply(Op::Remove(key.clone()).into()).unwrap_or_default()
            }
            (applied, _) => applied.unwrap_or_default(),
        };
        for step in diff.steps().iter().filter(|step| step.key != *key) {
            severed.extend(step.before.as_ref().and_then(as_link));
            if !self.ledger.dirty.contains_key(&step.key) {
                self.loose_links.extend(step.before.clone().map(|link| (step.key.id.clone(), link)));
            }
        }
        diff.steps().to_vec()
    }

    /// A card that this tab has never known may only be late.
    fn has_deleted(&self, node: &Id) -> bool {
        self.board.node_key(node).is_none() && [Kind::Card, Kind::Group].iter().any(|kind| self.knows(&kind.key(node)))
    }

    /// Whether it has had this record, even if it has deleted it since.
    pub(super) fn knows(&self, key: &Key) -> bool {
        let ledger = &self.ledger;
        ledger.revision(key) > 0 || ledger.dirty.contains_key(key) || ledger.in_flight.contains_key(key)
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
