//! A decision as it was recorded, what has changed since, and looking at it again.

use leptos::prelude::*;

use super::{Shown, choice, criteria, field, options, still_open};
use crate::{
    deciding::{self, Course, Look, spelt_out},
    editor::{
        Editor,
        commands::command,
        features::decide::{Msg, Words},
    },
    phrase,
    text::markdown,
    ui::{
        fields,
        store::{self, say, send, t, watch_when},
    },
};

/// Each card as it was, and as it is unless it has gone.
fn changes(editor: &Editor) -> Vec<(String, Option<String>)> {
    let (board, short) = (editor.board(), |text: &str| markdown::shorten(&markdown::plain(text), 200));
    let changed = deciding::stored(board).into_iter().flat_map(|stored| deciding::changed_since(stored, board));
    changed.map(|copy| (short(&copy.text), board.card(&copy.id).map(|card| short(&card.text)))).collect()
}

pub(super) fn view(sheet: Shown) -> AnyView {
    let today = store::read(|editor| editor.scene().today());
    let changes = watch_when(Editor::board_revision, changes);
    let change = |(was, now): (String, Option<String>)| {
        view! { <li dir="auto"><del>{was}</del> <span>{now.unwrap_or_else(t("decide-card-gone"))}</span></li> }
    };
    let head = move || {
        let decision = sheet.read().decision.clone();
        let day = decision.taken.as_ref().map(|taken| phrase!("decide-taken", day = spelt_out(&taken.day)));
        let confidence = decision.confidence.map(|percent| phrase!("memo-confidence", percent = percent));
        view! {
            <p class="hint" dir="auto">{decision.question.clone()}</p>
            <h2 dir="auto" data-testid="decided">{decision.chosen_option().map(|option| option.name.clone())}</h2>
            <p class="own-words" dir="auto">{decision.choice.clone()}</p>
            <p class="hint">{[day, confidence].iter().flatten().map(say).collect::<Vec<_>>().join(" ")}</p>
        }
    };
    let look = |Look { day, text }: Look| view! { <li><small>{say(&spelt_out(&day))}</small> <p class="own-words" dir="auto">{text}</p></li> };
    let option = move |Course { id, name }: Course| view! { <article class="option"><h4 dir="auto">{name}</h4> {options::sides(sheet, &id, false)}</article> };
    let all = Memo::new(move |_| sheet.read().decision.options.clone());
    view! {
        <div class="decision" data-testid="decision">
            <section>
                {head}
                <div class="chips">
                    {fields::press("to-memo", "primary", "decide-to-memo", || store::run(command!("write-memo")))}
                    {fields::press("reopen-decision", "outlined", "decide-reopen", || send(Msg::Reopen))}
                </div>
            </section>
            <section class="heed" data-testid="decision-changed" hidden=move || changes.read().is_empty()>
                <h3>{move || say(&phrase!("decide-changed", count = changes.read().len()))}</h3>
                <ul class="risks">{move || changes.get().into_iter().map(change).collect_view()}</ul>
            </section>
            <section>
                <h3>{t("decide-reversal")}</h3>
                <p class="heed" data-testid="decision-due" hidden=move || !sheet.read().decision.is_due(&today)>{t("decide-due")}</p>
                {fields::stacked(t("decide-signs"), field(sheet, "decision-signs", Words::Signs))}
                {choice::date(sheet)}
                <ul class="risks" data-testid="looks">{move || sheet.read().decision.looks.clone().into_iter().map(look).collect_view()}</ul>
                {fields::stacked(t("decide-happened"), field(sheet, "next-look", Words::NextLook))}
                {fields::press("record-look", "chip", "decide-record-look", || send(Msg::RecordLook)).attr("disabled", move || sheet.read().decision.next_look.trim().is_empty())}
            </section>
            <section>
                <h3>{t("decide-rested-on")}</h3>
                {move || all.get().into_iter().map(option).collect_view()}
                {criteria::standing(sheet)}
                {choice::argue(sheet)}
            </section>
            {still_open(sheet, "decide-accepted", "decide-accepted-hint")}
            <footer>{choice::discard()}</footer>
        </div>
    }
    .into_any()
}
