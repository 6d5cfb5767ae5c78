//! The user's preferences. They belong to the browser, not to a board, and no file can set them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Context, Event, Scene, commands::command};
pub use crate::assistant::wire::providers::Provider;
use crate::{
    assistant::{
        templates,
        wire::{Server, origin},
    },
    board::{Id, Time},
    editor::Effect,
    i18n::Lang,
};

/// A model's file name, from its address.
pub fn name_of(address: &str) -> &str {
    address.split('?').next().and_then(|path| path.rsplit(['/', ':']).next()).unwrap_or(address)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[cfg(target_arch = "wasm32")]
impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// As it is stored, and as the style sheets know it.
    pub(crate) fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChatSize {
    #[default]
    Normal,
    Wide,
    Full,
}

/// Below this no card would fit, and above it no model's window.
pub const BUDGETS: std::ops::RangeInclusive<usize> = 200..=1_000_000;

/// What was last set for a provider that is not the one in use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Parked {
    base_url: String,
    model: String,
    budget: Option<usize>,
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
    /// The layer of related pairs.
    pub shows_related: bool,
    pub uses_meaning: bool,
    /// Whether the device also reads points, sides and tensions, and whether the offer of that has been turned down.
    pub(crate) uses_judge: bool,
    pub(crate) declines_judge: bool,
    /// The boards that are reviewed as they are written, each with the server that this was chosen for.
    pub(crate) reviewed_boards: BTreeMap<Id, String>,
    pub provider: Provider,
    pub base_url: String,
    pub model: String,
    /// `None` takes the provider's.
    pub budget: Option<usize>,
    parked: BTreeMap<Provider, Parked>,
    pub thinks: bool,
    /// Whether each prompt is shown before it is sent.
    pub previews: bool,
    pub templates: templates::Edited,
    pub chat_size: ChatSize,
    pub chat_omits_board: bool,
    pub chat_omits_turns: bool,
    /// 0 if there has been none.
    pub last_backup: Time,
    pub last_reminder: Time,
    /// What a brief counts as missing, from 0 to 1. `None` is halfway.
    pub missing_sensitivity: Option<f64>,
    pub masks_recordings: bool,
    pub starter_uses: BTreeMap<String, u32>,
    /// The last one entered, for whichever server: [`Self::usable_key`] is the one to send. Never stored with the settings.
    #[serde(skip)]
    pub key: String,
    /// The server that the key was entered for. It is sent to no other.
    #[serde(skip)]
    key_origin: Option<String>,
    /// Those entered earlier or recalled, by origin.
    #[serde(skip)]
    other_keys: BTreeMap<String, String>,
    /// The origins whose keys the user asked to remember.
    #[serde(skip)]
    remembered: BTreeSet<String>,
    /// Set from the system's preference at each start.
    #[serde(skip)]
    pub reduces_motion: bool,
}

impl Settings {
    pub fn server(&self) -> Server {
        let base_url = self.base_url.clone();
        let model = self.model.clone();
        let key = self.usable_key().to_owned();
        Server { provider: self.provider, base_url, model, key, thinks: self.thinks, is_plain: false }
    }

    /// Empty for an engine that has none.
    pub fn model_name(&self) -> &str {
        match self.provider {
            Provider::Builtin | Provider::Relay => "",
            Provider::Device => name_of(&self.model),
            _ => self.model.trim(),
        }
    }

    pub fn sensitivity(&self) -> f64 {
        self.missing_sensitivity.unwrap_or(0.5).clamp(0.0, 1.0)
    }

    pub fn token_budget(&self) -> usize {
        self.budget.unwrap_or(self.provider.preset().budget).clamp(*BUDGETS.start(), *BUDGETS.end())
    }

    /// Empty while there is no address.
    fn origin(&self) -> String {
        origin(&self.base_url).unwrap_or_default()
    }

    pub fn usable_key(&self) -> &str {
        let origin = self.origin();
        match (&self.key_origin, self.other_keys.get(&origin)) {
            (Some(own), _) if *own == origin => &self.key,
            (_, Some(other)) => other,
            (None, None) => &self.key,
            (Some(_), None) => "",
        }
    }

    pub fn remembers_key(&self) -> bool {
        self.remembered.contains(&self.origin())
    }

    /// A key typed before any address belongs to the first server that it is used with.
    pub(in crate::editor) fn bind_key(&mut self) {
        if self.key_origin.is_none() && !self.key.is_empty() {
            self.enter_key(self.usable_key().to_owned());
        }
    }

    fn enter_key(&mut self, key: String) {
        let earlier = std::mem::replace(&mut self.key, key);
        self.other_keys.extend(self.key_origin.take().map(|origin| (origin, earlier)));
        self.key_origin = origin(&self.base_url);
    }

    /// Each provider keeps its own address, model and budget.
    pub fn switch_to(&mut self, provider: Provider) {
        self.bind_key();
        if self.key_origin.is_none() {
            self.key.clear();
        }
        let left = Parked { base_url: self.base_url.clone(), model: self.model.clone(), budget: self.budget };
        // Settings from before there were presets hold a custom server's address while the built-in engine is on.
        let owner = if self.provider == Provider::Builtin && !left.base_url.is_empty() {
            Provider::Custom
        } else {
            self.provider
        };
        self.parked.insert(owner, left);
        let preset = Parked { base_url: provider.preset().base_url.into(), ..Parked::default() };
        let Parked { base_url, model, budget } = self.parked.remove(&provider).unwrap_or(preset);
        self.provider = provider;
        self.base_url = base_url;
        self.model = model;
        self.budget = budget;
    }
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "callers build `Change` from a plain `Settings`")]
pub enum Msg {
    Change(Settings),
    Key(String),
    RememberKey(bool),
    /// A key that was remembered for this origin.
    Recalled(String, String),
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    let engine = cx.settings.server();
    change(cx, msg);
    // What went wrong with the engine as it was may well be mended now.
    if cx.settings.server() != engine {
        cx.notices.shown.retain(|notice| notice.action != Some(command!("settings").name));
    }
}

fn change(cx: &mut Context, msg: Msg) {
    let settings = &mut *cx.settings;
    let origin = settings.origin();
    let was_remembered = settings.remembers_key();
    match msg {
        Msg::Change(changed) => return cx.configure(|settings| *settings = changed),
        Msg::Recalled(origin, key) => return cx.recall_key(origin, key),
        Msg::Key(key) => settings.enter_key(key),
        Msg::RememberKey(true) => {
            settings.bind_key();
            settings.remembered.extend((!origin.is_empty()).then(|| origin.clone()));
        }
        Msg::RememberKey(false) => _ = settings.remembered.remove(&origin),
    }
    if was_remembered || settings.remembers_key() {
        let key = if settings.remembers_key() { settings.usable_key().to_owned() } else { String::new() };
        cx.emit(Effect::StoreKey { origin, key });
    }
}

impl Context<'_> {
    /// The first release kept an origin as it was typed, a default port included.
    fn recall_key(&mut self, stored_as: String, key: String) {
        let origin = origin(&stored_as).unwrap_or_else(|| stored_as.clone());
        if origin != stored_as {
            self.emit(Effect::StoreKey { origin: origin.clone(), key: key.clone() });
            self.emit(Effect::StoreKey { origin: stored_as, key: String::new() });
        }
        self.settings.other_keys.entry(origin.clone()).or_insert(key);
        self.settings.remembered.insert(origin);
    }

    pub(crate) fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        edit(&mut *self.settings);
        self.visibility_changed();
        self.announce(Event::Configured);
        let (key, other_keys) = Default::default();
        self.emit(Effect::SaveSettings(Settings { key, other_keys, ..self.settings.clone() }));
    }
}

impl<'a> Scene<'a> {
    pub(crate) fn shows_minimap(self) -> bool {
        let viewport = self.camera().viewport;
        self.settings().minimap.unwrap_or(viewport.x >= 940.0 && viewport.y >= 480.0)
    }
}
