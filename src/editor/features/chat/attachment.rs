//! The captured conversation that the chat is being asked about.

use std::sync::Arc;

use super::{keep_message, message};
use crate::{
    assistant::{
        Role,
        capture::{Capture, for_a_prompt},
        chat::Message,
    },
    editor::kernel::{Context, Scene, captured::find_capture},
    i18n::Phrase,
    phrase,
};

/// The id of a draft whose text is the capture's id. Like any draft, it outlasts a reload and is never sent.
const ATTACHMENT: &str = "attachment";

pub(crate) fn attach(cx: &mut Context, capture: Option<&Capture>) {
    let text = capture.map_or("", |capture| capture.id.as_str()).into();
    keep_message(cx, Message { id: ATTACHMENT.into(), role: Role::Draft, text, ..Message::default() });
}

pub(crate) fn attached(scene: Scene<'_>) -> Option<&Arc<Capture>> {
    find_capture(scene, &(*message(scene, &ATTACHMENT.into())?.text).into())
}

/// The message with the capture before it, and what to tell the user if some of that did not fit.
pub(super) fn with_capture(scene: Scene, capture: &Capture, said: &str, budget: usize) -> (String, Option<Phrase>) {
    let (messages, left_out) = for_a_prompt(capture, said, budget);
    let framing = scene.settings().templates.text("chat-capture", scene.lang()).trim();
    let remark = (left_out > 0).then(|| phrase!("audit-chat-left-out", count = left_out));
    (format!("{messages}\n\n{framing}\n{said}"), remark)
}
