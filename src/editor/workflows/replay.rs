//! Running a workflow on the open board. All that it does between two of the user's own edits is one undo step.

use icondata_lu as icon;

use crate::{
    assistant::log::Outcome,
    board::{Id, Kind, Op, Origin, Rect, Set},
    editor::{Editor, assist::MAX_COUNT, commands::Command, notices::Notice, settings::Provider},
    i18n::Phrase,
    phrase,
    text::markdown,
    workflow::{Act, Replay, Scene, Workflow, starters},
};

/// Then the page gets to draw.
const STEPS_A_TURN: usize = 40;

fn is_waiting(editor: &Editor) -> bool {
    editor.view.run.as_ref().is_some_and(|run| matches!(run.phase, Phase::Paused | Phase::Reviewing))
}

pub(in crate::editor) const COMMANDS: &[Command] = &[
    Command::new("run-step", icon::LuStepForward, |editor| editor.go_on(true)).when(is_waiting),
    Command::new("run-continue", icon::LuPlay, |editor| editor.go_on(false)).when(is_waiting),
    Command::new("run-cancel", icon::LuX, |editor| editor.end_run(Notice::new(phrase!("run-cancelled"))))
        .when(|editor| editor.view.run.is_some()),
];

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
}

impl Run {
    /// Whether it is a starter that has nothing left to ask for but a synthesis.
    fn sums_up_next(&self) -> bool {
        let workflow = &self.replay.workflow;
        starters::is_starter(&workflow.id)
            && workflow.steps[self.place..].iter().any(|step| step.action.verb() == "synthesise")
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

pub(in crate::editor) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Start { is_stepping } => editor.start_run(is_stepping),
        Msg::Advance => editor.advance(),
        Msg::Check => editor.check_run(),
    }
}

fn stopped(place: usize, why: Phrase) -> Notice {
    Notice::error(phrase!("run-stopped", number = place + 1, why = why))
}

impl Editor {
    /// Oldest first.
    pub(super) fn selected_nodes(&self) -> Vec<Id> {
        self.selected_items().iter().map(|item| item.key()).filter(|key| key.kind.is_node()).map(|key| key.id).collect()
    }

    fn start_run(&mut self, is_stepping: bool) {
        let is_free = self.view.run.is_none() && self.view.builder.is_none();
        let Some(workflow) = self.shown_workflow().filter(|_| is_free) else { return };
        self.finish_typing();
        self.clear_notices();
        let typed = &self.shell.workflows.values;
        let values: Vec<String> =
            workflow.parameters.iter().map(|it| typed.get(&it.name).unwrap_or(&it.default).clone()).collect();
        if let Some(place) = values.iter().position(|value| value.trim().is_empty()) {
            return self.alert(phrase!("run-needs-value", name = &*workflow.parameters[place].name));
        }
        if workflow.steps.is_empty() {
            return self.alert(phrase!("run-no-step"));
        }
        let seed = self.rng.u64(..);
        let scene = Scene { board: self.board(), is_taken: &|region| self.is_taken(region), now: self.now };
        let is_on_board =
            |subject: &&String| self.board().cards().any(|card| !card.archived && *card.text == ***subject);
        let played = match values.first().filter(|_| starters::is_starter(&workflow.id)).filter(is_on_board) {
            Some(subject) => starters::around(workflow.clone(), subject),
            None => workflow.clone(),
        };
        let replay = Replay::new(played, values, self.selected_nodes(), &scene, self.drop_point(), seed);
        if let Some((place, why)) = replay.doomed(self.board()) {
            return self.notify(Notice::error(phrase!("run-refused", number = place + 1, why = why)));
        }
        self.keep_workflow(Workflow { uses: workflow.uses.saturating_add(1), ..workflow });
        let (before, skipped) = Default::default();
        self.view.run = Some(
            Run { replay, place: 0, phase: Phase::Going, is_stepping, before, touched: None, skipped, shown: None }
                .into(),
        );
        self.make_room_for_the_board();
        self.take_snapshot();
        self.view.history.hold();
        self.advance();
    }

    fn go_on(&mut self, is_stepping: bool) {
        if self.view.run.as_ref().is_some_and(|run| run.shown == Some(run.place)) {
            self.light([]);
        }
        let Some(run) = &mut self.view.run else { return };
        run.is_stepping = is_stepping;
        if run.phase == Phase::Reviewing {
            self.end_review();
        } else {
            run.phase = Phase::Going;
            self.advance();
        }
    }

    fn advance(&mut self) {
        for _ in 0..STEPS_A_TURN {
            let Some(mut run) = self.view.run.take_if(|run| run.phase == Phase::Going) else { return };
            let (place, outcome) = (run.place, self.perform_step(&mut run));
            self.view.run = Some(run);
            match outcome {
                Err(why) => return self.end_run(stopped(place, why)),
                Ok(true) => self.step_done(),
                Ok(false) => {}
            }
        }
        self.after(0, Msg::Advance);
    }

    /// Returns whether it is over.
    fn perform_step(&mut self, run: &mut Run) -> Result<bool, Phrase> {
        let at_risk = run.replay.cards_at_risk(run.place, self.board());
        if at_risk.len() > 1 && run.shown.replace(run.place) != Some(run.place) {
            self.pause_before_losing(run, &at_risk);
            return Ok(false);
        }
        self.withdraw("run-confirm");
        let scene = Scene { board: self.board(), is_taken: &|region| self.is_taken(region), now: self.now };
        match run.replay.act(run.place, &scene)? {
            Act::Skip => run.skipped.push(phrase!("flaw", number = run.place + 1, why = phrase!("flaw-by-hand"))),
            Act::Select(cards) => {
                run.touched = Rect::enclosing(cards.iter().filter_map(|id| self.board().node_rect(id)));
                self.select(cards.iter().map(|id| Kind::Card.key(id)));
            }
            Act::Change(change) => {
                let keys = change.0.iter().map(|op| match op {
                    Op::Put(item) => item.key(),
                    Op::Set(key, _) | Op::Remove(key) => key.clone(),
                });
                let keys: Vec<_> = keys.collect();
                self.view.history.open_for_run();
                let is_done = self.extend_step(change, None);
                self.view.history.close_for_run();
                if !is_done {
                    return Err(self
                        .shell
                        .notices
                        .shown
                        .pop()
                        .map_or(phrase!("refused-missing"), |refusal| refusal.text));
                }
                run.touched =
                    Rect::enclosing(keys.iter().filter_map(|key| self.board().item(key)?.rect()).chain(run.touched));
            }
            Act::Ask(mut ask) => {
                run.touched.take().into_iter().for_each(|region| self.reveal(region));
                self.cancel_call();
                let proposals = self.proposals().map(|item| item.key().id).collect();
                run.before =
                    (self.logged_calls().next().map(|call| call.id.clone()), proposals, self.board().last_order());
                (run.phase, ask.count) = (Phase::Calling, ask.count.map(|count| count.clamp(1, MAX_COUNT)));
                self.start_call(*ask);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn pause_before_losing(&mut self, run: &mut Run, cards: &[Id]) {
        run.phase = Phase::Paused;
        self.light(cards.iter().cloned());
        Rect::enclosing(cards.iter().filter_map(|id| self.board().node_rect(id)))
            .into_iter()
            .for_each(|all| self.reveal(all));
        let title = |id: &Id| Some(Phrase::verbatim(markdown::title(&self.board().card(id)?.text, 80)));
        let (details, step) =
            (cards.iter().filter_map(title).take(100).collect(), &run.replay.workflow.steps[run.place]);
        let text = phrase!("run-confirm", step = step.action.title(), count = cards.len());
        self.notify(Notice { details, ..Notice::new(text) });
    }

    fn step_done(&mut self) {
        let Some(run) = &mut self.view.run else { return };
        (run.place, run.phase) = (run.place + 1, if run.is_stepping { Phase::Paused } else { Phase::Going });
        if run.place == run.replay.workflow.steps.len() {
            let (details, name) = (std::mem::take(&mut run.skipped), run.replay.workflow.name.clone());
            self.end_run(Notice { details, ..Notice::new(phrase!("run-done", name = name)) });
        } else if run.is_stepping {
            run.touched.take().into_iter().for_each(|region| self.reveal(region));
        }
    }

    fn check_run(&mut self) {
        let Some(run) = &self.view.run else { return };
        let (place, (last_call, proposals, _)) = (run.place, &run.before);
        let call = self.logged_calls().next().filter(|call| Some(&call.id) != last_call.as_ref());
        let is_answered = call.is_some_and(|call| call.outcome == Outcome::Done);
        let is_reviewed = self.proposals().all(|item| proposals.contains(&item.key().id));
        match run.phase {
            // The user has undone it.
            _ if !self.view.history.is_held => self.end_run(Notice::new(phrase!("run-cancelled"))),
            _ if self.view.assist.call.is_some() => {}
            Phase::Calling if !is_answered => match self.shell.notices.shown.pop() {
                Some(Notice { text, details, quoted, .. }) => {
                    self.end_run(Notice { details, quoted, ..stopped(place, text) })
                }
                None => self.end_run(Notice::new(phrase!("run-cancelled"))),
            },
            Phase::Calling | Phase::Reviewing if is_reviewed => self.end_review(),
            Phase::Calling => self.view.run.iter_mut().for_each(|run| run.phase = Phase::Reviewing),
            _ => {}
        }
    }

    fn end_review(&mut self) {
        let Some(run) = &mut self.view.run else { return };
        let is_new = |card: &&std::sync::Arc<crate::board::Card>| {
            card.order > run.before.2 && matches!(card.origin, Origin::Model | Origin::Builtin)
        };
        let mut accepted: Vec<_> =
            self.doc.board().cards().filter(is_new).map(|card| (card.order, card.id.clone())).collect();
        accepted.sort();
        run.replay.set_made(run.replay.workflow.steps[run.place].id, accepted.into_iter().map(|(_, id)| id).collect());
        let is_built_in = self.shell.settings.provider == Provider::Builtin;
        self.step_done();
        // That engine only asks, and a synthesis of questions with no answers would say nothing.
        if let Some(run) = self.view.run.as_mut().filter(|run| is_built_in && run.sums_up_next()) {
            run.phase = Phase::Paused;
            self.inform(phrase!("run-answer"));
        }
        self.advance();
    }

    fn end_run(&mut self, notice: Notice) {
        let Some(run) = self.view.run.take() else { return };
        if run.phase == Phase::Calling {
            self.cancel_call();
        }
        if run.shown == Some(run.place) {
            self.withdraw("run-confirm");
            self.light([]);
        }
        let has_changed = self.view.history.release();
        run.touched.into_iter().for_each(|region| self.reveal(region));
        self.notify(Notice { action: has_changed.then_some("undo"), ..notice });
    }
}
