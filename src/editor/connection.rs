//! Choosing an engine, and the connection test: it lists a server's models, then asks the chosen one for a word.

use icondata_lu as icon;

use super::{Editor, Effect, assist::Stream, chrome::Dialog, commands::Command, settings::Provider};
use crate::{
    assistant::{
        Prompt,
        wire::{self, HttpRequest, Server, faults::Cause, providers::Route},
    },
    i18n::Phrase,
    phrase,
    service::Ticket,
};

/// A server whose list never ends is not followed for ever.
const MAX_PAGES: usize = 50;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("use-api", icon::LuKeyRound, |editor| editor.set_up(Provider::Anthropic)).when(is_built_in),
    Command::new("use-relay", icon::LuClipboardCopy, |editor| editor.set_up(Provider::Relay)).when(is_built_in),
    Command::new("use-device", icon::LuCpu, |editor| editor.set_up(Provider::Device)).when(is_built_in),
    Command::new("templates", icon::LuFilePenLine, |editor| editor.shell.chrome.dialog = Some(Dialog::Templates)),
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    match msg {
        Msg::Test => editor.test_connection(),
        Msg::Choose(model) => {
            editor.configure(|settings| settings.model = model);
            (editor.shell.connection.server, editor.shell.connection.finding) =
                (editor.shell.settings.server(), Finding::Testing);
            editor.greet();
        }
        Msg::Heard(ticket, _) if editor.shell.connection.awaited != Some(ticket) => {}
        Msg::Heard(_, Stream::Advice { .. }) => {}
        Msg::Heard(_, event) if editor.shell.connection.is_greeting => editor.greeted(event),
        Msg::Heard(_, event) => editor.page_listed(event),
    }
}

/// What stands in the way of any request to this server.
pub(super) fn unusable(server: &Server) -> Option<Phrase> {
    match server.provider.preset() {
        preset if !preset.route.is_api() => None,
        _ if wire::origin(&server.base_url).is_none() => Some(phrase!("engine-no-address")),
        // A proxy at another address may hold the key itself.
        preset if server.key.trim().is_empty() && !preset.key_page.is_empty() && server.base_url == preset.base_url => {
            Some(phrase!("engine-no-key"))
        }
        _ => None,
    }
}

impl Editor {
    pub fn listed_models(&self) -> &[String] {
        let (Connection { server, models, .. }, settings) = (&self.shell.connection, &self.shell.settings);
        if (server.provider, &server.base_url) == (settings.provider, &settings.base_url) { models } else { &[] }
    }

    /// It holds until a setting changes.
    pub fn connection_finding(&self) -> Finding {
        let Connection { server, finding, .. } = &self.shell.connection;
        let tested = Server { is_plain: false, ..server.clone() };
        if tested == self.shell.settings.server() { finding.clone() } else { Finding::Untested }
    }

    fn set_up(&mut self, provider: Provider) {
        self.configure(|settings| settings.switch_to(provider));
        if provider.route() != Route::Relay {
            self.shell.chrome.dialog = Some(Dialog::Settings);
        }
    }

    fn test_connection(&mut self) {
        self.shell.settings.bind_key();
        let server = self.shell.settings.server();
        self.shell.connection =
            Connection { server: server.clone(), finding: Finding::Testing, ..Connection::default() };
        match unusable(&server) {
            Some(why) => self.conclude_test(Finding::Bad(why)),
            None => self.probe((server.provider.route().dialect().list_models)(&server, "")),
        }
    }

    fn probe(&mut self, request: HttpRequest) {
        let ticket = self.new_ticket();
        self.shell.connection.awaited = Some(ticket);
        self.emit(Effect::Probe(Some((ticket, request))));
    }

    fn conclude_test(&mut self, finding: Finding) {
        (self.shell.connection.finding, self.shell.connection.awaited) = (finding, None);
        self.emit(Effect::Probe(None));
    }

    fn page_listed(&mut self, event: Stream) {
        let Connection { server, models, pages, .. } = &mut self.shell.connection;
        let (dialect, can_greet) =
            (server.provider.route().dialect(), !server.provider.needs_model() || !server.model.trim().is_empty());
        match event {
            Stream::Event(json) => {
                let page = (dialect.read_models)(&serde_json::from_str(&json).unwrap_or_default());
                models.extend(page.models.into_iter().filter(|model| !model.is_empty()));
                models.sort();
                models.dedup();
                *pages += 1;
                if let Some(cursor) = page.cursor.filter(|_| *pages < MAX_PAGES) {
                    let request = (dialect.list_models)(server, &cursor);
                    return self.probe(request);
                }
            }
            // Not every server has a list.
            Stream::Status(404 | 405, _) | Stream::Closed if can_greet => {}
            failure => {
                let why = failure.explain(server);
                return self.conclude_test(Finding::Bad(why));
            }
        }
        match &models[..] {
            _ if !server.model.trim().is_empty() => self.greet(),
            [only] => {
                let model = only.clone();
                update(self, Msg::Choose(model));
            }
            [] if can_greet => self.greet(),
            [] => self.conclude_test(Finding::Bad(phrase!("connection-no-models"))),
            several => {
                let count = several.len();
                self.conclude_test(Finding::Good(phrase!("connection-choose", count = count)));
            }
        }
    }

    /// A list is often served without a key, and always without credit.
    fn greet(&mut self) {
        let Connection { server, is_greeting, .. } = &mut self.shell.connection;
        let prompt = Prompt { system: "Answer in one word.".into(), user: "Hello".into(), ..Prompt::default() };
        let request = (server.provider.route().dialect().request)(server, &prompt);
        *is_greeting = true;
        self.probe(request);
    }

    fn greeted(&mut self, event: Stream) {
        let server = &mut self.shell.connection.server;
        let finding = match event {
            Stream::Event(data) => match (server.provider.route().dialect().read_event)(&server.without_key(&data)) {
                delta if delta.end.is_none() && delta.text.is_empty() && delta.reasoning.is_empty() => return,
                wire::Delta { end: Some(Err(why)), .. } => Finding::Bad(why),
                _ => Finding::Good(phrase!("connection-works")),
            },
            Stream::Status(status, body) if Cause::of(status, &body) == Cause::BadRequest && !server.is_plain => {
                server.is_plain = true;
                return self.greet();
            }
            failure => Finding::Bad(failure.explain(server)),
        };
        self.conclude_test(finding);
    }
}
