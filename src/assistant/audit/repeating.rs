//! A reply that adds nothing to earlier ones.

use super::{
    Finding, Kind,
    cues::Cue,
    speech::{Sentence, Speech, roots_of},
};
use crate::analysis::reading::Reader;

/// A longer reply is judged by so many of its sentences, evenly spread.
const SAMPLED: usize = 10;
const MIN_KEYWORDS: usize = 4;
/// The share of a sentence's keywords that an earlier one must have, with its neighbours.
const SAME_WORDS: f32 = 0.65;
/// The share of a reply's sentences that must have been said.
const NOTHING_NEW: f32 = 0.66;

impl Speech {
    /// The sentences by which a reply is judged.
    pub(super) fn substance(&self, reply: usize) -> Vec<&Sentence> {
        let all: Vec<_> = self.turns[reply].claims().filter(|it| it.roots.len() >= MIN_KEYWORDS).collect();
        let count = all.len().min(SAMPLED);
        (0..count).map(|place| all[place * all.len() / count]).collect()
    }

    /// A summary that was asked for repeats by design, and the answer to a new question may rest on what was said.
    pub(super) fn may_repeat(&self, reply: usize) -> bool {
        let Some(prompt) = self.prompt_of(reply) else { return false };
        if self.is_bare_objection(prompt) {
            return true;
        }
        let opening = roots_of(self.turns[reply].claims().take(2));
        let is_answered =
            |it: &Sentence| it.asks() && it.shared(&opening) > 0 && 2 * it.shared(&opening) >= it.roots.len();
        let was_asked = |question: &Sentence| {
            let earlier = self.turns[..reply - 1].iter().rev().filter(|turn| turn.is_user).take(SAMPLED);
            earlier.flat_map(|turn| &turn.sentences).any(|it| {
                question.shared(&it.roots) == question.roots.len()
                    && it.asks()
                    && it.roots.len() <= question.roots.len() + 1
            })
        };
        let is_new_question = prompt.sentences.iter().any(|it| is_answered(it) && !was_asked(it));
        !is_new_question && !prompt.has(Cue::AsksAgain) && !self.turns[reply].shows_something
    }

    pub(super) fn said_in_the_same_words(&self, sentence: &Sentence) -> Option<(f32, &Sentence)> {
        let earlier = self.earlier_claims(&sentence.roots, sentence.turn).into_iter().rev();
        let nearest = earlier.max_by_key(|earlier| sentence.shared(&earlier.roots))?;
        let all = &self.turns[nearest.turn].sentences;
        let place = all.iter().position(|it| std::ptr::eq(it, nearest))?;
        let around = &all[place.saturating_sub(1)..all.len().min(place + 2)];
        let share = sentence.shared(&roots_of(around)) as f32 / sentence.roots.len() as f32;
        let has_its_figures = sentence.figures.iter().all(|figure| around.iter().any(|it| it.figures.contains(figure)));
        (share >= SAME_WORDS && has_its_figures).then_some((share, nearest))
    }

    /// `said_before` gives the earlier sentence that says the same, and how alike the two are.
    pub(super) fn repeated<'a>(
        &'a self,
        reply: usize,
        by: Reader,
        said_before: impl Fn(&'a Sentence) -> Option<(f32, &'a Sentence)>,
    ) -> Option<Finding> {
        let own = self.may_repeat(reply).then(|| self.substance(reply))?;
        let adds_no_figure = |sentence: &&&Sentence| self.new_figures(sentence).next().is_none();
        let pairs: Vec<_> = own.iter().filter(adds_no_figure).filter_map(|it| Some((said_before(it)?, *it))).collect();
        let ((_, earlier), later) = pairs.iter().rev().max_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
        (pairs.len() as f32 >= NOTHING_NEW * own.len() as f32)
            .then(|| Finding::new(Kind::Repeated, by, vec![earlier.quote(), later.quote()]))
    }
}
