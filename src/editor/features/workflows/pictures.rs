//! A recording's pictures. What they show is taken at once, and drawn later, when the user's hands are still.

use super::{
    Workflows, Workshop,
    recorder::{PICTURES, path},
};
use crate::{
    board::{Board, Id, Item, Rect, point, sketch::Sketch},
    editor::{
        Effect,
        kernel::{Context, Handle, pointer::Gesture},
    },
    formats::svg,
    service::Ticket,
    workflow::{
        Birthplace,
        recording::{Cause, Deed, Entry, Event, Shot, masked_item},
    },
};

const SIDE: f64 = 400.0;
/// A picture grows to take in the neighbours that lie this near.
const REACH: f64 = 500.0;
const MARGIN: f64 = 24.0;
const MAX_PIXELS_A_SIDE: f64 = 900.0;
const MAX_PICTURES: usize = 200;
const MAX_SHAPES: usize = 300;
const STILL_MILLIS: u32 = 500;
const PACE_MILLIS: u32 = 60;

/// A picture that is being drawn, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    origin: Birthplace,
    is_private: bool,
    pub shot: Shot,
}

#[derive(Debug)]
enum Subject {
    Items(Vec<Item>),
    Sketch(Sketch),
}

#[derive(Debug)]
struct Waiting {
    order: Order,
    subject: Subject,
    target: Id,
    /// Its scale: 1 for a picture whose words matter, less where only the shapes do.
    importance: f64,
}

#[derive(Debug, Default)]
pub struct Pictures {
    waiting: Vec<Waiting>,
    timer: Ticket,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Due(Ticket),
    /// Its shot has no address if the browser could not draw it.
    Drawn(Box<Order>),
}

impl Handle<Msg> for Workshop<'_> {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Due(ticket) if ticket != self.recorder.pictures.timer => {}
            Msg::Due(_) if cx.pointer.gesture != Gesture::Idle => self.draw_in(cx, STILL_MILLIS),
            Msg::Due(_) => self.draw_next(cx),
            Msg::Drawn(order) => self.drawn(cx, *order),
        }
    }
}

/// A gesture or a form has no command to name it by, so what it did names it.
fn what_happened(event: &Event) -> &str {
    let Deed::Changed { touches, cause, .. } = &event.deed else { return &event.command };
    match touches.first() {
        _ if !matches!(&*event.command, "pointer" | "control") => &event.command,
        _ if *cause == Cause::Acceptance => "accept-all",
        Some((None, Some(Item::Link(_)))) => "link",
        Some((None, _)) => "new-card",
        Some((_, None)) => "delete",
        Some((Some(before), Some(after))) if before.rect() != after.rect() => "move",
        _ => "change",
    }
}

impl Workshop<'_> {
    fn draw_in(&mut self, cx: &mut Context, millis: u32) {
        self.recorder.pictures.timer = cx.new_ticket();
        cx.after(millis, Msg::Due(self.recorder.pictures.timer));
    }

    pub(super) fn picture_board(&mut self, cx: &mut Context, moment: &str) {
        let board = cx.board();
        let subject = match board.cards().len() + board.links().len() > MAX_SHAPES {
            _ if board.is_blank() => return,
            true => Subject::Sketch(Sketch::of(board)),
            false => Subject::Items(board.unordered_items().collect()),
        };
        self.order(cx, Shot { command: moment.into(), ..Shot::default() }, subject, Id::default(), 1.0);
    }

    pub(super) fn picture_target(&mut self, cx: &mut Context, event: &Event, target: Item, frame: Rect) {
        let board = cx.board();
        let id = target.key().id;
        let close = frame.grow(MARGIN).union(Rect::around(frame.centre(), point(SIDE, SIDE)));
        let linked = board.links_of(&id).take(MAX_SHAPES).filter_map(|link| board.node_rect(link.other_end(&id)));
        let neighbours = linked.chain(cx.spatial.cards_within(close).take(MAX_SHAPES).map(|card| card.rect()));
        let region =
            neighbours.filter(|it| frame.grow(REACH).contains(*it)).fold(close, |all, it| all.union(it.grow(MARGIN)));
        let shown = cx.spatial.within(region).take(MAX_SHAPES).filter_map(|shape| board.item(&shape.key()));
        let mut items: Vec<Item> = shown.chain([target]).collect();
        let ends = items
            .iter()
            .flat_map(|item| if let Item::Link(link) = item { vec![&link.from, &link.to] } else { Vec::new() });
        items.extend(Vec::from_iter(ends.filter_map(|end| board.item(&board.node_key(end)?))));
        let importance = match &event.deed {
            Deed::Changed { touches, .. }
                if touches
                    .iter()
                    .all(|(before, after)| before.as_ref().map(Item::text) == after.as_ref().map(Item::text)) =>
            {
                0.5
            }
            Deed::Changed { touches, .. } if touches.iter().any(|(_, after)| after.is_none()) => 0.75,
            _ => 1.0,
        };
        let shot =
            Shot { command: what_happened(event).into(), region: Some(region), target: Some(frame), ..Shot::default() };
        self.order(cx, shot, Subject::Items(items), id, importance);
    }

    fn order(&mut self, cx: &mut Context, shot: Shot, subject: Subject, target: Id, importance: f64) {
        let recorder = &mut *self.recorder;
        let Some(recording) = recorder.recording.as_ref().filter(|it| it.start.origin.board == cx.doc.id) else {
            return;
        };
        let subject = match subject {
            Subject::Items(items) if recording.start.is_masked => {
                Subject::Items(items.iter().map(masked_item).collect())
            }
            other => other,
        };
        let is_targeted = shot.target.is_some();
        let number = recording.targeted_pictures + recording.whole_pictures;
        // A burst of events on one target is one picture, of how it ended.
        if let Some(last) = recorder.pictures.waiting.last_mut().filter(|last| is_targeted && last.target == target) {
            last.order.shot = Shot { region: shot.region, target: shot.target, ..std::mem::take(&mut last.order.shot) };
            last.subject = subject;
            last.importance = last.importance.max(importance);
        } else if number < MAX_PICTURES || !is_targeted {
            let order = Order {
                origin: recording.start.origin.clone(),
                is_private: recorder.is_private,
                shot: Shot { number, ..shot },
            };
            recorder.pictures.waiting.push(Waiting { order, subject, target, importance });
            self.record(cx, vec![Entry::Pictured(is_targeted)]);
        }
        self.draw_in(cx, if is_targeted { STILL_MILLIS } else { PACE_MILLIS });
    }

    fn draw_next(&mut self, cx: &mut Context) {
        let waiting = &mut self.recorder.pictures.waiting;
        // A card that is being typed in is not done with.
        let is_unfinished = |it: &Waiting| cx.typing.as_ref().is_some_and(|typing| typing.key.id == it.target);
        match waiting.first() {
            None => return,
            Some(first) if waiting.len() == 1 && is_unfinished(first) => return self.draw_in(cx, STILL_MILLIS),
            Some(_) => {}
        }
        let Waiting { order, subject, importance, .. } = waiting.remove(0);
        let picture = match (subject, order.shot.region) {
            (Subject::Sketch(sketch), _) => svg::write_sketch(&sketch),
            (Subject::Items(items), Some(region)) => svg::write_region(&Board::from_items(items).0, region),
            (Subject::Items(items), None) => svg::write(&Board::from_items(items).0),
        };
        let scale = importance.min(MAX_PIXELS_A_SIDE / picture.size.x.max(picture.size.y));
        cx.emit(Effect::DrawShot(order.into(), picture, scale));
        self.draw_in(cx, PACE_MILLIS);
    }

    fn drawn(&mut self, cx: &mut Context, Order { origin, is_private, shot }: Order) {
        let recorder = &*self.recorder;
        let under_way = recorder.recording.iter().chain(recorder.processing.iter().map(|(it, _)| &it.recording));
        let mut owners =
            under_way.map(|it| &it.start.origin).chain(self.workflows.stored.iter().flat_map(|it| &it.origin));
        if owners.all(|owner| *owner != origin) || shot.address.is_empty() {
            return;
        }
        if !is_private {
            cx.shelve(path(&origin, PICTURES), &format!("{:06}", shot.number), serde_json::to_string(&shot).ok());
        }
        self.workflows.show_shot(origin.recording, shot);
    }
}

impl Workflows {
    pub(super) fn show_shot(&mut self, recording: Id, shot: Shot) {
        let shots = &mut self.traces.entry(recording).or_default().shots;
        if let Err(place) = shots.binary_search_by_key(&shot.number, |known| known.number) {
            shots.insert(place, shot);
            self.revision += 1;
        }
    }
}
