//! Settings that several tabs write. Each stores only what it has changed.

use gloo::utils::window;

use super::{
    Post, listen,
    preferences::{AS_LAST_SAVED, SETTINGS, get, set, stored_settings},
};
use crate::editor::{kernel::shared_settings::Shared, safekeeping, settings::Settings};

/// A second copy, out of the reach of a tab of the first release, which writes all the settings as it has them.
const SHARED: &str = "kairos.shared";

fn stored() -> Settings {
    let mut settings = stored_settings();
    if let Some(shared) = get(SHARED).and_then(|json| serde_json::from_str::<Shared>(&json).ok()) {
        settings.recover(shared);
    }
    settings
}

pub(super) fn save(settings: &Settings) {
    let before = AS_LAST_SAVED.replace(Some(settings.clone())).unwrap_or_default();
    let joined = if get(SETTINGS).is_some() { settings.joined_with(&before, &stored()) } else { settings.clone() };
    serde_json::to_string(&joined).into_iter().for_each(|json| set(SETTINGS, &json));
    serde_json::to_string(&joined.shared()).into_iter().for_each(|json| set(SHARED, &json));
}

pub fn follow(post: Post) {
    let take_in = move || {
        // What this tab holds outlives a clearing of storage.
        if get(SETTINGS).is_some() {
            let shared = stored().shared();
            AS_LAST_SAVED.with_borrow_mut(|own| own.iter_mut().for_each(|own| own.adopt(shared.clone())));
            post(safekeeping::PrivateMsg::Shared(shared).into());
        }
    };
    take_in();
    listen(&window(), "storage", move |_: &web_sys::Event| take_in());
}
