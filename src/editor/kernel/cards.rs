//! Making, changing and removing cards and groups.

use icondata_lu as icon;

use super::{Context, commands::Row};
use crate::{
    board::{
        Board, CARD_SIZE, Card, Change, Field, Group, Id, Item, Key, Kind, Link, Op, Point, Rect, Status, placement,
        point,
    },
    editor::{Editor, kernel::commands::command},
    i18n::Phrase,
    phrase,
};

pub(in crate::editor) const GROUP_PADDING: f64 = 28.0;

pub(in crate::editor) fn has_cards(editor: &Editor) -> bool {
    editor.view.selection.summary().cards > 0
}

pub(in crate::editor) fn has_nodes(editor: &Editor) -> bool {
    has_cards(editor) || editor.view.selection.summary().groups > 0
}

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("new-card", icon::LuSquarePlus, |cx| cx.new_card()).on_scratch_too().keys(&["N"]),
    Command::new("new-child", icon::LuGitBranchPlus, |cx| cx.new_child())
        .on_scratch_too()
        .keys(&["Tab"])
        .when(|editor| editor.scene().only_card().is_some()),
    Command::new("edit", icon::LuPencil, |cx| cx.edit_selected())
        .on_scratch_too()
        .keys(&["Enter", "F2"])
        .when(|editor| editor.view.selection.only().is_some() && !editor.scene().is_aiming_link()),
    Command::new("priority", icon::LuStar, |cx| cx.toggle_priority()).keys(&["P"]).when(has_cards),
    Command::new("group", icon::LuGroup, |cx| cx.group_selected()).keys(&["G", "Mod+G"]).when(has_nodes),
    Command::new("ungroup", icon::LuUngroup, |cx| cx.ungroup())
        .keys(&["Shift+G", "Mod+Shift+G"])
        .when(|editor| editor.view.selection.summary().groups > 0),
    Command::new("archive", icon::LuArchive, |cx| cx.set_on_cards(Field::Archived(true)))
        .when(|editor| editor.view.selection.summary().archived < editor.view.selection.summary().cards),
    Command::new("restore", icon::LuArchiveRestore, |cx| cx.set_on_cards(Field::Archived(false)))
        .when(|editor| editor.view.selection.summary().archived > 0),
    Command::new("delete", icon::LuTrash2, |cx| cx.delete_selected())
        .on_scratch_too()
        .keys(&["Delete", "Backspace"])
        .when(|editor| !editor.view.selection.is_empty()),
    Command::new("clear-board", icon::LuEraser, |cx| cx.clear_board()).when(|editor| !editor.board().is_blank()),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Selects a card, group or link and goes to it.
    Visit(Key),
    Remove(Key),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    cx.finish_typing();
    match msg {
        Msg::Visit(key) => cx.visit_item(key),
        Msg::Remove(key) => cx.remove(vec![key]),
    }
}

impl Context<'_> {
    pub(crate) fn visit_item(&mut self, key: Key) {
        let region = match self.board().item(&key) {
            Some(Item::Link(link)) => {
                let both = self.board().link_ends(&link).map(|(from, to)| from.union(to));
                let label = self.spatial.route(&link.id).map(|route| Rect::around(route.middle(), CARD_SIZE));
                both.filter(|both| self.scene().can_be_read_whole(*both)).or(label)
            }
            item => item.and_then(|item| item.rect()),
        };
        match region {
            Some(region) => {
                self.select([key]);
                self.visit(region);
            }
            None => self.inform(phrase!("card-is-gone")),
        }
    }

    /// Makes an empty card, linked from `parent` if there is one, and starts typing in it.
    pub(crate) fn create_card(&mut self, at: Point, parent: Option<Id>) {
        let id = self.new_id();
        let order = self.board().last_order() + 1;
        let key = Kind::Card.key(&id);
        let mut change = Change::default();
        change.put(Card {
            id: id.clone(),
            order,
            at: at.round(),
            size: CARD_SIZE,
            created: self.now,
            ..Card::default()
        });
        if let Some(from) = parent {
            change.put(Link { id: self.new_id(), order: order + 1, from, to: id, ..Link::default() });
        }
        self.history.close();
        if self.extend_step(change, Some(vec![key.clone()])) {
            self.start_typing(key, true);
        }
    }

    fn new_card(&mut self) {
        // Cards written one after another read from the top down.
        let selection = &*self.selection;
        let camera = *self.camera;
        let is_run = !selection.is_chosen() && selection.summary().cards == 1 && self.chrome.menu_spot().is_none();
        let last = selection.summary().bounds.filter(|last| is_run && camera.visible().contains(*last));
        let below = last.map(|last| Rect::new(point(last.min.x, last.max.y + placement::GAP), CARD_SIZE));
        let in_view = below.filter(|below| camera.clear_area().intersects(camera.rect_to_screen(*below)));
        self.create_card(
            self.scene().free_spot(in_view.unwrap_or(Rect::around(self.scene().drop_point(), CARD_SIZE))),
            None,
        );
    }

    fn new_child(&mut self) {
        let Some(parent) = self.scene().selected_cards().pop() else { return };
        let [side, ..] = self.scene().sides_by_room();
        self.create_card(
            self.scene().free_spot_by(parent.rect(), placement::beside(parent.rect(), side, CARD_SIZE)),
            Some(parent.id.clone()),
        );
    }

    fn edit_selected(&mut self) {
        if let Some(key) = self.selection.only().cloned() {
            self.start_typing(key, false);
        }
    }

    fn set_on_cards(&mut self, field: Field) {
        self.commit(
            self.scene().selected_cards().iter().map(|card| Op::Set(Kind::Card.key(&card.id), field.clone())).collect(),
        );
    }

    fn toggle_priority(&mut self) {
        let are_all_priority = self.scene().selected_cards().iter().all(|card| card.status == Status::Priority);
        self.set_on_cards(Field::Status(if are_all_priority { Status::Neutral } else { Status::Priority }));
    }

    fn group_selected(&mut self) {
        let Some(held) = Rect::enclosing(self.scene().selected_items().iter().filter_map(Item::rect)) else { return };
        // A group inside needs room above it for its label.
        let headroom = point(0.0, if self.selection.summary().groups > 0 { GROUP_PADDING } else { 0.0 });
        let id = self.new_id();
        let frame = held.grow(GROUP_PADDING);
        let key = Kind::Group.key(&id);
        let order = self.board().last_order() + 1;
        let group = Group { id, order, at: frame.min - headroom, size: frame.size() + headroom, ..Group::default() };
        let mut change = self.scene().moving_strangers_out(group.rect());
        change.put(group);
        self.history.close();
        if self.extend_step(change, Some(vec![key.clone()])) {
            self.start_typing(key, true);
        }
    }

    fn ungroup(&mut self) {
        let frames = self.selection.keys().filter(|key| key.kind == Kind::Group).cloned().map(Op::Remove).collect();
        let held = self
            .scene()
            .selected_nodes_with_contents()
            .into_iter()
            .filter_map(|id| self.board().node_key(&id))
            .collect();
        self.commit_selecting(frames, Some(held));
    }

    /// A group goes without its cards.
    fn delete_selected(&mut self) {
        self.remove(self.selection.keys().cloned().collect());
    }

    fn clear_board(&mut self) {
        let nodes = self.board().unordered_items().map(|item| item.key()).filter(|key| key.kind.is_node());
        self.remove(nodes.collect());
    }

    /// One undo step. If more than one thing goes, it says how many.
    pub(crate) fn remove(&mut self, keys: Vec<Key>) {
        let counts = |board: &Board| [board.cards().len(), board.groups().len(), board.links().len()];
        let before = counts(self.board());
        if !self.commit(keys.into_iter().map(Op::Remove).collect()) {
            return;
        }
        let after = counts(self.board());
        let [cards, groups, links] = [0, 1, 2].map(|kind| before[kind].saturating_sub(after[kind]));
        if cards + groups + links > 1 {
            let lost = [("removed-cards", cards), ("removed-groups", groups), ("removed-links", links)];
            let parts =
                lost.iter().filter(|(_, count)| *count > 0).map(|(key, count)| Phrase::new(*key).with("count", *count));
            let what = parts.map(|part| self.say(&part)).collect::<Vec<_>>().join(", ");
            self.offer(
                if self.board().is_blank() {
                    phrase!("board-cleared", what = what)
                } else {
                    phrase!("removed", what = what)
                },
                command!("undo"),
            );
        }
    }
}
