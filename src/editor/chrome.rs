//! Which menu, dialog and side panel are open.

use icondata_lu as icon;

use super::{Editor, Effect, commands::Command};
use crate::board::{Point, point};

/// Below this width the panel takes half of the canvas's height.
const NARROW: f64 = 500.0;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("palette", icon::LuCommand, |editor| editor.shell.chrome.dialog = Some(Dialog::Palette))
        .keys(&["Mod+K"]),
    Command::new("menu", icon::LuEllipsis, |editor| editor.open_menu_at_selection(Menu::Context))
        .keys(&["Shift+F10", "ContextMenu"]),
    Command::new("settings", icon::LuSettings, |editor| editor.shell.chrome.dialog = Some(Dialog::Settings)),
    Command::new("help", icon::LuKeyboard, |editor| editor.shell.chrome.dialog = Some(Dialog::Help)).keys(&["?"]),
    Command::new("panel", icon::LuPanelRight, Editor::toggle_panel)
        .keys(&["Shift+P"])
        .switches(|editor| editor.shell.chrome.panel.is_some()),
    Command::new("outline", icon::LuListTree, |editor| editor.shell.chrome.panel = Some(Panel::Outline))
        .keys(&["Shift+O"]),
    Command::new("syntheses", icon::LuScrollText, |editor| editor.shell.chrome.panel = Some(Panel::Syntheses)),
    Command::new("escape", icon::LuX, Editor::escape).keys(&["Escape"]),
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
}

impl Chrome {
    /// Where the user asked for a context menu, if one is open.
    pub(super) fn menu_spot(&self) -> Option<Point> {
        self.menu.filter(|(menu, _)| *menu == Menu::Context).map(|(_, at)| at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    OpenMenu(Menu, Point),
    CloseMenu,
    CloseDialog,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::OpenMenu(menu, at) => {
            editor.shell.chrome.menu = Some((menu, at));
            if menu == Menu::Boards {
                editor.emit(Effect::ListBoards);
            }
        }
        Msg::CloseMenu => editor.shell.chrome.menu = None,
        Msg::CloseDialog => editor.shell.chrome.dialog = None,
    }
}

impl Editor {
    fn toggle_panel(&mut self) {
        let chrome = &mut self.shell.chrome;
        match chrome.panel.take() {
            Some(open) => chrome.last_panel = open,
            None => chrome.panel = Some(chrome.last_panel),
        }
    }

    /// On a phone, the panel would leave too little of the board to review proposals on.
    pub(super) fn make_room_for_the_board(&mut self) {
        if self.view.camera.viewport.x < NARROW && self.shell.chrome.panel.is_some() {
            self.toggle_panel();
        }
    }

    /// Under the selection, or in the middle of the view.
    pub(super) fn open_menu_at_selection(&mut self, menu: Menu) {
        let (camera, bounds) = (self.view.camera, self.view.selection.summary().bounds);
        let shown = bounds.and_then(|bounds| camera.rect_to_screen(bounds).intersection(camera.clear_area()));
        let at = shown.map_or(camera.clear_area().centre(), |shown| point(shown.min.x, shown.max.y + 10.0));
        self.shell.chrome.menu = Some((menu, at));
    }

    /// Backs out of one thing at a time.
    fn escape(&mut self) {
        match () {
            () if self.cancel_gesture() || self.shell.chrome.menu.is_some() => {}
            () if self.view.find.search.is_some() => self.close_search(),
            () if self.view.spotlight.is_some() => self.light([]),
            () if self.view.pointer.is_multi_select => self.view.pointer.is_multi_select = false,
            () => self.select([]),
        }
    }
}
