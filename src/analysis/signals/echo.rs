//! The model's last reply mostly hands back the words that it was given.

use super::Finding;
use crate::{
    analysis::{CONFIG, Operation, Rank, Subject, activity::Event},
    board::Set,
    phrase,
    text::{denial::pushes_back, index::roots, sentences},
};

pub fn detect(subject: &Subject) -> Option<Finding> {
    let (corpus, index) = (subject.corpus, subject.corpus.index());
    let is_reply =
        |event: &Event| matches!(event, Event::Turn(turn) if matches!(turn.operation, None | Some(Operation::Develop)));
    let mut earlier = subject.activity.latest().skip_while(|event| !is_reply(event));
    let Event::Turn(turn) = earlier.next()? else { return None };
    // An objection has to name what it objects to.
    let agreeing: String = sentences::split(&turn.reply).filter(|sentence| !pushes_back(sentence)).collect();
    let (keywords, said) = (roots(&agreeing), roots(earlier.find_map(Event::message).unwrap_or_default()));
    let about: Vec<Rank> = turn.about.iter().filter_map(|id| corpus.rank(id)).collect();
    let (mut echoed, mut cards) = (0, Set::default());
    for keyword in &keywords {
        let term = index.term(keyword);
        let uses_it =
            |card: &&Rank| term.is_some_and(|term| index.terms(corpus.slot(**card)).binary_search(&term).is_ok());
        let sources: Vec<Rank> = about.iter().filter(uses_it).copied().collect();
        echoed += usize::from(!sources.is_empty() || said.contains(keyword));
        cards.extend(sources);
    }
    (100 * echoed > CONFIG.echo_percent * keywords.len()).then(|| Finding {
        points: CONFIG.echo_points,
        cards: corpus.ids(about.into_iter().filter(|card| cards.contains(card))),
        reason: phrase!("reason-echo", echoed = echoed, count = keywords.len()),
    })
}
