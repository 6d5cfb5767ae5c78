//! The parts of a sentence that mean by themselves what they mean in it. Few do: "on Sunday" is no constraint of
//! "I cannot work on Sunday". So only a few known shapes are taken apart, and any other sentence stays whole.

use super::{
    gaps::{VAGUE, has_any, sets_a_limit},
    quotes::{is_among, span},
};
use crate::text::words::{self, Word};

const ASKING: &str = "i we want need would like please write draft make plan prepare create design give me je j nous veux \
    voudrais souhaite aimerais ecris ecrivez ecrire redige redigez rediger prepare preparez preparer cree creer moi";
const ARTICLES: &str = "a an un une";
const JOINTS: &str = "for pour about on sur in en with avec by before avant under within to at against contre";
/// After one of these, what follows may be denied, or only one case among others.
pub const TURNS: &str = "no not t never cannot without avoid avoiding except excluding unless if or nor but that which who than \
    instead ne n pas non sans jamais aucun aucune ni sauf hors eviter evitant si ou mais qui que qu plutot";
/// A clause that opens with one of these sets its own limit.
const OWN_LIMITS: &str = "no never under without sans pas aucun aucune jamais";

/// Such as "Write a…" or "Je veux une…", in which all that follows describes one thing.
fn asks_for_a_thing(all: &[Word]) -> bool {
    let start = all.iter().take_while(|word| is_among(ASKING, &word.folded)).count();
    start > 0 && all.get(start).is_some_and(|word| is_among(ARTICLES, &word.folded))
}

fn clauses(sentence: &str) -> Vec<&str> {
    sentence.trim_end_matches(['.', '!', ' ']).split(", ").map(str::trim).collect()
}

fn sets_its_own_limit(clause: &str) -> bool {
    words::words(clause).first().is_some_and(|word| is_among(OWN_LIMITS, &word.folded))
}

/// Whether it asks for one thing, and nothing in its opening clause can turn the rest round.
pub fn is_plain_request(sentence: &str) -> bool {
    let opening = clauses(sentence)[0];
    asks_for_a_thing(&words::words(opening)) && !has_any(opening, TURNS) && !sentence.contains([';', ':', '(', '?'])
}

/// The size of the thing that a plain request asks for. `None` if its opening clause sets other limits too.
fn measures(opening: &str) -> Option<Vec<&str>> {
    let joint = words::words(opening).into_iter().find(|word| is_among(JOINTS, &word.folded));
    let (head, rest) = opening.split_at(joint.map_or(opening.len(), |word| span(opening, &word).start));
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_a_measure = |word: &&str| has_any(word, VAGUE) || has_digit(word) && word.contains('-');
    let (measures, others): (Vec<&str>, Vec<&str>) = head.split_whitespace().partition(is_a_measure);
    (!sets_a_limit(&others.join(" ")) && !sets_a_limit(rest)).then_some(measures)
}

/// The limits of a sentence that sets some: its parts where they stand alone, or else the whole of it.
pub fn limits(sentence: &str) -> Vec<&str> {
    let clauses = clauses(sentence);
    if clauses.len() > 1 && clauses.iter().all(|clause| sets_its_own_limit(clause)) {
        return clauses;
    }
    let (opening, later) = (clauses[0], &clauses[1..]);
    let turns_the_next = |pair: &[&str]| has_any(pair[0], TURNS) && !sets_its_own_limit(pair[1]);
    let is_an_alternative = |clause: &&str| has_any(clause, "or ou if si unless sauf but mais");
    if !is_plain_request(sentence) || later.windows(2).any(turns_the_next) || later.iter().any(is_an_alternative) {
        return vec![sentence];
    }
    let sets_a_form = |clause: &str| clause.starts_with("in ") || clause.starts_with("en ");
    let later = later.iter().copied().filter(|clause| sets_a_limit(clause) || sets_a_form(clause));
    measures(opening).unwrap_or(vec![opening]).into_iter().chain(later).collect()
}
