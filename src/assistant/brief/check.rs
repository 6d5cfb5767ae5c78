//! Takes a stage's reply into the state, if it writes only what that stage owns and keeps within the limits.

use serde_json::{Map, Value, json};

use super::{Dialogue, MAX_LINE_CHARS, MAX_LINES, Stage, State, parts, quotes};
use crate::{
    i18n::Phrase,
    phrase,
    text::{markdown, words},
};

/// Code sets these, whatever a reply says.
const OWNED_BY_CODE: [&str; 3] = ["state_id", "state_version", "completed_steps"];
const PENDING: &str = "questions_en_suspens";
const OBLIGATIONS: &str =
    "must should required needs doit doivent devra faut obligatoire obligatoirement maximum minimum";

/// The first JSON object, whatever stands around it.
fn object_in(reply: &str) -> Option<Map<String, Value>> {
    let starts = reply.match_indices('{').filter(|(start, _)| {
        !reply[..*start].trim_end().ends_with(['[', ',']) && !reply[..*start].trim_end().ends_with("\":")
    });
    starts.take(20).find_map(|(start, _)| serde_json::Deserializer::from_str(&reply[start..]).into_iter().next()?.ok())
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_blank),
        Value::Object(fields) => fields.values().all(is_blank),
        _ => false,
    }
}

/// Trimmed, and without blanks or repeats.
fn tidy(value: Value) -> Value {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Array(items) => {
            let mut kept = Vec::new();
            for item in items.into_iter().take(4 * MAX_LINES).map(tidy) {
                kept.extend((!is_blank(&item) && !kept.contains(&item)).then_some(item));
            }
            kept.into()
        }
        other => other,
    }
}

fn add(list: &mut Vec<String>, lines: impl IntoIterator<Item = String>) {
    for line in lines {
        let is_new = list.len() < MAX_LINES && list.iter().all(|known| words::fold(known) != words::fold(&line));
        list.extend(is_new.then_some(line));
    }
}

/// The user's own words for each constraint, and apart from them what the model made up.
fn sort_constraints(claimed: &Value, dialogue: &Dialogue) -> (Vec<String>, Vec<String>) {
    let (mut quoted, mut invented) = (Vec::new(), Vec::new());
    for claim in claimed.as_array().map_or(std::slice::from_ref(claimed), Vec::as_slice) {
        let texts: Vec<&str> = claim
            .as_object()
            .map_or(vec![claim], |it| it.values().collect())
            .into_iter()
            .filter_map(Value::as_str)
            .collect();
        let in_marks = texts.iter().flat_map(|text| text.split(['"', '«', '»', '“', '”']).skip(1).step_by(2));
        let found = texts
            .iter()
            .copied()
            .chain(in_marks)
            .find_map(|quote| {
                let sentences = dialogue.own_words().flat_map(quotes::sentences);
                let mut standing = sentences.flat_map(|sentence| parts::limits(sentence).into_iter().chain([sentence]));
                let whole = standing.find(|own| own.to_lowercase() == quote.trim().to_lowercase());
                whole.or_else(|| dialogue.own_words().find_map(|text| quotes::find(text, quote)))
            })
            .filter(|own| own.chars().count() <= MAX_LINE_CHARS);
        match found {
            Some(own) => add(&mut quoted, [own.to_owned()]),
            None => {
                add(&mut invented, texts.first().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()))
            }
        }
    }
    (quoted, invented)
}

/// A figure or an obligation that the user's words do not have.
fn adds_a_requirement(notes: &str, dialogue: &Dialogue) -> bool {
    let own: Vec<String> = dialogue.own_words().flat_map(words::words).map(|word| word.folded).collect();
    let is_demanding = |word: &str| word.contains(|c: char| c.is_ascii_digit()) || quotes::is_among(OBLIGATIONS, word);
    words::words(notes).iter().any(|word| is_demanding(&word.folded) && !own.contains(&word.folded))
}

/// Sorts the reply's fields into those of the stage's section and those beside it. Any of another stage is a breach,
/// unless it only repeats the state.
fn own_fields(
    stage: Stage,
    mut reply: Map<String, Value>,
    state: &Value,
) -> Result<(Map<String, Value>, Value), Vec<Phrase>> {
    reply.retain(|name, _| !OWNED_BY_CODE.contains(&name.as_str()));
    let inside = reply.remove(stage.section()).and_then(|section| section.as_object().cloned()).unwrap_or_default();
    let (mut own, mut beside, mut breaches) = (Map::new(), json!({}), Vec::new());
    let is_flat = inside.is_empty();
    for ((name, value), is_inside) in
        inside.into_iter().map(|it| (it, true)).chain(reply.into_iter().map(|it| (it, false)))
    {
        let is_own = state[stage.section()].get(&name).is_some();
        let elsewhere = Stage::ALL.iter().filter_map(|other| state[other.section()].get(&name)).chain(state.get(&name));
        let elsewhere: Vec<&Value> = elsewhere.collect();
        match name.as_str() {
            _ if is_blank(&value) => {}
            _ if is_own && (is_inside || is_flat) => _ = own.insert(name, tidy(value)),
            "manques" => beside[name] = tidy(value),
            PENDING if stage == Stage::Brief => beside[name] = tidy(value),
            _ if elsewhere.is_empty() || elsewhere.contains(&&value) => {}
            _ => breaches.push(phrase!("breach-foreign", field = name)),
        }
    }
    if !breaches.is_empty() {
        Err(breaches)
    } else if own.is_empty() {
        Err(vec![phrase!("breach-empty", field = stage.section())])
    } else {
        Ok((own, beside))
    }
}

/// The dialogue with the stage done, or every rule that the reply breaks.
pub fn take(stage: Stage, dialogue: &Dialogue, reply: &str) -> Result<Dialogue, Vec<Phrase>> {
    let (mut fields, mut next) = (json!(dialogue.state), dialogue.clone());
    let (mut own, beside) = own_fields(stage, object_in(reply).ok_or(vec![phrase!("breach-no-json")])?, &fields)?;
    let (quoted, invented) = sort_constraints(&own.remove("contraintes").unwrap_or_default(), dialogue);
    let is_text =
        |value: &Value| value.as_array().map_or(value.is_string(), |lines| lines.iter().all(Value::is_string));
    let is_misshapen = |(name, value): &(&String, &Value)| {
        !is_text(value) || value.is_array() != fields[stage.section()].get(*name).is_none_or(Value::is_array)
    };
    if let Some((name, _)) = own.iter().chain(beside.as_object().into_iter().flatten()).find(is_misshapen) {
        return Err(vec![phrase!("breach-shape", field = markdown::shorten(name, 40))]);
    }
    fields[stage.section()] = own.into();
    let mut state: State = serde_json::from_value(fields).map_err(|_| vec![phrase!("breach-no-json")])?;
    let lines = |name: &str| serde_json::from_value::<Vec<String>>(beside[name].clone()).unwrap_or_default();
    add(&mut state.manques, lines("manques"));
    add(&mut next.guesses, invented.clone());
    add(&mut next.unticked, invented.clone());
    match stage {
        Stage::Dialogue => {}
        Stage::Thinker => {
            state.thinker.contraintes = quoted;
            add(&mut state.thinker.hypotheses, invented);
        }
        Stage::Brief => {
            add(&mut state.brief.contraintes, quoted.into_iter().chain(state.thinker.contraintes.clone()));
            state.brief.hypotheses.retain(|it| next.guesses.iter().all(|guess| words::fold(guess) != words::fold(it)));
            add(&mut state.brief.hypotheses, next.guesses.clone());
            state.questions_en_suspens = lines(PENDING);
        }
    }
    state.completed_steps.push(stage);
    let mut breaches = state.breaches();
    if stage == Stage::Brief && state.brief.objectif_principal.is_empty() {
        breaches.push(phrase!("breach-empty", field = "objectif_principal"));
    }
    if adds_a_requirement(&state.core.notes, dialogue) {
        state.core.notes.clear();
    }
    if breaches.is_empty() { Ok(Dialogue { state, ..next }) } else { Err(breaches) }
}
