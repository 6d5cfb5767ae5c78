//! Texts sentence by sentence: joining them without repeats, and seeing what a rewrite has left out.
//!
//! Similarity cannot tell a claim from its negation, or 5 from 50, so nothing here goes by a score.

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    board::Set,
    text::{index::roots, markdown, words},
};

const NEGATIONS: [&str; 16] = [
    "no", "not", "t", "never", "nothing", "nobody", "cannot", "without", "pas", "non", "jamais", "rien", "aucun",
    "aucune", "sans", "ni",
];
/// A sentence may say another again with so many more words.
const MAX_ADDED_WORDS: usize = 3;
/// Past so many sentences only exact repeats are looked for: the rest compares every pair.
const MAX_COMPARED: usize = 1_500;

struct Sentence<'a> {
    /// As written, with the space after it.
    text: &'a str,
    words: Vec<String>,
    /// How many negations it has, and whether it asks.
    stance: (usize, bool),
}

impl<'a> Sentence<'a> {
    fn new(text: &'a str) -> Self {
        let plain = markdown::plain(text);
        // Numbers, signs and addresses count as they are written.
        let parts = |chunk: &str| match chunk.contains(|c: char| c.is_ascii_digit() || "/<>=+".contains(c))
            || !chunk.contains(char::is_alphabetic)
        {
            true => vec![chunk.trim_end_matches(['.', ',', '!', ';', ':']).to_owned()],
            false => words::words(chunk).into_iter().map(|word| word.folded).collect(),
        };
        let addresses = text.split("](").skip(1).map(|address| address.trim().to_owned());
        let words: Vec<String> =
            plain.split_whitespace().flat_map(parts).chain(addresses).filter(|word| !word.is_empty()).collect();
        let negations = words.iter().filter(|word| NEGATIONS.contains(&word.as_str())).count();
        Self { text, words, stance: (negations, plain.ends_with('?')) }
    }

    /// Whether `longer` has all its words, in their order, and little else.
    fn is_within(&self, longer: &Self) -> bool {
        let mut rest = longer.words.iter();
        (self.words.len() + 1..=self.words.len() + MAX_ADDED_WORDS).contains(&longer.words.len())
            && self.stance == longer.stance
            && self.words.iter().all(|word| rest.any(|other| other == word))
    }
}

/// Each line's sentences. A code block or a table is one line, and one sentence.
fn lines(text: &str) -> Vec<Vec<Sentence<'_>>> {
    let (mut blocks, mut start, mut end, mut is_fenced) = (Vec::new(), 0, 0, false);
    for line in text.split_inclusive('\n') {
        end += line.len();
        is_fenced ^= line.trim_start().starts_with("```");
        let table_goes_on = line.starts_with('|') && text[end..].starts_with('|');
        if end == text.len() || !is_fenced && !table_goes_on {
            blocks.push(text[std::mem::replace(&mut start, end)..end].trim_end());
        }
    }
    let split = |block| -> Vec<&str> {
        let is_one = str::contains(block, '\n')
            || block.trim_start().starts_with(|c: char| c.is_ascii_digit() || "-*+#>".contains(c));
        if is_one { vec![block] } else { block.split_sentence_bounds().collect() }
    };
    blocks.into_iter().map(|block| split(block).into_iter().map(Sentence::new).collect()).collect()
}

/// The texts one after another, without the sentences that another says already.
pub fn union(texts: &[&str]) -> String {
    let texts: Vec<_> = texts.iter().map(|text| lines(text.trim())).collect();
    let all: Vec<&Sentence> = texts.iter().flatten().flatten().collect();
    // Only a sentence that is sure to stay can stand for another.
    let compared = if all.len() <= MAX_COMPARED { &all[..] } else { &[] };
    let fullest: Vec<_> = compared.iter().filter(|it| !compared.iter().any(|other| it.is_within(other))).collect();
    let mut seen = Set::default();
    let mut is_kept = |it: &&Sentence| {
        let is_within = || !it.words.is_empty() && fullest.iter().any(|other| it.is_within(other));
        let words = if it.words.is_empty() { vec![it.text.to_owned()] } else { it.words.clone() };
        !is_within() && seen.insert((words, it.stance))
    };
    let mut written = |line: &Vec<Sentence>| {
        // A line break stands where a sentence has gone, so that its neighbours do not run together.
        let runs = line.split(|sentence| !is_kept(&sentence)).filter(|run| !run.is_empty());
        let kept: Vec<String> =
            runs.map(|run| run.iter().map(|it| it.text).collect::<String>().trim_end().to_owned()).collect();
        (line.is_empty() || !kept.is_empty()).then(|| kept.join("\n"))
    };
    let parts = texts
        .iter()
        .map(|lines| lines.iter().filter_map(&mut written).collect::<Vec<_>>().join("\n").trim().to_owned());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// The sentences of `texts` that no sentence of `rewrite` stands for, each once.
///
/// One stands for another if it has three quarters of its keywords and all its numbers, and denies as much.
pub fn missing(texts: &[&str], rewrite: &str) -> Vec<String> {
    // A sentence may have become a part of a list's item, or the reverse.
    let parts = rewrite.split_sentence_bounds().map(Sentence::new);
    let kept: Vec<Sentence> = lines(rewrite).into_iter().flatten().chain(parts).collect();
    let keywords: Vec<_> = kept.iter().take(MAX_COMPARED).map(|sentence| roots(sentence.text)).collect();
    let mut seen: Set<_> = kept.iter().map(|it| (it.words.clone(), it.stance)).collect();
    let has_counterpart = |it: &Sentence| {
        let own = roots(it.text);
        kept.iter().zip(&keywords).any(|(other, theirs)| {
            let has_numbers = || {
                it.words
                    .iter()
                    .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
                    .all(|number| other.words.contains(number))
            };
            let has_keywords = !own.is_empty() && 4 * own.intersection(theirs).count() >= 3 * own.len();
            it.is_within(other) || has_keywords && it.stance == other.stance && has_numbers()
        })
    };
    let sentences = texts.iter().flat_map(|text| lines(text)).flatten().filter(|it| !it.words.is_empty());
    let lost = sentences.filter(|it| seen.insert((it.words.clone(), it.stance)) && !has_counterpart(it));
    lost.map(|it| it.text.trim().to_owned()).collect()
}

/// The folded words that all of the texts have. Any other is a difference.
pub fn common_words(texts: &[&str]) -> Set<String> {
    let each = texts.iter().map(|text| markdown::plain(text).unicode_words().map(words::fold).collect::<Set<_>>());
    each.reduce(|common, own| &common & &own).unwrap_or_default()
}
