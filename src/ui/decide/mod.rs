//! The decision: open, as a form that the board has filled in, or as it was recorded.

mod choice;
mod criteria;
pub mod listed;
mod options;
mod recorded;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    fields,
    store::{say, send, t, watch, watch_when},
};
use crate::{
    board::{Id, Kind},
    deciding::sheet::{Risk, Sheet},
    editor::{
        cards,
        features::decide::{self, Msg, Words},
    },
    text::markdown,
};

type Shown = Memo<Arc<Sheet>>;

const MAX_POINT_CHARS: usize = 220;

pub fn view() -> AnyView {
    let sheet: Shown = watch_when(
        |editor| (editor.board_revision(), editor.view.insight.reading_revision, editor.lang()),
        |editor| Arc::new(decide::sheet(editor.scene())),
    );
    let (is_taken, is_blank) =
        (Memo::new(move |_| sheet.read().decision.taken.is_some()), watch(|it| it.board().is_blank()));
    (move || match (is_taken.get(), is_blank.get()) {
        (true, _) => untrack(|| recorded::view(sheet)),
        (_, true) => view! { <p class="hint">{t("decide-empty")}</p> }.into_any(),
        _ => untrack(|| form(sheet)),
    })
    .into_any()
}

fn form(sheet: Shown) -> AnyView {
    view! {
        <div class="decision" data-testid="decision">
            {fields::stacked(t("decide-question"), field(sheet, "decision-question", Words::Question))}
            {options::view(sheet)}
            {criteria::view(sheet)}
            {still_open(sheet, "decide-open", "decide-open-hint")}
            {choice::view(sheet)}
        </div>
    }
    .into_any()
}

fn field(sheet: Shown, name: &'static str, words: Words) -> AnyView {
    let own = words.clone();
    fields::words(name, Memo::new(move |_| own.of(&sheet.read().decision)), move |text| {
        send(Msg::Type(words.clone(), text))
    })
}

/// A card's words, which lead to it.
fn card(sheet: Shown, id: Id) -> AnyView {
    let own = id.clone();
    let words = Memo::new(move |_| markdown::shorten(&markdown::plain(&sheet.read().text(&own)), MAX_POINT_CHARS));
    view! { <button type="button" class="words-of" dir="auto" on:click=move |_| send(cards::Msg::Visit(Kind::Card.key(&id)))>{words}</button> }.into_any()
}

fn still_open(sheet: Shown, heading: &'static str, hint: &'static str) -> AnyView {
    let risks = Memo::new(move |_| sheet.read().risks.clone());
    let risk = move |Risk { kind, cards }: Risk| {
        view! {
            <li data-testid="decision-risk">
                <small>{move || say(&kind.label())}</small>
                {cards.into_iter().take(2).map(|id| card(sheet, id)).collect_view()}
            </li>
        }
    };
    view! {
        <section>
            <h3>{t(heading)}</h3>
            <p class="hint">{move || t(if risks.read().is_empty() { "decide-none-open" } else { hint })()}</p>
            <ul class="risks">{move || risks.get().into_iter().map(risk).collect_view()}</ul>
        </section>
    }
    .into_any()
}
