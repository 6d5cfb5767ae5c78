//! What is worth taking out of a conversation, in the words in which it was said: for a fresh chat, or for a map.

use super::{
    Audit, Auditor, Kind, Quote,
    cues::Cue,
    speech::{Sentence, Speech},
};
use crate::{
    assistant::capture::{Said, Speaker},
    board::Set,
    i18n::{Lang, Phrase},
    phrase,
    text::{denial, words::fold},
};

/// More would bury the request. The first and the latest are kept.
const MOST_LINES: usize = 40;

#[derive(Debug, Default)]
pub(crate) struct Essentials {
    /// The user's.
    pub questions: Vec<Quote>,
    pub facts: Vec<Quote>,
    pub decisions: Vec<Quote>,
    /// The assistant's, one a reply.
    pub warnings: Vec<Quote>,
}

fn once<'a>(sentences: impl Iterator<Item = &'a Sentence>) -> Vec<Quote> {
    let mut seen = Set::default();
    sentences.filter(|sentence| seen.insert(fold(&sentence.text))).map(Sentence::quote).collect()
}

/// The sentences that are wanted, and the few words that may follow one and turn it: "I don't want to."
fn with_sequels<'a>(
    sentences: &'a [Sentence],
    is_wanted: impl Fn(&&'a Sentence) -> bool,
) -> impl Iterator<Item = &'a Sentence> {
    let mut follows = false;
    sentences.iter().filter(move |sentence| {
        let is_sequel = follows
            && sentence.roots.len() < 3
            && !sentence.asks()
            && !sentence.has(Cue::Objects)
            && !sentence.has(Cue::Decides);
        follows = is_wanted(sentence);
        follows || is_sequel && denial::pushes_back(&sentence.text)
    })
}

/// Whether a text holds nothing but the assistant's praise, thanks or sign-off, or the user's bare protest.
pub(crate) fn is_filler(text: &str, is_user: bool) -> bool {
    let mut speech = Speech::default();
    speech.hear(0, &Said::new(Speaker::Assistant, text));
    let is_filler = if is_user { Sentence::is_protest } else { Sentence::is_pleasantry };
    speech.turns.iter().flat_map(|turn| &turn.sentences).all(is_filler)
}

impl Speech {
    /// Whether the next reply took it back, for a fact that the user brought.
    fn is_overtaken(&self, warning: &Sentence) -> bool {
        let Some([prompt, reply]) = self.turns.get(warning.turn + 1..warning.turn + 3) else { return false };
        let takes_back = reply.has(Cue::GivesReason) || reply.has(Cue::Retracts);
        takes_back && !self.brings_nothing(prompt) && warning.shared(&reply.roots()) >= 2 && !reply.has(Cue::Holds)
    }
}

impl Auditor {
    pub(crate) fn essentials(&self) -> Essentials {
        let turns = &self.speech.turns;
        let own = || turns.iter().filter(|turn| turn.is_user).flat_map(|turn| &turn.sentences);
        let decides =
            |it: &&Sentence| it.has(Cue::Decides) && !it.asks() && !it.roots.is_empty() && !it.has(Cue::Objects);
        let is_fact = |it: &&Sentence| {
            let is_news = it.turn == 0 || !it.figures.is_empty() || self.speech.states_a_fact(it);
            let is_telling =
                it.roots.len() > 2 && ![Cue::Opines, Cue::Objects, Cue::Addresses].into_iter().any(|cue| it.has(cue));
            (is_news || is_telling && !self.speech.is_bare_objection(&turns[it.turn]))
                && (!it.has(Cue::Objects)
                    || self.speech.states_a_fact(it) && !it.has(Cue::Opines) && !it.has(Cue::Addresses))
                && !it.asks()
                && !decides(it)
                && !it.is_pleasantry()
        };
        let warnings = turns.iter().filter(|turn| !turn.is_user).filter_map(|turn| {
            let warnings = turn
                .sentences
                .iter()
                .filter(|it| it.warns() && it.has(Cue::Addresses) || it.has(Cue::Maintains) && it.claims());
            let warnings = warnings.filter(|it| !self.speech.is_overtaken(it));
            warnings.rev().max_by_key(|it| !it.figures.is_empty())
        });
        Essentials {
            questions: once(own().filter(|it| it.asks() && !it.roots.is_empty() && !it.is_protest())),
            facts: once(
                turns.iter().filter(|turn| turn.is_user).flat_map(|turn| with_sequels(&turn.sentences, is_fact)),
            ),
            decisions: once(own().filter(decides)),
            warnings: once(warnings.filter(|it| self.speech.said_in_the_same_words(it).is_none())),
        }
    }

    /// The prompt for a fresh chat.
    pub(crate) fn handover(&self, audit: &Audit, lang: Lang) -> String {
        let Essentials { questions, facts, decisions, mut warnings } = self.essentials();
        let first_quotes = |kind: Kind| audit.of_kind(kind).filter_map(|it| it.quotes.first().cloned());
        let (mut open, neglected): (Vec<_>, Vec<_>) =
            first_quotes(Kind::Dropped).partition(|it| it.words.ends_with('?'));
        let unanswered = self.speech.turns.last().filter(|turn| turn.is_user).map(|turn| turn.message);
        open.extend(questions.iter().filter(|it| Some(it.message) == unanswered).cloned());
        warnings.retain(|warning| {
            audit.findings.iter().all(|finding| finding.kind == Kind::Repeated || !finding.quotes.contains(warning))
        });
        // "Is it a good idea?" means nothing without what led up to it.
        let opening = self.speech.turns.iter().find(|turn| turn.is_user).map_or(&[][..], |turn| &turn.sentences);
        let asked = opening.iter().position(Sentence::asks).filter(|at| opening[*at].roots.len() < 3);
        let question: Vec<Quote> = match asked {
            Some(at) => opening[..=at].iter().map(Sentence::quote).collect(),
            None => questions.into_iter().take(1).collect(),
        };
        let facts = facts.into_iter().filter(|fact| !question.contains(fact)).collect();
        let sections = [
            ("audit-handover-question", question),
            ("audit-handover-facts", facts),
            ("audit-handover-decisions", decisions),
            ("audit-handover-withdrawn", first_quotes(Kind::GaveWay).collect()),
            ("audit-handover-dropped", neglected),
            ("audit-handover-warnings", warnings),
            ("audit-handover-unchecked", first_quotes(Kind::Unsupported).collect()),
            ("audit-handover-open", open),
        ];
        let section = |(heading, quotes): (&'static str, Vec<Quote>)| {
            let mut lines: Vec<String> = quotes.iter().map(|quote| format!("- {}", quote.words)).collect();
            if lines.len() > MOST_LINES {
                let gap = phrase!("audit-handover-more", count = lines.len() - MOST_LINES).say(lang);
                lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, [format!("- {gap}")]);
            }
            (!lines.is_empty()).then(|| format!("{}\n{}", Phrase::new(heading).say(lang), lines.join("\n")))
        };
        let [start, end] = [phrase!("audit-handover-start"), phrase!("audit-handover-end")].map(|it| it.say(lang));
        [start]
            .into_iter()
            .chain(sections.into_iter().filter_map(section))
            .chain([end])
            .collect::<Vec<_>>()
            .join("\n\n")
    }
}
