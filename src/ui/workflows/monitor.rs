//! How far a recording has come on its way to being a workflow.

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    editor::commands::command,
    phrase,
    ui::{
        store::{say, t, watch},
        widgets::{self, button},
    },
    workflow::Stage,
};

/// With no stage under way, all are done.
pub fn stages(current: Memo<Option<Stage>>) -> AnyView {
    let row = move |stage: Stage| {
        let mark = move || match current.get() {
            Some(current) if current == stage => view! { <span class="spinner"></span> }.into_any(),
            Some(current) if current < stage => widgets::icon(icon::LuCircleDashed).into_any(),
            _ => widgets::icon(icon::LuCheck).into_any(),
        };
        view! { <li aria-current=move || (current.get() == Some(stage)).then_some("step")>{mark} {move || say(&stage.label())}</li> }
    };
    view! { <ol class="stages">{Stage::ALL.map(row).collect_view()}</ol> }.into_any()
}

pub fn view() -> AnyView {
    let progress = watch(|editor| editor.shell.recorder.processing.as_ref().map_or(1.0, |(it, _)| it.progress()));
    let left = watch(|editor| editor.processing_time_left().map(|seconds| phrase!("monitor-left", seconds = seconds)));
    view! {
        <h3>{t("monitor-title")}</h3>
        <progress aria-label=t("monitor-title") value=move || progress.get()></progress>
        {stages(watch(|editor| editor.shell.recorder.processing.as_ref().map(|(it, _)| it.stage)))}
        <p class="hint">{move || left.get().as_ref().map(say)}</p>
        {button(command!("record-discard")).attr("class", "outlined").attr("data-testid", "monitor-cancel")}
    }
    .into_any()
}
