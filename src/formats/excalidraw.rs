//! An Excalidraw drawing, as JSON or inside a note of its Obsidian plugin: its texts, with its arrows as links.

use serde_json::Value;

use super::{
    Builder, Root,
    builder::sized,
    graph::{self, Tie},
    json::{list, member, words},
    prose::FrontMatter,
};
use crate::{
    board::{Card, LinkKind, Map},
    i18n::Phrase,
    phrase,
    text::outline,
};

/// Packed text can be far shorter than what it unpacks to, and the unpacker cannot be stopped halfway.
const MAX_PACKED_BYTES: usize = 8 << 20;

pub(super) fn recognises(root: &Root) -> bool {
    root.contains_key("elements") && words(&member(root, "type")).starts_with("excalidraw")
}

pub(super) fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    add(list(&member(&root, "elements")), Vec::new(), builder)
}

pub(super) fn is_note(text: &str) -> bool {
    FrontMatter::split(text).0.rest.contains("excalidraw-plugin")
}

/// The note's own list of texts is newer than the drawing, and can be read even if that cannot.
pub(super) fn read_note(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let (mut section, mut sections) = ("", Map::<&str, String>::default());
    for line in FrontMatter::split(text).1.lines() {
        let heading = line.strip_prefix('#').map(|rest| rest.trim_start_matches('#').trim());
        let known = ["Excalidraw Data", "Text Elements", "Element Links", "Embedded Files", "Drawing"];
        match known.into_iter().find(|name| heading.is_some_and(|heading| heading.eq_ignore_ascii_case(name))) {
            Some(name) => section = name,
            None if matches!(line, "%%" | "#") || line.starts_with("==⚠") => {}
            None => sections.entry(section).or_default().extend([line, "\n"]),
        }
    }
    let part = |name: &str| sections.get(name).map_or("", String::as_str);
    let drawing = drawing(part("Drawing"));
    if drawing.is_none() && !part("Drawing").trim().is_empty() {
        builder.report(phrase!("import-drawing-unreadable"));
    }
    let mut elements = drawing.map(|drawing| list(&drawing["elements"]).to_vec()).unwrap_or_default();
    let places: Map<String, usize> = elements.iter().map(|it| words(&it["id"]).to_owned()).zip(0..).collect();
    let mut loose: Vec<String> = outline::ideas(part("")).into_iter().map(|idea| idea.text).collect();
    let links = part("Element Links").lines().filter_map(|line| line.split_once(": "));
    let links = links.map(|(id, link)| ("link", id, link.to_owned()));
    for (key, id, text) in listed_texts(part("Text Elements")).map(|(id, text)| ("rawText", id, text)).chain(links) {
        match places.get(id).and_then(|place| elements[*place].as_object_mut()) {
            Some(element) => _ = element.insert(key.into(), text.into()),
            None => loose.push(text),
        }
    }
    loose.extend(part("Embedded Files").lines().filter_map(|line| Some(line.split_once(": ")?.1.to_owned())));
    add(&elements, loose, builder)
}

/// Each ends in ` ^` and its id, and may have several paragraphs.
fn listed_texts(section: &str) -> impl Iterator<Item = (&str, String)> {
    let (mut texts, mut text) = (Vec::new(), String::new());
    for line in section.lines() {
        let ending = line.trim_end().rsplit_once('^').filter(|(_, id)| id.len() >= 8 && !id.contains(' '));
        match ending.filter(|(words, _)| words.is_empty() || words.ends_with(' ')) {
            Some((words, id)) => texts.push((id, (std::mem::take(&mut text) + words).trim().to_owned())),
            None => text.extend([line, "\n"]),
        }
    }
    texts.into_iter().chain([("", text.trim().to_owned())]).filter(|(_, text)| !text.is_empty())
}

fn drawing(section: &str) -> Option<Value> {
    let (language, fenced) = section.split_once("```")?.1.split_once('\n')?;
    let body = fenced.rsplit_once("```")?.0;
    if language.trim() != "compressed-json" {
        return serde_json::from_str(body).ok();
    }
    let packed: String = Some(body).filter(|body| body.len() <= MAX_PACKED_BYTES)?.split_whitespace().collect();
    let json = String::from_utf16_lossy(&lz_str::decompress_from_base64(&packed)?);
    serde_json::from_str(&json[..=json.rfind('}')?]).ok()
}

/// `text` is broken into lines to fit its box.
fn own_words(element: &Value) -> String {
    let text = ["rawText", "originalText", "text"].iter().map(|key| words(&element[key])).find(|it| !it.is_empty());
    let (text, link) = (text.unwrap_or_default().trim(), words(&element["link"]));
    if text.contains(link) { text.to_owned() } else { format!("{text}\n{link}").trim().to_owned() }
}

fn add(elements: &[Value], loose: Vec<String>, builder: &mut Builder) -> Result<(), Phrase> {
    let mut elements: Vec<&Value> = elements.iter().filter(|element| element["isDeleted"] != true).collect();
    let corner = |element: &Value| ["y", "x"].map(|axis| element[axis].as_f64().unwrap_or(0.0) as i64);
    elements.sort_by_key(|element| corner(element));
    let by_id: Map<&str, &Value> = elements.iter().map(|element| (words(&element["id"]), *element)).collect();
    // A text in a shape, or on an arrow, is that thing's.
    let owner = |element: &'_ Value| by_id.get_key_value(words(&element["containerId"])).map(|(id, _)| *id);
    let mut texts: Map<&str, String> = Map::default();
    for element in &elements {
        let text = texts.entry(owner(element).unwrap_or(words(&element["id"]))).or_default();
        *text = format!("{text}\n{}", own_words(element)).trim().to_owned();
    }
    let end = |arrow: &Value, key: &str| {
        let bound = by_id.get(words(&arrow[key]["elementId"]))?;
        Some(owner(bound).unwrap_or(words(&bound["id"])))
            .filter(|id| !texts[id].is_empty() && by_id[id]["type"] != "arrow")
    };
    let ends = |it: &Value| end(it, "startBinding").zip(end(it, "endBinding"));
    let (mut cards, mut places, mut wordless) = (Vec::new(), Map::default(), 0);
    let card = |text: &str| sized(Card { text: text.into(), ..Card::default() });
    let frames: crate::board::Set<&str> = elements.iter().map(|element| words(&element["frameId"])).collect();
    for element in elements.iter().filter(|element| owner(element).is_none() && ends(element).is_none()) {
        let (id, frame) = (words(&element["id"]), by_id.get(words(&element["frameId"])));
        let name = if frames.contains(id) { "" } else { words(&element["name"]) };
        match [&*texts[id], name].into_iter().find(|text| !text.is_empty()) {
            Some(text) => {
                places.insert(id, cards.len());
                cards.push((card(text), frame.map_or("", |frame| words(&frame["name"])).to_owned()));
            }
            None => wordless += usize::from(!frames.contains(id)),
        }
    }
    let tie = |arrow: &&Value| {
        let (from, to) = ends(arrow).and_then(|(from, to)| Some((*places.get(from)?, *places.get(to)?)))?;
        let points_on = arrow.get("endArrowhead").map_or(arrow["type"] == "arrow", |head| !head.is_null());
        let (kind, ends) = match (!arrow["startArrowhead"].is_null(), points_on) {
            (false, true) if arrow["endArrowhead"] == "bar" => (LinkKind::Opposes, (from, to)),
            (false, true) => (LinkKind::Implies, (from, to)),
            (true, false) => (LinkKind::Implies, (to, from)),
            _ => (LinkKind::Resonance, (from, to)),
        };
        Some(Tie { ends, kind, mechanism: texts.get(words(&arrow["id"])).cloned().unwrap_or_default() })
    };
    let ties = elements.iter().filter_map(tie).collect();
    cards.extend(loose.iter().map(|text| (card(text), String::new())));
    if cards.is_empty() {
        return Err(phrase!("import-no-text"));
    }
    builder.tally(phrase!("import-wordless-shapes"), wordless);
    graph::add(cards, ties, builder)
}
