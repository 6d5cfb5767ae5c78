//! What a request gives up for a server that refuses it or answers nothing: one thing at a time.

use serde_json::{Map, Value};

use super::{HttpRequest, Prompt, Server, faults::Cause, providers::Provider};

/// Less than this leaves no room for a reply.
const MIN_CAP: u64 = 1_000;
/// What every model can write.
const MODEST_CAP: u64 = 4_096;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Concessions {
    thinking_switch: bool,
    token_count: bool,
    schema: bool,
    /// Every optional field.
    all: bool,
    cap: Option<u64>,
    /// The most tokens that the account's credit would pay for.
    affordable: Option<u64>,
}

/// The fields that turn thinking on or off, as the server is set.
fn switch(server: &Server) -> Map<String, Value> {
    serde_json::from_str(server.provider.preset().thinking[usize::from(server.thinks)]).unwrap_or_default()
}

impl Concessions {
    pub fn request(self, server: &Server, prompt: &Prompt) -> HttpRequest {
        let server = Server { is_plain: server.is_plain || self.all, ..server.clone() };
        let prompt = Prompt { schema: prompt.schema.clone().filter(|_| !self.schema), ..prompt.clone() };
        let mut request = (server.provider.route().dialect().request)(&server, &prompt);
        let Ok(mut body) = serde_json::from_str::<Map<String, Value>>(&request.body) else { return request };
        for name in switch(&server).keys().filter(|_| self.thinking_switch) {
            body.shift_remove(name);
            body.get_mut("generationConfig").and_then(Value::as_object_mut).and_then(|it| it.shift_remove(name));
        }
        body.retain(|name, _| !self.token_count || name != "stream_options");
        if let Some(cap) = self.affordable.or(self.cap).filter(|_| body.contains_key("max_tokens")) {
            body.insert("max_tokens".into(), cap.into());
        }
        // Left to itself the model thinks, which takes room.
        if let Some(window) = body.get_mut("options").map(|it| &mut it["num_ctx"]).filter(|_| self.thinking_switch) {
            *window = (window.as_u64().unwrap_or(0) * if server.thinks { 1 } else { 2 }).into();
        }
        request.body = Value::Object(body).to_string();
        request
    }

    /// What to try next. `None` if giving up more would not help.
    pub fn after_refusal(self, server: &Server, prompt: &Prompt, status: u16, body: &str) -> Option<Self> {
        let said = body.to_lowercase();
        if let Some((_, rest)) =
            said.split_once("can only afford ").filter(|_| status == 402 && self.affordable.is_none())
        {
            let tokens: u64 = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            return (tokens >= MIN_CAP).then_some(Self { affordable: Some(tokens / 10 * 9), ..self });
        }
        let names = |marks: &[&str]| marks.iter().any(|mark| said.contains(mark));
        let has_switch = !self.thinking_switch && !switch(server).is_empty();
        Some(match () {
            _ if Cause::of(status, body) != Cause::BadRequest || self.all || server.is_plain => return None,
            _ if self.cap.is_none() && names(&["max_tokens"]) => Self { cap: Some(MODEST_CAP), ..self },
            _ if has_switch && names(&["think", "reasoning", "chat_template_kwargs"]) => {
                Self { thinking_switch: true, ..self }
            }
            _ if !self.token_count && names(&["stream_options"]) => Self { token_count: true, ..self },
            _ if !self.schema && prompt.schema.is_some() && names(&["schema", "format", "grammar"]) => {
                Self { schema: true, ..self }
            }
            // The field that the user asked for is the one that fewest models take.
            _ if has_switch && server.thinks => Self { thinking_switch: true, ..self },
            _ => Self { all: true, ..self },
        })
    }

    /// Under a schema, Ollama's gpt-oss says nothing if told not to think, and LM Studio may file the reply as reasoning.
    pub fn after_empty_reply(self, server: &Server, prompt: &Prompt) -> Option<Self> {
        let is_bound = prompt.schema.is_some() && !self.schema && !self.all;
        match server.provider {
            Provider::Ollama if is_bound && !server.thinks && !self.thinking_switch => {
                Some(Self { thinking_switch: true, ..self })
            }
            Provider::LmStudio if is_bound => Some(Self { schema: true, ..self }),
            _ => None,
        }
    }

    /// What holds for the next call too. The account's credit changes.
    pub fn lasting(self) -> Self {
        Self { affordable: None, ..self }
    }
}
