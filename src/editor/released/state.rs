//! Where released state lies, and how it is lent out so that no feature can reach another's.

use super::modules::*;
use crate::{
    board::{Id, Set, spatial::Spatial},
    editor::{Editor, features::Features, kernel::Context},
    i18n::Lang,
};

/// What outlives the open board.
#[derive(Debug, Default)]
#[non_exhaustive]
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

/// The features whose state lies in `Shell` or `View`.
pub(in crate::editor) struct Lent<'a> {
    pub arrange: arrange::Arranger<'a>,
    pub brief: &'a mut brief::Briefs,
    pub captures: &'a mut captures::Captures,
    pub catalogue: &'a mut catalogue::Catalogue,
    pub chat: &'a mut chat::Chat,
    pub clipboard: &'a mut clipboard::Clipboard,
    pub connection: &'a mut connection::Connection,
    pub device: &'a mut device::Device,
    pub echo: echo::Related<'a>,
    pub exporting: &'a mut exporting::Options,
    pub find: &'a mut find::Find,
    pub observations: &'a mut observations::Observations,
    pub safekeeping: &'a mut safekeeping::Safekeeping,
    pub syntheses: &'a mut syntheses::Syntheses,
    pub transfer: &'a mut transfer::Transfer,
    pub versions: &'a mut versions::Versions,
    pub workflows: workflows::Workshop<'a>,
}

impl Editor {
    pub(in crate::editor) fn split(&mut self) -> (Context<'_>, Lent<'_>, &mut Features) {
        let Self { shell, view, doc, workings, .. } = self;
        let cx = Context {
            now: self.now,
            system_lang: shell.system_lang,
            doc,
            spatial: &mut view.spatial,
            camera: &mut view.camera,
            flight: &mut view.flight,
            damage: &mut view.damage,
            selection: &mut view.selection,
            history: &mut view.history,
            pointer: &mut view.pointer,
            typing: &mut view.typing,
            is_renaming: &mut view.is_renaming,
            filter: &mut view.filter,
            spotlight: &mut view.spotlight,
            chrome: &mut shell.chrome,
            notices: &mut shell.notices,
            settings: &mut shell.settings,
            ways_back: &mut workings.ways_back,
            insight: &mut view.insight,
            calls: &mut view.assist,
            meaning: &mut shell.meaning,
            library: &mut shell.library,
            storage: &mut shell.storage,
            shelf: &mut shell.shelf,
            rng: &mut workings.rng,
            journal: &mut workings.journal,
            last_ticket: &mut workings.last_ticket,
            effects: &mut workings.effects,
            queue: &mut workings.queue,
        };
        let lent = Lent {
            arrange: arrange::Arranger { arranging: &mut view.arranging },
            brief: &mut shell.briefs,
            captures: &mut view.captures,
            catalogue: &mut shell.catalogue,
            chat: &mut view.chat,
            clipboard: &mut shell.clipboard,
            connection: &mut shell.connection,
            device: &mut shell.device,
            echo: echo::Related { echo: &mut view.echo, merging: &mut view.merging },
            exporting: &mut view.export,
            find: &mut view.find,
            observations: &mut view.observations,
            safekeeping: &mut shell.safekeeping,
            syntheses: &mut view.syntheses,
            transfer: &mut shell.transfer,
            versions: &mut view.versions,
            workflows: workflows::Workshop {
                workflows: &mut shell.workflows,
                recorder: &mut shell.recorder,
                run: &mut view.run,
                builder: &mut view.builder,
            },
        };
        (cx, lent, &mut self.features)
    }

    pub(in crate::editor) fn context(&mut self) -> Context<'_> {
        self.split().0
    }
}
