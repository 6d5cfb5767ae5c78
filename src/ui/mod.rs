//! The page: Leptos components that show the editor and send it messages.

mod audit;
mod brief;
mod canvas;
mod card;
mod cited;
mod decide;
mod dialogs;
mod dock;
mod dom;
mod double_click;
mod echo;
mod fields;
mod find;
pub mod formulas;
mod keyboard;
mod library;
mod markdown;
pub mod memo;
mod menus;
mod notices;
mod on_demand;
mod panel;
mod reading;
mod render;
pub mod screens;
mod sources;
mod store;
mod top_bar;
mod tray;
mod type_ahead;
mod welcome;
mod widgets;
mod workflows;

use gloo::utils::{document, document_element};
use leptos::prelude::*;
use on_demand::Slot;
pub use on_demand::{REST, Rest};

use crate::platform::{self, preferences};

pub fn start(fetch: on_demand::Fetch) {
    on_demand::prefetch(fetch);
    platform::start(store::post, || store::read(crate::editor::Editor::can_close));
    type_ahead::listen();
    keyboard::listen();
    double_click::guard();
    mount_to_body(app);
}

fn app() -> impl IntoView {
    follow_theme();
    Effect::new(|| dom::set(&document_element(), "lang", store::lang().code()));
    // The browser's history would keep a private board's title.
    let title =
        store::watch(|editor| if editor.doc.is_private { "".into() } else { editor.board().header().title.clone() });
    Effect::new(move || match title.get().trim() {
        "" => document().set_title("Kairos"),
        title => document().set_title(&format!("{title} · Kairos")),
    });
    view! {
        {top_bar::view()}
        {on_demand::view(Slot::Banners)}
        <div class="workspace">
            <main class="stage">{canvas::view()} {welcome::view()} {dock::view()} {notices::view()} {on_demand::view(Slot::Stage)}</main>
            {on_demand::view(Slot::Panel)}
        </div>
        {on_demand::view(Slot::Dialogs)}
    }
}

fn follow_theme() {
    let theme = store::watch(|editor| editor.shell.settings.theme);
    Effect::new(move || {
        dom::set(&document_element(), "data-theme", theme.get().name());
        render::restyle();
    });
    if let Some(query) = preferences::media("(prefers-color-scheme: dark)") {
        platform::listen(&query, "change", |_: &web_sys::Event| render::restyle());
        // A query that nothing holds is collected, and its listener with it.
        std::mem::forget(query);
    }
}
