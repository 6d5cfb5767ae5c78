//! The whole application as a state machine: [`Editor::update`] takes a message and returns effects to run.
//!
//! It has no browser, clock or entropy of its own, so tests drive it exactly as the page does. The `kernel` is the
//! canvas, `services` stand between it and the world, and each of the `features` owns its state.

mod dispatch;
mod effect;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod features;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod kernel;
mod registry;
mod released;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod services;

pub use effect::Effect;
#[doc(hidden)]
pub use released::modules::*;
pub use released::{Msg, Shell, View};

use crate::{
    board::{Board, Id, Time},
    i18n::{Lang, Phrase},
};

#[derive(Debug)]
pub struct Editor {
    pub shell: Shell,
    pub doc: kernel::document::Document,
    pub view: View,
    pub now: Time,
    pub(crate) features: features::Features,
    workings: kernel::Workings,
    download: dispatch::Download,
}

impl Editor {
    pub fn new(seed: u64, settings: kernel::settings::Settings, system_lang: Lang) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self {
            shell: Shell { settings, system_lang, ..Shell::default() },
            doc: kernel::document::Document::new(Id::random(&mut rng)),
            view: View::default(),
            now: 0,
            features: features::Features::default(),
            workings: kernel::Workings::new(rng),
            download: dispatch::Download::default(),
        }
    }

    pub fn update(&mut self, now: Time, msg: impl Into<Msg>) -> Vec<Effect> {
        self.now = now;
        self.handle(msg.into())
    }

    pub fn board(&self) -> &Board {
        self.doc.board()
    }

    /// Changes whenever the board does, or another is opened.
    pub fn board_revision(&self) -> (Id, u64) {
        (self.doc.id.clone(), self.view.damage.revision)
    }

    /// Whether the board or its analysis is still on its way.
    pub fn is_busy(&self) -> bool {
        services::is_busy(self.scene()) || features::is_busy(self)
    }

    /// Whether the page can close and lose no words.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page asks it"))]
    pub(crate) fn can_close(&self) -> bool {
        self.scene().is_work_saved() && !self.scene().has_private_work() && !features::holds_unsaved_words(self)
    }

    pub fn lang(&self) -> Lang {
        self.scene().lang()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        phrase.say(self.lang())
    }
}
