//! Modal dialogs. The platform's own element traps the focus and answers Escape.

mod device;
mod engine;
mod help;
mod palette;
mod prompt;
mod settings;
mod templates;

use icondata_lu as icon;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

use super::{
    canvas, dom,
    store::{send, t, watch},
    widgets::action,
};
use crate::editor::chrome::{Dialog, Msg};

pub fn view() -> impl IntoView {
    let open = watch(|editor| editor.shell.chrome.dialog);
    move || {
        open.get().map(|dialog| {
            untrack(|| match dialog {
                Dialog::Settings => modal("settings", "cmd-settings", settings::view().into_any()),
                Dialog::Palette => modal("palette", "cmd-palette", palette::view().into_any()),
                Dialog::Prompt => modal("prompt wide", "prompt-title", prompt::view()),
                Dialog::Templates => modal("templates wide", "cmd-templates", templates::view().into_any()),
                Dialog::Help => modal("help", "cmd-help", help::view().into_any()),
            })
        })
    }
}

/// At once, and not at the next render: while it is open, the rest of the page cannot take the focus.
fn close() {
    dom::find("dialog[open]")
        .into_iter()
        .for_each(|dialog| dialog.unchecked_into::<web_sys::HtmlDialogElement>().close());
    canvas::focus();
    send(Msg::CloseDialog);
}

fn modal(class: &'static str, title: &'static str, content: AnyView) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    on_cleanup(canvas::reclaim_focus);
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=t(title)
            on:cancel=|_: web_sys::Event| close()
            on:mousedown=|event| if dom::closest(&event, ".sheet").is_none() { close() }
        >
            <div class="sheet">
                <header>
                    <h2>{t(title)}</h2>
                    {action(icon::LuX, "close", close)}
                </header>
                {content}
            </div>
        </dialog>
    }
    .into_any()
}
