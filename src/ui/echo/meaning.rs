//! The meaning model's switch, and its progress.

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    editor::{commands::command, meaning::Stage},
    phrase,
    text::meaning::pack::MEGABYTES,
    ui::{
        fields::press,
        store::{self, say, t, watch},
        widgets::{self, tool, when},
    },
};

fn progress() -> impl IntoView {
    let progress = watch(|editor| editor.shell.meaning.progress());
    let part =
        move |pick: fn((usize, usize)) -> usize| move || progress.get().map_or(0, |(_, done, all)| pick((done, all)));
    view! {
        <div class="progress meaning-progress">
            <progress aria-label=t("meaning-title") max=part(|(_, all)| all.max(1)) value=part(|(done, _)| done)></progress>
            <p>{move || progress.get().map(|(words, ..)| say(&words))}</p>
            {tool(command!("meaning-pause"))}
        </div>
    }
}

/// Over the dock, unless a dialog shows the same.
pub fn pill() -> AnyView {
    let is_shown = watch(|editor| editor.shell.meaning.progress().is_some() && editor.shell.chrome.dialog.is_none());
    when(
        is_shown,
        || view! { <section class="island meaning-pill" aria-label=t("meaning-title")>{progress()}</section> },
    )
}

/// The one click that turns it on, or else how far it has come.
pub fn offer() -> AnyView {
    let state = watch(|editor| {
        let is_halted = matches!(editor.shell.meaning.stage, Stage::Paused | Stage::Failed(_));
        (editor.shell.settings.uses_meaning, is_halted, editor.shell.meaning.progress().is_some())
    });
    let content = move || {
        match state.get() {
        (false, ..) => view! {
            <button type="button" class="outlined" data-testid="meaning-on" title=t("meaning-hint") on:click=|_| store::run(command!("meaning-on"))>
                {widgets::icon(icon::LuBrain)} {move || say(&phrase!("meaning-offer", size = MEGABYTES))}
            </button>
        }
        .into_any(),
        (_, true, _) => press("meaning-on", "outlined", "meaning-resume", || store::run(command!("meaning-on"))),
        (.., true) => untrack(progress).into_any(),
        _ => view! { <p class="hint meaning-ready" data-testid="meaning-ready">{widgets::icon(icon::LuBrain)} {t("meaning-ready")}</p> }.into_any(),
    }
    };
    content.into_any()
}

pub fn switch() -> impl IntoView {
    let problem =
        watch(|editor| if let Stage::Failed(why) = &editor.shell.meaning.stage { Some(why.clone()) } else { None });
    view! {
        <div class="wrapping">
            {offer()}
            <span class="spacer"></span>
            {when(watch(|editor| editor.shell.settings.uses_meaning), || press("meaning-off", "chip", "meaning-remove", || store::run(command!("meaning-off"))))}
        </div>
        <p class="hint">{move || say(&problem.get().unwrap_or(phrase!("meaning-hint")))}</p>
    }
}
