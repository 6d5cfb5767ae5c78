//! A board's related pairs as JSON, for other programs.

use serde_json::json;

use super::kairos::{document, list};
use crate::{
    board::{Board, Set},
    echo::{Found, Hit, Pair, Standing},
    text::markdown,
};

const MAX_TITLE_CHARS: usize = 200;

/// `vote` says what the user made of a pair.
pub fn write(board: &Board, found: &[Found], vote: impl Fn(&Pair) -> i8) -> String {
    let mut seen = Set::default();
    let hits = found
        .iter()
        .filter_map(|it| Some((board.card(&it.card)?, &it.hits)))
        .flat_map(|(card, hits)| hits.iter().map(move |hit| (card, hit)));
    let pairs = hits.filter_map(|(card, hit @ Hit { source, .. })| {
        let pair = Pair::of(&card.id, &source.place);
        seen.insert(pair.id.clone()).then(|| {
            json!({
                "card": { "id": card.id, "title": markdown::title(&card.text, MAX_TITLE_CHARS) },
                "other": {
                    "id": source.card.id,
                    "title": markdown::title(&source.card.text, MAX_TITLE_CHARS),
                    "board": source.place.board.as_ref().map(|id| json!({ "id": id, "title": source.board_title })),
                },
                "similarity": f64::from(hit.percent()) / 100.0,
                "by": if hit.by_meaning { "meaning" } else { "wording" },
                "shared": hit.shared,
                "hidden": hit.standing == Standing::Hidden,
                "vote": vote(&pair),
            })
        })
    });
    document(&[r#""format":"kairos-related""#.into(), r#""version":1"#.into(), list("pairs", pairs)])
}
