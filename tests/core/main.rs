//! The core, tested natively. One binary, so that it is linked once.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "the tests inside the crate use the rest")]
mod harness;

mod arranging;
mod arriving;
mod assisting;
mod attractors;
mod briefing;
mod built_in;
mod capturing;
mod chat_exports;
mod chatting;
mod circling;
mod connecting;
mod copying;
mod daily;
mod dialects;
mod drawing;
mod editing;
mod exporting;
mod faults;
mod finding;
mod fitting;
mod formats;
mod gestures;
mod importing;
mod input;
mod keeping_words;
mod library;
mod meaning;
mod merging;
mod note_apps;
mod project;
mod prompts;
mod proposing;
mod providers;
mod reach;
mod recording;
mod relating;
mod released;
mod replaying;
mod replies;
mod rooms;
mod routines;
mod saving;
mod scripts;
mod signals;
mod similarity;
mod soaking;
mod staying_text;
mod suggestions;
mod syntheses;
mod tables;
mod transcripts;
mod waiting;
