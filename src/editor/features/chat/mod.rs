//! The conversation beside a board, and mirror mode.

mod attachment;
mod pinning;

pub(crate) use attachment::{attach, attached};
pub(crate) use pinning::pin;

use std::sync::Arc;

use icondata_lu as icon;
use serde_json::json;

use crate::{
    analysis::activity,
    assistant::{
        Ask, Role, Task,
        chat::{Exchange, Message, recent_turns},
        citations,
        reply::Draft,
    },
    board::{Field, Id, Key, Kind, MAX_TEXT_CHARS, Op, Provenance},
    editor::{
        kernel::{
            Context, Event, Feature, Handle, Scene,
            chrome::Panel,
            commands::{Row, command},
            settings::ChatSize,
        },
        services::calls::{Call, Harvest, Listener},
    },
    formats::record::Record,
    phrase,
    text::markdown,
};

const DRAFT: &str = "draft";
/// Enough of a message to tell whether it only agrees, or is handed back.
const MAX_SAID_CHARS: usize = 3_000;

type Command = Row<fn(&mut Chat, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("chat", icon::LuMessageSquare, |_, cx| cx.chrome.panel = Some(Panel::Chat)).keys(&["Shift+C"]),
    Command::new("chat-send", icon::LuSendHorizontal, |_, cx| send_message(cx)).when(|editor| {
        editor.scene().is_idle() && editor.scene().has_model() && !chat_draft(editor.scene()).trim().is_empty()
    }),
    Command::new("chat-board", icon::LuLayoutGrid, |_, cx| cx.configure(|it| it.chat_omits_board ^= true))
        .switches(|editor| !editor.shell.settings.chat_omits_board),
    Command::new("chat-turns", icon::LuHistory, |_, cx| cx.configure(|it| it.chat_omits_turns ^= true))
        .switches(|editor| !editor.shell.settings.chat_omits_turns),
    Command::new("chat-detach", icon::LuX, |_, cx| attach(cx, None)).when(|editor| attached(editor.scene()).is_some()),
    Command::new("chat-size", icon::LuMoveHorizontal, |_, cx| resize_chat(cx))
        .when(|editor| editor.shell.chrome.panel == Some(Panel::Chat)),
    Command::new("clear-chat", icon::LuTrash2, |_, cx| clear_chat(cx))
        .when(|editor| editor.scene().is_idle() && messages(editor.scene()).next().is_some()),
    Command::new("restore-chat", icon::LuUndo2, |_, cx| restore_chat(cx))
        .when(|editor| editor.scene().ways_back().holds(Kind::Message)),
    Command::new("mirror", icon::LuMoonStar, Chat::toggle_mirror)
        .switches(|editor| editor.scene().is_mirroring() || editor.view.chat.asks_intention),
    Command::new("ambience", icon::LuVolume2, |chat, _| chat.is_sounding ^= true)
        .switches(|editor| editor.view.chat.is_sounding)
        .when(|editor| editor.scene().is_mirroring()),
];

#[derive(Debug, Default)]
pub struct Chat {
    pub asks_intention: bool,
    pub is_sounding: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Type(String),
    /// Makes a card of a passage, or of the whole message if the passage is empty.
    Pin(Id, String),
    /// Starts mirror mode.
    Intend(String),
}

impl Handle<Msg> for Chat {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Type(text) => keep_draft(cx, text),
            Msg::Pin(id, passage) => {
                let Some(whole) = message(cx.scene(), &id).map(|message| message.words()) else { return };
                pin(cx, whole, &passage, Provenance::Chat(id));
            }
            Msg::Intend(intention) => self.intend(cx, intention.trim()),
        }
    }
}

/// The model's message, as it is written.
#[derive(Debug, Default)]
struct Answer(Option<Message>);

impl Listener for Answer {
    fn hear(&mut self, cx: &mut Context, call: &Call, _: Vec<Draft>) -> bool {
        let answer = call.reader.answer().trim();
        let mut cards = Vec::new();
        if !answer.is_empty() {
            let cite = |place: usize| format!("[c{}]", citations::number_in(&mut cards, call.cards()[place].clone()));
            let text = citations::rewritten(answer, call.cards().len(), cite).into();
            let message = self.0.take().unwrap_or_else(|| new_message(cx, Role::Model));
            keep_message(cx, self.0.insert(Message { text, cards, unfinished: true, ..message }).clone());
        }
        true
    }

    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        let Some(message) = self.0.take() else { return Harvest::default() };
        // A mirror hands words back by design.
        let turn = call.turn(&if cx.scene().is_mirroring() { String::new() } else { message.words() });
        let parsed = vec![json!({ "message": message.id })];
        keep_message(cx, Message { unfinished: !is_whole, tokens: call.log.tokens, ..message });
        Harvest { parsed, turn, ..Harvest::default() }
    }

    fn take_back(&mut self, cx: &mut Context) -> bool {
        take_back_message(cx);
        true
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        let has_no_model = !cx.scene().has_model();
        if has_no_model {
            cx.clear_notices();
            cx.offer(phrase!("chat-no-model"), command!("settings"));
        }
        has_no_model
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::<Self>::default()
    }
}

/// Oldest first.
pub(crate) fn messages(scene: Scene<'_>) -> impl DoubleEndedIterator<Item = &Arc<Message>> {
    scene.doc().kept(Kind::Message).filter_map(|record| match record {
        Record::Message(message) if message.role != Role::Draft => Some(message),
        _ => None,
    })
}

pub(crate) fn message<'a>(scene: Scene<'a>, id: &Id) -> Option<&'a Arc<Message>> {
    if let Record::Message(message) = scene.doc().kept_at(&Kind::Message.key(id))? { Some(message) } else { None }
}

pub(crate) fn chat_draft(scene: Scene<'_>) -> &str {
    message(scene, &DRAFT.into()).map_or("", |draft| &draft.text)
}

fn new_message(cx: &mut Context, role: Role) -> Message {
    let at = cx.now.max(messages(cx.scene()).next_back().map_or(0, |last| last.at.saturating_add(1)));
    Message { id: Id::timed(at, &mut *cx.rng), at, role, ..Message::default() }
}

fn keep_message(cx: &mut Context, message: Message) {
    match message.text.is_empty() {
        true => cx.doc.discard(Kind::Message.key(&message.id)),
        false => cx.doc.keep(Record::Message(message.into())),
    }
    cx.save_soon();
}

fn send_message(cx: &mut Context) {
    let said = chat_draft(cx.scene()).trim().to_owned();
    if said.chars().count() > MAX_TEXT_CHARS {
        return cx.alert(phrase!("limit-message"));
    }
    cx.doc.discard(Kind::Message.key(&DRAFT.into()));
    say(cx, said);
}

/// Sends a message of the user's. What they are typing stays in the field.
pub(crate) fn say(cx: &mut Context, said: String) {
    let message = Message { text: said.as_str().into(), ..new_message(cx, Role::User) };
    keep_message(cx, message);
    cx.log(activity::Event::Said(markdown::head(&said, MAX_SAID_CHARS).to_owned()));
    let capture = attached(cx.scene()).cloned();
    let settings = &*cx.settings;
    let shares = 1 + usize::from(!settings.chat_omits_board) + 2 * usize::from(capture.is_some());
    let share = settings.token_budget() / shares;
    let mut earlier =
        recent_turns(messages(cx.scene()).map(Arc::as_ref), if settings.chat_omits_turns { 0 } else { share });
    // The last turn also holds what the user said before it and got no answer to.
    let message = earlier.pop().map_or(said, |(_, text)| text);
    let (message, remark) = match capture {
        Some(capture) => attachment::with_capture(cx.scene(), &capture, &message, 2 * share),
        None => (message, None),
    };
    let with_board = !settings.chat_omits_board;
    let intention = cx.board().header().intention.to_string();
    let selection = if with_board { cx.scene().chosen_cards() } else { Vec::new() };
    let task = Task::Chat(Exchange { message, earlier, with_board, intention });
    cx.start_call(Ask { task, selection, ..Ask::default() }, Box::<Answer>::default());
    if let Some(remark) = remark {
        cx.inform(remark);
    }
}

/// The last message never left, so it goes back to the field, where no later one takes it along.
fn take_back_message(cx: &mut Context) {
    let Some(unsent) = messages(cx.scene()).next_back().filter(|last| last.role == Role::User).cloned() else { return };
    let text = format!("{}\n\n{}", unsent.text, chat_draft(cx.scene())).trim_end().to_owned();
    cx.doc.discard(Kind::Message.key(&unsent.id));
    keep_draft(cx, text);
}

fn keep_draft(cx: &mut Context, text: String) {
    keep_message(cx, Message { id: DRAFT.into(), role: Role::Draft, text: text.into(), ..Message::default() });
}

fn resize_chat(cx: &mut Context) {
    cx.configure(|settings| {
        settings.chat_size = match settings.chat_size {
            ChatSize::Normal => ChatSize::Wide,
            ChatSize::Wide => ChatSize::Full,
            ChatSize::Full => ChatSize::Normal,
        }
    });
}

fn clear_chat(cx: &mut Context) {
    let messages: Vec<Arc<Message>> = messages(cx.scene()).cloned().collect();
    for message in &messages {
        cx.doc.discard(Kind::Message.key(&message.id));
    }
    cx.offer_until_dismissed(phrase!("chat-cleared", count = messages.len()), command!("restore-chat"));
    cx.ways_back.keep(messages.into_iter().map(Record::Message));
    // The analysis remembers what was said, too.
    let (said, unsaid): (Vec<_>, Vec<_>) =
        cx.doc.activity().entries().filter_map(|entry| Some((entry.clone(), entry.without_chat()?))).unzip();
    cx.ways_back.keep(said.into_iter().map(Record::Activity));
    cx.rewrite_log(unsaid);
}

fn restore_chat(cx: &mut Context) {
    for message in cx.ways_back.take(Kind::Message) {
        cx.doc.keep(message);
    }
    let entry = |record| if let Record::Activity(entry) = record { Some(entry) } else { None };
    let said = cx.ways_back.take(Kind::Activity).into_iter().filter_map(entry).collect();
    cx.rewrite_log(said);
    cx.clear_notices();
}

impl Chat {
    fn toggle_mirror(&mut self, cx: &mut Context) {
        if cx.scene().is_mirroring() || self.asks_intention {
            self.intend(cx, "");
        } else {
            self.asks_intention = true;
            cx.chrome.panel = Some(Panel::Chat);
        }
    }

    /// It is a way of working and no edit, so it takes no undo step.
    fn intend(&mut self, cx: &mut Context, intention: &str) {
        self.asks_intention = false;
        self.is_sounding = false;
        cx.apply(Op::Set(Key::header(), Field::Intention(markdown::head(intention, 500).into())).into());
    }
}

impl Feature for Chat {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Chat::default(),
            Event::CallResumed if cx.scene().has_call(|call| matches!(call.ask.task, Task::Chat(_))) => {
                cx.chrome.panel = Some(Panel::Chat);
                cx.adopt_call(|_| Box::<Answer>::default());
            }
            _ => {}
        }
    }
}
