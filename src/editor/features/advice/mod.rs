//! What the dock says: the analysis and the reading, set against what the user is doing. It only reads.

use crate::{
    analysis::{
        Friction, Operation,
        reading::{Checked, FindingKind},
        suggestion::{self, Suggestion},
    },
    editor::{Editor, features::assist},
    i18n::Phrase,
    phrase,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// What the signals saw, then the first open finding or the suggestion's own reason.
    pub reasons: Vec<Phrase>,
    pub highlighted: Option<Operation>,
    pub is_circling: bool,
    pub friction: Option<Friction>,
}

/// Changes whenever [`advice`] may, and costs nothing to work out.
pub(crate) fn revision(editor: &Editor) -> impl PartialEq + Send + Sync + use<> {
    let view = &editor.view;
    let activity = editor.doc.activity();
    (
        view.insight.revision,
        view.assist.refuses_friction,
        view.selection.revision(),
        editor.features.assist.manual_revision(),
        activity.allows_friction(),
        editor.scene().is_mirroring(),
        suggestion::just_synthesised(activity, &view.insight.analysis, editor.now),
        editor.doc.proposals().is_empty(),
    )
}

pub(crate) fn advice(editor: &Editor) -> Advice {
    let scene = editor.scene();
    if scene.is_mirroring() {
        return Advice::default();
    }
    if scene.board().is_blank() && !editor.doc.proposals().is_empty() {
        return Advice { reasons: vec![phrase!("suggest-review")], ..Advice::default() };
    }
    let analysis = &editor.view.insight.analysis;
    let chosen = scene.chosen_cards();
    let (reasons, operation) = with_reading(editor, assist::suggestion(scene, &chosen), !chosen.is_empty());
    // One stray point is not worth the user's attention. More are explained, whatever is selected.
    let signals = analysis.signals.iter().filter(|signal| signal.finding.points > 0 && analysis.score > 1);
    Advice {
        reasons: signals.take(2).map(|signal| signal.finding.reason.clone()).chain(reasons).collect(),
        highlighted: editor.features.assist.manual_choice(scene).or(operation).filter(|_| analysis.counts.cards > 0),
        is_circling: analysis.is_circling(),
        friction: assist::friction_due(scene),
    }
}

/// The dock's words and the operation to highlight. An open finding comes before advice on the board's shape.
fn with_reading(editor: &Editor, suggestion: Suggestion, has_selection: bool) -> (Vec<Phrase>, Option<Operation>) {
    let reading = &editor.view.insight.reading;
    let Checked { cards, by_model, by_device, .. } = reading.checked;
    let is_one_sided = reading.open().next().is_some_and(|finding| finding.kind == FindingKind::OneSided);
    match editor.features.reading.headline.clone() {
        Some(headline) if has_selection => (vec![headline], suggestion.operation),
        Some(headline) if is_one_sided && !editor.view.assist.refuses_friction => {
            (vec![headline, phrase!("suggest-other-side")], Some(Operation::Develop))
        }
        // Where the device only doubts, the signal has said that the board seems to.
        Some(headline) if editor.view.insight.analysis.is_circling() && reading.repeats.doubted == 0 => {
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
