//! Cards side by side, and what a model makes of them.

use serde_json::{Value, json};

use super::{Echo, hearing::PrivateMsg};
use crate::{
    assistant::{Ask, Passage, Task, reply::Draft},
    board::sorting::SharedSort,
    echo::{Place, Source},
    editor::{
        kernel::{
            Context,
            chrome::Dialog,
            commands::{self, command},
        },
        services::calls::{Call, Harvest, Listener},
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
struct Explanation(Vec<Source>);

impl Listener for Explanation {
    fn hear(&mut self, cx: &mut Context, call: &Call, _: Vec<Draft>) -> bool {
        cx.send(PrivateMsg::Explained(call.ask.task.clone(), call.reader.answer().trim().to_owned()));
        true
    }

    fn close(&mut self, _: &mut Context, call: &Call, _: bool) -> Harvest {
        let insight = Some(call.reader.answer().trim()).filter(|insight| !insight.is_empty());
        Harvest { parsed: Vec::from_iter(insight.map(|insight| json!({ "insight": insight }))), ..Harvest::default() }
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        cx.send(commands::Msg::Run(command!("explain-comparison").name));
        true
    }

    fn memory(&self) -> Value {
        json!(self.0)
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(Self(self.0.clone()))
    }
}

impl Echo {
    pub(super) fn compare(&mut self, cx: &mut Context, others: &[Place]) {
        let own = self.listing.iter().map(|listing| Place::here(&listing.card));
        let mut sources: Vec<Source> =
            own.chain(others.iter().cloned()).filter_map(|place| self.source_at(cx.scene(), &place)).collect();
        self.left_uncompared = sources.len().saturating_sub(MAX_COMPARED);
        sources.truncate(MAX_COMPARED);
        self.comparison = Comparison { sources, insight: String::new() };
        cx.chrome.dialog = Some(Dialog::Compare);
    }

    pub(super) fn compare_too(&mut self, cx: &mut Context, place: &Place) {
        let shown = self.comparison.sources.iter().skip(1).map(|source| source.place.clone());
        self.compare(cx, &shown.chain([place.clone()]).collect::<Vec<_>>());
    }

    pub(super) fn compare_selected(&mut self, cx: &mut Context) {
        let mut cards = cx.scene().selected_cards();
        cards.sort_shared_by_key(|card| card.order);
        let Some((first, others)) = cards.split_first() else { return };
        self.open_listing(cx, first.id.clone(), Dialog::Compare);
        self.compare(cx, &others.iter().map(|card| Place::here(&card.id)).collect::<Vec<_>>());
    }

    fn comparing(&self) -> Task {
        Task::Compare(self.comparison.sources.iter().map(Passage::from).collect())
    }

    pub(super) fn explain_comparison(&mut self, cx: &mut Context) {
        let listener = Explanation(self.comparison.sources.clone());
        cx.start_call(Ask { task: self.comparing(), ..Ask::default() }, Box::new(listener));
    }

    pub(super) fn resume_comparison(&mut self, cx: &mut Context) {
        let sources: Vec<Source> = cx.calls.call.as_ref().and_then(Call::memory).unwrap_or_default();
        if let Some(first) = sources.first() {
            self.open_listing(cx, first.card.id.clone(), Dialog::Compare);
        }
        self.comparison = Comparison { sources: sources.clone(), insight: String::new() };
        cx.adopt_call(|_| Box::new(Explanation(sources)));
        cx.return_from_call_to(Dialog::Compare);
    }

    /// Once other cards are compared, the rest is not wanted.
    pub(super) fn take_explanation(&mut self, cx: &mut Context, task: &Task, insight: String) {
        if *task == self.comparing() {
            self.comparison.insight = insight;
        } else if cx.scene().has_call(|call| call.ask.task == *task) {
            cx.cancel_call();
        }
    }
}
