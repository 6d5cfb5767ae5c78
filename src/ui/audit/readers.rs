//! Who has read a conversation, and the ways to have it read more closely.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    assistant::capture::Capture,
    editor::commands::command,
    phrase,
    ui::{
        fields::press,
        reading::readers::{line, start_device},
        store::{self, t, watch},
        widgets,
    },
};

pub(super) fn view(capture: StoredValue<Arc<Capture>>) -> AnyView {
    let judged = watch(|editor| editor.features.audit.watched().map(|it| (it.is_judged(), it.auditor.progress())));
    let judge = watch(|editor| (editor.scene().is_judge_running(), editor.scene().download_needed()));
    let by_model = watch(|editor| editor.features.audit.watched().map_or(0, |it| it.kept.read_by_model));
    let is_abridged = watch(|editor| editor.features.audit.watched().is_some_and(|it| it.auditor.is_abridged()));
    let (has_model, can_ask) =
        (watch(|editor| editor.scene().has_model()), widgets::is_enabled(command!("audit-by-model")));
    let wording = move || {
        let is_alone = by_model.get() == 0 && !judged.get().is_some_and(|(is_judged, _)| is_judged);
        line(true, if is_alone { phrase!("audit-by-wording") } else { phrase!("audit-by-wording-alone") })
    };
    let device = move || match (judged.get().unwrap_or_default(), judge.get()) {
        ((true, _), _) => line(true, phrase!("audit-by-device")),
        ((_, (done, all)), (true, _)) => line(false, phrase!("audit-by-device-part", done = done, all = all)),
        (_, (_, download)) => (line(false, phrase!("audit-by-device-off")), start_device(download)).into_any(),
    };
    let model = move || {
        let (capture, read) = (capture.get_value(), by_model.get());
        let (all, whole) =
            (capture.messages.len(), if has_model.get() { "cmd-audit-by-model" } else { "audit-by-chat-site" });
        let (told, label) = match read {
            0 => (phrase!("audit-by-model-off"), whole),
            _ if read >= all => (phrase!("audit-by-model"), whole),
            _ => (
                phrase!("audit-by-model-part", from = capture.number(read), to = capture.number(all)),
                "audit-read-rest",
            ),
        };
        let ask = press("audit-by-model", "chip", label, || store::run(command!("audit-by-model")));
        view! { {line(read >= all, told)} <div class="chips">{ask.attr("disabled", move || !can_ask.get())}</div> }
    };
    view! {
        <div class="readers" data-testid="audit-readers">
            {wording}
            <p class="hint" hidden=move || !is_abridged.get()>{t("audit-abridged")}</p>
            {device}
            {model}
        </div>
    }
    .into_any()
}
