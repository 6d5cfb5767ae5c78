//! The board's clusters, and the pairs of them that nothing links.

use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};

use super::{Rank, Subject};
use crate::{
    board::{Group, Id, Map, Set, nesting, sorting::SharedSort, spatial::Spatial},
    text::{
        index::{BATCH, RELATED},
        markdown,
    },
};

/// Gaps are looked for among the largest clusters only: a list of every pair would say nothing.
const MAX_CLUSTERS: usize = 6;
const MAX_GAPS: usize = 5;
/// How many of the newest unlinked cards are placed by their wording.
const MAX_STRAYS: usize = 10 * BATCH;
const MAX_LISTED: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cluster {
    /// Its group's label, or else its keywords.
    pub name: String,
    pub size: usize,
    /// The most linked first. A very large cluster lists only those.
    pub cards: Vec<Id>,
}

pub type Gap = [Cluster; 2];

/// The cards of a cluster, and the group that they are in.
pub type Members<'a> = (Vec<Rank>, Option<&'a Group>);

/// A group is a cluster. Other cards go with those that they link to, or with no link, with the one most like them.
/// The largest comes first.
pub fn clusters<'a>(subject: &Subject<'a>) -> Vec<Members<'a>> {
    clusters_among(subject, &subject.corpus.ranks().collect::<Vec<_>>())
}

/// As [`clusters`], as if the board had these cards only. Each cluster keeps them in their order.
pub fn clusters_among<'a>(subject: &Subject<'a>, cards: &[Rank]) -> Vec<Members<'a>> {
    let Subject { corpus, graph, scorer, .. } = subject;
    let board = corpus.board();
    let holders =
        if board.groups().len() > 0 { nesting::holders(board, &Spatial::of_nodes(board)) } else { Map::default() };
    let groups: Vec<Option<&Id>> = corpus.ranks().map(|card| holders.get(&corpus.card(card).id)).collect();
    let (mut sets, mut firsts) = (UnionFind::<usize>::new(groups.len()), Map::default());
    let mut is_among = vec![false; groups.len()];
    for &card in cards {
        is_among[card] = true;
        groups[card].into_iter().for_each(|group| _ = sets.union(*firsts.entry(group).or_insert(card), card));
    }
    let is_free = |card: Rank| is_among[card] && groups[card].is_none();
    for edge in graph.edges.iter().filter(|edge| is_free(edge.from) && is_free(edge.to)) {
        sets.union(edge.from, edge.to);
    }
    let strays: Vec<Rank> =
        corpus.ranks().rev().filter(|card| is_free(*card) && graph.degrees[*card] == 0).take(MAX_STRAYS).collect();
    for batch in strays.chunks(BATCH) {
        let slots: Vec<_> = batch.iter().map(|card| corpus.slot(*card)).collect();
        let probe = scorer.probe_among(&slots, cards.iter().map(|card| corpus.slot(*card)));
        let mut nearest: Vec<(f32, Rank)> = batch.iter().map(|card| (RELATED, *card)).collect();
        for &other in cards {
            for ((stray, best), score) in batch.iter().zip(&mut nearest).zip(probe.scores(corpus.slot(other))) {
                if score > best.0 && other != *stray {
                    *best = (score, other);
                }
            }
        }
        batch.iter().zip(nearest).for_each(|(stray, (_, other))| _ = sets.union(*stray, other));
    }
    let mut clusters: Map<Rank, Members> = Map::default();
    for &card in cards {
        let (cards, group) = clusters.entry(sets.find_mut(card)).or_default();
        cards.push(card);
        *group = group.or(groups[card].and_then(|id| board.group(id)).map(|group| &**group));
    }
    let mut clusters: Vec<_> = clusters.into_values().collect();
    clusters.sort_shared_by_key(|(cards, _)| (std::cmp::Reverse(cards.len()), cards[0]));
    clusters
}

pub fn describe(subject: &Subject, (cards, group): &Members) -> Cluster {
    let (corpus, index) = (subject.corpus, subject.corpus.index());
    let terms = index.top_terms(cards.iter().map(|card| corpus.slot(*card)), 3);
    let keywords = terms.into_iter().map(|(term, _)| index.spell(term)).collect::<Vec<_>>().join(", ");
    let names = [
        group.map(|group| markdown::shorten(&group.label, 40)).unwrap_or_default(),
        keywords,
        markdown::title(&corpus.card(cards[0]).text, 40),
    ];
    let mut listed = cards.clone();
    listed.sort_shared_by_key(|card| std::cmp::Reverse(subject.graph.degrees[*card]));
    listed.truncate(MAX_LISTED);
    Cluster {
        name: names.into_iter().find(|name| !name.is_empty()).unwrap_or_default(),
        size: cards.len(),
        cards: corpus.ids(listed),
    }
}

/// The widest first.
pub fn find(subject: &Subject) -> Vec<Gap> {
    let (corpus, board) = (subject.corpus, subject.corpus.board());
    let largest: Vec<Members> =
        clusters(subject).into_iter().filter(|(cards, _)| cards.len() > 1).take(MAX_CLUSTERS).collect();
    let mut places: Map<&Id, usize> = Map::default();
    for (place, (cards, group)) in largest.iter().enumerate() {
        places.extend(
            cards.iter().map(|card| &corpus.card(*card).id).chain(group.map(|group| &group.id)).map(|id| (id, place)),
        );
    }
    let linked: Set<(usize, usize)> =
        board.links().filter_map(|link| Some((*places.get(&link.from)?, *places.get(&link.to)?))).collect();
    let are_joined = |a: usize, b: usize| {
        let is_nested =
            largest[a].1.zip(largest[b].1).is_some_and(|(outer, inner)| outer.rect().contains(inner.rect()));
        is_nested || linked.contains(&(a, b))
    };
    let pairs = (0..largest.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let apart = pairs.filter(|&(a, b)| !are_joined(a, b) && !are_joined(b, a));
    let described: Vec<Cluster> = largest.iter().map(|members| describe(subject, members)).collect();
    // Two clusters on one subject are a repetition, not a gap.
    let distinct = apart.filter(|(a, b)| described[*a].name != described[*b].name);
    distinct.take(MAX_GAPS).map(|(a, b)| [a, b].map(|place| described[place].clone())).collect()
}
