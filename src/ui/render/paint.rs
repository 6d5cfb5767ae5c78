//! Paints shapes on a canvas: as curves when near, as bare pixels when far or crowded.

mod lettering;
mod outlines;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use crate::{
    board::{Point, Rect, point, spatial::Shape},
    drawing::{
        heaps,
        look::{Rgb, Scene},
        raster::Pixels,
        tiling::Level,
    },
    editor::camera::Camera,
    ui::{dom, on_demand},
};

/// Below this zoom, corners and arrowheads are too small to see.
const CURVES_ZOOM: f64 = 0.15;
/// More shapes than this on one canvas cannot be told apart, so neither their order nor their words matter.
const CROWD: usize = 2_500;
/// More cards than this on one canvas may lie in a heap.
const HEAP: usize = 200;
const DOT_SPACING: f64 = 24.0;

pub struct Sheet {
    pub canvas: HtmlCanvasElement,
    context: Option<CanvasRenderingContext2d>,
    size: Point,
    is_opaque: bool,
}

impl Sheet {
    pub fn new(parent: &HtmlElement, is_opaque: bool) -> Self {
        Self::on(dom::child(parent, "canvas", "").unchecked_into(), is_opaque)
    }

    fn on(canvas: HtmlCanvasElement, is_opaque: bool) -> Self {
        // The compositor copies an opaque canvas, where it would have to blend another.
        let options = js_sys::JSON::parse(&format!("{{\"alpha\":{}}}", !is_opaque)).unwrap_or_default();
        let context =
            canvas.get_context_with_context_options("2d", &options).ok().flatten().map(JsCast::unchecked_into);
        Self { canvas, context, size: Point::default(), is_opaque }
    }

    fn show(&self, pixels: &Pixels) {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.bytes()), self.size.x as u32);
        self.context.iter().zip(image).for_each(|(context, image)| _ = context.put_image_data(&image, 0.0, 0.0));
    }

    /// In device pixels.
    pub fn resize(&mut self, size: Point) {
        if std::mem::replace(&mut self.size, size) != size {
            self.canvas.set_width(size.x as u32);
            self.canvas.set_height(size.y as u32);
        }
    }
}

/// A canvas in CSS pixels, with the point of the board that lies at its top left.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    scene: Scene<'a>,
    zoom: f64,
    origin: Point,
}

impl Pen<'_> {
    fn place(&self, spot: Point) -> Point {
        (spot - self.origin) * self.zoom
    }

    fn boxed(&self, rect: Rect) -> Rect {
        Rect { min: self.place(rect.min), max: self.place(rect.max) }
    }

    fn fill_with(&self, colour: Rgb) {
        self.context.set_fill_style_str(&colour.to_string());
    }

    fn dots(&self, size: Point) {
        let spacing = DOT_SPACING * (0.9 / self.zoom).log2().ceil().max(0.0).exp2();
        let along = |start: f64, length: f64| {
            let first = (-start).rem_euclid(spacing) - spacing;
            (0..).map(move |step| (first + f64::from(step) * spacing) * self.zoom).take_while(move |at| *at < length)
        };
        self.fill_with(self.scene.palette.dot);
        for y in along(self.origin.y, size.y) {
            along(self.origin.x, size.x).for_each(|x| self.context.fill_rect(x.round(), y.round(), 1.5, 1.5));
        }
    }
}

/// Breaking lines takes large tables, so the words of a picture come with the second download.
pub type Write = fn(&mut lettering::Letters, Pen, &Shape);
pub const WRITE: Write = lettering::Letters::write;

/// What is kept from one painting to the next.
#[derive(Default)]
pub struct Brush {
    pixels: Pixels,
    letters: lettering::Letters,
}

impl Brush {
    pub fn overview(&mut self, canvas: &HtmlCanvasElement, scene: Scene, camera: Camera, density: f64) {
        let (mut sheet, region) = (Sheet::on(canvas.clone(), false), camera.visible());
        sheet.resize((camera.viewport * density).round());
        self.pixels.reset(sheet.size.x as usize, sheet.size.y as usize, None);
        let shapes = scene.editor.view.spatial.within(region).filter(|shape| scene.editor.is_shape_shown(shape));
        shapes.for_each(|shape| self.pixels.block(scene, shape, region.min, camera.zoom * density));
        sheet.show(&self.pixels);
    }

    /// Each shape comes with its own origin, so that a dragged one is drawn shifted.
    pub fn paint<'a>(
        &mut self,
        sheet: &Sheet,
        scene: Scene,
        level: Level,
        shapes: impl Iterator<Item = (&'a Shape, Point)>,
        origin: Point,
    ) {
        let Some(context) = &sheet.context else { return };
        let [mut groups, mut links, mut cards] = [Vec::new(), Vec::new(), Vec::new()];
        for placed in shapes {
            match placed.0 {
                Shape::Group(_) => groups.push(placed),
                Shape::Link(..) => links.push(placed),
                Shape::Card(_) => cards.push(placed),
            }
        }
        // From further off a card is a few pixels, which cost less to paint than to look up.
        if level.zoom >= CURVES_ZOOM && cards.len() > HEAP {
            heaps::keep_tops(&mut cards);
        }
        let is_crowded = groups.len() + links.len() + cards.len() > CROWD;
        for layer in [&mut groups, &mut links, &mut cards].into_iter().filter(|layer| layer.len() <= CROWD) {
            layer.sort_unstable_by_key(|(shape, _)| shape.order());
        }
        _ = context.set_transform(level.density, 0.0, 0.0, level.density, 0.0, 0.0);
        let pen = |origin| Pen { context, scene, zoom: level.zoom, origin };
        let (size, is_far) = (sheet.size / level.density, is_crowded || level.zoom < CURVES_ZOOM);
        if is_far {
            self.pixels.reset(
                sheet.size.x as usize,
                sheet.size.y as usize,
                sheet.is_opaque.then_some(scene.palette.canvas),
            );
            for (shape, origin) in groups.iter().chain(&links).chain(&cards) {
                self.pixels.shape(scene, shape, *origin, level.scale());
            }
            sheet.show(&self.pixels);
        } else {
            if sheet.is_opaque {
                pen(origin).fill_with(scene.palette.canvas);
                context.fill_rect(0.0, 0.0, size.x, size.y);
                pen(origin).dots(size + point(1.0, 1.0));
            } else {
                context.clear_rect(0.0, 0.0, size.x, size.y);
            }
            groups.iter().chain(&links).for_each(|(shape, origin)| pen(*origin).outline(shape));
        }
        self.letters.begin();
        let writer = on_demand::loaded().map(|rest| rest.write_on_shape);
        let mut write =
            |origin, shape| writer.into_iter().for_each(|write| write(&mut self.letters, pen(origin), shape));
        for (shape, origin) in links.iter().chain(&cards).filter(|_| !is_crowded) {
            if !is_far && matches!(shape, Shape::Card(_)) {
                pen(*origin).outline(shape);
            }
            write(*origin, shape);
        }
        groups.iter().take(CROWD).for_each(|(shape, origin)| write(*origin, shape));
    }
}
