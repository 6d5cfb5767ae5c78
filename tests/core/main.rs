//! The core, tested natively. One binary, so that it is linked once.
#![allow(clippy::unwrap_used)]

mod harness;

mod assisting;
mod circling;
mod drawing;
mod editing;
mod formats;
mod gestures;
mod project;
mod replies;
mod saving;
