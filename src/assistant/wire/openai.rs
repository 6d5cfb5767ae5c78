//! OpenAI's chat dialect, which most servers imitate.

use serde_json::{Value, json};

use super::{
    BEARER, Dialect, Page, Prompt, Tokens, ending, entries, in_url, messages,
    providers::{Provider, Schemas},
    text_of,
};
pub use super::{Delta, HttpRequest, Server, faults::explain_status, origin};
use crate::phrase;

pub(super) static DIALECT: Dialect = Dialect { request, read_event, list_models, read_models };

/// With no cap, it wants the credit for the longest reply that the model could write.
const OPENROUTER_CAP: usize = 16_000;
const PATH: &str = "/chat/completions";

pub fn request(server: &Server, prompt: &Prompt) -> HttpRequest {
    let preset = server.provider.preset();
    let mut body = json!({ "model": server.model.trim(), "stream": true, "messages": messages(prompt, true) });
    if let Some(schema) = server.schema(prompt) {
        body["response_format"] = match preset.schemas {
            Schemas::JsonOnly => json!({ "type": "json_object" }),
            _ => {
                json!({ "type": "json_schema", "json_schema": { "name": "proposals", "strict": true, "schema": schema } })
            }
        };
    }
    if preset.counts_on_request && !server.is_plain {
        body["stream_options"] = json!({ "include_usage": true });
    }
    if server.provider == Provider::OpenRouter {
        body["max_tokens"] = json!(OPENROUTER_CAP);
    }
    server.add_thinking(&mut body);
    server.call(format!("{}{PATH}", server.root(&[PATH])), BEARER, Some(body))
}

pub fn read_event(data: &str) -> Delta {
    if data.trim() == "[DONE]" {
        return Delta { end: Some(Ok(())), is_last: true, ..Delta::default() };
    }
    let event: Value = serde_json::from_str(data).unwrap_or_default();
    if let Some(error) = Delta::error_in(&event) {
        return error;
    }
    let (choice, usage) = (&event["choices"][0], &event["usage"]);
    // A server that ignores `stream` sends the whole message at once.
    let is_whole = choice["delta"].is_null() && choice["message"].is_object();
    let part = &choice[if is_whole { "message" } else { "delta" }];
    let mut delta = Delta {
        text: text_of(&part["content"]),
        reasoning: text_of(if part["reasoning_content"].is_string() {
            &part["reasoning_content"]
        } else {
            &part["reasoning"]
        }),
        tokens: Tokens::of(&[&usage["prompt_tokens"]], &[&usage["completion_tokens"], uncounted_reasoning(usage)]),
        end: ending(&choice["finish_reason"]).or(is_whole.then_some(Ok(()))),
        is_last: is_whole,
    };
    // Mistral's content can be a list, with the thinking in it.
    for chunk in entries(&part["content"]) {
        delta.text += &text_of(&chunk["text"]);
        delta.reasoning.extend(entries(&chunk["thinking"]).map(|thought| text_of(&thought["text"])));
    }
    if !text_of(&part["refusal"]).is_empty() {
        delta.reasoning += &text_of(&part["refusal"]);
        delta.end = Some(Err(phrase!("engine-refused")));
    }
    delta
}

/// xAI leaves the reasoning out of its count of the reply, though not out of the total.
fn uncounted_reasoning(usage: &Value) -> &Value {
    let [prompt, reply, total] =
        ["prompt", "completion", "total"].map(|name| usage[format!("{name}_tokens")].as_u64().unwrap_or(0));
    if total > prompt.saturating_add(reply) {
        &usage["completion_tokens_details"]["reasoning_tokens"]
    } else {
        &Value::Null
    }
}

fn list_models(server: &Server, cursor: &str) -> HttpRequest {
    server.call(format!("{}/models{cursor}", server.root(&[PATH])), BEARER, None)
}

/// Only the query of a link to the next page is followed, so that the key goes nowhere new.
fn read_models(list: &Value) -> Page {
    let linked =
        list["links"]["next"].as_str().and_then(|next| next.split_once('?')).map(|(_, query)| format!("?{query}"));
    let after = (list["has_more"] == true).then(|| format!("?after={}", in_url(&text_of(&list["last_id"]))));
    let chatting = entries(&list["data"]).filter(|model| model["capabilities"]["completion_chat"] != false);
    Page { models: chatting.map(|model| text_of(&model["id"])).collect(), cursor: linked.or(after) }
}
