//! What goes to a model's server and what comes back, as plain data. A dialect is a file, and a provider a row of
//! [`providers`].

mod anthropic;
mod concessions;
pub mod faults;
mod frames;
mod gemini;
mod ollama;
pub mod openai;
pub mod providers;

pub(crate) use concessions::Concessions;
pub use frames::Frames;
use providers::{Provider, Schemas};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Prompt, Role};
use crate::{i18n::Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Server {
    pub provider: Provider,
    pub base_url: String,
    pub model: String,
    pub key: String,
    pub thinks: bool,
    /// Leaves out every optional field, for a server that has refused one.
    pub is_plain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HttpRequest {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    /// Empty for a GET.
    pub body: String,
}

/// As the server counted them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tokens {
    pub input: usize,
    pub output: usize,
}

impl Tokens {
    fn of(input: &[&Value], output: &[&Value]) -> Self {
        let sum =
            |counts: &[&Value]| counts.iter().filter_map(|count| count.as_u64()).map(|n| n.min(1 << 28)).sum::<u64>();
        Self { input: sum(input) as usize, output: sum(output) as usize }
    }

    /// Servers send running totals, and may send each side at a different time.
    pub fn update(&mut self, later: Self) {
        *self = Self { input: self.input.max(later.input), output: self.output.max(later.output) };
    }

    pub fn phrase(self) -> Option<Phrase> {
        (self != Self::default()).then(|| phrase!("tokens-used", input = self.input, output = self.output))
    }
}

/// What one event of the stream adds.
#[derive(Debug, Default, PartialEq)]
pub struct Delta {
    pub text: String,
    pub reasoning: String,
    pub tokens: Tokens,
    /// Set once the server says that the reply is over: with a problem, if it ended badly.
    pub end: Option<Result<(), Phrase>>,
    /// Whether nothing follows. The count of tokens can come after `end`.
    pub is_last: bool,
}

impl Delta {
    /// The error that an event holds in place of a reply, whatever its dialect.
    fn error_in(event: &Value) -> Option<Self> {
        let is_error = !event["error"].is_null() || event["object"] == "error";
        is_error.then(|| Self { end: Some(Err(faults::in_stream(event))), is_last: true, ..Self::default() })
    }
}

/// Why a model stopped, from any dialect's word for it.
fn ending(reason: &Value) -> Option<Result<(), Phrase>> {
    Some(match reason.as_str().filter(|reason| !reason.is_empty())?.to_lowercase().as_str() {
        "length" | "max_tokens" | "model_length" | "model_context_window_exceeded" | "continuation" => {
            Err(phrase!("engine-cut-short"))
        }
        "content_filter" | "refusal" | "safety" | "recitation" | "blocklist" | "prohibited_content" | "spii"
        | "language" => Err(phrase!("engine-refused")),
        odd @ ("error"
        | "other"
        | "aborted"
        | "unload"
        | "insufficient_system_resource"
        | "schema_enforcement_failed") => Err(phrase!("engine-stream-error", detail = odd)),
        _ => Ok(()),
    })
}

/// A page of a server's models.
#[derive(Debug, Default, PartialEq)]
pub struct Page {
    pub models: Vec<String>,
    /// What to ask for the next one with.
    pub cursor: Option<String>,
}

pub struct Dialect {
    pub request: fn(&Server, &Prompt) -> HttpRequest,
    pub read_event: fn(&str) -> Delta,
    /// The cursor is empty for the first page.
    pub list_models: fn(&Server, &str) -> HttpRequest,
    pub read_models: fn(&Value) -> Page,
}

/// The scheme, host and port of an http or https address.
pub fn origin(url: &str) -> Option<String> {
    // Without the slashes, a browser would take it for a path on the page's own site.
    let url = url::Url::parse(url).ok().filter(|_| url.contains("://"))?;
    let has_login = !url.username().is_empty() || url.password().is_some();
    (matches!(url.scheme(), "http" | "https") && !has_login).then(|| url.origin().ascii_serialization())
}

impl Server {
    /// A header can only hold visible ASCII; anything else came along when the key was pasted.
    pub fn clean_key(&self) -> String {
        self.key.chars().filter(char::is_ascii_graphic).collect()
    }

    /// Text from this server, which may quote the key that it refuses.
    pub fn without_key(&self, text: &str) -> String {
        let key = self.clean_key();
        if key.len() < 4 { text.to_owned() } else { text.replace(&key, "…") }
    }

    /// The address without the `endings` that people paste along with it, taken off in turn.
    fn root(&self, endings: &[&str]) -> &str {
        endings.iter().fold(self.base_url.trim().trim_end_matches('/'), |url, ending| url.trim_end_matches(ending))
    }

    /// `key_header` is its name, and what stands before the key.
    fn call(&self, url: String, key_header: (&'static str, &str), body: Option<Value>) -> HttpRequest {
        let (key, (name, scheme)) = (self.clean_key(), key_header);
        let mut headers = Vec::from_iter(body.is_some().then(|| ("Content-Type", "application/json".to_owned())));
        headers.extend((!key.is_empty()).then(|| (name, format!("{scheme}{key}"))));
        HttpRequest { url, headers, body: body.map(|body| body.to_string()).unwrap_or_default() }
    }

    /// The reply's schema, in the form that this provider takes.
    fn schema(&self, prompt: &Prompt) -> Option<Value> {
        let mut schema = prompt.schema.clone().filter(|_| !self.is_plain)?;
        if self.provider.preset().schemas != Schemas::Bounded {
            unbind(&mut schema);
        }
        Some(schema)
    }

    /// Adds the provider's fields for thinking, or for not thinking.
    fn add_thinking(&self, fields: &mut Value) {
        let added = self.provider.preset().thinking[usize::from(self.thinks)];
        if let (false, Some(fields), Ok(Value::Object(added))) =
            (self.is_plain, fields.as_object_mut(), serde_json::from_str(added))
        {
            fields.extend(added);
        }
    }
}

const BEARER: (&str, &str) = ("Authorization", "Bearer ");

/// Hosted providers refuse or ignore limits, and compile each new list of ids afresh.
fn unbind(schema: &mut Value) {
    let Some(fields) = schema.as_object_mut() else { return };
    fields.retain(|name, _| !matches!(name.as_str(), "minLength" | "maxLength" | "minItems" | "maxItems" | "pattern"));
    let is_id = |value: &Value| value.as_str().is_some_and(|name| name.ends_with(|c: char| c.is_ascii_digit()));
    fields.retain(|name, value| name != "enum" || !is_id(&value[0]));
    fields.values_mut().for_each(unbind);
}

/// The turns as `role` and `content`, which three dialects share.
fn messages(prompt: &Prompt, with_system: bool) -> Vec<Value> {
    let turns = prompt.turns().map(|(role, text)| (if role == Role::Model { "assistant" } else { "user" }, text));
    let system = with_system.then_some(("system", prompt.system.as_str()));
    system.into_iter().chain(turns).map(|(role, text)| json!({ "role": role, "content": text })).collect()
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn entries(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A value from a server, as part of an address.
fn in_url(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, UNSAFE_IN_URL).to_string()
}

const UNSAFE_IN_URL: &percent_encoding::AsciiSet =
    &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
