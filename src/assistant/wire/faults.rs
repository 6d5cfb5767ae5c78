//! Names the cause and the cure of a failed request, and says whether to send it again.

use serde_json::Value;

use super::{Server, entries, origin, providers::Provider};
use crate::{i18n::Phrase, phrase, text::markdown};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Redirected,
    BrowsersBarred,
    NoCredit,
    DailyQuota,
    Moderated,
    WrongKey,
    NotFound,
    TooLong,
    RateLimit,
    ServerError,
    BadRequest,
}

/// What providers say of a cause that their status hides, in lower case, each with its own advice.
const PARTICULARS: [(&[&str], Cause, &str); 4] = [
    (&["anthropic-workspace-id"], Cause::WrongKey, "engine-workspace"),
    (&["limit: 0,", "limit: 0\\n", "tier_not_allowed"], Cause::NotFound, "engine-not-in-plan"),
    (
        &["only supported in v1/responses", "not allowed on chat completions", "not a chat model"],
        Cause::NotFound,
        "engine-not-for-chat",
    ),
    (&["must be verified"], Cause::NotFound, "engine-unverified"),
];

fn particular(body: &str) -> Option<(Cause, &'static str)> {
    let body = markdown::head(body, 4_000).to_lowercase();
    PARTICULARS
        .iter()
        .find(|(marks, ..)| marks.iter().any(|mark| body.contains(mark)))
        .map(|(_, cause, key)| (*cause, *key))
}

impl Cause {
    /// Providers disagree on statuses: a wrong key can be 400, and an empty account 400, 403 or 429.
    pub fn of(status: u16, body: &str) -> Self {
        if let Some((cause, _)) = particular(body).filter(|_| (400..500).contains(&status)) {
            return cause;
        }
        let body = markdown::head(body, 4_000).to_lowercase().replace('_', " ");
        let says = |marks: &[&str]| marks.iter().any(|mark| body.contains(mark));
        let is_spent = says(&[
            "insufficient quota",
            "credit balance",
            "spend limit",
            "usage limit",
            "any credits",
            "available credits",
            "credits are depleted",
            "spending cap",
        ]);
        match status {
            0 => Self::Redirected,
            500.. | 408 | 409 => Self::ServerError,
            _ if says(&["cors requests are not allowed"]) => Self::BrowsersBarred,
            _ if status == 402 || is_spent => Self::NoCredit,
            429 if says(&["request too large"]) => Self::TooLong,
            429 if says(&["perday", "per-day"]) => Self::DailyQuota,
            429 => Self::RateLimit,
            403 if says(&["moderation", "flagged"]) => Self::Moderated,
            401 | 403 => Self::WrongKey,
            404 | 405 => Self::NotFound,
            413 => Self::TooLong,
            _ if says(&["api key"]) => Self::WrongKey,
            _ if says(&[
                "model not found",
                "model not exist",
                "invalid model",
                "not a valid model",
                "supported api model names",
            ]) =>
            {
                Self::NotFound
            }
            _ if says(&[
                "context length",
                "context size",
                "context window",
                "too long",
                "input token count",
                "prompt length",
            ]) =>
            {
                Self::TooLong
            }
            _ => Self::BadRequest,
        }
    }

    /// Whether the same request may work a moment later.
    pub fn passes(self) -> bool {
        matches!(self, Self::RateLimit | Self::ServerError)
    }

    /// Whether the cure lies in the settings.
    pub fn is_in_settings(self) -> bool {
        matches!(self, Self::Redirected | Self::BrowsersBarred | Self::WrongKey | Self::NotFound | Self::TooLong)
    }

    fn phrase(self) -> Phrase {
        match self {
            Self::Redirected => phrase!("engine-redirected"),
            Self::BrowsersBarred => phrase!("engine-browsers-barred"),
            Self::NoCredit => phrase!("engine-no-credit"),
            Self::DailyQuota => phrase!("engine-daily-quota"),
            Self::Moderated => phrase!("engine-refused"),
            Self::WrongKey => phrase!("engine-wrong-key"),
            Self::NotFound => phrase!("engine-not-found"),
            Self::TooLong => phrase!("engine-too-long"),
            Self::RateLimit => phrase!("engine-rate-limit"),
            Self::ServerError => phrase!("engine-server-error"),
            Self::BadRequest => phrase!("engine-bad-request"),
        }
    }
}

/// Names the cause and the cure of an HTTP error.
pub fn explain_status(status: u16, body: &str) -> Phrase {
    let json = serde_json::from_str(body).unwrap_or_else(|_| Value::from(body));
    match Cause::of(status, body) {
        Cause::Redirected => Cause::Redirected.phrase(),
        cause => phrase!(
            "engine-status",
            cause = particular(body).map_or(cause.phrase(), |(_, key)| Phrase::new(key)),
            status = status.to_string(),
            detail = detail(&json)
        ),
    }
}

/// As [`explain_status`], with what the server's settings say about it.
pub(crate) fn explain_refusal(server: &Server, status: u16, body: &str) -> Phrase {
    let why = explain_status(status, &server.without_key(body));
    let is_bare = origin(&server.base_url).is_some_and(|origin| origin.eq_ignore_ascii_case(server.root(&[])));
    match Cause::of(status, body) {
        Cause::WrongKey if status == 401 && server.clean_key().is_empty() => phrase!("engine-key-missing"),
        Cause::NotFound if is_bare && server.provider == Provider::Custom => phrase!("engine-no-version", why = why),
        _ => why,
    }
}

pub(super) fn in_stream(event: &Value) -> Phrase {
    match Cause::of(400, &event.to_string()) {
        // LM Studio says this with a status of 200.
        _ if detail(event).starts_with("Unexpected endpoint") => {
            phrase!("engine-no-version", why = Cause::NotFound.phrase())
        }
        cause @ (Cause::NoCredit | Cause::TooLong) => cause.phrase(),
        _ => phrase!("engine-stream-error", detail = detail(event)),
    }
}

fn detail(error: &Value) -> String {
    // OpenRouter says only that its provider failed, and keeps that one's words apart.
    if let Some(raw) = error["error"]["metadata"]["raw"].as_str() {
        return detail(&serde_json::from_str(raw).unwrap_or_else(|_| Value::from(raw)));
    }
    let places = [&error["error"]["message"], &error["error"], &error["message"], &error["detail"], error];
    let message = places.into_iter().find_map(Value::as_str);
    let said = message.map_or_else(|| error.to_string(), str::to_owned);
    // A proxy answers with a page, whose title is all that it has to say.
    let title = || Some(said.split_once("<title>")?.1.split_once("</title>")?.0);
    let said = if said.trim_start().starts_with('<') { title().unwrap_or_default() } else { &said };
    if said.contains(char::is_alphabetic) { markdown::shorten(said, 240) } else { String::new() }
}

/// The milliseconds that Gemini asks for in the body, where others use a header.
pub fn wait_in(body: &str) -> Option<u32> {
    let json: Value = serde_json::from_str(body).ok()?;
    let delay = entries(&json["error"]["details"]).find_map(|detail| detail["retryDelay"].as_str())?;
    Some((delay.trim_end_matches('s').parse::<f64>().ok()? * 1_000.0) as u32)
}

/// What the page knows of a request that the browser failed without saying why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circumstances {
    pub page_origin: String,
    pub is_offline: bool,
    pub is_safari: bool,
    /// The server answered a request whose reply the page did not ask to read.
    pub is_server_up: bool,
}

pub fn explain_silence(server: &Server, seen: &Circumstances) -> Phrase {
    let address = origin(&server.base_url).unwrap_or_default();
    let is_loopback = ["://localhost", "://127.", "://[::1]"].iter().any(|host| address.contains(host));
    let is_mixed = seen.page_origin.starts_with("https:") && address.starts_with("http:");
    let cause = match server.provider {
        Provider::Ollama if seen.is_server_up => phrase!("engine-cors-ollama"),
        Provider::LmStudio if seen.is_server_up => phrase!("engine-cors-lmstudio"),
        Provider::LlamaCpp if seen.is_server_up => phrase!("engine-cors-llamacpp"),
        Provider::OpenAi if seen.is_server_up && server.base_url == Provider::OpenAi.preset().base_url => {
            phrase!("engine-hidden-refusal")
        }
        _ if seen.is_server_up => phrase!("engine-cors"),
        _ if seen.is_offline && !is_loopback => phrase!("engine-offline"),
        _ if is_mixed && seen.is_safari => phrase!("engine-mixed-safari"),
        _ if is_mixed && is_loopback => phrase!("engine-local-network"),
        _ if is_mixed => phrase!("engine-mixed"),
        _ => phrase!("engine-unreachable"),
    };
    cause.with("server", address).with("page", seen.page_origin.as_str())
}
