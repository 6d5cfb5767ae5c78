//! Running workflows, editing them in the builder, finding them, and their files.

use kairos::{
    board::{LinkKind, Status, point},
    editor::{
        builder,
        catalogue::DAY,
        marks,
        replay::{self, Phase},
        typing,
        workflows::{Filter, Msg, Period},
    },
    formats,
    i18n::Lang,
    workflow::{self, Action, Class, Edit, Source, Standing, Workflow, starters},
};
use proptest::prelude::*;

use crate::{harness::*, recording::*};

const FILE: &str = include_str!("../fixtures/workflow-1.json");
const IDEAS: &str = r#"{"cards":[{"id":"n1","text":"Rents may double by then"},{"id":"n2","text":"Nobody can manage two sites"}],"links":[]}"#;

fn run(tab: &mut Tab) {
    tab.send(replay::Msg::Start { is_stepping: false });
    tab.settle();
}

fn phase(tab: &Tab) -> Option<Phase> {
    tab.view.run.as_ref().map(|run| run.phase)
}

fn with_file(mut tab: Tab) -> Tab {
    tab.import("a.workflow.json", FILE);
    tab
}

fn step(tab: &mut Tab, number: u32) {
    tab.send(kairos::editor::cards::Msg::Visit(kairos::board::Kind::Card.key(&id(&format!("step-{number}")))));
    tab.settle();
}

#[test]
fn a_routine_works_on_the_selection_and_the_tags_of_another_board() {
    let mut tab = Tab::with_canvas(&canvas(&["Hire", "Cost #risk", "Delay #risk"], &[]));
    tab.pick(&[&id("c0")]);
    record(&mut tab, |tab| {
        tab.rewrite(&id("c0"), "Hire (decided)");
        tab.run("new-child");
        tab.type_text("What could go wrong?");
        tab.send(typing::Msg::Finish);
        tab.pick(&[&id("c1"), &id("c2")]);
        tab.send(marks::Msg::Colour("1".into()));
    });
    tab.import("other.canvas", &canvas(&["Other", "Move", "A #risk", "B #risk", "C #risk"], &[]).to_string());
    let before = tab.board().clone();
    run(&mut tab);
    assert!(tab.notices().contains("step 1. It needs a selected card"));
    assert!(*tab.board() == before);
    tab.pick(&[&id("c1")]);
    run(&mut tab);
    assert_eq!(tab.texts(), ["Other", "Move (decided)", "A #risk", "B #risk", "C #risk", "What could go wrong?"]);
    assert_eq!(
        (tab.board().links_of(&id("c1")).count(), tab.board().cards().filter(|it| &*it.color == "1").count()),
        (1, 3)
    );
    let boxes: Vec<_> = tab.board().cards().map(|card| card.rect()).collect();
    assert!(boxes.iter().all(|one| boxes.iter().filter(|other| one.intersects(**other)).count() == 1));
    assert_eq!(tab.reopened().workflows()[0].standing(), Standing::InUse);
    tab.run("undo");
    assert_eq!(*tab.board(), before);
}

#[test]
fn a_model_step_waits_for_the_review_and_one_undo_takes_back_the_run() {
    let mut tab = with_file(on_server(Tab::with_cards(&["Already here"])));
    assert!(tab.requests.is_empty());
    assert!(tab.texts().len() == 1);
    tab.send(Msg::Value("Plan".into(), "Open {Plan} in Lyon".into()));
    run(&mut tab);
    assert!(tab.sent().to_string().contains("Only what could sink Open {Plan} in Lyon"));
    assert_eq!(phase(&tab), Some(Phase::Calling));
    tab.reply(IDEAS);
    assert_eq!((phase(&tab), tab.texts().len()), (Some(Phase::Reviewing), 2));
    let [kept, refused] = [0, 1].map(|place| tab.proposed_cards()[place].id.clone());
    tab.send(kairos::editor::assist::Msg::Accept(kept.clone()));
    assert_eq!(phase(&tab), Some(Phase::Reviewing));
    tab.send(kairos::editor::assist::Msg::Reject(refused));
    assert_eq!((phase(&tab), &*tab.card(&kept).tags), (None, &["risk".into()][..]));
    assert_eq!(tab.board().links_of(&kept).next().unwrap().kind, LinkKind::Opposes);
    let after = tab.board().clone();
    tab.run("undo");
    assert_eq!(tab.texts(), ["Already here"]);
    tab.run("redo");
    assert_eq!(*tab.board(), after);
}

#[test]
fn a_failure_a_missing_target_or_a_cancel_stops_the_run_and_can_be_undone() {
    type Ending = fn(&mut Tab);
    let endings: [(Ending, &str); 5] = [
        (|tab| tab.reply("Sorry."), "stopped at step 3"),
        (|tab| tab.run("run-cancel"), "cancelled"),
        (|tab| tab.run("op-cancel"), "cancelled"),
        (|tab| tab.run("undo"), "cancelled"),
        (
            |tab| [tab.reply(IDEAS), tab.run("reject-all")].into_iter().collect(),
            "step 4. Its target is missing: the cards from step 3",
        ),
    ];
    for (place, (end, message)) in endings.into_iter().enumerate() {
        let mut tab = with_file(on_server(Tab::with_cards(&["Already here"])));
        run(&mut tab);
        end(&mut tab);
        assert!(phase(&tab).is_none());
        assert!(tab.view.assist.call.is_none());
        assert!(tab.notices().contains(message), "{}", tab.notices());
        assert!(tab.shell.notices.shown.len() == 1, "{}", tab.notices());
        if place != 3 {
            assert_eq!((tab.texts().len(), tab.shell.notices.shown[0].action), (2, Some("undo")));
            tab.run("undo");
        }
        assert_eq!(tab.texts(), ["Already here"]);
    }
}

#[test]
fn a_run_can_go_step_by_step() {
    let mut tab = with_file(Tab::new());
    let is_priority = |tab: &Tab| tab.board().cards().any(|card| card.status == Status::Priority);
    tab.send(replay::Msg::Start { is_stepping: true });
    tab.settle();
    assert_eq!((tab.texts().len(), is_priority(&tab), phase(&tab)), (1, false, Some(Phase::Paused)));
    tab.run("run-step");
    assert_eq!((is_priority(&tab), phase(&tab)), (true, Some(Phase::Paused)));
    tab.run("run-continue");
    tab.settle();
    assert_eq!(phase(&tab), Some(Phase::Reviewing));
}

#[test]
fn what_was_accepted_while_recording_is_what_is_accepted_in_a_run() {
    let mut tab = Tab::new();
    let workflow = record(&mut tab, |tab| {
        tab.write(THREE_IDEAS[0]);
        tab.run("op-develop");
        tab.settle();
        let proposed: Vec<_> = tab.proposed_cards().iter().map(|card| card.id.clone()).collect();
        tab.run("accept-all");
        tab.run("fit-all");
        tab.pick(&proposed.iter().collect::<Vec<_>>());
        tab.run("priority");
    });
    assert_eq!((verbs(&workflow), workflow.quality()), (vec!["write", "develop", "priority"], 100));
    let recorded = gist(tab.board());
    tab.run("new-board");
    run(&mut tab);
    tab.run("accept-all");
    tab.settle();
    assert_eq!(gist(tab.board()), recorded);
}

#[test]
fn each_starter_runs_to_its_end_in_both_languages() {
    for (lang, starter) in
        [Lang::En, Lang::Fr].into_iter().flat_map(|lang| starters::all(lang).into_iter().map(move |it| (lang, it)))
    {
        let mut tab = Tab::new();
        tab.configure(|it| it.lang = Some(lang));
        tab.send(Msg::Show(Some(starter.id.clone())));
        run(&mut tab);
        for command in ["accept-all", "run-continue", "accept-all"] {
            tab.run(command);
            tab.settle();
        }
        assert_eq!(
            (starter.quality(), tab.shell.notices.shown.last().map(|it| &*it.text.key)),
            (100, Some("run-done")),
            "{}",
            tab.notices()
        );
        assert!(tab.texts().len() > 3);
        assert!(tab.texts()[0] == starter.parameters[0].default);
        assert_eq!(tab.board().groups().len(), if starter.id == id("starter-decision") { 2 } else { 0 });
        assert_eq!(tab.reopened().workflows().iter().map(|it| it.uses).sum::<u32>(), 1);
        tab.run("undo");
        assert!(tab.board().is_blank());
    }
}

#[test]
fn the_builder_adds_edits_reorders_and_deletes_steps_on_the_canvas() {
    let mut tab = with_file(Tab::with_cards(&["Mine"]));
    let (board, stored) = (tab.doc.id.clone(), tab.stored());
    let saved = |tab: &mut Tab| {
        tab.settle();
        tab.reopened().workflows()[0].clone()
    };
    tab.send(builder::Msg::Open);
    assert_eq!((tab.board().cards().len(), tab.board().links().len()), (5, 4));
    assert_eq!(tab.texts()[0], "**1 · Write a card**\n“{Plan}”");

    step(&mut tab, 2);
    tab.press("N");
    tab.send(builder::Msg::Set(Action::write("A second shop costs; shopping does not", None)));
    tab.send(builder::Msg::MakeParameter("shop".into()));
    tab.send(builder::Msg::NameParameter(1, "Place".into()));
    assert_eq!(saved(&mut tab).steps[2].action.words().unwrap(), "A second {Place} costs; shopping does not");

    step(&mut tab, 2);
    tab.drag_to(tab.spot(&id("step-2")), tab.spot(&id("step-1")) - point(0.0, 20.0));
    assert_eq!(verbs(&saved(&mut tab)), ["priority", "write", "write", "diverge", "tag", "link"]);
    tab.run("builder-test");
    assert!(tab.texts()[0].contains("Failed"));
    assert!(tab.texts()[1..].iter().all(|text| text.contains("Passed")));
    tab.press("Shift+ArrowDown");
    step(&mut tab, 3);
    tab.press("Delete");
    assert_eq!((verbs(&saved(&mut tab)).len(), saved(&mut tab).quality()), (5, 60));
    tab.press("Mod+Z");
    ["op-develop", "keep-board", "priority"].into_iter().for_each(|command| tab.run(command));
    tab.run("builder-test");
    assert!(tab.notices().contains("Every step passed"));
    assert!(tab.proposals().count() == 0);
    assert!(!tab.has_private_work());

    tab.run("builder-done");
    tab.settle();
    assert_eq!((&tab.doc.id, tab.stored(), tab.disk.borrow().summaries.len()), (&board, stored, 1));
    assert_eq!(saved(&mut tab).parameters.len(), 2);
}

#[test]
fn editing_a_starter_edits_a_copy() {
    let mut tab = Tab::new();
    tab.send(Msg::Show(Some(id("starter-five-whys"))));
    tab.send(builder::Msg::Open);
    tab.send(builder::Msg::RemoveParameter(0));
    let all = tab.workflows();
    assert_eq!(
        (all[0].steps[0].action.words().unwrap(), &all[1..]),
        ("Our releases are always late".into(), &starters::all(Lang::En)[..])
    );
}

#[test]
fn the_browser_filters_by_words_date_type_board_and_status() {
    let mut tab = Tab::with_cards(&["First board"]);
    let first = tab.doc.id.clone();
    record(&mut tab, |tab| tab.run("priority"));
    tab.send(Msg::Rename("Old".into()));
    tab.wait(10 * DAY);
    tab.run("new-board");
    record(&mut tab, |tab| _ = tab.write("Éclairs sell"));
    tab.send(Msg::Rename("New".into()));
    tab.send(Msg::Duplicate);
    tab.send(Msg::Archive(true));
    let mut found = |filter: Filter| {
        tab.send(Msg::Filter(filter));
        Vec::from_iter(tab.found_workflows().into_iter().filter(|it| it.created > 0).map(|it| it.name)).join(", ")
    };
    let any = Filter::default;
    assert_eq!(found(any()), "New, Old");
    assert_eq!(found(Filter { typed: "eclair".into(), ..any() }).matches("New").count(), 2);
    for (period, names) in [(Period::Today, "New"), (Period::Days(7), "New"), (Period::Days(30), "New, Old")] {
        assert_eq!(found(Filter { period, ..any() }), names);
    }
    assert_eq!(found(Filter { period: Period::Between("1970-01-01".into(), "1970-01-03".into()), ..any() }), "Old");
    assert_eq!(found(Filter { class: Some(Class::Edit), ..any() }), "Old");
    assert_eq!(found(Filter { board: Some(first), ..any() }), "Old");
    assert!(found(Filter { standing: Some(Standing::Archived), ..any() }).starts_with("New ("));
}

#[test]
fn workflows_come_back_from_their_file_and_from_a_backup() {
    let mut tab = with_file(with_file(Tab::with_cards(&["A card"])));
    tab.send(Msg::Export);
    tab.run("backup");
    assert_eq!((tab.workflows().len(), &*tab.downloads[0].1), (5, FILE));
    let mut elsewhere = Tab::new();
    elsewhere.import("backup.json", &tab.downloads[1].1);
    assert_eq!(elsewhere.reopened().workflows(), tab.workflows());
    elsewhere.import("changed.json", &FILE.replace("risk", "danger"));
    assert_eq!(elsewhere.workflows().len(), 6);
}

#[test]
fn a_malformed_file_is_refused_with_its_cause() {
    let many = format!("\"steps\":[{}", r#"{"id":9,"action":{"delete":{"cards":[]}}},"#.repeat(5_000));
    for (from, to, cause) in [
        ("\"write\"", "\"exec\"", "Step 1 of the workflow is not valid: unknown variant `exec`"),
        ("\"id\":2", "\"id\":1", "another step has its id"),
        ("\"version\":1", "\"version\":2", "newer Kairos"),
        ("\"steps\"", "\"stairs\"", "steps"),
        ("\"uses\":0", "\"uses\":\"no\"", "not a valid workflow"),
        ("\"steps\":[", &many, "5,000 steps"),
        ("\t]\n}", "", "cut short"),
    ] {
        let mut tab = Tab::new();
        tab.import("a.json", &FILE.replace(from, to));
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        assert!(tab.workflows().len() == 4, "{}", tab.notices());
    }
}

#[test]
fn a_workflow_that_cannot_be_stored_is_kept_and_stored_later() {
    let mut tab = Tab::new();
    tab.disk.borrow_mut().failure = Some("full".into());
    tab.import("a.json", FILE);
    assert!(!tab.is_saved());
    assert!(tab.notices().contains("full"));
    assert!(tab.workflows().len() == 5);
    tab.disk.borrow_mut().failure = None;
    tab.wait(4_000);
    assert!(tab.is_saved());
    assert!(!tab.notices().contains("full"));
    assert!(tab.reopened().workflows().len() == 5);
}

#[test]
fn a_step_that_the_board_refuses_fails_its_test() {
    let edit = |edit| Action::Edit { cards: vec![Source::Step(1).into()], edit };
    let actions =
        [Action::write("a", None), edit(Edit::Size(point(0.0, -1.0))), edit(Edit::Append("b".repeat(100_000)))];
    let steps = actions.into_iter().zip(1..).map(|(action, id)| workflow::Step { id, action }).collect();
    let outcomes = workflow::test(&Workflow { steps, ..Workflow::default() }, Default::default(), Vec::new()).outcomes;
    assert_eq!(Vec::from_iter(outcomes.iter().map(Result::is_ok)), [true, false, false]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_damage_to_a_file_makes_reading_running_or_building_it_panic(
        place in 0..FILE.len(),
        length in 0..3_usize,
        patch in "(|0|7|-1|4294967295|18446744073709551615|1e308|null|\\[\\]|\\{\\}|\"\"|,|\\PC)",
    ) {
        let digit = FILE[place..].find(|c: char| c.is_ascii_digit()).map_or(place, |found| place + found);
        let (start, mut tab) = (if length == 1 { digit } else { place }, Tab::new());
        tab.import("a.json", &[&FILE[..start], &patch, &FILE[(start + length).min(FILE.len())..]].concat());
        run(&mut tab);
        tab.send(builder::Msg::Open);
        tab.send(builder::Msg::Add(Action::write("", None)));
        tab.run("builder-test");
        crate::gestures::assert_valid(&tab);
        prop_assert!(tab.workflows().iter().all(|it| formats::workflow::parse(&formats::workflow::write(it)).as_ref() == Ok(it)));
    }
}

#[test]
fn a_starter_builds_on_the_boards_subject_and_waits_for_answers_before_it_sums_up() {
    let mut tab = Tab::with_cards(&["Move the shop to the square"]);
    tab.run("priority");
    tab.run("select-none");
    tab.send(Msg::Show(Some(id("starter-pre-mortem"))));
    run(&mut tab);
    let subjects: Vec<_> = tab.board().cards().filter(|card| card.text.contains("Move the shop")).collect();
    assert_eq!((subjects.len(), tab.board().links_of(&subjects[0].id).count()), (1, 1));
    assert!(tab.proposed_cards().iter().all(|card| !card.text.contains("works against")));

    tab.run("accept-all");
    tab.settle();
    assert_eq!((phase(&tab), tab.proposals().count()), (Some(Phase::Paused), 0));
    tab.write("The rent on the square doubles");
    tab.run("run-continue");
    tab.settle();
    assert_eq!(phase(&tab), Some(Phase::Reviewing));
}

#[test]
fn coming_back_from_the_builder_keeps_the_view_and_what_can_be_undone() {
    let mut tab = with_file(Tab::with_cards(&["Mine"]));
    tab.run("zoom-out");
    let camera = tab.view.camera;
    tab.send(builder::Msg::Open);
    tab.settle();
    tab.run("builder-done");
    tab.settle();
    assert_eq!((tab.view.camera, tab.texts()), (camera, vec!["Mine".into()]));
    tab.run("undo");
    assert!(tab.board().is_blank());
}
