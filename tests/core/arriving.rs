//! For every importer: each word of a file arrives, or the report names where it was.

use kairos::formats::{Found, guess::Way, read_bytes};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    harness::*,
    importing::{report, zipped},
    tables::read_as,
};

/// What stands between words in real text, much of which some importer takes for syntax.
const JOINS: [&str; 24] = [
    " ",
    " ",
    ", ",
    ",",
    ";",
    "\t",
    "\n",
    "\n\n",
    "\n- ",
    "\n  - ",
    "\n1. ",
    "\na. ",
    "\n# ",
    "\n```\n",
    "\n$$\n",
    ": ",
    " & ",
    " <",
    " **",
    " é ",
    "\nUser: ",
    "\nClaude: ",
    "\nQuestion\n",
    "\n---\n",
];

/// Each text has words that no other has.
fn texts_of(joins: &[Vec<usize>]) -> Vec<String> {
    let text = |(place, joins): (usize, &Vec<usize>)| {
        let rest = joins.iter().enumerate().map(|(word, join)| format!("{}zq{place}x{word}y", JOINS[*join]));
        format!("zq{place}y{}", rest.collect::<String>())
    };
    joins.iter().enumerate().map(text).collect()
}

fn any_texts() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(prop::collection::vec(0..JOINS.len(), 0..4), 2..6).prop_map(|joins| texts_of(&joins))
}

fn lost(texts: &[String], found: &Found) -> Vec<String> {
    let arrived = format!("{found:?} {}", report(found));
    let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric()));
    words.filter(|word| word.starts_with("zq") && !arrived.contains(word)).map(String::from).collect()
}

fn each(texts: &[String], entry: impl Fn(usize, &str, &str) -> Value) -> Vec<Value> {
    texts.iter().enumerate().map(|(place, text)| entry(place, ["user", "assistant"][place % 2], text)).collect()
}

fn keyed(entries: Vec<Value>) -> Value {
    Value::Object(entries.into_iter().enumerate().map(|(place, entry)| (place.to_string(), entry)).collect())
}

fn markup(text: &str) -> String {
    kairos::text::html::escape(text)
}

/// The same texts in every format.
fn files(texts: &[String]) -> Vec<(&'static str, Vec<u8>)> {
    let parent = |place: usize| place.checked_sub(1);
    let node = |place: usize, _: &str, text: &str| json!({ "id": place.to_string(), "type": "text", "text": text, "x": 0, "y": 0, "width": 9, "height": 9 });
    let documents = [
        json!({ "nodes": each(texts, node), "edges": [] }),
        json!({ "nodes": each(texts, node), "connections": [] }),
        json!({ "type": "excalidraw", "elements": each(texts, node) }),
        json!(each(texts, |_, _, text| json!({ "textContent": text, "createdTimestampUsec": 1 }))),
        json!(each(texts, |_, role, text| json!({ "role": role, "content": text }))),
        json!({ "mapping": keyed(each(texts, |place, role, text| json!({ "parent": parent(place), "message": { "author": { "role": role }, "content": { "parts": [text] } } }))) }),
        json!({ "chat_messages": each(texts, |_, role, text| json!({ "sender": role, "content": [{ "type": "text", "text": text }] })) }),
        json!({ "current_message_id": null, "messages": each(texts, |_, role, text| json!({ "fragments": [{ "type": if role == "user" { "REQUEST" } else { "RESPONSE" }, "content": text }] })) }),
        json!({ "conversation": {}, "responses": each(texts, |_, role, text| json!({ "response": { "sender": role, "message": text } })) }),
        json!([{ "chat": { "history": { "messages": keyed(each(texts, |place, role, text| json!({ "parentId": parent(place), "role": role, "content": text }))) } } }]),
        json!(each(
            texts,
            |place, role, text| json!({ "header": "Gemini", "time": place, "title": format!("Prompted {}", if role == "user" { text } else { "" }), "safeHtmlItem": [{ "html": format!("<p>{}</p>", markup(if role == "user" { "Yes" } else { text })) }] })
        )),
    ];
    let outlines: String = texts.iter().map(|text| format!("<outline text=\"{}\"/>", markup(text))).collect();
    let rows: String = texts.iter().map(|text| format!("\"{text}\"\n")).collect();
    let listed: String = texts.iter().zip(0..).map(|(text, place)| format!("{text} ^{place:08}\n\n")).collect();
    let turns: String = texts
        .iter()
        .zip(["## Prompt:", "## Response:"].into_iter().cycle())
        .map(|(text, label)| format!("{label}\n{text}\n\n"))
        .collect();
    let written = [
        ("a.opml", format!("<opml><body>{outlines}</body></opml>")),
        ("a.csv", format!("text\n{rows}")),
        ("a.md", format!("---\nexcalidraw-plugin: parsed\n---\n# Text Elements\n{listed}")),
        ("a.md", turns),
        ("a.md", texts.join("\n")),
    ];
    let folder = |name: fn(usize) -> String| {
        let names: Vec<String> = (0..texts.len()).map(name).collect();
        ("a.zip", zipped(&names.iter().zip(texts).map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>()))
    };
    let folders = [
        folder(|it| format!("{it}.txt")),
        folder(|it| format!("pages/{it}.md")),
        folder(|it| format!("Page {it:032x}.md")),
    ];
    let documents = documents.map(|document| ("a.json", document.to_string()));
    documents.into_iter().chain(written).map(|(name, text)| (name, text.into_bytes())).chain(folders).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_word_arrives_in_every_format(texts in any_texts()) {
        for (name, bytes) in files(&texts) {
            let found = read_bytes(name, &bytes).unwrap();
            prop_assert_eq!(lost(&texts, &found), [""; 0], "{}", String::from_utf8_lossy(&bytes));
        }
    }

    /// A column that is left out is named by its first cell, and the others of its cells go with that one.
    #[test]
    fn whatever_a_text_is_taken_for_its_words_arrive_or_their_columns_are_named(texts in any_texts(), name in "a\\.(csv|txt)") {
        let text = texts.join("\n");
        let reading = read_as(None, &name, &text);
        let has_columns = matches!(reading.guess.unwrap().way, Way::Table(layout) if layout.separator != 0x1f);
        let is_named = has_columns && report(&reading.found).contains("Other columns, left out");
        let lost = lost(&texts, &reading.found);
        prop_assert!(lost.is_empty() || is_named, "{:?} of {}", lost, text);
    }
}
