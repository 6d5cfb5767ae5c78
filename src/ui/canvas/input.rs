//! Pointer, wheel, size, drop and paste events of the canvas, as the editor's messages.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen::JsValue;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlElement, MouseEvent, PointerEvent, ResizeObserver, WheelEvent};

use crate::{
    board::{Point, point},
    editor::{
        camera, clipboard,
        keys::Focus,
        pointer::{self, Contact},
    },
    platform,
    ui::{dom, keyboard, on_demand, store::send},
};

/// Things on the canvas that take the pointer themselves.
const OWN_POINTER: &str = "a, button, textarea, .ghost, .typing";
const PIXELS_PER_LINE: f64 = 32.0;

pub fn listen(canvas: &HtmlElement) {
    // Asking for the corner at each event would force a layout at each event.
    let corner = Rc::new(Cell::new(Point::default()));
    watch_size(canvas.clone(), corner.clone());
    let at = move |event: &MouseEvent| point(event.client_x().into(), event.client_y().into()) - corner.get();
    listen_to_pointers(canvas, at.clone());
    listen_to_wheel(canvas, at);

    let page = gloo::utils::document();
    platform::listen(&page, "dragover", |event: &DragEvent| event.prevent_default());
    platform::listen(&page, "drop", |event: &DragEvent| {
        let Some(items) = event.data_transfer().map(|dropped| dropped.items()) else { return };
        // Only an entry can be a folder, and only a file that is on disk has one.
        let given = (0..items.length()).filter_map(|place| items.get(place)).filter_map(|item| {
            item.webkit_get_as_entry().ok()?.map(JsValue::from).or(item.get_as_file().ok()?.map(JsValue::from))
        });
        let given: js_sys::Array = given.collect();
        if given.length() > 0 {
            event.prevent_default();
            on_demand::import(given, false);
        }
    });
    platform::listen(&page, "paste", |event: &ClipboardEvent| {
        let is_ours = keyboard::focus_of(event) != Focus::Field && dom::find("dialog[open]").is_none();
        let Some(data) = event.clipboard_data().filter(|_| is_ours) else { return };
        event.prevent_default();
        // A word processor puts a picture of the text beside the text.
        match (platform::clipboard::pasted(&data), data.files().and_then(|files| files.get(0))) {
            (clip, Some(file)) if clip.text.is_empty() || clip.text.ends_with(&file.name()) => {
                on_demand::import(js_sys::Array::of1(&file), false)
            }
            (clip, _) => send(clipboard::Msg::Paste(clip)),
        }
    });
}

fn watch_size(canvas: HtmlElement, corner: Rc<Cell<Point>>) {
    let watched = canvas.clone();
    let measure = move || {
        corner.set(dom::top_left(&canvas));
        send(camera::Msg::Resized(point(canvas.client_width().into(), canvas.client_height().into())));
    };
    measure();
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    ResizeObserver::new(callback.unchecked_ref()).iter().for_each(|observer| observer.observe(&watched));
}

fn listen_to_pointers(canvas: &HtmlElement, at: impl Fn(&MouseEvent) -> Point + Clone + 'static) {
    let is_ours = |event: &Event| dom::closest(event, OWN_POINTER).is_none();
    let spot = at.clone();
    let contact = move |event: &PointerEvent| Contact {
        id: event.pointer_id(),
        at: spot(event),
        is_touch: event.pointer_type() == "touch",
        pans: event.button() == 1 || keyboard::is_space_held(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    // A double tap and a long press are the editor's to recognise, so the browser's own are for the mouse only.
    let was_touch = Rc::new(Cell::new(false));
    let (down, touched, target) = (contact.clone(), was_touch.clone(), canvas.clone());
    platform::listen(canvas, "pointerdown", move |event: &PointerEvent| {
        let contact = down(event);
        touched.set(contact.is_touch);
        let opens_menu = event.button() == 2 || event.ctrl_key() && dom::is_apple();
        if is_ours(event) && !opens_menu {
            event.prevent_default();
            _ = target.set_pointer_capture(event.pointer_id());
            send(pointer::Msg::Down(contact));
            _ = target.focus();
        }
    });
    let moved = contact.clone();
    platform::listen(canvas, "pointermove", move |event: &PointerEvent| send(pointer::Msg::Move(moved(event))));
    platform::listen(canvas, "pointerup", move |event: &PointerEvent| send(pointer::Msg::Up(contact(event))));
    platform::listen(canvas, "pointercancel", |_: &Event| send(pointer::Msg::Lost));
    platform::listen(canvas, "pointerleave", |_: &Event| send(pointer::Msg::Left));
    // The click that follows a tap would land on whatever the tap has just opened.
    platform::listen(canvas, "touchend", move |event: &Event| {
        if is_ours(event) && event.cancelable() {
            event.prevent_default();
        }
    });
    let clicks = [("dblclick", pointer::Msg::DoubleClick as fn(_) -> _), ("contextmenu", pointer::Msg::ContextMenu)];
    for (name, message) in clicks {
        let (at, was_touch) = (at.clone(), was_touch.clone());
        platform::listen(canvas, name, move |event: &MouseEvent| {
            if is_ours(event) {
                event.prevent_default();
                if !was_touch.get() {
                    send(message(at(event)));
                }
            }
        });
    }
}

fn listen_to_wheel(canvas: &HtmlElement, at: impl Fn(&MouseEvent) -> Point + 'static) {
    // On the whole stage, so that a pan goes on when the pointer comes to lie over a toolbar.
    let Some(stage) = canvas.parent_element() else { return };
    platform::listen(&stage, "wheel", move |event: &WheelEvent| {
        let with_command = event.ctrl_key() || event.meta_key();
        let scroller =
            dom::closest(event, "textarea, .scrolls").filter(|it| it.scroll_height() > it.client_height() + 1);
        if scroller.is_some() && !with_command {
            return;
        }
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { PIXELS_PER_LINE };
        let delta = point(event.delta_x(), event.delta_y()) * unit;
        let delta = if event.shift_key() && delta.x == 0.0 { point(delta.y, 0.0) } else { delta };
        send(camera::Msg::Wheel { at: at(event), delta, with_command });
    });
}
