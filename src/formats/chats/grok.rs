//! Grok: a `conversation` and its `responses`.

use serde_json::Value;

use super::{Node, visible};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{has_keys, member, name, time, words},
    },
    i18n::Phrase,
};

pub fn recognises(root: &Root) -> bool {
    has_keys(root, &["conversation", "responses"])
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    builder.converse(|left_out| {
        let (about, responses) = (member(&root, "conversation"), member(&root, "responses"));
        let nodes = responses.as_array()?.iter().map(|it| &it["response"]).map(|message| Node {
            id: name(&message["response_id"]).or(name(&message["_id"])).unwrap_or_default(),
            parent: name(&message["parent_response_id"]),
            at: time(&message["create_time"]),
            message,
        });
        let thread = visible(nodes.collect(), name(&about["leaf_response_id"]), left_out);
        Some(Capture::new(
            "grok",
            words(&about["title"]),
            time(&about["create_time"]),
            thread.into_iter().flat_map(said),
        ))
    })
}

fn said(message: &Value) -> [Said; 2] {
    let role = Speaker::named(words(&message["sender"])).unwrap_or(Speaker::Assistant);
    [Said::new(Speaker::Thinking, words(&message["thinking_trace"])), Said::new(role, words(&message["message"]))]
}
