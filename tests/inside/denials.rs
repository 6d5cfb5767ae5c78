//! Wording tells a denial from a repeat.

use proptest::prelude::*;

use super::reader::*;
use crate::text::denial::Claims;

fn kinds(one: &str, other: &str) -> Vec<FindingKind> {
    Tab::with_canvas(&canvas(&[one, other], &[])).open_kinds()
}

#[test]
fn a_denial_is_a_tension_and_never_a_repeat() {
    for (claim, denial) in [
        ("Our customers read the newsletter", "Our customers do not read the newsletter"),
        ("Our customers read the newsletter", "Our customers don’t read the newsletter"),
        ("Parents use the late bus", "Parents rarely use the late bus"),
        ("The new oven costs 9,200 to install", "The new oven costs 14k to install"),
        ("The loft is easy to heat", "The loft is hard to heat"),
        ("Les clients lisent notre lettre", "Les clients ne lisent plus notre lettre"),
        ("Le four coûte 9 200 euros à poser", "Le four coûte 14 000 euros à poser"),
    ] {
        let tab = Tab::with_canvas(&canvas(&[claim, denial], &[]));
        assert_eq!((tab.open_kinds(), tab.oxygen()), (vec![Tension], 100), "{denial}");
        assert_eq!(tab.finding(Tension).by, Reader::Wording);
    }
}

#[test]
fn what_only_looks_like_a_denial_is_none() {
    for (one, other) in [
        ("Our customers read the newsletter", "Do our customers not read the newsletter?"),
        ("Our customers read the newsletter", "If our customers do not read the newsletter, we stop"),
        ("Sprint 3 took 12 days", "Sprint 4 took 15 days"),
        ("The oven costs 9,200 to install", "The oven costs 9.2k to install"),
        ("The loft is easy to heat", "The loft is not hard to heat"),
        ("Les clients lisent notre lettre", "Les clients ne lisent que notre lettre"),
    ] {
        assert!(!kinds(one, other).contains(&Tension), "{other}");
    }
}

#[test]
fn two_denials_of_one_thing_are_a_repeat() {
    assert_eq!(kinds("Customers never read our newsletter", "Our customers do not read the newsletter"), [Repeat]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn denial_is_mutual(words in prop::collection::vec("(not|ne|pas|oven|cheap|expensive|rent|12|40k|is|but|é|\\.)", 0..14), cut in 0..14_usize) {
        let (one, other) = words.split_at(cut.min(words.len()));
        let [one, other] = [one, other].map(|words| Claims::of(&words.join(" ")));
        prop_assert_eq!(one.deny(&other), other.deny(&one));
    }

    #[test]
    fn one_clause_never_denies_itself(text in "[\\PC&&[^.!?…]]{0,30}") {
        prop_assert!(!Claims::of(&text).deny(&Claims::of(&text)));
    }
}
