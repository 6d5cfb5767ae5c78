//! Finds the sentences of a memo that cite nothing, or give a figure that their cards do not.

use crate::{
    assistant::citations::{Cited, citations},
    board::Synthesis,
    text::{denial::figures, markdown, quotes, sentences, words::words},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    /// Of the memo's text, from 0.
    pub line: usize,
    pub sentence: String,
    /// `None` if it is the citation that is missing.
    pub figure: Option<String>,
}

/// Each sentence of a line, with the places of the cards that it cites. A citation may follow the full stop.
fn cited_sentences(plain: &str, cards: usize) -> Vec<(String, Vec<usize>)> {
    let mut found: Vec<(String, Vec<usize>)> = Vec::new();
    for part in citations(plain, cards) {
        match part {
            Cited::Card(place) => found.last_mut().into_iter().for_each(|(_, cited)| cited.push(place)),
            Cited::Text(text) => {
                for (at, piece) in sentences::split(text).enumerate() {
                    let goes_on = |last: &str| {
                        !last.trim_end().ends_with(['.', '!', '?', '…']) || !piece.contains(char::is_alphanumeric)
                    };
                    match found.last_mut().filter(|(last, _)| at == 0 && goes_on(last)) {
                        Some((last, _)) => last.push_str(piece),
                        None => found.push((piece.into(), Vec::new())),
                    }
                }
            }
        }
    }
    found
}

/// A heading or a note in italics.
fn claims_nothing(line: &str) -> bool {
    let is_note = line.len() > 2 && line.starts_with('*') && line.ends_with('*') && line.matches('*').count() == 2;
    line.starts_with('#') || is_note && !line.contains("[c") && line.len() < 100
}

pub fn doubts(memo: &Synthesis) -> Vec<Doubt> {
    let sources: Vec<String> = memo.cards.iter().map(|card| markdown::plain(&card.text)).collect();
    let mut doubts = Vec::new();
    for (line, text) in memo.text.lines().enumerate().filter(|(_, text)| !claims_nothing(text.trim())) {
        let own = cited_sentences(&markdown::plain(text.trim()), sources.len());
        let in_line: Vec<usize> = own.iter().flat_map(|(_, cited)| cited).copied().collect();
        for (sentence, mut cited) in own {
            let sentence = sentence.trim();
            // A card's own sentences need only the citation that follows them, whatever label leads in.
            let unlabelled = sentence.split_once(": ").map_or(sentence, |(_, rest)| rest);
            cited.extend(in_line.iter().filter(|place| {
                let source = &sources[**place];
                source.contains(unlabelled) || quotes::find(source, unlabelled).is_some()
            }));
            let known: Vec<String> = cited.iter().flat_map(|place| figures(&words(&sources[*place]))).collect();
            let figure = figures(&words(sentence)).into_iter().find(|figure| !known.contains(figure));
            let is_claim = sentence.contains(char::is_alphanumeric) && (!sentence.ends_with(':') || figure.is_some());
            if is_claim && (cited.is_empty() || figure.is_some()) {
                doubts.push(Doubt { line, sentence: sentence.into(), figure: figure.filter(|_| !cited.is_empty()) });
            }
        }
    }
    doubts
}
