//! The changes that the user makes to a decision.

use crate::{
    board::Id,
    deciding::{
        Course, Decision, Placement,
        criteria::{Criterion, MARKS, WEIGHTS},
    },
};

const USUAL_WEIGHT: u8 = 3;

/// A field that is typed in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Words {
    Question,
    Option(Id),
    Criterion(Id),
    Choice,
    Signs,
    LookAgain,
    NextLook,
}

impl Words {
    pub fn of(&self, decision: &Decision) -> String {
        self.field(&mut decision.clone()).map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn set(&self, decision: &mut Decision, text: String) {
        if let Some(field) = self.field(decision) {
            *field = text;
        }
    }

    fn field<'a>(&self, decision: &'a mut Decision) -> Option<&'a mut String> {
        Some(match self {
            Self::Question => &mut decision.question,
            Self::Option(id) => &mut decision.options.iter_mut().find(|option| option.id == *id)?.name,
            Self::Criterion(id) => &mut criterion(decision, id)?.name,
            Self::Choice => &mut decision.choice,
            Self::Signs => &mut decision.signs,
            Self::LookAgain => &mut decision.look_again,
            Self::NextLook => &mut decision.next_look,
        })
    }
}

fn criterion<'a>(decision: &'a mut Decision, id: &Id) -> Option<&'a mut Criterion> {
    decision.criteria.iter_mut().find(|criterion| criterion.id == *id)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    AddOption,
    RemoveOption(Id),
    /// Makes an option of a card, with these words.
    Promote(Id, String),
    /// The cards of one point.
    Place(Vec<Id>, Placement),
    AddCriterion,
    RemoveCriterion(Id),
    Weigh(Id, u8),
    /// A criterion, an option and its mark.
    Mark(Id, Id, Option<u8>),
    Choose(Id),
    Confide(Option<u32>),
}

impl Edit {
    /// Returns the name of what it removed, if that had one. A recorded decision must be reopened first.
    pub(super) fn apply(self, decision: &mut Decision, new_id: Id) -> Option<String> {
        let before_inaction = decision.options.iter().take_while(|option| !option.is_inaction()).count();
        let mut removed = None;
        match self {
            _ if decision.taken.is_some() => {}
            // A second press must not add a second empty row.
            Self::AddOption if decision.options.iter().any(|option| option.name.is_empty()) => {}
            Self::AddOption => decision.options.insert(before_inaction, Course { id: new_id, name: String::new() }),
            Self::Promote(id, _) if decision.option(&id).is_some() => {}
            Self::Promote(id, name) => {
                decision.options.insert(before_inaction, Course { id, name });
                decision.options.retain(|option| !option.name.is_empty());
            }
            Self::RemoveOption(_) if decision.options.len() <= 2 => {}
            Self::RemoveOption(id) => {
                removed = decision.options.extract_if(.., |option| option.id == id).next().map(|option| option.name);
                decision.chosen.take_if(|chosen| *chosen == id);
            }
            Self::Place(cards, placement) => {
                decision.placed.extend(cards.into_iter().map(|card| (card, placement.clone())))
            }
            Self::AddCriterion if decision.criteria.iter().any(|criterion| criterion.name.is_empty()) => {}
            Self::AddCriterion => {
                decision.criteria.push(Criterion { id: new_id, weight: USUAL_WEIGHT, ..Criterion::default() })
            }
            Self::RemoveCriterion(id) => {
                removed = decision.criteria.extract_if(.., |it| it.id == id).next().map(|it| it.name)
            }
            Self::Weigh(id, weight) => {
                criterion(decision, &id)?.weight = weight.clamp(*WEIGHTS.start(), *WEIGHTS.end())
            }
            Self::Mark(id, option, Some(mark)) => {
                _ = criterion(decision, &id)?.marks.insert(option, mark.min(*MARKS.end()))
            }
            Self::Mark(id, option, None) => _ = criterion(decision, &id)?.marks.remove(&option),
            Self::Choose(id) => decision.chosen = Some(id),
            Self::Confide(percent) => decision.confidence = percent,
        }
        removed.filter(|name| !name.is_empty())
    }
}
