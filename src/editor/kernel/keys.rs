//! From a key press to a command, on any keyboard layout.

use super::commands::{self, Command};
use crate::editor::Editor;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Canvas,
    /// A button or the like, which has its own use for Enter, Tab and the arrows, or text of its own to copy.
    Control,
    /// Somewhere that takes text.
    Field,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyPress {
    /// `KeyboardEvent.key`: what the layout makes of it.
    pub key: String,
    /// `KeyboardEvent.code`: where it is on the keyboard.
    pub code: String,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    pub is_composing: bool,
    pub focus: Focus,
}

/// These do the same job wherever the caret is, and the browser's own would be the wrong one.
const WORK_IN_FIELDS: [&str; 3] = ["Mod+S", "Mod+K", "Mod+F"];

impl KeyPress {
    /// Such as `Mod+Shift+Z`.
    pub fn chord(&self) -> String {
        // Symbols go first and ignore Shift: AZERTY has `-` on the 6 key, and most layouts need Shift for `?`.
        let is_symbol = matches!(self.key.as_str(), "+" | "-" | "=" | "?");
        let single = self.key.chars().next().filter(|_| self.key.chars().count() == 1);
        let name = match (single, self.code.strip_prefix("Digit"), self.code.strip_prefix("Key")) {
            _ if is_symbol => self.key.clone(),
            (_, Some(digit), _) => digit.to_owned(),
            (Some(letter), _, Some(place)) if !letter.is_ascii() => place.to_owned(),
            (Some(letter), ..) => letter.to_ascii_uppercase().to_string(),
            _ => self.key.clone(),
        };
        let held = [(self.command, "Mod+"), (self.alt, "Alt+"), (self.shift && !is_symbol, "Shift+")];
        held.iter().filter(|(is_held, _)| *is_held).map(|(_, prefix)| *prefix).chain([name.as_str()]).collect()
    }
}

impl Editor {
    /// The command that a key press stands for now. With none, the key is left to the browser.
    pub fn command_for(&self, press: &KeyPress) -> Option<&'static Command> {
        let chord = press.chord();
        let is_free = match press.focus {
            _ if press.is_composing || self.shell.chrome.dialog.is_some() || self.shell.chrome.cover.is_some() => false,
            // Left alone, it brings the clipboard with it; a command would have to ask permission to read it.
            _ if chord == "Mod+V" => false,
            Focus::Canvas => true,
            Focus::Control => {
                chord != "Mod+C"
                    && !["Enter", "Tab", "Arrow", "Home", "End"].iter().any(|own| press.key.starts_with(own))
            }
            Focus::Field => WORK_IN_FIELDS.contains(&chord.as_str()),
        };
        commands::all().find(|command| is_free && command.keys.contains(&chord.as_str()) && command.can_run(self))
    }
}
