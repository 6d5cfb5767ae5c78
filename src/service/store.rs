//! Storage, as the worker sees it.

use crate::{
    board::Id,
    formats::{backup, record::Summary},
};

/// The shelves that hold something of a board, each under the board's id. Erasing a board clears them all.
pub const SUMMARIES: &str = "summary";
pub const VECTORS: &str = "vectors";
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

pub trait Store {
    fn summaries(&self) -> impl Future<Output = Result<Vec<String>, String>>;
    /// A board's records: those of one kind, or all.
    fn records(&self, board: &Id, kind: Option<&str>) -> impl Future<Output = Result<Vec<String>, String>>;
    /// All that lies under a path, in the order of the names.
    fn shelved(&self, path: &[&str]) -> impl Future<Output = Result<Vec<Vec<u8>>, String>>;
    /// Sets or deletes values by their names under a path.
    fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>)
    -> impl Future<Output = Result<(), String>>;
}

/// The last edited first.
pub fn parse_summaries(stored: &[String]) -> Vec<Summary> {
    let mut boards: Vec<Summary> = stored.iter().filter_map(|json| serde_json::from_str(json).ok()).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.edited));
    boards
}

/// The parts of a backup's file. `unsaved` are the boards that are ahead of storage, as the file has them.
pub async fn back_up(store: &impl Store, unsaved: Vec<(Id, String)>) -> Result<Vec<String>, String> {
    let mut boards = Vec::new();
    for summary in parse_summaries(&store.summaries().await?) {
        if unsaved.iter().all(|(id, _)| *id != summary.id) {
            boards.push(backup::board(&summary, &store.records(&summary.id, None).await?));
        }
    }
    boards.extend(unsaved.into_iter().map(|(_, board)| board));
    let mut lists = Vec::new();
    for shelf in [WORKFLOWS, BRIEFS] {
        lists.push((
            shelf,
            store.shelved(&[shelf]).await?.iter().map(|it| String::from_utf8_lossy(it).into()).collect(),
        ));
    }
    Ok(backup::parts_with(boards, &lists))
}
