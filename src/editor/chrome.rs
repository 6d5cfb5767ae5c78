//! Which menu, dialog and side panel are open.

use icondata_lu as icon;

use super::{Editor, Effect, commands::Command};
use crate::board::Point;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("settings", icon::LuSettings, |editor| editor.shell.chrome.dialog = Some(Dialog::Settings)),
    Command::new("help", icon::LuKeyboard, |editor| editor.shell.chrome.dialog = Some(Dialog::Help)).keys(&["?"]),
    Command::new("syntheses", icon::LuScrollText, |editor| editor.toggle_panel(Panel::Syntheses)),
    Command::new("escape", icon::LuX, Editor::escape).keys(&["Escape"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Syntheses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Boards,
    Files,
    /// For the selection, or for the background if there is none.
    Context,
}

#[derive(Debug, Default)]
pub struct Chrome {
    pub dialog: Option<Dialog>,
    pub panel: Option<Panel>,
    /// With where it opens, in the canvas's pixels.
    pub menu: Option<(Menu, Point)>,
}

impl Chrome {
    /// Where the user asked for a context menu, if one is open.
    pub(super) fn menu_spot(&self) -> Option<Point> {
        self.menu.filter(|(menu, _)| *menu == Menu::Context).map(|(_, at)| at)
    }

    pub(super) fn menu_served(&mut self) {
        self.menu = None;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    OpenMenu(Menu, Point),
    CloseMenu,
    CloseDialog,
    ShowPanel(Option<Panel>),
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
        Msg::ShowPanel(panel) => editor.shell.chrome.panel = panel,
    }
}

impl Editor {
    pub(super) fn toggle_panel(&mut self, panel: Panel) {
        self.shell.chrome.panel = Some(panel).filter(|_| self.shell.chrome.panel != Some(panel));
    }

    /// Backs out of one thing at a time.
    fn escape(&mut self) {
        let was_busy = self.cancel_gesture() || self.shell.chrome.menu.is_some();
        if !was_busy {
            self.select([]);
        }
    }
}
