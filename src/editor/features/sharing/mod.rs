//! *Share as a page*: the choice of what goes in, and the file.

use icondata_lu as icon;

use crate::{
    board::{Board, Item},
    deciding::{self, memo::stored},
    editor::{
        features::{memo, transfer},
        kernel::{Context, Event, Feature, Handle, Scene, commands::Row},
    },
    formats::page::{
        self,
        contents::{Contents, Extra, Ticks},
    },
};

/// The name of its dialog.
pub(crate) const SHARING: &str = "sharing";

type Command = Row<fn(&mut Sharing, &mut Context)>;

pub(crate) const COMMANDS: &[Command] =
    &[Command::new("share-page", icon::LuShare2, Sharing::show).when(|editor| !editor.board().is_blank())];

#[derive(Debug, Default)]
pub(crate) struct Sharing {
    pub ticks: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    WithMemo(bool),
    Tick(Extra, bool),
    Save,
    Hide,
}

impl Sharing {
    /// Each time starts from the least. A memo that nobody has decided or written only repeats the cards.
    fn show(&mut self, cx: &mut Context) {
        let has_memo = stored(cx.board()).is_some()
            || deciding::stored(cx.board()).is_some()
            || cx.chrome.panel == Some(memo::PANEL);
        self.ticks = Ticks { omits_memo: !has_memo, extras: Vec::new() };
        cx.chrome.dialog = None;
        cx.chrome.cover = Some(SHARING);
    }

    pub fn contents(&self, scene: Scene) -> Contents {
        let unstored = (!self.ticks.omits_memo && stored(scene.board()).is_none()).then(|| memo::current(scene));
        let with_memo = unstored
            .map(|memo| Board::from_items(scene.board().unordered_items().chain([Item::from(memo)]).collect()).0);
        let beside = scene.doc().records().into_iter().filter(|record| record.item().is_none());
        Contents::of(&scene.title(), with_memo.as_ref().unwrap_or(scene.board()), beside, &self.ticks, scene.lang())
    }
}

impl Handle<Msg> for Sharing {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::WithMemo(is_on) => self.ticks.omits_memo = !is_on,
            Msg::Tick(extra, is_on) => {
                self.ticks.extras.retain(|other| *other != extra);
                self.ticks.extras.extend(is_on.then_some(extra));
            }
            // A second click finds the dialog closed.
            Msg::Save if cx.chrome.cover != Some(SHARING) => {}
            Msg::Save => {
                let contents = self.contents(cx.scene());
                cx.chrome.cover = None;
                cx.download("html", page::write(&contents, cx.lang()));
                transfer::returning::note_copy(
                    cx,
                    &Vec::from_iter(contents.records().iter().filter_map(|it| it.item().cloned())),
                );
            }
            Msg::Hide => _ = cx.chrome.cover.take_if(|cover| *cover == SHARING),
        }
    }
}

impl Feature for Sharing {
    fn on(&mut self, _: &mut Context, event: &Event) {
        if let Event::Opened = event {
            *self = Self::default();
        }
    }
}
