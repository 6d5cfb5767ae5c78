//! Asks for a PDF's password.

use leptos::{html::Input, prelude::*};

use crate::{
    editor::features::sources::{Msg, PASSWORD},
    ui::{
        dialogs, fields,
        keyboard::on_enter,
        store::{self, send, t},
    },
};

pub fn view() -> AnyView {
    dialogs::cover(PASSWORD, give_up, "", "source-password", content)
}

/// It also runs when the dialog is taken down, by when a wrong password may have brought up the next.
fn give_up() {
    if crate::ui::dom::find("dialog[open] [data-testid=source-password]").is_none() {
        send(Msg::Unlock(None));
    }
}

fn content() -> AnyView {
    let (field, typed) = (NodeRef::<Input>::new(), RwSignal::new(String::new()));
    field.on_load(|field| request_animation_frame(move || _ = field.focus()));
    let was_wrong = store::watch(|editor| editor.features.sources.was_wrong == Some(true));
    let unlock = move || send(Msg::Unlock(typed.try_get_untracked()));
    view! {
        <div class="dialog-body form">
            <p class="hint" role="status">{move || t(if was_wrong.get() { "source-password-wrong" } else { "source-password-hint" })()}</p>
            <input type="password" autocomplete="off" data-testid="source-password" aria-label=t("source-password") node_ref=field bind:value=typed on:keydown=on_enter(unlock) />
        </div>
        <footer>{fields::press("source-unlock", "primary", "source-unlock", unlock)}</footer>
    }
    .into_any()
}
