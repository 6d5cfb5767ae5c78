//! Every shortcut, from the command table, and the gestures that have no key.

use leptos::prelude::*;

use crate::{
    editor::commands::{Command, TABLE},
    i18n::Phrase,
    ui::{
        store::{say, t},
        widgets::spell,
    },
};

pub fn view() -> impl IntoView {
    let row = |command: &Command| {
        let keys = command.keys.iter().take(2).map(|chord| view! { <kbd>{spell(chord)}</kbd> });
        view! { <div><dt>{say(&command.label())}</dt><dd>{keys.collect_view()}</dd></div> }
    };
    let section = |(name, features): &(&str, &[&[Command]])| {
        let commands = features.iter().copied().flatten().filter(|command| !command.keys.is_empty());
        view! {
            <section>
                <h3>{say(&Phrase::new(format!("section-{name}")))}</h3>
                <dl>{commands.map(row).collect_view()}</dl>
            </section>
        }
    };
    let gestures = [
        t("gesture-create"),
        t("gesture-type"),
        t("gesture-link"),
        t("gesture-select"),
        t("gesture-view"),
        t("gesture-touch"),
    ];
    view! {
        <div class="dialog-body" tabindex="0">
            <div class="shortcuts">
                <section>
                    <h3>{t("section-gestures")}</h3>
                    <ul>{gestures.map(|text| view! { <li>{text}</li> }).collect_view()}</ul>
                </section>
                {TABLE.iter().map(section).collect_view()}
            </div>
            <a class="hint" href="licences.txt" target="_blank" rel="noopener">{t("about-licences")}</a>
        </div>
    }
}
