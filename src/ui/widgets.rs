//! Icons, and buttons that run commands.

use icondata_core::Icon as IconData;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{
    canvas, dom,
    store::{self, say, t, watch},
};
use crate::{editor::commands::Command, i18n::Phrase};

/// An icon as a CSS mask, which takes the colour of the text and needs no markup to be parsed.
pub fn mask(icon: IconData) -> String {
    let paths = icon.data.replace('"', "'").replace('\n', "");
    format!(
        "url(\"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='black' \
         stroke-width='2' stroke-linecap='round' stroke-linejoin='round'>{paths}</svg>\")"
    )
}

pub fn icon(icon: IconData) -> impl IntoView + use<> {
    view! { <i class="icon" aria-hidden="true" style:mask-image=mask(icon)></i> }
}

/// A chord as the user's keyboard writes it.
pub fn spell(chord: &str) -> String {
    let key = |name: &str| match name {
        "Mod" => if dom::is_apple() { "⌘" } else { "Ctrl" }.to_owned(),
        "" => "+".to_owned(),
        "ArrowUp" => "↑".to_owned(),
        "ArrowRight" => "→".to_owned(),
        "ArrowDown" => "↓".to_owned(),
        "ArrowLeft" => "←".to_owned(),
        "Shift" | "Enter" | "Escape" | "Delete" | "Backspace" => {
            say(&Phrase::new(format!("key-{}", name.to_lowercase())))
        }
        other => other.to_owned(),
    };
    chord.strip_suffix('+').unwrap_or(chord).split('+').map(key).collect::<Vec<_>>().join(" ")
}

/// A click leaves the keyboard with the canvas, so that shortcuts go on working.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
    canvas::focus();
}

pub fn is_enabled(command: &'static Command) -> Memo<bool> {
    watch(move |editor| command.can_run(editor))
}

fn command_button(command: &'static Command, has_label: bool) -> AnyView {
    let (label, is_enabled) = (move || say(&command.label()), is_enabled(command));
    let is_on = command.is_on.map(watch);
    let hint = move || command.keys.first().map_or_else(label, |chord| format!("{} ({})", label(), spell(chord)));
    view! {
        <button
            type="button"
            data-testid=command.name
            aria-label=label
            title=hint
            aria-pressed=move || is_on.map(|is_on| is_on.get().to_string())
            disabled=move || !is_enabled.get()
            on:mousedown=keep_focus
            on:click=move |_| store::run(command)
        >
            {icon(command.icon)}
            {has_label.then(|| view! { <span class="label">{label}</span> })}
        </button>
    }
    .into_any()
}

/// A command's icon and name.
pub fn button(command: &'static Command) -> AnyView {
    command_button(command, true)
}

/// A command's icon alone.
pub fn tool(command: &'static Command) -> AnyView {
    command_button(command, false)
}

/// What a menu or the palette shows of a command: its icon, its name, and its shortcut or whether it is on.
pub fn command_row(command: &'static Command) -> AnyView {
    view! {
        {icon(command.icon)}
        <span class="label">{say(&command.label())}</span>
        {command.is_on.is_some_and(store::read).then(|| icon(icondata_lu::LuCheck))}
        {command.keys.first().map(|chord| view! { <kbd aria-hidden="true">{spell(chord)}</kbd> })}
    }
    .into_any()
}

/// An icon that does something other than run a command. `label` is a message id.
pub fn action(picture: IconData, label: &'static str, act: impl Fn() + 'static) -> AnyView {
    view! {
        <button type="button" aria-label=t(label) title=t(label) on:click=move |_| act()>
            {icon(picture)}
        </button>
    }
    .into_any()
}

/// Shows a view only while a condition holds, and builds it afresh each time.
pub fn when<V: IntoView + 'static>(holds: Memo<bool>, build: impl Fn() -> V + Send + 'static) -> AnyView {
    (move || holds.get().then(|| untrack(&build))).into_any()
}

/// Shows a command's view only while the command can run.
pub fn if_enabled(command: &'static Command, build: fn(&'static Command) -> AnyView) -> AnyView {
    when(is_enabled(command), move || build(command))
}
