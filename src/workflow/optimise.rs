//! Drops what was undone, and joins keystrokes and drags.

use super::{
    Action, Edit, OWN_TEXT, Source, Step, StepId, Target,
    build::Draft,
    recording::{Cause, Deed, Event},
};
use crate::board::Map;

/// What became of each undo step.
#[derive(Debug, Default)]
pub struct Fates(Map<u64, Fate>);

#[derive(Debug, Default)]
struct Fate {
    is_recorded: bool,
    travels: usize,
    first_travel: usize,
}

impl Fates {
    pub fn read(&mut self, place: usize, event: &Event) {
        let Deed::Changed { undo_step, cause, .. } = &event.deed else { return };
        let fate = self.0.entry(*undo_step).or_default();
        if *cause != Cause::Travel {
            fate.is_recorded = true;
        } else {
            fate.first_travel = if fate.travels == 0 { place } else { fate.first_travel };
            fate.travels += 1;
        }
    }

    /// An undo and its redo cancel out. An undo of something from before the recording is a change like any other.
    pub fn counts(&self, place: usize, event: &Event) -> bool {
        let Deed::Changed { undo_step, cause, .. } = &event.deed else { return true };
        self.0.get(undo_step).is_none_or(|fate| match cause {
            Cause::Travel => !fate.is_recorded && fate.travels % 2 == 1 && fate.first_travel == place,
            _ => fate.travels % 2 == 0,
        })
    }
}

#[derive(Default)]
struct Joiner {
    kept: Vec<Draft>,
    places: Map<StepId, usize>,
    /// Steps before these places have been read by a later one, for their words and for their boxes.
    words_read: usize,
    boxes_read: usize,
}

pub fn join(drafts: Vec<Draft>) -> Vec<Step> {
    let mut joiner = Joiner::default();
    for draft in drafts {
        if !joiner.fold(&draft.step.action) && !joiner.kept.last_mut().is_some_and(|last| absorb(last, &draft)) {
            joiner.keep(draft);
        }
    }
    joiner.kept.into_iter().filter_map(finished).collect()
}

impl Joiner {
    fn keep(&mut self, draft: Draft) {
        let place = self.kept.len();
        match draft.step.action {
            Action::Ask { .. } => (self.words_read, self.boxes_read) = (place, place),
            Action::Find { .. } | Action::Edit { edit: Edit::Tag(_) | Edit::Untag(_), .. } => self.words_read = place,
            Action::Group { .. } | Action::Arrange { .. } => self.boxes_read = place,
            _ => {}
        }
        self.places.insert(draft.step.id, place);
        self.kept.push(draft);
    }

    /// Makes a card as it ends up, in place of making it and then changing it.
    fn fold(&mut self, action: &Action) -> bool {
        let Action::Edit { cards, edit } = action else { return false };
        let earliest = if matches!(edit, Edit::Text(_)) { self.words_read } else { self.boxes_read };
        let maker = |target: &Target| {
            let Source::Step(step) = target.from else { return None };
            let place = *self.places.get(&step).filter(|place| **place >= earliest)?;
            match (&self.kept[place].step.action, edit) {
                (Action::Write { .. }, Edit::Text(_) | Edit::Move(_) | Edit::Size(_)) => Some(place),
                (Action::Group { .. }, Edit::Text(_)) => Some(place),
                _ => None,
            }
        };
        let Some(makers) = cards.iter().map(maker).collect::<Option<Vec<usize>>>() else { return false };
        for place in &makers {
            match (&mut self.kept[*place].step.action, edit) {
                (Action::Write { text, .. } | Action::Group { label: text, .. }, Edit::Text(new)) => {
                    text.clone_from(new)
                }
                (Action::Write { at: Some(at), .. }, Edit::Move(by)) => *at = *at + *by,
                (Action::Write { size, .. }, Edit::Size(new)) => *size = Some(*new),
                _ => {}
            }
        }
        !makers.is_empty()
    }
}

/// Whether `next` has become part of the step just before it.
fn absorb(last: &mut Draft, next: &Draft) -> bool {
    match (&mut last.step.action, &next.step.action) {
        (Action::Edit { cards, edit }, Action::Edit { cards: others, edit: new }) if cards == others => {
            match (edit, new) {
                (Edit::Move(by), Edit::Move(more)) => *by = *by + *more,
                (_, Edit::Tag(_) | Edit::Untag(_)) => return false,
                (edit, new) if std::mem::discriminant(edit) == std::mem::discriminant(new) => *edit = new.clone(),
                _ => return false,
            }
        }
        (
            Action::Link { from, to, kind, mechanism, colour },
            Action::Link { from: start, to: end, kind: new_kind, mechanism: new_mechanism, colour: new_colour },
        ) if (&*from, &*to) == (start, end) => {
            (*kind, *mechanism, *colour) =
                (*new_kind, new_mechanism.clone().or(mechanism.take()), new_colour.clone().or(colour.take()));
        }
        (own @ Action::Find { .. }, new @ Action::Find { .. })
        | (own @ Action::Title { .. }, new @ Action::Title { .. }) => {
            *own = new.clone();
        }
        // Asking again, after nothing came of it.
        (own @ Action::Ask { .. }, new) if own == new && last.accepted == 0 => {
            (last.step.id, last.accepted) = (next.step.id, next.accepted);
        }
        (own @ Action::Other { .. }, new) if own == new => {}
        _ => return false,
    }
    true
}

/// Words that were put before or after a card's own are put round whatever the card of another run says.
fn finished(Draft { mut step, was, .. }: Draft) -> Option<Step> {
    match &mut step.action {
        Action::Find { query } if query.trim().is_empty() => return None,
        Action::Edit { edit, .. } if !was.is_empty() => {
            if let Edit::Text(text) = edit {
                match text.split_once(&*was) {
                    Some(("", "")) => return None,
                    Some(("", more)) => *edit = Edit::Append(more.to_owned()),
                    Some((before, after)) => *text = format!("{before}{OWN_TEXT}{after}"),
                    None => {}
                }
            }
        }
        _ => {}
    }
    Some(step)
}
