//! The user's preferences. They belong to the browser, not to a board, and no file can set them.

use serde::{Deserialize, Serialize};

use super::{Editor, Effect};
use crate::{
    assistant::openai::{Server, origin},
    i18n::Lang,
};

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
        Msg::Change(changed) => {
            *settings = changed.clone();
            editor.view.damage.everything();
            editor.emit(Effect::SaveSettings(Settings { key: String::new(), ..changed }));
        }
        Msg::Key(key) => (settings.key, settings.key_origin) = (key, origin(&settings.base_url)),
    }
}
