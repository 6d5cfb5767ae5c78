//! A board as one HTML file that opens anywhere. It also holds the board as Kairos JSON, which is what an import reads.

pub mod contents;
mod writing;

pub use writing::write;

use super::{Builder, json};
use crate::i18n::Phrase;

const BOARD_OPENS: &str = r#"id="kairos-board">"#;

/// Near the start of every shared page.
const GENERATOR: &str = r#"<meta name="generator" content="Kairos">"#;

pub fn is_shared(start: &str) -> bool {
    start.contains(GENERATOR)
}

pub(super) fn recognises(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains(BOARD_OPENS)
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Phrase> {
    let board = text.rsplit(BOARD_OPENS).next().and_then(|rest| rest.split("</script>").next());
    json::read_text(board.unwrap_or_default(), builder)
}
