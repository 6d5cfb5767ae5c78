//! Moving and resizing the selection by keyboard.

use icondata_lu as icon;

use super::{Context, Scene, cards::has_nodes, commands::Row, pointer::MIN_SIZE};
use crate::board::{Change, Field, Id, Op, Point, point};

const STEP: f64 = 10.0;

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("nudge-up", icon::LuMoveUp, |cx| cx.nudge(0.0, -1.0)).keys(&["Shift+ArrowUp"]).when(has_nodes),
    Command::new("nudge-right", icon::LuMoveRight, |cx| cx.nudge(1.0, 0.0)).keys(&["Shift+ArrowRight"]).when(has_nodes),
    Command::new("nudge-down", icon::LuMoveDown, |cx| cx.nudge(0.0, 1.0)).keys(&["Shift+ArrowDown"]).when(has_nodes),
    Command::new("nudge-left", icon::LuMoveLeft, |cx| cx.nudge(-1.0, 0.0)).keys(&["Shift+ArrowLeft"]).when(has_nodes),
    Command::new("widen", icon::LuUnfoldHorizontal, |cx| cx.stretch(1.0, 0.0))
        .keys(&["Alt+Shift+ArrowRight"])
        .when(has_nodes),
    Command::new("narrow", icon::LuFoldHorizontal, |cx| cx.stretch(-1.0, 0.0))
        .keys(&["Alt+Shift+ArrowLeft"])
        .when(has_nodes),
    Command::new("lengthen", icon::LuUnfoldVertical, |cx| cx.stretch(0.0, 1.0))
        .keys(&["Alt+Shift+ArrowDown"])
        .when(has_nodes),
    Command::new("shorten", icon::LuFoldVertical, |cx| cx.stretch(0.0, -1.0))
        .keys(&["Alt+Shift+ArrowUp"])
        .when(has_nodes),
];

impl<'a> Scene<'a> {
    /// The change that moves these cards and groups.
    pub(crate) fn shifted<'b>(self, nodes: impl IntoIterator<Item = &'b Id>, offset: Point) -> Change {
        let board = self.board();
        let shift = |id| Some(Op::Set(board.node_key(id)?, Field::At(board.node_rect(id)?.min + offset)));
        nodes.into_iter().filter_map(shift).collect()
    }
}

impl Context<'_> {
    fn nudge(&mut self, x: f64, y: f64) {
        self.commit(self.scene().shifted(&self.scene().selected_nodes_with_contents(), point(x, y) * STEP));
    }

    fn stretch(&mut self, x: f64, y: f64) {
        let stretched = |size: Point| (size + point(x, y) * 2.0 * STEP).max(MIN_SIZE.min(size));
        let items = self.scene().selected_items();
        self.commit(
            items
                .iter()
                .filter_map(|item| Some(Op::Set(item.key(), Field::Size(stretched(item.rect()?.size())))))
                .collect(),
        );
    }
}
