//! Joins cards into points, the surest bonds first, and weighs the repeats that are open.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Point, Reader, Side, doubt,
    evidence::{Bond, Evidence, Leaning},
};
use crate::{
    analysis::{CONFIG, Rank, Subject},
    board::{Id, sorting::SharedSort},
    text::markdown,
};

const MAX_NAME_CHARS: usize = 80;
/// To come back to a point in new words once or twice is ordinary thinking, and costs a point each time.
const CHEAP_REPEATS: usize = 2;
/// Enough for the alarm, and no more.
const DOUBT_POINTS: i32 = 4;

/// The open repeats that count, by how sure they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Repeats {
    /// Recent cards that say nearly the same as an older one.
    pub restated: usize,
    /// Cards that a model found to make an earlier point again.
    pub reworded: usize,
    /// Cards that the device takes for that, if there are enough of them to count.
    pub doubted: usize,
    pub cards: Vec<Id>,
}

impl Repeats {
    pub fn points(&self) -> i32 {
        let dear = self.restated + self.reworded.saturating_sub(CHEAP_REPEATS);
        let sure = dear as i32 * CONFIG.points_per_restatement + self.reworded.min(CHEAP_REPEATS) as i32;
        sure.max(if self.doubted > 0 { DOUBT_POINTS } else { 0 }).min(CONFIG.max_restatement_points)
    }
}

/// A point while it is being made.
#[derive(Debug, Default)]
pub(super) struct Group {
    /// Oldest first.
    pub cards: Vec<Rank>,
    pub name: String,
    pub leaning: Option<Leaning>,
    /// The bonds that joined it and are open repeats.
    pub repeats: Vec<Bond>,
    joined_by: Option<Reader>,
}

impl Group {
    pub fn side(&self) -> Option<Side> {
        self.leaning?.side
    }

    pub fn point(&self, subject: &Subject) -> Point {
        Point {
            name: self.name.clone(),
            cards: subject.corpus.ids(self.cards.iter().copied()),
            side: self.side(),
            sided_by: self.leaning.map(|leaning| leaning.by),
            joined_by: self.joined_by,
        }
    }

    fn finish(&mut self, subject: &Subject, evidence: &Evidence) {
        self.cards.sort_unstable();
        let given = self.cards.iter().filter_map(|card| evidence.names.get(card)).find(|name| !name.trim().is_empty());
        let plainest = || {
            let texts = self.cards.iter().map(|card| &subject.corpus.card(*card).text);
            texts.min_by_key(|text| text.len()).map(|text| markdown::title(text, MAX_NAME_CHARS)).unwrap_or_default()
        };
        self.name = given.cloned().unwrap_or_else(plainest);
        let leanings = self.cards.iter().filter_map(|card| evidence.leanings.get(card));
        self.leaning = leanings.max_by(|a, b| a.by.cmp(&b.by).then(a.likelihood.total_cmp(&b.likelihood))).copied();
    }
}

fn is_open_repeat(subject: &Subject, evidence: &Evidence, bond: &Bond) -> bool {
    if subject.has_a_source([bond.older, bond.newer]) {
        return false;
    }
    // The device's guess at a conflict with some third card excuses no sure repeat.
    let is_heeded = |by: &Reader| *by != Reader::Device || bond.likelihood < 1.0;
    let tells_against = |card: Rank| evidence.counter_evidence.get(&card).is_some_and(is_heeded);
    bond.by != Reader::User
        && !subject.responds(bond.newer, bond.older)
        && (!tells_against(bond.newer) || tells_against(bond.older))
}

fn may_join(evidence: &Evidence, bond: &Bond, one: &Group, other: &Group) -> bool {
    let pairs = || one.cards.iter().flat_map(|a| other.cards.iter().map(move |b| [*a.min(b), *a.max(b)]));
    let is_reviewed = |group: &Group| group.cards.iter().any(|card| evidence.reviewed.contains(card));
    let given_side = |card: Rank| evidence.leanings.get(&card).filter(|it| it.by > bond.by).and_then(|it| it.side);
    let are_opposed = |[a, b]: [Rank; 2]| given_side(a).zip(given_side(b)).is_some_and(|(a, b)| a != b);
    let is_overruled = bond.by == Reader::Device && is_reviewed(one) && is_reviewed(other);
    let are_apart = pairs().any(|pair| evidence.apart.contains(&pair) || are_opposed(pair));
    bond.by == Reader::User || !is_overruled && !are_apart && doubt::is_worth_asking(bond, pairs().count())
}

pub(super) fn gather(subject: &Subject, evidence: &Evidence) -> (Vec<Group>, Repeats) {
    // On a large board, a recent card may repeat one that lies outside the part being read.
    let mut cards: Vec<Rank> = evidence.bonds.iter().flat_map(|bond| [bond.older, bond.newer]).collect();
    cards.extend(&evidence.cards);
    cards.sort_unstable();
    cards.dedup();
    let mut groups: Vec<Group> =
        cards.into_iter().map(|card| Group { cards: vec![card], ..Group::default() }).collect();
    let mut bonds: Vec<(Bond, bool)> =
        evidence.bonds.iter().map(|bond| (*bond, is_open_repeat(subject, evidence, bond))).collect();
    // A restatement goes before a model's bond, so that a review does not make it cheaper.
    bonds.sort_shared_by_key(|(bond, is_open)| {
        let is_restatement = bond.by < Reader::Model && bond.likelihood == 1.0;
        Reverse((bond.by == Reader::User, is_restatement, bond.by, *is_open, (bond.likelihood * 1e4) as u32))
    });
    for (bond, is_open) in bonds {
        let [one, other] = [bond.older, bond.newer].map(|card| groups.iter().position(|it| it.cards.contains(&card)));
        let Some((one, other)) = one.zip(other).filter(|(one, other)| one != other) else { continue };
        if may_join(evidence, &bond, &groups[one], &groups[other]) {
            let absorbed = groups.remove(one.max(other));
            let group = &mut groups[one.min(other)];
            group.cards.extend(absorbed.cards);
            group.repeats.extend(absorbed.repeats.into_iter().chain(is_open.then_some(bond)));
            group.joined_by = [group.joined_by, absorbed.joined_by, Some(bond.by)].into_iter().flatten().min();
        }
    }
    groups.retain(|group| group.cards.len() > 1 || Some(group.cards[0]) != subject.question());
    for group in &mut groups {
        group.finish(subject, evidence);
    }
    let repeats = weigh(subject, evidence, &groups);
    (groups, repeats)
}

fn weigh(subject: &Subject, evidence: &Evidence, groups: &[Group]) -> Repeats {
    let open = || groups.iter().flat_map(|group| &group.repeats);
    let restated: Vec<&Bond> =
        open().filter(|it| it.by != Reader::Model && it.likelihood == 1.0 && subject.is_recent(it.newer)).collect();
    let reworded: Vec<&Bond> = open().filter(|bond| bond.by == Reader::Model).collect();
    let is_unsettled = |hint: &Bond| {
        let cards = [hint.older, hint.newer];
        let is_gathered = |group: &Group| group.repeats.is_empty() && cards.iter().all(|it| group.cards.contains(it));
        let is_reviewed = cards.iter().all(|card| evidence.reviewed.contains(card));
        let is_settled = is_reviewed || evidence.apart.contains(&cards) || groups.iter().any(is_gathered);
        !is_settled && is_open_repeat(subject, evidence, hint)
    };
    let mut doubted: Vec<&Bond> = open().filter(|bond| bond.likelihood < 1.0).collect();
    if doubted.len() < 2 || !evidence.hints.seem_to_circle(is_unsettled, evidence.part.len()) {
        doubted.clear();
    }
    let counted = restated.iter().chain(&reworded).chain(&doubted);
    let mut cards: Vec<Rank> = counted.flat_map(|bond| [bond.older, bond.newer]).collect();
    cards.sort_unstable();
    cards.dedup();
    let cards = subject.corpus.ids(cards);
    Repeats { restated: restated.len(), reworded: reworded.len(), doubted: doubted.len(), cards }
}
