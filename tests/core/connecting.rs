//! Choosing an engine, testing it, and where its key may go.

use kairos::editor::{
    Effect,
    assist::{self, Stream},
    chrome::Dialog,
    connection::{self, Finding},
    device::{self, Model, Report},
    settings::{self, Provider, Settings},
};
use serde_json::{Value, json};

use crate::{dialects::CARD, harness::*};

impl Tab {
    fn testing(provider: Provider, model: &str) -> Self {
        let mut tab = Self::new();
        tab.use_provider(provider);
        tab.configure(|settings| settings.model = model.into());
        assert!(tab.probes.is_empty());
        tab.send(connection::Msg::Test);
        tab
    }

    fn answer_probe(&mut self, event: Stream) {
        self.send(connection::Msg::Heard(self.probes.last().unwrap().0, event));
    }

    fn list(&mut self, page: Value) {
        self.answer_probe(Stream::Event(page.to_string()));
    }

    fn finding(&self) -> String {
        match self.connection_finding() {
            Finding::Good(text) | Finding::Bad(text) => self.say(&text),
            other => format!("{other:?}"),
        }
    }
}

#[test]
fn models_are_listed_from_every_page() {
    let gemini =
        |name: &str, method: &str| json!({ "name": format!("models/{name}"), "supportedGenerationMethods": [method] });
    let rows = [
        (
            Provider::Anthropic,
            json!({ "data": [{ "id": "b" }], "has_more": true, "last_id": "b" }),
            "/v1/models?limit=100&after_id=b",
            json!({ "data": [{ "id": "a" }] }),
        ),
        (
            Provider::OpenRouter,
            json!({ "data": [{ "id": "b" }], "links": { "next": "https://elsewhere.test/m?offset=1" } }),
            "/v1/models?offset=1",
            json!({ "data": [{ "id": "a" }] }),
        ),
        (
            Provider::Gemini,
            json!({ "models": [gemini("b", "generateContent"), gemini("e", "embedContent")], "nextPageToken": "x/=" }),
            "/v1/models?pageSize=100&pageToken=x%2F%3D",
            json!({ "models": [gemini("a", "generateContent")] }),
        ),
    ];
    for (provider, first, path, second) in rows {
        let mut tab = Tab::testing(provider, "");
        tab.list(first);
        assert_eq!(tab.probes[1].1.url, format!("http://model.test{path}"));
        tab.list(second);
        assert_eq!(
            (tab.listed_models(), tab.finding().as_str()),
            (&["a".to_owned(), "b".to_owned()][..], "Connected. Choose one of its 2 models.")
        );
    }
}

#[test]
fn a_lone_model_is_chosen_and_tried() {
    let mut tab = Tab::testing(Provider::Ollama, "");
    tab.list(json!({ "models": [{ "name": "only:1b" }] }));
    tab.list(json!({ "message": { "content": "Hi" } }));
    assert_eq!(
        (tab.shell.settings.model.as_str(), tab.finding().as_str()),
        ("only:1b", "It works: the model answered.")
    );
    tab.configure(|settings| settings.model = "other".into());
    assert_eq!(tab.connection_finding(), Finding::Untested);
}

#[test]
fn the_test_goes_past_the_list_to_find_what_it_cannot_show() {
    for (status, cause) in [(401, "refused the API key"), (402, "no credit"), (404, "no such address or model")] {
        let mut tab = Tab::testing(Provider::Custom, "typed-by-hand");
        tab.answer_probe(Stream::Status(404, String::new()));
        assert!(tab.probes[1].1.body.contains("typed-by-hand"));
        tab.answer_probe(Stream::Status(status, String::new()));
        assert!(tab.finding().contains(cause), "{}", tab.finding());
    }
}

#[test]
fn a_preset_with_no_key_or_model_sends_nothing_and_points_to_the_settings() {
    let mut tab = Tab::with_cards(&THREE_IDEAS[..1]);
    tab.run("use-api");
    for lack in ["needs an API key", "Choose a model"] {
        tab.run("op-develop");
        tab.settle();
        assert!(tab.notices().contains(lack));
        assert!(tab.requests.is_empty());
        tab.send(settings::Msg::Key(KEY.into()));
    }
}

#[test]
fn each_provider_keeps_its_own_address_model_and_key() {
    let mut tab = Tab::new();
    tab.use_provider(Provider::Custom);
    tab.configure(|settings| settings.switch_to(Provider::Mistral));
    assert_eq!((tab.shell.settings.usable_key(), tab.shell.settings.model.as_str()), ("", ""));
    tab.configure(|settings| settings.switch_to(Provider::Custom));
    assert_eq!((tab.shell.settings.usable_key(), tab.shell.settings.model.as_str()), (KEY, "m"));
    assert!(!format!("{:?}", tab.unanswered).contains(KEY));
}

#[test]
fn a_key_typed_before_any_address_does_not_follow_to_a_preset() {
    let mut tab = Tab::new();
    tab.configure(|settings| settings.switch_to(Provider::Custom));
    tab.send(settings::Msg::Key(KEY.into()));
    tab.configure(|settings| settings.switch_to(Provider::OpenAi));
    assert_eq!(tab.shell.settings.usable_key(), "");
}

#[test]
fn settings_of_the_first_version_keep_their_server() {
    for provider in ["builtin", "custom"] {
        let stored =
            json!({ "theme": "dark", "provider": provider, "base_url": "http://own.test/v1", "model": "mine" });
        let mut settings: Settings = serde_json::from_value(stored).unwrap();
        [Provider::Relay, Provider::Builtin, Provider::Custom].into_iter().for_each(|next| settings.switch_to(next));
        assert_eq!([settings.base_url, settings.model], ["http://own.test/v1", "mine"]);
    }
}

#[test]
fn a_key_is_stored_only_while_the_user_asks_for_that() {
    let mut tab = Tab::new();
    tab.use_provider(Provider::Custom);
    for msg in [
        settings::Msg::RememberKey(true),
        settings::Msg::Key("sk-next".into()),
        settings::Msg::RememberKey(false),
        settings::Msg::Key("sk-last".into()),
    ] {
        tab.send(msg);
    }
    let stored = tab
        .unanswered
        .iter()
        .filter_map(|effect| if let Effect::StoreKey { key, .. } = effect { Some(key) } else { None });
    assert_eq!(stored.collect::<Vec<_>>(), [KEY, "sk-next", ""]);
}

#[test]
fn a_chat_site_gets_the_prompt_by_the_clipboard_and_its_reply_becomes_proposals() {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.run("use-relay");
    tab.run("op-develop");
    tab.settle();
    assert_eq!(tab.shell.chrome.dialog, Some(Dialog::Prompt));
    tab.run("copy-prompt");
    assert!(tab.copied.text.starts_with("You are a thinking partner"));
    assert!(tab.copied.text.contains(THREE_IDEAS[2]));
    tab.send(assist::Msg::Proceed(format!("Here you are:\n```json\n{CARD}]}}\n```")));
    assert_eq!((tab.proposals().count(), tab.shell.chrome.dialog, tab.requests.len()), (1, None, 0));
}

#[test]
fn a_model_added_to_this_device_is_the_one_that_runs() {
    let mut tab = Tab::with_cards(&THREE_IDEAS[..1]);
    tab.run("use-device");
    tab.send(device::Msg::Ask(device::Request::Download("https://hub.test/owner/repo".into())));
    assert_eq!(tab.shell.device.problem.as_ref().unwrap().key, "device-bad-address");
    tab.send(device::Msg::Ask(device::Request::Download(" https://hub.test/o/r/blob/main/a.gguf ".into())));
    let address = "https://hub.test/o/r/resolve/main/a.gguf".to_owned();
    assert_eq!(tab.unanswered.last(), Some(&Effect::ManageModels(device::Request::Download(address.clone()))));
    tab.send(device::Msg::Heard(Report::Listed(
        vec![Model { address: address.clone(), bytes: 9 }],
        Some(address.clone()),
    )));
    tab.run("op-develop");
    tab.settle();
    assert!(matches!(tab.unanswered.last(), Some(Effect::StreamOnDevice(_, body)) if body.contains(&address)));
    assert_eq!(tab.logged_calls().next().unwrap().model, "a.gguf");
}

#[test]
fn the_wait_for_a_chat_site_survives_a_reload_and_its_own_prompt_is_no_reply() {
    let mut tab = Tab::with_cards(&THREE_IDEAS[..1]);
    tab.run("use-relay");
    tab.run("op-develop");
    tab.settle();
    let mut tab = tab.reopened();
    tab.run("copy-prompt");
    tab.send(assist::Msg::Proceed(tab.copied.text.replace('\n', "\r\n")));
    assert_eq!((tab.proposals().count(), tab.shell.chrome.dialog), (0, Some(Dialog::Prompt)));
    tab.send(assist::Msg::Proceed(format!(r#"{CARD}],"links":[{{"from":"c1","to":"n1"}}]}}"#)));
    tab.settle();
    let tab = tab.reopened();
    assert_eq!((tab.proposals().count(), tab.shell.chrome.dialog, tab.logged_calls().count()), (2, None, 1));
}
