//! The shape that released programs know. Nothing is added here: a new feature goes in the registry.

mod forwarders;
mod messages;
pub mod modules;
mod state;

pub use messages::Msg;
pub(super) use messages::{deliver_at_start, deliver_on_demand};
pub use state::{Shell, View};

pub(super) use super::features::TABLE;
