//! A conversation that is to be mapped: its sentences, where it repeats itself, and its parts for a model.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{capture::LINE_TOKENS, scope::tokens};
use crate::{
    board::{Provenance, Text},
    text::{
        index::{BATCH, Index, Slot},
        markdown, sentences,
    },
};

/// Every sentence is compared with every other, so a very long talk gives each message a share of so many.
const MAX_SENTENCES: usize = 4_000;
const MAX_SENTENCE_CHARS: usize = 320;
/// Lower than *close*: people and models reword more freely in talk than on cards.
const SAID_AGAIN: f32 = 0.5;
/// A message repeats when so much of it has been said.
const REPEATED_SHARE: f32 = 0.4;
/// Each part is a call that the user pays for.
const MAX_PARTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Utterance {
    pub source: Provenance,
    pub is_user: bool,
    pub text: Text,
}

/// What the map has to say of the talk itself. Messages are named by their places in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// The messages that each prompt is about.
    pub parts: Vec<Range<usize>>,
    /// Each message that repeats an earlier one, and that one.
    pub repeats: Vec<(usize, usize)>,
    /// Whether it was too long to be read whole.
    pub is_abridged: bool,
    /// The built-in engine's reply, which also stands by for a model that only repeats itself.
    pub key_sentences: String,
}

pub(super) struct Sentence {
    pub message: usize,
    pub text: String,
    pub slot: Slot,
    /// Whether it starts a paragraph or a list's item.
    pub leads: bool,
    /// The nearest earlier sentence, if it says the same.
    pub said_in: Option<usize>,
}

pub(super) struct Reading {
    pub index: Index,
    pub sentences: Vec<Sentence>,
    pub is_abridged: bool,
}

impl Reading {
    pub fn of(talk: &[Utterance]) -> Self {
        let (mut index, mut sentences, mut is_abridged) = (Index::default(), Vec::new(), false);
        let (share, step) = ((MAX_SENTENCES / talk.len().max(1)).max(1), talk.len().div_ceil(MAX_SENTENCES).max(1) | 1);
        for (message, said) in talk.iter().enumerate().step_by(step) {
            let prose = markdown::prose(markdown::head(&said.text, 400 * share));
            let mut own = prose.lines().flat_map(|line| sentences::worded(line).enumerate());
            for (place, text) in own.by_ref().take(share) {
                let text = markdown::shorten(text, MAX_SENTENCE_CHARS);
                let slot = index.insert(&markdown::escape(&text));
                sentences.extend(index.makes_a_claim(slot).then_some(Sentence {
                    message,
                    text,
                    slot,
                    leads: place == 0,
                    said_in: None,
                }));
            }
            is_abridged |= own.next().is_some() || step > 1;
        }
        let (scorer, slots) = (index.scorer(), sentences.iter().map(|it| it.slot).collect::<Vec<_>>());
        for (batch, lanes) in slots.chunks(BATCH).enumerate() {
            let (probe, first, mut best) = (scorer.probe(lanes), batch * BATCH, [SAID_AGAIN; BATCH]);
            for (earlier, slot) in slots[..first + lanes.len()].iter().enumerate() {
                for (lane, score) in probe.scores(*slot).into_iter().enumerate().take(lanes.len()) {
                    if earlier < first + lane && score > best[lane] && !index.are_of_a_series(*slot, lanes[lane]) {
                        (best[lane], sentences[first + lane].said_in) = (score, Some(earlier));
                    }
                }
            }
        }
        Self { index, sentences, is_abridged }
    }

    /// An answer that takes up the words of its question does not repeat.
    pub fn repeats(&self) -> Vec<(usize, usize)> {
        let repeat = |own: &[Sentence]| {
            let earlier = own.iter().filter_map(|it| it.said_in).map(|at| self.sentences[at].message);
            let earlier: Vec<usize> = earlier.filter(|message| message + 1 < own[0].message).collect();
            let most = earlier.iter().rev().max_by_key(|message| earlier.iter().filter(|it| it == message).count())?;
            (earlier.len() as f32 >= REPEATED_SHARE * own.len() as f32).then_some((own[0].message, *most))
        };
        self.sentences.chunk_by(|a, b| a.message == b.message).filter_map(repeat).collect()
    }
}

/// Pieces of messages, each with its message's place.
pub(super) type Part = Vec<(usize, String)>;

/// In parts that each fit `budget`, and whether anything had to be left out.
pub(super) fn parts(talk: &[Utterance], budget: usize) -> (Vec<Part>, bool) {
    let room = 3 * (budget - LINE_TOKENS);
    let is_long = talk.iter().map(|said| tokens(&said.text) + LINE_TOKENS).sum::<usize>() > MAX_PARTS * budget;
    let kept = if is_long { (MAX_PARTS * room / talk.len()).max(300) } else { usize::MAX };
    let (mut parts, mut spent) = (Vec::<Part>::new(), budget);
    for (place, said) in talk.iter().enumerate() {
        let mut rest = markdown::head(&said.text, kept);
        while !rest.is_empty() {
            let most = rest.floor_char_boundary(room);
            let end = rest[..most].rfind('\n').filter(|end| most < rest.len() && *end > most / 2).unwrap_or(most);
            let cost = tokens(&rest[..end]) + LINE_TOKENS;
            if spent + cost > budget {
                parts.push(Vec::new());
                spent = 0;
            }
            parts.last_mut().into_iter().for_each(|part| part.push((place, rest[..end].to_owned())));
            (spent, rest) = (spent + cost, rest[end..].trim_start());
        }
    }
    // Parts are not filled to the brim, so a talk that fits may still take up to twice as many.
    let step = parts.len().div_ceil(2 * MAX_PARTS).max(1);
    (parts.into_iter().step_by(step).collect(), is_long || step > 1)
}
