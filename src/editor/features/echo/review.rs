//! The review of duplicates: which cluster is on show, and those that the user has kept apart.

use serde_json::json;

use super::{
    listing::kept_pair,
    merging::{Merging, Pick},
};
use crate::{
    board::{Board, Id},
    echo::{Pair, Place, Source, duplicates},
    editor::kernel::{Context, Scene},
    formats::record::Record,
};

/// Among the further keys of a [`Pair`].
const APART: &str = "apart";

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    clusters: Vec<Cluster>,
    /// Those that an earlier review kept apart.
    passed: Vec<Cluster>,
    /// The one on show. Past the last, the review is over.
    pub place: usize,
    pub merged: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct Cluster {
    /// The same for all the parts of a cluster that is too large for one merge.
    family: usize,
    cards: Vec<Id>,
}

impl Review {
    pub fn count(&self) -> usize {
        self.clusters.len()
    }

    pub(crate) fn passed_count(&self) -> usize {
        self.passed.len()
    }
}

impl Cluster {
    fn pairs(&self, scene: Scene) -> Vec<Pair> {
        let with_first = |card| kept_pair(scene, Pair::of(&self.cards[0], &Place::here(card)));
        self.cards.iter().skip(1).map(with_first).collect()
    }

    fn is_only_namesakes(&self, board: &Board) -> bool {
        let cards = Vec::from_iter(self.cards.iter().filter_map(|id| board.card(id)).map(|card| &**card));
        duplicates::namesakes(board, &cards).into_iter().filter(|is_namesake| !is_namesake).count() < 2
    }
}

impl Merging {
    pub(super) fn start_review(&mut self, cx: &mut Context, twins: &[(Id, Id)]) {
        let families = duplicates::whole_clusters(twins).into_iter().enumerate();
        let parts = families.flat_map(|(family, cards)| {
            duplicates::parts(&cards).map(|cards| Cluster { family, cards }).collect::<Vec<_>>()
        });
        let is_apart =
            |it: &Cluster| it.cards.len() > 1 && it.pairs(cx.scene()).iter().all(|it| it.unknown.contains_key(APART));
        let (passed, mut clusters): (Vec<_>, Vec<_>) = parts.partition(is_apart);
        // Those that are only namesakes seldom need merging, so they come last.
        clusters.sort_by_cached_key(|cluster| cluster.is_only_namesakes(cx.board()));
        self.review = Some(Review { clusters, passed, place: 0, merged: 0 });
        self.review_at(cx, 0);
    }

    pub(super) fn review_passed(&mut self, cx: &mut Context) {
        let Some(review) = &mut self.review else { return };
        review.clusters = std::mem::take(&mut review.passed);
        review.place = 0;
        self.review_at(cx, 0);
    }

    /// Going on from a cluster without merging it keeps its cards apart.
    pub(super) fn turn_to(&mut self, cx: &mut Context, wanted: usize) {
        let left = self.review.as_ref().filter(|review| wanted > review.place);
        for mut pair in left.and_then(|it| it.clusters.get(it.place)).map(|it| it.pairs(cx.scene())).unwrap_or_default()
        {
            pair.unknown.insert(APART.into(), json!(true));
            cx.doc.keep(Record::Pair(pair.into()));
            cx.save_soon();
        }
        self.review_at(cx, wanted);
    }

    /// What was left unticked has been judged. The new card joins the next part of a large cluster.
    pub(super) fn go_on_from(&mut self, cx: &mut Context, merged: Id) {
        let Some(review) = &mut self.review else { return };
        let (done, rest) = review.clusters.split_at_mut(review.place + 1);
        let done = &mut done[review.place];
        done.cards.clear();
        if let Some(next) = rest.iter_mut().find(|next| next.family == done.family) {
            next.cards.insert(0, merged);
        }
        review.merged += 1;
        let next = review.place + 1;
        self.review_at(cx, next);
    }

    /// A cluster that has been merged, or has lost its cards, is passed over.
    fn review_at(&mut self, cx: &mut Context, wanted: usize) {
        let (board, Some(review)) = (cx.doc.board(), &mut self.review) else { return };
        let active = |place: usize| {
            let cards = review.clusters[place].cards.iter().filter_map(|id| board.card(id));
            cards.filter(|card| !card.archived).collect::<Vec<_>>()
        };
        let is_left = |place: &usize| active(*place).len() > 1;
        let earlier = (0..=wanted).rev().filter(|_| wanted < review.place).find(is_left);
        let place = earlier.or_else(|| (wanted..review.count()).find(is_left));
        let cards = place.map(active).unwrap_or_default();
        review.place = place.unwrap_or(review.count());
        let namesakes = duplicates::namesakes(board, &cards.iter().map(|card| &***card).collect::<Vec<_>>());
        let picks = cards.into_iter().zip(namesakes).map(|(card, is_namesake)| Pick {
            source: Source::here(card),
            is_ticked: !is_namesake,
            is_namesake,
        });
        self.pick(cx, picks.collect());
    }
}
