//! The settings of the engine.

use icondata_lu as icon;
use leptos::prelude::*;

use super::settings::change;
use crate::{
    assistant::wire::providers::{PROVIDERS, Preset, Provider, Route},
    editor::{
        Editor,
        commands::command,
        connection::{self, Finding},
        settings::Msg,
    },
    i18n::Phrase,
    phrase,
    ui::{
        fields::{self, check, input, row},
        store::{self, say, send, t, watch},
        widgets::{self, button},
    },
};

pub fn view() -> impl IntoView {
    let provider = watch(|editor| editor.shell.settings.provider);
    let providers = PROVIDERS.iter().map(|(provider, id, _)| (*id, provider.name(), *provider));
    let switch = |provider| change(|settings| settings.switch_to(provider));
    let hint = |key| view! { <p class="hint">{t(key)}</p> };
    let details = move |provider: Provider| match provider.route() {
        Route::Builtin => hint("settings-builtin-hint").into_any(),
        Route::Relay => (hint("settings-relay-hint"), advanced(provider)).into_any(),
        Route::Device => (super::device::view(), advanced(provider)).into_any(),
        _ => (server(provider.preset()), advanced(provider)).into_any(),
    };
    view! {
        {row("settings-engine", fields::select("provider", fields::named(providers), provider.get_untracked(), switch))}
        {move || { let provider = provider.get(); untrack(|| details(provider)) }}
    }
}

fn server(preset: &'static Preset) -> impl IntoView {
    let address =
        input("base-url", "text", |it| it.shell.settings.base_url.clone(), |text| change(|it| it.base_url = text));
    let key = input("api-key", "password", |it| it.shell.settings.usable_key().to_owned(), |text| send(Msg::Key(text)));
    let model = input("model", "text", |it| it.shell.settings.model.clone(), |text| change(|it| it.model = text));
    let remembers = watch(|editor| editor.shell.settings.remembers_key());
    let key_page = (!preset.key_page.is_empty()).then(
        || view! { <a href=preset.key_page target="_blank" rel="noopener noreferrer">{t("settings-get-key")}</a> },
    );
    view! {
        {row("settings-address", address.attr("placeholder", if preset.base_url.is_empty() { "https://…/v1" } else { preset.base_url }).into_any())}
        {row(if key_page.is_some() { "settings-key-needed" } else { "settings-key" }, key)}
        <div class="beneath">{check("remember-key", "settings-remember-key", remembers, |is_on| send(Msg::RememberKey(is_on)))} {key_page}</div>
        {row("settings-model", model.attr("placeholder", t("settings-model-hint")).into_any())}
        <div class="beneath">{fields::press("test-connection", "outlined", "settings-test", || send(connection::Msg::Test))} {listed_models()}</div>
        <div class="finding-line" aria-live="polite">{finding()}</div>
        <p class="hint">{move || t(if remembers.get() { "settings-key-remembered" } else { "settings-custom-hint" })()}</p>
    }
}

fn listed_models() -> impl IntoView {
    let models = watch(|editor| editor.listed_models().to_vec());
    let choose = |model: String| {
        if !model.is_empty() {
            send(connection::Msg::Choose(model))
        }
    };
    move || {
        let models = models.get();
        let prompt = (String::new(), phrase!("settings-choose-model", count = models.len()), String::new());
        let choices = models.iter().map(|model| (model.clone(), Phrase::verbatim(model.as_str()), model.clone()));
        let current = store::read(|editor| editor.shell.settings.model.clone());
        let select = fields::select("models", std::iter::once(prompt).chain(choices).collect(), current, choose);
        (models.len() > 1).then(|| select.attr("aria-label", t("settings-model")))
    }
}

fn finding() -> impl IntoView {
    let finding = watch(Editor::connection_finding);
    move || match finding.get() {
        Finding::Untested => ().into_any(),
        Finding::Testing => view! { <span class="spinner"></span> <p>{t("connection-testing")}</p> }.into_any(),
        Finding::Good(text) => {
            view! { {widgets::icon(icon::LuCircleCheck)} <p data-testid="connection">{say(&text)}</p> }.into_any()
        }
        Finding::Bad(text) => problem(say(&text)),
    }
}

pub fn problem(text: String) -> AnyView {
    view! { {widgets::icon(icon::LuTriangleAlert)} <p role="alert">{text}</p> }.into_any()
}

fn advanced(provider: Provider) -> impl IntoView {
    let budget = input(
        "budget",
        "number",
        |it| it.shell.settings.budget.map(|tokens| tokens.to_string()).unwrap_or_default(),
        |text| change(|it| it.budget = text.parse().ok()),
    );
    let (thinks, previews) = (watch(|it| it.shell.settings.thinks), watch(|it| it.shell.settings.previews));
    let when_sent = (provider != Provider::Relay).then(|| {
        (
            check("thinking", "settings-thinking", thinks, |is_on| change(|it| it.thinks = is_on)),
            check("previews", "settings-previews", previews, |is_on| change(|it| it.previews = is_on)),
        )
    });
    view! {
        <details>
            <summary>{t("settings-advanced")}</summary>
            <div class="form">
                {when_sent}
                {row("settings-budget", budget.attr("placeholder", provider.preset().budget.to_string()).attr("min", "200").into_any())}
                <p class="hint">{t("settings-budget-hint")}</p>
                <div>{button(command!("templates")).attr("class", "outlined")}</div>
            </div>
        </details>
    }
}
