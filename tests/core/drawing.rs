//! The renderer's arithmetic.

use kairos::{
    board::{Rect, point},
    drawing::{look::Rgb, raster::Pixels, tiling::Level, wrap},
};
use proptest::prelude::*;

use crate::harness::seeded;

const WHITE: Rgb = Rgb([255; 3]);

fn reds(draw: impl FnOnce(&mut Pixels)) -> Vec<u8> {
    let mut pixels = Pixels::default();
    pixels.reset(4, 2, Some(Rgb([0; 3])));
    draw(&mut pixels);
    pixels.bytes().iter().step_by(4).copied().collect()
}

#[test]
fn an_edge_inside_a_pixel_covers_part_of_it() {
    let filled = reds(|pixels| pixels.fill(Rect::between(point(0.5, -9.0), point(2.0, 1.0)), WHITE, 1.0));
    assert_eq!(filled, [127, 255, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_line_from_far_outside_costs_only_its_pixels_in_view() {
    let drawn = reds(|pixels| pixels.line(point(-1e10, 1.5), point(1e10, 1.5), WHITE, 1.0));
    assert_eq!(drawn, [0, 0, 0, 0, 255, 255, 255, 255]);
}

#[test]
fn colours_are_parsed_or_ignored() {
    assert_eq!(["#f80", "#FF8800", "#ff880080"].map(Rgb::from_hex), [Some(Rgb([255, 136, 0])); 3]);
    assert_eq!(["0", "red", "#ff", "#é12", "url(x)"].map(Rgb::from_hex), [None; 5]);
}

#[test]
fn text_wraps_at_spaces_and_ends_in_an_ellipsis() {
    assert_eq!(wrap::lines("one two three\nfour five six", 8.0, 3, |_| 1.0), ["one two", "three", "four fi…"]);
    assert_eq!(wrap::lines("a well-known fact", 9.0, 9, |_| 1.0), ["a well-", "known", "fact"]);
    assert_eq!(wrap::lines("日本語です。次", 5.0, 9, |_| 1.0), ["日本語で", "す。次"]);
    assert_eq!(wrap::lines("unbreakable", 5.0, 9, |_| 1.0), ["unbre", "akabl", "e"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tiles_cover_the_view(x in -1e9..1e9, y in -1e9..1e9, power in -20.0..2.0_f64, stretch in 0.1..10.0) {
        let wanted = Level { zoom: power.exp2(), density: 1.5 };
        let level = Level { zoom: wanted.zoom * stretch, ..wanted }.passing(wanted);
        let view = Rect::around(point(x, y), point(1440.0, 900.0) / wanted.zoom);
        let tiles: Vec<Rect> = level.cells(view).map(|cell| level.region(cell)).collect();
        prop_assert!(tiles.len() <= 48);
        prop_assert!(Rect::enclosing(tiles).unwrap().contains(view));
    }
}
