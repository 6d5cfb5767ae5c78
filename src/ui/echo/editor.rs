//! A card's whole text, with its related cards beneath.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{list, meaning, rows};
use crate::{
    editor::{echo::Msg, typing},
    phrase,
    platform::preferences,
    ui::{
        dialogs, fields,
        store::{say, send, t, watch},
        widgets,
    },
};

pub fn view() -> AnyView {
    let text = watch(|editor| editor.listed_card().map(|card| card.text.clone()));
    // A phone has room for the text or for the list.
    let is_open = RwSignal::new(!preferences::media("(width < 600px)").is_some_and(|query| query.matches()));
    let rows = rows();
    on_cleanup(|| queue_microtask(|| send(typing::Msg::Finish)));
    view! {
        <div class="dialog-body form">
            <textarea
                autofocus
                data-testid="card-text"
                rows="8"
                dir="auto"
                aria-label=t("typing-card")
                placeholder=move || t(if text.read().is_some() { "typing-card" } else { "card-is-gone" })()
                disabled=move || text.read().is_none()
                prop:value=move || text.get().unwrap_or_default().to_string()
                on:input=|event| send(Msg::Type(event_target_value(&event)))
            ></textarea>
            <section class="echo-section" class:is-open=move || is_open.get()>
                <button type="button" data-testid="echo-section" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is_open| *is_open ^= true)>
                    {widgets::icon(icon::LuSparkles)}
                    <span aria-live="polite">{move || say(&phrase!("echo-section", count = rows.get().map_or(0, |rows| rows.count)))}</span>
                    {widgets::icon(icon::LuChevronDown)}
                </button>
                <div class="folding" inert=move || !is_open.get()>
                    <div class="form scrolls">{list::view(rows, false)} <div class="wrapping">{meaning::offer()} <span class="spacer"></span> {list::for_all(rows)}</div></div>
                </div>
            </section>
        </div>
        <footer>{fields::press("card-done", "primary", "done", dialogs::close)}</footer>
    }
    .into_any()
}
