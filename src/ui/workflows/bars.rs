//! What shows on the page while a recording runs, a workflow runs, or the builder is open.

use leptos::prelude::*;

use crate::{
    editor::{commands::command, library, replay::Phase},
    phrase,
    ui::{
        dom,
        fields::{final_button, press},
        store::{self, say, send, t, watch},
        widgets::{button, if_enabled, tool, when},
    },
};

pub fn banners() -> AnyView {
    let is_building = watch(|editor| editor.view.builder.is_some());
    Effect::new(move || dom::mark_page("is-building", is_building.get()));
    let builder = || {
        view! {
            <section class="banner" aria-label=t("builder-title")>
                <p><b>{t("builder-title")}</b> <span class="wide-only">" · "{t("builder-hint")}</span></p>
                {button(command!("builder-test")).attr("class", "outlined")}
                {button(command!("builder-done")).attr("class", "primary")}
            </section>
        }
    };
    let is_recording = watch(|editor| editor.shell.recorder.recording.is_some() && editor.view.builder.is_none());
    (when(is_building, builder), when(is_recording, recorder)).into_any()
}

fn recorder() -> impl IntoView {
    let counts = watch(|editor| {
        let it = editor.shell.recorder.recording.as_ref()?;
        let pictures = it.targeted_pictures + it.whole_pictures;
        Some(phrase!("record-counts", actions = it.actions, texts = it.texts, pictures = pictures))
    });
    let elsewhere = watch(|editor| {
        let board = &editor.shell.recorder.recording.as_ref()?.start.origin.board;
        (*board != editor.doc.id && editor.shell.library.loading.is_none()).then(|| board.clone())
    });
    let state = watch(|editor| {
        editor.shell.recorder.recording.as_ref().map(|it| (it.is_paused, it.start.is_masked)).unwrap_or_default()
    });
    let label = move || match state.get() {
        _ if elsewhere.read().is_some() => "record-elsewhere",
        (true, _) => "record-paused",
        (_, true) => "record-masked",
        _ => "record-running",
    };
    let go_back = move |board| {
        press("record-return", "chip", "record-return", move || send(library::Msg::Open(Clone::clone(&board))))
    };
    view! {
        <section class="banner recorder" class:is-paused=move || state.get().0 || elsewhere.read().is_some() aria-label=t("record-running")>
            <p role="status"><b>{move || t(label())()}</b></p>
            <small data-testid="record-counts">{move || counts.get().as_ref().map(say)}</small>
            {move || elsewhere.get().map(go_back)}
            <div class="wrapping">
                {tool(command!("record-pause"))}
                {button(command!("record-stop")).attr("class", "outlined")}
                {final_button("record-discard", "record-discard", || store::run(command!("record-discard")))}
            </div>
        </section>
    }
}

pub fn run() -> AnyView {
    when(watch(|editor| editor.view.run.is_some()), || {
        let status = watch(|editor| {
            let run = editor.view.run.as_ref()?;
            let steps = &run.replay.workflow.steps;
            let doing = match run.phase {
                Phase::Reviewing => phrase!("run-reviewing"),
                Phase::Paused => phrase!("run-next", step = steps.get(run.place)?.action.title()),
                _ => steps.get(run.place)?.action.title(),
            };
            Some((phrase!("run-progress", number = run.place + 1, count = steps.len()), doing))
        });
        view! {
            <section class="island review run" data-testid="run" aria-label=t("cmd-workflows")>
                <p role="status">{move || status.get().map(|(_, doing)| say(&doing))} <small>{move || status.get().map(|(place, _)| say(&place))}</small></p>
                {if_enabled(command!("run-step"), tool)}
                {if_enabled(command!("run-continue"), button)}
                {tool(command!("run-cancel"))}
            </section>
        }
    })
}
