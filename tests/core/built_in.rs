//! What the engine with no model finds to say.

use crate::harness::*;

const DECISION: [&str; 5] = [
    "Should we move to the coast?",
    "I am afraid of the winters",
    "My sister said she would visit",
    "Houses there cost 30% less",
    "Schools",
];

fn questions(tab: &mut Tab, rounds: usize) -> String {
    let mut asked = String::new();
    for _ in 0..rounds {
        tab.run("op-develop");
        tab.settle();
        asked.extend(tab.proposed_cards().iter().map(|card| format!("{}\n", card.text)));
        tab.run("reject-all");
    }
    asked
}

#[test]
fn a_card_is_questioned_by_what_it_says_and_against_what_is_at_stake() {
    let asked = questions(&mut Tab::with_canvas(&canvas(&DECISION, &[])), 2);
    assert!(asked.contains(
        "Set “I am afraid of the winters” aside for a minute. Where do you then stand on “Should we move to the coast?”"
    ));
    assert!(asked.contains("“Houses there cost 30% less”: at what figure would you change your mind"), "{asked}");
}

#[test]
fn a_hub_an_unexplained_link_a_stray_card_and_a_gap_each_get_their_question() {
    let texts = [
        "Rain ruins the hay",
        "The barn roof leaks",
        "Feed prices climb fast",
        "The cows give less milk",
        "Tourists like our cheese",
        "The shop opens on Sundays",
        "The tractor is very old",
    ];
    let asked = questions(&mut Tab::with_canvas(&canvas(&texts, &[(0, 1), (0, 2), (0, 3), (4, 5)])), 4);
    for expected in [
        "3 links lean on “Rain ruins the hay”",
        "How exactly does",
        "“The tractor is very old” stands alone",
        "changed tomorrow",
    ] {
        assert!(asked.contains(expected), "{expected} in {asked}");
    }
}

#[test]
fn a_title_is_not_treated_as_a_claim() {
    let asked =
        questions(&mut Tab::with_canvas(&canvas(&["Packaging and Running the Service", "Log rotation"], &[])), 1);
    assert!(asked.contains("What would good look like"), "{asked}");
    assert!(!asked.contains("supports"), "{asked}");
}

#[test]
fn an_outline_of_unlinked_cards_sorts_them_by_what_they_say() {
    let mut tab = Tab::with_canvas(&canvas(&DECISION, &[]));
    tab.run("op-synthesise");
    tab.settle();
    let text = tab.proposals().next().unwrap().text().to_string();
    assert!(text.starts_with("**At stake:** Should we move to the coast? [c"));
    assert!(text.contains("## What stands in the way\n\n- I am afraid"), "{text}");
    assert!(text.contains("4 cards have no link"), "{text}");
}

#[test]
fn an_outline_keeps_the_engines_own_questions_apart() {
    let mut tab = Tab::with_canvas(&canvas(&DECISION, &[(1, 0), (2, 0)]));
    for command in ["op-develop", "accept-all", "op-synthesise"] {
        tab.run(command);
        tab.settle();
    }
    let text = tab.proposals().next().unwrap().text().to_string();
    let (own, asked) = text.split_once("## Still to answer").unwrap();
    assert!(own.contains("## The argument"), "{text}");
    assert!(!own.contains('“'), "{text}");
    assert!(asked.contains('“'), "{text}");
}
