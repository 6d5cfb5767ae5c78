//! Words for the user. The core passes [`Phrase`]s around; they become English or French only when shown.

use std::{borrow::Cow, cell::RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

/// The text of these files, in one language.
macro_rules! messages {
    ($lang:expr, $($file:literal),*) => {
        match $lang {
            Lang::En => concat!($(include_str!(concat!("en/", $file, ".ftl"))),*),
            Lang::Fr => concat!($(include_str!(concat!("fr/", $file, ".ftl"))),*),
        }
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Fr,
}

impl Lang {
    /// The first language that Kairos speaks among tags such as `fr-CA`.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        let spoken = |tag: String| [Self::En, Self::Fr].into_iter().find(|lang| tag.starts_with(lang.code()));
        tags.into_iter().find_map(spoken).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Fr => "fr",
        }
    }

    /// Every message.
    pub fn catalogue(self) -> &'static str {
        messages!(
            self,
            "start",
            "commands",
            "assistant",
            "audit",
            "brief",
            "built-in",
            "data",
            "deciding",
            "echo",
            "engines",
            "finding",
            "insight",
            "reading",
            "sources",
            "workflows"
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Number(f64),
    Text(String),
    Phrase(Phrase),
}

macro_rules! argument_from {
    ($($from:ty => $convert:expr),* $(,)?) => {
        $(impl From<$from> for Argument {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        })*
    };
}

argument_from! {
    usize => |count| Self::Number(count as f64),
    u32 => |count| Self::Number(f64::from(count)),
    &str => |text: &str| Self::Text(text.to_owned()),
    String => Self::Text,
    Phrase => Self::Phrase,
}

/// A message id in the catalogues, with its arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// `phrase!("assist-dropped", count = 3_usize)`
#[macro_export]
macro_rules! phrase {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Phrase::new($key)$(.with(stringify!($name), $value))*
    };
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    /// A name or a quotation, which is the same in every language.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::new("verbatim").with("text", text.into())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn say(&self, lang: Lang) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            match value {
                Argument::Number(number) => arguments.set(name.as_ref(), *number),
                Argument::Text(text) => arguments.set(name.as_ref(), text.as_str()),
                Argument::Phrase(phrase) => arguments.set(name.as_ref(), phrase.say(lang)),
            }
        }
        let bundle = if lang == Lang::Fr { &FRENCH } else { &ENGLISH };
        bundle.with_borrow(|bundle| match bundle.get_message(&self.key).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
            None => self.key.to_string(),
        })
    }
}

thread_local! {
    static ENGLISH: RefCell<FluentBundle<FluentResource>> = first_bundle(Lang::En).into();
    static FRENCH: RefCell<FluentBundle<FluentResource>> = first_bundle(Lang::Fr).into();
}

/// In a browser, the first download has only the words of an empty canvas. This brings the others.
pub fn complete() {
    ENGLISH.set(bundle(Lang::En, Lang::En.catalogue()));
    FRENCH.set(bundle(Lang::Fr, Lang::Fr.catalogue()));
}

fn first_bundle(lang: Lang) -> FluentBundle<FluentResource> {
    bundle(lang, if cfg!(feature = "split") { messages!(lang, "start", "commands") } else { lang.catalogue() })
}

fn bundle(lang: Lang, messages: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(lang.code().parse().into_iter().collect());
    // Isolation marks would end up in the text of cards.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}
