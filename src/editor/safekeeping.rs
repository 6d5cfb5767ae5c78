//! Against the browser losing everything: persistent storage, backups and their reminder, and new builds.

use icondata_lu as icon;

use super::{
    Editor, Effect,
    catalogue::{DAY, DAYS_IN_BIN},
    chrome::Dialog,
    commands::Command,
};
use crate::{board::Time, formats::record::Summary, phrase, service::backing_up::Report};

/// Safari forgets a site that has not been visited for seven days.
const REMINDER_DAYS: Time = 5;
const MIN_CARDS_TO_REMIND: usize = 10;
const SAVE_CHECK_MILLIS: u32 = 50;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("backup", icon::LuDatabaseBackup, |editor| editor.back_up(String::new())),
    Command::new("backup-sealed", icon::LuLock, |editor| editor.shell.chrome.dialog = Some(Dialog::Backup)),
    Command::new("protect-storage", icon::LuShieldCheck, |editor| {
        editor.shell.safekeeping.awaits_answer = true;
        editor.emit(Effect::CheckStorage { asks: true });
    })
    .when(|editor| editor.shell.safekeeping.health.is_some_and(|health| !health.is_persistent)),
    Command::new("update", icon::LuRefreshCw, Editor::accept_update).when(|editor| editor.shell.safekeeping.has_update),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Health {
    /// Whether the browser has promised not to clear it unasked.
    pub is_persistent: bool,
    pub used_bytes: f64,
}

#[derive(Debug, Default)]
pub struct Safekeeping {
    pub health: Option<Health>,
    pub has_update: bool,
    pub is_update_put_off: bool,
    pub is_backing_up: bool,
    has_asked: bool,
    awaits_answer: bool,
    /// Whether the next list of boards is for the bin and the reminder.
    is_upkeep_due: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The page has been up for a moment.
    Upkeep,
    Health(Health),
    /// With this passphrase.
    BackUp(String),
    BackedUp(Result<(), String>),
    UpdateReady,
    PutOffUpdate,
    UpdateWhenSaved,
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let state = &mut editor.shell.safekeeping;
    match msg {
        Msg::Upkeep => {
            state.is_upkeep_due = true;
            editor.emit(Effect::ListBoards);
        }
        Msg::Health(health) => {
            state.health = Some(health);
            if std::mem::take(&mut state.awaits_answer) && !health.is_persistent {
                editor.inform(phrase!("storage-refused"));
            }
        }
        Msg::BackUp(passphrase) => editor.back_up(passphrase),
        Msg::BackedUp(Ok(())) => editor.backed_up(Report::default()),
        Msg::BackedUp(Err(why)) => {
            state.is_backing_up = false;
            editor.alert(phrase!("backup-failed", why = why));
        }
        Msg::UpdateReady => state.has_update = true,
        Msg::PutOffUpdate => state.is_update_put_off = true,
        Msg::UpdateWhenSaved => match () {
            () if editor.has_private_work() => editor.alert(phrase!("update-private")),
            () if editor.is_saved() => editor.emit(Effect::Update),
            () if editor.shell.storage.failure.is_some() || editor.shell.shelf.has_failed() => {
                editor.alert(phrase!("update-unsaved"))
            }
            () => editor.after(SAVE_CHECK_MILLIS, Msg::UpdateWhenSaved),
        },
    }
}

impl Editor {
    fn accept_update(&mut self) {
        self.cancel_call();
        self.flush();
        update(self, Msg::UpdateWhenSaved);
    }

    /// Not before there is something to keep, since some browsers ask the user.
    pub(super) fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.shell.safekeeping.has_asked, true) {
            self.emit(Effect::CheckStorage { asks: true });
        }
    }

    pub(super) fn boards_listed(&mut self) {
        if std::mem::take(&mut self.shell.safekeeping.is_upkeep_due) {
            self.erase_expired();
            self.remind();
        }
    }

    fn erase_expired(&mut self) {
        let is_expired =
            |board: &&Summary| board.deleted > 0 && board.deleted.max(board.edited) + DAYS_IN_BIN * DAY < self.now;
        let expired: Vec<_> = self
            .shell
            .library
            .boards
            .iter()
            .filter(is_expired)
            .map(|board| board.id.clone())
            .filter(|id| *id != self.doc.id)
            .collect();
        if !expired.is_empty() {
            self.erase(expired);
        }
    }

    fn remind(&mut self) {
        let (settings, now) = (&self.shell.settings, self.now);
        let boards =
            self.shell.library.boards.iter().filter(|board| board.edited > settings.last_backup && board.deleted == 0);
        let (is_worth_it, since) = (
            boards.map(|board| board.cards).sum::<usize>() >= MIN_CARDS_TO_REMIND,
            settings.last_backup.max(settings.last_reminder),
        );
        if since == 0 || is_worth_it && now > since + REMINDER_DAYS * DAY {
            self.configure(|settings| settings.last_reminder = now);
            if since > 0 {
                self.offer_until_dismissed(phrase!("backup-reminder"), "backup");
            }
        }
    }
}
