//! The three stages with no model. All that they write is the user's own words, or a question.

use serde_json::{Value, json};

use super::{
    Briefing, Gap, MAX_INTENTIONS, MAX_LINE_CHARS, MAX_LINES, MAX_QUESTIONS, MAX_SUMMARY_CHARS, Stage,
    gaps::{self, WISHES, has_any},
    parts,
    quotes::{is_among, sentences},
};
use crate::{
    board::sorting::SharedSort,
    i18n::Lang,
    text::{markdown, words},
};

const BELIEFS: &str =
    "assume assuming suppose believe guess probably perhaps maybe suspect crois pense imagine probablement";
const AIMS: &str = "also goal aim objective hope aussi egalement objectif espere";

/// All of these texts within the limits of a list: a long one is cut between words, and very many share lines.
fn lines<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut pieces: Vec<&str> = Vec::new();
    for mut rest in texts {
        while !rest.is_empty() {
            let most = markdown::head(rest, MAX_LINE_CHARS);
            let end = most.rfind(' ').filter(|end| *end > 0 && most.len() < rest.len()).unwrap_or(most.len());
            pieces.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
    }
    let (mut lines, mut excess) = (Vec::<String>::new(), pieces.len().saturating_sub(MAX_LINES));
    for piece in pieces {
        match lines.last_mut().filter(|last| excess > 0 && last.len() + piece.len() < MAX_LINE_CHARS) {
            Some(last) => {
                last.extend([" ", piece]);
                excess -= 1;
            }
            None => lines.push(piece.into()),
        }
    }
    // What still does not fit is listed when the brief is accepted.
    lines.truncate(MAX_LINES);
    lines
}

fn dialogue(briefing: &Briefing, lang: Lang) -> Value {
    let (request, gaps) = (&briefing.dialogue.request, briefing.gaps());
    let opening = |count: usize| sentences(request).into_iter().take(count).collect::<Vec<_>>().join(" ");
    let summary = Some(opening(2)).filter(|two| two.chars().count() <= MAX_SUMMARY_CHARS).unwrap_or_else(|| opening(1));
    let summary = if summary.is_empty() { request } else { &summary };
    let mut keywords = words::keywords(request);
    keywords.retain(|word| !is_among(WISHES, &word.folded) && word.folded.chars().all(char::is_alphabetic));
    let mut counted: Vec<(usize, String)> = Vec::new();
    for word in keywords.iter().take(400).map(|word| word.written.to_lowercase()) {
        match counted.iter_mut().find(|(_, known)| *known == word) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, word)),
        }
    }
    counted.sort_shared_by_key(|(count, _)| std::cmp::Reverse(*count));
    json!({
        "core": {
            "resume": markdown::shorten(summary, MAX_SUMMARY_CHARS - 1),
            "questions_ouvertes": Vec::from_iter(gaps.iter().take(MAX_QUESTIONS).map(|gap| gap.question().say(lang))),
            "intentions": Vec::from_iter(counted.iter().take(MAX_INTENTIONS).map(|(_, word)| markdown::head(word, 40))),
        },
        "manques": Vec::from_iter(gaps.iter().map(|gap| gap.label().say(lang))),
    })
}

fn thinker(briefing: &Briefing, lang: Lang) -> Value {
    let (dialogue, request) = (&briefing.dialogue, briefing.dialogue.request.trim());
    let answer = |gap: Gap| {
        let asked = dialogue.exchanges().find(|(question, _)| *question == gap.question().say(lang));
        asked.map(|(_, answer)| answer).filter(|answer| !answer.is_empty())
    };
    let said: Vec<&str> = sentences(request).into_iter().chain(sentences(&dialogue.more)).collect();
    let is_an_aim = |sentence: &&str| {
        !has_any(sentence, BELIEFS) && (sentence.ends_with('?') || has_any(sentence, WISHES) || has_any(sentence, AIMS))
    };
    let opens_with_a_fact = said.first().is_some_and(|first| {
        words::words(first)
            .first()
            .is_some_and(|it| is_among("i we our my the je j nous notre mon ma mes nos le la les l", &it.folded))
    });
    let main =
        said.iter().copied().find(is_an_aim).filter(|_| opens_with_a_fact).or(said.first().copied()).unwrap_or(request);
    let whole = answer(Gap::Subject).map(|subject| format!("{} — {subject}", main.trim_end_matches('.')));
    let others = said.iter().copied().filter(|it| *it != main).filter(is_an_aim).chain(answer(Gap::Success));
    let objectives = lines(answer(Gap::Goal).into_iter().chain([whole.as_deref().unwrap_or(main)]).chain(others));
    let is_a_refusal =
        |answer: &&str| is_among("no none nothing non aucun aucune rien", words::fold(answer).trim_end_matches('.'));
    let answered =
        [Gap::Constraints, Gap::Measure, Gap::Deadline].into_iter().filter_map(answer).filter(|it| !is_a_refusal(it));
    let fits_a_line = |sentence: &&str| sentence.chars().count() <= MAX_LINE_CHARS;
    let is_a_limit = |it: &&str| gaps::sets_a_limit(it) && !it.ends_with('?') && !has_any(it, BELIEFS);
    let answered: Vec<&str> = answered.flat_map(sentences).collect();
    let limits = said.iter().copied().filter(is_a_limit).chain(answered.iter().copied());
    let limits: Vec<&str> = limits.filter(fits_a_line).flat_map(parts::limits).take(MAX_LINES).collect();
    let audience = [answer(Gap::Audience), gaps::audience(request), gaps::audience(&dialogue.more)];
    let audience = audience.into_iter().flatten().find(fits_a_line);
    let unanswered = briefing.gaps().into_iter().filter(|gap| answer(*gap).is_none());
    let settled: Vec<String> = dialogue
        .exchanges()
        .filter(|it| !it.1.is_empty())
        .map(|(question, answer)| format!("{question} {answer}"))
        .collect();
    // Whatever has no other place is kept too.
    let is_background = |it: &&str| {
        *it != main
            && !is_an_aim(it)
            && !parts::limits(it).iter().any(|part| limits.contains(part))
            && audience != Some(it)
    };
    let long_answers = answered.iter().copied().chain(answer(Gap::Audience)).filter(|it| !fits_a_line(it));
    json!({ "thinker": {
        "objectifs": objectives,
        "contraintes": limits,
        "hypotheses": lines(said.iter().copied().filter(is_background).chain(long_answers)),
        "manques": Vec::from_iter(unanswered.map(|gap| gap.label().say(lang))),
        "clarifications": lines(settled.iter().map(String::as_str)),
        "niveau_cible": audience.unwrap_or_default(),
    }})
}

fn brief(briefing: &Briefing, lang: Lang) -> Value {
    let (state, thinker) = (&briefing.dialogue.state, &briefing.dialogue.state.thinker);
    let (main, others) = thinker.objectifs.split_first().unwrap_or((&state.core.resume, &[]));
    let skipped = briefing.dialogue.exchanges().filter(|it| it.1.is_empty()).map(|(question, _)| question.to_owned());
    let never_asked = briefing.gaps().into_iter().skip(MAX_QUESTIONS).map(|gap| gap.question().say(lang));
    json!({
        "brief": {
            "objectif_principal": main,
            "objectifs_secondaires": others,
            "contraintes": thinker.contraintes,
            "hypotheses": thinker.hypotheses,
            "niveau_cible": thinker.niveau_cible,
        },
        "questions_en_suspens": Vec::from_iter(skipped.chain(never_asked)),
    })
}

/// In the form that a model's reply would take.
pub fn answer(briefing: &Briefing, lang: Lang) -> Value {
    match briefing.stage {
        Stage::Dialogue => dialogue(briefing, lang),
        Stage::Thinker => thinker(briefing, lang),
        Stage::Brief => brief(briefing, lang),
    }
}
