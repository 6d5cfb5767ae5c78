//! Every engine that can be chosen. A provider is one row.

use serde::{Deserialize, Serialize};

use super::{Dialect, anthropic, gemini, ollama, openai};
use crate::i18n::Phrase;

/// How a prompt gets its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Builtin,
    /// The user carries the prompt to a chat site, and the reply back.
    Relay,
    Device,
    OpenAi,
    Anthropic,
    Gemini,
    Ollama,
}

impl Route {
    pub fn is_api(self) -> bool {
        !matches!(self, Self::Builtin | Self::Relay | Self::Device)
    }

    /// The engine on this device speaks as OpenAI's servers do.
    pub fn dialect(self) -> &'static Dialect {
        match self {
            Self::Anthropic => &anthropic::DIALECT,
            Self::Gemini => &gemini::DIALECT,
            Self::Ollama => &ollama::DIALECT,
            _ => &openai::DIALECT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schemas {
    /// With lengths and lists of ids, which small models need.
    Bounded,
    Portable,
    /// It can only be told to write JSON.
    JsonOnly,
}

#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// A brand. An engine that has none is named by the message `engine-<id>`.
    pub brand: &'static str,
    pub route: Route,
    pub base_url: &'static str,
    /// Where a key is made. Empty if none is needed.
    pub key_page: &'static str,
    /// The tokens of board in a prompt, until the user sets another number.
    pub budget: usize,
    pub schemas: Schemas,
    /// The JSON fields that a request gains with thinking off, and with it on.
    pub thinking: [&'static str; 2],
    /// Whether it counts tokens only if `stream_options` asks.
    pub counts_on_request: bool,
}

/// Leaves room for the instructions and the reply in the 8,000-token window that small local models have.
pub const SMALL_BUDGET: usize = 4_000;

const LOCAL: Preset = Preset {
    brand: "",
    route: Route::OpenAi,
    base_url: "",
    key_page: "",
    budget: SMALL_BUDGET,
    schemas: Schemas::Bounded,
    thinking: ["", r#"{"reasoning_effort":"high"}"#],
    counts_on_request: true,
};
const HOSTED: Preset = Preset { budget: 16_000, schemas: Schemas::Portable, ..LOCAL };
const BY_TEMPLATE: [&str; 2] =
    [r#"{"chat_template_kwargs":{"enable_thinking":false}}"#, r#"{"chat_template_kwargs":{"enable_thinking":true}}"#];

macro_rules! providers {
    ($($(#[$note:meta])* $name:ident $id:literal => $preset:expr,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Provider {
            $($(#[$note])* #[serde(rename = $id)] $name,)*
        }

        /// Each with the id by which settings and the page know it.
        pub static PROVIDERS: &[(Provider, &str, Preset)] = &[$((Provider::$name, $id, $preset),)*];
    };
}

providers! {
    #[default]
    Builtin "builtin" => Preset { route: Route::Builtin, ..LOCAL },
    Relay "relay" => Preset { route: Route::Relay, budget: 8_000, ..LOCAL },
    Device "device" => Preset {
        route: Route::Device, budget: 1_200, thinking: BY_TEMPLATE, ..LOCAL
    },
    Anthropic "anthropic" => Preset {
        brand: "Anthropic", route: Route::Anthropic, base_url: "https://api.anthropic.com/v1",
        key_page: "https://console.anthropic.com/settings/keys",
        thinking: ["", r#"{"thinking":{"type":"adaptive","display":"summarized"}}"#], ..HOSTED
    },
    OpenAi "openai" => Preset {
        brand: "OpenAI", base_url: "https://api.openai.com/v1", key_page: "https://platform.openai.com/api-keys", ..HOSTED
    },
    Gemini "gemini" => Preset {
        brand: "Gemini", route: Route::Gemini, base_url: "https://generativelanguage.googleapis.com/v1beta",
        key_page: "https://aistudio.google.com/apikey",
        thinking: ["", r#"{"thinkingConfig":{"includeThoughts":true,"thinkingBudget":-1}}"#], ..HOSTED
    },
    DeepSeek "deepseek" => Preset {
        brand: "DeepSeek", base_url: "https://api.deepseek.com", key_page: "https://platform.deepseek.com/api_keys",
        schemas: Schemas::JsonOnly,
        thinking: [r#"{"thinking":{"type":"disabled"}}"#, r#"{"thinking":{"type":"enabled"}}"#], ..HOSTED
    },
    Xai "xai" => Preset { brand: "xAI", base_url: "https://api.x.ai/v1", key_page: "https://console.x.ai", ..HOSTED },
    Mistral "mistral" => Preset {
        brand: "Mistral", base_url: "https://api.mistral.ai/v1", key_page: "https://console.mistral.ai/api-keys",
        counts_on_request: false, ..HOSTED
    },
    OpenRouter "openrouter" => Preset {
        brand: "OpenRouter", base_url: "https://openrouter.ai/api/v1", key_page: "https://openrouter.ai/keys",
        thinking: ["", r#"{"reasoning":{"effort":"high"}}"#], counts_on_request: false, ..HOSTED
    },
    Ollama "ollama" => Preset {
        brand: "Ollama", route: Route::Ollama, base_url: "http://localhost:11434",
        thinking: [r#"{"think":false}"#, r#"{"think":true}"#], ..LOCAL
    },
    LlamaCpp "llamacpp" => Preset { brand: "llama.cpp", base_url: "http://localhost:8080/v1", thinking: BY_TEMPLATE, ..LOCAL },
    LmStudio "lmstudio" => Preset { brand: "LM Studio", base_url: "http://localhost:1234/v1",
        thinking: [r#"{"reasoning_effort":"none"}"#, LOCAL.thinking[1]], ..LOCAL
    },
    /// Any OpenAI-compatible server.
    Custom "custom" => LOCAL,
}

impl Provider {
    pub fn id(self) -> &'static str {
        PROVIDERS[self as usize].1
    }

    pub fn with_id(id: &str) -> Option<Self> {
        PROVIDERS.iter().find(|(_, known, _)| *known == id).map(|(provider, ..)| *provider)
    }

    pub fn preset(self) -> &'static Preset {
        &PROVIDERS[self as usize].2
    }

    pub fn route(self) -> Route {
        self.preset().route
    }

    pub fn name(self) -> Phrase {
        match self.preset().brand {
            "" => Phrase::new(format!("engine-{}", self.id())),
            brand => Phrase::verbatim(brand),
        }
    }

    /// The others can serve whichever model they have loaded.
    pub fn needs_model(self) -> bool {
        !self.preset().key_page.is_empty() || matches!(self.route(), Route::Ollama | Route::Device)
    }
}

/// Where a prompt can be pasted. It never goes into their addresses.
pub const CHAT_SITES: [(&str, &str); 5] = [
    ("Claude", "https://claude.ai/new"),
    ("ChatGPT", "https://chatgpt.com/"),
    ("Gemini", "https://gemini.google.com/app"),
    ("DeepSeek", "https://chat.deepseek.com/"),
    ("Grok", "https://grok.com/"),
];
