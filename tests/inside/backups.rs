//! A backup holds all that the user wrote, a restore mends what it can, and neither says more than is true.

use std::io::Cursor;

use serde_json::Value;

use super::harness::*;
use crate::{
    board::{Id, Kind},
    editor::{catalogue, library, safekeeping, transfer},
    formats,
    i18n::Lang,
    service::{Store, backing_up},
};

fn backed_up(tab: &mut Tab) -> String {
    tab.run("backup");
    tab.settle();
    tab.downloads.pop().unwrap().1
}

fn chain() -> Tab {
    Tab::with_canvas(&canvas(&["One", "Two", "Three"], &[(0, 1), (1, 2)]))
}

fn damage(tab: &Tab, card: &str) {
    tab.disk.borrow_mut().damage(&tab.doc.id, &Kind::Card.key(&id(card)));
}

/// As the page does, with the templates.
fn restore(tab: &mut Tab, text: &str) {
    let file =
        formats::File { path: "backup.json".into(), size: text.len() as u64, bytes: Box::new(Cursor::new(text)) };
    let formats::Reading { found, templates, .. } =
        formats::read_as(None, vec![file], Default::default(), &|_| {}).unwrap();
    tab.send(transfer::Msg::Found("backup.json".into(), Ok(found)));
    tab.send(safekeeping::PrivateMsg::Templates(templates));
    tab.settle();
}

#[test]
fn a_restore_completes_a_partial_board_and_repairs_a_damaged_one_open_or_not() {
    let cut: fn(&Tab) =
        |tab| tab.disk.borrow_mut().records.retain(|(_, key), _| key.kind != Kind::Link && key.id != id("c2"));
    let spoil: fn(&Tab) = |tab| damage(tab, "c1");
    for (harm, is_open) in [cut, spoil].into_iter().flat_map(|harm| [(harm, true), (harm, false)]) {
        let mut whole = chain();
        let file = backed_up(&mut whole);
        harm(&whole);
        let mut tab = whole.reopened();
        assert_eq!(tab.texts().len(), 2);
        if !is_open {
            tab.run("new-board");
        }
        restore(&mut tab, &file);
        assert!(tab.notices().contains("is repaired"), "{}", tab.notices());
        let after = whole.reopened();
        assert_eq!(
            (after.board(), after.notices(), after.disk.borrow().summaries.len()),
            (whole.board(), String::new(), 1)
        );
    }
}

#[test]
fn a_restore_brings_back_as_a_copy_what_has_changed_since_even_at_the_same_counts() {
    let mut tab = chain();
    let file = backed_up(&mut tab);
    restore(&mut tab, &file.replace("Two", "Deux"));
    assert!(tab.notices().contains("differ: 1"));
    assert!(tab.stored().contains("Deux"));
    assert!(tab.texts()[1] == "Two");
}

#[test]
fn a_restore_is_not_done_until_it_is_stored() {
    let (file, mut tab) = (backed_up(&mut chain()), Tab::new());
    tab.disk.borrow_mut().fault = Some((1, Fault::Failure));
    restore(&mut tab, &file);
    assert!(tab.notices().contains("cannot be saved yet"), "{}", tab.notices());
    assert!(!tab.notices().contains("restored"), "{}", tab.notices());
    tab.wait(4_000);
    assert!(tab.notices().starts_with("Boards restored: 1"));
    assert!(tab.stored().contains("Three"));
}

#[test]
fn edits_of_a_card_that_is_damaged_in_storage_are_stored() {
    let mut tab = chain();
    damage(&tab, "c1");
    tab.rewrite(&id("c1"), "Two again");
    tab.settle();
    assert!(tab.is_saved());
    assert!(tab.reopened().texts()[1] == "Two again");
}

#[test]
fn an_edit_of_a_card_that_a_newer_version_stored_is_never_called_saved_and_is_backed_up() {
    let mut tab = chain();
    let slot = (tab.doc.id.clone(), Kind::Card.key(&id("c1")));
    tab.disk.borrow_mut().records.entry(slot).and_modify(|it| *it = it.replace("\"version\":1", "\"version\":9"));
    for text in ["Mine", "Mine again"] {
        tab.rewrite(&id("c1"), text);
        tab.wait(4_000);
        assert!(!tab.is_work_saved());
        assert!(tab.shell.storage.failure.is_some());
    }
    assert!(backed_up(&mut tab).contains("Mine again"));
    assert!(tab.stored().contains("\"version\":9"));
}

#[test]
fn a_board_that_vanishes_while_nobody_types_is_stored_again_with_a_warning() {
    let mut tab = chain();
    tab.disk.borrow_mut().clear();
    tab.send(safekeeping::PrivateMsg::Vanished(tab.scene().board_to_watch().unwrap()));
    assert!(!tab.is_saved());
    assert!(tab.notices().contains("has been cleared"));
    tab.settle();
    assert_eq!(tab.reopened().board(), tab.board());
}

#[test]
fn a_backup_holds_templates_and_what_is_not_stored_yet() {
    let mut tab = chain();
    tab.configure(|settings| settings.templates.set("system", Lang::En, "Be blunt").unwrap());
    tab.disk.borrow_mut().failure = Some("full".into());
    tab.write("First unsaved");
    assert_eq!(tab.scene().rescue_command().name, "export-kairos");
    tab.run("new-board");
    tab.write("Second unsaved");
    tab.import("a.json", include_str!("../fixtures/workflow-1.json"));
    assert_eq!(tab.scene().rescue_command().name, "backup");

    let (file, mut fresh) = (backed_up(&mut tab), Tab::new());
    restore(&mut fresh, &file);
    let fresh = fresh.reopened();
    assert_eq!((fresh.shell.settings.templates.text("system", Lang::En), fresh.workflows().len()), ("Be blunt", 5));
    assert!(fresh.stored().contains("First unsaved"));
    assert!(fresh.stored().contains("Second unsaved"));

    let mut own = Tab::new();
    own.configure(|settings| settings.templates.set("system", Lang::En, "Be kind").unwrap());
    restore(&mut own, &file);
    assert_eq!(own.shell.settings.templates.text("system", Lang::En), "Be kind");
    assert!(own.shell.notices.shown.iter().any(|notice| notice.quoted.contains("Be blunt")));
}

#[test]
fn an_entry_that_is_no_board_stops_no_other() {
    let mut file: Value = serde_json::from_str(&backed_up(&mut chain())).unwrap();
    let bad = ["7", "null", "\"x\"", "[1]", r#"{"summary":{},"records":3}"#, r#"{"records":{"a":[]}}"#];
    file["boards"].as_array_mut().unwrap().splice(..0, bad.map(|entry| serde_json::from_str(entry).unwrap()));
    let mut tab = Tab::new();
    restore(&mut tab, &file.to_string());
    assert!(tab.notices().contains("restored: 1"), "{}", tab.notices());
    assert!(tab.notices().contains("6 entries"), "{}", tab.notices());
}

/// It will not give one board.
struct Grudging<'a>(Reader<'a>, Id);

impl Store for Grudging<'_> {
    async fn summaries(&self) -> Result<Vec<String>, String> {
        self.0.summaries().await
    }

    async fn records(&self, board: &Id, kind: Option<&str>) -> Result<Vec<String>, String> {
        if *board == self.1 { Err("bad sector".into()) } else { self.0.records(board, kind).await }
    }

    async fn shelved(&self, path: &[&str]) -> Result<Vec<Vec<u8>>, String> {
        self.0.shelved(path).await
    }

    async fn shelve(&self, path: &[&str], values: Vec<(String, Option<Vec<u8>>)>) -> Result<(), String> {
        self.0.shelve(path, values).await
    }
}

#[test]
fn a_backup_goes_on_past_a_bad_board_says_so_and_splits_into_files_that_each_restore() {
    let mut tab = Tab::with_cards(&["Unreadable"]);
    let bad = tab.doc.id.clone();
    tab.run("new-board");
    tab.write("Sound");
    tab.import("chain.canvas", &canvas(&["One", "Two"], &[]).to_string());
    damage(&tab, "c1");
    let backup =
        at_once(backing_up::gather(&Grudging(Reader(&tab.disk), bad), Vec::new(), 10, &str::to_owned)).unwrap();
    let mut fresh = Tab::new();
    backup.files.iter().for_each(|pieces| restore(&mut fresh, &pieces.concat()));
    assert_eq!((backup.files.len(), fresh.disk.borrow().summaries.len()), (2, 2));

    tab.send(safekeeping::PrivateMsg::BackedUp(backup.report));
    tab.settle();
    assert!(
        ["not complete", "“Unreadable”", "bad sector", "damaged"].iter().all(|words| tab.notices().contains(words))
    );
    assert_eq!((tab.shell.settings.last_backup, tab.reopened().texts().len()), (0, 2));
}

#[test]
fn a_backup_of_nothing_is_known_to_be_empty() {
    let tab = Tab::new();
    assert!(at_once(backing_up::gather(&Reader(&tab.disk), Vec::new(), 10, &str::to_owned)).unwrap().is_empty);
}

#[test]
fn a_refused_copy_is_not_called_copied() {
    let mut tab = chain();
    tab.run("op-synthesise");
    tab.settle();
    tab.send(crate::editor::syntheses::Msg::Copy(tab.doc.proposals()[0].key().id));
    tab.send(safekeeping::PrivateMsg::CopyRefused);
    assert!(!tab.notices().contains("is copied"));
    assert!(tab.notices().contains("would not let"));
}

#[test]
fn a_deleted_private_board_is_promised_no_thirty_days() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    tab.write("Secret");
    let board = tab.doc.id.clone();
    tab.run("delete-board");
    assert!(tab.notices().contains("until this tab closes"));
    tab.send(catalogue::Msg::Run(board.clone(), catalogue::Errand::Restore));
    tab.send(library::Msg::Open(board));
    assert_eq!(tab.texts(), ["Secret"]);
}

#[test]
fn a_shelf_that_cannot_be_read_says_so() {
    let mut tab = Tab::new();
    tab.disk.borrow_mut().failure = Some("locked".into());
    tab.run("workflows");
    tab.settle();
    assert!(tab.notices().contains("could not be read"));
    assert!(tab.notices().contains("locked"));
}

#[test]
fn one_backup_makes_one_copy_of_an_edited_board_however_often_it_is_restored() {
    let mut tab = Tab::with_canvas(&canvas(&["Roof"], &[]));
    let backup = backed_up(&mut tab);
    tab.write("Gate");
    for _ in 0..3 {
        restore(&mut tab, &backup);
        assert_eq!(tab.disk.borrow().summaries.len(), 2);
    }
}

#[test]
fn the_file_of_an_archived_board_opens_as_one_in_use() {
    let mut tab = Tab::with_canvas(&canvas(&["Roof"], &[]));
    tab.run("export-kairos");
    let mut file: serde_json::Value = serde_json::from_str(&tab.downloads.pop().unwrap().1).unwrap();
    file["header"]["archived"] = true.into();
    assert!(formats::import("a.json", file.to_string().as_bytes()).unwrap().board().header().archived);
    tab.import("a.json", &file.to_string());
    assert!(!tab.doc.summary().archived);
}
