//! Turning the meaning model on, and having it read the cards, a few at a time, whenever the view is at rest.

use serde::{Deserialize, Serialize};

use super::judging::Judging;
use crate::{
    board::{Id, Item, Text, Time},
    echo::Unread,
    editor::{
        Effect,
        kernel::{Context, Event, commands::command, notices::Notice},
    },
    i18n::Phrase,
    phrase,
    service::{Request, Ticket},
    text::meaning::Reading,
};

/// During a long read, the figures and the badges catch up this often.
const REFRESH_MILLIS: Time = 3_000;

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
    /// The judge shares its worker.
    pub(crate) judging: Judging,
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
    pub(in crate::editor) fn forget_question(&mut self) {
        self.awaited = None;
        self.is_due = false;
        self.left = (0, 0);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Msg(pub Report);

pub(crate) fn update(cx: &mut Context, Msg(report): Msg) {
    let meaning = &mut *cx.meaning;
    match report {
        _ if meaning.reading.is_none() => {}
        Report::Downloading(done, all) => meaning.stage = Stage::Downloading(done, all),
        Report::Failed(why) => {
            cx.halt_meaning(Stage::Failed(why.clone()));
            cx.notify(Notice {
                action: Some(command!("meaning-on").name),
                ..Notice::error(phrase!("meaning-failed", why = why))
            });
        }
        Report::Read(readings) => {
            let board = meaning.reading.take().flatten();
            meaning.stage = Stage::Ready;
            meaning.unseen_since.get_or_insert(cx.now);
            if let Some(board) = board {
                cx.emit(Effect::StoreVectors(board, readings.clone()));
            }
            cx.emit(Effect::Worker(Request::Learn(readings)));
            cx.expect_unread();
            cx.announce(Event::ModelsFree);
        }
    }
}

impl Context<'_> {
    pub(crate) fn turn_meaning_on(&mut self) {
        self.clear_notices();
        self.configure(|settings| settings.uses_meaning = true);
        // Reading nothing fetches the model, and shows at once whether it can be had.
        let judging = std::mem::take(&mut self.meaning.judging);
        *self.meaning = Meaning { reading: Some(None), judging, ..Meaning::default() };
        self.emit(Effect::Embed(Vec::new()));
        self.announce(Event::MeaningTurnedOn);
    }

    /// The judge stops with it.
    pub(crate) fn halt_meaning(&mut self, stage: Stage) {
        *self.meaning = Meaning { stage, ..Meaning::default() };
        self.emit(Effect::StopEmbedding);
        self.analyse_soon();
    }

    pub(crate) fn pause_meaning(&mut self) {
        if self.meaning.stage == Stage::Ready { self.halt_meaning(Stage::Paused) } else { self.turn_meaning_off() }
    }

    pub(crate) fn turn_meaning_off(&mut self) {
        self.configure(|settings| {
            settings.uses_meaning = false;
            settings.uses_judge = false;
        });
        self.emit(Effect::Worker(Request::Unlearn));
        self.halt_meaning(Stage::Ready);
        self.emit(Effect::ForgetMeanings);
    }

    /// The board or the proposals have changed.
    pub(crate) fn expect_unread(&mut self) {
        let is_running = matches!(self.meaning.stage, Stage::Ready | Stage::Downloading(..));
        self.meaning.is_due = self.settings.uses_meaning && is_running && !self.board().is_blank();
    }

    /// Reads `first`, then what is in view, then the rest.
    pub(crate) fn read_on(&mut self, first: Option<Id>) {
        let meaning = &mut *self.meaning;
        if meaning.awaited.is_none() && meaning.reading.is_none() && std::mem::take(&mut meaning.is_due) {
            let ticket = self.new_ticket();
            self.meaning.awaited = Some(ticket);
            let proposed: Vec<Text> = self
                .scene()
                .proposals()
                .filter(|item| matches!(item, Item::Card(_)))
                .map(|card| card.text().clone())
                .collect();
            self.ask_worker(Request::FindUnread(
                ticket,
                first.into_iter().chain(self.scene().cards_in_view()).collect(),
                proposed,
            ));
        }
    }

    pub(crate) fn unread_found(&mut self, ticket: Ticket, Unread { board, texts, left, all }: Unread) {
        let meaning = &mut *self.meaning;
        let now = self.now;
        if meaning.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        meaning.left = (left, all);
        if meaning.unseen_since.take_if(|since| texts.is_empty() || now > *since + REFRESH_MILLIS).is_some() {
            self.analyse_soon();
        }
        if texts.is_empty() {
            self.announce(Event::ModelsFree);
        } else {
            self.meaning.reading = Some(board.or(self.doc.id_in_storage().cloned()));
            self.emit(Effect::Embed(texts));
        }
    }
}
