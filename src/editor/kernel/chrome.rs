//! Which menu, dialog and side panel are open.

use icondata_lu as icon;

use super::{Context, Event, commands::Row};
use crate::{
    board::{Key, Point, point},
    editor::Effect,
};

/// Below this width the panel takes half of the canvas's height.
const NARROW: f64 = 500.0;

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("palette", icon::LuCommand, |cx| cx.chrome.dialog = Some(Dialog::Palette))
        .on_scratch_too()
        .keys(&["Mod+K"]),
    Command::new("menu", icon::LuEllipsis, |cx| cx.open_menu_at_selection(Menu::Context))
        .keys(&["Shift+F10", "ContextMenu"]),
    Command::new("settings", icon::LuSettings, |cx| cx.chrome.dialog = Some(Dialog::Settings)).on_scratch_too(),
    Command::new("help", icon::LuKeyboard, |cx| cx.chrome.dialog = Some(Dialog::Help)).on_scratch_too().keys(&["?"]),
    Command::new("panel", icon::LuPanelRight, |cx| cx.toggle_panel())
        .on_scratch_too()
        .keys(&["Shift+P"])
        .switches(|editor| editor.shell.chrome.panel.is_some()),
    Command::new("outline", icon::LuListTree, |cx| cx.chrome.panel = Some(Panel::Outline)).keys(&["Shift+O"]),
    Command::new("syntheses", icon::LuScrollText, |cx| cx.chrome.panel = Some(Panel::Syntheses)),
    Command::new("escape", icon::LuX, |cx| cx.escape()).on_scratch_too().keys(&["Escape"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Help,
    Palette,
    /// The prompt that waits on the user.
    Prompt,
    Templates,
    Related,
    /// The full editor of a card.
    Card,
    Compare,
    Merge,
    Duplicates,
    /// The progress of the export of related pairs.
    Exporting,
    Library,
    Versions,
    /// The question that a file has raised.
    Import,
    Export,
    Backup,
    Brief,
}

impl Dialog {
    /// Whether it goes when another board is opened.
    pub fn is_of_board(self) -> bool {
        self.is_echo() || matches!(self, Self::Versions | Self::Export)
    }

    /// Whether it starts work of its own, whose outcome it must show: the page behind it is inert.
    pub fn shows_notice(self, is_error: bool) -> bool {
        self == Self::Library
            || is_error && (self.is_of_board() || matches!(self, Self::Import | Self::Backup | Self::Brief))
    }
    pub fn is_echo(self) -> bool {
        matches!(self, Self::Related | Self::Card | Self::Compare | Self::Merge | Self::Duplicates | Self::Exporting)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Insight,
    Outline,
    Syntheses,
    Chat,
    Captures,
    Workflows,
    Prompts,
    /// Any other, by the name of the command that shows it.
    Named(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Boards,
    Files,
    /// For the selection, or for the background if there is none.
    Context,
    Colours,
    Tags,
}

#[derive(Debug, Default)]
pub struct Chrome {
    pub dialog: Option<Dialog>,
    pub panel: Option<Panel>,
    last_panel: Panel,
    /// With where it opens, in the canvas's pixels.
    pub menu: Option<(Menu, Point)>,
    /// A feature's own dialog about the open board, by its name. It takes the keys as any dialog does.
    pub(crate) cover: Option<&'static str>,
    /// Whether a bar lies over the canvas, which Escape closes before it touches the selection.
    pub(in crate::editor) has_bar: bool,
    /// A dialog that edits an item, for as long as it is the one on show.
    pub(in crate::editor) editing: Option<(Dialog, Key)>,
}

impl Chrome {
    pub(in crate::editor) fn typed_in_dialog(&self) -> Option<&Key> {
        self.editing.as_ref().filter(|(dialog, _)| self.dialog == Some(*dialog)).map(|(_, item)| item)
    }

    pub(in crate::editor) fn leave_board(&mut self) {
        self.dialog.take_if(|dialog| dialog.is_of_board());
        self.cover = None;
        self.has_bar = false;
        self.editing = None;
    }

    /// Where the user asked for a context menu, if one is open.
    pub(in crate::editor) fn menu_spot(&self) -> Option<Point> {
        self.menu.filter(|(menu, _)| *menu == Menu::Context).map(|(_, at)| at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    OpenMenu(Menu, Point),
    CloseMenu,
    CloseDialog,
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::OpenMenu(menu, at) => {
            cx.chrome.menu = Some((menu, at));
            if menu == Menu::Boards {
                cx.emit(Effect::ListBoards);
            }
        }
        Msg::CloseMenu => cx.chrome.menu = None,
        Msg::CloseDialog => cx.chrome.dialog = None,
    }
}

impl Context<'_> {
    fn toggle_panel(&mut self) {
        let chrome = &mut *self.chrome;
        match chrome.panel.take() {
            Some(open) => chrome.last_panel = open,
            None => chrome.panel = Some(chrome.last_panel),
        }
    }

    /// On a phone, the panel would leave too little of the board to review proposals on.
    pub(crate) fn make_room_for_the_board(&mut self) {
        if self.camera.viewport.x < NARROW && self.chrome.panel.is_some() {
            self.toggle_panel();
        }
    }

    /// Under the selection, or in the middle of the view.
    pub(crate) fn open_menu_at_selection(&mut self, menu: Menu) {
        let camera = *self.camera;
        let bounds = self.selection.summary().bounds;
        let shown = bounds.and_then(|bounds| camera.rect_to_screen(bounds).intersection(camera.clear_area()));
        let at = shown.map_or(camera.clear_area().centre(), |shown| point(shown.min.x, shown.max.y + 10.0));
        self.chrome.menu = Some((menu, at));
    }

    /// Backs out of one thing at a time.
    pub(crate) fn escape(&mut self) {
        if self.cancel_gesture() || self.chrome.menu.is_some() {
            return;
        }
        if self.chrome.has_bar {
            self.announce(Event::BarDismissed);
        } else if self.spotlight.is_some() {
            self.spotlight_on([]);
        } else if self.pointer.is_multi_select {
            self.pointer.is_multi_select = false;
        } else {
            self.select([]);
        }
    }
}
