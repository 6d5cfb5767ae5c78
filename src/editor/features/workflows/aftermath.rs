//! What a run leaves behind it: proposals that go when it is undone, and word that a reload has ended it.

use serde::{Deserialize, Serialize};

use super::{Workshop, replay::Phase};
use crate::{
    board::Id,
    editor::{features::assist::reject, kernel::Context},
    phrase,
    service::store::RUNS,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Waiting {
    board: Id,
    name: String,
    step: usize,
}

#[derive(Debug, Default)]
pub(super) struct Aftermath {
    /// The last run's newest undo step, and all that the run has proposed.
    undoable: Option<(u64, Vec<Id>)>,
    /// As this tab has stored it.
    waiting: Option<Waiting>,
    /// What was waiting when the page loaded.
    cut_off: Vec<Waiting>,
}

impl Aftermath {
    pub(super) fn runs_read(&mut self, texts: &[String]) {
        self.cut_off = texts.iter().filter_map(|text| serde_json::from_str(text).ok()).collect();
    }

    pub(super) fn leave_board(&mut self) {
        self.undoable = None;
    }
}

impl Workshop<'_> {
    /// Before the run hears that it has been undone.
    pub(super) fn withdraw_if_undone(&mut self, cx: &mut Context) {
        let undoable = &mut self.workflows.aftermath.undoable;
        if let Some((run, step)) = self.run.as_ref().zip(cx.history.step_of_run()) {
            *undoable = Some((step, run.proposed(cx.scene()).collect()));
        } else if let Some((_, proposed)) = undoable.take_if(|(step, _)| cx.history.has_just_undone(*step)) {
            for proposal in &proposed {
                reject(cx, proposal);
            }
        }
    }

    pub(super) fn note_waiting(&mut self, cx: &mut Context) {
        let aftermath = &mut self.workflows.aftermath;
        let is_open = |it: &mut Waiting| it.board == cx.doc.id && cx.library.loading.is_none();
        if let Some(Waiting { board, name, step }) = aftermath.cut_off.extract_if(.., is_open).last() {
            cx.inform(phrase!("run-cut-off", name = name, number = step));
            cx.shelve(vec![RUNS.into()], board.as_str(), None);
        }
        let run = self.run.as_ref().filter(|run| run.phase != Phase::Going && !cx.doc.is_secret());
        let waiting = run.map(|run| Waiting {
            board: cx.doc.id.clone(),
            name: run.replay.workflow.name.clone(),
            step: run.place + 1,
        });
        if waiting != aftermath.waiting {
            if let Some(before) = std::mem::replace(&mut aftermath.waiting, waiting.clone()) {
                cx.shelve(vec![RUNS.into()], before.board.as_str(), None);
            }
            if let Some(waiting) = waiting {
                cx.shelve(vec![RUNS.into()], waiting.board.as_str(), serde_json::to_string(&waiting).ok());
            }
        }
    }
}
