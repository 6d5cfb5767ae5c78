//! Against the browser losing everything: persistent storage, backups and their reminder, and new builds.

mod backup;
mod incidents;
mod restoring;

pub(crate) use incidents::PrivateMsg;

use icondata_lu as icon;
use restoring::Restoring;

use crate::{
    board::Time,
    editor::{
        Editor, Effect,
        features::catalogue::{self, DAYS_IN_BIN},
        kernel::{
            Context, Event, Feature, Handle,
            chrome::Dialog,
            commands::{Row, command},
        },
        services::library::DAY,
    },
    formats::record::Summary,
    phrase,
    service::backing_up::Report,
};

/// Safari forgets a site that has not been visited for seven days.
const REMINDER_DAYS: Time = 5;
const MIN_CARDS_TO_REMIND: usize = 10;
const SAVE_CHECK_MILLIS: u32 = 50;

type Command = Row<fn(&mut Safekeeping, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("backup", icon::LuDatabaseBackup, |safekeeping, cx| safekeeping.back_up(cx, String::new())),
    Command::new("backup-sealed", icon::LuLock, |_, cx| cx.chrome.dialog = Some(Dialog::Backup)),
    Command::new("protect-storage", icon::LuShieldCheck, |safekeeping, cx| {
        safekeeping.awaits_answer = true;
        cx.emit(Effect::CheckStorage { asks: true });
    })
    .when(|editor| editor.shell.safekeeping.health.is_some_and(|health| !health.is_persistent)),
    Command::new("update", icon::LuRefreshCw, |_, cx| accept_update(cx))
        .when(|editor| editor.shell.safekeeping.has_update),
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
    restoring: Option<Restoring>,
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

impl Handle<Msg> for Safekeeping {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Upkeep => {
                self.is_upkeep_due = true;
                cx.emit(Effect::ListBoards);
            }
            Msg::Health(health) => {
                self.health = Some(health);
                if std::mem::take(&mut self.awaits_answer) && !health.is_persistent {
                    cx.inform(phrase!("storage-refused"));
                }
            }
            Msg::BackUp(passphrase) => self.back_up(cx, passphrase),
            Msg::BackedUp(Ok(())) => self.backed_up(cx, Report::default()),
            Msg::BackedUp(Err(why)) => {
                self.is_backing_up = false;
                cx.alert(phrase!("backup-failed", why = why));
            }
            Msg::UpdateReady => self.has_update = true,
            Msg::PutOffUpdate => self.is_update_put_off = true,
            Msg::UpdateWhenSaved => update_when_saved(cx),
        }
    }
}

impl Feature for Safekeeping {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Written { is_committed } => {
                if *is_committed {
                    self.ask_to_persist(cx);
                }
                self.report_restored(cx);
            }
            Event::Loaded(board, records) => self.restore_beside(cx, board, records.as_deref()),
            Event::BoardsListed => self.boards_listed(cx),
            _ => {}
        }
    }

    fn is_busy(editor: &Editor) -> bool {
        editor.shell.safekeeping.is_restoring()
    }
}

fn accept_update(cx: &mut Context) {
    cx.cancel_call();
    cx.flush();
    update_when_saved(cx);
}

fn update_when_saved(cx: &mut Context) {
    if cx.scene().has_private_work() {
        cx.alert(phrase!("update-private"));
    } else if cx.scene().is_saved() {
        cx.emit(Effect::Update);
    } else if cx.storage.failure.is_some() || cx.shelf.has_failed() {
        cx.alert(phrase!("update-unsaved"));
    } else {
        cx.after(SAVE_CHECK_MILLIS, Msg::UpdateWhenSaved);
    }
}

impl Safekeeping {
    /// Not before there is something to keep, since some browsers ask the user.
    fn ask_to_persist(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.has_asked, true) {
            cx.emit(Effect::CheckStorage { asks: true });
        }
    }

    fn boards_listed(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_upkeep_due) {
            erase_expired(cx);
            remind(cx);
        }
    }
}

fn erase_expired(cx: &mut Context) {
    let is_expired =
        |board: &&Summary| board.deleted > 0 && board.deleted.max(board.edited) + DAYS_IN_BIN * DAY < cx.now;
    let expired: Vec<_> = cx
        .library
        .boards
        .iter()
        .filter(is_expired)
        .map(|board| board.id.clone())
        .filter(|id| *id != cx.doc.id)
        .collect();
    if !expired.is_empty() {
        cx.send(catalogue::Msg::Erase(expired));
    }
}

fn remind(cx: &mut Context) {
    let settings = &*cx.settings;
    let now = cx.now;
    let boards = cx.library.boards.iter().filter(|board| board.edited > settings.last_backup && board.deleted == 0);
    let is_worth_it = boards.map(|board| board.cards).sum::<usize>() >= MIN_CARDS_TO_REMIND;
    let since = settings.last_backup.max(settings.last_reminder);
    if since == 0 || is_worth_it && now > since + REMINDER_DAYS * DAY {
        cx.configure(|settings| settings.last_reminder = now);
        if since > 0 {
            cx.offer_until_dismissed(phrase!("backup-reminder"), command!("backup"));
        }
    }
}
