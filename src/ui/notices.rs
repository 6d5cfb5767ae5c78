//! Messages to the user, over the top of the canvas.

use icondata_lu as icon;
use leptos::prelude::*;

use super::{
    store::{say, send, t, watch},
    widgets::{self, action, button, when},
};
use crate::{
    editor::{
        commands::{self, Command, command},
        notices::{Msg, Notice},
        safekeeping,
    },
    i18n::Phrase,
    phrase,
};

pub fn view() -> impl IntoView {
    let reading = watch(|editor| editor.shell.transfer.reading.clone());
    let share = watch(|editor| editor.shell.transfer.progress);
    let progress = move || {
        reading.get().map(|name| {
            view! {
                <div class="island notice">
                    <span class="spinner"></span>
                    <div class="notice-body">
                        <p>{say(&phrase!("import-reading", name = name))}</p>
                        <progress aria-label=t("cmd-import") hidden=move || share.get().is_none() value=move || share.get().unwrap_or_default()></progress>
                    </div>
                    {widgets::tool(command!("cancel-import"))}
                </div>
            }
        })
    };
    let aiming = when(watch(|editor| editor.is_aiming_link()), || {
        view! { <div class="island notice"><p><span class="for-mouse">{t("link-aiming")}</span><span class="for-touch">{t("link-aiming-touch")}</span></p>{widgets::tool(command!("escape"))}</div> }
    });
    let arranging = when(watch(|editor| editor.view.arranging.is_some()), || {
        view! { <div class="island notice is-late"><span class="spinner"></span><p>{t("arranging")}</p>{widgets::tool(command!("cancel-arrange"))}</div> }
    });
    view! { <div class="notices" aria-live="polite">{progress} {arranging} {aiming} {listed(false)}</div> }
}

/// Those that the open dialog shows, or the others.
pub fn listed(in_dialog: bool) -> AnyView {
    let ids = watch(move |editor| {
        let is_covered =
            |notice: &Notice| editor.shell.chrome.dialog.is_some_and(|dialog| dialog.shows_notice(notice.is_error));
        let shown = editor.shell.notices.shown.iter().filter(|notice| is_covered(notice) == in_dialog);
        shown.map(|notice| notice.id).collect::<Vec<_>>()
    });
    let by_id =
        |id| super::store::read(|editor| editor.shell.notices.shown.iter().find(|it| it.id == id).cloned()).map(notice);
    view! { <For each=move || ids.get() key=|id| *id children=by_id /> }.into_any()
}

fn notice(Notice { id, is_error, text, details, quoted, action: offered }: Notice) -> impl IntoView {
    let entry = |detail: Phrase| view! { <li>{move || say(&detail)}</li> };
    let more = (!details.is_empty() || !quoted.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t("notice-details")}</summary>
                <div class="scrolls" tabindex="0">
                    <ul>{details.into_iter().map(entry).collect_view()}</ul>
                    {(!quoted.is_empty()).then(|| view! { <pre>{quoted}</pre> })}
                </div>
            </details>
        }
    });
    view! {
        <div class="island notice" class:is-error=is_error role=if is_error { "alert" } else { "status" }>
            {widgets::icon(if is_error { icon::LuTriangleAlert } else { icon::LuInfo })}
            <div class="notice-body">
                <p>{move || say(&text)}</p>
                {more}
                {offered.and_then(commands::find).map(|command| button(command).attr("class", "outlined").attr("data-testid", "notice-action"))}
            </div>
            {action(icon::LuX, "close", move || send(Msg::Dismiss(id)))}
        </div>
    }
}

/// Each stays up for as long as its cause.
pub fn banners() -> impl IntoView {
    let banner = |text: &'static str, command: &'static Command, more: AnyView| {
        view! { <section class="banner" aria-label=t(text)><p>{t(text)}</p> {button(command).attr("class", "outlined")} {more}</section> }
    };
    let has_update = watch(|editor| editor.shell.safekeeping.has_update && !editor.shell.safekeeping.is_update_put_off);
    (
        save_failure(),
        when(watch(|editor| editor.doc.is_secret()), move || {
            banner("private-hint", command!("keep-board"), ().into_any())
        }),
        when(watch(|editor| editor.board().header().deleted > 0), move || {
            banner("board-in-bin", command!("restore-board"), ().into_any())
        }),
        when(has_update, move || {
            banner(
                "update-ready",
                command!("update"),
                action(icon::LuX, "update-later", || send(safekeeping::Msg::PutOffUpdate)),
            )
        }),
    )
}

fn save_failure() -> impl IntoView {
    let failure =
        watch(|editor| editor.shell.storage.failure.clone().map(|why| (why, editor.scene().rescue_command())));
    move || {
        failure.get().map(|(why, rescue)| {
            view! {
                <div class="save-failure" role="alert">
                    <p>{say(&phrase!("save-failed", why = why))}</p>
                    {button(rescue).attr("class", "outlined")}
                </div>
            }
        })
    }
}
