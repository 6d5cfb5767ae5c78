//! A decision with its points and what is still open: from the board while it is open, and as they were once recorded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Course, Decision, Placement, criteria, options, stored};
use crate::{
    analysis::{
        quotes_by_design,
        reading::{FindingKind, Reading, Side},
    },
    board::{Board, Card, Id, LinkKind, Map, Set, Text, sorting::SharedSort},
    i18n::{Lang, Phrase},
    text::{markdown, words::fold},
};

/// Of a larger board, the decision takes the part that was read and the cards that were placed.
const WHOLE_UP_TO: usize = 300;
const ASSUMES: &str = "i assume|we assume|i'm assuming|assuming|assumption|i suppose|i guess|presumably|je suppose|on suppose|nous supposons|hypothese|j'imagine";

/// A point. However many cards make it, it counts once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weighed {
    pub cards: Vec<Id>,
    pub placement: Placement,
    /// The option that the board links it to, while it has no side.
    #[serde(skip)]
    pub about: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Openness {
    Tension,
    Assumption,
    Objection,
    Question,
}

impl Openness {
    pub fn label(self) -> Phrase {
        Phrase::new(format!("memo-open-{}", ["tension", "assumption", "objection", "question"][self as usize]))
    }

    fn of_finding(kind: FindingKind) -> Option<Self> {
        match kind {
            FindingKind::Tension => Some(Self::Tension),
            FindingKind::Assumption => Some(Self::Assumption),
            FindingKind::Objection => Some(Self::Objection),
            FindingKind::Repeat | FindingKind::OneSided => None,
        }
    }

    /// A card of the user's that asks or assumes in so many words, and that leads to no other.
    fn of_card(board: &Board, card: &Card) -> Option<Self> {
        let words = fold(markdown::head(&card.text, 200));
        let assumes = ASSUMES.split('|').any(|start| words.starts_with(start));
        let kind =
            assumes.then_some(Self::Assumption).or(card.text.trim_end().ends_with('?').then_some(Self::Question));
        kind.filter(|_| !quotes_by_design(card) && board.links_of(&card.id).all(|link| link.from != card.id))
    }
}

/// What was not settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub kind: Openness,
    pub cards: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub decision: Decision,
    pub points: Vec<Weighed>,
    pub risks: Vec<Risk>,
    /// Every card that those name.
    pub cards: Map<Id, Arc<Card>>,
    /// How many cards of a large board it leaves out.
    pub unseen: usize,
}

impl Sheet {
    pub fn of(board: &Board, reading: &Reading, lang: Lang) -> Self {
        let kept = stored(board).and_then(|synthesis| Some((synthesis, Decision::of(synthesis)?)));
        if let Some((synthesis, decision @ Decision { taken: Some(taken), .. })) = &kept {
            let cards = synthesis.cards.iter().map(|card| (card.id.clone(), card.clone())).collect();
            return Self {
                decision: decision.clone(),
                points: taken.points.clone(),
                risks: taken.risks.clone(),
                cards,
                unseen: 0,
            };
        }
        let (kept, question) = (kept.map(|(_, decision)| decision), reading.question.clone().unwrap_or_default());
        let all = candidates(board, reading, kept.as_ref());
        let unseen = board.active_card_count().saturating_sub(all.len() + 1)
            * usize::from(board.active_card_count() > WHOLE_UP_TO);
        let is_point = |card: &&Arc<Card>| Some(&card.id) != question.card.as_ref() && !card.text.trim().is_empty();
        let own: Vec<&Card> = all.iter().copied().filter(is_point).map(|card| &**card).collect();
        let decision = kept.unwrap_or_else(|| Decision {
            question: markdown::title(&question.text, 300),
            options: options::held_by(board, &own, &question, lang),
            ..Decision::default()
        });
        let findings = reading.open().filter(|it| it.cards.iter().all(|card| board.card(card).is_some()));
        let mut risks: Vec<Risk> = findings
            .filter_map(|it| Some(Risk { kind: Openness::of_finding(it.kind)?, cards: it.cards.clone() }))
            .collect();
        for card in own.iter().filter(|card| decision.option(&card.id).is_none()) {
            let risk = Openness::of_card(board, card).map(|kind| Risk { kind, cards: vec![card.id.clone()] });
            let is_new =
                |risk: &Risk| !risks.contains(risk) && decision.placed.get(&card.id) != Some(&Placement::Aside);
            risks.extend(risk.filter(is_new));
        }
        let points = Sorter { board, decision: &decision, reading }.points(&own);
        let named = points.iter().flat_map(|it| &it.cards).chain(risks.iter().flat_map(|it| &it.cards));
        let cards = named.filter_map(|id| Some((id.clone(), board.card(id)?.clone()))).collect();
        Self { decision, points, risks, cards, unseen }
    }

    pub fn text(&self, card: &Id) -> Text {
        self.cards.get(card).map(|card| card.text.clone()).unwrap_or_default()
    }

    pub fn placed(&self, placement: Placement) -> impl Iterator<Item = &Weighed> {
        self.points.iter().filter(move |point| point.placement == placement)
    }

    pub fn on(&self, option: &Course, side: Side) -> impl Iterator<Item = &Weighed> {
        self.placed(Placement::On(option.id.clone(), side))
    }

    /// The best of the options that were not chosen: by the criteria if there are any, then by its points.
    pub fn runner_up(&self) -> Option<&Course> {
        let others = self.decision.options.iter().filter(|it| Some(&it.id) != self.decision.chosen.as_ref());
        others.rev().max_by_key(|option| {
            let [gains, costs] = [Side::For, Side::Against].map(|side| self.on(option, side).count() as isize);
            (criteria::total(&self.decision.criteria, &option.id), gains - costs)
        })
    }
}

/// Oldest first.
fn candidates<'a>(board: &'a Board, reading: &Reading, decision: Option<&Decision>) -> Vec<&'a Arc<Card>> {
    let mut cards: Vec<&Arc<Card>> = if board.active_card_count() <= WHOLE_UP_TO {
        board.cards().collect()
    } else {
        let placed = decision.into_iter().flat_map(|decision| decision.placed.keys());
        let ids: Set<&Id> = reading.points.iter().flat_map(|point| &point.cards).chain(placed).collect();
        ids.into_iter().filter_map(|id| board.card(id)).collect()
    };
    cards.retain(|card| !card.archived && !reading.refuted.contains(&card.id));
    cards.sort_shared_by_key(|card| (card.order, &card.id));
    cards
}

struct Sorter<'a> {
    board: &'a Board,
    decision: &'a Decision,
    reading: &'a Reading,
}

impl Sorter<'_> {
    fn points(&self, cards: &[&Card]) -> Vec<Weighed> {
        // A question argues nothing, unless the user says that it does.
        let argues = |card: &&&Card| {
            let asks = card.text.trim_end().ends_with('?') && !self.decision.placed.contains_key(&card.id);
            !asks && self.decision.option(&card.id).is_none()
        };
        let mut left: Set<&Id> = cards.iter().filter(argues).map(|card| &card.id).collect();
        let read: Map<&Id, _> =
            self.reading.points.iter().flat_map(|it| it.cards.iter().map(move |id| (id, it))).collect();
        let mut points = Vec::new();
        for card in cards {
            let point = read.get(&card.id);
            let together = point.map_or(std::slice::from_ref(&card.id), |point| &point.cards);
            let own: Vec<Id> = together.iter().filter(|id| left.remove(id)).cloned().collect();
            let placement = self.placement(&own, point.and_then(|point| point.side));
            let ends = own.iter().flat_map(|card| self.board.links_of(card).map(move |link| link.other_end(card)));
            let about = ends.filter_map(|end| self.decision.option(end)).map(|option| option.id.clone()).next();
            points.extend((!own.is_empty()).then_some(Weighed { cards: own, placement, about }));
        }
        points
    }

    /// The user's word comes first, then the board's links, then the side that the reading gave.
    fn placement(&self, cards: &[Id], side: Option<Side>) -> Placement {
        let by_user = cards.iter().find_map(|card| self.decision.placed.get(card).cloned());
        let by_reading = || Some(Placement::On(self.proposal()?, side?));
        let placement = by_user.or_else(|| cards.iter().find_map(|card| self.by_links(card))).or_else(by_reading);
        placement
            .filter(|it| !matches!(it, Placement::On(option, _) if self.decision.option(option).is_none()))
            .unwrap_or_default()
    }

    fn proposal(&self) -> Option<Id> {
        self.decision.option(&options::PROPOSAL.into()).map(|option| option.id.clone())
    }

    fn by_links(&self, card: &Id) -> Option<Placement> {
        let question = self.reading.question.as_ref().filter(|it| it.has_sides).and_then(|it| it.card.as_ref());
        self.board.links_of(card).find_map(|link| {
            let other = link.other_end(card);
            let option =
                if Some(other) == question { self.proposal()? } else { self.decision.option(other)?.id.clone() };
            match link.kind {
                LinkKind::Opposes => Some(Placement::On(option, Side::Against)),
                // What follows from an option may be a gain or a cost.
                LinkKind::Implies if link.from == *card => Some(Placement::On(option, Side::For)),
                _ => None,
            }
        })
    }
}
