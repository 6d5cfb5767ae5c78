//! Findings stay open until they are settled, and a settlement lasts.

use proptest::prelude::*;

use super::reader::*;
use crate::board::LinkKind;

#[test]
fn gathering_a_point_restores_the_gauge_for_good_and_can_be_undone() {
    let mut tab = reviewed();
    let before = tab.board().cards().cloned().collect::<Vec<_>>();
    tab.act(Repeat, Action::Gather);
    let group = tab.board().groups().next().unwrap().clone();
    let inside = (0..DECISION.len()).filter(|at| group.rect().contains(tab.card(&ids(&[*at])[0]).rect()));
    assert_eq!((&*group.label, inside.collect::<Vec<_>>()), ("It costs less", vec![1, 3, 4, 8]));
    assert_eq!((tab.oxygen(), tab.reopened().oxygen()), (100, 100));
    tab.review();
    assert_eq!((tab.oxygen(), tab.open_kinds()), (100, vec![Tension, OneSided, Assumption]));
    tab.undo();
    assert_eq!((tab.oxygen(), tab.board().groups().len()), (40, 0));
    assert!(before.iter().all(|card| tab.card(&card.id) == *card));
}

#[test]
fn merging_a_point_settles_it() {
    let mut tab = reviewed();
    tab.act(Repeat, Action::Merge);
    tab.run("merge-confirm");
    tab.settle();
    assert_eq!((tab.oxygen(), tab.open_kinds().contains(&Repeat)), (100, false));
    assert!([1, 3, 4, 8].iter().all(|at| tab.texts().concat().contains(DECISION[*at])));
}

#[test]
fn cards_that_differ_stay_apart_whoever_reads_them_next() {
    let mut tab = reviewed();
    tab.act(Repeat, Action::Dismiss);
    tab.review();
    assert_eq!((tab.oxygen(), tab.view.insight.reading.points.len()), (100, 8));
    tab.act(Repeat, Action::Reopen);
    assert_eq!(tab.oxygen(), 40);
}

#[test]
fn choosing_one_card_keeps_the_other_as_refuted() {
    let mut tab = reviewed();
    tab.act(Tension, Action::Choose(id("c5")));
    let mut tab = tab.reopened();
    assert_eq!(
        (tab.scene().is_refuted(&id("c6")), tab.scene().is_refuted(&id("c5")), tab.texts().len()),
        (true, false, 9)
    );
    assert!(!tab.open_kinds().contains(&Tension));
    assert!(tab.ask("op-develop").lines().any(|line| line.contains(DECISION[6]) && line.contains("\"refuted\":true")));
    let outline = crate::formats::markdown::write(tab.board(), "", crate::i18n::Lang::En);
    assert!(outline.contains(&format!("{}\n  (refuted)", DECISION[6])));
    assert!(outline.matches("refuted").count() == 1);
    tab.run("op-cancel");
    tab.rewrite(&id("c6"), "A long weekend will do");
    tab.settle();
    assert!(!tab.scene().is_refuted(&id("c6")));
}

#[test]
fn both_hold_for_a_reason_that_is_kept_on_a_link() {
    let mut tab = reviewed();
    tab.act(Tension, Action::Reconcile);
    tab.go_on_to_type("June has no orders");
    assert_eq!(&*tab.board().links().next().unwrap().mechanism, "June has no orders");
    assert!(!tab.reopened().open_kinds().contains(&Tension));
}

#[test]
fn both_do_not_hold_without_a_reason() {
    let mut tab = reviewed();
    tab.act(Tension, Action::Reconcile);
    tab.go_on_to_type("");
    assert_eq!((tab.open_kinds().contains(&Tension), tab.board().links().len()), (true, 0));
}

#[test]
fn one_card_can_be_taken_out_of_a_point_whose_others_are_then_gathered() {
    let mut tab = reviewed();
    tab.act(Repeat, Action::SetApart(id("c4")));
    tab.review();
    assert_eq!(tab.finding(Repeat).cards, ids(&[1, 3, 8]));
    tab.act(Repeat, Action::Gather);
    assert_eq!((tab.open_kinds().contains(&Repeat), tab.oxygen()), (false, 100));
}

#[test]
fn gathering_a_reopened_point_leaves_no_empty_group() {
    let mut tab = reviewed();
    for action in [Action::Gather, Action::Reopen, Action::Gather] {
        tab.act(Repeat, action);
    }
    assert_eq!((tab.oxygen(), tab.board().groups().len()), (100, 1));
}

#[test]
fn one_side_is_only_a_question_while_a_card_has_none() {
    let mut tab = reviewed();
    assert_eq!(tab.say(&tab.finding(OneSided).headline()), "3 reasons for, none against");
    tab.write("The quay floods every winter");
    tab.settle();
    assert_eq!(tab.say(&tab.finding(OneSided).headline()), "3 reasons for, and none against?");
}

#[test]
fn the_other_side_becomes_an_objection_which_an_answer_settles() {
    let mut tab = reviewed();
    tab.act(OneSided, Action::Write);
    tab.go_on_to_type("The quay floods every winter");
    assert_eq!(tab.open_kinds(), [Repeat, Tension, Assumption, Objection]);
    assert_eq!(tab.view.insight.reading.cards_on(Side::Against).count(), 1);
    tab.act(Objection, Action::Write);
    tab.go_on_to_type("The unit is on the first floor");
    assert_eq!(tab.open_kinds(), [Repeat, Tension, Assumption]);
    assert!(tab.board().links().all(|link| link.kind == LinkKind::Opposes));
}

#[test]
fn a_card_left_empty_settles_nothing() {
    for kind in [OneSided, Assumption] {
        let mut tab = reviewed();
        tab.act(kind, Action::Write);
        tab.go_on_to_type("");
        assert_eq!((tab.open_kinds().len(), tab.texts().len(), tab.board().links().len()), (4, 9, 0));
    }
}

#[test]
fn evidence_settles_an_assumption_even_if_the_next_review_names_it_again() {
    let mut tab = reviewed();
    tab.act(Assumption, Action::Write);
    tab.go_on_to_type("Nine of ten said that they would come");
    tab.review();
    assert!(!tab.open_kinds().contains(&Assumption));
}

#[test]
fn a_second_press_does_nothing() {
    for action in [Action::Dismiss, Action::Gather] {
        let mut tab = reviewed();
        let finding = tab.finding(Repeat);
        tab.send(Msg::Act(finding.clone(), action.clone()));
        tab.send(Msg::Act(finding, action));
        tab.undo();
        assert_eq!((tab.oxygen(), tab.board().groups().len()), (40, 0));
    }
}

#[test]
fn settlements_of_two_tabs_both_hold_and_undo_takes_back_only_its_own() {
    let mut one = reviewed();
    let mut other = one.reopened();
    one.act(Repeat, Action::Dismiss);
    other.act(Tension, Action::Dismiss);
    one.hear();
    one.settle();
    assert_eq!(
        (one.open_kinds(), one.reopened().open_kinds()),
        (vec![OneSided, Assumption], vec![OneSided, Assumption])
    );
    one.undo();
    assert_eq!(one.reopened().open_kinds(), [Repeat, OneSided, Assumption]);
}

#[test]
fn an_export_and_a_backup_carry_the_review_and_what_was_settled() {
    for command in ["export-kairos", "backup"] {
        let mut tab = reviewed();
        tab.act(Tension, Action::Choose(id("c5")));
        tab.run(command);
        tab.settle();
        let mut fresh = Tab::new();
        fresh.import("board.json", &tab.downloads[0].1);
        if command == "backup" {
            fresh.send(crate::editor::library::Msg::Open(tab.doc.id.clone()));
            fresh.settle();
        }
        assert_eq!(fresh.view.insight.reading.findings, tab.view.insight.reading.findings, "{command}");
    }
}

#[test]
fn the_users_side_outranks_the_models() {
    let mut tab = reviewed();
    tab.send(Msg::TakeSide(ids(&[2]), Some(Side::Against)));
    tab.review();
    assert_eq!(tab.view.insight.reading.cards_on(Side::Against).collect::<Vec<_>>(), [&id("c2")]);
    assert!(!tab.open_kinds().contains(&OneSided));
}

#[test]
fn what_is_missing_becomes_a_card_once() {
    let mut tab = reviewed();
    let missing = tab.view.insight.reading.missing[0].clone();
    (0..2).for_each(|_| tab.send(Msg::Add(missing.clone())));
    tab.settle();
    assert_eq!((tab.texts().len(), tab.view.insight.reading.missing.len()), (10, 0));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn settling_never_lowers_the_gauge_nor_changes_a_word(choices in prop::collection::vec((0..8_usize, any::<bool>()), 1..8)) {
        let mut tab = reviewed();
        tab.write("Timber could come in by boat too");
        tab.settle();
        let words = tab.texts();
        for (place, dismisses) in choices {
            let (open, oxygen) = (tab.view.insight.reading.open().cloned().collect::<Vec<_>>(), tab.oxygen());
            let Some(finding) = open.get(place % open.len().max(1)) else { break };
            let action = match finding.kind {
                Repeat if !dismisses => Action::Gather,
                Tension if !dismisses => Action::Choose(finding.cards[place % 2].clone()),
                _ => Action::Dismiss,
            };
            tab.send(Msg::Act(finding.clone(), action));
            tab.settle();
            prop_assert!(tab.oxygen() >= oxygen);
            prop_assert!(tab.view.insight.reading.open().all(|it| it != finding));
        }
        prop_assert_eq!(tab.texts(), words);
        prop_assert_eq!(&tab.reopened().view.insight.reading, &tab.view.insight.reading);
    }
}
