//! What the observations invite, beside the one suggestion of the dock.

use super::Analysis;
use crate::{
    board::{Board, Id},
    i18n::Phrase,
    phrase,
    text::markdown,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    Diverge,
    Develop(Id),
    ShowLoops,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recommendation {
    pub text: Phrase,
    pub remedy: Remedy,
}

/// The most urgent first.
pub fn recommend(analysis: &Analysis, board: &Board) -> Vec<Recommendation> {
    let is_stagnant = analysis.signal("stagnation").is_some();
    let hub = analysis.attractors.iter().filter(|it| it.is_hub && !it.is_in_loop).find_map(|it| board.card(&it.card));
    let looped = analysis.attractors.iter().filter(|it| it.is_in_loop).count();
    let rows = [
        analysis.is_circling().then(|| (phrase!("recommend-break-out"), Remedy::Diverge)),
        is_stagnant.then(|| (phrase!("recommend-new-idea"), Remedy::Diverge)),
        hub.map(|hub| {
            (phrase!("recommend-hub", card = markdown::title(&hub.text, 60)), Remedy::Develop(hub.id.clone()))
        }),
        (looped > 0).then(|| (phrase!("recommend-loops", count = looped), Remedy::ShowLoops)),
        (analysis.score > 0 && !analysis.is_circling()).then(|| (phrase!("recommend-angles"), Remedy::Diverge)),
    ];
    rows.into_iter().flatten().map(|(text, remedy)| Recommendation { text, remedy }).collect()
}
