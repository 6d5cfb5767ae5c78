//! The options with their points for and against, and the points that are still to be sorted.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{Shown, card, field};
use crate::{
    analysis::reading::Side,
    board::Id,
    deciding::Placement,
    editor::features::decide::{Edit, Msg, Words},
    i18n::Phrase,
    phrase,
    text::markdown,
    ui::{
        dom, fields,
        store::{say, send, t},
        widgets::{action, when},
    },
};

const PAGE: usize = 40;

fn edit(edit: Edit) {
    send(Msg::Edit(edit));
}

fn points(sheet: Shown, placement: Placement) -> Memo<Vec<Vec<Id>>> {
    Memo::new(move |_| sheet.read().placed(placement.clone()).map(|point| point.cards.clone()).collect())
}

pub(super) fn name_of(name: &str) -> Phrase {
    if name.trim().is_empty() { phrase!("decide-unnamed") } else { Phrase::verbatim(name) }
}

pub(super) fn view(sheet: Shown) -> AnyView {
    let ids = Memo::new(move |_| Vec::from_iter(sheet.read().decision.options.iter().map(|option| option.id.clone())));
    let add = || {
        edit(Edit::AddOption);
        request_animation_frame(|| _ = dom::find("[data-testid=option-name]:placeholder-shown").map(|it| it.focus()));
    };
    view! {
        <section>
            <h3>{t("decide-options")}</h3>
            <For each=move || ids.get() key=Id::clone children=move |id| option(sheet, id) />
            {fields::press("add-option", "chip", "decide-add-option", add)}
        </section>
        {unsorted(sheet)}
    }
    .into_any()
}

fn option(sheet: Shown, id: Id) -> AnyView {
    let own = id.clone();
    let stays = move || sheet.read().decision.options.len() <= 2;
    let name = field(sheet, "option-name", Words::Option(id.clone()))
        .attr("aria-label", t("decide-option-name"))
        .attr("placeholder", t("decide-option-name"));
    view! {
        <article class="option" data-testid="option">
            <header>{name} {action(icon::LuTrash2, "decide-remove-option", move || edit(Edit::RemoveOption(own.clone()))).attr("hidden", stays)}</header>
            {sides(sheet, &id, true)}
        </article>
    }
    .into_any()
}

pub(super) fn sides(sheet: Shown, option: &Id, can_change: bool) -> AnyView {
    let column = |side: Side| {
        let own = points(sheet, Placement::On(option.clone(), side));
        let row = move |cards: Vec<Id>| {
            let count = Some(cards.len()).filter(|count| *count > 1);
            view! {
                <li data-testid="decision-point">
                    {cards.first().cloned().map(|id| card(sheet, id))}
                    {count.map(|count| view! { <small>{move || say(&phrase!("decide-counts-once", count = count))}</small> })}
                    {can_change.then(|| action(icon::LuX, "decide-unsort", move || edit(Edit::Place(cards.clone(), Placement::Unsorted))))}
                </li>
            }
        };
        view! {
            <div class="stance" data-side=side.name() hidden=move || own.read().is_empty()>
                <h4>{move || say(&phrase!("decide-side", side = side.name(), count = own.read().len()))}</h4>
                <ul><For each=move || own.get() key=Vec::clone children=row /></ul>
            </div>
        }
    };
    view! { <div class="stances">{[Side::For, Side::Against].map(column)}</div> }.into_any()
}

fn unsorted(sheet: Shown) -> AnyView {
    let (left, aside) = (points(sheet, Placement::Unsorted), points(sheet, Placement::Aside));
    let options = Memo::new(move |_| sheet.read().decision.options.clone());
    let (picked, room) = (RwSignal::new(None::<Id>), RwSignal::new(PAGE));
    let target = Memo::new(move |_| {
        let options = options.read();
        options
            .iter()
            .find(|it| picked.read().as_ref() == Some(&it.id))
            .or(options.first())
            .map(|it| it.id.clone())
            .unwrap_or_default()
    });
    let picker = move || {
        let choices = options.get().into_iter().map(|it| (it.id.to_string(), name_of(&it.name), it.id)).collect();
        fields::select("sort-into", choices, target.get_untracked(), move |id| picked.set(Some(id)))
    };
    let row = move |cards: Vec<Id>| {
        let (first, cards) = (cards.first().cloned().unwrap_or_default(), StoredValue::new(cards));
        let about = Memo::new(move |_| {
            let sheet = sheet.read();
            sheet
                .decision
                .option(sheet.points.iter().find(|it| it.cards == *cards.read_value())?.about.as_ref()?)
                .cloned()
        });
        // The row goes, and the next takes its place under the pointer and the focus.
        let sort = move |name: &'static str, label: &'static str, to_edit: fn(Vec<Id>, Id, String) -> Edit| {
            let act = move |event: web_sys::MouseEvent| {
                let next = dom::closest(&event, "li").and_then(|row| row.next_element_sibling());
                let same = next.and_then(|row| row.query_selector(&format!("[data-testid={name}]")).ok()?);
                if event.detail() < 2 || dom::clock() - LAST_SORTED.get() > DOUBLE_CLICK_MILLIS {
                    LAST_SORTED.set(dom::clock());
                    let words = markdown::title(&sheet.read_untracked().text(&cards.read_value()[0]), 120);
                    same.iter()
                        .for_each(|it| _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(it).focus());
                    edit(to_edit(
                        cards.get_value(),
                        about.get_untracked().map_or(target.get_untracked(), |it| it.id),
                        words,
                    ));
                }
            };
            view! { <button type="button" class="chip" data-testid=name on:click=act>{t(label)}</button> }
        };
        view! {
            <li data-testid="unsorted-point">
                {card(sheet, first)}
                {move || about.get().map(|it| view! { <small class="hint" dir="auto">{say(&phrase!("decide-about", option = it.name))}</small> })}
                <div class="chips">
                    {sort("sort-for", "decide-for", |cards, option, _| Edit::Place(cards, Placement::On(option, Side::For)))}
                    {sort("sort-against", "decide-against", |cards, option, _| Edit::Place(cards, Placement::On(option, Side::Against)))}
                    {sort("sort-aside", "decide-aside", |cards, _, _| Edit::Place(cards, Placement::Aside))}
                    {sort("sort-option", "decide-promote", |mut cards, _, words| Edit::Promote(cards.swap_remove(0), words))}
                </div>
            </li>
        }
    };
    let bring_back = move |_| edit(Edit::Place(aside.get_untracked().concat(), Placement::Unsorted));
    view! {
        {when(Memo::new(move |_| !left.read().is_empty()), move || view! {
            <section class="unsorted">
                <h3>{move || say(&phrase!("decide-unsorted", count = left.read().len()))}</h3>
                <label class="stacked"><span>{t("decide-sort-into")}</span> {picker}</label>
                <ul><For each=move || Vec::from_iter(left.get().into_iter().take(room.get())) key=Vec::clone children=row /></ul>
                {fields::more(room, move || left.read().len())}
            </section>
        })}
        <button type="button" class="chip" hidden=move || aside.read().is_empty() on:click=bring_back>
            {move || say(&phrase!("decide-bring-back", count = aside.read().len()))}
        </button>
        <p class="hint" hidden=move || sheet.read().unseen == 0>{move || say(&phrase!("decide-unseen", count = sheet.read().unseen))}</p>
    }
    .into_any()
}

/// A double click would otherwise sort the next point too, unread.
const DOUBLE_CLICK_MILLIS: f64 = 400.0;

thread_local! {
    static LAST_SORTED: std::cell::Cell<f64> = const { std::cell::Cell::new(f64::MIN) };
}
