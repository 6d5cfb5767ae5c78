//! Open WebUI: a tree of messages under `chat.history`.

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
    let has_messages =
        |key| root.get(key).is_some_and(|raw| raw.get().starts_with('{') && raw.get().contains("\"messages\""));
    has_messages("chat") || has_messages("history")
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    builder.converse(|left_out| {
        let chat = member(&root, "chat");
        let history =
            Some(member(&root, "history")).filter(Value::is_object).unwrap_or_else(|| chat["history"].clone());
        let tree = history["messages"].as_object().filter(|messages| !messages.is_empty());
        let nodes = match tree {
            Some(messages) => messages.iter().map(|(id, message)| node(id.clone(), message)).collect(),
            None => {
                chat["messages"].as_array()?.iter().map(|it| node(name(&it["id"]).unwrap_or_default(), it)).collect()
            }
        };
        let thread = visible(nodes, name(&history["currentId"]), left_out);
        let title = Some(member(&root, "title")).filter(Value::is_string).unwrap_or_else(|| chat["title"].clone());
        let said: Vec<Said> = thread.into_iter().flat_map(|message| said(message, left_out)).collect();
        Some(Capture::new("open-webui", words(&title), time(&member(&root, "created_at")), said))
    })
}

fn node(id: String, message: &Value) -> Node<'_> {
    Node { id, parent: name(&message["parentId"]), at: time(&message["timestamp"]), message }
}

fn said(message: &Value, left_out: &mut usize) -> Vec<Said> {
    let Some(role) = Speaker::named(words(&message["role"])) else {
        *left_out += 1;
        return Vec::new();
    };
    // Newer versions write `output`, and may leave `content` empty.
    let output = |kind: &'static str| {
        let items = list(&message["output"]).iter().filter(move |item| item["type"] == kind);
        let parts = items.flat_map(|item| list(&item["content"]).iter().chain(list(&item["summary"])));
        paragraphs(parts.map(|part| words(&part["text"]).to_owned()))
    };
    let (text, thoughts) = match output("message") {
        text if text.is_empty() => unfolded(&super::roles::content(&message["content"]), left_out),
        text => (text, output("reasoning")),
    };
    let files = list(&message["files"]).iter().map(|file| attached(words(&file["name"])));
    vec![Said::new(Speaker::Thinking, thoughts), Said::new(role, paragraphs([text].into_iter().chain(files)))]
}

/// Older versions fold the reasoning, and a tool's calls, into the text. Returns the text and the reasoning.
fn unfolded(content: &str, left_out: &mut usize) -> (String, String) {
    let mut parts = content.split("<details type=\"");
    let (mut text, mut thoughts) = (parts.next().unwrap_or_default().to_owned(), String::new());
    for part in parts {
        let (folded, rest) = part.split_once("</details>").unwrap_or((part, ""));
        if part.starts_with("reasoning") {
            let quoted = folded.split_once("</summary>").map_or(folded, |(_, quoted)| quoted);
            thoughts.extend(quoted.lines().flat_map(|line| [line.strip_prefix('>').unwrap_or(line).trim(), "\n"]));
        } else {
            *left_out += 1;
        }
        text += rest;
    }
    (text, crate::formats::html::unescaped(&thoughts))
}
