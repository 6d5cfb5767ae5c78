//! Every user action as a named command. Buttons, menus, shortcuts, the palette and help all read this one table.

use icondata_core::Icon;

use crate::{
    editor::{Editor, released::TABLE},
    i18n::Phrase,
};

#[derive(Clone, Copy)]
pub struct Command {
    /// Stable. Its label is the message `cmd-<name>`.
    pub name: &'static str,
    pub icon: Icon,
    /// Chords as `KeyPress::chord` spells them. The first is the one shown.
    pub keys: &'static [&'static str],
    pub is_enabled: fn(&Editor) -> bool,
    /// For a command that switches something on and off.
    pub is_on: Option<fn(&Editor) -> bool>,
    pub(crate) ends_typing: bool,
    works_on_scratch: bool,
}

impl Command {
    pub(crate) const fn named(name: &'static str, icon: Icon) -> Self {
        Self { name, icon, keys: &[], is_enabled: |_| true, is_on: None, ends_typing: true, works_on_scratch: false }
    }

    pub fn label(&self) -> Phrase {
        Phrase::new(format!("cmd-{}", self.name))
    }

    pub fn can_run(&self, editor: &Editor) -> bool {
        (self.works_on_scratch || !editor.doc.is_scratch()) && (self.is_enabled)(editor)
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A command with its code, which takes the state of whoever lists it.
#[derive(Clone, Copy)]
pub(crate) struct Row<Run> {
    command: Command,
    run: Run,
}

impl<Run: Copy> Row<Run> {
    pub(crate) const fn new(name: &'static str, icon: Icon, run: Run) -> Self {
        Self { command: Command::named(name, icon), run }
    }

    pub(crate) const fn keys(mut self, keys: &'static [&'static str]) -> Self {
        self.command.keys = keys;
        self
    }

    pub(crate) const fn when(mut self, is_enabled: fn(&Editor) -> bool) -> Self {
        self.command.is_enabled = is_enabled;
        self
    }

    pub(crate) const fn switches(mut self, is_on: fn(&Editor) -> bool) -> Self {
        self.command.is_on = Some(is_on);
        self
    }

    /// For a command that neither changes the board nor takes the focus.
    pub(crate) const fn while_typing(mut self) -> Self {
        self.command.ends_typing = false;
        self
    }

    /// For a command that makes sense while the canvas shows a scratch document.
    pub(crate) const fn on_scratch_too(mut self) -> Self {
        self.command.works_on_scratch = true;
        self
    }

    pub(crate) fn find(rows: &[Self], name: &str) -> Option<Run> {
        rows.iter().find(|row| row.command.name == name).map(|row| row.run)
    }
}

/// The commands with nothing that leads the linker to their code.
pub(crate) const fn describe<Run, const COUNT: usize>(rows: &[Row<Run>]) -> [Command; COUNT] {
    let mut commands = [Command::named("", icondata_lu::LuX); COUNT];
    let mut place = 0;
    while place < COUNT {
        commands[place] = rows[place].command;
        place += 1;
    }
    commands
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    TABLE.iter().flat_map(|(_, features)| features.iter().copied().flatten())
}

/// The command of this name. A name that no command has does not compile.
macro_rules! command {
    ($name:literal) => {{
        const COMMAND: &$crate::editor::kernel::commands::Command = $crate::editor::kernel::commands::known($name);
        COMMAND
    }};
}
pub(crate) use command;

/// Only for `command!`, which runs it while compiling.
pub(crate) const fn known(name: &str) -> &'static Command {
    let mut sections = TABLE;
    while let [(_, section), later_sections @ ..] = sections {
        let mut lists = *section;
        while let [list, later_lists @ ..] = lists {
            let mut commands = *list;
            while let [command, later_commands @ ..] = commands {
                if is_same(command.name.as_bytes(), name.as_bytes()) {
                    return command;
                }
                commands = later_commands;
            }
            lists = later_lists;
        }
        sections = later_sections;
    }
    panic!("no command has this name")
}

/// `==` cannot be used on text while compiling.
const fn is_same(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([], []) => true,
        ([first, rest @ ..], [other_first, other_rest @ ..]) => *first == *other_first && is_same(rest, other_rest),
        _ => false,
    }
}

/// For a name that comes from outside the source.
pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Run(&'static str),
    /// By this shortcut.
    Press(&'static str, String),
}
