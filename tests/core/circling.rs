//! The signals, oxygen and the suggestion, as a user meets them.

use kairos::analysis::{
    Friction,
    recommendations::{Remedy, recommend},
};

use crate::harness::*;

#[test]
fn three_different_ideas_are_healthy() {
    let tab = Tab::with_cards(&THREE_IDEAS);
    assert_eq!((tab.oxygen(), tab.advice().highlighted, tab.advice().friction), (100, None, None));
}

#[test]
fn two_rewordings_lower_the_oxygen_and_the_banner_says_why() {
    let mut tab = circling();
    assert_eq!(tab.oxygen(), 40);
    assert_eq!(
        tab.banner(),
        "2 recent cards restate older ones. The board is going in circles. \
        “Remote work makes our team more productive” · You have made this point twice"
    );
    assert_eq!(recommend(tab.analysis(), tab.board())[0].remedy, Remedy::Diverge);
    assert_eq!((tab.advice().highlighted, tab.advice().friction), (None, Some(Friction::Moderate)));
    tab.press("Mod+Z");
    tab.press("Mod+Z");
    tab.settle();
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn french_rewordings_count_whatever_their_accents() {
    let tab = Tab::with_cards(&[
        "Le télétravail améliore la productivité des équipes",
        "La productivite de l'equipe s'ameliore en teletravail",
    ]);
    assert_eq!(tab.oxygen(), 70);
}

#[test]
fn a_loop_scores_until_every_link_is_explained() {
    let mut tab = Tab::new();
    let cards = THREE_IDEAS.map(|text| tab.write(text));
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        tab.link(&cards[from], &cards[to]);
        if from < 2 {
            tab.press("Enter");
            tab.type_text("because");
        }
        tab.settle();
        assert_eq!(tab.oxygen(), if from < 2 { 100 } else { 55 });
    }
    tab.press("Enter");
    tab.type_text("and so");
    tab.settle();
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn an_imported_cycle_is_not_held_against_the_board() {
    assert_eq!(Tab::with_canvas(&canvas(&THREE_IDEAS, &[(0, 1), (1, 2), (2, 0)])).oxygen(), 100);
}

#[test]
fn the_example_circles_in_both_languages() {
    for lang in [kairos::i18n::Lang::En, kairos::i18n::Lang::Fr] {
        let mut tab = Tab::new();
        tab.configure(|settings| settings.lang = Some(lang));
        tab.run("open-example");
        tab.settle();
        assert_eq!((tab.board().cards().len(), tab.board().links().len(), tab.oxygen()), (10, 8, 40));
    }
}
