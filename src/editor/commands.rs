//! Every user action as a named command. Buttons, menus, shortcuts and help all read this one table.

use icondata_core::Icon;

use super::{Editor, assist, camera, cards, chrome, history, library, links, selection, storage, transfer};
use crate::i18n::Phrase;

pub struct Command {
    /// Stable. Its label is the message `cmd-<name>`.
    pub name: &'static str,
    pub icon: Icon,
    /// Chords as [`super::keys`] spells them. The first is the one shown.
    pub keys: &'static [&'static str],
    pub is_enabled: fn(&Editor) -> bool,
    run: fn(&mut Editor),
}

impl Command {
    pub const fn new(name: &'static str, icon: Icon, run: fn(&mut Editor)) -> Self {
        Self { name, icon, keys: &[], is_enabled: |_| true, run }
    }

    pub const fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    pub const fn when(self, is_enabled: fn(&Editor) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn label(&self) -> Phrase {
        Phrase::new(format!("cmd-{}", self.name))
    }
}

/// Each section's heading is the message `section-<name>`.
pub static TABLE: &[(&str, &[&[Command]])] = &[
    ("cards", &[cards::COMMANDS]),
    ("links", &[links::COMMANDS]),
    ("select", &[selection::COMMANDS]),
    ("edit", &[history::COMMANDS]),
    ("view", &[camera::COMMANDS]),
    ("think", &[assist::COMMANDS]),
    ("board", &[library::COMMANDS, transfer::COMMANDS, storage::COMMANDS, chrome::COMMANDS]),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    TABLE.iter().flat_map(|(_, features)| features.iter().copied().flatten())
}

pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Run(&'static str),
}

pub(super) fn update(editor: &mut Editor, Msg::Run(name): Msg) {
    editor.finish_typing();
    if let Some(command) = find(name).filter(|command| (command.is_enabled)(editor)) {
        editor.rewind_drag();
        (command.run)(editor);
        editor.shell.chrome.menu_served();
    }
}
