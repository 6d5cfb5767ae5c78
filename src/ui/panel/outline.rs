//! Cards and links as a list. Pressing an entry selects it, so that every shortcut then works on it.

use icondata_lu as icon;
use leptos::{html::Ul, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use crate::{
    board::{Item, Key, Kind, Status},
    editor::{Editor, cards},
    phrase,
    text::markdown,
    ui::{
        dom,
        store::{say, send, t, watch, watch_when},
        widgets::{self, when},
    },
};

const PAGE: usize = 100;
const MAX_LINKS: usize = 50;

pub fn view() -> impl IntoView {
    let cause = |editor: &Editor| {
        let layout = editor.view.typing.is_none().then_some(editor.view.damage.layout_revision);
        (editor.doc.id.clone(), layout, editor.view.damage.look_revision)
    };
    let (rows, shown, list) = (watch_when(cause, Editor::outline), RwSignal::new(PAGE), NodeRef::<Ul>::new());
    let left = Memo::new(move |_| rows.read().len().saturating_sub(shown.get()));
    list.on_load(|_| {
        dom::find(".canvas:focus").and(dom::find(".outline button")).iter().for_each(|first| _ = first.focus())
    });
    let on_key = |event: KeyboardEvent| {
        dom::move_focus(&event, ".outline button");
        // The key may delete this row, and the focus must not go with it.
        let row =
            dom::closest(&event, ".outline > li").filter(|_| matches!(event.key().as_str(), "Delete" | "Backspace"));
        let next =
            row.and_then(|row| row.next_element_sibling().or(row.previous_element_sibling())?.first_element_child());
        next.into_iter().for_each(|next| _ = next.unchecked_into::<HtmlElement>().focus());
    };
    view! {
        {when(Memo::new(move |_| rows.read().is_empty()), || view! { <p class="hint">{t("outline-empty")}</p> })}
        <ul class="outline" node_ref=list on:keydown=on_key>
            <For each=move || { rows.read().iter().take(shown.get()).cloned().collect::<Vec<_>>() } key=Clone::clone children=row />
        </ul>
        <button type="button" class="outlined" hidden=move || left.get() == 0 on:click=move |_| *shown.write() += PAGE>
            {move || say(&phrase!("show-more", count = left.get()))}
        </button>
    }
}

fn entry(key: Key, content: AnyView) -> impl IntoView {
    let own = key.clone();
    let is_selected = watch(move |editor| editor.view.selection.contains(&own));
    view! {
        <button type="button" dir="auto" aria-current=move || is_selected.get().to_string() on:click=move |_| send(cards::Msg::Visit(key.clone()))>
            {content}
        </button>
    }
}

fn marks(item: &Item) -> impl IntoView + use<> {
    let card = if let Item::Card(card) = item { Some(card) } else { None };
    let marks = [
        (card.is_none(), icon::LuGroup, "cmd-group"),
        (card.is_some_and(|card| card.status == Status::Priority), icon::LuStar, "badge-priority"),
        (card.is_some_and(|card| card.friction), icon::LuZap, "badge-friction"),
        (card.is_some_and(|card| card.archived), icon::LuArchive, "badge-archived"),
    ];
    let mark = |(_, picture, label)| view! { <span role="img" aria-label=t(label) title=t(label)>{widgets::icon(picture)}</span> };
    marks.into_iter().filter(|(is_on, ..)| *is_on).map(mark).collect_view()
}

fn row((key, depth): (Key, usize)) -> impl IntoView {
    let (own, id) = (key.clone(), key.id.clone());
    let item = watch_when(Editor::board_revision, move |editor| editor.board().item(&own));
    let links = watch_when(
        |editor| {
            (editor.view.typing.is_none().then_some(editor.view.damage.revision), editor.view.damage.look_revision)
        },
        move |editor| editor.links_in_words(&id, MAX_LINKS),
    );
    let words = move || {
        item.get().map(|item| {
            let text = markdown::shorten(&markdown::plain(markdown::head(item.text(), 2_000)), 400);
            view! { {marks(&item)} {if text.is_empty() { say(&phrase!("outline-no-text")) } else { text }} }
        })
    };
    let link = |(id, sentence)| view! { <li>{entry(Kind::Link.key(&id), say(&sentence).into_any())}</li> };
    view! {
        <li class:is-group=key.kind == Kind::Group style:margin-inline-start=dom::px(14.0 * depth.min(6) as f64)>
            {entry(key.clone(), words.into_any())}
            <ul>{move || links.get().into_iter().map(link).collect_view()}</ul>
        </li>
    }
}
