//! Search, filters and tags.

use kairos::{
    board::{Origin, point},
    editor::{
        filter::{Filter, Standing},
        find, marks,
    },
};

use crate::harness::*;

fn kitchen() -> Tab {
    Tab::with_canvas(&canvas(&["Crème brûlée #dessert", "Soupe à l’œuf", "CREME fraiche", "Pain #base"], &[(0, 1)]))
}

fn hits(tab: &mut Tab, query: &str) -> Vec<String> {
    tab.send(find::Msg::Query(query.into()));
    tab.view.find.search.as_ref().unwrap().hits.iter().map(|hit| hit.id.to_string()).collect()
}

fn shown(tab: &mut Tab) -> Vec<String> {
    tab.run("select-all");
    tab.selected_cards().iter().map(|card| card.id.to_string()).collect()
}

#[test]
fn search_ignores_case_accents_and_word_order() {
    let mut tab = kitchen();
    assert_eq!(hits(&mut tab, "crEme"), ["c0", "c2"]);
    assert_eq!(hits(&mut tab, "brulee crème"), ["c0"]);
    assert_eq!(hits(&mut tab, "l'oeuf"), ["c1"]);
    assert_eq!([hits(&mut tab, "tarte"), hits(&mut tab, " ")], [[""; 0]; 2]);
}

#[test]
fn stepping_flies_to_each_hit_and_comes_round() {
    let texts: Vec<String> =
        (0..400).map(|at| if at % 399 == 0 { "needle".into() } else { format!("hay {at}") }).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &[]));
    hits(&mut tab, "needle");
    for card in ["c0", "c399", "c0"].map(id) {
        tab.settle();
        assert!(tab.view.camera.zoom >= 0.75);
        assert!(tab.view.camera.visible().contains(tab.card(&card).rect()));
        assert_eq!(
            (tab.chosen_cards(), tab.is_lit(&card), tab.is_lit(&id("c1"))),
            (vec![card], Some(true), Some(false))
        );
        tab.run("find-next");
    }
    tab.press("Delete");
    tab.settle();
    assert_eq!(tab.view.find.search.as_ref().unwrap().hits.len(), 1);
    tab.press("Escape");
    assert_eq!(tab.is_lit(&id("c1")), None);
}

#[test]
fn a_filter_changes_only_what_is_seen_and_selectable() {
    let mut tab = kitchen();
    let before = tab.board().clone();
    tab.run("find");
    tab.send(find::Msg::Filter(Filter { tag: Some("dessert".into()), ..Filter::default() }));
    assert_eq!((shown(&mut tab), hits(&mut tab, "creme")), (vec!["c0".to_owned()], vec!["c0".to_owned()]));
    tab.settle();
    tab.tap(mouse(tab.spot(&id("c1"))));
    assert!(tab.view.selection.is_empty());
    assert!(tab.links_in_words(&id("c0"), 9).is_empty());
    assert!(*tab.board() == before);
    assert!(tab.view.insight.analysis.counts.cards == 4);
    tab.run("close-find");
    assert_eq!(shown(&mut tab).len(), 4);
}

#[test]
fn a_new_card_is_never_hidden_by_a_filter() {
    let mut tab = kitchen();
    tab.send(find::Msg::Filter(Filter { origin: Some(Origin::Import), ..Filter::default() }));
    tab.write("Mine");
    assert_eq!(shown(&mut tab).len(), 5);
}

#[test]
fn archived_cards_keep_their_links_can_be_hidden_and_come_back() {
    let mut tab = kitchen();
    tab.pick(&[&id("c0")]);
    tab.run("archive");
    assert_eq!([tab.board().active_card_count(), tab.board().active_link_count(), shown(&mut tab).len()], [3, 0, 4]);
    tab.run("hide-archived");
    assert_eq!(shown(&mut tab), ["c1", "c2", "c3"]);
    tab.send(find::Msg::Filter(Filter { standing: Some(Standing::Archived), ..Filter::default() }));
    assert_eq!(shown(&mut tab), ["c0"]);
    tab.run("restore");
    assert_eq!(tab.board().active_link_count(), 1);
}

#[test]
fn tags_are_added_to_a_selection_and_removed_from_its_text() {
    let mut tab = kitchen();
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.send(marks::Msg::Tag("#Menu du jour, hiver".into()));
    tab.send(marks::Msg::Untag("dessert".into()));
    let card = tab.card(&id("c0"));
    assert_eq!((&*card.text, &card.tags), ("Crème brûlée", &vec!["menu-du-jour".into(), "hiver".into()]));
    assert_eq!(tab.tags_in_use()[0], ("hiver".into(), 2));
    assert_eq!(card.size, point(200.0, 80.0));
}

#[test]
fn writing_what_is_already_there_gets_a_notice_that_leads_to_it() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    assert_eq!(tab.notices(), "");
    tab.write(TWO_REWORDINGS[0]);
    assert_eq!(tab.notices(), format!("This says nearly the same as “{}”.", THREE_IDEAS[0]));
    tab.run("show-twin");
    assert_eq!(&*tab.selected_cards()[0].text, THREE_IDEAS[0]);
}
