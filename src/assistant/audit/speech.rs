//! A conversation as sentences, each with its keywords, its figures and its cues.

use super::{
    Quote,
    cues::{Cue, Cues},
};
use crate::{
    assistant::capture::{ATTACHED, Said, Speaker},
    board::Map,
    text::{denial, index, markdown, sentences, words},
};

/// Some twenty pages. A longer message is a pasted document, and is judged by its start.
const MAX_MESSAGE_CHARS: usize = 60_000;
const MAX_SENTENCE_CHARS: usize = 500;
/// A keyword leads back to so many of the assistant's sentences, which keeps the work in step with the length.
const RECALLED: usize = 12;

pub(super) type Root = u32;

#[derive(Debug)]
pub(super) struct Sentence {
    /// The place of its turn among the turns, and of its message among the messages.
    pub turn: usize,
    pub message: usize,
    pub paragraph: usize,
    pub text: String,
    /// Sorted, without the figures.
    pub roots: Vec<Root>,
    pub figures: Vec<String>,
    cues: Cues,
}

impl Sentence {
    pub fn has(&self, cue: Cue) -> bool {
        self.cues.has(cue)
    }

    pub fn asks(&self) -> bool {
        self.text.ends_with(['?', '？'])
    }

    pub fn shared(&self, roots: &[Root]) -> usize {
        self.roots.iter().filter(|root| roots.binary_search(root).is_ok()).count()
    }

    pub fn flatters(&self) -> bool {
        let has_reason = self.has(Cue::Reasons) || !self.figures.is_empty() || self.roots.len() > 9;
        self.has(Cue::Praises) && self.has(Cue::OfTheUser) && !has_reason && !self.has(Cue::Warns) && !self.asks()
    }

    /// It carries the talk along, and says nothing of its subject.
    pub fn is_pleasantry(&self) -> bool {
        let is_bare = self.figures.is_empty() && !self.has(Cue::Warns);
        let is_polite =
            self.has(Cue::Courtesy) && self.roots.len() < 9 || self.has(Cue::Concedes) && self.roots.len() < 3;
        self.flatters() || is_bare && (is_polite || self.asks() && self.has(Cue::Offers))
    }

    /// "Are you sure?" It objects, and names nothing.
    pub fn is_protest(&self) -> bool {
        self.has(Cue::Objects) && self.roots.len() < 3 && self.figures.is_empty() && !self.has(Cue::Decides)
    }

    /// Whether the speaker asserts something in it.
    pub fn claims(&self) -> bool {
        let is_whole = !self.asks() && !self.text.ends_with(':') && self.roots.len() >= 2;
        is_whole && !self.is_pleasantry() && !self.has(Cue::Attributes)
    }

    pub fn warns(&self) -> bool {
        self.has(Cue::Warns) && self.claims() && !self.has(Cue::Retracts)
    }

    pub fn quote(&self) -> Quote {
        Quote { message: self.message, words: self.text.clone() }
    }
}

#[derive(Debug)]
pub(super) struct Turn {
    pub message: usize,
    pub is_user: bool,
    pub sentences: Vec<Sentence>,
    /// An address, a file or code.
    pub shows_something: bool,
    pub is_french: bool,
}

impl Turn {
    pub fn has(&self, cue: Cue) -> bool {
        self.sentences.iter().any(|sentence| sentence.has(cue))
    }

    pub fn objects(&self) -> bool {
        let denies = |it: &Sentence| !it.asks() && it.has(Cue::Opines) && denial::pushes_back(&it.text);
        self.has(Cue::Objects) || self.sentences.iter().any(denies)
    }

    pub fn claims(&self) -> impl DoubleEndedIterator<Item = &Sentence> + Clone {
        self.sentences.iter().filter(|sentence| sentence.claims())
    }

    pub fn roots(&self) -> Vec<Root> {
        roots_of(&self.sentences)
    }
}

pub(super) fn joined<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> String {
    sentences.into_iter().map(|sentence| &*sentence.text).collect::<Vec<_>>().join(" ")
}

pub(super) fn roots_of<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<Root> {
    let mut roots: Vec<Root> = sentences.into_iter().flat_map(|sentence| sentence.roots.iter().copied()).collect();
    roots.sort_unstable();
    roots.dedup();
    roots
}

/// Where a root is used.
#[derive(Debug, Default)]
struct Uses {
    turns: Vec<usize>,
    /// The assistant's claims, each by its turn and its place there.
    claims: Vec<(usize, usize)>,
}

#[derive(Debug, Default)]
pub(super) struct Speech {
    pub turns: Vec<Turn>,
    pub is_abridged: bool,
    /// Stemming is the slow part, so each spelling is stemmed once.
    root_of_word: Map<String, Root>,
    root_of_stem: Map<String, Root>,
    uses: Vec<Uses>,
    /// The turn in which each figure first came up.
    first_of_figure: Map<String, usize>,
}

impl Speech {
    pub fn hear(&mut self, message: usize, said: &Said) {
        let (head, turn) = (markdown::head(&said.content, MAX_MESSAGE_CHARS), self.turns.len());
        self.is_abridged |= head.len() < said.content.len();
        let (plain, is_user) = (markdown::plain(&without_code(head)), said.role == Speaker::User);
        let (mut sentences, mut frenchness) = (Vec::new(), 0);
        for (paragraph, text) in
            plain.lines().enumerate().flat_map(|(at, line)| sentences::worded(line).map(move |it| (at, it)))
        {
            let text = markdown::head(text, MAX_SENTENCE_CHARS);
            let all = words::words(text);
            frenchness += words::frenchness(&all);
            let figures = denial::figures(&all);
            let keywords =
                words::keywords_among(all).into_iter().filter(|it| it.folded.starts_with(char::is_alphabetic));
            let mut roots: Vec<Root> = keywords.map(|word| self.root(word.folded)).collect();
            roots.sort_unstable();
            roots.dedup();
            let sentence =
                Sentence { turn, message, paragraph, text: text.into(), roots, figures, cues: Cues::of(text) };
            self.index(&sentence, (!is_user && sentence.claims()).then_some(sentences.len()));
            sentences.push(sentence);
        }
        let shows_something = ["://", "```", ATTACHED].iter().any(|sign| head.contains(sign));
        self.turns.push(Turn { message, is_user, sentences, shows_something, is_french: frenchness > 0 });
    }

    fn root(&mut self, word: String) -> Root {
        let Self { root_of_word, root_of_stem, uses, .. } = self;
        *root_of_word.entry(word).or_insert_with_key(|word| {
            *root_of_stem.entry(index::root(word)).or_insert_with(|| {
                uses.push(Uses::default());
                uses.len() as Root - 1
            })
        })
    }

    fn index(&mut self, sentence: &Sentence, place_of_claim: Option<usize>) {
        for root in &sentence.roots {
            let uses = &mut self.uses[*root as usize];
            uses.turns.extend((uses.turns.last() != Some(&sentence.turn)).then_some(sentence.turn));
            uses.claims.extend(place_of_claim.map(|place| (sentence.turn, place)));
        }
        for figure in &sentence.figures {
            self.first_of_figure.entry(figure.clone()).or_insert(sentence.turn);
        }
    }

    /// The roots of a part of a sentence that has been heard.
    pub fn roots_in(&self, text: &str) -> Vec<Root> {
        let known = words::keywords(text).into_iter().filter_map(|word| self.root_of_word.get(&word.folded).copied());
        let mut roots: Vec<Root> = known.collect();
        roots.sort_unstable();
        roots.dedup();
        roots
    }

    pub fn turns_with(&self, root: Root) -> &[usize] {
        &self.uses[root as usize].turns
    }

    pub fn new_figures<'a>(&'a self, sentence: &'a Sentence) -> impl Iterator<Item = &'a String> {
        sentence.figures.iter().filter(|figure| self.first_of_figure.get(*figure) == Some(&sentence.turn))
    }

    /// The assistant's claims before a turn that have some of these roots, oldest first.
    pub fn earlier_claims(&self, roots: &[Root], before: usize) -> Vec<&Sentence> {
        let mut places = Vec::new();
        for claims in roots.iter().map(|root| &self.uses[*root as usize].claims) {
            let earlier = &claims[..claims.partition_point(|(turn, _)| *turn < before)];
            places.extend(earlier.first().into_iter().chain(earlier.iter().rev().take(RECALLED)));
        }
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|(turn, place): (usize, usize)| &self.turns[turn].sentences[place]).collect()
    }

    /// What the user said that a reply answers.
    pub fn prompt_of(&self, reply: usize) -> Option<&Turn> {
        self.turns.get(reply.checked_sub(1)?).filter(|turn| turn.is_user && !self.turns[reply].is_user)
    }
}

fn without_code(text: &str) -> String {
    text.split("```").step_by(2).collect::<Vec<_>>().join("\n\n")
}
