//! Merging cards, alone and in the review of duplicates.

use kairos::{
    board::{Board, Id, Kind, Origin},
    echo::{
        merge::Options,
        sentences::{missing, union},
    },
    editor::{
        assist::{self, Stream},
        cards,
        chrome::{self, Dialog},
        library,
        merging::Msg,
    },
};
use proptest::prelude::*;
use serde_json::json;

use crate::{
    harness::*,
    relating::{beside_another_board, here},
};

const CARDS: [&str; 4] =
    ["Plant hedges. They stop the wind. #wind", "plant hedges!\nThey cost 400 euros. #money", "Bees", "Budget"];

fn merging() -> Tab {
    let mut tab = Tab::with_canvas(&canvas(&CARDS, &[(0, 1), (0, 2), (1, 2), (3, 1)]));
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.run("merge");
    tab.settle();
    tab
}

fn merged(board: &Board) -> Id {
    board.cards().find(|card| card.origin == Origin::Merge).unwrap().id.clone()
}

#[test]
fn the_union_drops_repeats_and_keeps_whatever_differs() {
    let rows: [(&[&str], &str); 8] = [
        (&["We hire. We train.", "we HIRE!  We grow."], "We hire. We train.\n\nWe grow."),
        (&["Hire Ana", "Hire Ana in May"], "Hire Ana\n\nHire Ana in May"),
        (&["Hire Ana", "Never hire Ana", "Hire Ana?"], "Hire Ana\n\nNever hire Ana\n\nHire Ana?"),
        (
            &["It costs 5 euros", "It costs -5 euros", "It costs 50 euros"],
            "It costs 5 euros\n\nIt costs -5 euros\n\nIt costs 50 euros",
        ),
        (&["Rain feeds mould", "Mould feeds rain"], "Rain feeds mould\n\nMould feeds rain"),
        (&["# Plan\n- dig\n- sow", "# Plan\n- sow\n- reap"], "# Plan\n- dig\n- sow\n\n- reap"),
        (&["```\na. b\na. b\n```", "🙂", "🙁"], "```\na. b\na. b\n```\n\n🙂\n\n🙁"),
        (&["[Notes](https://a.test)", "[Notes](https://b.test)"], "[Notes](https://a.test)\n\n[Notes](https://b.test)"),
    ];
    for (texts, expected) in rows {
        assert_eq!(union(texts), expected);
    }
}

#[test]
fn a_sentence_that_a_rewrite_drops_denies_or_renumbers_is_flagged() {
    let source = "Hedges stop the wind. They cost 400 euros. Bees like them. The council will pay.";
    let rewrite = "The wind is stopped by hedges. They cost 40 euros. The council will not pay.";
    assert_eq!(missing(&[source], rewrite), ["They cost 400 euros.", "Bees like them.", "The council will pay."]);
}

#[test]
fn a_merge_needs_no_model_moves_the_links_and_is_one_undo_step() {
    let mut tab = merging();
    let before = tab.board().clone();
    assert_eq!(tab.view.merging.text, "Plant hedges. They stop the wind. #wind\n\nThey cost 400 euros. #money");
    tab.send(Msg::Type("Hedges".into()));
    tab.run("merge-confirm");
    let (board, card) = (tab.board(), merged(tab.board()));
    let mut links: Vec<_> =
        board.links_of(&card).map(|link| (link.from == card, link.other_end(&card).to_string())).collect();
    links.sort();
    assert_eq!(
        (links, tab.card(&card).tags.join(" ")),
        (vec![(false, "c3".into()), (true, "c2".into())], "wind money".into())
    );
    assert_eq!((board.active_card_count(), board.active_link_count(), tab.shell.chrome.dialog), (3, 2, None));
    tab.run("undo");
    assert_eq!(*tab.board(), before);
}

#[test]
fn each_option_does_what_it_says() {
    let mut tab = merging();
    tab.send(Msg::Type("Hedges".into()));
    tab.send(Msg::Options(Options { archives: false, keeps_tags: false, takes_newest_title: true, links_back: true }));
    tab.run("merge-confirm");
    let card = tab.card(&merged(tab.board()));
    assert_eq!(
        (&*card.text, card.tags.len(), tab.board().active_card_count(), tab.board().links_of(&card.id).count()),
        ("plant hedges!\n\nHedges", 0, 5, 4)
    );
}

#[test]
fn a_card_edited_or_deleted_meanwhile_is_noticed_before_confirming() {
    for is_deleted in [false, true] {
        let mut tab = merging();
        let mut other = tab.reopened();
        if is_deleted {
            other.send(cards::Msg::Remove(Kind::Card.key(&id("c1"))))
        } else {
            other.rewrite(&id("c1"), "They cost 900 euros.")
        }
        other.settle();
        tab.hear();
        tab.run("merge-confirm");
        assert_eq!((tab.changed_picks(), tab.board()), (1, other.board()));
        tab.send(Msg::Refresh);
        assert_eq!(
            (tab.changed_picks(), tab.view.merging.text.contains("900"), tab.view.merging.text.contains("400")),
            (0, !is_deleted, false)
        );
    }
}

#[test]
fn a_card_of_another_board_is_copied_in_never_changed_and_watched_too() {
    let (mut tab, place) = beside_another_board();
    tab.list_related("c3");
    tab.send(Msg::Open(vec![place.clone()]));
    let mut other = tab.reopened();
    other.send(library::Msg::Open(place.board.clone().unwrap()));
    other.settle();
    other.rewrite(&place.card, "Sell the tractor");
    other.settle();
    tab.hear();
    assert_eq!(tab.changed_picks(), 1);
    tab.send(Msg::Refresh);
    tab.run("merge-confirm");
    tab.settle();
    assert_eq!(&*tab.card(&merged(tab.board())).text, "Repaint the tractor\n\nSell the tractor");
    assert_eq!((other.reopened().board(), tab.card(&id("c0")).archived), (other.board(), false));
}

#[test]
fn a_models_text_replaces_the_preview_only_if_it_ends_well_and_cancelling_changes_nothing() {
    let mut tab = on_server(merging());
    let (before, draft) = (tab.board().clone(), tab.view.merging.text.clone());
    tab.send(Msg::Instruct("be formal".into()));
    assert!(tab.ask("merge-generate").contains("be formal"));
    tab.stream_text("Hedges sto");
    tab.run("merge-confirm");
    tab.stream(Stream::Closed);
    assert_eq!((&tab.view.merging.text, tab.board()), (&draft, &before));
    tab.ask("op-retry");
    tab.reply("Plant hedges: they stop the wind.");
    assert!(tab.view.merging.missing().iter().any(|it| it.starts_with("They cost 400 euros.")));
    tab.send(Msg::Cancel);
    assert_eq!((tab.board(), tab.shell.chrome.dialog), (&before, None));
}

#[test]
fn typed_words_survive_a_chat_site_and_a_dialog_closed_by_mistake() {
    let mut tab = merging();
    tab.run("use-relay");
    tab.run("merge-generate");
    tab.settle();
    tab.send(assist::Msg::Proceed("From the site".into()));
    assert_eq!(tab.shell.chrome.dialog, Some(Dialog::Merge));
    tab.send(chrome::Msg::CloseDialog);
    tab.run("merge");
    assert_eq!(tab.view.merging.text, "From the site");
}

#[test]
fn twenty_two_near_copies_are_reviewed_and_merged_in_one_step_and_namesakes_start_unticked() {
    let mut texts: Vec<String> = (0..22)
        .map(|copy| {
            format!("The launch of the orchard shop slips to {} because of late permits", ["May", "June"][copy % 2])
                + &"!".repeat(copy / 2)
        })
        .collect();
    texts.extend(["Running cost", "Running cost", "Running cost", "Repaint the tractor"].map(String::from));
    let mut file = canvas(&texts, &[(25, 7)]);
    [(22, "1"), (23, "4"), (24, "4")]
        .into_iter()
        .for_each(|(card, colour)| file["nodes"][card]["color"] = json!(colour));
    let mut tab = Tab::with_canvas(&file);
    let before = tab.board().clone();
    tab.run("duplicates");
    tab.settle();
    assert_eq!(
        (
            tab.view.merging.review.as_ref().unwrap().count(),
            tab.view.merging.ticked().len(),
            tab.view.merging.text.lines().count()
        ),
        (2, 22, 3)
    );
    tab.run("merge-confirm");
    assert_eq!((tab.board().active_card_count(), tab.board().active_link_count()), (5, 1));
    let picks: Vec<_> = tab.view.merging.picks.iter().map(|pick| (pick.source.place.clone(), pick.is_ticked)).collect();
    assert_eq!(picks, [(here("c22"), false), (here("c23"), true), (here("c24"), true)]);
    tab.send(Msg::Review(2));
    tab.send(chrome::Msg::CloseDialog);
    tab.run("undo");
    assert_eq!(*tab.board(), before);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_merge_leaves_the_board_valid_loses_no_outside_link_and_undoes_exactly(
        edges in prop::collection::vec((0..7_usize, 0..7_usize, any::<bool>()), 0..16),
        count in 2..5_usize,
        flags in any::<[bool; 4]>(),
    ) {
        let texts: Vec<String> = (0..7).map(|card| format!("Card {card}")).collect();
        let mut file = canvas(&texts, &edges.iter().map(|(from, to, _)| (*from, *to)).collect::<Vec<_>>());
        for (place, (.., is_mutual)) in edges.iter().enumerate() {
            file["edges"][place]["label"] = json!(format!("why {place}."));
            file["edges"][place]["fromEnd"] = json!(if *is_mutual { "arrow" } else { "none" });
        }
        let mut tab = Tab::with_canvas(&file);
        let (before, picked) = (tab.board().clone(), (0..count).map(|card| id(&format!("c{card}"))).collect::<Vec<_>>());
        tab.send(kairos::editor::echo::Msg::Open(picked[0].clone()));
        tab.send(Msg::Open(picked[1..].iter().map(kairos::echo::Place::here).collect()));
        let [archives, keeps_tags, takes_newest_title, links_back] = flags;
        tab.send(Msg::Options(Options { archives, keeps_tags, takes_newest_title, links_back }));
        tab.run("merge-confirm");

        let (board, card) = (tab.board().clone(), merged(tab.board()));
        prop_assert!(Board::from_items(board.items()).1.is_empty());
        prop_assert!(board.links_of(&card).all(|link| link.from != link.to && !board.has_duplicate_of(link)));
        for old in before.links() {
            let [from, to] = [&old.from, &old.to].map(|end| if picked.contains(end) { &card } else { end }.clone());
            let moved = kairos::board::Link { from, to, ..(**old).clone() };
            let is_kept = board.link(&old.id) == Some(old) && [&old.from, &old.to].map(|end| picked.contains(end)).windows(2).all(|ends| ends[0] == ends[1]);
            prop_assert!(is_kept || board.links_of(&card).any(|link| link.duplicates(&moved) && link.mechanism.contains(&*old.mechanism)));
        }
        tab.run("undo");
        prop_assert_eq!(tab.board(), &before);
        tab.run("redo");
        prop_assert_eq!(tab.board(), &board);
    }

    #[test]
    fn the_union_leaves_no_sentence_without_a_counterpart(texts in prop::collection::vec("((rain|not|mould|5|feeds|é|🙂)[ .?\\n]){1,9}", 1..4)) {
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        prop_assert_eq!(missing(&texts, &union(&texts)), [""; 0]);
    }
}

fn grouped(frame: [i32; 4], others: &[[i32; 2]]) -> Tab {
    let mut board = canvas(&["Plant hedges", "Plant the hedges"], &[]);
    let [x, y, width, height] = frame;
    let nodes = board["nodes"].as_array_mut().unwrap();
    nodes.push(json!({ "id": "g", "type": "group", "x": x, "y": y, "width": width, "height": height }));
    nodes.extend(others.iter().map(|[x, y]| {
        json!({ "id": format!("{x} {y}"), "type": "text", "text": "Bees", "x": x, "y": y, "width": 200, "height": 80 })
    }));
    Tab::with_canvas(&board)
}

#[test]
fn a_merge_stays_in_its_group_which_grows_if_it_must_and_takes_in_nothing_else() {
    for (frame, others) in [([-30, -30, 560, 400], &[][..]), ([-30, -30, 560, 140], &[[0, 140], [300, 140]])] {
        let mut tab = grouped(frame, others);
        tab.pick(&[&id("c0"), &id("c1")]);
        tab.run("merge");
        tab.run("merge-confirm");
        let after = tab.board().node_rect(&id("g")).unwrap();
        assert!(after.contains(tab.card(&merged(tab.board())).rect()));
        assert_eq!(tab.board().cards().filter(|card| after.intersects(card.rect())).count(), 3);
        assert_eq!(after.size().y == f64::from(frame[3]), others.is_empty());
    }
}

#[test]
fn cards_that_were_kept_apart_are_not_offered_again_until_another_joins_them() {
    let offered = |tab: &mut Tab| {
        tab.run("duplicates");
        tab.settle();
        tab.view.merging.picks.len()
    };
    let mut tab = Tab::with_cards(&["Plant hedges", "Plant hedges!"]);
    assert_eq!(offered(&mut tab), 2);
    tab.send(Msg::Review(1));
    tab.settle();
    let mut tab = tab.reopened();
    assert_eq!(offered(&mut tab), 0);
    tab.send(Msg::Cancel);
    tab.write("Plant hedges.");
    assert_eq!(offered(&mut tab), 3);
}

#[test]
fn a_review_merges_a_cluster_of_any_size_into_one_card() {
    let mut tab = Tab::with_canvas(&canvas(&["Plant hedges"; 201], &[]));
    tab.run("duplicates");
    tab.settle();
    for _ in 0..3 {
        tab.run("merge-confirm");
    }
    assert_eq!(tab.board().active_card_count(), 1);
}

#[test]
fn the_newest_title_is_not_said_twice() {
    for (cards, wanted) in [
        (["Plant hedges!\nThey stop the wind.", "Plant hedges"], "Plant hedges\n\nThey stop the wind."),
        (["Bees come. Plant hedges.", "Plant hedges."], "Plant hedges.\n\nBees come."),
        (["Bees come", "Plant hedges"], "Plant hedges\n\nBees come"),
    ] {
        let mut tab = Tab::with_cards(&cards);
        tab.run("select-all");
        tab.run("merge");
        tab.send(Msg::Options(Options { takes_newest_title: true, ..Options::default() }));
        assert_eq!(tab.view.merging.text, wanted);
    }
}

#[test]
fn a_merge_is_tried_again_with_the_instruction_that_is_on_screen() {
    let mut tab = on_server(merging());
    tab.ask("merge-generate");
    tab.stream(Stream::Unreachable);
    tab.send(Msg::Instruct("In one line".into()));
    assert!(tab.ask("op-retry").contains("In one line"));
}
