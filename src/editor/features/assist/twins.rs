//! Which proposed cards only restate. They are marked, and left out of *Accept all*.

use super::Proposing;
use crate::{
    analysis::quotes_by_design,
    board::{Id, Item, LinkKind, Map, Text},
    editor::kernel::{Context, Event, Scene, commands::command},
    phrase,
    service::{Request, Ticket},
};

#[derive(Debug, Default)]
pub struct Twins {
    found: Map<Id, Id>,
    /// What the last question to the worker was about.
    asked: Vec<(Id, Text)>,
    awaited: Option<Ticket>,
    /// *Accept all* was pressed before the answer.
    owes_acceptance: bool,
    /// The cards of a call that has just ended, in case all of them restate.
    batch: Vec<Id>,
}

impl Twins {
    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }
}

impl Proposing {
    /// The card, or the earlier proposal, that a proposal restates.
    pub(crate) fn twin_of(&self, scene: Scene, proposal: &Id) -> Option<Item> {
        let twin = self.twins.found.get(proposal)?;
        scene.board().card(twin).cloned().map(Item::Card).or_else(|| scene.proposal(twin).cloned())
    }

    pub(super) fn check_twins(&mut self, cx: &mut Context) {
        let to_check = |item: &Item| match item {
            Item::Card(card) if !quotes_by_design(card) && !objects(cx.scene(), &card.id) => {
                Some((card.id.clone(), card.text.clone()))
            }
            _ => None,
        };
        let cards: Vec<_> = cx.doc.proposals().iter().filter_map(to_check).collect();
        if cards.is_empty() {
            self.twins = Twins::default();
        } else if cards != self.twins.asked {
            let ticket = cx.new_ticket();
            self.twins.asked = cards.clone();
            self.twins.awaited = Some(ticket);
            cx.ask_worker(Request::FindTwins(ticket, cards));
            cx.expect_unread();
            cx.announce(Event::RestWanted);
        }
    }

    /// For when the board has changed, and the proposals have not.
    pub(super) fn check_twins_again(&mut self, cx: &mut Context) {
        self.twins.asked.clear();
        self.check_twins(cx);
    }

    pub(super) fn judge_batch(&mut self, cx: &mut Context, cards: Vec<Id>) {
        self.twins.batch = cards;
        self.check_twins_again(cx);
    }

    pub(super) fn twins_found(&mut self, cx: &mut Context, ticket: Ticket, pairs: Vec<(Id, Id)>) {
        let twins = &mut self.twins;
        if twins.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        twins.found = pairs.into_iter().collect();
        let batch = std::mem::take(&mut twins.batch);
        if std::mem::take(&mut twins.owes_acceptance) {
            self.accept_all(cx);
        } else if !batch.is_empty() && batch.iter().all(|card| twins.found.contains_key(card)) {
            offer_to_diverge(cx);
        }
    }

    pub(super) fn accept_all(&mut self, cx: &mut Context) {
        self.check_twins(cx);
        if self.twins.is_busy() {
            return self.twins.owes_acceptance = true;
        }
        let restates = |item: &Item| match item {
            Item::Link(link) => self.twin_of(cx.scene(), &link.from).or(self.twin_of(cx.scene(), &link.to)).is_some(),
            other => self.twin_of(cx.scene(), &other.key().id).is_some(),
        };
        let fresh: Vec<Id> = cx.scene().proposals().filter(|item| !restates(item)).map(|item| item.key().id).collect();
        if fresh.is_empty() { offer_to_diverge(cx) } else { self.accept(cx, &fresh) }
    }
}

/// Whether a proposed card is friction, or opposes something.
pub(crate) fn objects(scene: Scene, proposal: &Id) -> bool {
    scene.doc().proposals().iter().any(|item| match item {
        Item::Card(card) => card.id == *proposal && card.friction,
        Item::Link(link) => link.from == *proposal && link.kind == LinkKind::Opposes,
        _ => false,
    })
}

fn offer_to_diverge(cx: &mut Context) {
    cx.offer_until_dismissed(phrase!("assist-all-restate"), command!("op-diverge"));
}
