use serde_json::{Value, json};

use super::{Extension, NO_SIDES, meaning_of_ends, reference_text};
use crate::{
    board::{Board, Card, Foreign, Group, Id, Item, Link, LinkKind, Origin, Point, route::Route, sorting::SharedSort},
    formats::kairos::{document, list},
    text::tags,
};

/// Archived cards and their links are left out.
pub fn write(board: &Board) -> String {
    let mut items = board.items();
    // The order of nodes is their stacking order, and a group made here lies under its cards.
    items.sort_shared_by_key(|item| !matches!(item, Item::Group(group) if group.origin != Origin::Import));
    let nodes = items.iter().filter_map(|item| match item {
        Item::Group(group) => Some(group_node(group)),
        Item::Card(card) if !card.archived => Some(card_node(card)),
        _ => None,
    });
    let edges = items.iter().filter_map(|item| match item {
        Item::Link(link) if board.is_link_active(link) => edge(link, board),
        _ => None,
    });
    let mut parts = vec![list("nodes", nodes), list("edges", edges)];
    parts.extend(board.header().canvas.iter().map(|(name, value)| format!("{}:{value}", json!(name))));
    document(&parts)
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

fn node(id: &Id, kind: &str, at: Point, size: Point) -> Value {
    json!({ "id": id, "type": kind, "x": number(at.x), "y": number(at.y), "width": number(size.x), "height": number(size.y) })
}

/// Adds the texts that are set, then the extension, then the foreign keys that do not clash with any of it.
fn finish(mut object: Value, texts: &[(&str, &str)], extension: Extension, foreign: Foreign) -> Value {
    for (name, text) in texts.iter().filter(|(_, text)| !text.is_empty()) {
        object[name] = json!(text);
    }
    if extension != Extension::default() {
        object["kairos"] = json!(extension);
    }
    for (name, value) in foreign {
        if object.get(&name).is_none() {
            object[name] = value;
        }
    }
    object
}

fn group_node(group: &Group) -> Value {
    let object = node(&group.id, "group", group.at, group.size);
    finish(object, &[("label", &group.label), ("color", &group.color)], Extension::default(), group.canvas.clone())
}

fn card_node(card: &Card) -> Value {
    // A node of another type stays one, until its text is edited.
    let is_as_imported = reference_text(&card.canvas).map_or(card.edited == 0, |text| *text == *card.text);
    let kind = card.canvas.get("type").and_then(Value::as_str).filter(|_| is_as_imported);
    let mut object = node(&card.id, kind.unwrap_or("text"), card.at, card.size);
    if kind.is_none() {
        object["text"] = json!(card.text);
    }
    let tags = tags::untyped(&card.tags, &card.text);
    let extension = Extension { status: card.status, tags, friction: card.friction, opposes: false };
    finish(object, &[("color", &card.color)], extension, card.canvas.clone())
}

fn edge(link: &Link, board: &Board) -> Option<Value> {
    let mut foreign = link.canvas.clone();
    let (kind_of_ends, mut is_reversed) = meaning_of_ends(&foreign);
    if kind_of_ends.is_directed() != link.kind.is_directed() {
        foreign.retain(|name, _| name != "fromEnd" && name != "toEnd");
        foreign.extend((link.kind == LinkKind::Resonance).then(|| ("fromEnd".to_owned(), json!("arrow"))));
        is_reversed = false;
    }
    // Some versions of Obsidian draw no edge without sides. One that came from a canvas goes back as it came.
    let came_bare = foreign.remove(NO_SIDES).is_some();
    let drawn_sides = Route::of(link, board.link_ends(link)?).sides.map(Some);
    let [from_side, to_side] =
        if came_bare || link.origin == Origin::Import && link.from_side.or(link.to_side).is_some() {
            [link.from_side, link.to_side]
        } else {
            drawn_sides
        };
    let mut ends = [(&link.from, from_side), (&link.to, to_side)];
    if is_reversed {
        ends.reverse();
    }
    let mut object = json!({ "id": link.id });
    for (name, (node, side)) in ["from", "to"].into_iter().zip(ends) {
        object[format!("{name}Node")] = json!(node);
        side.into_iter().for_each(|side| object[format!("{name}Side")] = json!(side));
    }
    let extension = Extension { opposes: link.kind == LinkKind::Opposes, ..Extension::default() };
    Some(finish(object, &[("color", &link.color), ("label", &link.mechanism)], extension, foreign))
}
