//! Weights and marks, and how little it would take to change who wins.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Course, Decision};
use crate::{board::Id, board::sorting::SharedSort, i18n::Phrase, phrase};

pub const WEIGHTS: RangeInclusive<u8> = 1..=5;
pub const MARKS: RangeInclusive<u8> = 0..=5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Criterion {
    pub id: Id,
    pub name: String,
    pub weight: u8,
    /// By option.
    pub marks: BTreeMap<Id, u8>,
}

pub fn total(criteria: &[Criterion], option: &Id) -> u32 {
    criteria.iter().map(|it| u32::from(it.weight) * u32::from(it.marks.get(option).copied().unwrap_or(0))).sum()
}

/// `None` if two share the first place.
fn leader<'a>(criteria: &[Criterion], options: &'a [Course]) -> Option<&'a Course> {
    let best = options.iter().map(|option| total(criteria, &option.id)).max()?;
    let mut leaders = options.iter().filter(|option| total(criteria, &option.id) == best);
    leaders.next().filter(|_| leaders.next().is_none())
}

/// One weight, or one option's mark, set to another value.
struct Tweak<'a> {
    criterion: usize,
    option: Option<&'a Course>,
    from: u8,
    to: u8,
}

impl Tweak<'_> {
    fn applied(&self, criteria: &[Criterion]) -> Vec<Criterion> {
        let mut criteria = criteria.to_vec();
        match self.option {
            Some(option) => _ = criteria[self.criterion].marks.insert(option.id.clone(), self.to),
            None => criteria[self.criterion].weight = self.to,
        }
        criteria
    }
}

fn tweaks<'a>(criteria: &[Criterion], options: &'a [Course]) -> Vec<Tweak<'a>> {
    let mut tweaks = Vec::new();
    for (criterion, own) in criteria.iter().enumerate() {
        tweaks.extend(WEIGHTS.map(|to| Tweak { criterion, option: None, from: own.weight, to }));
        for option in options {
            let from = own.marks.get(&option.id).copied().unwrap_or(0);
            tweaks.extend(MARKS.map(|to| Tweak { criterion, option: Some(option), from, to }));
        }
    }
    tweaks.sort_shared_by_key(|tweak| tweak.from.abs_diff(tweak.to));
    tweaks
}

impl Decision {
    pub fn is_fully_marked(&self) -> bool {
        let has_all = |it: &Criterion| self.options.iter().all(|option| it.marks.contains_key(&option.id));
        !self.criteria.is_empty() && self.criteria.iter().all(has_all)
    }

    /// Who leads, and the least change of one number that would put another option ahead.
    pub fn standing(&self) -> Vec<Phrase> {
        let Self { criteria, options, .. } = self;
        let Some(first) = leader(criteria, options) else { return vec![phrase!("criteria-tie")] };
        let overturn = |tweak: Tweak| {
            let winner = leader(&tweak.applied(criteria), options).filter(|winner| winner.id != first.id)?;
            let told = match tweak.option {
                Some(option) => phrase!("criteria-by-mark", option = option.name.as_str()),
                None => phrase!("criteria-by-weight"),
            };
            let told =
                told.with("winner", winner.name.as_str()).with("criterion", criteria[tweak.criterion].name.as_str());
            Some(told.with("from", u32::from(tweak.from)).with("to", u32::from(tweak.to)))
        };
        let next = options.iter().filter(|it| it.id != first.id).map(|it| total(criteria, &it.id)).max().unwrap_or(0);
        vec![
            phrase!("criteria-leader", option = first.name.as_str(), total = total(criteria, &first.id), next = next),
            tweaks(criteria, options).into_iter().find_map(overturn).unwrap_or(phrase!("criteria-robust")),
        ]
    }
}
