//! Draws the board, outside Leptos, at a cost that follows what is in view and what changed.
//!
//! From the back: [`tiles`] hold a picture of everything, [`lifted`] of what is being dragged, and at readable zoom
//! [`cards`] lays real elements over the pictured cards.

mod cards;
mod lifted;
mod paint;
mod tiles;

use std::cell::RefCell;

use gloo::{
    timers::callback::Timeout,
    utils::{body, window},
};
use leptos::prelude::{ArcTrigger, Notify, Track};
pub use paint::{WRITE, Write};
use web_sys::{HtmlCanvasElement, HtmlElement};

use super::{dom, store};
use crate::{
    board::Point,
    drawing::{
        look::{Palette, Rgb, Scene},
        tiling::Level,
    },
    editor::camera::Camera,
    platform::frames,
};

/// The view is at rest when the camera has kept still for this long.
const REST_MILLIS: f64 = 140.0;

/// The camera as one frame uses it.
#[derive(Clone, Copy)]
pub struct Frame {
    pub camera: Camera,
    pub level: Level,
    pub is_moving: bool,
    pub is_zooming: bool,
    /// Which way the view is panning, as a unit vector; zero if it is not.
    pub heading: Point,
    started: f64,
}

impl Frame {
    /// Where a point of the board is on screen. The board's origin falls on a device pixel, so that text stays sharp.
    pub fn place(&self, world: Point) -> Point {
        let origin = (self.camera.to_screen(Point::default()) * self.level.density).round() / self.level.density;
        origin + world * self.camera.zoom
    }

    fn spent_millis(&self) -> f64 {
        dom::clock() - self.started
    }
}

struct Renderer {
    palette: Palette,
    brush: paint::Brush,
    tiles: tiles::Tiles,
    lifted: lifted::Lifted,
    cards: cards::Cards,
    last: Camera,
    moved_at: f64,
    zoomed_at: f64,
    rest: Option<Timeout>,
}

thread_local! {
    static RENDERER: RefCell<Option<Renderer>> = const { RefCell::new(None) };
    static RESTYLED: ArcTrigger = ArcTrigger::new();
}

pub fn attach(host: &HtmlElement) {
    RENDERER.set(Some(Renderer {
        palette: palette(),
        brush: paint::Brush::default(),
        tiles: tiles::Tiles::new(host),
        lifted: lifted::Lifted::new(host),
        cards: cards::Cards::new(host),
        last: Camera::default(),
        moved_at: f64::MIN,
        zoomed_at: f64::MIN,
        rest: None,
    }));
    frames::draw_with(draw);
}

/// Takes up the page's colours, after the theme has changed.
pub fn restyle() {
    RENDERER.with_borrow_mut(|renderer| {
        if let Some(renderer) = renderer {
            renderer.palette = palette();
            renderer.tiles.damage(None);
            renderer.cards.clear();
        }
    });
    RESTYLED.with(Notify::notify);
    frames::request();
}

/// Subscribes to [`restyle`].
pub fn follow_style() {
    store::leave_on_cleanup(&RESTYLED);
    RESTYLED.with(Track::track);
}

/// Draws the board in blocks of colour, as `camera` sees it.
pub fn overview(canvas: &HtmlCanvasElement, camera: Camera) {
    RENDERER.with_borrow_mut(|renderer| {
        let Some(Renderer { palette, brush, .. }) = renderer else { return };
        store::read(|editor| brush.overview(canvas, Scene { editor, palette }, camera, window().device_pixel_ratio()));
    });
}

fn palette() -> Palette {
    // Only a real property resolves `light-dark()`.
    let probe = dom::child(&body(), "span", "");
    let palette = Palette::read(|token| {
        dom::set_style(&probe, "color", &format!("var(--{token})"));
        let style = window().get_computed_style(&probe).ok().flatten();
        style.and_then(|style| Rgb::from_computed(&style.get_property_value("color").ok()?)).unwrap_or_default()
    });
    probe.remove();
    palette
}

fn draw() {
    let damage = store::take_damage();
    RENDERER.with_borrow_mut(|renderer| {
        let Some(renderer) = renderer else { return };
        store::read(|editor| {
            let frame = renderer.begin(editor.view.camera, damage.is_none());
            let scene = Scene { editor, palette: &renderer.palette };
            renderer.tiles.damage(damage.as_deref());
            let are_cards_done = renderer.cards.draw(scene, &frame);
            renderer.lifted.draw(scene, &frame, &mut renderer.brush);
            let are_tiles_done = renderer.tiles.draw(scene, &frame, &mut renderer.brush);
            if !are_cards_done || !are_tiles_done {
                frames::request();
            }
        });
    });
}

impl Renderer {
    fn begin(&mut self, camera: Camera, is_new_picture: bool) -> Frame {
        let (now, last) = (dom::clock(), std::mem::replace(&mut self.last, camera));
        if camera != last {
            self.moved_at = now;
        }
        // A jump, as from fitting the board, is drawn sharp at once.
        let is_jump = is_new_picture || !(0.6..1.7).contains(&(camera.zoom / last.zoom));
        if camera.zoom != last.zoom {
            self.zoomed_at = if is_jump { f64::MIN } else { now };
        }
        let is_moving = now - self.moved_at < REST_MILLIS;
        self.rest = is_moving.then(|| Timeout::new(REST_MILLIS as u32, frames::request));
        let level = Level { zoom: camera.zoom, density: window().device_pixel_ratio() };
        let step = camera.centre - last.centre;
        let heading = step / step.length().max(f64::EPSILON);
        Frame { camera, level, is_moving, heading, is_zooming: now - self.zoomed_at < REST_MILLIS, started: now }
    }
}
