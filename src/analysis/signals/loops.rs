//! A cycle of implications holds a recent card, and leans on a restatement or on a link that nobody explained.

use super::Finding;
use crate::{
    analysis::{CONFIG, Rank, Subject},
    board::{LinkKind, Map, Origin, Set, sorting::SharedSort},
    i18n::Phrase,
    phrase,
    text::index::BATCH,
};

/// How many links the searches may follow for each card on the board, which keeps a dense board as quick as any.
const EFFORT_PER_CARD: usize = 4;
const MIN_EFFORT: usize = 50_000;

pub fn detect(subject: &Subject) -> Option<Finding> {
    let recent = subject.recent.iter().rev().map(|likeness| likeness.card);
    let looped: Vec<Rank> = recent.filter(|card| subject.graph.is_in_cycle(*card)).collect();
    if looped.is_empty() {
        return None;
    }
    let effort = || MIN_EFFORT + EFFORT_PER_CARD * subject.corpus.ranks().len();
    let finding = |cycle: Vec<Rank>, reason: Phrase| Finding {
        points: CONFIG.loop_points,
        reason: reason.with("count", cycle.len()),
        cards: subject.corpus.ids(cycle),
    };
    let restating = restating_cycle(subject, &looped, &mut effort());
    restating.map(|cycle| finding(cycle, phrase!("reason-loop-restates"))).or_else(|| {
        let unexplained = unexplained_cycle(subject, &looped, &mut effort());
        unexplained.map(|cycle| finding(cycle, phrase!("reason-loop-unexplained")))
    })
}

fn restating_cycle(subject: &Subject, looped: &[Rank], effort: &mut usize) -> Option<Vec<Rank>> {
    let Subject { graph, corpus, scorer, .. } = subject;
    // The recent cards, then as many of the older cards of their loops as two more passes can score.
    let components: Set<usize> = looped.iter().map(|card| graph.component(*card)).collect();
    let members: Vec<Rank> = corpus.ranks().rev().filter(|card| components.contains(&graph.component(*card))).collect();
    let may_restate = |card: &Rank| subject.recent.iter().all(|recent| recent.card != *card || recent.twin.is_some());
    let suspects: Vec<Rank> = members.iter().copied().filter(may_restate).take(3 * BATCH).collect();
    for batch in suspects.chunks(BATCH) {
        let slots: Vec<_> = batch.iter().map(|card| corpus.slot(*card)).collect();
        let probe = scorer.probe_among(&slots, members.iter().map(|card| corpus.slot(*card)));
        for &older in &members {
            for (&newer, score) in batch.iter().zip(probe.scores(corpus.slot(older))) {
                let together = older < newer && graph.component(older) == graph.component(newer);
                if together && subject.restates(newer, older, score) {
                    let found = cycle_with_recent(subject, [older, newer], looped, effort)
                        .or_else(|| cycle_with_recent(subject, [newer, older], looped, effort));
                    if found.is_some() || *effort == 0 {
                        return found;
                    }
                }
            }
        }
    }
    None
}

fn unexplained_cycle(subject: &Subject, looped: &[Rank], effort: &mut usize) -> Option<Vec<Rank>> {
    let graph = &subject.graph;
    let inside = graph
        .edges
        .iter()
        .filter(|edge| graph.component(edge.from) == graph.component(edge.to) && edge.link.kind.is_directed());
    // An imported arrow may have been drawn for any reason, so it is never held against the board.
    let mut unexplained: Map<[Rank; 2], usize> = Map::default();
    for (age, edge) in inside.rev().enumerate() {
        if edge.link.origin != Origin::Import && edge.link.mechanism.trim().is_empty() {
            unexplained.entry([edge.from, edge.to]).or_insert(age);
        }
    }
    let mut newest_first: Vec<_> = unexplained.into_iter().collect();
    newest_first.sort_shared_by_key(|(_, age)| *age);
    let mut cycles = newest_first.into_iter().filter_map(|(ends, _)| cycle_with_recent(subject, ends, looped, effort));
    cycles.find(|cycle| !holds_an_objection(subject, cycle))
}

/// A cycle that an objection closes checks the reasoning, and does not feed it.
fn holds_an_objection(subject: &Subject, cycle: &[Rank]) -> bool {
    let cards: Set<_> = cycle.iter().map(|card| &subject.corpus.card(*card).id).collect();
    let mut links = cards.iter().flat_map(|card| subject.corpus.board().links_of(card));
    links.any(|link| link.kind == LinkKind::Opposes && cards.contains(&link.from) && cards.contains(&link.to))
}

/// A cycle through both cards of `pair`, in that order, and through a recent card.
fn cycle_with_recent(subject: &Subject, pair: [Rank; 2], looped: &[Rank], effort: &mut usize) -> Option<Vec<Rank>> {
    let graph = &subject.graph;
    if *effort == 0 {
        return None;
    }
    if pair.iter().any(|card| subject.is_recent(*card)) {
        return graph.cycle_through(&pair, effort);
    }
    let mut recent = looped.iter().filter(|card| graph.component(**card) == graph.component(pair[0]));
    recent.find_map(|&card| graph.cycle_through(&[pair[0], pair[1], card], effort))
}
