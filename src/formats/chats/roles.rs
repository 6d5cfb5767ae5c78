//! Messages as APIs have them, of `role` and `content`: a list of them, or an object's `messages`.

use serde_json::Value;

use super::{attached, paragraphs};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    formats::{
        Builder, Root,
        json::{has_keys, list, member, time, words},
    },
    i18n::Phrase,
    phrase,
};

pub fn recognises(root: &Root) -> bool {
    has_keys(root, &["role", "content"]) || root.get("messages").is_some_and(|list| list.get().contains("\"role\""))
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    if !root.contains_key("messages") {
        let said = said(&member(&root, "role"), &member(&root, "content"));
        builder.talks.hold(said.as_ref().map_or(0, |said| said.content.len()))?;
        builder.tally(phrase!("import-unshown-messages"), usize::from(said.is_none()));
        builder.talks.messages.extend(said);
        return Ok(());
    }
    builder.converse(|left_out| {
        let [messages, title, platform] = ["messages", "title", "platform"].map(|key| member(&root, key));
        let said: Vec<Said> = messages.as_array()?.iter().filter_map(|it| said(&it["role"], &it["content"])).collect();
        *left_out += list(&messages).len() - said.len();
        Some(Capture::new(words(&platform), words(&title), time(&member(&root, "importedAt")), said))
    })
}

/// A system prompt or a tool's result is no part of the talk.
fn said(role: &Value, parts: &Value) -> Option<Said> {
    Some(Said::new(Speaker::named(words(role))?, content(parts)))
}

/// A text, or a list of parts.
pub(super) fn content(content: &Value) -> String {
    let part = |part: &Value| match part.as_str().or(part["text"].as_str()) {
        Some(text) => text.to_owned(),
        None if ["image", "file", "document"].iter().any(|kind| words(&part["type"]).contains(kind)) => attached(""),
        None => String::new(),
    };
    content.as_str().map_or_else(|| paragraphs(list(content).iter().map(part)), str::to_owned)
}

impl Builder {
    /// The list of messages has ended.
    pub(in crate::formats) fn close_roles(&mut self) -> Result<(), Phrase> {
        let messages = std::mem::take(&mut self.talks.messages);
        if messages.is_empty() { Ok(()) } else { self.converse(|_| Some(Capture::new("", "", 0, messages))) }
    }
}
