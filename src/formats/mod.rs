//! What is stored and exported, and how outside data becomes a board. No input makes it panic.

mod archive;
pub mod backup;
mod backup_stream;
pub mod brief;
mod builder;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod calendar;
pub mod chats;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod copy;
mod credit;
mod excalidraw;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod files;
mod foreign;
mod graph;
pub mod guess;
mod html;
mod import;
mod json;
pub mod json_canvas;
pub mod kairos;
mod keep;
pub mod markdown;
pub mod merge;
pub mod mermaid;
mod notes;
mod opml;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod page;
pub mod prose;
pub mod record;
pub mod related;
mod source_app;
mod stream;
pub mod svg;
pub mod synthesis;
pub mod table;
pub(crate) mod templates;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod word;
pub mod workflow;

pub use builder::Builder;
pub use import::*;
pub use json::{MAX_DEPTH, Root, depth, is_storable, take_list};
