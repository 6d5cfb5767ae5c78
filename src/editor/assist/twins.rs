//! Which proposed cards only restate. They are marked, and left out of *Accept all*.

use crate::{
    analysis::quotes_by_design,
    board::{Id, Item, LinkKind, Map, Text},
    editor::Editor,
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

impl Editor {
    /// The card, or the earlier proposal, that a proposal restates.
    pub fn twin_of(&self, proposal: &Id) -> Option<Item> {
        let twin = self.view.assist.twins.found.get(proposal)?;
        self.board().card(twin).cloned().map(Item::Card).or_else(|| self.proposal(twin).cloned())
    }

    /// Whether a proposed card is friction, or opposes something.
    pub(super) fn objects(&self, proposal: &Id) -> bool {
        self.doc.proposals().iter().any(|item| match item {
            Item::Card(card) => card.id == *proposal && card.friction,
            Item::Link(link) => link.from == *proposal && link.kind == LinkKind::Opposes,
            _ => false,
        })
    }

    pub(in crate::editor) fn check_twins(&mut self) {
        let to_check = |item: &Item| match item {
            Item::Card(card) if !quotes_by_design(card) && !self.objects(&card.id) => {
                Some((card.id.clone(), card.text.clone()))
            }
            _ => None,
        };
        let cards: Vec<_> = self.doc.proposals().iter().filter_map(to_check).collect();
        if cards.is_empty() {
            self.view.assist.twins = Twins::default();
        } else if cards != self.view.assist.twins.asked {
            let ticket = self.new_ticket();
            (self.view.assist.twins.asked, self.view.assist.twins.awaited) = (cards.clone(), Some(ticket));
            self.ask_worker(Request::FindTwins(ticket, cards));
            self.expect_unread();
            self.look_soon();
        }
    }

    /// For when the board has changed, and the proposals have not.
    pub(in crate::editor) fn check_twins_again(&mut self) {
        self.view.assist.twins.asked.clear();
        self.check_twins();
    }

    pub(super) fn judge_batch(&mut self, cards: Vec<Id>) {
        self.view.assist.twins.batch = cards;
        self.check_twins_again();
    }

    pub(in crate::editor) fn twins_found(&mut self, ticket: Ticket, pairs: Vec<(Id, Id)>) {
        let twins = &mut self.view.assist.twins;
        if twins.awaited.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        twins.found = pairs.into_iter().collect();
        let batch = std::mem::take(&mut twins.batch);
        if std::mem::take(&mut twins.owes_acceptance) {
            self.accept_all();
        } else if !batch.is_empty() && batch.iter().all(|card| twins.found.contains_key(card)) {
            self.offer_to_diverge();
        }
    }

    fn offer_to_diverge(&mut self) {
        self.offer_until_dismissed(phrase!("assist-all-restate"), "op-diverge");
    }

    pub(super) fn accept_all(&mut self) {
        self.check_twins();
        if self.view.assist.twins.is_busy() {
            return self.view.assist.twins.owes_acceptance = true;
        }
        let restates = |item: &Item| match item {
            Item::Link(link) => self.twin_of(&link.from).or(self.twin_of(&link.to)).is_some(),
            other => self.twin_of(&other.key().id).is_some(),
        };
        let fresh: Vec<Id> = self.proposals().filter(|item| !restates(item)).map(|item| item.key().id).collect();
        if fresh.is_empty() { self.offer_to_diverge() } else { self.accept(&fresh) }
    }
}
