//! Reviewing what an engine proposed. Proposals live beside the board, outside its undo history.

use crate::{
    analysis::activity::Event,
    board::{Card, Change, Field, Id, Item, Link, Rect, Set, placement},
    editor::{Editor, chrome::Panel, journal::Noted},
    phrase,
    text::tags,
    workflow::recording::Cause,
};

impl Editor {
    /// Those that could be accepted now: a link whose end has been deleted is not shown, unless that is undone.
    pub fn proposals(&self) -> impl Iterator<Item = &Item> {
        self.doc
            .proposals()
            .iter()
            .filter(|item| !matches!(item, Item::Link(link) if self.proposal_ends(link).is_none()))
    }

    pub fn proposal(&self, id: &Id) -> Option<&Item> {
        self.doc.proposals().iter().find(|item| item.key().id == *id)
    }

    /// The boxes at the ends of a proposed link, which may be proposals too.
    pub fn proposal_ends(&self, link: &Link) -> Option<(Rect, Rect)> {
        let rect = |id| self.shown_rect(id).or_else(|| self.proposal(id)?.rect());
        rect(&link.from).zip(rect(&link.to))
    }

    fn region_of(&self, proposal: &Item) -> Option<Rect> {
        match proposal {
            Item::Link(link) => self.proposal_ends(link).map(|(from, to)| from.union(to)),
            other => other.rect().map(|rect| rect.grow(24.0)),
        }
    }

    /// Brings new proposals into view, as far as can be read together: with a board that is in view whole, else all of
    /// them, else the first.
    pub(super) fn show_proposals(&mut self, ids: &[Id]) {
        let regions: Vec<Rect> = ids.iter().filter_map(|id| self.region_of(self.proposal(id)?)).collect();
        let Some(all) = Rect::enclosing(regions.iter().copied()) else { return };
        // The tools of a card that has only just been written would lie over them.
        if !self.view.selection.is_chosen() && self.view.typing.is_none() {
            self.select([]);
        }
        let board = self.view.spatial.bounds().filter(|board| self.view.camera.visible().contains(*board));
        let choices = board.map(|board| board.union(all)).into_iter().chain([all]);
        self.make_readable(choices.into_iter().find(|region| self.can_be_read_whole(*region)).unwrap_or(regions[0]));
    }

    pub(super) fn visit_next_proposal(&mut self) {
        // A link to a proposed card is seen with that card.
        let is_a_stop = |item: &&Item| !matches!(item, Item::Link(link) if self.board().link_ends(link).is_none());
        let stops: Vec<Option<Rect>> = self.proposals().filter(is_a_stop).map(|item| self.region_of(item)).collect();
        match stops.get(self.view.assist.visited_proposals % stops.len().max(1)) {
            Some(Some(region)) => self.visit(*region),
            _ => self.shell.chrome.panel = Some(Panel::Syntheses),
        }
        self.view.assist.visited_proposals += 1;
    }

    pub(super) fn next_proposal_order(&self) -> u64 {
        self.doc.proposals().last().map_or(0, |last| last.order() + 1)
    }

    /// One undo step. A link brings its proposed ends, and a card its links to what is then on the board.
    pub(super) fn accept(&mut self, ids: &[Id]) {
        self.finish_typing();
        let writing = self.view.assist.unfinished.as_mut().filter(|(id, _)| ids.contains(id));
        if let Some((id, is_accepted)) = writing {
            let others: Vec<Id> = ids.iter().filter(|other| *other != id).cloned().collect();
            *is_accepted = true;
            self.inform(phrase!("synthesis-accepted-early"));
            return self.accept(&others);
        }
        let links = || self.proposals().filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None });
        let ends = links().filter(|link| ids.contains(&link.id)).flat_map(|link| [&link.from, &link.to]);
        let mut taken: Set<Id> = ids.iter().chain(ends).filter(|id| self.proposal(id).is_some()).cloned().collect();
        let is_there = |end: &Id| taken.contains(end) || self.board().node_rect(end).is_some();
        let brought = links().filter(|link| {
            (taken.contains(&link.from) || taken.contains(&link.to)) && is_there(&link.from) && is_there(&link.to)
        });
        let brought: Vec<Id> = brought.map(|link| link.id.clone()).collect();
        taken.extend(brought);

        let mut items: Vec<&Item> = self.proposals().filter(|item| taken.contains(&item.key().id)).collect();
        items.retain(|item| !matches!(item, Item::Link(link) if self.board().has_duplicate_of(link)));
        items.sort_by_key(|item| item.key().kind);
        let mut change = Change::default();
        for (item, order) in items.into_iter().zip(self.board().last_order() + 1..) {
            match item {
                Item::Card(card) => change.put(Card { order, created: self.now, ..Card::clone(card) }),
                other => change.put(other.clone().renamed(other.key().id, order)),
            }
        }
        self.view.history.open_for_run();
        self.note(|| Noted::Cause(Cause::Acceptance));
        if self.extend_step(change, None) {
            if taken.iter().any(|id| self.board().synthesis(id).is_some())
                && std::mem::take(&mut self.view.syntheses.archives)
            {
                taken.iter().for_each(|id| self.condense(id));
            }
            self.view.history.close_for_run();
            taken.iter().for_each(|id| self.doc.withdraw(id));
            let friction: Vec<Id> =
                taken.into_iter().filter(|id| self.board().card(id).is_some_and(|card| card.friction)).collect();
            if !friction.is_empty() {
                self.log(Event::FrictionAccepted(friction));
            }
            self.save_soon();
        }
    }

    /// A card takes its proposed links with it.
    pub(super) fn reject(&mut self, id: &Id) {
        self.withdraw_where(|item| {
            item.key().id == *id || matches!(item, Item::Link(link) if link.from == *id || link.to == *id)
        });
    }

    pub(super) fn reject_all(&mut self) {
        self.view.assist.unfinished = None;
        self.cancel_call();
        self.withdraw_where(|_| true);
    }

    fn withdraw_where(&mut self, is_rejected: impl Fn(&Item) -> bool) {
        let rejected: Vec<Item> = self.doc.proposals().iter().filter(|item| is_rejected(item)).cloned().collect();
        rejected.iter().for_each(|item| self.doc.withdraw(&item.key().id));
        // A rejection takes no undo step, so where it may take the user's own words, the way back is shown.
        let is_precious = |item: &Item| {
            matches!(item, Item::Synthesis(_)) || item.fields().iter().any(|field| matches!(field, Field::Edited(1..)))
        };
        if rejected.iter().any(is_precious) {
            self.offer_until_dismissed(phrase!("proposals-rejected"), "restore-proposals");
        }
        self.view.assist.rejected.retain(is_precious);
        self.view.assist.rejected.extend(rejected);
        self.check_twins();
        self.save_soon();
    }

    pub(super) fn restore_rejected(&mut self) {
        std::mem::take(&mut self.view.assist.rejected).into_iter().for_each(|item| self.doc.propose(item));
        self.clear_notices();
        self.check_twins();
        self.save_soon();
    }

    pub(super) fn rewrite_proposal(&mut self, id: &Id, text: String) {
        let Some(mut item) = self.proposal(id).cloned() else { return };
        if let Item::Card(card) = item.clone() {
            item.set(Field::Tags(tags::after_edit(&card.tags, &card.text, &text)));
            item.set(Field::Size(card.size.max(placement::size_for(&text))));
        }
        item.set(Field::Edited(self.now));
        item.set(Field::Text(text.into()));
        self.doc.propose(item);
        self.check_twins();
        self.save_soon();
    }
}
