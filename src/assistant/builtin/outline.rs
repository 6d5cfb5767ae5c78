//! Synthesise without a model: the board's threads, loops and tensions, in the cards' own words.

use super::{
    Plan,
    conclusion::{self, Conclusion},
    form::Form,
    quote,
};
use crate::{
    analysis::{Rank, gaps, quotes_by_design},
    assistant::{Passage, citations},
    board::{LinkKind, Map, Origin, Status, sorting::SharedSort},
    i18n::Phrase,
    phrase,
    text::{index::Index, markdown},
};

/// How many entries a list shows before it says how many more there are.
pub(super) const LISTED: usize = 6;

pub fn write(plan: &Plan) -> String {
    let Plan { subject, scope, .. } = plan;
    let say = |phrase: Phrase| phrase.say(plan.lang);
    let edges: Vec<_> = scope.edges(subject).collect();
    let stake = plan.stake();
    let mut parts = Vec::from_iter(stake.map(|card| say(phrase!("outline-stake", card = cite(plan, card)))));

    let (section, cited) = (|heading, entries| section(plan, heading, entries), |cards: &[Rank]| cited(plan, cards));

    // A conversation and the engine's own cards are told apart from the user's argument.
    let (card_at, mut untold) = (|card: Rank| subject.corpus.card(card), scope.cards.clone());
    let mut take = |suits: &dyn Fn(Rank) -> bool| untold.extract_if(.., |card| suits(*card)).collect::<Vec<_>>();
    let is_the_engines = |card: Rank| card_at(card).origin == Origin::Builtin && quotes_by_design(card_at(card));
    let remarks = take(&|card| is_the_engines(card) && card_at(card).source.is_some());
    let unanswered =
        take(&|card| is_the_engines(card) && subject.graph.degrees[card] <= 2 && plan.form(card) == Form::Question);
    let Conclusion { sections, decided, open } = conclusion::of(plan, take(&|card| plan.is_from_a_talk(card)), stake);
    let is_priority = |card: &Rank| card_at(*card).status == Status::Priority && Some(*card) != stake;
    parts.push(section(
        phrase!("outline-priorities"),
        cited(&Vec::from_iter(untold.iter().copied().filter(is_priority))),
    ));
    parts.extend(sections);

    let holds_together = |(cards, group): &gaps::Members| {
        cards.len() > 1 && (group.is_some() || cards.iter().any(|card| subject.graph.degrees[*card] > 0))
    };
    let (threads, loose): (Vec<_>, Vec<_>) =
        gaps::clusters_among(subject, &untold).into_iter().partition(holds_together);
    let loose = loose.into_iter().flat_map(|(cards, _)| cards);
    let loose: Vec<Rank> = loose.filter(|card| Some(*card) != stake).collect();
    for thread @ (cards, group) in threads.iter().take(LISTED) {
        let name = markdown::escape(&gaps::describe(subject, thread).name);
        let heading = match threads.len() == 1 && group.is_none() {
            true => phrase!("outline-only-thread"),
            false => phrase!("outline-thread", words = name, count = cards.len()),
        };
        parts.push(format!("## {}", say(heading)));
        let chain = longest_chain(plan, cards);
        parts.extend((chain.len() > 1).then(|| cite_all(plan, &chain, " → ")));
        let mut others: Vec<Rank> = cards
            .iter()
            .copied()
            .filter(|card| (chain.len() < 2 || !chain.contains(card)) && Some(*card) != stake)
            .collect();
        others.sort_shared_by_key(|card| std::cmp::Reverse(subject.graph.degrees[*card]));
        parts.push(list(plan, others.into_iter().map(|card| cite(plan, card)).collect()));
    }
    parts
        .extend((threads.len() > LISTED).then(|| say(phrase!("outline-more-threads", count = threads.len() - LISTED))));

    let looped: Vec<Rank> = scope.cards.iter().copied().filter(|card| subject.graph.is_in_cycle(*card)).collect();
    let loops = looped.chunk_by(|a, b| subject.graph.component(*a) == subject.graph.component(*b));
    let loops = loops.filter_map(|members| subject.graph.cycle_through(&members[..1], &mut 100_000));
    let loops = loops.filter(|cycle| cycle.iter().all(|card| scope.contains(*card)));
    let loops = loops.map(|cycle| format!("{} → [{}]", cite_all(plan, &cycle, " → "), scope.alias(cycle[0])));
    let tensions = edges.iter().filter(|edge| edge.link.kind == LinkKind::Opposes);
    let tensions =
        tensions.map(|edge| say(phrase!("outline-tension", card = cite(plan, edge.from), other = cite(plan, edge.to))));
    let (loops, tensions): (Vec<_>, Vec<_>) = (loops.collect(), tensions.collect());

    // The links of a map or of a question are not the user's to explain.
    let claimed = edges.iter().filter(|edge| !matches!(edge.link.origin, Origin::Capture | Origin::Builtin));
    let unexplained = claimed.filter(|edge| edge.link.mechanism.is_empty()).count();
    let mut blind_spots = cited(&remarks);
    let has_obstacle = loose.iter().any(|card| matches!(plan.form(*card), Form::Fear | Form::Obstacle));
    blind_spots.extend(
        (tensions.is_empty() && !has_obstacle && !untold.is_empty()).then(|| say(phrase!("outline-unopposed"))),
    );
    blind_spots.extend((unexplained > 0).then(|| say(phrase!("outline-unexplained", count = unexplained))));
    let apart = loose.iter().filter(|card| subject.graph.degrees[**card] == 0).count();
    blind_spots.extend((apart > 0).then(|| say(phrase!("outline-isolated", count = apart))));
    // Cards that no link places are sorted by what they say.
    let saying = |forms: &[Form]| {
        loose.iter().filter(|card| forms.contains(&plan.form(**card))).map(|card| cite(plan, *card)).collect()
    };
    let sections = [
        (phrase!("outline-options"), saying(&[Form::Plan, Form::Possibility])),
        (phrase!("outline-known"), saying(&[Form::Figure, Form::Claim, Form::Cause, Form::Absolute])),
        (phrase!("outline-others"), saying(&[Form::Hearsay])),
        (phrase!("outline-obstacles"), saying(&[Form::Fear, Form::Obstacle])),
        (phrase!("outline-unexplored"), saying(&[Form::Question, Form::Topic])),
        (phrase!("outline-unanswered"), cited(&[open, unanswered].concat())),
        (phrase!("outline-loops"), loops),
        (phrase!("outline-tensions"), tensions),
        (phrase!("outline-blind-spots"), blind_spots),
    ];
    parts.extend(sections.map(|(heading, entries)| section(heading, entries)));
    let most_linked = scope.cards.iter().copied().rev().max_by_key(|card| subject.graph.degrees[*card]);
    if let Some(hub) = decided.first().copied().or(stake).or(most_linked) {
        let question = match plan.form(hub) {
            Form::Question => phrase!("outline-question-open"),
            Form::Topic => phrase!("outline-question-topic"),
            _ => phrase!("outline-question"),
        };
        let card = say(phrase!("outline-quoted", text = quote(plan, hub, 110))) + &format!(" [{}]", scope.alias(hub));
        parts.extend([format!("## {}", say(phrase!("outline-question-heading"))), say(question.with("card", card))]);
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// Without a model, syntheses can only be set side by side under the words that they share.
pub fn combine(plan: &Plan, syntheses: &[Passage]) -> String {
    let mut index = Index::default();
    let said = |text: &str| {
        let cited = text.lines().filter(|line| line.contains("[c") && !line.starts_with('#'));
        citations::without(&cited.collect::<Vec<_>>().join("\n"), usize::MAX)
    };
    let slots: Vec<_> = syntheses.iter().map(|it| index.insert(&said(&it.text))).collect();
    let shared = index.top_terms(slots, 8).into_iter().filter(|(_, count)| *count > 1);
    let words = shared.map(|(term, _)| index.spell(term)).collect::<Vec<_>>().join(", ");
    let intro =
        if words.is_empty() { phrase!("outline-nothing-shared") } else { phrase!("outline-shared", words = words) };
    let section = |it: &Passage| {
        format!("## {}{}", markdown::escape(&it.title), format!("\n\n{}", it.text).replace("\n#", "\n##"))
    };
    std::iter::once(intro.say(plan.lang)).chain(syntheses.iter().map(section)).collect::<Vec<_>>().join("\n\n")
}

/// Empty if it has no entry.
pub(super) fn section(plan: &Plan, heading: Phrase, entries: Vec<String>) -> String {
    if entries.is_empty() { String::new() } else { format!("## {}\n\n{}", heading.say(plan.lang), list(plan, entries)) }
}

pub(super) fn cited(plan: &Plan, cards: &[Rank]) -> Vec<String> {
    cards.iter().map(|card| cite(plan, *card)).collect()
}

pub(super) fn cite(plan: &Plan, card: Rank) -> String {
    format!("{} [{}]", quote(plan, card, 170), plan.scope.alias(card))
}

fn cite_all(plan: &Plan, cards: &[Rank], separator: &str) -> String {
    let cited: Vec<String> = cards.iter().take(2 * LISTED).map(|card| cite(plan, *card)).collect();
    cited.join(separator) + if cards.len() > 2 * LISTED { " → …" } else { "" }
}

fn list(plan: &Plan, mut entries: Vec<String>) -> String {
    if entries.len() > LISTED + 1 {
        let more = entries.split_off(LISTED).len();
        entries.push(phrase!("outline-more", count = more).say(plan.lang));
    }
    entries.iter().map(|entry| format!("- {entry}")).collect::<Vec<_>>().join("\n")
}

/// The longest run of implications among `cards`, which are in topological order.
fn longest_chain(plan: &Plan, cards: &[Rank]) -> Vec<Rank> {
    let mut chains: Map<Rank, Vec<Rank>> = Map::default();
    for &card in cards.iter().rev() {
        let onward =
            plan.scope.edges(plan.subject).filter(|edge| edge.from == card && edge.link.kind == LinkKind::Implies);
        let rest = onward.filter_map(|edge| chains.get(&edge.to)).max_by_key(|chain| chain.len());
        chains.insert(card, std::iter::once(card).chain(rest.into_iter().flatten().copied()).collect());
    }
    cards.iter().rev().filter_map(|card| chains.remove(card)).max_by_key(Vec::len).unwrap_or_default()
}
