//! Choosing an engine, and the connection test: it lists a server's models, then asks the chosen one for a word.

use icondata_lu as icon;

use crate::{
    assistant::{
        Prompt,
        wire::{
            self, HttpRequest, Server,
            faults::Cause,
            providers::{Provider, Route},
        },
    },
    editor::{
        Editor, Effect,
        kernel::{Context, Feature, Handle, Scene, chrome::Dialog, commands::Row},
        services::calls::{Stream, unusable},
    },
    i18n::Phrase,
    phrase,
    service::Ticket,
};

/// A server whose list never ends is not followed for ever.
const MAX_PAGES: usize = 50;

type Command = Row<fn(&mut Connection, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("use-api", icon::LuKeyRound, |_, cx| set_up(cx, Provider::Anthropic)).when(is_built_in),
    Command::new("use-relay", icon::LuClipboardCopy, |_, cx| set_up(cx, Provider::Relay)).when(is_built_in),
    Command::new("use-device", icon::LuCpu, |_, cx| set_up(cx, Provider::Device)).when(is_built_in),
    Command::new("templates", icon::LuFilePenLine, |_, cx| cx.chrome.dialog = Some(Dialog::Templates)),
];

fn is_built_in(editor: &Editor) -> bool {
    editor.shell.settings.provider == Provider::Builtin
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Finding {
    #[default]
    Untested,
    Testing,
    Good(Phrase),
    Bad(Phrase),
}

#[derive(Debug, Default)]
pub struct Connection {
    /// What the rest is about.
    server: Server,
    models: Vec<String>,
    finding: Finding,
    awaited: Option<Ticket>,
    pages: usize,
    is_greeting: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Test,
    /// Takes a model from the list, and tries it.
    Choose(String),
    Heard(Ticket, Stream),
}

impl Handle<Msg> for Connection {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Test => self.test_connection(cx),
            Msg::Choose(model) => {
                cx.configure(|settings| settings.model = model);
                self.server = cx.settings.server();
                self.finding = Finding::Testing;
                self.greet(cx);
            }
            Msg::Heard(ticket, _) if self.awaited != Some(ticket) => {}
            Msg::Heard(_, Stream::Advice { .. }) => {}
            Msg::Heard(_, event) if self.is_greeting => self.greeted(cx, event),
            Msg::Heard(_, event) => self.page_listed(cx, event),
        }
    }
}

impl Connection {
    pub(crate) fn listed_models<'a>(&'a self, scene: Scene<'a>) -> &'a [String] {
        let Connection { server, models, .. } = self;
        let settings = scene.settings();
        if (server.provider, &server.base_url) == (settings.provider, &settings.base_url) { models } else { &[] }
    }

    /// It holds until a setting changes.
    pub(crate) fn connection_finding(&self, scene: Scene) -> Finding {
        let Connection { server, finding, .. } = self;
        let tested = Server { is_plain: false, ..server.clone() };
        if tested == scene.settings().server() { finding.clone() } else { Finding::Untested }
    }

    fn test_connection(&mut self, cx: &mut Context) {
        cx.settings.bind_key();
        let server = cx.settings.server();
        *self = Connection { server: server.clone(), finding: Finding::Testing, ..Connection::default() };
        match unusable(&server) {
            Some(why) => self.conclude_test(cx, Finding::Bad(why)),
            None => self.probe(cx, (server.provider.route().dialect().list_models)(&server, "")),
        }
    }

    fn probe(&mut self, cx: &mut Context, request: HttpRequest) {
        let ticket = cx.new_ticket();
        self.awaited = Some(ticket);
        cx.emit(Effect::Probe(Some((ticket, request))));
    }

    fn conclude_test(&mut self, cx: &mut Context, finding: Finding) {
        self.finding = finding;
        self.awaited = None;
        cx.emit(Effect::Probe(None));
    }

    fn page_listed(&mut self, cx: &mut Context, event: Stream) {
        let Connection { server, models, pages, .. } = self;
        let dialect = server.provider.route().dialect();
        let can_greet = !server.provider.needs_model() || !server.model.trim().is_empty();
        match event {
            Stream::Event(json) => {
                let page = (dialect.read_models)(&serde_json::from_str(&json).unwrap_or_default());
                models.extend(page.models.into_iter().filter(|model| !model.is_empty()));
                models.sort();
                models.dedup();
                *pages += 1;
                if let Some(cursor) = page.cursor.filter(|_| *pages < MAX_PAGES) {
                    let request = (dialect.list_models)(server, &cursor);
                    return self.probe(cx, request);
                }
            }
            // Not every server has a list.
            Stream::Status(404 | 405, _) | Stream::Closed if can_greet => {}
            failure => {
                let why = failure.explain(server);
                return self.conclude_test(cx, Finding::Bad(why));
            }
        }
        match &models[..] {
            _ if !server.model.trim().is_empty() => self.greet(cx),
            [only] => {
                let model = only.clone();
                self.update(cx, Msg::Choose(model));
            }
            [] if can_greet => self.greet(cx),
            [] => self.conclude_test(cx, Finding::Bad(phrase!("connection-no-models"))),
            several => {
                let count = several.len();
                self.conclude_test(cx, Finding::Good(phrase!("connection-choose", count = count)));
            }
        }
    }

    /// A list is often served without a key, and always without credit.
    fn greet(&mut self, cx: &mut Context) {
        let Connection { server, is_greeting, .. } = self;
        let prompt = Prompt { system: "Answer in one word.".into(), user: "Hello".into(), ..Prompt::default() };
        let request = (server.provider.route().dialect().request)(server, &prompt);
        *is_greeting = true;
        self.probe(cx, request);
    }

    fn greeted(&mut self, cx: &mut Context, event: Stream) {
        let server = &mut self.server;
        let finding = match event {
            Stream::Event(data) => match (server.provider.route().dialect().read_event)(&server.without_key(&data)) {
                delta if delta.end.is_none() && delta.text.is_empty() && delta.reasoning.is_empty() => return,
                wire::Delta { end: Some(Err(why)), .. } => Finding::Bad(why),
                _ => Finding::Good(phrase!("connection-works")),
            },
            Stream::Status(status, body) if Cause::of(status, &body) == Cause::BadRequest && !server.is_plain => {
                server.is_plain = true;
                return self.greet(cx);
            }
            failure => Finding::Bad(failure.explain(server)),
        };
        self.conclude_test(cx, finding);
    }
}

fn set_up(cx: &mut Context, provider: Provider) {
    cx.configure(|settings| settings.switch_to(provider));
    if provider.route() != Route::Relay {
        cx.chrome.dialog = Some(Dialog::Settings);
    }
}

impl Feature for Connection {}
