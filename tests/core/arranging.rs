//! Auto-layout.

use kairos::board::{Board, Id, Item, Map, Rect, layout::layers, nesting, point, spatial::Spatial};
use proptest::prelude::*;
use serde_json::json;

use crate::harness::*;

fn arranged(count: usize, arrows: &[(usize, usize)]) -> Tab {
    let mut tab = Tab::with_canvas(&canvas(&vec!["Card"; count], arrows));
    tab.run("arrange");
    tab.settle();
    tab
}

fn boxes(tab: &Tab) -> Vec<Rect> {
    tab.board().items().iter().filter_map(Item::rect).collect()
}

fn holders(board: &Board) -> Map<Id, Id> {
    nesting::holders(board, &Spatial::of(board))
}

#[test]
fn causes_come_before_their_effects_and_between_them() {
    let mut tab = arranged(4, &[(3, 1), (3, 2), (1, 0)]);
    let [grandchild, first, second, root] = boxes(&tab)[..] else { panic!() };
    assert!(root.max.x < first.min.x);
    assert!(first.max.x < grandchild.min.x);
    assert!(first.min.x == second.min.x);
    assert!(first.max.y < second.min.y);
    assert!(root.centre().y == first.union(second).centre().y);
    assert!(tab.view.camera.visible().contains(tab.everything().unwrap()));
    tab.press("Mod+Z");
    assert_eq!(tab.card(&id("c3")).at, point(900.0, 0.0));
}

#[test]
fn the_link_that_closes_a_loop_is_not_hidden_under_a_card() {
    let tab = arranged(3, &[(0, 1), (1, 2), (2, 0)]);
    assert!(!boxes(&tab)[1].holds(tab.view.spatial.route(&id("e2")).unwrap().middle()));
}

#[test]
fn chains_stars_and_heaps_of_any_length_come_out_about_the_shape_of_a_screen() {
    let count = 20_000;
    let (chain, star): (Vec<_>, Vec<_>) = (1..count).map(|at| ((at - 1, at), (0, at))).unzip();
    for arrows in [chain, star, Vec::new()] {
        let sizes = vec![point(260.0, 64.0); count];
        let size = layers::extent(&layers::arrange(&sizes, &arrows, 100.0), &sizes).size();
        assert!((0.25..4.0).contains(&(size.x / size.y)), "{size:?}");
    }
}

#[test]
fn a_layout_is_worked_out_again_if_the_board_changed_meanwhile() {
    let mut tab = Tab::with_canvas(&canvas(&["A", "B", "C"], &[(2, 0)]));
    tab.pick(&[&id("c1")]);
    tab.run("arrange");
    tab.press("Delete");
    tab.settle();
    assert!(tab.card(&id("c2")).at.x < tab.card(&id("c0")).at.x);
    assert!(tab.notices().starts_with("Imported"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_overlaps_and_cards_stay_in_their_groups(
        arrows in prop::collection::vec((0..27_usize, 0..27_usize), 0..40),
        picked in prop::collection::btree_set(0..24_usize, 0..12),
    ) {
        let mut file = canvas(&["Card"; 24], &arrows);
        let frames = [(24, [-20, -20, 540, 280]), (25, [-40, -70, 1180, 350]), (26, [-20, 460, 1140, 280])];
        let group = |(at, [x, y, width, height]): (i32, [i32; 4])| json!({ "id": format!("c{at}"), "type": "group", "x": x, "y": y, "width": width, "height": height });
        file["nodes"].as_array_mut().unwrap().extend(frames.map(group));
        let mut tab = Tab::with_canvas(&file);
        let (before, picked) = (tab.board().clone(), picked.iter().map(|at| id(&format!("c{at}"))).collect::<Vec<_>>());
        tab.pick(&picked.iter().collect::<Vec<_>>());
        tab.run("arrange");
        tab.settle();

        prop_assert_eq!(holders(tab.board()), holders(&before));
        let boxes = boxes(&tab);
        for (place, a) in boxes.iter().enumerate() {
            prop_assert!(boxes[place + 1..].iter().all(|b| !a.intersects(*b) || b.contains(*a)), "{:?}", a);
        }
        let is_left_alone = |card: &Id| picked.len() > 1 && !picked.contains(card) && !holders(&before).contains_key(card);
        prop_assert!(before.cards().filter(|card| is_left_alone(&card.id)).all(|card| tab.card(&card.id) == *card));
    }
}

#[test]
fn a_few_separate_parts_keep_their_order() {
    let tab = arranged(4, &[(1, 2)]);
    let [first, second, _, third] = boxes(&tab)[..] else { panic!() };
    assert!([first, second, third].is_sorted_by_key(|rect| (rect.min.y, rect.min.x)));
}
