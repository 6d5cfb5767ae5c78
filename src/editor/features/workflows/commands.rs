//! The commands that list, record, run and edit workflows.

use icondata_lu as icon;

use super::{Workshop, replay::Phase, show_workflows};
use crate::{
    editor::{
        Editor,
        kernel::{Context, commands::Row, notices::Notice},
    },
    phrase,
};

type Command = Row<fn(&mut Workshop, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("workflows", icon::LuRoute, |_, cx| show_workflows(cx)).on_scratch_too().keys(&["Shift+W"]),
    Command::new("new-workflow", icon::LuListPlus, |workshop, cx| workshop.new_workflow(cx)),
    Command::new("restore-workflow", icon::LuUndo2, |workshop, cx| workshop.workflows.restore_workflow(cx))
        .when(|editor| !editor.shell.workflows.deleted.is_empty()),
    Command::new("record", icon::LuCircleDot, |workshop, cx| workshop.start_recording(cx))
        .keys(&["Shift+R"])
        .when(|editor| !is_recording(editor) && editor.shell.recorder.processing.is_none()),
    Command::new("record-pause", icon::LuPause, |workshop, cx| workshop.toggle_pause(cx))
        .switches(|editor| editor.shell.recorder.recording.as_ref().is_some_and(|it| it.is_paused))
        .when(is_recording),
    Command::new("record-stop", icon::LuSquare, |workshop, cx| workshop.stop_recording(cx))
        .keys(&["Shift+R"])
        .when(is_recording),
    Command::new("record-discard", icon::LuTrash2, |workshop, cx| workshop.discard_recording(cx))
        .when(|editor| is_recording(editor) || editor.shell.recorder.processing.is_some()),
    Command::new("run-step", icon::LuStepForward, |workshop, cx| workshop.go_on(cx, true)).when(is_waiting),
    Command::new("run-continue", icon::LuPlay, |workshop, cx| workshop.go_on(cx, false)).when(is_waiting),
    Command::new("run-cancel", icon::LuX, |workshop, cx| workshop.end_run(cx, Notice::new(phrase!("run-cancelled"))))
        .when(|editor| editor.view.run.is_some()),
    Command::new("builder-test", icon::LuFlaskConical, |workshop, cx| workshop.test_workflow(cx))
        .on_scratch_too()
        .when(is_building),
    Command::new("builder-earlier", icon::LuArrowUp, |workshop, cx| workshop.shift_step(cx, -1))
        .on_scratch_too()
        .keys(&["Shift+ArrowUp"])
        .when(has_step_selected),
    Command::new("builder-later", icon::LuArrowDown, |workshop, cx| workshop.shift_step(cx, 1))
        .on_scratch_too()
        .keys(&["Shift+ArrowDown"])
        .when(has_step_selected),
    Command::new("builder-done", icon::LuCheck, |workshop, cx| workshop.close_builder(cx))
        .on_scratch_too()
        .when(is_building),
];

fn is_recording(editor: &Editor) -> bool {
    editor.shell.recorder.recording.is_some()
}

fn is_waiting(editor: &Editor) -> bool {
    editor.view.run.as_ref().is_some_and(|run| matches!(run.phase, Phase::Paused | Phase::Reviewing))
}

fn has_step_selected(editor: &Editor) -> bool {
    editor.view.builder.as_ref().is_some_and(|builder| builder.selected_step(&editor.view.selection).is_some())
}

fn is_building(editor: &Editor) -> bool {
    editor.view.builder.is_some()
}
