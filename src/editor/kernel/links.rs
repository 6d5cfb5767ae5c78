//! Making and changing links.

use icondata_lu as icon;

use super::{Context, commands::Row};
use crate::{
    board::{Change, Field, Id, Item, Kind, Link, LinkKind, Op, Side, oldest_first},
    editor::Editor,
    phrase,
};

fn has_links(editor: &Editor) -> bool {
    editor.view.selection.summary().links > 0
}

fn is_of_kind(editor: &Editor, kind: LinkKind) -> bool {
    editor.view.selection.only().and_then(|key| editor.board().link(&key.id)).is_some_and(|link| link.kind == kind)
}

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("link", icon::LuSpline, |cx| cx.start_link()).keys(&["L"]).when(|editor| !editor.board().is_blank()),
    Command::new("finish-link", icon::LuCheck, |cx| cx.finish_aimed_link())
        .keys(&["Enter"])
        .when(|editor| editor.scene().is_aiming_link()),
    Command::new("next-link", icon::LuWaypoints, |cx| cx.select_next_link())
        .keys(&["K"])
        .when(|editor| editor.view.selection.only().is_some()),
    Command::new("link-implies", icon::LuMoveRight, |cx| cx.set_kind(LinkKind::Implies))
        .keys(&["I"])
        .switches(|editor| is_of_kind(editor, LinkKind::Implies))
        .when(has_links),
    Command::new("link-resonance", icon::LuMoveHorizontal, |cx| cx.set_kind(LinkKind::Resonance))
        .keys(&["R"])
        .switches(|editor| is_of_kind(editor, LinkKind::Resonance))
        .when(has_links),
    Command::new("link-opposes", icon::LuArrowRightToLine, |cx| cx.set_kind(LinkKind::Opposes))
        .keys(&["O"])
        .switches(|editor| is_of_kind(editor, LinkKind::Opposes))
        .when(has_links),
    Command::new("link-flip", icon::LuArrowLeftRight, |cx| cx.flip_links()).keys(&["F"]).when(has_links),
];

impl Context<'_> {
    /// Whether the editor may make this link. If not, it says why.
    fn allows(&mut self, link: &Link) -> bool {
        let is_duplicate = self.board().has_duplicate_of(link);
        if is_duplicate {
            self.inform(phrase!("link-exists"));
        }
        link.from != link.to && !is_duplicate
    }

    pub(crate) fn connect(&mut self, from: Id, to: Id) {
        let link = Link { id: self.new_id(), order: self.board().last_order() + 1, from, to, ..Link::default() };
        if self.allows(&link) {
            let key = Kind::Link.key(&link.id);
            self.commit_selecting(Op::Put(link.into()).into(), Some(vec![key]));
        }
    }

    /// Moves one end of a link. A side is given only when the end was dropped on a handle.
    pub(crate) fn reattach(&mut self, link: &Id, is_start: bool, node: Id, side: Option<Side>) {
        let Some(old) = self.board().link(link).cloned() else { return };
        let mut moved = Link::clone(&old);
        *(if is_start { &mut moved.from } else { &mut moved.to }) = node.clone();
        if moved == *old || self.allows(&moved) {
            let fields = if is_start {
                [Field::From(node), Field::FromSide(side)]
            } else {
                [Field::To(node), Field::ToSide(side)]
            };
            self.commit(fields.into_iter().map(|field| Op::Set(Kind::Link.key(link), field)).collect());
        }
    }

    /// Two selected cards are linked at once, in the order they were selected. Otherwise the user points at the rest.
    fn start_link(&mut self) {
        let selection = &*self.selection;
        let last = selection.cursor().filter(|key| key.kind.is_node()).map(|key| key.id.clone());
        let first = selection.keys().find(|key| key.kind.is_node() && Some(*key) != selection.cursor());
        match (first.filter(|_| selection.keys().len() == 2), last) {
            (Some(first), Some(last)) => self.connect(first.id.clone(), last),
            (_, from) => self.aim_link_from(from),
        }
    }

    /// Steps through the links of a card, so that the keyboard can reach them.
    fn select_next_link(&mut self) {
        let Some(key) = self.selection.only().cloned() else { return };
        let current = self.board().link(&key.id).filter(|_| key.kind == Kind::Link);
        let was_walking = |node: &&Id| current.is_some_and(|link| link.from == **node || link.to == **node);
        let walked = self.pointer.links_walked_from.as_ref().filter(was_walking);
        let node = walked.or(current.map(|link| &link.from)).unwrap_or(&key.id).clone();
        // The board lists a link last once it has been edited.
        let links = oldest_first(self.board().links_of(&node).cloned().map(Item::Link));
        let links: Vec<Id> = links.iter().map(|link| link.key().id).collect();
        let next = links.iter().position(|id| current.is_some() && *id == key.id).map_or(0, |place| place + 1);
        // After the last link it comes back to the card.
        self.select(links.get(next).map(|id| Kind::Link.key(id)).or(self.board().node_key(&node)));
        self.pointer.links_walked_from = Some(node);
    }

    fn set_kind(&mut self, kind: LinkKind) {
        self.rewrite_links(|link| Link { kind, ..link });
    }

    fn flip_links(&mut self) {
        self.rewrite_links(|link| Link {
            from: link.to,
            to: link.from,
            from_side: link.to_side,
            to_side: link.from_side,
            ..link
        });
    }

    /// Changes each selected link, unless that would make it say what another already does.
    fn rewrite_links(&mut self, rewrite: impl Fn(Link) -> Link) {
        let mut change = Change::default();
        for old in self.scene().selected_links() {
            let link = rewrite(Link::clone(&old));
            if self.board().has_duplicate_of(&old) || self.allows(&link) {
                let Link { id, from, to, kind, from_side, to_side, .. } = link;
                let fields = [
                    Field::From(from),
                    Field::To(to),
                    Field::LinkKind(kind),
                    Field::FromSide(from_side),
                    Field::ToSide(to_side),
                ];
                for field in fields {
                    change.set(&Kind::Link.key(&id), field);
                }
            }
        }
        self.commit(change);
    }
}
