//! Reviewing what an engine proposed. Proposals live beside the board, outside its undo history.

use super::{PrivateMsg, Proposing, proposals_changed};
use crate::{
    analysis::activity,
    assistant::Task,
    board::{Card, Change, Field, Id, Item, Kind, Map, Rect, Set, point, route::Route, sorting::SharedSort},
    editor::{
        kernel::{Context, Event, Scene, chrome::Panel, commands::command, journal::Noted},
        services::calls::Call,
    },
    formats::record::Record,
    phrase,
    text::{fit, tags},
    workflow::recording::Cause,
};

fn region_of(scene: Scene, routes: &Map<Id, Route>, proposal: &Item) -> Option<Rect> {
    match proposal {
        Item::Link(link) => {
            let (from, to) = scene.proposal_ends(link)?;
            // With its mechanism, and the buttons under that.
            let label = Rect::around(routes.get(&link.id)?.middle() + point(0.0, 20.0), point(170.0, 100.0));
            Some(from.union(to).union(label))
        }
        other => other.rect().map(|rect| rect.grow(24.0)),
    }
}

/// Brings new proposals into view, as far as can be read together: with a board that is in view whole, else all of
/// them, else the first.
pub(super) fn show_proposals(cx: &mut Context, ids: &[Id]) {
    let routes = cx.scene().proposal_routes();
    let regions: Vec<Rect> =
        ids.iter().filter_map(|id| region_of(cx.scene(), &routes, cx.scene().proposal(id)?)).collect();
    let Some(all) = Rect::enclosing(regions.iter().copied()) else { return };
    // The tools of a card that has only just been written would lie over them.
    if !cx.selection.is_chosen() && cx.typing.is_none() {
        cx.select([]);
    }
    let board = cx.spatial.bounds().filter(|board| cx.camera.visible().contains(*board));
    let choices = board.map(|board| board.union(all)).into_iter().chain([all]);
    cx.make_readable(choices.into_iter().find(|region| cx.scene().can_be_read_whole(*region)).unwrap_or(regions[0]));
}

impl Proposing {
    pub(super) fn visit_next_proposal(&mut self, cx: &mut Context) {
        // A link to a proposed card is seen with that card.
        let is_a_stop = |item: &&Item| !matches!(item, Item::Link(link) if cx.board().link_ends(link).is_none());
        let routes = cx.scene().proposal_routes();
        let stops: Vec<&Item> = cx.scene().proposals().filter(is_a_stop).collect();
        let next = stops.iter().position(|item| Some(item.key().id) == self.visited).map_or(0, |place| place + 1);
        let stop = stops.get(next % stops.len().max(1));
        self.visited = stop.map(|item| item.key().id);
        match stop.and_then(|item| region_of(cx.scene(), &routes, item)) {
            Some(region) => cx.visit(region),
            None => cx.chrome.panel = Some(Panel::Syntheses),
        }
        self.visited_proposals += 1;
    }

    /// One undo step. A link brings its proposed ends, and a card its links to what is then on the board.
    pub(super) fn accept(&mut self, cx: &mut Context, ids: &[Id]) {
        cx.finish_typing();
        let writing = self.unfinished.as_mut().filter(|(id, _)| ids.contains(id));
        if let Some((id, is_accepted)) = writing {
            let others: Vec<Id> = ids.iter().filter(|other| *other != id).cloned().collect();
            *is_accepted = true;
            cx.inform(phrase!("synthesis-accepted-early"));
            return self.accept(cx, &others);
        }
        let links =
            || cx.scene().proposals().filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None });
        let ends = links().filter(|link| ids.contains(&link.id)).flat_map(|link| [&link.from, &link.to]);
        let mut taken: Set<Id> =
            ids.iter().chain(ends).filter(|id| cx.scene().proposal(id).is_some()).cloned().collect();
        let is_there = |end: &Id| taken.contains(end) || cx.board().node_rect(end).is_some();
        let brought = links().filter(|link| {
            (taken.contains(&link.from) || taken.contains(&link.to)) && is_there(&link.from) && is_there(&link.to)
        });
        let brought: Vec<Id> = brought.map(|link| link.id.clone()).collect();
        taken.extend(brought);

        let mut items: Vec<&Item> = cx.scene().proposals().filter(|item| taken.contains(&item.key().id)).collect();
        items.retain(|item| !matches!(item, Item::Link(link) if cx.board().has_duplicate_of(link)));
        items.sort_shared_by_key(|item| item.key().kind);
        let proposed: Vec<Item> = items.iter().copied().cloned().collect();
        let mut change = Change::default();
        for (item, order) in items.into_iter().zip(cx.board().last_order() + 1..) {
            match item {
                Item::Card(card) => change.put(Card { order, created: cx.now, ..Card::clone(card) }),
                other => change.put(other.clone().renamed(other.key().id, order)),
            }
        }
        cx.history.open_for_run();
        cx.note(|| Noted::Cause(Cause::Acceptance));
        if cx.extend_step(change, None) {
            // Undoing a run takes its proposals too.
            self.accepted = (!cx.history.is_held).then(|| (cx.history.newest_step(), proposed));
            cx.announce(Event::Accepted(taken.iter().cloned().collect()));
            cx.send(PrivateMsg::CloseAcceptance);
            for id in &taken {
                cx.doc.withdraw(id);
            }
            let friction: Vec<Id> =
                taken.into_iter().filter(|id| cx.board().card(id).is_some_and(|card| card.friction)).collect();
            if !friction.is_empty() {
                cx.log(activity::Event::FrictionAccepted(friction));
            }
            cx.save_soon();
        }
    }

    /// An acceptance that is undone leaves its proposals to choose among, until it is redone.
    pub(super) fn follow_acceptance(&mut self, cx: &mut Context) {
        let undone = self.accepted.take_if(|(step, _)| cx.history.has_just_undone(*step)).map(|(_, items)| items);
        let is_on_board = |item: &Item| cx.board().item(&item.key()).is_some();
        let back: Vec<Item> = undone.into_iter().flatten().filter(|item| !is_on_board(item)).collect();
        let redone: Vec<Id> =
            cx.doc.proposals().iter().filter(|item| is_on_board(item)).map(|it| it.key().id).collect();
        if back.is_empty() && redone.is_empty() {
            return;
        }
        for item in back {
            cx.doc.propose(item);
        }
        for proposal in &redone {
            cx.doc.withdraw(proposal);
        }
        proposals_changed(cx);
        cx.save_soon();
    }

    pub(super) fn reject_all(&mut self, cx: &mut Context) {
        self.unfinished = None;
        // A review or a chat proposes nothing, and goes on.
        let proposes = |call: &Call| {
            call.is_as_asked() && matches!(call.ask.task, Task::Operate | Task::Combine(_) | Task::Map(_))
        };
        if cx.scene().has_call(proposes) {
            cx.cancel_call();
        }
        withdraw_where(cx, |_| true);
        // A run has gone on by the time that this could be read.
        if !cx.history.is_held && !cx.scene().is_showing("proposals-rejected") {
            cx.offer(phrase!("proposals-rejected"), command!("restore-proposals"));
        }
    }
}

/// A card takes its proposed links with it.
pub(crate) fn reject(cx: &mut Context, id: &Id) {
    withdraw_where(cx, |item| {
        item.key().id == *id || matches!(item, Item::Link(link) if link.from == *id || link.to == *id)
    });
}

fn withdraw_where(cx: &mut Context, is_rejected: impl Fn(&Item) -> bool) {
    let rejected: Vec<Item> = cx.doc.proposals().iter().filter(|item| is_rejected(item)).cloned().collect();
    for item in &rejected {
        cx.doc.withdraw(&item.key().id);
    }
    // A rejection takes no undo step, so where it may take the user's own words, the way back is shown.
    let is_precious = |item: &Item| {
        matches!(item, Item::Synthesis(_)) || item.fields().iter().any(|field| matches!(field, Field::Edited(1..)))
    };
    if rejected.iter().any(is_precious) {
        cx.offer_until_dismissed(phrase!("proposals-rejected"), command!("restore-proposals"));
    }
    let mut earlier = cx.ways_back.take(Kind::Proposal);
    earlier.retain(|record| matches!(record, Record::Proposal(item) if is_precious(item)));
    cx.ways_back.keep(earlier.into_iter().chain(rejected.into_iter().map(Record::Proposal)));
    proposals_changed(cx);
    cx.save_soon();
}

pub(super) fn restore_rejected(cx: &mut Context) {
    for record in cx.ways_back.take(Kind::Proposal) {
        cx.doc.keep(record);
    }
    cx.clear_notices();
    proposals_changed(cx);
    cx.save_soon();
}

pub(super) fn rewrite_proposal(cx: &mut Context, id: &Id, text: String) {
    let Some(mut item) = cx.scene().proposal(id).cloned() else { return };
    if let Item::Card(card) = item.clone() {
        let tags = tags::after_edit(&card.tags, &card.text, &text);
        item.set(Field::Size(card.size.max(fit::size(&text, &tags))));
        item.set(Field::Tags(tags));
    }
    item.set(Field::Edited(cx.now));
    item.set(Field::Text(text.into()));
    cx.doc.propose(item);
    proposals_changed(cx);
    cx.save_soon();
}
