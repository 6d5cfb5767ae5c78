//! What is stored and exported, and how outside data becomes a board. No input makes it panic.

mod import;
pub mod json_canvas;
pub mod kairos;
pub mod merge;
pub mod record;
pub mod related;
pub mod synthesis;

pub use import::*;
