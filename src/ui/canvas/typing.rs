//! The text field over whatever is being typed in.

use leptos::{html::Textarea, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlTextAreaElement, KeyboardEvent};

use super::over;
use crate::{
    board::{Key, Kind, Text, placement::PADDING},
    editor::{commands::command, typing},
    text::markdown,
    ui::{
        card, dom, keyboard,
        store::{self, send, t, watch},
    },
};

/// More than the tallest card shows.
const MAX_MEASURED_CHARS: usize = 4_000;

pub fn view() -> impl IntoView {
    let key = watch(|editor| editor.view.typing.as_ref().map(|typing| typing.key.clone()));
    move || key.get().map(|key| untrack(|| field(key)))
}

/// Makes a field as tall as its text, and returns that height.
pub fn fit(field: &HtmlTextAreaElement) -> f64 {
    let scrolled = field.scroll_top();
    dom::set_style(field, "height", "0");
    let height = f64::from(field.scroll_height());
    dom::set_style(field, "height", &dom::px(height));
    field.set_scroll_top(scrolled);
    height
}

/// Whether a key ends the typing. While a word is being composed, Enter and Escape belong to the input method.
pub fn ends_typing(event: &KeyboardEvent) -> bool {
    !keyboard::is_composing(event) && (event.key() == "Escape" || event.key() == "Enter" && !event.shift_key())
}

/// Focuses a field, with the caret after its text.
pub fn enter(field: &HtmlTextAreaElement, text: &str) {
    field.set_value(text);
    fit(field);
    _ = field.focus();
    _ = field.set_selection_range(u32::MAX, u32::MAX);
}

/// The text and the caret of the field that is being replaced, as when a conflict moves its words to another card.
fn left_off() -> Option<(String, u32)> {
    let field: HtmlTextAreaElement = dom::find(".typing textarea:focus")?.dyn_into().ok()?;
    Some((field.value(), field.selection_end().ok()??))
}

/// The height of these words once the field has gone, with their headings large and the card's tags under them.
fn shown_height(field: &HtmlTextAreaElement, untyped_tags: &[Text]) -> f64 {
    let Some(inside) = field.parent_element() else { return 0.0 };
    let model = dom::child(&inside, "div", "prose is-model");
    card::write(&model, markdown::head(&field.value(), MAX_MEASURED_CHARS), untyped_tags);
    let height = model.offset_height();
    model.remove();
    height.into()
}

fn field(key: Key) -> impl IntoView {
    let asks_why_both_hold = store::read(|editor| editor.features.reading.asks_why_both_hold(&key));
    let (kind, area, left_off) = (key.kind, NodeRef::<Textarea>::new(), left_off());
    let tags = store::read(|editor| {
        editor.board().card(&key.id).filter(|_| kind == Kind::Card).map(|card| card::untyped_tags(card))
    });
    let place = watch(|editor| {
        editor.typing_box().map(|rect| (over(editor.view.camera, rect), rect.size())).unwrap_or_default()
    });
    let text = watch(move |editor| {
        editor.board().item(&key).filter(|_| editor.is_typed_in(&key.id)).map(|item| item.text().clone())
    });
    area.on_load(move |area| {
        enter(&area, &text.get_untracked().unwrap_or_default());
        if let Some((_, caret)) = left_off.filter(|(words, _)| *words == area.value()) {
            _ = area.set_selection_range(caret, caret);
        }
    });
    // Another tab may rewrite the text under the caret.
    Effect::new(move || {
        let Some(text) = text.get() else { return };
        area.get_untracked().filter(|area| area.value() != *text).iter().for_each(|area| enter(area, &text));
    });
    let on_input = move |_| {
        let Some(area) = area.get_untracked() else { return };
        let height = fit(&area).max(tags.as_ref().map_or(0.0, |tags| shown_height(&area, tags)));
        send(typing::Msg::Input { text: area.value(), height: height + PADDING });
        // What the board refused must not look as if it had been kept.
        text.try_get_untracked()
            .flatten()
            .filter(|kept| **kept != area.value())
            .iter()
            .for_each(|kept| enter(&area, kept));
    };
    let on_key = move |event: KeyboardEvent| {
        let adds_child =
            event.key() == "Tab" && !event.shift_key() && kind == Kind::Card && !keyboard::is_composing(&event);
        let has_words = text.get_untracked().is_some_and(|text| !text.trim().is_empty());
        if ends_typing(&event) || adds_child {
            event.prevent_default();
            send(typing::Msg::Finish);
            super::focus();
        }
        if adds_child && has_words {
            store::run(command!("new-child"));
        }
    };
    // Going to another window is no reason to stop: only going elsewhere in the page is.
    let on_blur = |event: FocusEvent| event.related_target().into_iter().for_each(|_| send(typing::Msg::Finish));
    let prompt = t(match kind {
        Kind::Link if asks_why_both_hold => "typing-both",
        Kind::Link => "typing-link",
        Kind::Group => "typing-group",
        _ => "typing-card",
    });
    view! {
        <div
            class=format!("typing typing-{}", kind.name())
            style:transform=move || place.get().0
            style:width=move || dom::px(place.get().1.x)
            style:height=move || dom::px(place.get().1.y)
            on:mousedown=|event| if dom::closest(&event, "textarea").is_none() { event.prevent_default() }
        >
            <div class="card-inside">
                <textarea node_ref=area rows="1" dir="auto" aria-label=prompt placeholder=prompt on:input=on_input on:keydown=on_key on:blur=on_blur></textarea>
            </div>
        </div>
    }
}
