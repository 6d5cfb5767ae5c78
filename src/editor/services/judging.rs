//! Turning the judge on, and passing it the reading's queries whenever the user is not typing.

use serde::{Deserialize, Serialize};

use super::meaning::Stage;
use crate::{
    board::Id,
    editor::{
        Effect,
        kernel::{Context, Event, Scene, commands::command, notices::Notice},
    },
    i18n::Phrase,
    phrase,
    service::{Request, reading},
    text::meaning::{
        judge::{self, Judgement, Query},
        pack,
    },
};

/// With fewer cards there is little to find that the eye does not.
const OFFERED_FROM: usize = 6;

/// What is asked of the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    /// Fetches the models first, if need be.
    Ask(Vec<Query>),
    Store(Id, Vec<Judgement>),
}

/// What the models' worker says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    Downloading(usize, usize),
    Judged(Vec<Judgement>),
    Failed(Phrase),
}

#[derive(Debug, Default)]
pub(crate) struct Judging {
    pub stage: Stage,
    /// While the judge works: the board to store its answers with, if any.
    asked: Option<Option<Id>>,
    /// Whether what it works on is a feature's, and not the board's reading.
    is_lent: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn is_judge_running(self) -> bool {
        let settings = self.settings();
        let is_halted = |stage: &Stage| matches!(stage, Stage::Paused | Stage::Failed(_));
        settings.uses_judge
            && settings.uses_meaning
            && !is_halted(&self.meaning().stage)
            && !is_halted(&self.meaning().judging.stage)
    }

    pub(crate) fn is_judge_free(self) -> bool {
        self.is_judge_running() && self.meaning().judging.asked.is_none() && self.typing().is_none()
    }

    pub(crate) fn can_start_judging(self) -> bool {
        !self.is_judge_running()
    }

    pub(crate) fn is_judging(self) -> bool {
        let is_due = self.is_judge_running() && !self.insight().reading.unjudged.is_empty();
        self.meaning().judging.asked.is_some() || is_due && self.typing().is_none() && !self.insight().is_halted()
    }

    /// How many megabytes it takes to read on the device, while the user has yet to choose that.
    pub(crate) fn download_needed(self) -> Option<usize> {
        let settings = self.settings();
        (!settings.uses_judge || !settings.uses_meaning)
            .then_some(judge::MEGABYTES + if settings.uses_meaning { 0 } else { pack::MEGABYTES })
    }

    /// As `download_needed`, when the dock should offer it.
    pub(crate) fn download_offered(self) -> Option<usize> {
        let checked = self.insight().reading.checked;
        let is_wanted = checked.cards >= OFFERED_FROM && checked.by_model == 0 && !self.settings().declines_judge;
        self.download_needed().filter(|_| is_wanted && !self.is_mirroring() && !self.doc().is_scratch())
    }

    /// Words, work done and work in all, for work that is long enough to be worth showing.
    pub(crate) fn judging_progress(self) -> Option<(Phrase, usize, usize)> {
        let checked = self.insight().reading.checked;
        match self.meaning().judging.stage {
            Stage::Downloading(done, all) => {
                Some((phrase!("judge-downloading", done = done / 1_000_000, all = all.div_ceil(1_000_000)), done, all))
            }
            _ if checked.awaiting_device > 3 && self.is_judge_running() && self.meaning().progress().is_none() => {
                let all = checked.by_device + checked.awaiting_device;
                Some((phrase!("judge-reading", done = checked.by_device, all = all), checked.by_device, all))
            }
            _ => None,
        }
    }
}

impl Context<'_> {
    pub(crate) fn read_on_device(&mut self) {
        self.clear_notices();
        if !self.settings.uses_meaning || matches!(self.meaning.stage, Stage::Paused | Stage::Failed(_)) {
            self.turn_meaning_on();
        }
        self.configure(|settings| settings.uses_judge = true);
        // Asking nothing fetches the judge, and shows at once whether it can be had.
        self.meaning.judging = Judging { stage: Stage::Ready, asked: Some(None), is_lent: false };
        self.emit(Effect::Judge(Job::Ask(Vec::new())));
        self.analyse_soon();
    }

    /// A download is given up. A reading only waits, until the user goes on or the page is reloaded.
    pub(crate) fn stop_judging(&mut self) {
        let is_downloading = matches!(self.meaning.judging.stage, Stage::Downloading(..));
        self.halt_meaning(Stage::Ready);
        if is_downloading {
            self.configure(|settings| settings.uses_judge = false);
        } else {
            self.meaning.judging.stage = Stage::Paused;
        }
    }

    /// The reading must be that of the board as it is, or the same would be asked twice.
    pub(crate) fn judge_on(&mut self) {
        if self.meaning.judging.asked.is_some()
            || !self.scene().is_judge_running()
            || self.insight.reading.unjudged.is_empty()
        {
            return;
        }
        if self.typing.is_some() {
            return self.announce(Event::RestWanted);
        }
        self.meaning.judging.asked = Some(self.doc.id_in_storage().cloned());
        self.emit(Effect::Judge(Job::Ask(self.insight.reading.unjudged.clone())));
    }

    /// Only while `is_judge_free`. The answers come as `Event::Judged`, and are not stored.
    pub(crate) fn ask_judge(&mut self, queries: Vec<Query>) {
        self.meaning.judging.asked = Some(None);
        self.meaning.judging.is_lent = true;
        self.emit(Effect::Judge(Job::Ask(queries)));
    }

    pub(crate) fn judged(&mut self, report: Report) {
        let judging = &mut self.meaning.judging;
        if judging.asked.is_none() {
            return;
        }
        match report {
            Report::Downloading(done, all) => judging.stage = Stage::Downloading(done, all),
            Report::Failed(why) => {
                *judging = Judging { stage: Stage::Failed(why.clone()), ..Judging::default() };
                let notice = Notice::error(phrase!("judge-failed", why = why));
                self.notify(Notice { action: Some(command!("read-on-device").name), ..notice });
            }
            Report::Judged(judgements) if judging.is_lent => {
                *judging = Judging::default();
                self.announce(Event::Judged(judgements));
                if !self.insight.reading.unjudged.is_empty() {
                    self.analyse_soon();
                }
            }
            Report::Judged(judgements) => {
                if let Some(board) = std::mem::take(judging).asked.flatten() {
                    self.emit(Effect::Judge(Job::Store(board, judgements.clone())));
                }
                self.emit(Effect::Worker(Request::Reading(reading::Request::Learn(judgements))));
                self.analyse_now();
            }
        }
    }
}
