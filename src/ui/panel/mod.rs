//! The side panel.

mod syntheses;

use icondata_lu as icon;
use leptos::prelude::*;

use super::{
    store::{send, t, watch},
    widgets::action,
};
use crate::editor::chrome::{Msg, Panel};

pub fn view() -> impl IntoView {
    let open = watch(|editor| editor.shell.chrome.panel);
    let panel = |Panel::Syntheses| {
        view! {
            <aside class="panel" aria-label=t("cmd-syntheses")>
                <header>
                    <h2>{t("cmd-syntheses")}</h2>
                    {action(icon::LuX, "close", || send(Msg::ShowPanel(None)))}
                </header>
                <div class="panel-body">{syntheses::view()}</div>
            </aside>
        }
    };
    move || open.get().map(|open| untrack(|| panel(open)))
}
