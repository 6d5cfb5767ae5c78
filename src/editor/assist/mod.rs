//! Running Develop, Link and Synthesise. The model proposes; only the user accepts.

mod call;
mod drafts;
mod proposals;

pub use call::{Call, Stream};
use icondata_lu as icon;

use super::{Editor, commands::Command};
use crate::{
    analysis::{Mode, Operation, suggestion::has_moved},
    assistant::Ask,
    board::Id,
    service::Ticket,
};

/// How many of its most linked cards stand for each side of a gap.
const CARDS_A_SIDE: usize = 5;

fn is_idle(editor: &Editor) -> bool {
    editor.view.assist.call.is_none()
}

fn has_proposals(editor: &Editor) -> bool {
    editor.proposals().next().is_some()
}

pub(super) const COMMANDS: &[Command] = &[
    Command::new("op-develop", icon::LuSprout, |editor| editor.run(Operation::Develop, None))
        .keys(&["Alt+1"])
        .when(is_idle),
    Command::new("op-link", icon::LuLink2, |editor| editor.run(Operation::Link, None)).keys(&["Alt+2"]).when(is_idle),
    Command::new("op-synthesise", icon::LuLayers, |editor| editor.run(Operation::Synthesise, None))
        .keys(&["Alt+3"])
        .when(is_idle),
    Command::new("op-diverge", icon::LuShuffle, |editor| editor.run(Operation::Develop, Some(Mode::Diverge)))
        .when(is_idle),
    Command::new("op-cancel", icon::LuSquare, Editor::cancel_call).when(|editor| !is_idle(editor)),
    Command::new("op-retry", icon::LuRotateCw, Editor::retry)
        .when(|editor| is_idle(editor) && editor.view.assist.last.is_some()),
    Command::new("toggle-friction", icon::LuZap, |editor| editor.view.assist.refuses_friction ^= true)
        .when(|editor| editor.friction_due().is_some()),
    Command::new("next-proposal", icon::LuLocate, Editor::visit_next_proposal).when(has_proposals),
    Command::new("accept-all", icon::LuCheckCheck, Editor::accept_all).keys(&["Mod+Enter"]).when(has_proposals),
    Command::new("reject-all", icon::LuX, Editor::reject_all).when(has_proposals),
];

#[derive(Debug, Default)]
pub struct Assist {
    pub call: Option<Call>,
    pub refuses_friction: bool,
    last: Option<Ask>,
    /// The operation that the user last picked against the suggestion, and the card and link counts then.
    manual: Option<(Operation, [usize; 2])>,
    visited_proposals: usize,
}

impl Assist {
    pub(super) fn manual_revision(&self) -> Option<(Operation, [usize; 2])> {
        self.manual
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Stream(Ticket, Stream),
    /// Develops across the gap at this place in the analysis.
    Bridge(usize),
    Accept(Id),
    Reject(Id),
    Rewrite(Id, String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Stream(ticket, event) => editor.streamed(ticket, event),
        Msg::Bridge(gap) => editor.bridge(gap),
        Msg::Accept(proposal) => editor.accept(&[proposal]),
        Msg::Reject(proposal) => editor.reject(&proposal),
        Msg::Rewrite(proposal, text) => editor.rewrite_proposal(&proposal, text),
    }
}

impl Editor {
    fn counts(&self) -> [usize; 2] {
        [self.board().active_card_count(), self.board().active_link_count()]
    }

    /// The user's own choice of operation, which stands until the board or the selection moves on.
    pub fn manual_choice(&self) -> Option<Operation> {
        self.view.assist.manual.filter(|(_, then)| !has_moved(*then, self.counts())).map(|(operation, _)| operation)
    }

    pub(super) fn selection_changed(&mut self) {
        self.view.assist.manual = None;
    }

    fn run(&mut self, operation: Operation, mode: Option<Mode>) {
        let selection = self.chosen_cards();
        let is_suggested = self.suggestion(&selection).operation == Some(operation);
        self.view.assist.manual = (!is_suggested).then(|| (operation, self.counts()));
        self.start_call(Ask {
            operation,
            mode,
            selection,
            bridge: None,
            allow_friction: true,
            built_in: true,
            lang: self.lang(),
        });
    }

    fn bridge(&mut self, gap: usize) {
        let Some(sides) = self.view.insight.analysis.gaps.iter().flatten().nth(gap).filter(|_| is_idle(self)) else {
            return;
        };
        let [one, other] = sides.each_ref().map(|side| &side.cards[..side.cards.len().min(CARDS_A_SIDE)]);
        let (selection, bridge) = ([one, other].concat(), Some(one.len()));
        self.point_at(None);
        self.start_call(Ask {
            operation: Operation::Develop,
            mode: None,
            selection,
            bridge,
            allow_friction: true,
            built_in: true,
            lang: self.lang(),
        });
    }

    fn retry(&mut self) {
        self.view.assist.last.clone().into_iter().for_each(|ask| self.start_call(ask));
    }
}
