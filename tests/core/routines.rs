//! The starters and other workflows, as they are used day to day.

use kairos::{
    board::{Item, Status},
    editor::{builder, marks, replay, typing, workflows},
    workflow::{Action, Step, Workflow},
};
use serde_json::json;

use crate::harness::*;

const PLAN: &str = "Open a second shop";

fn show(tab: &mut Tab, starter: &str) {
    tab.send(workflows::Msg::Show(Some(id(&format!("starter-{starter}")))));
}

fn start(tab: &mut Tab) {
    tab.send(replay::Msg::Start { is_stepping: false });
    tab.settle();
}

/// It waits for its first proposals to be reviewed.
fn running(starter: &str) -> Tab {
    let mut tab = on_server(Tab::with_canvas(&canvas(&[PLAN], &[])));
    tab.pick(&[&id("c0")]);
    show(&mut tab, starter);
    start(&mut tab);
    tab.reply(r#"{"cards": [{"text": "Rents double"}]}"#);
    tab
}

#[test]
fn the_synthesis_of_a_starter_takes_in_the_users_answers() {
    for starter in ["pre-mortem", "steelman"] {
        let mut tab = running(starter);
        let question = tab.board().cards().find(|card| card.text.ends_with('?')).unwrap().id.clone();
        tab.pick(&[&question]);
        for answer in ["Nobody minded the first shop", "Because I never hired"] {
            tab.run("new-child");
            tab.type_text(answer);
            tab.send(typing::Msg::Finish);
        }
        tab.write("Buy stamps");
        tab.run("accept-all");
        tab.settle();
        let prompt = tab.sent().to_string();
        let is_sent = ["Nobody minded", "never hired", "Rents double", "Buy stamps"].map(|text| prompt.contains(text));
        assert_eq!(is_sent, [true, true, true, false], "{starter}");
    }
}

#[test]
fn a_starter_changes_only_the_card_that_it_was_given() {
    let mut board = canvas(&[PLAN, PLAN, PLAN], &[]);
    let group = json!({ "id": "g", "type": "group", "label": PLAN, "x": 0, "y": -900, "width": 300, "height": 200 });
    board["nodes"].as_array_mut().unwrap().push(group);
    let mut tab = Tab::with_canvas(&board);
    tab.pick(&[&id("c2")]);
    tab.run("archive");
    tab.pick(&[&id("c0")]);
    show(&mut tab, "pre-mortem");
    start(&mut tab);
    assert_eq!(["c0", "c1", "c2"].map(|card| tab.card(&id(card)).status == Status::Priority), [true, false, false]);
    assert_eq!(["c0", "c1", "c2", "g"].map(|node| tab.board().links_of(&id(node)).count()), [1, 0, 0, 0]);
}

#[test]
fn the_run_counts_steps_as_the_list_does() {
    let tab = running("pre-mortem");
    let (run, listed) = (tab.view.run.as_ref().unwrap(), tab.shown_workflow().unwrap().steps);
    assert_eq!((run.place, &run.replay.workflow.steps), (4, &listed));
    assert!(matches!(listed[4].action, Action::Ask { .. }));
}

#[test]
fn a_starter_goes_on_whatever_becomes_of_its_proposals() {
    for (starter, choice) in [("steelman", "run-continue"), ("pre-mortem", "reject-all")] {
        let mut tab = running(starter);
        tab.run(choice);
        tab.settle();
        tab.reply("It stands [c1].");
        tab.run("accept-all");
        assert!(tab.notices().contains("has run"), "{}", tab.notices());
        assert_eq!(tab.board().syntheses().len(), 1);
    }
}

#[test]
fn a_run_that_a_reload_ends_says_so_once() {
    let tab = running("pre-mortem");
    let mut reloaded = tab.reopened();
    assert!(reloaded.notices().starts_with("“Pre-mortem” was waiting at step 5"), "{}", reloaded.notices());
    reloaded.settle();
    assert_eq!(reloaded.reopened().notices(), "");
    let mut tab = running("pre-mortem");
    tab.run("run-cancel");
    tab.settle();
    assert_eq!(tab.reopened().notices(), "");
}

#[test]
fn undoing_a_run_takes_its_proposals_and_no_others() {
    for has_ended in [false, true] {
        let mut tab = running("five-whys");
        if has_ended {
            tab.run("run-continue");
            tab.ask("op-develop");
            tab.reply(r#"{"cards": [{"text": "Staff leave"}]}"#);
        }
        tab.run("undo");
        assert_eq!(tab.texts(), [PLAN]);
        let left: Vec<&str> = tab.proposals().map(Item::text).map(|text| &**text).collect();
        assert_eq!(left, if has_ended { vec!["Staff leave"] } else { vec![] });
    }
}

#[test]
fn the_copy_of_a_starter_takes_the_selected_card_and_does_not_keep_it() {
    let mut tab = Tab::with_canvas(&canvas(&[PLAN, "Sell the van"], &[]));
    tab.pick(&[&id("c0")]);
    show(&mut tab, "five-whys");
    tab.send(builder::Msg::Open);
    tab.run("builder-done");
    tab.settle();
    tab.pick(&[&id("c1")]);
    start(&mut tab);
    assert_eq!(["c0", "c1"].map(|card| tab.board().links_of(&id(card)).count()), [0, 1]);
    assert!(!tab.shelved(&["workflows"]).contains("van") && !tab.shelved(&["workflows"]).contains(PLAN));
}

fn imported(tab: &mut Tab, workflow: Workflow) {
    tab.import("own.workflow.json", &kairos::formats::workflow::write(&Workflow { name: "Own".into(), ..workflow }));
}

fn with_steps<const N: usize>(actions: [Action; N]) -> Workflow {
    Workflow {
        steps: actions.into_iter().zip(1..).map(|(action, id)| Step { id, action }).collect(),
        ..Workflow::default()
    }
}

#[test]
fn a_parameter_stands_for_its_words_with_or_without_a_capital() {
    let original = with_steps(["Why sourdough?", "Sourdough sells"].map(|text| Action::write(text, None)));
    let mut workflow = original.clone();
    assert!(workflow.make_parameter("sourdough", "Text"));
    workflow.rename_parameter(0, "Bread");
    let mut tab = Tab::new();
    imported(&mut tab, workflow.clone());
    tab.send(workflows::Msg::Value("Bread".into(), "rye".into()));
    start(&mut tab);
    assert_eq!(tab.texts(), ["Why rye?", "Rye sells"]);
    workflow.remove_parameter(0);
    assert_eq!(workflow, original);
}

#[test]
fn a_find_step_finds_what_the_search_bar_does() {
    let mut tab = Tab::with_canvas(&canvas(&["Call the bank", "Buy stamps"], &[]));
    tab.pick(&[&id("c0")]);
    tab.send(marks::Msg::Tag("urgent".into()));
    tab.run("select-none");
    imported(&mut tab, with_steps([Action::Find { query: "#urgent".into() }]));
    start(&mut tab);
    assert_eq!(tab.view.selection.only().map(|key| &key.id), Some(&id("c0")));
}

#[test]
fn an_anonymised_recording_asks_for_its_words_and_never_writes_dots() {
    let mut tab = Tab::new();
    tab.configure(|settings| settings.masks_recordings = true);
    tab.run("record");
    tab.write("Compost");
    tab.run("record-stop");
    tab.settle();
    start(&mut tab);
    let name = tab.shown_workflow().unwrap().parameters[0].name.clone();
    assert_eq!(tab.notices(), format!("Fill in “{name}” first."));
    tab.send(workflows::Msg::Value(name, "Mulch".into()));
    start(&mut tab);
    assert_eq!(tab.texts(), ["Compost", "Mulch"]);

    let older = with_steps([Action::write("••• ••", None)]);
    assert_eq!(older.quality(), 0);
    imported(&mut tab, older);
    start(&mut tab);
    assert!(tab.notices().contains("hidden when it was recorded"));
}
