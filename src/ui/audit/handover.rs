//! *Continue from here*: the prompt for a fresh chat.

use leptos::prelude::*;

use crate::{
    editor::features::audit::{HANDOVER, Msg},
    ui::{
        dialogs, fields,
        store::{send, t, watch},
    },
};

pub fn view() -> AnyView {
    dialogs::cover(HANDOVER, || send(Msg::HideHandover), "wide", "cmd-continue-from-here", content)
}

fn content() -> AnyView {
    let text = watch(|editor| editor.features.audit.handover().to_owned());
    view! {
        <div class="dialog-body form">
            <p class="hint">{t("audit-handover-hint")}</p>
            {fields::words("handover", text, |text| send(Msg::EditHandover(text))).attr("aria-label", t("audit-handover-label"))}
        </div>
        <footer>{fields::press("handover-copy", "primary", "audit-handover-copy", || send(Msg::CopyHandover))}</footer>
    }
    .into_any()
}
