//! Auto-layout of the board or of the selection. The worker works it out, so the page goes on meanwhile.

use icondata_lu as icon;

use crate::{
    board::{
        Id, Map, Rect,
        layout::{self, layers::Screen},
    },
    editor::{
        Editor,
        kernel::{Context, Event, Feature, commands::Row, journal::Noted},
    },
    service::{Request, Response, Ticket},
    workflow::recording::Cause,
};

fn is_arranging(editor: &Editor) -> bool {
    editor.view.arranging.is_some()
}

type Command = Row<fn(&mut Arranger, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("arrange", icon::LuNetwork, |arranger, cx| arranger.arrange(cx))
        .keys(&["Shift+A"])
        .when(|editor| !editor.board().is_blank() && !is_arranging(editor)),
    Command::new("cancel-arrange", icon::LuX, |arranger, _| *arranger.arranging = None).when(is_arranging),
];

#[derive(Debug)]
pub struct Arranging {
    ticket: Ticket,
    /// None for the whole board.
    nodes: Vec<Id>,
    layout_revision: u64,
}

/// The layout that has been asked for, if one has.
pub(crate) struct Arranger<'a> {
    pub arranging: &'a mut Option<Arranging>,
}

impl Arranger<'_> {
    /// One card has nothing to be arranged with, so it stands for the whole board.
    fn arrange(&mut self, cx: &mut Context) {
        let nodes = cx.scene().selected_nodes_with_contents();
        self.request_layout(cx, if nodes.len() > 1 { nodes.into_iter().collect() } else { Vec::new() });
    }

    fn request_layout(&mut self, cx: &mut Context, nodes: Vec<Id>) {
        let ticket = cx.new_ticket();
        cx.ask_worker(match Screen::of(cx.camera.viewport) {
            Screen::Wide => Request::Arrange(ticket, nodes.clone()),
            Screen::Upright => Request::ArrangeUpright(ticket, nodes.clone()),
        });
        *self.arranging = Some(Arranging { ticket, nodes, layout_revision: cx.damage.layout_revision });
    }

    fn arranged(&mut self, cx: &mut Context, ticket: Ticket, boxes: &[(Id, Rect)]) {
        let Some(asked) = self.arranging.take_if(|asked| asked.ticket == ticket) else { return };
        if asked.layout_revision != cx.damage.layout_revision {
            return self.request_layout(cx, asked.nodes);
        }
        cx.rewind_drag();
        cx.take_snapshot();
        let boxes: Map<Id, Rect> = boxes.iter().cloned().collect();
        let change = layout::change(cx.board(), &boxes);
        cx.note(|| Noted::Cause(Cause::Layout(asked.nodes.clone())));
        match Rect::enclosing(boxes.into_values()).filter(|_| cx.commit(change)) {
            Some(_) if asked.nodes.is_empty() => cx.fit_all(),
            Some(region) => cx.reveal(region),
            None => {}
        }
    }
}

impl Feature for Arranger<'_> {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened | Event::WorkerFailed => *self.arranging = None,
            Event::Answered(Response::Arranged(ticket, boxes)) => self.arranged(cx, *ticket, boxes),
            _ => {}
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        is_arranging(editor)
    }
}
