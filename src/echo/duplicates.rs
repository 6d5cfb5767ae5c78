//! Clusters of close cards.

use crate::{
    analysis::Context,
    board::{Board, Card, Id, Map, sorting::SharedSort},
};

/// More than anyone would look over before one merge. A larger cluster is reviewed in parts.
const MAX_CLUSTER: usize = 100;

/// `twins` has each card with the older card that it is closest to, oldest first. The largest cluster comes first.
pub fn clusters(twins: &[(Id, Id)]) -> Vec<Vec<Id>> {
    whole_clusters(twins).iter().flat_map(|cards| parts(cards)).collect()
}

pub(crate) fn parts(cluster: &[Id]) -> impl Iterator<Item = Vec<Id>> {
    cluster.chunks(MAX_CLUSTER).map(<[Id]>::to_vec)
}

pub(crate) fn whole_clusters(twins: &[(Id, Id)]) -> Vec<Vec<Id>> {
    let (mut clusters, mut places) = (Vec::<Vec<Id>>::new(), Map::<&Id, usize>::default());
    for (card, older) in twins {
        let place = *places.entry(older).or_insert_with(|| {
            clusters.push(vec![older.clone()]);
            clusters.len() - 1
        });
        places.insert(card, place);
        clusters[place].push(card.clone());
    }
    clusters.sort_shared_by_key(|cards| std::cmp::Reverse(cards.len()));
    clusters
}

/// For each card, whether it stands in another context than most of them do.
pub fn namesakes(board: &Board, cards: &[&Card]) -> Vec<bool> {
    let contexts: Vec<Context> = cards.iter().map(|card| Context::of(board, card)).collect();
    let usual = contexts
        .iter()
        .rev()
        .filter(|it| it.is_set())
        .max_by_key(|it| contexts.iter().filter(|other| other == it).count());
    contexts.iter().map(|context| usual.is_some_and(|usual| usual.sets_apart(context))).collect()
}
