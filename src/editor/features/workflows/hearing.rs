//! What the workflows do about the editor's events.

use super::{Workshop, replay};
use crate::{
    editor::{
        Editor,
        kernel::{Context, Event, Feature, Import},
    },
    phrase,
    service::store::{RECORDER, RECORDINGS, RUNS, WORKFLOWS},
};

impl Feature for Workshop<'_> {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => {
                self.workflows.aftermath.leave_board();
                if self.run.take().is_some() {
                    cx.inform(phrase!("run-cancelled"));
                }
                // The builder opens its own scratch document.
                if let Some(builder) = self.builder.take_if(|_| !cx.doc.is_scratch()) {
                    builder.restore_selection(cx);
                }
            }
            Event::Attempted(attempt) => self.read_attempt(cx, attempt),
            Event::Settled => {
                self.withdraw_if_undone(cx);
                self.check_run(cx);
                self.note_waiting(cx);
                self.take_journal(cx);
            }
            Event::Started { utc_offset } => {
                self.workflows.utc_offset = *utc_offset;
                cx.read_shelf(vec![RECORDER.into()]);
                cx.read_shelf(vec![WORKFLOWS.into()]);
                cx.read_shelf(vec![RUNS.into()]);
            }
            Event::ShelfRead(path, texts) => match path.first().map(String::as_str) {
                Some(WORKFLOWS) => self.workflows_read(cx, texts),
                Some(RUNS) => self.workflows.aftermath.runs_read(texts),
                Some(RECORDER) => self.recorder_read(cx, texts),
                Some(RECORDINGS) => self.recording_read(cx, path, texts),
                _ => {}
            },
            Event::ShelfClash { shelf, theirs } if shelf == WORKFLOWS => self.workflows.keep_rival_workflow(cx, theirs),
            Event::StorageCleared => self.workflows.shelve_workflows_again(cx),
            Event::Imported(Import::Workflows { workflows, is_alone }) => {
                self.add_workflows(cx, workflows.clone(), *is_alone)
            }
            _ => {}
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        editor.view.run.as_ref().is_some_and(|run| run.phase == replay::Phase::Going)
            || editor.shell.recorder.processing.is_some()
    }
}
