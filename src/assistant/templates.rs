//! The words of the prompts: a text file for each part and language, with `{variables}`.
//!
//! The reply's form is described and not shown, because a small model copies an example in place of answering.

use crate::i18n::Lang;

macro_rules! templates {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("templates/en/", $name, ".txt")), include_str!(concat!("templates/fr/", $name, ".txt")))),*]
    };
}

const TEMPLATES: &[(&str, &str, &str)] = templates![
    "system",
    "selection",
    "framing-develop",
    "framing-link",
    "framing-synthesise",
    "develop-deepen",
    "develop-diverge",
    "develop-bridge",
    "link",
    "synthesise",
    "reply-format",
    "friction-develop-moderate",
    "friction-develop-strong",
    "friction-link-moderate",
    "friction-link-strong",
];

/// Fills in one pass, so that a value which itself looks like a `{variable}` stays as it is.
pub fn fill(name: &str, lang: Lang, variables: &[(&str, String)]) -> String {
    let found = TEMPLATES.iter().find(|(known, ..)| *known == name);
    let mut parts = found.map_or("", |(_, en, fr)| if lang == Lang::Fr { fr } else { en }).trim_end().split('{');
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
