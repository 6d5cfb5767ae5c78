//! What kind of thing a card says, as far as its wording shows. The right question depends on it.

use std::cmp::Reverse;

use super::Plan;
use crate::{
    analysis::{Rank, quotes_by_design},
    board::{Origin, Provenance, Status},
    text::{markdown, tags, words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Question,
    Plan,
    Fear,
    /// What someone said, or wants.
    Hearsay,
    Cause,
    Obstacle,
    Possibility,
    Figure,
    Absolute,
    Claim,
    /// A name or a title, which says nothing that could be true or false.
    Topic,
}

/// The first form with a word in the card wins. Words are folded, in English then French.
const CUES: [(Form, &str); 8] = [
    (
        Form::Fear,
        "afraid fear scared worried worry anxious risk risky danger peur crains crainte inquiet inquiete risque angoisse",
    ),
    (Form::Cause, "because causes leads therefore parce cause entraine provoque donc puisque"),
    (
        Form::Plan,
        "should must need needs let plan try ought faut faudrait devons devrions devrait doit allons essayer essayons",
    ),
    (
        Form::Hearsay,
        "said says told promised wants expects asked dit disent promis veut veulent souhaite reclament demandent",
    ),
    (
        Form::Obstacle,
        "cannot lack lacks nowhere frozen blocked forbidden refuses deadline expensive impossible manque gele bloque interdit refuse echeance cher",
    ),
    (Form::Possibility, "could might maybe perhaps pourrait pourraient pourrions pourrais eventuellement"),
    (Form::Absolute, "always never everyone nobody everybody toujours jamais aucun aucune"),
    (
        Form::Figure,
        "two three four five six seven eight nine ten twenty hundred half twice deux trois quatre cinq sept huit dix vingt cent moitie",
    ),
];

impl Form {
    pub fn of(text: &str) -> Self {
        let line = tags::unmarked(&markdown::title(text, 300));
        let words = words::words(line.split(" (").next().unwrap_or_default());
        let has = |cues: &str| words.iter().any(|word| cues.split(' ').any(|cue| cue == word.folded));
        let long = || words.iter().filter(|word| word.folded.len() > 3);
        let is_title = long().count() > 1 && long().all(|word| !word.written.starts_with(char::is_lowercase));
        let has_number = words.iter().any(|word| !word.folded.contains(char::is_alphabetic));
        let has_grammar = words::keywords_among(words.clone()).len() < words.len();
        let cued = CUES.iter().find(|(_, cues)| has(cues)).map(|(form, _)| *form);
        match cued {
            _ if line.ends_with('?') => Self::Question,
            _ if is_title || words.len() <= 2 => Self::Topic,
            Some(form) => form,
            None if words.len() <= 3 || words.len() <= 4 && !has_grammar => Self::Topic,
            None if has_number => Self::Figure,
            None => Self::Claim,
        }
    }
}

impl Plan<'_> {
    pub(super) fn form(&self, card: Rank) -> Form {
        let form_of = |card: &Rank| Form::of(&self.subject.corpus.card(*card).text);
        let titles = || self.scope.cards.iter().filter(|card| form_of(card) == Form::Topic).count();
        match form_of(&card) {
            // On a roadmap or a syllabus, a longer line is only a longer title.
            Form::Claim | Form::Figure
                if *self.is_a_list.get_or_init(|| 2 * titles() > self.scope.cards.len().max(8)) =>
            {
                Form::Topic
            }
            form => form,
        }
    }

    pub(super) fn is_from_a_talk(&self, card: Rank) -> bool {
        // A pinned message that nothing links to is a card like any other.
        self.subject.corpus.card(card).origin == Origin::Capture && self.subject.graph.degrees[card] > 0
    }

    /// What the board is trying to decide, if it says: a priority card, else what a mapped conversation
    /// began with, else its most linked question or plan. A conversation's priority cards are what it decided.
    pub(super) fn stake(&self) -> Option<Rank> {
        let (corpus, degrees) = (self.subject.corpus, &self.subject.graph.degrees);
        let is_priority = |card: Rank| corpus.card(card).status == Status::Priority;
        let own = self.scope.cards.iter().copied().filter(|card| !quotes_by_design(corpus.card(*card)));
        let stakes =
            own.filter(|card| is_priority(*card) || self.is_from_a_talk(*card) || self.form(*card) <= Form::Plan);
        let message = |card: Rank| match corpus.card(card).source.as_deref() {
            Some(Provenance::Capture(_, place)) => *place,
            _ => card,
        };
        stakes.max_by_key(|&card| match self.is_from_a_talk(card) {
            true => (1, Reverse(message(card)), u32::from(self.form(card) == Form::Question), Reverse(card)),
            false => (2 * u8::from(is_priority(card)), Reverse(0), degrees[card], Reverse(card)),
        })
    }
}
