//! A board that is shared as a page, and a copy that comes back.

use proptest::prelude::*;

use super::{deciding::decided, harness::*};
use crate::{
    editor::{
        captures, chat,
        features::{
            memo,
            sharing::Msg,
            transfer::{self, PrivateMsg, returning},
        },
    },
    formats::{copy::Way, page::contents::Extra},
};

impl Tab {
    fn shared(&mut self, extras: &[Extra]) -> String {
        self.run("share-page");
        extras.iter().for_each(|extra| self.send(Msg::Tick(*extra, true)));
        self.send(Msg::Save);
        self.send(Msg::Save);
        self.settle();
        assert_eq!(self.downloads.len(), 1);
        self.downloads.remove(0).1
    }

    fn exported(&mut self) -> String {
        self.run("export-kairos");
        self.settle();
        self.downloads.remove(0).1
    }

    fn pick_file(&mut self, name: &str, text: &str) {
        self.send(transfer::Msg::Reading(name.into()));
        self.settle();
        self.import(name, text);
    }

    fn ways(&self) -> Vec<Way> {
        self.shell.transfer.returning.differences.iter().map(|(it, _)| it.way).collect()
    }

    fn answer(&mut self, msg: returning::Msg) {
        self.send(PrivateMsg::Returning(msg));
    }

    fn remove(&mut self, card: &crate::board::Id, command: &'static str) {
        self.pick(&[card]);
        self.run(command);
    }

    fn sorted_texts(&self) -> Vec<String> {
        let mut texts = self.texts();
        texts.sort();
        texts
    }
}

fn opened(name: &str, file: &str) -> Tab {
    let mut tab = Tab::start(77, Default::default(), None, true);
    tab.pick_file(name, file);
    tab
}

fn eight() -> (Tab, Vec<crate::board::Id>) {
    let mut tab = Tab::new();
    let cards = (0..8).map(|number| tab.write(&format!("Card {number}"))).collect();
    (tab, cards)
}

#[test]
fn a_page_holds_nothing_deleted_archived_or_said_unless_it_is_ticked() {
    let mut tab = on_server(decided());
    tab.send(memo::Msg::Assemble);
    tab.send(chat::Msg::Type("A whispered question".into()));
    tab.ask("chat-send");
    tab.reply("A whispered answer");
    tab.send(chat::Msg::Type("An unsent thought".into()));
    tab.send(captures::Msg::Paste("You: Captured?\n\nClaude: Captured.".into()));
    tab.remove(&id("c2"), "delete");
    tab.remove(&id("c3"), "archive");
    let (least, most) = (tab.shared(&[]), tab.shared(&Extra::ALL));
    for private in ["their day off", "wages", "whispered", "Captured"] {
        assert!(!least.contains(private) && most.contains(private), "{private}");
    }
    assert!(least.contains("A trial of 8 weeks") && least.contains(r##"href="#card-2""##));
    let arrived = opened("b.html", &least);
    assert_eq!(crate::deciding::memo::check::doubts(&memo::current(arrived.scene())), []);
    assert!(!most.contains("unsent") && !most.contains(KEY));
}

#[test]
fn a_page_of_a_hundred_cards_is_small_holds_text_as_text_and_imports_as_its_board() {
    let attack = "</script><img src=x onerror=alert(1)> id=\"kairos-board\"> [a](javascript:alert(1))";
    let texts: Vec<String> =
        (0..100).map(|number| format!("{number}: {attack} {}", "some more words ".repeat(8))).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &Vec::from_iter((1..100).map(|card| (card - 1, card)))));
    let page = tab.shared(&[]);
    assert!(page.len() < 300_000 && !page.contains("<img") && !page.contains("href=\"javascript"));
    let copy = opened("board.html", &page);
    assert_eq!((copy.texts(), copy.board().links().len()), (tab.texts(), 99));
}

#[test]
fn eight_cards_with_one_added_on_each_side_become_ten_in_one_undo_step() {
    for (name, send) in [("b.kairos.json", Tab::exported as fn(&mut Tab) -> String), ("b.html", |tab| tab.shared(&[]))]
    {
        let (mut mine, _) = eight();
        let mut theirs = opened(name, &send(&mut mine));
        mine.write("Mine");
        theirs.write("Theirs");
        let back = send(&mut theirs);
        mine.pick_file(name, &back);
        assert_eq!((mine.ways(), mine.texts().len()), (vec![Way::New], 9));
        mine.answer(returning::Msg::Merge);
        mine.answer(returning::Msg::Merge);
        assert_eq!(mine.texts().len(), 10);
        mine.run("undo");
        assert_eq!(mine.texts().len(), 9);
    }
}

#[test]
fn each_side_keeps_what_it_wrote_and_nothing_is_deleted_unticked() {
    let (mut mine, cards) = eight();
    let mut theirs = opened("b.json", &mine.exported());
    theirs.rewrite(&cards[0], "Only they rewrote");
    mine.rewrite(&cards[1], "Only I rewrote");
    theirs.rewrite(&cards[2], "Their wording");
    mine.rewrite(&cards[2], "My wording");
    theirs.remove(&cards[3], "delete");
    mine.remove(&cards[4], "delete");
    mine.settle();
    let (mut mine, back) = (mine.reopened(), theirs.exported());
    mine.run("new-board");
    mine.pick_file("b.json", &back);
    mine.settle();
    assert_eq!(mine.ways(), [Way::Rewritten, Way::BothRewrote, Way::DeletedHere, Way::Gone]);
    mine.answer(returning::Msg::Merge);
    let kept =
        ["Card 3", "Card 5", "Card 6", "Card 7", "My wording", "Only I rewrote", "Only they rewrote", "Their wording"];
    assert_eq!(mine.sorted_texts(), kept);
    mine.pick_file("b.json", &back);
    assert_eq!(mine.ways(), [Way::DeletedHere, Way::Gone]);
    mine.answer(returning::Msg::Tick(vec![1], true));
    mine.answer(returning::Msg::Merge);
    assert_eq!(mine.sorted_texts(), kept[1..]);
}

#[test]
fn a_copy_can_still_be_opened_apart_and_one_with_no_known_past_keeps_both_wordings() {
    let (mut first, cards) = eight();
    let file = first.exported();
    let (mut mine, mut theirs) = (opened("b.txt", &file), opened("b.json", &file));
    theirs.rewrite(&cards[0], "Rewritten");
    let (board, back) = (mine.doc.id.clone(), theirs.exported());
    mine.pick_file("b.json", &back);
    assert_eq!(mine.ways(), [Way::BothRewrote]);
    mine.answer(returning::Msg::KeepApart);
    assert!(mine.doc.id != board && mine.texts() == theirs.texts());
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_merge_doubles_and_loses_no_words(edits in prop::collection::vec((0..2_usize, 0..4_usize, 0..8_usize, 0..8_usize), 1..12)) {
        let (mut mine, cards) = eight();
        let theirs = opened("b.json", &mine.exported());
        let mut sides = [mine, theirs];
        for (turn, (side, act, card, other)) in edits.into_iter().enumerate() {
            let (tab, card, other) = (&mut sides[side], &cards[card], &cards[other]);
            match act {
                _ if tab.board().card(card).and(tab.board().card(other)).is_none() => {}
                0 => tab.rewrite(card, &format!("Written {turn}")),
                1 => _ = tab.write(&format!("Written {turn}")),
                2 if card != other => tab.link(card, other),
                _ => tab.remove(card, "delete"),
            }
            tab.press("Escape");
        }
        let written: Vec<String> = sides.iter().flat_map(Tab::texts).filter(|text| text.starts_with("Written")).collect();
        let [mut mine, mut theirs] = sides;
        let board = mine.doc.id.clone();
        mine.pick_file("b.json", &theirs.exported());
        prop_assume!(mine.doc.id == board);
        mine.answer(returning::Msg::Merge);
        let texts = mine.sorted_texts();
        prop_assert!(written.iter().all(|text| texts.contains(text)) && texts.windows(2).all(|two| two[0] != two[1]), "{texts:?}");
    }
}
