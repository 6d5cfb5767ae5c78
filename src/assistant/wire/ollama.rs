//! Ollama's own API. Its OpenAI-compatible one cannot set the window, and drops what does not fit without a word.

use serde_json::{Value, json};

use super::{BEARER, Delta, Dialect, HttpRequest, Page, Prompt, Server, Tokens, ending, entries, messages, text_of};

pub(super) static DIALECT: Dialect = Dialect { request, read_event, list_models, read_models };

const MIN_WINDOW: usize = 8_192;
const ROOM_FOR_REPLY: usize = 2_048;

fn call(server: &Server, path: &str, body: Option<Value>) -> HttpRequest {
    server.call(format!("{}/api{path}", server.root(&["/chat", "/api", "/v1"])), BEARER, body)
}

fn request(server: &Server, prompt: &Prompt) -> HttpRequest {
    // In coarse steps, because each new size loads the model again.
    let window = (prompt.tokens() + ROOM_FOR_REPLY * if server.thinks { 4 } else { 1 }).next_power_of_two();
    let mut body = json!({
        "model": server.model.trim(),
        "stream": true,
        "messages": messages(prompt, true),
        "options": { "num_ctx": window.max(MIN_WINDOW) },
        "truncate": false,
        "shift": false,
    });
    if let Some(schema) = server.schema(prompt) {
        body["format"] = schema;
    }
    server.add_thinking(&mut body);
    call(server, "/chat", Some(body))
}

fn read_event(data: &str) -> Delta {
    let event: Value = serde_json::from_str(data).unwrap_or_default();
    let is_last = event["done"] == true;
    Delta::error_in(&event).unwrap_or_else(|| Delta {
        text: text_of(&event["message"]["content"]),
        reasoning: text_of(&event["message"]["thinking"]),
        tokens: Tokens::of(&[&event["prompt_eval_count"]], &[&event["eval_count"]]),
        end: is_last.then(|| ending(&event["done_reason"]).unwrap_or(Ok(()))),
        is_last,
    })
}

fn list_models(server: &Server, _: &str) -> HttpRequest {
    call(server, "/tags", None)
}

fn read_models(list: &Value) -> Page {
    Page { models: entries(&list["models"]).map(|model| text_of(&model["name"])).collect(), cursor: None }
}
