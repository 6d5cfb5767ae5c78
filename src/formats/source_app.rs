//! The JSON of the KAIROS desktop application: `nodes` and `connections`.

use serde_json::{Value, value::RawValue};

use super::{
    Builder, Root,
    builder::sized,
    json::{has_keys, list, member, name, time, words},
    take_list,
};
use crate::{
    board::{Card, Header, Id, Link, LinkKind, MAX_CARDS, Origin, Refusal, Status, point},
    i18n::Phrase,
    phrase,
    text::markdown,
};

pub(super) fn recognises(root: &Root) -> bool {
    has_keys(root, &["nodes", "connections"]) && !root.contains_key("edges")
}

fn parsed(raw: &RawValue) -> Value {
    serde_json::from_str(raw.get()).unwrap_or_default()
}

pub(super) fn read(mut root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let (nodes, connections) = (take_list(&mut root, "nodes")?, take_list(&mut root, "connections")?);
    if nodes.len() > MAX_CARDS {
        return Err(Refusal::TooManyCards.phrase());
    }
    for (place, node) in nodes.iter().copied().map(parsed).enumerate() {
        match card(&node, place, builder) {
            Some(card) => builder.add(card.into())?,
            None => builder.report(phrase!("import-unreadable", list = "nodes", place = place + 1)),
        }
    }
    if builder.board.is_blank() && !nodes.is_empty() {
        return Err(phrase!("import-not-a-board"));
    }
    for (place, connection) in connections.into_iter().map(parsed).enumerate() {
        match link(&connection, nodes.len() + place, builder) {
            Some(link) => builder.add(link.into())?,
            None => builder.report(phrase!("import-unreadable", list = "connections", place = place + 1)),
        }
    }
    for (name, _) in root.iter().filter(|(_, raw)| raw.get().starts_with('[') && raw.get().contains('{')) {
        builder.report(phrase!("import-not-shown", name = markdown::shorten(name, 40)));
    }
    builder
        .add(Header { title: markdown::shorten(words(&member(&root, "name")), 200).into(), ..Header::default() }.into())
}

fn card(node: &Value, place: usize, builder: &mut Builder) -> Option<Card> {
    let (text, own) = (node["text"].as_str()?.into(), name(&node["id"]).map(Id::from));
    if let Some(id) = own.as_ref().filter(|id| builder.board.card(id).is_some()) {
        builder.report(phrase!("import-duplicate-id", name = markdown::shorten(id.as_str(), 40)));
    }
    let id = own.filter(|id| builder.board.card(id).is_none());
    let coordinate = |axis: &str| name(&node[axis])?.trim().parse::<f64>().ok().filter(|it| it.abs() < 1e9);
    let at = coordinate("x").zip(coordinate("y")).map(|(x, y)| point(x, y));
    let id = id.unwrap_or_else(|| builder.unused_id(|board, id| board.card(id).is_some(), place));
    if at.is_none() {
        builder.report(phrase!("import-no-box", name = markdown::shorten(id.as_str(), 40)));
    }
    Some(sized(Card {
        id,
        order: place as u64 + 1,
        text,
        at: at.unwrap_or(point(-400.0, 140.0 * place as f64)),
        status: if words(&node["status"]).eq_ignore_ascii_case("priority") {
            Status::Priority
        } else {
            Status::Neutral
        },
        tags: list(&node["tags"]).iter().map(|tag| words(tag).into()).collect(),
        created: time(&node["created"]),
        archived: node["synthesized"] == true,
        friction: node["isFriction"] == true,
        ..Card::default()
    }))
}

fn link(connection: &Value, place: usize, builder: &Builder) -> Option<Link> {
    let id = name(&connection["id"]).map(Id::from).filter(|id| builder.board.link(id).is_none());
    let is_mutual = words(&connection["type"]).eq_ignore_ascii_case("resonance");
    Some(Link {
        id: id.unwrap_or_else(|| builder.unused_id(|board, id| board.link(id).is_some(), place)),
        order: place as u64 + 1,
        from: name(&connection["from"])?.into(),
        to: name(&connection["to"])?.into(),
        kind: if is_mutual { LinkKind::Resonance } else { LinkKind::Implies },
        mechanism: words(&connection["mechanism"]).into(),
        origin: Origin::Import,
        ..Link::default()
    })
}
