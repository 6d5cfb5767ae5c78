//! Backups, restoring them, and what the browser or another tab does to storage unasked.

mod backup;
mod restoring;
mod shared_settings;

use super::{Editor, notices::Notice};
use crate::{assistant::templates::Edited, board::Id, i18n::Phrase, phrase, service::backing_up::Report};
pub(crate) use shared_settings::Shared;

#[derive(Debug, Default)]
pub(crate) struct State {
    restoring: Option<restoring::Restoring>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// Storage no longer holds this board.
    Vanished(Id),
    BackedUp(Report),
    NothingToBackUp,
    /// From a backup.
    Templates(Edited),
    /// What another tab has stored of the settings that every tab must know.
    Shared(Shared),
    /// The list of boards could not be read.
    Unlisted(String),
    CopyRefused,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Vanished(board) if editor.board_to_watch().as_ref() == Some(&board) => {
            editor.store_again(&board);
            editor.storage_was_cleared();
        }
        Msg::Vanished(_) => {}
        Msg::BackedUp(report) => editor.backed_up(report),
        Msg::NothingToBackUp => {
            editor.shell.safekeeping.is_backing_up = false;
            editor.alert(phrase!("backup-nothing"));
        }
        Msg::Templates(templates) => editor.restore_templates(&templates),
        Msg::Shared(shared) => editor.shell.settings.adopt(shared),
        Msg::Unlisted(why) => editor.alert_unreadable(phrase!("list-failed", why = why)),
        Msg::CopyRefused => {
            editor.withdraw("synthesis-copied");
            editor.alert(phrase!("copy-refused"));
        }
    }
}

impl Editor {
    pub(super) fn storage_was_cleared(&mut self) {
        self.shelve_workflows_again();
        self.shelve_briefs_again();
        self.notify(Notice { action: Some("import"), ..Notice::error(phrase!("storage-cleared")) });
    }

    /// Where nothing can be read, one alert says so.
    pub(super) fn alert_unreadable(&mut self, what: Phrase) {
        if !self.is_showing("load-failed") {
            self.alert(what);
        }
    }
}
