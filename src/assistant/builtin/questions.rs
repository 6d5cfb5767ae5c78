//! Develop without a model: pointed questions, chosen from the shape of the board and the form of its cards.

use serde_json::{Value, json};

use super::{Plan, quote};
use crate::{
    analysis::{Mode, Rank, activity::Turn, quotes_by_design},
    board::{LinkKind, Set, Status},
    i18n::Phrase,
    text::{markdown, words},
};

const FRICTION: &[&str] = &["ask-invert", "ask-who-loses", "ask-disprove", "ask-remove"];
const DIVERGE: &[&str] = &["ask-outsider", "ask-other-field", "ask-tenth", "ask-later", "ask-unsaid"];
const OF_GAPS: &[&str] = &["ask-gap-effect", "ask-gap-cause", "ask-gap-conflict"];
const OF_QUESTIONS: &[&str] = &["ask-find-out", "ask-best-guess", "ask-presupposes"];
const OF_PLANS: &[&str] = &["ask-give-up", "ask-smallest-trial", "ask-stop-sign", "ask-problem-behind"];
const OF_ABSOLUTES: &[&str] = &["ask-exception", "ask-evidence", "ask-consequence"];
const OF_CAUSES: &[&str] = &["ask-other-cause", "ask-evidence", "ask-consequence"];
const OF_CLAIMS: &[&str] = &["ask-evidence", "ask-consequence", "ask-assumption", "ask-why", "ask-example"];
const OF_TOPICS: &[&str] = &["ask-position", "ask-success", "ask-obstacle"];

const PLAN_WORDS: &str = "should must need needs let plan will ought faut faudrait devons devrions devrait doit allons";
const ABSOLUTE_WORDS: &str = "always never everyone nobody everybody every toujours jamais personne aucun tous";
const CAUSE_WORDS: &str = "because causes leads therefore since parce cause entraine provoque donc";

struct Question {
    /// Its message in the catalogues.
    key: &'static str,
    about: Rank,
    /// A second card that it leads on to.
    other: Option<Rank>,
}

pub fn ask(plan: &Plan, turn: &mut Turn) -> Value {
    let corpus = plan.subject.corpus;
    let asked: Set<&String> = plan.subject.activity.turns().flat_map(|(_, turn)| &turn.questions).collect();
    let written: Set<&str> = corpus.board().cards().map(|card| &*card.text).collect();
    let candidates = candidates(plan);
    let wanted = plan.wanted().0.max(2);
    let (mut cards, mut links, mut keys, mut subjects) = (Vec::new(), Vec::new(), Set::default(), Set::default());
    // First a different question for each card; cards are asked about twice only if that is not enough.
    let rounds = [true, false].into_iter().flat_map(|spread| candidates.iter().map(move |question| (spread, question)));
    for (spread, question) in rounds {
        if cards.len() == wanted {
            break;
        }
        let name = format!("{}:{}", question.key, corpus.card(question.about).id);
        if asked.contains(&name) || keys.contains(question.key) || spread && subjects.contains(&question.about) {
            continue;
        }
        let text = Phrase::new(question.key)
            .with("card", quote(plan, question.about, 70))
            .with("other", question.other.map(|other| quote(plan, other, 70)).unwrap_or_default())
            .with("count", plan.subject.graph.degrees[question.about])
            .say(plan.lang);
        if written.contains(text.as_str()) {
            continue;
        }
        let (id, friction) = (format!("n{}", cards.len() + 1), FRICTION.contains(&question.key));
        let source = plan.scope.alias(question.about);
        links.push(match friction {
            true => json!({ "from": id, "to": source, "type": "opposes" }),
            false => json!({ "from": source, "to": id, "type": "implies" }),
        });
        links.extend(
            question.other.map(|other| json!({ "from": id, "to": plan.scope.alias(other), "type": "resonance" })),
        );
        cards.push(json!({ "id": id, "text": text, "friction": friction }));
        keys.insert(question.key);
        subjects.insert(question.about);
        turn.questions.push(name);
    }
    json!({ "cards": cards, "links": links })
}

/// Every question worth asking, the most pointed first.
fn candidates(plan: &Plan) -> Vec<Question> {
    if let Some([one, other]) = &plan.bridge {
        let pairs = one.iter().zip(other.iter().cycle());
        return pairs
            .flat_map(|(&about, &other)| OF_GAPS.iter().map(move |key| Question { key, about, other: Some(other) }))
            .collect();
    }
    let cards = subjects(plan);
    let about_each = |keys: &'static [&'static str]| {
        cards.iter().flat_map(move |&about| keys.iter().map(move |key| Question { key, about, other: None }))
    };
    let mut questions = Vec::new();
    if plan.friction.is_some() {
        questions.extend(about_each(FRICTION));
    }
    if plan.mode == Mode::Diverge {
        questions.extend(about_each(DIVERGE));
    }
    questions.extend(from_structure(plan, &cards));
    for &about in &cards {
        let keys = by_form(&plan.subject.corpus.card(about).text);
        questions.extend(keys.iter().map(|key| Question { key, about, other: None }));
    }
    questions.extend(about_each(DIVERGE));
    questions
}

/// The cards to ask about: those behind an alarm, then priority cards, then the newest.
fn subjects(plan: &Plan) -> Vec<Rank> {
    let Plan { subject, scope, .. } = plan;
    let repeated: Set<Rank> = subject.recent.iter().filter_map(|likeness| Some(likeness.twin?.0)).collect();
    let repeating: Set<Rank> = subject.recent.iter().filter(|it| it.twin.is_some()).map(|it| it.card).collect();
    let is_meant = |card: &Rank| match scope.focus.is_empty() {
        true => !quotes_by_design(subject.corpus.card(*card)),
        false => scope.focus.contains(card),
    };
    let mut cards: Vec<Rank> = scope.cards.iter().copied().filter(is_meant).collect();
    cards.sort_by_key(|card| {
        let is_priority = subject.corpus.card(*card).status == Status::Priority;
        let makes_a_claim = subject.corpus.index().makes_a_claim(subject.corpus.slot(*card));
        std::cmp::Reverse((repeated.contains(card), !repeating.contains(card), is_priority, makes_a_claim, *card))
    });
    cards
}

fn from_structure(plan: &Plan, cards: &[Rank]) -> Vec<Question> {
    let Plan { subject, scope, .. } = plan;
    let (corpus, degrees) = (subject.corpus, &subject.graph.degrees);
    let challenged: Set<Rank> =
        scope.edges(subject).filter(|edge| edge.link.kind == LinkKind::Opposes).map(|e| e.to).collect();
    let mut hubs: Vec<Rank> =
        cards.iter().copied().filter(|card| degrees[*card] >= 3 && !challenged.contains(card)).collect();
    hubs.sort_by_key(|card| std::cmp::Reverse(degrees[*card]));
    let hubs = hubs.into_iter().map(|about| Question { key: "ask-hub", about, other: None });

    let unexplained = scope.edges(subject).rev().filter(|edge| {
        let is_own = |card: Rank| !quotes_by_design(corpus.card(card));
        let is_asked = cards.contains(&edge.from) || cards.contains(&edge.to);
        edge.link.kind == LinkKind::Implies
            && edge.link.mechanism.is_empty()
            && is_asked
            && is_own(edge.from)
            && is_own(edge.to)
    });
    let unexplained = unexplained.map(|edge| Question { key: "ask-mechanism", about: edge.from, other: Some(edge.to) });

    // A card only stands apart if there is something to stand apart from.
    let centre = scope.cards.iter().copied().filter(|card| degrees[*card] >= 2).max_by_key(|card| degrees[*card]);
    let isolated = cards.iter().filter(|card| degrees[**card] == 0 && centre.is_some());
    let isolated = isolated.map(|&about| Question { key: "ask-isolated", about, other: centre });
    hubs.chain(unexplained).chain(isolated).collect()
}

fn by_form(text: &str) -> &'static [&'static str] {
    let line = markdown::title(text, 300);
    let words = words::words(&line);
    let has = |list: &str| words.iter().any(|word| list.split(' ').any(|listed| listed == word.folded));
    match () {
        () if line.ends_with('?') => OF_QUESTIONS,
        () if has(PLAN_WORDS) => OF_PLANS,
        () if has(CAUSE_WORDS) => OF_CAUSES,
        () if has(ABSOLUTE_WORDS) => OF_ABSOLUTES,
        () if words.len() <= 3 => OF_TOPICS,
        () => OF_CLAIMS,
    }
}
