//! Storage, several boards and several tabs.

use kairos::{
    board::{Kind, point},
    editor::{
        chrome::{self, Menu},
        library, pointer, typing,
    },
};
use proptest::prelude::*;

use crate::{gestures, harness::*};

fn exchange(a: &mut Tab, b: &mut Tab) {
    for _ in 0..4 {
        for tab in [&mut *a, &mut *b] {
            tab.settle();
            tab.hear();
        }
    }
}

#[test]
fn text_is_saved_while_it_is_typed_and_saved_shows_only_then() {
    let mut tab = Tab::new();
    tab.run("new-card");
    tab.type_text("Half a thou");
    assert!(!tab.is_saved());
    tab.wait(300);
    assert!(tab.is_saved());
    assert_eq!(tab.reopened().texts(), ["Half a thou"]);
}

#[test]
fn one_edit_writes_one_record_on_any_board() {
    let mut tab = Tab::with_canvas(&canvas(&["Card"; 12], &[(0, 1)]));
    tab.rewrite(&id("c0"), "Edited");
    tab.settle();
    tab.run("edit");
    tab.type_text("Edited again");
    tab.settle();
    assert_eq!(tab.disk.borrow().announced.last().unwrap().1.len(), 1);
}

#[test]
fn a_failed_write_keeps_the_work_and_is_retried_even_after_leaving_the_board() {
    let mut tab = Tab::new();
    let board = tab.doc.id.clone();
    tab.disk.borrow_mut().failure = Some("full".into());
    tab.write("Precious");
    tab.run("new-board");
    assert_eq!((tab.is_saved(), tab.shell.storage.failure.as_deref()), (false, Some("full")));
    tab.disk.borrow_mut().failure = None;
    tab.wait(4_000);
    assert_eq!((tab.is_saved(), &tab.shell.storage.failure), (true, &None));
    tab.send(library::Msg::Open(board));
    tab.settle();
    assert_eq!(tab.texts(), ["Precious"]);
}

#[test]
fn a_board_that_could_not_be_read_is_never_written_over() {
    let tab = Tab::with_cards(&["Precious"]);
    tab.disk.borrow_mut().failure = Some("blocked".into());
    let mut blind = tab.reopened();
    assert!(blind.notices().contains("blocked"));
    tab.disk.borrow_mut().failure = None;
    blind.write("Other");
    assert_eq!(tab.reopened().texts(), ["Precious"]);
}

#[test]
fn boards_are_listed_newest_first_and_named_by_their_first_words() {
    let mut tab = Tab::with_cards(&["# Pricing\nand more"]);
    tab.run("new-board");
    tab.send(typing::Msg::Rename("Hiring".into()));
    tab.settle();
    tab.run("new-board");
    tab.send(chrome::Msg::OpenMenu(Menu::Boards, point(0.0, 0.0)));
    tab.settle();
    let titles: Vec<_> = tab.shell.library.boards.iter().map(|board| board.title.as_str()).collect();
    assert_eq!(titles, ["Hiring", "Pricing"]);
}

#[test]
fn a_move_in_one_tab_and_a_rewrite_in_a_stale_one_both_hold() {
    let mut a = Tab::with_canvas(&canvas(&["Old"], &[]));
    let mut b = a.reopened();
    a.pick(&[&id("c0")]);
    a.press("Shift+ArrowRight");
    a.settle();
    b.rewrite(&id("c0"), "New");
    b.settle();
    let card = a.reopened().card(&id("c0"));
    assert_eq!((&*card.text, card.at.x), ("New", 10.0));
}

#[test]
fn when_two_tabs_rewrite_one_text_the_loser_is_kept_as_a_conflict_copy() {
    let mut a = Tab::with_canvas(&canvas(&["Old"], &[]));
    let mut b = a.reopened();
    a.rewrite(&id("c0"), "From A");
    b.rewrite(&id("c0"), "From B");
    exchange(&mut a, &mut b);
    assert_eq!(a.texts(), ["From A", "From B"]);
    assert!(a.board() == b.board());
    assert!(b.notices().contains("#conflict"));
}

#[test]
fn a_conflict_in_mid_word_takes_the_typing_to_the_copy() {
    let rewrite: fn(&mut Tab) = |tab| tab.rewrite(&id("c0"), "From A");
    let delete: fn(&mut Tab) = |tab| tab.run("clear-board");
    for (meanwhile, expected) in [(rewrite, &["From A", "Older"][..]), (delete, &["Older"])] {
        let mut a = Tab::with_canvas(&canvas(&["Old"], &[]));
        let mut b = a.reopened();
        meanwhile(&mut a);
        a.settle();
        b.pick(&[&id("c0")]);
        b.run("edit");
        b.type_text("Olde");
        b.settle();
        b.type_text("Older");
        b.send(typing::Msg::Finish);
        b.settle();
        assert_eq!(a.reopened().texts(), expected);
        assert_eq!(b.board().cards().find(|card| &*card.text == "Older").unwrap().tags, ["conflict".into()]);
    }
}

#[test]
fn a_stale_tab_cannot_revive_a_deleted_card() {
    let mut a = Tab::with_canvas(&canvas(&["Gone"], &[]));
    let mut b = a.reopened();
    a.run("clear-board");
    a.settle();
    b.pick(&[&id("c0")]);
    b.press("Shift+ArrowRight");
    b.settle();
    assert!(b.board().is_blank());
    assert!(a.reopened().board().is_blank());
}

#[test]
fn undo_leaves_alone_a_field_that_another_tab_has_changed() {
    let mut a = Tab::with_canvas(&canvas(&["First"], &[]));
    let mut b = a.reopened();
    a.rewrite(&id("c0"), "Second");
    exchange(&mut a, &mut b);
    b.rewrite(&id("c0"), "Third");
    exchange(&mut a, &mut b);
    a.press("Mod+Z");
    assert_eq!(a.texts(), ["Third"]);
}

#[test]
fn unknown_keys_survive_an_edit_and_unreadable_records_stay_untouched() {
    let tab = Tab::with_canvas(&canvas(&["Known", "Damaged", "Newer"], &[]));
    let slot = |card: &str| (tab.doc.id.clone(), Kind::Card.key(&id(card)));
    let edit = |card, from: &str, to: &str| {
        let mut disk = tab.disk.borrow_mut();
        let json = disk.records.get_mut(&slot(card)).unwrap();
        *json = json.replace(from, to);
        json.clone()
    };
    edit("c0", "\"text\":", "\"mood\":[1],\"text\":");
    let untouched = [edit("c1", "\"data\":{", "\"data\":["), edit("c2", "\"version\":1", "\"version\":99")];
    let mut later = tab.reopened();
    assert_eq!(later.texts(), ["Known"]);
    assert!(later.notices().contains("damaged"));
    assert!(later.notices().contains("newer"));
    later.rewrite(&id("c0"), "Edited");
    later.settle();
    let records = &tab.disk.borrow().records;
    assert!(records[&slot("c0")].contains("\"mood\":[1]"));
    assert!(records[&slot("c0")].contains("Edited"));
    assert_eq!([records[&slot("c1")].clone(), records[&slot("c2")].clone()], untouched);
}

#[test]
fn the_chat_and_the_log_of_format_1_are_written_back_as_they_were_read() {
    for line in include_str!("../fixtures/records-1-talk.jsonl").lines() {
        let stored = kairos::formats::record::Stored::decode(line).unwrap();
        assert_eq!(stored.encode(), line);
        assert!(!format!("{stored:?}").contains("unknown: {\""), "{line}");
    }
}

#[test]
fn records_of_format_1_open_whole() {
    let records: Vec<String> = include_str!("../fixtures/records-1.jsonl").lines().map(Into::into).collect();
    let (doc, problems) = kairos::editor::storage::Document::load(id("board"), &records);
    assert_eq!(problems, []);
    assert_eq!(texts(doc.board()), ["Plant hedges #wind", "Hedges shade the beds"]);
    let board = doc.board();
    let counts = [board.groups().len(), board.links().len(), board.syntheses().len(), doc.proposals().len()];
    assert_eq!((&*board.header().title, counts, doc.activity().turns().count()), ("Garden", [1; 4], 1));
    assert!(board.cards().all(|card| card.unknown.is_empty()));
    assert!(board.links().all(|link| link.unknown.is_empty()));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn two_tabs_editing_at_random_end_equal(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let first = gestures::garden();
        let mut tabs = [first.reopened(), first];
        for _ in 0..300 {
            let tab = &mut tabs[rng.usize(..2)];
            gestures::act(tab, &mut rng);
            if rng.u8(..6) == 0 {
                tab.hear();
            }
            gestures::assert_valid(tab);
        }
        let [a, b] = &mut tabs;
        for tab in [&mut *a, &mut *b] {
            tab.send(pointer::Msg::Lost);
            tab.send(typing::Msg::Finish);
        }
        exchange(a, b);
        prop_assert!(a.is_saved());
        prop_assert!(b.is_saved());
        prop_assert_eq!(a.board().items(), b.board().items());
        prop_assert_eq!(a.reopened().board().items(), a.board().items());
    }
}
