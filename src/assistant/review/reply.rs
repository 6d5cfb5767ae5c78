//! Reads a review's reply, item by item, so that whatever is whole and still holds is kept.

use serde_json::Value;

use super::{Named, Request, storing};
use crate::{
    analysis::reading::{
        Side,
        review::{Assumption, Instalment, NamedPoint, Review, Tension},
        settlement::is_unchanged,
    },
    assistant::{
        ends::Ends,
        reply::lists::{as_typed, last_named},
    },
    board::{Board, Change, Id, Set},
    i18n::Phrase,
    phrase,
    text::{markdown, words::fold},
};

const MAX_NAME_CHARS: usize = 160;
const MAX_NOTE_CHARS: usize = 400;
/// Of tensions, assumptions or what is missing. A model that runs on must not bury the panel.
const MAX_FINDINGS: usize = 12;
const MAX_DROPPED: usize = 20;

#[derive(Debug, Default)]
pub(crate) struct Answer {
    /// `None` if nothing in the reply could be used.
    pub change: Option<Change>,
    pub found: Review,
    pub dropped: Vec<Phrase>,
}

fn words_of(value: &Value, most: usize) -> String {
    // Small models fill a field that they have nothing for with dots.
    let text = value.as_str().filter(|text| text.contains(char::is_alphanumeric));
    markdown::shorten(text.unwrap_or_default().trim(), most)
}

fn side_of(value: &Value) -> Option<Side> {
    match fold(value.as_str()?).trim() {
        "for" | "pro" | "pour" => Some(Side::For),
        "against" | "con" | "contre" => Some(Side::Against),
        _ => None,
    }
}

struct Parser<'a> {
    request: &'a Request,
    board: &'a Board,
    quoted: Ends,
    answer: Answer,
}

impl Parser<'_> {
    fn drop(&mut self, why: Phrase) {
        let dropped = &mut self.answer.dropped;
        if dropped.len() < MAX_DROPPED && !dropped.contains(&why) {
            dropped.push(why);
        }
    }

    /// The cards that `value` names, by their ids or their words, if they are still as the model saw them.
    fn cards(&mut self, value: &Value) -> Vec<Id> {
        let names: Vec<String> = match value {
            Value::Array(names) => return names.iter().flat_map(|name| self.cards(name)).collect(),
            Value::Number(number) => vec![number.to_string()],
            Value::String(text) if text.split([',', ';']).all(|name| number_in(name).is_some()) => {
                text.split([',', ';']).map(Into::into).collect()
            }
            Value::String(text) => vec![text.clone()],
            _ => Vec::new(),
        };
        names.iter().filter_map(|name| self.card(name)).collect()
    }

    fn card(&mut self, name: &str) -> Option<Id> {
        let request = self.request;
        let named: Option<&Named> = match number_in(name) {
            Some(number) => request.cards.iter().find(|named| named.number == number),
            None => self.quoted.find(name).ok().and_then(|id| request.cards.iter().find(|named| named.card == id)),
        };
        let name = markdown::shorten(name.trim(), 40);
        let Some(Named { card, print, .. }) = named else {
            self.drop(phrase!("review-unknown-card", name = name));
            return None;
        };
        if !is_unchanged(self.board, card, print) {
            self.drop(phrase!("review-changed-card", name = name));
            return None;
        }
        self.answer.found.texts.insert(card.clone(), print.clone());
        Some(card.clone())
    }

    /// Returns how often a card is named in them, on average.
    fn points(&mut self, items: &[Value]) -> f64 {
        let mut placed = Set::default();
        let mut mentions = 0;
        for item in items {
            let name = words_of(&item["name"], MAX_NAME_CHARS);
            let mut cards = self.cards(members(item));
            let named = cards.len();
            mentions += named;
            cards.retain(|card| placed.insert(card.clone()));
            if cards.len() < named {
                self.drop(phrase!("review-overlap", name = name.clone()));
            }
            // The question gives no reason of its own, though a card may ask it again.
            if cards.iter().any(|card| self.request.question_card.as_ref() != Some(card)) {
                self.answer.found.points.push(NamedPoint { name, side: side_of(&item["side"]), cards });
            }
        }
        mentions as f64 / placed.len().max(1) as f64
    }

    fn tensions(&mut self, items: &[Value]) {
        for item in items.iter().take(MAX_FINDINGS) {
            let (cards, why) = (self.cards(members(item)), words_of(&item["why"], MAX_NOTE_CHARS));
            let known = &mut self.answer.found.tensions;
            match &cards[..] {
                [one, other] if known.iter().any(|it| it.cards.contains(one) && it.cards.contains(other)) => {}
                [one, other] if one != other => known.push(Tension { cards: [one.clone(), other.clone()], why }),
                // Which two of several conflict is not for Kairos to guess.
                _ => self.drop(phrase!("review-not-a-pair", why = why)),
            }
        }
    }

    fn assumptions(&mut self, items: &[Value]) {
        for item in items.iter().take(MAX_FINDINGS) {
            let card = self.cards(members(item)).into_iter().next();
            let known = &mut self.answer.found.assumptions;
            if let Some(card) = card.filter(|card| known.iter().all(|it| it.card != *card)) {
                let test = words_of(&item["test"], MAX_NOTE_CHARS);
                known.push(Assumption { card, test, since: self.request.last_order });
            }
        }
    }

    fn missing(&mut self, items: &[Value]) {
        for item in items.iter().take(MAX_FINDINGS) {
            let first_field = item.as_object().and_then(|fields| fields.values().next());
            let text = words_of(first_field.unwrap_or(item), MAX_NOTE_CHARS);
            if !text.is_empty() && !self.answer.found.missing.contains(&text) {
                self.answer.found.missing.push(text);
            }
        }
    }
}

/// Of "c12", "C12", "[c12]" or "12".
fn number_in(name: &str) -> Option<u64> {
    name.trim_matches([' ', '[', ']', '(', ')', '#']).trim_start_matches(['c', 'C']).parse().ok()
}

fn members(item: &Value) -> &Value {
    item.get("cards").or(item.get("card")).unwrap_or(item)
}

impl Answer {
    pub fn read(request: &Request, board: &Board, reply: &str) -> Self {
        let mut quoted = Ends::default();
        for card in request.cards.iter().filter_map(|named| board.card(&named.card)) {
            quoted.add(&card.id, &card.text);
        }
        let mut parser = Parser { request, board, quoted, answer: Self::default() };
        parser.answer.found.question.clone_from(&request.question);
        let reply = as_typed(reply);
        let lists = ["points", "tensions", "assumptions", "missing"].map(|name| last_named(&reply, name));
        let unreadable = lists.iter().flat_map(|list| &list.items).filter(|item| item.is_null()).count();
        if unreadable > 0 {
            parser.drop(phrase!("review-unreadable", count = unreadable));
        }
        let [points, tensions, assumptions, missing] = lists;
        // A small model may put every card in every point, and the first would then pass for a repeat of them all.
        if parser.points(&points.items) >= 2.0 {
            return Self { dropped: vec![phrase!("review-no-sorting")], ..Self::default() };
        }
        parser.tensions(&tensions.items);
        parser.assumptions(&assumptions.items);
        parser.missing(&missing.items);
        let mut answer = parser.answer;
        if answer.found.texts.is_empty() {
            return answer;
        }
        let is_left_open = reply.matches('{').count() > reply.matches('}').count();
        if !points.is_whole || !missing.is_whole && is_left_open {
            answer.dropped.insert(0, phrase!("review-cut-short"));
        }
        let mut review = Review::of(board);
        review.take_in(Instalment {
            found: answer.found.clone(),
            shown: request.shown(),
            has_all_tensions: tensions.is_whole,
            has_all_assumptions: assumptions.is_whole,
            has_all_missing: missing.is_whole,
        });
        Self { change: Some(storing(board, &review)), ..answer }
    }
}
