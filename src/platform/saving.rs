//! Writes boards, watches that they stay written, and backs them up.

use std::cell::Cell;

use gloo::{
    timers::{callback::Interval, future::TimeoutFuture},
    utils::document,
};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{
    Post,
    database::{self, Database, RECORDS_A_TURN},
    describe, files, tabs,
};
use crate::{
    board::Id,
    editor::{
        safekeeping,
        storage::{self, Batch, Outcome},
    },
    service::backing_up::{self, Backup},
};

const WATCH_MILLIS: u32 = 2_000;
/// Well within what the page can read back at once.
const MAX_BACKUP_FILE_BYTES: usize = 512 << 20;

thread_local! {
    /// Gives the board that storage is supposed to hold.
    static WATCHED: Cell<fn() -> Option<Id>> = const { Cell::new(|| None) };
}

pub(super) async fn write(batch: Batch, post: Post) {
    let mut encoded: Vec<JsValue> = Vec::with_capacity(batch.records.len());
    for records in batch.records.chunks(RECORDS_A_TURN) {
        // A hidden page's timers are slowed down, and it may be about to go.
        if !encoded.is_empty() && !document().hidden() {
            TimeoutFuture::new(0).await;
        }
        encoded.extend(records.iter().map(|record| record.encode().into()));
    }
    let outcome = database::write(&batch, &encoded).await.unwrap_or_else(Outcome::Failed);
    if outcome == Outcome::Committed {
        tabs::announce(&batch.board, &encoded);
    }
    post(storage::Msg::Written(batch.board, outcome).into());
}

/// No event tells a page that its storage has been cleared.
pub fn watch(watched: fn() -> Option<Id>, post: Post) {
    WATCHED.set(watched);
    Interval::new(WATCH_MILLIS, move || spawn_local(async move { _ = report_if_vanished(post).await })).forget();
}

async fn report_if_vanished(post: Post) -> bool {
    let Some(board) = WATCHED.get()() else { return false };
    let has_vanished = database::holds(&board).await == Ok(false);
    if has_vanished {
        post(safekeeping::PrivateMsg::Vanished(board).into());
    }
    has_vanished
}

pub(super) async fn back_up(unsaved: Vec<(Id, String)>, passphrase: String, post: Post) {
    // The editor took the open board for stored, and did not send it along.
    if report_if_vanished(post).await {
        return post(safekeeping::Msg::BackUp(passphrase).into());
    }
    let failed = |why| safekeeping::Msg::BackedUp(Err(why)).into();
    post(match backing_up::gather(&Database, unsaved, MAX_BACKUP_FILE_BYTES, &files::piece).await {
        Ok(Backup { is_empty: true, .. }) => safekeeping::PrivateMsg::NothingToBackUp.into(),
        Ok(Backup { files, report, .. }) => match files::save_backup(files, &passphrase).await {
            Ok(()) => safekeeping::PrivateMsg::BackedUp(report).into(),
            Err(error) => failed(describe(&error)),
        },
        Err(why) => failed(why),
    });
}
