use serde_json::{Value, value::RawValue};

use super::{Extension, meaning_of_ends, reference_text};
use crate::{
    board::{
        Board, Card, Foreign, Group, Header, Id, Item, Link, LinkKind, MAX_CARDS, MAX_COORDINATE, Origin, Point, Rect,
        Refusal, Side, Text, placement, point,
    },
    formats::{Builder, Root, json::check_depth, take_list},
    i18n::Phrase,
    phrase,
    text::{markdown, tags},
};

/// Both lists are optional, so an object with nothing else in it is an empty board.
pub fn recognises(root: &Root) -> bool {
    root.contains_key("nodes") || root.keys().all(|name| matches!(name.as_str(), "edges" | "metadata" | "$schema"))
}

pub fn read(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let (nodes, edges) = (take_list(&mut root, "nodes")?, take_list(&mut root, "edges")?);
    if nodes.len() > 2 * MAX_CARDS {
        return Err(Refusal::TooManyCards.phrase());
    }
    check_depth(nodes.iter().chain(&edges).chain(root.values()).copied())?;
    let mut unplaced = Vec::new();
    for (place, node) in nodes.iter().enumerate() {
        match object(node).and_then(|keys| read_node(keys, place, builder)) {
            Some((item, true)) => builder.add(item)?,
            Some((item, false)) => {
                // It goes in now, so that its id is taken; its box comes once the others are known.
                builder.add(item.clone())?;
                unplaced.push(item);
            }
            None => builder.report(phrase!("import-unreadable", list = "nodes", place = place + 1)),
        }
    }
    if builder.board.is_blank() && !nodes.is_empty() {
        return Err(phrase!("import-not-a-board"));
    }
    place_below(unplaced, builder)?;
    for (place, edge) in edges.iter().enumerate() {
        match object(edge).and_then(|keys| read_edge(keys, nodes.len() + place, builder)) {
            Some(link) => builder.add(link.into())?,
            None => builder.report(phrase!("import-unreadable", list = "edges", place = place + 1)),
        }
    }
    let mut canvas = Foreign::new();
    for (name, raw) in root {
        let value: Option<Value> = serde_json::from_str(raw.get()).ok();
        // A list that Kairos does not know may well be content, and the user should hear that it is not shown.
        if value.as_ref().is_none_or(|value| value.as_array().is_some_and(|list| !list.is_empty())) {
            builder.report(phrase!("import-not-shown", name = markdown::shorten(&name, 40)));
        }
        canvas.extend(value.map(|value| (name, value)));
    }
    builder.add(Header { canvas, ..Header::default() }.into())
}

fn object(raw: &RawValue) -> Option<Foreign> {
    serde_json::from_str(raw.get()).ok()
}

/// Takes a key out if `read` can use its value. What stays is written back on export.
fn take<T>(keys: &mut Foreign, name: &str, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
    let value = read(keys.get(name)?)?;
    keys.remove(name);
    Some(value)
}

fn text(value: &Value) -> Option<Text> {
    match value {
        Value::String(text) if !text.is_empty() => Some(text.as_str().into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

fn id(value: &Value) -> Option<Id> {
    text(value).map(|text| Id::from(&*text))
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.abs() <= MAX_COORDINATE / 4.0)
}

fn side(value: &Value) -> Option<Side> {
    serde_json::from_value(value.as_str()?.to_lowercase().into()).ok()
}

fn extension(keys: &mut Foreign) -> Extension {
    take(keys, "kairos", |value| serde_json::from_value(value.clone()).ok()).unwrap_or_default()
}

fn unique_id(keys: &mut Foreign, is_taken: fn(&Board, &Id) -> bool, place: usize, builder: &mut Builder) -> Id {
    match take(keys, "id", id) {
        Some(id) if !is_taken(&builder.board, &id) => return id,
        Some(id) => builder.report(phrase!("import-duplicate-id", name = markdown::shorten(id.as_str(), 40))),
        None => {}
    }
    builder.unused_id(is_taken, place)
}

/// The item, and whether the file gave it a position.
fn read_node(mut keys: Foreign, place: usize, builder: &mut Builder) -> Option<(Item, bool)> {
    let kind = keys.get("type").and_then(Value::as_str).map(|kind| kind.trim().to_lowercase());
    let words: Text = match kind.as_deref() {
        Some("group") => take(&mut keys, "label", text).unwrap_or_default(),
        Some("text") => take(&mut keys, "text", text).unwrap_or_default(),
        None => take(&mut keys, "text", text)?,
        Some(other) => match reference_text(&keys) {
            Some(reference) => reference.into(),
            None => {
                builder.report(phrase!("import-unknown-type", name = markdown::shorten(other, 40)));
                ["text", "label", "file", "url", "type"].iter().find_map(|name| text(keys.get(*name)?))?
            }
        },
    };
    if matches!(kind.as_deref(), Some("text" | "group")) {
        keys.remove("type");
    }
    let id = unique_id(&mut keys, |board, id| board.node_rect(id).is_some(), place, builder);
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| take(&mut keys, name, number));
    let at = x.zip(y).map(|(x, y)| point(x, y));
    let size = width.zip(height).map(|(x, y)| point(x, y)).filter(|size| size.x >= 1.0 && size.y >= 1.0);
    if at.is_none() || size.is_none() {
        builder.report(phrase!("import-no-box", name = markdown::shorten(id.as_str(), 40)));
    }
    let (is_placed, at, size) =
        (at.is_some(), at.unwrap_or_default(), size.unwrap_or_else(|| placement::size_for(&words)));
    let (order, origin, color) = (place as u64 + 1, Origin::Import, take(&mut keys, "color", text).unwrap_or_default());
    if kind.as_deref() == Some("group") {
        return Some((
            Group { id, order, label: words, at, size, color, origin, canvas: keys, ..Group::default() }.into(),
            is_placed,
        ));
    }
    let Extension { status, tags, friction, .. } = extension(&mut keys);
    let tags = tags::distinct(tags.iter().filter_map(|tag| tags::normalise(tag)).chain(tags::typed_in(&words)));
    let card = Card {
        id,
        order,
        text: words,
        at,
        size,
        status,
        tags,
        color,
        origin,
        friction,
        canvas: keys,
        ..Card::default()
    };
    Some((card.into(), is_placed))
}

fn place_below(items: Vec<Item>, builder: &mut Builder) -> Result<(), Phrase> {
    if items.is_empty() {
        return Ok(());
    }
    let taken = Rect::enclosing(builder.board.unordered_items().filter_map(|item| item.rect())).unwrap_or_default();
    let sizes: Vec<Point> = items.iter().filter_map(Item::rect).map(Rect::size).collect();
    for (mut item, offset) in items.into_iter().zip(placement::grid(&sizes)) {
        item.set(crate::board::Field::At(point(taken.min.x, taken.max.y + placement::GAP) + offset));
        builder.add(item)?;
    }
    Ok(())
}

fn read_edge(mut keys: Foreign, place: usize, builder: &mut Builder) -> Option<Link> {
    let mut ends = [
        (take(&mut keys, "fromNode", id)?, take(&mut keys, "fromSide", side)),
        (take(&mut keys, "toNode", id)?, take(&mut keys, "toSide", side)),
    ];
    let (kind, is_reversed) = meaning_of_ends(&keys);
    if is_reversed {
        ends.reverse();
    }
    let [(from, from_side), (to, to_side)] = ends;
    if from_side.or(to_side).is_none() {
        keys.insert(super::NO_SIDES.into(), Value::Null);
    }
    Some(Link {
        id: unique_id(&mut keys, |board, id| board.link(id).is_some(), place, builder),
        order: place as u64 + 1,
        kind: if extension(&mut keys).opposes && kind.is_directed() { LinkKind::Opposes } else { kind },
        mechanism: take(&mut keys, "label", text).unwrap_or_default(),
        color: take(&mut keys, "color", text).unwrap_or_default(),
        from,
        to,
        from_side,
        to_side,
        origin: Origin::Import,
        canvas: keys,
        ..Link::default()
    })
}
