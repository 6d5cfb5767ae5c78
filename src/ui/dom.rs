//! The few raw DOM calls that the renderer needs. They fail only on a malformed name, and every name is a literal.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Event, HtmlElement};

use crate::{
    board::{Point, Time, point},
    i18n::Lang,
};

pub fn child(parent: &Element, tag: &str, class: &str) -> HtmlElement {
    let element = document().create_element(tag).unwrap_throw();
    if !class.is_empty() {
        element.set_class_name(class);
    }
    _ = parent.append_child(&element);
    element.unchecked_into()
}

/// The only way in which outside text enters an element that Leptos does not own.
pub fn text(parent: &Element, text: &str) {
    _ = parent.append_with_str_1(text);
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    _ = element.set_attribute(attribute, value);
}

pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    _ = element.style().set_property(property, value);
}

pub fn px(length: f64) -> String {
    format!("{length}px")
}

pub fn transform(at: Point, scale: f64) -> String {
    // Single precision is all that the browser keeps, and it hides the noise of arithmetic.
    let [x, y] = [at.x, at.y].map(|along| (along * 1024.0).round() / 1024.0);
    format!("matrix({scale},0,0,{scale},{x},{y})", scale = scale as f32)
}

pub fn clock() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The nearest element around an event's target that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|place| found.get(place)).map(JsCast::unchecked_into).collect()
}

pub fn top_left(element: &Element) -> Point {
    let rect = element.get_bounding_client_rect();
    point(rect.x(), rect.y())
}

/// Lets the arrow keys go round the elements that match.
pub fn move_focus(event: &web_sys::KeyboardEvent, selector: &str) {
    let step = match event.key().as_str() {
        "ArrowDown" | "ArrowRight" => 1,
        "ArrowUp" | "ArrowLeft" => -1,
        _ => return,
    };
    let (items, focused) = (find_all(selector), document().active_element());
    let place = items
        .iter()
        .position(|item| Some(&**item) == focused.as_ref())
        .map_or(if step > 0 { -1 } else { 0 }, |place| place as i32);
    items
        .get((place + step).rem_euclid(items.len().max(1) as i32) as usize)
        .into_iter()
        .for_each(|item| _ = item.focus());
    event.prevent_default();
}

/// Scrolls no further than it takes to see the element.
pub fn scroll_to(element: &Element) {
    let nearest = js_sys::JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default();
    element.scroll_into_view_with_scroll_into_view_options(nearest.unchecked_ref());
}

/// The time of day, with the date unless it is today.
pub fn moment(at: Time, lang: Lang) -> String {
    let date = js_sys::Date::new(&(at as f64).into());
    let is_today = date.to_date_string() == js_sys::Date::new_0().to_date_string();
    let style = if is_today { r#"{"timeStyle":"short"}"# } else { r#"{"dateStyle":"medium","timeStyle":"short"}"# };
    date.to_locale_string(lang.code(), &js_sys::JSON::parse(style).unwrap_or_default()).into()
}

pub fn day(at: Time, lang: Lang) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium"}"#).unwrap_or_default();
    js_sys::Date::new(&(at as f64).into()).to_locale_date_string(lang.code(), &style).into()
}

pub fn is_apple() -> bool {
    window().navigator().platform().is_ok_and(|platform| platform.starts_with("Mac") || platform.starts_with("iP"))
}

/// Sets or clears a class of the whole page.
pub fn mark_page(class: &str, is_on: bool) {
    _ = gloo::utils::body().class_list().toggle_with_force(class, is_on);
}
