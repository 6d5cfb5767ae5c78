//! The clipboard, and text that becomes cards.

use kairos::{editor::clipboard, text::outline::ideas};
use proptest::prelude::*;

use crate::{gestures::garden, harness::*};

/// Each idea, after the place of the one that it comes under.
fn check(text: &str, expected: &[&str]) {
    let told = |idea: kairos::text::outline::Idea| {
        idea.parent.map(|parent| format!("{parent}> ")).unwrap_or_default() + &idea.text
    };
    for saved in [text.to_owned(), format!("\u{feff}\n{}\n\n", text.replace('\n', "\r\n"))] {
        assert_eq!(ideas(&saved).into_iter().map(told).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn lists_paragraphs_and_lines_become_several_ideas() {
    check("- oats\n* rye\n• spelt\n1. barley\n2) millet\n-", &["oats", "rye", "spelt", "barley", "millet"]);
    check("First thought.\n\n\nSecond one\n---\nthird", &["First thought.", "Second one", "third"]);
    check("- [x] sow\n2024. A year\n-3 degrees", &["- [x] sow", "2024. A year", "-3 degrees"]);
}

#[test]
fn headings_and_indents_nest() {
    check(
        "# Farm\n## Crops\n- oats\n\t- winter\n  sown early\n## Herd\nKeep:\n- goats",
        &["# Farm", "0> ## Crops", "1> oats", "2> winter\nsown early", "0> ## Herd", "4> Keep:", "5> goats"],
    );
}

#[test]
fn wrapped_lines_code_and_tables_stay_whole() {
    for whole in [
        "A paragraph that some mail program has broken into lines of\nabout sixty characters.",
        "```\n- a\n\n# b\n```",
        "|a|b|\n|-|-|\n|1|2|",
        "> one.\n> Two.",
    ] {
        check(whole, &[whole]);
    }
}

#[test]
fn pasted_text_lands_in_free_space_as_one_step() {
    let mut tab = garden();
    tab.paste("Beds:\n- raised #diy\n- sunken");
    let pasted = tab.selected_cards();
    assert_eq!((pasted.len(), tab.board().links().len(), &*pasted[1].tags), (3, 6, &["diy".into()][..]));
    assert!(pasted.iter().all(|card| tab.view.spatial.cards_within(card.rect()).count() == 1));
    tab.press("Mod+Z");
    assert!(*tab.board() == *garden().board());
}

#[test]
fn cut_cards_go_to_another_board_with_the_links_among_them() {
    let mut tab = garden();
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.press("Mod+X");
    assert_eq!((tab.copied.text.as_str(), tab.texts().len()), ("Soil first\n\nRain barrels", 4));
    let mut other = Tab::new();
    other.send(clipboard::Msg::Paste(tab.copied.clone()));
    tab.run("new-board");
    tab.run("paste");
    tab.settle();
    for tab in [tab, other] {
        let link = tab.board().links().next().unwrap();
        assert_eq!((tab.texts().len(), tab.board().links().len(), &*tab.card(&link.to).text), (2, 1, "Rain barrels"));
    }
}

#[test]
fn a_duplicated_group_brings_its_cards() {
    let mut tab = garden();
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.press("G");
    tab.run("duplicate");
    let board = tab.board();
    assert_eq!([board.groups().len(), board.cards().len(), board.links().len()], [2, 8, 5]);
    assert_eq!(board.cards().filter(|card| board.groups_around(card).len() == 1).count(), 4);
}

#[test]
fn what_cannot_be_pasted_says_why_and_changes_nothing() {
    for (text, cause) in [
        (" \n".into(), "no text"),
        ("x".repeat(100_001), "100,000 characters"),
        ("a\n".repeat(200_001), "200,000 cards"),
    ] {
        let mut tab = Tab::new();
        tab.paste(&text);
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        assert!(tab.board().is_blank(), "{}", tab.notices());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn splitting_text_loses_no_word(text in "(word|Été|\n|\n\n|\n- |\n  |\n# |\n```|\n> |\n1\\. |[ :,|\t~•-]){0,40}") {
        let ideas = ideas(&text);
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        prop_assert_eq!(ideas.iter().map(|idea| letters(&idea.text)).collect::<String>(), letters(&text));
        prop_assert!(ideas.iter().enumerate().all(|(place, idea)| idea.parent < Some(place)));
    }
}
