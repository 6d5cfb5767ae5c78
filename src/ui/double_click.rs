//! A double click on a button acts once. Its second half would pass a guard, or hit whatever has taken the button's place.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use super::dom;
use crate::{
    board::{Point, point},
    editor::commands::{Command, command},
};

/// The commands that people press several times on purpose.
const REPEATABLE: [&Command; 8] = [
    command!("undo"),
    command!("redo"),
    command!("zoom-in"),
    command!("zoom-out"),
    command!("find-next"),
    command!("find-previous"),
    command!("next-proposal"),
    command!("run-step"),
];

/// In pixels. A browser also counts a quick tap on the next button as a second click.
const SAME_SPOT: f64 = 20.0;

thread_local! {
    /// Where the first click of those under way was, if it pressed a button that acts once.
    static ACTED_AT: Cell<Option<Point>> = const { Cell::new(None) };
}

fn acts_once(event: &MouseEvent) -> bool {
    let button = dom::closest(event, "button, [role=menuitem], [role=option]");
    button.is_some_and(|it| {
        it.get_attribute("data-testid").is_none_or(|name| REPEATABLE.iter().all(|command| command.name != name))
    })
}

fn stop_if_repeated(event: &MouseEvent) {
    let at = point(f64::from(event.client_x()), f64::from(event.client_y()));
    let is_repeat = event.detail() > 1 && ACTED_AT.get().is_some_and(|first| (at - first).length() <= SAME_SPOT);
    if is_repeat {
        event.prevent_default();
        event.stop_propagation();
    } else if event.detail() > 0 {
        ACTED_AT.set((event.type_() == "click" && acts_once(event)).then_some(at));
    }
}

pub fn guard() {
    // What follows some typing is a new act, however soon.
    EventListener::new(&window(), "input", |_| ACTED_AT.set(None)).forget();
    for name in ["mousedown", "click", "dblclick"] {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), name, options, |event| stop_if_repeated(event.unchecked_ref()))
            .forget();
    }
}
