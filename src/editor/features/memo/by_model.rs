//! Has a model write the memo as prose. Nothing changes until its reply is whole.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Msg, PANEL, current, draft, replace};
use crate::{
    board::Origin,
    deciding::memo::{self, Draft, Length, Memo},
    editor::{
        kernel::Context,
        services::calls::{Call, Errand, Harvest, Listener},
    },
    phrase,
};

const TASK: &str = "memo";

/// What the model was given.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Writer(Draft);

pub(super) fn ask(cx: &mut Context, about: &Memo) {
    let prompted = |length: Length| {
        let draft = draft(cx.scene(), length);
        (memo::prompt(&draft, about, &cx.settings.templates, cx.lang()), draft)
    };
    // The model gets as many of the points as fit, whatever length it is to write.
    let fitting = Length::ALL
        .into_iter()
        .rev()
        .map(prompted)
        .find(|(prompt, _)| prompt.tokens() <= 2 * cx.scene().errand_budget());
    match fitting {
        _ if !cx.scene().is_idle() => {}
        None => cx.alert(phrase!("memo-too-long")),
        Some((_, draft)) if draft.cards.is_empty() => cx.inform(phrase!("memo-empty")),
        Some((prompt, draft)) => {
            cx.clear_notices();
            let cards = draft.cards.iter().map(|card| card.id.clone()).collect();
            cx.start_errand(Errand::named(TASK), prompt, cards, Box::new(Writer(draft)));
        }
    }
}

pub(super) fn resume(cx: &mut Context) {
    if cx.scene().has_errand(TASK) {
        cx.chrome.panel = Some(PANEL);
        cx.adopt_call(|call| Box::new(call.memory::<Writer>().unwrap_or_default()));
    }
}

impl Listener for Writer {
    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        if !is_whole {
            return Harvest::default();
        }
        let reply = call.reader.answer().trim();
        // The memo has a title already.
        let text =
            reply.strip_prefix("# ").and_then(|rest| rest.split_once('\n')).map_or(reply, |(_, body)| body.trim());
        replace(cx, Draft { text: text.into(), ..self.0.clone() }, Memo::of(&current(cx.scene())), Origin::Model);
        Harvest { parsed: vec![json!({ "memo": self.0.title })], ..Harvest::default() }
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
