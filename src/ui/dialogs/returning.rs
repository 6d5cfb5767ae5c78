//! What is new, changed and gone in a copy that has come back.

use leptos::prelude::*;

use super::cover;
use crate::{
    board::Item,
    editor::{
        Editor,
        features::transfer::{
            PrivateMsg,
            returning::{Msg, RETURNING},
        },
    },
    formats::copy::{Difference, Way},
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        fields,
        store::{self, say, t, watch},
    },
};

const PAGE: usize = 50;
const MAX_CHARS: usize = 400;

fn send(msg: Msg) {
    store::send(PrivateMsg::Returning(msg));
}

fn all(editor: &Editor) -> &[(Difference, bool)] {
    &editor.shell.transfer.returning.differences
}

pub fn view() -> AnyView {
    cover(RETURNING, || send(Msg::Hide), "wide", "returning-title", content)
}

fn content() -> AnyView {
    let ways: Vec<(Way, usize)> = store::read(|editor| all(editor).iter().map(|(it, _)| it.way).zip(0..).collect());
    let sections =
        ways.chunk_by(|a, b| a.0 == b.0).map(|run| section(run[0].0, run.iter().map(|(_, place)| *place).collect()));
    let (title, is_addition) = store::read(|editor| (editor.scene().title(), editor.shell.transfer.is_addition));
    let hint = Phrase::new(if ways.is_empty() { "returning-same" } else { "returning-hint" }).with("title", title);
    let has_none = watch(|editor| all(editor).iter().all(|(_, is_ticked)| !is_ticked));
    view! {
        <div class="dialog-body form returning" tabindex="0" data-testid="returning">
            <p class="hint" dir="auto">{say(&hint)}</p>
            {sections.collect_view()}
        </div>
        <footer>
            {fields::press("returning-apart", "outlined", if is_addition { "returning-add" } else { "returning-apart" }, || send(Msg::KeepApart))}
            {fields::press("returning-merge", "primary", "returning-merge", || send(Msg::Merge)).attr("disabled", move || has_none.get())}
        </footer>
    }
    .into_any()
}

fn tick(places: Vec<usize>, label: AnyView) -> AnyView {
    let own = places.clone();
    let is_on = watch(move |editor| own.iter().all(|place| all(editor).get(*place).is_some_and(|(_, is_on)| *is_on)));
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || is_on.get() on:change=move |event| send(Msg::Tick(places.clone(), event_target_checked(&event))) />
            {label}
        </label>
    }
    .into_any()
}

fn section(way: Way, places: Vec<usize>) -> AnyView {
    let (room, count) = (RwSignal::new(PAGE), places.len());
    let heading = view! { <b>{say(&Phrase::new(format!("returning-{}", way.name())).with("count", count))}</b> };
    view! {
        <section data-testid="returning-part" data-way=way.name()>
            {tick(places.clone(), heading.into_any())}
            <div class="differences">{move || places.iter().take(room.get()).filter_map(|place| row(*place)).collect_view()}</div>
            {fields::more(room, move || count)}
        </section>
    }
    .into_any()
}

fn words(editor: &Editor, item: &Item) -> String {
    let Item::Link(link) = item else { return markdown::shorten(item.text(), MAX_CHARS) };
    let arriving = || all(editor).iter().filter_map(|(it, _)| it.theirs.clone());
    let end = |id| {
        let here = editor.board().node_key(id).and_then(|key| editor.board().item(&key));
        here.or_else(|| arriving().find(|it| it.key().id == *id))
            .map(|it| markdown::title(it.text(), 40))
            .unwrap_or_default()
    };
    say(&phrase!(
        "returning-link",
        from = end(&link.from),
        to = end(&link.to),
        why = markdown::shorten(&link.mechanism, MAX_CHARS)
    ))
}

fn row(place: usize) -> Option<AnyView> {
    let [mine, theirs] = store::read(|editor| {
        let (difference, _) = all(editor).get(place)?;
        Some([&difference.mine, &difference.theirs].map(|item| item.as_ref().map(|item| words(editor, item))))
    })?;
    let label = match (mine, theirs) {
        (Some(mine), Some(theirs)) if mine != theirs => view! {
            <span dir="auto"><small>{t("returning-here")}</small> " " {mine} <br /> <small>{t("returning-there")}</small> " " {theirs}</span>
        }
        .into_any(),
        (mine, theirs) => view! { <span dir="auto">{theirs.or(mine)}</span> }.into_any(),
    };
    Some(tick(vec![place], label))
}
