//! Undo and redo. A step holds what changed and what was selected.

use std::collections::VecDeque;

use icondata_lu as icon;

use super::{Editor, builder, commands::Command, journal::Noted, selection::Selection};
use crate::{
    board::{Change, Diff, Key, Rect},
    workflow::recording::Cause,
};

const MAX_STEPS: usize = 500;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("undo", icon::LuUndo2, |editor| editor.travel(true)).keys(&["Mod+Z"]).when(|editor| {
        !editor.view.history.past.is_empty() || editor.view.builder.as_ref().is_some_and(|it| !it.past.is_empty())
    }),
    Command::new("redo", icon::LuRedo2, |editor| editor.travel(false)).keys(&["Mod+Shift+Z", "Mod+Y"]).when(|editor| {
        !editor.view.history.future.is_empty() || editor.view.builder.as_ref().is_some_and(|it| !it.future.is_empty())
    }),
];

#[derive(Debug)]
struct Step {
    number: u64,
    diff: Diff,
    /// The selection to go back to when this is taken back.
    selection: Selection,
    /// The selection that the step left.
    next_selection: Selection,
}

#[derive(Debug, Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    /// Whether the newest step still takes in what follows, as it does while a card is typed.
    is_open: bool,
    /// Whether it stays open whatever happens, as it does while a workflow runs.
    pub(super) is_held: bool,
    last_number: u64,
    /// Given by the recorder, to tell these steps from those of another opening of the board.
    pub(super) epoch: u64,
}

impl History {
    pub(super) fn close(&mut self) {
        self.is_open &= self.is_held;
    }

    pub(super) fn hold(&mut self) {
        (self.is_open, self.is_held) = (false, true);
    }

    /// Returns whether anything was done meanwhile.
    pub(super) fn release(&mut self) -> bool {
        self.is_held = false;
        std::mem::take(&mut self.is_open)
    }
}

impl Editor {
    /// Makes a change as one undo step. False if it was refused.
    pub(super) fn commit(&mut self, change: Change) -> bool {
        self.commit_selecting(change, None)
    }

    /// As [`Self::commit`], and selects what the change made.
    pub(super) fn commit_selecting(&mut self, change: Change, made: Option<Vec<Key>>) -> bool {
        self.view.history.close();
        let is_done = self.extend_step(change, made);
        self.view.history.close();
        is_done
    }

    /// Makes a change as part of the open undo step, or opens one.
    pub(super) fn extend_step(&mut self, change: Change, made: Option<Vec<Key>>) -> bool {
        if self.view.builder.is_some() {
            self.dispatch(builder::Msg::Gesture(change).into());
            return false;
        }
        let selection = self.view.selection.clone();
        let Some(diff) = self.apply(change) else { return false };
        made.into_iter().for_each(|keys| self.select_made(keys));
        if diff.is_empty() {
            return true;
        }
        self.view.history.last_number += u64::from(!self.view.history.is_open);
        let number = self.view.history.last_number;
        self.note(|| Noted::Changed(diff.clone(), number));
        let (history, next_selection) = (&mut self.view.history, self.view.selection.clone());
        match history.past.back_mut() {
            Some(step) if history.is_open => step.diff.then(&diff),
            _ => history.past.push_back(Step { number, diff, selection, next_selection }),
        }
        // A step that has come to nothing, such as a card made and left empty, is no step.
        history.is_open = history.past.pop_back_if(|step| step.diff.is_empty()).is_none();
        history.future.clear();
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
        if self.view.builder.is_some() {
            return self.dispatch(builder::Msg::Travel(is_back).into());
        }
        let history = &mut self.view.history;
        history.release();
        let Some(step) = (if is_back { history.past.pop_back() } else { history.future.pop() }) else { return };
        let Some(diff) = self.apply(step.diff.invert(self.board())) else { return };
        self.note_travel(&diff, step.number);
        self.restore_selection(step.selection.clone());
        // What comes back out of sight would look like nothing happening.
        let touched = diff.steps().iter().filter_map(|step| step.after.as_ref().or(step.before.as_ref())?.rect());
        if let Some(region) = Rect::enclosing(touched).filter(|region| !self.view.camera.visible().intersects(*region))
        {
            self.reveal(region);
        }
        let step = Step { number: step.number, diff, selection: step.next_selection, next_selection: step.selection };
        if is_back { self.view.history.future.push(step) } else { self.view.history.past.push_back(step) }
    }
}
