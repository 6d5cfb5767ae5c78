//! Running a workflow on the open board. All that it does between two of the user's own edits is one undo step.

use super::{Workshop, subject_card};
use crate::{
    analysis::Operation,
    assistant::{log::Outcome, wire::providers::Provider},
    board::{Board, Card, Id, Kind, Op, Origin, Rect, Set},
    editor::{
        features::assist::operate,
        kernel::{Context, Handle, Scene, commands::command, notices::Notice},
        services::calls::MAX_COUNT,
    },
    i18n::Phrase,
    phrase,
    text::markdown,
    workflow::{self, Act, Replay, StepId, Workflow},
};

/// Then the page gets to draw.
const STEPS_A_TURN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Going,
    Paused,
    Calling,
    /// The model's proposals wait for the user.
    Reviewing,
}

#[derive(Debug)]
pub struct Run {
    pub replay: Replay,
    /// The step that is under way, or next.
    pub place: usize,
    pub phase: Phase,
    is_stepping: bool,
    /// Before the model step: the last call, the proposals and the last order.
    before: (Option<Id>, Set<Id>, u64),
    /// What has changed since the view last moved to it.
    touched: Option<Rect>,
    skipped: Vec<Phrase>,
    /// The step whose cards the user has been shown, before it deletes or rewrites them.
    shown: Option<usize>,
    /// What each model step proposed. It may be accepted after the run has gone on.
    proposed: Vec<(StepId, Vec<Id>)>,
    /// The board's last order when it began.
    began_after: u64,
}

impl Run {
    /// Whether it is a starter that has nothing left to ask for but a synthesis.
    fn sums_up_next(&self) -> bool {
        let workflow = &self.replay.workflow;
        workflow.has_subject() && workflow.steps[self.place..].iter().any(|step| step.action.verb() == "synthesise")
    }

    /// What its model steps have proposed, the one under way included.
    pub(super) fn proposed<'a>(&'a self, scene: Scene<'a>) -> impl Iterator<Item = Id> {
        self.proposed.iter().flat_map(|(_, proposed)| proposed.clone()).chain(self.proposed_by_this_step(scene))
    }

    fn proposed_by_this_step<'a>(&'a self, scene: Scene<'a>) -> impl Iterator<Item = Id> {
        let is_asking = matches!(self.phase, Phase::Calling | Phase::Reviewing);
        scene.proposals().map(|item| item.key().id).filter(move |id| is_asking && !self.before.1.contains(id))
    }

    /// The cards that the user has linked to the run's own since it began: their answers.
    fn answers(&self, board: &Board) -> Vec<Id> {
        let mut reached: Vec<Id> = self.replay.made().cloned().collect();
        let (own, mut place) = (reached.len(), 0);
        let mut seen: Set<Id> = reached.iter().cloned().collect();
        while let Some(card) = reached.get(place).cloned() {
            let linked = board.links_of(&card).filter_map(|link| board.card(link.other_end(&card)));
            let new = linked.filter(|other| other.order > self.began_after && !other.archived);
            reached.extend(new.map(|other| other.id.clone()).filter(|other| seen.insert(other.clone())));
            place += 1;
        }
        reached.split_off(own)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The workflow that is shown.
    Start {
        is_stepping: bool,
    },
    Advance,
    /// Sees whether the model or the user is done.
    Check,
}

impl Handle<Msg> for Workshop<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Start { is_stepping } => self.start_run(cx, is_stepping),
            Msg::Advance => self.advance(cx),
            Msg::Check => self.check_run(cx),
        }
    }
}

/// The one that the user chose, if others say the same.
fn card_saying<'a>(scene: Scene<'a>, text: &str) -> Option<&'a Card> {
    let active = scene.board().cards().map(|card| &**card).filter(|card| !card.archived && *card.text == *text);
    subject_card(scene).filter(|card| *card.text == *text).or_else(|| active.max_by_key(|card| card.order))
}

fn stopped(place: usize, why: Phrase) -> Notice {
    Notice::error(phrase!("run-stopped", number = place + 1, why = why))
}

impl Workshop<'_> {
    fn start_run(&mut self, cx: &mut Context, is_stepping: bool) {
        let is_free = self.run.is_none() && self.builder.is_none();
        let Some(workflow) = self.workflows.shown_workflow(cx.scene()).filter(|_| is_free) else { return };
        cx.finish_typing();
        cx.clear_notices();
        let typed = &self.workflows.values;
        let values: Vec<String> =
            workflow.parameters.iter().map(|it| typed.get(&it.name).unwrap_or(&it.default).clone()).collect();
        if let Some(place) = values.iter().position(|value| value.trim().is_empty()) {
            return cx.alert(phrase!("run-needs-value", name = &*workflow.parameters[place].name));
        }
        if workflow.steps.is_empty() {
            return cx.alert(phrase!("run-no-step"));
        }
        let seed = cx.rng.u64(..);
        let stage = workflow::Scene { board: cx.board(), is_taken: &|region| cx.scene().is_taken(region), now: cx.now };
        let subject = values.first().filter(|_| workflow.has_subject()).and_then(|text| card_saying(cx.scene(), text));
        let mut replay =
            Replay::new(workflow.clone(), values, cx.scene().selected_nodes(), &stage, cx.scene().drop_point(), seed);
        if let Some(card) = subject {
            replay.build_on(card, &stage);
        }
        if let Some((place, why)) = replay.doomed(cx.board()) {
            return cx.notify(Notice::error(phrase!("run-refused", number = place + 1, why = why)));
        }
        let run = Run {
            replay,
            place: usize::from(subject.is_some() && workflow.steps.len() > 1),
            phase: Phase::Going,
            is_stepping,
            before: Default::default(),
            touched: None,
            skipped: Vec::new(),
            shown: None,
            proposed: Vec::new(),
            began_after: cx.board().last_order(),
        };
        *self.run = Some(run.into());
        if let Some(kept) = self.workflows.shown_as_kept(cx.scene()) {
            self.workflows.keep_workflow(cx, Workflow { uses: kept.uses.saturating_add(1), ..kept });
        }
        cx.make_room_for_the_board();
        cx.take_snapshot();
        cx.history.hold();
        self.advance(cx);
    }

    pub(super) fn go_on(&mut self, cx: &mut Context, is_stepping: bool) {
        if self.run.as_ref().is_some_and(|run| run.shown == Some(run.place)) {
            cx.spotlight_on([]);
        }
        let Some(run) = &mut *self.run else { return };
        run.is_stepping = is_stepping;
        if run.phase == Phase::Reviewing {
            self.end_review(cx);
        } else {
            run.phase = Phase::Going;
            self.advance(cx);
        }
    }

    pub(super) fn advance(&mut self, cx: &mut Context) {
        for _ in 0..STEPS_A_TURN {
            let Some(mut run) = self.run.take_if(|run| run.phase == Phase::Going) else { return };
            let place = run.place;
            let outcome = perform_step(cx, &mut run);
            *self.run = Some(run);
            match outcome {
                Err(why) => return self.end_run(cx, stopped(place, why)),
                Ok(true) => self.step_done(cx),
                Ok(false) => {}
            }
        }
        cx.after(0, Msg::Advance);
    }

    fn step_done(&mut self, cx: &mut Context) {
        let Some(run) = &mut *self.run else { return };
        run.place += 1;
        run.phase = if run.is_stepping { Phase::Paused } else { Phase::Going };
        if run.place == run.replay.workflow.steps.len() {
            let details = std::mem::take(&mut run.skipped);
            let name = run.replay.workflow.name.clone();
            if run.replay.workflow.id.as_str() == "starter-decision" {
                cx.chrome.panel = Some(crate::editor::features::decide::PANEL);
            }
            self.end_run(cx, Notice { details, ..Notice::new(phrase!("run-done", name = name)) });
        } else if run.is_stepping
            && let Some(region) = run.touched.take()
        {
            cx.reveal(region);
        }
    }

    pub(super) fn check_run(&mut self, cx: &mut Context) {
        let Some(run) = &*self.run else { return };
        let place = run.place;
        let (last_call, proposals, _) = &run.before;
        let call = cx.scene().logged_calls().next().filter(|call| Some(&call.id) != last_call.as_ref());
        let is_answered = call.is_some_and(|call| call.outcome == Outcome::Done);
        let is_reviewed = cx.scene().proposals().all(|item| proposals.contains(&item.key().id));
        match run.phase {
            // The user has undone it.
            _ if !cx.history.is_held => self.end_run(cx, Notice::new(phrase!("run-cancelled"))),
            _ if cx.calls.call.is_some() => {}
            Phase::Calling if !is_answered => match cx.notices.shown.pop() {
                Some(Notice { text, details, quoted, .. }) => {
                    self.end_run(cx, Notice { details, quoted, ..stopped(place, text) })
                }
                None => self.end_run(cx, Notice::new(phrase!("run-cancelled"))),
            },
            Phase::Calling | Phase::Reviewing if is_reviewed => self.end_review(cx),
            Phase::Calling => {
                if let Some(run) = self.run {
                    run.phase = Phase::Reviewing;
                }
            }
            _ => {}
        }
    }

    fn end_review(&mut self, cx: &mut Context) {
        let Some(run) = &mut *self.run else { return };
        let is_new = |card: &&std::sync::Arc<crate::board::Card>| {
            card.order > run.before.2 && matches!(card.origin, Origin::Model | Origin::Builtin)
        };
        let mut accepted: Vec<_> =
            cx.doc.board().cards().filter(is_new).map(|card| (card.order, card.id.clone())).collect();
        accepted.sort();
        let proposed = accepted.into_iter().map(|(_, id)| id).chain(run.proposed_by_this_step(cx.scene())).collect();
        run.proposed.push((run.replay.workflow.steps[run.place].id, proposed));
        let is_built_in = cx.settings.provider == Provider::Builtin;
        self.step_done(cx);
        // That engine only asks, and a synthesis of questions with no answers would say nothing.
        if let Some(run) = self.run.as_mut().filter(|run| is_built_in && run.sums_up_next()) {
            run.phase = Phase::Paused;
            cx.inform(phrase!("run-answer"));
        }
        self.advance(cx);
    }

    pub(super) fn end_run(&mut self, cx: &mut Context, notice: Notice) {
        let Some(run) = self.run.take() else { return };
        if run.phase == Phase::Calling {
            cx.cancel_call();
        }
        if run.shown == Some(run.place) {
            cx.withdraw("run-confirm");
            cx.spotlight_on([]);
        }
        let has_changed = cx.history.release();
        if let Some(region) = run.touched {
            cx.reveal(region);
        }
        cx.notify(Notice { action: has_changed.then_some(command!("undo").name), ..notice });
    }
}

/// Returns whether it is over.
fn perform_step(cx: &mut Context, run: &mut Run) -> Result<bool, Phrase> {
    for (step, proposed) in &run.proposed {
        run.replay.set_made(*step, proposed.iter().filter(|id| cx.board().card(id).is_some()).cloned().collect());
    }
    if run.replay.is_about_nothing_accepted(run.place) {
        run.skipped.push(phrase!("flaw", number = run.place + 1, why = phrase!("run-none-accepted")));
        return Ok(true);
    }
    let at_risk = run.replay.cards_at_risk(run.place, cx.board());
    if at_risk.len() > 1 && run.shown.replace(run.place) != Some(run.place) {
        pause_before_losing(cx, run, &at_risk);
        return Ok(false);
    }
    cx.withdraw("run-confirm");
    let stage = workflow::Scene { board: cx.board(), is_taken: &|region| cx.scene().is_taken(region), now: cx.now };
    match run.replay.act(run.place, &stage)? {
        Act::Skip => run.skipped.push(phrase!("flaw", number = run.place + 1, why = phrase!("flaw-by-hand"))),
        Act::Select(cards) => {
            run.touched = Rect::enclosing(cards.iter().filter_map(|id| cx.board().node_rect(id)));
            cx.select(cards.iter().map(|id| Kind::Card.key(id)));
        }
        Act::Change(change) => {
            let keys = change.0.iter().map(|op| match op {
                Op::Put(item) => item.key(),
                Op::Set(key, _) | Op::Remove(key) => key.clone(),
            });
            let keys: Vec<_> = keys.collect();
            cx.history.open_for_run();
            let is_done = cx.extend_step(change, None);
            cx.history.close_for_run();
            if !is_done {
                return Err(cx.notices.shown.pop().map_or(phrase!("refused-missing"), |refusal| refusal.text));
            }
            run.touched =
                Rect::enclosing(keys.iter().filter_map(|key| cx.board().item(key)?.rect()).chain(run.touched));
        }
        Act::Ask(mut ask) => {
            if let Some(region) = run.touched.take() {
                cx.reveal(region);
            }
            cx.cancel_call();
            let proposals = cx.scene().proposals().map(|item| item.key().id).collect();
            run.before =
                (cx.scene().logged_calls().next().map(|call| call.id.clone()), proposals, cx.board().last_order());
            run.phase = Phase::Calling;
            if ask.operation == Operation::Synthesise && !ask.selection.is_empty() {
                let answers: Vec<Id> =
                    run.answers(cx.board()).into_iter().filter(|it| !ask.selection.contains(it)).collect();
                ask.selection.extend(answers);
            }
            ask.count = ask.count.map(|count| count.clamp(1, MAX_COUNT));
            operate(cx, *ask);
            return Ok(false);
        }
    }
    Ok(true)
}

fn pause_before_losing(cx: &mut Context, run: &mut Run, cards: &[Id]) {
    run.phase = Phase::Paused;
    cx.spotlight_on(cards.iter().cloned());
    if let Some(all) = Rect::enclosing(cards.iter().filter_map(|id| cx.board().node_rect(id))) {
        cx.reveal(all);
    }
    let title = |id: &Id| Some(Phrase::verbatim(markdown::title(&cx.board().card(id)?.text, 80)));
    let details = cards.iter().filter_map(title).take(100).collect();
    let step = &run.replay.workflow.steps[run.place];
    let text = phrase!("run-confirm", step = step.action.title(), count = cards.len());
    cx.notify(Notice { details, ..Notice::new(text) });
}
