//! The user's preferences. They belong to the browser, not to a board, and no file can set them.

use icondata_lu as icon;
use serde::{Deserialize, Serialize};

use super::{Editor, Effect, commands::Command};
use crate::{
    assistant::openai::{Server, origin},
    i18n::Lang,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("minimap", icon::LuMap, Editor::toggle_minimap).keys(&["Shift+M"]).switches(Editor::shows_minimap),
    Command::new("hide-archived", icon::LuEyeOff, |editor| {
        editor.configure(|settings| settings.hides_archived ^= true)
    })
    .switches(|editor| editor.shell.settings.hides_archived),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provider {
    #[default]
    Builtin,
    /// Any OpenAI-compatible server.
    Custom,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub lang: Option<Lang>,
    pub theme: Theme,
    pub wheel_zooms: bool,
    /// `None` shows it wherever there is room.
    pub minimap: Option<bool>,
    pub hides_archived: bool,
    pub hides_badges: bool,
    pub provider: Provider,
    pub base_url: String,
    pub model: String,
    /// Never stored.
    #[serde(skip)]
    pub key: String,
    /// The server that the key was entered for. It is sent to no other.
    #[serde(skip)]
    key_origin: Option<String>,
    /// Set from the system's preference at each start.
    #[serde(skip)]
    pub reduces_motion: bool,
}

impl Settings {
    pub fn server(&self) -> Server {
        Server { base_url: self.base_url.clone(), model: self.model.clone(), key: self.usable_key().to_owned() }
    }

    pub fn usable_key(&self) -> &str {
        if self.key_origin.is_none() || self.key_origin == origin(&self.base_url) { &self.key } else { "" }
    }

    /// A key typed before any address belongs to the first server that it is used with.
    pub(super) fn bind_key(&mut self) {
        self.key_origin = self.key_origin.take().or_else(|| origin(&self.base_url));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Change(Settings),
    Key(String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let settings = &mut editor.shell.settings;
    match msg {
        Msg::Change(changed) => editor.configure(|settings| *settings = changed),
        Msg::Key(key) => (settings.key, settings.key_origin) = (key, origin(&settings.base_url)),
    }
}

impl Editor {
    pub(super) fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut self.shell.settings);
        self.visibility_changed();
        self.emit(Effect::SaveSettings(Settings { key: String::new(), ..self.shell.settings.clone() }));
    }

    pub fn shows_minimap(&self) -> bool {
        let viewport = self.view.camera.viewport;
        self.shell.settings.minimap.unwrap_or(viewport.x >= 800.0 && viewport.y >= 480.0)
    }

    fn toggle_minimap(&mut self) {
        let is_shown = self.shows_minimap();
        self.configure(|settings| settings.minimap = Some(!is_shown));
    }
}
