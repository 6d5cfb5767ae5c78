//! Earlier versions of a board: taking one, thinning them with age, and reading one back.

use std::io::{Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use super::store::{SNAPSHOTS, Store, VERSIONS};
use crate::{
    board::{Board, Id, Item, Set, Time},
    formats::{kairos, record::Record},
    text::meaning::hash,
};

const HOUR: Time = 3_600_000;
const DAY: Time = 24 * HOUR;
const ALWAYS_KEPT: usize = 12;
const MAX_BYTES_A_BOARD: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Version {
    pub at: Time,
    pub cards: usize,
    pub links: usize,
    pub bytes: usize,
    hash: String,
}

fn name(at: Time) -> String {
    format!("{at:012x}")
}

/// The newest first.
pub async fn list(store: &impl Store, board: &Id) -> Result<Vec<Version>, String> {
    let stored = store.shelved(&[VERSIONS, board.as_str()]).await?;
    Ok(stored.iter().rev().filter_map(|json| serde_json::from_slice(json).ok()).collect())
}

/// Past the newest few, one is kept for each hour of the last day, each day of the last month, and each month.
pub fn outlived(newest_first: &[Version], now: Time) -> Vec<Time> {
    let (mut periods, mut bytes) = (Set::default(), 0);
    let is_kept = |(place, version): &(usize, &Version)| {
        let period = match now.saturating_sub(version.at) {
            age if age < DAY => HOUR,
            age if age < 30 * DAY => DAY,
            _ => 30 * DAY,
        };
        let is_wanted = *place < ALWAYS_KEPT || periods.insert((period, version.at / period));
        bytes += if is_wanted { version.bytes } else { 0 };
        is_wanted && (*place < 2 || bytes <= MAX_BYTES_A_BOARD)
    };
    let (_, outlived): (Vec<_>, Vec<_>) = newest_first.iter().enumerate().partition(is_kept);
    outlived.into_iter().map(|(_, version)| version.at).collect()
}

/// A board as it is now, to be stored later. `others` are its header and its syntheses.
pub fn take(board: &Board, others: Vec<Item>, at: Time) -> (Version, String) {
    let items = others.into_iter().chain(board.items().into_iter().filter(|it| !matches!(it, Item::Header(_))));
    let file = kairos::write(&items.map(Record::Item).collect::<Vec<_>>());
    let (cards, links, hash) = (board.active_card_count(), board.active_link_count(), format!("{:016x}", hash(&file)));
    (Version { at, cards, links, bytes: 0, hash }, file)
}

pub async fn keep(store: &impl Store, board: &Id, (mut version, file): (Version, String)) -> Result<(), String> {
    let mut versions = list(store, board).await?;
    if versions.first().is_some_and(|last| last.hash == version.hash) {
        return Ok(());
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let packed = packer.write_all(file.as_bytes()).and_then(|()| packer.finish()).map_err(|error| error.to_string())?;
    version.bytes = packed.len();
    versions.insert(0, version.clone());
    let (own, outlived) = (name(version.at), outlived(&versions, version.at));
    let with =
        |value: Vec<u8>| outlived.iter().map(|at| (name(*at), None)).chain([(own.clone(), Some(value))]).collect();
    store.shelve(&[SNAPSHOTS, board.as_str()], with(packed)).await?;
    store.shelve(&[VERSIONS, board.as_str()], with(serde_json::to_vec(&version).unwrap_or_default())).await
}

pub async fn read(store: &impl Store, board: &Id, at: Time) -> Option<Vec<Item>> {
    let (packed, mut file) = (store.shelved(&[SNAPSHOTS, board.as_str(), &name(at)]).await.ok()?.pop()?, String::new());
    GzDecoder::new(&packed[..]).read_to_string(&mut file).ok()?;
    Some(kairos::read_own(&file).ok()?.iter().filter_map(Record::item).cloned().collect())
}
