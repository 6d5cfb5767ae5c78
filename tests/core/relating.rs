//! Related cards: badges, the list and its actions, on one board and across several.

use kairos::{
    board::{Kind, LinkKind},
    echo::{Place, Standing},
    editor::{
        cards,
        chrome::{self, Dialog},
        echo::{Msg, Order, Rows},
    },
};
use serde_json::Value;

use crate::harness::*;

const HEDGES: [&str; 4] = [
    "Plant hedges along the north field",
    "Hedges along the north field would shelter bees",
    "Wild bees would shelter in the orchard",
    "Repaint the tractor",
];

pub fn here(card: &str) -> Place {
    Place::here(&id(card))
}

impl Tab {
    pub fn list_related(&mut self, card: &str) -> Rows {
        self.send(Msg::Open(id(card)));
        self.settle();
        self.related_rows().unwrap()
    }

    fn badges(&self) -> [usize; 4] {
        [0, 1, 2, 3].map(|card| self.related_count(&id(&format!("c{card}"))))
    }
}

fn hedges() -> Tab {
    Tab::with_canvas(&canvas(&HEDGES, &[]))
}

#[test]
fn badges_count_related_cards_and_follow_the_board() {
    let mut tab = hedges();
    assert_eq!(tab.badges(), [1, 2, 1, 0]);
    tab.pick(&[&id("c1")]);
    tab.run("archive");
    tab.settle();
    assert_eq!(tab.badges(), [0; 4]);
    tab.run("undo");
    tab.run("badges");
    tab.settle();
    assert_eq!(tab.badges(), [0; 4]);
}

#[test]
fn nothing_is_asked_about_cards_out_of_view() {
    let mut tab = Tab::with_canvas(&canvas(&[HEDGES[0]; 400], &[]));
    assert_eq!(tab.related, []);
    tab.send(cards::Msg::Visit(Kind::Card.key(&id("c0"))));
    tab.settle();
    assert!(tab.related.len() < 30, "{}", tab.related.len());
    assert!(tab.related_count(&id("c0")) == 399, "{}", tab.related.len());
    let asked = tab.related.len();
    tab.drag_to(tab.spot(&id("c0")), tab.spot(&id("c0")) + kairos::board::point(9.0, 9.0));
    tab.settle();
    assert_eq!(tab.related.len(), asked);
}

#[test]
fn the_list_says_why_and_goes_one_step_further() {
    let mut tab = hedges();
    let rows = tab.list_related("c0");
    assert_eq!((rows.matching, rows.further), (vec![here("c1")], vec![here("c2")]));
    assert!(tab.related_hit(&here("c1")).unwrap().shared.contains(&"hedges".into()));
    assert_eq!(tab.related_hit(&here("c2")).unwrap().standing, Standing::Through(HEDGES[1].into()));
    assert_eq!(tab.list_related("c3").count, 0);
}

#[test]
fn a_long_list_is_filtered_sorted_and_paged() {
    let texts: Vec<String> =
        (0..24).map(|card| format!("Hedges shelter the north field, {} {card}", ["été", "hiver"][card % 2])).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &[]));
    assert_eq!((tab.list_related("c0").pages, tab.related_rows().unwrap().on_page().len()), (3, 10));
    for msg in [Msg::Filter("ETE".into()), Msg::Sort(Order::Newest), Msg::Page(1)] {
        tab.send(msg);
    }
    let rows = tab.related_rows().unwrap();
    assert_eq!((rows.count, &rows.matching[0], rows.on_page()), (23, &here("c22"), &[here("c2")][..]));
}

#[test]
fn a_pair_is_hidden_for_good_from_both_ends_and_can_come_back() {
    let mut tab = hedges();
    tab.list_related("c0");
    tab.send(Msg::Hide(here("c1"), true));
    tab.settle();
    let mut tab = tab.reopened();
    assert_eq!((tab.badges(), tab.list_related("c1").hidden), ([0, 1, 1, 0], vec![here("c0")]));
    tab.send(Msg::Hide(here("c0"), false));
    tab.settle();
    assert_eq!(tab.badges(), [1, 2, 1, 0]);
}

#[test]
fn a_thumb_moves_its_row_and_is_in_the_export() {
    let mut tab = hedges();
    let first = tab.list_related("c1").matching[0].clone();
    tab.send(Msg::Vote(first.clone(), -1));
    assert_eq!(tab.related_rows().unwrap().matching[1], first);
    tab.run("export-related");
    tab.settle();
    let file: Value = serde_json::from_str(&tab.downloads[0].1).unwrap();
    let pairs: Vec<_> = file["pairs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {} {}", it["card"]["id"], it["other"]["id"], it["vote"]))
        .collect();
    assert_eq!(pairs, [r#""c0" "c1" -1"#, r#""c1" "c2" 0"#]);
}

#[test]
fn the_list_under_the_editor_follows_the_typing_which_is_one_undo_step() {
    let mut tab = hedges();
    tab.pick(&[&id("c3")]);
    tab.press("Shift+Enter");
    for text in ["Wild", "Wild bees in the orchard"] {
        tab.send(Msg::Type(text.into()));
        tab.settle();
    }
    assert_eq!((tab.shell.chrome.dialog, &tab.related_rows().unwrap().matching[0]), (Some(Dialog::Card), &here("c2")));
    tab.send(chrome::Msg::CloseDialog);
    tab.run("undo");
    assert_eq!(tab.texts(), HEDGES);
}

pub fn beside_another_board() -> (Tab, Place) {
    let mut tab = Tab::with_canvas(&canvas(&["Repaint the old tractor in spring"], &[]));
    let other = Place { board: Some(tab.doc.id.clone()), card: id("c0") };
    tab.import("hedges.canvas", &canvas(&HEDGES, &[]).to_string());
    (tab, other)
}

#[test]
fn a_card_on_another_board_counts_is_marked_and_can_be_gone_to() {
    let (mut tab, other) = beside_another_board();
    assert_eq!((tab.badges(), tab.list_related("c3").matching), ([1, 2, 1, 1], vec![other.clone()]));
    assert_eq!(tab.related_hit(&other).unwrap().source.board_title, "board");
    tab.send(Msg::GoTo(other.clone()));
    tab.settle();
    assert_eq!(
        (Some(&tab.doc.id), tab.view.selection.only()),
        (other.board.as_ref(), Some(&Kind::Card.key(&other.card)))
    );
    assert_eq!(tab.related_count(&other.card), 1);
}

#[test]
fn linking_copies_a_card_in_from_another_board_and_links_once() {
    let (mut tab, other) = beside_another_board();
    tab.list_related("c3");
    tab.send(Msg::Link(other));
    tab.list_related("c0");
    (0..2).for_each(|_| tab.send(Msg::Link(here("c1"))));
    assert_eq!((tab.texts()[4].as_str(), tab.board().links().len()), ("Repaint the old tractor in spring", 2));
    assert!(tab.board().links().all(|link| link.kind == LinkKind::Resonance));
}

#[test]
fn undoing_a_link_to_another_board_lists_that_card_again() {
    let (mut tab, other) = beside_another_board();
    tab.list_related("c3");
    tab.send(Msg::Link(other.clone()));
    tab.send(kairos::editor::chrome::Msg::CloseDialog);
    for (command, is_hidden) in [("undo", false), ("redo", true)] {
        tab.run(command);
        let rows = tab.list_related("c3");
        assert_eq!([rows.hidden.contains(&other), rows.matching.contains(&other)], [is_hidden, !is_hidden]);
        tab.send(kairos::editor::chrome::Msg::CloseDialog);
    }
}

#[test]
fn what_another_tab_writes_on_another_board_is_found() {
    let mut tab = hedges();
    let mut second = tab.reopened();
    second.run("new-board");
    second.write("Repaint the tractor red");
    tab.hear();
    tab.wait(3_000);
    assert_eq!(tab.badges()[3], 1);
}

#[test]
fn a_comparison_takes_five_cards_at_most_and_a_model_can_explain_it() {
    let texts: Vec<String> = (0..8).map(|card| format!("Hedges shelter field {card}")).collect();
    let mut tab = on_server(Tab::with_canvas(&canvas(&texts, &[])));
    let rows = tab.list_related("c0");
    tab.send(Msg::Compare(rows.matching));
    assert_eq!(tab.ask("explain-comparison").matches("Hedges").count(), 5);
    tab.reply("Only the field differs.");
    assert_eq!(tab.view.echo.comparison.insight, "Only the field differs.");
}

#[test]
fn choosing_the_end_of_a_link_does_not_hold_up_the_badges() {
    let mut tab = Tab::with_cards(&[THREE_IDEAS[0]]);
    let card = tab.write(TWO_REWORDINGS[0]);
    tab.run("link");
    tab.run("zoom-out");
    tab.settle();
    assert!(tab.is_aiming_link());
    assert!(!tab.is_busy());
    assert!(tab.related_count(&card) == 1);
}
