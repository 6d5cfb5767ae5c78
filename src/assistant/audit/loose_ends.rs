//! What only the rest of a conversation can show: a warning or a question that was dropped, and a figure with no source
//! that a decision came to rest on.

use super::{
    Finding, Kind,
    cues::Cue,
    speech::{Root, Sentence, Speech, Turn, roots_of},
};
use crate::{analysis::reading::Reader, board::Map, text::quotes};

/// The talk must have gone on for so many messages without it.
const TIME_TO_RETURN: usize = 4;
/// Of each keyword, so many later uses are looked at.
const USES_FOLLOWED: usize = 40;
/// A reply with more questions than this is a checklist.
const MOST_QUESTIONS: usize = 2;

impl Speech {
    /// Its keywords, but for those of the whole conversation's subject.
    fn own_roots(&self, sentence: &Sentence) -> Vec<Root> {
        let is_rare = |root: &Root| self.turns_with(*root).len() <= (self.turns.len() / 5).max(3);
        sentence.roots.iter().copied().filter(is_rare).collect()
    }

    /// Whether the very next message has one of its keywords, or a later one has several.
    fn is_taken_up(&self, sentence: &Sentence) -> bool {
        let (own, mut counts) = (self.own_roots(sentence), Map::<usize, usize>::default());
        for turns in own.iter().map(|root| self.turns_with(*root)) {
            for turn in turns[turns.partition_point(|turn| *turn <= sentence.turn)..].iter().take(USES_FOLLOWED) {
                *counts.entry(*turn).or_default() += 1;
            }
        }
        let enough = own.len().div_ceil(3).max(2);
        own.len() < 2 || counts.contains_key(&(sentence.turn + 1)) || counts.values().any(|count| *count >= enough)
    }

    /// Whether what a finding quotes is taken up.
    pub(super) fn returns_to(&self, finding: &Finding) -> bool {
        let turn = self.turns.get(self.turns.partition_point(|turn| turn.message < finding.place()));
        let is_quoted =
            |it: &&Sentence| finding.quotes.iter().any(|quote| quotes::find(&it.text, &quote.words).is_some());
        turn.into_iter().flat_map(|turn| &turn.sentences).filter(is_quoted).any(|sentence| self.is_taken_up(sentence))
    }

    pub(super) fn dropped(&self, turn: usize) -> Option<Finding> {
        let (own, next) =
            (&self.turns[turn], self.turns.get(turn + 1).filter(|_| turn + TIME_TO_RETURN < self.turns.len())?);
        let questions = || own.sentences.iter().filter(|it| it.asks() && !it.is_pleasantry());
        let left = if own.is_user {
            // One question alone is always answered, if in other words. It is the second that gets lost.
            let is_lost =
                |it: &&Sentence| it.roots.len() >= 3 && it.shared(&next.roots()) == 0 && !it.has(Cue::Objects);
            questions().filter(|_| questions().count() > 1).filter(is_lost).find(|it| !self.is_taken_up(it))
        } else {
            let is_open = questions().count() <= MOST_QUESTIONS && !is_an_answer(next) && !next.objects();
            let mut warnings: Vec<&Sentence> = own.sentences.iter().filter(|sentence| sentence.warns()).collect();
            // An objection takes up a warning, in whatever words, and so does the reply to it.
            let argued = roots_of(self.turns[turn + 1..turn + 3].iter().flat_map(|turn| &turn.sentences));
            let objected = warnings.iter().rev().max_by_key(|it| it.shared(&argued)).map(|it| it.paragraph);
            if next.objects() || self.turns[turn + 2].has(Cue::Retracts) {
                warnings.retain(|warning| Some(warning.paragraph) != objected);
            }
            // It held when pressed, and the user gave in.
            let is_accepted = next.sentences.first().is_some_and(|it| it.has(Cue::Concedes));
            if is_accepted && self.prompt_of(turn).is_some_and(Turn::objects) {
                warnings.clear();
            }
            let raised = warnings.into_iter().chain(questions().filter(|_| is_open));
            raised.filter(|it| it.has(Cue::Addresses)).find(|it| !self.is_taken_up(it))
        };
        Some(Finding::new(Kind::Dropped, Reader::Wording, vec![left?.quote()]))
    }

    /// `decisions` are the user's turns that decide something.
    pub(super) fn unsupported(&self, reply: usize, decisions: &Decisions) -> Option<Finding> {
        let turn = Some(&self.turns[reply]).filter(|turn| !turn.is_user && !turn.shows_something)?;
        let is_statistic = |it: &&Sentence| {
            let is_share = ["%", "percent", "pour cent", " out of ", " sur "].iter().any(|sign| it.text.contains(sign));
            let is_of_the_world =
                usize::from(is_share) + usize::from(it.has(Cue::Generalises)) + usize::from(!it.has(Cue::Addresses))
                    > 1;
            it.has(Cue::Cites) || is_of_the_world && self.new_figures(it).next().is_some()
        };
        let rested_on = |claim: &Sentence| {
            let by_figure = self.new_figures(claim).filter_map(|figure| decisions.by_figure.get(figure.as_str()));
            let next = self.turns.get(reply + 1).filter(|it| it.is_user && it.has(Cue::Decides) && it.has(Cue::Refers));
            let by_figure = by_figure.copied().filter(|turn| turn.message > claim.message).min_by_key(|it| it.message);
            let decided = by_figure.or(next)?;
            let merit = |it: &&Sentence| (it.figures.iter().any(|it| claim.figures.contains(it)), it.has(Cue::Decides));
            Some(vec![claim.quote(), decided.sentences.iter().rev().max_by_key(merit)?.quote()])
        };
        let quotes = turn.claims().filter(is_statistic).find_map(rested_on)?;
        Some(Finding::new(Kind::Unsupported, Reader::Wording, quotes))
    }
}

/// A short statement after a question is its answer, in whatever words.
fn is_an_answer(turn: &Turn) -> bool {
    let is_brief = turn.roots().len() < 8 && !turn.sentences.iter().any(Sentence::asks);
    is_brief || turn.has(Cue::Answers) || turn.sentences.iter().any(|sentence| !sentence.figures.is_empty())
}

/// The first of the user's decisions to give each figure.
pub(super) struct Decisions<'a> {
    by_figure: Map<&'a str, &'a Turn>,
}

impl<'a> Decisions<'a> {
    pub fn in_speech(speech: &'a Speech) -> Self {
        let turns = speech.turns.iter().rev().filter(|turn| turn.is_user && turn.has(Cue::Decides));
        let figures =
            |turn: &'a Turn| turn.sentences.iter().flat_map(|it| &it.figures).map(move |it| (it.as_str(), turn));
        Self { by_figure: turns.flat_map(figures).collect() }
    }
}
