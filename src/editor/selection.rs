//! What is selected, and walking from card to card.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Editor, commands::Command};
use crate::board::{Card, Diff, Id, Item, Key, Kind, Link, Point, Rect, Set, Side, oldest_first, point};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("select-all", icon::LuSquareDashedMousePointer, Editor::select_all).keys(&["Mod+A"]),
    Command::new("select-none", icon::LuSquareDashed, |editor| editor.select([])).keys(&["Mod+D"]),
    Command::new("multi-select", icon::LuCopyCheck, |editor| editor.view.pointer.is_multi_select ^= true)
        .keys(&["M"])
        .switches(|editor| editor.view.pointer.is_multi_select),
    Command::new("walk-up", icon::LuArrowUp, |editor| editor.walk(Side::Top)).keys(&["ArrowUp"]),
    Command::new("walk-right", icon::LuArrowRight, |editor| editor.walk(Side::Right)).keys(&["ArrowRight"]),
    Command::new("walk-down", icon::LuArrowDown, |editor| editor.walk(Side::Bottom)).keys(&["ArrowDown"]),
    Command::new("walk-left", icon::LuArrowLeft, |editor| editor.walk(Side::Left)).keys(&["ArrowLeft"]),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// Shared with the undo history, so that a step costs nothing for a large selection.
    keys: Arc<Set<Key>>,
    /// The one selected last, where the keyboard goes on from.
    cursor: Option<Key>,
    /// False when things are selected only because they were just made.
    is_chosen: bool,
    revision: u64,
    summary: Summary,
}

/// Worked out when the selection or the board changes, so that drawing a frame never walks the selection.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    pub cards: usize,
    pub groups: usize,
    pub links: usize,
    pub archived: usize,
    pub bounds: Option<Rect>,
}

impl Selection {
    pub fn contains(&self, key: &Key) -> bool {
        self.keys.contains(key)
    }

    pub fn keys(&self) -> impl ExactSizeIterator<Item = &Key> {
        self.keys.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    pub fn summary(&self) -> Summary {
        self.summary
    }

    pub fn cursor(&self) -> Option<&Key> {
        self.cursor.as_ref()
    }

    /// The selected item, if there is exactly one.
    pub fn only(&self) -> Option<&Key> {
        self.keys.iter().next().filter(|_| self.keys.len() == 1)
    }

    /// Changes whenever what is selected may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }
}

impl Editor {
    /// The user picks these; the last becomes the cursor.
    pub(super) fn select(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.set_selection(keys, true);
    }

    pub(super) fn select_made(&mut self, keys: Vec<Key>) {
        self.set_selection(keys, false);
    }

    pub(super) fn toggle_selected(&mut self, key: Key) {
        let others = self.view.selection.keys().filter(|other| **other != key).cloned();
        let keys: Vec<Key> = others.chain((!self.view.selection.contains(&key)).then(|| key.clone())).collect();
        self.select(keys);
    }

    pub(super) fn restore_selection(&mut self, selection: Selection) {
        self.set_selection(selection.keys().cloned().chain(selection.cursor.clone()), selection.is_chosen);
    }

    fn set_selection(&mut self, keys: impl IntoIterator<Item = Key>, is_chosen: bool) {
        let mut cursor = None;
        let selectable = keys.into_iter().filter(|key| self.board().item(key).is_some_and(|item| self.is_shown(&item)));
        let keys: Set<Key> = selectable.inspect(|key| cursor = Some(key.clone())).collect();
        let old = std::mem::replace(&mut self.view.selection.keys, Arc::new(keys));
        let new = self.view.selection.keys.clone();
        (self.view.selection.cursor, self.view.selection.is_chosen) = (cursor, is_chosen);
        self.view.selection.revision = self.new_ticket();
        self.summarise_selection();
        if old != new {
            self.redraw(old.symmetric_difference(&new));
            self.selection_changed();
        }
    }

    fn summarise_selection(&mut self) {
        let mut summary = Summary::default();
        for item in self.view.selection.keys().filter_map(|key| self.board().item(key)) {
            let bounds = match &item {
                Item::Link(link) => {
                    self.view.spatial.route(&link.id).map(|route| Rect::around(route.middle(), point(0.0, 32.0)))
                }
                other => other.rect(),
            };
            summary.bounds = Rect::enclosing(summary.bounds.into_iter().chain(bounds));
            summary.cards += usize::from(matches!(item, Item::Card(_)));
            summary.groups += usize::from(matches!(item, Item::Group(_)));
            summary.links += usize::from(matches!(item, Item::Link(_)));
            summary.archived += usize::from(matches!(&item, Item::Card(card) if card.archived));
        }
        self.view.selection.summary = summary;
    }

    /// Lets go of whatever a change removed.
    pub(super) fn forget_removed(&mut self, diff: &Diff) {
        let is_gone = |step: &&crate::board::Step| step.after.is_none();
        if diff.steps().iter().filter(is_gone).any(|step| self.view.selection.contains(&step.key)) {
            self.restore_selection(self.view.selection.clone());
        } else {
            self.summarise_selection();
        }
        if self.view.typing.as_ref().is_some_and(|typing| self.board().item(&typing.key).is_none()) {
            self.view.typing = None;
        }
    }

    /// Oldest first.
    pub fn selected_items(&self) -> Vec<Item> {
        oldest_first(self.view.selection.keys().filter_map(|key| self.board().item(key)))
    }

    pub fn selected_cards(&self) -> Vec<Arc<Card>> {
        self.selected_items()
            .into_iter()
            .filter_map(|item| if let Item::Card(card) = item { Some(card) } else { None })
            .collect()
    }

    pub fn selected_links(&self) -> Vec<Arc<Link>> {
        self.selected_items()
            .into_iter()
            .filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None })
            .collect()
    }

    /// The selected cards and groups, with whatever those groups hold.
    pub(super) fn selected_nodes_with_contents(&self) -> Set<Id> {
        let nodes = || self.view.selection.keys().filter(|key| key.kind.is_node()).map(|key| &key.id);
        let held = nodes().filter_map(|id| self.board().group(id)).flat_map(|group| self.nodes_inside(group.rect()));
        nodes().cloned().chain(held).collect()
    }

    /// The same, without the cards that a filter hides.
    pub(super) fn shown_nodes_of_selection(&self) -> Set<Id> {
        let mut nodes = self.selected_nodes_with_contents();
        nodes.retain(|id| self.board().card(id).is_none_or(|card| self.is_card_shown(card)));
        nodes
    }

    pub(super) fn nodes_inside(&self, frame: Rect) -> impl Iterator<Item = Id> {
        let inside = self.view.spatial.within(frame).filter(move |shape| frame.contains(shape.bounds()));
        inside.map(|shape| shape.key()).filter(|key| key.kind.is_node()).map(|key| key.id)
    }

    /// A filter picks cards, so it leaves out the groups. A search leaves out what it has faded.
    fn select_all(&mut self) {
        let is_meant = |key: &Key| key.kind == Kind::Card || key.kind == Kind::Group && !self.view.filter.is_on();
        let keys = self.board().unordered_items().map(|item| item.key());
        let nodes: Vec<Key> = keys.filter(|key| is_meant(key) && self.is_lit(&key.id) != Some(false)).collect();
        self.select(nodes);
    }

    fn walk(&mut self, side: Side) {
        if self.aim_link(side) {
            return;
        }
        let from = self
            .view
            .selection
            .cursor()
            .and_then(|key| self.board().item(key)?.rect().map(|rect| (key.id.clone(), rect)));
        let next = match from {
            Some((id, rect)) => self.card_towards(&id, rect.centre(), Some(side)),
            None => self.card_towards(&Id::default(), self.view.camera.centre, None),
        };
        if let Some(card) = next {
            let kept = self.view.selection.keys().filter(|_| self.view.pointer.is_multi_select).cloned();
            self.select(kept.chain([Kind::Card.key(&card.id)]).collect::<Vec<_>>());
            self.reveal(card.rect());
            self.note_selected_if_it_lasts();
        }
    }

    /// The nearest card on one side of a point, or on any. Straight ahead counts as nearer than off to the side.
    pub(super) fn card_towards(&self, except: &Id, from: Point, side: Option<Side>) -> Option<Arc<Card>> {
        let cost = |card: &Card| {
            let offset = card.rect().centre() - from;
            let Some(outward) = side.map(Side::outward) else { return Some(offset.length()) };
            let ahead = offset.dot(outward);
            // Cards piled on one spot are walked through in the order of their ids.
            let is_next_in_pile = offset.length() == 0.0 && (card.id > *except) == (outward.x + outward.y > 0.0);
            (ahead > 0.0 || is_next_in_pile).then(|| ahead + 3.0 * (offset - outward * ahead).length())
        };
        let everything = self.view.spatial.bounds()?;
        let mut reach = 400.0;
        loop {
            let region = Rect::around(from, point(reach, reach) * 2.0);
            let others =
                self.view.spatial.cards_within(region).filter(|card| card.id != *except && self.is_card_shown(card));
            let by_id = |a: &Id, b: &Id| if matches!(side, Some(Side::Top | Side::Left)) { b.cmp(a) } else { a.cmp(b) };
            let best = others
                .filter_map(|card| Some((cost(card)?, card)))
                .min_by(|a, b| a.0.total_cmp(&b.0).then_with(|| by_id(&a.1.id, &b.1.id)));
            if best.is_some_and(|(cost, _)| cost <= reach) || region.contains(everything) {
                return best.map(|(_, card)| card.clone());
            }
            reach *= 3.0;
        }
    }
}
