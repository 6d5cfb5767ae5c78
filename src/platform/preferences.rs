//! The few values that must be known before the first frame, in `localStorage`. No board's content goes here.

use std::cell::RefCell;

use gloo::utils::window;

use crate::{
    board::Id,
    editor::settings::{Settings, Theme},
    i18n::Lang,
};

pub(super) const SETTINGS: &str = "kairos.settings";
const LAST_BOARD: &str = "kairos.last-board";

thread_local! {
    /// This tab's settings when it last read or wrote them: what differs from these is its own change.
    pub(super) static AS_LAST_SAVED: RefCell<Option<Settings>> = const { RefCell::new(None) };
}

pub(super) fn get(name: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(name).ok()?
}

/// Where storage is blocked, a preference lasts as long as the page.
pub(super) fn set(name: &str, value: &str) {
    window().local_storage().into_iter().flatten().for_each(|storage| _ = storage.set_item(name, value));
}

pub fn media(query: &str) -> Option<web_sys::MediaQueryList> {
    window().match_media(query).ok()?
}

pub(super) fn stored_settings() -> Settings {
    get(SETTINGS).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

pub fn settings() -> Settings {
    let mut settings = stored_settings();
    AS_LAST_SAVED.set(Some(settings.clone()));
    settings.reduces_motion = reduces_motion();
    settings
}

fn reduces_motion() -> bool {
    media("(prefers-reduced-motion: reduce)").is_some_and(|query| query.matches())
}

/// Those that an empty canvas shows. The browser reads them, which keeps a JSON parser out of the first download.
pub(crate) fn first_settings() -> Settings {
    let stored = get(SETTINGS).and_then(|json| js_sys::JSON::parse(&json).ok()).unwrap_or_default();
    let value = |name: &str| js_sys::Reflect::get(&stored, &name.into()).unwrap_or_default();
    let mut settings = Settings::default();
    settings.lang = [Lang::En, Lang::Fr].into_iter().find(|lang| value("lang") == lang.code());
    settings.theme = Theme::ALL.into_iter().find(|theme| value("theme") == theme.name()).unwrap_or_default();
    settings.wheel_zooms = value("wheel_zooms").is_truthy();
    settings.reduces_motion = reduces_motion();
    settings
}

pub fn system_lang() -> Lang {
    Lang::preferred(window().navigator().languages().iter().filter_map(|tag| tag.as_string()))
}

pub(super) fn last_board() -> Option<Id> {
    get(LAST_BOARD).map(Id::from)
}

pub(super) fn remember_board(id: &Id) {
    set(LAST_BOARD, id.as_str());
}
