//! Claude: `chat_messages`, each a list of blocks.

use serde_json::Value;

use super::{Node, attached, paragraphs, visible};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{list, member, name, time, words},
    },
    i18n::Phrase,
    phrase,
};

pub fn recognises(root: &Root) -> bool {
    root.contains_key("chat_messages") || root.contains_key("data_files")
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    if root.contains_key("data_files") {
        return Err(phrase!("import-claude-manifest"));
    }
    builder.converse(|left_out| {
        let messages = member(&root, "chat_messages");
        let nodes = messages.as_array()?.iter().map(|message| Node {
            id: name(&message["uuid"]).unwrap_or_default(),
            parent: name(&message["parent_message_uuid"]),
            at: time(&message["created_at"]),
            message,
        });
        let thread = visible(nodes.collect(), name(&member(&root, "current_leaf_message_uuid")), left_out);
        *left_out += thread.iter().flat_map(|it| list(&it["content"])).filter(|it| it["type"] == "tool_result").count();
        let (title, at) = (member(&root, "name"), time(&member(&root, "created_at")));
        Some(Capture::new("claude", words(&title), at, thread.into_iter().flat_map(said)))
    })
}

fn said(message: &Value) -> [Said; 2] {
    let blocks = list(&message["content"]);
    let of_key = |key: &'static str| {
        blocks.iter().filter(|it| !words(&it["type"]).starts_with("tool")).map(move |it| words(&it[key]).to_owned())
    };
    // The flat text repeats the blocks, thinking and tools included.
    let flat = blocks.is_empty().then(|| words(&message["text"]).to_owned());
    let files =
        ["attachments", "files"].iter().flat_map(|key| list(&message[key])).map(|it| attached(words(&it["file_name"])));
    let artifacts = blocks
        .iter()
        .filter(|it| it["type"] == "tool_use" && matches!(words(&it["name"]), "artifacts" | "create_file"));
    let artifacts = artifacts.map(|it| attached(it["input"]["title"].as_str().unwrap_or(words(&it["input"]["path"]))));
    let text = paragraphs(of_key("text").chain(flat).chain(files).chain(artifacts));
    let role = Speaker::named(words(&message["sender"])).unwrap_or(Speaker::Assistant);
    [Said::new(Speaker::Thinking, paragraphs(of_key("thinking"))), Said::new(role, text)]
}
