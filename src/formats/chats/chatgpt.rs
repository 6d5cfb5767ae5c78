//! ChatGPT: a tree of nodes under `mapping`.

use serde_json::Value;

use super::{Node, attached, chatgpt_marks, paragraphs, visible};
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
    builder.converse(|left_out| {
        let mapping = member(&root, "mapping");
        let thread = visible(nodes(&mapping, "create_time")?, name(&member(&root, "current_node")), left_out);
        let (title, at) = (member(&root, "title"), time(&member(&root, "create_time")));
        let mut shown = Vec::new();
        for message in thread {
            let said = said(message);
            *left_out += usize::from(said.is_none() && has_words(&message["content"]));
            shown.extend(said);
        }
        Some(Capture::new("chatgpt", words(&title), at, shown))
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

fn has_words(content: &Value) -> bool {
    let texts = list(&content["parts"]).iter().chain(["text", "result", "user_instructions"].map(|key| &content[key]));
    texts.map(words).any(|text| !text.is_empty())
}

/// What the model wrote on a canvas, beside the conversation.
fn document(message: &Value) -> Option<Said> {
    let content = &message["content"];
    let call: Value = serde_json::from_str(content["text"].as_str().or(content["parts"][0].as_str())?).ok()?;
    let fence = words(&call["type"]).strip_prefix("code/").map(|language| format!("```{language}\n"));
    let body = fence.map_or(words(&call["content"]).into(), |fence| format!("{fence}{}\n```", words(&call["content"])));
    let rewritten = list(&call["updates"]).iter().map(|update| words(&update["replacement"]).to_owned());
    let text = paragraphs([words(&call["name"]).to_owned(), body].into_iter().chain(rewritten));
    (!text.is_empty()).then(|| Said::new(Speaker::Assistant, text))
}

fn said(message: &Value) -> Option<Said> {
    let (content, is_for_a_tool) = (&message["content"], message["recipient"].as_str().is_some_and(|to| to != "all"));
    let role = match (words(&message["author"]["role"]), words(&content["content_type"])) {
        _ if words(&message["recipient"]).starts_with("canmore.") => return document(message),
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
        Some(text) if role == Speaker::User => text.to_owned(),
        Some(text) => chatgpt_marks::as_shown(text, &message["metadata"]["content_references"]),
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
