//! Review: asks a model for a board's points, sides, tensions and assumptions, and for what it lacks.

mod reply;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use self::reply::Answer;
use super::{
    Ask, Prepared, Prompt, Work,
    prompt::{block, joined},
    schema,
    scope::{MAX_CARD_CHARS, MAX_MECHANISM_CHARS, Scope, tokens},
};
use crate::{
    analysis::reading::{
        Part, Question, Side,
        review::{self, Review},
        settlement::{Settlements, fingerprint},
    },
    board::{Board, Card, Change, Id, Item, Map, Op, Set},
    i18n::{Lang, Phrase},
    phrase,
    text::{markdown, words},
};

/// A card that a reply may name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Named {
    number: u64,
    card: Id,
    /// The fingerprint of its text when the prompt was written.
    print: String,
    /// False for a card of a known point, which the prompt only names.
    is_shown: bool,
}

/// What one review asked about. It is all that is needed to read the reply, however the board changes meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    cards: Vec<Named>,
    question: String,
    question_card: Option<Id>,
    last_order: u64,
}

/// Which cards to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reach {
    /// The selection, or the part of the board that is being read.
    All,
    /// Only those that no review has placed, with the points that are known.
    New,
}

/// A card's number is its place in the order of creation, so that it is the same in every review of one chat thread.
fn numbers(board: &Board) -> Map<&Id, u64> {
    let mut holders: Map<u64, &Id> = Map::default();
    for card in board.cards() {
        let holder = holders.entry(card.order).or_insert(&card.id);
        *holder = (*holder).min(&card.id);
    }
    // Two tabs, or a file, may give two cards one place.
    let spare = |card: &Card| 1_000_000 + xxhash_rust::xxh3::xxh3_64(card.id.as_str().as_bytes()) % 9_000_000;
    let number = |card: &Card| if holders[&card.order] == &card.id { card.order } else { spare(card) };
    board.cards().map(|card| (&card.id, number(card))).collect()
}

struct Writer<'a> {
    board: &'a Board,
    numbers: Map<&'a Id, u64>,
}

impl Writer<'_> {
    fn alias(&self, card: &Id) -> String {
        format!("c{}", self.numbers.get(card).copied().unwrap_or_default())
    }

    fn question(&self, question: &Question) -> Value {
        let card = question.card.as_ref().map(|card| self.alias(card)).unwrap_or_default();
        json!({ "card": card, "text": markdown::head(&question.text, MAX_CARD_CHARS) })
    }

    fn card(&self, card: &Card) -> Value {
        let groups = self.board.groups_around(card);
        let labels = groups.iter().map(|group| markdown::head(&group.label, 60)).filter(|label| !label.is_empty());
        let text = markdown::head(&card.text, MAX_CARD_CHARS);
        json!({ "card": self.alias(&card.id), "text": text, "groups": labels.collect::<Vec<_>>() })
    }

    fn links(&self, among: &[&Id]) -> Vec<Value> {
        let leaving = among.iter().flat_map(|card| self.board.links_of(card).filter(move |link| link.from == **card));
        let line = |link: &crate::board::Link| {
            let mechanism = markdown::head(&link.mechanism, MAX_MECHANISM_CHARS);
            json!({ "from": self.alias(&link.from), "to": self.alias(&link.to), "type": link.kind.name(), "mechanism": mechanism })
        };
        leaving.filter(|link| among.contains(&&link.to)).map(|link| line(link)).collect()
    }

    fn point(&self, point: &review::NamedPoint) -> Value {
        let cards: Vec<String> = point.cards.iter().map(|card| self.alias(card)).collect();
        json!({ "name": point.name, "side": point.side.map_or("none", Side::name), "cards": cards })
    }
}

/// How many of `lines` fit, from the first on. The budget shrinks by as much.
fn fitting(lines: impl Iterator<Item = Value>, budget: &mut usize) -> usize {
    lines.take_while(|line| budget.checked_sub(tokens(&line.to_string())).map(|rest| *budget = rest).is_some()).count()
}

/// The cards that a review would send, oldest first, without the question.
pub(crate) fn cards_to_send<'a>(board: &'a Board, part: &Part, selection: &[Id], reach: Reach) -> Vec<&'a Card> {
    let settlements = Settlements::of(board, "");
    let known = Review::of(board);
    let is_wanted = |card: &&Id| {
        let is_new = reach == Reach::All || !known.places(card);
        let is_chosen = selection.len() < 2 || selection.contains(card);
        is_new && is_chosen && part.question_card() != Some(card) && settlements.refuted().all(|it| it != *card)
    };
    part.cards.iter().filter(is_wanted).filter_map(|card| board.card(card)).map(|card| &**card).collect()
}

pub(crate) fn prepare(board: &Board, ask: &Ask, reach: Reach) -> Result<(Prepared, Request), Phrase> {
    let part = Part::of(board, &ask.selection);
    let wanted = cards_to_send(board, &part, &ask.selection, reach);
    let question = part.question.as_ref().filter(|_| !wanted.is_empty()).ok_or(phrase!("review-needs-cards"))?;
    let writer = Writer { board, numbers: numbers(board) };
    let mut budget = Scope::budget(ask);
    // The newest card goes whatever it costs: a prompt with none would be no use.
    let count = fitting(wanted.iter().rev().map(|card| writer.card(card)), &mut budget).max(1);
    let shown = &wanted[wanted.len() - count..];
    let known = Review::of(board);
    let mut points: Vec<_> = known.points.iter().rev().filter(|_| reach == Reach::New).collect();
    points.truncate(fitting(points.iter().map(|point| writer.point(point)), &mut budget));
    let shown_ids: Vec<&Id> = question.card.iter().chain(shown.iter().map(|card| &card.id)).collect();
    let mut links = writer.links(&shown_ids);
    links.truncate(fitting(links.iter().cloned(), &mut budget));

    let only_named = points.iter().flat_map(|point| &point.cards).filter(|card| !shown_ids.contains(card));
    let named = shown_ids.iter().copied().chain(only_named).filter_map(|id| {
        let (number, print) = (*writer.numbers.get(id)?, fingerprint(&board.card(id)?.text));
        Some(Named { number, card: id.clone(), print, is_shown: shown_ids.contains(&id) })
    });
    let request = Request {
        cards: named.collect(),
        question: fingerprint(&question.text),
        question_card: question.card.clone(),
        last_order: board.last_order(),
    };

    let lang = language_of(shown).unwrap_or(ask.lang);
    let layer = |name: &str| ask.templates.text(name, lang).trim().to_owned();
    let user = joined([
        block("question", std::iter::once(writer.question(question))),
        block("points", points.iter().rev().map(|point| writer.point(point))),
        block("board", shown.iter().map(|card| writer.card(card)).chain(links)),
        layer("review"),
        if points.is_empty() { String::new() } else { layer("review-more") },
    ]);
    let aliases = request.cards.iter().map(|named| writer.alias(&named.card)).collect();
    let prompt =
        Prompt { system: layer("review-system"), earlier: Vec::new(), user, schema: Some(schema::review(aliases)) };
    let sent = shown_ids.into_iter().cloned().collect();
    let prepared = Prepared { left_out: wanted.len() - count, ..Prepared::sending(prompt, sent) };
    Ok((prepared, request))
}

fn language_of(cards: &[&Card]) -> Option<Lang> {
    let sign = |card: &&Card| words::frenchness(&words::words(markdown::head(&card.text, MAX_CARD_CHARS))).signum();
    match cards.iter().map(sign).sum::<i32>() {
        0 => None,
        1.. => Some(Lang::Fr),
        _ => Some(Lang::En),
    }
}

impl Request {
    /// A review of the whole board by a model with a large window. `None` if the board has too few cards.
    pub fn for_board(board: &Board) -> Option<(Prompt, Self)> {
        let ask = Ask { budget: Some(super::wire::providers::Provider::Relay.preset().budget), ..Ask::default() };
        match prepare(board, &ask, Reach::All).ok()? {
            (Prepared { work: Work::Send(prompt), .. }, request) => Some((prompt, request)),
            _ => None,
        }
    }

    /// The change that keeps what a reply has found, and what was wrong with the reply.
    pub fn take(&self, board: &Board, reply: &str) -> (Change, Vec<Phrase>) {
        let Answer { change, dropped, .. } = Answer::read(self, board, reply);
        (change.unwrap_or_default(), dropped)
    }

    fn shown(&self) -> Set<Id> {
        self.cards.iter().filter(|named| named.is_shown).map(|named| named.card.clone()).collect()
    }
}

fn storing(board: &Board, review: &Review) -> Change {
    let mut header = Item::Header(board.header().clone());
    header.set_further_key(review::KEY, Some(json!(review)));
    Op::Put(header).into()
}
