//! The passages that contradict a card, beside those that support it.

use icondata_lu as icon;
use leptos::prelude::*;

use crate::{
    analysis::reading::Reader,
    assistant::source::{
        self,
        evidence::{Bearing, Passage},
    },
    editor::features::{
        evidence::{Msg, Search},
        sources,
    },
    i18n::Phrase,
    phrase,
    ui::{
        fields,
        reading::readers::{line, start_device},
        store::{self, say, send, t, watch},
        widgets::action,
    },
};

pub fn view() -> AnyView {
    let search: Memo<Search> = watch(|editor| editor.features.evidence.search.clone().unwrap_or_default());
    let column = move |bearing: Bearing| {
        let own = Memo::new(move |_| {
            Vec::from_iter(search.read().passages.iter().filter(|it| it.bearing == bearing).cloned())
        });
        view! {
            <section data-testid="evidence" data-bearing=bearing.name() hidden=move || bearing == Bearing::Related && own.read().is_empty()>
                <h4>{move || say(&Phrase::new(format!("evidence-{}", bearing.name())).with("count", own.read().len()))}</h4>
                {move || own.get().into_iter().map(passage).collect_view()}
            </section>
        }
    };
    view! {
        <div class="capture-head">
            {action(icon::LuChevronLeft, "captures-back", || send(Msg::Close))}
            <div><h3>{t("cmd-find-evidence")}</h3><small dir="auto">{move || search.read().claim.clone()}</small></div>
        </div>
        <div class="messages scrolls" tabindex="0" role="region" aria-label=t("cmd-find-evidence")>
            <div class="evidence">{Bearing::ALL.map(column)}</div>
            {readers(search)}
        </div>
    }
    .into_any()
}

fn passage(passage: Passage) -> AnyView {
    let Passage { source, place, words, by, bearing, .. } = passage.clone();
    let from =
        store::read(|editor| editor.capture(&source).map(|capture| source::quote(capture, Some(place), "").place()));
    let by = match by {
        _ if bearing == Bearing::Related => None,
        Reader::Device => Some("by-device"),
        Reader::Model => Some("evidence-by-model"),
        Reader::Wording | Reader::User => Some("by-wording"),
    };
    view! {
        <figure data-testid="evidence-passage">
            <blockquote dir="auto">{words.clone()}</blockquote>
            <figcaption>
                <button type="button" class="from" dir="auto" on:click=move |_| send(sources::Msg::Seek(source.clone(), place, words.clone()))>{from}</button>
                {fields::press("evidence-pin", "chip", "chat-pin", move || send(Msg::Pin(passage.clone())))}
                {by.map(|by| view! { <small>{t(by)}</small> })}
            </figcaption>
        </figure>
    }
    .into_any()
}

fn readers(search: Memo<Search>) -> AnyView {
    let judge = watch(|editor| (editor.scene().is_judge_running(), editor.scene().download_needed()));
    let (has_model, is_idle) = (watch(|it| it.scene().has_model()), watch(|it| it.scene().is_idle()));
    let device = move || match judge.get() {
        (true, _) if search.read().unjudged.is_empty() => line(true, phrase!("evidence-judged")),
        (true, _) => line(false, phrase!("evidence-judging")),
        (_, download) => (line(false, phrase!("audit-by-device-off")), start_device(download)).into_any(),
    };
    let model = move || match search.read().read_by_model {
        Some((count, all)) => line(count >= all, phrase!("evidence-read", count = count, all = all)),
        None => line(false, phrase!("audit-by-model-off")),
    };
    view! {
        <div class="readers">
            {move || line(true, phrase!("evidence-wording"))}
            {device}
            {model}
            <div class="chips">
                <button type="button" class="chip" data-testid="evidence-by-model" disabled=move || !is_idle.get() on:click=|_| send(Msg::AskModel)>
                    {move || t(if has_model.get() { "evidence-ask" } else { "audit-by-chat-site" })()}
                </button>
            </div>
        </div>
    }
    .into_any()
}
