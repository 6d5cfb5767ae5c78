//! Keys that are meant for a field which a later download has yet to bring. They wait for it: taken at once, each
//! letter would be a shortcut.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::future::TimeoutFuture,
    utils::{document, window},
};
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, KeyboardEvent};

use super::{keyboard, screens, store};
use crate::editor::{Editor, chrome, keys::Focus};

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Coming,
    /// The keys are being replayed.
    Arrived,
    /// Replayed, or given up on. Only the screens may still be to come.
    Over,
}

thread_local! {
    static DOWNLOAD: Cell<Download> = const { Cell::new(Download::Coming) };
    static HELD: RefCell<VecDeque<KeyboardEvent>> = RefCell::default();
}

pub fn listen() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, |event| hold(event.unchecked_ref())).forget();
}

/// Ctrl+R, F5, Tab and the like are the browser's, and must work meanwhile.
fn is_typing(event: &KeyboardEvent) -> bool {
    let key = event.key();
    !event.ctrl_key() && !event.meta_key() && (key.chars().count() == 1 || key == "Enter" || key == "Backspace")
}

fn hold(event: &KeyboardEvent) {
    // A dialog that has yet to come cannot hear this itself.
    if event.key() == "Escape" && screens::awaits_keys() {
        HELD.take();
        store::send(chrome::Msg::CloseDialog);
    }
    let is_held = match DOWNLOAD.get() {
        Download::Arrived => event.is_trusted(),
        _ if keyboard::focus_of(event) == Focus::Field => return drop(HELD.take()),
        Download::Over => screens::awaits_keys(),
        Download::Coming => store::read(Editor::awaits_code),
    };
    if is_held && is_typing(event) {
        event.prevent_default();
        event.stop_propagation();
        HELD.with_borrow_mut(|held| held.push_back(event.clone()));
    }
}

/// The canvas takes its keys back, so that the user can write while the download is retried.
pub fn give_up() {
    DOWNLOAD.set(Download::Over);
    HELD.take();
}

pub async fn replay() {
    if HELD.with_borrow(VecDeque::is_empty) { give_up() } else { replay_on_screen().await }
}

/// Keys are held until what has just been shown has had time to take the focus.
pub async fn replay_on_screen() {
    DOWNLOAD.set(Download::Arrived);
    loop {
        // The key before may have opened a field, which needs a moment to take the focus.
        TimeoutFuture::new(0).await;
        if screens::awaits_keys() {
            return DOWNLOAD.set(Download::Over);
        }
        let Some(event) = HELD.with_borrow_mut(VecDeque::pop_front) else { return give_up() };
        _ = press(&event);
    }
}

fn press(event: &KeyboardEvent) -> Result<bool, JsValue> {
    let copy: KeyboardEvent = Reflect::construct(&event.constructor(), &Array::of2(&"keydown".into(), event))?.into();
    let is_unanswered = document().active_element().ok_or("focus")?.dispatch_event(&copy)?;
    let page: HtmlDocument = document().unchecked_into();
    match event.key().as_str() {
        _ if !is_unanswered => Ok(true),
        "Backspace" => page.exec_command("delete"),
        "Enter" => page.exec_command("insertLineBreak"),
        letter => page.exec_command_with_show_ui_and_value("insertText", false, letter),
    }
}
