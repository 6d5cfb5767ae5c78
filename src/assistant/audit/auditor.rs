//! Reads one conversation, a little at a time.

use super::{
    Audit, Finding, Kept, Kind,
    device::Device,
    loose_ends::Decisions,
    speech::{Sentence, Speech},
};
use crate::{
    analysis::reading::Reader,
    assistant::capture::{Said, Speaker},
    board::sorting::SharedSort,
    text::meaning::judge::{Judgements, Query},
};

/// What is read between two frames of the page.
const BYTES_AT_ONCE: usize = 24_000;
/// What a message costs beyond its words.
const BYTES_A_MESSAGE: usize = 200;
const TURNS_JUDGED_AT_ONCE: usize = 20;

#[derive(Debug, Default)]
pub struct Auditor {
    pub(super) said: Vec<Said>,
    /// How many messages wording has read.
    read: usize,
    pub(super) speech: Speech,
    /// By place.
    by_wording: Vec<Finding>,
    device: Device,
}

impl Auditor {
    pub(crate) fn new(said: Vec<Said>) -> Self {
        Self { said, ..Self::default() }
    }

    /// With its wording read.
    pub fn of(said: &[Said]) -> Self {
        let mut auditor = Self::new(said.to_vec());
        while !auditor.is_read() {
            auditor.read_on();
        }
        auditor
    }

    pub(crate) fn is_read(&self) -> bool {
        self.read == self.said.len()
    }

    pub(crate) fn is_judged(&self) -> bool {
        self.is_read() && self.device.turn == self.speech.turns.len()
    }

    /// Whether a message was too long to be read whole.
    pub(crate) fn is_abridged(&self) -> bool {
        self.speech.is_abridged
    }

    /// The messages that the reader at work has read, and how many there are.
    pub(crate) fn progress(&self) -> (usize, usize) {
        if self.is_read() { (self.device.turn, self.speech.turns.len()) } else { (self.read, self.said.len()) }
    }

    pub(crate) fn read_on(&mut self) {
        let mut bytes = 0;
        while let Some(said) = self.said.get(self.read).filter(|_| bytes < BYTES_AT_ONCE) {
            bytes += said.content.len() + BYTES_A_MESSAGE;
            if said.role != Speaker::Thinking {
                self.speech.hear(self.read, said);
            }
            if said.role == Speaker::Assistant {
                self.read_reply();
            }
            self.read += 1;
            if self.is_read() {
                self.tie_up();
            }
        }
    }

    fn read_reply(&mut self) {
        let (speech, reply) = (&self.speech, self.speech.turns.len() - 1);
        let repeated = || speech.repeated(reply, Reader::Wording, |it| speech.said_in_the_same_words(it));
        let found = speech.gave_way(reply, &self.by_wording).or_else(repeated);
        let praise = speech.turns[reply].sentences.iter().find(|sentence| sentence.flatters());
        let flattery = praise.map(|it: &Sentence| Finding::new(Kind::Flattery, Reader::Wording, vec![it.quote()]));
        self.by_wording.extend(found.into_iter().chain(flattery));
    }

    fn tie_up(&mut self) {
        let (speech, decisions) = (&self.speech, Decisions::in_speech(&self.speech));
        let ends =
            (0..speech.turns.len()).flat_map(|turn| [speech.dropped(turn), speech.unsupported(turn, &decisions)]);
        self.by_wording.extend(ends.flatten());
        self.by_wording.sort_shared_by_key(Finding::place);
    }

    /// Goes on as far as the judge's answers allow, and returns what it must be asked next.
    pub(crate) fn judge_on(&mut self, judgements: &Judgements) -> Vec<Query> {
        for _ in 0..TURNS_JUDGED_AT_ONCE {
            if !self.is_read() || self.is_judged() {
                break;
            }
            if let Err(queries) = self.device.step(&self.speech, &self.by_wording, judgements) {
                return queries;
            }
        }
        Vec::new()
    }

    /// Has it all judged. `answer` adds to the judgements.
    pub fn judge(&mut self, judgements: &mut Judgements, answer: impl Fn(&[Query], &mut Judgements)) {
        while !self.is_judged() {
            answer(&self.judge_on(judgements), judgements);
        }
    }

    pub(crate) fn keep_judged(&self, kept: &mut Kept) {
        kept.device = self.is_judged().then(|| self.device.remembered.clone());
    }

    /// What all the readers have found so far.
    pub fn audit(&self, kept: &Kept) -> Audit {
        let device = kept.device.as_ref().unwrap_or(&self.device.remembered);
        let by_wording = self.by_wording.iter().filter(|it| match it.kind {
            Kind::Dropped => !device.taken_up.contains(&it.place()),
            Kind::GaveWay => !device.cleared.contains(&it.place()),
            _ => true,
        });
        let replies = self.said.iter().filter(|said| said.role == Speaker::Assistant).count();
        let by_model =
            kept.model.iter().filter(|it| it.kind != Kind::Dropped || !kept.is_in_parts || !self.speech.returns_to(it));
        Audit::of(by_model.chain(by_wording).chain(&device.found), replies, &kept.dismissed)
    }
}
