//! No rule of thumb drops the user's words, or turns them round.

use kairos::{
    assistant::{
        brief::{Dialogue, Stage, check},
        reply::{Draft, Reader},
    },
    board::{Field, LinkKind},
    echo::sentences::{missing, union},
    editor::{assist, brief, replay, settings::Provider, syntheses},
};
use proptest::prelude::*;
use serde_json::json;

use crate::{harness::*, recording::record};

#[test]
fn a_merge_keeps_whatever_differs_by_a_word_and_a_rewrite_that_drops_it_is_flagged() {
    for [one, other] in [
        ["We should renew the contract.", "We should refuse to renew the contract."],
        ["The pump works", "The pump rarely works"],
        ["Il livre le lundi", "Il ne livre plus le lundi"],
        ["- Milk\n- Bread", "- Oat milk\n- Gluten free bread"],
        ["- [x] Call the bank", "- [ ] Call the bank"],
        ["Sell the van", "~~Sell the van~~"],
        ["Rain feeds mould", "Mould feeds rain"],
    ] {
        assert_eq!(union(&[one, other]), format!("{one}\n\n{other}"));
        assert_eq!(missing(&[one, other], other), Vec::from_iter(one.lines()));
    }
}

#[test]
fn a_line_is_a_repeat_only_under_the_same_heading() {
    for texts in [
        &["# For\nCheap\n# Against\nCheap"][..],
        &["# Lyon\nCheap", "# Nantes\nCheap"],
        &["Hire? Yes.", "Fire? Yes."],
        &["- Lyon\n  - cheap", "- Nantes\n  - cheap"],
    ] {
        assert_eq!(union(texts), texts.join("\n\n"));
    }
    assert_eq!(
        union(&["# For\nCheap\n# Against\nFar", "# For\nCheap\nQuiet"]),
        "# For\nCheap\n# Against\nFar\n\n# For\nQuiet"
    );
    assert_eq!(
        union(&["- Lyon\n  - cheap\n- Nantes", "- Lyon\n  - quiet"]),
        "- Lyon\n  - cheap\n- Nantes\n\n- Lyon\n  - quiet"
    );
}

fn briefed(request: &str) -> Tab {
    let mut tab = Tab::new();
    tab.run("brief-start");
    tab.send(brief::Msg::Edit(Dialogue { request: request.into(), ..Dialogue::default() }.into()));
    for _ in 0..2 {
        tab.send(brief::Msg::Send);
        tab.settle();
    }
    tab
}

#[test]
fn a_constraint_that_may_depend_on_its_sentence_keeps_all_of_it() {
    for sentence in [
        "I cannot work on Sunday",
        "Je ne peux pas travailler en août",
        "We cannot sell the house, borrow money, or change schools",
        "I have 20,000 euros saved, and my rent goes up in May",
        "I want to stop working on Sunday",
        "I want a ban on work on Sunday",
        "Write a plan without meetings, in June, in July",
        "No meetings, in June or in July",
    ] {
        assert_eq!(briefed(sentence).shell.briefs.open.state.brief.contraintes, [sentence]);
    }
}

#[test]
fn a_model_cannot_quote_half_of_a_sentence() {
    let mut dialogue = Dialogue { request: "Should we grow? We refuse to borrow money.".into(), ..Dialogue::default() };
    (dialogue.state.core.resume, dialogue.state.completed_steps) = ("Growth".into(), vec![Stage::Dialogue]);
    let reply = json!({ "thinker": { "objectifs": ["Grow"], "contraintes": ["borrow money"] } }).to_string();
    let taken = check::take(Stage::Thinker, &dialogue, &reply).unwrap();
    assert_eq!(taken.state.thinker.contraintes, ["We refuse to borrow money."]);
}

#[test]
fn the_audience_and_the_priorities_become_cards_and_what_does_not_is_listed() {
    let mut tab = briefed("Should we move? The choice is not for the children. We like the sea.");
    let mut dialogue = tab.shell.briefs.open.clone();
    (dialogue.state.brief.priorites, dialogue.state.brief.hypotheses) = (vec!["Schools first".into()], Vec::new());
    dialogue.state.brief.objectifs_secondaires.clear();
    tab.send(brief::Msg::Edit(dialogue.into()));
    tab.send(brief::Msg::Accept { on_new_board: false });
    assert_eq!(tab.texts()[..3], ["Should we move?", "The choice is not for the children.", "Schools first"]);
    assert!(tab.notices().ends_with("\nWe like the sea."), "{}", tab.notices());
}

#[test]
fn a_link_of_another_type_is_never_taken_for_its_opposite() {
    for (name, kind, mechanism) in [
        ("contradicts", LinkKind::Opposes, "why"),
        ("conflicts_with", LinkKind::Opposes, "why"),
        ("s'oppose à", LinkKind::Opposes, "why"),
        ("Supports", LinkKind::Implies, "why"),
        ("does not imply", LinkKind::Resonance, "does not imply: why"),
        ("weakens", LinkKind::Resonance, "weakens: why"),
    ] {
        let reply = json!({ "links": [{ "from": "c1", "to": "c2", "type": name, "mechanism": "why" }] }).to_string();
        let [Draft::Link(link)] = &Reader::default().push(&reply)[..] else { panic!() };
        assert_eq!((link.kind, &*link.mechanism), (kind, mechanism), "{name}");
    }
}

#[test]
fn a_pasted_reply_that_stops_halfway_keeps_its_whole_items_and_warns() {
    let half = r#"{"cards":[{"id":"n1","text":"Whole"},{"id":"n2","text":"Hal"#;
    let whole = r#"Use {braces. {"cards":[{"id":"n1","text":"Whole"}],"links":[]}"#;
    for (reply, is_cut) in [(half.to_owned(), true), (format!("```json\n{half}\"\n```\n"), true), (whole.into(), false)]
    {
        let mut tab = Tab::with_cards(&THREE_IDEAS);
        tab.configure(|settings| settings.switch_to(Provider::Relay));
        tab.run("op-develop");
        tab.settle();
        tab.send(assist::Msg::Proceed(reply));
        assert_eq!((tab.proposed_cards().len(), tab.notices().contains("stops halfway")), (1, is_cut));
    }
}

#[test]
fn an_edited_proposal_comes_back_after_later_rejections_and_a_change_of_board() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    let board = tab.doc.id.clone();
    tab.run("op-synthesise");
    tab.settle();
    let synthesis = tab.doc.proposals()[0].key().id;
    tab.send(syntheses::Msg::Type(synthesis.clone(), Field::Text("My own words".into())));
    tab.send(assist::Msg::Reject(synthesis.clone()));
    tab.run("op-develop");
    tab.settle();
    tab.send(assist::Msg::Reject(tab.proposed_cards()[0].id.clone()));
    tab.run("new-board");
    tab.send(kairos::editor::library::Msg::Open(board));
    tab.settle();
    tab.run("restore-proposals");
    assert_eq!(&*tab.synthesis(&synthesis).unwrap().text, "My own words");
}

#[test]
fn words_typed_round_a_card_are_replayed_round_another_and_a_replacement_is_a_flaw() {
    for (typed, replayed, quality) in
        [("DECIDED: Hire", "DECIDED: Move", 100), ("**Hire** now", "**Move** now", 100), ("Done", "Done", 0)]
    {
        let mut tab = Tab::with_canvas(&canvas(&["Hire", "Move"], &[]));
        tab.pick(&[&id("c0")]);
        let workflow = record(&mut tab, |tab| tab.rewrite(&id("c0"), typed));
        tab.pick(&[&id("c1")]);
        tab.send(replay::Msg::Start { is_stepping: false });
        assert_eq!((&*tab.card(&id("c1")).text, workflow.quality()), (replayed, quality));
    }
}

/// Each ends with its full stop, so that the check needs no rule for where one ends.
fn sentence() -> impl Strategy<Value = String> {
    "(We|I|Je|Write a|No) ((cannot|rarely|refuse to|work|sell|pay|500|on Sunday|in May|for staff|want),? ){1,5}(now|here)\\."
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_sentence_that_goes_into_a_merge_comes_out(cards in prop::collection::vec(prop::collection::vec(sentence(), 1..4), 2..5)) {
        let texts = Vec::from_iter(cards.iter().map(|sentences| sentences.join(" ")));
        let merged = union(&Vec::from_iter(texts.iter().map(String::as_str)));
        prop_assert!(cards.iter().flatten().all(|sentence| merged.contains(sentence)), "{merged}");
    }

    #[test]
    fn every_sentence_of_a_request_is_on_a_card_or_listed(sentences in prop::collection::vec(sentence(), 1..60)) {
        let mut tab = briefed(&sentences.join(" "));
        tab.send(brief::Msg::Accept { on_new_board: false });
        let (cards, listed) = (tab.texts(), tab.notices());
        for sentence in &sentences {
            let is_on_cards = |clause: &str| cards.iter().any(|card| card.contains(clause));
            let is_shared_out = sentence.trim_end_matches('.').split(", ").all(|clause| cards.contains(&clause.to_owned()));
            prop_assert!(is_on_cards(sentence) || is_shared_out || listed.contains(sentence), "{sentence}");
        }
    }
}

#[test]
fn a_star_between_digits_is_no_emphasis() {
    let plain = kairos::text::markdown::plain;
    assert_eq!(plain("Boxes of 40*30*30 and 60*40*40"), "Boxes of 40*30*30 and 60*40*40");
    assert_eq!(plain("Only *30* of them"), "Only 30 of them");
}

#[test]
fn an_export_says_that_it_leaves_archived_cards_out() {
    let mut tab = Tab::with_cards(&["Kept", "Put away"]);
    tab.run("archive");
    tab.run("export-markdown");
    assert!(tab.notices().contains("One archived card is not in this file"), "{}", tab.notices());
}
