//! Gemini, from Takeout's My Activity: a record for each prompt, with its answer in HTML, and no conversations.

use std::collections::BTreeMap;

use super::{attached, paragraphs};
use crate::{
    assistant::capture::{Capture, Said, Speaker},
    board::Time,
    formats::{
        Builder, Root, html,
        json::{has_keys, list, member, time, words},
    },
    i18n::Phrase,
    phrase,
};

/// A longer silence starts another conversation.
const PAUSE_MILLIS: Time = 30 * 60_000;
/// So many titles that start alike show the word that the account's language has for "Prompted".
const MIN_TO_INFER: usize = 5;

pub(in crate::formats) struct Prompt {
    at: Time,
    title: String,
    html: String,
    /// The files that went with it.
    uploads: Vec<String>,
    /// What was written on a canvas, which is a record of its own.
    document: String,
    conversation: Option<String>,
}

pub fn recognises(root: &Root) -> bool {
    let is_gemini = |key| root.get(key).is_some_and(|raw| raw.get().contains("Gemini") || raw.get().contains("Bard"));
    has_keys(root, &["header", "title", "time"]) && ["header", "products"].into_iter().any(is_gemini)
}

pub fn read(root: Root, builder: &mut Builder) -> Result<(), Phrase> {
    let html = paragraphs(list(&member(&root, "safeHtmlItem")).iter().map(|item| words(&item["html"]).to_owned()));
    let details = member(&root, "details");
    let conversation = list(&details).iter().find_map(|it| Some(words(&it["url"]).split_once("/app/")?.1.to_owned()));
    let title = words(&member(&root, "title")).to_owned();
    let subtitles = member(&root, "subtitles");
    let (files, notes): (Vec<_>, Vec<_>) =
        list(&subtitles).iter().partition(|it| words(&it["name"]).starts_with("- ") && it["url"].is_string());
    let mut uploads: Vec<String> = files.iter().map(|file| attached(words(&file["name"])[1..].trim())).collect();
    if uploads.is_empty() {
        uploads = list(&member(&root, "attachedFiles")).iter().map(|file| attached(words(file))).collect();
    }
    let is_canvas = html.is_empty() && title.contains("Canvas");
    let document = paragraphs(notes.iter().filter(|_| is_canvas).map(|it| words(&it["name"]).to_owned()));
    builder.talks.hold(title.len() + html.len() + document.len())?;
    builder.talks.prompts.push(Prompt {
        at: time(&member(&root, "time")),
        title,
        html,
        uploads,
        document,
        conversation,
    });
    Ok(())
}

/// The words before each prompt.
fn opening(prompts: &[Prompt]) -> String {
    let answered: Vec<&str> = prompts.iter().filter(|it| !it.html.is_empty()).map(|it| &*it.title).collect();
    let first = answered.first().filter(|it| answered.len() >= MIN_TO_INFER && !it.starts_with("Prompted"));
    let starts =
        first.into_iter().flat_map(|it| it.match_indices(char::is_whitespace).take(5).map(|(at, _)| &it[..at]));
    starts.filter(|start| answered.iter().all(|it| it.starts_with(start))).last().unwrap_or("Prompted").to_owned()
}

pub(super) fn close(builder: &mut Builder) -> Result<(), Phrase> {
    let mut prompts = std::mem::take(&mut builder.talks.prompts);
    let (opening, records) = (opening(&prompts), prompts.len());
    prompts.retain(|it| !it.html.is_empty() || !it.document.is_empty() || it.title.starts_with(&opening));
    builder.tally(phrase!("import-not-prompts"), records - prompts.len());
    // The file has the newest first.
    prompts.reverse();
    prompts.sort_by_key(|it| it.at);
    let (named, unnamed): (Vec<_>, Vec<_>) = prompts.iter().partition(|it| it.conversation.is_some());
    let mut by_name = BTreeMap::<_, Vec<&Prompt>>::new();
    named.into_iter().for_each(|it| by_name.entry(&it.conversation).or_default().push(it));
    if unnamed.len() > 1 {
        builder.report(phrase!("import-guessed-talks"));
    }
    for talk in by_name.values().map(Vec::as_slice).chain(unnamed.chunk_by(|a, b| b.at - a.at <= PAUSE_MILLIS)) {
        let said = |it: &&Prompt| {
            if !it.document.is_empty() {
                let name = it.title.split_once(" titled ").map_or(&*it.title, |(_, name)| name);
                let heading = if it.document.contains(name) { String::new() } else { format!("**{name}**\n\n") };
                return [Said::default(), Said::new(Speaker::Assistant, heading + &it.document)];
            }
            let prompt = it.title.strip_prefix(&opening).unwrap_or(&it.title).to_owned();
            let asked = paragraphs([prompt].into_iter().chain(it.uploads.clone()));
            [Said::new(Speaker::User, asked), Said::new(Speaker::Assistant, html::as_markdown(&it.html))]
        };
        builder.converse(|_| Some(Capture::new("gemini", "", talk[0].at, talk.iter().flat_map(said))))?;
    }
    Ok(())
}
