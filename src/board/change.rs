//! The one way in which a board changes, and the record of what that did.

use serde_json::Value;

use super::{Board, Card, Field, Item, Key, Kind, Map};
use crate::{i18n::Phrase, phrase};

pub const MAX_CARDS: usize = 200_000;
pub const MAX_TEXT_CHARS: usize = 100_000;
/// Far beyond any real board, and small enough that sums and areas stay exact.
pub const MAX_COORDINATE: f64 = 1e10;

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    /// Adds the item, or replaces the one with its key.
    Put(Item),
    /// Also removes the links that end on it. Removing what is not there does nothing.
    Remove(Key),
    Set(Key, Field),
}

/// Applied whole or not at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change(pub Vec<Op>);

impl Change {
    pub fn put(&mut self, item: impl Into<Item>) {
        self.0.push(Op::Put(item.into()));
    }

    pub fn remove(&mut self, key: Key) {
        self.0.push(Op::Remove(key));
    }

    pub fn set(&mut self, key: &Key, field: Field) {
        self.0.push(Op::Set(key.clone(), field));
    }
}

impl FromIterator<Op> for Change {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        Self(ops.into_iter().collect())
    }
}

impl From<Op> for Change {
    fn from(op: Op) -> Self {
        Self(vec![op])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no such item or field")]
    Missing,
    #[error("a link needs both of its ends")]
    LooseLink,
    #[error("a card and a group cannot share an id")]
    IdTaken,
    #[error("the box is not finite or has no size")]
    BadBox,
    #[error("the text is too long")]
    TextTooLong,
    #[error("the board is full")]
    TooManyCards,
}

impl Refusal {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Missing => phrase!("refused-missing"),
            Self::LooseLink => phrase!("refused-loose-link"),
            Self::IdTaken => phrase!("refused-id-taken"),
            Self::BadBox => phrase!("refused-bad-box"),
            Self::TextTooLong => phrase!("limit-text"),
            Self::TooManyCards => phrase!("limit-cards"),
        }
    }
}

/// One record before and after. `None` means that it did not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub key: Key,
    pub before: Option<Item>,
    pub after: Option<Item>,
}

impl Step {
    /// The old and new value of each field that differs; nothing if the record came or went.
    pub fn changed_fields(&self) -> Vec<(Field, Field)> {
        let (Some(before), Some(after)) = (&self.before, &self.after) else { return Vec::new() };
        before.fields().into_iter().zip(after.fields()).filter(|(old, new)| old != new).collect()
    }

    /// As [`Self::changed_fields`], for the keys that are no field: each name, with its old and new value.
    pub(crate) fn changed_keys(&self) -> Vec<(&str, Option<&Value>, Option<&Value>)> {
        let (Some(before), Some(after)) = (&self.before, &self.after) else { return Vec::new() };
        let (old, new) = (before.further_keys(), after.further_keys());
        let names = old.keys().chain(new.keys().filter(|name| !old.contains_key(*name)));
        names.map(|name| (name.as_str(), old.get(name), new.get(name))).filter(|(_, old, new)| old != new).collect()
    }

    /// Whether it only changes where the record is drawn.
    pub fn is_only_geometry(&self) -> bool {
        // A layout asks this of every card, and listing their fields would take most of its time.
        if let (Some(Item::Card(before)), Some(Item::Card(after))) = (&self.before, &self.after)
            && before.rect() != after.rect()
            && (Card { at: after.at, size: after.size, ..Card::clone(before) }) == **after
        {
            return true;
        }
        let fields = self.changed_fields();
        let placing =
            |field: &Field| matches!(field, Field::At(_) | Field::Size(_) | Field::FromSide(_) | Field::ToSide(_));
        !fields.is_empty() && fields.iter().all(|(field, _)| placing(field))
    }
}

/// What a change did, one step a record. Undo, saving, drawing and analysis all feed on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diff(Vec<Step>);

impl Diff {
    pub fn condensed(steps: impl IntoIterator<Item = Step>) -> Self {
        let steps = steps.into_iter();
        let mut places: Map<Key, usize> = Map::with_capacity_and_hasher(steps.size_hint().0, Default::default());
        let mut condensed: Vec<Step> = Vec::with_capacity(steps.size_hint().0);
        for step in steps {
            let place = *places.entry(step.key.clone()).or_insert(condensed.len());
            match condensed.get_mut(place) {
                Some(earlier) => earlier.after = step.after,
                None => condensed.push(step),
            }
        }
        condensed.retain(|step| step.before != step.after);
        Self(condensed)
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Extends this with what came next. If another tab changed a record in between, that part is not claimed.
    pub fn then(&mut self, next: &Self) {
        for step in &next.0 {
            let Some(own) = self.0.iter_mut().find(|own| own.key == step.key) else {
                self.0.push(step.clone());
                continue;
            };
            match (&mut own.after, &step.before, &step.after) {
                (Some(after), Some(_), Some(_)) => {
                    for (_, new) in step.changed_fields() {
                        after.set(new);
                    }
                    for (name, _, new) in step.changed_keys() {
                        after.set_further_key(name, new.cloned());
                    }
                }
                _ => own.after.clone_from(&step.after),
            }
        }
        self.0.retain(|step| step.before != step.after);
    }

    /// The change that takes this back on `board`, leaving alone whatever has been changed there since.
    pub fn invert(&self, board: &Board) -> Change {
        let (mut nodes, mut links, mut removals) = (Vec::new(), Vec::new(), Vec::new());
        let restored: super::Set<_> =
            self.0.iter().filter(|step| step.key.kind.is_node() && step.after.is_none()).map(|s| &s.key.id).collect();
        let will_exist = |end| board.node_rect(end).is_some() || restored.contains(end);
        for step in &self.0 {
            let ops = if step.key.kind == Kind::Link { &mut links } else { &mut nodes };
            match (&step.before, &step.after, board.item(&step.key)) {
                (None, Some(made), Some(now)) if made.text() == now.text() => {
                    removals.push(Op::Remove(step.key.clone()));
                }
                (Some(Item::Link(link)), None, None) if !will_exist(&link.from) || !will_exist(&link.to) => {}
                (Some(removed), None, None) => ops.push(Op::Put(removed.clone())),
                (Some(Item::Link(link)), Some(_), Some(_)) if !will_exist(&link.from) || !will_exist(&link.to) => {}
                (Some(_), Some(_), Some(now)) => {
                    let mut rekeyed = now.clone();
                    for (name, old, new) in step.changed_keys() {
                        if now.further_keys().get(name) == new {
                            rekeyed.set_further_key(name, old.cloned());
                        }
                    }
                    if rekeyed.further_keys() != now.further_keys() {
                        ops.push(Op::Put(rekeyed));
                    }
                    let current = now.fields();
                    let untouched = step.changed_fields().into_iter().filter(|(_, new)| current.contains(new));
                    ops.extend(untouched.map(|(old, _)| Op::Set(step.key.clone(), old)));
                }
                _ => {}
            }
        }
        nodes.into_iter().chain(links).chain(removals).collect()
    }
}

impl Board {
    pub fn apply(&mut self, change: Change) -> Result<Diff, Refusal> {
        let mut steps = Vec::with_capacity(change.0.len());
        match change.0.into_iter().try_for_each(|op| self.perform(op, &mut steps)) {
            Ok(()) => Ok(Diff::condensed(steps)),
            Err(refusal) => {
                for step in steps.into_iter().rev() {
                    self.swap(&step.key, step.before);
                }
                Err(refusal)
            }
        }
    }

    /// Takes in a record while a board is read from storage or a file, when there is no change to report.
    pub fn admit(&mut self, item: Item) -> Result<(), Refusal> {
        self.check(&item)?;
        self.swap(&item.key(), Some(item));
        Ok(())
    }

    fn perform(&mut self, op: Op, steps: &mut Vec<Step>) -> Result<(), Refusal> {
        let (key, after) = match op {
            Op::Put(item) => (item.key(), Some(item)),
            Op::Set(key, field) => {
                let mut item = self.item(&key).ok_or(Refusal::Missing)?;
                item.set(field).then_some((key, Some(item))).ok_or(Refusal::Missing)?
            }
            Op::Remove(key) if key.kind == Kind::Header => return Err(Refusal::Missing),
            Op::Remove(key) => {
                if key.kind.is_node() && self.item(&key).is_some() {
                    let links: Vec<Key> = self.links_of(&key.id).map(|link| Kind::Link.key(&link.id)).collect();
                    links.into_iter().try_for_each(|link| self.perform(Op::Remove(link), steps))?;
                }
                (key, None)
            }
        };
        after.iter().try_for_each(|item| self.check(item))?;
        let before = self.swap(&key, after.clone());
        steps.push(Step { key, before, after });
        Ok(())
    }

    /// Whether the board would still be valid with this item in it.
    pub fn check(&self, item: &Item) -> Result<(), Refusal> {
        if let Some(rect) = item.rect() {
            let in_range = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].iter().all(|n| n.abs() <= MAX_COORDINATE);
            if !in_range || rect.size().x <= 0.0 || rect.size().y <= 0.0 {
                return Err(Refusal::BadBox);
            }
        }
        let text = item.text();
        let too_long = || text.len() > MAX_TEXT_CHARS && text.chars().count() > MAX_TEXT_CHARS;
        match item {
            Item::Card(_) | Item::Group(_) | Item::Link(_) if too_long() => Err(Refusal::TextTooLong),
            Item::Card(card) if self.groups.contains_key(&card.id) => Err(Refusal::IdTaken),
            Item::Card(card) if self.cards.len() >= MAX_CARDS && self.card(&card.id).is_none() => {
                Err(Refusal::TooManyCards)
            }
            Item::Group(group) if self.cards.contains_key(&group.id) => Err(Refusal::IdTaken),
            Item::Link(link) if self.link_ends(link).is_none() => Err(Refusal::LooseLink),
            _ => Ok(()),
        }
    }
}
