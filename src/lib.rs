//! Kairos: a canvas for thinking with a language model that pushes back. `docs/architecture.md` is the map.
//!
//! Each module may import only those declared before it.

pub mod i18n;

pub mod board;

pub mod text;

pub mod analysis;

pub mod echo;

pub mod assistant;

pub mod workflow;

pub mod formats;

pub mod service;

pub mod editor;

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "some of it is for the page alone"))]
pub(crate) mod deciding;
pub mod drawing;

#[cfg(target_arch = "wasm32")]
pub mod platform;

#[cfg(target_arch = "wasm32")]
pub mod ui;

// The tests of features that are private to the crate. They name it as those outside do, and share their harness.
#[cfg(test)]
extern crate self as kairos;
#[cfg(test)]
#[path = "../tests/inside/mod.rs"]
mod inside;
