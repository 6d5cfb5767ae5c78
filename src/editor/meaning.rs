//! Turning the meaning model on, and having it read the cards, a few at a time, whenever the view is at rest.

use icondata_lu as icon;
use serde::{Deserialize, Serialize};

use super::{Editor, Effect, commands::Command, notices::Notice};
use crate::{
    board::{Id, Item, Text, Time},
    echo::Unread,
    i18n::Phrase,
    phrase,
    service::{Request, Ticket},
    text::meaning::Reading,
};

/// During a long read, the figures and the badges catch up this often.
const REFRESH_MILLIS: Time = 3_000;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("meaning-on", icon::LuBrain, Editor::turn_meaning_on).when(|editor| {
        !editor.shell.settings.uses_meaning || matches!(editor.shell.meaning.stage, Stage::Failed(_) | Stage::Paused)
    }),
    Command::new("meaning-pause", icon::LuPause, Editor::pause_meaning)
        .when(|editor| editor.shell.meaning.progress().is_some()),
    Command::new("meaning-off", icon::LuTrash2, Editor::turn_meaning_off)
        .when(|editor| editor.shell.settings.uses_meaning),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Stage {
    #[default]
    Ready,
    /// Bytes so far, and in all.
    Downloading(usize, usize),
    /// Until the user goes on, or the page is reloaded.
    Paused,
    Failed(Phrase),
}

/// What the model's worker says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Downloading(usize, usize),
    Read(Vec<Reading>),
    Failed(Phrase),
}

#[derive(Debug, Default)]
pub struct Meaning {
    pub stage: Stage,
    /// Cards yet to read, and in all.
    left: (usize, usize),
    /// Whether there may be something to read.
    is_due: bool,
    awaited: Option<Ticket>,
    /// While the model reads: the board to store the vectors with, if any.
    reading: Option<Option<Id>>,
    /// Since when there are vectors that the analysis has not seen.
    unseen_since: Option<Time>,
}

impl Meaning {
    pub fn is_busy(&self) -> bool {
        self.is_due || self.awaited.is_some() || self.reading.is_some()
    }

    /// Words, work done and work in all, for work that is long enough to be worth showing.
    pub fn progress(&self) -> Option<(Phrase, usize, usize)> {
        match (&self.stage, self.left) {
            (&Stage::Downloading(done, all), _) => Some((
                phrase!("meaning-downloading", done = done / 1_000_000, all = all.div_ceil(1_000_000)),
                done,
                all,
            )),
            (Stage::Ready, (left @ 4.., all)) => {
                Some((phrase!("meaning-reading", done = all - left, all = all), all - left, all))
            }
            _ => None,
        }
    }

    /// The worker that was asked, or the board that was asked about, is no more.
    pub(super) fn forget_question(&mut self) {
        (self.awaited, self.is_due, self.left) = Default::default();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Msg(pub Report);

pub(super) fn update(editor: &mut Editor, Msg(report): Msg) {
    let meaning = &mut editor.shell.meaning;
    match report {
        _ if meaning.reading.is_none() => {}
        Report::Downloading(done, all) => meaning.stage = Stage::Downloading(done, all),
        Report::Failed(why) => {
            editor.halt_meaning(Stage::Failed(why.clone()));
            editor.notify(Notice { action: Some("meaning-on"), ..Notice::error(phrase!("meaning-failed", why = why)) });
        }
        Report::Read(readings) => {
            let board = meaning.reading.take().flatten();
            meaning.stage = Stage::Ready;
            meaning.unseen_since.get_or_insert(editor.now);
            board.into_iter().for_each(|board| editor.emit(Effect::StoreVectors(board, readings.clone())));
            editor.emit(Effect::Worker(Request::Learn(readings)));
            editor.expect_unread();
            editor.attend_echo();
        }
    }
}

impl Editor {
    pub(super) fn turn_meaning_on(&mut self) {
        self.clear_notices();
        self.configure(|settings| settings.uses_meaning = true);
        // Reading nothing fetches the model, and shows at once whether it can be had.
        self.shell.meaning = Meaning { reading: Some(None), ..Meaning::default() };
        self.emit(Effect::Embed(Vec::new()));
        self.recall_again();
    }

    /// The judge shares its worker, and stops with it.
    pub(super) fn halt_meaning(&mut self, stage: Stage) {
        self.shell.judging = Default::default();
        self.shell.meaning = Meaning { stage, ..Meaning::default() };
        self.emit(Effect::StopEmbedding);
        self.analyse_soon();
    }

    fn pause_meaning(&mut self) {
        if self.shell.meaning.stage == Stage::Ready {
            self.halt_meaning(Stage::Paused)
        } else {
            self.turn_meaning_off()
        }
    }

    fn turn_meaning_off(&mut self) {
        self.configure(|settings| {
            settings.uses_meaning = false;
            settings.uses_judge = false;
        });
        self.emit(Effect::Worker(Request::Unlearn));
        self.halt_meaning(Stage::Ready);
        self.emit(Effect::ForgetMeanings);
    }

    /// The board or the proposals have changed.
    pub(super) fn expect_unread(&mut self) {
        let is_running = matches!(self.shell.meaning.stage, Stage::Ready | Stage::Downloading(..));
        self.shell.meaning.is_due = self.shell.settings.uses_meaning && is_running && !self.board().is_blank();
    }

    pub(super) fn read_on(&mut self) {
        let meaning = &mut self.shell.meaning;
        if meaning.awaited.is_none() && meaning.reading.is_none() && std::mem::take(&mut meaning.is_due) {
            let ticket = self.new_ticket();
            self.shell.meaning.awaited = Some(ticket);
            let proposed: Vec<Text> =
                self.proposals().filter(|item| matches!(item, Item::Card(_))).map(|card| card.text().clone()).collect();
            let listed = self.view.echo.listing.iter().map(|listing| listing.card.clone());
            self.ask_worker(Request::FindUnread(ticket, listed.chain(self.cards_in_view()).collect(), proposed));
        }
    }

    pub(super) fn unread_found(&mut self, ticket: Ticket, Unread { board, texts, left, all }: Unread) {
        let (meaning, now) = (&mut self.shell.meaning, self.now);
        if meaning.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        meaning.left = (left, all);
        if meaning.unseen_since.take_if(|since| texts.is_empty() || now > *since + REFRESH_MILLIS).is_some() {
            self.analyse_soon();
        }
        if texts.is_empty() {
            self.attend_echo();
        } else {
            self.shell.meaning.reading = Some(board.or(self.doc.id_in_storage().cloned()));
            self.emit(Effect::Embed(texts));
        }
    }
}
