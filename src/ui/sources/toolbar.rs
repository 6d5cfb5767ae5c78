//! The reader's search, outline and page number, and its ways to pin.

use icondata_lu as icon;
use leptos::prelude::*;
use serde_json::json;

use super::reader::{State, order};
use crate::{
    assistant::{capture::Capture, source::Heading},
    phrase,
    text::{markdown, words::fold},
    ui::{
        keyboard::on_enter,
        store::{say, t},
        widgets::{self, action},
    },
};

/// Each match by its page, and its number on that page.
fn matches(capture: &Capture, typed: &str) -> Vec<(usize, usize)> {
    let letters = |text: &str| fold(text).replace(|c: char| !c.is_alphanumeric(), "");
    let wanted = letters(typed);
    let pages = capture.messages.iter().enumerate().filter(|_| wanted.len() > 1);
    pages
        .flat_map(|(place, page)| {
            (0..letters(&markdown::plain(&page.content)).matches(&wanted).count()).map(move |nth| (place, nth))
        })
        .collect()
}

fn search(state: State) -> AnyView {
    let (typed, turn) = (RwSignal::new(String::new()), RwSignal::new(0_usize));
    let found = Memo::new(move |_| matches(&state.capture.read(), &typed.read()));
    Effect::new(move || {
        let found = found.read();
        if let Some((place, nth)) = found.get(turn.get() % found.len().max(1)) {
            order("go", json!([place, typed.get_untracked(), nth]));
        }
    });
    let count = move || match found.read().len() {
        _ if typed.read().trim().is_empty() => String::new(),
        _ if state.source.read().is_unread => t("source-reading")(),
        all => say(&phrase!("source-matches", number = turn.get() % all.max(1) + all.min(1), all = all)),
    };
    let on_input = move |event| {
        typed.set(event_target_value(&event));
        turn.set(0);
    };
    let next = move || *turn.write() += 1;
    view! {
        <input type="search" data-testid="source-search" aria-label=t("source-search") placeholder=t("source-search") on:input=on_input on:keydown=on_enter(next) />
        <small role="status" data-testid="source-matches">{count}</small>
        {action(icon::LuChevronDown, "source-next", next).attr("hidden", move || found.read().len() < 2)}
    }
    .into_any()
}

fn outline(state: State) -> AnyView {
    let headings = Memo::new(move |_| state.source.read().outline.clone());
    let option = |(number, heading): (usize, Heading)| {
        view! { <option value=number>{format!("{}{}", "\u{2003}".repeat(heading.depth.min(5)), heading.title)}</option> }
    };
    let go = move |event: web_sys::Event| {
        let heading =
            event_target_value(&event).parse().ok().and_then(|number: usize| headings.read().get(number).cloned());
        heading.into_iter().for_each(|heading| order("go", json!([heading.place, heading.title])));
    };
    view! {
        <select data-testid="source-outline" aria-label=t("source-outline") hidden=move || headings.read().is_empty() on:change=go>
            <option value="">{t("source-outline")}</option>
            {move || headings.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
    .into_any()
}

fn pages(State { capture, place, is_framing, .. }: State) -> AnyView {
    let all = capture.read_untracked().messages.len();
    let go = move |event| {
        let number = event_target_value(&event).parse::<usize>().unwrap_or(1);
        order("go", json!([number.clamp(1, all.max(1)) - 1, ""]));
    };
    view! {
        <label class="page-number">
            <input type="number" min="1" max=all data-testid="source-page" aria-label=t("source-page") prop:value=move || place.get() + 1 on:change=go />
            <small>"/ " {all}</small>
        </label>
        {action(icon::LuZoomOut, "cmd-zoom-out", || order("zoom", json!(0.8)))}
        {action(icon::LuZoomIn, "cmd-zoom-in", || order("zoom", json!(1.25)))}
        <span class="spacer"></span>
        <button type="button" class="chip" data-testid="source-region" title=t("source-region-hint") aria-pressed=move || is_framing.get().to_string() on:click=move |_| is_framing.update(|it| *it ^= true)>
            {widgets::icon(icon::LuCrop)} {t("source-region")}
        </button>
    }
    .into_any()
}

pub(super) fn view(state: State) -> AnyView {
    let has_pages = state.source.read_untracked().has_pages();
    view! {
        <div class="source-tools">{search(state)} {outline(state)}</div>
        <div class="source-tools">
            {if has_pages { pages(state) } else { view! { <small class="spacer hint">{t("source-pin-hint")}</small> }.into_any() }}
            <button type="button" class="primary" data-testid="source-pin" title=t("source-pin-hint") on:mousedown=|event| event.prevent_default() on:click=|_| order("pin", json!(null))>
                {widgets::icon(icon::LuPin)} {t("chat-pin")}
            </button>
        </div>
    }
    .into_any()
}
