//! The memo: whom it is for, its text, what is doubtful in it, and the ways out.

pub mod paper;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    cited, fields,
    store::{self, say, send, t, watch, watch_when},
    widgets::{button, when},
};
use crate::{
    board::Synthesis,
    deciding::memo::{
        Length, Memo as About,
        check::{Doubt, doubts},
    },
    editor::{
        Editor,
        commands::command,
        features::memo::{self, Msg, Part},
    },
    phrase,
    text::markdown,
};

type Shown = Memo<Arc<Synthesis>>;

/// Ends a passage that has a sentence to check.
const DOUBT_MARK: &str = " ⚠";

fn cause(editor: &Editor) -> impl PartialEq + Send + Sync + use<> {
    (editor.board_revision(), editor.view.insight.reading_revision, editor.lang())
}

pub fn view() -> AnyView {
    let shown: Shown = watch_when(cause, |editor| Arc::new(memo::current(editor.scene())));
    let is_stale = watch_when(cause, |editor| memo::is_stale(editor.scene()));
    let outdated = watch_when(cause, |editor| {
        let memo = memo::current(editor.scene());
        Vec::from_iter(
            crate::deciding::changed_since(&memo, editor.board()).map(|card| markdown::title(&card.text, 120)),
        )
    });
    let about = Memo::new(move |_| About::of(&shown.read()));
    let (doubts, is_editing) = (Memo::new(move |_| doubts(&shown.read())), RwSignal::new(false));
    let (has_model, is_idle) = (watch(|it| it.scene().has_model()), watch(|it| it.scene().is_idle()));
    let is_empty = move || shown.read().text.trim().is_empty();
    let length = move |own: Length| {
        view! {
            <button type="button" class="chip" data-testid=format!("memo-{}", own.name()) aria-pressed=move || (about.read().length == own).to_string() on:click=move |_| send(Msg::Length(own))>
                {move || say(&own.label())}
            </button>
        }
    };
    let way_out = move |name, label, act: fn()| fields::press(name, "outlined", label, act).attr("disabled", is_empty);
    view! {
        <div class="memo-tools">
            {fields::stacked(t("memo-audience"), fields::words("memo-audience", Memo::new(move |_| about.read().audience.clone()), |text| send(Msg::Type(Part::Audience, text))))}
            <div class="chips" role="group" aria-label=t("memo-length")><small>{t("memo-length")}</small> {Length::ALL.map(length)}</div>
            <div class="chips">
                <button type="button" class="chip" data-testid="memo-edit" aria-pressed=move || is_editing.get().to_string() on:click=move |_| is_editing.update(|it| *it ^= true)>{t("memo-edit")}</button>
                {fields::press("memo-assemble", "chip", "memo-assemble", || send(Msg::Assemble))}
                <button type="button" class="chip" data-testid="memo-by-model" disabled=move || !is_idle.get() on:click=|_| send(Msg::AskModel)>
                    {move || t(if has_model.get() { "memo-by-model" } else { "memo-by-chat-site" })()}
                </button>
            </div>
            <p class="heed" data-testid="memo-stale" hidden=move || !is_stale.get()>{t("memo-stale")}</p>
        </div>
        {when(Memo::new(move |_| !doubts.read().is_empty()), move || to_check(doubts))}
        <section class="heed" data-testid="memo-outdated" hidden=move || outdated.read().is_empty()>
            <p>{t("memo-cards-changed")}</p>
            <ul class="risks">{move || outdated.get().into_iter().map(|words| view! { <li dir="auto">{words}</li> }).collect_view()}</ul>
        </section>
        <div class="chips ways-out" role="group" aria-label=t("memo-export")>
            {way_out("memo-copy", "memo-copy", || send(Msg::Copy))}
            {way_out("memo-markdown", "memo-markdown", || send(Msg::SaveMarkdown))}
            {way_out("memo-word", "memo-word", paper::save_for_word)}
            {way_out("memo-print", "memo-print", paper::print)}
            {button(command!("share-page")).attr("class", "outlined")}
        </div>
        <p class="hint" hidden=move || !is_empty() || is_editing.get()>{t("memo-empty")}</p>
        {move || if is_editing.get() { untrack(|| editor(shown)) } else { untrack(|| page(shown, doubts)) }}
    }
    .into_any()
}

fn to_check(doubts: Memo<Vec<Doubt>>) -> AnyView {
    let row = |Doubt { sentence, figure, .. }: Doubt| {
        let why = figure.map_or(phrase!("memo-uncited"), |figure| phrase!("memo-figure", figure = figure));
        view! { <li data-testid="memo-doubt"><small>{say(&why)}</small> <span dir="auto">{markdown::shorten(&sentence, 160)}</span></li> }
    };
    view! {
        <section class="heed">
            <h3>{move || say(&phrase!("memo-to-check", count = doubts.read().len()))}</h3>
            <ul class="risks">{move || doubts.get().into_iter().take(50).map(row).collect_view()}</ul>
        </section>
    }
    .into_any()
}

fn page(shown: Shown, doubts: Memo<Vec<Doubt>>) -> AnyView {
    let citing = Memo::new(move |_| {
        let (memo, doubts) = (shown.get(), doubts.read());
        let marked = |(place, line): (usize, &str)| {
            format!("{line}{}\n", if doubts.iter().any(|doubt| doubt.line == place) { DOUBT_MARK } else { "" })
        };
        let cards = memo.cards.iter().map(|card| (card.id.clone(), card.text.clone())).collect();
        (memo.text.lines().enumerate().map(marked).collect::<String>().into(), cards)
    });
    view! {
        <article class="memo" data-testid="memo" hidden=move || shown.read().text.trim().is_empty()>
            <h2 dir="auto">{move || shown.read().title.to_string()}</h2>
            {cited::view(citing)}
        </article>
    }
    .into_any()
}

fn editor(shown: Shown) -> AnyView {
    let part = move |name, part: Part, value: fn(&Synthesis) -> &str| {
        fields::words(name, Memo::new(move |_| value(&shown.read()).to_owned()), move |text| {
            send(Msg::Type(part, text))
        })
    };
    let sources =
        Memo::new(move |_| Vec::from_iter(shown.read().cards.iter().map(|card| markdown::title(&card.text, 90))));
    let source = |(title, number): (String, usize)| view! { <li dir="auto"><code>{format!("[c{number}]")}</code> " " {title}</li> };
    view! {
        {fields::stacked(t("memo-title"), part("memo-title", Part::Title, |memo| &memo.title))}
        {fields::stacked(t("memo-text"), part("memo", Part::Text, |memo| &memo.text))}
        <p class="hint">{t("memo-cite-hint")}</p>
        <ul class="citable">{move || sources.get().into_iter().zip(1..).map(source).collect_view()}</ul>
    }
    .into_any()
}

/// As its readers get it.
fn for_readers() -> Synthesis {
    store::read(|editor| crate::deciding::memo::for_readers(&memo::current(editor.scene()), editor.lang()))
}
