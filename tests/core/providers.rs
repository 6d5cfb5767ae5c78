//! Providers as they really answer. The bodies have the shapes that their own sources and trackers show.

use kairos::{
    assistant::wire::{openai::read_event, providers::Provider},
    editor::assist::Stream,
};
use serde_json::{Value, json};

use crate::{dialects::Part, harness::*};

const CARDS: &str = r#"{"cards":[{"text":"And the frost?"}]}"#;

fn refuse(tab: &mut Tab, status: u16, error: Value) {
    tab.stream(Stream::Status(status, json!({ "error": error }).to_string()));
}

fn thinking_on(provider: Provider) -> Tab {
    let mut tab = Tab::with_cards(&THREE_IDEAS);
    tab.use_provider(provider);
    tab.configure(|settings| settings.thinks = true);
    tab.run("op-develop");
    tab.settle();
    tab
}

fn has_schema(tab: &Tab) -> bool {
    tab.sent().to_string().contains("additionalProperties")
}

#[test]
fn ollama_is_asked_once_without_its_switch_after_an_empty_reply() {
    let mut tab = Tab::developing_on(Provider::Ollama);
    assert_eq!(tab.sent()["think"], false);
    tab.receive(&[Part::End]);
    assert!(tab.sent().get("think").is_none() && has_schema(&tab));
    tab.receive_all(&[Part::Text(CARDS), Part::End]);
    assert_eq!((tab.proposals().count(), &*tab.notices()), (1, ""));
}

#[test]
fn lm_studio_is_asked_without_a_schema_if_it_files_its_reply_as_reasoning() {
    let mut tab = Tab::developing_on(Provider::LmStudio);
    tab.receive_all(&[Part::Thought(CARDS), Part::End]);
    assert_eq!((tab.requests.len(), has_schema(&tab)), (2, false));
}

#[test]
fn a_refused_switch_goes_alone_and_that_is_remembered_on_every_board() {
    for (provider, message, field) in [
        (Provider::OpenAi, "Unrecognized request argument supplied: reasoning_effort", "reasoning_effort"),
        (Provider::Anthropic, "adaptive thinking is not supported on this model", "adaptive"),
        (Provider::Gemini, "Thinking is not enabled for models/m", "thinkingConfig"),
        (Provider::Ollama, "\"m\" does not support thinking", "\"think\""),
        (Provider::Mistral, "Invalid request", "reasoning_effort"),
    ] {
        let mut tab = thinking_on(provider);
        let sends = |tab: &Tab| [tab.sent().to_string().contains(field), has_schema(tab)];
        assert_eq!(sends(&tab), [true, true]);
        refuse(&mut tab, 400, json!({ "message": message }));
        assert_eq!(sends(&tab), [false, true]);
        tab.receive_all(&[Part::Text(CARDS), Part::End]);
        tab.run("new-board");
        tab.write("Soil");
        tab.run("op-develop");
        tab.settle();
        assert_eq!((tab.requests.len(), sends(&tab)), (3, [false, true]));
    }
}

#[test]
fn claude_has_room_to_think_unasked_and_an_older_one_gets_less() {
    let mut tab = Tab::developing_on(Provider::Anthropic);
    assert_eq!(tab.sent()["max_tokens"], 32_000);
    refuse(&mut tab, 400, json!({ "message": "max_tokens: 32000 > 8192, which is the maximum allowed" }));
    assert!(tab.sent()["max_tokens"] == 4_096 && has_schema(&tab));
    tab.receive_all(&[Part::Thought("Hm"), Part::Truncated]);
    assert!(tab.notices().contains("length limit") && !tab.notices().contains("turn"));
}

#[test]
fn openrouter_gets_a_cap_that_the_credit_pays_for() {
    let short = |tokens: u32| json!({ "code": 402, "message": format!("You requested up to 16000 tokens, but can only afford {tokens}.") });
    let mut tab = Tab::developing_on(Provider::OpenRouter);
    assert_eq!(tab.sent()["max_tokens"], 16_000);
    refuse(&mut tab, 402, short(5_000));
    assert_eq!(tab.sent()["max_tokens"], 4_500);
    refuse(&mut tab, 402, short(40));
    assert!(tab.notices().contains("no credit"));
    assert!(Tab::developing_on(Provider::OpenAi).sent().get("max_tokens").is_none());
}

#[test]
fn a_refusal_gets_its_real_cause_at_once() {
    let message = |text: &str| json!({ "message": text });
    let zero = json!({ "message": "Quota exceeded for metric: free_tier_requests, limit: 0, model: m", "details": [{ "violations": [{ "quotaId": "RequestsPerDay" }] }, { "retryDelay": "25s" }] });
    let upstream = json!({ "message": "Provider returned error", "metadata": { "raw": json!({ "error": { "message": "This region is closed" } }).to_string() } });
    for (provider, status, error, cause) in [
        (
            Provider::Anthropic,
            400,
            message("anthropic-workspace-id is required with an identity-linked API key"),
            "key for one workspace",
        ),
        (Provider::OpenRouter, 404, upstream, "This region is closed"),
        (Provider::OpenRouter, 429, message("Rate limit exceeded: free-models-per-day"), "Today’s quota"),
        (Provider::Gemini, 429, zero, "waiting will not help"),
        (Provider::Gemini, 429, message("Your prepayment credits are depleted."), "no credit"),
        (Provider::Gemini, 429, message("Your project has exceeded its monthly spending cap."), "no credit"),
        (Provider::Mistral, 403, json!({ "type": "tier_not_allowed" }), "does not include this model"),
        (
            Provider::DeepSeek,
            400,
            message("The supported API model names are a or b, but you passed m."),
            "no such address or model",
        ),
        (Provider::OpenAi, 404, message("This model is only supported in v1/responses"), "does not answer chat"),
        (Provider::OpenAi, 429, message("Request too large for m on tokens per min"), "too long"),
        (
            Provider::OpenAi,
            400,
            message("Your organization must be verified to stream this model."),
            "verified organisations",
        ),
        (Provider::Xai, 400, json!("This model's maximum prompt length is 500"), "too long"),
    ] {
        let mut tab = Tab::developing_on(provider);
        refuse(&mut tab, status, error);
        assert!(tab.notices().contains(cause) && tab.view.assist.call.is_none(), "{cause}: {}", tab.notices());
    }
}

#[test]
fn each_imitation_of_openai_is_read_with_its_own_habits() {
    let end = |event: Value| read_event(&event.to_string()).end.unwrap().unwrap_err().key;
    assert_eq!(end(json!({ "choices": [{ "finish_reason": "aborted" }] })), "engine-stream-error");
    assert_eq!(end(json!({ "error": "Unexpected endpoint or method. (POST /chat/completions)" })), "engine-no-version");
    for (reply, total) in [(10, 140), (40, 140)] {
        let usage = json!({ "prompt_tokens": 100, "completion_tokens": reply, "total_tokens": total, "completion_tokens_details": { "reasoning_tokens": 30 } });
        assert_eq!(read_event(&json!({ "usage": usage }).to_string()).tokens.output, 40);
    }
    let models =
        json!({ "data": [{ "id": "talks" }, { "id": "embeds", "capabilities": { "completion_chat": false } }] });
    assert_eq!((Provider::Mistral.route().dialect().read_models)(&models).models, ["talks"]);
}

#[test]
fn a_model_that_is_silent_for_three_minutes_is_asked_about_and_not_cut_off() {
    let mut tab = Tab::developing_on(Provider::OpenAi);
    tab.wait(100_000);
    tab.stream_text("{\"cards\":");
    tab.wait(100_000);
    assert_eq!(tab.notices(), "");
    tab.wait(81_000);
    assert!(tab.notices().contains("said nothing for three minutes") && tab.view.assist.call.is_some());
    tab.reply(r#"[{"text":"And the frost?"}]}"#);
    assert_eq!((tab.proposals().count(), &*tab.notices()), (1, ""));
}
