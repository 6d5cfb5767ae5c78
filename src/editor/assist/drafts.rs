//! Turns the pieces of a reply into proposals, as they arrive.

use std::sync::Arc;

use super::Call;
use crate::{
    analysis::Operation,
    assistant::reply::{self, Draft, DraftCard, DraftLink},
    board::{Card, Id, Item, Link, Map, Origin, Point, Rect, Set, Side, Synthesis, placement, point, route::Route},
    editor::Editor,
    i18n::Phrase,
    phrase,
    text::{markdown, tags},
};

/// Far more than is ever asked for. A model that runs on must not bury the board.
const MAX_PROPOSALS: usize = 60;
const MAX_DROPPED: usize = 20;

#[derive(Debug, Default)]
pub struct Drafts {
    pub made: Vec<Id>,
    /// The proposed cards' texts as the engine wrote them.
    pub words: String,
    /// The proposed cards, by the short ids that the reply gave them.
    aliases: Map<String, Id>,
    /// Proposed cards that have not yet been put beside a card that they link to.
    adrift: Set<Id>,
    /// Links whose ends may be still to come.
    waiting: Vec<DraftLink>,
    dropped: Vec<Phrase>,
}

impl Drafts {
    fn drop(&mut self, why: Phrase) {
        self.dropped.extend((self.dropped.len() < MAX_DROPPED).then_some(why));
    }
}

fn origin(call: &Call) -> Origin {
    if call.ask.built_in { Origin::Builtin } else { Origin::Model }
}

fn describe(link: &DraftLink) -> String {
    format!("{} → {}", markdown::shorten(&link.from, 30), markdown::shorten(&link.to, 30))
}

impl Editor {
    pub(super) fn take_reply(&mut self, call: &mut Call, text: &str) {
        let drafts = call.reader.push(text);
        if call.ask.operation == Operation::Synthesise {
            self.draft_synthesis(call);
        } else {
            for draft in drafts {
                match draft {
                    _ if call.drafts.made.len() + call.drafts.waiting.len() >= MAX_PROPOSALS => {
                        call.drafts.drop(phrase!("dropped-too-many"));
                        call.drafts.dropped.dedup();
                    }
                    Draft::Card(card) => self.draft_card(call, card),
                    Draft::Link(link) => call.drafts.waiting.push(link),
                }
                let waiting = std::mem::take(&mut call.drafts.waiting);
                call.drafts.waiting = waiting.into_iter().filter(|link| !self.draft_link(call, link)).collect();
            }
        }
        self.save_soon();
    }

    /// Returns all that was dropped, and why.
    pub(super) fn close_drafts(&mut self, call: &mut Call) -> Vec<Phrase> {
        for link in std::mem::take(&mut call.drafts.waiting) {
            call.drafts.drop(phrase!("dropped-unknown-end", link = describe(&link)));
        }
        std::mem::take(&mut call.drafts.dropped)
    }

    fn next_proposal_order(&self) -> u64 {
        self.doc.proposals().last().map_or(0, |last| last.order() + 1)
    }

    fn draft_card(&mut self, call: &mut Call, draft: DraftCard) {
        call.drafts.words.extend([&draft.text, "\n\n"]);
        let tags = tags::distinct(draft.tags.into_iter().chain(tags::typed_in(&draft.text)));
        let size = placement::size_for(&draft.text) + point(0.0, if tags.is_empty() { 0.0 } else { 26.0 });
        let near = call.ask.selection.first().and_then(|id| self.board().node_rect(id));
        let wanted =
            near.map_or(Rect::around(self.drop_point(), size), |near| placement::beside(near, Side::Right, size));
        let card = Card {
            id: self.new_id(),
            order: self.next_proposal_order(),
            text: draft.text.into(),
            at: self.free_spot_for_ghost(wanted),
            size,
            tags,
            origin: origin(call),
            friction: draft.friction,
            ..Card::default()
        };
        let (id, item) = (card.id.clone(), Item::from(card));
        if let Err(refusal) = self.board().check(&item) {
            return call.drafts.drop(refusal.phrase());
        }
        call.drafts.aliases.entry(draft.alias.to_lowercase()).or_insert(id.clone());
        call.drafts.adrift.insert(id.clone());
        call.drafts.made.push(id);
        self.doc.propose(item);
        if call.drafts.made.len() == 1 && !call.ask.built_in {
            self.show_proposals(&call.drafts.made);
        }
    }

    /// A ghost has its buttons under it.
    fn free_spot_for_ghost(&self, wanted: Rect) -> Point {
        placement::free_spot(wanted, |region| self.is_taken(region.grow(14.0)))
    }

    /// The free spot around `source` that is nearest and has the fewest cards in the way of a link.
    fn berth(&self, source: Rect, size: Point) -> Point {
        let costed = |(side, rank): (Side, u8)| {
            let wanted = placement::beside(source, side, size);
            let found = Rect::new(self.free_spot_for_ghost(wanted), size);
            let route = Route::new(source, Side::facing(source, found), found, Side::facing(found, source));
            let crossed =
                (1..8).filter(|step| self.is_taken(Rect::around(route.at(f64::from(*step) / 8.0), Point::default())));
            ((found.min - wanted.min).length() + 100.0 * crossed.count() as f64 + 30.0 * f64::from(rank), found.min)
        };
        let spots = self.sides_by_room().into_iter().zip(0..).map(costed);
        spots.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(source.max, |(_, at)| at)
    }

    /// Returns false if an end is not known yet.
    fn draft_link(&mut self, call: &mut Call, draft: &DraftLink) -> bool {
        let resolve = |alias: &str| {
            let sent = reply::place_of(alias).and_then(|place| call.prepared.as_ref()?.cards.get(place));
            sent.or_else(|| call.drafts.aliases.get(&alias.to_lowercase())).cloned()
        };
        let Some((from, to)) = resolve(&draft.from).zip(resolve(&draft.to)) else { return false };
        let (order, mechanism) = (self.next_proposal_order(), markdown::head(&draft.mechanism, 2_000).into());
        let link = Link {
            id: self.new_id(),
            order,
            from,
            to,
            kind: draft.kind,
            mechanism,
            origin: origin(call),
            ..Link::default()
        };
        let is_proposed =
            self.doc.proposals().iter().any(|item| matches!(item, Item::Link(other) if other.duplicates(&link)));
        let problem = match self.proposal_ends(&link) {
            None => Some(phrase!("dropped-end-gone")),
            Some(_) if link.from == link.to => Some(phrase!("dropped-self-link")),
            Some(_) => (is_proposed || self.board().has_duplicate_of(&link)).then(|| phrase!("dropped-duplicate")),
        };
        match problem {
            Some(why) => call.drafts.drop(why.with("link", describe(draft))),
            None => {
                self.moor(call, &link.to, &link.from);
                self.moor(call, &link.from, &link.to);
                call.drafts.made.push(link.id.clone());
                self.doc.propose(link.into());
            }
        }
        true
    }

    /// Moves a ghost next to the first card of the board that it is linked with.
    fn moor(&mut self, call: &mut Call, ghost: &Id, source: &Id) {
        let (Some(source), Some(Item::Card(card))) = (self.board().node_rect(source), self.proposal(ghost).cloned())
        else {
            return;
        };
        if call.drafts.adrift.remove(ghost) {
            self.doc.withdraw(ghost);
            self.doc.propose(Card { at: self.berth(source, card.size), ..Card::clone(&card) }.into());
        }
    }

    fn draft_synthesis(&mut self, call: &mut Call) {
        let text = call.reader.answer().trim();
        let Some(prepared) = call.prepared.as_ref().filter(|_| !text.is_empty()) else { return };
        let mut draft = match call.drafts.made.first().map(|id| self.proposal(id)) {
            Some(Some(Item::Synthesis(draft))) => Synthesis::clone(draft),
            // The user has accepted or rejected it already.
            Some(_) => return,
            None => {
                // A card deleted meanwhile keeps its place, or every later citation would be off by one.
                let cards: Vec<Arc<Card>> =
                    prepared.cards.iter().map(|id| self.board().card(id).cloned().unwrap_or_default()).collect();
                let among: Set<&Id> = prepared.cards.iter().collect();
                let outgoing =
                    prepared.cards.iter().flat_map(|id| self.board().links_of(id).filter(move |link| link.from == *id));
                let links = outgoing.filter(|link| among.contains(&link.to)).cloned().collect();
                let hub = cards.iter().rev().max_by_key(|card| self.board().links_of(&card.id).count());
                let title = hub.map(|card| markdown::title(&card.text, 60)).unwrap_or_default().into();
                let (id, order) = (self.new_id(), self.next_proposal_order());
                call.drafts.made.push(id.clone());
                Synthesis {
                    id,
                    order,
                    title,
                    created: self.now,
                    origin: origin(call),
                    cards,
                    links,
                    ..Synthesis::default()
                }
            }
        };
        draft.text = text.into();
        self.doc.propose(draft.into());
    }
}
