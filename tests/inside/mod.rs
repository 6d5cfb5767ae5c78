//! Features that are private to the crate, tested through the editor's own messages.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, unused_imports, reason = "the tests outside the crate use the rest")]
#[path = "../core/harness/mod.rs"]
mod harness;
mod reader;

mod aiming;
mod audits;
mod backups;
mod deciding;
mod denials;
mod gauge;
mod judging;
mod keeping_up;
mod rereading;
mod review_replies;
mod reviewing;
mod settling;
mod sharing;
mod simulation;
mod sources;
mod steering;
mod tabs;
