//! Messages as APIs have them, of `role` and `content`: a list of them, or an object's `messages`.

use serde_json::Value;

use super::paragraphs;
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{has_keys, list, member, time, words},
    },
    i18n::Phrase,
};

pub fn recognises(root: &Root) -> bool {
    has_keys(root, &["role", "content"]) || root.get("messages").is_some_and(|list| list.get().contains("\"role\""))
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    if !root.contains_key("messages") {
        let said = said(&member(&root, "role"), &member(&root, "content"));
        builder.talks.hold(said.as_ref().map_or(0, |said| said.content.len()))?;
        builder.talks.messages.extend(said);
        return Ok(());
    }
    builder.converse(|| {
        let [messages, title, platform] = ["messages", "title", "platform"].map(|key| member(&root, key));
        let said = messages.as_array()?.iter().filter_map(|it| said(&it["role"], &it["content"]));
        Some(Capture::new(words(&platform), words(&title), time(&member(&root, "importedAt")), said))
    })
}

/// A system prompt or a tool's result is no part of the talk.
fn said(role: &Value, content: &Value) -> Option<Said> {
    let parts = list(content).iter().map(|part| part.as_str().unwrap_or(words(&part["text"])).to_owned());
    Some(Said::new(Speaker::named(words(role))?, content.as_str().map_or_else(|| paragraphs(parts), str::to_owned)))
}

impl Builder {
    /// The list of messages has ended.
    pub(in crate::formats) fn close_roles(&mut self) -> Result<(), Phrase> {
        let messages = std::mem::take(&mut self.talks.messages);
        if messages.is_empty() { Ok(()) } else { self.converse(|| Some(Capture::new("", "", 0, messages))) }
    }
}
