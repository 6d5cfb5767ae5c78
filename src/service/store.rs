//! Storage, as the worker sees it.

use super::backing_up;
use crate::{board::Id, board::sorting::SharedSort, formats::record::Summary};

/// The shelves that hold something of a board, each under the board's id. Erasing a board clears them all.
pub const SUMMARIES: &str = "summary";
pub const VECTORS: &str = "vectors";
/// The fingerprints of the copies of a board that have left or arrived.
pub(crate) const COPIES: &str = "copies";
/// Files by their names, and under each board the names of those that it has ever used.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the page stores them"))]
pub(crate) const FILES: &str = "files";
pub(crate) const FILE_USES: &str = "file-uses";
pub const SKETCHES: &str = "sketch";
pub const VERSIONS: &str = "versions";
pub const SNAPSHOTS: &str = "snapshot";
/// All that is on this one is encrypted.
pub const RECORDINGS: &str = "recording";
pub const SHELVES: [&str; 6] = [SUMMARIES, VECTORS, SKETCHES, VERSIONS, SNAPSHOTS, RECORDINGS];

/// The shelves that belong to no board.
pub const WORKFLOWS: &str = "workflows";
pub const BRIEFS: &str = "briefs";
/// It names the recording that is under way.
pub const RECORDER: &str = "recorder";
/// The runs that wait for the user, by their boards.
pub(crate) const RUNS: &str = "runs";

pub trait Store {
    fn summaries(&self) -> impl Future<Output = Result<Vec<String>, String>>;
    /// A board's records: those of one kind, or all.
    fn records(&self, board: &Id, kind: Option<&str>) -> impl Future<Output = Result<Vec<String>, String>>;
    /// All of a board's records as they are at one moment, without holding them all.
    fn each_record(&self, board: &Id, visit: &mut dyn FnMut(&str)) -> impl Future<Output = Result<(), String>> {
        async { self.records(board, None).await.map(|records| records.iter().for_each(|record| visit(record))) }
    }
    /// All that lies under a path, in the order of the names.
    fn shelved(&self, path: &[&str]) -> impl Future<Output = Result<Vec<Vec<u8>>, String>>;
    /// Sets or deletes values by their names under a path.
    fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>)
    -> impl Future<Output = Result<(), String>>;
}

/// The last edited first.
pub fn parse_summaries(stored: &[String]) -> Vec<Summary> {
    let mut boards: Vec<Summary> = stored.iter().filter_map(|json| serde_json::from_str(json).ok()).collect();
    boards.sort_shared_by_key(|board| std::cmp::Reverse(board.edited));
    boards
}

/// The parts of a backup's file, in memory. `unsaved` is what is ahead of storage, as the file has it.
pub async fn back_up(store: &impl Store, unsaved: Vec<(Id, String)>) -> Result<Vec<String>, String> {
    let backup = backing_up::gather(store, unsaved, usize::MAX, &str::to_owned).await?;
    Ok(backup.files.concat())
}
