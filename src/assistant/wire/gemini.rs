//! Google's Gemini API.

use serde_json::{Value, json};

use super::{Delta, Dialect, HttpRequest, Page, Prompt, Role, Server, Tokens, ending, entries, in_url, text_of};
use crate::phrase;

pub(super) static DIALECT: Dialect = Dialect { request, read_event, list_models, read_models };

fn call(server: &Server, path: &str, body: Option<Value>) -> HttpRequest {
    server.call(format!("{}/models{path}", server.root(&["/models"])), ("x-goog-api-key", ""), body)
}

fn request(server: &Server, prompt: &Prompt) -> HttpRequest {
    let turn = |(role, text)| json!({ "role": if role == Role::Model { "model" } else { "user" }, "parts": [{ "text": text }] });
    let mut body = json!({ "contents": prompt.turns().map(turn).collect::<Value>(), "generationConfig": {} });
    let system = json!({ "text": prompt.system });
    match body["contents"][0]["parts"].as_array_mut() {
        // Gemma refuses a system instruction.
        Some(first) if server.is_plain => first.insert(0, system),
        _ => body["systemInstruction"] = json!({ "parts": [system] }),
    }
    if let Some(schema) = server.schema(prompt) {
        body["generationConfig"] = json!({ "responseMimeType": "application/json", "responseJsonSchema": schema });
    }
    server.add_thinking(&mut body["generationConfig"]);
    let model = in_url(server.model.trim().trim_start_matches("models/"));
    call(server, &format!("/{model}:streamGenerateContent?alt=sse"), Some(body))
}

fn read_event(data: &str) -> Delta {
    let event: Value = serde_json::from_str(data).unwrap_or_default();
    let (candidate, usage) = (&event["candidates"][0], &event["usageMetadata"]);
    let parts = |are_thoughts: bool| {
        let parts = entries(&candidate["content"]["parts"]).filter(|part| (part["thought"] == true) == are_thoughts);
        parts.map(|part| text_of(&part["text"])).collect()
    };
    let blocked = event["promptFeedback"]["blockReason"].is_string().then(|| Err(phrase!("engine-refused")));
    Delta::error_in(&event).unwrap_or_else(|| Delta {
        text: parts(false),
        reasoning: parts(true),
        tokens: Tokens::of(
            &[&usage["promptTokenCount"]],
            &[&usage["candidatesTokenCount"], &usage["thoughtsTokenCount"]],
        ),
        end: blocked.or(ending(&candidate["finishReason"])),
        is_last: false,
    })
}

fn list_models(server: &Server, cursor: &str) -> HttpRequest {
    call(server, &format!("?pageSize=100{cursor}"), None)
}

fn read_models(list: &Value) -> Page {
    let writes =
        |model: &&Value| entries(&model["supportedGenerationMethods"]).any(|method| method == "generateContent");
    let name = |model: &Value| text_of(&model["name"]).trim_start_matches("models/").to_owned();
    let token = list["nextPageToken"].as_str().filter(|token| !token.is_empty());
    Page {
        models: entries(&list["models"]).filter(writes).map(name).collect(),
        cursor: token.map(|token| format!("&pageToken={}", in_url(token))),
    }
}
