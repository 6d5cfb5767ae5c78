//! Auto-layout of the board or of the selection. The worker works it out, so the page goes on meanwhile.

use icondata_lu as icon;

use super::{Editor, commands::Command, journal::Noted};
use crate::{
    board::{Id, Map, Rect, layout},
    service::{Request, Ticket},
    workflow::recording::Cause,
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
        self.take_snapshot();
        let boxes: Map<Id, Rect> = boxes.into_iter().collect();
        let change = layout::change(self.board(), &boxes);
        self.note(|| Noted::Cause(Cause::Layout(asked.nodes.clone())));
        match Rect::enclosing(boxes.into_values()).filter(|_| self.commit(change)) {
            Some(_) if asked.nodes.is_empty() => self.fit_all(),
            Some(region) => self.reveal(region),
            None => {}
        }
    }
}
