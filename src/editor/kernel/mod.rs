//! The canvas: the document, and how it is looked at and changed. It names no feature, and announces what happens.

pub mod camera;
pub(crate) mod captured;
pub mod cards;
mod changes;
pub mod chrome;
pub(crate) mod commands;
mod context;
pub(crate) mod copies;
pub mod damage;
pub(crate) mod document;
mod event;
mod feature;
pub mod filter;
mod growing;
pub mod history;
pub(crate) mod journal;
pub mod keys;
pub mod links;
pub mod notices;
pub(crate) mod nudge;
mod outline;
mod placing;
pub mod pointer;
mod proposals;
mod scene;
pub mod selection;
pub mod settings;
pub(crate) mod shared_settings;
pub mod typing;
mod ways_back;

pub(crate) use context::{Context, Queued, Workings};
pub(crate) use event::{Attempt, Event, Import};
pub(crate) use feature::{Feature, Handle};
pub(crate) use scene::Scene;
