//! What a reading asks the user to settle, the most important first.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Reader, Repeats, Side, device,
    evidence::{Evidence, Leaning},
    points::Group,
    review::Review,
    settlement::Verdict,
};
use crate::{
    analysis::{CONFIG, Rank, Subject, quotes_by_design},
    board::{Card, Id, Link, LinkKind, Origin, sorting::SharedSort},
    i18n::Phrase,
    phrase,
    text::markdown,
};

/// With fewer cards on its one side, a board has only begun.
const MIN_ONE_SIDED: usize = 4;
/// The rank of a repeat that lowers the gauge.
const COUNTED_REPEAT: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FindingKind {
    Repeat,
    Tension,
    OneSided,
    Assumption,
    Objection,
}

impl FindingKind {
    /// Whether what it shows is that other reasons are wanted, rather than more on its own cards.
    pub(crate) fn calls_for_breadth(self) -> bool {
        matches!(self, Self::Repeat | Self::OneSided)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Repeat => "repeat",
            Self::Tension => "tension",
            Self::OneSided => "one-sided",
            Self::Assumption => "assumption",
            Self::Objection => "objection",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Standing {
    Open,
    /// By the settlement with this key.
    Settled(String, Verdict),
    /// By a card that is linked to it.
    Answered,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub by: Reader,
    /// Oldest first, except that a refuted card goes before the one that holds.
    pub cards: Vec<Id>,
    /// A repeat's or an objection's name, why two cards conflict, or how to test an assumption. It may be empty.
    pub(crate) note: String,
    /// The one side that is argued, and with how many points.
    pub(crate) argued: Option<(Side, usize)>,
    /// How many cards nobody has given a side, any of which may be the one that seems to be absent.
    pub(crate) unplaced: usize,
    pub(crate) standing: Standing,
}

impl Finding {
    fn new(kind: FindingKind, by: Reader, cards: Vec<Id>, note: &str) -> Self {
        Self { kind, by, cards, note: note.into(), argued: None, unplaced: 0, standing: Standing::Open }
    }

    pub fn is_open(&self) -> bool {
        self.standing == Standing::Open
    }

    /// What it says while it is open. What is not certain is put as a question.
    pub(crate) fn headline(&self) -> Phrase {
        let is_certain = self.by != Reader::Device && self.unplaced == 0;
        let key = format!("{}-{}", if is_certain { "found" } else { "doubt" }, self.kind.name());
        match self.argued {
            Some((side, points)) => Phrase::new(key).with("count", points).with("side", side.name()),
            None => Phrase::new(key).with("count", self.cards.len()),
        }
    }

    /// The headline, with enough of its subject to stand alone.
    pub(crate) fn told(&self, title: impl Fn(&Id) -> String) -> Phrase {
        let says = self.headline();
        match (self.kind, &self.cards[..]) {
            (FindingKind::Tension, [one, other]) => {
                phrase!("finding-about-two", says = says, one = title(one), other = title(other))
            }
            (FindingKind::Assumption, [card]) => phrase!("finding-about", says = says, text = title(card)),
            (FindingKind::OneSided, _) => says,
            _ => phrase!("finding-about", says = says, text = markdown::shorten(&self.note, 60)),
        }
    }

    /// Lower is more important.
    fn rank(&self, repeats: &Repeats) -> u8 {
        let counts = self.cards.iter().any(|card| repeats.cards.contains(card));
        match self.kind {
            FindingKind::Tension => 1,
            FindingKind::OneSided => 2,
            FindingKind::Repeat if counts => COUNTED_REPEAT,
            FindingKind::Assumption => 4,
            FindingKind::Objection if self.by != Reader::Device => 5,
            FindingKind::Repeat => 6,
            FindingKind::Objection => 7,
        }
    }
}

pub(super) fn list(
    subject: &Subject,
    evidence: &Evidence,
    review: &Review,
    groups: &mut [Group],
    repeats: &Repeats,
) -> Vec<Finding> {
    let ids = |cards: &[Rank]| subject.corpus.ids(cards.iter().copied());
    let mut findings = Vec::from_iter(one_sided(subject, groups));
    for group in groups.iter() {
        if let Some(by) = group.repeats.iter().map(|bond| bond.by).min() {
            findings.push(Finding::new(FindingKind::Repeat, by, ids(&group.cards), &group.name));
        }
    }
    for conflict in &evidence.conflicts {
        findings.push(Finding::new(FindingKind::Tension, conflict.by, ids(&conflict.cards), &conflict.why));
    }
    findings.extend(assumptions(subject, evidence, review));
    findings.extend(objections(subject, evidence, groups));
    findings
        .sort_shared_by_key(|it| (!it.is_open(), it.rank(repeats), Reverse((it.by != Reader::Device, it.cards.len()))));
    // Settling repeats is the cure for the alarm, so the largest leads. All of them would bury the other findings.
    if repeats.points() as f32 > CONFIG.moderate_friction_above
        && let Some(largest) = findings.iter().position(|it| it.rank(repeats) == COUNTED_REPEAT)
    {
        findings[..=largest].rotate_right(1);
    }
    for (key, settlement) in subject.settlements.0.iter().rev() {
        if let Some(kind) = settlement.verdict.settles() {
            let finding = Finding::new(kind, Reader::User, settlement.ids().cloned().collect(), "");
            findings.push(Finding { standing: Standing::Settled(key.clone(), settlement.verdict), ..finding });
        }
    }
    findings
}

/// Where the device only guesses that a point or two are on the other side, it takes those guesses back.
fn one_sided(subject: &Subject, groups: &mut [Group]) -> Option<Finding> {
    let is_sure = |group: &Group| group.leaning.is_some_and(|leaning| leaning.likelihood >= device::SURE_OF_SIDE);
    let count = |side: Side, only_sure: bool| -> usize {
        let sided = groups.iter().filter(|group| group.side() == Some(side) && (is_sure(group) || !only_sure));
        sided.map(|group| group.cards.len()).sum()
    };
    let is_alone = |side: &Side| {
        let (sure, doubtful) = (count(*side, true), count(side.other(), false));
        sure >= MIN_ONE_SIDED && count(side.other(), true) == 0 && 3 * doubtful <= count(*side, false)
    };
    let side = [Side::For, Side::Against].into_iter().find(is_alone)?;
    for group in groups.iter_mut().filter(|group| group.side() == Some(side.other())) {
        group.leaning = Some(Leaning::sure(None, Reader::Device));
    }
    // Five cards in a group called "For" say nothing of a sixth that nobody has placed.
    let unplaced: Vec<&Group> = groups.iter().filter(|group| group.leaning.is_none()).collect();
    let argued: Vec<&Group> = groups.iter().filter(|group| group.side() == Some(side)).collect();
    if unplaced.len() > argued.len() || subject.settlements.cover(FindingKind::OneSided, &[]) {
        return None;
    }
    let by = argued.iter().filter_map(|group| Some(group.leaning?.by)).min()?;
    let mut cards: Vec<Rank> = argued.iter().flat_map(|group| group.cards.iter().copied()).collect();
    cards.sort_unstable();
    let finding = Finding::new(FindingKind::OneSided, by, subject.corpus.ids(cards), "");
    let unplaced = unplaced.iter().map(|group| group.cards.len()).sum();
    Some(Finding { argued: Some((side, argued.len())), unplaced, ..finding })
}

/// The links of a card whose other end says something.
fn spoken_links<'a>(subject: &'a Subject, card: &'a Id) -> impl Iterator<Item = (&'a Link, &'a Card)> {
    subject.corpus.board().links_of(card).filter_map(move |link| {
        let other = subject.corpus.card(subject.corpus.rank(link.other_end(card))?);
        (!quotes_by_design(other)).then_some((&**link, &**other))
    })
}

fn answered_if(is_answered: bool, finding: Finding) -> Finding {
    Finding { standing: if is_answered { Standing::Answered } else { Standing::Open }, ..finding }
}

fn assumptions(subject: &Subject, evidence: &Evidence, review: &Review) -> Vec<Finding> {
    let standing = review.assumptions.iter().filter(|it| {
        !evidence.ranks(subject, [&it.card]).is_empty()
            && !subject.settlements.cover(FindingKind::Assumption, &[&it.card])
    });
    let findings = standing.map(|it| {
        // A model's proposal of a test is not its result.
        let is_evidence = |link: &Link| link.order > it.since && link.origin == Origin::User;
        let has_evidence = spoken_links(subject, &it.card).any(|(link, _)| is_evidence(link));
        answered_if(has_evidence, Finding::new(FindingKind::Assumption, Reader::Model, vec![it.card.clone()], &it.test))
    });
    findings.collect()
}

/// A point against, where something is argued for, or a card that opposes another and is not itself an answer.
fn objections(subject: &Subject, evidence: &Evidence, groups: &[Group]) -> Vec<Finding> {
    let corpus = subject.corpus;
    let is_argued_for = groups.iter().any(|group| group.side() == Some(Side::For));
    let is_against = |card: Rank| groups.iter().any(|it| it.side() == Some(Side::Against) && it.cards.contains(&card));
    let opposed_by = |card: Rank| {
        let id = &corpus.card(card).id;
        let links = corpus.board().links_of(id).filter(move |link| link.kind == LinkKind::Opposes && link.from == *id);
        links.filter_map(|link| corpus.rank(&link.to))
    };
    let objects = |card: Rank| {
        opposed_by(card).any(|target| {
            let is_refuted = evidence.ranks(subject, [&corpus.card(target).id]).is_empty();
            !is_refuted && !is_against(target) && opposed_by(target).next().is_none()
        })
    };
    let is_answered = |card: Rank| {
        let own = corpus.card(card);
        let asks = own.text.trim_end().ends_with('?');
        let answers = |(link, other): (&Link, &Card)| {
            link.kind == LinkKind::Opposes && link.to == own.id || asks && other.order > own.order
        };
        own.origin == Origin::Builtin && own.edited > 0 || spoken_links(subject, &own.id).any(answers)
    };
    let mut found: Vec<(Vec<Rank>, Reader, String)> = Vec::new();
    for group in groups {
        let against =
            group.leaning.filter(|it| it.side == Some(Side::Against) && it.likelihood >= device::SURE_OF_SIDE);
        if group.cards.iter().any(|card| objects(*card)) {
            found.push((group.cards.clone(), Reader::User, group.name.clone()));
        } else if let Some(leaning) = against.filter(|_| is_argued_for) {
            found.push((group.cards.clone(), leaning.by, group.name.clone()));
        }
    }
    // The built-in engine's hard questions are in no point until they are answered.
    for card in subject.recent.iter().map(|recent| recent.card) {
        if corpus.card(card).origin == Origin::Builtin && quotes_by_design(corpus.card(card)) && objects(card) {
            found.push((vec![card], Reader::User, markdown::title(&corpus.card(card).text, 120)));
        }
    }
    let is_in_tension = |card: &Rank| evidence.conflicts.iter().any(|conflict| conflict.cards.contains(card));
    let is_conceded = |card: &Rank| subject.settlements.cover(FindingKind::Objection, &[&corpus.card(*card).id]);
    found.retain(|(cards, ..)| !cards.iter().all(is_in_tension) && !cards.iter().any(is_conceded));
    let finding = |(cards, by, name): (Vec<Rank>, Reader, String)| {
        let has_answer = cards.iter().any(|card| is_answered(*card));
        answered_if(has_answer, Finding::new(FindingKind::Objection, by, corpus.ids(cards), &name))
    };
    found.into_iter().map(finding).collect()
}
