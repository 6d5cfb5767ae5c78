//! The brief, for the user to edit before accepting it.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{change, watch_open};
use crate::{
    assistant::brief::{Dialogue, MAX_LINE_CHARS, MAX_LINES},
    ui::{
        dom,
        fields::{self, stacked},
        store::{self, t},
        widgets::action,
    },
};

/// Its label, and where its lines are.
type List = (&'static str, fn(&Dialogue) -> &Vec<String>, fn(&mut Dialogue) -> &mut Vec<String>);

const HYPOTHESES: &str = "brief-hypotheses";
const LISTS: [List; 5] = [
    ("brief-objectives", |it| &it.state.brief.objectifs_secondaires, |it| &mut it.state.brief.objectifs_secondaires),
    ("brief-constraints", |it| &it.state.brief.contraintes, |it| &mut it.state.brief.contraintes),
    (HYPOTHESES, |it| &it.state.brief.hypotheses, |it| &mut it.state.brief.hypotheses),
    ("brief-questions", |it| &it.state.questions_en_suspens, |it| &mut it.state.questions_en_suspens),
    ("brief-priorities", |it| &it.state.brief.priorites, |it| &mut it.state.brief.priorites),
];

fn line(name: &'static str, value: Memo<String>, set: impl Fn(String) + 'static) -> AnyView {
    fields::words(name, value, set).attr("maxlength", MAX_LINE_CHARS).into_any()
}

pub fn view() -> AnyView {
    let objective = watch_open(|it| it.state.brief.objectif_principal.clone());
    let level = watch_open(|it| it.state.brief.niveau_cible.clone());
    view! {
        {stacked(t("brief-objective"), line("brief-objective", objective, |text| change(|it| it.state.brief.objectif_principal = text)))}
        {stacked(t("brief-level"), line("brief-level", level, |text| change(|it| it.state.brief.niveau_cible = text)))}
        {LISTS.map(list).collect_view()}
    }
    .into_any()
}

fn list(own @ (label, read, write): List) -> impl IntoView {
    let count = watch_open(move |it| read(it).len());
    let add = move || {
        if store::read(|editor| read(&editor.shell.briefs.open).len() < MAX_LINES) {
            change(|it| write(it).push(String::new()));
        }
        request_animation_frame(move || {
            _ = dom::find_all(&format!("[data-testid={label}]")).last().map(|field| field.focus())
        });
    };
    view! {
        <section class="lines" aria-label=t(label)>
            <header><h3>{t(label)}</h3> {action(icon::LuPlus, "brief-add", add)}</header>
            <For each=move || 0..count.get() key=|place| *place children=move |place| row(own, place) />
        </section>
    }
}

fn row((label, read, write): List, place: usize) -> impl IntoView {
    let text = watch_open(move |it| read(it).get(place).cloned().unwrap_or_default());
    let is_in = move |list: fn(&Dialogue) -> &Vec<String>| {
        watch_open(move |it| read(it).get(place).is_some_and(|own| list(it).contains(own)))
    };
    let (is_unticked, is_a_guess) = (is_in(|it| &it.unticked), is_in(|it| &it.guesses));
    // A guess that is rewritten is the user's own.
    let set =
        move |typed: String| change(|it| write(it).get_mut(place).into_iter().for_each(|line| line.clone_from(&typed)));
    let tick = move |event| {
        change(|it| {
            it.unticked.retain(|other| *other != text.get_untracked());
            it.unticked.extend((!event_target_checked(&event)).then(|| text.get_untracked()));
        })
    };
    let remove = move || change(|it| _ = (place < read(it).len()).then(|| write(it).remove(place)));
    view! {
        <div class="line">
            {(label == HYPOTHESES).then(|| view! { <input type="checkbox" data-testid="brief-tick" aria-label=t("brief-tick") prop:checked=move || !is_unticked.get() on:change=tick /> })}
            {line(label, text, set).attr("aria-label", t(label))}
            {action(icon::LuX, "brief-remove", remove)}
            {move || (label == HYPOTHESES && is_a_guess.get()).then(|| view! { <small>{t("brief-guess")}</small> })}
        </div>
    }
}
