//! Develop works on what the board lacks.

use super::reader::*;

#[test]
fn develop_is_aimed_at_the_first_open_finding() {
    let mut tab = reviewed();
    for (kind, asked) in [
        (Repeat, "Damp is bad for timber"),
        (Tension, "would settle it"),
        (OneSided, "\"absent_side\":\"against\""),
        (Assumption, "Ask ten customers"),
    ] {
        assert!(tab.ask("op-develop").contains(asked), "{kind:?}");
        tab.run("op-cancel");
        tab.act(kind, Action::Dismiss);
    }
    assert!(!tab.ask("op-develop").contains("<finding>"));
}

#[test]
fn a_findings_own_button_aims_at_that_finding() {
    let mut tab = reviewed();
    tab.act(Assumption, Action::Develop);
    assert!(tab.sent().to_string().contains("the cheapest test"));
}

#[test]
fn a_user_who_picks_diverge_or_a_card_gets_that() {
    let mut tab = reviewed();
    assert!(!tab.ask("op-diverge").contains("<finding>"));
    tab.run("op-cancel");
    tab.pick(&[&id("c2")]);
    assert!(!tab.ask("op-develop").contains("<finding>"));
}

#[test]
fn the_built_in_engine_is_aimed_too() {
    let mut tab = Tab::with_cards(&["Should we move?", "The van is big enough", "The van is not big enough"]);
    tab.run("op-develop");
    tab.settle();
    let first = &tab.proposed_cards()[0].text;
    assert!(first.contains("The van is big enough"), "{first}");
    assert!(first.contains("The van is not big enough"), "{first}");
}
