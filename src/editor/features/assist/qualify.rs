//! A model's judgement of the attractors. It stands beside the measured score, and is read back from the log.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::operate;
use crate::{
    assistant::{Ask, Task, citations::place_of, reply::Draft},
    board::Id,
    editor::{
        kernel::{Context, Scene},
        services::calls::{Call, Harvest, Listener},
    },
    phrase,
    text::markdown,
};

const VERDICTS: [&str; 3] = ["attractor", "loop_risk", "candidate"];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Qualification {
    pub card: Id,
    /// Its label is the message `verdict-<verdict>`.
    pub verdict: String,
    pub reason: String,
    pub action: String,
}

#[derive(Debug, Default)]
pub struct Qualifier(Vec<Qualification>);

impl Listener for Qualifier {
    fn hear(&mut self, _: &mut Context, call: &Call, drafts: Vec<Draft>) -> bool {
        let read = |item: Value| {
            let Qualification { card, verdict, reason, action } = serde_json::from_value(item).ok()?;
            let card =
                call.cards().get(place_of(card.as_str())?).filter(|card| call.ask.selection.contains(card))?.clone();
            let [reason, action] = [reason, action].map(|text| markdown::shorten(&text, 400));
            (!reason.is_empty()).then_some(Qualification { card, verdict, reason, action })
        };
        for draft in drafts {
            match draft {
                Draft::Other(item) => self.0.extend(read(item)),
                Draft::Restart => self.0.clear(),
                _ => {}
            }
        }
        true
    }

    fn close(&mut self, _: &mut Context, _: &Call, _: bool) -> Harvest {
        let problem = self.0.is_empty().then(|| phrase!("engine-no-verdict"));
        Harvest { parsed: self.0.iter().map(|it| json!(it)).collect(), problem, ..Harvest::default() }
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::<Self>::default()
    }
}

pub(super) fn qualify(cx: &mut Context) {
    let selection = cx.insight.analysis.attractors.iter().map(|it| it.card.clone()).collect();
    operate(cx, Ask { task: Task::Qualify, selection, ..Ask::default() });
}

/// The latest on this card.
pub(crate) fn qualification(scene: Scene, card: &Id) -> Option<Qualification> {
    let mut judged = scene.logged_calls().filter(|call| call.task == "qualify").flat_map(|call| &call.parsed);
    let mut found: Qualification =
        serde_json::from_value(judged.find(|it| it["card"] == card.as_str())?.clone()).ok()?;
    if !VERDICTS.contains(&found.verdict.as_str()) {
        found.verdict = "candidate".into();
    }
    Some(found)
}
