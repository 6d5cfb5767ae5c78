//! Which operation the analysis calls for.

use crate::analysis::suggestion;
use crate::{
    analysis::{
        Friction,
        suggestion::{Situation, Suggestion},
    },
    board::{Id, Set},
    editor::kernel::Scene,
};

pub(crate) fn suggestion(scene: Scene, chosen: &[Id]) -> Suggestion {
    // Only a small selection is judged by its links.
    let few = if chosen.len() < 10 { chosen } else { &[] };
    let links = few.iter().flat_map(|card| scene.board().links_of(card));
    let inside = links.filter(|link| link.from != link.to && few.contains(&link.from) && few.contains(&link.to));
    let pairs: Set<_> = inside.map(|link| ((&link.from).min(&link.to), (&link.from).max(&link.to))).collect();
    let analysis = &scene.insight().analysis;
    let just_synthesised = suggestion::just_synthesised(scene.doc().activity(), analysis, scene.now());
    suggestion::suggest(analysis, Situation { selected: chosen.len(), linked_pairs: pairs.len(), just_synthesised })
}

/// The friction that the next Develop or Link is due to carry, unless the user has turned it off.
pub(crate) fn friction_due(scene: Scene) -> Option<Friction> {
    scene.insight().analysis.friction(scene.doc().activity())
}
