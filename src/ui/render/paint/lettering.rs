//! The words on a picture: a card's first ones, a link's mechanism and a group's label.

use super::Pen;
use crate::{
    board::{Card, Group, Link, Map, Point, Rect, point, route::Route, spatial::Shape},
    drawing::wrap,
    editor::pointer::GROUP_LABEL_HEIGHT,
    text::{markdown, words},
};

/// As `--font` in `style/tokens.css`.
const FONT: &str = "system-ui, sans-serif";
/// In CSS pixels. Words are drawn no smaller: fewer are shown instead.
const LEGIBLE: f64 = 7.5;
const CARD_FONT: f64 = 15.0;
const LABEL_FONT: f64 = 13.0;
const GROUP_FONT: f64 = 17.0;
const LEADING: f64 = 1.3;

#[derive(Default)]
pub struct Letters {
    /// The width of each character that has been met, for a font one pixel high.
    advances: Map<Box<str>, f64>,
    /// The size that the canvas is set to, since setting it is slow.
    size: f64,
}

impl Letters {
    pub(super) fn begin(&mut self) {
        self.size = 0.0;
    }

    pub(super) fn write(&mut self, pen: Pen, shape: &Shape) {
        match shape {
            _ if pen.scene.editor.is_typed_in(shape.id()) => {}
            Shape::Card(card) => self.card(pen, card),
            Shape::Link(link, route) => self.mechanism(pen, link, route),
            Shape::Group(group) => self.label(pen, group),
        }
    }

    fn set_size(&mut self, pen: Pen, size: f64) {
        if std::mem::replace(&mut self.size, size) != size {
            pen.context.set_font(&format!("{size:.2}px {FONT}"));
            pen.context.set_text_baseline("middle");
        }
    }

    fn width(&mut self, pen: Pen, character: &str) -> f64 {
        if let Some(advance) = self.advances.get(character) {
            return advance * self.size;
        }
        let width = pen.context.measure_text(character).map_or(self.size, |metrics| metrics.width());
        self.advances.insert(character.into(), width / self.size);
        width
    }

    /// The lines that fit in `room`, each with its width.
    fn fit(&mut self, pen: Pen, text: &str, size: f64, room: Point) -> Vec<(String, f64)> {
        self.set_size(pen, size);
        let lines =
            wrap::lines(text, room.x, (room.y / (size * LEADING)) as usize, |character| self.width(pen, character));
        let measure = |line: String| {
            let width = line.split_inclusive(|_| true).map(|character| self.width(pen, character)).sum();
            (line, width)
        };
        lines.into_iter().map(measure).collect()
    }

    /// `text` is what the line is a part of.
    fn put(&self, pen: Pen, (text, line): (&str, &str), top_left: Point, row: usize) {
        let line = &if words::runs_leftward(text) { format!("\u{202b}{line}\u{202c}") } else { line.to_owned() };
        _ = pen.context.fill_text(line, top_left.x, top_left.y + (row as f64 + 0.54) * self.size * LEADING);
    }

    fn card(&mut self, pen: Pen, card: &Card) {
        let (rect, size) = (pen.boxed(card.rect()), (CARD_FONT * pen.zoom).max(LEGIBLE));
        if crate::ui::on_demand::for_card(card).is_some_and(|rest| (rest.paint_picture)(card, pen.context, rect)) {
            return;
        }
        let padding = point((14.0 * pen.zoom).max(2.5), (6.0 * pen.zoom).max(0.5));
        let room = rect.size() - padding * 2.0;
        if room.x < 3.5 * size || room.y < size * LEADING {
            return;
        }
        let most = (3.0 * room.x * room.y / (size * size)).min(2_000.0) as usize + 200;
        let lines = self.fit(pen, &markdown::plain(markdown::head(&card.text, most)), size, room);
        let slack = (room.y - lines.len() as f64 * size * LEADING) / 2.0;
        let top_left = rect.min + padding + point(0.0, slack.min(16.0 * pen.zoom));
        pen.fill_with(pen.scene.card(card).text);
        lines.iter().enumerate().for_each(|(row, (line, _))| self.put(pen, (&card.text, line), top_left, row));
    }

    fn mechanism(&mut self, pen: Pen, link: &Link, route: &Route) {
        let size = LABEL_FONT * pen.zoom;
        if link.mechanism.is_empty() || size < LEGIBLE * 0.8 {
            return;
        }
        let (look, padding) = (pen.scene.link(link), point(6.0, 3.0) * pen.zoom);
        let lines =
            self.fit(pen, markdown::head(&link.mechanism, 300), size, route.label_room() * pen.zoom - padding * 2.0);
        let widest = lines.iter().map(|(_, width)| *width).fold(0.0, f64::max);
        let block = Rect::around(pen.place(route.middle()), point(widest, lines.len() as f64 * size * LEADING));
        pen.rounded(Rect { min: block.min - padding, max: block.max + padding }, 6.0 * pen.zoom);
        pen.fill_with(look.fill);
        pen.context.fill();
        pen.fill_with(look.text);
        for (row, (line, width)) in lines.iter().enumerate() {
            self.put(pen, (&link.mechanism, line), block.min + point((widest - width) / 2.0, 0.0), row);
        }
    }

    fn label(&mut self, pen: Pen, group: &Group) {
        let (rect, size) = (pen.boxed(group.rect()), (GROUP_FONT * pen.zoom).max(9.5));
        let (height, padding) = ((GROUP_LABEL_HEIGHT * pen.zoom).max(16.0) * 0.85, size * 0.45);
        let room = point(rect.size().x - 2.0 * padding, 1.5 * size);
        let lines =
            if room.x < 3.0 * size { Vec::new() } else { self.fit(pen, markdown::head(&group.label, 200), size, room) };
        for (line, width) in lines {
            let (look, tab) = (
                pen.scene.group(group),
                Rect::new(rect.min - point(0.0, height * 1.15), point(width + 2.0 * padding, height)),
            );
            pen.rounded(tab, 0.35 * size);
            pen.fill_with(look.fill.mix(pen.scene.palette.canvas, 0.8));
            pen.context.fill();
            pen.fill_with(look.text);
            self.put(pen, (&group.label, &line), tab.min + point(padding, (height - size * LEADING) / 2.0), 0);
        }
    }
}
