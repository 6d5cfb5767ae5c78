//! What a card has from a source: a picture, or the place that it quotes. Both are further keys.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Card, is_default};

pub(crate) const PICTURE: &str = "picture";
pub(crate) const QUOTE: &str = "quote";

/// A stored file is named by the SHA-256 of its content, in hexadecimal.
pub(crate) fn is_file_name(name: &str) -> bool {
    name.len() == 64 && name.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The card's text is its caption.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Picture {
    pub file: String,
    /// A copy of at most 640 pixels a side, which is what the board mostly shows.
    pub small: String,
    pub extension: String,
    pub width: u32,
    pub height: u32,
}

impl Picture {
    /// A screenshot goes whole, to stay legible. A photograph would make the file too heavy.
    pub fn for_export(&self) -> &str {
        let is_light = self.extension == "png" && u64::from(self.width) * u64::from(self.height) <= 4_000_000;
        if is_light { &self.file } else { &self.small }
    }
}

/// It names the source itself, so that the card can be cited wherever it goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Quote {
    pub title: String,
    /// From 1.
    #[serde(skip_serializing_if = "is_default")]
    pub page: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    pub address: String,
    /// As they were pinned, in Markdown. Empty for a card that only points to the source.
    #[serde(skip_serializing_if = "is_default")]
    pub words: String,
}

impl Quote {
    /// "Title, p. 3", in English and French alike.
    pub fn place(&self) -> String {
        self.page.map_or(self.title.clone(), |page| format!("{}, p.\u{a0}{page}", self.title))
    }
}

impl Card {
    pub(crate) fn picture(&self) -> Option<Picture> {
        Picture::deserialize(self.unknown.get(PICTURE)?)
            .ok()
            .filter(|it| is_file_name(&it.file) && is_file_name(&it.small))
    }

    pub(crate) fn quote(&self) -> Option<Quote> {
        Quote::deserialize(self.unknown.get(QUOTE)?).ok()
    }

    pub(crate) fn is_sourced(&self) -> bool {
        self.unknown.contains_key(PICTURE) || self.unknown.contains_key(QUOTE)
    }

    pub(crate) fn is_edited_quote(&self) -> bool {
        self.quote().is_some_and(|quote| !quote.words.is_empty() && quote.words != self.text.trim())
    }

    pub(crate) fn with(mut self, key: &str, value: &impl Serialize) -> Self {
        self.unknown.insert(key.into(), json!(value));
        self
    }
}
