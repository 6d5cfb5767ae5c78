//! Which cards an operation is about, within the token budget.

use super::{Ask, Task, wire::providers::SMALL_BUDGET};
use crate::{
    analysis::{Operation, Rank, Subject, gaps, graph::Edge},
    board::{Board, Card, Map, Set, Status, sorting::SharedSort},
    text::{index::BATCH, markdown},
};

/// A synthesis that does not fit takes about this many budgets at most. Each part is a call that the user pays for.
const MAX_PARTS: usize = 8;
/// The built-in engine has no window, but its outline must stay readable and its work bounded.
const BUILT_IN_BUDGET: usize = 20_000;
/// One long card must not crowd out the rest.
pub const MAX_CARD_CHARS: usize = 2_000;
pub const MAX_MECHANISM_CHARS: usize = 200;

/// On the safe side for English and French, and about right for Chinese.
pub fn tokens(text: &str) -> usize {
    text.len().div_ceil(3)
}

fn card_cost(subject: &Subject, card: Rank) -> usize {
    let card = subject.corpus.card(card);
    let labels = group_labels(subject.corpus.board(), card);
    let names = card.tags.iter().take(8).map(|tag| &**tag).chain(labels.iter().copied());
    let list_of_groups = if labels.is_empty() { 0 } else { 4 };
    14 + list_of_groups
        + tokens(markdown::head(&card.text, MAX_CARD_CHARS))
        + names.map(|name| 1 + tokens(name)).sum::<usize>()
}

/// The names of the groups around a card, as a prompt gives them.
pub fn group_labels<'a>(board: &'a Board, card: &Card) -> Vec<&'a str> {
    let labels = board.groups_around(card).into_iter().map(|group| markdown::head(&group.label, 60));
    labels.filter(|label| !label.is_empty()).collect()
}

fn link_cost(edge: &Edge) -> usize {
    16 + tokens(markdown::head(&edge.link.mechanism, MAX_MECHANISM_CHARS))
}

pub struct Scope {
    /// Causes before effects. `cards[0]` is called `c1`.
    pub cards: Vec<Rank>,
    /// The cards that the user selected; none if the whole board is meant.
    pub focus: Set<Rank>,
    pub left_out: usize,
    /// `cards` in runs that each fit the budget. Empty if they all do.
    pub parts: Vec<Vec<Rank>>,
    /// Places in the graph's edges of the links between `cards`.
    edges: Vec<usize>,
    places: Map<Rank, usize>,
}

impl Scope {
    pub fn budget(ask: &Ask) -> usize {
        if ask.built_in { BUILT_IN_BUDGET } else { ask.budget.unwrap_or(SMALL_BUDGET) }
    }

    pub fn room_for_reinjected(ask: &Ask) -> usize {
        ask.reinjected.iter().map(|synthesis| tokens(&synthesis.text)).sum::<usize>().min(Self::budget(ask) / 3)
    }

    pub fn choose(subject: &Subject, ask: &Ask) -> Self {
        let selected: Vec<Rank> = ask.selection.iter().filter_map(|id| subject.corpus.rank(id)).collect();
        let focus: Set<Rank> = selected.iter().copied().collect();
        let (candidates, spent) = match &ask.task {
            task if !task.reads_board() => (Vec::new(), 0),
            // A brief is about its request, and gets only the cards that the user sends along.
            Task::Brief(_) => (selected, 0),
            task => {
                let earlier = if let Task::Chat(exchange) = task { &exchange.earlier[..] } else { &[] };
                (
                    by_importance(subject, ask.operation, selected, &focus),
                    earlier.iter().map(|(_, text)| tokens(text)).sum(),
                )
            }
        };
        let budget = Self::budget(ask).saturating_sub(spent + Self::room_for_reinjected(ask));
        let scope = Self::within(budget, subject, &candidates, focus);
        if scope.left_out == 0 || ask.built_in || ask.task != Task::Operate || ask.operation != Operation::Synthesise {
            return scope;
        }
        let mut scope = Self::within(MAX_PARTS * budget, subject, &candidates, scope.focus);
        scope.parts = scope.by_clusters(subject, budget);
        scope
    }

    fn within(mut budget: usize, subject: &Subject, candidates: &[Rank], focus: Set<Rank>) -> Self {
        let graph = &subject.graph;
        let mut links_of: Map<Rank, Vec<usize>> = Map::default();
        for (place, edge) in graph.edges.iter().enumerate() {
            [edge.from, edge.to].into_iter().for_each(|end| links_of.entry(end).or_default().push(place));
        }
        let (mut chosen, mut edges) = (Set::default(), Vec::new());
        for &card in candidates {
            // The first card goes whatever it costs: a prompt with none would be no use.
            let Some(rest) = budget.checked_sub(card_cost(subject, card)).or(chosen.is_empty().then_some(0)) else {
                break;
            };
            budget = rest;
            chosen.insert(card);
            for &place in links_of.get(&card).into_iter().flatten() {
                let (Edge { from, to, .. }, cost) = (graph.edges[place], link_cost(&graph.edges[place]));
                if chosen.contains(&from) && chosen.contains(&to) && cost <= budget {
                    budget -= cost;
                    edges.push(place);
                }
            }
        }
        let mut cards: Vec<Rank> = chosen.into_iter().collect();
        cards.sort_shared_by_key(|card| (graph.component(*card), *card));
        edges.sort_unstable();
        let places = cards.iter().enumerate().map(|(place, card)| (*card, place)).collect();
        Self { left_out: candidates.len() - cards.len(), cards, focus, parts: Vec::new(), edges, places }
    }

    /// A cluster is only split if it is too large by itself, and small ones share a part.
    fn by_clusters(&self, subject: &Subject, budget: usize) -> Vec<Vec<Rank>> {
        let mut costs: Map<Rank, usize> = self.cards.iter().map(|card| (*card, card_cost(subject, *card))).collect();
        self.edges(subject).for_each(|edge| *costs.entry(edge.from).or_default() += link_cost(&edge));
        let (mut parts, mut spent) = (vec![Vec::new()], 0);
        for (cluster, _) in gaps::clusters_among(subject, &self.cards) {
            let whole: usize = cluster.iter().map(|card| costs[card]).sum();
            for (place, card) in cluster.into_iter().enumerate() {
                let needed = if place == 0 && whole <= budget { whole } else { costs[&card] };
                if spent > 0 && spent + needed > budget {
                    parts.push(Vec::new());
                    spent = 0;
                }
                spent += costs[&card];
                parts.last_mut().into_iter().for_each(|part| part.push(card));
            }
        }
        parts.iter_mut().for_each(|part| part.sort_shared_by_key(|card| self.places[card]));
        parts
    }

    pub fn selected(&self) -> impl Iterator<Item = Rank> {
        self.cards.iter().copied().filter(|card| self.focus.contains(card))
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
            related.sort_shared_by(|a, b| b.0.total_cmp(&a.0));
            cards.extend(related.into_iter().take(BATCH).map(|(_, card)| card));
        }
    }
    let mut seen = Set::default();
    cards.retain(|card| seen.insert(*card));
    cards
}
