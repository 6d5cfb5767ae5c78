//! The user's own word: the points that they have gathered, and the sides that they have given by a group, a tag, a
//! link or a choice.

use super::{
    Reader, Side,
    evidence::{Bond, Evidence, Leaning},
    settlement::Verdict,
};
use crate::{
    analysis::{Rank, Subject},
    board::{Card, Group, Id, LinkKind},
    text::words::fold,
};

fn side_named(label: &str) -> Option<Side> {
    let folded = fold(label);
    let name = folded.trim_matches(|c: char| !c.is_alphabetic());
    match ["reasons ", "arguments ", "raisons "].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(name) {
        "for" | "pro" | "pros" | "advantages" | "pour" | "avantages" => Some(Side::For),
        "against" | "con" | "cons" | "drawbacks" | "objections" | "contre" | "inconvenients" => Some(Side::Against),
        _ => None,
    }
}

fn marked_side(subject: &Subject, card: &Card) -> Option<Side> {
    let board = subject.corpus.board();
    let opposes_question = board.links_of(&card.id).any(|link| {
        link.kind == LinkKind::Opposes && link.from == card.id && Some(&link.to) == subject.part.question_card()
    });
    let by_tag = card.tags.iter().find_map(|tag| side_named(tag));
    let by_group = || board.groups_around(card).iter().rev().find_map(|group| side_named(&group.label));
    opposes_question.then_some(Side::Against).or(by_tag).or_else(by_group)
}

/// Whether the cards lie in two named groups that are neither sides nor gathered points.
pub(super) fn are_under_two_options(subject: &Subject, cards: [Rank; 2]) -> bool {
    let is_an_option = |group: &Group| {
        let is_gathered = subject.settlements.with(Verdict::Gathered).any(|it| it.group.as_ref() == Some(&group.id));
        !group.label.is_empty() && side_named(&group.label).is_none() && !is_gathered
    };
    let [one, other] = cards.map(|card| -> Vec<&Id> {
        let groups = subject.corpus.board().groups_around(subject.corpus.card(card));
        groups.into_iter().filter(|group| is_an_option(group)).map(|group| &group.id).collect()
    });
    !one.is_empty() && !other.is_empty() && one != other
}

pub(super) fn read(subject: &Subject, evidence: &mut Evidence) {
    for card in evidence.cards.clone() {
        if let Some(side) = marked_side(subject, subject.corpus.card(card)) {
            evidence.lean(card, Leaning::sure(Some(side), Reader::User));
        }
    }
    for (_, settlement) in &subject.settlements.0 {
        let group = settlement.group.as_ref().and_then(|id| subject.corpus.board().group(id));
        let side = [Some(Side::For), Some(Side::Against), None];
        let side = side.into_iter().find(|side| Verdict::giving(*side) == settlement.verdict);
        let cards = evidence.ranks(subject, settlement.ids());
        for &card in &cards {
            if let Some(side) = side {
                evidence.lean(card, Leaning::sure(side, Reader::User));
            }
            if settlement.verdict == Verdict::Gathered {
                evidence.bonds.push(Bond::sure(cards[0], card, Reader::User));
                evidence.names.extend(group.map(|group| (card, group.label.to_string())));
            }
        }
    }
}
