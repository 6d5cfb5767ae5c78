//! Each signal where it fires, and where it just fails to.

use kairos::analysis::{
    Direction, Friction, Trend,
    activity::{Event, Turn},
};
use serde_json::json;

use crate::harness::*;

fn points(tab: &Tab, signal: &str) -> i32 {
    tab.analysis().signal(signal).map_or(0, |finding| finding.points)
}

/// Cards that have no wording in common.
pub fn unlike(count: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut word = move || std::iter::repeat_with(|| rng.lowercase()).take(7).collect::<String>();
    (0..count).map(|_| format!("{} {} {}", word(), word(), word())).collect()
}

fn develop(tab: &mut Tab) {
    tab.run("op-develop");
    tab.settle();
}

#[test]
fn reformulation_gives_two_points_a_card_up_to_six() {
    for (copies, expected) in [(0, 0), (1, 2), (3, 6), (4, 6)] {
        assert_eq!(
            points(&Tab::with_canvas(&canvas(&vec![THREE_IDEAS[0]; copies + 1], &[])), "reformulation"),
            expected
        );
    }
}

#[test]
fn a_restatement_counts_while_it_is_among_the_twenty_newest_cards() {
    for (later, expected) in [(19, 2), (20, 0)] {
        let texts = [vec![THREE_IDEAS[0].to_owned(), TWO_REWORDINGS[0].to_owned()], unlike(later)].concat();
        assert_eq!(points(&Tab::with_canvas(&canvas(&texts, &[])), "reformulation"), expected);
    }
}

#[test]
fn namesakes_labels_references_and_archived_cards_do_not_restate() {
    for (colours, expected) in [(["1", "2"], 0), (["1", "1"], 2), (["1", ""], 2)] {
        let mut file = canvas(&["Running cost", "Running cost"], &[]);
        (0..2).for_each(|at| file["nodes"][at]["color"] = json!(colours[at]));
        assert_eq!(points(&Tab::with_canvas(&file), "reformulation"), expected);
    }
    for text in ["Cost", "Meeting notes.md", "https://example.org/two/words", "and so it is"] {
        assert_eq!(Tab::with_canvas(&canvas(&[text, text], &[])).oxygen(), 100, "{text}");
    }
    let mut tab = Tab::with_canvas(&canvas(&[THREE_IDEAS[0]; 2], &[]));
    tab.pick(&[&id("c0")]);
    tab.run("archive");
    tab.settle();
    assert_eq!(tab.oxygen(), 100);
}

#[test]
fn a_cycle_scores_for_a_restatement_while_it_holds_a_recent_card() {
    for (later, expected) in [(19, 3), (20, 0)] {
        let texts =
            [[THREE_IDEAS[0], TWO_REWORDINGS[0], THREE_IDEAS[1]].map(String::from).to_vec(), unlike(later)].concat();
        let tab = Tab::with_canvas(&canvas(&texts, &[(0, 1), (1, 2), (2, 0)]));
        assert_eq!((points(&tab, "loop"), tab.analysis().loops), (expected, 1));
    }
}

#[test]
fn resonance_makes_no_cycle() {
    let mut tab = Tab::with_canvas(&canvas(&THREE_IDEAS, &[(0, 1), (1, 2)]));
    tab.link(&id("c2"), &id("c0"));
    tab.settle();
    assert_eq!(points(&tab, "loop"), 3);
    tab.run("link-resonance");
    tab.settle();
    assert_eq!((points(&tab, "loop"), tab.analysis().loops), (0, 0));
}

#[test]
fn three_develops_that_bring_only_a_restatement_are_stagnation_until_a_new_idea_comes() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    for _ in 0..3 {
        develop(&mut tab);
        tab.run("reject-all");
        assert_eq!(points(&tab, "stagnation"), 0);
    }
    tab.write(TWO_REWORDINGS[0]);
    assert_eq!(points(&tab, "stagnation"), 2);
    tab.write("Customers want us on site");
    assert_eq!(points(&tab, "stagnation"), 0);
}

#[test]
fn failed_and_cancelled_calls_are_not_turns() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.use_server();
    for _ in 0..3 {
        tab.ask("op-develop");
        tab.run("op-cancel");
        tab.ask("op-develop");
        tab.reply("Nothing usable");
    }
    assert_eq!((tab.doc.activity().turns().count(), tab.oxygen()), (0, 100));
}

#[test]
fn only_bare_assent_is_empty_agreement_and_only_as_the_last_message() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    let assents = ["Yes!", "ok, makes sense", "You're absolutely right.", "Tout à fait", "D’accord, c'est ça", "👍"];
    let more =
        ["Yes, but who pays?", "I don't agree", "No", "Right?", "Oui, sauf le lundi", "Pas d'accord", "", "go on"];
    for (message, expected) in assents.map(|it| (it, 1)).into_iter().chain(more.map(|it| (it, 0))) {
        tab.log(Event::Said(message.into()));
        assert_eq!(points(&tab, "empty-agreement"), expected, "{message}");
    }
}

#[test]
fn a_tag_is_saturated_on_six_recent_cards_and_two_tags_count_at_most() {
    for (cards, tags, expected) in [(5, "#a", 0), (6, "#a", 1), (6, "#a #b #c", 2)] {
        let texts: Vec<_> = unlike(cards).iter().map(|text| format!("{text} {tags}")).collect();
        assert_eq!(points(&Tab::with_canvas(&canvas(&texts, &[])), "saturated-tag"), expected);
    }
}

#[test]
fn a_chat_reply_echoes_above_sixty_percent() {
    for (reply, expected) in [("Bakers, ovens, flour, tulips and comets", 0), ("Bakers, ovens, flour and comets", 2)] {
        let mut tab = Tab::with_cards(&THREE_IDEAS);
        tab.log(Event::Said("The baker needs an oven and flour".into()));
        tab.log(Event::Turn(Turn { reply: reply.into(), ..Turn::default() }));
        tab.log(Event::Said("What about tulips and comets".into()));
        assert_eq!(points(&tab, "echo"), expected);
    }
}

#[test]
fn a_model_that_hands_the_cards_back_echoes_and_the_built_in_engine_never_does() {
    let mut tab = Tab::with_canvas(&canvas(&THREE_IDEAS, &[]));
    develop(&mut tab);
    assert_eq!(points(&tab, "echo"), 0);
    tab.use_server();
    tab.ask("op-develop");
    tab.reply(&json!({ "cards": [{ "text": TWO_REWORDINGS[0] }] }).to_string());
    assert_eq!(tab.analysis().signal("echo").unwrap().cards, [id("c0")]);
    tab.ask("op-synthesise");
    tab.reply("Wholly different prose about gardening");
    assert_eq!(points(&tab.reopened(), "echo"), 2);
}

#[test]
fn accepting_friction_takes_a_point_off_until_the_next_turn_ends() {
    let mut tab = circling();
    develop(&mut tab);
    assert_eq!(tab.analysis().score, 4);
    for (command, expected) in [("accept-all", 3), ("undo", 4), ("redo", 3), ("op-link", 4)] {
        tab.run(command);
        tab.settle();
        assert_eq!(tab.analysis().score, expected, "{command}");
    }
}

#[test]
fn friction_is_moderate_at_four_points_and_strong_at_five_and_oxygen_stops_at_zero() {
    let at = |score| kairos::analysis::Analysis { score, ..Default::default() };
    assert_eq!(
        [3, 4, 5].map(|score| at(score).friction(&Default::default())),
        [None, Some(Friction::Moderate), Some(Friction::Strong)]
    );
    assert_eq!([0, 3, 6, 7].map(|score| at(score).oxygen()), [100, 55, 10, 0]);
}

#[test]
fn the_trend_compares_the_halves_of_the_last_cards() {
    let trend = |novelties: &[f32], restating| Trend::from_novelties(novelties, restating).direction;
    assert_eq!(trend(&[1.0, 0.1], 0), Direction::Unknown);
    assert_eq!(trend(&[0.8, 0.8, 0.0, 0.71, 0.71], 2), Direction::Stable);
    assert_eq!(trend(&[0.8, 0.8, 1.0, 0.69, 0.69], 0), Direction::Converging);
    assert_eq!(trend(&[0.5, 0.0, 0.61], 0), Direction::Exploring);
    assert_eq!(trend(&[0.1, 0.1, 0.1, 0.9, 0.9], 3), Direction::Converging);
}

#[test]
fn the_labelled_boards_are_judged_as_labelled() {
    let boards: Vec<&str> = include_str!("../fixtures/boards.txt").split("\n= ").skip(1).collect();
    assert_eq!(boards.len(), 12);
    for board in boards {
        let (heading, lines) = board.trim().split_once('\n').unwrap();
        let (links, cards): (Vec<&str>, Vec<&str>) = lines.lines().partition(|line| line.contains(" > "));
        let place = |number: &str| number.parse::<usize>().unwrap() - 1;
        let arrows: Vec<_> =
            links.iter().filter_map(|link| link.split_once(" > ")).map(|(a, b)| (place(a), place(b))).collect();
        let tab = Tab::with_canvas(&canvas(&cards, &arrows));
        assert!(
            if heading.starts_with("circling") { tab.analysis().is_circling() } else { tab.oxygen() == 100 },
            "{heading}: {:?}",
            tab.analysis().recent
        );
    }
}
