//! Attractors, gaps, ownership, and the panel's pointing.

use kairos::{
    analysis::{
        activity::Event,
        recommendations::{Remedy, recommend},
    },
    editor::{
        assist,
        observations::{self, Topic},
    },
};
use serde_json::json;

use crate::{harness::*, signals::unlike};

const STAR: [(usize, usize); 4] = [(0, 1), (0, 2), (0, 3), (0, 4)];

fn score(tab: &mut Tab, card: &str) -> u32 {
    tab.settle();
    tab.analysis().attractors.iter().find(|it| it.card == id(card)).map_or(0, |it| (it.score * 1000.0).round() as u32)
}

#[test]
fn attractors_are_looked_for_from_eight_cards_and_detect_now_says_what_it_found() {
    for (cards, arrows, report) in
        [(7, &STAR[..], "from 8 cards on"), (8, &STAR, "One card stands out"), (8, &STAR[..1], "No card stands out")]
    {
        let mut tab = Tab::with_canvas(&canvas(&unlike(cards), arrows));
        assert!(!tab.notices().contains("attractor"));
        tab.run("detect-attractors");
        tab.settle();
        assert!(tab.notices().to_lowercase().contains(&report.to_lowercase()), "{}", tab.notices());
    }
}

#[test]
fn all_four_parts_count_and_survive_a_reload() {
    let mut tab = Tab::with_canvas(&canvas(&unlike(8), &STAR));
    assert_eq!([score(&mut tab, "c0"), score(&mut tab, "c7")], [300, 0]);
    tab.pick(&[&id("c0")]);
    assert_eq!(score(&mut tab, "c0"), 325);
    tab.run("op-develop");
    assert_eq!(score(&mut tab, "c0"), 365);
    tab.log(Event::Pinned(id("c0")));
    assert_eq!(score(&mut tab, "c0"), 405);
    tab.link(&id("c0"), &id("c5"));
    assert_eq!(score(&mut tab, "c0"), 480);
    assert_eq!(tab.reopened().analysis().attractors[0].parts, [5, 1, 2, 2]);
}

#[test]
fn only_selected_cards_count_as_sent_and_the_arrows_count_where_they_stop() {
    let mut tab = Tab::with_canvas(&canvas(&unlike(8), &STAR));
    tab.run("op-develop");
    assert_eq!(score(&mut tab, "c0"), 300);
    ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft"].into_iter().for_each(|key| tab.press(key));
    assert_eq!((score(&mut tab, "c0"), tab.doc.activity().entries().count()), (325, 2));
}

#[test]
fn a_loop_a_saturated_tag_and_friction_take_up_to_three_tenths_off() {
    for (is_looped, tag, friction, expected) in
        [(true, "", false, 270), (true, "#x", false, 240), (false, "", true, 240), (true, "#x", true, 210)]
    {
        let texts: Vec<_> = unlike(8).iter().map(|text| format!("{text} {tag}")).collect();
        let mut file = canvas(&texts, &[&STAR[..], &[(1, 0)][..usize::from(is_looped)]].concat());
        file["nodes"][0]["kairos"] = json!({ "friction": friction });
        let mut tab = Tab::with_canvas(&file);
        assert_eq!(score(&mut tab, "c0"), expected);
        let badges = tab.badges_of(&id("c0")).unwrap();
        assert_eq!((badges.is_hub, badges.is_in_loop), (true, is_looped));
        let remedy = if is_looped { Remedy::ShowLoops } else { Remedy::Develop(id("c0")) };
        assert_eq!(recommend(tab.analysis(), tab.board())[0].remedy, remedy);
        tab.run("badges");
        assert_eq!(tab.badges_of(&id("c0")), None);
    }
}

#[test]
fn at_most_twelve_are_listed_and_many_clicks_push_no_turn_out_of_the_log() {
    let mut tab = Tab::with_canvas(&canvas(&unlike(16), &(1..16).map(|at| (at - 1, at)).collect::<Vec<_>>()));
    tab.run("op-develop");
    (0..450).for_each(|_| tab.log(Event::Selected(id("c9"))));
    let activity = tab.reopened().doc.activity().clone();
    assert_eq!((activity.turns().count(), activity.entries().count()), (1, 201));
    assert_eq!((tab.analysis().attractors.len(), score(&mut tab, "c9")), (12, 550));
}

fn two_subjects() -> Tab {
    let texts = [
        "Ferry fares rose",
        "Fewer ferry crossings",
        "The school lacks teachers",
        "Teachers need housing",
        "Winter ferry crossings stop",
        "Puffins",
    ];
    let mut tab = Tab::with_canvas(&canvas(&texts, &[(0, 1), (2, 3)]));
    tab.run("insight");
    tab.send(observations::Msg::Shown);
    tab.settle();
    tab
}

fn gaps(tab: &mut Tab) -> Vec<String> {
    tab.settle();
    let sides = tab.analysis().gaps.as_ref().unwrap().iter().flatten();
    sides.map(|side| format!("{} {}", side.size, side.name.split(',').next().unwrap())).collect()
}

#[test]
fn clusters_come_from_links_wording_and_groups_and_a_link_closes_their_gap() {
    let mut tab = two_subjects();
    assert_eq!(gaps(&mut tab), ["3 ferry", "2 teachers"]);
    tab.pick(&[&id("c2"), &id("c3")]);
    tab.press("G");
    tab.type_text("Island school");
    assert_eq!(gaps(&mut tab), ["3 ferry", "2 Island school"]);
    tab.link(&id("c1"), &id("c3"));
    assert_eq!(gaps(&mut tab), [""; 0]);
}

#[test]
fn bridging_a_gap_develops_across_it_on_any_engine() {
    let mut tab = two_subjects();
    tab.use_server();
    tab.send(assist::Msg::Bridge(0));
    tab.settle();
    let prompt = &tab.requests[0].1.body;
    assert!(prompt.contains("Nothing links these two parts"));
    assert!(!prompt.contains("Puffins"));

    let mut tab = two_subjects();
    tab.send(assist::Msg::Bridge(0));
    tab.settle();
    assert!(tab.proposed_cards()[0].text.contains("“Ferry fares rose”"));
    assert!(tab.proposed_cards()[0].text.contains("“The school"));
    tab.run("accept-all");
    assert_eq!(gaps(&mut tab), [""; 0]);
}

#[test]
fn ownership_counts_what_the_user_wrote_or_edited() {
    let mut tab = Tab::with_cards(&THREE_IDEAS[..1]);
    tab.run("op-develop");
    tab.settle();
    let question = tab.proposed_cards()[0].id.clone();
    tab.run("accept-all");
    tab.settle();
    assert_eq!(tab.analysis().counts.ownership(), Some(1.0 / 7.0));
    tab.rewrite(&question, "My own question");
    tab.settle();
    assert_eq!(tab.analysis().counts.ownership(), Some(2.0 / 7.0));
}

#[test]
fn a_signal_lights_its_cards_for_as_long_as_it_holds() {
    let mut tab = Tab::with_canvas(&canvas(&[THREE_IDEAS[0], THREE_IDEAS[1], TWO_REWORDINGS[0]], &[]));
    let before = tab.analysis().clone();
    tab.send(observations::Msg::Point(Some(Topic::Signal("reformulation"))));
    tab.settle();
    assert_eq!(["c0", "c1", "c2"].map(|card| tab.is_lit(&id(card)).unwrap()), [true, false, true]);
    assert_eq!(*tab.analysis(), before);
    tab.rewrite(&id("c2"), "Customers want us on site");
    tab.settle();
    assert_eq!((tab.is_lit(&id("c0")), &tab.view.observations.topic), (None, &None));
}
