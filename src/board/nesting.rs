//! Which group holds what. Groups list no members, so this is worked out from the boxes.

use std::sync::Arc;

use super::{
    Board, Group, Id, Map, Set,
    spatial::{Shape, Spatial},
};
use crate::board::sorting::SharedSort;

/// Every group comes before those that hold it.
pub fn smallest_first(board: &Board) -> Vec<&Arc<Group>> {
    let mut groups: Vec<_> = board.groups().collect();
    groups.sort_shared_by(|a, b| {
        a.rect().area().total_cmp(&b.rect().area()).then_with(|| (a.order, &a.id).cmp(&(b.order, &b.id)))
    });
    groups
}

/// The smallest group around each card or group that is in one.
pub fn holders(board: &Board, spatial: &Spatial) -> Map<Id, Id> {
    let (mut holders, mut passed) = (Map::default(), Set::default());
    for group in smallest_first(board) {
        for shape in spatial.within(group.rect()).filter(|shape| group.rect().contains(shape.bounds())) {
            // Of two groups with the same box, only one holds the other.
            if matches!(shape, Shape::Card(_)) || matches!(shape, Shape::Group(inner) if passed.contains(&inner.id)) {
                holders.entry(shape.id().clone()).or_insert_with(|| group.id.clone());
            }
        }
        passed.insert(&group.id);
    }
    holders
}
