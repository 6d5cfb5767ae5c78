//! Every command that can run now, found by typing part of its name.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    board::sorting::SharedSort,
    editor::commands::{self, Command, command},
    phrase,
    text::words::{Query, fold},
    ui::{
        dom, keyboard,
        store::{self, say, t},
        widgets::command_row,
    },
};

/// These only make sense as keys.
const UNLISTED: [&Command; 6] = [
    command!("palette"),
    command!("escape"),
    command!("walk-up"),
    command!("walk-right"),
    command!("walk-down"),
    command!("walk-left"),
];

/// These are also found by what they lead to: the words of the message `also-<name>`.
const WITH_OTHER_WORDS: [&Command; 4] =
    [command!("settings"), command!("export"), command!("import"), command!("arrange")];

fn matching(typed: &str) -> Vec<&'static Command> {
    let (query, start) = (Query::new(typed), fold(typed.trim()));
    let can_run = |command: &&Command| !UNLISTED.contains(command) && store::read(|editor| command.can_run(editor));
    let mut found: Vec<_> =
        commands::all().filter(can_run).map(|command| (fold(&say(&command.label())), command)).collect();
    let is_named = |(label, command): &(String, &Command)| query.matches(label) || query.matches(command.name);
    let leads_there = |command: &Command| {
        WITH_OTHER_WORDS.contains(&command) && query.matches(&say(&phrase!(format!("also-{}", command.name))))
    };
    found.retain(|row| is_named(row) || leads_there(row.1));
    // Of the names that begin with what was typed, the shortest is the likeliest meant.
    let left_to_type =
        |label: &str| label.strip_prefix(&start).filter(|_| !start.is_empty()).map_or(usize::MAX, str::len);
    found.sort_shared_by_key(|row| (left_to_type(&row.0), !is_named(row)));
    found.into_iter().map(|(_, command)| command).collect()
}

fn run(command: &'static Command) {
    super::close();
    store::run(command);
}

pub fn view() -> impl IntoView {
    let (typed, active) = (RwSignal::new(String::new()), RwSignal::new(0_usize));
    let found = Memo::new(move |_| matching(&typed.read()));
    let on_key = move |event: KeyboardEvent| {
        let (names, place) = (found.get(), active.get());
        let next = match event.key().as_str() {
            _ if keyboard::is_composing(&event) || names.is_empty() => return,
            "ArrowDown" => (place + 1) % names.len(),
            "ArrowUp" => (place + names.len() - 1) % names.len(),
            "Enter" => {
                event.prevent_default();
                return run(names[place]);
            }
            _ => return,
        };
        event.prevent_default();
        active.set(next);
        dom::find(&format!("#command-{next}")).iter().for_each(|row| dom::scroll_to(row));
    };
    let row = move |(place, command): (usize, &'static Command)| {
        view! {
            <button type="button" role="option" tabindex="-1" id=format!("command-{place}") data-command=command.name aria-selected=move || (active.get() == place).to_string() on:click=move |_| run(command)>
                {command_row(command)}
            </button>
        }
    };
    view! {
        <input
            autofocus
            role="combobox"
            aria-expanded="true"
            aria-controls="commands"
            aria-activedescendant=move || (!found.read().is_empty()).then(|| format!("command-{}", active.get()))
            aria-label=t("palette-prompt")
            placeholder=t("palette-prompt")
            on:keydown=on_key
            on:input=move |event| {
                typed.set(event_target_value(&event));
                active.set(0);
            }
        />
        <div class="dialog-body rows" id="commands" role="listbox" aria-label=t("cmd-palette")>
            {move || found.get().into_iter().enumerate().map(row).collect_view()}
        </div>
        <p class="hint" hidden=move || !found.read().is_empty()>{t("palette-none")}</p>
    }
}
