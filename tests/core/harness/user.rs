//! What a user or a model does to a tab, and what a test reads back from it.

use super::*;

impl Tab {
    pub fn run(&mut self, command: &'static str) {
        assert!(commands::find(command).is_some(), "no command {command}");
        self.send(commands::Msg::Run(command));
    }

    /// Such as `Mod+Shift+Z`, on a US keyboard.
    pub fn press(&mut self, chord: &str) {
        let key = chord.rsplit('+').next().unwrap();
        let code = if key.parse::<u8>().is_ok() { format!("Digit{key}") } else { format!("Key{key}") };
        let [command, shift, alt] = ["Mod+", "Shift+", "Alt+"].map(|held| chord.contains(held));
        let press = KeyPress { key: key.into(), code, command, shift, alt, ..KeyPress::default() };
        self.command_for(&press)
            .into_iter()
            .for_each(|command| self.send(commands::Msg::Press(command.name, press.chord())));
    }

    pub fn make_private(&mut self) {
        self.editor.doc.is_private = true;
    }

    pub fn take_damage(&mut self) -> Option<Vec<kairos::board::spatial::Shape>> {
        self.editor.view.damage.take()
    }

    pub fn paste(&mut self, text: &str) {
        self.send(clipboard::Msg::Paste(Clip { text: text.into(), ..Clip::default() }));
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(typing::Msg::Input { text: text.into(), height: 50.0 });
    }

    pub fn write(&mut self, text: &str) -> Id {
        self.run("new-card");
        let id = self.view.typing.as_ref().unwrap().key.id.clone();
        self.type_text(text);
        self.send(typing::Msg::Finish);
        self.wait(400);
        id
    }

    pub fn rewrite(&mut self, card: &Id, text: &str) {
        self.pick(&[card]);
        self.run("edit");
        self.type_text(text);
        self.send(typing::Msg::Finish);
    }

    /// Shift-clicks each card.
    pub fn pick(&mut self, cards: &[&Id]) {
        self.run("select-none");
        cards.iter().for_each(|card| self.tap(Contact { shift: true, ..mouse(self.spot(card)) }));
        assert!(cards.iter().all(|card| self.view.selection.contains(&Kind::Card.key(card))));
    }

    pub fn link(&mut self, from: &Id, to: &Id) {
        self.pick(&[from, to]);
        self.run("link");
    }

    /// The middle of a card or group, on screen.
    pub fn spot(&self, node: &Id) -> Point {
        self.view.camera.to_screen(self.board().node_rect(node).unwrap().centre())
    }

    pub fn tap(&mut self, contact: Contact) {
        self.send(pointer::Msg::Down(contact));
        self.send(pointer::Msg::Up(contact));
    }

    /// Presses and moves, without letting go.
    pub fn grab(&mut self, from: Contact, to: Point) {
        self.send(pointer::Msg::Move(from));
        self.send(pointer::Msg::Down(from));
        [0.5, 1.0]
            .into_iter()
            .for_each(|share| self.send(pointer::Msg::Move(Contact { at: from.at.lerp(to, share), ..from })));
    }

    pub fn drag_with(&mut self, from: Contact, to: Point) {
        self.grab(from, to);
        self.send(pointer::Msg::Up(Contact { at: to, ..from }));
    }

    /// With the alignment guides off.
    pub fn drag_to(&mut self, from: Point, to: Point) {
        self.drag_with(Contact { alt: true, ..mouse(from) }, to);
    }

    pub fn card(&self, id: &Id) -> Arc<Card> {
        self.board().card(id).unwrap().clone()
    }

    pub fn texts(&self) -> Vec<String> {
        texts(self.board())
    }

    pub fn notices(&self) -> String {
        let notices = self.shell.notices.shown.iter().flat_map(|it| std::iter::once(&it.text).chain(&it.details));
        notices.map(|phrase| self.say(phrase)).collect::<Vec<_>>().join("\n")
    }

    pub fn banner(&self) -> String {
        self.advice().reasons.iter().map(|reason| self.say(reason)).collect::<Vec<_>>().join(" ")
    }

    pub fn log(&mut self, event: kairos::analysis::activity::Event) {
        self.send(kairos::editor::observations::Msg::Log(event));
        self.settle();
    }

    pub fn analysis(&self) -> &kairos::analysis::Analysis {
        &self.view.insight.analysis
    }

    pub fn oxygen(&self) -> u32 {
        self.view.insight.analysis.oxygen()
    }

    pub fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut changed = self.shell.settings.clone();
        edit(&mut changed);
        self.send(settings::Msg::Change(changed));
    }

    pub fn use_server(&mut self) {
        self.configure(|it| (it.provider, it.base_url) = (Provider::Custom, "http://model.test/v1".into()));
    }

    pub fn use_provider(&mut self, provider: Provider) {
        self.configure(|it| {
            it.switch_to(provider);
            (it.base_url, it.model) = ("http://model.test/v1".into(), "m".into());
        });
        self.send(settings::Msg::Key(KEY.into()));
    }

    /// The body of the last request.
    pub fn sent(&self) -> Value {
        serde_json::from_str(&self.requests.last().unwrap().1.body).unwrap()
    }

    pub fn stored(&self) -> String {
        self.disk.borrow().records.values().cloned().collect()
    }

    pub fn shelved(&self, path: &[&str]) -> String {
        String::from_utf8_lossy(&self.disk.borrow().shelf(path).concat()).into()
    }

    pub fn proposed_links(&self) -> Vec<Arc<kairos::board::Link>> {
        self.proposals()
            .filter_map(|item| if let Item::Link(link) = item { Some(link.clone()) } else { None })
            .collect()
    }

    /// Runs an operation on the server, and returns the user's part of the prompt.
    pub fn ask(&mut self, command: &'static str) -> String {
        self.run(command);
        self.settle();
        let body: Value = serde_json::from_str(&self.requests.last().unwrap().1.body).unwrap();
        body["messages"][1]["content"].as_str().unwrap().to_owned()
    }

    pub fn stream(&mut self, event: assist::Stream) {
        self.send(assist::Msg::Stream(self.requests.last().unwrap().0, event));
    }

    pub fn stream_text(&mut self, text: &str) {
        self.stream(assist::Stream::Event(json!({ "choices": [{ "delta": { "content": text } }] }).to_string()));
    }

    pub fn reply(&mut self, text: &str) {
        self.stream_text(text);
        self.stream(assist::Stream::Event("[DONE]".into()));
        self.settle();
    }

    pub fn proposed_cards(&self) -> Vec<Arc<Card>> {
        self.proposals()
            .filter_map(|item| if let Item::Card(card) = item { Some(card.clone()) } else { None })
            .collect()
    }
}
