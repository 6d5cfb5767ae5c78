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

/// The tiles that last showed the whole of a large board. Far off, they do in place of painting it all again.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "it is for the page alone"))]
pub(crate) struct Overview {
    pub level: Level,
    /// The board's, when it was seen.
    bounds: Rect,
}

#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "it is for the page alone"))]
impl Overview {
    pub fn of(level: Level, bounds: Rect) -> Self {
        Self { level, bounds }
    }

    pub fn covers(self, bounds: Rect) -> bool {
        self.bounds.contains(bounds)
    }

    pub fn holds(self, level: Level, cell: Cell) -> bool {
        level == self.level && level.region(cell).intersects(self.bounds)
    }

    /// Those that show something of a region.
    pub fn cells(self, region: Rect) -> impl Iterator<Item = Cell> {
        region.intersection(self.bounds).into_iter().flat_map(move |part| self.level.cells(part))
    }

    fn stretch(self, wanted: Level) -> f64 {
        wanted.scale() / self.level.scale()
    }

    /// For as long as the zoom is changing.
    pub fn will_do(self, wanted: Level) -> bool {
        (0.6..=3.0).contains(&self.stretch(wanted))
    }

    /// For the few frames until a tile has been painted.
    pub fn may_stand_in(self, wanted: Level) -> bool {
        self.stretch(wanted) <= 8.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overview_stands_in_only_with_tiles_that_are_kept() {
        let (level, bounds) = (Level { zoom: 0.013, density: 2.0 }, Rect::new(point(-7e3, 300.0), point(1e5, 6e4)));
        let overview = Overview::of(level, bounds);
        let mut rng = fastrand::Rng::with_seed(7);
        let mut spot = || point(rng.f64() - 0.5, rng.f64() - 0.5) * 4e5;
        for _ in 0..200 {
            let region = Rect::between(spot(), spot());
            assert!(overview.cells(region).all(|cell| overview.holds(level, cell)));
            assert_eq!(overview.cells(region).next().is_some(), region.intersects(bounds));
        }
        assert!(!overview.covers(bounds.grow(1.0)) && !overview.may_stand_in(Level { zoom: 1.0, density: 2.0 }));
    }
}
