//! Has a model read a conversation, one call a part. What each part found is kept at once.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Msg, store};
use crate::{
    assistant::audit::{Auditor, Kept, Part},
    board::Id,
    editor::{
        kernel::{Context, captured::find_capture},
        services::calls::{Call, Errand, Harvest, Listener},
    },
    phrase,
};

const TASK: &str = "audit";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Reviewer {
    capture: Id,
    part: Part,
    is_cut: bool,
}

/// `ready` saves reading the capture's wording again.
pub(super) fn ask_about_next_part(cx: &mut Context, id: &Id, ready: Option<&Auditor>) {
    let Some(capture) = find_capture(cx.scene(), id).filter(|_| cx.scene().is_idle()).cloned() else { return };
    let fresh = ready.is_none().then(|| Auditor::of(&capture.messages));
    let Some(auditor) = ready.or(fresh.as_ref()) else { return };
    let (budget, read) = (cx.scene().errand_budget(), Kept::of(&capture).read_by_model);
    let left = auditor.parts(read, budget);
    let Some(part) = left.first() else { return };
    let done = auditor.parts(0, budget).iter().filter(|part| part.0.end <= read).count();
    let errand = Errand { step: (done + 1, done + left.len()), ..Errand::named(TASK) };
    let reviewer = Reviewer { capture: id.clone(), part: part.clone(), is_cut: auditor.is_cut(part, budget) };
    cx.start_errand(errand, auditor.prompt(part, budget, &cx.settings.templates), Vec::new(), Box::new(reviewer));
}

pub(super) fn resume(cx: &mut Context) {
    if cx.scene().has_errand(TASK) {
        cx.adopt_call(|call| Box::new(call.memory::<Reviewer>().unwrap_or_default()));
    }
}

impl Listener for Reviewer {
    fn close(&mut self, cx: &mut Context, call: &Call, is_whole: bool) -> Harvest {
        let Some(capture) = find_capture(cx.scene(), &self.capture).cloned() else { return Harvest::default() };
        let before = Kept::of(&capture);
        let mut kept = before.clone();
        let outcome = kept.take(&capture.messages, &self.part, call.reader.raw());
        let parsed =
            Vec::from_iter((kept != before).then(|| json!({ "messages": [self.part.0.start + 1, self.part.0.end] })));
        store(cx, &capture, &kept);
        let dropped = match outcome {
            Ok(dropped) => dropped,
            Err(why) => return Harvest { parsed, problem: Some(why), ..Harvest::default() },
        };
        if is_whole && kept.read_by_model < capture.messages.len() {
            cx.send(Msg::ReviewOn(self.capture.clone()));
        }
        let remark = (!dropped.is_empty()).then(|| phrase!("audit-left-out", count = dropped.len()));
        Harvest { parsed, dropped, remark: remark.or(self.is_cut.then(|| phrase!("audit-cut"))), ..Harvest::default() }
    }

    fn retries_itself(&self, cx: &mut Context) -> bool {
        cx.clear_notices();
        cx.send(Msg::ReviewOn(self.capture.clone()));
        true
    }

    fn memory(&self) -> Value {
        json!(self)
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(self.clone())
    }
}
