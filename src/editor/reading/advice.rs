//! What the dock says of the reading.

use crate::{
    analysis::{
        Operation,
        reading::{Checked, FindingKind},
        suggestion::Suggestion,
    },
    board::Id,
    editor::Editor,
    i18n::Phrase,
    phrase,
    text::markdown,
};

const MAX_QUOTED_CHARS: usize = 48;

impl Editor {
    pub(super) fn first_finding_told(&self) -> Option<Phrase> {
        let title = |card: &Id| self.board().card(card).map(|card| markdown::title(&card.text, MAX_QUOTED_CHARS));
        Some(self.reading.latest.open().next()?.told(|card| title(card).unwrap_or_default()))
    }

    /// The dock's words and the operation to highlight. An open finding comes before advice on the board's shape.
    pub(in crate::editor) fn advice_on(
        &self,
        suggestion: Suggestion,
        has_selection: bool,
    ) -> (Vec<Phrase>, Option<Operation>) {
        let reading = &self.reading.latest;
        let Checked { cards, by_model, by_device, .. } = reading.checked;
        let is_one_sided = reading.open().next().is_some_and(|finding| finding.kind == FindingKind::OneSided);
        match self.reading.headline.clone() {
            Some(headline) if has_selection => (vec![suggestion.reason, headline], suggestion.operation),
            Some(headline) if is_one_sided && !self.view.assist.refuses_friction => {
                (vec![headline, phrase!("suggest-other-side")], Some(Operation::Develop))
            }
            // Where the device only doubts, the signal has said that the board seems to.
            Some(headline) if self.view.insight.analysis.is_circling() && reading.repeats.doubted == 0 => {
                (vec![phrase!("suggest-circles"), headline], None)
            }
            Some(headline) => (vec![headline], None),
            None if suggestion.operation.is_some() || cards == 0 => (vec![suggestion.reason], suggestion.operation),
            None if by_model == cards => (vec![phrase!("suggest-nothing-reviewed", count = cards)], None),
            None if by_device == cards => (vec![phrase!("suggest-nothing-device", count = cards)], None),
            None if by_model > 0 => (vec![phrase!("suggest-review-again", count = cards - by_model)], None),
            None => (vec![suggestion.reason], None),
        }
    }

    /// Whether every card has been read for its meaning, so that a full gauge says something.
    pub(crate) fn is_read_for_meaning(&self) -> bool {
        let Checked { cards, by_model, by_device, .. } = self.reading.latest.checked;
        cards > 0 && by_model.max(by_device) == cards
    }
}
