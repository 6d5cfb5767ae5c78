//! Conversations from elsewhere, kept with the board; and making cards of them, or of the chat.

use std::sync::Arc;

use icondata_lu as icon;

use super::{Editor, assist::is_idle, chrome::Panel, commands::Command};
use crate::{
    analysis::activity::Event,
    assistant::{
        Ask, Role, Task,
        capture::{Capture, Speaker},
        talk::Utterance,
    },
    board::{Card, Id, Kind, Op, Origin, Provenance, Rect, placement},
    formats::{self, chats::transcript, record::Record},
    phrase,
    text::{
        markdown, tags,
        words::{Query, fold},
    },
};

const MAX_FOUND: usize = 100;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("captures", icon::LuMessagesSquare, |editor| editor.shell.chrome.panel = Some(Panel::Captures)),
    Command::new("paste-conversation", icon::LuClipboardPaste, |editor| editor.show_capture(None, None)),
    Command::new("map-capture", icon::LuWorkflow, Editor::map_capture)
        .when(|editor| is_idle(editor) && editor.open_capture().is_some()),
    Command::new("map-chat", icon::LuWorkflow, Editor::map_chat)
        .when(|editor| is_idle(editor) && editor.messages().nth(1).is_some()),
    Command::new("delete-capture", icon::LuTrash2, Editor::delete_capture)
        .when(|editor| is_idle(editor) && editor.open_capture().is_some()),
    Command::new("restore-capture", icon::LuUndo2, Editor::restore_capture)
        .when(|editor| editor.view.captures.deleted.is_some()),
    Command::new("show-source", icon::LuQuote, Editor::show_source).when(|editor| editor.selected_source().is_some()),
];

#[derive(Debug, Default)]
pub struct Captures {
    open: Option<Id>,
    /// The message to bring into view, and a number that changes each time that one is asked for.
    pub focus: Option<(Provenance, u64)>,
    pub(super) deleted: Option<Arc<Capture>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A capture or the list of them, and perhaps a message by its place.
    Show(Option<Id>, Option<usize>),
    /// Makes a card of a passage of the open capture, or of the whole message if the passage is empty.
    Pin(usize, String),
    Paste(String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Show(capture, message) => editor.show_capture(capture, message),
        Msg::Pin(place, passage) => {
            let Some(capture) = editor.open_capture().filter(|capture| place < capture.messages.len()) else { return };
            let (whole, source) =
                (capture.messages[place].content.to_string(), Provenance::Capture(capture.id.clone(), place));
            editor.pin(whole, &passage, source);
        }
        Msg::Paste(text) => match transcript::read(&text) {
            Some(capture) => editor.add_captures(vec![capture]),
            None if formats::is_document(&text) => editor.import_pasted(text),
            None => editor.alert(phrase!("capture-no-speakers")),
        },
    }
}

impl Editor {
    /// The last imported first.
    pub fn captures(&self) -> Vec<&Arc<Capture>> {
        let mut captures: Vec<_> = self.doc.kept(Kind::Capture).filter_map(as_capture).collect();
        captures.sort_by_key(|capture| std::cmp::Reverse((capture.imported, capture.at)));
        captures
    }

    pub fn capture(&self, id: &Id) -> Option<&Arc<Capture>> {
        as_capture(self.doc.kept_at(&Kind::Capture.key(id))?)
    }

    pub fn open_capture(&self) -> Option<&Arc<Capture>> {
        self.capture(self.view.captures.open.as_ref()?)
    }

    /// The messages that have all these words: each one's capture, its place, and the words around them.
    pub fn search_captures(&self, typed: &str) -> Vec<(Id, usize, String)> {
        let query = Query::new(typed);
        let messages = self
            .captures()
            .into_iter()
            .flat_map(|capture| (0..capture.messages.len()).map(move |place| (capture, place)));
        let found = messages.filter(|(capture, place)| {
            query.matches(&fold(&capture.messages[*place].content))
                || *place == 0 && query.matches(&fold(&capture.title))
        });
        found
            .take(MAX_FOUND)
            .map(|(it, place)| (it.id.clone(), place, query.excerpt(&it.messages[place].content)))
            .collect()
    }

    pub(super) fn add_captures(&mut self, captures: Vec<Capture>) {
        let only = if let [only] = &captures[..] { Some(only.id.clone()) } else { None };
        for capture in captures {
            if self.capture(&capture.id).is_none() {
                self.doc.keep(Record::Capture(Capture { imported: self.now, ..capture }.into()));
            }
        }
        self.save_soon();
        self.show_capture(only, None);
    }

    fn show_capture(&mut self, capture: Option<Id>, message: Option<usize>) {
        let focus = capture.clone().zip(message).map(|(id, place)| (Provenance::Capture(id, place), self.new_ticket()));
        (self.view.captures.open, self.view.captures.focus) = (capture, focus);
        self.shell.chrome.panel = Some(Panel::Captures);
    }

    fn delete_capture(&mut self) {
        self.view.captures.deleted = self.open_capture().cloned();
        self.view.captures.open.take().into_iter().for_each(|id| self.doc.discard(Kind::Capture.key(&id)));
        self.save_soon();
        self.offer_until_dismissed(phrase!("capture-deleted"), "restore-capture");
    }

    fn restore_capture(&mut self) {
        self.clear_notices();
        let captures = self.view.captures.deleted.take().map(Arc::unwrap_or_clone);
        self.add_captures(captures.into_iter().collect());
    }

    fn selected_source(&self) -> Option<Provenance> {
        let source = self.board().card(&self.view.selection.only()?.id)?.source.as_deref()?;
        match source {
            Provenance::Capture(capture, _) => self.capture(capture).is_some(),
            Provenance::Chat(message) => self.message(message).is_some(),
        }
        .then(|| source.clone())
    }

    fn show_source(&mut self) {
        match self.selected_source() {
            Some(Provenance::Capture(capture, place)) => self.show_capture(Some(capture), Some(place)),
            message => {
                self.view.captures.focus = message.map(|message| (message, self.new_ticket()));
                self.shell.chrome.panel = Some(Panel::Chat);
            }
        }
    }

    /// Pinning the same words again makes no second card, and counts as coming back to the first.
    pub(super) fn pin(&mut self, whole: String, passage: &str, source: Provenance) {
        let text = if passage.trim().is_empty() { whole } else { markdown::escape(passage.trim()) };
        self.finish_typing();
        let is_it =
            |card: &&Arc<Card>| card.source.as_deref() == Some(&source) && *card.text == *text && !card.archived;
        let pinned = self.board().cards().find(is_it).map(|card| card.id.clone());
        if let Some(id) = pinned {
            self.visit_item(Kind::Card.key(&id));
            return self.log(Event::Pinned(id));
        }
        let (id, size, order) = (self.new_id(), placement::size_for(&text), self.board().last_order() + 1);
        let (at, tags) = (self.free_spot(Rect::around(self.drop_point(), size)), tags::typed_in(&text));
        let card = Card {
            id: id.clone(),
            order,
            text: text.into(),
            at,
            size,
            tags,
            origin: Origin::Capture,
            source: Some(source.into()),
            created: self.now,
            ..Card::default()
        };
        if self.commit_selecting(Op::Put(card.into()).into(), Some(vec![Kind::Card.key(&id)])) {
            self.log(Event::Pinned(id));
            self.make_readable(Rect::new(at, size));
            self.offer(phrase!("chat-pinned"), "undo");
        }
    }

    fn map_capture(&mut self) {
        let Some(capture) = self.open_capture() else { return };
        let talk = capture.spoken().map(|(place, said)| Utterance {
            source: Provenance::Capture(capture.id.clone(), place),
            is_user: said.role == Speaker::User,
            text: said.content.clone(),
        });
        self.map(talk.collect());
    }

    fn map_chat(&mut self) {
        let talk = self.messages().map(|message| Utterance {
            source: Provenance::Chat(message.id.clone()),
            is_user: message.role == Role::User,
            text: message.words().into(),
        });
        self.map(talk.collect());
    }

    fn map(&mut self, talk: Vec<Utterance>) {
        self.make_room_for_the_board();
        self.start_call(Ask { task: Task::Map(talk), count: None, ..self.ask_with_options() });
    }

    /// Each is a message and the earlier one that it repeats.
    pub(super) fn note_repeats<'a>(&mut self, repeats: impl Iterator<Item = [&'a Provenance; 2]>) {
        let mut noted: Option<Capture> = None;
        for pair in repeats {
            let [Provenance::Capture(id, later), Provenance::Capture(_, earlier)] = pair else { return };
            let Some(capture) = self.capture(id) else { return };
            noted
                .get_or_insert_with(|| Capture { repeats: Vec::new(), ..Capture::clone(capture) })
                .repeats
                .push((*later, *earlier));
        }
        noted.into_iter().for_each(|capture| self.doc.keep(Record::Capture(capture.into())));
    }
}

fn as_capture(record: &Record) -> Option<&Arc<Capture>> {
    if let Record::Capture(capture) = record { Some(capture) } else { None }
}
