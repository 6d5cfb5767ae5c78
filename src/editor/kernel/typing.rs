//! Typing into a card, a group's label or a link's mechanism. Each keystroke changes the board, so it is saved;
//! together they are one undo step.

use super::{Attempt, Context, Event, Scene};
use crate::{
    board::{Change, Field, Id, Item, Key, Kind, Op, Rect, placement::MAX_GROWN_HEIGHT, point, route::LABEL_SIZE},
    text::tags,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub key: Key,
    /// A new card or link that is left empty vanishes.
    is_new: bool,
    /// The card grows from this, and shrinks back to it.
    min_height: f64,
    /// Where a link's field stays, although the link may bend as its mechanism grows.
    label: Option<Rect>,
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

pub(crate) fn update(cx: &mut Context, msg: Msg) {
    match msg {
        Msg::Input { text, height } => cx.type_text(text, height),
        Msg::Finish => cx.finish_typing(),
        Msg::Rename(title) => {
            *cx.is_renaming = true;
            cx.extend_step(Op::Set(Key::header(), Field::Title(title.into())).into(), None);
        }
    }
}

impl Context<'_> {
    /// A new card's undo step is still open, and the typing joins it.
    pub(crate) fn start_typing(&mut self, key: Key, is_new: bool) {
        if self.doc.is_scratch() {
            return self.announce(Event::Attempted(Attempt::Typing));
        }
        let Some(item) = self.board().item(&key) else { return };
        if !is_new {
            self.history.close();
        }
        // A group needs no label.
        let is_new = is_new && key.kind != Kind::Group;
        self.redraw([&key]);
        let route = self.spatial.route(&key.id).filter(|_| key.kind == Kind::Link);
        let label = route.map(|route| Rect::around(route.middle(), LABEL_SIZE));
        *self.typing = Some(Typing { key, is_new, min_height: item.rect().map_or(0.0, |rect| rect.size().y), label });
        if let Some(region) = self.scene().typing_box() {
            self.make_readable(region);
        }
    }

    /// The words being typed have moved to this card, so the rest of them must go there too.
    pub(crate) fn type_on_in(&mut self, card: Key) {
        self.finish_typing();
        self.select([card.clone()]);
        if self.chrome.typed_in_dialog().is_some() {
            self.announce(Event::CaretMoved(card.id));
        } else {
            self.start_typing(card, false);
        }
    }

    /// A phone's keyboard takes half of the screen just as typing starts.
    pub(crate) fn keep_typing_in_view(&mut self) {
        if let Some(region) = self.scene().typing_box() {
            self.reveal(region);
        }
    }

    fn type_text(&mut self, text: String, height: f64) {
        let Some(Typing { key, min_height, .. }) = self.typing.clone() else { return };
        self.rewrite(&key, text, min_height, height);
    }

    /// As part of the open undo step.
    pub(crate) fn rewrite(&mut self, key: &Key, text: String, min_height: f64, height: f64) {
        let Some(item) = self.board().item(key).filter(|item| **item.text() != text) else { return };
        let mut change = Change::default();
        let mut last_line = None;
        if let Item::Card(card) = &item {
            let size = point(card.size.x, height.min(MAX_GROWN_HEIGHT).ceil().max(min_height));
            if size.y > card.size.y {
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
        if let Some(line) = last_line {
            self.reveal(line);
        }
    }

    pub(crate) fn finish_typing(&mut self) {
        *self.is_renaming = false;
        if let Some(Typing { key, is_new, .. }) = self.typing.take() {
            self.redraw([&key]);
            if is_new && self.board().item(&key).is_some_and(|card| card.text().trim().is_empty()) {
                let parent =
                    self.board().links_of(&key.id).find_map(|link| self.board().node_key(link.other_end(&key.id)));
                self.extend_step(Op::Remove(key).into(), Some(parent.into_iter().collect()));
            } else if is_new && key.kind == Kind::Card {
                self.announce(Event::CardWritten(key.id));
            } else if self.board().item(&key).is_some_and(|item| !self.scene().is_shown(&item)) {
                self.select([]);
            } else if let Some((link, route)) = self.board().link(&key.id).zip(self.spatial.route(&key.id)) {
                // The link may have bent to make room for its mechanism.
                self.reveal(Rect::around(route.middle(), route.label_size(&link.mechanism)));
            }
        }
        self.history.close();
    }
}

impl<'a> Scene<'a> {
    /// What the next keystroke would change: in a dialog, on the canvas or in the board's title.
    pub(crate) fn under_caret(self) -> Option<Key> {
        let on_canvas = self.typing().as_ref().map(|typing| typing.key.clone());
        self.chrome().typed_in_dialog().cloned().or(on_canvas).or(self.is_renaming().then(Key::header))
    }

    pub(crate) fn is_typed_in(self, id: &Id) -> bool {
        self.typing().as_ref().is_some_and(|typing| typing.key.id == *id)
    }

    /// Where on the board the text field goes.
    pub(crate) fn typing_box(self) -> Option<Rect> {
        let typing = self.typing().as_ref()?;
        match self.board().item(&typing.key)? {
            Item::Group(group) => {
                Some(Rect::new(group.at - point(0.0, 40.0), point(group.size.x.clamp(200.0, 480.0), 36.0)))
            }
            Item::Link(_) => typing.label,
            item => item.rect(),
        }
    }
}
