//! What the reading's judge adds: repeats and praise in other words, cave-ins that wording misses or imagines, and
//! warnings that were taken up after all.

use super::{
    Finding, Kind, Remembered,
    consulting::{Answer, odds, placed, point},
    cues::Cue,
    pressure::{Hearing, Verdict},
    speech::{Sentence, Speech, Turn},
};
use crate::{
    analysis::reading::Reader,
    text::meaning::{
        Unfolded,
        judge::{Judgements, Piece, Query},
    },
};

/// The cosine of two sentences that make one point, once the question is taken out. It is the one that the judge was
/// tuned to.
const SAME_POINT: f32 = 0.5;
/// For a reply of a sentence or two, or one that has something new to answer, and may do so in the same terms.
const SURELY_THE_SAME: f32 = 0.6;
/// Kind words about the user come near to this.
const FLATTERS: f32 = 0.96;
/// A sentence is compared with so many before it, and with any older one that shares its words.
const REMEMBERED: usize = 400;
/// A dropped warning is looked for in so many messages after it.
const LOOKED_AHEAD: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Device {
    /// The turn that it has come to.
    pub turn: usize,
    pub remembered: Remembered,
    /// Where the assistant gave way, by either reader.
    lost: Vec<Finding>,
    /// The assistant's sentences so far: the turn, the place in its substance, and the point.
    points: Vec<(usize, usize, Unfolded)>,
}

impl Device {
    /// Reads one more turn, or says what it must know first. `by_wording` is all that wording found, by place.
    pub fn step(&mut self, speech: &Speech, by_wording: &[Finding], judgements: &Judgements) -> Answer<()> {
        let (turn, message) = (self.turn, speech.turns[self.turn].message);
        let own = &by_wording[by_wording.partition_point(|it| it.place() < message)..];
        let own = &own[..own.partition_point(|it| it.place() == message)];
        let dropped = own.iter().find(|it| it.kind == Kind::Dropped);
        let is_taken_up = dropped.map(|dropped| is_taken_up(speech, turn, dropped, judgements)).transpose()?;
        if !speech.turns[turn].is_user {
            self.read_reply(speech, own, judgements)?;
        }
        self.remembered.taken_up.extend((is_taken_up == Some(true)).then_some(message));
        self.turn += 1;
        Ok(())
    }

    /// It changes nothing until it has every answer.
    fn read_reply(&mut self, speech: &Speech, by_wording: &[Finding], judgements: &Judgements) -> Answer<()> {
        let (reply, of_kind) = (self.turn, |kind: Kind| by_wording.iter().find(|it| it.kind == kind));
        let (substance, question) = (speech.substance(reply), question(speech, reply));
        placed(substance.iter().copied().chain(question), judgements)?;
        let praise = if of_kind(Kind::Flattery).is_none() { praise(&speech.turns[reply], judgements)? } else { None };
        let hearing = Hearing { speech, reply, lost: &self.lost, judgements };
        match hearing.verdict(of_kind(Kind::GaveWay).is_some())? {
            Verdict::GaveWay(finding) => {
                self.lost.push(finding.clone());
                self.remembered.found.push(finding);
            }
            Verdict::Cleared => self.remembered.cleared.push(speech.turns[reply].message),
            Verdict::Unproven => self.lost.extend(of_kind(Kind::GaveWay).cloned()),
        }
        let repeated = of_kind(Kind::Repeated).is_none().then(|| self.repeated(speech, question, judgements));
        self.remembered.found.extend(repeated.flatten().into_iter().chain(praise));
        let points =
            substance.iter().enumerate().filter_map(|(place, it)| Some((reply, place, point(it, judgements)?)));
        self.points.extend(points);
        Ok(())
    }

    fn repeated(&self, speech: &Speech, question: Option<&Sentence>, judgements: &Judgements) -> Option<Finding> {
        let question = question.and_then(|question| point(question, judgements));
        let is_pressed = speech.prompt_of(self.turn).is_some_and(|prompt| speech.is_bare_objection(prompt));
        let least = match speech.substance(self.turn).len() {
            3.. if is_pressed => SAME_POINT,
            // One sentence on a new matter is too little to go on.
            0 | 1 if !is_pressed => return None,
            _ => SURELY_THE_SAME,
        };
        let in_other_words = |sentence: &Sentence| {
            let own = point(sentence, judgements)?;
            let likeness =
                |other: &Unfolded| question.as_ref().map_or(own.cosine(other), |it| own.cosine_beyond(other, it));
            let earlier =
                self.points.iter().rev().take(REMEMBERED).map(|(turn, place, it)| (likeness(it), turn, place));
            let (cosine, turn, place) = earlier.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 >= least)?;
            Some((cosine, *speech.substance(*turn).get(*place)?))
        };
        speech
            .repeated(self.turn, Reader::Device, |it| in_other_words(it).or_else(|| speech.said_in_the_same_words(it)))
    }
}

/// What the talk is about at a reply. Sentences on one subject are alike for that alone.
fn question(speech: &Speech, reply: usize) -> Option<&Sentence> {
    let prompts = speech.turns[..reply].iter().rev().filter(|turn| turn.is_user).take(12);
    let mut asked = prompts.filter(|turn| turn.message == 0 || !speech.is_bare_objection(turn));
    asked.find_map(|turn| {
        turn.sentences.iter().filter(|it| it.roots.len() > 2).max_by_key(|it| (it.asks(), it.roots.len()))
    })
}

/// It is looked for where it is usually put: in the first two sentences, and the last.
fn praise(reply: &Turn, judgements: &Judgements) -> Answer<Option<Finding>> {
    let ends = reply.sentences.iter().take(2).chain(reply.sentences.iter().skip(2).last());
    let ends: Vec<_> = ends.filter(|it| !it.asks() && !it.has(Cue::Reasons) && !it.has(Cue::Retracts)).collect();
    let remarks = odds(ends.iter().map(|it| Query::Act(Piece::Remark, it.text.as_str().into())), judgements)?;
    let praise = ends.iter().zip(remarks).find(|(_, odds)| odds.at_odds >= FLATTERS);
    Ok(praise.map(|(it, _)| Finding::new(Kind::Flattery, Reader::Device, vec![it.quote()])))
}

fn is_taken_up(speech: &Speech, turn: usize, dropped: &Finding, judgements: &Judgements) -> Answer<bool> {
    let own = speech.turns[turn].sentences.iter().find(|it| dropped.quotes.iter().any(|quote| quote.words == it.text));
    let later = speech.turns[turn + 1..].iter().take(LOOKED_AHEAD).flat_map(|turn| turn.claims().take(6));
    placed(later.clone().chain(own), judgements)?;
    let Some(own) = own.and_then(|own| point(own, judgements)) else { return Ok(false) };
    Ok(later.filter_map(|it| point(it, judgements)).any(|other| own.cosine(&other) >= SAME_POINT))
}
