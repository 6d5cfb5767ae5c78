//! A part of the board, taken out of it or added to it.

use std::sync::Arc;

use super::{Context, Scene};
use crate::{
    board::{Change, Field, Id, Item, Link, Map, Point, Rect, oldest_first, sorting::SharedSort},
    editor::Effect,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    pub text: String,
    /// Kairos JSON, or nothing if the text comes from elsewhere.
    pub board: String,
    /// For programs that take rich text.
    pub html: String,
}

impl<'a> Scene<'a> {
    /// The selected cards and groups, what they show, and the links among them. Oldest first.
    pub(crate) fn excerpt(self) -> Vec<Item> {
        let board = self.board();
        let nodes = self.shown_nodes_of_selection();
        let outgoing = nodes.iter().flat_map(|id| board.links_of(id).filter(move |link| link.from == *id));
        let links = outgoing.filter(|link| nodes.contains(&link.to)).cloned().map(Item::Link);
        oldest_first(nodes.iter().filter_map(|id| board.item(&board.node_key(id)?)).chain(links))
    }
}

impl Context<'_> {
    pub(crate) fn put_on_clipboard(&mut self, clip: Clip) {
        self.withdraw("copy-refused");
        self.emit(Effect::Copy(clip));
    }

    /// Adds cards, groups and their links under new ids, in the free space nearest to `centre`, as one undo step.
    /// False if it was refused.
    pub(crate) fn add_copies(&mut self, items: Vec<Item>, centre: Point) -> bool {
        self.add_linked_copies(items, &[], centre)
    }

    /// `outer` are links between one of the items and something that is on the board.
    pub(crate) fn add_linked_copies(&mut self, mut items: Vec<Item>, outer: &[Arc<Link>], centre: Point) -> bool {
        let Some(bounds) = Rect::enclosing(items.iter().filter_map(Item::rect)) else { return true };
        let offset = self.scene().free_spot(Rect::around(centre, bounds.size())) - bounds.min;
        items.sort_shared_by_key(|item| item.rect().is_none());
        let mut names = Map::<Id, Id>::default();
        let mut change = Change::default();
        let mut made = Vec::new();
        let mut orders = self.board().last_order() + 1..;
        for (item, order) in items.into_iter().zip(&mut orders) {
            let old = item.key().id;
            let mut copy = item.clone().renamed(self.new_id(), order);
            if let Item::Card(card) = &mut copy {
                Arc::make_mut(card).created = self.now;
            }
            if let Some(rect) = item.rect() {
                copy.set(Field::At(rect.min + offset));
                names.insert(old, copy.key().id);
                made.push(copy.key());
            } else if let Item::Link(link) = &item
                && let Some((from, to)) = names.get(&link.from).zip(names.get(&link.to))
            {
                copy.set(Field::From(from.clone()));
                copy.set(Field::To(to.clone()));
            } else if !matches!(item, Item::Synthesis(_)) {
                continue;
            }
            change.put(copy);
        }
        for (link, order) in outer.iter().zip(orders) {
            let end = |id: &Id| names.get(id).cloned().or_else(|| Some(self.board().node_key(id)?.id));
            if let Some((from, to)) = end(&link.from).zip(end(&link.to)) {
                change.put(Link { id: self.new_id(), order, from, to, ..Link::clone(link) });
            }
        }
        let is_done = self.commit_selecting(change, Some(made));
        if is_done {
            self.reveal(bounds.shift(offset));
        }
        is_done
    }
}
