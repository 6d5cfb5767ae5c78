//! The editor of prompt templates.

use leptos::prelude::*;

use super::settings::change;
use crate::{
    assistant::templates::{self, VARIABLES},
    i18n::{Lang, Phrase},
    phrase,
    ui::{
        fields::{self, press},
        store::{self, say, t},
    },
};

pub fn view() -> impl IntoView {
    let (name, lang) = (RwSignal::new("develop-deepen"), RwSignal::new(untrack(store::lang)));
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None::<Phrase>));
    Effect::new(move || {
        let (name, lang) = (name.get(), lang.get());
        typed.set(store::read(|editor| editor.shell.settings.templates.text(name, lang).to_owned()));
        problem.set(None);
    });
    let write = move |text: String| {
        change(|settings| problem.set(settings.templates.set(name.get_untracked(), lang.get_untracked(), &text).err()));
        typed.set(text);
    };
    let original = move || templates::original(name.get(), lang.get());
    let names = templates::names().map(|name| (name, Phrase::new(format!("template-{name}")), name));
    let languages = [("en", phrase!("lang-en"), Lang::En), ("fr", phrase!("lang-fr"), Lang::Fr)];
    let variable = |name| view! { <div><dt><code>{format!("{{{name}}}")}</code></dt><dd>{move || say(&Phrase::new(format!("variable-{name}")))}</dd></div> };
    view! {
        <div class="dialog-body form">
            <div class="pair">
                {fields::select("template", fields::named(names), name.get_untracked(), move |it| name.set(it)).attr("aria-label", t("cmd-templates"))}
                {fields::select("template-language", fields::named(languages), lang.get_untracked(), move |it| lang.set(it)).attr("aria-label", t("settings-language"))}
            </div>
            <textarea data-testid="template-text" rows="8" aria-label=t("template-text") prop:value=move || typed.get() on:input=move |event| write(event_target_value(&event))></textarea>
            <div class="finding-line">{move || problem.get().map(|why| super::engine::problem(say(&why)))}</div>
            <p class="hint">{t("templates-hint")}</p>
            <dl class="facts">{VARIABLES.map(variable).collect_view()}</dl>
        </div>
        <footer>
            {press("template-reset", "outlined", "template-reset", move || write(untrack(original).to_owned())).attr("disabled", move || typed.get() == original())}
            {press("templates-done", "primary", "done", super::close).attr("disabled", move || problem.read().is_some())}
        </footer>
    }
}
