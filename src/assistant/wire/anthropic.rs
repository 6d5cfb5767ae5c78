//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Delta, Dialect, HttpRequest, Page, Prompt, Server, Tokens, ending, entries, in_url, messages, text_of};

pub(super) static DIALECT: Dialect = Dialect { request, read_event, list_models, read_models };

/// The field is required. Thinking spends it too, and some models think unasked.
const MAX_TOKENS: usize = 32_000;

fn call(server: &Server, path: &str, body: Option<Value>) -> HttpRequest {
    let mut request = server.call(format!("{}/v1{path}", server.root(&["/messages", "/v1"])), ("x-api-key", ""), body);
    request.headers.push(("anthropic-version", "2026-10-21".into()));
    request.headers.push(("anthropic-dangerous-direct-browser-access", "true".into()));
    request
}

fn request(server: &Server, prompt: &Prompt) -> HttpRequest {
    let mut body = json!({
        "model": server.model.trim(),
        "stream": true,
        "max_tokens": MAX_TOKENS,
        "system": prompt.system,
        "messages": messages(prompt, false),
    });
    if let Some(schema) = server.schema(prompt) {
        body["output_config"] = json!({ "format": { "type": "json_schema", "schema": schema } });
    }
    server.add_thinking(&mut body);
    call(server, "/messages", Some(body))
}

fn read_event(data: &str) -> Delta {
    let event: Value = serde_json::from_str(data).unwrap_or_default();
    let usage = if event["usage"].is_null() { &event["message"]["usage"] } else { &event["usage"] };
    let input = ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"].map(|name| &usage[name]);
    let is_last = event["type"] == "message_stop";
    Delta::error_in(&event).unwrap_or_else(|| Delta {
        text: text_of(&event["delta"]["text"]),
        reasoning: text_of(&event["delta"]["thinking"]),
        tokens: Tokens::of(&input, &[&usage["output_tokens"]]),
        end: ending(&event["delta"]["stop_reason"]).or(is_last.then_some(Ok(()))),
        is_last,
    })
}

fn list_models(server: &Server, cursor: &str) -> HttpRequest {
    call(server, &format!("/models?limit=100{cursor}"), None)
}

fn read_models(list: &Value) -> Page {
    let cursor = (list["has_more"] == true).then(|| format!("&after_id={}", in_url(&text_of(&list["last_id"]))));
    Page { models: entries(&list["data"]).map(|model| text_of(&model["id"])).collect(), cursor }
}
