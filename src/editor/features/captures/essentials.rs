//! What a map must hold, whoever drew it: the user's questions and decisions, the warnings, and both ends of a reversal.

use crate::{
    assistant::{
        audit::{Auditor, Kept, Kind, Quote},
        capture::{Said, Speaker},
        talk::Utterance,
    },
    board::Provenance,
    editor::kernel::{Scene, captured::find_capture},
};

/// Of each kind. A map of more could not be read.
const MOST: usize = 120;

/// Messages are named by their places in the talk.
#[derive(Debug, Default)]
pub(super) struct Essentials {
    pub cards: Vec<Quote>,
    pub decisions: Vec<Quote>,
    /// What was said, and what took its place.
    pub reversals: Vec<Vec<Quote>>,
    pub is_abridged: bool,
}

impl Essentials {
    pub fn of(scene: Scene, talk: &[Utterance]) -> Self {
        let capture = talk.first().and_then(|first| match &first.source {
            Provenance::Capture(id, _) => find_capture(scene, id),
            Provenance::Chat(_) => None,
        });
        let said = |it: &Utterance| Said::new(if it.is_user { Speaker::User } else { Speaker::Assistant }, &*it.text);
        let auditor = match capture {
            Some(capture) => Auditor::of(&capture.messages),
            None => Auditor::of(&talk.iter().map(said).collect::<Vec<_>>()),
        };
        let audit = auditor.audit(&capture.map(|capture| Kept::of(capture)).unwrap_or_default());
        let in_talk = |quotes: &[Quote]| -> Vec<Quote> {
            let place = |message: usize| capture.map_or(message, |it| it.number(message).saturating_sub(1));
            quotes.iter().take(MOST).map(|it| Quote { message: place(it.message), words: it.words.clone() }).collect()
        };
        let said = auditor.essentials();
        let dropped: Vec<Quote> = audit.of_kind(Kind::Dropped).flat_map(|it| it.quotes.clone()).collect();
        Self {
            cards: [in_talk(&said.questions), in_talk(&said.warnings), in_talk(&dropped)].concat(),
            decisions: in_talk(&said.decisions),
            reversals: audit.of_kind(Kind::GaveWay).take(MOST).map(|finding| in_talk(&finding.quotes)).collect(),
            is_abridged: [&said.questions, &said.warnings, &said.decisions].iter().any(|all| all.len() > MOST),
        }
    }
}
