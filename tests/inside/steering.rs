//! Links that can be followed.

use kairos::{
    board::{Rect, point, route::Route},
    editor::camera,
};
use serde_json::{Value, json};

use super::harness::*;

fn route(tab: &Tab, link: &str) -> Route {
    *tab.view.spatial.route(&id(link)).unwrap()
}

fn touched(tab: &Tab, route: Route, ends: [&str; 2]) -> usize {
    let others = tab.board().cards().filter(|card| !ends.contains(&card.id.as_str()));
    others.filter(|card| route.segments(200).any(|(_, spot)| card.rect().grow(6.0).holds(spot))).count()
}

fn label(tab: &Tab, link: &str) -> Rect {
    let route = route(tab, link);
    Rect::around(route.middle(), route.label_size(&tab.board().link(&id(link)).unwrap().mechanism))
}

fn labelled(mut board: Value) -> Tab {
    for edge in board["edges"].as_array_mut().unwrap() {
        edge["label"] = json!("because the rain washes the top layer away");
    }
    Tab::with_canvas(&board)
}

#[test]
fn a_link_goes_round_the_cards_in_its_way_along_a_row_or_a_column() {
    for (from, to) in [(4, 6), (4, 7), (1, 9), (9, 1)] {
        let tab = Tab::with_canvas(&canvas(&["Soil"; 12], &[(from, to)]));
        assert_eq!(touched(&tab, route(&tab, "e0"), [&format!("c{from}"), &format!("c{to}")]), 0, "{from} to {to}");
    }
}

#[test]
fn a_link_bends_when_a_card_comes_between_and_straightens_when_it_goes() {
    let mut tab = Tab::with_canvas(&canvas(&["Soil", "Worms", "Rain"], &[(0, 2)]));
    let bent = route(&tab, "e0");
    tab.pick(&[&id("c1")]);
    tab.take_damage();
    tab.run("delete");
    assert_eq!(route(&tab, "e0").bounds().size().y, 0.0);
    assert!(tab.take_damage().unwrap().iter().any(|shape| shape.bounds() == bent.bounds()));
    tab.run("undo");
    assert_eq!(route(&tab, "e0"), bent);
}

#[test]
fn a_link_with_no_way_round_is_dotted_where_it_passes_under() {
    let node = |name: &str, x: i32, y: i32, height: i32| json!({ "id": name, "type": "text", "text": name, "x": x, "y": y, "width": 200, "height": height });
    let nodes = [node("a", 0, 0, 80), node("wall", 400, -900, 1_900), node("b", 800, 0, 80)];
    let tab = Tab::with_canvas(&json!({ "nodes": nodes, "edges": [{ "id": "e0", "fromNode": "a", "toNode": "b" }] }));
    let stretches: Vec<_> = route(&tab, "e0").stretches(tab.view.spatial.underpasses(&id("e0"))).collect();
    assert_eq!(stretches.iter().map(|(_, is_under)| *is_under).collect::<Vec<_>>(), [false, true, false]);
    assert!(stretches[1].0[0].x < 385.0 && stretches[1].0[3].x > 615.0);
    assert!(kairos::formats::svg::write(tab.board()).svg.contains("stroke-dasharray"));
}

#[test]
fn links_between_the_same_two_cards_lie_apart_with_their_mechanisms_clear() {
    for other in [1, 4, 5] {
        let board = canvas(&["Soil"; 6], &[(0, other), (other, 0)]);
        let tab = Tab::with_canvas(&board);
        assert!(route(&tab, "e0").distance_to(route(&tab, "e1").middle()) > 15.0);
        let tab = labelled(board);
        let [one, two] = ["e0", "e1"].map(|link| label(&tab, link).grow(-2.0));
        assert!(!one.intersects(two), "to {other}");
        let hides = |label: Rect| tab.board().cards().any(|card| card.rect().intersects(label));
        assert!(other == 5 || !hides(one) && !hides(two), "to {other}");
    }
}

#[test]
fn a_proposed_link_goes_round_too() {
    let mut tab = on_server(Tab::with_canvas(&canvas(&["Soil", "Worms", "Rain"], &[])));
    tab.ask("op-link");
    tab.reply(r#"{"links": [{"from": "c1", "to": "c3", "mechanism": "holds it"}]}"#);
    let routes: Vec<Route> = tab.scene().proposal_routes().into_values().collect();
    assert_eq!(routes.iter().map(|route| touched(&tab, *route, ["c0", "c2"])).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_large_board_is_steered_where_the_view_comes_to_rest() {
    let arrows: Vec<(usize, usize)> = (0..700).map(|row| (4 * row, 4 * row + 2)).collect();
    let mut tab = Tab::with_canvas(&canvas(&["Soil"; 2_800], &arrows));
    tab.run("zoom-reset");
    tab.send(camera::Msg::CentreOn(point(400.0, 160.0 * 500.0)));
    tab.wait(1_000);
    assert_eq!(touched(&tab, route(&tab, "e500"), ["c2000", "c2002"]), 0);
    assert_eq!(touched(&tab, route(&tab, "e9"), ["c36", "c38"]), 1);
}

#[test]
fn a_link_is_announced_by_its_ends() {
    let tab = Tab::with_canvas(&canvas(&["Soil", "Worms"], &[(0, 1)]));
    let told = tab.say(&tab.scene().link_in_words(tab.board().link(&id("e0")).unwrap()));
    assert_eq!(told.trim(), "Link: “Soil” implies “Worms”.");
}
