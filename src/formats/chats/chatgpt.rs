//! ChatGPT: a tree of nodes under `mapping`.

use serde_json::Value;

use super::{Node, attached, paragraphs, visible};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{list, member, name, time, words},
    },
    i18n::Phrase,
};

pub fn recognises(root: &Root) -> bool {
    root.contains_key("mapping")
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    builder.converse(|| {
        let mapping = member(&root, "mapping");
        let thread = visible(nodes(&mapping, "create_time")?, name(&member(&root, "current_node")));
        let (title, at) = (member(&root, "title"), time(&member(&root, "create_time")));
        Some(Capture::new("chatgpt", words(&title), at, thread.into_iter().filter_map(said)))
    })
}

/// By `parent` alone: newer exports list no children.
pub(super) fn nodes<'a>(mapping: &'a Value, time_key: &str) -> Option<Vec<Node<'a>>> {
    let nodes = mapping.as_object()?.iter().map(|(id, node)| Node {
        id: id.clone(),
        parent: name(&node["parent"]),
        at: time(&node["message"][time_key]),
        message: &node["message"],
    });
    Some(nodes.collect())
}

fn said(message: &Value) -> Option<Said> {
    let (content, is_for_a_tool) = (&message["content"], message["recipient"].as_str().is_some_and(|to| to != "all"));
    let role = match (words(&message["author"]["role"]), words(&content["content_type"])) {
        _ if is_for_a_tool || message["metadata"]["is_visually_hidden_from_conversation"] == true => return None,
        ("assistant", "thoughts") => {
            let thoughts = list(&content["thoughts"]).iter().map(|thought| words(&thought["content"]).to_owned());
            return Some(Said::new(Speaker::Thinking, paragraphs(thoughts)));
        }
        ("user", "text" | "multimodal_text" | "") => Speaker::User,
        ("assistant", "text" | "multimodal_text" | "") => Speaker::Assistant,
        _ => return None,
    };
    let part = |part: &Value| match part.as_str().or(part["text"].as_str()) {
        Some(text) => without_citations(text),
        None if part["content_type"] == "image_asset_pointer" => attached(""),
        None => String::new(),
    };
    let files = list(&message["metadata"]["attachments"])
        .iter()
        .filter(|file| !words(&file["mime_type"]).starts_with("image/"));
    Some(Said::new(
        role,
        paragraphs(list(&content["parts"]).iter().map(part).chain(files.map(|file| attached(words(&file["name"]))))),
    ))
}

/// Citations are marked with private characters, or with `【8†source】`. An entity's mark holds words of the sentence.
fn without_citations(text: &str) -> String {
    let mut pieces = text.split_inclusive(['\u{e200}', '【']);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let closing = if plain.ends_with('【') { '】' } else { '\u{e201}' };
        match piece.split_once(closing).filter(|(mark, _)| closing != '】' || mark.contains('†')) {
            Some((mark, rest)) => {
                plain.pop();
                let entity =
                    mark.strip_prefix("entity\u{e202}").and_then(|json| serde_json::from_str::<Value>(json).ok());
                match entity {
                    Some(entity) => plain.push_str(words(&entity[1])),
                    None if rest.starts_with(char::is_alphanumeric) => {}
                    None => plain.truncate(plain.trim_end_matches(' ').len()),
                }
                plain.push_str(rest);
            }
            None => plain.push_str(piece),
        }
    }
    plain.retain(|c| !('\u{e200}'..='\u{e206}').contains(&c));
    plain
}
