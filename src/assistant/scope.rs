//! Which cards an operation is about, within the token budget.

use super::Ask;
use crate::{
    analysis::{Operation, Rank, Subject, graph::Edge},
    board::{Map, Set, Status},
    text::{index::BATCH, markdown},
};

/// Leaves room for the instructions and the reply in the 8,000-token window that small local models have.
const TOKEN_BUDGET: usize = 4_000;
/// The built-in engine has no window, but its outline must stay readable and its work bounded.
const BUILT_IN_BUDGET: usize = 20_000;
/// One long card must not crowd out the rest.
pub const MAX_CARD_CHARS: usize = 2_000;
pub const MAX_MECHANISM_CHARS: usize = 200;

/// On the safe side for English and French, and about right for Chinese.
fn tokens(text: &str, max_chars: usize) -> usize {
    markdown::head(text, max_chars).len().div_ceil(3)
}

pub struct Scope {
    /// Causes before effects. `cards[0]` is called `c1`.
    pub cards: Vec<Rank>,
    /// The cards that the user selected; none if the whole board is meant.
    pub focus: Set<Rank>,
    pub left_out: usize,
    /// Places in the graph's edges of the links between `cards`.
    edges: Vec<usize>,
    places: Map<Rank, usize>,
}

impl Scope {
    pub fn choose(subject: &Subject, ask: &Ask) -> Self {
        let Subject { corpus, graph, .. } = subject;
        let selected: Vec<Rank> = ask.selection.iter().filter_map(|id| corpus.rank(id)).collect();
        let focus: Set<Rank> = selected.iter().copied().collect();
        let candidates = by_importance(subject, ask.operation, selected, &focus);

        let mut links_of: Map<Rank, Vec<usize>> = Map::default();
        for (place, edge) in graph.edges.iter().enumerate() {
            [edge.from, edge.to].into_iter().for_each(|end| links_of.entry(end).or_default().push(place));
        }
        let mut budget = if ask.built_in { BUILT_IN_BUDGET } else { TOKEN_BUDGET };
        let (mut chosen, mut edges) = (Set::default(), Vec::new());
        for &card in &candidates {
            let Some(rest) = budget.checked_sub(14 + tokens(&corpus.card(card).text, MAX_CARD_CHARS)) else { break };
            budget = rest;
            chosen.insert(card);
            for &place in links_of.get(&card).into_iter().flatten() {
                let Edge { from, to, link } = graph.edges[place];
                let cost = 16 + tokens(&link.mechanism, MAX_MECHANISM_CHARS);
                if chosen.contains(&from) && chosen.contains(&to) && cost <= budget {
                    budget -= cost;
                    edges.push(place);
                }
            }
        }
        let mut cards: Vec<Rank> = chosen.into_iter().collect();
        cards.sort_unstable_by_key(|card| (graph.component(*card), *card));
        edges.sort_unstable();
        let places = cards.iter().enumerate().map(|(place, card)| (*card, place)).collect();
        Self { left_out: candidates.len() - cards.len(), cards, focus, edges, places }
    }

    pub fn contains(&self, card: Rank) -> bool {
        self.places.contains_key(&card)
    }

    /// The short id of a card in scope.
    pub fn alias(&self, card: Rank) -> String {
        format!("c{}", self.places.get(&card).map_or(0, |place| place + 1))
    }

    /// Oldest first.
    pub fn edges<'a>(&self, subject: &'a Subject) -> impl DoubleEndedIterator<Item = Edge<'a>> {
        self.edges.iter().map(|place| subject.graph.edges[*place])
    }
}

/// The selection, priority cards, their neighbours, then related and recent cards.
fn by_importance(subject: &Subject, operation: Operation, selected: Vec<Rank>, focus: &Set<Rank>) -> Vec<Rank> {
    let Subject { corpus, graph, scorer, .. } = subject;
    let neighbours = |of: &Set<Rank>| -> Vec<Rank> {
        let far_end =
            |edge: &Edge| of.contains(&edge.from).then_some(edge.to).or(of.contains(&edge.to).then_some(edge.from));
        graph.edges.iter().rev().filter_map(far_end).collect()
    };
    let is_priority = |card: &Rank| corpus.card(*card).status == Status::Priority;
    let mut cards = selected;
    if focus.is_empty() {
        cards.extend(corpus.ranks().rev().filter(is_priority));
        cards.extend(neighbours(&cards.iter().copied().collect()));
        cards.extend(corpus.ranks().rev());
    } else {
        let (priority, others): (Vec<_>, Vec<_>) = neighbours(focus).into_iter().partition(is_priority);
        cards.extend(priority.into_iter().chain(others));
        // One card cannot be linked to itself, so Link looks further: at the cards most like it.
        if operation == Operation::Link && focus.len() == 1 {
            let probe = scorer.probe(&[corpus.slot(cards[0])]);
            let mut related: Vec<_> =
                corpus.ranks().rev().map(|card| (probe.scores(corpus.slot(card))[0], card)).collect();
            related.sort_by(|a, b| b.0.total_cmp(&a.0));
            cards.extend(related.into_iter().take(BATCH).map(|(_, card)| card));
        }
    }
    let mut seen = Set::default();
    cards.retain(|card| seen.insert(*card));
    cards
}
