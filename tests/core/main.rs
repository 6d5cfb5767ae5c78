//! The core, tested natively. One binary, so that it is linked once.
#![allow(clippy::unwrap_used)]

mod harness;

mod arranging;
mod assisting;
mod attractors;
mod circling;
mod copying;
mod drawing;
mod editing;
mod finding;
mod formats;
mod gestures;
mod input;
mod project;
mod replies;
mod saving;
mod signals;
mod similarity;
mod suggestions;
