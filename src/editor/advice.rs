//! What the dock says: the analysis, set against what the user is doing.

use super::Editor;
use crate::{
    analysis::{
        Friction, Operation,
        suggestion::{self, Situation, Suggestion},
    },
    board::{Id, Set},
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

impl Editor {
    /// Changes whenever [`Self::advice`] may, and costs nothing to work out.
    pub fn advice_revision(&self) -> impl PartialEq + Send + Sync + use<> {
        let (view, activity) = (&self.view, self.doc.activity());
        let just_synthesised = suggestion::just_synthesised(activity, &view.insight.analysis, self.now);
        (
            view.insight.revision,
            view.assist.refuses_friction,
            view.selection.revision(),
            view.assist.manual_revision(),
            activity.allows_friction(),
            self.is_mirroring(),
            just_synthesised,
            self.doc.proposals().is_empty(),
        )
    }

    pub fn advice(&self) -> Advice {
        if self.is_mirroring() {
            return Advice::default();
        }
        if self.board().is_blank() && !self.doc.proposals().is_empty() {
            return Advice { reasons: vec![phrase!("suggest-review")], ..Advice::default() };
        }
        let (analysis, chosen) = (&self.view.insight.analysis, self.chosen_cards());
        let (reasons, operation) = self.advice_on(self.suggestion(&chosen), !chosen.is_empty());
        // One stray point is not worth the user's attention. More are explained, whatever is selected.
        let signals = analysis.signals.iter().filter(|signal| signal.finding.points > 0 && analysis.score > 1);
        Advice {
            reasons: signals.take(2).map(|signal| signal.finding.reason.clone()).chain(reasons).collect(),
            highlighted: self.manual_choice().or(operation).filter(|_| analysis.counts.cards > 0),
            is_circling: analysis.is_circling(),
            friction: self.friction_due(),
        }
    }

    /// The cards that an operation would be about; none for the whole board.
    pub fn chosen_cards(&self) -> Vec<Id> {
        let nodes = self.shown_nodes_of_selection().into_iter().filter(|_| self.view.selection.is_chosen());
        let mut cards: Vec<_> = nodes.filter_map(|id| self.board().card(&id)).filter(|card| !card.archived).collect();
        cards.sort_by_key(|card| (card.order, &card.id));
        cards.into_iter().map(|card| card.id.clone()).collect()
    }

    pub fn suggestion(&self, chosen: &[Id]) -> Suggestion {
        // Only a small selection is judged by its links.
        let few = if chosen.len() < 10 { chosen } else { &[] };
        let links = few.iter().flat_map(|card| self.board().links_of(card));
        let inside = links.filter(|link| link.from != link.to && few.contains(&link.from) && few.contains(&link.to));
        let pairs: Set<_> = inside.map(|link| ((&link.from).min(&link.to), (&link.from).max(&link.to))).collect();
        let analysis = &self.view.insight.analysis;
        let just_synthesised = suggestion::just_synthesised(self.doc.activity(), analysis, self.now);
        suggestion::suggest(analysis, Situation { selected: chosen.len(), linked_pairs: pairs.len(), just_synthesised })
    }

    /// The friction that the next Develop or Link is due to carry, unless the user has turned it off.
    pub fn friction_due(&self) -> Option<Friction> {
        self.view.insight.analysis.friction(self.doc.activity())
    }
}
