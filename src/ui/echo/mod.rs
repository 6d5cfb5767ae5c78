//! Related cards: the overlay, the section under the full editor, comparing, merging and the review of duplicates.

pub mod compare;
pub mod editor;
pub mod layer;
mod list;
pub mod meaning;
pub mod merge;
pub mod review;

use leptos::prelude::*;

use super::{
    fields,
    store::{self, say, t, watch_when},
    widgets::{icon, if_enabled},
};
use crate::{
    echo::{Place, Source},
    editor::{Editor, commands::Command, echo::Rows},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// Changes whenever what these dialogs show may.
fn revision(editor: &Editor) -> impl PartialEq + Send + Sync + use<> {
    (editor.view.echo.revision, editor.board_revision(), editor.doc.kept_revision())
}

fn rows() -> Memo<Option<Rows>> {
    watch_when(revision, Editor::related_rows)
}

pub fn overlay() -> AnyView {
    let title = watch_when(revision, |editor| {
        editor.listed_card().map(|card| markdown::title(&card.text, 80)).unwrap_or_default()
    });
    let rows = rows();
    let summary = move || rows.get().map(|rows| say(&phrase!("echo-summary", count = rows.count, text = title.get())));
    view! {
        <p class="subtitle" dir="auto" aria-live="polite">{summary}</p>
        <div class="dialog-body form">{list::view(rows, true)}</div>
        <footer class="wrapping">{meaning::offer()} <span class="spacer"></span> {list::for_all(rows)}</footer>
    }
    .into_any()
}

/// Nothing for a card of the open board.
fn board_mark(source: &Source) -> AnyView {
    let title = if source.board_title.is_empty() {
        say(&phrase!("untitled"))
    } else {
        markdown::shorten(&source.board_title, 30)
    };
    source.place.board.is_some().then(|| view! { <span class="badge" title=t("echo-other-board")>{icon(icondata_lu::LuLayoutGrid)} {title}</span> }).into_any()
}

/// A choice among the listed cards that are not in `taken`. It hides when there is none.
fn add_card(taken: Memo<Vec<Place>>, add: fn(Place)) -> AnyView {
    let rows = rows();
    let choice = move || {
        let left = rows.get()?.matching.into_iter().filter(|place| !taken.read().contains(place));
        let titled = |(number, place): (usize, Place)| {
            let title = store::read(|editor| editor.source_at(&place))
                .map(|it| markdown::title(&it.card.text, 60))
                .unwrap_or_default();
            (number.to_string(), Phrase::verbatim(title), Some(place))
        };
        let choices: Vec<_> =
            std::iter::once((String::new(), phrase!("echo-add"), None)).chain(left.enumerate().map(titled)).collect();
        (choices.len() > 1).then(|| {
            fields::select("add-card", choices, None, move |place| place.into_iter().for_each(add))
                .attr("aria-label", t("echo-add"))
        })
    };
    choice.into_any()
}

/// What a call that was started in a dialog is doing, in place of the command that starts it.
fn model_button(command: &'static Command) -> AnyView {
    let is_calling = store::watch(|editor| editor.view.assist.call.is_some());
    let start = if_enabled(command, |command| super::widgets::button(command).attr("class", "outlined").into_any());
    (start, super::widgets::when(is_calling, || super::tray::progress("dialog-cancel-call"))).into_any()
}
