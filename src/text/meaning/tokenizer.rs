//! Cuts text into the model's pieces: for each word, the likeliest way (SentencePiece's Unigram).

use unicode_normalization::UnicodeNormalization;

use crate::board::Map;

/// The places of the special pieces, which come first in the vocabulary.
pub const START: u32 = 0;
pub const END: u32 = 2;
pub const UNKNOWN: u32 = 3;
const SPECIAL: usize = 4;
/// Less likely than any piece, so that it serves only where none fits.
const UNKNOWN_SCORE: f32 = -40.0;
const MAX_PIECE_CHARS: usize = 16;
/// A text is not covered if one letter in so many is of another script, or is Latin with an unknown accent.
const LETTERS_PER_FOREIGN: usize = 4;
const LETTERS_PER_ACCENTED: usize = 20;

/// Each piece's place and log-probability.
pub struct Tokenizer(Map<Box<str>, (u32, f32)>);

impl Tokenizer {
    pub fn new(pieces: Vec<(Box<str>, f32)>) -> Self {
        Self(pieces.into_iter().zip(0..).skip(SPECIAL).map(|((piece, score), place)| (piece, (place, score))).collect())
    }

    /// At most `limit`, with a marker at each end. `None` for a text that the vocabulary does not cover.
    pub fn tokens(&self, plain: &str, limit: usize) -> Option<Vec<u32>> {
        // As the model's own map of characters has it.
        let is_blank = |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2581}' | '\u{feff}' | '\u{fffd}');
        let is_dropped =
            |c| matches!(c, '\u{1}'..='\u{8}' | '\u{b}' | '\u{e}'..='\u{1f}' | '\u{7f}' | '\u{8f}' | '\u{9f}');
        let kept = plain.chars().filter(|c| !is_dropped(*c));
        let text: String = kept.map(|c| if is_blank(c) { ' ' } else { c }).nfkc().collect();
        let letters = || text.chars().filter(|c| c.is_alphabetic());
        let unknown = letters().filter(|letter| !self.0.contains_key(&*letter.encode_utf8(&mut [0; 4])));
        let is_latin = |letter| matches!(letter, ..'\u{250}' | '\u{1e00}'..'\u{1f00}');
        if unknown
            .map(|letter| if is_latin(letter) { LETTERS_PER_ACCENTED } else { LETTERS_PER_FOREIGN })
            .sum::<usize>()
            >= letters().count()
        {
            return None;
        }
        let words = text.split_whitespace().flat_map(|word| self.split(&format!("▁{word}")));
        Some([START].into_iter().chain(words.take(limit.saturating_sub(2))).chain([END]).collect())
    }

    fn split(&self, word: &str) -> Vec<u32> {
        let bounds: Vec<usize> = word.char_indices().map(|(start, _)| start).chain([word.len()]).collect();
        // For each bound: the best score up to it, with the start and the place of the piece that ends there.
        let mut best = vec![(0.0, 0, UNKNOWN); bounds.len()];
        for end in 1..bounds.len() {
            best[end] = (best[end - 1].0 + UNKNOWN_SCORE, end - 1, UNKNOWN);
            for start in end.saturating_sub(MAX_PIECE_CHARS)..end {
                match self.0.get(&word[bounds[start]..bounds[end]]) {
                    Some((place, score)) if best[start].0 + score > best[end].0 => {
                        best[end] = (best[start].0 + score, start, *place)
                    }
                    _ => {}
                }
            }
        }
        let ends = std::iter::successors(Some(bounds.len() - 1), |end| Some(best[*end].1)).take_while(|end| *end > 0);
        let mut pieces: Vec<u32> = ends.map(|end| best[end].2).collect();
        pieces.reverse();
        pieces.dedup_by(|a, b| *a == UNKNOWN && *b == UNKNOWN);
        pieces
    }
}
