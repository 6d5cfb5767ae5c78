//! What the browser reports of backups, and what it or another tab does to storage unasked.

use super::{Safekeeping, restoring::restore_templates};
use crate::{
    assistant::templates::Edited,
    board::Id,
    editor::kernel::{Context, Handle, shared_settings::Shared},
    formats::Another,
    i18n::Phrase,
    phrase,
    service::backing_up::Report,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PrivateMsg {
    /// The boards of a backup, and what was wrong with its file.
    Restore(Vec<Another>, Vec<Phrase>),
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

impl Handle<PrivateMsg> for Safekeeping {
    fn update(&mut self, cx: &mut Context, msg: PrivateMsg) {
        match msg {
            PrivateMsg::Restore(boards, problems) => self.restore_backup(cx, boards, problems),
            PrivateMsg::Vanished(board) if cx.scene().board_to_watch().as_ref() == Some(&board) => {
                cx.store_again(&board);
                cx.storage_was_cleared();
            }
            PrivateMsg::Vanished(_) => {}
            PrivateMsg::BackedUp(report) => self.backed_up(cx, report),
            PrivateMsg::NothingToBackUp => {
                self.is_backing_up = false;
                cx.alert(phrase!("backup-nothing"));
            }
            PrivateMsg::Templates(templates) => restore_templates(cx, &templates),
            PrivateMsg::Shared(shared) => cx.settings.adopt(shared),
            PrivateMsg::Unlisted(why) => cx.alert_unreadable(phrase!("list-failed", why = why)),
            PrivateMsg::CopyRefused => {
                cx.withdraw("synthesis-copied");
                cx.alert(phrase!("copy-refused"));
            }
        }
    }
}
