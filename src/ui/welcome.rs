//! What an empty board offers.

use leptos::prelude::*;

use super::{
    store::{t, watch},
    widgets::{button, when},
};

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
                    {button("new-card").attr("class", "primary").attr("data-testid", "first-card")}
                    {button("brief-start").attr("class", "outlined")}
                    {button("open-example").attr("class", "outlined")}
                    {button("import").attr("class", "outlined")}
                </div>
                <div class="choices quiet">
                    {button("paste-conversation").attr("data-testid", "welcome-paste")}
                    {button("workflows").attr("data-testid", "welcome-workflows")}
                </div>
                <p class="hint for-mouse">{t("welcome-hint")}</p>
                <p class="hint for-touch">{t("welcome-hint-touch")}</p>
            </section>
        }
    })
}
