//! The links between analysed cards as a graph. Nothing here recurses, so a chain of any length is safe.

use std::collections::VecDeque;

use petgraph::{
    algo::kosaraju_scc,
    graph::{DiGraph, NodeIndex},
};

use super::{Corpus, Rank};
use crate::board::{Link, Map, Set};

#[derive(Clone, Copy)]
pub struct Edge<'a> {
    pub from: Rank,
    pub to: Rank,
    pub link: &'a Link,
}

pub struct Graph<'a> {
    /// Every link between two analysed cards, oldest first.
    pub edges: Vec<Edge<'a>>,
    /// Links to groups and to empty cards count too: such a card is not isolated.
    pub degrees: Vec<u32>,
    /// Only the directed links: resonance never makes a cycle.
    arrows: DiGraph<(), ()>,
    /// The strongly connected component of each card, numbered in topological order.
    components: Vec<usize>,
    component_sizes: Vec<usize>,
}

impl<'a> Graph<'a> {
    pub fn of(corpus: &'a Corpus) -> Self {
        let (wiring, cards) = (&corpus.wiring, corpus.ranks().len());
        let (mut degrees, mut edges) = (vec![0; cards], Vec::with_capacity(wiring.wires.len()));
        let mut arrows = DiGraph::with_capacity(cards, wiring.wires.len());
        (0..cards).for_each(|_| _ = arrows.add_node(()));
        let is_active = |ends: [usize; 2]| ends[0] != ends[1] && !ends.iter().any(|end| wiring.is_archived[*end]);
        for wire in wiring.wires.iter().filter(|wire| is_active(wire.ends)) {
            let ends = wire.ends.map(|end| corpus.ranks[end]);
            ends.iter().flatten().for_each(|end| degrees[*end] += 1);
            if let [Some(from), Some(to)] = ends {
                edges.push(Edge { from, to, link: &wire.link });
                if wire.is_directed {
                    arrows.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
                }
            }
        }
        let (mut components, mut component_sizes) = (vec![0; cards], Vec::new());
        for members in kosaraju_scc(&arrows).into_iter().rev() {
            members.iter().for_each(|member| components[member.index()] = component_sizes.len());
            component_sizes.push(members.len());
        }
        Self { edges, degrees, arrows, components, component_sizes }
    }

    /// Sorting by this puts causes before their effects, and keeps the cards of a loop together.
    pub fn component(&self, card: Rank) -> usize {
        self.components[card]
    }

    pub fn is_in_cycle(&self, card: Rank) -> bool {
        self.component_sizes[self.components[card]] > 1
    }

    /// Cycles that share a card count as one.
    pub fn cycle_count(&self) -> usize {
        self.component_sizes.iter().filter(|size| **size > 1).count()
    }

    pub fn successors(&self, card: Rank) -> impl Iterator<Item = Rank> {
        self.arrows.neighbors(NodeIndex::new(card)).map(NodeIndex::index)
    }

    /// A cycle that visits these cards in this order and no card twice, made of shortest paths.
    ///
    /// Deciding that there is none is NP-hard, so this can miss one; what it returns is always a real cycle.
    /// It gives up when it has followed `effort` links.
    pub fn cycle_through(&self, stops: &[Rank], effort: &mut usize) -> Option<Vec<Rank>> {
        let mut used: Set<Rank> = stops.iter().copied().collect();
        let mut cycle = Vec::new();
        for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)) {
            let path = self.path(from, to, &used, effort)?;
            used.extend(&path);
            cycle.extend(path);
        }
        Some(cycle)
    }

    /// From `from` up to, but without, `to`.
    fn path(&self, from: Rank, to: Rank, avoided: &Set<Rank>, effort: &mut usize) -> Option<Vec<Rank>> {
        let mut came_from: Map<Rank, Rank> = Map::default();
        let mut queue = VecDeque::from([from]);
        while let Some(card) = queue.pop_front() {
            if self.successors(card).any(|next| next == to) {
                let mut path: Vec<_> = std::iter::successors(Some(card), |step| came_from.get(step).copied()).collect();
                path.reverse();
                return Some(path);
            }
            for next in self.successors(card) {
                *effort = effort.checked_sub(1)?;
                if self.components[next] == self.components[from] && !avoided.contains(&next) {
                    came_from.entry(next).or_insert_with(|| {
                        queue.push_back(next);
                        card
                    });
                }
            }
        }
        None
    }
}
