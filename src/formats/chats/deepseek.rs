//! DeepSeek: messages made of `fragments`, in a list (version 3) or under `mapping` (before).

use serde_json::Value;

use super::{Node, attached, chatgpt, paragraphs, visible};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{has_keys, list, member, name, time, words},
    },
    i18n::Phrase,
};

pub fn recognises(root: &Root) -> bool {
    // Inside a string these quotation marks would be escaped.
    let has_key = |json: &str, key: &str| json.contains(&format!("\"{key}\""));
    let is_older = |json: &str| has_key(json, "fragments") && !has_key(json, "author");
    has_keys(root, &["current_message_id", "messages"])
        || root.get("mapping").is_some_and(|mapping| is_older(mapping.get()))
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    builder.converse(|left_out| {
        let (mapping, messages) = (member(&root, "mapping"), member(&root, "messages"));
        let listed = messages.as_array().map(|messages| messages.iter().map(node).collect());
        let thread = visible(
            listed.or_else(|| chatgpt::nodes(&mapping, "inserted_at"))?,
            name(&member(&root, "current_message_id")),
            left_out,
        );
        let at = ["inserted_at", "create_time"].map(|key| time(&member(&root, key))).into_iter().max()?;
        Some(Capture::new("deepseek", words(&member(&root, "title")), at, thread.into_iter().flat_map(said)))
    })
}

/// Ids give the order, where times may not.
fn node(message: &Value) -> Node<'_> {
    let id = &message["id"];
    Node {
        id: name(id).unwrap_or_default(),
        parent: name(&message["parent_id"]),
        at: id.as_u64().unwrap_or(0),
        message,
    }
}

fn said(message: &Value) -> [Said; 3] {
    let fragments = list(&message["fragments"]);
    let of_kind = |kind: &'static str| {
        fragments
            .iter()
            .filter(move |it| words(&it["type"]).eq_ignore_ascii_case(kind))
            .map(|it| words(&it["content"]).to_owned())
    };
    let files =
        fragments.iter().chain([message]).flat_map(|it| list(&it["files"])).map(|it| attached(words(&it["file_name"])));
    [
        Said::new(Speaker::User, paragraphs(of_kind("REQUEST").chain(files))),
        Said::new(Speaker::Thinking, paragraphs(of_kind("THINK"))),
        Said::new(Speaker::Assistant, paragraphs(of_kind("RESPONSE"))),
    ]
}
