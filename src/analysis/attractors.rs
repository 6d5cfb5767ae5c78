//! The cards that the thinking keeps coming back to.

use serde::{Deserialize, Serialize};

use super::{CONFIG, Rank, Subject, activity::Event, signals::saturated_tag};
use crate::board::{Id, Origin};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attractor {
    pub card: Id,
    /// From 0 to 1.
    pub score: f32,
    /// Its links, its recent links, how often it was selected, and how often it was sent or pinned.
    pub parts: [u32; 4],
    pub is_hub: bool,
    pub is_in_loop: bool,
}

fn parts(subject: &Subject) -> Vec<[u32; 4]> {
    let Subject { corpus, graph, activity, .. } = subject;
    let mut parts: Vec<[u32; 4]> = graph.degrees.iter().map(|degree| [*degree, 0, 0, 0]).collect();
    let since = corpus.board().last_order().saturating_sub(CONFIG.attractors.recent_actions);
    // The last links of a file were not made last.
    for edge in graph
        .edges
        .iter()
        .rev()
        .take_while(|edge| edge.link.order > since)
        .filter(|edge| edge.link.origin != Origin::Import)
    {
        [edge.from, edge.to].into_iter().for_each(|end| parts[end][1] += 1);
    }
    for entry in activity.entries() {
        let (cards, part) = match &entry.event {
            Event::Selected(card) => (std::slice::from_ref(card), 2),
            Event::Pinned(card) => (std::slice::from_ref(card), 3),
            Event::Turn(turn) => (&turn.selected[..], 3),
            _ => continue,
        };
        cards.iter().filter_map(|card| corpus.rank(card)).for_each(|card| parts[card][part] += 1);
    }
    parts
}

/// The strongest first.
pub fn detect(subject: &Subject) -> Vec<Attractor> {
    let (Subject { corpus, graph, .. }, config) = (subject, &CONFIG.attractors);
    if corpus.ranks().len() < config.min_cards {
        return Vec::new();
    }
    let (parts, saturated) = (parts(subject), saturated_tag::tags(subject));
    let [recent, selections, sends] = config.full_at;
    let full = [graph.degrees.iter().copied().fold(1, u32::max), recent, selections, sends];
    let pull = |card: Rank| {
        (0..4).map(|part| config.weights[part] * (parts[card][part] as f32 / full[part] as f32).min(1.0)).sum::<f32>()
    };
    // A card that draws attention because the board is circling round it counts for less.
    let kept = |rank: Rank| {
        let card = corpus.card(rank);
        let marks = u8::from(graph.is_in_cycle(rank))
            + u8::from(card.tags.iter().any(|tag| saturated.contains(&tag)))
            + 2 * u8::from(card.friction);
        1.0 - config.max_penalty * (f32::from(marks) / 3.0).min(1.0)
    };
    let mut best: Vec<(f32, Rank)> = Vec::new();
    // On a board with hardly any links, one link is the most there are, and still no sign of coming back.
    let recurs = |card: &Rank| matches!(parts[*card], [links, _, selections, sends] if links + selections + sends > 1);
    for card in corpus.ranks().filter(recurs) {
        let is_in =
            |score: f32| score >= config.min_score && best.get(config.most - 1).is_none_or(|last| score > last.0);
        if let Some(score) =
            Some(pull(card)).filter(|pull| is_in(*pull)).map(|pull| pull * kept(card)).filter(|score| is_in(*score))
        {
            best.insert(best.partition_point(|(other, _)| *other >= score), (score, card));
            best.truncate(config.most);
        }
    }
    let attractor = |(score, card): (f32, Rank)| Attractor {
        card: corpus.card(card).id.clone(),
        score,
        parts: parts[card],
        is_hub: graph.degrees[card] >= config.hub_degree,
        is_in_loop: graph.is_in_cycle(card),
    };
    best.into_iter().map(attractor).collect()
}
