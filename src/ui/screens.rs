//! The side panel and most dialogs. Their code is a download of its own, fetched when the first of them is opened.

use std::cell::Cell;

use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::{
    dialogs, panel,
    store::{self, send, t, watch},
    type_ahead,
};
use crate::{
    editor::{
        Editor,
        chrome::{self, Panel},
        commands::command,
        notices,
    },
    phrase,
};

/// The build moves whatever is reached only through this.
pub struct Screens {
    panel: fn() -> AnyView,
    dialogs: fn() -> AnyView,
}

pub static SCREENS: Screens = Screens { panel: || panel::view().into_any(), dialogs: dialogs::others };

pub type FetchScreens = fn() -> LocalBoxFuture<'static, Option<&'static Screens>>;

thread_local! {
    /// It is taken for as long as it runs, and for good once it has worked.
    static FETCH: Cell<Option<FetchScreens>> = const { Cell::new(None) };
    static LOADED: ArcRwSignal<Option<&'static Screens>> = ArcRwSignal::new(None);
    static IS_AWAITED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub fn provide_screens(fetch: FetchScreens) {
    FETCH.set(Some(fetch));
}

fn wants_dialog(editor: &Editor) -> bool {
    editor.shell.chrome.dialog.is_some_and(|dialog| !dialogs::is_at_hand(dialog))
}

fn takes_keys(editor: &Editor) -> bool {
    wants_dialog(editor) || editor.shell.chrome.panel == Some(Panel::Chat)
}

/// Whether a screen that will take the user's next keys has yet to come.
pub(super) fn awaits_keys() -> bool {
    LOADED.with(GetUntracked::get_untracked).is_none() && store::read(takes_keys)
}

pub(super) fn is_awaited() -> bool {
    IS_AWAITED.with(Get::get)
}

pub(super) fn panel() -> AnyView {
    once_loaded(|editor| editor.shell.chrome.panel.is_some(), |screens| screens.panel)
}

pub(super) fn dialogs() -> AnyView {
    let is_wanted = watch(|editor| wants_dialog(editor) || editor.shell.chrome.panel.is_some());
    let sign = move || {
        (is_awaited() && is_wanted.get()).then(|| view! { <p class="island fetching">{t("screen-coming")}</p> })
    };
    (sign, once_loaded(wants_dialog, |screens| screens.dialogs)).into_any()
}

fn once_loaded(is_wanted: fn(&Editor) -> bool, view: fn(&Screens) -> fn() -> AnyView) -> AnyView {
    let is_wanted = watch(is_wanted);
    Effect::new(move || {
        if is_wanted.get() {
            request();
        }
    });
    (move || LOADED.with(Get::get).map(|screens| untrack(view(screens)))).into_any()
}

fn request() {
    let Some(fetch) = FETCH.take() else { return };
    IS_AWAITED.with(|is_awaited| is_awaited.set(true));
    wasm_bindgen_futures::spawn_local(async move {
        let screens = fetch().await;
        LOADED.with(|loaded| loaded.set(screens));
        if screens.is_none() {
            FETCH.set(Some(fetch));
            give_up();
        }
        // The keys were for a screen that the user may have closed meanwhile.
        if store::read(takes_keys) {
            type_ahead::replay_on_screen().await
        } else {
            type_ahead::give_up()
        }
        IS_AWAITED.with(|is_awaited| is_awaited.set(false));
    });
}

/// What cannot be shown must not stay open unseen, and hold the keys. Opening it again tries again.
fn give_up() {
    send(chrome::Msg::CloseDialog);
    if store::read(|editor| editor.shell.chrome.panel.is_some()) {
        store::run(command!("panel"));
    }
    send(notices::Msg::Alert(phrase!("screen-not-fetched")));
}
