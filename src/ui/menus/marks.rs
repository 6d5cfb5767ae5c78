//! The pickers of colour and of tags.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    board::{PRESET_COLOURS, Text},
    editor::{Editor, marks::Msg},
    i18n::Phrase,
    phrase,
    text::{tags, words::fold},
    ui::{
        dom, keyboard,
        store::{self, say, send, t, watch_when},
        widgets::icon,
    },
};

const MAX_SHOWN: usize = 24;

pub fn colours() -> impl IntoView {
    let presets = PRESET_COLOURS.into_iter().zip(1..).map(|(name, number)| (name, format!("{number}")));
    let swatch = |(name, colour): (&'static str, String)| {
        let label = say(&Phrase::new(format!("colour-{name}")));
        view! {
            <button type="button" role="menuitem" tabindex="-1" aria-label=label.clone() title=label on:click=move |_| send(Msg::Colour(colour.as_str().into()))>
                <span class="swatch" style:background=format!("var(--{name}, transparent)")></span>
            </button>
        }
    };
    view! { <div class="swatches">{std::iter::once(("none", String::new())).chain(presets).map(swatch).collect_view()}</div> }
}

pub fn tags() -> impl IntoView {
    let own = watch_when(Editor::board_revision, |editor| {
        tags::distinct(editor.selected_cards().iter().flat_map(|card| card.tags.clone()))
    });
    let (known, typed) = (store::read(Editor::tags_in_use), RwSignal::new(String::new()));
    let offered = move || {
        let start = fold(typed.read().trim_start_matches('#'));
        let others = known
            .iter()
            .map(|(tag, _)| tag.clone())
            .filter(|tag| !own.read().contains(tag) && fold(tag).contains(&start));
        others.take(MAX_SHOWN / 2).collect::<Vec<_>>()
    };
    // A click outside keeps what was typed, as it does for a card.
    on_cleanup(move || {
        let left = typed.try_get_untracked().filter(|left| !left.trim().is_empty());
        left.into_iter().for_each(|left| queue_microtask(move || send(Msg::Tag(left))));
    });
    let apply = move |msg| {
        send(msg);
        typed.set(String::new());
        dom::find(".tag-picker input").iter().for_each(|field| _ = field.focus());
    };
    let chip = move |tag: Text, is_own: bool| {
        let (label, picture, msg) = match is_own {
            true => (phrase!("tag-remove", tag = &*tag), icondata_lu::LuX, Msg::Untag(tag.clone())),
            false => (phrase!("tag-add", tag = &*tag), icondata_lu::LuPlus, Msg::Tag(tag.to_string())),
        };
        view! {
            <button type="button" class="chip" class:is-set=is_own aria-label=say(&label) on:click=move |_| apply(msg.clone())>
                <span class="label">{format!("#{tag}")}</span>
                {icon(picture)}
            </button>
        }
    };
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if keyboard::is_composing(&event) => {}
        "Enter" if !typed.read().trim().is_empty() => apply(Msg::Tag(typed.get())),
        "Enter" | "Escape" => {
            event.prevent_default();
            typed.set(String::new());
            super::close();
        }
        _ => {}
    };
    view! {
        <div class="tag-picker">
            <input aria-label=t("tag-prompt") placeholder=t("tag-prompt") prop:value=move || typed.get() on:input=move |event| typed.set(event_target_value(&event)) on:keydown=on_key />
            {move || own.get().into_iter().take(MAX_SHOWN).map(|tag| chip(tag, true)).collect_view()}
            {move || offered().into_iter().map(|tag| chip(tag, false)).collect_view()}
        </div>
    }
}
