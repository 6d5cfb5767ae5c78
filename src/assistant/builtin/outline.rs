//! Synthesise without a model: the board's threads, loops and tensions, in the cards' own words.

use petgraph::unionfind::UnionFind;

use super::{Plan, quote};
use crate::{
    analysis::Rank,
    board::{LinkKind, Map},
    i18n::Phrase,
    phrase,
};

/// How many entries a list shows before it says how many more there are.
const LISTED: usize = 6;

pub fn write(plan: &Plan) -> String {
    let Plan { subject, scope, .. } = plan;
    let say = |phrase: Phrase| phrase.say(plan.lang);
    let edges: Vec<_> = scope.edges(subject).collect();
    let mut parts = vec![say(phrase!("outline-intro", cards = scope.cards.len(), links = edges.len()))];

    let (threads, loose): (Vec<_>, Vec<_>) = clusters(plan).into_iter().partition(|cards| cards.len() > 1);
    for cards in threads.iter().take(LISTED) {
        let index = subject.corpus.index();
        let terms = index.top_terms(cards.iter().map(|card| subject.corpus.slot(*card)), 3);
        let words: Vec<String> = terms.into_iter().map(|(term, _)| index.spell(term)).collect();
        parts.push(format!("## {}", say(phrase!("outline-thread", words = words.join(", "), count = cards.len()))));
        let chain = longest_chain(plan, cards);
        parts.extend((chain.len() > 1).then(|| cite_all(plan, &chain, " → ")));
        let others = cards.iter().filter(|card| chain.len() < 2 || !chain.contains(card));
        parts.push(list(plan, others.map(|card| cite(plan, *card)).collect()));
    }
    parts
        .extend((threads.len() > LISTED).then(|| say(phrase!("outline-more-threads", count = threads.len() - LISTED))));

    let looped: Vec<Rank> = scope.cards.iter().copied().filter(|card| subject.graph.is_in_cycle(*card)).collect();
    let loops = looped.chunk_by(|a, b| subject.graph.component(*a) == subject.graph.component(*b));
    let loops = loops.filter_map(|members| subject.graph.cycle_through(&members[..1], &mut 100_000));
    let loops = loops.filter(|cycle| cycle.iter().all(|card| scope.contains(*card)));
    let loops = loops.map(|cycle| format!("{} → [{}]", cite_all(plan, &cycle, " → "), scope.alias(cycle[0])));
    let tensions = edges.iter().filter(|edge| edge.link.kind == LinkKind::Opposes);
    let tensions =
        tensions.map(|edge| say(phrase!("outline-tension", card = cite(plan, edge.from), other = cite(plan, edge.to))));
    let (loops, tensions): (Vec<_>, Vec<_>) = (loops.collect(), tensions.collect());

    let unexplained = edges.iter().filter(|edge| edge.link.mechanism.is_empty()).count();
    let mut blind_spots: Vec<String> =
        tensions.is_empty().then(|| say(phrase!("outline-unopposed"))).into_iter().collect();
    blind_spots.extend((unexplained > 0).then(|| say(phrase!("outline-unexplained", count = unexplained))));
    blind_spots.extend(loose.iter().map(|cards| say(phrase!("outline-isolated", card = cite(plan, cards[0])))));
    let sections = [
        (phrase!("outline-loops"), loops),
        (phrase!("outline-tensions"), tensions),
        (phrase!("outline-blind-spots"), blind_spots),
    ];
    for (heading, entries) in sections.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        parts.extend([format!("## {}", say(heading)), list(plan, entries)]);
    }
    if let Some(&hub) = scope.cards.iter().rev().max_by_key(|card| subject.graph.degrees[**card]) {
        parts.push(format!("## {}", say(phrase!("outline-question-heading"))));
        parts.push(say(phrase!("outline-question", card = cite(plan, hub))));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn cite(plan: &Plan, card: Rank) -> String {
    format!("{} [{}]", quote(plan, card, 110), plan.scope.alias(card))
}

fn cite_all(plan: &Plan, cards: &[Rank], separator: &str) -> String {
    let cited: Vec<String> = cards.iter().take(2 * LISTED).map(|card| cite(plan, *card)).collect();
    cited.join(separator) + if cards.len() > 2 * LISTED { " → …" } else { "" }
}

fn list(plan: &Plan, mut entries: Vec<String>) -> String {
    if entries.len() > LISTED + 1 {
        let more = entries.split_off(LISTED).len();
        entries.push(phrase!("outline-more", count = more).say(plan.lang));
    }
    entries.iter().map(|entry| format!("- {entry}")).collect::<Vec<_>>().join("\n")
}

/// The cards that links or a shared group hold together, largest first.
fn clusters(plan: &Plan) -> Vec<Vec<Rank>> {
    let Plan { subject, scope, .. } = plan;
    let mut sets = UnionFind::<usize>::new(subject.corpus.ranks().len());
    scope.edges(subject).for_each(|edge| _ = sets.union(edge.from, edge.to));
    let mut first_in_group = Map::default();
    for &card in &scope.cards {
        if let Some(group) = subject.corpus.board().groups_around(subject.corpus.card(card)).pop() {
            sets.union(*first_in_group.entry(&group.id).or_insert(card), card);
        }
    }
    let mut clusters: Map<Rank, Vec<Rank>> = Map::default();
    scope.cards.iter().for_each(|&card| clusters.entry(sets.find(card)).or_default().push(card));
    let mut clusters: Vec<_> = clusters.into_values().collect();
    clusters.sort_by_key(|cards| (std::cmp::Reverse(cards.len()), cards[0]));
    clusters
}

/// The longest run of implications among `cards`, which are in topological order.
fn longest_chain(plan: &Plan, cards: &[Rank]) -> Vec<Rank> {
    let mut chains: Map<Rank, Vec<Rank>> = Map::default();
    for &card in cards.iter().rev() {
        let onward =
            plan.scope.edges(plan.subject).filter(|edge| edge.from == card && edge.link.kind == LinkKind::Implies);
        let rest = onward.filter_map(|edge| chains.get(&edge.to)).max_by_key(|chain| chain.len());
        chains.insert(card, std::iter::once(card).chain(rest.into_iter().flatten().copied()).collect());
    }
    cards.iter().rev().filter_map(|card| chains.remove(card)).max_by_key(Vec::len).unwrap_or_default()
}
