//! Modal dialogs. The platform's own element traps the focus and answers Escape.

mod help;
mod settings;

use icondata_lu as icon;
use leptos::{html, prelude::*};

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
                Dialog::Help => modal("help", "cmd-help", help::view().into_any()),
            })
        })
    }
}

fn close() {
    send(Msg::CloseDialog);
}

fn modal(class: &'static str, title: &'static str, content: AnyView) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    // The page takes the focus only once the dialog has left it.
    on_cleanup(|| queue_microtask(canvas::focus));
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=t(title)
            on:close=|_| close()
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
