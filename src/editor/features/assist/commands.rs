//! The commands that run an operation, and those that review what it proposed.

use icondata_lu as icon;

use super::{Proposing, proposals::restore_rejected, qualify::qualify, suggesting::friction_due};
use crate::{
    analysis::{Mode, Operation},
    assistant::wire::providers::Provider,
    board::Kind,
    editor::{
        Editor,
        kernel::{
            Context,
            chrome::{Dialog, Panel},
            commands::Row,
        },
        services::calls::Phase,
    },
};

fn awaits_user(editor: &Editor) -> bool {
    editor.view.assist.call.as_ref().is_some_and(|call| matches!(call.phase, Phase::Previewing | Phase::Relaying))
}

fn has_proposals(editor: &Editor) -> bool {
    editor.scene().proposals().next().is_some()
}

type Command = Row<fn(&mut Proposing, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("op-develop", icon::LuSprout, |proposing, cx| proposing.run_operation(cx, Operation::Develop, None))
        .keys(&["Alt+1"])
        .when(|editor| editor.scene().is_idle()),
    Command::new("op-link", icon::LuLink2, |proposing, cx| proposing.run_operation(cx, Operation::Link, None))
        .keys(&["Alt+2"])
        .when(|editor| editor.scene().is_idle()),
    Command::new("op-synthesise", icon::LuLayers, |proposing, cx| {
        proposing.run_operation(cx, Operation::Synthesise, None)
    })
    .keys(&["Alt+3"])
    .when(|editor| editor.scene().is_idle()),
    Command::new("op-diverge", icon::LuShuffle, |proposing, cx| {
        proposing.run_operation(cx, Operation::Develop, Some(Mode::Diverge))
    })
    .when(|editor| editor.scene().is_idle()),
    Command::new("op-options", icon::LuSlidersHorizontal, |_, cx| cx.calls.shows_options ^= true)
        .switches(|editor| editor.view.assist.shows_options),
    Command::new("preview-prompts", icon::LuEye, |_, cx| cx.configure(|settings| settings.previews ^= true))
        .switches(|editor| editor.shell.settings.previews)
        .when(|editor| editor.scene().has_model() && editor.shell.settings.provider != Provider::Relay),
    Command::new("show-prompt", icon::LuFileText, |_, cx| cx.chrome.dialog = Some(Dialog::Prompt)).when(awaits_user),
    Command::new("copy-prompt", icon::LuCopy, |_, cx| cx.copy_prompt()).when(awaits_user),
    Command::new("qualify-attractors", icon::LuScale, |_, cx| qualify(cx)).when(|editor| {
        editor.scene().is_idle() && editor.scene().has_model() && !editor.view.insight.analysis.attractors.is_empty()
    }),
    Command::new("prompts", icon::LuSquareTerminal, |_, cx| cx.chrome.panel = Some(Panel::Prompts)),
    Command::new("clear-prompts", icon::LuTrash2, |_, cx| cx.clear_log())
        .when(|editor| editor.scene().is_idle() && editor.scene().logged_calls().next().is_some()),
    Command::new("op-cancel", icon::LuSquare, |_, cx| cx.cancel_call()).when(|editor| !editor.scene().is_idle()),
    Command::new("op-retry", icon::LuRotateCw, |_, cx| cx.retry_call()).when(|editor| editor.view.assist.can_retry()),
    Command::new("toggle-friction", icon::LuZap, |_, cx| cx.calls.refuses_friction ^= true)
        .when(|editor| friction_due(editor.scene()).is_some()),
    Command::new("next-proposal", icon::LuLocate, Proposing::visit_next_proposal).keys(&["J"]).when(has_proposals),
    Command::new("accept-all", icon::LuCheckCheck, Proposing::accept_all).keys(&["Mod+Enter"]).when(has_proposals),
    Command::new("restore-proposals", icon::LuUndo2, |_, cx| restore_rejected(cx))
        .when(|editor| editor.scene().ways_back().holds(Kind::Proposal)),
    Command::new("reject-all", icon::LuX, Proposing::reject_all).when(has_proposals),
];
