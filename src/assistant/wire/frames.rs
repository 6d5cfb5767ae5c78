//! Cuts a response into its events. A parser of server-sent events would not do: Ollama sends lines of JSON, and
//! Gemini and llama.cpp put their errors outside the `data:` field, where it would drop them.

use serde::de::IgnoredAny;

#[derive(Debug, Default)]
pub struct Frames {
    line: Vec<u8>,
    /// An event that goes on over several lines.
    open: String,
}

impl Frames {
    pub fn push(&mut self, bytes: &[u8]) -> Vec<String> {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let mut events = Vec::new();
        for part in bytes.split_inclusive(is_break) {
            self.line.extend_from_slice(part);
            if part.last().is_some_and(is_break) {
                events.extend(self.end_line());
            }
        }
        events
    }

    /// What is left when the response ends, such as a web page that came in place of a reply.
    pub fn finish(mut self) -> Option<String> {
        self.end_line().or(Some(self.open)).filter(|event| !event.is_empty())
    }

    fn end_line(&mut self) -> Option<String> {
        let line = std::mem::take(&mut self.line);
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_end().trim_start_matches('\u{feff}');
        let part = match line.split_once(':') {
            Some(("" | "event" | "id" | "retry", _)) => return None,
            Some(("error", error)) => return Some(format!("{{\"error\":{error}}}")),
            Some(("data", data)) => data.strip_prefix(' ').unwrap_or(data),
            _ => line,
        };
        let is_whole =
            |json: &str| json == "[DONE]" || json.ends_with('}') && serde_json::from_str::<IgnoredAny>(json).is_ok();
        // A line that stands by itself is an event, whatever noise came before it.
        if !part.starts_with(' ') && is_whole(part) {
            self.open.clear();
            return Some(part.to_owned());
        }
        self.open += part;
        (!part.is_empty() && (part.starts_with('}') || self.open.len() < 4_096) && is_whole(&self.open))
            .then(|| std::mem::take(&mut self.open))
    }
}
