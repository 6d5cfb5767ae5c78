//! Turns key events into commands.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::{Event, KeyboardEvent};

use super::{dom, store};
use crate::{
    editor::{
        commands,
        keys::{Focus, KeyPress},
    },
    platform,
};

thread_local! {
    static IS_SPACE_HELD: Cell<bool> = const { Cell::new(false) };
}

pub fn is_space_held() -> bool {
    IS_SPACE_HELD.get()
}

/// Safari ends a composition before its last key event, which only the key code then gives away.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// For a field in which Enter acts, and Shift+Enter does not.
pub fn on_enter(act: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |event| {
        if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
            event.prevent_default();
            act();
        }
    }
}

pub fn focus_of(event: &Event) -> Focus {
    if dom::closest(event, "textarea, select, input:not([type=checkbox], [type=file])").is_some() {
        Focus::Field
    } else if dom::closest(event, "button, a, summary, input, [role=menu], .panel").is_some() {
        Focus::Control
    } else {
        Focus::Canvas
    }
}

fn hold_space(is_held: bool) {
    IS_SPACE_HELD.set(is_held);
    dom::mark_page("is-space-held", is_held);
}

pub fn listen() {
    platform::listen(&window(), "keydown", |event: &KeyboardEvent| {
        let press = KeyPress {
            key: event.key(),
            code: event.code(),
            command: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
            alt: event.alt_key(),
            is_composing: is_composing(event),
            focus: focus_of(event),
        };
        if press.code == "Space" && press.focus == Focus::Canvas {
            hold_space(true);
        }
        if let Some(command) = store::read(|editor| editor.command_for(&press)).filter(|_| !event.default_prevented()) {
            event.prevent_default();
            store::send(commands::Msg::Press(command.name, press.chord()));
            if matches!(command.name, "insight" | "workflows") {
                platform::after(0, || _ = dom::find(".panel nav [aria-pressed=true]").map(|tab| tab.focus()));
            }
        }
    });
    platform::listen(&window(), "keyup", |event: &KeyboardEvent| {
        if event.code() == "Space" {
            hold_space(false);
        }
        // The canvas has the focus most of the time, so it shows that only when Tab has just led there.
        if event.key() != "Shift" {
            dom::mark_page("is-tabbing", event.key() == "Tab");
        }
    });
    platform::listen(&window(), "pointerdown", |_: &Event| dom::mark_page("is-tabbing", false));
    platform::listen(&window(), "blur", |_: &Event| hold_space(false));
}
