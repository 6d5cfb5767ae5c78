//! Many boards: the list, the bin, private boards, earlier versions, backups and updates.

use kairos::{
    board::Id,
    editor::{
        Effect,
        catalogue::{DAY, Errand, Msg, Standing},
        chat, library, safekeeping, versions,
    },
    service::snapshots::{Version, outlived},
};
use proptest::prelude::*;

use crate::{gestures, harness::*};

/// A board for each text; the last stays open.
fn boards(texts: &[&str]) -> (Tab, Vec<Id>) {
    let mut tab = Tab::new();
    let board = |text: &&str| {
        tab.run("new-board");
        tab.write(text);
        tab.doc.id.clone()
    };
    let ids = texts.iter().map(board).collect();
    tab.run("library");
    tab.settle();
    (tab, ids)
}

fn shown(tab: &mut Tab, msg: Msg) -> Vec<String> {
    tab.send(msg);
    tab.settle();
    tab.catalogued().map(|board| board.title.clone()).collect()
}

fn holds(tab: &Tab, board: &Id) -> bool {
    let disk = tab.disk.borrow();
    format!("{:?}{:?}{:?}", disk.records.keys(), disk.summaries.keys(), disk.shelves.keys()).contains(board.as_str())
}

#[test]
fn boards_are_named_apart_sketched_searched_and_filtered() {
    let (mut tab, ids) = boards(&["Plant hedges\nAgainst the **north** wind", "Ferry", "Ferry"]);
    let mut titles = shown(&mut tab, Msg::Filter(Standing::Active, None));
    titles.sort();
    assert_eq!(titles, ["Ferry", "Ferry (2)", "Plant hedges"]);
    assert!(ids.iter().all(|id| tab.shell.catalogue.sketches[id].1.cards.starts_with('M')));
    assert_eq!(shown(&mut tab, Msg::Run(ids[0].clone(), Errand::Archive(true))).len(), 2);
    assert_eq!(shown(&mut tab, Msg::Type("WIND north".into())), ["Plant hedges"]);
    let (card, words) = tab.shell.catalogue.found[&ids[0]].excerpts[0].clone();
    assert_eq!(words, "Plant hedges Against the north wind");
    tab.send(Msg::Type(String::new()));
    tab.wait(2 * DAY);
    assert_eq!([1, 7].map(|days| shown(&mut tab, Msg::Filter(Standing::Archived, Some(days))).len()), [0, 1]);
    tab.send(library::Msg::OpenAt(ids[0].clone(), card.clone().unwrap()));
    tab.settle();
    assert_eq!(tab.view.selection.only().map(|key| key.id.clone()), card);
}

#[test]
fn a_board_is_renamed_and_duplicated_without_being_opened() {
    let (mut tab, ids) = boards(&["Hedges", "Ferry"]);
    assert_eq!(shown(&mut tab, Msg::Run(ids[0].clone(), Errand::Rename("Farm".into()))), ["Ferry", "Farm"]);
    assert_eq!(shown(&mut tab, Msg::Run(ids[0].clone(), Errand::Duplicate)), ["Farm (copy)", "Ferry", "Farm"]);
    tab.send(library::Msg::Open(tab.shell.library.boards[0].id.clone()));
    tab.settle();
    assert_eq!(tab.reopened().texts(), ["Hedges"]);
}

#[test]
fn a_deleted_board_waits_thirty_days_and_then_leaves_every_store() {
    let (mut tab, ids) = boards(&["Hedges", "Ferry"]);
    tab.wait(200_000);
    assert_eq!(tab.disk.borrow().shelf(&["snapshot", ids[1].as_str()]).len(), 1);
    tab.send(Msg::Erase(ids.clone()));
    ids.iter().for_each(|id| tab.send(Msg::Run(id.clone(), Errand::Delete)));
    tab.settle();
    assert!(tab.board().is_blank());
    assert!(shown(&mut tab, Msg::Filter(Standing::Binned, None)).len() == 2);
    assert_eq!(shown(&mut tab, Msg::Run(ids[0].clone(), Errand::Restore)), ["Ferry"]);
    for (days, is_held) in [(29, true), (2, false)] {
        tab.wait(days * DAY);
        tab.send(safekeeping::Msg::Upkeep);
        tab.settle();
        assert_eq!([holds(&tab, &ids[0]), holds(&tab, &ids[1])], [true, is_held]);
    }
}

#[test]
fn a_board_that_storage_has_lost_is_written_whole_again() {
    let mut tab = Tab::with_cards(&["One", "Two"]);
    *tab.disk.borrow_mut() = Default::default();
    tab.write("Three");
    tab.settle();
    assert!(tab.is_saved());
    assert_eq!(tab.reopened().texts(), ["One", "Two", "Three"]);
}

#[test]
fn a_private_board_leaves_nothing_until_the_user_keeps_it() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    let private = tab.doc.id.clone();
    tab.run("meaning-on");
    THREE_IDEAS.iter().for_each(|idea| _ = tab.write(idea));
    tab.paste("You: Secret?\nAI: Secret.");
    tab.send(chat::Msg::Type("Secret".into()));
    for command in ["op-develop", "library", "duplicate-board", "backup", "new-board"] {
        tab.run(command);
        tab.wait(200_000);
    }
    let is_empty = |disk: &Disk| disk.records.is_empty() && disk.shelves.is_empty() && disk.announced.is_empty();
    assert!(is_empty(&tab.disk.borrow()));
    assert!(!tab.downloads[0].1.contains("Secret"));
    assert!(tab.has_private_work());
    assert!(!tab.unanswered.contains(&Effect::ShowAddress(private.clone())));
    tab.send(library::Msg::Open(private));
    tab.run("keep-board");
    tab.settle();
    assert_eq!(tab.reopened().texts(), THREE_IDEAS);
}

fn version(tab: &mut Tab, place: usize) -> &versions::Preview {
    tab.run("versions");
    tab.settle();
    tab.send(versions::Msg::Choose(tab.view.versions.listed.as_ref().unwrap()[place].at));
    tab.settle();
    tab.view.versions.preview.as_ref().unwrap()
}

#[test]
fn a_cleared_board_comes_back_after_a_reload_and_so_does_what_replaced_it() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.run("clear-board");
    tab.write("Afterwards");
    let mut tab = tab.reopened();
    tab.wait(60_000);
    let preview = version(&mut tab, 0);
    assert_eq!((preview.returning.len(), &*preview.leaving[0]), (3, "Afterwards"));
    tab.run("version-restore");
    tab.settle();
    assert_eq!(tab.texts(), THREE_IDEAS);
    version(&mut tab, 0);
    tab.run("version-copy");
    assert_eq!(tab.texts(), ["Afterwards"]);
}

#[test]
fn versions_thin_with_age() {
    let (now, mut kept) = (400 * DAY, Vec::<Version>::new());
    for at in (now - 100 * DAY..=now).step_by(1_200_000) {
        kept.insert(0, serde_json::from_value(serde_json::json!({ "at": at, "bytes": 1 })).unwrap());
        let gone = outlived(&kept, at);
        kept.retain(|version| !gone.contains(&version.at));
    }
    let within = |days| kept.iter().filter(|version| now - version.at < days * DAY).count();
    assert!((30..37).contains(&within(1)), "{:?}", [within(1), within(30), kept.len()]);
    assert!((58..68).contains(&within(30)), "{:?}", [within(1), within(30), kept.len()]);
    assert!((2..5).contains(&(kept.len() - within(30))), "{:?}", [within(1), within(30), kept.len()]);
}

#[test]
fn a_backup_gives_every_board_back_and_replaces_none() {
    let (mut tab, ids) = boards(&["Hedges", "Ferry"]);
    tab.use_provider(kairos::editor::settings::Provider::Custom);
    tab.paste("You: Why?\nAI: Because.");
    tab.ask("op-develop");
    tab.run("op-cancel");
    tab.send(Msg::Run(ids[0].clone(), Errand::Archive(true)));
    tab.settle();
    tab.disk.borrow_mut().failure = Some("full".into());
    tab.write("Not saved");
    tab.run("backup");
    let file = tab.downloads.pop().unwrap().1;
    assert!(!file.contains(KEY));
    assert!(!file.contains("model.test"));

    let mut empty = Tab::new();
    empty.import("backup.json", &file);
    assert_eq!(shown(&mut empty, Msg::Filter(Standing::Archived, None)), ["Hedges"]);
    empty.import("backup.json", &file);
    assert!(empty.notices().contains("Already here: 2"), "{}", empty.notices());
    empty.send(library::Msg::Open(ids[1].clone()));
    empty.settle();
    assert_eq!(empty.doc.records(), tab.doc.records());
    empty.write("Newer");
    empty.import("backup.json", &file);
    assert_eq!((empty.texts().len(), empty.shell.library.boards.len()), (3, 3));
    empty.import("backup.json", &file.replacen("\"version\":1", "\"version\":2", 1));
    assert!(empty.notices().contains("newer Kairos"));
}

#[test]
fn work_with_no_backup_is_reminded_of_now_and_then() {
    let mut tab = Tab::with_canvas(&canvas(&["A"; 10], &[]));
    let mut is_reminded = |days: u64, command| {
        tab.run(command);
        tab.wait(days * DAY + 1);
        tab.send(safekeeping::Msg::Upkeep);
        tab.settle();
        tab.notices().contains("only in this browser")
    };
    assert_eq!(
        [is_reminded(0, "save"), is_reminded(4, "save"), is_reminded(2, "save"), is_reminded(9, "backup")],
        [false, false, true, false]
    );
}

#[test]
fn an_update_waits_for_saving_and_never_costs_work() {
    let mut tab = Tab::new();
    tab.send(safekeeping::Msg::UpdateReady);
    tab.disk.borrow_mut().failure = Some("full".into());
    tab.write("Unsaved");
    tab.run("update");
    tab.settle();
    assert!(tab.notices().contains("not updated"));
    assert!(!tab.unanswered.contains(&Effect::Update));
    tab.disk.borrow_mut().failure = None;
    tab.wait(4_000);
    tab.run("new-card");
    tab.type_text("Half typed");
    tab.run("update");
    assert!(!tab.unanswered.contains(&Effect::Update));
    tab.settle();
    assert!(tab.unanswered.contains(&Effect::Update));
    assert!(tab.reopened().texts() == ["Unsaved", "Half typed"]);
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn going_back_to_a_version_gives_that_board_and_undoes_exactly(seed: u64) {
        let (mut tab, mut rng) = (gestures::garden(), fastrand::Rng::with_seed(seed));
        tab.write("Marker");
        tab.wait(200_000);
        let (then, count) = (tab.board().clone(), tab.disk.borrow().shelf(&["versions"]).len());
        (0..40).for_each(|_| gestures::act(&mut tab, &mut rng));
        tab.settle();
        let later = tab.disk.borrow().shelf(&["versions"]).len() - count;
        prop_assume!(later < 10);
        version(&mut tab, later);
        let now = tab.board().clone();
        tab.run("version-restore");
        prop_assert_eq!(tab.board().items()[1..].to_vec(), then.items()[1..].to_vec());
        if now.items()[1..] != then.items()[1..] {
            tab.run("undo");
            prop_assert_eq!(tab.board().items(), now.items());
        }
    }
}
