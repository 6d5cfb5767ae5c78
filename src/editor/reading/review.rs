//! Review, the fourth operation.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    assistant::{
        Ask,
        reply::Draft,
        review::{Answer, Reach, Request},
    },
    editor::{
        Editor,
        assist::{Call, Harvest, Listener, has_model},
        chrome::Panel,
    },
    phrase,
};

/// Its name in the prompt log.
pub(crate) const TASK: &str = "review";

/// What makes a call a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reviewing {
    pub reach: Reach,
    /// By copy and paste, this once, whatever the engine.
    pub by_chat_site: bool,
    pub request: Request,
}

#[derive(Debug)]
pub(in crate::editor) struct Reviewer;

impl Listener for Reviewer {
    fn hear(&mut self, _: &mut Editor, _: &Call, _: Vec<Draft>) -> bool {
        true
    }

    fn close(&mut self, editor: &mut Editor, call: &Call, _: bool) -> Harvest {
        let Some(reviewing) = &call.review else { return Harvest::default() };
        let Answer { change, found, dropped } = Answer::read(&reviewing.request, editor.board(), call.reader.raw());
        // A reading is no edit of the user's, so it takes no undo step.
        if change.and_then(|change| editor.apply(change)).is_none() {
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
}

impl Editor {
    pub(super) fn review(&mut self) {
        self.review_by(false);
    }

    pub(super) fn review_by_chat_site(&mut self) {
        self.review_by(true);
    }

    fn review_by(&mut self, by_chat_site: bool) {
        // One card is selected by a mere click, and has nothing to be compared with.
        let selection = Some(self.chosen_cards()).filter(|cards| cards.len() > 1).unwrap_or_default();
        self.read_part(selection.clone());
        self.shell.chrome.panel = Some(Panel::Insight);
        self.reading.shows_points = false;
        self.clear_notices();
        if by_chat_site || has_model(self) {
            let reviewing = Reviewing { reach: Reach::All, by_chat_site, request: Request::default() };
            self.start_reviewing(Ask { selection, ..Ask::default() }, reviewing);
        } else {
            self.offer(phrase!("review-built-in"), "review-by-chat-site");
        }
    }
}
