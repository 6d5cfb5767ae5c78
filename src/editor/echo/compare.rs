//! Cards side by side, and what a model makes of them.

use serde_json::json;

use crate::{
    assistant::{Ask, Passage, Task, reply::Draft},
    echo::{Place, Source},
    editor::{
        Editor,
        assist::{Call, Harvest, Listener},
        chrome::Dialog,
    },
};

/// Cards can be added one by one up to this, and compared all at once up to the next.
pub const MAX_ADDED: usize = 3;
pub const MAX_COMPARED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    /// The listed card first.
    pub sources: Vec<Source>,
    pub insight: String,
}

#[derive(Debug, Default)]
pub struct Explanation;

impl Listener for Explanation {
    fn hear(&mut self, editor: &mut Editor, call: &Call, _: Vec<Draft>) -> bool {
        let is_wanted = call.ask.task == editor.comparing();
        if is_wanted {
            editor.view.echo.comparison.insight = call.reader.answer().trim().to_owned();
        }
        is_wanted
    }

    fn close(&mut self, editor: &mut Editor, _: &Call, _: bool) -> Harvest {
        let insight = &editor.view.echo.comparison.insight;
        Harvest {
            parsed: Vec::from_iter((!insight.is_empty()).then(|| json!({ "insight": insight }))),
            ..Harvest::default()
        }
    }
}

impl Editor {
    pub(super) fn compare(&mut self, others: &[Place]) {
        let own = self.view.echo.listing.iter().map(|listing| Place::here(&listing.card));
        let sources =
            own.chain(others.iter().cloned()).filter_map(|place| self.source_at(&place)).take(MAX_COMPARED).collect();
        self.view.echo.comparison = Comparison { sources, insight: String::new() };
        self.shell.chrome.dialog = Some(Dialog::Compare);
    }

    pub(super) fn compare_too(&mut self, place: &Place) {
        let shown = self.view.echo.comparison.sources.iter().skip(1).map(|source| source.place.clone());
        self.compare(&shown.chain([place.clone()]).collect::<Vec<_>>());
    }

    pub(super) fn compare_selected(&mut self) {
        let mut cards = self.selected_cards();
        cards.sort_by_key(|card| card.order);
        let Some((first, others)) = cards.split_first() else { return };
        self.open_listing(first.id.clone(), Dialog::Compare);
        self.compare(&others.iter().map(|card| Place::here(&card.id)).collect::<Vec<_>>());
    }

    fn comparing(&self) -> Task {
        Task::Compare(self.view.echo.comparison.sources.iter().map(Passage::from).collect())
    }

    pub(super) fn explain_comparison(&mut self) {
        self.start_call(Ask { task: self.comparing(), ..Ask::default() });
    }
}
