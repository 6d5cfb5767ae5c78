//! What goes wrong between Kairos and a model, in each dialect.

use kairos::{
    assistant::{log::Outcome, wire::faults::Circumstances},
    board::Kind,
    editor::{
        assist::{Phase, Stream},
        cards, library,
        settings::Provider,
    },
};
use serde_json::json;

use crate::{
    dialects::{CARD, DIALECTS, Part},
    harness::*,
};

fn assert_failed(tab: &Tab, cause: &str, kept: usize) {
    let said = tab.notices();
    assert!(said.contains(cause), "{:?}: {said}", tab.shell.settings.provider);
    assert!(tab.shell.notices.shown[0].is_error, "{:?}: {said}", tab.shell.settings.provider);
    assert!(tab.view.assist.call.is_none());
    assert!(tab.shell.notices.shown[0].action.is_some());
    assert_eq!((tab.texts(), tab.proposals().count()), (THREE_IDEAS.map(String::from).to_vec(), kept));
    assert_eq!(tab.logged_calls().next().unwrap().outcome, Outcome::Failed);
    assert!(!format!("{:?}{}", tab.shell.notices, tab.stored()).contains(KEY));
}

#[test]
fn a_refusal_that_will_not_pass_is_named_and_not_tried_again() {
    let quoted = format!("Incorrect API key provided: {KEY}");
    let refusals = [
        (Provider::OpenAi, 401, json!({ "error": { "message": quoted } }), "refused the API key"),
        (Provider::OpenAi, 429, json!({ "error": { "type": "insufficient_quota" } }), "no credit"),
        (Provider::OpenAi, 400, json!({ "error": { "code": "context_length_exceeded" } }), "lower the token budget"),
        (Provider::Anthropic, 401, json!({ "error": { "message": "invalid x-api-key" } }), "refused the API key"),
        (
            Provider::Anthropic,
            401,
            json!({ "error": { "message": "CORS requests are not allowed for this Organization" } }),
            "bars calls from browsers",
        ),
        (Provider::Anthropic, 400, json!({ "error": { "message": "Your credit balance is too low" } }), "no credit"),
        (
            Provider::Anthropic,
            429,
            json!({ "error": { "details": { "error_code": "enforced_spend_limit_reached" } } }),
            "no credit",
        ),
        (Provider::Gemini, 400, json!({ "error": { "message": "API key not valid" } }), "refused the API key"),
        (
            Provider::Gemini,
            429,
            json!({ "error": { "details": [{ "quotaId": "RequestsPerDay" }, { "retryDelay": "3s" }] } }),
            "until tomorrow",
        ),
        (Provider::Xai, 400, json!({ "code": "invalid", "error": quoted }), "refused the API key"),
        (Provider::DeepSeek, 402, json!({ "error": { "message": "Insufficient Balance" } }), "no credit"),
        (
            Provider::Mistral,
            400,
            json!({ "object": "error", "message": "Invalid model: m" }),
            "no such address or model",
        ),
        (Provider::OpenRouter, 403, json!({ "error": { "message": "Your input was flagged" } }), "declined to answer"),
        (Provider::Ollama, 401, json!({ "error": "unauthorized" }), "refused the API key"),
        (Provider::Ollama, 402, json!({ "error": "payment required" }), "no credit"),
        (Provider::Ollama, 404, json!({ "error": "model 'm' not found" }), "no such address or model"),
        (Provider::Custom, 0, json!(""), "final address"),
    ];
    for (provider, status, body, cause) in refusals {
        let mut tab = Tab::developing_on(provider);
        tab.stream(Stream::Status(status, body.to_string()));
        tab.settle();
        assert_failed(&tab, cause, 0);
        assert_eq!(tab.requests.len(), 1);
    }
}

#[test]
fn a_busy_server_is_tried_twice_more_after_the_wait_that_it_asks_for() {
    for (provider, status) in DIALECTS.into_iter().flat_map(|it| [429, 500, 529].map(|status| (it, status))) {
        let mut tab = Tab::developing_on(provider);
        for attempt in 1..=2 {
            let in_body = json!({ "error": { "details": [{ "retryDelay": "7s" }] } });
            tab.stream(Stream::Advice {
                wait_millis: (provider != Provider::Gemini).then_some(7_000),
                should_retry: None,
            });
            tab.stream(Stream::Status(
                status,
                if provider == Provider::Gemini { in_body.to_string() } else { String::new() },
            ));
            tab.wait(6_900);
            assert_eq!(
                (tab.requests.len(), tab.view.assist.call.as_ref().unwrap().phase),
                (attempt, Phase::Pausing(7))
            );
            tab.wait(200);
        }
        tab.stream(Stream::Status(status, String::new()));
        tab.wait(60_000);
        assert_failed(&tab, if status == 429 { "fewer requests" } else { "The server failed" }, 0);
        assert_eq!((tab.requests.len(), tab.logged_calls().next().unwrap().attempts), (3, 3));
    }
}

#[test]
fn a_long_wait_is_left_to_the_user_and_a_header_can_forbid_another_try() {
    for (wait_millis, should_retry, said) in
        [(Some(600_000), None, "about 10 minutes"), (None, Some(false), "The server failed")]
    {
        let mut tab = Tab::developing_on(Provider::Anthropic);
        tab.stream(Stream::Advice { wait_millis, should_retry });
        tab.stream(Stream::Status(503, String::new()));
        assert_failed(&tab, said, 0);
    }
}

#[test]
fn a_server_that_refuses_an_optional_field_is_asked_once_without_any() {
    for provider in DIALECTS {
        let mut tab = Tab::developing_on(provider);
        assert!(tab.requests[0].1.body.contains("additionalProperties"));
        tab.stream(Stream::Status(400, "unknown field".into()));
        assert!(!tab.requests[1].1.body.contains("additionalProperties"));
        assert!(tab.requests[1].1.body.contains("thinking partner"));
        tab.stream(Stream::Status(400, "unknown field".into()));
        assert_failed(&tab, "refused the request", 0);
    }
}

#[test]
fn a_stream_that_breaks_keeps_what_had_arrived() {
    let leak = format!("Overloaded for {KEY}");
    for provider in DIALECTS {
        let half = Part::Text(r#",{"id":"n2","text":"Hal"#);
        for (last, cause) in
            [(Part::Error(&leak), "Overloaded for …"), (Part::Truncated, "length limit"), (half, "closed before")]
        {
            let mut tab = Tab::developing_on(provider);
            tab.receive_all(&[Part::Text(CARD), last]);
            assert_failed(&tab, cause, 1);
            assert!(tab.notices().contains("What had arrived is kept"));
            assert!(tab.reopened().proposals().count() == 1);
        }
        let mut tab = Tab::developing_on(provider);
        tab.receive(&[Part::Text(CARD)]);
        tab.stream(Stream::Stalled);
        assert_failed(&tab, "sent nothing", 1);
    }
}

#[test]
fn a_reply_that_brings_nothing_says_why_and_stays_readable() {
    for provider in DIALECTS {
        let mut cases = vec![
            (vec![Part::End], "was empty", ""),
            (vec![Part::Thought("Let me see"), Part::End], "was empty", "Let me see"),
            (vec![Part::Text("I would rather not."), Part::End], "no card or link", "I would rather not."),
        ];
        cases.extend((provider != Provider::Ollama).then_some((vec![Part::Refusal], "declined to answer", "")));
        for (parts, cause, readable) in cases {
            let mut tab = Tab::developing_on(provider);
            // It is asked once more, without its switch.
            if provider == Provider::Ollama && cause == "was empty" {
                tab.receive(&parts);
            }
            tab.receive_all(&parts);
            assert_failed(&tab, cause, 0);
            assert!(tab.shell.notices.shown[0].quoted.contains(readable));
        }
    }
}

#[test]
fn a_request_that_the_browser_blocks_gets_the_cure_for_its_cause() {
    let page = Circumstances { page_origin: "https://kairos.test".into(), ..Circumstances::default() };
    let barred = Circumstances { is_server_up: true, ..page.clone() };
    let rows = [
        (Provider::Ollama, "http://localhost:1", barred.clone(), "OLLAMA_ORIGINS=https://kairos.test"),
        (Provider::LmStudio, "http://localhost:1", barred.clone(), "lms server start --cors"),
        (Provider::Anthropic, "https://model.test", barred.clone(), "(CORS)"),
        (Provider::Gemini, "https://model.test", barred, "(CORS)"),
        (Provider::OpenAi, "https://model.test", Circumstances { is_offline: true, ..page.clone() }, "is offline"),
        (
            Provider::Ollama,
            "http://localhost:1",
            Circumstances { is_safari: true, ..page.clone() },
            "Safari does not let",
        ),
        (Provider::Ollama, "http://localhost:1", Circumstances { is_offline: true, ..page.clone() }, "local network"),
        (Provider::Custom, "http://model.test", page, "over https"),
    ];
    for (provider, address, seen, cure) in rows {
        let mut tab = Tab::with_canvas(&canvas(&THREE_IDEAS, &[]));
        tab.use_provider(provider);
        tab.configure(|settings| settings.base_url = address.into());
        tab.run("op-develop");
        tab.settle();
        tab.stream(Stream::Blocked(seen));
        assert_failed(&tab, cure, 0);
    }
}

#[test]
fn stopping_or_leaving_the_board_ends_the_call_and_keeps_what_had_arrived() {
    for (provider, command) in DIALECTS.into_iter().flat_map(|it| [(it, "op-cancel"), (it, "new-board")]) {
        let mut tab = Tab::developing_on(provider);
        let board = tab.doc.id.clone();
        tab.receive(&[Part::Text(CARD)]);
        tab.run(command);
        tab.receive_all(&[Part::Text(r#",{"text":"Too late"}]}"#), Part::End]);
        assert_eq!(tab.proposals().count(), usize::from(command == "op-cancel"));
        tab.send(library::Msg::Open(board));
        tab.settle();
        assert_eq!((tab.proposals().count(), tab.logged_calls().next().unwrap().outcome), (1, Outcome::Cancelled));
    }
}

#[test]
fn stopping_during_a_pause_sends_nothing_more() {
    let mut tab = Tab::developing_on(Provider::OpenAi);
    tab.stream(Stream::Status(500, String::new()));
    tab.run("op-cancel");
    tab.wait(10_000);
    assert_eq!(tab.requests.len(), 1);
}

#[test]
fn a_link_to_a_card_deleted_meanwhile_is_listed_as_dropped() {
    for provider in DIALECTS {
        let mut tab = Tab::developing_on(provider);
        tab.send(cards::Msg::Remove(Kind::Card.key(&id("c1"))));
        let links = r#"],"links":[{"from":"c1","to":"n1"},{"from":"c2","to":"n1"},{"from":"c3","to":"n1"}]}"#;
        tab.receive_all(&[Part::Text(CARD), Part::Text(links), Part::End]);
        assert!(tab.notices().contains("has been deleted"), "{}", tab.notices());
        tab.run("accept-all");
        assert_eq!((tab.texts().len(), tab.board().links().len()), (3, 2));
    }
}
