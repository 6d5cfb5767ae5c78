//! Develop without a model: pointed questions, chosen from the shape of the board and the form of its cards.

use serde_json::{Value, json};

use super::{Plan, form::Form, quote};
use crate::{
    analysis::{
        Mode, Rank,
        activity::Turn,
        gaps,
        graph::Edge,
        quotes_by_design,
        reading::{FindingKind, Side},
    },
    board::{LinkKind, Map, Set, sorting::SharedSort},
    i18n::Phrase,
};

type Keys = &'static [&'static str];

const FRICTION: Keys = &["ask-invert", "ask-who-loses", "ask-disprove", "ask-remove"];
const FRICTION_ON_QUESTIONS: Keys = &["ask-wrong-question", "ask-already-decided"];
const DIVERGE: Keys = &["ask-other-field", "ask-absent", "ask-later", "ask-unsaid", "ask-outsider", "ask-tenth"];
const DIVERGE_ON_QUESTIONS: Keys = &["ask-third-way", "ask-friend", "ask-absent", "ask-regret", "ask-unsaid"];
const CASE_AGAINST: Keys = &["ask-case-against", "ask-went-wrong", "ask-who-objects"];
const CASE_FOR: Keys = &["ask-case-for", "ask-went-well", "ask-cost-of-staying"];
const BEYOND_A_REPEAT: Keys = &["ask-without-point"];
const OF_GAPS: Keys = &["ask-gap-effect", "ask-gap-cause", "ask-gap-conflict"];

/// Those that set a card against what is at stake, then those about the card alone.
fn by_form(form: Form) -> (Keys, Keys) {
    match form {
        Form::Question => (&[], &["ask-find-out", "ask-best-guess", "ask-presupposes"]),
        Form::Plan => (&[], &["ask-smallest-trial", "ask-give-up", "ask-stop-sign", "ask-problem-behind"]),
        Form::Fear => (&["ask-without-fear"], &["ask-worst-case", "ask-fear-before"]),
        Form::Hearsay => (&["ask-their-view"], &["ask-how-firm", "ask-their-reason"]),
        Form::Cause => (&[], &["ask-other-cause", "ask-cause-gone", "ask-evidence"]),
        Form::Obstacle => (&["ask-within-limit"], &["ask-who-lifts", "ask-workaround"]),
        Form::Possibility => (&[], &["ask-why-not-yet", "ask-first-to-ask", "ask-assumption"]),
        Form::Figure => (&["ask-threshold"], &["ask-leaves-out", "ask-compared-with"]),
        Form::Absolute => (&[], &["ask-exception", "ask-evidence", "ask-consequence"]),
        Form::Claim => {
            (&["ask-decisive"], &["ask-evidence", "ask-assumption", "ask-consequence", "ask-example", "ask-why"])
        }
        Form::Topic => (&["ask-topic-matters"], &["ask-success", "ask-obstacle", "ask-skip", "ask-position"]),
    }
}

#[derive(Clone, Copy)]
struct Question {
    /// Its message in the catalogues.
    key: &'static str,
    about: Rank,
    /// A second card that it leads on to.
    other: Option<Rank>,
}

fn each(keys: Keys, about: Rank, other: Option<Rank>) -> impl Iterator<Item = Question> {
    keys.iter().map(move |key| Question { key, about, other })
}

pub fn ask(plan: &Plan, turn: &mut Turn) -> Value {
    let corpus = plan.subject.corpus;
    let asked: Set<&String> = plan.subject.activity.turns().flat_map(|(_, turn)| &turn.questions).collect();
    let mut uses: Map<&str, usize> = Map::default();
    asked
        .iter()
        .filter_map(|name| name.split_once(':'))
        .flat_map(|(key, card)| [key, card])
        .for_each(|part| *uses.entry(part).or_default() += 1);
    let written: Set<&str> = corpus.board().cards().map(|card| &*card.text).collect();
    // Within each tier, a wording or a card that has served already waits for the others to have their turn.
    let wear = |it: &Question| {
        [it.key, corpus.card(it.about).id.as_str()].iter().filter_map(|part| uses.get(part)).sum::<usize>()
    };
    let mut tiers = candidates(plan);
    tiers.iter_mut().for_each(|tier| tier.sort_by_cached_key(wear));
    let wanted = plan.ask.count.unwrap_or(plan.wanted().0.max(3));
    let (mut cards, mut links, mut keys, mut subjects) = (Vec::new(), Vec::new(), Set::default(), Set::default());
    // First a different question for each card; cards are asked about twice only if that is not enough.
    let others = [true, false].into_iter().flat_map(|spread| tiers.iter().flatten().map(move |it| (spread, *it)));
    for (spread, question) in aimed(plan).into_iter().map(|it| (false, it)).chain(others) {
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
        let id = format!("n{}", cards.len() + 1);
        let (source, friction) = (
            plan.scope.alias(question.about),
            [FRICTION, FRICTION_ON_QUESTIONS, CASE_AGAINST, BEYOND_A_REPEAT].concat().contains(&question.key),
        );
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

/// The questions that would settle the finding at which Develop is aimed.
fn aimed(plan: &Plan) -> Vec<Question> {
    let Some(finding) = plan.aim else { return Vec::new() };
    let in_scope = |card: &Rank| plan.scope.contains(*card);
    let cards: Vec<Rank> =
        finding.cards.iter().filter_map(|id| plan.subject.corpus.rank(id)).filter(in_scope).collect();
    let Some(&first) = cards.first() else { return Vec::new() };
    let question = plan.subject.question().filter(in_scope).unwrap_or(first);
    let questions = match (finding.kind, finding.argued) {
        (FindingKind::OneSided, Some((Side::Against, _))) => each(CASE_FOR, question, None),
        (FindingKind::OneSided, _) => each(CASE_AGAINST, question, None),
        (FindingKind::Repeat, _) => each(BEYOND_A_REPEAT, first, None),
        (FindingKind::Tension, _) => each(&["ask-which-holds", "ask-what-changes"], first, cards.get(1).copied()),
        (FindingKind::Assumption, _) => each(&["ask-cheapest-test", "ask-if-false"], first, None),
        (FindingKind::Objection, _) => each(&["ask-best-answer", "ask-if-it-stands"], first, None),
    };
    // A question about a question of this engine would lead nowhere.
    questions.filter(|it| !quotes_by_design(plan.subject.corpus.card(it.about))).collect()
}

fn across(one: &[Rank], other: &[Rank]) -> Vec<Question> {
    one.iter().zip(other.iter().cycle()).flat_map(|(&about, &other)| each(OF_GAPS, about, Some(other))).collect()
}

/// Every question worth asking, in tiers, the most pointed first.
fn candidates(plan: &Plan) -> Vec<Vec<Question>> {
    if let Some([one, other]) = &plan.bridge {
        return vec![across(one, other)];
    }
    let (cards, stake) = (subjects(plan), plan.stake());
    let about = |cards: &[(Rank, Form)], keys: Keys, on_questions: Keys| -> Vec<Question> {
        cards
            .iter()
            .flat_map(|&(card, form)| each(if form == Form::Question { on_questions } else { keys }, card, None))
            .collect()
    };
    let of_form = |&(card, form): &(Rank, Form)| {
        let ((against, alone), stake) = (by_form(form), stake.filter(|stake| *stake != card));
        each(if stake.is_some() { against } else { &[] }, card, stake).chain(each(alone, card, None))
    };
    // To look elsewhere is to look again at the whole matter, not at a detail of it.
    let central: Vec<_> = cards
        .iter()
        .copied()
        .filter(|(card, form)| stake.is_none_or(|it| it == *card) || *form <= Form::Plan)
        .collect();
    let (topics, statements): (Vec<_>, Vec<_>) = cards.iter().partition(|(_, form)| *form == Form::Topic);
    let mut pointed = from_structure(plan, &cards, stake);
    pointed.extend(statements.into_iter().flat_map(of_form));
    vec![
        about(if plan.friction.is_some() { &cards } else { &[] }, FRICTION, FRICTION_ON_QUESTIONS),
        about(if plan.mode == Mode::Diverge { &central } else { &[] }, DIVERGE, DIVERGE_ON_QUESTIONS),
        pointed,
        topics.into_iter().flat_map(of_form).collect(),
        about(&cards, DIVERGE, DIVERGE_ON_QUESTIONS),
    ]
}

/// The cards to ask about: those behind an alarm, then those that say most, then the most linked and the newest.
fn subjects(plan: &Plan) -> Vec<(Rank, Form)> {
    let Plan { subject, scope, .. } = plan;
    let repeated: Set<Rank> = subject.recent.iter().filter_map(|likeness| Some(likeness.twin?.0)).collect();
    let repeating: Set<Rank> = subject.recent.iter().filter(|it| it.twin.is_some()).map(|it| it.card).collect();
    let is_meant = |card: &Rank| match scope.focus.is_empty() {
        true => !quotes_by_design(subject.corpus.card(*card)),
        false => scope.focus.contains(card),
    };
    let mut cards: Vec<_> = scope.cards.iter().copied().filter(is_meant).map(|card| (card, plan.form(card))).collect();
    cards.sort_shared_by_key(|&(card, form)| {
        (
            !repeated.contains(&card),
            repeating.contains(&card),
            form,
            std::cmp::Reverse((subject.graph.degrees[card], card)),
        )
    });
    cards
}

fn from_structure(plan: &Plan, cards: &[(Rank, Form)], stake: Option<Rank>) -> Vec<Question> {
    let Plan { subject, scope, .. } = plan;
    let (graph, forms) = (&subject.graph, Map::from_iter(cards.iter().copied()));
    let is_own = |card: Rank| !quotes_by_design(subject.corpus.card(card));
    let is_asked = |edge: &Edge| {
        [edge.from, edge.to].iter().any(|end| forms.contains_key(end)) && is_own(edge.from) && is_own(edge.to)
    };
    let (tensions, mut edges): (Vec<_>, Vec<_>) =
        scope.edges(subject).rev().filter(is_asked).partition(|edge| edge.link.kind == LinkKind::Opposes);
    edges.sort_shared_by_key(|edge| std::cmp::Reverse(graph.degrees[edge.from] + graph.degrees[edge.to]));
    let between = |key, edge: &Edge| Question { key, about: edge.from, other: Some(edge.to) };
    // A question that has no answer yet neither works against anything nor leads to it.
    let is_a_claim = |edge: &&Edge| plan.form(edge.from) != Form::Question;
    let mut questions: Vec<_> = tensions.iter().filter(is_a_claim).map(|edge| between("ask-settle", edge)).collect();

    let is_in_loop =
        |edge: &&Edge| edge.link.kind.is_directed() && graph.component(edge.from) == graph.component(edge.to);
    questions.extend(edges.iter().filter(is_in_loop).take(1).map(|edge| between("ask-break-loop", edge)));

    let is_open_hub = |&&(card, form): &&(Rank, Form)| {
        graph.degrees[card] >= 3 && form != Form::Question && !tensions.iter().any(|edge| edge.to == card)
    };
    let mut hubs: Vec<_> = cards.iter().filter(is_open_hub).collect();
    hubs.sort_shared_by_key(|(card, _)| std::cmp::Reverse(graph.degrees[*card]));
    questions.extend(hubs.iter().flat_map(|&&(card, form)| {
        each(if form == Form::Topic { &["ask-hub-topic"] } else { &["ask-hub"] }, card, None)
    }));

    let unexplained = edges.iter().filter(|edge| edge.link.kind == LinkKind::Implies && edge.link.mechanism.is_empty());
    questions.extend(unexplained.filter(is_a_claim).map(|edge| match plan.form(edge.to) {
        Form::Question => between("ask-which-way", edge),
        Form::Topic => between("ask-dependency", edge),
        _ => between("ask-mechanism", edge),
    }));

    // A card only stands apart if there is something to stand apart from.
    let most_linked =
        |cards: &[Rank]| cards.iter().copied().filter(|card| is_own(*card)).max_by_key(|card| graph.degrees[*card]);
    let centre = stake.or(most_linked(&scope.cards)).filter(|card| graph.degrees[*card] >= 2);
    let isolated =
        cards.iter().filter(|(card, form)| graph.degrees[*card] == 0 && *form != Form::Topic && centre.is_some());
    questions.extend(isolated.flat_map(|(card, _)| each(&["ask-isolated"], *card, centre)));

    let gaps = if scope.focus.is_empty() && scope.left_out == 0 { gaps::find(subject) } else { Vec::new() };
    let sides = gaps.iter().map(|gap| {
        gap.each_ref().map(|side| Vec::from_iter(subject.corpus.rank(&side.cards[0]).filter(|card| is_own(*card))))
    });
    questions.extend(sides.flat_map(|[one, other]| across(&one, &other)).take(OF_GAPS.len()));
    questions
}
