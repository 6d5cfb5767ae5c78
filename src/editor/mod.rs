//! The whole application as a state machine: [`Editor::update`] takes a message and returns effects to run.
//!
//! A feature is one module with its own state, messages and commands. It has no browser, clock or entropy of its
//! own, so tests drive it exactly as the page does.

pub mod advice;
pub mod assist;
pub mod camera;
pub mod cards;
pub mod chrome;
pub mod commands;
pub mod damage;
mod effect;
pub mod history;
pub mod insight;
pub mod keys;
pub mod library;
pub mod links;
pub mod notices;
pub mod pointer;
pub mod selection;
pub mod settings;
pub mod storage;
pub mod transfer;
pub mod typing;

pub use effect::Effect;

use crate::{
    board::{Board, Change, Diff, Id, Time, spatial::Spatial},
    i18n::{Lang, Phrase},
};

macro_rules! features {
    ($($variant:ident => $module:ident),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Msg {
            $($variant($module::Msg),)*
        }

        $(impl From<$module::Msg> for Msg {
            fn from(msg: $module::Msg) -> Self {
                Self::$variant(msg)
            }
        })*

        fn route(editor: &mut Editor, msg: Msg) {
            match msg {
                $(Msg::$variant(msg) => $module::update(editor, msg),)*
            }
        }
    };
}

features! {
    Assist => assist,
    Camera => camera,
    Cards => cards,
    Chrome => chrome,
    Command => commands,
    Insight => insight,
    Library => library,
    Notices => notices,
    Pointer => pointer,
    Settings => settings,
    Storage => storage,
    Transfer => transfer,
    Typing => typing,
}

/// What outlives the open board.
#[derive(Debug)]
pub struct Shell {
    pub settings: settings::Settings,
    /// The browser's language, for when the settings name none.
    pub system_lang: Lang,
    pub chrome: chrome::Chrome,
    pub library: library::Library,
    pub notices: notices::Notices,
    pub storage: storage::Storage,
    pub transfer: transfer::Transfer,
    rng: fastrand::Rng,
    last_ticket: u64,
}

/// How the open board is being looked at and worked on. None of it is saved with the board.
#[derive(Debug, Default)]
pub struct View {
    pub spatial: Spatial,
    pub camera: camera::Camera,
    pub flight: Option<camera::Flight>,
    pub damage: damage::Damage,
    pub selection: selection::Selection,
    pub history: history::History,
    pub pointer: pointer::Pointer,
    pub typing: Option<typing::Typing>,
    pub insight: insight::Insight,
    pub assist: assist::Assist,
}

#[derive(Debug)]
pub struct Editor {
    pub shell: Shell,
    pub doc: storage::Document,
    pub view: View,
    pub now: Time,
    effects: Vec<Effect>,
}

impl Editor {
    pub fn new(seed: u64, settings: settings::Settings, system_lang: Lang) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let doc = storage::Document::new(Id::random(&mut rng));
        let (chrome, library, notices, storage, transfer) = Default::default();
        let shell = Shell { settings, system_lang, chrome, library, notices, storage, transfer, rng, last_ticket: 0 };
        Self { shell, doc, view: View::default(), now: 0, effects: Vec::new() }
    }

    pub fn update(&mut self, now: Time, msg: impl Into<Msg>) -> Vec<Effect> {
        self.now = now;
        route(self, msg.into());
        std::mem::take(&mut self.effects)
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
        self.view.insight.is_busy() || self.shell.library.loading.is_some() || self.shell.transfer.reading.is_some()
    }

    pub fn lang(&self) -> Lang {
        self.shell.settings.lang.unwrap_or(self.shell.system_lang)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        phrase.say(self.lang())
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn after(&mut self, millis: u32, msg: impl Into<Msg>) {
        self.emit(Effect::After(millis, msg.into()));
    }

    fn new_id(&mut self) -> Id {
        Id::random(&mut self.shell.rng)
    }

    /// A number that no earlier request had, on any board.
    fn new_ticket(&mut self) -> u64 {
        self.shell.last_ticket += 1;
        self.shell.last_ticket
    }

    /// The one path by which this tab changes its board. A refusal is shown, and alters nothing.
    fn apply(&mut self, change: Change) -> Option<Diff> {
        match self.doc.apply(change) {
            Ok(diff) => {
                self.follow(&diff);
                let revived = self.doc.revive_links();
                self.follow(&revived);
                self.save_soon();
                Some(diff)
            }
            Err(refusal) => {
                self.alert(refusal.phrase());
                None
            }
        }
    }

    /// Brings all that derives from the board in step with a change, whichever tab made it.
    fn follow(&mut self, diff: &Diff) {
        if diff.is_empty() {
            return;
        }
        let redrawn = self.view.spatial.follow(self.doc.board(), diff);
        self.view.damage.note_change(redrawn, diff);
        self.forget_removed(diff);
        self.reanalyse(diff);
    }
}
