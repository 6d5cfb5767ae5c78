//! The fields of forms. `name` is a test id, and `label` a message id.

use leptos::prelude::*;

use super::store::{say, t, watch};
use crate::{editor::Editor, i18n::Phrase};

/// Its value in the page, its words and what it stands for.
pub type Choice<T> = (String, Phrase, T);

pub fn named<T>(choices: impl IntoIterator<Item = (&'static str, Phrase, T)>) -> Vec<Choice<T>> {
    choices.into_iter().map(|(value, label, meaning)| (value.to_owned(), label, meaning)).collect()
}

pub fn select<T: Clone + PartialEq + 'static>(
    name: &'static str,
    choices: Vec<Choice<T>>,
    current: T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    let (shown, meanings): (Vec<_>, Vec<_>) =
        choices.into_iter().map(|(value, label, meaning)| ((value, label), meaning)).unzip();
    let chosen = meanings.iter().position(|meaning| *meaning == current);
    list(name, shown, chosen, Box::new(move |place| meanings.get(place).cloned().into_iter().for_each(&choose)))
}

/// Apart from [`select`], so that its code is not repeated for each type.
fn list(
    name: &'static str,
    choices: Vec<(String, Phrase)>,
    chosen: Option<usize>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let option = |(place, (value, label)): (usize, (String, Phrase))| {
        view! { <option value=value selected=chosen == Some(place)>{move || say(&label)}</option> }
    };
    let on_change = move |event| choose(event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize);
    view! { <select data-testid=name on:change=on_change>{choices.into_iter().enumerate().map(option).collect_view()}</select> }.into_any()
}

pub fn row(label: &'static str, field: AnyView) -> AnyView {
    view! { <label><span>{t(label)}</span> {field}</label> }.into_any()
}

/// For addresses, names and keys, which a phone must not correct.
pub fn input(name: &'static str, kind: &'static str, value: fn(&Editor) -> String, set: fn(String)) -> AnyView {
    let value = watch(value);
    view! {
        <input
            type=kind
            data-testid=name
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            prop:value=move || value.get()
            on:input=move |event| set(event_target_value(&event))
        />
    }
    .into_any()
}

pub fn check(name: &'static str, label: &'static str, is_on: Memo<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" data-testid=name prop:checked=move || is_on.get() on:change=move |event| set(event_target_checked(&event)) />
            <span>{t(label)}</span>
        </label>
    }
    .into_any()
}

/// A button that does something other than run a command.
pub fn press(name: &'static str, class: &'static str, label: &'static str, act: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class=class data-testid=name on:click=move |_| act()>{t(label)}</button> }.into_any()
}

/// Under a list that shows only `room` of its rows: each press makes as much room again as it began with.
pub fn more(room: RwSignal<usize>, rows: impl Fn() -> usize + Send + 'static) -> AnyView {
    let (page, rows): (_, Box<dyn Fn() -> usize + Send>) = (room.get_untracked(), Box::new(rows));
    press("more", "outlined", "show-more", move || *room.write() += page)
        .attr("hidden", move || rows() <= room.get())
        .into_any()
}

/// A button for what cannot be undone, which asks for a second press.
pub fn final_button(name: &'static str, label: &'static str, act: impl Fn() + 'static) -> AnyView {
    let is_armed = RwSignal::new(false);
    let press = move |_| if is_armed.get_untracked() { act() } else { is_armed.set(true) };
    view! {
        <button type="button" class="chip" class:is-armed=is_armed data-testid=name on:click=press on:blur=move |_| _ = is_armed.try_set(false)>
            {move || t(if is_armed.get() { "bin-sure" } else { label })()}
        </button>
    }
    .into_any()
}

/// For the user's own words. It grows with them.
pub fn words(name: &'static str, value: Memo<String>, set: impl Fn(String) + 'static) -> AnyView {
    let set: Box<dyn Fn(String)> = Box::new(set);
    view! { <textarea class="words" rows="1" dir="auto" data-testid=name prop:value=move || value.get() on:input=move |event| set(event_target_value(&event))></textarea> }
        .into_any()
}

/// A field under its label.
pub fn stacked(label: impl Fn() -> String + Send + 'static, field: AnyView) -> AnyView {
    let label: Box<dyn Fn() -> String + Send> = Box::new(label);
    view! { <label class="stacked"><span dir="auto">{move || label()}</span> {field}</label> }.into_any()
}
