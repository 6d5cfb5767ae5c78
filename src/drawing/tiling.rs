//! The board cut into square pictures, which are drawn once and then only moved.

use crate::board::{Point, Rect, point};

/// A tile's side, in device pixels.
pub const TILE: f64 = 512.0;
/// While zooming, tiles are kept for as long as they need no more shrinking or stretching than this.
const STRETCH: std::ops::RangeInclusive<f64> = 0.9..=2.2;

/// The zoom at which a set of tiles is drawn, on a screen with `density` device pixels to a CSS pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub zoom: f64,
    pub density: f64,
}

pub type Cell = (i64, i64);

impl Level {
    /// Device pixels to a pixel of the board.
    pub fn scale(self) -> f64 {
        self.zoom * self.density
    }

    /// The level to show while the zoom is changing. Powers of two come round again, so their tiles are reused.
    pub fn passing(self, wanted: Self) -> Self {
        let will_do = self.density == wanted.density && STRETCH.contains(&(wanted.zoom / self.zoom));
        if will_do { self } else { Self { zoom: wanted.zoom.log2().floor().exp2(), ..wanted } }
    }

    pub fn region(self, (column, row): Cell) -> Rect {
        let side = TILE / self.scale();
        Rect::new(point(column as f64, row as f64) * side, point(side, side))
    }

    /// The tiles that cover a region, row by row.
    pub fn cells(self, region: Rect) -> impl Iterator<Item = Cell> {
        let cell = |spot: Point| [spot.x, spot.y].map(|along| (along * self.scale() / TILE).floor() as i64);
        let ([left, top], [right, bottom]) = (cell(region.min), cell(region.max));
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)))
    }

    /// How far a shape's ink may reach past its bounds, in pixels of the board: line ends, and a group's label.
    pub fn bleed(self) -> f64 {
        (20.0 / self.zoom).max(42.0)
    }
}
