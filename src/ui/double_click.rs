//! A double click on a button acts once. Its second half would pass a guard, or hit whatever has taken the button's place.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::dom;

/// The commands that people press several times on purpose.
const REPEATABLE: [&str; 8] =
    ["undo", "redo", "zoom-in", "zoom-out", "find-next", "find-previous", "next-proposal", "run-step"];

thread_local! {
    /// Whether the first click of those under way pressed a button that is not among them.
    static HAS_ACTED: Cell<bool> = const { Cell::new(false) };
}

fn acts_once(event: &MouseEvent) -> bool {
    let button = dom::closest(event, "button, [role=menuitem], [role=option]");
    button.is_some_and(|it| it.get_attribute("data-testid").is_none_or(|name| !REPEATABLE.contains(&&*name)))
}

pub fn guard() {
    for name in ["mousedown", "click", "dblclick"] {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let filter = move |event: &web_sys::Event| match event.unchecked_ref::<MouseEvent>() {
            first if first.detail() == 1 && name == "click" => HAS_ACTED.set(acts_once(first)),
            first if first.detail() == 0 => {}
            first if first.detail() == 1 => HAS_ACTED.set(false),
            _ if HAS_ACTED.get() => {
                event.prevent_default();
                event.stop_propagation();
            }
            _ => {}
        };
        EventListener::new_with_options(&window(), name, options, filter).forget();
    }
}
