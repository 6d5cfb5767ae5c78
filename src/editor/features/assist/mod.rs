//! Running Develop, Link and Synthesise. The model proposes; only the user accepts.

mod commands;
mod drafts;
mod ghosts;
mod proposals;
mod prose;
mod qualify;
mod suggesting;
mod twins;

pub(crate) use commands::COMMANDS;
pub(crate) use drafts::Drafts;
pub(crate) use proposals::reject;
pub(crate) use prose::Prose;
pub use qualify::Qualification;
pub(crate) use qualify::qualification;
pub(crate) use suggesting::{friction_due, suggestion};

use proposals::rewrite_proposal;
use qualify::Qualifier;
use twins::Twins;

use crate::{
    analysis::{Mode, Operation, suggestion::has_moved},
    assistant::{Ask, Task},
    board::{Id, Item},
    editor::{
        Editor,
        features::observations,
        kernel::{Context, Event, Feature, Handle, Scene},
        services::calls::{Call, Listener, Options, Stream},
    },
    service::{Response, Ticket},
};

/// How many of its most linked cards stand for each side of a gap.
const CARDS_A_SIDE: usize = 5;

fn is_own(call: &Call) -> bool {
    call.is_as_asked() && matches!(call.ask.task, Task::Operate | Task::Qualify | Task::Combine(_))
}

fn listener_for(ask: &Ask) -> Box<dyn Listener> {
    match (&ask.task, ask.operation) {
        (Task::Qualify, _) => Box::<Qualifier>::default(),
        (_, Operation::Synthesise) => Box::<Prose>::default(),
        _ => Box::<Drafts>::default(),
    }
}

#[derive(Debug, Default)]
pub(crate) struct Proposing {
    twins: Twins,
    /// The operation that the user last picked against the suggestion, and the card and link counts then.
    manual: Option<(Operation, [usize; 2])>,
    pub(crate) visited_proposals: usize,
    /// The one that the view last went to.
    pub(crate) visited: Option<Id>,
    /// The last acceptance's undo step, and what it took as it was proposed.
    accepted: Option<(u64, Vec<Item>)>,
    /// The synthesis that is being written, and whether the user has accepted it already.
    unfinished: Option<(Id, bool)>,
}

impl Proposing {
    pub(crate) fn manual_revision(&self) -> Option<(Operation, [usize; 2])> {
        self.manual
    }
}

/// What the listeners of its calls tell it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrivateMsg {
    ProposalsChanged,
    /// The cards of a call that has ended well.
    Proposed(Vec<Id>),
    SynthesisBegun(Id),
    SynthesisEnded {
        is_whole: bool,
    },
    /// Others have had their turn to join an acceptance's undo step.
    CloseAcceptance,
}

impl Handle<PrivateMsg> for Proposing {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        match msg {
            PrivateMsg::ProposalsChanged => self.check_twins(cx),
            PrivateMsg::Proposed(cards) => self.judge_batch(cx, cards),
            PrivateMsg::SynthesisBegun(id) => self.unfinished = Some((id, false)),
            PrivateMsg::SynthesisEnded { is_whole } => self.end_synthesis(cx, is_whole),
            PrivateMsg::CloseAcceptance => cx.history.close_for_run(),
        }
    }
}

impl Feature for Proposing {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Proposing::default(),
            Event::Settled => self.follow_acceptance(cx),
            Event::SelectionChanged => self.manual = None,
            Event::Analysed => self.check_twins_again(cx),
            Event::Stored(board, _) if *board == cx.doc.id => self.check_twins(cx),
            Event::Answered(Response::Twins(ticket, pairs)) => self.twins_found(cx, *ticket, pairs.clone()),
            Event::WorkerFailed => self.twins = Twins::default(),
            Event::CallResumed => match cx.calls.call.as_ref().filter(|call| is_own(call)).map(Call::memory) {
                Some(Some(prose)) => self.resume_synthesis(cx, prose),
                Some(None) => cx.adopt_call(|call| listener_for(&call.ask)),
                None => {}
            },
            _ => {}
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        editor.features.assist.twins.is_busy()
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

impl Handle<Msg> for Proposing {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Stream(ticket, event) => cx.streamed(ticket, event),
            Msg::Resend(ticket) => cx.resend(ticket),
            Msg::Proceed(reply) => cx.proceed(&reply),
            Msg::Paste(reply) => cx.keep_pasted(reply),
            Msg::Options(options) => cx.calls.options = options,
            Msg::Bridge(gap) => bridge(cx, gap),
            Msg::Accept(proposal) => self.accept(cx, &[proposal]),
            Msg::Reject(proposal) => reject(cx, &proposal),
            Msg::Rewrite(proposal, text) => rewrite_proposal(cx, &proposal, text),
        }
    }
}

pub(crate) fn counts(scene: Scene) -> [usize; 2] {
    [scene.board().active_card_count(), scene.board().active_link_count()]
}

impl Proposing {
    /// The user's own choice of operation, which stands until the board or the selection moves on.
    pub(crate) fn manual_choice(&self, scene: Scene) -> Option<Operation> {
        self.manual.filter(|(_, then)| !has_moved(*then, counts(scene))).map(|(operation, _)| operation)
    }

    fn run_operation(&mut self, cx: &mut Context, operation: Operation, mode: Option<Mode>) {
        let selection = cx.scene().chosen_cards();
        let is_suggested = suggestion(cx.scene(), &selection).operation == Some(operation);
        self.manual = (!is_suggested).then(|| (operation, counts(cx.scene())));
        let ask = cx.scene().ask_with_options();
        operate(cx, Ask { operation, mode: mode.or(ask.mode), selection, ..ask });
    }
}

/// Its reply becomes proposals.
pub(crate) fn operate(cx: &mut Context, ask: Ask) {
    let listener = listener_for(&ask);
    cx.start_call(ask, listener);
}

pub(crate) fn proposals_changed(cx: &mut Context) {
    cx.send(PrivateMsg::ProposalsChanged);
}

fn bridge(cx: &mut Context, gap: usize) {
    let Some(sides) = cx.insight.analysis.gaps.iter().flatten().nth(gap).filter(|_| cx.scene().is_idle()) else {
        return;
    };
    let [one, other] = sides.each_ref().map(|side| &side.cards[..side.cards.len().min(CARDS_A_SIDE)]);
    let selection = [one, other].concat();
    let bridge = Some(one.len());
    cx.send(observations::Msg::Point(None));
    operate(cx, Ask { selection, bridge, mode: None, ..cx.scene().ask_with_options() });
}
