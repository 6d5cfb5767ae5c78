//! Every user action as a named command. Buttons, menus, shortcuts, the palette and help all read this one table.

use icondata_core::Icon;

use super::{Editor, journal::Noted};
use crate::i18n::Phrase;

/// All that makes sense while the canvas shows a workflow's steps.
const IN_BUILDER: &str = "zoom- fit- walk- select- builder- find find- close-find undo redo delete edit new-card new-child \
    palette escape help settings save minimap panel workflows library new-board import";

#[derive(Clone, Copy)]
pub struct Command {
    /// Stable. Its label is the message `cmd-<name>`.
    pub name: &'static str,
    pub icon: Icon,
    /// Chords as [`super::keys`] spells them. The first is the one shown.
    pub keys: &'static [&'static str],
    pub is_enabled: fn(&Editor) -> bool,
    /// For a command that switches something on and off.
    pub is_on: Option<fn(&Editor) -> bool>,
    pub(super) ends_typing: bool,
    run: Option<fn(&mut Editor)>,
}

impl Command {
    pub const fn new(name: &'static str, icon: Icon, run: fn(&mut Editor)) -> Self {
        Self { name, icon, keys: &[], is_enabled: |_| true, is_on: None, ends_typing: true, run: Some(run) }
    }

    pub const fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    pub const fn when(self, is_enabled: fn(&Editor) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub const fn switches(self, is_on: fn(&Editor) -> bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// For a command that neither changes the board nor takes the focus.
    pub const fn while_typing(self) -> Self {
        Self { ends_typing: false, ..self }
    }

    pub fn label(&self) -> Phrase {
        Phrase::new(format!("cmd-{}", self.name))
    }

    pub fn can_run(&self, editor: &Editor) -> bool {
        let is_listed = |name: &str| name == self.name || name.ends_with('-') && self.name.starts_with(name);
        (editor.view.builder.is_none() || IN_BUILDER.split(' ').any(is_listed)) && (self.is_enabled)(editor)
    }

    pub(super) fn perform(&self, editor: &mut Editor) {
        if self.ends_typing {
            editor.finish_typing();
        }
        match self.run {
            _ if !self.can_run(editor) => {}
            Some(run) => {
                editor.rewind_drag();
                let menu = editor.shell.chrome.menu;
                run(editor);
                // The menu that it came from closes; one that it opened stays.
                editor.shell.chrome.menu.take_if(|open| Some(*open) == menu);
            }
            None => editor.dispatch(super::on_demand::Msg(self.name).into()),
        }
    }
}

/// The same commands with nothing that leads the linker to their code.
const fn without_code<const COUNT: usize>(commands: &[Command]) -> [Command; COUNT] {
    let (mut copies, mut place) = ([commands[0]; COUNT], 0);
    while place < COUNT {
        copies[place] = Command { run: None, ..commands[place] };
        place += 1;
    }
    copies
}

macro_rules! table {
    ($($section:literal: [$($at_start:ident),*] then [$($on_demand:ident),*],)*) => {
        /// Each section's heading is the message `section-<name>`.
        pub static TABLE: &[(&str, &[&[Command]])] = &[$(($section, &[
            $(super::$at_start::COMMANDS,)*
            $(&without_code::<{ super::$on_demand::COMMANDS.len() }>(super::$on_demand::COMMANDS),)*
        ]),)*];

        pub(super) static ON_DEMAND: &[&[Command]] = &[$($(super::$on_demand::COMMANDS,)*)*];
    };
}

table! {
    "cards": [cards] then [marks],
    "links": [links] then [],
    "select": [selection] then [find],
    "move": [nudge] then [arrange],
    "edit": [history] then [clipboard],
    "view": [camera, settings] then [],
    "think": [] then [brief, assist, reading, syntheses, chat, captures, observations, connection],
    "workflows": [] then [workflows, recorder, replay, builder],
    "related": [] then [echo, merging, meaning],
    "board": [library, chrome] then [catalogue, versions, storage],
    "files": [] then [transfer, exporting, safekeeping],
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    TABLE.iter().flat_map(|(_, features)| features.iter().copied().flatten())
}

pub fn find(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Run(&'static str),
    /// By this shortcut.
    Press(&'static str, String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let (name, chord) = match msg {
        Msg::Run(name) => (name, String::new()),
        Msg::Press(name, chord) => (name, chord),
    };
    let Some(command) = find(name) else { return };
    if command.can_run(editor) {
        editor.note(|| Noted::Command(name, chord));
    }
    command.perform(editor);
}
