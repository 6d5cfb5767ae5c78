//! Makes steps of events, one event at a time.

use super::{
    Action, Edit, Source, Step, StepId, Target,
    recording::{Cause, Deed, Event, Known, Start, Touch},
};
use crate::{
    assistant::Task,
    board::{CARD_SIZE, Card, Group, Id, Item, Link, Map, Point, Text, sorting::SharedSort},
};

/// How a run will find a card from before the recording, and how many cards its source has in all.
pub type Resolved = Map<Id, (Target, usize)>;

pub fn resolve(start: &Start, known: &Known) -> (Id, (Target, usize)) {
    let id = known.item.key().id;
    let (from, place, count) = match (start.selection.iter().position(|selected| *selected == id), &known.by_tag) {
        (Some(place), _) => (Source::Selection, place, start.selection.len()),
        (_, Some((tag, place, count))) => (Source::Tag(tag.clone()), *place, *count),
        _ => (Source::Text(known.item.text().clone()), known.by_text, usize::MAX),
    };
    (id, (Target { from, place: Some(place) }, count))
}

#[derive(Debug)]
pub struct Draft {
    pub step: Step,
    /// For a rewriting, what the card said before it.
    pub was: Text,
    /// For a model step, how many things were accepted of it.
    pub accepted: usize,
}

#[derive(Debug, Default)]
pub struct Builder {
    pub drafts: Vec<Draft>,
    targets: Resolved,
    corner: Option<Point>,
    /// The place in `drafts` of the last model step, and how many cards have come of it.
    asked: Option<(usize, usize)>,
}

impl Builder {
    pub fn new(start: &Start, targets: Resolved) -> Self {
        Self { targets, corner: start.corner, ..Self::default() }
    }

    fn push(&mut self, action: Action) -> StepId {
        let id = self.drafts.len() as StepId + 1;
        self.drafts.push(Draft { step: Step { id, action }, was: Text::default(), accepted: 0 });
        id
    }

    fn one(&self, id: &Id) -> Option<Target> {
        self.targets.get(id).map(|(target, _)| target.clone())
    }

    /// Where all the cards of a source are meant, the step takes however many it has in a run.
    fn several(&self, ids: &[Id]) -> Vec<Target> {
        let found: Vec<&(Target, usize)> = ids.iter().filter_map(|id| self.targets.get(id)).collect();
        let mut counts: Map<&Source, (usize, usize)> = Map::default();
        for (target, all) in &found {
            let (meant, most) = counts.entry(&target.from).or_default();
            (*meant, *most) = (*meant + 1, *all.max(most));
        }
        let mut whole = crate::board::Set::default();
        let widen = |(target, _): &&(Target, usize)| match counts.get(&target.from) {
            Some((meant, all)) if meant == all => whole.insert(target.from.clone()).then(|| target.from.clone().into()),
            _ => Some(target.clone()),
        };
        found.iter().filter_map(widen).collect()
    }

    pub fn take(&mut self, event: &Event) {
        let other = || Action::Other { command: event.command.clone() };
        match &event.deed {
            Deed::Looked => {}
            Deed::Searched(query) => _ = self.push(Action::Find { query: query.clone() }),
            Deed::Asked(ask) if ask.task == Task::Operate => {
                let (instruction, cards) = (ask.instruction.clone(), self.several(&ask.selection));
                if cards.is_empty() == ask.selection.is_empty() {
                    self.asked = Some((self.drafts.len(), 0));
                    self.push(Action::Ask {
                        operation: ask.operation,
                        mode: ask.mode,
                        instruction,
                        count: ask.count,
                        cards,
                    });
                }
            }
            Deed::Asked(_) | Deed::Other => {
                self.asked = None;
                self.push(other());
            }
            Deed::Changed { cause: Cause::Layout(nodes), .. } => {
                _ = self.push(Action::Arrange { cards: self.several(nodes) })
            }
            Deed::Changed { cause: Cause::Acceptance, touches, .. } if self.asked.is_some() => self.accept(touches),
            Deed::Changed { touches, held, .. } => {
                self.change(touches, held, event.command == "type");
                if touches
                    .iter()
                    .flat_map(|(before, after)| [before, after])
                    .any(|it| matches!(it, Some(Item::Synthesis(_))))
                {
                    self.push(other());
                }
            }
        }
    }

    fn accept(&mut self, touches: &[Touch]) {
        let Some((place, cards)) = &mut self.asked else { return };
        let draft = &mut self.drafts[*place];
        draft.accepted += touches.len();
        let from = Source::Step(draft.step.id);
        for card in touches
            .iter()
            .filter_map(|touch| if let (None, Some(Item::Card(card))) = touch { Some(card) } else { None })
        {
            self.targets.insert(card.id.clone(), (Target { from: from.clone(), place: Some(*cards) }, 0));
            *cards += 1;
        }
        self.targets.values_mut().filter(|(target, _)| target.from == from).for_each(|(_, all)| *all = *cards);
    }

    /// In an order that keeps the board valid: old links go, cards come and change, links come, cards go.
    fn change(&mut self, touches: &[Touch], held: &[(Id, Vec<Id>)], is_typing: bool) {
        let gone =
            touches.iter().filter_map(|touch| if let (Some(item), None) = touch { Some(item.key()) } else { None });
        let gone: Vec<Id> = gone.filter(|key| key.kind.is_node()).map(|key| key.id).collect();
        let link_in = |item: &Option<Item>| if let Some(Item::Link(link)) = item { Some(link.clone()) } else { None };
        let links: Vec<_> = touches.iter().map(|(before, after)| (link_in(before), link_in(after))).collect();
        let has_same_ends = |a: &Link, b: &Link| (&a.from, &a.to) == (&b.from, &b.to);
        for (before, after) in &links {
            if let Some(old) = before.as_ref().filter(|old| after.as_ref().is_none_or(|new| !has_same_ends(old, new)))
                && !gone.contains(&old.from)
                && !gone.contains(&old.to)
                && let Some((from, to)) = self.one(&old.from).zip(self.one(&old.to))
            {
                self.push(Action::Unlink { from, to });
            }
        }
        let mut changed = self.make_nodes(touches, held);
        changed.extend(touches.iter().filter_map(|(before, after)| before.clone().zip(after.clone())));
        self.edit(&changed, is_typing);
        for (before, after) in &links {
            let Some(new) = after else { continue };
            let old = before.clone().filter(|old| has_same_ends(old, new));
            let differing = |read: fn(&Link) -> &Text| {
                Some(read(new).clone()).filter(|text| *text != old.as_deref().map(read).cloned().unwrap_or_default())
            };
            let (mechanism, colour) =
                (differing(|it| &it.mechanism).map(|it| it.to_string()), differing(|it| &it.color));
            let is_same =
                mechanism.is_none() && colour.is_none() && old.as_ref().is_some_and(|old| old.kind == new.kind);
            if let Some((from, to)) = self.one(&new.from).zip(self.one(&new.to)).filter(|_| !is_same) {
                self.push(Action::Link { from, to, kind: new.kind, mechanism, colour });
            }
        }
        if !gone.is_empty() {
            self.push(Action::Delete { cards: self.several(&gone) });
        }
    }

    /// Returns each as its step makes it, beside what it should be.
    fn make_nodes(&mut self, touches: &[Touch], held: &[(Id, Vec<Id>)]) -> Vec<(Item, Item)> {
        let mut made: Vec<&Item> =
            touches.iter().filter(|touch| touch.0.is_none()).filter_map(|touch| touch.1.as_ref()).collect();
        // A frame needs what it holds to be there.
        made.sort_shared_by_key(|item| {
            if let Item::Group(group) = item { (group.rect().area() as u64, 0) } else { (0, item.order()) }
        });
        let mut bare = Vec::new();
        for item in made {
            let (action, plain): (_, Item) = match item {
                Item::Card(card) => {
                    let at = Some(card.at - *self.corner.get_or_insert(card.at));
                    let size = Some(card.size).filter(|size| size.x != CARD_SIZE.x);
                    let tags = crate::text::tags::typed_in(&card.text);
                    let plain = Card { text: card.text.clone(), tags, at: card.at, size: card.size, ..Card::default() };
                    (Action::Write { text: card.text.to_string(), at, size }, plain.into())
                }
                Item::Group(group) => {
                    let inside = held.iter().find(|(id, _)| *id == group.id).map_or(&[][..], |(_, inside)| inside);
                    let plain = Group { color: Text::default(), ..Group::clone(group) };
                    (Action::Group { label: group.label.to_string(), cards: self.several(inside) }, plain.into())
                }
                _ => continue,
            };
            let step = self.push(action);
            self.targets.insert(item.key().id, (Source::Step(step).into(), 1));
            bare.push((plain, item.clone()));
        }
        bare
    }

    /// The same edit of several cards is one step.
    fn edit(&mut self, changed: &[(Item, Item)], is_typing: bool) {
        let (mut shared, mut own): (Vec<(Edit, Vec<Id>)>, Vec<_>) = Default::default();
        let is_tagged =
            |pair: &(Item, Item)| matches!(pair, (Item::Card(old), Item::Card(new)) if old.tags != new.tags);
        let is_growth = is_typing || changed.iter().any(is_tagged);
        for (before, after) in changed {
            if matches!(after, Item::Header(_)) && before.text() != after.text() {
                self.push(Action::Title { text: after.text().to_string() });
            }
            for edit in if after.key().kind.is_node() { Edit::between(before, after) } else { Vec::new() } {
                match (shared.iter_mut().find(|(other, _)| *other == edit), edit) {
                    (_, edit @ Edit::Text(_)) => own.push((edit, after.key().id, before.text().clone())),
                    // What made room for a card that grew.
                    (_, Edit::Size(_) | Edit::Move(_)) if is_growth => {}
                    (Some((_, ids)), _) => ids.push(after.key().id),
                    (None, edit) => shared.push((edit, vec![after.key().id])),
                }
            }
        }
        let (first, last): (Vec<_>, Vec<_>) = shared.into_iter().partition(|(edit, _)| matches!(edit, Edit::Untag(_)));
        first.into_iter().for_each(|(edit, ids)| _ = self.push(Action::Edit { cards: self.several(&ids), edit }));
        for (edit, id, was) in own {
            self.push(Action::Edit { cards: self.one(&id).into_iter().collect(), edit });
            self.drafts.last_mut().into_iter().for_each(|draft| draft.was = was.clone());
        }
        last.into_iter().for_each(|(edit, ids)| _ = self.push(Action::Edit { cards: self.several(&ids), edit }));
    }
}
