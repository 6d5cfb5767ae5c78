//! An action reaches only what the user saw and chose, and what destroys work can be undone.

use kairos::{
    assistant::brief::Dialogue,
    board::Kind,
    editor::{
        assist::Stream,
        brief, cards, chat,
        filter::Filter,
        find, library,
        replay::{self, Phase},
        syntheses, workflows,
    },
};
use serde_json::json;

use crate::{harness::*, recording::record};

fn phase(tab: &Tab) -> Option<Phase> {
    tab.view.run.as_ref().map(|run| run.phase)
}

#[test]
fn select_all_under_a_filter_cuts_copies_and_deletes_only_what_shows() {
    let mut file = canvas(&["Shown #a", "Hidden", "Hidden too"], &[]);
    let frame = json!({ "id": "g", "type": "group", "x": -5_000, "y": -5_000, "width": 10_000, "height": 10_000 });
    file["nodes"].as_array_mut().unwrap().push(frame);
    for (command, cards_left) in [("cut", 2), ("delete", 2), ("copy", 3)] {
        let mut tab = Tab::with_canvas(&file);
        tab.send(find::Msg::Filter(Filter { tag: Some("a".into()), ..Filter::default() }));
        tab.run("select-all");
        tab.run(command);
        assert_eq!((tab.texts().len(), tab.board().groups().len()), (cards_left, 1));
        tab.send(cards::Msg::Visit(Kind::Group.key(&id("g"))));
        tab.run("cut");
        assert!(!tab.copied.board.contains("Hidden"));
        assert!(tab.texts() == ["Hidden", "Hidden too"]);
    }
}

#[test]
fn a_cut_says_how_much_went_and_is_undone_after_a_change_of_board() {
    let mut tab = Tab::with_canvas(&canvas(&["A", "B", "C"], &[(0, 1), (1, 2)]));
    let (board, before) = (tab.doc.id.clone(), tab.board().clone());
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.run("cut");
    assert!(tab.notices().ends_with("Deleted: 2 cards, 2 links."));
    tab.run("new-board");
    tab.write("Elsewhere");
    tab.send(library::Msg::Open(board));
    tab.settle();
    tab.run("undo");
    assert_eq!(*tab.board(), before);
}

#[test]
fn undo_says_when_it_goes_no_further() {
    let mut tab = Tab::with_cards(&["A"]);
    (0..500).for_each(|_| tab.run("priority"));
    (0..500).for_each(|_| tab.run("undo"));
    assert!(tab.notices().contains("500 steps"));
    assert!(tab.texts() == ["A"]);
}

#[test]
fn a_run_shows_the_cards_that_it_found_before_it_deletes_several() {
    for (answer, left) in [("run-cancel", 3), ("run-continue", 0)] {
        let mut tab = Tab::with_canvas(&canvas(&["Old #todo", "Other"], &[]));
        record(&mut tab, |tab| tab.send(cards::Msg::Remove(Kind::Card.key(&id("c0")))));
        tab.import("three.canvas", &canvas(&["A #todo", "B #todo", "C #todo"], &[]).to_string());
        tab.send(replay::Msg::Start { is_stepping: false });
        tab.settle();
        assert_eq!((phase(&tab), tab.texts().len()), (Some(Phase::Paused), 3));
        assert!(tab.notices().contains("3 cards"));
        assert!(tab.notices().contains("B #todo"));
        tab.run(answer);
        assert_eq!((phase(&tab), tab.texts().len(), &tab.view.spotlight), (None, left, &None));
    }
}

#[test]
fn an_answer_written_while_a_run_waits_is_an_undo_step_of_its_own() {
    let mut tab = Tab::new();
    tab.send(workflows::Msg::Show(Some(id("starter-pre-mortem"))));
    tab.send(replay::Msg::Start { is_stepping: false });
    tab.settle();
    tab.run("accept-all");
    tab.write("First answer");
    let before = tab.board().clone();
    tab.write("Second answer");
    tab.run("undo");
    assert_eq!((tab.board(), phase(&tab)), (&before, Some(Phase::Paused)));
}

#[test]
fn a_layout_that_is_a_visits_first_edit_leaves_a_version() {
    let mut tab = Tab::with_canvas(&canvas(&["A", "B", "C"], &[(2, 0)])).reopened();
    tab.run("arrange");
    tab.settle();
    assert_eq!(tab.disk.borrow().shelf(&["versions"]).len(), 1);
}

#[test]
fn a_synthesis_that_is_cut_is_marked_and_not_accepted_early() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    tab.ask("op-synthesise");
    tab.stream_text("It begins");
    tab.send(syntheses::Msg::ArchiveOnAccept(true));
    tab.run("accept-all");
    tab.stream(Stream::Closed);
    tab.settle();
    let mut tab = tab.reopened();
    assert_eq!((tab.board().syntheses().len(), tab.board().active_card_count()), (0, 3));
    tab.send(syntheses::Msg::Export(tab.doc.proposals()[0].key().id));
    assert!(tab.downloads[0].1.contains("It begins \\[…\\]"));
}

#[test]
fn a_message_cancelled_at_its_preview_goes_back_to_the_field_and_is_not_sent() {
    let mut tab = on_server(Tab::new());
    tab.run("preview-prompts");
    tab.send(chat::Msg::Type("Too private".into()));
    tab.run("chat-send");
    tab.settle();
    tab.run("op-cancel");
    assert_eq!((tab.chat_draft(), tab.messages().count()), ("Too private", 0));
    tab.run("preview-prompts");
    tab.send(chat::Msg::Type("Harmless".into()));
    tab.ask("chat-send");
    assert!(!tab.sent().to_string().contains("Too private"));
}

#[test]
fn trying_again_about_a_deleted_card_sends_nothing() {
    let mut tab = on_server(Tab::with_canvas(&canvas(&THREE_IDEAS, &[])));
    tab.pick(&[&id("c0")]);
    tab.ask("op-develop");
    tab.stream(Stream::Closed);
    tab.run("delete");
    tab.run("op-retry");
    tab.settle();
    assert!(tab.requests.len() == 1);
    assert!(tab.notices().contains("Nothing was sent"));
}

#[test]
fn what_is_imported_or_asked_on_a_private_board_stays_private() {
    let mut tab = Tab::new();
    tab.run("new-private-board");
    tab.import("secret.canvas", &canvas(&["Secret"], &[]).to_string());
    tab.import("a.json", include_str!("../fixtures/workflow-1.json"));
    let private = tab.doc.id.clone();
    tab.send(brief::Msg::Edit(Dialogue { request: "Secret question".into(), ..Dialogue::default() }.into()));
    tab.run("new-board");
    tab.run("brief-start");
    tab.settle();
    assert_eq!((tab.stored(), tab.shelved(&[]), &*tab.shell.briefs.open.request), (String::new(), String::new(), ""));
    tab.send(library::Msg::Open(private));
    assert_eq!((tab.texts(), &*tab.shell.briefs.open.request), (vec!["Secret".into()], "Secret question"));
}

#[test]
fn a_deleted_workflow_or_request_can_be_brought_back() {
    let mut tab = Tab::new();
    tab.import("a.json", include_str!("../fixtures/workflow-1.json"));
    tab.send(brief::Msg::Edit(Dialogue { request: "Should we move?".into(), ..Dialogue::default() }.into()));
    tab.send(brief::Msg::Send);
    tab.settle();
    let before = tab.shelved(&[]);
    tab.send(workflows::Msg::Delete);
    tab.send(brief::Msg::Delete("s0001".into()));
    tab.settle();
    assert_eq!(tab.shelved(&[]), "");
    for command in ["new-board", "restore-workflow", "restore-brief"] {
        tab.run(command);
    }
    tab.settle();
    assert_eq!(tab.shelved(&[]), before);
}

#[test]
fn selecting_all_leaves_out_the_cards_that_a_search_has_faded() {
    let mut tab = Tab::with_cards(&["Boxes #todo", "Keys", "Van #todo"]);
    tab.send(find::Msg::Query("#todo".into()));
    tab.run("select-all");
    tab.run("delete");
    assert_eq!(tab.texts(), ["Keys"]);
}
