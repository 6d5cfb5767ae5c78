//! Turns the replies about a conversation into one linked map, each card of which points to its message.

use std::ops::Range;

use petgraph::unionfind::UnionFind;
use serde_json::json;

use super::{essentials::Essentials, note_repeats};
use crate::{
    assistant::{
        Task,
        audit::{Quote, handover::is_filler},
        capture::{SAID_BY, Speaker},
        reply::{Draft, DraftCard, Reader},
        talk::{Survey, Utterance},
    },
    board::{
        Card, Id, Item, Link, LinkKind, Origin, Point, Rect, Set, Side, Status, layout, placement, sorting::SharedSort,
    },
    editor::{
        features::assist::{Drafts, proposals_changed, reject},
        kernel::Context,
        services::calls::{Call, Harvest, Listener},
    },
    phrase,
    text::{index::roots, markdown, sentences},
};

/// Cyan. The question mark is the other cue.
const QUESTION_COLOUR: &str = "5";

#[derive(Debug)]
struct Mapped {
    id: Id,
    message: usize,
    words: Set<String>,
    asks: bool,
}

#[derive(Debug, Default)]
pub struct Mapping {
    /// The reply under way, which has short ids of its own, and the number of its prompt.
    part: (Drafts, usize),
    cards: Vec<Mapped>,
    harvest: Harvest,
    is_topped_up: bool,
}

fn subject(call: &Call) -> Option<(&[Utterance], &Survey)> {
    let Task::Map(talk) = &call.ask.task else { return None };
    Some((talk, &call.prepared.as_ref()?.survey))
}

/// The message that a card is said to come from, unless another has far more of its words.
fn origin_of(words: &Set<String>, claimed: Option<usize>, talk: &[Utterance], among: Range<usize>) -> usize {
    let shared = |message: usize| roots(&talk[message].text).intersection(words).count();
    let claimed = claimed.and_then(|number| number.checked_sub(1)).filter(|message| among.contains(message));
    if let Some(message) = claimed.filter(|message| 2 * shared(*message) >= words.len()) {
        return message;
    }
    let merit = |message: &usize| {
        shared(*message) * if Some(*message) == claimed { 2 } else { 1 } + usize::from(Some(*message) == claimed)
    };
    among.clone().rev().max_by_key(merit).unwrap_or(among.start)
}

impl Listener for Mapping {
    fn hear(&mut self, cx: &mut Context, call: &Call, drafts: Vec<Draft>) -> bool {
        if self.part.1 != call.step().0 {
            self.end_part(cx, call);
        }
        for draft in drafts {
            let before = self.part.0.cards.len();
            match draft {
                Draft::Card(card) => {
                    self.part.0.hear(cx, call, vec![Draft::Card(DraftCard { tags: Vec::new(), ..card.clone() })]);
                    if let Some((id, _)) = self.part.0.cards.get(before).cloned() {
                        self.trace(cx, call, id, &card);
                    }
                }
                other => _ = self.part.0.hear(cx, call, vec![other]),
            }
        }
        true
    }

    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        self.end_part(cx, call);
        let copies = self.drop_copies(cx);
        self.cards.retain(|card| cx.scene().proposal(&card.id).is_some());
        if copies > self.cards.len() {
            self.top_up(cx, call);
        }
        let (mut is_abridged, mut repeats) = (false, Vec::new());
        if let Some((talk, survey)) = subject(call).filter(|_| !self.cards.is_empty()) {
            let essentials = Essentials::of(cx.scene(), talk);
            is_abridged = survey.is_abridged || essentials.is_abridged;
            // A reversal uses the same words, and is no repeat.
            let is_reversal = |message: usize| {
                essentials.reversals.iter().any(|it| it.last().is_some_and(|it| it.message == message))
            };
            repeats = survey.repeats.iter().copied().filter(|(later, _)| !is_reversal(*later)).collect();
            self.drop_filler(cx, talk);
            // What stays of a call that broke off is only what arrived.
            if is_whole {
                self.add_essentials(cx, talk, essentials);
            }
        }
        let mut harvest = std::mem::take(&mut self.harvest);
        let Some((talk, _)) = subject(call).filter(|_| !self.cards.is_empty()) else {
            return Harvest {
                problem: Some(if call.ask.built_in { phrase!("map-nothing") } else { phrase!("engine-unusable") }),
                ..harvest
            };
        };
        self.mark_repeats(cx, talk, &repeats);
        let arrows = self.tie(cx, talk);
        self.lay_out(cx, &arrows);
        proposals_changed(cx);
        let finding =
            repeats.first().map_or(phrase!("map-no-repeat"), |(later, _)| phrase!("map-repeats", from = later + 1));
        let finding = if self.is_topped_up { phrase!("map-topped-up", finding = finding) } else { finding };
        harvest.remark = Some(if is_abridged { phrase!("map-abridged", finding = finding) } else { finding });
        harvest
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::<Self>::default()
    }
}

impl Mapping {
    fn end_part(&mut self, cx: &mut Context, call: &Call) {
        let (mut ended, _) = std::mem::replace(&mut self.part, (Drafts::default(), call.step().0));
        ended.link_up(cx, call, true);
        self.harvest.parsed.append(&mut ended.parsed);
        self.harvest.dropped.append(&mut ended.dropped);
    }

    fn trace(&mut self, cx: &mut Context, call: &Call, id: Id, draft: &DraftCard) {
        let (Some((talk, survey)), Some(Item::Card(card))) = (subject(call), cx.scene().proposal(&id).cloned()) else {
            return;
        };
        let part = survey.parts.get(call.step().0 - 1).filter(|_| !self.is_topped_up);
        let among = part.cloned().unwrap_or(0..talk.len());
        let message = origin_of(&roots(&draft.text), draft.message, talk, among);
        let is_decision = draft.tags.iter().any(|tag| matches!(&**tag, "decision" | "décision"));
        self.propose(cx, Card::clone(&card), (message, &talk[message]), is_decision);
    }

    /// `from` is the message that the card comes from, with its place.
    fn propose(&mut self, cx: &mut Context, card: Card, (message, from): (usize, &Utterance), is_decision: bool) {
        let asks = card.text.ends_with(['?', '？']);
        let mut card = Card {
            source: Some(from.source.clone().into()),
            origin: Origin::Capture,
            status: if is_decision { Status::Priority } else { Status::Neutral },
            color: if asks { QUESTION_COLOUR } else { "" }.into(),
            ..card
        };
        card.unknown.insert(SAID_BY.into(), json!(if from.is_user { Speaker::User } else { Speaker::Assistant }));
        self.cards.push(Mapped { id: card.id.clone(), message, words: roots(&card.text), asks });
        cx.doc.propose(card.into());
    }

    fn drop_filler(&mut self, cx: &mut Context, talk: &[Utterance]) {
        self.cards.retain(|card| {
            let goes = cx.scene().proposal(&card.id).is_some_and(|it| is_filler(it.text(), talk[card.message].is_user));
            if goes {
                reject(cx, &card.id);
            }
            !goes
        });
    }

    /// The card that says this, which is made if the map has none.
    fn card_for(&mut self, cx: &mut Context, talk: &[Utterance], quote: &Quote, is_decision: bool) -> Option<Id> {
        let (text, from) = (markdown::escape(&quote.words), talk.get(quote.message)?);
        let (words, asks) = (roots(&text), text.ends_with(['?', '？']));
        // One sentence of several, such as "Fair enough.", does not stand for them all.
        let is_sentence = sentences::worded(&quote.words).count() < 2;
        let says_it = |card: &&Mapped| {
            let shared = card.words.intersection(&words).count();
            let needed = if is_sentence { card.words.len().min(words.len()) } else { words.len() };
            card.message == quote.message && card.asks == asks && 2 * shared > needed
        };
        if let Some(card) = self.cards.iter().find(says_it) {
            return Some(card.id.clone());
        }
        let (id, order, size) = (cx.new_id(), cx.scene().next_proposal_order(), placement::size_for(&text));
        let card = Card { id: id.clone(), order, size, text: text.into(), ..Card::default() };
        self.propose(cx, card, (quote.message, from), is_decision);
        Some(id)
    }

    fn add_essentials(&mut self, cx: &mut Context, talk: &[Utterance], essentials: Essentials) {
        for reversal in &essentials.reversals {
            let ends: Vec<Id> = reversal.iter().filter_map(|quote| self.card_for(cx, talk, quote, false)).collect();
            let [from, to] = &ends[..] else { continue };
            let between_them =
                |item: &&Item| matches!(item, Item::Link(it) if ends.contains(&it.from) && ends.contains(&it.to));
            let drawn: Vec<Id> = cx.scene().proposals().filter(between_them).map(|link| link.key().id).collect();
            for link in &drawn {
                cx.doc.withdraw(link);
            }
            let (id, order) = (cx.new_id(), cx.scene().next_proposal_order());
            let mechanism = cx.say(&phrase!("audit-map-reversal")).into();
            let link = Link { id, order, from: from.clone(), to: to.clone(), mechanism, ..Link::default() };
            cx.doc.propose(Link { kind: LinkKind::Opposes, origin: Origin::Capture, ..link }.into());
        }
        for (quotes, is_decision) in [(&essentials.decisions, true), (&essentials.cards, false)] {
            for quote in quotes {
                self.card_for(cx, talk, quote, is_decision);
            }
        }
    }

    /// A model may say one thing twice. *Accept all* would leave the copy out, and cut the map where it hung.
    fn drop_copies(&self, cx: &mut Context) -> usize {
        let is_copy = |(place, card): &(usize, &Mapped)| {
            let is_alike = |other: &Mapped| {
                5 * other.words.intersection(&card.words).count() > 4 * other.words.len().max(card.words.len())
            };
            self.cards[..*place].iter().any(|earlier| is_alike(earlier) && cx.scene().proposal(&earlier.id).is_some())
        };
        let copies: Vec<_> = self.cards.iter().enumerate().filter(is_copy).collect();
        for (_, card) in &copies {
            reject(cx, &card.id);
        }
        copies.len()
    }

    /// Adds the key sentences of the messages that have no card.
    fn top_up(&mut self, cx: &mut Context, call: &Call) {
        let Some((_, survey)) = subject(call) else { return };
        let mut drafts = Reader::default().push(&survey.key_sentences);
        drafts.retain(|draft| {
            matches!(draft, Draft::Card(card) if self.cards.iter().all(|own| Some(own.message + 1) != card.message))
        });
        self.is_topped_up = true;
        self.hear(cx, call, drafts);
        self.end_part(cx, call);
    }

    fn mark_repeats(&mut self, cx: &mut Context, talk: &[Utterance], repeats: &[(usize, usize)]) {
        note_repeats(cx, repeats.iter().map(|(later, earlier)| [later, earlier].map(|it| &talk[*it].source)));
        let Some(&(later, earlier)) = repeats.first() else { return };
        let text =
            cx.say(&phrase!("map-repeat-card", later = later + 1, earlier = earlier + 1, count = repeats.len() - 1));
        let card = Card {
            id: cx.new_id(),
            order: cx.scene().next_proposal_order(),
            size: placement::size_for(&text),
            text: text.into(),
            origin: Origin::Builtin,
            friction: true,
            source: Some(talk[later].source.clone().into()),
            ..Card::default()
        };
        self.cards.push(Mapped { id: card.id.clone(), message: later, words: roots(&talk[earlier].text), asks: false });
        cx.doc.propose(card.into());
    }

    /// An answer hangs from what it answers, and anything else from the earlier card that is most like it.
    fn anchor(&self, place: usize, talk: &[Utterance]) -> usize {
        let own = &self.cards[place];
        let earlier = &self.cards[..place];
        let is_answered = |other: &Mapped| other.message + 1 == own.message && !talk[own.message].is_user;
        let merit = |other: &Mapped| {
            (is_answered(other), is_answered(other) && other.asks, other.words.intersection(&own.words).count())
        };
        (0..place).rev().max_by_key(|other| merit(&earlier[*other])).unwrap_or(0)
    }

    /// Links whatever the replies left apart. Returns every link of the map, by the places of its cards.
    fn tie(&mut self, cx: &mut Context, talk: &[Utterance]) -> Vec<(usize, usize)> {
        self.cards.sort_shared_by_key(|card| card.message);
        let place_of = |id: &Id| self.cards.iter().position(|card| card.id == *id);
        let links =
            cx.scene().proposals().filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None });
        let mut arrows: Vec<_> = links.filter_map(|link| place_of(&link.from).zip(place_of(&link.to))).collect();
        let mut joined = UnionFind::new(self.cards.len());
        for (from, to) in &arrows {
            joined.union(*from, *to);
        }
        for place in 1..self.cards.len() {
            if !joined.equiv(0, place) {
                let anchor = self.anchor(place, talk);
                let from = self.cards[anchor].id.clone();
                let to = self.cards[place].id.clone();
                let id = cx.new_id();
                let order = cx.scene().next_proposal_order();
                cx.doc.propose(Link { id, order, from, to, origin: Origin::Capture, ..Link::default() }.into());
                joined.union(anchor, place);
                arrows.push((anchor, place));
            }
        }
        arrows
    }

    fn lay_out(&self, cx: &mut Context, arrows: &[(usize, usize)]) {
        let ids: Vec<Id> = self.cards.iter().map(|card| card.id.clone()).collect();
        let cards = ids.iter().filter_map(|id| {
            if let Item::Card(card) = cx.scene().proposal(id)? { Some(Card::clone(card)) } else { None }
        });
        let cards: Vec<Card> = cards.collect();
        for id in &ids {
            cx.doc.withdraw(id);
        }
        let sizes: Vec<Point> = cards.iter().map(|card| card.size).collect();
        let corners = layout::layers::arrange(&sizes, arrows, layout::COLUMN_GAP);
        let extent = layout::layers::extent(&corners, &sizes);
        let offset = cx.scene().free_spot(Rect::around(cx.scene().drop_point(), extent.size())) - extent.min;
        for (card, at) in cards.into_iter().zip(corners) {
            cx.doc.propose(Card { at: at + offset, ..card }.into());
        }
        let runs_rightward = |link: &Link| {
            ids.contains(&link.to) && cx.scene().proposal_ends(link).is_some_and(|(from, to)| from.max.x < to.min.x)
        };
        let links = cx
            .scene()
            .proposals()
            .filter_map(|item| if let Item::Link(link) = item { Some(Link::clone(link)) } else { None });
        for link in links.filter(runs_rightward).collect::<Vec<_>>() {
            cx.doc.propose(Link { from_side: Some(Side::Right), to_side: Some(Side::Left), ..link }.into());
        }
        cx.reveal(extent.shift(offset));
    }
}
