//! The conversation beside a board, and mirror mode.

use std::sync::Arc;

use icondata_lu as icon;
use serde_json::json;

use super::{
    Editor,
    assist::{Call, Harvest, Listener, has_model, is_idle},
    chrome::Panel,
    commands::Command,
    settings::ChatSize,
};
use crate::{
    analysis::activity::Event,
    assistant::{
        Ask, Role, Task,
        chat::{Exchange, Message, recent_turns},
        citations,
        reply::Draft,
    },
    board::{Field, Id, Key, Kind, MAX_TEXT_CHARS, Op, Provenance},
    formats::record::Record,
    phrase,
    text::markdown,
};

const DRAFT: &str = "draft";
/// Enough of a message to tell whether it only agrees, or is handed back.
const MAX_SAID_CHARS: usize = 3_000;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("chat", icon::LuMessageSquare, |editor| editor.shell.chrome.panel = Some(Panel::Chat))
        .keys(&["Shift+C"]),
    Command::new("chat-send", icon::LuSendHorizontal, Editor::send_message)
        .when(|editor| is_idle(editor) && has_model(editor) && !editor.chat_draft().trim().is_empty()),
    Command::new("chat-board", icon::LuLayoutGrid, |editor| editor.configure(|it| it.chat_omits_board ^= true))
        .switches(|editor| !editor.shell.settings.chat_omits_board),
    Command::new("chat-turns", icon::LuHistory, |editor| editor.configure(|it| it.chat_omits_turns ^= true))
        .switches(|editor| !editor.shell.settings.chat_omits_turns),
    Command::new("chat-size", icon::LuMoveHorizontal, Editor::resize_chat)
        .when(|editor| editor.shell.chrome.panel == Some(Panel::Chat)),
    Command::new("clear-chat", icon::LuTrash2, Editor::clear_chat)
        .when(|editor| is_idle(editor) && editor.messages().next().is_some()),
    Command::new("restore-chat", icon::LuUndo2, Editor::restore_chat)
        .when(|editor| !editor.view.chat.cleared.is_empty()),
    Command::new("mirror", icon::LuMoonStar, Editor::toggle_mirror)
        .switches(|editor| editor.is_mirroring() || editor.view.chat.asks_intention),
    Command::new("ambience", icon::LuVolume2, |editor| editor.view.chat.is_sounding ^= true)
        .switches(|editor| editor.view.chat.is_sounding)
        .when(Editor::is_mirroring),
];

#[derive(Debug, Default)]
pub struct Chat {
    pub asks_intention: bool,
    pub is_sounding: bool,
    pub(super) cleared: Vec<Arc<Message>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(String),
    /// Makes a card of a passage, or of the whole message if the passage is empty.
    Pin(Id, String),
    /// Starts mirror mode.
    Intend(String),
}

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Type(text) => editor.keep_message(Message {
            id: DRAFT.into(),
            role: Role::Draft,
            text: text.into(),
            ..Message::default()
        }),
        Msg::Pin(id, passage) => {
            let Some(whole) = editor.message(&id).map(|message| message.words()) else { return };
            editor.pin(whole, &passage, Provenance::Chat(id));
        }
        Msg::Intend(intention) => editor.intend(intention.trim()),
    }
}

/// The model's message, as it is written.
#[derive(Debug, Default)]
pub(super) struct Answer(Option<Message>);

impl Listener for Answer {
    fn hear(&mut self, editor: &mut Editor, call: &Call, _: Vec<Draft>) -> bool {
        let (answer, mut cards) = (call.reader.answer().trim(), Vec::new());
        if !answer.is_empty() {
            let cite = |place: usize| format!("[c{}]", citations::number_in(&mut cards, call.cards()[place].clone()));
            let text = citations::rewritten(answer, call.cards().len(), cite).into();
            let message = self.0.take().unwrap_or_else(|| editor.new_message(Role::Model));
            editor.keep_message(self.0.insert(Message { text, cards, unfinished: true, ..message }).clone());
        }
        true
    }

    fn close(&mut self, editor: &mut Editor, call: &Call, is_whole: bool) -> Harvest {
        let Some(message) = self.0.take() else { return Harvest::default() };
        // A mirror hands words back by design.
        let turn = call.turn(&if editor.is_mirroring() { String::new() } else { message.words() });
        let parsed = vec![json!({ "message": message.id })];
        editor.keep_message(Message { unfinished: !is_whole, tokens: call.log.tokens, ..message });
        Harvest { parsed, turn, ..Harvest::default() }
    }
}

impl Editor {
    /// Oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
        self.doc.kept(Kind::Message).filter_map(|record| match record {
            Record::Message(message) if message.role != Role::Draft => Some(message),
            _ => None,
        })
    }

    pub fn message(&self, id: &Id) -> Option<&Arc<Message>> {
        if let Record::Message(message) = self.doc.kept_at(&Kind::Message.key(id))? { Some(message) } else { None }
    }

    pub fn chat_draft(&self) -> &str {
        self.message(&DRAFT.into()).map_or("", |draft| &draft.text)
    }

    pub fn is_mirroring(&self) -> bool {
        !self.board().header().intention.is_empty()
    }

    fn new_message(&mut self, role: Role) -> Message {
        let at = self.now.max(self.messages().next_back().map_or(0, |last| last.at.saturating_add(1)));
        Message { id: Id::timed(at, &mut self.rng), at, role, ..Message::default() }
    }

    fn keep_message(&mut self, message: Message) {
        match message.text.is_empty() {
            true => self.doc.discard(Kind::Message.key(&message.id)),
            false => self.doc.keep(Record::Message(message.into())),
        }
        self.save_soon();
    }

    fn send_message(&mut self) {
        let said = self.chat_draft().trim().to_owned();
        if said.chars().count() > MAX_TEXT_CHARS {
            return self.alert(phrase!("limit-message"));
        }
        let message = Message { text: said.as_str().into(), ..self.new_message(Role::User) };
        self.keep_message(message);
        self.doc.discard(Kind::Message.key(&DRAFT.into()));
        self.log(Event::Said(markdown::head(&said, MAX_SAID_CHARS).to_owned()));
        let settings = &self.shell.settings;
        let room = if settings.chat_omits_turns {
            0
        } else {
            settings.token_budget() / if settings.chat_omits_board { 1 } else { 2 }
        };
        let mut earlier = recent_turns(self.messages().map(Arc::as_ref), room);
        // The last turn also holds what the user said before it and got no answer to.
        let message = earlier.pop().map_or(said, |(_, text)| text);
        let (with_board, intention) = (!settings.chat_omits_board, self.board().header().intention.to_string());
        let selection = if with_board { self.chosen_cards() } else { Vec::new() };
        self.start_call(Ask {
            task: Task::Chat(Exchange { message, earlier, with_board, intention }),
            selection,
            ..Ask::default()
        });
    }

    /// The last message never left, so it goes back to the field, where no later one takes it along.
    pub(super) fn take_back_message(&mut self) {
        let Some(unsent) = self.messages().next_back().filter(|last| last.role == Role::User).cloned() else { return };
        let text = format!("{}\n\n{}", unsent.text, self.chat_draft()).trim_end().to_owned();
        self.doc.discard(Kind::Message.key(&unsent.id));
        update(self, Msg::Type(text));
    }

    fn resize_chat(&mut self) {
        self.configure(|settings| {
            settings.chat_size = match settings.chat_size {
                ChatSize::Normal => ChatSize::Wide,
                ChatSize::Wide => ChatSize::Full,
                ChatSize::Full => ChatSize::Normal,
            }
        });
    }

    fn clear_chat(&mut self) {
        let messages: Vec<Arc<Message>> = self.messages().cloned().collect();
        messages.iter().for_each(|message| self.doc.discard(Kind::Message.key(&message.id)));
        self.offer_until_dismissed(phrase!("chat-cleared", count = messages.len()), "restore-chat");
        self.view.chat.cleared.extend(messages);
        self.save_soon();
    }

    fn restore_chat(&mut self) {
        std::mem::take(&mut self.view.chat.cleared)
            .into_iter()
            .for_each(|message| self.doc.keep(Record::Message(message)));
        self.clear_notices();
        self.save_soon();
    }

    fn toggle_mirror(&mut self) {
        if self.is_mirroring() || self.view.chat.asks_intention {
            self.intend("");
        } else {
            (self.view.chat.asks_intention, self.shell.chrome.panel) = (true, Some(Panel::Chat));
        }
    }

    /// It is a way of working and no edit, so it takes no undo step.
    fn intend(&mut self, intention: &str) {
        (self.view.chat.asks_intention, self.view.chat.is_sounding) = (false, false);
        self.apply(Op::Set(Key::header(), Field::Intention(markdown::head(intention, 500).into())).into());
    }
}
