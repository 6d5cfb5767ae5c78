//! Whatever the user does, in whatever order, the board stays valid and can be undone.

use kairos::{
    board::{Item, Point, Side, point, spatial::Spatial},
    editor::{
        camera, commands,
        filter::{Filter, Standing},
        find, marks,
        pointer::{self, Contact},
        typing,
    },
};
use proptest::prelude::*;

use crate::harness::*;

/// These leave the board for another.
pub const LEAVING: [&str; 7] = [
    "new-workflow",
    "new-board",
    "new-private-board",
    "duplicate-board",
    "delete-board",
    "version-copy",
    "open-example",
];

/// Mostly on something, since a point taken at random is mostly on nothing.
fn somewhere(tab: &Tab, rng: &mut fastrand::Rng) -> Point {
    let items = tab.board().items();
    let on = match &items[rng.usize(..items.len())] {
        Item::Link(link) => tab.view.spatial.route(&link.id).map(|route| route.at([0.0, 0.5, 1.0][rng.usize(..3)])),
        item => item.rect().map(|rect| {
            [rect.centre(), rect.centre(), rect.max, rect.anchor(Side::ALL[rng.usize(..4)])][rng.usize(..4)]
        }),
    };
    on.filter(|_| rng.u8(..5) > 0)
        .map_or(point(rng.f64() * 1280.0, rng.f64() * 720.0), |on| tab.view.camera.to_screen(on))
}

pub fn act(tab: &mut Tab, rng: &mut fastrand::Rng) {
    act_but(tab, rng, |name| LEAVING.contains(&name));
}

pub fn act_but(tab: &mut Tab, rng: &mut fastrand::Rng, is_left_out: impl Fn(&str) -> bool) {
    let (at, to) = (somewhere(tab, rng), somewhere(tab, rng));
    let contact =
        Contact { id: rng.i32(1..3), at, is_touch: rng.u8(..4) == 0, shift: rng.u8(..4) == 0, ..Contact::default() };
    let names: Vec<_> = commands::all().map(|command| command.name).filter(|name| !is_left_out(name)).collect();
    match rng.u8(..27) {
        0..=2 => tab.tap(contact),
        3..=5 => tab.drag_with(contact, to),
        6 => tab.grab(contact, to),
        7 => tab.send(pointer::Msg::Up(contact)),
        8 => tab.send(pointer::Msg::DoubleClick(at)),
        9 | 10 => tab.type_text(["", "Compost #soil", "Rain barrels fill in spring", "é🙂\n- a\n- b"][rng.usize(..4)]),
        11 => tab.send(camera::Msg::Wheel { at, delta: to - at, with_command: rng.bool() }),
        12 => tab.send(marks::Msg::Colour(rng.u8(1..7).to_string().into())),
        13 => tab.send([pointer::Msg::Lost, pointer::Msg::ContextMenu(at)][rng.usize(..2)].clone()),
        14 => tab.wait(rng.u64(..700)),
        15 => {
            tab.send([marks::Msg::Tag("soil, Wind".into()), marks::Msg::Untag("soil".into())][rng.usize(..2)].clone())
        }
        16 => tab.send(find::Msg::Query(["", "s", "rain"][rng.usize(..3)].into())),
        17 => tab
            .send(find::Msg::Filter(Filter { standing: rng.bool().then_some(Standing::Neutral), ..Filter::default() })),
        18 if rng.u8(..4) == 0 => tab.paste("Beds:\n- raised\n- sunken"),
        _ => tab.run(names[rng.usize(..names.len())]),
    }
}

pub fn assert_valid(tab: &Tab) {
    let board = tab.board();
    board.items().iter().for_each(|item| assert_eq!(board.check(item), Ok(())));
    assert!(tab.view.selection.keys().all(|key| board.item(key).is_some_and(|item| tab.is_shown(&item))));
    assert_eq!(board.active_link_count(), board.links().filter(|link| board.is_link_active(link)).count());
    assert!(tab.view.camera.zoom > 0.0);
    assert!(tab.view.camera.centre.length().is_finite());
    let shapes = |spatial: &Spatial| {
        let mut all: Vec<_> = spatial.bounds().into_iter().flat_map(|all| spatial.within(all)).cloned().collect();
        all.sort_by_key(|shape| shape.key());
        all
    };
    assert_eq!(shapes(&tab.view.spatial), shapes(&Spatial::of(board)), "the index has drifted from the board");
}

pub fn garden() -> Tab {
    let texts = ["Soil first", "Rain barrels", "Hedges stop wind", "Worms", "Shade beds", "Compost heap"];
    Tab::with_canvas(&canvas(&texts, &[(0, 1), (1, 2), (2, 0), (3, 4)]))
}

fn run_out(tab: &mut Tab, command: &'static str) -> usize {
    let is_enabled = commands::find(command).unwrap().is_enabled;
    std::iter::from_fn(|| is_enabled(tab).then(|| tab.run(command))).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_gestures_keep_the_board_valid_and_undo_exactly(seed: u64) {
        let (mut tab, mut rng) = (garden(), fastrand::Rng::with_seed(seed));
        let start = tab.board().clone();
        for _ in 0..150 {
            act(&mut tab, &mut rng);
            assert_valid(&tab);
        }
        tab.send(pointer::Msg::Lost);
        tab.send(typing::Msg::Finish);
        tab.settle();
        let end = tab.board().clone();
        let gist = |tab: &Tab| (tab.analysis().counts, tab.analysis().loops, tab.analysis().recent.len());
        prop_assert_eq!(gist(&tab), gist(&tab.reopened()), "the worker's copy has drifted");
        prop_assert_eq!(tab.reopened().board().items(), end.items());

        let steps = run_out(&mut tab, "undo");
        prop_assert_eq!(tab.board().items(), start.items());
        (0..steps).for_each(|_| tab.run("redo"));
        prop_assert_eq!(tab.board().items(), end.items());
    }
}
