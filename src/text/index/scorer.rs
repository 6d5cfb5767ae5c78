//! Compares the texts of an index, under the weights that its words have now.

use std::cell::OnceCell;

use super::{BATCH, Feature, Index, STEM_WEIGHT, Scores, Slot, Term, Word};
use crate::{
    board::Map,
    text::meaning::{Meanings, Unfolded, Vector, score_of},
};

/// A small board says little about which words are rare, so it counts as having this many more, unrelated cards.
const PRIOR_TEXTS: f32 = 30.0;

pub struct Scorer<'a> {
    index: &'a Index,
    /// The squared inverse document frequency of each feature.
    weights: Vec<f32>,
    /// What each word adds to a text's squared length.
    word_squares: Vec<f32>,
    /// Worked out at need: a text that has a vector may never be asked for its own.
    inverse_lengths: Vec<OnceCell<f32>>,
    /// For each text; empty without the meaning model.
    vectors: Vec<Option<&'a Vector>>,
}

impl Index {
    /// It is made once and serves any number of comparisons.
    pub fn scorer(&self) -> Scorer<'_> {
        let texts = self.entries.len() - self.free.len();
        let rarity = |count: u32| (((texts as f32 + PRIOR_TEXTS) / (count as f32 + 1.0)).ln() + 1.0).powi(2);
        let of_rare: Vec<f32> = (0..256).map(rarity).collect();
        let weight = |count: &u32| of_rare.get(*count as usize).copied().unwrap_or_else(|| rarity(*count));
        let weights: Vec<f32> = self.feature_counts.iter().map(weight).collect();
        let total = |features: &[Feature]| features.iter().map(|feature| weights[*feature as usize]).sum::<f32>();
        let word_square =
            |word: &Word| word.gram_weight.powi(2) * total(self.grams(word)) + STEM_WEIGHT.powi(2) * total(&word.stems);
        let word_squares: Vec<f32> = self.words.iter().map(word_square).collect();
        let inverse_lengths = vec![OnceCell::new(); self.entries.len()];
        Scorer { index: self, weights, word_squares, inverse_lengths, vectors: Vec::new() }
    }

    pub fn scorer_with<'a>(&'a self, meanings: &'a Meanings) -> Scorer<'a> {
        let entries = if meanings.is_empty() { &[] } else { &self.entries[..] };
        Scorer { vectors: entries.iter().map(|entry| meanings.vector(entry.hash)).collect(), ..self.scorer() }
    }
}

fn add(sum: &mut Scores, row: &Scores, weight: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, part)| *sum += part * weight);
}

impl Scorer<'_> {
    fn inverse_length(&self, slot: Slot) -> f32 {
        *self.inverse_lengths[slot].get_or_init(|| {
            let entry = &self.index.entries[slot];
            let own: f32 =
                entry.words().iter().map(|(word, count)| count * count * self.word_squares[*word as usize]).sum();
            let shared: f32 =
                entry.overlap().iter().map(|(feature, extra)| extra * self.weights[*feature as usize]).sum();
            if own > 0.0 { (own + shared).sqrt().recip() } else { 0.0 }
        })
    }

    fn vector(&self, slot: Slot) -> Option<Unfolded> {
        Some(self.vectors.get(slot).copied()??.unfolded())
    }

    /// By the meaning model, if it has read both.
    pub fn cosine(&self, a: Slot, b: Slot) -> Option<f32> {
        Some(self.vector(a)?.cosine(&self.vector(b)?))
    }

    /// From 0 to 1, and the same either way round.
    pub fn score(&self, a: Slot, b: Slot) -> f32 {
        let (a, b) = (a.min(b), a.max(b));
        if self.index.are_equal(a, b) {
            return 1.0;
        }
        if let Some(cosine) = self.cosine(a, b) {
            return score_of(cosine);
        }
        let mut first: Map<Feature, f32> = Map::default();
        self.index.features_of(&self.index.entries[a]).for_each(|(f, weight)| *first.entry(f).or_default() += weight);
        let shared = |(f, weight): (Feature, f32)| Some(first.get(&f)? * weight * self.weights[f as usize]);
        let dot = self.index.features_of(&self.index.entries[b]).filter_map(shared).fold(0.0, |sum, part| sum + part);
        (dot * self.inverse_length(a) * self.inverse_length(b)).min(1.0)
    }

    /// As [`Self::score`], without what both texts owe to a third, whose words among theirs are `terms`.
    pub(crate) fn score_beyond(&self, [a, b]: [Slot; 2], third: Slot, terms: &[Term]) -> f32 {
        if let [Some(a), Some(b), Some(third)] = [a, b, third].map(|slot| self.vector(slot)) {
            return score_of(a.cosine_beyond(&b, &third));
        }
        let [a, b] = [a, b].map(|slot| {
            let mut weights: Map<Feature, f32> = Map::default();
            for (feature, weight) in self.index.features_without(&self.index.entries[slot], terms) {
                *weights.entry(feature).or_default() += weight;
            }
            weights
        });
        let dot = |one: &Map<Feature, f32>, two: &Map<Feature, f32>| -> f32 {
            one.iter().filter_map(|(f, weight)| Some(weight * two.get(f)? * self.weights[*f as usize])).sum()
        };
        dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt().max(f32::EPSILON)
    }

    /// Readies up to [`BATCH`] texts to be compared with many others.
    pub fn probe(&self, queries: &[Slot]) -> Probe<'_> {
        self.probe_words(queries, |word| self.index.words[word].uses > 0)
    }

    /// As [`Self::probe`], when only some texts will be asked about.
    pub fn probe_among(&self, queries: &[Slot], texts: impl Iterator<Item = Slot>) -> Probe<'_> {
        let mut is_used = vec![false; self.index.words.len()];
        texts.flat_map(|slot| self.index.entries[slot].words()).for_each(|(word, _)| is_used[*word as usize] = true);
        self.probe_words(queries, |word| is_used[word])
    }

    fn probe_words(&self, queries: &[Slot], is_needed: impl Fn(usize) -> bool) -> Probe<'_> {
        // In both tables row 0 stays zero, for whatever has nothing in common with any query.
        let (mut by_feature, mut row_of) = (vec![[0.0; BATCH]], vec![0_u32; self.weights.len()]);
        for (lane, &query) in queries.iter().take(BATCH).enumerate() {
            for (feature, weight) in self.index.features_of(&self.index.entries[query]) {
                let row = &mut row_of[feature as usize];
                if *row == 0 {
                    *row = by_feature.len() as u32;
                    by_feature.push([0.0; BATCH]);
                }
                by_feature[*row as usize][lane] += weight * self.weights[feature as usize] * self.inverse_length(query);
            }
        }
        let vectors: Vec<_> = queries
            .iter()
            .take(BATCH)
            .enumerate()
            .filter_map(|(lane, query)| Some((lane, self.vector(*query)?)))
            .collect();
        let mut probe = Probe {
            scorer: self,
            by_word: vec![[0.0; BATCH]],
            row_of: vec![0; self.index.words.len()],
            needs_wording: vectors.len() < queries.len().min(BATCH),
            vectors,
        };
        probe.by_word.reserve((0..probe.row_of.len()).filter(|word| is_needed(*word)).count());
        let mut met = [0; 128];
        for (place, word) in self.index.words.iter().enumerate().filter(|(place, _)| is_needed(*place)) {
            // Whether a gram is met cannot be predicted, so those that are get gathered without a branch.
            let mut count = 0;
            for gram in self.index.grams(word) {
                met[count % met.len()] = row_of[*gram as usize];
                count += usize::from(row_of[*gram as usize] != 0);
            }
            let stems = word.stems.map(|stem| row_of[stem as usize]);
            if count > 0 || stems != [0; 2] {
                let mut sum = [0.0; BATCH];
                met.iter().take(count).for_each(|row| add(&mut sum, &by_feature[*row as usize], word.gram_weight));
                stems
                    .iter()
                    .filter(|row| **row != 0)
                    .for_each(|row| add(&mut sum, &by_feature[*row as usize], STEM_WEIGHT));
                probe.row_of[place] = probe.by_word.len() as u32;
                probe.by_word.push(sum);
            }
        }
        probe
    }
}

pub struct Probe<'a> {
    scorer: &'a Scorer<'a>,
    by_word: Vec<Scores>,
    row_of: Vec<u32>,
    /// Those of the queries that have one, each with its lane.
    vectors: Vec<(usize, Unfolded)>,
    /// Whether some query has none.
    needs_wording: bool,
}

impl Probe<'_> {
    /// The similarity of one text to each query, in the order that they were given.
    pub fn scores(&self, slot: Slot) -> Scores {
        let mut sum = [0.0; BATCH];
        let vector = if self.vectors.is_empty() { None } else { self.scorer.vector(slot) };
        if self.needs_wording || vector.is_none() {
            let scale = self.scorer.inverse_length(slot);
            for (word, count) in self.scorer.index.entries[slot].words() {
                add(&mut sum, &self.by_word[self.row_of[*word as usize] as usize], count * scale);
            }
        }
        if let Some(vector) = vector {
            self.vectors.iter().for_each(|(lane, query)| sum[*lane] = score_of(query.cosine(&vector)));
        }
        sum
    }
}
