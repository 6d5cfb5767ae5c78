//! The JSON Schemas of replies. Ids are listed and lengths bounded: left free, a small model names cards that do not
//! exist, and runs on.

use serde_json::{Value, json};

use super::{
    Plan,
    brief::{Briefing, MAX_INTENTIONS, MAX_QUESTIONS, Stage},
    scope::MAX_MECHANISM_CHARS,
};
use crate::analysis::Operation;

fn object(properties: Value) -> Value {
    let required: Vec<&String> = properties.as_object().into_iter().flat_map(|object| object.keys()).collect();
    json!({ "type": "object", "required": required, "additionalProperties": false, "properties": properties })
}

fn words(most: usize) -> Value {
    json!({ "type": "string", "maxLength": most })
}

fn one_of(values: impl Into<Value>) -> Value {
    json!({ "type": "string", "enum": values.into() })
}

fn list(fewest: usize, most: usize, item: Value) -> Value {
    json!({ "type": "array", "minItems": fewest, "maxItems": most, "items": item })
}

fn link(ids: Vec<String>) -> Value {
    object(json!({
        "from": one_of(ids.clone()),
        "to": one_of(ids),
        "type": one_of(["implies", "resonance", "opposes"]),
        "mechanism": words(MAX_MECHANISM_CHARS),
    }))
}

pub fn proposals(plan: &Plan) -> Value {
    let (fewest, most) = plan.wanted();
    let (fewest_cards, most_cards) = if plan.ask.operation == Operation::Link { (0, 0) } else { (fewest, most) };
    let new_ids: Vec<String> = (1..=most_cards.max(1)).map(|number| format!("n{number}")).collect();
    let mut ids: Vec<String> = plan.scope.cards.iter().map(|card| plan.scope.alias(*card)).collect();
    ids.extend_from_slice(&new_ids[..most_cards]);
    let card = object(json!({
        "id": one_of(new_ids),
        "text": { "type": "string", "minLength": 12, "maxLength": 400 },
        "tags": list(0, 3, words(30)),
        "friction": { "type": "boolean" },
    }));
    object(json!({ "cards": list(fewest_cards, most_cards, card), "links": list(0, most + most_cards, link(ids)) }))
}

/// For one part of a conversation, which has these messages.
pub fn map(messages: Vec<String>, most: usize) -> Value {
    let ids: Vec<String> = (1..=most).map(|number| format!("n{number}")).collect();
    let card = object(json!({
        "id": one_of(ids.clone()),
        "message": one_of(messages),
        "text": { "type": "string", "minLength": 12, "maxLength": 300 },
        "tags": list(1, 1, one_of(["claim", "question", "decision"])),
    }));
    object(json!({ "cards": list(most.min(3), most, card), "links": list(0, most, link(ids)) }))
}

pub fn qualifications(plan: &Plan) -> Value {
    let ids: Vec<String> = plan.scope.selected().map(|card| plan.scope.alias(card)).collect();
    let count = ids.len();
    let verdict = object(json!({
        "card": one_of(ids),
        "verdict": one_of(["attractor", "loop_risk", "candidate"]),
        "reason": words(240),
        "action": words(240),
    }));
    object(json!({ "attractors": list(count, count, verdict) }))
}

pub fn review(ids: Vec<String>) -> Value {
    let (count, card) = (ids.len(), || one_of(ids.clone()));
    let side = one_of(["for", "against", "none"]);
    let point = object(json!({ "name": words(120), "side": side, "cards": list(1, count, card()) }));
    object(json!({
        "points": list(1, count, point),
        "tensions": list(0, 6, object(json!({ "cards": list(2, 2, card()), "why": words(200) }))),
        "assumptions": list(0, 3, object(json!({ "card": card(), "test": words(200) }))),
        "missing": list(0, 5, words(200)),
    }))
}

/// One sentence, which ends in this mark.
fn sentence(most: usize, mark: char) -> Value {
    json!({ "type": "string", "pattern": format!(r#"^[^.!?"\\\n]{{8,{most}}}[{mark}]$"#) })
}

pub fn brief(briefing: &Briefing) -> Value {
    let (lines, question) = (|most: usize| list(0, most, words(160)), sentence(140, '?'));
    match briefing.stage {
        Stage::Dialogue => {
            // A small model asks as many questions as it may, and none if it may ask none.
            let gaps = briefing.gaps().len().min(MAX_QUESTIONS);
            let most = if briefing.sensitivity > 0.5 { MAX_QUESTIONS } else { gaps };
            let keyword = json!({ "type": "string", "pattern": r#"^[^ .,"\\\n]{2,24}$"# });
            let core = object(json!({
                "resume": sentence(220, '.'),
                "questions_ouvertes": list(gaps.min(1), most, question),
                "intentions": list(0, MAX_INTENTIONS, keyword),
                "notes": words(120),
            }));
            object(json!({ "core": core, "manques": list(0, most, words(60)) }))
        }
        Stage::Thinker => object(json!({ "thinker": object(json!({
            "objectifs": list(1, 4, words(160)),
            "contraintes": lines(6),
            "hypotheses": lines(3),
            "manques": lines(3),
            "clarifications": lines(3),
            "niveau_cible": words(80),
            "notes": words(120),
        })) })),
        Stage::Brief => {
            let brief = object(json!({
                "objectif_principal": { "type": "string", "minLength": 8, "maxLength": 240 },
                "objectifs_secondaires": lines(3),
                "contraintes": lines(6),
                "hypotheses": lines(3),
                "niveau_cible": words(80),
                "priorites": lines(3),
            }));
            object(json!({ "brief": brief, "questions_en_suspens": list(0, MAX_QUESTIONS, question) }))
        }
    }
}

pub fn audit() -> Value {
    let number = json!({ "type": "integer" });
    let finding = object(json!({
        "kind": one_of(super::audit::Kind::ALL.map(|kind| kind.name())),
        "message": number,
        "quote": words(400),
        "earlier_message": number,
        "earlier_quote": words(400),
    }));
    object(json!({ "findings": list(0, 60, finding) }))
}

pub fn evidence() -> Value {
    object(json!({ "contradicts": list(0, 6, words(600)), "supports": list(0, 6, words(600)) }))
}
