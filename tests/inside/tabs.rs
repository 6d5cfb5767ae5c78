//! One tab never destroys another's work.

use super::harness::*;
use crate::{
    board::Kind,
    editor::{brief, cards, settings::Provider, typing, workflows},
    i18n::Lang,
    service::snapshots,
};

fn exchange(a: &mut Tab, b: &mut Tab) {
    for _ in 0..4 {
        for tab in [&mut *a, &mut *b] {
            tab.settle();
            tab.hear();
        }
    }
}

fn is_in_a_version(tab: &Tab, text: &str) -> bool {
    let (store, board) = (Reader(&tab.disk), &tab.doc.id);
    let versions = at_once(snapshots::list(&store, board)).unwrap();
    versions
        .iter()
        .flat_map(|it| at_once(snapshots::read(&store, board, it.at)).unwrap())
        .any(|it| &**it.text() == text)
}

#[test]
fn after_storage_is_cleared_no_tab_writes_over_another() {
    for (their_card, hears) in [("c0", false), ("c0", true), ("c1", false), ("c1", true)] {
        let mut a = Tab::with_canvas(&canvas(&["One", "Two"], &[]));
        let mut b = a.reopened();
        a.disk.borrow_mut().clear();
        a.rewrite(&id("c0"), "From A");
        a.settle();
        if hears {
            b.hear();
        }
        b.rewrite(&id(their_card), "From B");
        exchange(&mut a, &mut b);
        let expected = match (their_card, hears) {
            ("c0", true) => &["From B", "Two"][..],
            ("c0", false) => &["From A", "Two", "From B"],
            _ => &["From A", "From B"],
        };
        assert_eq!(a.reopened().texts(), expected);
        assert!(a.board() == b.board());
        assert!(a.is_saved());
        assert!(b.is_saved());
    }
}

#[test]
fn what_a_stale_tab_leaves_out_when_it_stores_the_board_again_comes_back_from_the_other() {
    let mut stale = Tab::with_canvas(&canvas(&["One", "Two"], &[]));
    let mut other = stale.reopened();
    other.rewrite(&id("c1"), "Two, rewritten");
    other.write("Three");
    stale.disk.borrow_mut().clear();
    stale.rewrite(&id("c0"), "One, rewritten");
    stale.settle();
    other.hear();
    other.settle();
    let texts = stale.reopened().texts();
    assert!(
        ["One, rewritten", "Two, rewritten", "Three"].iter().all(|text| texts.contains(&text.to_string())),
        "{texts:?}"
    );
}

#[test]
fn a_version_holds_what_another_tab_wrote_before_it_is_taken_away() {
    for commands in [&["clear-board"][..], &["versions", "version-restore"]] {
        let mut a = Tab::with_cards(&["One", "Two"]);
        a.wait(200_000);
        a.reopened().write("From B");
        a.hear();
        for command in commands {
            a.run(command);
            a.settle();
        }
        assert!(!a.texts().contains(&"From B".into()));
        assert!(is_in_a_version(&a, "From B"));
    }
}

fn link_a_child(tab: &mut Tab, parent: &crate::board::Id) {
    tab.send(cards::Msg::Visit(Kind::Card.key(parent)));
    tab.run("new-child");
    tab.go_on_to_type("Child");
    let link = Kind::Link.key(&tab.board().links().next().unwrap().id);
    tab.send(cards::Msg::Visit(link));
    tab.run("edit");
    tab.type_text("because it rains");
    tab.send(typing::Msg::Finish);
    tab.settle();
}

#[test]
fn undo_keeps_a_card_that_another_tab_has_linked_and_says_so() {
    let mut a = Tab::new();
    let parent = a.write("Parent");
    link_a_child(&mut a.reopened(), &parent);
    a.hear();
    a.undo();
    assert_eq!(&*a.reopened().board().links().next().unwrap().mechanism, "because it rains");
    assert!(a.notices().contains("another tab"));
}

#[test]
fn the_words_of_a_link_that_a_stale_tab_cuts_off_become_one_card() {
    let mut a = Tab::new();
    let parent = a.write("Parent");
    let mut b = a.reopened();
    link_a_child(&mut b, &parent);
    a.undo();
    exchange(&mut b, &mut a);
    assert_eq!(a.reopened().texts(), ["Child", "because it rains"]);
}

#[test]
fn a_tab_stores_only_the_settings_that_it_changed() {
    let before = Tab::new().shell.settings.clone();
    let (mut stored, mut mine) = (before.clone(), before.clone());
    stored.templates.set("system", Lang::En, "Be blunt").unwrap();
    stored.last_backup = 7;
    stored.switch_to(Provider::Relay);
    mine.minimap = Some(false);
    mine.templates.set("chat", Lang::En, "Be brief").unwrap();
    let joined = mine.joined_with(&before, &stored);
    assert_eq!((joined.minimap, joined.last_backup, joined.provider), (Some(false), 7, Provider::Relay));
    assert_eq!(["system", "chat"].map(|name| joined.templates.text(name, Lang::En)), ["Be blunt", "Be brief"]);

    mine.base_url = "http://model.test".into();
    assert_eq!(mine.joined_with(&before, &stored).provider, mine.provider);

    let mut written_over = before;
    written_over.recover(joined.shared());
    assert_eq!(written_over.shared(), joined.shared());
}

#[test]
fn two_tabs_that_edit_one_workflow_lose_neither_edit() {
    let mut a = Tab::new();
    a.import("a.json", include_str!("../fixtures/workflow-1.json"));
    let mut b = a.reopened();
    b.send(workflows::Msg::Show(a.shell.workflows.shown.clone()));
    b.settle();
    let own = |tab: &Tab| {
        let stored = tab.reopened().workflows().into_iter().filter(|it| it.created > 0);
        stored.map(|it| (it.name, it.archived)).collect::<std::collections::BTreeSet<_>>()
    };
    a.send(workflows::Msg::Rename("From A".into()));
    a.settle();
    b.send(workflows::Msg::Archive(true));
    b.settle();
    assert_eq!(own(&a), [("From A".into(), true)].into());
    for name in ["From", "From B"] {
        b.send(workflows::Msg::Rename(name.into()));
        b.settle();
    }
    assert_eq!(own(&a), [("From A (copy)".into(), true), ("From B".into(), true)].into());
    assert!(b.notices().contains("kept as a copy"));
}

#[test]
fn two_tabs_that_type_a_request_lose_neither() {
    let mut a = Tab::new();
    let mut b = a.reopened();
    for (tab, request) in [(&mut a, "From A"), (&mut b, "From B")] {
        let dialogue = crate::assistant::brief::Dialogue { request: request.into(), ..Default::default() };
        tab.send(brief::Msg::Edit(dialogue.into()));
        tab.settle();
    }
    for (request, number) in [("From B", "s0001"), ("From A", "s0002")] {
        let mut later = a.reopened();
        later.run("brief-start");
        later.settle();
        assert_eq!(later.shell.briefs.open.request, request);
        later.send(brief::Msg::Send);
        later.settle();
        assert_eq!(later.shell.briefs.open.state.state_id, number);
    }
    assert_eq!(a.disk.borrow().shelf(&["briefs"]).len(), 2);
}

#[test]
fn a_card_that_another_tab_deletes_stays_while_it_is_typed_in() {
    let mut a = Tab::with_canvas(&canvas(&["Deposit", "Keys"], &[]));
    let mut b = a.reopened();
    a.send(cards::Msg::Visit(Kind::Card.key(&id("c0"))));
    a.run("edit");
    b.send(cards::Msg::Remove(Kind::Card.key(&id("c0"))));
    b.settle();
    a.hear();
    assert!(a.notices().contains("has been put back"));
    a.type_text("Deposit of 1,200");
    exchange(&mut a, &mut b);
    assert_eq!(b.texts(), ["Deposit of 1,200", "Keys"]);
}

#[test]
fn the_page_warns_before_it_closes_on_words_typed_in_a_merge() {
    let mut tab = Tab::with_canvas(&canvas(&["Pay the plumber", "Pay cash"], &[]));
    tab.run("select-all");
    tab.run("merge");
    tab.settle();
    assert!(tab.can_close());
    tab.send(crate::editor::merging::Msg::Type("The plumber wants cash".into()));
    assert!(!tab.can_close());
    tab.run("merge-confirm");
    tab.settle();
    assert!(tab.can_close());
}
