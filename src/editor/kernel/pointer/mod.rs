//! Mouse, pen and touch on the canvas, as an enum of states. Positions in messages are the canvas's own pixels.

mod aim;
mod drag;
mod guides;
mod hit;

pub use drag::{Drag, MIN_SIZE};
pub use hit::{GROUP_LABEL_HEIGHT, Hit};

use super::{Context, Event, camera::READABLE_ZOOM, chrome::Menu};
use crate::{
    board::{CARD_SIZE, Id, Key, Point, Rect, Time, point},
    editor::Effect,
};

const LONG_PRESS_MILLIS: u32 = 500;
const DOUBLE_TAP_MILLIS: Time = 350;
/// A drag this near the edge of the canvas pans it.
const EDGE_PIXELS: f64 = 28.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    pub id: i32,
    pub at: Point,
    pub is_touch: bool,
    /// The middle button, or Space is held.
    pub pans: bool,
    pub shift: bool,
    /// Turns the alignment guides off.
    pub alt: bool,
}

impl Contact {
    /// How many pixels a pointer may be off, or may stray before it counts as moving.
    fn reach(self) -> f64 {
        if self.is_touch { 12.0 } else { 5.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Gesture {
    #[default]
    Idle,
    /// Down, and not yet known to be a click or a drag.
    Pressed {
        start: Contact,
        hit: Hit,
        since: Time,
    },
    Panning,
    /// `anchor` is the point of the board between the two fingers.
    Pinching {
        anchor: Point,
        zoom_per_pixel: f64,
    },
    /// `from` is on the board, so the drag holds while the view pans under it.
    Dragging {
        from: Point,
        drag: Drag,
    },
    Aiming(Option<Drag>),
    /// Cancelled or served, with a pointer still down.
    Spent,
}

#[derive(Debug, Default)]
pub struct Pointer {
    pub gesture: Gesture,
    pub hover: Hit,
    /// Taps and arrows add to the selection, and a finger draws a marquee.
    pub is_multi_select: bool,
    /// Where the mouse is, while it is over the canvas.
    pub(in crate::editor) last_seen: Option<Point>,
    contacts: Vec<Contact>,
    last_tap: Option<(Point, Time)>,
    is_edge_panning: bool,
    /// The link mode that a pan or a pinch has interrupted, to go on once the fingers are off.
    paused_aim: Option<Gesture>,
    /// Where the finger came down in link mode.
    aim_touched_at: Point,
    /// Whether the last command interrupted a drag.
    was_rewound: bool,
    /// The card whose links the keyboard is stepping through.
    pub(super) links_walked_from: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Down(Contact),
    Move(Contact),
    Up(Contact),
    /// The browser took the pointer away.
    Lost,
    Left,
    DoubleClick(Point),
    ContextMenu(Point),
    /// Time is up for the press that began then.
    Held(Time),
    EdgePan,
}

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Down(contact) => cx.pointer_down(contact),
        Msg::Move(contact) => cx.pointer_move(contact),
        Msg::Up(contact) => cx.pointer_up(contact),
        Msg::Lost => {
            cx.pointer.contacts.clear();
            cx.pointer.paused_aim = None;
            cx.rewind_drag();
        }
        Msg::Left => {
            cx.pointer.hover = Hit::Background;
            cx.pointer.last_seen = None;
        }
        Msg::DoubleClick(at) => cx.double_click(at, 5.0),
        Msg::ContextMenu(at) => cx.context_menu(at, 5.0),
        Msg::Held(time) => {
            if let Gesture::Pressed { start, since, .. } = cx.pointer.gesture
                && since == time
            {
                cx.context_menu(start.at, start.reach());
            }
        }
        Msg::EdgePan => cx.edge_pan(),
    }
}

impl Context<'_> {
    fn pointer_down(&mut self, contact: Contact) {
        *self.flight = None;
        self.chrome.menu = None;
        let is_aiming = self.scene().is_aiming_link();
        let contacts = &mut self.pointer.contacts;
        contacts.retain(|other| other.id != contact.id && other.is_touch && contact.is_touch);
        contacts.push(contact);
        match contacts[..] {
            [first, second] => {
                self.pause_aiming();
                self.rewind_drag();
                let camera = *self.camera;
                let spread = (first.at - second.at).length().max(1.0);
                let anchor = camera.to_world(first.at.lerp(second.at, 0.5));
                self.pointer.gesture = Gesture::Pinching { anchor, zoom_per_pixel: camera.zoom / spread };
            }
            [_] if is_aiming => self.pointer.aim_touched_at = contact.at,
            [_] => {
                self.rewind_drag();
                if contact.pans {
                    return self.pointer.gesture = Gesture::Panning;
                }
                let hit = self.scene().hit(contact.at, contact.reach());
                self.finish_typing();
                self.pointer.gesture = Gesture::Pressed { start: contact, hit, since: self.now };
                if contact.is_touch {
                    self.after(LONG_PRESS_MILLIS, Msg::Held(self.now));
                }
            }
            _ => {}
        }
    }

    fn pause_aiming(&mut self) {
        if self.scene().is_aiming_link() {
            self.pointer.paused_aim = Some(std::mem::replace(&mut self.pointer.gesture, Gesture::Panning));
        }
    }

    fn pointer_move(&mut self, contact: Contact) {
        self.pointer.last_seen = (!contact.is_touch).then_some(contact.at);
        let known = self.pointer.contacts.iter_mut().find(|known| known.id == contact.id);
        let previous = known.map(|known| std::mem::replace(known, contact));
        match (&self.pointer.gesture, previous) {
            (Gesture::Aiming(_), Some(_)) if contact.is_touch || contact.pans => {
                let offset = self.pointer.aim_touched_at - contact.at;
                if offset.length() > contact.reach() {
                    self.pause_aiming();
                    self.pan_by(offset);
                }
            }
            (Gesture::Aiming(_), _) => self.aim_at(contact.at),
            (Gesture::Idle, None) if !contact.is_touch => {
                self.pointer.hover = self.scene().hit(contact.at, contact.reach())
            }
            (Gesture::Pressed { start, hit, .. }, Some(_))
                if (contact.at - start.at).length() > contact.reach() - 2.0 =>
            {
                self.start_moving(*start, hit.clone(), contact);
            }
            (Gesture::Panning, Some(previous)) => self.pan_by(previous.at - contact.at),
            (&Gesture::Pinching { anchor, zoom_per_pixel }, Some(_)) => {
                if let [first, second, ..] = self.pointer.contacts[..] {
                    self.zoom_at(
                        anchor,
                        first.at.lerp(second.at, 0.5),
                        zoom_per_pixel * (first.at - second.at).length(),
                    );
                }
            }
            (Gesture::Dragging { .. }, Some(_)) => {
                self.follow_pointer();
                if !self.pointer.is_edge_panning {
                    self.edge_pan();
                }
            }
            _ => {}
        }
    }

    fn start_moving(&mut self, start: Contact, hit: Hit, now: Contact) {
        let extends = start.shift || self.pointer.is_multi_select;
        // From far off, the board is all cards, and a finger that lands on one still means to pan.
        let is_grip = match &hit {
            Hit::Item(key) if self.camera.zoom < READABLE_ZOOM => self.selection.contains(key),
            Hit::Item(key) => key.kind.is_node(),
            other => *other != Hit::Background,
        };
        if start.is_touch && !is_grip && !extends {
            self.pointer.gesture = Gesture::Panning;
            return self.pan_by(start.at - now.at);
        }
        let from = self.camera.to_world(start.at);
        self.pointer.hover = Hit::Background;
        self.pointer.gesture = match self.begin_drag(hit, from, extends) {
            Some(drag) => {
                self.redraw_lifted(&drag);
                Gesture::Dragging { from, drag }
            }
            None => Gesture::Spent,
        };
        self.follow_pointer();
    }

    /// Brings the drag under way up to date with the pointer and the camera.
    pub(crate) fn follow_pointer(&mut self) {
        let mut gesture = std::mem::take(&mut self.pointer.gesture);
        if let (Gesture::Dragging { from, drag }, Some(&contact)) = (&mut gesture, self.pointer.contacts.first()) {
            self.move_drag(drag, *from, self.camera.to_world(contact.at), !contact.alt);
        }
        self.pointer.gesture = gesture;
    }

    fn edge_pan(&mut self) {
        let inner = Rect::new(Point::default(), self.camera.viewport).grow(-EDGE_PIXELS);
        let at = self.pointer.contacts.first().filter(|_| matches!(self.pointer.gesture, Gesture::Dragging { .. }));
        let beyond = at.map(|contact| contact.at - contact.at.max(inner.min).min(inner.max)).unwrap_or_default();
        self.pointer.is_edge_panning = beyond != Point::default();
        if self.pointer.is_edge_panning {
            self.pan_by(beyond.max(point(-40.0, -40.0)).min(point(40.0, 40.0)) / 2.0);
            self.emit(Effect::NextFrame(Msg::EdgePan.into()));
        }
    }

    fn pointer_up(&mut self, contact: Contact) {
        let pointer = &mut *self.pointer;
        let Some(place) = pointer.contacts.iter().position(|known| known.id == contact.id) else { return };
        pointer.contacts.remove(place);
        if self.scene().is_aiming_link() {
            return self.click_while_aiming(contact.at);
        }
        // The finger that is left after a pinch goes on panning.
        let next = if self.pointer.contacts.is_empty() {
            self.pointer.paused_aim.take().unwrap_or_default()
        } else {
            Gesture::Panning
        };
        match std::mem::replace(&mut self.pointer.gesture, next) {
            Gesture::Pressed { hit, start, .. } => self.click(hit, start),
            Gesture::Dragging { drag, .. } => {
                self.redraw_lifted(&drag);
                self.end_drag(drag);
            }
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, contact: Contact) {
        let last_tap = self.pointer.last_tap.take();
        let is_second = |(at, time): (Point, Time)| {
            self.now.saturating_sub(time) <= DOUBLE_TAP_MILLIS && (at - contact.at).length() < 30.0
        };
        let extends = contact.shift || self.pointer.is_multi_select;
        if contact.is_touch && !extends && last_tap.is_some_and(is_second) {
            return self.double_click(contact.at, contact.reach());
        }
        self.pointer.last_tap = contact.is_touch.then_some((contact.at, self.now));
        let key: Option<Key> = match hit {
            Hit::Item(key) => Some(key),
            Hit::LinkEnd { .. } => return,
            other => other.node().and_then(|node| self.board().node_key(node)),
        };
        match key.clone() {
            Some(key) if extends => self.toggle_selected(key),
            None if extends => {}
            key => self.select(key),
        }
        if let Some(key) = key {
            self.announce(Event::Clicked(key));
        }
    }

    fn double_click(&mut self, at: Point, reach: f64) {
        if self.typing.is_some() || self.pointer.is_multi_select {
            return;
        }
        // Letting go of the selection first makes the inside of a selected group count as empty space.
        self.select([]);
        match self.scene().item_at(at, reach) {
            Some(key) => {
                self.select_made(vec![key.clone()]);
                self.start_typing(key, false);
            }
            None => self.create_card(Rect::around(self.camera.to_world(at), CARD_SIZE).min, None),
        }
    }

    fn context_menu(&mut self, at: Point, reach: f64) {
        self.finish_typing();
        self.cancel_gesture();
        match self.scene().item_at(at, reach) {
            Some(key) if self.selection.contains(&key) => {}
            key => self.select(key),
        }
        self.chrome.menu = Some((Menu::Context, at));
    }

    /// Ends whatever the pointer was doing, as if it had not begun. Link mode is left on.
    pub(crate) fn rewind_drag(&mut self) {
        let pointer = &mut *self.pointer;
        pointer.was_rewound = matches!(pointer.gesture, Gesture::Dragging { .. });
        if matches!(pointer.gesture, Gesture::Aiming(_)) {
            return;
        }
        let next = if pointer.contacts.is_empty() { Gesture::Idle } else { Gesture::Spent };
        if let Gesture::Dragging { drag, .. } = std::mem::replace(&mut pointer.gesture, next) {
            self.redraw_lifted(&drag);
            if let Drag::Marquee { kept, .. } = drag {
                self.select(kept);
            }
        }
    }

    /// Ends link mode too. Returns whether there was anything to end.
    pub(crate) fn cancel_gesture(&mut self) -> bool {
        let was_busy = self.pointer.was_rewound || self.scene().is_aiming_link();
        if self.scene().is_aiming_link() {
            self.pointer.gesture = Gesture::Idle;
        }
        self.rewind_drag();
        was_busy
    }
}
