//! The open board's earlier versions, with what going back to one would change.

use leptos::prelude::*;

use super::thumbnail;
use crate::{
    board::Text,
    editor::{
        Editor,
        commands::{Command, command},
        versions::{Msg, Preview},
    },
    phrase,
    service::snapshots::Version,
    text::markdown,
    ui::{
        dom, fields,
        store::{self, say, send, t, watch, watch_when},
    },
};

const MAX_LISTED: usize = 50;

fn previewed<T: Default + PartialEq + Send + Sync + 'static>(
    select: impl Fn(&Preview) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let cause = |editor: &Editor| (editor.view.versions.chosen, editor.view.versions.preview.is_some());
    watch_when(cause, move |editor| editor.view.versions.preview.as_ref().map(&select).unwrap_or_default())
}

fn difference(heading: &'static str, texts: fn(&Preview) -> &Vec<Text>) -> impl IntoView {
    let shown = previewed(move |it| {
        (texts(it).len(), texts(it).iter().take(MAX_LISTED).map(|text| markdown::title(text, 140)).collect::<Vec<_>>())
    });
    move || {
        let (count, titles) = shown.get();
        (count > 0).then(|| view! {
            <h3>{say(&phrase!(heading, count = count))}</h3>
            <ul data-testid=heading>{titles.into_iter().map(|title| view! { <li dir="auto">{title}</li> }).collect_view()}</ul>
        })
    }
}

pub fn view() -> AnyView {
    let (listed, chosen) = (watch(|it| it.view.versions.listed.clone()), watch(|it| it.view.versions.chosen));
    let (is_ready, is_same) = (previewed(|_| true), previewed(|it| it.returning.is_empty() && it.leaving.is_empty()));
    let has_failed = watch(|editor| editor.view.versions.has_failed);
    let is_empty = move || listed.read().as_ref().is_some_and(Vec::is_empty);
    let row = move |Version { at, cards, links, .. }| {
        view! {
            <button type="button" class="board-row" data-testid="version" aria-current=move || (chosen.get() == Some(at)).to_string() on:click=move |_| send(Msg::Choose(at))>
                <span class="label">{dom::moment(at, store::lang())}</span>
                <small>{say(&phrase!("library-counts", cards = cards, links = links))}</small>
            </button>
        }
    };
    let offer = move |command: &'static Command, class, label| {
        fields::press(command.name, class, label, move || store::run(command)).attr("disabled", move || !is_ready.get())
    };
    view! {
        <p class="hint lead">{move || t(if has_failed.get() { "versions-failing" } else if is_empty() { "versions-none" } else { "versions-hint" })()}</p>
        <div class="dialog-body side-by-side" hidden=is_empty>
            <div class="rows scrolls">{move || listed.get().into_iter().flatten().map(row).collect_view()}</div>
            <section class="version-preview scrolls" tabindex="0" aria-label=t("versions-preview")>
                {thumbnail(previewed(|it| it.sketch.clone()))}
                <p class="hint" hidden=move || !is_same.get()>{t("versions-same")}</p>
                {difference("versions-returning", |it| &it.returning)}
                {difference("versions-leaving", |it| &it.leaving)}
            </section>
        </div>
        <footer hidden=is_empty>
            {offer(command!("version-copy"), "outlined", "cmd-version-copy")}
            {offer(command!("version-restore"), "primary", "cmd-version-restore")}
        </footer>
    }
    .into_any()
}
