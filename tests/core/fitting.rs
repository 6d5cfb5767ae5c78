//! Cards fit what they show, and new ones land where they belong.

use kairos::{
    board::{Rect, placement::size_for, point},
    editor::{camera, chat, marks, typing},
};
use serde_json::json;

use crate::harness::*;

fn column(gap: i32) -> Tab {
    let node = |row: i32| json!({ "id": format!("c{row}"), "type": "text", "text": "The hedge keeps the wind off the beds", "x": 0, "y": row * (72 + gap), "width": 240, "height": 72 });
    Tab::with_canvas(&json!({ "nodes": [node(0), node(1), node(2)] }))
}

#[test]
fn tags_lengthen_their_cards_and_push_the_next_ones_in_one_undo_step() {
    let mut tab = column(20);
    let before = tab.board().items();
    tab.pick(&[&id("c0"), &id("c1")]);
    tab.send(marks::Msg::Tag("garden".into()));
    let boxes = |tab: &Tab| ["c0", "c1", "c2"].map(|card| tab.card(&id(card))).map(|card| [card.at.y, card.size.y]);
    assert_eq!(boxes(&tab), [[0.0, 98.0], [114.0, 98.0], [228.0, 72.0]]);
    tab.run("undo");
    assert_eq!(tab.board().items(), before);
    tab.send(marks::Msg::Tag("garden, windbreak, next-autumn, budget".into()));
    assert_eq!(boxes(&tab)[0], [0.0, 124.0]);
}

#[test]
fn a_heading_is_given_more_room_than_its_words_alone() {
    let words = "Should we move the whole workshop to the coast";
    assert_eq!([size_for(words).y, size_for(&format!("# {words}")).y], [72.0, 147.0]);
}

#[test]
fn a_child_does_not_land_in_a_group_that_its_parent_is_not_in() {
    let mut board = canvas(&["Soil"], &[]);
    let group = json!({ "id": "g", "type": "group", "x": 250, "y": -400, "width": 900, "height": 900 });
    board["nodes"].as_array_mut().unwrap().push(group);
    let mut tab = Tab::with_canvas(&board);
    tab.pick(&[&id("c0")]);
    tab.run("new-child");
    tab.type_text("Worms");
    tab.send(typing::Msg::Finish);
    let child = tab.card(&tab.view.selection.only().unwrap().id.clone());
    assert!(!tab.board().node_rect(&id("g")).unwrap().intersects(child.rect()));
}

#[test]
fn a_proposal_with_no_link_lands_by_the_card_that_it_speaks_of() {
    let node = |name: &str, text: &str, x: i32| json!({ "id": name, "type": "text", "text": text, "x": x, "y": 0, "width": 200, "height": 80 });
    let nodes = [node("lease", THREE_IDEAS[1], 0), node("juniors", THREE_IDEAS[2], 4_000)];
    let mut tab = on_server(Tab::with_canvas(&json!({ "nodes": nodes })));
    tab.ask("op-develop");
    let cards = json!([{ "id": "n1", "text": "Could juniors pair by video?" }, { "id": "n2", "text": "Cameras tire people" }, { "id": "n3", "text": "Sublet half the office" }]);
    tab.reply(&json!({ "cards": cards, "links": [{ "from": "n1", "to": "n2" }] }).to_string());
    for (ghost, subject) in tab.proposed_cards().iter().zip(["juniors", "juniors", "lease"]) {
        assert!((ghost.at - tab.card(&id(subject)).at).length() < 900.0, "{}", ghost.text);
    }
}

#[test]
fn a_phone_lays_a_chain_out_from_the_top_down() {
    let mut tab =
        Tab::with_canvas(&canvas(&["Rain", "Soil", "Worms", "Beans", "Soup"], &[(0, 1), (1, 2), (2, 3), (3, 4)]));
    tab.send(camera::Msg::Resized(point(375.0, 740.0)));
    tab.run("arrange");
    tab.settle();
    assert_eq!(Rect::enclosing(tab.board().cards().map(|card| card.rect())).unwrap().size().x, 200.0);
    assert!(tab.view.camera.zoom > 0.6, "{}", tab.view.camera.zoom);
}

#[test]
fn a_pinned_card_is_clear_of_its_notice() {
    let mut tab = on_server(column(400));
    tab.send(chat::Msg::Type("Which first?".into()));
    tab.ask("chat-send");
    tab.reply(&"The soil comes first.\n".repeat(40));
    let answer = tab.messages().last().unwrap().id.clone();
    tab.send(chat::Msg::Pin(answer, String::new()));
    tab.wait(1_000);
    let pinned = tab.card(&tab.view.selection.only().unwrap().id.clone());
    assert!(tab.view.camera.to_screen(pinned.at).y > 110.0);
}
