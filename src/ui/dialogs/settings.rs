//! The engine and the look. Each change takes effect at once.

use leptos::prelude::*;

use crate::{
    editor::settings::{Msg, Provider, Settings, Theme},
    i18n::Lang,
    ui::{
        store::{self, send, t, watch},
        widgets::when,
    },
};

fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = store::read(|editor| editor.shell.settings.clone());
    edit(&mut settings);
    send(Msg::Change(settings));
}

/// Each option is its value in the page, its message and what it stands for.
fn choice<T: Copy + PartialEq + 'static>(
    name: &'static str,
    label: &'static str,
    options: &'static [(&'static str, &'static str, T)],
    field: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let current = *field(&mut store::read(|editor| editor.shell.settings.clone()));
    let choose = move |event| {
        let chosen = options.iter().find(|(value, ..)| *value == event_target_value(&event));
        chosen.into_iter().for_each(|(.., meaning)| change(|settings| *field(settings) = *meaning));
    };
    let option = |(value, label, meaning): &(&'static str, &'static str, T)| {
        view! { <option value=*value selected=*meaning == current>{t(label)}</option> }
    };
    view! {
        <label>
            <span>{t(label)}</span>
            <select data-testid=name on:change=choose>{options.iter().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}

fn input(
    name: &'static str,
    label: &'static str,
    kind: &'static str,
    example: &'static str,
    value: fn(&Settings) -> &str,
    set: fn(String),
) -> AnyView {
    let value = watch(move |editor| value(&editor.shell.settings).to_owned());
    view! {
        <label>
            <span>{t(label)}</span>
            <input
                type=kind
                data-testid=name
                placeholder=example
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=move || value.get()
                on:input=move |event| set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

const PROVIDERS: &[(&str, &str, Provider)] =
    &[("builtin", "engine-builtin", Provider::Builtin), ("custom", "engine-custom", Provider::Custom)];
const LANGUAGES: &[(&str, &str, Option<Lang>)] = &[
    ("system", "settings-follow-browser", None),
    ("en", "lang-en", Some(Lang::En)),
    ("fr", "lang-fr", Some(Lang::Fr)),
];
const THEMES: &[(&str, &str, Theme)] = &[
    ("system", "settings-follow-system", Theme::System),
    ("light", "theme-light", Theme::Light),
    ("dark", "theme-dark", Theme::Dark),
];
const WHEELS: &[(&str, &str, bool)] = &[("pan", "wheel-pans", false), ("zoom", "wheel-zooms", true)];

fn server() -> impl IntoView {
    view! {
        {input("base-url", "settings-address", "text", "http://localhost:8080/v1", |it| &it.base_url, |text| change(|it| it.base_url = text))}
        {input("model", "settings-model", "text", "", |it| &it.model, |text| change(|it| it.model = text))}
        {input("api-key", "settings-key", "password", "", Settings::usable_key, |text| send(Msg::Key(text)))}
        <p class="hint">{t("settings-custom-hint")}</p>
    }
}

pub fn view() -> impl IntoView {
    let uses = |provider| watch(move |editor| editor.shell.settings.provider == provider);
    view! {
        <div class="dialog-body form">
            {choice("provider", "settings-engine", PROVIDERS, |it| &mut it.provider)}
            {when(uses(Provider::Builtin), || view! { <p class="hint">{t("settings-builtin-hint")}</p> })}
            {when(uses(Provider::Custom), server)}
            <hr />
            {choice("language", "settings-language", LANGUAGES, |it| &mut it.lang)}
            {choice("theme", "settings-theme", THEMES, |it| &mut it.theme)}
            {choice("wheel", "settings-wheel", WHEELS, |it| &mut it.wheel_zooms)}
        </div>
        <footer>
            <button type="button" class="primary" data-testid="settings-done" on:click=|_| super::close()>{t("done")}</button>
        </footer>
    }
}
