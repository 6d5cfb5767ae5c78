//! The rows of related cards, with their filter and pages.

use icondata_core::Icon;
use icondata_lu as icon;
use leptos::prelude::*;

use super::{board_mark, revision};
use crate::{
    echo::{Hit, Place, Standing},
    editor::{
        echo::{FILTERS_FROM, Msg, Order, Rows},
        merging,
    },
    phrase,
    text::markdown,
    ui::{
        dom,
        fields::{self, press},
        store::{say, send, t, watch, watch_when},
        widgets::{self, action, when},
    },
};

const SHOWN_TAGS: usize = 6;
const PREVIEW_CHARS: usize = 260;

pub fn view(rows: Memo<Option<Rows>>, takes_focus: bool) -> AnyView {
    let part = move |pick: fn(Rows) -> Vec<Place>| Memo::new(move |_| rows.get().map(pick).unwrap_or_default());
    let (page, further, hidden) = (part(|it| it.on_page().to_vec()), part(|it| it.further), part(|it| it.hidden));
    let has_failed = watch(|editor| editor.view.echo.listing.as_ref().is_some_and(|it| it.has_failed));
    let state = move || {
        match rows.get() {
        _ if has_failed.get() => view! { <div class="wrapping"><p>{t("echo-failed")}</p> {press("echo-retry", "outlined", "cmd-op-retry", || send(Msg::Retry))}</div> }.into_any(),
        None => view! { <div class="progress" role="status"><span class="spinner"></span> <p>{t("gaps-pending")}</p></div> }.into_any(),
        Some(Rows { count: 0, .. }) => view! { <p class="hint">{t("echo-none")}</p> }.into_any(),
        Some(rows) => rows.matching.is_empty().then(|| view! { <p class="hint">{t("find-none")}</p> }).into_any(),
    }
    };
    let has_rows = Memo::new(move |_| !page.read().is_empty());
    Effect::new(move || {
        if takes_focus && has_rows.get() && dom::find(".echo-filters input:focus").is_none() {
            request_animation_frame(|| dom::find(".echo-item .go").iter().for_each(|first| _ = first.focus()));
        }
    });
    let more = move |label: &'static str, places: Memo<Vec<Place>>| {
        when(Memo::new(move |_| !places.read().is_empty()), move || {
            view! { <details data-testid=label><summary>{move || say(&crate::i18n::Phrase::new(label).with("count", places.read().len()))}</summary> {items(places, "echo-other")}</details> }
        })
    };
    view! {
        {when(Memo::new(move |_| rows.get().is_some_and(|rows| rows.count >= FILTERS_FROM)), filters)}
        {state}
        {items(page, "echo-item")}
        {move || rows.get().filter(|rows| rows.pages > 1).is_some().then(|| untrack(|| pages(rows)))}
        {more("echo-further", further)}
        {more("echo-hidden", hidden)}
    }
    .into_any()
}

pub fn for_all(rows: Memo<Option<Rows>>) -> AnyView {
    let matching = move || rows.get_untracked().unwrap_or_default().matching;
    when(Memo::new(move |_| rows.get().is_some_and(|rows| rows.matching.len() > 1)), move || {
        (
            press("merge-all", "outlined", "echo-merge-all", move || send(merging::Msg::Open(matching()))),
            press("compare-all", "outlined", "echo-compare-all", move || send(Msg::Compare(matching()))),
        )
    })
}

fn filters() -> impl IntoView {
    let orders = [
        ("similar", phrase!("echo-sort-similar"), Order::Similar),
        ("newest", phrase!("echo-sort-newest"), Order::Newest),
        ("oldest", phrase!("echo-sort-oldest"), Order::Oldest),
    ];
    view! {
        <div class="pair echo-filters">
            <input type="search" data-testid="echo-filter" aria-label=t("echo-filter") placeholder=t("echo-filter") on:input=|event| send(Msg::Filter(event_target_value(&event))) />
            {fields::select("echo-sort", fields::named(orders), Order::Similar, |order| send(Msg::Sort(order))).attr("aria-label", t("echo-sort"))}
        </div>
    }
}

fn pages(rows: Memo<Option<Rows>>) -> impl IntoView {
    let place = Memo::new(move |_| rows.get().map_or((0, 1), |rows| (rows.page, rows.pages.max(1))));
    let turn = move |forward: bool| {
        let (page, pages) = place.get_untracked();
        send(Msg::Page((page + if forward { 1 } else { pages - 1 }) % pages));
    };
    view! {
        <nav class="pages">
            {action(icon::LuChevronLeft, "echo-previous-page", move || turn(false))}
            <span aria-live="polite">{move || say(&phrase!("find-count", place = place.get().0 + 1, count = place.get().1))}</span>
            {action(icon::LuChevronRight, "echo-next-page", move || turn(true))}
        </nav>
    }
}

/// `name` is the rows' test id.
fn items(places: Memo<Vec<Place>>, name: &'static str) -> AnyView {
    let on_key = |event: web_sys::KeyboardEvent| match event.key().as_str() {
        "ArrowUp" | "ArrowDown" => {
            dom::closest(&event, ".echo-item")
                .and_then(|row| row.query_selector(".go").ok()?)
                .into_iter()
                .for_each(|go| _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(go).focus());
            dom::move_focus(&event, ".echo-items:focus-within .go");
        }
        _ => {}
    };
    view! { <ul class="echo-items" on:keydown=on_key><For each=move || places.get() key=Place::clone children=move |place| item(place, name) /></ul> }.into_any()
}

fn why(hit: &Hit) -> String {
    let own = match &hit.shared[..] {
        [] if hit.by_meaning => phrase!("echo-by-meaning"),
        [] => phrase!("echo-by-spelling"),
        words => phrase!("echo-shared", words = words.join(", ")),
    };
    say(&if let Standing::Through(title) = &hit.standing {
        phrase!("echo-through", text = title.as_str(), why = own)
    } else {
        own
    })
}

fn item(place: Place, name: &'static str) -> AnyView {
    let (own, place) = (place.clone(), StoredValue::new(place));
    let row = watch_when(revision, move |editor| {
        (editor.related_hit(&own).cloned().unwrap_or_default(), editor.pair_with(&own), editor.is_linked_with(&own))
    });
    let (hit, vote) = (Memo::new(move |_| row.read().0.clone()), Memo::new(move |_| row.read().1.vote));
    let (is_hidden, is_linked) = (row.read_untracked().1.hidden, move || row.read().2);
    let sends = move |msg: fn(Place) -> Msg| move || send(msg(place.get_value()));
    let thumb = move |picture: Icon, label, own: i8| {
        action(picture, label, move || {
            send(Msg::Vote(place.get_value(), if vote.get_untracked() == own { 0 } else { own }))
        })
        .attr("aria-pressed", move || (vote.get() == own).to_string())
    };
    let words = move || {
        let hit = hit.get();
        let plain = markdown::plain(markdown::head(&hit.source.card.text, 4 * PREVIEW_CHARS));
        let rest = markdown::shorten(plain.split_once('\n').unwrap_or_default().1, PREVIEW_CHARS);
        let tags = hit
            .source
            .card
            .tags
            .iter()
            .take(SHOWN_TAGS)
            .map(|tag| view! { <span class="tag">{format!("#{tag}")}</span> });
        view! {
            {(!rest.is_empty()).then(|| view! { <p class="preview" dir="auto">{rest}</p> })}
            <p class="why">{board_mark(&hit.source)} {tags.collect_view()} <span>{why(&hit)}</span></p>
        }
    };
    let hide = move || {
        // The row is about to go, and the focus must not go with it.
        dom::find("dialog[open] header button").iter().for_each(|close| _ = close.focus());
        send(Msg::Hide(place.get_value(), !is_hidden));
    };
    view! {
        <li class="echo-item" data-testid=name>
            <div class="heading">
                <button type="button" class="go" dir="auto" title=t("echo-go") on:click=move |_| sends(Msg::GoTo)()>
                    {move || markdown::title(&hit.read().source.card.text, 160)}
                    <span class="unseen">{move || say(&phrase!("echo-similar", value = hit.read().percent()))}</span>
                </button>
                <b aria-hidden="true">{move || say(&phrase!("percent", value = hit.read().percent()))}</b>
            </div>
            {words}
            <div class="actions">
                {press("echo-go", "chip", "echo-go", sends(Msg::GoTo))}
                {press("echo-compare", "chip", "cmd-compare", sends(|place| Msg::Compare(vec![place])))}
                <button type="button" class="chip" data-testid="echo-link" aria-disabled=move || is_linked().to_string() on:click=move |_| sends(Msg::Link)()>
                    {move || is_linked().then(|| widgets::icon(icon::LuCheck))}
                    {move || t(if is_linked() { "echo-linked" } else { "echo-link" })()}
                </button>
                {press(if name == "echo-item" { "echo-merge" } else { "echo-other-merge" }, "chip", "cmd-merge", move || send(merging::Msg::Open(vec![place.get_value()])))}
                <span class="spacer"></span>
                {thumb(icon::LuThumbsUp, "echo-up", 1)}
                {thumb(icon::LuThumbsDown, "echo-down", -1)}
                {if is_hidden { action(icon::LuEye, "echo-unhide", hide) } else { action(icon::LuEyeOff, "echo-hide", hide) }}
            </div>
        </li>
    }
    .into_any()
}
