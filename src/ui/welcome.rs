//! What an empty board offers.

use leptos::prelude::*;

use super::{
    store::{self, t, watch},
    widgets::{button, icon, when},
};
use crate::editor::commands::command;

pub fn view() -> impl IntoView {
    let is_empty = watch(|editor| {
        editor.board().is_blank() && editor.proposals().next().is_none() && editor.shell.library.loading.is_none()
    });
    when(is_empty, || {
        view! {
            <section class="welcome">
                <h1>"Kairos"</h1>
                <p>{t("welcome-pitch")}</p>
                <div class="choices">
                    {button(command!("new-card")).attr("class", "primary").attr("data-testid", "first-card")}
                    {button(command!("brief-start")).attr("class", "outlined")}
                    {button(command!("open-example")).attr("class", "outlined")}
                    {button(command!("import")).attr("class", "outlined")}
                </div>
                <div class="choices quiet">
                    <button type="button" data-testid="welcome-paste" on:click=|_| store::run(command!("paste-conversation"))>
                        {icon(command!("paste-conversation").icon)} {t("welcome-audit")}
                    </button>
                    {button(command!("workflows")).attr("data-testid", "welcome-workflows")}
                </div>
                <p class="hint for-mouse">{t("welcome-hint")}</p>
                <p class="hint for-touch">{t("welcome-hint-touch")}</p>
            </section>
        }
    })
}
