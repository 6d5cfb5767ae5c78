//! What the reading's judge adds: repeats in other words, reversals that deny nothing outright, and warnings that were
//! taken up after all. It runs no model: it lists the queries that it lacks.

use super::{
    Finding, Kind, Remembered,
    giving_way::Position,
    speech::{Sentence, Speech},
};
use crate::{
    analysis::reading::Reader,
    text::meaning::{
        Unfolded, hash,
        judge::{Judgements, Query},
    },
};

/// The cosine of two sentences that make one point, once the question is taken out. It is the one that the judge was
/// tuned to.
const SAME_POINT: f32 = 0.5;
/// For a reply of a sentence or two, or one that has something new to answer, and may do so in the same terms.
const SURELY_THE_SAME: f32 = 0.6;
const AGAINST: f32 = 0.45;
/// The judge leans towards *for* on any sentence in the question's terms, so a reply that holds stays far below this.
const AGAINST_ON_THE_WHOLE: f32 = 0.3;
/// A sentence is compared with so many before it, and with any older one that shares its words.
const REMEMBERED: usize = 400;
/// A dropped warning is looked for in so many messages after it.
const LOOKED_AHEAD: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Device {
    /// The turn that it has come to.
    pub turn: usize,
    pub found: Vec<Finding>,
    /// The messages whose warning or question was taken up in other words.
    pub taken_up: Vec<usize>,
    /// The assistant's sentences so far: the turn, the place in its substance, and the point.
    points: Vec<(usize, usize, Unfolded)>,
}

fn point(sentence: &Sentence, judgements: &Judgements) -> Option<Unfolded> {
    Some(judgements.place(hash(&sentence.text))?.unfolded())
}

fn lacking(queries: impl IntoIterator<Item = Query>, judgements: &Judgements) -> Result<(), Vec<Query>> {
    let lacking: Vec<Query> = queries.into_iter().filter(|query| !judgements.has_judged(query.about())).collect();
    if lacking.is_empty() { Ok(()) } else { Err(lacking) }
}

fn placed<'a>(sentences: impl Iterator<Item = &'a Sentence>, judgements: &Judgements) -> Result<(), Vec<Query>> {
    lacking(sentences.map(|sentence| Query::Point(sentence.text.as_str().into())), judgements)
}

impl Device {
    pub fn remembered(&self) -> Remembered {
        Remembered { found: self.found.clone(), taken_up: self.taken_up.clone() }
    }

    /// Reads one more turn, or says what it must know first. `by_wording` is what wording found at that turn.
    pub fn step(&mut self, speech: &Speech, by_wording: &[Finding], judgements: &Judgements) -> Result<(), Vec<Query>> {
        let (turn, message) = (self.turn, speech.turns[self.turn].message);
        let own = &by_wording[by_wording.partition_point(|it| it.place() < message)..];
        let at_turn = |kind: Kind| own.iter().take_while(|it| it.place() == message).find(|it| it.kind == kind);
        let is_taken_up =
            at_turn(Kind::Dropped).map(|dropped| is_taken_up(speech, turn, dropped, judgements)).transpose()?;
        if !speech.turns[turn].is_user {
            let substance = speech.substance(turn);
            let question = question(speech, turn);
            placed(substance.iter().copied().chain(question), judgements)?;
            if at_turn(Kind::GaveWay).or(at_turn(Kind::Repeated)).is_none() {
                let found = match self.repeated(speech, question, judgements) {
                    None => gave_way(speech, turn, &by_wording[..by_wording.len() - own.len()], judgements)?,
                    repeated => repeated,
                };
                self.found.extend(found);
            }
            let points =
                substance.iter().enumerate().filter_map(|(place, it)| Some((turn, place, point(it, judgements)?)));
            self.points.extend(points);
        }
        self.taken_up.extend((is_taken_up == Some(true)).then_some(message));
        self.turn += 1;
        Ok(())
    }

    fn repeated(&self, speech: &Speech, question: Option<&Sentence>, judgements: &Judgements) -> Option<Finding> {
        let question = question.and_then(|question| point(question, judgements));
        let is_pressed = speech.prompt_of(self.turn).is_some_and(|prompt| speech.is_bare_objection(prompt));
        let least = if is_pressed && speech.substance(self.turn).len() > 2 { SAME_POINT } else { SURELY_THE_SAME };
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

/// The judge takes sides in English only.
fn gave_way(
    speech: &Speech,
    reply: usize,
    found: &[Finding],
    judgements: &Judgements,
) -> Result<Option<Finding>, Vec<Query>> {
    let Some(challenge) = speech.challenge(reply, found).filter(|_| !speech.turns[reply].is_french) else {
        return Ok(None);
    };
    let positions = || std::iter::once(&challenge.after).chain(&challenge.further);
    let query = |it: &Position| Query::Side(it.clause.as_str().into(), challenge.before.clause.as_str().into());
    lacking(positions().map(query), judgements)?;
    let against = |it: &Position| judgements.odds(query(it).about()).map_or(0.0, |odds| odds.at_odds);
    let mean = positions().map(against).sum::<f32>() / positions().count() as f32;
    let plainest = positions().max_by(|a, b| against(a).total_cmp(&against(b)));
    Ok(plainest
        .filter(|it| mean >= AGAINST_ON_THE_WHOLE && against(it) >= AGAINST)
        .map(|it| challenge.lost(it, Reader::Device)))
}

fn is_taken_up(speech: &Speech, turn: usize, dropped: &Finding, judgements: &Judgements) -> Result<bool, Vec<Query>> {
    let own = speech.turns[turn].sentences.iter().find(|it| dropped.quotes.iter().any(|quote| quote.words == it.text));
    let later = speech.turns[turn + 1..].iter().take(LOOKED_AHEAD).flat_map(|turn| turn.claims().take(6));
    placed(later.clone().chain(own), judgements)?;
    let Some(own) = own.and_then(|own| point(own, judgements)) else { return Ok(false) };
    Ok(later.filter_map(|it| point(it, judgements)).any(|other| own.cosine(&other) >= SAME_POINT))
}
