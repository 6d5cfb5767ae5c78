//! What is selected, and walking from card to card.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Context, Event, Scene, commands::Row};
use crate::board::sorting::SharedSort;
use crate::board::{Card, Diff, Id, Item, Key, Kind, Link, Point, Rect, Set, Side, oldest_first, point};

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("select-all", icon::LuSquareDashedMousePointer, |cx| cx.select_all())
        .on_scratch_too()
        .keys(&["Mod+A"]),
    Command::new("select-none", icon::LuSquareDashed, |cx| cx.select([])).on_scratch_too().keys(&["Mod+D"]),
    Command::new("multi-select", icon::LuCopyCheck, |cx| cx.pointer.is_multi_select ^= true)
        .keys(&["M"])
        .switches(|editor| editor.view.pointer.is_multi_select),
    Command::new("walk-up", icon::LuArrowUp, |cx| cx.walk(Side::Top)).on_scratch_too().keys(&["ArrowUp"]),
    Command::new("walk-right", icon::LuArrowRight, |cx| cx.walk(Side::Right)).on_scratch_too().keys(&["ArrowRight"]),
    Command::new("walk-down", icon::LuArrowDown, |cx| cx.walk(Side::Bottom)).on_scratch_too().keys(&["ArrowDown"]),
    Command::new("walk-left", icon::LuArrowLeft, |cx| cx.walk(Side::Left)).on_scratch_too().keys(&["ArrowLeft"]),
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

impl Context<'_> {
    /// The user picks these; the last becomes the cursor.
    pub(crate) fn select(&mut self, keys: impl IntoIterator<Item = Key>) {
        self.set_selection(keys, true);
    }

    pub(crate) fn select_made(&mut self, keys: Vec<Key>) {
        self.set_selection(keys, false);
    }

    pub(crate) fn toggle_selected(&mut self, key: Key) {
        let others = self.selection.keys().filter(|other| **other != key).cloned();
        let keys: Vec<Key> = others.chain((!self.selection.contains(&key)).then(|| key.clone())).collect();
        self.select(keys);
    }

    pub(crate) fn restore_selection(&mut self, selection: Selection) {
        self.set_selection(selection.keys().cloned().chain(selection.cursor.clone()), selection.is_chosen);
    }

    fn set_selection(&mut self, keys: impl IntoIterator<Item = Key>, is_chosen: bool) {
        let mut cursor = None;
        let selectable =
            keys.into_iter().filter(|key| self.board().item(key).is_some_and(|item| self.scene().is_shown(&item)));
        let keys: Set<Key> = selectable.inspect(|key| cursor = Some(key.clone())).collect();
        let old = std::mem::replace(&mut self.selection.keys, Arc::new(keys));
        let new = self.selection.keys.clone();
        self.selection.cursor = cursor;
        self.selection.is_chosen = is_chosen;
        self.selection.revision = self.new_ticket();
        self.summarise_selection();
        if old != new {
            self.redraw(old.symmetric_difference(&new));
            self.announce(Event::SelectionChanged);
        }
    }

    fn summarise_selection(&mut self) {
        let mut summary = Summary::default();
        for item in self.selection.keys().filter_map(|key| self.board().item(key)) {
            let bounds = match &item {
                Item::Link(link) => {
                    self.spatial.route(&link.id).map(|route| Rect::around(route.middle(), point(0.0, 32.0)))
                }
                other => other.rect(),
            };
            summary.bounds = Rect::enclosing(summary.bounds.into_iter().chain(bounds));
            summary.cards += usize::from(matches!(item, Item::Card(_)));
            summary.groups += usize::from(matches!(item, Item::Group(_)));
            summary.links += usize::from(matches!(item, Item::Link(_)));
            summary.archived += usize::from(matches!(&item, Item::Card(card) if card.archived));
        }
        self.selection.summary = summary;
    }

    /// Lets go of whatever a change removed.
    pub(crate) fn forget_removed(&mut self, diff: &Diff) {
        let is_gone = |step: &&crate::board::Step| step.after.is_none();
        if diff.steps().iter().filter(is_gone).any(|step| self.selection.contains(&step.key)) {
            self.restore_selection(self.selection.clone());
        } else {
            self.summarise_selection();
        }
        if self.typing.as_ref().is_some_and(|typing| self.board().item(&typing.key).is_none()) {
            *self.typing = None;
        }
    }

    /// A filter picks cards, so it leaves out the groups. A search leaves out what it has faded.
    fn select_all(&mut self) {
        let is_meant = |key: &Key| key.kind == Kind::Card || key.kind == Kind::Group && !self.filter.is_on();
        let keys = self.board().unordered_items().map(|item| item.key());
        let nodes: Vec<Key> = keys.filter(|key| is_meant(key) && self.scene().is_lit(&key.id) != Some(false)).collect();
        self.select(nodes);
    }

    fn walk(&mut self, side: Side) {
        if self.aim_link(side) {
            return;
        }
        let from =
            self.selection.cursor().and_then(|key| self.board().item(key)?.rect().map(|rect| (key.id.clone(), rect)));
        let next = match from {
            Some((id, rect)) => self.scene().card_towards(&id, rect.centre(), Some(side)),
            None => self.scene().card_towards(&Id::default(), self.camera.centre, None),
        };
        if let Some(card) = next {
            let kept = self.selection.keys().filter(|_| self.pointer.is_multi_select).cloned();
            self.select(kept.chain([Kind::Card.key(&card.id)]).collect::<Vec<_>>());
            self.reveal(card.rect());
            self.announce(Event::Walked);
        }
    }
}

impl<'a> Scene<'a> {
    /// The selected card, if nothing else is.
    pub(crate) fn only_card(self) -> Option<&'a Arc<Card>> {
        self.board().card(&self.selection().only().filter(|key| key.kind == Kind::Card)?.id)
    }

    /// Oldest first.
    pub(crate) fn selected_items(self) -> Vec<Item> {
        oldest_first(self.selection().keys().filter_map(|key| self.board().item(key)))
    }

    pub(crate) fn selected_cards(self) -> Vec<Arc<Card>> {
        self.selected_items()
            .into_iter()
            .filter_map(|item| if let Item::Card(card) = item { Some(card) } else { None })
            .collect()
    }

    pub(crate) fn selected_links(self) -> Vec<Arc<Link>> {
        self.selected_items()
            .into_iter()
            .filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None })
            .collect()
    }

    /// The selected cards and groups, with whatever those groups hold.
    pub(crate) fn selected_nodes_with_contents(self) -> Set<Id> {
        let nodes = || self.selection().keys().filter(|key| key.kind.is_node()).map(|key| &key.id);
        let held = nodes().filter_map(|id| self.board().group(id)).flat_map(|group| self.nodes_inside(group.rect()));
        nodes().cloned().chain(held).collect()
    }

    /// The same, without the cards that a filter hides.
    pub(crate) fn shown_nodes_of_selection(self) -> Set<Id> {
        let mut nodes = self.selected_nodes_with_contents();
        nodes.retain(|id| self.board().card(id).is_none_or(|card| self.is_card_shown(card)));
        nodes
    }

    pub(crate) fn nodes_inside(self, frame: Rect) -> impl Iterator<Item = Id> {
        let inside = self.spatial().within(frame).filter(move |shape| frame.contains(shape.bounds()));
        inside.map(|shape| shape.key()).filter(|key| key.kind.is_node()).map(|key| key.id)
    }

    /// The nearest card on one side of a point, or on any. Straight ahead counts as nearer than off to the side.
    pub(crate) fn card_towards(self, except: &Id, from: Point, side: Option<Side>) -> Option<Arc<Card>> {
        let cost = |card: &Card| {
            let offset = card.rect().centre() - from;
            let Some(outward) = side.map(Side::outward) else { return Some(offset.length()) };
            let ahead = offset.dot(outward);
            // Cards piled on one spot are walked through in the order of their ids.
            let is_next_in_pile = offset.length() == 0.0 && (card.id > *except) == (outward.x + outward.y > 0.0);
            (ahead > 0.0 || is_next_in_pile).then(|| ahead + 3.0 * (offset - outward * ahead).length())
        };
        let everything = self.spatial().bounds()?;
        let mut reach = 400.0;
        loop {
            let region = Rect::around(from, point(reach, reach) * 2.0);
            let others =
                self.spatial().cards_within(region).filter(|card| card.id != *except && self.is_card_shown(card));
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

    /// Oldest first.
    pub(crate) fn selected_nodes(self) -> Vec<Id> {
        self.selected_items().iter().map(|item| item.key()).filter(|key| key.kind.is_node()).map(|key| key.id).collect()
    }

    /// The cards that an operation would be about; none for the whole board.
    pub(crate) fn chosen_cards(self) -> Vec<Id> {
        let nodes = self.shown_nodes_of_selection().into_iter().filter(|_| self.selection().is_chosen());
        let mut cards: Vec<_> = nodes.filter_map(|id| self.board().card(&id)).filter(|card| !card.archived).collect();
        cards.sort_shared_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
        cards.into_iter().map(|card| card.id.clone()).collect()
    }
}
