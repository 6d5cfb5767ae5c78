//! The memo: a document for an audience, in which each claim cites its cards.

mod assembling;
pub mod check;

use std::sync::Arc;

pub use assembling::{Draft, assemble};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{holder, spelt_out};
use crate::{
    assistant::{Prompt, prompt, templates::Edited},
    board::{Board, Card, Synthesis},
    i18n::{Lang, Phrase},
    phrase,
    text::{markdown, meaning::hash},
};

/// The further key of a synthesis that is a memo, and the id of one that is made here.
pub const MEMO: &str = "memo";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    Brief,
    Page,
    #[default]
    Full,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Brief, Self::Page, Self::Full];

    pub fn name(self) -> &'static str {
        ["brief", "page", "full"][self as usize]
    }

    pub fn label(self) -> Phrase {
        Phrase::new(format!("memo-length-{}", self.name()))
    }

    /// In one list.
    fn most_points(self) -> usize {
        [2, 4, usize::MAX][self as usize]
    }

    fn words(self) -> usize {
        [150, 400, 900][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memo {
    pub audience: String,
    pub length: Length,
    pub day: String,
    /// Of the text as Kairos or a model wrote it, to tell whether the user has edited it.
    pub written: String,
    /// Of what it was written from, to tell whether that has changed.
    pub from: String,
}

pub fn stored(board: &Board) -> Option<&Arc<Synthesis>> {
    holder(board, MEMO)
}

pub fn fingerprint(text: &str) -> String {
    format!("{:016x}", hash(text))
}

impl Memo {
    pub fn of(synthesis: &Synthesis) -> Self {
        synthesis.unknown.get(MEMO).and_then(|it| Self::deserialize(it).ok()).unwrap_or_default()
    }

    pub fn put_in(&self, mut synthesis: Synthesis) -> Synthesis {
        synthesis.unknown.insert(MEMO.into(), json!(self));
        synthesis
    }
}

pub fn is_edited(memo: &Synthesis) -> bool {
    !memo.text.trim().is_empty() && Memo::of(memo).written != fingerprint(&memo.text)
}

/// As it leaves: under its audience and date.
pub fn for_readers(synthesis: &Synthesis, lang: Lang) -> Synthesis {
    let memo = Memo::of(synthesis);
    let audience = Some(memo.audience.trim()).filter(|it| !it.is_empty()).map(|it| phrase!("memo-for", audience = it));
    let byline: Vec<String> = audience.into_iter().chain([spelt_out(&memo.day)]).map(|it| it.say(lang)).collect();
    let byline = markdown::escape(byline.join(" · ").trim());
    let text =
        if byline.is_empty() { synthesis.text.clone() } else { format!("*{byline}*\n\n{}", synthesis.text).into() };
    Synthesis { text, ..synthesis.clone() }
}

/// Asks for the assembled memo as prose.
pub fn prompt(draft: &Draft, memo: &Memo, templates: &Edited, lang: Lang) -> Prompt {
    let card = |(card, number): (&Arc<Card>, usize)| json!({ "card": format!("c{number}"), "text": card.text });
    let request = json!({ "title": draft.title, "audience": memo.audience.trim(), "words": memo.length.words(), "outline": draft.text });
    let user = prompt::joined([
        prompt::block("board", draft.cards.iter().zip(1..).map(card)),
        prompt::block("memo", std::iter::once(request)),
        templates.text("memo", lang).trim().to_owned(),
    ]);
    Prompt { user, ..Prompt::default() }
}
