//! Text as words: Markdown, tags, keywords and similarity. It knows nothing of what the scores are used for.

mod addresses;
pub(crate) mod denial;
pub(crate) mod fit;
pub mod html;
pub mod index;
pub mod markdown;
pub mod meaning;
pub mod outline;
pub mod sentences;
mod stop_words;
pub mod tags;
pub mod words;

pub mod wrap;
