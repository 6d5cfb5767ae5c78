//! The conversations from elsewhere that the open board keeps.

use std::sync::Arc;

use super::Scene;
use crate::{
    assistant::capture::Capture,
    board::{Id, Kind, sorting::SharedSort},
    formats::record::Record,
};

pub(crate) fn as_capture(record: &Record) -> Option<&Arc<Capture>> {
    if let Record::Capture(capture) = record { Some(capture) } else { None }
}

/// The last imported first.
pub(crate) fn captures(scene: Scene<'_>) -> Vec<&Arc<Capture>> {
    let mut captures: Vec<_> = scene.doc().kept(Kind::Capture).filter_map(as_capture).collect();
    captures.sort_shared_by_key(|capture| std::cmp::Reverse((capture.imported, capture.at)));
    captures
}

pub(crate) fn find_capture<'a>(scene: Scene<'a>, id: &Id) -> Option<&'a Arc<Capture>> {
    as_capture(scene.doc().kept_at(&Kind::Capture.key(id))?)
}
