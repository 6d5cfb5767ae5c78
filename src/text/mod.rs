//! Text as words: Markdown, tags, keywords and similarity. It knows nothing of what the scores are used for.

mod addresses;
pub(crate) mod denial;
mod dialect;
pub(crate) mod fit;
pub mod html;
pub mod index;
mod list_marks;
pub mod markdown;
pub mod meaning;
pub mod outline;
pub(crate) mod pasted_lists;
pub(crate) mod quotes;
pub(crate) mod reflow;
pub mod sentences;
mod stop_words;
pub mod tags;
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) mod tex;
pub mod words;

pub mod wrap;

#[cfg(target_arch = "wasm32")]
pub(crate) use dialect::complete;
