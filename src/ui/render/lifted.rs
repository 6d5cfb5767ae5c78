//! What a drag has lifted off the tiles, drawn again each frame on a canvas no larger than it needs.

use web_sys::HtmlElement;

use super::{
    Frame,
    paint::{Brush, Sheet},
};
use crate::{
    board::{Point, Rect, point, spatial::Shape},
    drawing::look::Scene,
    editor::pointer::Drag,
    ui::dom,
};

/// The canvas grows in steps of this many pixels, since each new size is a new allocation.
const SIZE_STEP: f64 = 128.0;

pub struct Lifted {
    sheet: Sheet,
    is_shown: bool,
}

impl Lifted {
    pub fn new(host: &HtmlElement) -> Self {
        Self { sheet: Sheet::new(&dom::child(host, "div", "tiles"), false), is_shown: false }
    }

    pub fn draw(&mut self, scene: Scene, frame: &Frame, brush: &mut Brush) {
        let is_shown = scene.editor.drag().and_then(|drag| self.paint(drag, scene, frame, brush)).is_some();
        if std::mem::replace(&mut self.is_shown, is_shown) != is_shown {
            self.sheet.canvas.set_class_name(if is_shown { "front" } else { "" });
        }
    }

    fn paint(&mut self, drag: &Drag, scene: Scene, frame: &Frame, brush: &mut Brush) -> Option<()> {
        let (editor, level, visible) = (scene.editor, frame.level, frame.camera.visible());
        let mut reshaped = drag.reshaped(editor);
        reshaped.retain(|shape| editor.is_shape_shown(shape));
        let (source, offset) = match drag {
            Drag::Move { bounds, offset, .. } => {
                (visible.grow(level.bleed()).shift(*offset * -1.0).intersection(*bounds), *offset)
            }
            _ => (None, Point::default()),
        };
        let carried = source.into_iter().flat_map(|region| editor.view.spatial.within(region));
        let carried: Vec<&Shape> =
            carried.filter(|shape| drag.carries(shape) && editor.is_shape_shown(shape)).collect();
        let bounds = carried.iter().map(|shape| shape.bounds().shift(offset)).chain(reshaped.iter().map(Shape::bounds));
        let region = Rect::enclosing(bounds)?.grow(level.bleed()).intersection(visible)?;

        let origin = (region.min * level.scale()).round() / level.scale();
        let steps = region.size() * level.scale() / SIZE_STEP;
        self.sheet.resize(point(steps.x.floor() + 1.0, steps.y.floor() + 1.0) * SIZE_STEP);
        dom::set_style(&self.sheet.canvas, "transform", &dom::transform(frame.place(origin), 1.0 / level.density));
        let shapes = carried.into_iter().map(|shape| (shape, origin - offset));
        brush.paint(&self.sheet, scene, level, shapes.chain(reshaped.iter().map(|shape| (shape, origin))), origin);
        Some(())
    }
}
