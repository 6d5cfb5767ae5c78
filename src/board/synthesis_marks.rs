//! What a synthesis knows of how it was made. Each is one of its further keys, so every version keeps it.

use serde::Deserialize;
use serde_json::json;

use super::{Id, Synthesis};

const UNFINISHED: &str = "unfinished";
const CHOSEN: &str = "chosen";

impl Synthesis {
    /// Whether its text is still coming, or never ended.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.unknown.contains_key(UNFINISHED)
    }

    pub(crate) fn set_unfinished(&mut self, is_unfinished: bool) {
        match is_unfinished {
            true => self.unknown.insert(UNFINISHED.into(), true.into()),
            false => self.unknown.remove(UNFINISHED),
        };
    }

    /// The cards that it was asked about. Their neighbours are among its `cards` only as context.
    pub(crate) fn chosen(&self) -> Vec<Id> {
        let chosen = self.unknown.get(CHOSEN).and_then(|ids| Vec::<Id>::deserialize(ids).ok());
        let all = self.cards.iter().map(|card| card.id.clone());
        all.filter(|id| chosen.as_ref().is_none_or(|chosen| chosen.contains(id))).collect()
    }

    /// None stands for all.
    pub(crate) fn set_chosen(&mut self, cards: &[Id]) {
        if !cards.is_empty() {
            self.unknown.insert(CHOSEN.into(), json!(cards));
        }
    }
}
