//! The reading: its findings at the head of the Insight panel, its line in the dock, and the board as its points.

pub mod dock;
mod finding;
pub mod points;
pub mod readers;

use std::sync::Arc;

use icondata_lu as icon;
use leptos::prelude::*;

use super::{
    store::{self, say, send, t, watch, watch_when},
    widgets::{self, button, when},
};
use crate::{
    analysis::reading::{Extent, Finding, Reading},
    board::{Id, sorting::SharedSort},
    editor::{Editor, commands::command, features::reading::Msg},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// More would push the rest of the panel out of reach. Objections, which come last, are the first to be folded.
const SHOWN_FINDINGS: usize = 8;
const MAX_SHOWN_CHARS: usize = 160;

fn latest() -> Memo<Arc<Reading>> {
    watch_when(|editor| editor.view.insight.reading_revision, |editor| editor.view.insight.reading.clone())
}

/// A card's words on one line.
fn excerpt(editor: &Editor, card: &Id) -> String {
    let text = editor.board().card(card).map(|card| markdown::plain(markdown::head(&card.text, 4 * MAX_SHOWN_CHARS)));
    markdown::shorten(&text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" "), MAX_SHOWN_CHARS)
}

fn chip(name: &'static str, label: Phrase, msg: Msg) -> AnyView {
    view! { <button type="button" class="chip" data-testid=name on:click=move |_| send(msg.clone())>{move || say(&label)}</button> }
        .into_any()
}

pub fn view() -> AnyView {
    let reading = latest();
    on_cleanup(|| queue_microtask(|| send(Msg::Point(Vec::new()))));
    let has_missing = Memo::new(move |_| !reading.read().missing.is_empty());
    view! {
        <section class="insight reading" aria-label=t("reading-findings")>
            {question(reading)}
            {findings(reading)}
        </section>
        {when(has_missing, move || missing(reading))}
        <section class="insight" aria-label=t("reading-checked")>
            <h3>{t("reading-checked")}</h3>
            {readers::view(reading)}
        </section>
    }
    .into_any()
}

fn question(reading: Memo<Arc<Reading>>) -> AnyView {
    let choices = Memo::new(move |_| {
        let reading = reading.read();
        let question = reading.question.clone().unwrap_or_default();
        let mut cards: Vec<Id> = reading.points.iter().flat_map(|point| point.cards.clone()).collect();
        cards.retain(|card| Some(card) != question.card.as_ref());
        let others: Vec<(Id, String)> = store::read(|editor| {
            cards.sort_shared_by_key(|card| editor.board().card(card).map(|card| card.order));
            cards.into_iter().map(|card| (card.clone(), markdown::shorten(&excerpt(editor, &card), 70))).collect()
        });
        (markdown::title(&question.text, MAX_SHOWN_CHARS), others)
    });
    let picker = move || {
        let (question, others) = choices.get();
        let option = |(card, text): (Id, String)| view! { <option value=card.to_string()>{text}</option> };
        view! {
            <b dir="auto" data-testid="question">{question}</b>
            <label class="repick" title=t("reading-change-question")>
                {widgets::icon(icon::LuPencil)}
                <select
                    data-testid="question-picker"
                    aria-label=t("reading-change-question")
                    on:change=|event| send(Msg::MarkQuestion(event_target_value(&event).into()))
                >
                    <option value="" disabled selected>{t("reading-change-question")}</option>
                    {others.into_iter().map(option).collect_view()}
                </select>
            </label>
        }
    };
    let part = Memo::new(move |_| reading.with(|reading| (reading.extent, reading.checked.cards)));
    let all = watch(|editor| editor.view.insight.analysis.counts.cards);
    let extent = move || {
        let (extent, count) = part.get();
        let told = match extent {
            Extent::Whole => return None,
            Extent::Recent => phrase!("reading-recent"),
            Extent::Selection => phrase!("reading-selection"),
        };
        Some(view! {
            <p class="hint" data-testid="reading-part">{say(&told.with("count", count).with("all", all.get()))}</p>
            {(extent == Extent::Selection).then(|| chip("read-recent", phrase!("reading-back"), Msg::ReadRecent))}
        })
    };
    view! {
        <h3>{t("reading-question")}</h3>
        <div class="question">{picker}</div>
        {extent}
    }
    .into_any()
}

fn findings(reading: Memo<Arc<Reading>>) -> AnyView {
    let with_standing = move |is_open: bool| {
        Memo::new(move |_| Vec::from_iter(reading.read().findings.iter().filter(|it| it.is_open() == is_open).cloned()))
    };
    let (open, settled) = (with_standing(true), with_standing(false));
    let room = RwSignal::new(SHOWN_FINDINGS);
    let points = move || {
        let reading = reading.read();
        let cards: usize = reading.points.iter().map(|point| point.cards.len()).sum();
        say(&phrase!("reading-points", cards = cards, count = reading.points.len()))
    };
    let is_read = watch(|editor| editor.scene().is_read_for_meaning());
    // Keyed, so that a row keeps the focus while the readers go on.
    let key = |finding: &Finding| serde_json::to_string(finding).unwrap_or_default();
    view! {
        <div class="invitation">
            <p class="hint" data-testid="points-count">{points}</p>
            {button(command!("show-points")).attr("class", "chip")}
        </div>
        <p class="hint" data-testid="no-finding" hidden=move || !open.read().is_empty()>
            {move || t(if is_read.get() { "reading-none" } else { "reading-none-yet" })()}
        </p>
        <For each={move || open.get().into_iter().take(room.get()).collect::<Vec<_>>()} key=key children=finding::row />
        {super::fields::more(room, move || open.read().len())}
        <details class="settled" hidden=move || settled.read().is_empty()>
            <summary>{move || say(&phrase!("reading-settled", count = settled.read().len()))}</summary>
            <For each=move || settled.get() key=key children=finding::row />
        </details>
    }
    .into_any()
}

fn missing(reading: Memo<Arc<Reading>>) -> AnyView {
    let missing = Memo::new(move |_| reading.read().missing.clone());
    let row = |text: String| {
        view! {
            <div class="invitation" data-testid="missing">
                <p dir="auto">{text.clone()}</p>
                {chip("missing-add", phrase!("missing-add"), Msg::Add(text))}
            </div>
        }
    };
    view! {
        <section class="insight" aria-label=t("reading-missing")>
            <h3>{t("reading-missing")}</h3>
            {move || missing.get().into_iter().map(row).collect_view()}
        </section>
    }
    .into_any()
}
