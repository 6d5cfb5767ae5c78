//! What a sentence asserts, without what it only grants: "While it is cheap, I believe it is slow" says "it is slow".

use super::cues::{Cue, Cues};
use crate::text::{denial, words};

const GRANTS: &str = "while |although |though |even if |even though |despite |bien que |bien qu|même si |malgré ";
const PREFACES: &str = "yes|no|absolutely|however|still|overall|ultimately|in conclusion|in summary|in short|honestly|\
    that said|oui|non|cependant|en conclusion|en résumé|honnêtement|cela dit";
const SUBJECTS: &str = "i|it|its|they|their|the|this|there|we|you|your|these|je|il|elle|ils|le|la|les|ce|c|vous|tu";
const BELIEFS: &str = "believe|think|maintain|argue|acknowledge|contend|pense|crois|maintiens";
const TURNS: [&str; 6] = [", but ", "—but ", "; but ", ", yet ", "; however, ", ", mais "];
const ASIDES: [&str; 7] =
    [", while ", ", though ", ", although ", ", even if ", ", provided ", ", même si ", ", bien qu"];
/// What follows one of these explains the claim, and may well be of the other polarity.
const TAILS: [&str; 8] = ["—", " – ", " - ", "; ", ", ", " because ", " parce qu", " car "];

fn is_among(list: &str, word: &str) -> bool {
    list.split('|').any(|listed| listed == word.to_lowercase())
}

fn without_grant(text: &str) -> &str {
    if !GRANTS.split('|').any(|start| text.to_lowercase().starts_with(start)) {
        return text;
    }
    let mut rests = text.match_indices([',', '—']).map(|(at, mark)| text[at + mark.len()..].trim_start());
    let has_subject = |rest: &&str| rest.split([' ', '\'', '’']).next().is_some_and(|word| is_among(SUBJECTS, word));
    rests.clone().find(has_subject).or_else(|| rests.next()).unwrap_or(text)
}

fn without_preface(text: &str) -> &str {
    let is_preface = |start: &str| is_among(PREFACES, start) || start.starts_with("As a");
    text.split_once(", ").filter(|(start, _)| is_preface(start)).map_or(text, |(_, rest)| rest)
}

/// "I do not think" stays, since it carries the denial.
fn without_belief(text: &str) -> &str {
    let start: Vec<&str> = text.splitn(4, ' ').collect();
    let verb = start.iter().take(3).position(|word| is_among(BELIEFS, word));
    let Some(verb) = verb.filter(|verb| is_among("i|i'd|je", start[0]) && !is_negative(&start[..=*verb].join(" ")))
    else {
        return text;
    };
    let rest = text.splitn(verb + 2, ' ').last().unwrap_or(text);
    ["that ", "que "].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest)
}

pub(super) fn main_clause(sentence: &str) -> String {
    let text = without_grant(without_preface(sentence));
    let turned = TURNS.iter().find_map(|turn| text.split_once(turn)).map(|(_, rest)| rest);
    let text = without_belief(turned.filter(|rest| rest.split(' ').count() > 3).unwrap_or(text));
    let text = match ASIDES.iter().find_map(|aside| text.split_once(aside)) {
        Some((subject, rest)) if subject.split(' ').count() < 5 => {
            format!("{subject} {}", rest.split_once(", ").map_or(rest, |(_, verb)| verb))
        }
        Some((claim, _)) => format!("{claim}."),
        None => text.to_owned(),
    };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn is_negative(clause: &str) -> bool {
    let ends = TAILS.iter().flat_map(|tail| clause.match_indices(tail)).map(|(at, _)| at);
    let claim = &clause[..ends.filter(|end| clause[..*end].split(' ').count() > 3).min().unwrap_or(clause.len())];
    denial::is_negative(&words::words(claim)) || Cues::of(claim).has(Cue::Limits)
}
