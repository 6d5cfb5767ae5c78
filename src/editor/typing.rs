//! Typing into a card, a group's label or a link's mechanism. Each keystroke changes the board, so it is saved;
//! together they are one undo step.

use super::{Editor, builder, chrome::Dialog, find};
use crate::{
    board::{
        Change, Field, Id, Item, Key, Kind, Op, Rect, placement::MAX_GROWN_HEIGHT, point, route::LABEL_SIZE,
        spatial::Shape,
    },
    text::tags,
};

const GROUP_MARGIN: f64 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub key: Key,
    /// A new card or link that is left empty vanishes.
    is_new: bool,
    /// The card grows from this, and shrinks back to it.
    min_height: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// `height` is what the text needs at the card's width.
    Input {
        text: String,
        height: f64,
    },
    Finish,
    Rename(String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Input { text, height } => editor.type_text(text, height),
        Msg::Finish => editor.finish_typing(),
        Msg::Rename(title) => {
            editor.view.is_renaming = true;
            editor.extend_step(Op::Set(Key::header(), Field::Title(title.into())).into(), None);
        }
    }
}

impl Editor {
    /// A new card's undo step is still open, and the typing joins it.
    pub(super) fn start_typing(&mut self, key: Key, is_new: bool) {
        if self.view.builder.is_some() {
            return self.dispatch(builder::Msg::Focus.into());
        }
        let Some(item) = self.board().item(&key) else { return };
        if !is_new {
            self.view.history.close();
        }
        self.redraw([&key]);
        self.view.typing = Some(Typing { key, is_new, min_height: item.rect().map_or(0.0, |rect| rect.size().y) });
        self.typing_box().into_iter().for_each(|region| self.make_readable(region));
    }

    /// What the next keystroke would change: on the canvas, in the full editor or in the board's title.
    pub(super) fn under_caret(&self) -> Option<Key> {
        let in_full = self.listed_card().filter(|_| self.shell.chrome.dialog == Some(Dialog::Card));
        let on_canvas = self.view.typing.as_ref().map(|typing| typing.key.clone());
        in_full.map(|card| Kind::Card.key(&card.id)).or(on_canvas).or(self.view.is_renaming.then(Key::header))
    }

    /// The words being typed have moved to this card, so the rest of them must go there too.
    pub(super) fn type_on_in(&mut self, card: Key) {
        self.finish_typing();
        self.select([card.clone()]);
        match self.shell.chrome.dialog {
            Some(Dialog::Card) => self.open_listing(card.id, Dialog::Card),
            _ => self.start_typing(card, false),
        }
    }

    pub fn is_typed_in(&self, id: &Id) -> bool {
        self.view.typing.as_ref().is_some_and(|typing| typing.key.id == *id)
    }

    /// Where on the board the text field goes.
    pub fn typing_box(&self) -> Option<Rect> {
        match self.board().item(&self.view.typing.as_ref()?.key)? {
            Item::Group(group) => {
                Some(Rect::new(group.at - point(0.0, 40.0), point(group.size.x.clamp(200.0, 480.0), 36.0)))
            }
            Item::Link(link) => Some(Rect::around(self.view.spatial.route(&link.id)?.middle(), LABEL_SIZE)),
            item => item.rect(),
        }
    }

    /// A phone's keyboard takes half of the screen just as typing starts.
    pub(super) fn keep_typing_in_view(&mut self) {
        self.typing_box().into_iter().for_each(|region| self.reveal(region));
    }

    fn type_text(&mut self, text: String, height: f64) {
        let Some(Typing { key, min_height, .. }) = self.view.typing.clone() else { return };
        self.rewrite(&key, text, min_height, height);
    }

    /// As part of the open undo step.
    pub(super) fn rewrite(&mut self, key: &Key, text: String, min_height: f64, height: f64) {
        let Some(item) = self.board().item(key).filter(|item| **item.text() != text) else { return };
        let (mut change, mut last_line) = (Change::default(), None);
        if let Item::Card(card) = &item {
            let size = point(card.size.x, height.min(MAX_GROWN_HEIGHT).ceil().max(min_height));
            if size.y > card.size.y {
                self.make_room(card.rect(), card.at.y + size.y, &mut change);
                last_line = Some(Rect::new(card.at + point(0.0, size.y - 40.0), point(size.x, 40.0)));
            }
            change.set(key, Field::Tags(tags::after_edit(&card.tags, &card.text, &text)));
            change.set(key, Field::Size(size));
        }
        if !matches!(item, Item::Group(_)) {
            change.set(key, Field::Edited(self.now));
        }
        change.set(key, Field::Text(text.into()));
        self.extend_step(change, None);
        last_line.into_iter().for_each(|line| self.reveal(line));
    }

    /// Lengthens the groups around a card that is growing down to `bottom`, so that it stays in them.
    fn make_room(&self, card: Rect, mut bottom: f64, change: &mut Change) {
        let mut around: Vec<&Shape> = self
            .view
            .spatial
            .within(card)
            .filter(|shape| matches!(shape, Shape::Group(_)) && shape.bounds().contains(card))
            .collect();
        around.sort_by(|a, b| a.bounds().area().total_cmp(&b.bounds().area()));
        for (key, frame) in around.into_iter().map(|group| (group.key(), group.bounds())) {
            bottom = frame.max.y.max(bottom + (frame.max.y - card.max.y).min(GROUP_MARGIN));
            change.set(&key, Field::Size(point(frame.size().x, frame.size().y + (bottom - frame.max.y))));
        }
    }

    pub(super) fn finish_typing(&mut self) {
        self.view.is_renaming = false;
        if let Some(Typing { key, is_new, .. }) = self.view.typing.take() {
            self.redraw([&key]);
            if is_new && self.board().item(&key).is_some_and(|card| card.text().trim().is_empty()) {
                let parent =
                    self.board().links_of(&key.id).find_map(|link| self.board().node_key(link.other_end(&key.id)));
                self.extend_step(Op::Remove(key).into(), Some(parent.into_iter().collect()));
            } else if is_new && key.kind == Kind::Card {
                self.view.find.written = Some(key.id);
                self.after(0, find::Msg::CheckWritten);
            } else if self.board().item(&key).is_some_and(|item| !self.is_shown(&item)) {
                self.select([]);
            }
        }
        self.view.history.close();
    }
}
