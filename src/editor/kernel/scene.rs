//! The kernel and the services, to be read. The page and a handler ask their questions of the same thing.

use super::{
    Context,
    camera::{Camera, Flight},
    chrome::Chrome,
    document::Document,
    filter::Filter,
    notices::Notices,
    pointer::Pointer,
    selection::Selection,
    settings::Settings,
    typing::Typing,
    ways_back::WaysBack,
};
use crate::{
    board::{Board, Id, Set, Time, spatial::Spatial},
    editor::{
        Editor,
        services::{
            calls::Assist, library::Library, meaning::Meaning, shelf::Shelf, storage::Storage, worker::Insight,
        },
    },
    i18n::{Lang, Phrase},
};

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a>(Source<'a>);

#[derive(Clone, Copy)]
enum Source<'a> {
    Editor(&'a Editor),
    Context(&'a Context<'a>),
}

impl Editor {
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene(Source::Editor(self))
    }
}

impl Context<'_> {
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene(Source::Context(self))
    }
}

/// Each part by its name in `Context`, and where it lies in `Editor`.
macro_rules! parts {
    ($($name:ident: $part:ty = $($place:ident).+;)*) => {
        impl<'a> Scene<'a> {
            $(pub(crate) fn $name(self) -> &'a $part {
                match self.0 {
                    Source::Editor(editor) => &editor.$($place).+,
                    Source::Context(cx) => cx.$name,
                }
            })*
        }
    };
}

parts! {
    doc: Document = doc;
    spatial: Spatial = view.spatial;
    camera: Camera = view.camera;
    flight: Option<Flight> = view.flight;
    selection: Selection = view.selection;
    pointer: Pointer = view.pointer;
    typing: Option<Typing> = view.typing;
    is_renaming: bool = view.is_renaming;
    filter: Filter = view.filter;
    spotlight: Option<Set<Id>> = view.spotlight;
    chrome: Chrome = shell.chrome;
    notices: Notices = shell.notices;
    settings: Settings = shell.settings;
    ways_back: WaysBack = workings.ways_back;
    insight: Insight = view.insight;
    calls: Assist = view.assist;
    meaning: Meaning = shell.meaning;
    library: Library = shell.library;
    storage: Storage = shell.storage;
    shelf: Shelf = shell.shelf;
}

impl<'a> Scene<'a> {
    pub(crate) fn now(self) -> Time {
        match self.0 {
            Source::Editor(editor) => editor.now,
            Source::Context(cx) => cx.now,
        }
    }

    pub(crate) fn lang(self) -> Lang {
        self.settings().lang.unwrap_or(match self.0 {
            Source::Editor(editor) => editor.shell.system_lang,
            Source::Context(cx) => cx.system_lang,
        })
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        phrase.say(self.lang())
    }

    pub(crate) fn board(self) -> &'a Board {
        self.doc().board()
    }

    pub(crate) fn is_mirroring(self) -> bool {
        !self.board().header().intention.is_empty()
    }
}
