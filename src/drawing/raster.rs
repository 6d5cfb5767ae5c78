//! Draws far-off shapes straight into pixels. A call to the browser's canvas for each would cost twenty times more.

use super::look::{Rgb, Scene};
use crate::board::{Point, Rect, point, spatial::Shape};

/// How much of its colour a group lays over what is behind it.
pub const GROUP_OPACITY: f32 = 0.07;

const HALVES: u32 = 0x00ff_00ff;

/// RGBA, as `ImageData` takes it. Positions are in device pixels.
#[derive(Default)]
pub struct Pixels {
    data: Vec<[u8; 4]>,
    width: usize,
    height: usize,
}

impl Pixels {
    pub fn reset(&mut self, width: usize, height: usize, background: Option<Rgb>) {
        (self.width, self.height) = (width, height);
        self.data.clear();
        self.data.resize(width * height, background.map_or([0; 4], |Rgb([r, g, b])| [r, g, b, 255]));
    }

    pub fn bytes(&self) -> &[u8] {
        self.data.as_flattened()
    }

    fn frame(&self) -> Rect {
        Rect::new(Point::default(), point(self.width as f64, self.height as f64))
    }

    #[inline(always)]
    fn blend(&mut self, x: usize, y: usize, Rgb(colour): Rgb, cover: f32) {
        let Some(pixel) = self.data.get_mut(y * self.width + x).filter(|_| x < self.width) else { return };
        let (over, under) = ((cover * 255.0) as u32, u32::from(pixel[3]));
        let alpha = under + over * (255 - under) / 255;
        let share = if under == 255 { over } else { over * 255 / alpha.max(1) };
        // Red and blue are mixed in one word, each in its own half.
        let (new, old) = (u32::from_le_bytes([colour[0], colour[1], colour[2], 0]), u32::from_le_bytes(*pixel));
        let mix = |shift: u32| {
            let sum = (new >> shift & HALVES) * share + (old >> shift & HALVES) * (255 - share) + 0x0080_0080;
            (sum + (sum >> 8 & HALVES)) >> 8 & HALVES
        };
        *pixel = (mix(0) | (mix(8) & 0xff) << 8 | alpha << 24).to_le_bytes();
    }

    /// Edges that fall inside a pixel cover part of it.
    pub fn fill(&mut self, rect: Rect, colour: Rgb, opacity: f32) {
        let Some(Rect { min, max }) = rect.intersection(self.frame()) else { return };
        let [left, top, right, bottom] = [min.x, min.y, max.x, max.y].map(|edge| edge as f32);
        let cover = |at: usize, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        for y in top as usize..bottom.ceil() as usize {
            let row = cover(y, top, bottom) * opacity;
            for x in left as usize..right.ceil() as usize {
                self.blend(x, y, colour, row * cover(x, left, right));
            }
        }
    }

    /// A line up to a pixel wide; a thinner one is a fainter one.
    pub fn line(&mut self, from: Point, to: Point, colour: Rgb, weight: f32) {
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let turn = |spot: Point| if is_steep { point(spot.y, spot.x) } else { spot };
        let (a, b, limit) = (turn(from), turn(to), turn(self.frame().max));
        let (a, b) = if a.x <= b.x { (a, b) } else { (b, a) };
        let slope = (b.y - a.y) / (b.x - a.x).max(f64::EPSILON);
        for step in a.x.max(0.0) as usize..b.x.min(limit.x).ceil() as usize {
            let along = step as f64;
            let cover = (b.x.min(along + 1.0) - a.x.max(along)) as f32 * weight;
            let across = a.y + slope * (along + 0.5 - a.x) - 0.5;
            let (near, spill) = (across.floor(), (across - across.floor()) as f32);
            for (at, share) in [(near, 1.0 - spill), (near + 1.0, spill)] {
                if at >= 0.0 && at < limit.y {
                    let (x, y) = if is_steep { (at as usize, step) } else { (step, at as usize) };
                    self.blend(x, y, colour, cover * share);
                }
            }
        }
    }

    /// As [`Self::shape`], for the minimap: a card is a block of colour, and links are left out.
    pub fn block(&mut self, scene: Scene, shape: &Shape, origin: Point, scale: f64) {
        let (colour, opacity) = match shape {
            Shape::Group(group) => (scene.group(group).fill, 2.0 * GROUP_OPACITY),
            Shape::Card(card) => (scene.card(card).line, 1.0),
            Shape::Link(..) => return,
        };
        let bounds = shape.bounds();
        self.fill(
            Rect::around((bounds.centre() - origin) * scale, (bounds.size() * scale).max(point(1.0, 1.0))),
            colour,
            opacity,
        );
    }

    /// `origin` is the point of the board at the top left, and `scale` the pixels to one of the board's.
    pub fn shape(&mut self, scene: Scene, shape: &Shape, origin: Point, scale: f64) {
        let place = |spot: Point| (spot - origin) * scale;
        let boxed = |rect: Rect| Rect { min: place(rect.min), max: place(rect.max) };
        match shape {
            Shape::Group(group) => {
                let (look, Rect { min, max }) = (scene.group(group), boxed(group.rect()));
                self.fill(Rect { min, max }, look.fill, GROUP_OPACITY);
                let corners = [min, point(max.x, min.y), max, point(min.x, max.y), min];
                corners.windows(2).for_each(|side| self.line(side[0], side[1], look.line, 1.0));
            }
            Shape::Link(link, route) => {
                let (look, [start, .., end]) = (scene.link(link), route.points.map(place));
                let weight = if look.stands_out { 1.0 } else { (scale as f32 * 6.0).clamp(0.4, 0.9) };
                match ((end - start).length() / 6.0).min(32.0) as usize {
                    0 | 1 => self.line(start, end, look.line, weight),
                    pieces => {
                        route.segments(pieces).for_each(|(a, b)| self.line(place(a), place(b), look.line, weight))
                    }
                }
            }
            Shape::Card(card) => {
                let (look, rect) = (scene.card(card), boxed(card.rect()));
                // However far off, a card is a speck that can be seen, and in its own colour.
                let rect = Rect::around(rect.centre(), rect.size().max(point(1.5, 1.0)));
                self.fill(rect, look.line, 1.0);
                let edge = if look.stands_out { 1.5 } else { 0.8 };
                if rect.size().x.min(rect.size().y) > 2.0 * edge + 0.5 {
                    self.fill(rect.grow(-edge), look.fill, 1.0);
                }
            }
        }
    }
}
