//! What is seen and can be selected, and what stands out. None of it changes the board or its analysis.

use super::{Context, Event, Scene};
use crate::{
    board::{Card, Diff, Id, Item, Link, Origin, Set, Status, Text, spatial::Shape},
    service::Ticket,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Priority,
    Neutral,
    Friction,
    Archived,
}

impl Standing {
    pub const NAMES: [(Self, &str); 4] = [
        (Self::Priority, "priority"),
        (Self::Neutral, "neutral"),
        (Self::Friction, "friction"),
        (Self::Archived, "archived"),
    ];

    fn holds(self, card: &Card) -> bool {
        match self {
            Self::Priority => card.status == Status::Priority,
            Self::Neutral => card.status == Status::Neutral,
            Self::Friction => card.friction,
            Self::Archived => card.archived,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub standing: Option<Standing>,
    pub tag: Option<Text>,
    pub origin: Option<Origin>,
}

impl Filter {
    pub fn is_on(&self) -> bool {
        *self != Self::default()
    }

    fn passes(&self, card: &Card) -> bool {
        self.standing.is_none_or(|standing| standing.holds(card))
            && self.tag.as_ref().is_none_or(|tag| card.tags.contains(tag))
            && self.origin.is_none_or(|origin| origin == card.origin)
    }
}

impl<'a> Scene<'a> {
    fn hides_anything(self) -> bool {
        self.settings().hides_archived || self.filter().is_on()
    }

    pub(crate) fn is_card_shown(self, card: &Card) -> bool {
        let filter = self.filter();
        let is_put_away =
            card.archived && self.settings().hides_archived && filter.standing != Some(Standing::Archived);
        !is_put_away && filter.passes(card) || self.is_typed_in(&card.id)
    }

    fn is_link_shown(self, link: &Link) -> bool {
        !self.hides_anything()
            || [&link.from, &link.to]
                .iter()
                .all(|end| self.board().card(end).is_none_or(|card| self.is_card_shown(card)))
    }

    pub(crate) fn is_shown(self, item: &Item) -> bool {
        match item {
            Item::Card(card) => self.is_card_shown(card),
            Item::Link(link) => self.is_link_shown(link),
            _ => true,
        }
    }

    pub(crate) fn is_shape_shown(self, shape: &Shape) -> bool {
        match shape {
            Shape::Card(card) => !self.hides_anything() || self.is_card_shown(card),
            Shape::Link(link, _) => self.is_link_shown(link),
            Shape::Group(_) => true,
        }
    }

    /// `None` when nothing is being pointed out.
    pub(crate) fn is_lit(self, id: &Id) -> Option<bool> {
        self.spotlight().as_ref().map(|lit| lit.contains(id))
    }
}

impl Context<'_> {
    pub(crate) fn set_filter(&mut self, filter: Filter) {
        if std::mem::replace(&mut *self.filter, filter) != *self.filter {
            self.visibility_changed();
        }
    }

    pub(crate) fn visibility_changed(&mut self) {
        self.damage.everything();
        self.damage.look_revision += 1;
        self.restore_selection(self.selection.clone());
        self.announce(Event::VisibilityChanged);
    }

    /// A card that vanished as it was made would look lost.
    pub(crate) fn show_new_cards(&mut self, diff: &Diff) {
        let mut made = diff.steps().iter().filter(|step| step.before.is_none()).filter_map(|step| step.after.as_ref());
        if made.any(|item| matches!(item, Item::Card(card) if !self.filter.passes(card))) {
            self.set_filter(Filter::default());
        }
    }

    /// A change to a card may hide or show its links too.
    pub(crate) fn refilter(&mut self, diff: &Diff) {
        if self.scene().hides_anything() {
            self.redraw(diff.steps().iter().map(|step| &step.key));
            self.restore_selection(self.selection.clone());
        }
    }

    /// Makes these stand out and fades the rest, until it is given none.
    pub(crate) fn spotlight_on(&mut self, ids: impl IntoIterator<Item = Id>) -> Ticket {
        let lit = Some(ids.into_iter().collect::<Set<Id>>()).filter(|lit| !lit.is_empty());
        if std::mem::replace(&mut *self.spotlight, lit) != *self.spotlight {
            self.damage.everything();
            self.damage.look_revision += 1;
        }
        let ticket = self.new_ticket();
        self.announce(Event::Spotlit(ticket));
        ticket
    }
}
