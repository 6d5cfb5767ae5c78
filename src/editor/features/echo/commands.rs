//! The commands for related cards, merging and the meaning model.

use icondata_lu as icon;

use super::{Related, compare::MAX_COMPARED, toggle_related_layer};
use crate::{
    echo::Depth,
    editor::{
        Editor,
        kernel::{Context, chrome::Dialog, commands::Row},
        services::meaning::Stage,
    },
};

fn has_one_card(editor: &Editor) -> bool {
    editor.scene().only_card().is_some()
}

type Command = Row<fn(&mut Related, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("related", icon::LuSparkles, |related, cx| related.echo.open_selected(cx, Dialog::Related))
        .keys(&["E"])
        .when(has_one_card),
    Command::new("edit-full", icon::LuMaximize2, |related, cx| related.echo.open_selected(cx, Dialog::Card))
        .keys(&["Shift+Enter"])
        .when(has_one_card),
    Command::new("compare", icon::LuColumns2, |related, cx| related.echo.compare_selected(cx))
        .when(|editor| (2..=MAX_COMPARED).contains(&editor.view.selection.summary().cards)),
    Command::new("explain-comparison", icon::LuLightbulb, |related, cx| related.echo.explain_comparison(cx)).when(
        |editor| {
            editor.shell.chrome.dialog == Some(Dialog::Compare)
                && editor.scene().has_model()
                && editor.scene().is_idle()
        },
    ),
    Command::new("related-layer", icon::LuWaypoints, |_, cx| toggle_related_layer(cx))
        .keys(&["Shift+E"])
        .switches(|editor| editor.shell.settings.shows_related),
    Command::new("duplicates", icon::LuCopyCheck, |related, cx| related.start_scan(cx, Depth::Twin)),
    Command::new("export-related", icon::LuDownload, |related, cx| related.start_scan(cx, Depth::Export)),
    Command::new("merge", icon::LuMerge, |related, cx| related.merge_selected(cx))
        .when(|editor| editor.view.selection.summary().cards > 1),
    Command::new("merge-generate", icon::LuWandSparkles, |related, cx| related.merging.generate_merge(cx))
        .when(|editor| is_open(editor) && editor.scene().has_model() && editor.scene().is_idle()),
    Command::new("merge-confirm", icon::LuCheck, |related, cx| related.merging.confirm_merge(cx)).when(|editor| {
        is_open(editor) && editor.view.merging.generated.is_none() && !editor.view.merging.text.trim().is_empty()
    }),
    Command::new("meaning-on", icon::LuBrain, |_, cx| cx.turn_meaning_on()).when(|editor| {
        !editor.shell.settings.uses_meaning || matches!(editor.shell.meaning.stage, Stage::Failed(_) | Stage::Paused)
    }),
    Command::new("meaning-pause", icon::LuPause, |_, cx| cx.pause_meaning())
        .when(|editor| editor.shell.meaning.progress().is_some()),
    Command::new("meaning-off", icon::LuTrash2, |_, cx| cx.turn_meaning_off())
        .when(|editor| editor.shell.settings.uses_meaning),
];

fn is_open(editor: &Editor) -> bool {
    matches!(editor.shell.chrome.dialog, Some(Dialog::Merge | Dialog::Duplicates))
        && editor.view.merging.ticked().len() > 1
}
