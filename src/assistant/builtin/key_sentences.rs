//! Maps a conversation without a model, by picking its questions, its decisions and its most central claims.

use serde_json::{Value, json};

use crate::{
    assistant::talk::{Reading, Sentence, Utterance},
    board::{Set, sorting::SharedSort},
    text::{markdown, words},
};

const MAX_CARDS: usize = 30;

/// Each list is of folded words, in English then French.
const DECIDES: &str = "i'll|we'll|i will|we will|let's|decided|decision|i'm going|we're going|go with|settled|je vais|on va|nous allons|decide|je choisis|on part|c'est parti";
/// These mark a decision whoever says them.
const CONCLUDES: &str =
    "in conclusion|bottom line|next step|next steps|en conclusion|prochaine etape|prochaines etapes";
const WEIGHS: &str = "but|however|risk|because|unless|instead|should|recommend|cost|mais|cependant|risque|parce|sauf|plutot|devriez|recommande|cout";
/// How sentences start that carry the talk along and say nothing.
const FILLS: &str = "great|good question|that's a|certainly|sure|of course|absolutely|thank|you're right|you're welcome|let me know|would you like|do you want|feel free|i hope|here are|here is|here's|excellent|bonne question|tres bonne|bien sur|merci|vous avez raison|n'hesitez|souhaitez-vous|voulez-vous|voici|j'espere";

fn spaced(text: &str) -> String {
    format!(" {} ", words::fold(text).replace(|c: char| !c.is_alphanumeric() && !"'-".contains(c), " "))
}

fn has_cue(spaced: &str, cues: &str) -> bool {
    cues.split('|').any(|cue| spaced.contains(&format!(" {cue} ")))
}

fn kind(sentence: &Sentence, is_user: bool) -> &'static str {
    if sentence.text.ends_with(['?', '？']) {
        return "question";
    }
    let words = spaced(&sentence.text);
    let concludes = has_cue(&words, CONCLUDES) && !sentence.text.ends_with(':');
    if concludes || is_user && has_cue(&words, DECIDES) { "decision" } else { "claim" }
}

/// `None` for a sentence that is not worth a card.
fn weight(sentence: &Sentence, is_user: bool, reading: &Reading) -> Option<f32> {
    let (words, terms, kind) = (spaced(&sentence.text), reading.index.terms(sentence.slot), kind(sentence, is_user));
    let is_filler = FILLS.split('|').any(|start| words[1..].starts_with(start)) && (!is_user || terms.len() < 4);
    let is_fragment = sentence.text.ends_with(':') || !is_user && terms.len() < 4;
    if kind != "decision" && (is_filler || is_fragment || sentence.said_in.is_some()) {
        return None;
    }
    let spread =
        terms.iter().map(|term| (reading.index.term_count(*term) as f32).ln()).sum::<f32>() / terms.len().max(1) as f32;
    let merits = [
        (kind == "decision", 4.0),
        (is_user && kind == "question", 2.0),
        (is_user, 1.0),
        (sentence.leads, 0.5),
        (has_cue(&words, WEIGHS), 0.7),
        (sentence.text.contains(|c: char| c.is_ascii_digit()), 0.4),
    ];
    Some(
        spread.min(2.0)
            + terms.len().min(10) as f32 / 10.0
            + merits.iter().filter(|(holds, _)| *holds).map(|(_, worth)| worth).sum::<f32>(),
    )
}

pub fn pick(talk: &[Utterance], reading: &Reading) -> Value {
    let weighed = reading
        .sentences
        .iter()
        .enumerate()
        .filter_map(|(place, it)| Some((weight(it, talk[it.message].is_user, reading)?, place)));
    let mut weighed: Vec<(f32, usize)> = weighed.collect();
    weighed.sort_shared_by(|a, b| b.0.total_cmp(&a.0));
    // Each message has its say before any has a second, and both sides have theirs.
    let mut heard = Set::default();
    let (firsts, others): (Vec<_>, Vec<_>) =
        weighed.into_iter().map(|(_, place)| place).partition(|place| heard.insert(reading.sentences[*place].message));
    let (own, answers): (Vec<_>, Vec<_>) =
        firsts.into_iter().partition(|place| talk[reading.sentences[*place].message].is_user);
    let (half, wanted) = (own.len().min(MAX_CARDS / 2), (2 * talk.len()).clamp(8, MAX_CARDS));
    let mut picked: Vec<usize> =
        [&own[..half], &answers, &own[half..], &others].concat().into_iter().take(wanted).collect();
    picked.sort_unstable();
    let card = |sentence: &Sentence| {
        let kind = kind(sentence, talk[sentence.message].is_user);
        json!({ "message": sentence.message + 1, "text": markdown::escape(&sentence.text), "tags": [kind] })
    };
    json!({ "cards": picked.into_iter().map(|place| card(&reading.sentences[place])).collect::<Vec<_>>() })
}
