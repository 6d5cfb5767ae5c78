//! Whether one text denies another in so many words: by a negation, by an opposite, or by another figure.
//!
//! It wants nearly the same words on both sides, since a false accusation costs more than a miss.

use std::sync::LazyLock;

use super::{
    index::root,
    markdown, sentences,
    words::{self, Word},
};
use crate::board::Set;

/// Far more than a note. A longer card is judged by its start.
const MAX_CHARS: usize = 1_000;

/// Each pair is a word, then its opposite.
const OPPOSITES: &str = "more/less more/fewer higher/lower high/low increase/decrease increase/reduce raise/lower \
    rise/fall rising/falling up/down cheap/expensive cheaper/dearer easy/hard easy/difficult easier/harder fast/slow \
    faster/slower better/worse good/bad love/hate big/small large/small full/empty gain/lose win/lose accept/reject \
    accept/refuse allowed/forbidden safe/dangerous strong/weak growing/shrinking plus/moins haut/bas hausse/baisse \
    augmente/baisse augmente/diminue facile/difficile rapide/lent meilleur/pire bon/mauvais adore/deteste \
    aime/deteste grand/petit plein/vide gagne/perd accepte/refuse autorise/interdit fort/faible";
static OPPOSED: LazyLock<Set<(&str, &str)>> = LazyLock::new(|| {
    let pairs = OPPOSITES.split_whitespace().filter_map(|pair| pair.split_once('/'));
    pairs.map(|(word, opposite)| (word.trim_end_matches('s'), opposite.trim_end_matches('s'))).collect()
});
/// What follows one of these is supposed, or feared, and not claimed.
const HEDGES: &str = "if unless whether maybe perhaps might afraid fear worry worried suppose check ask todo si sauf \
    peur crains verifier demander";
/// One clause ends here, and another begins.
const JOINTS: &str = "but because although whereas so since mais parce puisque donc";
/// A number after one of these names a thing, and measures nothing.
const SERIES: &str = "sprint week day step phase stage chapter part section version option plan scenario lecture \
    lesson year round room floor page item level semaine jour etape chapitre partie cours annee salle etage niveau";
const NUMERALS: [&str; 11] = [
    "two deux",
    "three trois",
    "four quatre",
    "five cinq",
    "six",
    "seven sept",
    "eight huit",
    "nine",
    "ten dix",
    "eleven onze",
    "twelve douze",
];

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn is_negation(word: &str) -> bool {
    matches!(word, "no" | "not" | "never" | "nothing" | "nobody" | "none" | "cannot" | "neither" | "rarely" | "seldom")
        || matches!(word, "hardly" | "barely" | "lack" | "lacks" | "false" | "untrue" | "myth" | "disproved")
        || matches!(word, "doesnt" | "cant" | "wont" | "isnt" | "arent" | "didnt")
        || matches!(word, "ne" | "pas" | "jamais" | "rien" | "aucun" | "aucune" | "rarement" | "guere" | "faux")
        || matches!(word, "manque" | "manquent" | "manquons")
}

/// Whether the words say that something is not so.
pub(crate) fn is_negative(words: &[Word]) -> bool {
    let at = |place: usize| words.get(place).map_or("", |word| word.folded.as_str());
    (0..words.len()).any(|place| match at(place) {
        // "Don't" and « n'est » are each two words here.
        "t" => place > 0 && at(place - 1).ends_with('n'),
        "not" => !matches!(at(place + 1), "only" | "just"),
        // « Ne… que » means only.
        "n" | "ne" => !(2..=3).any(|ahead| matches!(at(place + ahead), "que" | "qu")) && words::frenchness(words) > 0,
        word => is_negation(word),
    })
}

#[derive(Debug)]
struct Clause {
    words: Vec<String>,
    /// The roots of its keywords, without negations and numbers.
    subject: Vec<String>,
    /// "Sprint 3", "option B" and years.
    labels: Vec<String>,
    figures: Vec<String>,
    is_negative: bool,
}

/// What a text claims, clause by clause.
#[derive(Debug)]
pub(crate) struct Claims(Vec<Clause>);

/// "9,200", "9 200" and "9.2k" all give the same.
fn figure(word: &str) -> Option<String> {
    if let Some(place) = NUMERALS.iter().position(|names| is_among(names, word)) {
        return Some((place + 2).to_string());
    }
    let (digits, unit) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
    let is_grouped = digits.split([',', '.']).skip(1).all(|group| group.len() == 3);
    let value: f64 = if is_grouped { digits.replace([',', '.'], "") } else { digits.replace(',', ".") }.parse().ok()?;
    Some(match unit {
        "k" => (value * 1_000.0).round().to_string(),
        _ if unit.contains(|c: char| c.is_ascii_digit()) => word.to_owned(),
        _ => value.to_string(),
    })
}

/// The numbers among these words, each in one spelling.
pub(crate) fn figures(words: &[Word]) -> Vec<String> {
    with_whole_numbers(words.to_vec()).iter().filter_map(|word| figure(&word.folded)).collect()
}

/// French parts thousands with a space.
fn with_whole_numbers(words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let is_digits = |word: &Word| word.folded.bytes().all(|byte| byte.is_ascii_digit());
    let mut joined: Vec<Word> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if is_digits(last) && is_digits(&word) && word.folded.len() == 3 => last.folded += &word.folded,
            _ => joined.push(word),
        }
    }
    joined
}

impl Clause {
    fn new(words: &[Word]) -> Self {
        let (mut labels, mut figures, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for (place, word) in words.iter().enumerate() {
            let is_in_series = place > 0 && is_among(SERIES, &words[place - 1].folded);
            let is_year = word.written.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
            let is_letter = word.written.len() == 1 && word.written.contains(char::is_uppercase) && is_in_series;
            match figure(&word.folded) {
                Some(number) if is_in_series || is_year => labels.push(number),
                Some(number) => figures.push(number),
                None if is_letter || word.folded.contains(|c: char| c.is_ascii_digit()) => {
                    labels.push(word.folded.clone());
                }
                None if is_negation(&word.folded) || word.folded == "longer" => {}
                None => rest.push(word.clone()),
            }
        }
        let mut subject: Vec<String> = words::keywords_among(rest).iter().map(|word| root(&word.folded)).collect();
        subject.sort_unstable();
        subject.dedup();
        let is_negative = is_negative(words);
        Self { words: words.iter().map(|word| word.folded.clone()).collect(), subject, labels, figures, is_negative }
    }

    /// A word of this clause and its opposite in the other, where neither clause has both.
    fn opposites<'a>(&'a self, other: &'a Self) -> Option<[&'a str; 2]> {
        let only_in = |one: &'a Self, two: &'a Self| one.words.iter().filter(|word| !two.words.contains(word));
        let others: Vec<&str> = only_in(other, self).map(String::as_str).collect();
        let is_prefixed =
            |a: &str, b: &str| a.len() > 3 && matches!(b.strip_suffix(a), Some("un" | "im" | "in" | "il" | "dis"));
        let is_opposite = |a: &str, b: &str| {
            is_prefixed(a, b) || OPPOSED.contains(&(a.trim_end_matches('s'), b.trim_end_matches('s')))
        };
        let mut pairs = only_in(self, other).flat_map(|a| others.iter().map(move |b| [a.as_str(), *b]));
        pairs.find(|[a, b]| is_opposite(a, b) || is_opposite(b, a))
    }

    fn denies(&self, other: &Self) -> bool {
        let shared = self.subject.iter().filter(|root| other.subject.contains(root)).count();
        let has_another_subject = self.subject.len().min(other.subject.len()) > shared + shared / 4 + 1;
        if shared == 0
            || has_another_subject
            || !self.labels.is_empty() && !other.labels.is_empty() && self.labels != other.labels
        {
            return false;
        }
        let opposites = self.opposites(other);
        let own = |clause: &Self, place: usize| {
            let is_opposite = opposites.is_some_and(|words| clause.subject.contains(&root(words[place])));
            (clause.subject.len() - shared).saturating_sub(usize::from(is_opposite))
        };
        let (fewer, more) = (own(self, 0).min(own(other, 1)), own(self, 0).max(own(other, 1)));
        let unmatched = |one: &Self, two: &Self| one.figures.iter().filter(|it| !two.figures.contains(it)).count();
        let figures = [unmatched(self, other), unmatched(other, self)];
        match (self.is_negative != other.is_negative, opposites.is_some()) {
            (true, true) => false,
            // "It is not 10" and "it is 20" agree.
            _ if figures[0] > 0 && figures[1] > 0 => {
                let is_plain = !self.is_negative && !other.is_negative && opposites.is_none();
                is_plain && figures == [1, 1] && fewer == 0 && more <= usize::from(shared > 1)
            }
            (true, false) => shared >= 2 && fewer <= shared / 4 && more <= shared,
            (false, true) => !self.is_negative && fewer == 0 && more <= shared / 3,
            (false, false) => false,
        }
    }
}

impl Claims {
    pub fn of(text: &str) -> Self {
        let plain = markdown::plain(markdown::head(text, MAX_CHARS));
        let mut clauses = Vec::new();
        for sentence in plain.lines().flat_map(sentences::worded).filter(|sentence| !sentence.ends_with('?')) {
            let words = with_whole_numbers(words::words(sentence));
            if !words.iter().any(|word| is_among(HEDGES, &word.folded)) {
                clauses.extend(words.split(|word| is_among(JOINTS, &word.folded)).map(Clause::new));
            }
        }
        Self(clauses)
    }

    pub fn deny(&self, other: &Self) -> bool {
        self.0.iter().any(|one| other.0.iter().any(|two| one.denies(two)))
    }

    /// Whether it has a figure that `older` lacks, as evidence does.
    pub fn add_a_figure_to(&self, older: &Self) -> bool {
        let is_known = |figure: &String| older.0.iter().any(|clause| clause.figures.contains(figure));
        self.0.iter().flat_map(|clause| &clause.figures).any(|figure| !is_known(figure))
    }
}

/// Whether a sentence objects to something, as far as its wording shows.
pub(crate) fn pushes_back(sentence: &str) -> bool {
    const CONTRASTS: &str = "but however yet although despite unless contradicts mais pourtant cependant toutefois \
        malgre contredit";
    let words = words::words(sentence);
    is_negative(&words) || words.iter().any(|word| is_among(CONTRASTS, &word.folded))
}
