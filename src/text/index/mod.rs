//! The built-in similarity: TF-IDF cosine over word stems and character 3- to 5-grams. It sees shared wording only,
//! and gives way to the meaning model for any two texts that have both been read by it.
//!
//! A text is a bag of words and a word a bag of features. Scoring goes through the vocabulary first, so comparing a
//! few texts with all the others costs one step for each of their words, not for each of their features. Weights are
//! worked out when asked for, so an edit touches one text and every score is still exact.

mod scorer;

use std::{
    hash::{BuildHasher, Hash},
    ops::Range,
};

pub use scorer::{Probe, Scorer};

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxBuildHasher;

use super::{denial, markdown, meaning, words};
use crate::board::{Map, Set};

/// At or above this, two texts are about the same thing.
pub const RELATED: f32 = 0.25;
/// At or above this, two texts say nearly the same.
pub const CLOSE: f32 = 0.59;

/// The share of a word's weight that its stems carry; its character n-grams carry the rest.
const STEM_SHARE: f32 = 0.3;
/// The square root of half that share, for each of the two stems.
const STEM_WEIGHT: f32 = 0.387_298;

/// How many texts one pass over the index scores.
pub const BATCH: usize = 20;
pub type Scores = [f32; BATCH];

/// Names a text in the index until it is removed.
pub type Slot = usize;
type Feature = u32;
/// Names all the forms of a word that share a stem.
pub type Term = u32;

struct Word {
    /// Its place in [`Index::grams`].
    grams: Range<u32>,
    gram_weight: f32,
    stems: [Feature; 2],
    term: Term,
    written: Box<str>,
    /// How many texts have it. Half-typed words stay in the vocabulary with none.
    uses: u32,
}

#[derive(Default)]
struct Entry {
    /// Its words, then its overlap. They are read together, so they lie together.
    weighted: Box<[(u32, f32)]>,
    word_count: usize,
    terms: Box<[Term]>,
    /// Of the very text, to find its vector by.
    hash: meaning::Hash,
    fingerprint: u64,
    /// As `fingerprint`, without the numbers.
    pattern: u64,
    is_reference: bool,
    is_negative: bool,
    frenchness: i32,
}

impl Entry {
    fn words(&self) -> &[(u32, f32)] {
        &self.weighted[..self.word_count]
    }

    /// What features shared between its words add to the squared length, beyond each word's own part.
    fn overlap(&self) -> &[(Feature, f32)] {
        &self.weighted[self.word_count..]
    }
}

#[derive(Default)]
pub struct Index {
    /// The n-grams of every word, end to end.
    grams: Vec<Feature>,
    entries: Vec<Entry>,
    free: Vec<Slot>,
    words: Vec<Word>,
    word_ids: Map<Box<str>, u32>,
    feature_ids: Map<u64, Feature>,
    /// For each feature, how many texts have it.
    feature_counts: Vec<u32>,
    term_ids: Map<Box<str>, Term>,
    /// For each term, how many texts have it, and the word that it is shown as.
    terms: Vec<(u32, u32)>,
    frenchness: i64,
}

impl Index {
    pub fn insert(&mut self, markdown: &str) -> Slot {
        let plain = markdown::plain(markdown);
        let all_words = words::words(&plain);
        let (frenchness, (fingerprint, pattern)) = (words::frenchness(&all_words), fingerprints(&all_words, &plain));
        let is_negative = denial::is_negative(&all_words);
        let mut ids: Vec<u32> = words::keywords_among(all_words).iter().map(|word| self.word_id(word)).collect();
        ids.sort_unstable();
        // A word said twice does not make a text twice as much about it.
        let words: Box<[_]> = ids.chunk_by(|a, b| a == b).map(|run| (run[0], 1.0 + (run.len() as f32).ln())).collect();
        let mut terms: Vec<Term> = words.iter().map(|(word, _)| self.words[*word as usize].term).collect();
        terms.sort_unstable();
        terms.dedup();
        let is_reference = words::is_reference(&plain);
        let mut entry = Entry {
            word_count: words.len(),
            weighted: words,
            terms: terms.into(),
            hash: meaning::hash(markdown),
            fingerprint,
            pattern,
            is_reference,
            is_negative,
            frenchness,
        };
        entry.weighted = [&entry.weighted[..], &self.tally(&entry, 1)].concat().into();
        let slot = self.free.pop().unwrap_or(self.entries.len());
        match self.entries.get_mut(slot) {
            Some(free) => *free = entry,
            None => self.entries.push(entry),
        }
        slot
    }

    pub fn remove(&mut self, slot: Slot) {
        let entry = std::mem::take(&mut self.entries[slot]);
        self.tally(&entry, -1);
        self.free.push(slot);
    }

    /// Counts a text in or out, and returns its overlap.
    fn tally(&mut self, entry: &Entry, step: i32) -> Vec<(Feature, f32)> {
        let mut features: Vec<(Feature, f32)> = self.features_of(entry).collect();
        features.sort_unstable_by_key(|(feature, _)| *feature);
        let mut overlap = Vec::new();
        for run in features.chunk_by(|a, b| a.0 == b.0) {
            let count = &mut self.feature_counts[run[0].0 as usize];
            *count = count.wrapping_add_signed(step);
            if run.len() > 1 {
                let (sum, squares) = run.iter().fold((0.0, 0.0), |(sum, squares), (_, w)| (sum + w, squares + w * w));
                overlap.push((run[0].0, sum * sum - squares));
            }
        }
        for &(id, _) in entry.words() {
            let word = &mut self.words[id as usize];
            word.uses = word.uses.wrapping_add_signed(step);
            let (uses, (_, shown)) = (word.uses, &mut self.terms[word.term as usize]);
            if uses > self.words[*shown as usize].uses {
                *shown = id;
            }
        }
        for term in &entry.terms {
            let (count, _) = &mut self.terms[*term as usize];
            *count = count.wrapping_add_signed(step);
        }
        self.frenchness += i64::from(entry.frenchness.signum() * step);
        overlap
    }

    fn grams(&self, word: &Word) -> &[Feature] {
        &self.grams[word.grams.start as usize..word.grams.end as usize]
    }

    fn features_of(&self, entry: &Entry) -> impl Iterator<Item = (Feature, f32)> {
        self.features_without(entry, &[])
    }

    fn features_without(&self, entry: &Entry, terms: &[Term]) -> impl Iterator<Item = (Feature, f32)> {
        let kept = entry.words().iter().filter(|(word, _)| !terms.contains(&self.words[*word as usize].term));
        kept.flat_map(|&(word, count)| {
            let word = &self.words[word as usize];
            let grams = self.grams(word).iter().map(move |gram| (*gram, word.gram_weight * count));
            grams.chain(word.stems.map(|stem| (stem, STEM_WEIGHT * count)))
        })
    }

    fn word_id(&mut self, word: &words::Word) -> u32 {
        if let Some(id) = self.word_ids.get(word.folded.as_str()) {
            return *id;
        }
        let id = self.words.len() as u32;
        let stems = stems(&word.folded);
        let letters: Vec<char> = format!(" {} ", word.folded).chars().collect();
        let mut grams: Vec<Feature> = (3..=5).flat_map(|n| letters.windows(n)).map(|gram| self.feature(gram)).collect();
        grams.sort_unstable();
        grams.dedup();
        let gram_weight = ((1.0 - STEM_SHARE) / (grams.len() as f32).sqrt() / TYPICAL_GRAMS.sqrt()).sqrt();
        let start = self.grams.len() as u32;
        self.grams.extend(grams);
        let (grams, features) =
            (start..self.grams.len() as u32, [0, 1].map(|language| self.feature((language, &stems[language]))));
        let next_term = self.terms.len() as Term;
        let term = *self.term_ids.entry(root(&word.folded).into()).or_insert(next_term);
        self.terms.extend((term == next_term).then_some((0, id)));
        self.words.push(Word {
            grams,
            gram_weight,
            stems: features,
            term,
            written: markdown::head(word.written, 32).into(),
            uses: 0,
        });
        self.word_ids.insert(word.folded.as_str().into(), id);
        id
    }

    fn feature(&mut self, content: impl Hash) -> Feature {
        let next = self.feature_counts.len() as Feature;
        let feature = *self.feature_ids.entry(FxBuildHasher.hash_one(content)).or_insert(next);
        self.feature_counts.extend((feature == next).then_some(0));
        feature
    }

    pub fn hash(&self, slot: Slot) -> meaning::Hash {
        self.entries[slot].hash
    }

    /// The distinct keywords of a text, sorted.
    pub fn terms(&self, slot: Slot) -> &[Term] {
        &self.entries[slot].terms
    }

    /// The term for one of [`roots`], if any text has had it.
    pub fn term(&self, root: &str) -> Option<Term> {
        self.term_ids.get(root).copied()
    }

    /// How many texts use a term.
    pub fn term_count(&self, term: Term) -> usize {
        self.terms[term as usize].0 as usize
    }

    /// A term as someone wrote it.
    pub fn spell(&self, term: Term) -> String {
        spelt(&self.words[self.terms[term as usize].1 as usize].written)
    }

    pub(crate) fn term_of(&self, word: &words::Word) -> Option<Term> {
        self.word_ids.get(word.folded.as_str()).map(|id| self.words[*id as usize].term)
    }

    /// The terms that most of these texts use, with how many do. Bare numbers name no subject and are left out.
    pub fn top_terms(&self, slots: impl IntoIterator<Item = Slot>, limit: usize) -> Vec<(Term, usize)> {
        let mut counts: Map<Term, usize> = Map::default();
        slots.into_iter().flat_map(|slot| self.terms(slot)).for_each(|term| *counts.entry(*term).or_default() += 1);
        self.most_used(counts.into_iter(), limit)
    }

    /// As [`Self::top_terms`], over every text.
    pub fn top_terms_overall(&self, limit: usize) -> Vec<(Term, usize)> {
        self.most_used((0..self.terms.len() as Term).map(|term| (term, self.term_count(term))), limit)
    }

    fn most_used(&self, counts: impl Iterator<Item = (Term, usize)>, limit: usize) -> Vec<(Term, usize)> {
        let is_word =
            |term: Term| self.words[self.terms[term as usize].1 as usize].written.chars().any(char::is_alphabetic);
        let mut best: Vec<(Term, usize)> = Vec::new();
        for (term, count) in counts {
            let place = best.partition_point(|(other, more)| (*more, term) > (count, *other));
            if count > 0 && place < limit && is_word(term) {
                best.insert(place, (term, count));
                best.truncate(limit);
            }
        }
        best
    }

    pub fn shared_terms(&self, a: Slot, b: Slot) -> Vec<Term> {
        self.terms(a).iter().copied().filter(|term| self.terms(b).binary_search(term).is_ok()).collect()
    }

    /// Whether the text says enough to be a restatement of anything.
    pub fn makes_a_claim(&self, slot: Slot) -> bool {
        self.terms(slot).len() >= 2 && !self.entries[slot].is_reference
    }

    /// Whether two texts with this score say nearly the same. One keyword is too little to judge by.
    pub fn is_close(&self, a: Slot, b: Slot, score: f32) -> bool {
        if self.terms(a).len().min(self.terms(b).len()) < 2 { self.are_equal(a, b) } else { score >= CLOSE }
    }

    pub fn are_equal(&self, a: Slot, b: Slot) -> bool {
        self.entries[a].fingerprint == self.entries[b].fingerprint
    }

    /// Whether two texts differ in their numbers alone, as "Sprint 3 review" and "Sprint 4 review" do.
    pub fn are_of_a_series(&self, a: Slot, b: Slot) -> bool {
        self.entries[a].pattern == self.entries[b].pattern && !self.are_equal(a, b)
    }

    /// Whether one text says that something is not so and the other does not. The score cannot see that.
    pub(crate) fn differ_in_polarity(&self, a: Slot, b: Slot) -> bool {
        self.entries[a].is_negative != self.entries[b].is_negative
    }

    /// Above zero for French, below for English.
    pub(crate) fn frenchness(&self, slot: Slot) -> i32 {
        self.entries[slot].frenchness
    }

    /// The language of most texts, if they show one.
    pub fn language(&self) -> Option<crate::i18n::Lang> {
        use crate::i18n::Lang;
        (self.frenchness != 0).then_some(if self.frenchness > 0 { Lang::Fr } else { Lang::En })
    }
}

/// About how many n-grams a word has. Long words weigh somewhat more than short ones, but not in proportion.
const TYPICAL_GRAMS: f32 = 15.0;

/// Both stems, so that no guess at a card's language can part two spellings of one word.
fn stems(folded: &str) -> [String; 2] {
    // Each is named where it is made, or the stemmers of sixteen more languages would be downloaded.
    [Stemmer::create(Algorithm::English), Stemmer::create(Algorithm::French)].map(|it| it.stem(folded).into_owned())
}

/// One stemmer after the other: either alone parts some plural of the other language from its singular.
pub(crate) fn root(folded: &str) -> String {
    let english = Stemmer::create(Algorithm::English).stem(folded);
    Stemmer::create(Algorithm::French).stem(&english).into_owned()
}

/// The distinct keywords of any text, in a form that can be compared with those of another.
pub fn roots(markdown: &str) -> Set<String> {
    words::keywords(&markdown::plain(markdown)).iter().map(|word| root(&word.folded)).collect()
}

fn fingerprints(words: &[words::Word], plain: &str) -> (u64, u64) {
    let mut folded: Vec<&str> = words.iter().map(|word| word.folded.as_str()).collect();
    folded.extend(folded.is_empty().then(|| plain.trim()));
    let unnumbered: Vec<&str> = folded.iter().map(|word| word.trim_matches(|c: char| !c.is_alphabetic())).collect();
    (FxBuildHasher.hash_one(folded), FxBuildHasher.hash_one(unnumbered))
}

/// In lower case, unless it is an acronym.
pub(crate) fn spelt(written: &str) -> String {
    if written.chars().skip(1).any(char::is_uppercase) { written.to_owned() } else { written.to_lowercase() }
}
