//! Conversations from elsewhere, kept with the board; and making cards of them, or of the chat.

mod essentials;
mod mapping;

use std::sync::Arc;

use icondata_lu as icon;
use mapping::Mapping;

pub(crate) use crate::editor::kernel::captured::{captures, find_capture};
use crate::{
    assistant::{
        Ask, Role, Task,
        capture::{Capture, Speaker},
        talk::Utterance,
    },
    board::{Id, Kind, Provenance},
    editor::{
        features::{
            audit,
            chat::{message, messages, pin},
        },
        kernel::{
            Context, Event, Feature, Handle, Import, Scene,
            captured::as_capture,
            chrome::Panel,
            commands::{Row, command},
        },
    },
    formats::{self, chats::transcript, record::Record},
    phrase,
    text::words::{Query, fold},
};

const MAX_FOUND: usize = 100;

type Command = Row<fn(&mut Captures, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("captures", icon::LuMessagesSquare, |_, cx| cx.chrome.panel = Some(Panel::Captures)),
    Command::new("paste-conversation", icon::LuClipboardPaste, |captures, cx| captures.show_capture(cx, None, None)),
    Command::new("map-capture", icon::LuWorkflow, Captures::map_capture)
        .when(|editor| editor.scene().is_idle() && editor.view.captures.open_capture(editor.scene()).is_some()),
    Command::new("map-chat", icon::LuWorkflow, |_, cx| map_chat(cx))
        .when(|editor| editor.scene().is_idle() && messages(editor.scene()).nth(1).is_some()),
    Command::new("delete-capture", icon::LuTrash2, Captures::delete_capture)
        .when(|editor| editor.scene().is_idle() && editor.view.captures.open_capture(editor.scene()).is_some()),
    Command::new("restore-capture", icon::LuUndo2, Captures::restore_capture)
        .when(|editor| editor.scene().ways_back().holds(Kind::Capture)),
    Command::new("show-source", icon::LuQuote, Captures::show_source)
        .when(|editor| selected_source(editor.scene()).is_some()),
];

#[derive(Debug, Default)]
pub struct Captures {
    open: Option<Id>,
    /// The message to bring into view, and a number that changes each time that one is asked for.
    pub focus: Option<(Provenance, u64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A capture or the list of them, and perhaps a message by its place.
    Show(Option<Id>, Option<usize>),
    /// Makes a card of a passage of the open capture, or of the whole message if the passage is empty.
    Pin(usize, String),
    Paste(String),
}

impl Handle<Msg> for Captures {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Show(capture, message) => self.show_capture(cx, capture, message),
            Msg::Pin(place, passage) => {
                let Some(capture) = self.open_capture(cx.scene()).filter(|capture| place < capture.messages.len())
                else {
                    return;
                };
                let whole = capture.messages[place].content.to_string();
                let source = Provenance::Capture(capture.id.clone(), place);
                pin(cx, whole, &passage, source);
            }
            Msg::Paste(text) => match transcript::read(&text) {
                Some(capture) => self.add_captures(cx, vec![capture]),
                None if formats::is_document(&text) => cx.import_pasted(text),
                None => cx.alert(phrase!("capture-no-speakers")),
            },
        }
    }
}

impl Captures {
    pub(crate) fn open_capture<'a>(&'a self, scene: Scene<'a>) -> Option<&'a Arc<Capture>> {
        find_capture(scene, self.open.as_ref()?)
    }

    fn add_captures(&mut self, cx: &mut Context, captures: Vec<Capture>) {
        let only = if let [only] = &captures[..] { Some(only.id.clone()) } else { None };
        for capture in captures {
            if find_capture(cx.scene(), &capture.id).is_none() {
                cx.doc.keep(Record::Capture(Capture { imported: cx.now, ..capture }.into()));
            }
        }
        cx.save_soon();
        self.show_capture(cx, only, None);
    }

    fn show_capture(&mut self, cx: &mut Context, capture: Option<Id>, message: Option<usize>) {
        let focus = capture.clone().zip(message).map(|(id, place)| (Provenance::Capture(id, place), cx.new_ticket()));
        cx.send(audit::Msg::Show(capture.clone()));
        self.open = capture;
        self.focus = focus;
        cx.chrome.panel = Some(Panel::Captures);
    }

    fn delete_capture(&mut self, cx: &mut Context) {
        let deleted = self.open_capture(cx.scene()).cloned();
        cx.ways_back.take(Kind::Capture);
        cx.ways_back.keep(deleted.map(Record::Capture));
        if let Some(id) = self.open.take() {
            cx.doc.discard(Kind::Capture.key(&id));
        }
        cx.save_soon();
        cx.offer_until_dismissed(phrase!("capture-deleted"), command!("restore-capture"));
    }

    fn restore_capture(&mut self, cx: &mut Context) {
        cx.clear_notices();
        let deleted = cx.ways_back.take(Kind::Capture);
        self.add_captures(cx, deleted.iter().filter_map(as_capture).map(|capture| Capture::clone(capture)).collect());
    }

    fn show_source(&mut self, cx: &mut Context) {
        match selected_source(cx.scene()) {
            Some(Provenance::Capture(capture, place)) => self.show_capture(cx, Some(capture), Some(place)),
            message => {
                self.focus = message.map(|message| (message, cx.new_ticket()));
                cx.chrome.panel = Some(Panel::Chat);
            }
        }
    }

    fn map_capture(&mut self, cx: &mut Context) {
        let Some(capture) = self.open_capture(cx.scene()) else { return };
        let talk = capture.spoken().map(|(place, said)| Utterance {
            source: Provenance::Capture(capture.id.clone(), place),
            is_user: said.role == Speaker::User,
            text: said.content.clone(),
        });
        map_talk(cx, talk.collect());
    }
}

/// The messages that have all these words: each one's capture, its place, and the words around them.
pub(crate) fn search_captures(scene: Scene, typed: &str) -> Vec<(Id, usize, String)> {
    let query = Query::new(typed);
    let messages =
        captures(scene).into_iter().flat_map(|capture| (0..capture.messages.len()).map(move |place| (capture, place)));
    let found = messages.filter(|(capture, place)| {
        query.matches(&fold(&capture.messages[*place].content)) || *place == 0 && query.matches(&fold(&capture.title))
    });
    found
        .take(MAX_FOUND)
        .map(|(it, place)| (it.id.clone(), place, query.excerpt(&it.messages[place].content)))
        .collect()
}

fn selected_source(scene: Scene) -> Option<Provenance> {
    let source = scene.board().card(&scene.selection().only()?.id)?.source.as_deref()?;
    match source {
        Provenance::Capture(capture, _) => find_capture(scene, capture).is_some(),
        Provenance::Chat(id) => message(scene, id).is_some(),
    }
    .then(|| source.clone())
}

fn map_chat(cx: &mut Context) {
    let talk = messages(cx.scene()).map(|message| Utterance {
        source: Provenance::Chat(message.id.clone()),
        is_user: message.role == Role::User,
        text: message.words().into(),
    });
    map_talk(cx, talk.collect());
}

fn map_talk(cx: &mut Context, talk: Vec<Utterance>) {
    cx.make_room_for_the_board();
    cx.start_call(
        Ask { task: Task::Map(talk), count: None, ..cx.scene().ask_with_options() },
        Box::<Mapping>::default(),
    );
}

/// Each is a message and the earlier one that it repeats.
fn note_repeats<'a>(cx: &mut Context, repeats: impl Iterator<Item = [&'a Provenance; 2]>) {
    let mut noted: Option<Capture> = None;
    for pair in repeats {
        let [Provenance::Capture(id, later), Provenance::Capture(_, earlier)] = pair else { return };
        let Some(capture) = find_capture(cx.scene(), id) else { return };
        noted
            .get_or_insert_with(|| Capture { repeats: Vec::new(), ..Capture::clone(capture) })
            .repeats
            .push((*later, *earlier));
    }
    if let Some(capture) = noted {
        cx.doc.keep(Record::Capture(capture.into()));
    }
}

impl Feature for Captures {
    fn on(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Opened => *self = Captures::default(),
            Event::Imported(Import::Conversations(captures)) => self.add_captures(cx, captures.clone()),
            Event::CallResumed if cx.scene().has_call(|call| matches!(call.ask.task, Task::Map(_))) => {
                cx.adopt_call(|_| Box::<Mapping>::default())
            }
            _ => {}
        }
    }
}
