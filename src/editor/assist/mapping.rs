//! Turns the replies about a conversation into one linked map, each card of which points to its message.

use std::ops::Range;

use petgraph::unionfind::UnionFind;

use super::{Call, Harvest, Listener, drafts::Drafts};
use crate::{
    assistant::{
        Task,
        reply::{Draft, DraftCard, Reader},
        talk::{Survey, Utterance},
    },
    board::{Card, Id, Item, Link, Origin, Point, Rect, Set, Side, Status, layout, placement},
    editor::Editor,
    phrase,
    text::index::roots,
};

/// Cyan. The question mark is the other cue.
const QUESTION_COLOUR: &str = "5";

#[derive(Debug)]
struct Mapped {
    id: Id,
    message: usize,
    words: Set<String>,
    asks: bool,
}

#[derive(Debug, Default)]
pub struct Mapping {
    /// The reply under way, which has short ids of its own, and the number of its prompt.
    part: (Drafts, usize),
    cards: Vec<Mapped>,
    harvest: Harvest,
    is_topped_up: bool,
}

fn subject(call: &Call) -> Option<(&[Utterance], &Survey)> {
    let Task::Map(talk) = &call.ask.task else { return None };
    Some((talk, &call.prepared.as_ref()?.survey))
}

/// The message that a card is said to come from, unless another has far more of its words.
fn origin_of(words: &Set<String>, claimed: Option<usize>, talk: &[Utterance], among: Range<usize>) -> usize {
    let shared = |message: usize| roots(&talk[message].text).intersection(words).count();
    let claimed = claimed.and_then(|number| number.checked_sub(1)).filter(|message| among.contains(message));
    if let Some(message) = claimed.filter(|message| 2 * shared(*message) >= words.len()) {
        return message;
    }
    let merit = |message: &usize| {
        shared(*message) * if Some(*message) == claimed { 2 } else { 1 } + usize::from(Some(*message) == claimed)
    };
    among.clone().rev().max_by_key(merit).unwrap_or(among.start)
}

impl Listener for Mapping {
    fn hear(&mut self, editor: &mut Editor, call: &Call, drafts: Vec<Draft>) -> bool {
        if self.part.1 != call.step().0 {
            self.end_part(editor, call);
        }
        for draft in drafts {
            let before = self.part.0.cards.len();
            match draft {
                Draft::Card(card) => {
                    self.part.0.hear(editor, call, vec![Draft::Card(DraftCard { tags: Vec::new(), ..card.clone() })]);
                    self.part
                        .0
                        .cards
                        .get(before)
                        .cloned()
                        .into_iter()
                        .for_each(|(id, _)| self.trace(editor, call, id, &card));
                }
                other => _ = self.part.0.hear(editor, call, vec![other]),
            }
        }
        true
    }

    fn close(&mut self, editor: &mut Editor, call: &Call, _: bool) -> Harvest {
        self.end_part(editor, call);
        let copies = self.drop_copies(editor);
        self.cards.retain(|card| editor.proposal(&card.id).is_some());
        if copies > self.cards.len() {
            self.top_up(editor, call);
        }
        let mut harvest = std::mem::take(&mut self.harvest);
        let Some((talk, survey)) = subject(call).filter(|_| !self.cards.is_empty()) else {
            return Harvest {
                problem: Some(if call.ask.built_in { phrase!("map-nothing") } else { phrase!("engine-unusable") }),
                ..harvest
            };
        };
        self.mark_repeats(editor, talk, survey);
        let arrows = self.tie(editor, talk);
        self.lay_out(editor, &arrows);
        editor.check_twins();
        let finding = survey
            .repeats
            .first()
            .map_or(phrase!("map-no-repeat"), |(later, _)| phrase!("map-repeats", from = later + 1));
        let finding = if self.is_topped_up { phrase!("map-topped-up", finding = finding) } else { finding };
        harvest.remark = Some(if survey.is_abridged { phrase!("map-abridged", finding = finding) } else { finding });
        harvest
    }
}

impl Mapping {
    fn end_part(&mut self, editor: &mut Editor, call: &Call) {
        let (mut ended, _) = std::mem::replace(&mut self.part, (Drafts::default(), call.step().0));
        ended.link_up(editor, call, true);
        self.harvest.parsed.append(&mut ended.parsed);
        self.harvest.dropped.append(&mut ended.dropped);
    }

    fn trace(&mut self, editor: &mut Editor, call: &Call, id: Id, draft: &DraftCard) {
        let (Some((talk, survey)), Some(Item::Card(card))) = (subject(call), editor.proposal(&id).cloned()) else {
            return;
        };
        let part = survey.parts.get(call.step().0 - 1).filter(|_| !self.is_topped_up);
        let (words, among) = (roots(&draft.text), part.cloned().unwrap_or(0..talk.len()));
        let (message, asks) = (origin_of(&words, draft.message, talk, among), draft.text.ends_with(['?', '？']));
        let card = Card {
            source: Some(talk[message].source.clone().into()),
            origin: Origin::Capture,
            status: if draft.tags.iter().any(|tag| matches!(&**tag, "decision" | "décision")) {
                Status::Priority
            } else {
                Status::Neutral
            },
            color: if asks { QUESTION_COLOUR } else { "" }.into(),
            ..Card::clone(&card)
        };
        editor.doc.propose(card.into());
        self.cards.push(Mapped { id, message, words, asks });
    }

    /// A model may say one thing twice. *Accept all* would leave the copy out, and cut the map where it hung.
    fn drop_copies(&self, editor: &mut Editor) -> usize {
        let is_copy = |(place, card): &(usize, &Mapped)| {
            let is_alike = |other: &Mapped| {
                5 * other.words.intersection(&card.words).count() > 4 * other.words.len().max(card.words.len())
            };
            self.cards[..*place].iter().any(|earlier| is_alike(earlier) && editor.proposal(&earlier.id).is_some())
        };
        let copies: Vec<_> = self.cards.iter().enumerate().filter(is_copy).collect();
        copies.iter().for_each(|(_, card)| editor.reject(&card.id));
        copies.len()
    }

    /// Adds the key sentences of the messages that have no card.
    fn top_up(&mut self, editor: &mut Editor, call: &Call) {
        let Some((_, survey)) = subject(call) else { return };
        let mut drafts = Reader::default().push(&survey.key_sentences);
        drafts.retain(|draft| {
            matches!(draft, Draft::Card(card) if self.cards.iter().all(|own| Some(own.message + 1) != card.message))
        });
        self.is_topped_up = true;
        self.hear(editor, call, drafts);
        self.end_part(editor, call);
    }

    fn mark_repeats(&mut self, editor: &mut Editor, talk: &[Utterance], survey: &Survey) {
        editor.note_repeats(survey.repeats.iter().map(|(later, earlier)| [later, earlier].map(|it| &talk[*it].source)));
        let Some(&(later, earlier)) = survey.repeats.first() else { return };
        let text = editor.say(&phrase!(
            "map-repeat-card",
            later = later + 1,
            earlier = earlier + 1,
            count = survey.repeats.len() - 1
        ));
        let card = Card {
            id: editor.new_id(),
            order: editor.next_proposal_order(),
            size: placement::size_for(&text),
            text: text.into(),
            origin: Origin::Builtin,
            friction: true,
            source: Some(talk[later].source.clone().into()),
            ..Card::default()
        };
        self.cards.push(Mapped { id: card.id.clone(), message: later, words: roots(&talk[earlier].text), asks: false });
        editor.doc.propose(card.into());
    }

    /// An answer hangs from what it answers, and anything else from the earlier card that is most like it.
    fn anchor(&self, place: usize, talk: &[Utterance]) -> usize {
        let (own, earlier) = (&self.cards[place], &self.cards[..place]);
        let is_answered = |other: &Mapped| other.message + 1 == own.message && !talk[own.message].is_user;
        let merit = |other: &Mapped| {
            (is_answered(other), is_answered(other) && other.asks, other.words.intersection(&own.words).count())
        };
        (0..place).rev().max_by_key(|other| merit(&earlier[*other])).unwrap_or(0)
    }

    /// Links whatever the replies left apart. Returns every link of the map, by the places of its cards.
    fn tie(&mut self, editor: &mut Editor, talk: &[Utterance]) -> Vec<(usize, usize)> {
        self.cards.sort_by_key(|card| card.message);
        let place_of = |id: &Id| self.cards.iter().position(|card| card.id == *id);
        let links = editor.proposals().filter_map(|item| if let Item::Link(link) = item { Some(link) } else { None });
        let mut arrows: Vec<_> = links.filter_map(|link| place_of(&link.from).zip(place_of(&link.to))).collect();
        let mut joined = UnionFind::new(self.cards.len());
        arrows.iter().for_each(|(from, to)| _ = joined.union(*from, *to));
        for place in 1..self.cards.len() {
            if !joined.equiv(0, place) {
                let anchor = self.anchor(place, talk);
                let (from, to) = (self.cards[anchor].id.clone(), self.cards[place].id.clone());
                let (id, order) = (editor.new_id(), editor.next_proposal_order());
                editor.doc.propose(Link { id, order, from, to, origin: Origin::Capture, ..Link::default() }.into());
                joined.union(anchor, place);
                arrows.push((anchor, place));
            }
        }
        arrows
    }

    fn lay_out(&self, editor: &mut Editor, arrows: &[(usize, usize)]) {
        let ids: Vec<Id> = self.cards.iter().map(|card| card.id.clone()).collect();
        let cards = ids
            .iter()
            .filter_map(|id| if let Item::Card(card) = editor.proposal(id)? { Some(Card::clone(card)) } else { None });
        let cards: Vec<Card> = cards.collect();
        ids.iter().for_each(|id| editor.doc.withdraw(id));
        let sizes: Vec<Point> = cards.iter().map(|card| card.size).collect();
        let corners = layout::layers::arrange(&sizes, arrows, layout::COLUMN_GAP);
        let extent = layout::layers::extent(&corners, &sizes);
        let offset = editor.free_spot(Rect::around(editor.drop_point(), extent.size())) - extent.min;
        cards
            .into_iter()
            .zip(corners)
            .for_each(|(card, at)| editor.doc.propose(Card { at: at + offset, ..card }.into()));
        let runs_rightward = |link: &Link| {
            ids.contains(&link.to) && editor.proposal_ends(link).is_some_and(|(from, to)| from.max.x < to.min.x)
        };
        let links = editor
            .proposals()
            .filter_map(|item| if let Item::Link(link) = item { Some(Link::clone(link)) } else { None });
        for link in links.filter(runs_rightward).collect::<Vec<_>>() {
            editor.doc.propose(Link { from_side: Some(Side::Right), to_side: Some(Side::Left), ..link }.into());
        }
        editor.reveal(extent.shift(offset));
    }
}
