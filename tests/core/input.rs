//! Keyboards, wheels and fingers: what goes wrong for users of other canvases.

use kairos::{
    board::{Kind, LinkKind, point},
    editor::{
        Editor, Effect, camera,
        chrome::Menu,
        commands,
        keys::{Focus, KeyPress},
        pointer, typing,
    },
    i18n::Lang,
};
use serde_json::json;

use crate::{gestures::garden, harness::*};

fn command(tab: &Tab, key: &str, code: &str, held: KeyPress) -> Option<&'static str> {
    tab.command_for(&KeyPress { key: key.into(), code: code.into(), ..held }).map(|command| command.name)
}

#[test]
fn shortcuts_are_off_while_composing_and_in_fields() {
    let tab = garden();
    for (key, code) in [("n", "KeyN"), ("Escape", "Escape")] {
        assert!(command(&tab, key, code, KeyPress::default()).is_some());
        assert_eq!(command(&tab, key, code, KeyPress { is_composing: true, ..KeyPress::default() }), None);
        assert_eq!(command(&tab, key, code, KeyPress { focus: Focus::Field, ..KeyPress::default() }), None);
    }
}

#[test]
fn shortcuts_work_on_azerty_and_cyrillic_layouts() {
    let tab = Tab::with_cards(&["One"]);
    let (bare, control) = (KeyPress::default, || KeyPress { command: true, ..KeyPress::default() });
    assert_eq!(command(&tab, "z", "KeyW", control()), Some("undo"));
    assert_eq!(command(&tab, "a", "KeyQ", control()), Some("select-all"));
    assert_eq!(command(&tab, "я", "KeyZ", control()), Some("undo"));
    assert_eq!(command(&tab, "т", "KeyN", bare()), Some("new-card"));
    assert_eq!(command(&tab, "à", "Digit0", bare()), Some("zoom-reset"));
    assert_eq!(command(&tab, "-", "Digit6", bare()), Some("zoom-out"));
    for shifted in ["1", "!"] {
        assert_eq!(command(&tab, shifted, "Digit1", KeyPress { shift: true, ..bare() }), Some("fit-all"));
    }
}

#[test]
fn only_the_setting_decides_what_the_wheel_does_whatever_its_steps_look_like() {
    for zooms in [false, true] {
        let mut tab = garden();
        tab.configure(|settings| settings.wheel_zooms = zooms);
        for step in [0.3, 100.0, 4.000_244, 120.0, -53.0] {
            let (before, at) = (tab.view.camera, point(200.0, 150.0));
            tab.send(camera::Msg::Wheel { at, delta: point(0.0, step), with_command: false });
            let after = tab.view.camera;
            assert_eq!(after.zoom != before.zoom, zooms);
            assert_eq!((after.to_world(at) - before.to_world(at)).length() < 1e-6, zooms);
        }
    }
}

#[test]
fn one_finger_pans_the_background_and_a_pinch_follows_the_fingers() {
    let (mut tab, soil) = (garden(), id("c0"));
    let start = tab.spot(&soil);
    tab.drag_with(finger(1, point(600.0, 600.0)), point(640.0, 550.0));
    assert_eq!((tab.spot(&soil), tab.view.selection.is_empty()), (start + point(40.0, -50.0), true));

    let fingers = [finger(1, point(500.0, 600.0)), finger(2, point(600.0, 600.0))];
    let held = fingers.map(|finger| tab.view.camera.to_world(finger.at));
    fingers.into_iter().for_each(|finger| tab.send(pointer::Msg::Down(finger)));
    tab.send(pointer::Msg::Move(finger(2, point(700.0, 600.0))));
    assert!((tab.view.camera.to_screen(held[0]) - point(500.0, 600.0)).length() < 1e-6);
    assert!((tab.view.camera.to_screen(held[1]) - point(700.0, 600.0)).length() < 1e-6);
}

#[test]
fn a_long_press_opens_the_menu_and_a_slow_drag_does_not() {
    let mut tab = garden();
    let on_card = finger(1, tab.spot(&id("c0")));
    tab.grab(on_card, on_card.at + point(0.0, 40.0));
    tab.wait(600);
    assert_eq!(tab.shell.chrome.menu, None);
    tab.send(pointer::Msg::Lost);
    tab.send(pointer::Msg::Down(on_card));
    tab.wait(600);
    tab.send(pointer::Msg::Up(on_card));
    assert_eq!((tab.shell.chrome.menu, tab.chosen_cards()), (Some((Menu::Context, on_card.at)), vec![id("c0")]));
}

#[test]
fn fit_all_fits_cards_that_are_far_apart_and_the_wheel_can_go_further() {
    for apart in [1e6, 1e9] {
        let mut far = canvas(&["Here", "There"], &[(0, 1)]);
        far["nodes"][1]["x"] = json!(apart);
        let mut tab = Tab::with_canvas(&far);
        tab.press("0");
        tab.press("Shift+1");
        assert!(tab.view.camera.visible().contains(tab.everything().unwrap()));
        let fitted = tab.view.camera.zoom;
        tab.run("zoom-out");
        assert!(tab.view.camera.zoom < fitted);
    }
}

#[test]
fn multi_select_needs_no_modifier_key() {
    let mut tab = garden();
    tab.run("multi-select");
    ["c0", "c2", "c4", "c2"].into_iter().for_each(|card| tab.tap(finger(1, tab.spot(&id(card)))));
    assert_eq!(tab.chosen_cards(), [id("c0"), id("c4")]);
    tab.run("select-none");
    tab.tap(finger(1, tab.spot(&id("c0"))));
    tab.press("ArrowRight");
    assert_eq!(tab.chosen_cards(), [id("c0"), id("c1")]);
}

#[test]
fn a_pan_draws_nothing_again_and_a_move_only_what_it_touches() {
    let mut tab = garden();
    tab.pick(&[&id("c3")]);
    tab.take_damage();
    tab.send(camera::Msg::Wheel { at: point(0.0, 0.0), delta: point(30.0, 30.0), with_command: false });
    assert_eq!(tab.take_damage(), Some(Vec::new()));
    tab.press("Shift+ArrowDown");
    let mut redrawn: Vec<_> = tab.take_damage().unwrap().iter().map(|shape| shape.id().to_string()).collect();
    redrawn.sort();
    redrawn.dedup();
    assert_eq!(redrawn, ["c3", "e3"]);
}

#[test]
fn a_drag_snaps_to_a_neighbour_and_pans_at_the_edge() {
    let mut tab = garden();
    let start = tab.spot(&id("c5"));
    tab.drag_with(mouse(start), start + point(303.0, 2.0) * tab.view.camera.zoom);
    assert_eq!(tab.card(&id("c5")).at, point(600.0, 160.0));
    tab.grab(mouse(tab.spot(&id("c5"))), point(1275.0, 400.0));
    tab.wait(1_000);
    tab.send(pointer::Msg::Up(mouse(point(1275.0, 400.0))));
    assert!(tab.card(&id("c5")).at.x > 1_500.0);
}

#[test]
fn corners_resize_and_a_link_end_can_be_moved() {
    let mut tab = Tab::with_canvas(&canvas(&["Card"; 6], &[(0, 1)]));
    tab.pick(&[&id("c5")]);
    let corner = tab.view.camera.to_screen(tab.card(&id("c5")).rect().max);
    tab.drag_to(corner, corner + point(50.0, 30.0) * tab.view.camera.zoom);
    assert_eq!(tab.card(&id("c5")).size, point(250.0, 110.0));

    let route = *tab.view.spatial.route(&id("e0")).unwrap();
    tab.tap(mouse(tab.view.camera.to_screen(route.at(0.3))));
    tab.drag_to(tab.view.camera.to_screen(route.points[3]), tab.spot(&id("c5")));
    assert_eq!(tab.board().link(&id("e0")).unwrap().to, id("c5"));
}

#[test]
fn the_keyboard_alone_creates_links_moves_and_resizes() {
    let mut tab = Tab::with_canvas(&canvas(&["Left", "Right"], &[]));
    ["ArrowUp", "ArrowLeft", "L", "ArrowRight", "Enter", "R"].into_iter().for_each(|chord| tab.press(chord));
    let link = tab.board().links().next().unwrap().clone();
    assert_eq!((link.from.as_str(), link.to.as_str(), link.kind), ("c0", "c1", LinkKind::Resonance));
    ["K", "Shift+ArrowUp", "Alt+Shift+ArrowRight", "Tab"].into_iter().for_each(|chord| tab.press(chord));
    tab.type_text("Child");
    tab.send(typing::Msg::Finish);
    assert_eq!((tab.card(&id("c0")).at, tab.card(&id("c0")).size), (point(0.0, -10.0), point(220.0, 80.0)));
    assert_eq!(tab.board().links_of(&id("c0")).count(), 2);
}

#[test]
fn the_outline_lists_groups_with_their_cards_and_links_as_sentences() {
    let mut tab = Tab::with_canvas(&canvas(&["Soil", "Rain", "Wind"], &[(0, 1)]));
    tab.pick(&[&id("c0")]);
    tab.press("G");
    tab.type_text("Ground");
    let rows: Vec<_> =
        tab.outline().iter().map(|(key, depth)| format!("{depth} {}", tab.board().item(key).unwrap().text())).collect();
    assert_eq!(rows, ["0 Rain", "0 Wind", "0 Ground", "1 Soil"]);
    let told = |card| tab.say(&tab.links_in_words(&id(card), 9)[0].1);
    assert_eq!([told("c0"), told("c1")], ["Implies “Rain”", "Follows from “Soil”"]);
}

#[test]
fn two_hundred_steps_can_be_undone() {
    let mut tab = garden();
    tab.pick(&[&id("c0")]);
    (0..200).for_each(|_| tab.press("Shift+ArrowUp"));
    (0..200).for_each(|_| tab.press("Mod+Z"));
    assert_eq!((tab.card(&id("c0")).at.y, tab.view.selection.only()), (0.0, Some(&Kind::Card.key(&id("c0")))));
}

#[test]
fn cards_can_be_written_before_the_rest_of_the_code_has_arrived() {
    let mut editor = Editor::new(1, Default::default(), Lang::En);
    editor.update(0, commands::Msg::Run("new-card"));
    editor.update(0, typing::Msg::Input { text: "Early".into(), height: 50.0 });
    assert_eq!(texts(editor.board()), ["Early"]);
    let waiting = editor.update(0, commands::Msg::Run("export-canvas"));
    let Some(Effect::WhenComplete(export)) = waiting.last().cloned() else { panic!("{waiting:?}") };
    editor.complete();
    assert!(matches!(&editor.update(0, export)[..], [Effect::Download { text, .. }] if text.contains("Early")));
}
