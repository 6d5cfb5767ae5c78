//! Cards, links, groups and the camera, through the editor's own messages.

use kairos::{
    board::{Board, Card, Change, Field, Kind, Link, LinkKind, Refusal, Side, point},
    editor::{camera, pointer, typing},
};

use crate::harness::*;

fn two_cards() -> Tab {
    Tab::with_canvas(&canvas(&["Soil", "Rain"], &[]))
}

#[test]
fn a_double_click_makes_a_card_there_and_typing_it_is_one_undo_step() {
    let mut tab = Tab::new();
    tab.send(pointer::Msg::DoubleClick(point(300.0, 200.0)));
    ["H", "He", "Hedges #Wind"].into_iter().for_each(|text| tab.type_text(text));
    tab.send(typing::Msg::Finish);
    let card = tab.board().cards().next().unwrap().clone();
    assert_eq!(tab.spot(&card.id), point(300.0, 200.0));
    assert_eq!(card.tags, ["wind".into()]);
    tab.press("Mod+Z");
    assert!(tab.board().is_blank());
    tab.press("Mod+Y");
    assert_eq!(tab.texts(), ["Hedges #Wind"]);
}

#[test]
fn a_new_card_left_empty_vanishes_and_leaves_nothing_to_undo() {
    let mut tab = Tab::with_cards(&["Kept"]);
    tab.press("Tab");
    tab.type_text("  ");
    tab.send(typing::Msg::Finish);
    assert_eq!((tab.texts(), tab.board().links().len()), (vec!["Kept".to_owned()], 0));
    tab.press("Mod+Z");
    assert!(tab.board().is_blank());
}

#[test]
fn a_card_grows_with_its_text() {
    let mut tab = two_cards();
    tab.pick(&[&id("c0")]);
    tab.press("Enter");
    tab.send(typing::Msg::Input { text: "Long".into(), height: 200.0 });
    assert_eq!(tab.card(&id("c0")).size, point(200.0, 200.0));
    tab.type_text("Short");
    assert_eq!(tab.card(&id("c0")).size, point(200.0, 80.0));
}

#[test]
fn a_drag_is_one_step_and_escape_takes_it_back() {
    let (mut tab, soil) = (two_cards(), id("c0"));
    let (start, analyses) = (tab.spot(&soil), tab.analyses);
    tab.grab(mouse(start), start + point(0.0, 150.0));
    assert_eq!(tab.shown_rect(&soil).unwrap().min, point(0.0, 150.0));
    tab.press("Escape");
    tab.send(pointer::Msg::Up(mouse(start + point(0.0, 150.0))));
    assert_eq!(tab.card(&soil).at, point(0.0, 0.0));
    tab.drag_to(start, start + point(10.0, 150.0));
    assert_eq!(tab.card(&soil).at, point(10.0, 150.0));
    tab.settle();
    assert_eq!(tab.analyses, analyses, "a move starts no analysis");
    tab.press("Mod+Z");
    assert_eq!(tab.card(&soil).at, point(0.0, 0.0));
}

fn handle(tab: &Tab, card: &str, side: Side) -> kairos::board::Point {
    tab.view.camera.to_screen(tab.card(&id(card)).rect().anchor(side))
}

#[test]
fn dragging_from_a_handle_links_once_and_never_to_itself() {
    let mut tab = two_cards();
    for target in ["c0", "c1", "c1"] {
        tab.pick(&[&id("c0")]);
        tab.drag_to(handle(&tab, "c0", Side::Bottom), tab.spot(&id(target)));
    }
    let links: Vec<_> = tab.board().links().map(|link| (link.from.as_str(), link.to.as_str())).collect();
    assert_eq!(links, [("c0", "c1")]);
    assert!(tab.notices().contains("already linked"));
}

#[test]
fn a_link_dropped_on_empty_space_makes_a_linked_card() {
    let mut tab = two_cards();
    tab.pick(&[&id("c0")]);
    tab.drag_to(handle(&tab, "c0", Side::Bottom), tab.spot(&id("c0")) + point(0.0, 200.0));
    tab.type_text("Worms");
    let link = tab.board().links_of(&id("c0")).next().unwrap();
    assert_eq!(&*tab.card(&link.to).text, "Worms");
}

#[test]
fn a_link_can_be_explained_flipped_and_changed() {
    let mut tab = two_cards();
    tab.link(&id("c0"), &id("c1"));
    tab.press("Enter");
    tab.type_text("runs off");
    tab.run("link-flip");
    tab.run("link-opposes");
    let link = tab.board().links().next().unwrap();
    assert_eq!((link.from.as_str(), link.kind, &*link.mechanism), ("c1", LinkKind::Opposes, "runs off"));
}

#[test]
fn undoing_a_deletion_brings_back_links_and_selection() {
    let mut tab = Tab::with_canvas(&canvas(&["A", "B", "C"], &[(0, 1), (1, 2)]));
    let before = tab.board().clone();
    tab.pick(&[&id("c1")]);
    tab.press("Delete");
    assert_eq!((tab.board().cards().len(), tab.board().links().len()), (2, 0));
    tab.press("Mod+Z");
    assert!(*tab.board() == before);
    assert_eq!(tab.view.selection.only(), Some(&Kind::Card.key(&id("c1"))));
}

#[test]
fn a_group_carries_what_it_holds() {
    let mut tab = two_cards();
    tab.pick(&[&id("c0")]);
    tab.press("G");
    tab.type_text("Ground");
    tab.send(typing::Msg::Finish);
    tab.press("Shift+ArrowDown");
    assert_eq!([tab.card(&id("c0")).at.y, tab.card(&id("c1")).at.y], [10.0, 0.0]);
}

#[test]
fn a_marquee_selects_what_it_touches() {
    let mut tab = Tab::with_canvas(&canvas(&["A", "B", "C"], &[]));
    tab.drag_to(tab.spot(&id("c0")) - point(0.0, 100.0), tab.spot(&id("c1")));
    assert_eq!(tab.chosen_cards(), [id("c0"), id("c1")]);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let mut tab = two_cards();
    let at = tab.spot(&id("c1"));
    tab.send(camera::Msg::Wheel { at, delta: point(0.0, -100.0), with_command: true });
    assert!(tab.view.camera.zoom > 1.2);
    assert!((tab.spot(&id("c1")) - at).length() < 1e-6);
}

#[test]
fn a_refused_change_alters_nothing() {
    let mut board = Board::default();
    let card = Card { id: id("a"), size: point(10.0, 10.0), ..Card::default() };
    board.admit(card.clone().into()).unwrap();
    let before = board.clone();
    let mut change = Change::default();
    change.set(&Kind::Card.key(&id("a")), Field::Text("changed".into()));
    change.put(Link { id: id("l"), from: id("a"), to: id("nowhere"), ..Link::default() });
    assert_eq!(board.apply(change), Err(Refusal::LooseLink));
    assert_eq!(board.admit(Card { at: point(f64::NAN, 0.0), ..card }.into()), Err(Refusal::BadBox));
    assert!(board == before);
}

#[test]
fn saving_on_request_leaves_the_typing_alone() {
    let mut tab = Tab::new();
    tab.run("new-card");
    tab.type_text("First");
    tab.press("Mod+S");
    tab.type_text("First and second");
    assert_eq!(tab.texts(), ["First and second"]);
}

#[test]
fn a_growing_card_stays_in_its_groups_and_in_view() {
    let mut tab = two_cards();
    tab.pick(&[&id("c0")]);
    ["G", "G"].into_iter().for_each(|key| tab.press(key));
    tab.pick(&[&id("c0")]);
    tab.press("Enter");
    tab.send(typing::Msg::Input { text: "Long".into(), height: 600.0 });
    tab.settle();
    let (card, camera) = (tab.card(&id("c0")), tab.view.camera);
    let [outer, inner] = tab.board().groups_around(&card)[..] else { panic!() };
    assert!(outer.rect().contains(inner.rect()));
    assert!(camera.to_screen(card.rect().max).y <= camera.clear_area().max.y + 0.01);
}

#[test]
fn ungrouping_leaves_the_cards_selected() {
    let mut tab = two_cards();
    ["Mod+A", "G", "Shift+G"].into_iter().for_each(|key| tab.press(key));
    assert_eq!((tab.board().groups().len(), tab.selected_cards().len()), (0, 2));
}

#[test]
fn an_offer_to_undo_goes_with_the_next_change() {
    let mut tab = two_cards();
    tab.run("clear-board");
    assert!(tab.notices().contains("cleared"));
    tab.write("Later");
    assert!(!tab.notices().contains("cleared"));
}

#[test]
fn cards_written_in_a_row_read_from_the_top_down() {
    let tab = Tab::with_cards(&THREE_IDEAS);
    assert!(tab.board().items().iter().filter_map(|item| item.rect()).is_sorted_by(|a, b| a.max.y < b.min.y));
}

#[test]
fn a_command_that_waited_for_its_code_does_not_cut_into_later_typing() {
    use kairos::editor::{Editor, Effect, commands::Msg::Run, typing};
    let mut editor = Editor::new(1, Default::default(), Default::default());
    let Some(Effect::WhenComplete(waiting)) = editor.update(0, Run("record")).pop() else { panic!() };
    assert!(editor.awaits_code());
    editor.update(1, Run("new-card"));
    editor.complete();
    assert!(!editor.awaits_code());
    let Some(Effect::After(_, waiting)) = editor.update(2, waiting).pop() else { panic!() };
    editor.update(3, typing::Msg::Input { text: "Whole".into(), height: 50.0 });
    editor.update(4, typing::Msg::Finish);
    editor.update(5, waiting);
    assert_eq!((texts(editor.board()), editor.shell.recorder.recording.is_some()), (vec!["Whole".into()], true));
}

#[test]
fn a_board_that_was_seen_whole_stays_so_beside_a_panel() {
    let mut tab = Tab::with_canvas(&canvas(&["a", "b", "c", "d"], &[]));
    tab.send(kairos::editor::camera::Msg::Resized(point(920.0, 720.0)));
    assert!(tab.view.camera.visible().contains(tab.everything().unwrap()));
}
