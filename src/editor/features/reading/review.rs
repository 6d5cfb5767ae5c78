//! Review, the fourth operation.

use serde_json::json;

use crate::{
    assistant::{
        Ask,
        review::{Answer, Reach, Request},
    },
    editor::{
        kernel::{Context, chrome::Panel, commands::command},
        services::calls::{Call, Harvest, Listener, Reviewing},
    },
    phrase,
};

#[derive(Debug)]
pub(super) struct Reviewer;

impl Listener for Reviewer {
    fn close(&mut self, cx: &mut Context, call: &Call, _: bool) -> Harvest {
        let Some(reviewing) = &call.review else { return Harvest::default() };
        let Answer { change, found, dropped } = Answer::read(&reviewing.request, cx.board(), call.reader.raw());
        // A reading is no edit of the user's, so it takes no undo step.
        if change.and_then(|change| cx.apply(change)).is_none() {
            return Harvest { problem: Some(phrase!("review-unusable")), dropped, ..Harvest::default() };
        }
        Harvest {
            parsed: vec![
                json!({ "points": found.points, "tensions": found.tensions, "assumptions": found.assumptions, "missing": found.missing }),
            ],
            remark: (!dropped.is_empty()).then(|| phrase!("review-in-part")),
            dropped,
            ..Harvest::default()
        }
    }

    fn afresh(&self) -> Box<dyn Listener> {
        Box::new(Self)
    }
}

pub(crate) fn review(cx: &mut Context) {
    review_by(cx, false);
}

pub(super) fn review_by_chat_site(cx: &mut Context) {
    review_by(cx, true);
}

fn review_by(cx: &mut Context, by_chat_site: bool) {
    // One card is selected by a mere click, and has nothing to be compared with.
    let selection = Some(cx.scene().chosen_cards()).filter(|cards| cards.len() > 1).unwrap_or_default();
    cx.read_part(selection.clone());
    cx.chrome.panel = Some(Panel::Insight);
    cx.chrome.cover = None;
    cx.clear_notices();
    if by_chat_site || cx.scene().has_model() {
        let reviewing = Reviewing { reach: Reach::All, by_chat_site, request: Request::default() };
        cx.start_reviewing(Ask { selection, ..Ask::default() }, reviewing, Box::new(Reviewer));
    } else {
        cx.offer(phrase!("review-built-in"), command!("review-by-chat-site"));
    }
}
