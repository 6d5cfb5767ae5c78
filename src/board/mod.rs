//! The board: cards, links, groups and syntheses, always valid. It knows nothing of views, storage or models.

mod change;
mod geometry;
mod id;
mod items;
pub mod layout;
pub mod nesting;
pub mod placement;
pub mod route;
pub mod sketch;
pub(crate) mod sorting;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod sourced;
pub mod spatial;
pub(crate) mod steering;
mod synthesis_marks;

use crate::board::sorting::SharedSort;
use std::sync::Arc;

pub use change::*;
pub use geometry::*;
pub use id::*;
pub use items::*;

pub type Map<K, V> = rustc_hash::FxHashMap<K, V>;
pub type Set<K> = rustc_hash::FxHashSet<K>;
/// Walked in about the order in which it was allocated. In hash order, a large board misses the cache at every record.
type Table<V> = indexmap::IndexMap<Id, V, rustc_hash::FxBuildHasher>;

#[derive(Clone, Debug, Default)]
pub struct Board {
    header: Arc<Header>,
    groups: Table<Arc<Group>>,
    cards: Table<Arc<Card>>,
    links: Table<Arc<Link>>,
    syntheses: Table<Arc<Synthesis>>,
    // The rest is derived, and kept in step by `swap`.
    attached: Table<Vec<Id>>,
    archived: Set<Id>,
    dimmed_links: usize,
    last_order: u64,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.items() == other.items()
    }
}

impl Board {
    /// Builds a board from records in any order, and returns those that would not leave it valid.
    pub fn from_items(mut items: Vec<Item>) -> (Self, Vec<(Item, Refusal)>) {
        let mut board = Self::default();
        items.sort_shared_by_key(|item| matches!(item, Item::Link(_)));
        let refused = items.into_iter().filter_map(|item| Some((item.clone(), board.admit(item).err()?))).collect();
        (board, refused)
    }

    pub fn header(&self) -> &Arc<Header> {
        &self.header
    }

    pub fn card(&self, id: &Id) -> Option<&Arc<Card>> {
        self.cards.get(id)
    }

    pub fn link(&self, id: &Id) -> Option<&Arc<Link>> {
        self.links.get(id)
    }

    pub fn group(&self, id: &Id) -> Option<&Arc<Group>> {
        self.groups.get(id)
    }

    pub fn synthesis(&self, id: &Id) -> Option<&Arc<Synthesis>> {
        self.syntheses.get(id)
    }

    /// In no particular order, like `links`, `groups` and `syntheses`.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = &Arc<Card>> {
        self.cards.values()
    }

    pub fn links(&self) -> impl ExactSizeIterator<Item = &Arc<Link>> {
        self.links.values()
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = &Arc<Group>> {
        self.groups.values()
    }

    pub fn syntheses(&self) -> impl ExactSizeIterator<Item = &Arc<Synthesis>> {
        self.syntheses.values()
    }

    pub fn item(&self, key: &Key) -> Option<Item> {
        match key.kind {
            Kind::Header => Some(Item::Header(self.header.clone())),
            Kind::Group => self.groups.get(&key.id).cloned().map(Item::Group),
            Kind::Card => self.cards.get(&key.id).cloned().map(Item::Card),
            Kind::Link => self.links.get(&key.id).cloned().map(Item::Link),
            Kind::Synthesis => self.syntheses.get(&key.id).cloned().map(Item::Synthesis),
            _ => None,
        }
    }

    /// Every record, links after their ends and otherwise in no particular order.
    pub fn unordered_items(&self) -> impl Iterator<Item = Item> {
        std::iter::once(Item::Header(self.header.clone()))
            .chain(self.groups().cloned().map(Item::Group))
            .chain(self.cards().cloned().map(Item::Card))
            .chain(self.links().cloned().map(Item::Link))
            .chain(self.syntheses().cloned().map(Item::Synthesis))
    }

    /// Every record, oldest first.
    pub fn items(&self) -> Vec<Item> {
        oldest_first(self.unordered_items())
    }

    pub fn is_blank(&self) -> bool {
        self.cards.is_empty() && self.groups.is_empty()
    }

    /// The highest creation order so far. What is made next counts on from it.
    pub fn last_order(&self) -> u64 {
        self.last_order
    }

    /// The card or group with this id.
    pub fn node_key(&self, id: &Id) -> Option<Key> {
        let card = self.cards.contains_key(id).then_some(Kind::Card);
        card.or_else(|| self.groups.contains_key(id).then_some(Kind::Group)).map(|kind| kind.key(id))
    }

    pub fn node_rect(&self, id: &Id) -> Option<Rect> {
        self.card(id).map(|card| card.rect()).or_else(|| self.group(id).map(|group| group.rect()))
    }

    pub fn link_ends(&self, link: &Link) -> Option<(Rect, Rect)> {
        self.node_rect(&link.from).zip(self.node_rect(&link.to))
    }

    pub fn links_of(&self, node: &Id) -> impl Iterator<Item = &Arc<Link>> + use<'_> {
        self.attached.get(node).into_iter().flatten().filter_map(|id| self.links.get(id))
    }

    /// Whether some other link already says what this one does.
    pub fn has_duplicate_of(&self, link: &Link) -> bool {
        self.links_of(&link.from).any(|other| other.id != link.id && other.duplicates(link))
    }

    pub fn is_link_active(&self, link: &Link) -> bool {
        !self.archived.contains(&link.from) && !self.archived.contains(&link.to)
    }

    pub fn active_card_count(&self) -> usize {
        self.cards.len() - self.archived.len()
    }

    pub fn active_link_count(&self) -> usize {
        self.links.len() - self.dimmed_links
    }

    /// The labels of the groups around a card, outermost first.
    pub fn groups_around(&self, card: &Card) -> Vec<&Arc<Group>> {
        let mut groups: Vec<_> = self.groups().filter(|group| group.rect().contains(card.rect())).collect();
        groups.sort_shared_by(|a, b| b.rect().area().total_cmp(&a.rect().area()).then_with(|| a.id.cmp(&b.id)));
        groups
    }

    fn set_archived(&mut self, card: &Id, is_archived: bool) {
        if is_archived == self.archived.contains(card) {
            return;
        }
        let dimmed = |board: &Self| board.links_of(card).filter(|link| !board.is_link_active(link)).count();
        self.dimmed_links -= dimmed(self);
        _ = if is_archived { self.archived.insert(card.clone()) } else { self.archived.remove(card) };
        self.dimmed_links += dimmed(self);
    }

    fn swap(&mut self, key: &Key, item: Option<Item>) -> Option<Item> {
        let id = &key.id;
        let before = self.item(key);
        if let Some(Item::Link(link)) = &before {
            self.dimmed_links -= usize::from(!self.is_link_active(link));
            for end in [&link.from, &link.to] {
                self.attached.entry(end.clone()).or_default().retain(|attached| attached != id);
            }
        }
        if key.kind == Kind::Card {
            self.set_archived(id, matches!(&item, Some(Item::Card(card)) if card.archived));
        }
        self.last_order = self.last_order.max(item.as_ref().map_or(0, Item::order));
        match (item, key.kind) {
            (Some(Item::Header(header)), _) => self.header = header,
            (Some(Item::Group(group)), _) => _ = self.groups.insert(id.clone(), group),
            (Some(Item::Synthesis(synthesis)), _) => _ = self.syntheses.insert(id.clone(), synthesis),
            (Some(Item::Card(card)), _) => _ = self.cards.insert(id.clone(), card),
            (Some(Item::Link(link)), _) => {
                self.dimmed_links += usize::from(!self.is_link_active(&link));
                for end in std::iter::once(&link.from).chain((link.to != link.from).then_some(&link.to)) {
                    self.attached.entry(end.clone()).or_default().push(id.clone());
                }
                self.links.insert(id.clone(), link);
            }
            (None, Kind::Group) => _ = self.groups.swap_remove(id),
            (None, Kind::Card) => _ = self.cards.swap_remove(id),
            (None, Kind::Link) => _ = self.links.swap_remove(id),
            (None, Kind::Synthesis) => _ = self.syntheses.swap_remove(id),
            (None, _) => {}
        }
        before
    }
}
