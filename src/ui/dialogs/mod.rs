//! Modal dialogs. The platform's own element traps the focus and answers Escape.

mod device;
mod engine;
mod export;
mod help;
mod import;
mod import_preview;
mod palette;
mod prompt;
mod returning;
pub mod settings;
mod sharing;
mod templates;

use icondata_lu as icon;
use leptos::{html, prelude::*, tachys::view::keyed::keyed};
use wasm_bindgen::JsCast;

use super::{
    brief, canvas, dom, echo, library, notices,
    store::{self, send, t, watch},
    widgets::{action, when},
};
use crate::{
    board::Id,
    editor::chrome::{Dialog, Msg},
};

const FADE_MILLIS: u32 = 150;

/// Those of the second download: people type into the one at once, and the other shows while a file is opened.
pub fn is_at_hand(dialog: Dialog) -> bool {
    matches!(dialog, Dialog::Palette | Dialog::Import)
}

pub fn at_hand() -> AnyView {
    let of = |dialog| match dialog {
        Dialog::Palette => modal("palette", "cmd-palette", palette::view().into_any()),
        _ => modal("import", "import-title", import::view()),
    };
    (one_of(true, of), covers()).into_any()
}

pub fn others() -> AnyView {
    one_of(false, of)
}

fn one_of(are_at_hand: bool, view: fn(Dialog) -> AnyView) -> AnyView {
    let open = watch(move |editor| editor.shell.chrome.dialog.filter(|dialog| is_at_hand(*dialog) == are_at_hand));
    // Keyed, so that each has its own element: Chromium never frees one that was closed under the pointer and reopened.
    let each = move |_, dialog| (|_| (), untrack(|| view(dialog)));
    (move || keyed(open.get(), |dialog| *dialog as u8, each)).into_any()
}

/// Those that belong to a feature, and show while `chrome.cover` has their name.
fn covers() -> AnyView {
    (
        super::reading::points::view(),
        super::audit::handover::view(),
        sharing::view(),
        returning::view(),
        super::sources::password::view(),
    )
        .into_any()
}

fn of(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Settings => modal("settings", "cmd-settings", settings::view().into_any()),
        Dialog::Palette | Dialog::Import => ().into_any(),
        Dialog::Prompt => modal("prompt wide", "prompt-title", prompt::view()),
        Dialog::Templates => modal("templates wide", "cmd-templates", templates::view().into_any()),
        Dialog::Related => modal("echo related", "cmd-related", echo::overlay()),
        Dialog::Card => modal("echo card-editor", "echo-card", echo::editor::view()),
        Dialog::Compare => modal("echo compare", "cmd-compare", echo::compare::view()),
        Dialog::Merge => modal("echo merge", "cmd-merge", echo::merge::view()),
        Dialog::Duplicates => modal("echo merge", "echo-duplicates", echo::review::view()),
        Dialog::Exporting => modal("echo", "cmd-export-related", echo::review::scanning()),
        Dialog::Library => modal("library", "library-title", library::view()),
        Dialog::Versions => modal("versions", "versions-title", library::versions::view()),
        Dialog::Backup => modal("", "backup-title", library::safety::passphrase()),
        Dialog::Export => modal("export", "export-title", export::view()),
        Dialog::Brief => modal("brief", "cmd-brief-start", brief::view()),
        Dialog::Help => modal("help", "cmd-help", help::view().into_any()),
    }
}

/// At once, and not at the next render: while it is open, the rest of the page cannot take the focus.
pub fn close() {
    dom::find("dialog[open]")
        .into_iter()
        .for_each(|dialog| dialog.unchecked_into::<web_sys::HtmlDialogElement>().close());
    canvas::focus();
    send(Msg::CloseDialog);
}

/// Echo's dialogs fade first, and give the focus back to their card's badge.
fn dismiss() {
    let Some(dialog) = dom::find("dialog.echo[open]") else { return close() };
    let (card, is_still) = store::read(|editor| {
        (editor.view.echo.listing.as_ref().map(|it| it.card.clone()), editor.shell.settings.reduces_motion)
    });
    let leave = move || {
        close();
        let is_its = |badge: &web_sys::Element| {
            badge.parent_element().and_then(|it| it.get_attribute("data-card-id")).as_deref()
                == card.as_ref().map(Id::as_str)
        };
        dom::find_all(".card:not(.is-selected) > .echo-badge")
            .into_iter()
            .find(|badge| is_its(badge))
            .iter()
            .for_each(|badge| _ = badge.focus());
    };
    _ = dialog.class_list().add_1("is-leaving");
    if is_still { leave() } else { crate::platform::after(FADE_MILLIS, leave) }
}

fn modal(class: &'static str, title: &'static str, content: AnyView) -> AnyView {
    modal_closed_by(dismiss, class, title, content)
}

/// A feature's own dialog, which shows while `chrome.cover` has its name. `hide` tells the feature that it has closed.
pub fn cover(
    name: &'static str,
    hide: fn(),
    class: &'static str,
    title: &'static str,
    content: fn() -> AnyView,
) -> AnyView {
    when(watch(move |editor| editor.shell.chrome.cover == Some(name)), move || {
        on_cleanup(move || queue_microtask(hide));
        let dismiss = move || {
            close();
            hide();
        };
        modal_closed_by(dismiss, class, title, content())
    })
}

fn modal_closed_by(
    dismiss: impl Fn() + Copy + 'static,
    class: &'static str,
    title: &'static str,
    content: AnyView,
) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    on_cleanup(canvas::reclaim_focus);
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=t(title)
            on:cancel=move |event: web_sys::Event| {
                event.prevent_default();
                dismiss();
            }
            on:mousedown=move |event| if dom::closest(&event, ".sheet").is_none() { dismiss() }
        >
            <div class="sheet">
                <header>
                    <h2>{t(title)}</h2>
                    {action(icon::LuX, "close", dismiss)}
                </header>
                <div class="dialog-notices">{notices::listed(true)}</div>
                {content}
            </div>
        </dialog>
    }
    .into_any()
}
