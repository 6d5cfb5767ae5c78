//! The OpenAI chat dialect, which most servers imitate, as plain data.

use serde_json::{Value, json};

use super::Prompt;
use crate::{i18n::Phrase, phrase, text::markdown};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub base_url: String,
    pub model: String,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HttpRequest {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

/// The scheme, host and port of an http or https address.
pub fn origin(url: &str) -> Option<String> {
    let url = url.trim().to_lowercase();
    let (scheme, rest) = url.split_once("://")?;
    let host =
        rest.split(['/', '?', '#', '\\']).next().filter(|host| !host.is_empty() && !host.contains([' ', '@']))?;
    matches!(scheme, "http" | "https").then(|| format!("{scheme}://{host}"))
}

pub fn request(server: &Server, prompt: &Prompt) -> HttpRequest {
    let mut body = json!({
        "model": server.model.trim(),
        "stream": true,
        "messages": [{ "role": "system", "content": prompt.system }, { "role": "user", "content": prompt.user }],
    });
    if let Some(schema) = &prompt.schema {
        let schema = json!({ "name": "proposals", "strict": true, "schema": schema });
        body["response_format"] = json!({ "type": "json_schema", "json_schema": schema });
    }
    let mut headers = vec![("Content-Type", "application/json".to_owned())];
    // A header can only hold visible ASCII; anything else came along when the key was pasted.
    let key: String = server.key.chars().filter(char::is_ascii_graphic).collect();
    headers.extend((!key.is_empty()).then(|| ("Authorization", format!("Bearer {key}"))));
    let base = server.base_url.trim().trim_end_matches('/').trim_end_matches("/chat/completions");
    HttpRequest { url: format!("{base}/chat/completions"), headers, body: body.to_string() }
}

/// What one event of the stream adds.
#[derive(Debug, Default, PartialEq)]
pub struct Delta {
    pub text: String,
    /// Set once the server says that the reply is over: with a problem, if it ended badly.
    pub end: Option<Result<(), Phrase>>,
}

pub fn read_event(data: &str) -> Delta {
    if data.trim() == "[DONE]" {
        return Delta { text: String::new(), end: Some(Ok(())) };
    }
    let event: Value = serde_json::from_str(data).unwrap_or_default();
    let choice = &event["choices"][0];
    // A server that ignores `stream` sends the whole message at once.
    let content = choice["delta"]["content"].as_str().or(choice["message"]["content"].as_str());
    let end = match choice["finish_reason"].as_str() {
        _ if !event["error"].is_null() => Some(Err(phrase!("engine-stream-error", detail = detail(data)))),
        Some("length") => Some(Err(phrase!("engine-cut-short"))),
        Some("content_filter") => Some(Err(phrase!("engine-refused"))),
        Some("") | None => None,
        Some(_) => Some(Ok(())),
    };
    Delta { text: content.unwrap_or_default().to_owned(), end }
}

/// Names the cause and the cure of an HTTP error.
pub fn explain_status(status: u16, body: &str) -> Phrase {
    let cause = match status {
        401 | 403 => phrase!("engine-wrong-key"),
        402 => phrase!("engine-no-credit"),
        404 | 405 => phrase!("engine-not-found"),
        429 => phrase!("engine-rate-limit"),
        500.. => phrase!("engine-server-error"),
        _ => phrase!("engine-bad-request"),
    };
    phrase!("engine-status", cause = cause, status = status.to_string(), detail = detail(body))
}

fn detail(body: &str) -> String {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let message = [&json["error"]["message"], &json["error"], &json["message"]].into_iter().find_map(Value::as_str);
    markdown::shorten(message.unwrap_or(body), 240)
}
