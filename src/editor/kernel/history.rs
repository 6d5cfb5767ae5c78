//! Undo and redo. A step holds what changed and what was selected.

use std::collections::VecDeque;

use icondata_lu as icon;

use super::{Attempt, Context, Event, commands::Row, journal::Noted, selection::Selection};
use crate::{
    board::{Board, Change, Diff, Key, Kind, Op, Rect, Set},
    phrase,
    workflow::recording::Cause,
};

const MAX_STEPS: usize = 500;

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("undo", icon::LuUndo2, |cx| cx.travel(true))
        .on_scratch_too()
        .keys(&["Mod+Z"])
        .when(|editor| !editor.view.history.past.is_empty() || editor.view.history.on_scratch.can_undo),
    Command::new("redo", icon::LuRedo2, |cx| cx.travel(false))
        .on_scratch_too()
        .keys(&["Mod+Shift+Z", "Mod+Y"])
        .when(|editor| !editor.view.history.future.is_empty() || editor.view.history.on_scratch.can_redo),
];

#[derive(Debug)]
struct Step {
    number: u64,
    diff: Diff,
    /// The selection to go back to when this is taken back.
    selection: Selection,
    /// The selection that the step left.
    next_selection: Selection,
    /// Whether a workflow's run made it.
    is_of_run: bool,
}

#[derive(Debug, Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    /// What could be redone before the open step began, in case that step comes to nothing.
    displaced: Vec<Step>,
    /// Whether the newest step still takes in what follows, as it does while a card is typed.
    is_open: bool,
    /// Whether a workflow runs. All that it does between two of the user's own edits is one step.
    pub(in crate::editor) is_held: bool,
    /// The number of the last step before that run.
    held_since: u64,
    /// Whether older steps have been dropped.
    is_cut: bool,
    last_number: u64,
    /// Given by the recorder, to tell these steps from those of another opening of the board.
    pub(in crate::editor) epoch: u64,
    pub(in crate::editor) on_scratch: ScratchSteps,
}

/// A scratch document has no steps of its own: the feature that shows it says what it can take back.
#[derive(Debug, Default)]
pub(crate) struct ScratchSteps {
    pub can_undo: bool,
    pub can_redo: bool,
}

impl History {
    pub(in crate::editor) fn close(&mut self) {
        self.is_open = false;
    }

    pub(in crate::editor) fn hold(&mut self) {
        self.is_open = false;
        self.is_held = true;
        self.held_since = self.last_number;
    }

    /// The newest step, if it was made since the run began.
    fn last_during_run(&self) -> Option<&Step> {
        self.past.back().filter(|step| self.is_held && step.number > self.held_since)
    }

    /// What follows joins the run's step, if that is the newest. Otherwise it starts a step.
    pub(in crate::editor) fn open_for_run(&mut self) {
        self.is_open = self.last_during_run().is_some_and(|step| step.is_of_run);
    }

    pub(in crate::editor) fn close_for_run(&mut self) {
        if let Some(step) = self.past.back_mut().filter(|_| self.is_held && self.is_open) {
            step.is_of_run = true;
        }
        self.close();
    }

    /// The number of the newest step, if that is the run's.
    pub(in crate::editor) fn step_of_run(&self) -> Option<u64> {
        self.last_during_run().filter(|step| step.is_of_run).map(|step| step.number)
    }

    pub(in crate::editor) fn newest_step(&self) -> u64 {
        self.last_number
    }

    pub(in crate::editor) fn has_just_undone(&self, number: u64) -> bool {
        self.future.last().is_some_and(|step| step.number == number)
    }

    /// Returns whether the newest step is the run's.
    pub(in crate::editor) fn release(&mut self) -> bool {
        let has_changed = self.step_of_run().is_some();
        self.is_open = false;
        self.is_held = false;
        has_changed
    }
}

/// What takes a step back, without removing a card that another tab has linked since, and whether some card stays.
fn taking_back(diff: &Diff, board: &Board) -> (Change, bool) {
    let mut change = diff.invert(board);
    let removal = |op: &Op| if let Op::Remove(key) = op { Some(key.clone()) } else { None };
    let removed: Set<Key> = change.0.iter().filter_map(removal).collect();
    let older: Set<&Key> = diff.steps().iter().filter(|step| step.before.is_some()).map(|step| &step.key).collect();
    let is_held_by_a_link = |node: &Key| {
        let mut links = board.links_of(&node.id).map(|link| Kind::Link.key(&link.id));
        node.kind.is_node() && links.any(|link| !removed.contains(&link) && !older.contains(&link))
    };
    change.0.retain(|op| !removal(op).is_some_and(|key| is_held_by_a_link(&key)));
    let mut made = diff.steps().iter().filter(|step| step.before.is_none() && board.item(&step.key).is_some());
    let keeps_some = made.any(|step| !removed.contains(&step.key) || is_held_by_a_link(&step.key));
    (change, keeps_some)
}

impl Context<'_> {
    /// Makes a change as one undo step. False if it was refused.
    pub(crate) fn commit(&mut self, change: Change) -> bool {
        self.commit_selecting(change, None)
    }

    /// As [`Self::commit`], and selects what the change made.
    pub(crate) fn commit_selecting(&mut self, change: Change, made: Option<Vec<Key>>) -> bool {
        self.history.close();
        let is_done = self.extend_step(change, made);
        self.history.close();
        is_done
    }

    /// As [`Self::commit`], for a keystroke in a feature's field. It joins the step that this last returned, if
    /// nothing has happened since. Returns its own step.
    pub(crate) fn commit_typing(&mut self, change: Change, last: Option<u64>) -> Option<u64> {
        self.history.is_open = last.is_some()
            && self.history.future.is_empty()
            && self.history.past.back().map(|step| step.number) == last;
        let is_done = self.extend_step(change, None);
        let step = self.history.past.back().map(|step| step.number).filter(|_| is_done && self.history.is_open);
        self.history.close();
        step
    }

    /// Makes a change as part of the open undo step, or opens one.
    pub(crate) fn extend_step(&mut self, change: Change, made: Option<Vec<Key>>) -> bool {
        if self.doc.is_scratch() {
            self.announce(Event::Attempted(Attempt::Change(change)));
            return false;
        }
        let selection = self.selection.clone();
        let Some(diff) = self.apply(self.scene().fitted(change)) else { return false };
        if let Some(keys) = made {
            self.select_made(keys);
        }
        if diff.is_empty() {
            return true;
        }
        self.history.last_number += u64::from(!self.history.is_open);
        let number = self.history.last_number;
        self.note(|| Noted::Changed(diff.clone(), number));
        let history = &mut *self.history;
        let next_selection = self.selection.clone();
        match history.past.back_mut() {
            Some(step) if history.is_open => step.diff.then(&diff),
            _ => {
                history.displaced = std::mem::take(&mut history.future);
                history.past.push_back(Step { number, diff, selection, next_selection, is_of_run: false });
            }
        }
        // A step that has come to nothing, such as a card made and left empty, is no step.
        history.is_open = history.past.pop_back_if(|step| step.diff.is_empty()).is_none();
        if !history.is_open {
            history.future = std::mem::take(&mut history.displaced);
        }
        history.is_cut |= history.past.len() > MAX_STEPS;
        history.past.drain(..history.past.len().saturating_sub(MAX_STEPS));
        if !history.is_open {
            self.note_travel(&Diff::default(), number);
        }
        true
    }

    fn note_travel(&mut self, diff: &Diff, number: u64) {
        self.note(|| Noted::Cause(Cause::Travel));
        self.note(|| Noted::Changed(diff.clone(), number));
    }

    fn travel(&mut self, is_back: bool) {
        if self.doc.is_scratch() {
            return self.announce(Event::Attempted(if is_back { Attempt::Undo } else { Attempt::Redo }));
        }
        let history = &mut *self.history;
        history.close();
        // Taking back the run, or what came before it, ends it.
        if is_back && history.last_during_run().is_none_or(|step| step.is_of_run) {
            history.release();
        }
        let Some(step) = (if is_back { history.past.pop_back() } else { history.future.pop() }) else { return };
        let is_last = is_back && history.is_cut && history.past.is_empty();
        let (change, keeps_some) = taking_back(&step.diff, self.board());
        let Some(diff) = self.apply(change) else { return };
        if keeps_some {
            self.inform(phrase!("undo-kept"));
        }
        if is_last {
            self.announce(Event::UndoneToLimit(MAX_STEPS));
        }
        self.note_travel(&diff, step.number);
        self.restore_selection(step.selection.clone());
        // What comes back out of sight would look like nothing happening.
        let touched = diff.steps().iter().filter_map(|step| step.after.as_ref().or(step.before.as_ref())?.rect());
        if let Some(region) = Rect::enclosing(touched).filter(|region| !self.camera.visible().intersects(*region)) {
            self.reveal(region);
        }
        let step = Step { diff, selection: step.next_selection, next_selection: step.selection, ..step };
        if is_back { self.history.future.push(step) } else { self.history.past.push_back(step) }
    }
}
