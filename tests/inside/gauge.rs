//! What the gauge says, and what must never lower it.

use serde_json::json;

use super::reader::*;

#[test]
fn a_board_that_only_wording_has_read_is_not_praised() {
    let mut tab = on_server(Tab::with_canvas(&canvas(&DECISION[..3], &[])));
    assert!(tab.banner().contains("wording"), "{}", tab.banner());
    assert!(tab.banner().contains("Review"), "{}", tab.banner());
    assert!(!tab.scene().is_read_for_meaning());
    tab.ask("op-review");
    tab.reply(&json!({ "points": [tab.point("Rent", "for", &[1]), tab.point("Boats", "for", &[2])] }).to_string());
    assert_eq!(tab.banner(), "All 3 cards have been reviewed, and no finding is open.");
    tab.write(DECISION[7]);
    tab.settle();
    assert_eq!(tab.banner(), "No finding is open. One card has yet to be reviewed.");
}

#[test]
fn following_the_dock_restores_it() {
    let mut tab = circling();
    let mut gauge = vec![tab.oxygen()];
    while let Some(first) = tab.open_kinds().first() {
        assert!(tab.banner().contains("You have made this point twice"));
        tab.act(*first, Action::Gather);
        gauge.push(tab.oxygen());
    }
    tab.write("Commuting takes two hours a day");
    assert_eq!((gauge, tab.reopened().oxygen()), (vec![40, 70, 100], 100));
}

#[test]
fn counter_evidence_never_lowers_it() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.write("Remote work does not make our team more productive");
    tab.write("Measured: junior staff learn 40% less by overhearing their seniors");
    let lease = tab.board().cards().find(|card| card.text.contains("lease")).unwrap().id.clone();
    let doubt = tab.write("The office lease costs too much money? Only every winter month");
    tab.link(&doubt, &lease);
    tab.press("O");
    tab.settle();
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn an_answer_typed_on_a_built_in_question_never_lowers_it() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.run("op-develop");
    tab.settle();
    let asked = tab.proposed_cards();
    tab.run("accept-all");
    tab.run("fit-all");
    tab.settle();
    for (card, idea) in asked.iter().zip(THREE_IDEAS) {
        tab.rewrite(&card.id, &format!("{} Yes: {idea}", card.text));
    }
    tab.settle();
    assert_eq!((asked.len(), tab.oxygen()), (3, 100));
}

#[test]
fn a_models_objection_that_cites_the_users_facts_never_lowers_it() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    tab.ask("op-develop");
    let card =
        json!({ "id": "n1", "text": "Junior staff learn by overhearing their seniors, so remote work harms the team" });
    tab.reply(&json!({ "cards": [card], "links": [{ "from": "n1", "to": "c1", "type": "opposes" }] }).to_string());
    tab.run("accept-all");
    tab.settle();
    assert_eq!((tab.texts().len(), tab.oxygen()), (4, 100));
}

#[test]
fn rejecting_proposals_never_lowers_it() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    for _ in 0..4 {
        tab.run("op-develop");
        tab.settle();
        tab.run("reject-all");
        tab.settle();
    }
    assert_eq!((tab.analysis().counts.cards, tab.oxygen()), (3, 100));
}

#[test]
fn the_example_shows_a_repeat_a_tension_and_one_side_with_no_model() {
    for lang in [crate::i18n::Lang::En, crate::i18n::Lang::Fr] {
        let mut tab = Tab::new();
        tab.configure(|settings| settings.lang = Some(lang));
        tab.run("open-example");
        tab.settle();
        assert_eq!((tab.open_kinds(), tab.oxygen()), (vec![Repeat, Tension, OneSided], 40));
        tab.act(Repeat, Action::Gather);
        assert_eq!((tab.open_kinds(), tab.oxygen()), (vec![Tension, OneSided], 100));
    }
}
