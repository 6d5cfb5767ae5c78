//! The model files that this browser keeps for the engine on this device.

use serde::{Deserialize, Serialize};

use super::{Editor, Effect, settings::Provider};
use crate::{assistant::wire::origin, i18n::Phrase, phrase};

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

/// A model's file name, from its address.
pub fn name_of(address: &str) -> &str {
    address.split('?').next().and_then(|path| path.rsplit(['/', ':']).next()).unwrap_or(address)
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

pub(super) fn update(editor: &mut Editor, msg: Msg) {
    let device = &mut editor.shell.device;
    match msg {
        Msg::Shown if device.progress.is_some() => {}
        Msg::Shown => update(editor, Msg::Ask(Request::List)),
        Msg::Ask(Request::Download(address))
            if origin(&address).is_none() || !name_of(address.trim()).ends_with(".gguf") =>
        {
            device.problem = Some(phrase!("device-bad-address"));
        }
        Msg::Ask(mut request) => {
            (device.problem, device.progress) = (None, matches!(request, Request::Download(_)).then_some((0, 0)));
            // What a hub shows in the address bar is the page about the file.
            if let Request::Download(address) = &mut request {
                *address = address.trim().replacen("/blob/", "/resolve/", 1);
            }
            editor.emit(Effect::ManageModels(request));
        }
        Msg::Heard(Report::Progress(done, all)) => (device.progress, device.problem) = (Some((done, all)), None),
        Msg::Heard(Report::Failed(code, why)) => (device.progress, device.problem) = (None, Some(explain(&code, why))),
        Msg::Heard(Report::Listed(models, added)) => {
            let chosen = &editor.shell.settings.model;
            let kept = models.iter().find(|model| model.address == *chosen).or(models.first());
            let model = added.or(kept.map(|model| model.address.clone())).unwrap_or_default();
            (device.models, device.progress) = (models, None);
            if editor.shell.settings.provider == Provider::Device {
                editor.configure(|settings| settings.model = model);
            }
        }
        Msg::Heard(Report::Loaded | Report::Event(_)) => {}
    }
}
