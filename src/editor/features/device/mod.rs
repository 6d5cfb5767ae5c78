//! The model files that this browser keeps for the engine on this device.

use serde::{Deserialize, Serialize};

pub use crate::editor::kernel::settings::name_of;
use crate::{
    assistant::wire::{origin, providers::Provider},
    editor::kernel::commands::Row,
    editor::{
        Effect,
        kernel::{Context, Feature, Handle},
    },
    i18n::Phrase,
    phrase,
};

/// Small enough to run on a laptop's processor, and speaks both languages.
pub const SUGGESTED: &str =
    "https://huggingface.co/Qwen/Qwen2.5-0.5B-Instruct-GGUF/resolve/main/qwen2.5-0.5b-instruct-q4_k_m.gguf";

/// Each ends in a [`Report::Listed`] or a [`Report::Failed`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "do", content = "address", rename_all = "lowercase")]
pub enum Request {
    List,
    Download(String),
    Remove(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Model {
    /// Where it came from. A file from the disk has `file:` and its name.
    pub address: String,
    pub bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Report {
    /// Bytes so far, and in all if that is known.
    Progress(u64, u64),
    /// With the address of the one that has just been added.
    Listed(Vec<Model>, Option<String>),
    /// The model is in memory, and reads the prompt.
    Loaded,
    Event(String),
    /// What `device-<code>` says, and the browser's own words.
    Failed(String, String),
}

pub fn explain(code: &str, why: String) -> Phrase {
    Phrase::new(format!("device-{code}")).with("why", why)
}

#[derive(Debug, Default)]
pub struct Device {
    pub models: Vec<Model>,
    pub progress: Option<(u64, u64)>,
    pub problem: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// The list has come into view.
    Shown,
    Ask(Request),
    Heard(Report),
}

impl Handle<Msg> for Device {
    fn update(&mut self, cx: &mut Context, msg: Msg) {
        match msg {
            Msg::Shown if self.progress.is_some() => {}
            Msg::Shown => self.update(cx, Msg::Ask(Request::List)),
            Msg::Ask(Request::Download(address))
                if origin(&address).is_none() || !name_of(address.trim()).ends_with(".gguf") =>
            {
                self.problem = Some(phrase!("device-bad-address"));
            }
            Msg::Ask(mut request) => {
                self.problem = None;
                self.progress = matches!(request, Request::Download(_)).then_some((0, 0));
                // What a hub shows in the address bar is the page about the file.
                if let Request::Download(address) = &mut request {
                    *address = address.trim().replacen("/blob/", "/resolve/", 1);
                }
                cx.emit(Effect::ManageModels(request));
            }
            Msg::Heard(Report::Progress(done, all)) => {
                self.progress = Some((done, all));
                self.problem = None;
            }
            Msg::Heard(Report::Failed(code, why)) => {
                self.progress = None;
                self.problem = Some(explain(&code, why));
            }
            Msg::Heard(Report::Listed(models, added)) => {
                let chosen = &cx.settings.model;
                let kept = models.iter().find(|model| model.address == *chosen).or(models.first());
                let model = added.or(kept.map(|model| model.address.clone())).unwrap_or_default();
                self.models = models;
                self.progress = None;
                if cx.settings.provider == Provider::Device {
                    cx.configure(|settings| settings.model = model);
                }
            }
            Msg::Heard(Report::Loaded | Report::Event(_)) => {}
        }
    }
}

impl Feature for Device {}

type Command = Row<fn(&mut Device, &mut Context)>;

pub(crate) const COMMANDS: &[Command] = &[];
