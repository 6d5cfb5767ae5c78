//! The whole application as a state machine: [`Editor::update`] takes a message and returns effects to run.
//!
//! A feature is one module with its own state, messages and commands. It has no browser, clock or entropy of its
//! own, so tests drive it exactly as the page does.

pub mod advice;
pub mod arrange;
pub mod assist;
pub mod brief;
pub mod camera;
pub mod captures;
pub mod cards;
pub mod catalogue;
pub mod chat;
pub mod chrome;
pub mod clipboard;
pub mod commands;
pub mod connection;
pub mod damage;
pub mod device;
pub mod echo;
mod effect;
pub mod exporting;
pub mod filter;
pub mod find;
pub mod history;
pub mod insight;
mod journal;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod keeping;
pub mod keys;
mod leaving;
pub mod library;
pub mod links;
pub mod loading;
pub mod marks;
pub mod meaning;
pub mod merging;
pub mod notices;
mod nudge;
pub mod observations;
pub mod on_demand;
mod outline;
pub mod pointer;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod reading;
pub mod safekeeping;
pub mod selection;
pub mod settings;
pub mod shelf;
pub mod storage;
pub mod syntheses;
pub mod transfer;
pub mod typing;
pub mod versions;
pub mod workflows;

pub use effect::Effect;
pub use workflows::{builder, pictures, recorder, replay};

use crate::{
    board::{Board, Change, Diff, Id, Set, Time, spatial::Spatial},
    i18n::{Lang, Phrase},
};

macro_rules! features {
    (at_start { $($early:ident => $first:ident,)* } on_demand { $($late:ident => $rest:ident,)* }) => {
        features!(messages $($early => $first,)* $($late => $rest,)*);

        impl Editor {
            fn dispatch(&mut self, msg: Msg) {
                match (msg, self.route_on_demand) {
                    $((Msg::$early(msg), _) => $first::update(self, msg),)*
                    (msg, Some(route)) => route(self, msg),
                    (msg, None) => self.put_off(msg),
                }
            }

            /// Brings in the other features. Nothing else leads to their code, so the page can fetch it later.
            pub fn complete(&mut self) {
                self.route_on_demand = Some(|editor, msg| match msg {
                    $(Msg::$late(msg) => $rest::update(editor, msg),)*
                    _ => {}
                });
            }
        }
    };
    (messages $($variant:ident => $module:ident,)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Msg {
            $($variant($module::Msg),)*
        }

        $(impl From<$module::Msg> for Msg {
            fn from(msg: $module::Msg) -> Self {
                Self::$variant(msg)
            }
        })*
    };
}

features! {
    at_start {
        Camera => camera,
        Cards => cards,
        Chrome => chrome,
        Command => commands,
        Library => library,
        Notices => notices,
        Pointer => pointer,
        Settings => settings,
        Typing => typing,
    }
    on_demand {
        Assist => assist,
        Chat => chat,
        Clipboard => clipboard,
        Connection => connection,
        Device => device,
        Echo => echo,
        Find => find,
        Meaning => meaning,
        Merging => merging,
        Insight => insight,
        Loading => loading,
        Marks => marks,
        Observations => observations,
        OnDemand => on_demand,
        Storage => storage,
        Syntheses => syntheses,
        Transfer => transfer,
        Captures => captures,
        Catalogue => catalogue,
        Exporting => exporting,
        Safekeeping => safekeeping,
        Versions => versions,
        Shelf => shelf,
        Brief => brief,
        Workflows => workflows,
        Recorder => recorder,
        Pictures => pictures,
        Replay => replay,
        Builder => builder,
        Reading => reading,
        Keeping => keeping,
    }
}

/// What outlives the open board.
#[derive(Debug, Default)]
pub struct Shell {
    pub settings: settings::Settings,
    /// The browser's language, for when the settings name none.
    pub system_lang: Lang,
    pub chrome: chrome::Chrome,
    pub library: library::Library,
    pub catalogue: catalogue::Catalogue,
    pub safekeeping: safekeeping::Safekeeping,
    pub notices: notices::Notices,
    pub storage: storage::Storage,
    pub transfer: transfer::Transfer,
    pub clipboard: clipboard::Clipboard,
    pub connection: connection::Connection,
    pub device: device::Device,
    pub meaning: meaning::Meaning,
    pub shelf: shelf::Shelf,
    pub briefs: brief::Briefs,
    pub workflows: workflows::Workflows,
    pub recorder: recorder::Recorder,
    pub(crate) judging: reading::device::Judging,
    keeping: keeping::State,
    /// What can be undone on the boards that were open before, the last one last.
    left: Vec<leaving::Left>,
    /// `None` unless a recording runs.
    journal: Option<Vec<journal::Noted>>,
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
    pub is_renaming: bool,
    pub insight: insight::Insight,
    pub assist: assist::Assist,
    pub chat: chat::Chat,
    pub captures: captures::Captures,
    pub export: exporting::Options,
    pub versions: versions::Versions,
    pub echo: echo::Echo,
    pub merging: merging::Merging,
    pub syntheses: syntheses::Syntheses,
    pub arranging: Option<arrange::Arranging>,
    pub filter: filter::Filter,
    pub find: find::Find,
    pub observations: observations::Observations,
    pub spotlight: Option<Set<Id>>,
    pub run: Option<Box<replay::Run>>,
    pub builder: Option<Box<builder::Builder>>,
}

#[derive(Debug)]
pub struct Editor {
    pub shell: Shell,
    pub doc: storage::Document,
    pub view: View,
    pub now: Time,
    /// It goes with the view when another board is opened.
    pub(crate) reading: reading::State,
    rng: fastrand::Rng,
    effects: Vec<Effect>,
    route_on_demand: Option<fn(&mut Self, Msg)>,
    has_put_off_command: bool,
}

impl Editor {
    pub fn new(seed: u64, settings: settings::Settings, system_lang: Lang) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let doc = storage::Document::new(Id::random(&mut rng));
        let shell = Shell { settings, system_lang, ..Shell::default() };
        let (view, effects) = (View::default(), Vec::new());
        Self {
            shell,
            doc,
            view,
            now: 0,
            reading: Default::default(),
            rng,
            effects,
            route_on_demand: None,
            has_put_off_command: false,
        }
    }

    pub fn update(&mut self, now: Time, msg: impl Into<Msg>) -> Vec<Effect> {
        self.now = now;
        self.handle(msg.into())
    }

    fn handle(&mut self, msg: Msg) -> Vec<Effect> {
        let camera = self.view.camera;
        self.note_input(&msg);
        self.dispatch(msg);
        if self.view.run.is_some() {
            self.dispatch(replay::Msg::Check.into());
        }
        if self.shell.journal.as_ref().is_some_and(|journal| !journal.is_empty()) {
            self.dispatch(recorder::Msg::Take.into());
        }
        if self.view.camera != camera {
            self.note_motion();
        }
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
        self.view.insight.is_busy()
            || self.view.assist.twins.is_busy()
            || self.view.echo.is_busy()
            || self.shell.meaning.is_busy()
            || self.view.arranging.is_some()
            || self.view.run.as_ref().is_some_and(|run| run.phase == replay::Phase::Going)
            || self.shell.recorder.processing.is_some()
            || self.shell.library.loading.is_some()
            || self.shell.transfer.reading.is_some()
            || self.is_restoring()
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
        Id::random(&mut self.rng)
    }

    /// A number that no earlier request had, on any board.
    fn new_ticket(&mut self) -> u64 {
        self.shell.last_ticket += 1;
        self.shell.last_ticket
    }

    /// The one path by which this tab changes its board. A refusal is shown, and alters nothing.
    fn apply(&mut self, change: Change) -> Option<Diff> {
        self.snapshot_before(&change);
        match self.doc.apply(change) {
            Ok(diff) => {
                self.show_new_cards(&diff);
                self.reading.keeping_up.note(self.now, &diff);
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
        self.view.damage.note_change(redrawn, diff, self.view.typing.as_ref().map(|typing| &typing.key));
        self.forget_removed(diff);
        self.refilter(diff);
        self.search_again();
        // An offer to undo is about the change before this one.
        self.shell.notices.shown.retain(|notice| notice.action != Some("undo"));
        self.reanalyse(diff);
        self.look_soon();
    }
}
