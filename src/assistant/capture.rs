//! A conversation that was held elsewhere, kept with a board.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{prompt::block, scope::tokens};
use crate::{
    board::{Foreign, Id, Text, Time, is_default, sorting::SharedSort},
    text::{index::roots, markdown, meaning::hash, words::fold},
};

/// What a message costs in a prompt beyond its words.
pub(super) const LINE_TOKENS: usize = 14;
/// Among a card's further keys: who said its words.
pub(crate) const SAID_BY: &str = "said_by";

/// Stands in a message for a file, before its name.
pub const ATTACHED: &str = "📎";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speaker {
    #[default]
    User,
    Assistant,
    Thinking,
}

impl Speaker {
    pub fn named(name: &str) -> Option<Self> {
        match &*fold(name.trim()) {
            "user" | "human" | "you" | "me" | "prompt" | "utilisateur" | "utilisatrice" | "humain" | "vous" | "tu"
            | "moi" => Some(Self::User),
            "assistant" | "model" | "ai" | "bot" | "response" | "ia" | "modele" => Some(Self::Assistant),
            "thinking" => Some(Self::Thinking),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Said {
    pub role: Speaker,
    /// Markdown.
    pub content: Text,
}

impl Said {
    pub fn new(role: Speaker, content: impl AsRef<str>) -> Self {
        Self { role, content: content.as_ref().trim().replace("\r\n", "\n").into() }
    }

    /// With any thinking that is marked in its text as a message before it.
    fn unfolded(self) -> [Self; 2] {
        let split = |tag: &str| {
            let (before, rest) = self.content.split_once(&format!("<{tag}>"))?;
            let (thought, after) = rest.split_once(&format!("</{tag}>"))?;
            Some([Self::new(Speaker::Thinking, thought), Self::new(self.role, format!("{before}{after}"))])
        };
        let marked = ["think", "antThinking"].into_iter().filter(|_| self.role == Speaker::Assistant).find_map(split);
        marked.unwrap_or([Self::default(), self])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Capture {
    /// Of its words, so that importing it again adds nothing.
    pub id: Id,
    pub title: String,
    /// `chatgpt`, `claude` and so on, or `unknown`.
    pub platform: String,
    /// When it began; 0 if that is not known.
    pub at: Time,
    pub imported: Time,
    pub messages: Vec<Said>,
    /// Once it has been mapped: each message that repeats an earlier one, and that one, by their places.
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: Vec<(usize, usize)>,
    #[serde(flatten)]
    pub unknown: Foreign,
}

impl Capture {
    /// Empty messages are left out. Without a title, it takes its first words.
    pub fn new(platform: &str, title: &str, at: Time, said: impl IntoIterator<Item = Said>) -> Self {
        let messages: Vec<Said> =
            said.into_iter().flat_map(Said::unfolded).filter(|it| !it.content.is_empty()).collect();
        let sum = messages.iter().fold(0_u64, |sum, said| sum.rotate_left(7) ^ hash(&said.content));
        let first_words = || messages.first().map(|said| markdown::title(&said.content, 60)).unwrap_or_default();
        let title = Some(markdown::shorten(title, 200)).filter(|title| !title.is_empty()).unwrap_or_else(first_words);
        let platform = markdown::shorten(if platform.is_empty() { "unknown" } else { platform }, 30).to_lowercase();
        Self { id: format!("{sum:016x}").into(), title, platform, at, messages, ..Self::default() }
    }

    /// A message's number for the user: from 1, and not counting the thinking.
    pub(crate) fn number(&self, place: usize) -> usize {
        self.spoken().take_while(|(own, _)| *own <= place).count()
    }

    /// All but the thinking, each with its place.
    pub fn spoken(&self) -> impl Iterator<Item = (usize, &Said)> {
        self.messages.iter().enumerate().filter(|(_, said)| said.role != Speaker::Thinking)
    }
}

/// The messages as a prompt has them, numbered as the user sees them, and how many did not fit. Those that share most
/// words with the `question` go first, then the latest.
pub(crate) fn for_a_prompt(capture: &Capture, question: &str, mut budget: usize) -> (String, usize) {
    let (asked, longest) = (roots(question), budget);
    let mut lines: Vec<_> = capture.spoken().map(|(_, said)| said).zip(1_usize..).collect();
    let all = lines.len();
    let is_short = lines.iter().map(|(said, _)| tokens(&said.content) + LINE_TOKENS).sum::<usize>() <= budget;
    let shown = |said: &'_ Said| markdown::head(&said.content, if is_short { usize::MAX } else { longest }).to_owned();
    if !is_short {
        let is_named = |number: &usize| asked.contains(&number.to_string());
        lines.sort_by_cached_key(|(said, number)| {
            std::cmp::Reverse((is_named(number), roots(&shown(said)).intersection(&asked).count(), *number))
        });
        lines.retain(|(said, _)| {
            budget.checked_sub(tokens(&shown(said)) + LINE_TOKENS).map(|rest| budget = rest).is_some()
        });
        lines.sort_shared_by_key(|(_, number)| *number);
    }
    let is_whole = |(said, _): &&(&Said, usize)| shown(said).len() == said.content.len();
    let left_out = all - lines.iter().filter(is_whole).count();
    let line = |(said, number): (&Said, usize)| json!({ "message": number, "from": said.role, "text": shown(said) });
    (block("captured", lines.into_iter().map(line)), left_out)
}
