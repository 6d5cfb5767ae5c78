//! What ordinary use runs into.

use kairos::{
    assistant::brief::Dialogue,
    board::{Item, Kind, point},
    editor::{
        assist::{self, Stream},
        brief, builder, chat,
        chrome::Panel,
        clipboard, find, pointer, replay,
        settings::{self, Provider},
        typing, workflows,
    },
    text::markdown::{Piece, pieces},
};
use serde_json::json;

use crate::harness::*;

fn row(arrows: &[(usize, usize)]) -> Tab {
    Tab::with_canvas(&canvas(&["Soil", "Worms", "Rain"], arrows))
}

#[test]
fn a_card_that_is_begun_and_left_empty_leaves_redo_alone() {
    let mut tab = Tab::with_cards(&["Soil", "Worms"]);
    tab.run("undo");
    tab.run("new-card");
    tab.send(typing::Msg::Finish);
    tab.run("redo");
    assert_eq!(tab.texts(), ["Soil", "Worms"]);
    tab.run("undo");
    tab.write("Rain");
    tab.run("redo");
    assert_eq!(tab.texts(), ["Soil", "Rain"]);
}

#[test]
fn the_keyboard_goes_on_to_the_next_link_after_a_mechanism() {
    let mut tab = row(&[(0, 1), (0, 2)]);
    tab.pick(&[&id("c0")]);
    for mechanism in ["feeds", "needs"] {
        tab.run("next-link");
        tab.run("edit");
        tab.type_text(mechanism);
        tab.send(typing::Msg::Finish);
    }
    assert_eq!(["e0", "e1"].map(|link| tab.board().link(&id(link)).unwrap().mechanism.to_string()), ["feeds", "needs"]);
}

#[test]
fn a_pan_or_a_pinch_moves_the_view_and_leaves_the_link_waiting() {
    let mut tab = row(&[]);
    tab.pick(&[&id("c0")]);
    tab.run("link");
    let before = tab.view.camera;
    let on_a_card = tab.spot(&id("c1"));
    tab.drag_with(finger(1, on_a_card), on_a_card + point(0.0, 60.0));
    assert_ne!(tab.view.camera.centre, before.centre);
    tab.send(pointer::Msg::Down(finger(1, point(100.0, 100.0))));
    tab.send(pointer::Msg::Down(finger(2, point(300.0, 100.0))));
    tab.send(pointer::Msg::Move(finger(2, point(260.0, 100.0))));
    for lifted in [finger(2, point(260.0, 100.0)), finger(1, point(100.0, 100.0))] {
        tab.send(pointer::Msg::Up(lifted));
    }
    assert!(tab.view.camera.zoom < before.zoom);
    assert_eq!(tab.board().links().len(), 0);
    tab.tap(finger(1, tab.spot(&id("c2"))));
    assert_eq!(tab.board().links().map(|link| link.to.clone()).collect::<Vec<_>>(), [id("c2")]);
}

#[test]
fn a_growing_card_pushes_down_those_under_it() {
    let mut tab = Tab::with_cards(&["Soil", "Worms", "Rain"]);
    let before = tab.board().items();
    let top = tab.board().cards().min_by(|a, b| a.at.y.total_cmp(&b.at.y)).unwrap().id.clone();
    tab.pick(&[&top]);
    tab.run("edit");
    tab.send(typing::Msg::Input { text: "A long card".into(), height: 400.0 });
    tab.send(typing::Msg::Finish);
    for card in tab.board().cards() {
        assert_eq!(tab.board().cards().filter(|other| other.rect().intersects(card.rect())).count(), 1);
    }
    tab.run("undo");
    assert_eq!(tab.board().items(), before);
}

#[test]
fn a_group_takes_only_the_chosen_cards_and_is_one_step_with_its_name() {
    let mut tab = row(&[]);
    let before = tab.board().items();
    tab.pick(&[&id("c0"), &id("c2")]);
    tab.run("group");
    tab.type_text("Given");
    tab.send(typing::Msg::Finish);
    let frame = tab.board().groups().next().unwrap().rect();
    assert_eq!(["c0", "c1", "c2"].map(|card| frame.intersects(tab.card(&id(card)).rect())), [true, false, true]);
    tab.run("undo");
    assert_eq!(tab.board().items(), before);
}

#[test]
fn a_cut_card_is_pasted_with_its_links_once() {
    let mut tab = row(&[(0, 1), (1, 2)]);
    tab.pick(&[&id("c1")]);
    tab.run("cut");
    tab.send(clipboard::Msg::Paste(tab.copied.clone()));
    let pasted = tab.view.selection.only().unwrap().id.clone();
    assert_eq!(tab.board().links_of(&pasted).count(), 2);
    tab.send(clipboard::Msg::Paste(tab.copied.clone()));
    assert_eq!(tab.board().links().len(), 2);
}

#[test]
fn a_search_matches_what_a_wikilink_shows() {
    let mut tab = Tab::with_cards(&["See [[Budget 2027|the figures]]"]);
    for (typed, hits) in [("budget", 0), ("figures", 1)] {
        tab.send(find::Msg::Query(typed.into()));
        assert_eq!(tab.view.find.search.as_ref().unwrap().hits.len(), hits, "{typed}");
    }
}

#[test]
fn pinning_an_answer_keeps_the_cards_that_the_chat_is_about() {
    let mut tab = on_server(row(&[]));
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.send(chat::Msg::Type("Which first?".into()));
    tab.ask("chat-send");
    tab.reply("The soil.");
    let answer = tab.messages().last().unwrap().id.clone();
    tab.send(chat::Msg::Pin(answer, String::new()));
    assert_eq!(tab.chosen_cards(), [id("c0"), id("c1")]);
}

#[test]
fn a_chat_is_not_tried_again_on_the_built_in_engine() {
    let mut tab = on_server(row(&[]));
    tab.send(chat::Msg::Type("Which first?".into()));
    tab.ask("chat-send");
    tab.stream(Stream::Unreachable);
    tab.configure(|settings| settings.switch_to(Provider::Builtin));
    tab.run("op-retry");
    tab.settle();
    assert_eq!(tab.messages().count(), 1);
    assert!(tab.notices().contains("cannot chat"));
}

#[test]
fn a_request_is_tried_again_as_it_now_reads() {
    let mut tab = on_server(Tab::new());
    tab.run("brief-start");
    let mut ask = |request: &str| {
        let open = tab.shell.briefs.open.clone();
        tab.send(brief::Msg::Edit(Dialogue { request: request.into(), ..open }.into()));
        if tab.requests.is_empty() {
            tab.send(brief::Msg::Send)
        } else {
            tab.run("op-retry")
        }
        tab.settle();
        tab.stream(Stream::Unreachable);
        tab.sent().to_string()
    };
    assert!(ask("Should we sell the van?").contains("sell the van"));
    assert!(ask("Should we lease a lorry?").contains("lease a lorry"));
}

fn refusal(base_url: &str, status: u16, body: &str) -> Tab {
    let mut tab = row(&[]);
    tab.configure(|settings| {
        settings.switch_to(Provider::Custom);
        settings.base_url = base_url.into();
        settings.model = "any".into();
    });
    tab.ask("op-develop");
    tab.stream(Stream::Advice { wait_millis: None, should_retry: Some(false) });
    tab.stream(Stream::Status(status, body.into()));
    tab
}

#[test]
fn a_missing_key_is_not_called_wrong_and_its_notice_goes_once_there_is_one() {
    let mut tab = refusal("http://model.test/v1", 401, "Unauthorized");
    assert!(tab.notices().contains("none was sent"), "{}", tab.notices());
    tab.send(settings::Msg::Key(KEY.into()));
    assert_eq!(tab.notices(), "");
}

#[test]
fn an_error_page_is_told_by_its_title_and_a_bare_address_gets_a_hint() {
    let page = "<html><head><title>502 Bad Gateway</title></head><body><h1>Oops</h1></body></html>";
    assert!(refusal("http://model.test/v1", 502, page).notices().ends_with("502 Bad Gateway"));
    assert!(refusal("http://model.test/", 404, "").notices().contains("ends in /v1"));
    assert!(!refusal("http://model.test/v1", 404, "").notices().contains("ends in /v1"));
}

fn relayed(command: &'static str, reply: &str) -> Tab {
    let mut tab = row(&[]);
    tab.run("use-relay");
    tab.run(command);
    tab.settle();
    tab.send(assist::Msg::Proceed(reply.into()));
    tab
}

#[test]
fn a_pasted_synthesis_cites_as_chat_sites_write_it() {
    let text = |reply: &str| relayed("op-synthesise", reply).proposals().next().unwrap().text().to_string();
    for cited in ["[c1-c3]", "(c1, c2 and c3)", r"\[c1\]\[c2; c3\]", "[c1–c2](c3)"] {
        assert_eq!(text(&format!("All hold {cited}.")), "All hold [c1][c2][c3].");
    }
    let fenced = "Sure! Here is it:\n\n```markdown\n## Soil\n\nIt comes first of all [c1].\n```\nAnything else?";
    assert_eq!(text(fenced), "## Soil\n\nIt comes first of all [c1].");
    let plain = r"Vitamin (C9) and \[sic\] stay (as c1 does), [c3-c1] too [";
    assert_eq!(text(plain), plain);
}

#[test]
fn pasted_json_is_read_through_what_a_chat_site_does_to_it() {
    for reply in [
        "{“cards”:\u{a0}[{“id”: “n1”, “text”: “Is “rich” soil enough?”}]}",
        "{\"cards\":\u{a0}\\[{\"id\":\u{a0}\"n1\", \"text\": \"Is “rich” soil enough?\"}\\]}",
    ] {
        assert_eq!(&*relayed("op-develop", reply).proposed_cards()[0].text, "Is “rich” soil enough?");
    }
}

fn recorded() -> Tab {
    let mut tab = row(&[]);
    tab.send(typing::Msg::Rename("Secret plans".into()));
    tab.run("record");
    tab.write("Compost");
    tab.run("record-stop");
    tab.settle();
    tab
}

#[test]
fn an_exported_workflow_does_not_name_its_board_and_comes_back_as_known() {
    let mut tab = recorded();
    tab.send(workflows::Msg::Rename("Routine".into()));
    tab.send(workflows::Msg::Export);
    let (name, file) = tab.downloads.pop().unwrap();
    assert!(!file.contains("Secret"), "{file}");
    tab.import(&name, &file);
    assert!(tab.notices().ends_with("Nothing was added."));
    assert!(!tab.notices().contains("Imported one workflow"));
}

#[test]
fn the_selection_is_back_after_the_builder() {
    let mut tab = recorded();
    tab.pick(&[&id("c1")]);
    tab.send(builder::Msg::Open);
    tab.run("builder-done");
    tab.settle();
    assert_eq!(tab.view.selection.only(), Some(&Kind::Card.key(&id("c1"))));
}

#[test]
fn rejecting_proposals_leaves_a_review_waiting() {
    let mut tab = relayed("op-develop", r#"{"cards": [{"text": "And the frost?"}]}"#);
    tab.run("op-review");
    tab.run("reject-all");
    assert_eq!(tab.proposals().count(), 0);
    assert!(tab.view.assist.call.is_some());
}

#[test]
fn a_reply_that_is_awaited_across_a_reload_arrives_in_view() {
    for (command, panel) in [("chat-send", Panel::Chat), ("op-review", Panel::Insight)] {
        let mut tab = row(&[]);
        tab.run("use-relay");
        tab.send(chat::Msg::Type("Which first?".into()));
        tab.run(command);
        tab.settle();
        assert_eq!(tab.reopened().shell.chrome.panel, Some(panel));
    }
}

#[test]
fn a_run_says_that_it_ended_when_its_board_is_left() {
    let mut tab = row(&[]);
    tab.run("record");
    for text in ["Compost", "Mulch"] {
        tab.write(text);
    }
    tab.run("record-stop");
    tab.settle();
    tab.send(replay::Msg::Start { is_stepping: true });
    tab.run("new-board");
    assert_eq!(tab.notices(), "The run was cancelled.");
}

#[test]
fn a_greeting_is_no_part_of_a_pasted_synthesis_and_its_heading_is_its_title() {
    let tab = relayed("op-synthesise", "Sure! Here is the synthesis:\r\n\r\n---\r\n# Soil first\r\n\r\nAll hold [c1].");
    let Some(Item::Synthesis(synthesis)) = tab.proposals().next() else { panic!("none") };
    assert_eq!([&*synthesis.title, &*synthesis.text], ["Soil first", "All hold [c1]."]);
    let own = "Here is the heart of it: soil.\n\nIt comes first.";
    assert_eq!(&**relayed("op-synthesise", own).proposals().next().unwrap().text(), own);
}

#[test]
fn a_proposal_names_a_card_by_its_words_and_not_by_its_alias() {
    for (written, shown) in [
        ("Unlike c1, frost kills (c2, c3).", "Unlike “Soil”, frost kills."),
        ("[c2] need air", "“Worms” need air"),
        ("Level C1 and c9 and abc1", "Level C1 and c9 and abc1"),
    ] {
        let tab = relayed("op-develop", &json!({ "cards": [{ "text": written }] }).to_string());
        assert_eq!(&*tab.proposed_cards()[0].text, shown);
    }
}

#[test]
fn the_count_of_a_link_is_of_links() {
    let mut tab = on_server(row(&[]));
    tab.run("op-options");
    tab.send(assist::Msg::Options(assist::Options { count: Some(1), ..Default::default() }));
    tab.ask("op-link");
    let links = [["c1", "c2"], ["c2", "c3"], ["c1", "c3"]].map(|[from, to]| json!({ "from": from, "to": to }));
    tab.reply(&json!({ "cards": [{ "id": "n1", "text": "Frost" }], "links": links }).to_string());
    assert_eq!([tab.proposed_cards().len(), tab.proposed_links().len()], [0, 1]);
}

#[test]
fn a_cleared_chat_takes_its_signals_and_its_words_along_until_it_is_restored() {
    let mut tab = on_server(Tab::with_cards(&THREE_IDEAS));
    for said in ["Zebras first?", "Yes, exactly"] {
        tab.send(chat::Msg::Type(said.into()));
        tab.ask("chat-send");
        tab.reply("The lease comes first.");
    }
    for (command, is_there) in [("clear-prompts", true), ("clear-chat", false), ("restore-chat", true)] {
        tab.run(command);
        tab.settle();
        assert_eq!(tab.analysis().signal("empty-agreement").is_some(), is_there, "{command}");
        assert_eq!(tab.stored().contains("Zebras"), is_there, "{command}");
    }
}

#[test]
fn the_built_in_link_gives_words_as_the_card_has_them_and_no_empty_ones() {
    let mut tab = Tab::with_cards(&["Churn is hard to see", "Churned users go to rivals", "Churned teams go quiet"]);
    let cards: Vec<_> = tab.board().items().iter().map(|item| item.key().id).collect();
    tab.pick(&[&cards[cards.len() - 2], &cards[cards.len() - 1]]);
    tab.run("op-link");
    tab.settle();
    let mechanisms: Vec<String> = tab.proposed_links().iter().map(|link| link.mechanism.to_string()).collect();
    assert_eq!(mechanisms[0], "Both mention: churned", "{mechanisms:?}");
}

#[test]
fn a_new_board_has_the_calls_of_its_brief_in_its_log() {
    let mut tab = row(&[]);
    tab.run("brief-start");
    tab.send(brief::Msg::Edit(Dialogue { request: "Should we sell the van?".into(), ..Dialogue::default() }.into()));
    while tab.shell.briefs.open.state.next_stage().is_some() {
        tab.send(brief::Msg::Send);
        tab.settle();
    }
    let calls = tab.logged_calls().count();
    tab.send(brief::Msg::Accept { on_new_board: true });
    tab.settle();
    assert_eq!([calls, tab.reopened().logged_calls().count()], [3, 3]);
}

#[test]
fn a_bare_address_is_a_link_without_the_punctuation_round_it() {
    let links = |text: &str| -> Vec<String> {
        let address = |piece| if let Piece::OpenLink(address) = piece { Some(address) } else { None };
        pieces(text).into_iter().filter_map(address).collect()
    };
    assert_eq!(links("See https://a.test/x_y_z?q=1&r=2."), ["https://a.test/x_y_z?q=1&r=2"]);
    assert_eq!(
        links("(https://a.test/Ver_(lieu)), or www.b.test!"),
        ["https://a.test/Ver_(lieu)", "https://www.b.test"]
    );
    assert_eq!(links("`https://a.test` javascript:https:// me@www.b.test http://"), [""; 0]);
}

#[test]
fn undoing_an_acceptance_brings_its_proposals_back_until_it_is_redone() {
    let mut tab = relayed("op-develop", r#"{"cards": [{"text": "And the frost?"}]}"#);
    tab.settle();
    for (command, counts) in [("accept-all", [4, 0]), ("undo", [3, 1]), ("redo", [4, 0])] {
        tab.run(command);
        assert_eq!([tab.texts().len(), tab.proposals().count()], counts, "{command}");
    }
}

#[test]
fn a_pasted_merge_is_what_the_fence_holds_and_a_chat_keeps_its_code() {
    let reply = "Of course, here you are:\n```\nSoil feeds worms.\n```\nShall I shorten it?";
    let mut tab = row(&[]);
    tab.run("use-relay");
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.run("merge");
    tab.run("merge-generate");
    tab.settle();
    tab.send(assist::Msg::Proceed(reply.into()));
    assert_eq!(tab.view.merging.text, "Soil feeds worms.");
    tab.send(chat::Msg::Type("In code?".into()));
    tab.send(kairos::editor::merging::Msg::Cancel);
    tab.run("chat-send");
    tab.settle();
    tab.send(assist::Msg::Proceed(reply.into()));
    assert_eq!(&*tab.messages().last().unwrap().text, reply);
}
