//! What waits for a chat site's reply outlives a reload, a change of board and a reply that is no use.

use kairos::{
    assistant::brief::{Dialogue, Stage},
    board::Item,
    editor::{
        assist::{Msg, Phase},
        brief,
        chrome::Dialog,
        library, merging, syntheses,
    },
};
use serde_json::json;

use crate::harness::*;

fn relaying() -> Tab {
    let mut tab = Tab::with_canvas(&canvas(&THREE_IDEAS, &[]));
    tab.run("use-relay");
    tab
}

fn reloaded(mut tab: Tab) -> Tab {
    tab.settle();
    let tab = tab.reopened();
    assert_eq!(tab.shell.chrome.dialog, Some(Dialog::Prompt));
    tab
}

fn paste(tab: &mut Tab, reply: &str) {
    tab.send(Msg::Proceed(reply.into()));
    tab.settle();
}

fn proposed_synthesis(tab: &Tab) -> kairos::board::Synthesis {
    let Some(Item::Synthesis(synthesis)) = tab.proposals().next() else { panic!("none is proposed") };
    (**synthesis).clone()
}

#[test]
fn a_brief_goes_on_after_a_reload() {
    let mut tab = Tab::new();
    tab.run("use-relay");
    tab.run("brief-start");
    tab.send(brief::Msg::Edit(Dialogue { request: "Should we sell the van?".into(), ..Dialogue::default() }.into()));
    tab.send(brief::Msg::Send);
    let mut tab = reloaded(tab);
    let core =
        json!({ "resume": "Whether to sell the van.", "questions_ouvertes": ["By when?"], "intentions": ["decide"] });
    paste(&mut tab, &json!({ "core": core }).to_string());
    assert_eq!(tab.shell.chrome.dialog, Some(Dialog::Brief));
    assert_eq!(tab.shell.briefs.open.state.next_stage(), Some(Stage::Thinker));
}

#[test]
fn a_synthesis_in_parts_keeps_its_parts_across_reloads() {
    let texts: Vec<String> =
        (0..300).map(|number| format!("Point {number}: {}", "hedges stop wind ".repeat(12))).collect();
    let mut tab = Tab::with_canvas(&canvas(&texts, &[]));
    tab.run("use-relay");
    tab.run("op-synthesise");
    tab.settle();
    let (_, steps) = tab.view.assist.call.as_ref().unwrap().step();
    assert!(steps > 2);
    for part in 1..steps {
        tab = reloaded(tab);
        paste(&mut tab, &format!("Zebra {part}."));
    }
    let mut tab = reloaded(tab);
    let prompt = tab.view.assist.call.as_ref().unwrap().log.prompt.in_one_piece();
    assert!((1..steps).all(|part| prompt.contains(&format!("Zebra {part}."))));
    paste(&mut tab, "The whole.");
    assert_eq!(tab.proposals().map(|item| item.text().to_string()).collect::<Vec<_>>(), ["The whole."]);
}

#[test]
fn a_join_of_syntheses_keeps_its_cards_across_a_reload() {
    let mut tab = relaying();
    for text in ["One [c1].", "Two [c2]."] {
        tab.run("op-synthesise");
        tab.settle();
        paste(&mut tab, text);
        tab.run("accept-all");
    }
    let both: Vec<_> = tab.board().syntheses().map(|it| it.id.clone()).collect();
    for synthesis in both {
        tab.send(syntheses::Msg::Tick(synthesis, true));
    }
    tab.run("combine-syntheses");
    let mut tab = reloaded(tab);
    paste(&mut tab, "Both [c1][c2].");
    let joined = proposed_synthesis(&tab);
    assert_eq!([joined.sources.len(), joined.cards.len()], [2, 3]);
}

#[test]
fn a_merge_and_a_comparison_come_back_after_a_reload() {
    let mut tab = relaying();
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.run("merge");
    tab.send(merging::Msg::Type("My own words".into()));
    tab.run("merge-generate");
    let mut tab = reloaded(tab);
    assert_eq!((tab.view.merging.picks.len(), &*tab.view.merging.text), (2, "My own words"));
    paste(&mut tab, "Remote work saves the lease.");
    assert_eq!(
        (tab.shell.chrome.dialog, &*tab.view.merging.text),
        (Some(Dialog::Merge), "Remote work saves the lease.")
    );

    tab.send(merging::Msg::Cancel);
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.run("compare");
    tab.run("explain-comparison");
    let mut tab = reloaded(tab);
    paste(&mut tab, "Both are about cost.");
    assert_eq!(
        (tab.shell.chrome.dialog, &*tab.view.echo.comparison.insight),
        (Some(Dialog::Compare), "Both are about cost.")
    );
}

#[test]
fn a_prompt_waits_on_its_board_with_what_was_pasted() {
    let mut tab = relaying();
    let board = tab.doc.id.clone();
    tab.run("op-develop");
    tab.settle();
    tab.send(Msg::Paste("{\"cards\": [".into()));
    tab.run("new-board");
    assert_eq!(tab.notices(), "The prompt waits for its reply on the board that you left.");
    tab.send(library::Msg::Open(board));
    assert_eq!(reloaded(tab).view.assist.call.as_ref().unwrap().pasted, "{\"cards\": [");
}

#[test]
fn a_reply_that_is_no_use_stays_in_its_field_for_another_try() {
    let mut tab = relaying();
    tab.run("op-develop");
    tab.settle();
    paste(&mut tab, "{{{");
    let call = tab.view.assist.call.as_ref().unwrap();
    assert_eq!((tab.shell.chrome.dialog, call.phase, &*call.pasted), (Some(Dialog::Prompt), Phase::Relaying, "{{{"));
    assert_ne!(tab.notices(), "");
    paste(&mut tab, r#"{"cards": [{"text": "And the frost?"}]}"#);
    assert_eq!((tab.shell.chrome.dialog, tab.proposals().count(), &*tab.notices()), (None, 1, ""));
}

#[test]
fn a_call_that_a_reload_cut_off_says_so() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    tab.ask("op-develop");
    assert!(tab.reopened().notices().contains("had no whole reply"));
}
