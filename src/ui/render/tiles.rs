//! The cache of tiles. Each is a canvas that the compositor moves, so a pan draws nothing but what comes into view.

use web_sys::HtmlElement;

use super::{
    Frame,
    paint::{Brush, Sheet},
};
use crate::{
    board::{Rect, point, spatial::Shape},
    drawing::{
        look::Scene,
        tiling::{Cell, Level, Overview, TILE},
    },
    ui::dom,
};

/// Once a frame has taken this long, tiles that another level can stand in for wait for the next.
const BUDGET_MILLIS: f64 = 6.0;
/// How far ahead of a pan tiles are painted, in device pixels.
const LOOK_AHEAD: f64 = 0.75 * TILE;
/// Neighbours overlap by a pixel, or hairlines would show between stretched tiles.
const OVERLAP: f64 = 1.0;
/// With so many cards and links, the whole board takes several frames to paint.
const LARGE: usize = 8_000;

struct Tile {
    level: Level,
    cell: Cell,
    sheet: Sheet,
    is_stale: bool,
    shown_in: u64,
    /// The transform and depth that the element has; `None` while it is hidden.
    placement: Option<(String, bool)>,
}

pub struct Tiles {
    layer: HtmlElement,
    tiles: Vec<Tile>,
    level: Option<Level>,
    /// The last level that covered the whole view. It shows through until the present one does.
    backdrop: Option<Level>,
    /// Its tiles are kept. While the zoom changes they are shown even if a few of their shapes have changed.
    overview: Option<Overview>,
    frame: u64,
}

impl Tiles {
    pub fn new(host: &HtmlElement) -> Self {
        Self {
            layer: dom::child(host, "div", "tiles"),
            tiles: Vec::new(),
            level: None,
            backdrop: None,
            overview: None,
            frame: 0,
        }
    }

    /// `None` is everything.
    pub fn damage(&mut self, shapes: Option<&[Shape]>) {
        let regions: Option<Vec<Rect>> = shapes.map(|shapes| shapes.iter().map(Shape::bounds).collect());
        self.overview.take_if(|_| regions.is_none());
        for tile in &mut self.tiles {
            let reach = tile.level.region(tile.cell).grow(tile.level.bleed());
            tile.is_stale |= regions.as_ref().is_none_or(|regions| regions.iter().any(|it| it.intersects(reach)));
        }
    }

    fn find(&self, level: Level, cell: Cell) -> Option<usize> {
        self.tiles.iter().position(|tile| tile.cell == cell && tile.level == level)
    }

    fn fresh(&self, level: Level, cell: Cell) -> Option<usize> {
        self.find(level, cell).filter(|tile| !self.tiles[*tile].is_stale)
    }

    fn is_kept(&self, tile: &Tile) -> bool {
        self.overview.is_some_and(|overview| overview.holds(tile.level, tile.cell))
    }

    /// The backdrop's tiles for a region if it has them all, or else the overview's.
    fn stand_ins(&self, region: Rect, frame: &Frame) -> Option<Vec<usize>> {
        let behind = self.backdrop.and_then(|level| level.cells(region).map(|cell| self.fresh(level, cell)).collect());
        behind.or_else(|| {
            let overview = self.overview.filter(|overview| overview.may_stand_in(frame.level))?;
            overview.cells(region).map(|cell| self.find(overview.level, cell)).collect()
        })
    }

    /// Returns whether the view is complete. No shape in view is ever left out.
    pub fn draw(&mut self, scene: Scene, frame: &Frame, brush: &mut Brush) -> bool {
        self.frame += 1;
        let bounds = scene.editor.view.spatial.bounds().unwrap_or_default();
        self.overview.take_if(|overview| !overview.covers(bounds));
        let overview = self.overview.filter(|it| frame.is_zooming && it.will_do(frame.level)).map(|it| it.level);
        let passing = self.level.filter(|_| frame.is_zooming).map(|level| level.passing(frame.level));
        let level = overview.or(passing).unwrap_or(frame.level);
        self.level = Some(level);
        let visible = frame.camera.visible().grow(1.0 / frame.camera.zoom);
        let capacity = 12 + 2 * frame.level.cells(visible).count();
        let (mut is_complete, mut has_painted) = (true, false);
        for cell in level.cells(visible) {
            let kept = self.find(level, cell).filter(|tile| overview.is_some() && self.is_kept(&self.tiles[*tile]));
            let own = kept.or_else(|| self.fresh(level, cell));
            let is_late = own.is_none() && has_painted && frame.spent_millis() > BUDGET_MILLIS;
            let part = level.region(cell).intersection(visible).filter(|_| is_late);
            let stand_ins = part.and_then(|part| self.stand_ins(part, frame));
            is_complete &= stand_ins.is_none();
            let shown = own.map(|tile| vec![tile]).or(stand_ins).unwrap_or_else(|| {
                has_painted = true;
                vec![self.paint(level, cell, capacity, scene, brush)]
            });
            shown.into_iter().for_each(|tile| self.tiles[tile].shown_in = self.frame);
        }
        if is_complete {
            self.backdrop = Some(level);
            let (board, is_at_rest) = (scene.editor.board(), !frame.is_zooming && scene.editor.drag().is_none());
            if is_at_rest && board.cards().len() + board.links().len() >= LARGE && visible.contains(bounds) {
                self.overview = Some(Overview::of(level, bounds));
            }
        }
        // A pan would meet a whole row of new tiles in one frame, so they are painted beforehand, one a frame.
        if !has_painted && !frame.is_zooming && frame.spent_millis() < BUDGET_MILLIS / 2.0 {
            let ahead = visible.shift(frame.heading * (LOOK_AHEAD / level.scale()));
            let distance = |cell: &Cell| (level.region(*cell).centre() - visible.centre()).dot(frame.heading);
            let missing = level.cells(ahead).filter(|cell| self.fresh(level, *cell).is_none());
            if let Some(cell) = missing.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                let tile = self.paint(level, cell, capacity, scene, brush);
                self.tiles[tile].shown_in = self.frame - 1;
            }
        }
        self.tiles.iter_mut().for_each(|tile| tile.place(frame, tile.shown_in == self.frame, tile.level == level));
        is_complete
    }

    fn paint(&mut self, level: Level, cell: Cell, capacity: usize, scene: Scene, brush: &mut Brush) -> usize {
        let capacity = capacity + self.tiles.iter().filter(|tile| self.is_kept(tile)).count();
        let idle =
            self.tiles.iter().enumerate().filter(|(_, tile)| tile.shown_in + 1 < self.frame && !self.is_kept(tile));
        // A new canvas costs more than painting one, so a pan takes up the tiles that it has left behind.
        let near = scene.editor.view.camera.visible().grow(LOOK_AHEAD / level.scale());
        let is_spent = |tile: &Tile| tile.is_stale || tile.level == level && !level.region(tile.cell).intersects(near);
        let spare = idle.min_by_key(|(_, tile)| (!is_spent(tile), tile.shown_in));
        let spare = spare.filter(|(_, tile)| is_spent(tile) || self.tiles.len() >= capacity).map(|(place, _)| place);
        let place = self.find(level, cell).or(spare).unwrap_or_else(|| {
            let mut sheet = Sheet::new(&self.layer, true);
            sheet.resize(point(TILE + OVERLAP, TILE + OVERLAP));
            self.tiles.push(Tile { level, cell, sheet, is_stale: true, shown_in: 0, placement: None });
            self.tiles.len() - 1
        });
        let (tile, region, editor) = (&mut self.tiles[place], level.region(cell), scene.editor);
        (tile.level, tile.cell, tile.is_stale) = (level, cell, false);
        let is_at_rest =
            |shape: &&Shape| editor.is_shape_shown(shape) && !editor.drag().is_some_and(|drag| drag.lifts(shape));
        let shapes = editor.view.spatial.within(region.grow(level.bleed())).filter(is_at_rest);
        brush.paint(&tile.sheet, scene, level, shapes.map(|shape| (shape, region.min)), region.min);
        place
    }
}

impl Tile {
    fn place(&mut self, frame: &Frame, is_shown: bool, is_in_front: bool) {
        let placement = is_shown.then(|| {
            let at = frame.place(self.level.region(self.cell).min);
            (dom::transform(at, frame.camera.zoom / self.level.scale()), is_in_front)
        });
        if placement != self.placement {
            let canvas = &self.sheet.canvas;
            let class = |placement: &Option<(String, bool)>| {
                placement.as_ref().map_or("", |(_, front)| if *front { "front" } else { "back" })
            };
            if class(&placement) != class(&self.placement) {
                canvas.set_class_name(class(&placement));
            }
            placement.iter().for_each(|(transform, _)| dom::set_style(canvas, "transform", transform));
            self.placement = placement;
        }
    }
}
