//! A board's links with their ends as numbers, kept in step change by change. Looking every end up by its id would
//! take longer than the rest of an analysis.

use std::sync::Arc;

use crate::board::{Id, Item, Link, Map, Set, Step, sorting::SharedSort};

/// Stands for a card or group for as long as the board is open.
pub type Node = usize;

pub struct Wire {
    order: u64,
    pub ends: [Node; 2],
    pub is_directed: bool,
    pub link: Arc<Link>,
}

#[derive(Default)]
pub struct Wiring {
    nodes: Map<Id, Node>,
    /// Oldest first.
    pub wires: Vec<Wire>,
    /// For each node.
    pub is_archived: Vec<bool>,
}

impl Wiring {
    pub fn node(&mut self, id: &Id) -> Node {
        *self.nodes.entry(id.clone()).or_insert_with(|| {
            self.is_archived.push(false);
            self.is_archived.len() - 1
        })
    }

    pub fn find(&self, id: &Id) -> Option<Node> {
        self.nodes.get(id).copied()
    }

    pub fn follow(&mut self, steps: &[Step]) {
        let replaced =
            steps.iter().filter_map(|step| if let Some(Item::Link(link)) = &step.before { Some(link) } else { None });
        let (orders, ids): (Set<u64>, Set<&Id>) = replaced.map(|link| (link.order, &link.id)).unzip();
        if !ids.is_empty() {
            self.wires.retain(|wire| !(orders.contains(&wire.order) && ids.contains(&wire.link.id)));
        }
        let known = self.wires.len();
        for step in steps {
            if let Some(Item::Link(link)) = &step.after {
                let ends = [&link.from, &link.to].map(|end| self.node(end));
                self.wires.push(Wire {
                    order: link.order,
                    ends,
                    is_directed: link.kind.is_directed(),
                    link: link.clone(),
                });
            } else if step.key.kind.is_node() {
                let node = self.node(&step.key.id);
                self.is_archived[node] = matches!(&step.after, Some(Item::Card(card)) if card.archived);
            }
        }
        if self.wires.len() > known {
            self.wires.sort_shared_by(|a, b| a.order.cmp(&b.order).then_with(|| a.link.id.cmp(&b.link.id)));
        }
    }
}
