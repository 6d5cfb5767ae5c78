//! The table of weights and marks.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{Shown, field, options::name_of};
use crate::{
    board::Id,
    deciding::criteria::{self, Criterion, MARKS, WEIGHTS},
    editor::features::decide::{Edit, Msg, Words},
    i18n::Phrase,
    phrase,
    ui::{
        dom, fields,
        store::{say, send, t},
        widgets::{action, when},
    },
};

/// What the numbers add up to.
pub(super) fn standing(sheet: Shown) -> AnyView {
    let told = move || match &sheet.read().decision {
        decision if decision.criteria.is_empty() => String::new(),
        decision if decision.is_fully_marked() => decision.standing().iter().map(say).collect::<Vec<_>>().join(" "),
        _ => t("criteria-unfinished")(),
    };
    view! { <p data-testid="criteria-standing" dir="auto">{told}</p> }.into_any()
}

fn add() {
    send(Msg::Edit(Edit::AddCriterion));
    request_animation_frame(|| _ = dom::find_all("[data-testid=criterion-name]").last().map(|it| it.focus()));
}

pub(super) fn view(sheet: Shown) -> AnyView {
    let ids = Memo::new(move |_| Vec::from_iter(sheet.read().decision.criteria.iter().map(|it| it.id.clone())));
    let options = Memo::new(move |_| sheet.read().decision.options.clone());
    let table = move || {
        let total = move |option: &Id| criteria::total(&sheet.read().decision.criteria, option);
        view! {
            <div class="scrolls" tabindex="0" role="region" aria-label=t("criteria-title")>
                <table class="criteria">
                    <thead><tr>
                        <th>{t("criteria-name")}</th>
                        <th>{t("criteria-weight")}</th>
                        {move || options.get().into_iter().map(|it| view! { <th dir="auto">{say(&name_of(&it.name))}</th> }).collect_view()}
                        <td></td>
                    </tr></thead>
                    <tbody><For each=move || ids.get() key=Id::clone children=move |id| row(sheet, id) /></tbody>
                    <tfoot><tr>
                        <th colspan="2">{t("criteria-total")}</th>
                        {move || options.read().iter().map(|it| view! { <td>{total(&it.id)}</td> }).collect_view()}
                    </tr></tfoot>
                </table>
            </div>
            {standing(sheet)}
        }
    };
    view! {
        <section>
            <h3>{t("criteria-title")}</h3>
            <p class="hint">{t("criteria-hint")}</p>
            {when(Memo::new(move |_| !ids.read().is_empty()), table)}
            {fields::press("add-criterion", "chip", "criteria-add", add)}
        </section>
    }
    .into_any()
}

/// A list of small numbers. It is not drawn afresh when its value changes, so it keeps the focus.
fn number(
    name: &'static str,
    label: Phrase,
    values: Vec<Option<u8>>,
    value: Memo<Option<u8>>,
    to_edit: impl Fn(Option<u8>) -> Edit + 'static,
) -> AnyView {
    let written = |value: Option<u8>| value.map_or("–".to_owned(), |it| it.to_string());
    let choice = move |own: Option<u8>| view! { <option value=written(own) prop:selected=move || value.get() == own>{written(own)}</option> };
    view! {
        <td>
            <select data-testid=name aria-label=move || say(&label) on:change=move |event| send(Msg::Edit(to_edit(event_target_value(&event).parse().ok())))>
                {values.into_iter().map(choice).collect_view()}
            </select>
        </td>
    }
    .into_any()
}

fn row(sheet: Shown, id: Id) -> AnyView {
    let id = StoredValue::new(id);
    let own: Memo<Criterion> = Memo::new(move |_| {
        sheet.read().decision.criteria.iter().find(|it| it.id == *id.read_value()).cloned().unwrap_or_default()
    });
    let options = Memo::new(move |_| sheet.read().decision.options.clone());
    let marks = move || {
        let mark = |option: crate::deciding::Course| {
            let (values, key) = ([None].into_iter().chain(MARKS.map(Some)).collect(), option.id.clone());
            let value = Memo::new(move |_| own.read().marks.get(&key).copied());
            number("mark", phrase!("criteria-mark", option = name_of(&option.name)), values, value, move |mark| {
                Edit::Mark(id.get_value(), option.id.clone(), mark)
            })
        };
        options.get().into_iter().map(mark).collect_view()
    };
    let weight = Memo::new(move |_| Some(own.read().weight));
    view! {
        <tr>
            <td>{field(sheet, "criterion-name", Words::Criterion(id.get_value())).attr("aria-label", t("criteria-name"))}</td>
            {number("weight", phrase!("criteria-weight"), WEIGHTS.map(Some).collect(), weight, move |it| Edit::Weigh(id.get_value(), it.unwrap_or_default()))}
            {marks}
            <td>{action(icon::LuX, "criteria-remove", move || send(Msg::Edit(Edit::RemoveCriterion(id.get_value()))))}</td>
        </tr>
    }
    .into_any()
}
