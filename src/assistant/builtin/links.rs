//! Link without a model: related cards that are not linked yet, with the words that they share.

use serde_json::{Value, json};

use super::Plan;
use crate::{
    analysis::{Rank, quotes_by_design},
    board::{Map, Set, sorting::SharedSort},
    phrase,
    text::{
        index::{BATCH, Index, RELATED, Term, spelt},
        markdown,
        meaning::score_of,
        words,
    },
};

/// Lower than *related*: one rare shared word is worth a look, and the user still decides.
const WORTH_A_LOOK: f32 = 0.12;
/// One word in common says something only if few other cards have it.
const MAX_USES_OF_A_LONE_WORD: usize = 3;

/// Two cards that share only one of these share no subject. They are folded.
const LIGHT_WORDS: &str = "go goes going gone went get gets getting got make makes making made take takes taking took \
    put puts come comes coming came keep keeps need needs want wants use uses used using thing things way ways \
    two three four five six ten first second deux trois quatre cinq dix premier premiere aller vont faire font mettre prendre prend chose choses veut faut";

/// The telling words of a card, as that card writes them.
fn spellings(index: &Index, text: &str) -> Map<Term, String> {
    let plain = markdown::plain(text);
    let telling =
        words::keywords(&plain).into_iter().filter(|word| !LIGHT_WORDS.split(' ').any(|it| it == word.folded));
    telling.rev().filter_map(|word| Some((index.term_of(&word)?, spelt(word.written)))).collect()
}

pub fn propose(plan: &Plan) -> Value {
    let Plan { subject, scope, .. } = plan;
    let (corpus, index) = (subject.corpus, subject.corpus.index());
    let cards: Vec<Rank> = scope.cards.iter().copied().filter(|card| !quotes_by_design(corpus.card(*card))).collect();
    let linked: Set<_> =
        subject.graph.edges.iter().map(|edge| (edge.from.min(edge.to), edge.from.max(edge.to))).collect();
    let isolated: Set<Rank> = plan.isolated().collect();
    let mut pairs = Vec::new();
    for batch in cards.chunks(BATCH) {
        let slots: Vec<_> = batch.iter().map(|card| corpus.slot(*card)).collect();
        let probe = subject.scorer.probe(&slots);
        for &a in &cards {
            for (&b, score) in batch.iter().zip(probe.scores(corpus.slot(a))) {
                let is_asked = scope.focus.is_empty() || scope.focus.contains(&a) || scope.focus.contains(&b);
                if a < b && score >= WORTH_A_LOOK && is_asked && !linked.contains(&(a, b)) {
                    let loneliness = [a, b].iter().filter(|card| isolated.contains(card)).count();
                    // Cards that already have a place need more than a word to be worth joining.
                    pairs.extend((loneliness > 0 || score >= RELATED || !scope.focus.is_empty()).then_some((
                        score + 0.1 * loneliness as f32,
                        a,
                        b,
                    )));
                }
            }
        }
    }
    pairs.sort_shared_by(|a, b| b.0.total_cmp(&a.0));

    let mut uses: Map<Rank, usize> = Map::default();
    let mut links = Vec::new();
    for (_, a, b) in pairs {
        let mut terms = index.shared_terms(corpus.slot(a), corpus.slot(b));
        terms.sort_shared_by_key(|term| index.term_count(*term));
        let spellings = spellings(index, &corpus.card(a).text);
        terms.retain(|term| spellings.contains_key(term));
        // No card takes all the links, unless it is the one that was asked about.
        let is_spent = |card: &Rank| uses.get(card) >= Some(&2) && !scope.focus.contains(card);

        let means_alike =
            subject.scorer.cosine(corpus.slot(a), corpus.slot(b)).is_some_and(|cosine| score_of(cosine) >= RELATED);
        if terms.is_empty() && !means_alike
            || terms.len() == 1
                && !means_alike
                && index.term_count(terms[0]) > MAX_USES_OF_A_LONE_WORD
                && scope.focus.is_empty()
            || [a, b].iter().any(is_spent)
            || subject.are_namesakes(a, b) && index.are_equal(corpus.slot(a), corpus.slot(b))
        {
            continue;
        }
        [a, b].into_iter().for_each(|card| *uses.entry(card).or_default() += 1);
        let words: Vec<String> = terms.into_iter().take(3).map(|term| spellings[&term].clone()).collect();
        let mechanism = if words.is_empty() {
            phrase!("echo-by-meaning")
        } else {
            phrase!("builtin-shared-words", words = words.join(", "))
        }
        .say(plan.lang);
        links
            .push(json!({ "from": scope.alias(a), "to": scope.alias(b), "type": "resonance", "mechanism": mechanism }));
        if links.len() == plan.wanted().1 {
            break;
        }
    }
    json!({ "cards": [], "links": links })
}
