//! The words of the prompts: a text file for each part and language, with `{variables}`.
//!
//! The reply's form is described and not shown, because a small model copies an example in place of answering.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Lang, Phrase},
    phrase,
};

macro_rules! templates {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("templates/en/", $name, ".txt")), include_str!(concat!("templates/fr/", $name, ".txt")))),*]
    };
}

/// Each has a `template-<name>` message in the catalogues.
const TEMPLATES: &[(&str, &str, &str)] = templates![
    "system",
    "reinjected",
    "selection",
    "framing-develop",
    "framing-link",
    "framing-synthesise",
    "develop-deepen",
    "develop-diverge",
    "develop-bridge",
    "aim-repeat",
    "aim-one-sided",
    "aim-tension",
    "aim-assumption",
    "aim-objection",
    "link",
    "synthesise",
    "synthesise-part",
    "synthesise-several",
    "instruction",
    "reply-format",
    "friction-develop-moderate",
    "friction-develop-strong",
    "friction-link-moderate",
    "friction-link-strong",
    "review-system",
    "review",
    "review-more",
    "audit-system",
    "audit",
    "audit-more",
    "qualify",
    "chat",
    "chat-capture",
    "mirror",
    "compare",
    "merge",
    "map",
    "memo",
    "evidence",
    "brief",
    "brief-dialogue",
    "brief-thinker",
    "brief-writer",
    "brief-repair",
];

pub const VARIABLES: [&str; 12] = [
    "count",
    "instruction",
    "intention",
    "isolated",
    "one_side",
    "other_side",
    "recent_keywords",
    "recent_mechanisms",
    "selected",
    "sensitivity",
    "signals",
    "top_keywords",
];

pub fn names() -> impl Iterator<Item = &'static str> {
    TEMPLATES.iter().map(|(name, ..)| *name)
}

pub fn original(name: &str, lang: Lang) -> &'static str {
    let found = TEMPLATES.iter().find(|(known, ..)| *known == name);
    found.map_or("", |(_, en, fr)| if lang == Lang::Fr { fr } else { en }).trim_end()
}

/// The templates that the user has rewritten, by `<language>/<name>`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Edited(BTreeMap<String, String>);

impl Edited {
    pub fn text(&self, name: &str, lang: Lang) -> &str {
        self.0.get(&format!("{}/{name}", lang.code())).map_or(original(name, lang), String::as_str)
    }

    /// Changes nothing if the text names a variable that does not exist. Other braces, such as JSON's, are text.
    pub fn set(&mut self, name: &str, lang: Lang, text: &str) -> Result<(), Phrase> {
        let braced = text.split('{').skip(1).filter_map(|part| Some(part.split_once('}')?.0));
        let is_name =
            |word: &&str| !word.trim().is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
        if let Some(unknown) = braced.filter(is_name).find(|word| !VARIABLES.contains(word)) {
            return Err(phrase!("template-unknown-variable", name = format!("{{{unknown}}}")));
        }
        let key = format!("{}/{name}", lang.code());
        _ = if text == original(name, lang) { self.0.remove(&key) } else { self.0.insert(key, text.to_owned()) };
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns how many it took, and the texts that it left because it has others under their names.
    pub(crate) fn add_missing(&mut self, other: &Self) -> (usize, Vec<String>) {
        let (before, mut differing) = (self.0.len(), Vec::new());
        for (name, text) in &other.0 {
            if self.0.entry(name.clone()).or_insert_with(|| text.clone()) != text {
                differing.push(format!("{name}\n{text}"));
            }
        }
        (self.0.len() - before, differing)
    }
}

/// Fills in one pass, so that a value which itself looks like a `{variable}` stays as it is.
pub fn fill(template: &str, variables: &[(&str, String)]) -> String {
    let mut parts = template.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = |(name, rest)| Some((&variables.iter().find(|(known, _)| *known == name)?.1, rest));
        match part.split_once('}').and_then(known) {
            Some((value, rest)) => filled.extend([value, rest]),
            None => filled.extend(["{", part]),
        }
    }
    filled
}
