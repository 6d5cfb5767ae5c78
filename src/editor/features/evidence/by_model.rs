//! Has a model look for the evidence. A passage that is not in the source is dropped.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Msg, Search};
use crate::{
    assistant::source::evidence::{self, Page},
    board::Id,
    editor::{
        features::sources,
        kernel::Context,
        services::calls::{Call, Errand, Harvest, Listener},
    },
    phrase,
};

const TASK: &str = "evidence";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Finder {
    card: Id,
    pages: Vec<Page>,
}

pub(super) fn ask(cx: &mut Context, search: &Search) {
    if cx.scene().is_idle() {
        let (all, budget) = (sources::all(cx.scene()), cx.scene().errand_budget());
        let (prompt, pages) = evidence::prompt(&search.claim, &all, budget, &cx.settings.templates, cx.lang());
        cx.clear_notices();
        cx.start_errand(Errand::named(TASK), prompt, Vec::new(), Box::new(Finder { card: search.card.clone(), pages }));
    }
}

pub(super) fn resume(cx: &mut Context) {
    if cx.scene().has_errand(TASK) {
        cx.adopt_call(|call| Box::new(call.memory::<Finder>().unwrap_or_default()));
    }
}

impl Listener for Finder {
    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        match evidence::read_reply(call.reader.raw(), &self.pages, &sources::all(cx.scene())) {
            _ if !is_whole => Harvest::default(),
            Ok((passages, dropped)) => {
                let parsed = passages.iter().map(|passage| json!(passage)).collect();
                cx.send(Msg::Found(self.card.clone(), passages, self.pages.len()));
                let remark = (!dropped.is_empty()).then(|| phrase!("evidence-dropped", count = dropped.len()));
                Harvest { parsed, dropped, remark, ..Harvest::default() }
            }
            Err(why) => Harvest { problem: Some(why), ..Harvest::default() },
        }
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        cx.send(Msg::AskModel);
        true
    }

    fn memory(&self) -> Value {
        json!(self)
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(self.clone())
    }
}
