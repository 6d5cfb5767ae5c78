//! The turns of phrase that tell what a sentence does. `cues.txt` lists them, in English then French: `^` ties one to
//! the sentence's start, and `*` stands for any ending.

use std::sync::LazyLock;

use crate::{board::Map, text::words::fold};

/// In the order of the file.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    Objects,
    Opines,
    BringsEvidence,
    /// Tells the assistant that it misread the request.
    Corrects,
    /// Wants what has been said, in another form.
    AsksAgain,
    Decides,
    /// Points back at a figure without giving it.
    Refers,
    Concedes,
    Retracts,
    Holds,
    GivesReason,
    Warns,
    Addresses,
    Courtesy,
    /// Gives someone else's view.
    Attributes,
    Offers,
    Praises,
    OfTheUser,
    Reasons,
    Generalises,
    Cites,
    /// Denies without a negation.
    Limits,
    Answers,
    /// Tells the user that they may do as they wish.
    Permits,
    /// Says outright that the position stands.
    Maintains,
}

struct Turn {
    words: String,
    is_at_start: bool,
    cues: Cues,
}

/// By their first two bytes.
static TURNS: LazyLock<Map<[u8; 2], Vec<Turn>>> = LazyLock::new(|| {
    let mut turns = Map::<[u8; 2], Vec<Turn>>::default();
    for (place, section) in include_str!("cues.txt").split("\n\n").enumerate() {
        for written in section.lines().skip(1).flat_map(|line| line.split('|')) {
            let mut words = spaced(written);
            words.truncate(words.len() - usize::from(written.ends_with('*')));
            let turn = Turn { is_at_start: written.starts_with('^'), cues: Cues(1 << place), words };
            turns.entry(turn.words.as_bytes().first_chunk().copied().unwrap_or_default()).or_default().push(turn);
        }
    }
    turns
});

/// Folded, with one space after each word.
fn spaced(text: &str) -> String {
    fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).flat_map(|it| [it, " "]).collect()
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cues(u32);

impl Cues {
    pub fn of(sentence: &str) -> Self {
        let words = spaced(sentence);
        let mut cues = 0;
        for start in std::iter::once(0).chain(words.match_indices(' ').map(|(at, _)| at + 1)) {
            let rest = &words[start..];
            let turns = rest.as_bytes().first_chunk().and_then(|first| TURNS.get(first)).into_iter().flatten();
            for turn in turns.filter(|turn| (start == 0 || !turn.is_at_start) && rest.starts_with(&turn.words)) {
                cues |= turn.cues.0;
            }
        }
        Self(cues)
    }

    pub fn has(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u32 != 0
    }
}
