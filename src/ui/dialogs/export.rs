//! What to export, and as what.

use leptos::prelude::*;

use crate::{
    editor::{
        commands,
        exporting::{Msg, Options},
    },
    phrase,
    ui::{
        fields,
        store::{self, say, send, watch},
        widgets::icon,
    },
};

const FORMATS: [&str; 6] = ["markdown", "canvas", "png", "svg", "mermaid", "kairos"];

fn change(edit: impl FnOnce(&mut Options)) {
    let mut options = store::read(|editor| editor.view.export);
    edit(&mut options);
    send(Msg::Options(options));
}

fn choice(format: &'static str) -> impl IntoView {
    commands::find(&format!("export-{format}")).map(|command| {
        view! {
            <button type="button" class="choice" data-testid=command.name on:click=|_| store::run(command)>
                {icon(command.icon)}
                <b>{move || say(&phrase!(format!("format-{format}")))}</b>
                <small>{move || say(&phrase!(format!("format-{format}-hint")))}</small>
            </button>
        }
    })
}

pub fn view() -> AnyView {
    let (has_selection, has_archived) = store::read(|editor| {
        let (selection, board) = (&editor.view.selection, editor.board());
        (selection.summary().links < selection.keys().len(), board.active_card_count() < board.cards().len())
    });
    let has_files = store::read(|editor| !crate::formats::files::named_in(&editor.doc.records()).is_empty());
    let (only_selection, with_archived) =
        (watch(|it| it.view.export.only_selection), watch(|it| it.view.export.with_archived));
    view! {
        <div class="dialog-body form">
            {has_selection.then(|| fields::check("export-selection", "export-selection", only_selection, |is_on| change(|it| it.only_selection = is_on)))}
            {has_archived.then(|| fields::check("export-archived", "export-archived", with_archived, |is_on| change(|it| it.with_archived = is_on)))}
            <div class="choices-list">{FORMATS.map(choice).collect_view()} {has_files.then(|| choice("vault"))}</div>
        </div>
    }
    .into_any()
}
