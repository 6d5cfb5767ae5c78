//! The choice, which is the user's alone, and what would reverse it.

use leptos::prelude::*;

use super::{Shown, field, options::name_of};
use crate::{
    deciding::{self, Course},
    editor::features::decide::{Edit, Msg, Words},
    phrase,
    ui::{
        dom, fields, panel,
        store::{say, send, t, watch},
    },
};

const CONFIDENCES: [u32; 6] = [50, 60, 70, 80, 90, 99];

pub(super) fn view(sheet: Shown) -> AnyView {
    let options = Memo::new(move |_| sheet.read().decision.options.clone());
    let option = move |Course { id, name }: Course| {
        let own = id.clone();
        let is_chosen = move || sheet.read().decision.chosen.as_ref() == Some(&own);
        view! {
            <label class="check">
                <input type="radio" name="chosen" data-testid="choose-option" prop:checked=is_chosen on:change=move |_| send(Msg::Edit(Edit::Choose(id.clone()))) />
                <span dir="auto">{say(&name_of(&name))}</span>
            </label>
        }
    };
    let confidence = move |percent: u32| {
        let is_own = move || sheet.read().decision.confidence == Some(percent);
        let set = move |_| send(Msg::Edit(Edit::Confide((!untrack(is_own)).then_some(percent))));
        view! { <button type="button" class="chip" data-testid="confidence" aria-pressed=move || is_own().to_string() on:click=set>{move || say(&phrase!("decide-percent", percent = percent))}</button> }
    };
    let is_unchosen = move || sheet.read().decision.chosen_option().is_none_or(|option| option.name.trim().is_empty());
    let record = || {
        send(Msg::Record);
        panel::rewind();
        request_animation_frame(|| _ = dom::find("[data-testid=to-memo]").map(|it| it.focus()));
    };
    let written_for = move || {
        let decision = &sheet.read().decision;
        let earlier = decision.last_recorded.as_ref().filter(|earlier| Some(*earlier) != decision.chosen.as_ref())?;
        Some(decision.option(earlier)?.name.clone())
    };
    view! {
        <section>
            <h3>{t("decide-choice")}</h3>
            <div role="radiogroup" aria-label=t("decide-choice")>{move || options.get().into_iter().map(option).collect_view()}</div>
            {move || written_for().map(|option| view! { <p class="heed">{say(&phrase!("decide-written-for", option = option))}</p> })}
            {fields::stacked(t("decide-words"), field(sheet, "decision-words", Words::Choice))}
            <div class="chips" role="group" aria-label=t("decide-confidence")><small>{t("decide-confidence")}</small> {CONFIDENCES.map(confidence)}</div>
            {argue(sheet)}
        </section>
        <section>
            <h3>{t("decide-reversal")}</h3>
            {fields::stacked(t("decide-signs"), field(sheet, "decision-signs", Words::Signs))}
            {date(sheet)}
        </section>
        <footer>
            {fields::press("record-decision", "primary", "decide-record", record).attr("disabled", is_unchosen)}
            {discard()}
        </footer>
    }
    .into_any()
}

pub(super) fn argue(sheet: Shown) -> AnyView {
    let is_idle = watch(|editor| editor.scene().is_idle());
    let cannot = move || !is_idle.get() || sheet.read().decision.chosen.is_none();
    fields::press("argue", "chip", "decide-argue", || send(Msg::Argue)).attr("disabled", cannot).into_any()
}

pub(super) fn discard() -> AnyView {
    let is_stored = watch(|editor| deciding::stored(editor.board()).is_some());
    fields::press("discard-decision", "", "decide-discard", || send(Msg::Discard))
        .attr("hidden", move || !is_stored.get())
        .into_any()
}

pub(super) fn date(sheet: Shown) -> AnyView {
    let day = Memo::new(move |_| sheet.read().decision.look_again.clone());
    let input = NodeRef::<leptos::html::Input>::new();
    // Setting a date field, even to what it holds, would wipe a date that is half typed.
    Effect::new(move || {
        input.get().filter(|it| it.value() != *day.read()).iter().for_each(|it| it.set_value(&day.read()))
    });
    view! {
        <div class="look-again">
            <label class="stacked">
                <span>{t("decide-look-again")}</span>
                <input type="date" max="9999-12-31" data-testid="look-again" node_ref=input on:change=|event| send(Msg::Type(Words::LookAgain, event_target_value(&event))) />
            </label>
            {fields::press("save-date", "chip", "decide-save-date", || send(Msg::SaveDate)).attr("disabled", move || day.read().is_empty())}
        </div>
    }
    .into_any()
}
