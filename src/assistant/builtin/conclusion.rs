//! What a mapped conversation came to: its decisions, its questions with their answers, and the rest.

use super::{
    Plan,
    form::Form,
    outline::{LISTED, cite, cited, section},
};
use crate::{analysis::Rank, board::Status, phrase};

const MAX_ANSWERS: usize = 4;
/// As many as the built-in engine maps. A map is a digest already, so it is not cut to a few lines.
const MAX_SAID: usize = 30;

pub struct Conclusion {
    pub sections: Vec<String>,
    pub decided: Vec<Rank>,
    /// The questions that got no answer.
    pub open: Vec<Rank>,
}

pub fn of(plan: &Plan, talk: Vec<Rank>, stake: Option<Rank>) -> Conclusion {
    let is_decided = |card: &Rank| plan.subject.corpus.card(*card).status == Status::Priority && Some(*card) != stake;
    let (decided, mut talk): (Vec<_>, Vec<_>) = in_order(talk).into_iter().partition(is_decided);
    let mut sections = vec![
        section(plan, phrase!("outline-decided"), cited(plan, &decided)),
        section(plan, phrase!("outline-answered"), exchanges(plan, &mut talk)),
    ];
    let (open, said): (Vec<_>, Vec<_>) =
        talk.into_iter().filter(|card| Some(*card) != stake).partition(|card| plan.form(*card) == Form::Question);
    let lines: String = said.iter().take(MAX_SAID).map(|card| format!("\n- {}", cite(plan, *card))).collect();
    sections.extend((!said.is_empty()).then(|| format!("## {}\n{lines}", phrase!("outline-also-said").say(plan.lang))));
    sections
        .extend((said.len() > MAX_SAID).then(|| phrase!("outline-more", count = said.len() - MAX_SAID).say(plan.lang)));
    Conclusion { sections, decided, open }
}

fn in_order(mut cards: Vec<Rank>) -> Vec<Rank> {
    cards.sort_unstable();
    cards
}

/// Takes out of a conversation's cards each question that has answers, with the first few of them.
fn exchanges(plan: &Plan, talk: &mut Vec<Rank>) -> Vec<String> {
    let (questions, mut told) =
        (Vec::from_iter(talk.iter().copied().filter(|card| plan.form(*card) == Form::Question)), Vec::new());
    let exchange = |question: &Rank| {
        let onward = plan.scope.edges(plan.subject).filter(|edge| edge.from == *question).map(|edge| edge.to);
        let mut answers = in_order(
            onward.filter(|card| talk.contains(card) && !questions.contains(card) && !told.contains(card)).collect(),
        );
        answers.truncate(MAX_ANSWERS);
        let lines: String = answers.iter().map(|answer| format!("\n  - {}", cite(plan, *answer))).collect();
        told.extend(answers.iter().chain(answers.first().and(Some(question))));
        (!lines.is_empty()).then(|| cite(plan, *question) + &lines)
    };
    let entries = questions.iter().filter_map(exchange).take(LISTED).collect();
    talk.retain(|card| !told.contains(card));
    entries
}
