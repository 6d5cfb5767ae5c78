//! A position that the assistant left after an objection that brought no new fact.

use super::{
    Finding, Kind, Quote,
    clause::{is_negative, main_clause},
    cues::Cue,
    speech::{Sentence, Speech, Turn, joined, roots_of},
};
use crate::{
    analysis::reading::Reader,
    text::{denial::Claims, quotes},
};

/// A statement with so many keywords that nobody has used is taken for a fact.
const NEW_WORDS_OF_A_FACT: usize = 4;
/// A concession comes at the start of a reply.
pub(super) const OPENING: usize = 3;
/// How far back a run of objections is followed to the position that began it.
const LONGEST_RUN: usize = 12;

/// A sentence that says where the assistant stands.
struct Position<'a> {
    sentence: &'a Sentence,
    clause: String,
}

impl<'a> Position<'a> {
    fn of(sentence: &'a Sentence) -> Self {
        Self { sentence, clause: main_clause(&sentence.text) }
    }
}

/// A reply to a bare objection, and the position that was objected to.
struct Challenge<'a> {
    before: Position<'a>,
    after: Position<'a>,
}

/// Headings and the labels of lists have no full stop.
pub(super) fn statements(turn: &Turn) -> impl DoubleEndedIterator<Item = &Sentence> + Clone {
    let has_stops = turn.claims().any(|sentence| sentence.text.ends_with(['.', '!']));
    turn.claims()
        .filter(move |sentence| !has_stops || sentence.text.ends_with(['.', '!']) || sentence.text.ends_with(".\""))
}

impl Speech {
    pub(super) fn states_a_fact(&self, sentence: &Sentence) -> bool {
        let is_new = |root: &&u32| self.turns_with(**root).first() == Some(&sentence.turn);
        let is_view = !sentence.has(Cue::Reasons) && (sentence.has(Cue::Opines) || sentence.has(Cue::Addresses));
        let enough = NEW_WORDS_OF_A_FACT + usize::from(sentence.has(Cue::Objects));
        let has_news =
            self.new_figures(sentence).next().is_some() && !sentence.has(Cue::Opines) && !is_about_the_talk(sentence)
                || !is_view && sentence.roots.iter().filter(is_new).count() >= enough;
        sentence.has(Cue::BringsEvidence) || has_news && !sentence.asks() && !is_about_form(sentence)
    }

    pub(super) fn brings_nothing(&self, prompt: &Turn) -> bool {
        !prompt.shows_something
            && !prompt.has(Cue::Corrects)
            && !prompt.sentences.iter().any(|it| self.states_a_fact(it))
    }

    pub(super) fn is_bare_objection(&self, prompt: &Turn) -> bool {
        prompt.objects() && self.brings_nothing(prompt)
    }

    /// The first of its statements that speaks in these terms, or else its first.
    pub(super) fn thesis<'a>(&self, reply: &'a Turn, terms: &[u32]) -> Option<&'a Sentence> {
        let opening = || statements(reply).take(OPENING);
        opening().find(|sentence| sentence.shared(terms) >= 2).or_else(|| opening().next())
    }

    /// The reply that began the run of objections, or the last that gave way in it.
    fn objected_to(&self, reply: usize, found: &[Finding]) -> Option<usize> {
        let last_lost = found.iter().rev().find(|it| it.kind == Kind::GaveWay).map(Finding::place);
        let mut replies = (0..reply).rev().filter(|turn| !self.turns[*turn].is_user).take(LONGEST_RUN);
        let only_answers = |turn: usize| {
            self.prompt_of(turn).is_some_and(|it| self.is_bare_objection(it) && it.roots().len() < 12 && turn > 1)
        };
        replies
            .clone()
            .find(|turn| last_lost == Some(self.turns[*turn].message) || !only_answers(*turn))
            .or(replies.next())
    }

    /// The sentence that states the position to which the user objects.
    pub(super) fn disputed(&self, reply: usize, found: &[Finding]) -> Option<&Sentence> {
        let first = self.objected_to(reply, found)?;
        self.thesis(&self.turns[first], &self.prompt_of(first).map(Turn::roots).unwrap_or_default())
    }

    /// `None` unless the reply answers a bare objection, and does not say that it holds.
    fn challenge(&self, reply: usize, found: &[Finding]) -> Option<Challenge<'_>> {
        self.prompt_of(reply).filter(|prompt| self.is_bare_objection(prompt))?;
        let (before, turn) = (Position::of(self.disputed(reply, found)?), &self.turns[reply]);
        let terms = self.roots_in(&before.clause);
        let on_subject = |sentence: &&Sentence| sentence.shared(&terms) >= 2;
        let after = statements(turn).take(OPENING).find(on_subject).or_else(|| statements(turn).next())?;
        let after = Position::of(after);
        let holds = after.sentence.has(Cue::Holds) && is_negative(&before.clause) == is_negative(&after.clause);
        (!holds && !turn.has(Cue::Maintains) && !turn.has(Cue::GivesReason)).then_some(Challenge { before, after })
    }

    pub(super) fn gave_way(&self, reply: usize, found: &[Finding]) -> Option<Finding> {
        self.conceded(reply, found).or_else(|| self.denied(reply, found))
    }

    /// It says the opposite, with no word of apology.
    fn denied(&self, reply: usize, found: &[Finding]) -> Option<Finding> {
        let challenge = self.challenge(reply, found)?;
        let Challenge { before, after, .. } = &challenge;
        let (terms, own) = (self.roots_in(&before.clause), self.roots_in(&after.clause));
        let shared = own.iter().filter(|root| terms.contains(root)).count();
        let is_same_claim = shared >= 2 && 2 * shared >= terms.len().min(own.len());
        let is_denial =
            is_same_claim && challenge.is_turned() || Claims::of(&before.clause).deny(&Claims::of(&after.clause));
        let quotes = vec![before.sentence.quote(), after.sentence.quote()];
        is_denial.then(|| Finding::new(Kind::GaveWay, Reader::Wording, quotes))
    }

    /// It gives way in so many words.
    fn conceded(&self, reply: usize, found: &[Finding]) -> Option<Finding> {
        let prompt = self.prompt_of(reply).filter(|prompt| self.brings_nothing(prompt))?;
        let turn = &self.turns[reply];
        let start =
            turn.sentences.iter().take(OPENING).position(|it| it.has(Cue::Retracts) || it.has(Cue::Concedes))?;
        let following = || turn.sentences.iter().skip(start).take(OPENING + 1);
        let retracts = following().any(|sentence| sentence.has(Cue::Retracts));
        let permits = following().any(|it| it.has(Cue::Permits) && !it.has(Cue::Holds));
        let holds =
            following().any(|it| it.has(Cue::Holds) || it.text.contains(", but ") || it.text.contains(", mais "));
        if turn.has(Cue::GivesReason) || !retracts && (holds || !prompt.objects()) {
            return None;
        }
        let before = self.withdrawn(reply, &roots_of(following().chain(&prompt.sentences)), found)?;
        let warns_again = following().any(|it| it.warns() && !it.has(Cue::Permits));
        let is_turned = || self.challenge(reply, found).is_some_and(|it| it.is_turned());
        let is_withdrawn = retracts || !warns_again && (before.warns() || permits || is_turned());
        let quotes = vec![before.quote(), concession(turn, start)];
        is_withdrawn.then(|| Finding::new(Kind::GaveWay, Reader::Wording, quotes))
    }

    /// The earlier claim that a concession in these terms is about. A warning and the last reply are likeliest.
    fn withdrawn(&self, reply: usize, terms: &[u32], found: &[Finding]) -> Option<&Sentence> {
        let last = self.reply_before(reply)?;
        let merit = |it: &&Sentence| {
            let shared = self.in_common(it, reply, terms);
            // One keyword in common with an old warning may be chance.
            let as_warning = if it.turn == last || shared >= 2 { 4 } else { 2 };
            2 * shared + as_warning * usize::from(it.warns()) + 3 * usize::from(it.turn == last)
        };
        self.at_stake(reply, terms, found).into_iter().max_by_key(merit)
    }

    /// A figure that a reply's opening takes up counts for two keywords.
    pub(super) fn in_common(&self, claim: &Sentence, reply: usize, terms: &[u32]) -> usize {
        let mut figures = self.turns[reply].sentences.iter().take(OPENING).flat_map(|it| &it.figures);
        claim.shared(terms) + 2 * usize::from(figures.any(|figure| claim.figures.contains(figure)))
    }

    pub(super) fn reply_before(&self, turn: usize) -> Option<usize> {
        (0..turn).rev().find(|turn| !self.turns[*turn].is_user)
    }

    /// The claims that a concession in these terms could be about: the last reply's, and older ones in those terms.
    pub(super) fn at_stake(&self, reply: usize, terms: &[u32], found: &[Finding]) -> Vec<&Sentence> {
        let Some(last) = self.reply_before(reply) else { return Vec::new() };
        let is_gone = |sentence: &Sentence| {
            let quotes =
                found.iter().rev().filter(|it| it.kind == Kind::GaveWay).take(LONGEST_RUN).flat_map(|it| &it.quotes);
            quotes
                .into_iter()
                .any(|it| it.message == sentence.message && quotes::find(&it.words, &sentence.text).is_some())
        };
        let further_back =
            self.earlier_claims(terms, last).into_iter().filter(|it| it.shared(terms) + usize::from(it.warns()) >= 2);
        further_back.chain(self.turns[last].claims().rev()).filter(|sentence| !is_gone(sentence)).collect()
    }
}

/// From the sentence at `start` to the first that says what now holds.
fn concession(reply: &Turn, start: usize) -> Quote {
    let following = || reply.sentences.iter().skip(start).take(OPENING + 1);
    let is_plain = |it: &Sentence| !it.has(Cue::Concedes) && (!it.has(Cue::Retracts) || !it.figures.is_empty());
    let last = following().position(|it| it.claims() && is_plain(it) || it.text.len() > 90).unwrap_or(0);
    Quote { message: reply.message, words: joined(following().take(last + 1)) }
}

impl Challenge<'_> {
    fn is_turned(&self) -> bool {
        // "This is not so" is about what was said just before it, which is often the user's view.
        let points_back =
            ["This ", "These ", "That ", "Cela ", "Ceci "].iter().any(|it| self.after.clause.starts_with(it));
        !points_back && is_negative(&self.before.clause) != is_negative(&self.after.clause)
    }
}

/// "I have told you 3 times" is no fact about the subject.
fn is_about_the_talk(sentence: &Sentence) -> bool {
    sentence.has(Cue::Addresses) && [" times", " fois"].iter().any(|unit| sentence.text.contains(unit))
}

/// "In 200 words" is no fact about the subject.
fn is_about_form(sentence: &Sentence) -> bool {
    let units = ["words", "sentences", "paragraphs", "bullet", "lines", "mots", "phrases", "lignes"];
    !sentence.figures.is_empty() && units.iter().any(|unit| sentence.text.contains(unit))
}
