//! Finds related cards. Every card is scored, so the search is exact.

use std::sync::Arc;

use super::{Depth, Found, Hit, Place, Query, Shelf, Source, Standing, other_boards::Shelved};
use crate::{
    analysis::{Corpus, Rank, quotes_by_design},
    board::{Card, Set},
    text::{
        index::{BATCH, CLOSE, Index, RELATED, Scorer, Slot},
        markdown,
    },
};

const MAX_SHARED: usize = 5;
/// Second-degree relations are looked for through so many of the nearest cards, and so many are listed.
const STEPPING_STONES: usize = 10;

impl Depth {
    fn limit(self) -> usize {
        match self {
            Self::Twin => 1,
            Self::Glance => 3,
            Self::Export => 10,
            Self::List => 200,
        }
    }
}

/// The open board, or all the others.
struct Pool<'a> {
    index: &'a Index,
    scorer: Scorer<'a>,
    cards: Vec<(Slot, &'a Arc<Card>, Option<&'a Shelved>)>,
}

/// The best of the scores offered, without keeping them all.
#[derive(Default)]
struct Best {
    kept: Vec<(f32, usize)>,
    floor: f32,
    count: usize,
}

impl Best {
    fn offer(&mut self, score: f32, candidate: usize, limit: usize) {
        self.count += 1;
        if score > self.floor {
            self.kept.push((score, candidate));
            if self.kept.len() > 2 * limit + 16 {
                self.trim(limit);
                self.floor = self.kept[limit - 1].0;
            }
        }
    }

    fn trim(&mut self, limit: usize) {
        self.kept.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.kept.truncate(limit);
    }
}

impl Pool<'_> {
    fn place(&self, candidate: usize) -> Place {
        let (_, card, board) = self.cards[candidate];
        Place { board: board.map(|board| board.id.clone()), card: card.id.clone() }
    }

    /// Adds to each of `found` what this pool has for it. `asked` are their slots here.
    fn search(&self, asked: &[Slot], query: &Query, found: &mut [Found]) {
        let (depth, floor) = (query.depth, if query.depth == Depth::Twin { CLOSE } else { RELATED });
        for (slots, found) in asked.chunks(BATCH).zip(found.chunks_mut(BATCH)) {
            let hidden_from = |it: &Found| -> Set<&Place> {
                let own = Place::here(&it.card);
                query.hidden.iter().filter(|ends| ends.contains(&own)).flatten().collect()
            };
            let mut lanes: Vec<_> =
                found.iter().map(|it| (Best::default(), hidden_from(it), Vec::new(), true)).collect();
            let probe = self.scorer.probe(slots);
            for (candidate, &(slot, card, _)) in self.cards.iter().enumerate() {
                for (((best, hidden, put_away, is_older), own), score) in
                    lanes.iter_mut().zip(slots).zip(probe.scores(slot))
                {
                    *is_older &= slot != *own;
                    if score < floor
                        || slot == *own
                        || quotes_by_design(card)
                        || depth == Depth::Twin && !(*is_older && self.index.is_close(*own, slot, score))
                    {
                        continue;
                    }
                    if !hidden.is_empty() && hidden.contains(&self.place(candidate)) {
                        put_away.extend(matches!(depth, Depth::List | Depth::Export).then_some((score, candidate)));
                    } else {
                        best.offer(score, candidate, depth.limit());
                    }
                }
            }
            for (((mut best, _, put_away, _), own), found) in lanes.into_iter().zip(slots).zip(found) {
                best.trim(depth.limit());
                found.count += best.count;
                found.hits.extend(best.kept.into_iter().map(|scored| self.hit(*own, scored, depth)));
                found.hits.extend(
                    put_away
                        .into_iter()
                        .map(|scored| Hit { standing: Standing::Hidden, ..self.hit(*own, scored, depth) }),
                );
            }
        }
    }

    fn hit(&self, own: Slot, (score, candidate): (f32, usize), depth: Depth) -> Hit {
        let (place, (slot, card, board)) = (self.place(candidate), self.cards[candidate]);
        if matches!(depth, Depth::Glance | Depth::Twin) {
            return Hit { source: Source { place, ..Source::default() }, score, ..Hit::default() };
        }
        let mut terms = self.index.shared_terms(own, slot);
        terms.sort_by_key(|term| self.index.term_count(*term));
        Hit {
            source: Source {
                place,
                card: card.clone(),
                board_title: board.map(|board| board.title.clone()).unwrap_or_default(),
            },
            score,
            by_meaning: self.scorer.cosine(own, slot).is_some(),
            shared: terms.into_iter().take(MAX_SHARED).map(|term| self.index.spell(term)).collect(),
            standing: Standing::Related,
        }
    }
}

/// A card that is archived, empty or gone is left out of the answer.
pub fn answer(corpus: &Corpus, shelf: &mut Shelf, query: &Query) -> Vec<Found> {
    let mut found = nearest(corpus, shelf, query);
    if let (Depth::List, [first, ..]) = (query.depth, &mut found[..]) {
        let further = second_degree(corpus, shelf, query, first);
        first.hits.extend(further);
    }
    found
}

fn nearest(corpus: &Corpus, shelf: &mut Shelf, query: &Query) -> Vec<Found> {
    let asked: Vec<Rank> = query
        .cards
        .iter()
        .filter_map(|card| corpus.rank(card))
        .filter(|card| !quotes_by_design(corpus.card(*card)))
        .collect();
    let mut found: Vec<_> =
        asked.iter().map(|card| Found { card: corpus.card(*card).id.clone(), ..Found::default() }).collect();
    if asked.is_empty() {
        return found;
    }
    let cards = corpus.ranks().map(|card| (corpus.slot(card), corpus.card(card), None)).collect();
    let slots: Vec<Slot> = asked.iter().map(|card| corpus.slot(*card)).collect();
    Pool { index: corpus.index(), scorer: corpus.scorer(), cards }.search(&slots, query, &mut found);
    if query.depth != Depth::Twin && !shelf.boards.is_empty() {
        let guests: Vec<Slot> = asked.iter().map(|card| shelf.index.insert(&corpus.card(*card).text)).collect();
        let cards = shelf
            .boards
            .iter()
            .flat_map(|board| board.cards.iter().map(move |(slot, card)| (*slot, card, Some(board))))
            .collect();
        Pool { index: &shelf.index, scorer: shelf.index.scorer_with(&corpus.meanings), cards }
            .search(&guests, query, &mut found);
        guests.into_iter().for_each(|slot| shelf.index.remove(slot));
    }
    for Found { hits, .. } in &mut found {
        hits.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut room = 0..query.depth.limit();
        hits.retain(|hit| hit.standing == Standing::Hidden || room.next().is_some());
    }
    found
}

fn second_degree(corpus: &Corpus, shelf: &mut Shelf, query: &Query, first: &Found) -> Vec<Hit> {
    // With a list cut short, a card that is not in it may well be related.
    let stones = first.hits.iter().filter(|hit| {
        hit.standing == Standing::Related && hit.source.place.board.is_none() && first.count <= Depth::List.limit()
    });
    let cards = stones.take(STEPPING_STONES).map(|hit| hit.source.place.card.clone()).collect();
    let mut seen: Set<Place> =
        first.hits.iter().map(|hit| hit.source.place.clone()).chain([Place::here(&first.card)]).collect();
    let mut further = Vec::new();
    for Found { card, hits, .. } in nearest(corpus, shelf, &Query { cards, ..query.clone() }) {
        let title = corpus.board().card(&card).map(|card| markdown::title(&card.text, 50)).unwrap_or_default();
        let new =
            hits.into_iter().filter(|hit| hit.standing == Standing::Related && seen.insert(hit.source.place.clone()));
        further.extend(new.map(|hit| Hit { standing: Standing::Through(title.clone()), ..hit }));
    }
    further.truncate(STEPPING_STONES);
    further
}
