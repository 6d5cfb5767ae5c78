//! What a board is about, and which of its cards are read.

use serde::{Deserialize, Serialize};

use crate::{
    analysis::CONFIG,
    board::{Board, Card, Id, Origin, Set, Status, sorting::SharedSort},
    text::{markdown, sentences, words},
};

/// The header's key for the card that the user has marked as the question.
pub(crate) const QUESTION_KEY: &str = "question";
/// A board with more is read in part.
const MAX_CARDS: usize = 60;

const OPENERS: &str = "how why what which where who when comment pourquoi quel quelle quels quelles quoi qui quand ou \
    combien que lequel laquelle";
const PROPOSALS: &str = "should shall must ought let whether faut devons devrait devrions dois doit";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Question {
    /// `None` for a brief's objective that has no card.
    pub card: Option<Id>,
    pub text: String,
    /// Whether it asks or proposes. A plain statement may be a thesis, or only the first of many facts.
    pub is_asked: bool,
    /// Whether one can be for it or against it, as far as its wording shows.
    pub has_sides: bool,
}

impl Question {
    fn new(card: Option<Id>, text: &str) -> Self {
        let plain = markdown::plain(markdown::head(text, 600));
        let sentences: Vec<&str> = plain.lines().flat_map(sentences::worded).collect();
        let asking = sentences.iter().find(|sentence| sentence.ends_with('?'));
        let main = asking.or(sentences.first()).copied().unwrap_or_default();
        let has = |list: &str, word: &words::Word| list.split_whitespace().any(|listed| listed == word.folded);
        // "Chapter 4: why…" is as open as "Why…".
        let is_open = main.split(':').any(|part| words::words(part).first().is_some_and(|word| has(OPENERS, word)));
        let words = words::words(main);
        let is_asked = asking.is_some() || is_open || words.iter().any(|word| has(PROPOSALS, word));
        Self { card, text: text.into(), is_asked, has_sides: !is_open && (is_asked || words.len() > 3) }
    }

    fn of(board: &Board, cards: &[&Card]) -> Option<Self> {
        let on_card = |card: &Card| Self::new(Some(card.id.clone()), &card.text);
        let marked = board.header().unknown.get(QUESTION_KEY).and_then(|id| board.card(&id.as_str()?.into()));
        if let Some(card) = marked.filter(|card| is_read(card)) {
            return Some(on_card(card));
        }
        let objective = board.header().brief.get("objectif_principal").and_then(|it| it.as_str()).map(str::trim);
        if let Some(objective) = objective.filter(|objective| !objective.is_empty()) {
            let card = cards.iter().find(|card| &*card.text == objective);
            return Some(Self::new(card.map(|card| card.id.clone()), objective));
        }
        let mut priorities = cards.iter().filter(|card| card.status == Status::Priority);
        let only_priority = priorities.next().filter(|_| priorities.next().is_none());
        // What a source says is evidence, not what the user is asking.
        only_priority.or(cards.iter().find(|card| !card.is_sourced())).map(|card| on_card(card))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Extent {
    #[default]
    Whole,
    /// The recent cards, with their groups and neighbours.
    Recent,
    Selection,
}

#[derive(Debug, Default)]
pub(crate) struct Part {
    pub question: Option<Question>,
    /// Oldest first.
    pub cards: Vec<Id>,
    pub extent: Extent,
}

/// A question of the built-in engine says nothing until the user has typed on it.
fn is_read(card: &Card) -> bool {
    let is_unanswered = card.origin == Origin::Builtin && card.edited == 0;
    !card.archived && !is_unanswered && !card.text.trim().is_empty()
}

impl Part {
    pub fn of(board: &Board, selection: &[Id]) -> Self {
        let mut cards: Vec<&Card> = board.cards().map(|card| &**card).collect();
        cards.sort_shared_by_key(|card| (card.order, &card.id));
        Self::among(board, cards, selection)
    }

    /// `cards` are the board's, oldest first.
    pub fn among(board: &Board, mut cards: Vec<&Card>, selection: &[Id]) -> Self {
        cards.retain(|card| is_read(card));
        let selection: Set<&Id> = selection.iter().collect();
        let selected: Vec<&Card> = cards.iter().copied().filter(|card| selection.contains(&card.id)).collect();
        let (extent, question, mut read) = if cards.len() <= MAX_CARDS {
            (Extent::Whole, Question::of(board, &cards), cards)
        } else if selected.len() > 1 {
            let newest = selected[selected.len().saturating_sub(MAX_CARDS)..].to_vec();
            (Extent::Selection, Question::of(board, &selected), newest)
        } else {
            (Extent::Recent, Question::of(board, &cards), being_worked_on(board, &cards))
        };
        read.extend(question.as_ref().and_then(|it| board.card(it.card.as_ref()?)).map(|card| &**card));
        read.sort_shared_by_key(|card| (card.order, &card.id));
        read.dedup_by_key(|card| &card.id);
        Self { question, cards: read.iter().map(|card| card.id.clone()).collect(), extent }
    }

    pub fn question_card(&self) -> Option<&Id> {
        self.question.as_ref()?.card.as_ref()
    }
}

fn being_worked_on<'a>(board: &'a Board, cards: &[&'a Card]) -> Vec<&'a Card> {
    let recent = || cards.iter().rev().take(CONFIG.recent_cards).copied();
    let linked = |card: &'a Card| board.links_of(&card.id).filter_map(|link| board.card(link.other_end(&card.id)));
    let neighbours = recent().flat_map(linked).map(|card| &**card).filter(|card| is_read(card));
    let mut frames: Vec<_> = recent().filter_map(|card| Some(board.groups_around(card).last()?.rect())).collect();
    frames.dedup();
    let grouped = cards.iter().rev().copied().filter(|card| frames.iter().any(|frame| frame.contains(card.rect())));
    let mut seen = Set::default();
    recent().chain(neighbours).chain(grouped).filter(|card| seen.insert(&card.id)).take(MAX_CARDS).collect()
}
