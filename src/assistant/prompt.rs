//! Builds a prompt layer by layer: the graph, its framing, the instruction, then friction.

use serde_json::{Value, json};

use super::{
    Plan, Prompt,
    scope::{MAX_CARD_CHARS, MAX_MECHANISM_CHARS},
    templates,
};
use crate::{
    analysis::{Friction, Mode, Operation},
    board::Status,
    text::markdown,
};

/// How many of the last cards or links strong friction names.
const LAST: usize = 5;

pub fn build(plan: &Plan) -> Prompt {
    let variables = variables(plan);
    let layer = |name: &str| templates::fill(name, plan.lang, &variables);
    let operation = plan.operation.name();
    let mut layers = vec![graph(plan)];
    layers.extend((!plan.scope.focus.is_empty()).then(|| layer("selection")));
    layers.push(layer(&format!("framing-{operation}")));
    layers.push(layer(match (plan.operation, plan.mode) {
        _ if plan.bridge.is_some() => "develop-bridge",
        (Operation::Develop, Mode::Deepen) => "develop-deepen",
        (Operation::Develop, Mode::Diverge) => "develop-diverge",
        _ => operation,
    }));
    let is_prose = plan.operation == Operation::Synthesise;
    layers.extend((!is_prose).then(|| layer("reply-format")));
    layers.extend(plan.friction.map(|friction| {
        layer(&format!("friction-{operation}-{}", if friction == Friction::Strong { "strong" } else { "moderate" }))
    }));
    Prompt { system: layer("system"), user: layers.join("\n\n"), schema: (!is_prose).then(|| schema(plan)) }
}

/// Users' words as JSON, with no character left that could close the `<board>` block.
fn as_data(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

fn line(mut object: Value) -> String {
    let is_empty = |value: &Value| [json!(""), json!([]), json!(false)].contains(value);
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !is_empty(value)));
    as_data(&object)
}

fn graph(plan: &Plan) -> String {
    let (corpus, scope) = (plan.subject.corpus, &plan.scope);
    let cards = scope.cards.iter().map(|&rank| {
        let card = corpus.card(rank);
        let groups = corpus.board().groups_around(card);
        let labels = groups.iter().map(|group| markdown::head(&group.label, 60)).filter(|label| !label.is_empty());
        line(json!({
            "card": scope.alias(rank),
            "text": markdown::head(&card.text, MAX_CARD_CHARS),
            "tags": card.tags[..card.tags.len().min(8)],
            "groups": labels.collect::<Vec<_>>(),
            "colour": colour_name(&card.color),
            "priority": card.status == Status::Priority,
            "selected": scope.focus.contains(&rank),
        }))
    });
    let links = scope.edges(plan.subject).map(|edge| {
        line(json!({
            "from": scope.alias(edge.from),
            "to": scope.alias(edge.to),
            "type": edge.link.kind.name(),
            "mechanism": markdown::head(&edge.link.mechanism, MAX_MECHANISM_CHARS),
        }))
    });
    format!("<board>\n{}\n</board>", cards.chain(links).collect::<Vec<_>>().join("\n"))
}

fn colour_name(colour: &str) -> &str {
    let preset = colour.parse::<usize>().ok().and_then(|n| crate::board::PRESET_COLOURS.get(n.checked_sub(1)?));
    preset.copied().unwrap_or(markdown::head(colour, 9))
}

fn variables(plan: &Plan) -> Vec<(&'static str, String)> {
    let Plan { subject, scope, analysis, .. } = plan;
    let index = subject.corpus.index();
    let (fewest, most) = plan.wanted();
    let last_cards = subject.corpus.ranks().rev().take(LAST).map(|card| subject.corpus.slot(card));
    let recent_keywords = index.top_terms(last_cards, 12).into_iter().map(|(term, _)| index.spell(term)).collect();
    let mechanisms =
        subject.graph.edges.iter().rev().map(|edge| markdown::head(&edge.link.mechanism, MAX_MECHANISM_CHARS));
    let selected = scope.cards.iter().filter(|card| scope.focus.contains(card)).map(|card| scope.alias(*card));
    let reasons = analysis.signals.iter().filter(|signal| signal.finding.points > 0);
    let side = |place: usize| {
        plan.bridge.iter().flat_map(|sides| &sides[place]).map(|card| scope.alias(*card)).collect::<Vec<_>>().join(", ")
    };
    vec![
        ("one_side", side(0)),
        ("other_side", side(1)),
        ("count", format!("{fewest}–{most}")),
        ("isolated", plan.isolated().count().to_string()),
        ("selected", selected.collect::<Vec<_>>().join(", ")),
        ("top_keywords", as_data(&analysis.keywords.iter().map(|(word, _)| word.as_str()).collect())),
        ("recent_keywords", as_data(&recent_keywords)),
        ("recent_mechanisms", as_data(&mechanisms.take(LAST).filter(|mechanism| !mechanism.is_empty()).collect())),
        ("signals", reasons.map(|signal| signal.finding.reason.say(plan.lang)).collect::<Vec<_>>().join(" ")),
    ]
}

fn object(properties: Value) -> Value {
    let required: Vec<&String> = properties.as_object().into_iter().flat_map(|object| object.keys()).collect();
    json!({ "type": "object", "required": required, "additionalProperties": false, "properties": properties })
}

/// The ids are listed and the lengths bounded: left free, a small model names cards that do not exist, and runs on.
fn schema(plan: &Plan) -> Value {
    let (fewest, most) = plan.wanted();
    let (fewest_cards, most_cards) = if plan.operation == Operation::Link { (0, 0) } else { (fewest, most) };
    let new_ids: Vec<String> = (1..=most_cards.max(1)).map(|number| format!("n{number}")).collect();
    let mut ids: Vec<String> = plan.scope.cards.iter().map(|card| plan.scope.alias(*card)).collect();
    ids.extend_from_slice(&new_ids[..most_cards]);
    let words = |most: usize| json!({ "type": "string", "maxLength": most });
    let card = object(json!({
        "id": { "type": "string", "enum": new_ids },
        "text": { "type": "string", "minLength": 12, "maxLength": 400 },
        "tags": { "type": "array", "maxItems": 3, "items": words(30) },
        "friction": { "type": "boolean" },
    }));
    let link = object(json!({
        "from": { "type": "string", "enum": ids },
        "to": { "type": "string", "enum": ids },
        "type": { "type": "string", "enum": ["implies", "resonance", "opposes"] },
        "mechanism": words(MAX_MECHANISM_CHARS),
    }));
    object(json!({
        "cards": { "type": "array", "minItems": fewest_cards, "maxItems": most_cards, "items": card },
        "links": { "type": "array", "maxItems": most + most_cards, "items": link },
    }))
}
