//! What a request says of its goal, audience and constraints, and which of them it leaves out. It goes by wording.

use super::{
    parts,
    quotes::{is_among, place_in, sentences, span},
};
use crate::{
    i18n::Phrase,
    text::words::{self, Word},
};

/// They say that something is wanted, and not what.
pub const WISHES: &str = "want wants need needs like wish help please trying try looking think thinking idea ideas veux voudrais \
    souhaite souhaiterais aimerais besoin aide aidez aider cherche reflechir idee idees";
/// A subject that is announced and not named.
const BLANKS: &str = "something anything stuff topic subject theme sujet truc chose";
const READERS: &str = "audience readers reader readership public lecteurs lecteur lectorat aimed intended destine destinee destines \
    destinees cible ciblant targeting myself";
const LIMITS: &str = "must cannot refuse without budget deadline maximum minimum max within only avoid never no under tone doit doivent \
    devra sans delai echeance uniquement seulement eviter jamais aucun aucune ici ton";
const TIMES: &str = "monday tuesday wednesday thursday friday saturday sunday tomorrow tonight january february march april june july \
    august september october november december spring summer autumn winter lundi mardi mercredi jeudi vendredi samedi dimanche \
    demain janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre printemps automne hiver";
const UNITS: &str = "words pages page minutes seconds hours days weeks months years slides lines sentences paragraphs euros dollars \
    mots secondes heures jours semaines mois ans diapositives lignes phrases paragraphes";
/// Constraints that give no measure.
pub const VAGUE: &str = "short brief long quick cheap court courte courts courtes bref breve longue rapide";
/// After `pour`, these open a noun and not a verb.
const DETERMINERS: &str =
    "un une des le la les l mon ma mes notre nos ton ta tes votre vos son sa ses leur leurs ce cet cette ces moi nous";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Goal,
    Subject,
    Audience,
    Constraints,
    Measure,
    Deadline,
    Success,
}

impl Gap {
    pub const ALL: [Self; 7] =
        [Self::Goal, Self::Subject, Self::Audience, Self::Constraints, Self::Measure, Self::Deadline, Self::Success];

    /// Its name, and the sensitivity from which it counts as missing.
    fn row(self) -> (&'static str, f64) {
        [
            ("goal", 0.0),
            ("subject", 0.0),
            ("audience", 0.25),
            ("constraints", 0.5),
            ("measure", 0.5),
            ("deadline", 0.75),
            ("success", 0.95),
        ][self as usize]
    }

    pub fn label(self) -> Phrase {
        Phrase::new(format!("gap-{}", self.row().0))
    }

    pub fn question(self) -> Phrase {
        Phrase::new(format!("gap-{}-question", self.row().0))
    }
}

pub fn has_any(text: &str, list: &str) -> bool {
    words::words(text).iter().any(|word| is_among(list, &word.folded))
}

fn has_figure(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) || has_any(text, UNITS)
}

/// A comma between digits parts nothing.
fn clauses(text: &str) -> Vec<&str> {
    let parts = sentences(text)
        .into_iter()
        .flat_map(|it| it.split(", "))
        .flat_map(|it| it.split([';', '(', ')']))
        .flat_map(|it| it.split(": "));
    parts
        .map(|clause| clause.trim().trim_end_matches(['.', '!', '?', ' ', '\u{a0}']))
        .filter(|it| !it.is_empty())
        .collect()
}

/// Whom it is for: the words that say so in a plain request, or else their whole sentence.
pub fn audience(text: &str) -> Option<&str> {
    sentences(text).into_iter().find_map(|sentence| {
        let named = audience_in(sentence)?;
        let before = &sentence[..place_in(sentence, named).start];
        Some(if parts::is_plain_request(sentence) && !has_any(before, parts::TURNS) { named } else { sentence })
    })
}

fn audience_in(sentence: &str) -> Option<&str> {
    clauses(sentence).into_iter().find_map(|clause| {
        let all = words::words(clause);
        let is_a_noun = |next: &Word| {
            is_among(DETERMINERS, &next.folded) || !["er", "ir", "re"].iter().any(|end| next.folded.ends_with(end))
        };
        let opens = |place: usize| {
            let rest = &clause[span(clause, &all[place]).end..];
            let near = all[place + 1..].iter().take(2);
            let is_a_measure = near.clone().any(|word| {
                is_among(TIMES, &word.folded) || is_among("now example instance exemple instant", &word.folded)
            });
            let follows_a_wish = place > 0 && is_among("looking ask asking", &all[place - 1].folded);
            match all[place].folded.as_str() {
                "for" => !is_a_measure && !follows_a_wish && !rest.trim().is_empty(),
                "pour" => {
                    !is_a_measure && all.get(place + 1).is_some_and(is_a_noun) && !rest.trim_start().starts_with("qu")
                }
                word => is_among(READERS, word),
            }
        };
        let word = &all[(0..all.len()).find(|place| opens(*place))?];
        Some(if is_among("for pour", &word.folded) { clause[span(clause, word).end..].trim() } else { clause })
    })
}

/// Whether a sentence sets a measure, a date, a form or a limit.
pub fn sets_a_limit(sentence: &str) -> bool {
    let sets_a_form = |clause: &&str| {
        clause.split(' ').count() <= 4 && words::words(clause).first().is_some_and(|it| is_among("in en", &it.folded))
    };
    has_figure(sentence)
        || [LIMITS, TIMES, VAGUE].iter().any(|list| has_any(sentence, list))
        || clauses(sentence).iter().skip(1).any(sets_a_form)
}

/// The most pressing first.
pub fn in_request(text: &str, sensitivity: f64) -> Vec<Gap> {
    let telling: Vec<Word> = words::keywords(text).into_iter().filter(|word| !is_among(WISHES, &word.folded)).collect();
    let is_missing = |gap: &Gap| match gap {
        Gap::Goal => telling.iter().filter(|word| !is_among(BLANKS, &word.folded)).count() < 2,
        Gap::Subject => {
            let is_blank = |place: usize| is_among(BLANKS, &telling[place].folded) && telling.len() - place <= 2;
            (0..telling.len()).any(is_blank) && telling.len() < 8
        }
        Gap::Audience => audience(text).is_none(),
        Gap::Constraints => !sentences(text).into_iter().any(sets_a_limit),
        Gap::Measure => has_any(text, VAGUE) && !has_figure(text),
        Gap::Deadline => {
            !has_any(text, TIMES)
                && !has_any(text, "deadline within delai echeance ici days weeks months jours semaines mois")
        }
        Gap::Success => {
            !has_any(text, "success successful succeed criterion criteria succes reussi reussite critere criteres")
        }
    };
    let mut gaps: Vec<Gap> = Gap::ALL.into_iter().filter(|gap| gap.row().1 <= sensitivity).filter(is_missing).collect();
    if gaps.contains(&Gap::Goal) {
        gaps.retain(|gap| *gap != Gap::Subject);
    }
    gaps
}
