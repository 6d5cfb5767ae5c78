//! What a shared page will hold.

use leptos::prelude::*;

use super::cover;
use crate::{
    board::Item,
    editor::{
        Editor,
        features::sharing::{Msg, SHARING},
    },
    formats::page::contents::Extra,
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        fields,
        store::{self, say, send, t, watch, watch_when},
    },
};

const PAGE: usize = 100;

#[derive(Clone, PartialEq)]
struct Preview {
    title: String,
    counts: Phrase,
    withheld: usize,
    /// Of every card, group and link that has any.
    words: Vec<String>,
}

fn preview(editor: &Editor) -> Preview {
    let contents = editor.features.sharing.contents(editor.scene());
    let board = &contents.board;
    let items =
        board.items().into_iter().filter(|item| !matches!(item, Item::Header(_)) && !item.text().trim().is_empty());
    Preview {
        title: board.header().title.to_string(),
        counts: phrase!(
            "share-counts",
            cards = board.cards().len(),
            links = board.links().len(),
            groups = board.groups().len()
        ),
        withheld: contents.withheld,
        words: items.map(|item| markdown::shorten(item.text(), 120)).collect(),
    }
}

pub fn view() -> AnyView {
    cover(SHARING, || send(Msg::Hide), "sharing", "cmd-share-page", content)
}

fn content() -> AnyView {
    let ticks = watch(|editor| editor.features.sharing.ticks.clone());
    let preview = watch_when(|editor| (editor.board_revision(), editor.features.sharing.ticks.clone()), preview);
    let held: Vec<Extra> = store::read(|editor| editor.doc.records().iter().filter_map(Extra::of).collect());
    let extra = |extra: Extra| {
        let count = Some(held.iter().filter(|own| **own == extra).count()).filter(|count| *count > 0)?;
        Some(view! {
            <label class="check">
                <input type="checkbox" data-testid=format!("share-{}", extra.name()) prop:checked=move || ticks.read().extras.contains(&extra) on:change=move |event| send(Msg::Tick(extra, event_target_checked(&event))) />
                <span>{move || say(&Phrase::new(format!("share-{}", extra.name())).with("count", count))}</span>
            </label>
        })
    };
    let room = RwSignal::new(PAGE);
    view! {
        <div class="dialog-body form" tabindex="0" data-testid="share-preview">
            <p class="hint">{t("share-hint")}</p>
            <h3>{t("share-goes-in")}</h3>
            <details>
                <summary dir="auto">{move || say(&phrase!("share-board", title = preview.read().title.as_str(), counts = preview.read().counts.clone()))}</summary>
                <ul class="previewed">{move || preview.read().words.iter().take(room.get()).map(|words| view! { <li dir="auto">{words.clone()}</li> }).collect_view()}</ul>
                {fields::more(room, move || preview.read().words.len())}
            </details>
            <p class="hint">{t("share-all-cards")}</p>
            {fields::check("share-memo", "share-memo", Memo::new(move |_| !ticks.read().omits_memo), |is_on| send(Msg::WithMemo(is_on)))}
            <p class="heed" hidden=move || preview.read().withheld == 0>{move || say(&phrase!("share-withheld", count = preview.read().withheld))}</p>
            <h3 hidden=held.is_empty()>{t("share-stays-out")}</h3>
            {Extra::ALL.map(extra)}
        </div>
        <footer>{fields::press("share-save", "primary", "share-save", || send(Msg::Save))}</footer>
    }
    .into_any()
}
