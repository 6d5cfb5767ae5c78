//! The engine and the look. Each change takes effect at once.

use leptos::prelude::*;

use crate::{
    editor::settings::{Msg, Settings, Theme},
    i18n::{Lang, Phrase},
    phrase,
    ui::{
        fields::{self, row},
        store::{self, send},
    },
};

pub fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = store::read(|editor| editor.shell.settings.clone());
    edit(&mut settings);
    send(Msg::Change(settings));
}

fn choice<T: Clone + PartialEq + 'static>(
    name: &'static str,
    choices: Vec<(&'static str, Phrase, T)>,
    field: fn(&mut Settings) -> &mut T,
) -> AnyView {
    let current = field(&mut store::read(|editor| editor.shell.settings.clone())).clone();
    fields::select(name, fields::named(choices), current, move |chosen| change(|settings| *field(settings) = chosen))
}

pub fn view() -> impl IntoView {
    let languages = vec![
        ("system", phrase!("settings-follow-browser"), None),
        ("en", phrase!("lang-en"), Some(Lang::En)),
        ("fr", phrase!("lang-fr"), Some(Lang::Fr)),
    ];
    let themes = vec![
        ("system", phrase!("settings-follow-system"), Theme::System),
        ("light", phrase!("theme-light"), Theme::Light),
        ("dark", phrase!("theme-dark"), Theme::Dark),
    ];
    let wheels = vec![("pan", phrase!("wheel-pans"), false), ("zoom", phrase!("wheel-zooms"), true)];
    view! {
        <div class="dialog-body form">
            {super::engine::view()}
            <hr />
            {crate::ui::echo::meaning::switch()}
            <hr />
            {row("settings-language", choice("language", languages, |it| &mut it.lang))}
            {row("settings-theme", choice("theme", themes, |it| &mut it.theme))}
            {row("settings-wheel", choice("wheel", wheels, |it| &mut it.wheel_zooms)).attr("class", "for-mouse")}
        </div>
        <footer>{fields::press("settings-done", "primary", "done", super::close)}</footer>
    }
}
