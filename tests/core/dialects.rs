//! Each provider's requests, and each dialect's streams as its documentation has them.

use kairos::{
    assistant::wire::{
        Frames, Tokens,
        providers::{PROVIDERS, Provider},
    },
    editor::assist::Stream,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::harness::*;

pub const DIALECTS: [Provider; 4] = [Provider::OpenAi, Provider::Anthropic, Provider::Gemini, Provider::Ollama];
pub const CARD: &str = r#"{"cards":[{"id":"n1","text":"Déjà vu 🙂"}"#;

#[derive(Clone, Copy)]
pub enum Part<'a> {
    Text(&'a str),
    Thought(&'a str),
    /// With 120 tokens in and 30 out.
    End,
    Truncated,
    Refusal,
    Error(&'a str),
}

pub fn wire(provider: Provider, parts: &[Part]) -> Vec<u8> {
    let data = |event: Value| format!("data: {event}\r\n\r\n");
    let named = |event: Value| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap());
    let write = |part: &Part| match provider {
        Provider::Anthropic => {
            let stop = |reason| {
                named(
                    json!({ "type": "message_start", "message": { "usage": { "input_tokens": 100, "cache_read_input_tokens": 20 } } }),
                ) + &named(
                    json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": { "output_tokens": 30 } }),
                ) + &named(json!({ "type": "message_stop" }))
            };
            match part {
                Part::Text(text) => {
                    named(json!({ "type": "ping" }))
                        + &named(
                            json!({ "type": "content_block_delta", "delta": { "type": "text_delta", "text": text } }),
                        )
                }
                Part::Thought(text) => named(
                    json!({ "type": "content_block_delta", "delta": { "type": "thinking_delta", "thinking": text } }),
                ),
                Part::End => stop("end_turn"),
                Part::Truncated => stop("max_tokens"),
                Part::Refusal => stop("refusal"),
                Part::Error(why) => {
                    named(json!({ "type": "error", "error": { "type": "overloaded_error", "message": why } }))
                }
            }
        }
        Provider::Gemini => {
            let usage = json!({ "promptTokenCount": 120, "candidatesTokenCount": 25, "thoughtsTokenCount": 5 });
            let stop = |reason| data(json!({ "candidates": [{ "finishReason": reason }], "usageMetadata": usage }));
            match part {
                Part::Text(text) => data(json!({ "candidates": [{ "content": { "parts": [{ "text": text }] } }] })),
                Part::Thought(text) => {
                    data(json!({ "candidates": [{ "content": { "parts": [{ "text": text, "thought": true }] } }] }))
                }
                Part::End => stop("STOP"),
                Part::Truncated => stop("MAX_TOKENS"),
                Part::Refusal => data(json!({ "promptFeedback": { "blockReason": "SAFETY" } })),
                Part::Error(why) => format!("{:#}\n", json!({ "error": { "code": 503, "message": why } })),
            }
        }
        Provider::Ollama => {
            let stop =
                |reason| json!({ "done": true, "done_reason": reason, "prompt_eval_count": 120, "eval_count": 30 });
            let line = match part {
                Part::Text(text) => json!({ "message": { "content": text }, "done": false }),
                Part::Thought(text) => json!({ "message": { "content": "", "thinking": text }, "done": false }),
                Part::End => stop("stop"),
                Part::Truncated => stop("length"),
                Part::Refusal => panic!("Ollama has no refusal of its own"),
                Part::Error(why) => json!({ "error": why }),
            };
            format!("{line}\n")
        }
        _ => {
            let stop = |reason| {
                data(json!({ "choices": [{ "delta": {}, "finish_reason": reason }] }))
                    + &data(json!({ "choices": [], "usage": { "prompt_tokens": 120, "completion_tokens": 30 } }))
                    + "data: [DONE]\n\n"
            };
            match part {
                Part::Text(text) => {
                    ": keep-alive\n\n".to_owned() + &data(json!({ "choices": [{ "delta": { "content": text } }] }))
                }
                Part::Thought(text) => {
                    data(json!({ "choices": [{ "delta": { "content": null, "reasoning_content": text } }] }))
                }
                Part::End => stop("stop"),
                Part::Truncated => stop("length"),
                Part::Refusal => data(json!({ "choices": [{ "delta": { "refusal": "I cannot." } }] })) + &stop("stop"),
                Part::Error(why) => format!("error: {}\n\n", json!({ "message": why })),
            }
        }
    };
    parts.iter().map(write).collect::<String>().into_bytes()
}

impl Tab {
    pub fn developing_on(provider: Provider) -> Self {
        let mut tab = Self::with_canvas(&canvas(&THREE_IDEAS, &[]));
        tab.use_provider(provider);
        tab.run("op-develop");
        tab.settle();
        tab
    }

    /// In pieces of three bytes, so that some end inside a character.
    pub fn receive(&mut self, parts: &[Part]) {
        let mut frames = Frames::default();
        let events: Vec<_> =
            wire(self.shell.settings.provider, parts).chunks(3).flat_map(|bytes| frames.push(bytes)).collect();
        events.into_iter().for_each(|event| self.stream(Stream::Event(event)));
    }

    pub fn receive_all(&mut self, parts: &[Part]) {
        self.receive(parts);
        self.stream(Stream::Closed);
        self.settle();
    }
}

#[test]
fn each_dialect_brings_its_cards_and_tokens_and_keeps_reasoning_out_of_them() {
    for provider in DIALECTS {
        let mut tab = Tab::developing_on(provider);
        tab.receive_all(&[Part::Thought(r#"{"text":"A musing"}"#), Part::Text(CARD), Part::Text("]}"), Part::End]);
        let logged = tab.logged_calls().next().unwrap();
        assert_eq!(tab.proposed_cards().iter().map(|card| &*card.text).collect::<Vec<_>>(), ["Déjà vu 🙂"]);
        assert_eq!((logged.tokens, tab.notices()), (Tokens { input: 120, output: 30 }, String::new()), "{provider:?}");
        assert!(logged.reasoning.contains("A musing"));
    }
}

#[test]
fn mistral_may_send_its_content_as_a_list() {
    let content = json!([{ "type": "thinking", "thinking": [{ "type": "text", "text": "Hm" }] }, { "type": "text", "text": "Hi" }]);
    let delta =
        kairos::assistant::openai::read_event(&json!({ "choices": [{ "delta": { "content": content } }] }).to_string());
    assert_eq!([delta.reasoning, delta.text], ["Hm", "Hi"]);
}

#[test]
fn each_provider_gets_its_own_path_header_and_fields() {
    let chat = "/v1/chat/completions";
    let rows = [
        (Provider::Anthropic, "/v1/messages", "x-api-key", "max_tokens system output_config"),
        (Provider::OpenAi, chat, "Authorization", "response_format stream_options"),
        (
            Provider::Gemini,
            "/v1/models/m:streamGenerateContent?alt=sse",
            "x-goog-api-key",
            "contents generationConfig systemInstruction",
        ),
        (Provider::DeepSeek, chat, "Authorization", "response_format stream_options thinking"),
        (Provider::Xai, chat, "Authorization", "response_format stream_options"),
        (Provider::Mistral, chat, "Authorization", "response_format"),
        (Provider::OpenRouter, chat, "Authorization", "response_format max_tokens"),
        (Provider::Ollama, "/api/chat", "Authorization", "options truncate shift format think"),
        (Provider::LlamaCpp, chat, "Authorization", "response_format stream_options chat_template_kwargs"),
        (Provider::LmStudio, chat, "Authorization", "response_format stream_options reasoning_effort"),
        (Provider::Custom, chat, "Authorization", "response_format stream_options"),
    ];
    assert_eq!(rows.len(), PROVIDERS.iter().filter(|(.., preset)| preset.route.is_api()).count());
    for (provider, path, header, fields) in rows {
        let tab = Tab::developing_on(provider);
        let (request, body) = (&tab.requests[0].1, tab.sent());
        let names: Vec<_> = body
            .as_object()
            .unwrap()
            .keys()
            .filter(|name| !["model", "stream", "messages"].contains(&name.as_str()))
            .cloned()
            .collect();
        assert_eq!((&request.url, names.join(" ")), (&format!("http://model.test{path}"), fields.to_owned()));
        assert!(request.headers.iter().any(|(name, value)| *name == header && value.ends_with(KEY)));
        let is_hosted = !provider.preset().key_page.is_empty();
        assert_eq!(request.body.contains("maxLength"), !is_hosted, "{provider:?}");
        assert_eq!(request.body.contains("json_object"), provider == Provider::DeepSeek);
    }
}

#[test]
fn thinking_is_a_switch_on_every_provider() {
    for (provider, ..) in PROVIDERS.iter().filter(|(.., preset)| preset.route.is_api()) {
        let mut tab = Tab::developing_on(*provider);
        let without = tab.sent();
        tab.run("op-cancel");
        tab.configure(|settings| settings.thinks = true);
        tab.run("op-develop");
        tab.settle();
        assert_ne!(tab.sent(), without, "{provider:?}");
    }
}

#[test]
fn ollama_is_given_a_window_that_the_prompt_fits_in() {
    let long: Vec<String> = (0..60).map(|card| format!("Card {card}. ") + &"Many words. ".repeat(100)).collect();
    let mut tab = Tab::with_canvas(&canvas(&long, &[]));
    tab.use_provider(Provider::Ollama);
    tab.configure(|settings| settings.budget = Some(20_000));
    tab.ask("op-develop");
    assert_eq!((&tab.sent()["options"]["num_ctx"], &tab.sent()["truncate"]), (&json!(32_768), &json!(false)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_stream_reads_the_same_wherever_it_is_cut(texts in prop::collection::vec("[a-zé🙂{}\":\\n ]{1,9}", 1..6), step in 1..40_usize, dialect in 0..4_usize) {
        let parts: Vec<Part> = texts.iter().map(|text| Part::Text(text)).chain([Part::End]).collect();
        let (provider, mut frames) = (DIALECTS[dialect], Frames::default());
        let events: Vec<_> = wire(provider, &parts).chunks(step).flat_map(|bytes| frames.push(bytes)).collect();
        let deltas: Vec<_> = events.iter().map(|event| (provider.route().dialect().read_event)(event)).collect();
        prop_assert_eq!(deltas.iter().map(|delta| delta.text.as_str()).collect::<String>(), texts.concat());
        prop_assert_eq!(&deltas[deltas.len() - 1].end, &Some(Ok(())));
        prop_assert_eq!(frames.finish(), None);
    }

    #[test]
    fn noise_hides_no_event_that_follows_it(noise in prop::collection::vec(any::<u8>(), 0..200), dialect in 0..4_usize) {
        let (provider, mut frames) = (DIALECTS[dialect], Frames::default());
        let events = frames.push(&[&noise[..], b"\n", &wire(provider, &[Part::Text("whole")])].concat());
        let text: String = events.iter().map(|event| (provider.route().dialect().read_event)(event).text).collect();
        prop_assert_eq!(text, "whole");
    }
}
