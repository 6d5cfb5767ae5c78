//! One animation-frame callback for the whole page: first what moves, then what draws.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use wasm_bindgen::{JsCast, closure::Closure};

thread_local! {
    static STEPS: RefCell<Vec<Box<dyn FnOnce()>>> = RefCell::default();
    static DRAW: Cell<Option<fn()>> = const { Cell::new(None) };
    static IS_REQUESTED: Cell<bool> = const { Cell::new(false) };
    static CALLBACK: Closure<dyn Fn()> = Closure::new(frame);
}

pub fn draw_with(draw: fn()) {
    DRAW.set(Some(draw));
    request();
}

pub fn request() {
    if !IS_REQUESTED.replace(true) {
        CALLBACK.with(|callback| _ = window().request_animation_frame(callback.as_ref().unchecked_ref()));
    }
}

pub(super) fn before_next(step: impl FnOnce() + 'static) {
    STEPS.with_borrow_mut(|steps| steps.push(Box::new(step)));
    request();
}

fn frame() {
    IS_REQUESTED.set(false);
    STEPS.take().into_iter().for_each(|step| step());
    DRAW.get().into_iter().for_each(|draw| draw());
}
