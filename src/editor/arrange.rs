//! Auto-layout of the board or of the selection. The worker works it out, so the page goes on meanwhile.

use icondata_lu as icon;

use super::{Editor, commands::Command};
use crate::{
    board::{Change, Field, Id, Kind, Map, Rect, Side},
    service::{Request, Ticket},
};

fn is_arranging(editor: &Editor) -> bool {
    editor.view.arranging.is_some()
}

pub(super) const COMMANDS: &[Command] = &[
    Command::new("arrange", icon::LuNetwork, Editor::arrange)
        .keys(&["Shift+A"])
        .when(|editor| !editor.board().is_blank() && !is_arranging(editor)),
    Command::new("cancel-arrange", icon::LuX, |editor| editor.view.arranging = None).when(is_arranging),
];

#[derive(Debug)]
pub struct Arranging {
    ticket: Ticket,
    /// None for the whole board.
    nodes: Vec<Id>,
    layout_revision: u64,
}

impl Editor {
    /// One card has nothing to be arranged with, so it stands for the whole board.
    fn arrange(&mut self) {
        let nodes = self.selected_nodes_with_contents();
        self.request_layout(if nodes.len() > 1 { nodes.into_iter().collect() } else { Vec::new() });
    }

    fn request_layout(&mut self, nodes: Vec<Id>) {
        let ticket = self.new_ticket();
        self.ask_worker(Request::Arrange(ticket, nodes.clone()));
        self.view.arranging = Some(Arranging { ticket, nodes, layout_revision: self.view.damage.layout_revision });
    }

    pub(super) fn arranged(&mut self, ticket: Ticket, boxes: Vec<(Id, Rect)>) {
        let Some(asked) = self.view.arranging.take_if(|asked| asked.ticket == ticket) else { return };
        if asked.layout_revision != self.view.damage.layout_revision {
            return self.request_layout(asked.nodes);
        }
        self.rewind_drag();
        let (board, boxes): (_, Map<Id, Rect>) = (self.board(), boxes.into_iter().collect());
        let mut change = Change::default();
        for (key, rect) in boxes.iter().filter_map(|(id, rect)| Some((board.node_key(id)?, rect))) {
            change.set(&key, Field::At(rect.min));
            if key.kind == Kind::Group {
                change.set(&key, Field::Size(rect.size()));
            }
        }
        // A link that was pinned to a side would now wind round its cards.
        for link in board.links().filter(|link| link.from_side.or(link.to_side).is_some() && link.from != link.to) {
            let ends = [&link.from, &link.to];
            if let [Some(from), Some(to)] = ends.map(|end| boxes.get(end).copied().or(board.node_rect(end)))
                && ends.iter().any(|end| boxes.contains_key(end))
            {
                change.set(&Kind::Link.key(&link.id), Field::FromSide(Some(Side::facing(from, to))));
                change.set(&Kind::Link.key(&link.id), Field::ToSide(Some(Side::facing(to, from))));
            }
        }
        match Rect::enclosing(boxes.into_values()).filter(|_| self.commit(change)) {
            Some(_) if asked.nodes.is_empty() => self.fit_all(),
            Some(region) => self.reveal(region),
            None => {}
        }
    }
}
