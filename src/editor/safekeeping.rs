//! Against the browser losing everything: persistent storage, backups and their reminder, and new builds.

use icondata_lu as icon;

use super::{
    Editor, Effect,
    catalogue::{DAY, DAYS_IN_BIN, Standing},
    chrome::Dialog,
    commands::Command,
    notices::Notice,
    storage::Document,
};
use crate::{
    board::{Field, Key, Op, Time},
    formats::{Another, backup, record::Summary},
    i18n::Phrase,
    phrase,
};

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
    /// A backup's boards and its report, until it is known which boards are here.
    restoring: Option<(Vec<Another>, Vec<Phrase>)>,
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
        Msg::BackedUp(outcome) => {
            state.is_backing_up = false;
            editor.backed_up(outcome);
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

/// Whether the two are one board, in one state.
fn is_same(a: &Summary, b: &Summary) -> bool {
    (a.edited, a.cards, a.links, Standing::of(a)) == (b.edited, b.cards, b.links, Standing::of(b))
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

    fn back_up(&mut self, passphrase: String) {
        let ahead = self.documents().filter(|doc| doc.id_in_storage().is_some() && !doc.is_work_saved());
        let unsaved =
            ahead.map(|doc| (doc.id.clone(), backup::board(&doc.summary(), &backup::encoded(doc.records())))).collect();
        self.shell.safekeeping.is_backing_up = true;
        self.emit(Effect::BackUp { unsaved, passphrase });
    }

    fn backed_up(&mut self, outcome: Result<(), String>) {
        if let Err(why) = outcome {
            return self.alert(phrase!("backup-failed", why = why));
        }
        let now = self.now;
        self.configure(|settings| settings.last_backup = now);
        self.shell.chrome.dialog.take_if(|dialog| *dialog == Dialog::Backup);
        self.clear_notices();
        self.inform(if self.has_private_work() { phrase!("backup-done-but-private") } else { phrase!("backup-done") });
    }

    pub(super) fn restore_backup(&mut self, boards: Vec<Another>, problems: Vec<Phrase>) {
        self.shell.safekeeping.restoring = Some((boards, problems));
        self.emit(Effect::ListBoards);
    }

    pub(super) fn boards_listed(&mut self) {
        if let Some((boards, problems)) = self.shell.safekeeping.restoring.take() {
            self.place_backup(boards, problems);
        }
        if std::mem::take(&mut self.shell.safekeeping.is_upkeep_due) {
            self.erase_expired();
            self.remind();
        }
    }

    /// No board here is replaced: where the backup's differs, it comes back as a copy.
    fn place_backup(&mut self, boards: Vec<Another>, problems: Vec<Phrase>) {
        let (mut restored, mut copies, mut same) = (0_usize, 0_usize, 0_usize);
        for Another { summary, records } in boards {
            let summary = summary.unwrap_or_default();
            let is_in_memory = self.documents().any(|doc| doc.id == summary.id && doc.is_worth_listing());
            let doc = match self.shell.library.boards.iter().find(|here| here.id == summary.id) {
                Some(here) if is_same(here, &summary) => {
                    same += 1;
                    continue;
                }
                None if !is_in_memory && !summary.id.as_str().is_empty() => {
                    let mut doc = Document::unsaved(summary.id, records, self.now);
                    let deleted = if summary.deleted > 0 { self.now } else { 0 };
                    _ = doc.apply(Op::Set(Key::header(), Field::Deleted(deleted)).into());
                    doc.keep_date(summary.edited);
                    restored += 1;
                    doc
                }
                _ => {
                    copies += 1;
                    self.copy_of_records(records, &summary.title)
                }
            };
            // The open board can only be an empty one, at the address of this one.
            if doc.id == self.doc.id { self.open(doc) } else { self.shell.storage.keep_until_saved(doc) }
        }
        self.flush();
        self.show_library(Standing::Active);
        let text = phrase!("backup-restored", restored = restored, copies = copies, same = same);
        self.notify(Notice { details: problems, ..Notice::new(text) });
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
