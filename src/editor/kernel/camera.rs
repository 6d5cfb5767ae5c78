//! Which part of the board is in view.

use icondata_lu as icon;

use super::{Context, Scene, commands::Row};
use crate::{
    board::{Id, MAX_COORDINATE, Point, Rect, Time, point, sorting::SharedSort},
    editor::Effect,
};

pub const MAX_ZOOM: f64 = 4.0;
/// A larger board lowers this to whatever it needs to fit.
const USUAL_MIN_ZOOM: f64 = 0.05;
/// From here on, cards are real elements with their whole text.
pub const READABLE_ZOOM: f64 = 0.4;
const COMFORTABLE_ZOOM: f64 = 0.75;
const ZOOM_STEP: f64 = 1.25;
const FLIGHT_MILLIS: f64 = 260.0;
/// Screen space kept clear when fitting: at the sides, above for the selection's tools, and below for the dock and
/// the minimap.
const MARGINS: (Point, Point) = (point(24.0, 56.0), point(24.0, 176.0));

type Command = Row<fn(&mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("zoom-in", icon::LuZoomIn, |cx| cx.zoom_by(ZOOM_STEP))
        .on_scratch_too()
        .keys(&["+", "=", "Mod++", "Mod+="]),
    Command::new("zoom-out", icon::LuZoomOut, |cx| cx.zoom_by(1.0 / ZOOM_STEP)).on_scratch_too().keys(&["-", "Mod+-"]),
    Command::new("zoom-reset", icon::LuScan, |cx| cx.zoom_by(1.0 / cx.camera.zoom))
        .on_scratch_too()
        .keys(&["0", "Shift+0"]),
    Command::new("fit-all", icon::LuMaximize, |cx| cx.fit_all()).on_scratch_too().keys(&["Shift+1"]),
    Command::new("fit-selection", icon::LuFocus, |cx| cx.fit(cx.selection.summary().bounds))
        .on_scratch_too()
        .keys(&["Shift+2"])
        .when(|editor| !editor.view.selection.is_empty()),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the board in the middle of the canvas.
    pub centre: Point,
    pub zoom: f64,
    /// The canvas's size on screen.
    pub viewport: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Point::default(), zoom: 1.0, viewport: point(1280.0, 720.0) }
    }
}

impl Camera {
    pub fn to_world(&self, screen: Point) -> Point {
        self.centre + (screen - self.viewport / 2.0) / self.zoom
    }

    pub fn to_screen(&self, world: Point) -> Point {
        (world - self.centre) * self.zoom + self.viewport / 2.0
    }

    pub fn rect_to_screen(&self, world: Rect) -> Rect {
        Rect::between(self.to_screen(world.min), self.to_screen(world.max))
    }

    pub fn visible(&self) -> Rect {
        Rect::around(self.centre, self.viewport / self.zoom)
    }

    /// The part of the screen that nothing floats over.
    pub fn clear_area(&self) -> Rect {
        let most = self.viewport / 4.0;
        Rect::between(MARGINS.0.min(most), self.viewport - MARGINS.1.min(most))
    }

    /// The camera that has `world` at `screen`.
    pub fn anchored(self, world: Point, screen: Point, zoom: f64) -> Self {
        Self { centre: world - (screen - self.viewport / 2.0) / zoom, zoom, ..self }
    }

    fn fitting(self, region: Rect, max_zoom: f64) -> Self {
        let room = self.clear_area();
        let size = region.grow(16.0).size();
        let zoom = (room.size().x / size.x).min(room.size().y / size.y).min(max_zoom);
        self.anchored(region.centre(), room.centre(), zoom)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    from: Camera,
    to: Camera,
    started: Time,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Resized(Point),
    Wheel { at: Point, delta: Point, with_command: bool },
    CentreOn(Point),
    Fly,
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    let camera = *cx.camera;
    match msg {
        Msg::Resized(viewport) => {
            // The middle of the left edge stays put: a panel at the side slides nothing, and one below covers nothing.
            let resized = Camera { viewport: viewport.max(point(1.0, 1.0)), ..camera };
            let [before, after] = [camera, resized].map(|camera| point(0.0, camera.viewport.y / 2.0));
            *cx.camera = resized.anchored(camera.to_world(before), after, camera.zoom);
            // A board that was seen whole stays so when a panel opens beside it.
            let seen_whole = cx.scene().everything().filter(|all| camera.visible().contains(*all));
            if let Some(all) = seen_whole.filter(|all| viewport.x < camera.viewport.x && cx.scene().is_cut_off(*all)) {
                cx.look(cx.camera.fitting(all, camera.zoom));
            }
            cx.keep_typing_in_view();
        }
        Msg::Wheel { at, delta, with_command } if with_command || cx.settings.wheel_zooms && delta.y != 0.0 => {
            // A mouse notch is 100 or more, and a trackpad's step a few: the cap makes both feel right.
            cx.zoom_at(camera.to_world(at), at, camera.zoom * (-delta.y.clamp(-25.0, 25.0) * 0.01).exp());
        }
        Msg::Wheel { delta, .. } => cx.pan_by(delta),
        Msg::CentreOn(centre) => cx.look(Camera { centre, ..camera }),
        Msg::Fly => cx.fly(),
    }
}

impl Context<'_> {
    /// Moves the camera at once, ending any flight.
    fn look(&mut self, camera: Camera) {
        let limit = point(MAX_COORDINATE, MAX_COORDINATE) / 2.0;
        if camera.centre.length().is_finite() && camera.zoom > 0.0 {
            *self.flight = None;
            *self.camera = Camera { centre: camera.centre.min(limit).max(limit * -1.0), ..camera };
            self.follow_pointer();
        }
    }

    /// `offset` is in screen pixels.
    pub(crate) fn pan_by(&mut self, offset: Point) {
        let camera = *self.camera;
        self.look(Camera { centre: camera.centre + offset / camera.zoom, ..camera });
    }

    pub(crate) fn zoom_at(&mut self, world: Point, screen: Point, zoom: f64) {
        let camera = *self.camera;
        let to_fit = self.scene().everything().map_or(1.0, |all| camera.fitting(all, 1.0).zoom);
        let min_zoom = USUAL_MIN_ZOOM.min(to_fit / 2.0).min(camera.zoom);
        self.look(camera.anchored(world, screen, zoom.clamp(min_zoom, MAX_ZOOM)));
    }

    fn zoom_by(&mut self, factor: f64) {
        let camera = *self.camera;
        self.zoom_at(camera.centre, camera.viewport / 2.0, camera.zoom * factor);
    }

    pub(crate) fn fit_all(&mut self) {
        self.fit(self.scene().everything());
    }

    fn fit(&mut self, region: Option<Rect>) {
        if let Some(region) = region {
            self.look(self.camera.fitting(region, 1.0));
        }
    }

    /// Brings a region into view by the shortest move, zooming out only if it is too large.
    pub(crate) fn reveal(&mut self, region: Rect) {
        let camera = self.scene().destination();
        let fitted = camera.fitting(region, camera.zoom);
        let room = camera.clear_area();
        let shown = camera.rect_to_screen(region);
        let overhang = (shown.min - room.min).min(Point::default()) + (shown.max - room.max).max(Point::default());
        let slid = Camera { centre: camera.centre + overhang / camera.zoom, ..camera };
        self.fly_to(if fitted.zoom < camera.zoom { fitted } else { slid });
    }

    /// Goes to a region, near enough to read it if it fits.
    pub(crate) fn visit(&mut self, region: Rect) {
        let camera = self.scene().destination();
        self.fly_to(camera.fitting(region, if camera.zoom < COMFORTABLE_ZOOM { 1.0 } else { camera.zoom }));
    }

    /// Reveals a region, first coming closer if nothing could be read from here.
    pub(crate) fn make_readable(&mut self, region: Rect) {
        if self.scene().destination().zoom < READABLE_ZOOM { self.visit(region) } else { self.reveal(region) }
    }

    /// For what a notice is about to speak of, which that notice must not cover.
    pub(crate) fn reveal_under_notice(&mut self, region: Rect) {
        const NOTICE_HEIGHT: f64 = 72.0;
        let camera = self.scene().destination();
        let zoom = camera.fitting(region, camera.zoom.max(READABLE_ZOOM)).zoom;
        self.make_readable(Rect { min: region.min - point(0.0, NOTICE_HEIGHT / zoom), ..region });
    }

    fn fly_to(&mut self, to: Camera) {
        if self.settings.reduces_motion {
            self.look(to);
        } else if to != self.scene().destination() {
            let flight = Flight { from: *self.camera, to, started: self.now };
            if self.flight.replace(flight).is_none() {
                self.emit(Effect::NextFrame(Msg::Fly.into()));
            }
        }
    }

    fn fly(&mut self) {
        let Some(Flight { from, to, started }) = *self.flight else { return };
        let progress = (self.now.saturating_sub(started) as f64 / FLIGHT_MILLIS).min(1.0);
        let eased = 1.0 - (1.0 - progress).powi(3);
        // Easing the width in view, not the zoom, keeps the target on a straight path across the screen.
        let zoom = if progress < 1.0 { 1.0 / ((1.0 - eased) / from.zoom + eased / to.zoom) } else { to.zoom };
        *self.camera = Camera { centre: from.centre.lerp(to.centre, eased), zoom, ..*self.camera };
        if progress < 1.0 { self.emit(Effect::NextFrame(Msg::Fly.into())) } else { *self.flight = None }
    }
}

impl<'a> Scene<'a> {
    /// The box around the board and its proposals.
    pub(crate) fn everything(self) -> Option<Rect> {
        Rect::enclosing(
            self.spatial().bounds().into_iter().chain(self.doc().proposals().iter().filter_map(|item| item.rect())),
        )
    }

    /// Whether a part of it is out of view, although all of it could be read.
    fn is_cut_off(self, region: Rect) -> bool {
        !self.camera().visible().contains(region) && self.can_be_read_whole(region)
    }

    pub(crate) fn can_be_read_whole(self, region: Rect) -> bool {
        self.camera().fitting(region, 1.0).zoom >= 0.5
    }

    fn destination(self) -> Camera {
        Camera { viewport: self.camera().viewport, ..self.flight().map_or(*self.camera(), |flight| flight.to) }
    }

    pub(crate) fn cards_in_view(self) -> Vec<Id> {
        let camera = *self.camera();
        let mut cards: Vec<_> = self
            .spatial()
            .cards_within(camera.visible())
            .filter(|card| !card.archived)
            .take(10 * MAX_IN_VIEW)
            .collect();
        cards.sort_shared_by_key(|card| (card.rect().centre() - camera.centre).length() as u64);
        cards.into_iter().take(MAX_IN_VIEW).map(|card| card.id.clone()).collect()
    }
}

/// Of the cards in view, those nearest the middle.
const MAX_IN_VIEW: usize = 400;
