//! What the recorder keeps, and the workflow that it makes of that.

use kairos::{
    board::{Board, Item, point},
    editor::{find, marks, pointer, settings, typing, workflows::Msg},
    workflow::{
        self, Class, Processing, Stage, Standing, Workflow,
        recording::{Recording, Shot},
    },
};
use proptest::prelude::*;

use crate::{gestures::*, harness::*};

pub fn stop(tab: &mut Tab) -> Workflow {
    tab.run("record-stop");
    tab.wait(5_000);
    tab.shown_workflow().unwrap()
}

pub fn record(tab: &mut Tab, work: impl FnOnce(&mut Tab)) -> Workflow {
    tab.run("record");
    work(tab);
    stop(tab)
}

pub fn verbs(workflow: &Workflow) -> Vec<&'static str> {
    workflow.steps.iter().map(|step| step.action.verb()).collect()
}

fn under_way(tab: &Tab) -> Recording {
    tab.shell.recorder.recording.clone().unwrap()
}

fn shots(tab: &Tab) -> Vec<Shot> {
    tab.shell.workflows.traces.values().flat_map(|trace| trace.shots.clone()).collect()
}

fn type_out(tab: &mut Tab, text: &str) {
    (1..=text.len()).for_each(|end| tab.type_text(&text[..end]));
    tab.send(typing::Msg::Finish);
}

/// Its texts and links, without ids or boxes.
pub fn gist(board: &Board) -> Vec<String> {
    let text = |id: &kairos::board::Id| board.node_key(id).and_then(|key| board.item(&key)).unwrap().text().clone();
    let line = |item: Item| match &item {
        Item::Card(card) => {
            let mut tags = card.tags.clone();
            tags.sort();
            format!("card {:?}", (&card.text, tags, card.status, &card.color, card.archived))
        }
        Item::Link(link) => {
            format!("link {:?}", (text(&link.from), text(&link.to), link.kind, &link.mechanism, &link.color))
        }
        other => format!("{:?} {}", other.key().kind, other.text()),
    };
    let mut lines: Vec<String> = board.unordered_items().map(line).collect();
    lines.sort();
    lines
}

#[test]
fn an_event_has_its_key_its_text_and_its_target_and_nothing_of_the_settings() {
    let mut tab = garden();
    tab.pick(&[&id("c0")]);
    tab.press("G");
    type_out(&mut tab, "Beds");
    tab.pick(&[&id("c0")]);
    tab.press("Shift+R");
    tab.press("P");
    tab.run("settings");
    tab.use_provider(settings::Provider::Custom);
    tab.send(kairos::editor::chrome::Msg::CloseDialog);
    tab.press("Enter");
    tab.type_text("Soil last");
    tab.send(typing::Msg::Finish);
    tab.press("Shift+1");
    tab.run("record-pause");
    tab.write("Off the record");
    tab.settle();
    let events = under_way(&tab).events;
    let told = events.iter().map(|it| {
        [&it.command, &it.key, &it.typed, &it.target.kind, &it.target.label, &it.target.parent].map(String::as_str)
    });
    let expected = [
        ["priority", "P", "", "card", "Soil first", "Beds"],
        ["edit", "Enter", "", "control", "Edit the text", "Cards"],
        ["type", "", "Soil last", "card", "Soil last", "Beds"],
        ["fit-all", "Shift+1", "", "control", &tab.say(&kairos::phrase!("cmd-fit-all")), "View"],
    ];
    assert_eq!(told.collect::<Vec<_>>(), expected);
    assert_eq!(events[0].target.frame, Some(tab.card(&id("c0")).rect()));
    assert!([KEY, "model.test", "Off the record"].iter().all(|it| !tab.shelved(&["recording"]).contains(it)));
}

#[test]
fn keystrokes_and_drags_are_joined_and_what_was_undone_is_dropped() {
    let mut tab = Tab::new();
    let workflow = record(&mut tab, |tab| {
        tab.run("new-card");
        type_out(tab, "Move the launch");
        let card = tab.view.selection.only().unwrap().id.clone();
        (0..3).for_each(|_| tab.drag_to(tab.spot(&card), tab.spot(&card) + point(30.0, 0.0)));
        tab.write("A false start");
        tab.run("undo");
        tab.run("new-card");
        tab.send(typing::Msg::Finish);
        tab.pick(&[&card]);
        tab.run("new-child");
        type_out(tab, "The launch slips");
        ["undo", "redo"].into_iter().for_each(|command| tab.run(command));
    });
    assert_eq!(verbs(&workflow), ["write", "write", "link"]);
    assert_eq!(
        (&*workflow.name, workflow.class, workflow.standing()),
        ("Entry_Launch_Move_Slips_1970-01-01", Class::Entry, Standing::Ready)
    );
    let (names, as_recorded) = tab.shell.workflows.fresh.clone().unwrap();
    assert!(names.len() > 2, "{names:?} {as_recorded}");
    assert!(as_recorded > 35, "{names:?} {as_recorded}");
    assert!(tab.notices().contains("3 steps"), "{names:?} {as_recorded}");
    let file = kairos::formats::workflow::write(&workflow);
    assert!(tab.board().cards().all(|card| !file.contains(card.id.as_str())));
}

#[test]
fn names_follow_the_kind_of_work_and_are_unique() {
    let mut tab = garden();
    let search = |tab: &mut Tab| ["r", "rain"].into_iter().for_each(|query| tab.send(find::Msg::Query(query.into())));
    assert_eq!(record(&mut tab, search).name, "Search_Rain_in_board_1970-01-01");
    assert_eq!(record(&mut tab, search).name, "Search_Rain_in_board_1970-01-01_2");
    tab.run("close-find");
    assert_eq!(record(&mut tab, |tab| tab.pick(&[&id("c1")])).name, "Navigation_board_to_Rain_Barrels_1970-01-01");
    assert_eq!(record(&mut tab, |tab| tab.run("priority")).name, "Edit_Rain_Barrels_Prioritise_1970-01-01");
    tab.configure(|it| it.lang = Some(kairos::i18n::Lang::Fr));
    assert_eq!(record(&mut tab, |tab| _ = tab.write("Une haie")).name, "Saisie_Haie_1970-01-01");
    assert!(record(&mut tab, |_| {}).name.starts_with("Routine_board_1970-01-01_01"));
    tab.send(Msg::Rename("saisie_haie_1970-01-01".into()));
    tab.send(Msg::SettleName);
    assert_eq!(tab.shown_workflow().unwrap().name, "saisie_haie_1970-01-01_2");
}

#[test]
fn the_quality_names_the_steps_that_will_not_do_elsewhere() {
    let mut tab = Tab::with_canvas(&canvas(&["Chosen", "Tagged #risk", "Plain"], &[]));
    tab.pick(&[&id("c0")]);
    let workflow = record(&mut tab, |tab| {
        for card in ["c0", "c1", "c2"] {
            tab.pick(&[&id(card)]);
            tab.run("priority");
        }
        tab.run("export-markdown");
    });
    let flaws: Vec<_> = workflow.flaws().into_iter().map(|(place, why)| (place, tab.say(&why))).collect();
    assert!(matches!(&flaws[..], [(2, plain), (3, _)] if plain.contains("“Plain”")), "{flaws:?}");
    assert_eq!((workflow.quality(), workflow.standing()), (50, Standing::Draft));
}

#[test]
fn a_recording_goes_on_after_a_reload_and_waits_on_its_own_board() {
    let mut tab = Tab::new();
    tab.run("record");
    let first = tab.write("Before");
    tab.settle();
    let mut tab = tab.reopened();
    let (board, second) = (tab.doc.id.clone(), tab.write("After"));
    tab.write("Undone");
    tab.run("undo");
    tab.link(&first, &second);
    tab.run("new-private-board");
    tab.write("Secret");
    tab.send(kairos::editor::library::Msg::Open(board));
    tab.settle();
    assert_eq!(verbs(&stop(&mut tab)), ["write", "write", "link"]);
    assert!(!tab.shelved(&[]).contains("Secret"));
    assert!(tab.reopened().shell.recorder.recording.is_none());

    let mut later = tab.reopened();
    later.send(Msg::Show(tab.shell.workflows.shown.clone()));
    later.settle();
    assert!(!shots(&later).is_empty());
    assert!(later.shell.workflows.traces.values().all(|it| it.events.len() > 6));
    later.send(Msg::Delete);
    later.settle();
    assert_eq!(later.shelved(&["recording"]) + &later.shelved(&["workflows"]), "");
}

#[test]
fn an_anonymised_or_private_recording_keeps_no_word() {
    let work = |tab: &mut Tab| {
        let card = tab.write("Zebra #zoo");
        tab.link(&card, &id("c1"));
        tab.run("edit");
        tab.type_text("Zigzag");
        tab.send(find::Msg::Query("zeb".into()));
        tab.run("op-develop");
        tab.settle();
    };
    let mut tab = garden();
    tab.configure(|it| it.masks_recordings = true);
    record(&mut tab, work);
    let kept = (tab.shelved(&["recording"]) + &tab.shelved(&["workflows"])).to_lowercase();
    assert!(kept.contains("•••••"));
    assert!(kept.contains("<svg"));
    assert_eq!(["zeb", "zoo", "zigzag", "barrels", "hedges"].map(|word| kept.contains(word)), [false; 5]);

    let mut tab = garden();
    tab.make_private();
    assert!(record(&mut tab, work).is_private);
    assert!(!shots(&tab).is_empty());
    assert!(!tab.shelved(&[]).contains("Zebra"));
    tab.send(Msg::Keep);
    tab.settle();
    assert!(tab.shelved(&["workflows"]).contains("Zebra"));
    assert!(tab.shelved(&["recording"]).is_empty());
}

#[test]
fn pictures_wait_for_the_hand_and_follow_importance() {
    let mut tab = garden();
    tab.run("record");
    tab.settle();
    tab.drag_to(tab.spot(&id("c5")), tab.spot(&id("c5")) + point(0.0, 40.0));
    tab.grab(mouse(tab.spot(&id("c3"))), tab.spot(&id("c3")) + point(0.0, 40.0));
    tab.wait(3_000);
    assert_eq!(shots(&tab).len(), 1);
    tab.send(pointer::Msg::Lost);
    tab.write("Mulch");
    tab.run("delete");
    stop(&mut tab);
    let shots = shots(&tab);
    assert_eq!(Vec::from_iter(shots.iter().map(|it| &*it.command)), ["start", "move", "new-card", "end"]);
    assert!(shots[1].address.starts_with("0.5 "));
    assert!(shots[1].address.contains("Compost"));
    assert!(shots[2].address.contains("Mulch"));
}

#[test]
fn a_long_recording_goes_through_each_stage_with_rising_progress() {
    let mut tab = Tab::new();
    tab.run("record");
    tab.run("new-card");
    type_out(&mut tab, &"word ".repeat(200));
    let (mut processing, mut seen) = (Processing::new(under_way(&tab)), Vec::new());
    while processing.advance().is_none() {
        seen.push((processing.progress(), processing.stage));
    }
    assert!(seen.is_sorted());
    assert!(seen.len() > 12);
    assert!(Stage::ALL.iter().all(|stage| seen.iter().any(|it| it.1 == *stage)));
    tab.run("record-stop");
    tab.wait(4);
    assert!(tab.processing_time_left().is_some());
    tab.run("record-discard");
    tab.settle();
    assert_eq!((tab.workflows().len(), tab.shelved(&["recording"])), (4, String::new()));
}

/// A model's answers, and the user's choice among them, are not part of a recording.
fn is_left_out(name: &str) -> bool {
    LEAVING.contains(&name) || ["op-", "record", "map-"].iter().any(|start| name.starts_with(start))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_replay_on_the_starting_board_gives_the_same_texts_and_links(seed: u64) {
        let (mut tab, mut rng) = (garden(), fastrand::Rng::with_seed(seed));
        // What comes before the recording can be undone during it, and gives it twins, tags and groups to aim at.
        for _ in 0..30 {
            act_but(&mut tab, &mut rng, is_left_out);
        }
        tab.send(marks::Msg::Tag("early".into()));
        tab.run("record");
        let (start, selection) = (tab.board().clone(), under_way(&tab).start.selection);
        for _ in 0..120 {
            act_but(&mut tab, &mut rng, is_left_out);
        }
        let mut processing = Processing::new(under_way(&tab));
        let processed = std::iter::repeat_with(|| processing.advance()).flatten().next().unwrap();
        prop_assert!(processed.optimised.len() <= processed.as_recorded.len());
        for steps in [processed.as_recorded, processed.optimised] {
            let file = kairos::formats::workflow::write(&Workflow { steps, ..Workflow::default() });
            let replayed = workflow::test(&kairos::formats::workflow::parse(&file).unwrap(), start.clone(), selection.clone());
            prop_assert_eq!(gist(&replayed.board), gist(tab.board()), "{}", file);
        }
        tab.send(pointer::Msg::Lost);
        tab.send(typing::Msg::Finish);
        tab.wait(20_000);
        for Shot { region, target, address, .. } in shots(&tab) {
            prop_assert!(region.zip(target).is_none_or(|(region, target)| region.contains(target) && region.size().x >= 400.0));
            prop_assert!(address.matches("<rect").count() > 1);
        }
    }
}

#[test]
fn only_the_workflow_on_show_keeps_its_events_in_memory() {
    let mut tab = Tab::new();
    let first = record(&mut tab, |tab| _ = tab.write("Hedges"));
    record(&mut tab, |tab| _ = tab.write("Ponds"));
    assert_eq!(tab.shell.workflows.traces.len(), 1);
    tab.send(kairos::editor::workflows::Msg::Show(Some(first.id)));
    tab.settle();
    let traces = Vec::from_iter(tab.shell.workflows.traces.values());
    assert!(traces.len() == 1);
    assert!(traces[0].events.iter().any(|event| event.typed == "Hedges"));
    assert!(!traces[0].shots.is_empty());
}
