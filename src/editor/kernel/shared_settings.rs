//! Joins one tab's change of the settings with what the others have stored.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::settings::Settings;
use crate::{assistant::templates::Edited, board::Time, formats::merge::join_values};

/// An address of one tab's with a provider of another's would be neither's choice.
const ENGINE: [&str; 5] = ["provider", "base_url", "model", "budget", "parked"];

/// What every tab takes over at once. The rest, such as the engine, changes in a tab only when it is reloaded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shared {
    templates: Edited,
    last_backup: Time,
}

impl Settings {
    pub(crate) fn shared(&self) -> Shared {
        Shared { templates: self.templates.clone(), last_backup: self.last_backup }
    }

    pub(crate) fn adopt(&mut self, shared: Shared) {
        self.templates = shared.templates;
        self.last_backup = shared.last_backup;
    }

    /// Puts back what a tab that knew nothing of it has written over.
    pub(crate) fn recover(&mut self, Shared { mut templates, last_backup }: Shared) {
        templates.add_missing(&self.templates);
        self.adopt(Shared { templates, last_backup: last_backup.max(self.last_backup) });
    }

    /// `stored`, with the changes that lead from `before` to these.
    pub(crate) fn joined_with(&self, before: &Self, stored: &Self) -> Self {
        let before = json!(before);
        let mine = json!(self);
        let mut joined = json!(stored);
        join_values(&before, &mine, &mut joined);
        if ENGINE.iter().any(|name| mine[name] != before[name]) {
            for name in ENGINE {
                joined[name] = mine[name].clone();
            }
        }
        serde_json::from_value(joined).unwrap_or_else(|_| self.clone())
    }
}
