//! Running Develop, Link and Synthesise. The model proposes; only the user accepts.

mod call;
mod drafts;
mod ghosts;
mod log;
mod mapping;
mod proposals;
mod prose;
mod qualify;
mod relay;
mod transport;
mod twins;

pub use call::{Call, Phase};
pub(super) use call::{Harvest, Listener};
use icondata_lu as icon;
pub use qualify::Qualification;
pub use transport::Stream;

use super::{
    Editor, brief, chat,
    chrome::{Dialog, Panel},
    commands::Command,
    echo, merging,
    reading::review::Reviewing,
    settings::Provider,
};
use crate::{
    analysis::{Mode, Operation, suggestion::has_moved},
    assistant::{Ask, Task, wire::Tokens},
    board::{Id, Item},
    service::Ticket,
};

pub const MAX_COUNT: usize = 12;
/// How many of its most linked cards stand for each side of a gap.
const CARDS_A_SIDE: usize = 5;

fn listener_for(ask: &Ask) -> Box<dyn Listener> {
    match (&ask.task, ask.operation) {
        (Task::Chat(_), _) => Box::<chat::Answer>::default(),
        (Task::Brief(_), _) => Box::new(brief::Reply),
        (Task::Compare(_), _) => Box::new(echo::Explanation),
        (Task::Merge(_), _) => Box::new(merging::Rewrite),
        (Task::Map(_), _) => Box::<mapping::Mapping>::default(),
        (Task::Qualify, _) => Box::<qualify::Qualifier>::default(),
        (_, Operation::Synthesise) => Box::<prose::Prose>::default(),
        _ => Box::<drafts::Drafts>::default(),
    }
}

pub(crate) fn is_idle(editor: &Editor) -> bool {
    editor.view.assist.call.is_none()
}

pub(super) fn has_model(editor: &Editor) -> bool {
    editor.shell.settings.provider != Provider::Builtin
}

fn awaits_user(editor: &Editor) -> bool {
    editor.view.assist.call.as_ref().is_some_and(|call| matches!(call.phase, Phase::Previewing | Phase::Relaying))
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
    Command::new("op-options", icon::LuSlidersHorizontal, |editor| editor.view.assist.shows_options ^= true)
        .switches(|editor| editor.view.assist.shows_options),
    Command::new("preview-prompts", icon::LuEye, |editor| editor.configure(|settings| settings.previews ^= true))
        .switches(|editor| editor.shell.settings.previews)
        .when(|editor| has_model(editor) && editor.shell.settings.provider != Provider::Relay),
    Command::new("show-prompt", icon::LuFileText, |editor| editor.shell.chrome.dialog = Some(Dialog::Prompt))
        .when(awaits_user),
    Command::new("copy-prompt", icon::LuCopy, Editor::copy_prompt).when(awaits_user),
    Command::new("qualify-attractors", icon::LuScale, Editor::qualify)
        .when(|editor| is_idle(editor) && has_model(editor) && !editor.view.insight.analysis.attractors.is_empty()),
    Command::new("prompts", icon::LuSquareTerminal, |editor| editor.shell.chrome.panel = Some(Panel::Prompts)),
    Command::new("clear-prompts", icon::LuTrash2, Editor::clear_log)
        .when(|editor| is_idle(editor) && editor.logged_calls().next().is_some()),
    Command::new("op-cancel", icon::LuSquare, Editor::cancel_call).when(|editor| !is_idle(editor)),
    Command::new("op-retry", icon::LuRotateCw, Editor::retry)
        .when(|editor| is_idle(editor) && editor.view.assist.last.is_some()),
    Command::new("toggle-friction", icon::LuZap, |editor| editor.view.assist.refuses_friction ^= true)
        .when(|editor| editor.friction_due().is_some()),
    Command::new("next-proposal", icon::LuLocate, Editor::visit_next_proposal).when(has_proposals),
    Command::new("accept-all", icon::LuCheckCheck, Editor::accept_all).keys(&["Mod+Enter"]).when(has_proposals),
    Command::new("restore-proposals", icon::LuUndo2, Editor::restore_rejected)
        .when(|editor| !editor.view.assist.rejected.is_empty()),
    Command::new("reject-all", icon::LuX, Editor::reject_all).when(has_proposals),
];

/// They apply only while they show, so that no forgotten instruction shapes a reply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub instruction: String,
    pub count: Option<usize>,
    pub mode: Option<Mode>,
}

#[derive(Debug, Default)]
pub struct Assist {
    pub call: Option<Call>,
    pub options: Options,
    pub shows_options: bool,
    /// What the last call cost.
    pub last_tokens: Tokens,
    pub(super) twins: twins::Twins,
    pub refuses_friction: bool,
    last: Option<(Ask, Option<Reviewing>)>,
    /// The operation that the user last picked against the suggestion, and the card and link counts then.
    manual: Option<(Operation, [usize; 2])>,
    visited_proposals: usize,
    /// What the last rejection took away, and all that earlier ones took of the user's own words.
    pub(super) rejected: Vec<Item>,
    /// The synthesis that is being written, and whether the user has accepted it already.
    unfinished: Option<(Id, bool)>,
}

impl Assist {
    pub(super) fn manual_revision(&self) -> Option<(Operation, [usize; 2])> {
        self.manual
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Stream(Ticket, Stream),
    /// The pause before another attempt is over.
    Resend(Ticket),
    /// Sends the prompt that is on show, or takes its reply as pasted from a chat site.
    Proceed(String),
    Paste(String),
    Options(Options),
    /// Develops across the gap at this place in the analysis.
    Bridge(usize),
    Accept(Id),
    Reject(Id),
    Rewrite(Id, String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Stream(ticket, event) => editor.streamed(ticket, event),
        Msg::Resend(ticket) => editor.resend(ticket),
        Msg::Proceed(reply) => editor.proceed(&reply),
        Msg::Paste(reply) => editor.view.assist.call.iter_mut().for_each(|call| call.pasted.clone_from(&reply)),
        Msg::Options(options) => editor.view.assist.options = options,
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
        let ask = self.ask_with_options();
        self.start_call(Ask { operation, mode: mode.or(ask.mode), selection, ..ask });
    }

    pub(super) fn ask_with_options(&self) -> Ask {
        let Assist { options, shows_options, .. } = &self.view.assist;
        let Options { instruction, count, mode } = if *shows_options { options.clone() } else { Options::default() };
        Ask { instruction, count: count.map(|count| count.clamp(1, MAX_COUNT)), mode, ..Ask::default() }
    }

    fn bridge(&mut self, gap: usize) {
        let Some(sides) = self.view.insight.analysis.gaps.iter().flatten().nth(gap).filter(|_| is_idle(self)) else {
            return;
        };
        let [one, other] = sides.each_ref().map(|side| &side.cards[..side.cards.len().min(CARDS_A_SIDE)]);
        let (selection, bridge) = ([one, other].concat(), Some(one.len()));
        self.point_at(None);
        self.start_call(Ask { selection, bridge, mode: None, ..self.ask_with_options() });
    }

    fn retry(&mut self) {
        match self.view.assist.last.clone() {
            Some((ask, Some(reviewing))) => {
                self.clear_notices();
                self.start_reviewing(ask, reviewing);
            }
            Some((ask, None)) => self.start_call(ask),
            None => {}
        }
    }
}
