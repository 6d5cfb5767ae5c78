//! From a recording to steps, a little at a time, so that the page can show how far it has come.

use super::{
    Step,
    build::{Builder, Resolved, resolve},
    optimise::{Fates, join},
    recording::Recording,
};
use crate::i18n::Phrase;

const BATCH: usize = 250;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Read,
    Resolve,
    Build,
    Optimise,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Read, Self::Resolve, Self::Build, Self::Optimise];

    pub fn label(self) -> Phrase {
        Phrase::new(["stage-read", "stage-resolve", "stage-build", "stage-optimise"][self as usize])
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Processed {
    /// A step for each thing that happened, undone or not.
    pub as_recorded: Vec<Step>,
    pub optimised: Vec<Step>,
}

#[derive(Debug, Default)]
pub struct Processing {
    pub recording: Recording,
    pub stage: Stage,
    /// How far the stage has come.
    done: usize,
    fates: Fates,
    targets: Resolved,
    builder: Builder,
    as_recorded: Vec<Step>,
}

impl Processing {
    pub fn new(recording: Recording) -> Self {
        Self { recording, ..Self::default() }
    }

    fn size(&self, stage: Stage) -> usize {
        if stage == Stage::Resolve { self.recording.known.len() } else { self.recording.events.len() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let sum = |stages: &[Stage]| stages.iter().map(|stage| self.size(*stage)).sum::<usize>();
        (sum(&Stage::ALL[..self.stage as usize]) + self.done) as f64 / sum(&Stage::ALL).max(1) as f64
    }

    /// Gives the steps once there is nothing left to do.
    pub fn advance(&mut self) -> Option<Processed> {
        let (Recording { start, known, events, .. }, size) = (&self.recording, self.size(self.stage));
        let batch = self.done..size.min(self.done + BATCH);
        self.done = batch.end;
        for place in batch {
            match self.stage {
                Stage::Read => self.fates.read(place, &events[place]),
                Stage::Resolve => self.targets.extend([resolve(start, &known[place])]),
                Stage::Optimise if !self.fates.counts(place, &events[place]) => {}
                Stage::Build | Stage::Optimise => self.builder.take(&events[place]),
            }
        }
        if self.done < size {
            return None;
        }
        let drafts = std::mem::replace(&mut self.builder, Builder::new(start, self.targets.clone())).drafts;
        let Some(next) = Stage::ALL.get(self.stage as usize + 1) else {
            return Some(Processed { as_recorded: std::mem::take(&mut self.as_recorded), optimised: join(drafts) });
        };
        (self.stage, self.done, self.as_recorded) = (*next, 0, drafts.into_iter().map(|draft| draft.step).collect());
        None
    }
}
